#include "engine/text/quantity.h"

#include "engine/base/array.h"
#include "engine/text/number.h"

// Each unit's symbol is in the row of its own number.
static const struct {
    const char *word;
    Unit unit;
} SPELLINGS[] = {
    {"", UNIT_NONE},           {"s", UNIT_SECONDS},      {"t", UNIT_TICKS},
    {"deg", UNIT_DEGREES},     {"%", UNIT_PERCENT},      {"sec", UNIT_SECONDS},
    {"secs", UNIT_SECONDS},    {"second", UNIT_SECONDS}, {"seconds", UNIT_SECONDS},
    {"tick", UNIT_TICKS},      {"ticks", UNIT_TICKS},    {"degree", UNIT_DEGREES},
    {"degrees", UNIT_DEGREES}, {"°", UNIT_DEGREES},
};

const char *unit_symbol(Unit unit) {
    return SPELLINGS[unit].word;
}

static Unit unit_named(Text word) {
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (text_is(word, SPELLINGS[i].word)) {
            return SPELLINGS[i].unit;
        }
    }
    return UNIT_NONE;
}

Quantity quantity_take(Text *rest) {
    const Text word = text_take_word(rest);
    const Text number = number_prefix(word);
    Text after = *rest;
    const Text name =
        number.length < word.length ? text_skip(word, number.length) : text_take_word(&after);
    const Unit unit = number.length > 0 ? unit_named(name) : UNIT_NONE;
    if (unit == UNIT_NONE) {
        return (Quantity){word, word, UNIT_NONE};
    }
    *rest = after;
    return (Quantity){text_span(word, name), number, unit};
}

Text quantity_number(Text text, Unit unit) {
    Text rest = text;
    const Quantity quantity = quantity_take(&rest);
    return rest.length == 0 && quantity.unit == unit ? quantity.number : text_trim(text);
}

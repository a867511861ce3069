#include "game/language/mentions.h"

#include "game/level_text/place.h"
#include "game/level_text/read.h"
#include "game/level_text/thing_finder.h"

bool mention_could_mean(const Mention *mention, const Symbol *symbol) {
    switch (symbol->kind) {
    case SYMBOL_GUARD:
        return mention->wanted.guard;
    case SYMBOL_THING:
        return mention->wanted.things[symbol->thing];
    case SYMBOL_PROP_KIND:
        return mention->wanted.prop_kind;
    default:
        return mention->wanted.place;
    }
}

static Mention resolve(const Symbols *symbols, const Statement *statement, Text word,
                       Wanted wanted) {
    Mention mention = {place_before_corner(word), statement, .wanted = wanted};
    // Only a place has corners.
    if (mention.name.length < word.length) {
        mention.wanted = (Wanted){.place = wanted.place};
    }
    const Symbols named = symbols_named(symbols, mention.name);
    for (int i = 0; i < named.count; i++) {
        const Symbol *symbol = &named.items[i];
        const bool wins =
            !mention.symbol || (symbol->kind == SYMBOL_THING && symbol_is_place(mention.symbol));
        mention.symbol = wins && mention_could_mean(&mention, symbol) ? symbol : mention.symbol;
    }
    return mention;
}

static Text last_word(Text words) {
    Text word = words;
    while (words.length > 0) {
        word = text_take_word(&words);
    }
    return word;
}

// Gives `otherwise` unless the keyword calls for a thing.
static Wanted wanted_after(const Statement *statement, Text keyword, Wanted otherwise) {
    const int kind = keyword.chars > statement->text.chars ? thing_kind_after(keyword) : -1;
    if (kind < 0) {
        return otherwise;
    }
    Wanted wanted = {.place = !THING_TYPES[kind].is_named};
    wanted.things[kind] = true;
    return wanted;
}

static Mention mention_of_word(const Symbols *symbols, const Statement *statement, int index) {
    const Word word = statement->words[index];
    const Text text =
        word.role == WORD_MAP_CELL ? cell_word_mark(word_text(word)) : word_text(word);
    const Symbol *defined = text.length > 0 ? symbol_defined_by(symbols, text) : NULL;
    if (defined) {
        return (Mention){text, statement, .symbol = defined};
    }
    Wanted wanted = {.place = word.role == WORD_PLACE,
                     .guard = word.role == WORD_GUARD,
                     .prop_kind = word.role == WORD_KIND_NAME};
    const bool follows_keyword = index > 0 && statement->words[index - 1].role == WORD_KEYWORD;
    if (follows_keyword && (word.role == WORD_PLACE || word.role == WORD_THING)) {
        wanted = wanted_after(statement, last_word(word_text(statement->words[index - 1])), wanted);
    }
    // One of the game's kinds of prop would give way to a level's own.
    wanted.prop_kind |= index == 1 && text_is(word_text(statement->words[0]), "prop");
    const bool is_name =
        word.role == WORD_PLACE || word.role == WORD_THING || wanted.guard || wanted.prop_kind;
    return is_name ? resolve(symbols, statement, text, wanted) : (Mention){0};
}

// What the glossary says comes after a word, such as "PLACE TEXT"; or empty text.
static Text usage_after(Language language, const Statement *statement, Text word) {
    const Gloss *gloss = glossary_find(language, statement->text, word);
    Text usage = text_of(gloss ? gloss->usage : "");
    text_take_word(&usage);
    return usage;
}

// `usage` is what should come after the word `before`.
static Wanted guess_wanted(const Statement *statement, Text before, Text usage) {
    static const char *const NO_MENTIONS[] = {"DIRECTION", "KIND", "MATERIAL", "NAME", "TEXT"};
    const Text next = text_take_word(&usage);
    if (keywords_find(KEYWORDS(NO_MENTIONS), next) >= 0) {
        return (Wanted){0};
    }
    return wanted_after(statement, before,
                        (Wanted){.place = !text_is(next, "GUARD"), .guard = true});
}

static const char *end_of_read(const Statement *statement) {
    if (statement->word_count == 0) {
        return statement->text.chars;
    }
    const Word last = statement->words[statement->word_count - 1];
    return last.chars + last.length;
}

// It stops where prose begins, or what was meant as a comment.
static void guess_at_unread(Arena *arena, Mentions *mentions, const Symbols *symbols,
                            Language language, const Statement *statement) {
    Text rest = statement->text;
    Text before = text_take_word(&rest);
    bool is_prose = scanner_is_foreign(before);
    while (rest.length > 0 && !is_prose && !scanner_is_foreign(rest)) {
        const Text word = text_take_word(&rest);
        Text usage = usage_after(language, statement, before);
        const Mention mention =
            resolve(symbols, statement, word, guess_wanted(statement, before, usage));
        if (mention.symbol && word.chars >= end_of_read(statement)) {
            ARRAY_PUSH(arena, mentions, mention);
        }
        is_prose = text_strip_suffix(&usage, "TEXT");
        before = word;
    }
}

void mentions_add(Arena *arena, Mentions *mentions, const Symbols *symbols, Language language,
                  const Statement *statement) {
    for (int i = 0; i < statement->word_count; i++) {
        const Mention mention = mention_of_word(symbols, statement, i);
        if (name_is_valid(mention.name)) {
            ARRAY_PUSH(arena, mentions, mention);
        }
    }
    if (statement->is_faulty) {
        guess_at_unread(arena, mentions, symbols, language, statement);
    }
}

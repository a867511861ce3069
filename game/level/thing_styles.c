#include "game/level/thing_styles.h"

static const ThingStyle LAMPS[] = {{"post"},    {"candle"}, {"hearth"},
                                   {"brazier"}, {"torch"},  {"lantern"}};

static const ThingStyle LOOT[] = {{"chest"},  {"sack"}, {"chalice"},
                                  {"ledger"}, {"seal"}, {"purse"}};

ThingStyles thing_styles(ThingKind kind) {
    static const ThingStyles STYLES[THING_KIND_COUNT] = {
        [THING_LAMP] = {LAMPS, COUNT_OF(LAMPS)}, [THING_LOOT] = {LOOT, COUNT_OF(LOOT)}};
    return STYLES[kind];
}

#include "game/level/thing_styles.h"

#include <assert.h>

// clang-format off
static const ThingStyle LAMPS[] = {
    {"post", .halo = 600},
    {"candle", {{"candle", 300, 400, .foot = 110, .flame = 245},
                {"candle", 300, 400, .foot = 110}}, .fire = 170, .halo = 260},
    {"hearth", {{"hearth", 550, 550, .foot = 275, .flame = 20},
                {"hearth-dark", 550, 550, .foot = 275}}, .fire = 400, .halo = 700,
     .housing = "fireplace"},
    {"brazier", {{"brazier", 350, 775, .foot = 175, .flame = 420},
                 {"brazier-dark", 350, 775, .foot = 175}}, .fire = 320, .halo = 650},
    {"torch", {{"torch", 200, 700, .foot = 75, .flame = 520},
               {"torch", 200, 700, .foot = 75}}, .fire = 260, .halo = 550},
    {"lantern", {{"lantern", 500, 1050, .foot = 60, .flame = 620},
                 {"lantern-dark", 500, 1050, .foot = 60}}, .halo = 450},
};

static const ThingStyle LOOT[] = {
    {.name = "chest"},
    {"sack",    .looks = {{"sack",    550, 700, .foot = 225, .glows = true}}},
    {"chalice", .looks = {{"chalice", 300, 550, .foot = 100, .glows = true}}},
    {"ledger",  .looks = {{"ledger",  500, 575, .foot = 250, .glows = true}}},
    {"seal",    .looks = {{"seal",    500, 575, .foot = 225, .glows = true}}},
    {"purse",   .looks = {{"purse",   500, 500, .foot = 175, .glows = true}}},
    {"plate",   .looks = {{"plate",   500, 450, .foot = 150, .glows = true}}},
    {"crown",   .looks = {{"crown",   450, 475, .foot = 125, .glows = true}}},
    {"jewel",   .looks = {{"jewel",   400, 500, .foot = 200, .glows = true}}},
    {"casket",  .looks = {{"casket",  400, 525, .foot = 150, .glows = true}}},
    {"bottle",  .looks = {{"bottle",  250, 550, .foot = 100, .glows = true}}},
};

const ThingLook BELL_SWINGS[2] = {{"bell-pulled", 900, 1475, .foot = 225},
                                  {"bell-let-go", 900, 1475, .foot = 225}};
const ThingLook DOOR_BOARDS = {"door-boards", 750, 600, .foot = 300};
// clang-format on

static_assert(COUNT_OF(LAMPS) + COUNT_OF(LOOT) <= MOST_THING_STYLES, "raise MOST_THING_STYLES");

ThingStyles thing_styles(ThingKind kind) {
    static const ThingStyles STYLES[THING_KIND_COUNT] = {
        [THING_LAMP] = {LAMPS, COUNT_OF(LAMPS)}, [THING_LOOT] = {LOOT, COUNT_OF(LOOT)}};
    return STYLES[kind];
}

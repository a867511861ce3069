#include "game/level/things.h"

// The rows are laid out by hand, a state to a line or two.
// clang-format off
const ThingType THING_TYPES[THING_KIND_COUNT] = {
    [THING_DOOR] = {"door", THING_FORM_SEGMENT, .flags = 2, .since = 1,
                    .lock = {"padlock", 300, 360, .foot = 140}, .states = {
        {"shut", .use = "Open", .sound = "door-shut"},
        {"open", .use = "Close", .sound = "door-open"}}},

    [THING_LOOT] = {"loot", THING_FORM_MARK, '$', .takes_name = true, .is_taken = true,
                    .is_goal = true, .flags = 2, .since = 1, .states = {
        {"lying", .look = {"loot", 650, 600, .foot = 160, .glows = true}},
        {"taken", .sound = "loot"}}},

    [THING_KEY] = {"key", THING_FORM_POINT, .takes_name = true, .is_named = true, .is_taken = true,
                   .is_goal = true, .is_tinted = true, .flags = 1, .most = 1000, .since = 1, .states = {
        {"lying", .look = {"key", 500, 300, .foot = 100}},
        {"held", .sound = "key"}}},

    [THING_LAMP] = {"lamp", THING_FORM_POINT, .stands_free = true, .radius = FIXED_MILLI(2500),
                    .flags = 1, .most = 100000, .since = 1, .states = {
        {"lit", .use = "Douse", .shines = true, .sound = "lamp-relit",
         .look = {"lamp", 350, 1000, .foot = 60, .flame = 690}},
        {"dark", .look = {"lamp", 350, 1000, .foot = 60}, .sound = "lamp-doused"}}},

    [THING_EXIT] = {"exit", THING_FORM_MARK, '>', .is_goal = true, .since = 1, .states = {
        {"there", .look = {"waymark", 600, 850, .foot = 60, .east = 240, .south = -300}}}},

    [THING_BELL] = {"bell", THING_FORM_POINT, .stands_free = true, .flags = 2, .most = 100,
                    .since = 2, .states = {
        {"whole", .use = "Cut the rope", .look = {"bell", 900, 1475, .foot = 225}},
        {"cut", .look = {"bell-cut", 900, 1475, .foot = 225}, .sound = "rope-cut"}}},

    [THING_LEVER] = {"lever", THING_FORM_POINT, .takes_name = true, .is_named = true,
                     .stands_free = true, .flags = 1, .most = 1000, .since = 2, .states = {
        {"up", .use = "Pull", .look = {"lever", 550, 750, .foot = 125}},
        {"pulled", .look = {"lever-pulled", 1150, 450, .foot = 125}, .sound = "lever"}}},
};
// clang-format on

#include "tests/support.h"

#include "engine/sight/fan.h"

TEST(a_closed_room_is_seen_whole_but_for_the_shadow_of_a_wall) {
    const Sim *sim = sim_of(
        arena, "map\n.@ .>\nend\nwall (-4 -4) (4 -4) (4 4) (-4 4) (-4 -4)\nwall (2 -1) (2 1)");
    Fan *fan = fan_new(arena, sim->stage->walls.list.count);
    fan_cast_plain(
        fan, &sim->stage->walls,
        (Gaze){.range = RANGE_UNLIMITED, .spread = FULL_CIRCLE, .filter = {LAYERS_SIGHT, NULL}});
    assert_near(fan_area(fan), 64 - 6, 1e-3);
    assert_false(fan->unbounded);
}

SUITE(CASE(a_closed_room_is_seen_whole_but_for_the_shadow_of_a_wall))

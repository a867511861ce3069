// Where the weather falls.
#include "tests/support.h"

#include "game/view/weather.h"

#define ROW ". . . . . . . . . . . .\n"
#define SNOWFIELD                                                                                  \
    "nightjar level 2\nweather snow\nmap\n" ROW ROW ROW ROW                                        \
    ". .@ . . . . . . . . . .>\n" ROW ROW ROW ROW "end\n"

// Over several pictures, near the middle of where the tests put their rooms.
static int flakes_over(Arena *arena, const char *statements) {
    const Sim *sim = sim_of_file(arena, arena_printf(arena, SNOWFIELD "%s", statements));
    Scene *scene = scene_open(arena, sim->stage, shared_resources(arena));
    int count = 0;
    for (int picture = 0; picture < 20; picture++) {
        scene_advance(scene, 1280, 720, (TickBlend){sim->state, sim->state, 0}, 1);
        draw_list_clear(&scene->list);
        weather_list(scene);
        for (int i = 0; i < scene->list.above.items.count; i++) {
            const Vec at = camera_to_world(&scene->camera, scene->list.above.items.items[i].at);
            count += vec_distance(at, (Vec){5, 3.5}) < 0.7;
        }
    }
    scene_close(scene);
    return count;
}

TEST(snow_falls_on_a_roof_and_in_a_yard_but_not_in_a_room_that_the_player_sees_into) {
    assert_true(flakes_over(arena, "room hut (3 1) (8 6) roof thatch\n") > 5);
    assert_true(flakes_over(arena, "room yard (0 1) (8 6) roof none\n") > 5);
    assert_int_equal(flakes_over(arena, "room hut (0 1) (8 6) roof thatch\n"), 0);
    assert_int_equal(flakes_over(arena, "room hut (3 1) (8 6) roof thatch\ngap (3 3.5) width 2\n"),
                     0);
}

SUITE(CASE(snow_falls_on_a_roof_and_in_a_yard_but_not_in_a_room_that_the_player_sees_into))

// Birds roost in the open, start up at whoever the player can see, and give nothing away.
#include "tests/support.h"

#include "game/view/birds.h"
#include "game/view/weather.h"

enum { COLS = 24, ROWS = 24 };

static Sim *meadow_with(Arena *arena, const char *statements) {
    const char *text = "nightjar level 2\nmap\n.@ .> . . . . . . . . . . . . . . . . . . . . . .\n";
    for (int row = 1; row < ROWS; row++) {
        text = arena_printf(arena, "%s. . . . . . . . . . . . . . . . . . . . . . . .\n", text);
    }
    return sim_of_file(arena, arena_printf(arena, "%send\n%s", text, statements));
}

static int count_roosts(const Sim *sim, Cell *last) {
    int count = 0;
    for (Cell cell = {.row = 4}; cell.row < ROWS - 4; cell.row++) {
        for (cell.col = 6; cell.col < COLS - 4; cell.col++) {
            if (birds_roost_in(sim->stage, cell)) {
                *last = cell;
                count++;
            }
        }
    }
    return count;
}

static Cell some_roost(Arena *arena) {
    Cell roost = {0};
    assert_true(count_roosts(meadow_with(arena, ""), &roost) > 0);
    return roost;
}

// Puts the thief this far west of a roost, lets time pass, and counts the shapes drawn at the
// roost.
static int shapes_at(Scene *scene, Sim *sim, Cell roost, double west, double seconds) {
    sim->state->player.position = vec_to_point(vec_sub(cell_centre(roost), (Vec){west, 0}));
    scene_advance(scene, 1280, 720, (TickBlend){sim->state, sim->state, 0}, seconds);
    draw_list_clear(&scene->list);
    weather_list(scene);
    int count = 0;
    for (int i = 0; i < scene->list.above.items.count; i++) {
        const Vec at = camera_to_world(&scene->camera, scene->list.above.items.items[i].at);
        count += vec_distance(at, cell_centre(roost)) < 0.45;
    }
    return count;
}

TEST(birds_start_up_at_the_thief_and_return_only_once_the_coast_has_long_been_clear) {
    const Cell roost = some_roost(arena);
    Sim *sim = meadow_with(arena, "");
    Scene *scene = scene_open(arena, sim->stage, shared_resources(arena));
    assert_true(shapes_at(scene, sim, roost, 3, 0) > 0);
    assert_true(shapes_at(scene, sim, roost, 1.65, 1) > 0);
    assert_int_equal(shapes_at(scene, sim, roost, 1.65, 1), 0);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(shapes_at(scene, sim, roost, 1.65, 10), 0);
    }
    assert_int_equal(shapes_at(scene, sim, roost, 3, 10), 0);
    assert_true(shapes_at(scene, sim, roost, 3, 30) > 0);
    scene->is_calm = true;
    assert_int_equal(shapes_at(scene, sim, roost, 3, 0), 0);
    scene_close(scene);
}

// With the thief to the west, and a wall that runs from north to south this far east of the roost.
static Scene *scene_with_guard(Arena *arena, Cell roost, double wall, int *shapes) {
    const Vec at = cell_centre(roost);
    Sim *sim =
        meadow_with(arena, arena_printf(arena, "wall (%g 0) (%g 20)\nguard Ada at (%g %g) face e\n",
                                        at.x + wall, at.x + wall, at.x + 1.5, at.y));
    Scene *scene = scene_open(arena, sim->stage, shared_resources(arena));
    *shapes = shapes_at(scene, sim, roost, 3, 0);
    return scene;
}

TEST(only_a_guard_who_is_in_sight_puts_them_up_and_they_show_only_in_sight) {
    static const struct {
        double wall;
        bool fly, show;
    } CASES[] = {{2.5, true, true}, {0.9, false, true}, {-1.5, false, false}};
    const Cell roost = some_roost(arena);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int shapes = 0;
        Scene *scene = scene_with_guard(arena, roost, CASES[i].wall, &shapes);
        assert_int_equal(flock_find(&scene->flock, roost) != NULL, CASES[i].fly);
        assert_int_equal(shapes > 0, CASES[i].show);
        scene_close(scene);
    }
}

TEST(none_roosts_in_a_room_or_by_a_wall_or_a_lamp) {
    Cell roost = some_roost(arena);
    const Vec at = cell_centre(roost);
    const char *wall =
        arena_printf(arena, "wall (%g %g) (%g %g)\n", at.x - 1, at.y + 1, at.x + 1, at.y + 1);
    const char *lamp = arena_printf(arena, "lamp (%g %g)\n", at.x, at.y + 1);
    assert_false(birds_roost_in(meadow_with(arena, wall)->stage, roost));
    assert_false(birds_roost_in(meadow_with(arena, lamp)->stage, roost));
    assert_int_equal(count_roosts(meadow_with(arena, "room hall 3,2 22,22 floor earth\n"), &roost),
                     0);
}

TEST(a_full_flock_forgets_the_flight_that_is_first_to_return) {
    Flock flock = {.count = 0};
    for (int i = 0; i <= MOST_FLIGHTS; i++) {
        flock_add(&flock, (Flight){{i, 0}, .returns = i == 5 ? 1 : 2});
    }
    for (int i = 0; i <= MOST_FLIGHTS; i++) {
        assert_int_equal(flock_find(&flock, (Cell){i, 0}) != NULL, i != 5);
    }
}

SUITE(CASE(birds_start_up_at_the_thief_and_return_only_once_the_coast_has_long_been_clear),
      CASE(only_a_guard_who_is_in_sight_puts_them_up_and_they_show_only_in_sight),
      CASE(none_roosts_in_a_room_or_by_a_wall_or_a_lamp),
      CASE(a_full_flock_forgets_the_flight_that_is_first_to_return))

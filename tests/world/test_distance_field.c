#include "tests/support.h"

#include "game/sim/noise.h"

static const char *field(Arena *arena, const char *statements) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s\nmap\n.@ .> ", statements);
    for (int i = 2; i < 16 * 16; i++) {
        buffer_printf(&text, ".%c", (i + 1) % 16 ? ' ' : '\n');
    }
    return arena_printf(arena, "%send", buffer_text(&text).chars);
}

TEST(distance_is_exact_in_the_open_and_close_round_the_end_of_a_wall) {
    Rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        const Point end = point_at(real_random(&rng, 7, 8), real_random(&rng, 6, 7));
        const Sim *sim =
            sim_of(arena, field(arena, arena_printf(arena, "wall (7.5 -2) (%s %s)",
                                                    number_format_exact(end.x).chars,
                                                    number_format_exact(end.y).chars)));
        const Point source = point_at(real_random(&rng, 2, 6), real_random(&rng, 1, 5));
        const Point near = point_at(real_random(&rng, 1, 6), real_random(&rng, 1, 9));
        const Point behind = point_at(real_random(&rng, 9, 13), real_random(&rng, 1, 5));
        noise_spread(sim->field, sim->stage, sim->state, source, 24 * FIXED_ONE);
        assert_int_equal(distance_field_at(sim->field, near), point_distance(source, near));
        const double shortest = real_of(point_distance(source, end) + point_distance(end, behind));
        assert_near(real_of(distance_field_at(sim->field, behind)), shortest * 1.02 + 0.4,
                    shortest * 0.02 + 0.4);
        noise_spread(sim->field, sim->stage, sim->state, source,
                     (Fixed)((shortest - 0.01) * FIXED_ONE));
        assert_int_equal(distance_field_at(sim->field, behind), OUT_OF_REACH);
    }
}

TEST(nothing_leaks_out_of_a_closed_room_whatever_its_shape) {
    static const char *const ROOMS[] = {
        "wall 4,4 8,4 8,8 4,8 4,4", // through the lattice's nodes
        "wall 4,4:n 8,4:n 8,8:s 4,8:s 4,4:n",
        "window (3.3 3.1) (9.2 4.4)\nwall low (9.2 4.4) (6.1 8.3)\ndoor (6.1 8.3) (3.3 3.1)",
    };
    for (int room = 0; room < COUNT_OF(ROOMS); room++) {
        const Sim *sim = sim_of(arena, field(arena, ROOMS[room]));
        const Point source = point_at(6.1, 5.2);
        noise_spread(sim->field, sim->stage, sim->state, source, 24 * FIXED_ONE);
        for (int i = 0; i < 60 * 50; i++) {
            const Point point = {i % 60 * FIXED_ONE / 4, i / 60 * FIXED_ONE / 4};
            // Each room is convex, so inside it is just what the source has a line to.
            const bool inside =
                walls_line_clear(&sim->stage->walls, (WallFilter){LAYER_BODY, NULL}, source, point);
            assert_int_equal(distance_field_at(sim->field, point) != OUT_OF_REACH, inside);
        }
    }
}

TEST(a_door_is_never_remembered_as_it_was) {
    Sim *sim =
        sim_of(arena, field(arena, "wall (7 -2) (7 5)\ndoor (7 5) (7 6)\nwall (7 6) (7 20)"));
    for (int i = 0; i < 4; i++) {
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0, i % 2);
        noise_spread(sim->field, sim->stage, sim->state, point_at(6, 3), 8 * FIXED_ONE);
        assert_int_equal(distance_field_at(sim->field, point_at(8, 3)) != OUT_OF_REACH, i % 2);
    }
}

SUITE(CASE(distance_is_exact_in_the_open_and_close_round_the_end_of_a_wall),
      CASE(nothing_leaks_out_of_a_closed_room_whatever_its_shape),
      CASE(a_door_is_never_remembered_as_it_was))

// How the thief and the guards look, from every side.
#include "tests/support.h"

#include "game/view/figure.h"

enum { SCALE = 60, SIDE = 3 * SCALE, FEET = 2 * SCALE, DIRECTIONS = 8 };

static Image picture_of(Arena *arena, Actor actor, Costume costume, int direction) {
    const Image picture = image_new(arena, SIDE, SIDE);
    actor.facing = 2 * PI * direction / DIRECTIONS;
    image_fill(&picture, pixel_of((Colour){0, 0, 0}));
    figure_paint_ghost((FigurePlace){&picture, {SIDE / 2.0, FEET}, SCALE, 0}, &actor, costume,
                       COLOUR_WHITE, 1);
    return picture;
}

static bool is_covered(const Image *picture, int x, int y) {
    return colour_of(image_row(picture, y)[x]).g > 100;
}

// The share of two silhouettes that only one of them covers.
static double difference(Image a, Image b) {
    int either = 0;
    int one = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int covers = is_covered(&a, i % SIDE, i / SIDE) + is_covered(&b, i % SIDE, i / SIDE);
        either += covers > 0;
        one += covers == 1;
    }
    return (double)one / either;
}

// In hexes, up to the first row that is wider than a spear or a lantern.
static double height_of(Image picture) {
    for (int y = 0; y < FEET; y++) {
        int width = 0;
        for (int x = SIDE / 2 - SCALE / 5; x < SIDE / 2 + SCALE / 5; x++) {
            width += is_covered(&picture, x, y);
        }
        if (width > SCALE / 8) {
            return (double)(FEET - y) / SCALE;
        }
    }
    return 0;
}

static Actor in_mood(Mood mood) {
    Actor actor = {.presence = 1};
    actor.moods[mood] = 1;
    return actor;
}

TEST(each_mood_of_each_kind_of_guard_has_a_silhouette_of_its_own) {
    enum { POSES = GUARD_KIND_COUNT * MOOD_COUNT };
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Image pictures[POSES];
        for (int i = 0; i < POSES; i++) {
            pictures[i] = picture_of(arena, in_mood((Mood)(i % MOOD_COUNT)),
                                     GUARD_COSTUMES[i / MOOD_COUNT], direction);
            for (int other = 0; other < i; other++) {
                assert_true(difference(pictures[i], pictures[other]) > 0.15);
            }
        }
    }
}

TEST(a_standing_figure_ends_where_its_signs_begin_and_a_crouch_is_far_lower) {
    const Actor calm = in_mood(MOOD_CALM);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int kind = 0; kind < GUARD_KIND_COUNT; kind++) {
            if (!GUARD_COSTUMES[kind].is_on_all_fours) {
                assert_near(height_of(picture_of(arena, calm, GUARD_COSTUMES[kind], direction)),
                            FIGURE_HEIGHT - GUARD_COSTUMES[kind].lowered, 0.1);
            }
        }
        const double thief = height_of(picture_of(arena, calm, COSTUME_THIEF, direction));
        assert_near(thief, FIGURE_HEIGHT, 0.15);
        assert_true(height_of(picture_of(arena, (Actor){.crouch = 1}, COSTUME_THIEF, direction)) <
                    0.72 * thief);
    }
}

static Actor busy_with(Activity activity) {
    Actor actor = in_mood(MOOD_CALM);
    actor.activities[activity] = 1;
    actor.seconds = 0.2;
    return actor;
}

TEST(every_kind_of_guard_has_one_shape_awake_another_asleep_and_a_third_out_cold) {
    for (int i = 0; i < GUARD_KIND_COUNT * DIRECTIONS; i++) {
        const Costume costume = GUARD_COSTUMES[i / DIRECTIONS];
        const Image awake = picture_of(arena, in_mood(MOOD_CALM), costume, i % DIRECTIONS);
        const Image asleep =
            picture_of(arena, busy_with(ACTIVITY_SLEEPING), costume, i % DIRECTIONS);
        const Image out_cold =
            picture_of(arena, busy_with(ACTIVITY_OUT_COLD), costume, i % DIRECTIONS);
        assert_true(difference(awake, asleep) > 0.4);
        assert_true(difference(awake, out_cold) > 0.4);
        assert_true(difference(asleep, out_cold) > 0.4);
    }
}

TEST(each_deed_changes_the_shape_of_the_thief_from_every_side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Image idle = picture_of(arena, in_mood(MOOD_CALM), COSTUME_THIEF, direction);
        for (Activity activity = ACTIVITY_THROWING; activity < ACTIVITY_COUNT; activity++) {
            assert_true(difference(idle, picture_of(arena, busy_with(activity), COSTUME_THIEF,
                                                    direction)) > 0.1);
        }
    }
}

// A puppet asserts that it has room for each limb.
TEST(a_full_belt_and_a_lantern_show_on_any_guard_whatever_it_is_doing) {
    for (int i = 0; i < GUARD_KIND_COUNT * ACTIVITY_THROWING * DIRECTIONS; i++) {
        Actor actor = busy_with((Activity)(i / DIRECTIONS % ACTIVITY_THROWING));
        actor.facing = 2 * PI * i / DIRECTIONS;
        actor.has_light = true;
        const Figure figure = {
            &actor, GUARD_COSTUMES[i / DIRECTIONS / ACTIVITY_THROWING], {0, 0}, SCALE, 0};
        DrawBatch bare = {.arena = arena};
        figure_list(&bare, figure, SHADE_PLAIN);
        for (; actor.belt_count < MOST_ON_BELT; actor.belt_count++) {
            actor.belt[actor.belt_count] = (BeltItem){THING_KEY, .index = actor.belt_count};
        }
        DrawBatch laden = {.arena = arena};
        figure_list(&laden, figure, SHADE_PLAIN);
        assert_true(laden.items.count > bare.items.count);
    }
}

TEST(each_kind_of_loot_but_a_chest_hangs_from_a_belt_in_its_own_shape) {
    Actor actor = in_mood(MOOD_CALM);
    actor.belt_count = 1;
    Image pictures[MOST_THING_STYLES];
    for (int style = 1; style < thing_styles(THING_LOOT).count; style++) {
        actor.belt[0] = (BeltItem){THING_LOOT, .style = style};
        pictures[style] = picture_of(arena, actor, GUARD_COSTUMES[GUARD_WATCHMAN], 0);
        for (int other = 1; other < style; other++) {
            assert_true(difference(pictures[style], pictures[other]) > 0);
        }
    }
}

static double drag_after(Sim *sim, Actor *actor, Fixed step, Ticks ticks) {
    Player *player = &sim->state->player;
    for (Ticks tick = 0; tick < ticks; tick++) {
        player->position.x += step;
        actor_follow_player(actor, &sim->stage->tuning, (PlayerBlend){player, player, 0},
                            TICK_SECONDS);
    }
    return pose_of(actor, COSTUME_THIEF.carriage, 0).drag.forward;
}

TEST(a_cloak_trails_at_a_run_and_on_a_halt_swings_forward_and_settles) {
    Sim *sim = sim_of(arena, "map\n.@ . . . . . . .>\nend\n");
    sim->state->player.facing = 90 * FIXED_ONE;
    Actor actor = {0};
    assert_near(drag_after(sim, &actor, 4 * FIXED_ONE / TICKS_PER_SECOND, TICKS_PER_SECOND), -1,
                0.1);
    assert_true(drag_after(sim, &actor, 0, 3) < -0.4);
    assert_true(drag_after(sim, &actor, 0, TICKS_PER_SECOND / 3) > 0.05);
    assert_near(drag_after(sim, &actor, 0, 2 * TICKS_PER_SECOND), 0, 0.01);
}

SUITE(CASE(each_mood_of_each_kind_of_guard_has_a_silhouette_of_its_own),
      CASE(a_standing_figure_ends_where_its_signs_begin_and_a_crouch_is_far_lower),
      CASE(every_kind_of_guard_has_one_shape_awake_another_asleep_and_a_third_out_cold),
      CASE(each_deed_changes_the_shape_of_the_thief_from_every_side),
      CASE(a_full_belt_and_a_lantern_show_on_any_guard_whatever_it_is_doing),
      CASE(each_kind_of_loot_but_a_chest_hangs_from_a_belt_in_its_own_shape),
      CASE(a_cloak_trails_at_a_run_and_on_a_halt_swings_forward_and_settles))

// What figures are shown doing, and the signs over them, as real runs unfold.
#include "tests/support.h"

#include "game/hud/task_signs.h"
#include "game/sim/hiding.h"
#include "game/sim/sleep.h"
#include "game/view/flourishes.h"

#define YARD                                                                                       \
    "nightjar level 2\nmap\n"                                                                      \
    ". . . . . . . . . .\n . . . . . . . . . .\n. . . . . . . . . .\n . . . . . . . . . .\n"       \
    ". . . . . . . . . .\n . . . . . . . . . .\n. . . . . . . . . .\nend\n"                        \
    "start (4 3)\nexit 0,0\ncoshes 1\nwhistle\n"

enum { WIDTH = 320, HEIGHT = 240 };

typedef struct Show {
    Sim *sim;
    Scene *scene;
} Show;

static void follow(Show show, double seconds) {
    scene_move(show.scene, (TickBlend){show.sim->state, show.sim->state, 0}, seconds);
    show.scene->fresh = false;
}

static Show show_of(Arena *arena, const char *level) {
    Sim *sim = sim_of_file(arena, level);
    const Show show = {sim, scene_open(arena, sim->stage, shared_resources(arena))};
    follow(show, 0);
    return show;
}

static void play(Show show, Act act, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; tick++) {
        sim_step(show.sim, (Command){.act = tick == 0 ? act : ACT_NONE});
        follow(show, TICK_SECONDS);
    }
}

static void play_until_doing(Show show, const Actor *actor, Activity activity) {
    while (actor->activities[activity] < 0.9) {
        assert_true(show.sim->state->tick < 20 * TICKS_PER_SECOND &&
                    show.sim->state->outcome == OUTCOME_PLAYING);
        play(show, ACT_NONE, 1);
    }
}

static TaskSign sign_of(Show show) {
    return task_sign_of(show.sim->stage, show.sim->state, 0);
}

static const ThingSprite *shown(Arena *arena, Show show, const char *sprite) {
    Scene *scene = show.scene;
    const SpriteTable *table = &scene->scenery.art.sprite_table;
    scene_look(scene, WIDTH, HEIGHT, 0);
    thing_sprites_gather(arena, &scene->things_in_view, table, scene->stage, scene->state,
                         &scene->camera);
    for (int i = 0; i < scene->things_in_view.count; i++) {
        if (scene->things_in_view.items[i].sprite == sprite_table_find(table, sprite)) {
            return &scene->things_in_view.items[i];
        }
    }
    return NULL;
}

TEST(a_coshed_guard_falls_lies_for_the_time_shown_and_rises_and_rewind_undoes_it) {
    const Show show = show_of(arena, YARD "set cosh.time 2s\nguard Ada at (4.7 3) face e\n");
    const double *out_cold = &show.scene->guards[0].activities[ACTIVITY_OUT_COLD];
    State *before = state_new(arena, show.sim->stage);
    state_copy(show.sim->stage, before, show.sim->state);
    play(show, ACT_COSH, 5);
    assert_near(show.scene->player.activities[ACTIVITY_COSHING], 1, 0);
    assert_true(*out_cold > 0 && *out_cold < 0.5);
    play(show, ACT_NONE, TICKS_PER_SECOND);
    assert_near(*out_cold, 1, 0);
    assert_near(show.scene->player.activities[ACTIVITY_COSHING], 0, 0);

    State *lying = state_new(arena, show.sim->stage);
    state_copy(show.sim->stage, lying, show.sim->state);
    play(show, ACT_NONE, sign_of(show).left - 1);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_OUT_COLD);
    play(show, ACT_NONE, 1 + STIR_TICKS / 2);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_NONE);
    assert_true(*out_cold < 0.1 && show.scene->guards[0].activities[ACTIVITY_SLEEPING] > 0.5);

    state_copy(show.sim->stage, show.sim->state, lying);
    follow(show, TICK_SECONDS);
    assert_near(*out_cold, 1, 0);
    state_copy(show.sim->stage, show.sim->state, before);
    follow(show, TICK_SECONDS);
    assert_near(*out_cold, 0, 0);
    scene_close(show.scene);
}

TEST(a_sleeper_is_down_from_the_start_and_is_up_just_when_it_can_see) {
    const Show show = show_of(arena, YARD "guard Ada at (6 3) face e asleep\n");
    const double *sleeping = &show.scene->guards[0].activities[ACTIVITY_SLEEPING];
    assert_near(*sleeping, 1, 0);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_ASLEEP);
    play(show, ACT_WHISTLE, 1);
    assert_true(show.sim->state->guards[0].stir_ticks > 0);
    while (guard_is_blind(&show.sim->state->guards[0])) {
        assert_true(*sleeping > 0);
        play(show, ACT_NONE, 1);
    }
    assert_near(*sleeping, 0, 0);
    scene_close(show.scene);
}

TEST(a_carried_key_is_on_the_belt_and_not_the_ground_until_it_is_taken) {
    const Show show = show_of(
        arena, YARD "guard Ada at (4.7 3) face e\nkey iron on Ada\nloot purse (5 1) as purse\n");
    assert_int_equal(show.scene->guards[0].belt_count, 1);
    assert_null(shown(arena, show, "key"));
    assert_non_null(shown(arena, show, "purse"));
    play(show, ACT_USE, 1);
    assert_int_equal(show.scene->guards[0].belt_count, 0);
    assert_near(show.scene->player.activities[ACTIVITY_PICKING], 1, 0);
    scene_close(show.scene);
}

TEST(a_hidden_thief_is_drawn_in_the_prop_on_the_side_of_the_way_in) {
    const Show show = show_of(arena, YARD "prop haystack (4 4)\n");
    const Prop *hay = show.sim->stage->level->props.list.items;
    const Actor *thief = &show.scene->player;
    play(show, ACT_USE, TICKS_PER_SECOND / 5);
    assert_true(vec_length(flourishes_prop_shake(show.scene, hay)) > 0);
    play(show, ACT_NONE, TICKS_PER_SECOND);
    assert_near(vec_length(flourishes_prop_shake(show.scene, hay)), 0, 0);
    assert_near(thief->activities[ACTIVITY_PEEPING], 1, 0);
    assert_ptr_equal(props_at(&show.sim->stage->level->props, vec_to_point(actor_drawn_at(thief))),
                     hay);
    assert_true(actor_drawn_at(thief).y < real_of(hay->position.y));
    assert_true(thief->position.y + thief->ahead > real_of(hay->position.y));
    play(show, ACT_USE, TICKS_PER_SECOND);
    assert_near(vec_length(thief->shift) + thief->rise + thief->ahead, 0, 0);
    scene_close(show.scene);
}

TEST(a_thief_is_pulled_out_when_the_sign_runs_down_and_never_looks_from_inside_the_prop) {
    const Show show = show_of(arena, YARD "prop haystack (3 3)\nguard Ada at (7 3) face w\n");
    while (show.sim->state->guards[0].mood != MOOD_CHASING) {
        play(show, ACT_NONE, 1);
    }
    play(show, ACT_USE, 1);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_OPENING);
    assert_int_equal(sign_of(show).left, RUMMAGE_TICKS);
    play_until_doing(show, &show.scene->guards[0], ACTIVITY_RUMMAGING);
    play(show, ACT_NONE, sign_of(show).left - 1);
    assert_true(player_is_hidden(&show.sim->state->player));
    play(show, ACT_NONE, 1);
    assert_near(show.scene->player.activities[ACTIVITY_PULLED_OUT], 1, 0);
    assert_null(
        props_at(&show.sim->stage->level->props, vec_to_point(show.scene->player.position)));
    scene_close(show.scene);
}

TEST(a_servant_flees_under_a_bell_sign_fumbles_hauls_and_cowers) {
    const Show show = show_of(
        arena, YARD
        "guard Maud as servant at (5.5 3) face w\nwall (7 -1) (7 7)\ndoor (7 3)\nbell (9 3)\n");
    const Actor *maud = &show.scene->guards[0];
    play_until_doing(show, maud, ACTIVITY_FLEEING);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_BELL);
    play_until_doing(show, maud, ACTIVITY_FUMBLING);
    play_until_doing(show, maud, ACTIVITY_HAULING);
    play(show, ACT_NONE, sign_of(show).left);
    assert_int_equal(show.sim->state->alarm_tick, show.sim->state->tick);
    play_until_doing(show, maud, ACTIVITY_COWERING);
    scene_close(show.scene);
}

TEST(a_hound_tracks_and_then_barks) {
    const Show show = show_of(arena, YARD "guard Fang as hound at (6.6 3) face e\n");
    play_until_doing(show, &show.scene->guards[0], ACTIVITY_TRACKING);
    assert_int_equal(sign_of(show).kind, TASK_SIGN_TRACKING);
    play_until_doing(show, &show.scene->guards[0], ACTIVITY_CALLING);
    scene_close(show.scene);
}

TEST(a_barred_door_has_boards_and_no_padlock_until_a_lever_opens_it) {
    const Show show = show_of(arena, YARD "wall (6 -1) (6 7)\ndoor (6 3) barred name gate\nlever "
                                          "winch (4 2.5)\nwhen pulled winch then open gate\n");
    assert_non_null(shown(arena, show, "door-boards"));
    assert_non_null(shown(arena, show, "lever"));
    assert_null(shown(arena, show, "padlock"));
    play(show, ACT_USE, 1);
    assert_null(shown(arena, show, "door-boards"));
    assert_non_null(shown(arena, show, "lever-pulled"));
    scene_close(show.scene);
}

SUITE(CASE(a_coshed_guard_falls_lies_for_the_time_shown_and_rises_and_rewind_undoes_it),
      CASE(a_sleeper_is_down_from_the_start_and_is_up_just_when_it_can_see),
      CASE(a_carried_key_is_on_the_belt_and_not_the_ground_until_it_is_taken),
      CASE(a_hidden_thief_is_drawn_in_the_prop_on_the_side_of_the_way_in),
      CASE(a_thief_is_pulled_out_when_the_sign_runs_down_and_never_looks_from_inside_the_prop),
      CASE(a_servant_flees_under_a_bell_sign_fumbles_hauls_and_cowers),
      CASE(a_hound_tracks_and_then_barks),
      CASE(a_barred_door_has_boards_and_no_padlock_until_a_lever_opens_it))

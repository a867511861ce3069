// Proves the campaign in levels/. test_demands.c shows that each of these measures can fail.
#include "tests/support.h"

#include "game/input/controls.h"
#include "tests/campaign/missions.h"

#include <stdlib.h>

// Loading plays every replay, so the cases share it.
typedef struct Campaign {
    Arena arena;
    MissionList missions;
} Campaign;

static int load_campaign(void **state) {
    Campaign *campaign = calloc(1, sizeof(Campaign));
    if (!campaign) {
        return -1;
    }
    campaign->missions = missions_load(&campaign->arena, NIGHTJAR_SOURCE_DIR "/levels");
    *state = campaign;
    return 0;
}

static int free_campaign(void **state) {
    Campaign *campaign = *state;
    arena_free(&campaign->arena);
    free(campaign);
    return 0;
}

static void assert_all_meet(Campaign *campaign, Demand demand) {
    assert_true(campaign->missions.count > 0);
    const char *shortfalls = missions_shortfalls(&campaign->arena, &campaign->missions, demand);
    if (*shortfalls) {
        // A line at a time, since cmocka cuts a long message short.
        for (Text rest = text_of(shortfalls); rest.length > 0;) {
            const Text line = text_take_line(&rest);
            print_error("%.*s\n", line.length, line.chars);
        }
        fail();
    }
}

static void there_are_twelve_levels_and_ten_minutes_of_play(void **state) {
    Campaign *campaign = *state;
    const Verdict verdict = missions_judge_length(&campaign->arena, &campaign->missions);
    if (!verdict.is_met) {
        fail_msg("%s", verdict.figure);
    }
}

static void each_level_has_a_name_a_brief_and_a_par(void **state) {
    assert_all_meet(*state, DEMAND_HEADING);
}

static void no_level_has_a_fault_of_design(void **state) {
    assert_all_meet(*state, DEMAND_CHECK);
}

static void the_last_four_are_large_and_well_guarded(void **state) {
    assert_all_meet(*state, DEMAND_SIZE);
}

static void each_start_is_safe_to_stand_at(void **state) {
    assert_all_meet(*state, DEMAND_SAFE_START);
}

static void after_the_first_level_running_the_shortest_way_is_seen(void **state) {
    assert_all_meet(*state, DEMAND_NO_FREE_RUN);
}

static void each_level_has_a_replay_that_wins_unseen(void **state) {
    assert_all_meet(*state, DEMAND_PATIENT_WIN);
}

static void each_such_replay_has_fair_slack(void **state) {
    assert_all_meet(*state, DEMAND_PATIENT_SLACK);
}

static void no_such_replay_is_padded(void **state) {
    assert_all_meet(*state, DEMAND_NO_PADDING);
}

static void from_the_fourth_level_a_risky_replay_wins_unseen_too(void **state) {
    assert_all_meet(*state, DEMAND_RISKY_WIN);
}

static void each_risky_replay_has_fair_slack(void **state) {
    assert_all_meet(*state, DEMAND_RISKY_SLACK);
}

static void each_risky_replay_goes_another_way(void **state) {
    assert_all_meet(*state, DEMAND_DIFFERENT_ROUTES);
}

static void par_can_be_met_and_rewards_the_risk(void **state) {
    assert_all_meet(*state, DEMAND_PAR);
}

static void the_solver_finds_a_fair_route_through_each_level(void **state) {
#ifdef __SANITIZE_ADDRESS__
    // It would take longer than all the rest, to find the very routes that other builds do.
    skip();
#endif
    assert_all_meet(*state, DEMAND_SOLVABLE);
}

static const Level *level_at(const Campaign *campaign, int index) {
    const Stage *stage = campaign->missions.items[index].stage;
    assert_non_null(stage);
    return stage->level;
}

static void no_two_levels_share_a_season_and_a_sky(void **state) {
    const Campaign *campaign = *state;
    bool is_taken[SEASON_COUNT][SKY_COUNT] = {0};
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = level_at(campaign, i);
        assert_false(is_taken[level->season][level->sky]);
        is_taken[level->season][level->sky] = true;
    }
}

static void each_hint_is_short_and_names_only_real_keys(void **state) {
    const Campaign *campaign = *state;
    const HintKeys keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_LETTERED_PAD);
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = level_at(campaign, i);
        for (int hint = 0; hint < level->hints.count; hint++) {
            Text rest = level->hints.items[hint].text;
            assert_in_range(rest.length, 1, 100);
            while (text_find(rest, '{') >= 0) {
                rest = text_skip(rest, text_find(rest, '{') + 1);
                assert_non_null(
                    hint_key(&keys, text_prefix(rest, int_max(text_find(rest, '}'), 0))));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_twelve_levels_and_ten_minutes_of_play),
        cmocka_unit_test(each_level_has_a_name_a_brief_and_a_par),
        cmocka_unit_test(no_level_has_a_fault_of_design),
        cmocka_unit_test(the_last_four_are_large_and_well_guarded),
        cmocka_unit_test(each_start_is_safe_to_stand_at),
        cmocka_unit_test(after_the_first_level_running_the_shortest_way_is_seen),
        cmocka_unit_test(each_level_has_a_replay_that_wins_unseen),
        cmocka_unit_test(each_such_replay_has_fair_slack),
        cmocka_unit_test(no_such_replay_is_padded),
        cmocka_unit_test(from_the_fourth_level_a_risky_replay_wins_unseen_too),
        cmocka_unit_test(each_risky_replay_has_fair_slack),
        cmocka_unit_test(each_risky_replay_goes_another_way),
        cmocka_unit_test(par_can_be_met_and_rewards_the_risk),
        cmocka_unit_test(no_two_levels_share_a_season_and_a_sky),
        cmocka_unit_test(each_hint_is_short_and_names_only_real_keys),
        cmocka_unit_test(the_solver_finds_a_fair_route_through_each_level),
    };
    return cmocka_run_group_tests(tests, load_campaign, free_campaign);
}

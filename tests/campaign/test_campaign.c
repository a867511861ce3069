// Proves the campaign in levels/, with test_solving.c. test_demands.c shows that each of these
// measures can fail.
#include "tests/support.h"

#include "game/input/controls.h"
#include "tests/campaign/campaign.h"

#include <stdlib.h>

// Loading plays every replay, so the cases share it.
typedef struct Fixture {
    Arena arena;
    Campaign campaign;
} Fixture;

static int load_campaign(void **state) {
    Fixture *fixture = calloc(1, sizeof(Fixture));
    if (!fixture) {
        return -1;
    }
    fixture->campaign = campaign_load(&fixture->arena, NIGHTJAR_SOURCE_DIR "/levels");
    *state = fixture;
    return 0;
}

static int free_campaign(void **state) {
    Fixture *fixture = *state;
    arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

static void assert_all_meet(Fixture *fixture, Demand demand) {
    assert_true(fixture->campaign.count > 0);
    const char *shortfalls = campaign_shortfalls(&fixture->arena, &fixture->campaign, demand);
    if (*shortfalls) {
        // A line at a time, since cmocka cuts a long message short.
        for (Text rest = text_of(shortfalls); rest.length > 0;) {
            const Text line = text_take_line(&rest);
            print_error("%.*s\n", line.length, line.chars);
        }
        fail();
    }
}

static void assert_met(Verdict verdict) {
    if (!verdict.is_met) {
        fail_msg("%s", verdict.figure);
    }
}

static void there_are_twenty_levels_and_a_quarter_of_an_hour_of_play(void **state) {
    Fixture *fixture = *state;
    assert_met(campaign_judge_length(&fixture->arena, &fixture->campaign));
}

static void ten_levels_have_a_second_act(void **state) {
    Fixture *fixture = *state;
    assert_met(campaign_judge_second_acts(&fixture->arena, &fixture->campaign));
}

static void each_kind_of_guard_is_in_four_levels(void **state) {
    Fixture *fixture = *state;
    for (GuardKind kind = 0; kind < GUARD_KIND_COUNT; kind++) {
        assert_met(campaign_judge_kind(&fixture->arena, &fixture->campaign, kind));
    }
}

static void each_tool_is_used_by_the_best_route_of_two_levels(void **state) {
    Fixture *fixture = *state;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        assert_met(campaign_judge_tool(&fixture->arena, &fixture->campaign, tool));
    }
}

static void each_level_is_furnished(void **state) {
    assert_all_meet(*state, DEMAND_FURNITURE);
}

static void each_brief_names_its_loot(void **state) {
    assert_all_meet(*state, DEMAND_LOOT);
}

static void after_the_first_level_there_is_optional_loot_and_a_challenge(void **state) {
    assert_all_meet(*state, DEMAND_EXTRAS);
}

static void a_replay_earns_each_challenge(void **state) {
    assert_all_meet(*state, DEMAND_CHALLENGES);
}

static void no_proof_keeps_still_for_over_a_fifth_of_its_time(void **state) {
    assert_all_meet(*state, DEMAND_MOVING);
}

static void each_level_has_its_words_and_a_par(void **state) {
    assert_all_meet(*state, DEMAND_WORDS);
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

static void after_the_first_level_running_the_shortest_way_loses(void **state) {
    assert_all_meet(*state, DEMAND_NO_FREE_RUN);
}

static void each_level_has_a_replay_that_wins_unseen(void **state) {
    assert_all_meet(*state, DEMAND_PATIENT_WIN);
}

static void each_such_replay_has_slack_and_margin(void **state) {
    assert_all_meet(*state, DEMAND_PATIENT_FAIR);
}

static void no_such_replay_is_padded(void **state) {
    assert_all_meet(*state, DEMAND_NO_PADDING);
}

static void a_risky_replay_wins_unseen_too(void **state) {
    assert_all_meet(*state, DEMAND_RISKY_WIN);
}

static void each_risky_replay_is_fair(void **state) {
    assert_all_meet(*state, DEMAND_RISKY_FAIR);
}

static void each_risky_replay_goes_another_way(void **state) {
    assert_all_meet(*state, DEMAND_DIFFERENT_ROUTES);
}

static void par_comes_from_the_risky_replay(void **state) {
    assert_all_meet(*state, DEMAND_PAR);
}

static const Level *level_at(const Fixture *fixture, int index) {
    const Stage *stage = fixture->campaign.items[index].stage;
    assert_non_null(stage);
    return stage->level;
}

static void no_two_levels_share_a_season_and_a_sky(void **state) {
    const Fixture *fixture = *state;
    bool is_taken[SEASON_COUNT][SKY_COUNT] = {0};
    for (int i = 0; i < fixture->campaign.count; i++) {
        const Level *level = level_at(fixture, i);
        assert_false(is_taken[level->season][level->sky]);
        is_taken[level->season][level->sky] = true;
    }
}

static void each_hint_is_short_and_names_only_real_keys(void **state) {
    const Fixture *fixture = *state;
    const HintKeys keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_LETTERED_PAD);
    for (int i = 0; i < fixture->campaign.count; i++) {
        const Level *level = level_at(fixture, i);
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
        cmocka_unit_test(there_are_twenty_levels_and_a_quarter_of_an_hour_of_play),
        cmocka_unit_test(ten_levels_have_a_second_act),
        cmocka_unit_test(each_kind_of_guard_is_in_four_levels),
        cmocka_unit_test(each_tool_is_used_by_the_best_route_of_two_levels),
        cmocka_unit_test(each_level_is_furnished),
        cmocka_unit_test(each_brief_names_its_loot),
        cmocka_unit_test(after_the_first_level_there_is_optional_loot_and_a_challenge),
        cmocka_unit_test(a_replay_earns_each_challenge),
        cmocka_unit_test(no_proof_keeps_still_for_over_a_fifth_of_its_time),
        cmocka_unit_test(each_level_has_its_words_and_a_par),
        cmocka_unit_test(no_level_has_a_fault_of_design),
        cmocka_unit_test(the_last_four_are_large_and_well_guarded),
        cmocka_unit_test(each_start_is_safe_to_stand_at),
        cmocka_unit_test(after_the_first_level_running_the_shortest_way_loses),
        cmocka_unit_test(each_level_has_a_replay_that_wins_unseen),
        cmocka_unit_test(each_such_replay_has_slack_and_margin),
        cmocka_unit_test(no_such_replay_is_padded),
        cmocka_unit_test(a_risky_replay_wins_unseen_too),
        cmocka_unit_test(each_risky_replay_is_fair),
        cmocka_unit_test(each_risky_replay_goes_another_way),
        cmocka_unit_test(par_comes_from_the_risky_replay),
        cmocka_unit_test(no_two_levels_share_a_season_and_a_sky),
        cmocka_unit_test(each_hint_is_short_and_names_only_real_keys),
    };
    return cmocka_run_group_tests(tests, load_campaign, free_campaign);
}

// The demands on the campaign that take a search.
#include "tests/support.h"

#include "tests/campaign/campaign.h"

static Campaign load(Arena *arena) {
#ifdef __SANITIZE_ADDRESS__
    // It would take longer than all the rest, to find the very routes that other builds do.
    skip();
#endif
    const Campaign campaign = campaign_load(arena, NIGHTJAR_SOURCE_DIR "/levels");
    assert_true(campaign.count > 0);
    return campaign;
}

TEST(the_solver_finds_a_fair_route_through_each_level) {
    const Campaign campaign = load(arena);
    assert_string_equal(campaign_shortfalls(arena, &campaign, DEMAND_SOLVABLE), "");
}

TEST(crouching_and_waiting_wins_at_most_a_third_of_the_levels) {
    const Campaign campaign = load(arena);
    const Verdict verdict = campaign_judge_creeping(arena, &campaign);
    if (!verdict.is_met) {
        fail_msg("%s", verdict.figure);
    }
}

SUITE(CASE(the_solver_finds_a_fair_route_through_each_level),
      CASE(crouching_and_waiting_wins_at_most_a_third_of_the_levels))

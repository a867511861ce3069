// Holds what the navigation graph reaches to a flood over a fine grid, which shares no code.
#include "tests/support.h"

#include "game/navigation/reachability.h"
#include "tests/navigation/cluttered.h"

enum { BARE_SEEDS = 30, SEEDS = 60 };

// The check must reach all that a body this much wider does, and nothing that a thinner cannot.
#define TOLERANCE FIXED_MILLI(40)

TEST(the_check_reaches_what_a_fine_flood_does) {
    int counts[2] = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Arena own = {0};
        const char *text = cluttered_level(&own, seed, CLUTTER_WALLS, seed > BARE_SEEDS);
        const Stage *stage = sim_of_file(&own, text)->stage;
        Budget budget = {0};
        Reachability *reachability = reachability_new(&own, stage, &budget);
        bool held[CLUTTERED_MOST_GOALS] = {0};
        reachability_explore(reachability, reachability->start, NO_KEY, held);
        const bool *wider = cluttered_flood(&own, stage, &reachability->goals, TOLERANCE);
        const bool *thinner = cluttered_flood(&own, stage, &reachability->goals, -TOLERANCE);
        for (int i = 0; i < COUNT_OF(held); i++) {
            if (held[i] ? !thinner[i] : wider[i]) {
                fail_msg(
                    "seed %u: only the %s reaches %s in\n%s", seed, held[i] ? "check" : "flood",
                    goal_describe(&own, stage->level, &reachability->goals.list.items[i]), text);
            }
            counts[held[i]]++;
        }
        arena_free(&own);
    }
    assert_true(counts[false] > SEEDS && counts[true] > SEEDS);
}

SUITE(CASE(the_check_reaches_what_a_fine_flood_does))

#include "tests/support.h"

#include "game/sim/challenge.h"

#define LANE                                                                                       \
    "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n. . . . . . . .\n. . . . . . . "       \
    ".\nend\n"                                                                                     \
    "start 2,0\nexit 7,0\nloot spoon 0,0 optional\nlamp 3,1\nbell 0,1 name big\nlever pull 5,1\n"  \
    "when pulled pull then ring big\nstones 1\nwhistle\nsmoke 1\ncoshes 1\n%s\nlevel end\n%s\n"

static const Sim *run_of(Arena *arena, const char *statements, const char *steps) {
    return trace_replay(arena, arena_printf(arena, LANE, statements, steps)).sim;
}

static ChallengeSet met_by(Arena *arena, const char *statements, const char *steps, int rewinds) {
    const Sim *sim = run_of(arena, statements, steps);
    return challenges_met(sim->stage, sim->state, rewinds);
}

TEST(each_deed_changes_its_own_challenges_and_no_other) {
    const struct {
        const char *statements, *steps;
        ChallengeSet changed;
    } CASES[] = {
        {"", "crouch 1t", challenge_bit(CHALLENGE_NO_CROUCH)},
        {"", "run e 2t", challenge_bit(CHALLENGE_NO_RUN)},
        {"", "throw 4,0\nwait 1t", challenge_bit(CHALLENGE_NO_TOOLS)},
        {"", "whistle\nwait 1t", challenge_bit(CHALLENGE_NO_TOOLS)},
        {"", "smoke 4,0\nwait 1t", challenge_bit(CHALLENGE_NO_TOOLS)},
        {"", "cosh\nwait 1t", 0},
        {"guard Ada at (2.7 0) face e", "cosh\nwait 1t",
         challenge_bit(CHALLENGE_NO_TOOLS) | challenge_bit(CHALLENGE_NO_COSH)},
        {"", "walk to (5.5 0.3)\nuse\nwait 1t", challenge_bit(CHALLENGE_NO_ALARM)},
        {"", "walk to 0,0", challenge_bit(CHALLENGE_ALL_LOOT)},
        {"", "walk to (3.5 0.3)\nuse\nwait 1t", challenge_bit(CHALLENGE_ALL_DARK)},
    };
    const ChallengeSet plain = met_by(arena, "", "walk e 2t", 0);
    assert_int_equal(challenges_count(plain), CHALLENGE_KIND_COUNT - 2);
    assert_false(plain & (challenge_bit(CHALLENGE_ALL_LOOT) | challenge_bit(CHALLENGE_ALL_DARK)));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if ((met_by(arena, CASES[i].statements, CASES[i].steps, 0) ^ plain) != CASES[i].changed) {
            fail_msg("'%s' is misjudged", CASES[i].steps);
        }
    }
    assert_int_equal(met_by(arena, "", "walk e 2t", 1) ^ plain, challenge_bit(CHALLENGE_NO_REWIND));
}

TEST(only_a_win_earns_a_challenge_and_only_one_that_is_offered) {
    const char *offer = "challenge no-run\nchallenge all-loot";
    const Sim *unfinished = run_of(arena, offer, "walk to 6,0");
    assert_int_equal(challenges_earned(unfinished->stage, unfinished->state, 0), 0);
    assert_int_equal(challenges_broken(unfinished->state, 0), 0);
    const Sim *won = run_of(arena, offer, "walk to 7,0");
    assert_int_equal(challenges_earned(won->stage, won->state, 0), challenge_bit(CHALLENGE_NO_RUN));
}

TEST(going_back_before_a_deed_undoes_it) {
    const Traced run = trace_replay(arena, arena_printf(arena, LANE, "", "wait 1s\nrun e 1s"));
    assert_int_equal(challenges_broken(run.sim->state, 0), challenge_bit(CHALLENGE_NO_RUN));
    timeline_seek(run.timeline, run.sim, TICKS_PER_SECOND);
    assert_int_equal(challenges_broken(run.sim->state, 0), 0);
}

SUITE(CASE(each_deed_changes_its_own_challenges_and_no_other),
      CASE(only_a_win_earns_a_challenge_and_only_one_that_is_offered),
      CASE(going_back_before_a_deed_undoes_it))

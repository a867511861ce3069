// What `why` says of each kind of guard, tool and event, and the tools that it offers.
#include "tests/support.h"

#include "game/why/explanation.h"
#include "tests/why/sightings.h"

#include <string.h>

#define ROW ". . . . . . . . . . . . . . . .\n"

static Explanation explain(Arena *arena, const char *level, const char *steps, int number) {
    const Traced run = trace_replay(
        arena, arena_printf(arena,
                            "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n" ROW ROW ROW
                                ROW ROW ROW ROW "end\n%s\nlevel end\n%s",
                            level, steps));
    return explanation_make(arena, run.timeline, run.sim, sighting_of(run.timeline, number));
}

TEST(each_cause_is_told_in_a_players_words) {
    static const struct {
        const char *level, *steps;
        int sighting;
        const char *title, *reason, *label, *fact;
    } CASES[] = {
        {"start 3,3\nexit 15,0\nguard Rex as hound pace 5,0 5,6 delay 4s\nset guard.range 0.5 for "
         "Rex",
         "walk to 11,3\ncrouch 12s", 0, "Smelt by Rex", "near enough to be smelt", "Alerted",
         "Picked up the trail of your scent in cell 5,3"},
        {"start 5,3\nexit 15,0\nprop haystack 4,3\nguard Rex as hound at (7.9 2.6) face e",
         "use\nwait 20s", 0, "Smelt by Rex", "in hiding, but near enough", "Alerted",
         "spread while you kept still"},
        {"start 5,3\nexit 15,0\nprop haystack 4,3\nguard Rex as hound at (7.9 2.6) face e",
         "use\nwait 20s", 0, "Smelt by Rex", "", "Found", "Rex smelt you in the haystack"},
        {"start 2,3\nexit 15,3\nstones 1\nguard Rex as hound at 8,3 face n", "crouch to 15,3", 0,
         "Seen by Rex", "Your scent gave you away", "Distance", "smell: "},
        {"start 9,0\nexit 9,6\nsmoke 1\nguard Wat as lookout at 0,3 face e\nguard Ada at 15,0 face "
         "e\nguard Bo at 15,6 face e",
         "crouch to 9,6", 0, "Seen by Wat", "in a lookout's cone", "Then",
         "which called Ada and 1 more"},
        {"start 5,3\nexit 15,6\ncoshes 1\nguard Ada at (6.3 2.6) face e\nguard Bo pace 14,3 9,3 "
         "delay 2s\nset guard.range 5",
         "cosh\ncrouch to 4,2\ncrouch 20s", 0, "Seen by Bo", "", "Alerted",
         "finding Ada laid out in cell 6,3"},
        {"start 5,3\nexit 15,6\ncoshes 1\nset cosh.time 2s\nguard Ada at (6.3 2.6) face e",
         "cosh\ncrouch 20s", 0, "Seen by Ada", "", "Alerted", "Came to"},
        {"start 4,3\nexit 15,6\nbell 0,0\nguard Maud as servant at 2,3 face e\nguard Ada at 10,3 "
         "face e\nprop pillar (3.5 1.5)",
         "wait 1s\nwalk to 6,5\nwait 12s", 0, "Seen by Maud", "", "Then",
         "bell in cell 0,0 and rang it"},
        {"start 4,3\nexit 15,6\nbell 0,0\nguard Maud as servant at 2,3 face e\nguard Ada at 10,3 "
         "face e\nprop pillar (3.5 1.5)",
         "wait 1s\nwalk to 6,5\nwait 12s", 1, "Seen by Ada", "", "Alerted",
         "which Maud rang on seeing you"},
        {"start 1,0\nexit 15,6\nbell (0.3 0)\nguard Maud as servant at 2,3 face e\nguard Ada at "
         "14,3 face e",
         "use\nwalk to 5,2\nwait 4s", 0, "Seen by Maud", "", "Then", "found its rope cut"},
        {"start 4,3\nexit 15,6\nguard Maud as servant at 2,3 face e\nguard Ada at 12,0 face e",
         "wait 6s", 0, "Seen by Maud", "", "Then", "told Ada"},
        {"start 3,3\nexit 15,6\nloot cup 4,3 called the cup\nbell 5,2\nguard Ada at 12,3 face "
         "e\nwhen taken cup then ring 5,2",
         "walk to 4,3\nwait 9s", 0, "Seen by Ada", "", "Alerted",
         "which rang when you took the cup"},
        {"start 5,3\nexit 15,6\nwhistle\nguard Ada at 8,3 face e", "whistle\nwait 9s", 0,
         "Seen by Ada", "", "Alerted", "Heard your whistle in cell 5,3"},
        {"start 5,3\nexit 15,6\nwhistle\nset whistle.rest 0.1s\nguard Ada at 8,3 face e",
         "whistle\nwait 10t\nwhistle\nwait 10t\nwhistle\nwait 9s", 0, "Seen by Ada", "", "Alerted",
         "one whistle too many"},
        {"start 2,3\nexit 15,6\nsmoke 1\nguard Ada at 8,3 face w\nset guard.patrol 0",
         "smoke 5,3\nwait 12s", 0, "Seen by Ada", "", "Smoke", "when it cleared"},
        {"start 2,5\nexit 15,6\nsmoke 1\nguard Ada at 10,3 face w", "smoke 5,3\nwait 16s", 0,
         "Seen by Ada", "", "Alerted", "Saw your smoke in cell 5,3"},
        {"start 1,3\nexit 15,6\nguard Ada at 8,3 face w asleep", "run to 5,3\nwait 6s", 0,
         "Seen by Ada", "", "Woken", "Heard you running"},
        {"start 3,3\nexit 15,6\nloot cup 4,3\nguard Ada at 7,3 face w asleep\nwhen taken cup then "
         "wake Ada",
         "walk to 4,3\nwait 12s", 0, "Seen by Ada", "", "Woken", "Got up when you took the loot"},
        {"start 3,3\nexit 15,6\nlever l (3 2.6)\nguard Ada at 14,3 face e\nwhen pulled l then send "
         "Ada at 5,3 face w",
         "use\nwait 12s", 0, "Seen by Ada", "", "Round", "when you pulled the lever"},
        {"start 3,3\nexit 15,6\nloot cup 3,3\nlamp 3,2 dark\nguard Ada at 8,3 face w\nwhen taken "
         "cup then light 3,2",
         "crouch 4s", 0, "Seen by Ada", "in lamplight", "Light",
         "which was lit when you took the loot"},
        {"start 5,3\nexit 15,6\nprop barrel (5.5 3.3)\nguard Ada at 10,3 face w",
         "wait 0.5s\nuse\nwait 12s", 0, "Found by Ada", "Ada saw you get into the barrel", "Hiding",
         "since 0:00.5"},
        {"start 5,3\nexit 15,6\nwhistle\nset whistle.rest 0.1s\nprop barrel (5.5 3.3)\nguard Ada "
         "at 8,3 face e",
         "use\nwait 2t\nwhistle\nwait 10t\nwhistle\nwait 10t\nwhistle\nwait 15s", 0, "Found by Ada",
         "Ada was searching near the barrel", "Search", "every hiding place"},
        {"start 5,3\nexit 15,6\nprop barrel (5.5 3.3)\nguard Ada at 10,3 face w",
         "wait 1.5s\nuse\nwait 12s", 0, "Seen by Ada", "", "Found",
         "Ada saw you get into the barrel"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Explanation explanation =
            explain(arena, CASES[i].level, CASES[i].steps, CASES[i].sighting);
        assert_string_equal(explanation.title, CASES[i].title);
        assert_contains(explanation.reason, CASES[i].reason);
        assert_contains(fact_of(&explanation, CASES[i].label), CASES[i].fact);
    }
}

TEST(a_plain_sighting_has_none_of_those_facts) {
    static const char *const LABELS[] = {"Woken", "Round", "Smoke", "Then", "Found", "Alerted"};
    const Explanation explanation =
        explain(arena, "start 5,3\nexit 15,6\nbell 0,0\nprop barrel 1,5\nguard Ada at 9,3 face w",
                "wait 4s", 0);
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        assert_string_equal(fact_of(&explanation, LABELS[i]), "(not given)");
    }
}

TEST(a_tool_is_offered_where_it_works_and_only_if_the_level_grants_it) {
    static const struct {
        RemedyKind kind;
        const char *grant, *level, *steps, *advice;
    } CASES[] = {
        {REMEDY_SMOKE, "smoke 1", "start 9,0\nexit 9,6\nguard Wat as lookout at 0,3 face e",
         "crouch to 9,6", "Throwing smoke into cell"},
        {REMEDY_COSH, "coshes 1", "start 1,3\nexit 15,3\nguard Ada at (6 3.1) face e",
         "crouch to 15,3", "Using the cosh on Ada"},
        {REMEDY_STONE, "stones 1", "start 3,3\nexit 12,3\nguard Rex as hound at (8.5 1.6) face n",
         "walk to 12,3", "Throwing a stone for Rex"},
        {REMEDY_WHISTLE, "whistle",
         "start 6,1\nexit 11,5\nwall 0,2 7,2\nguard Ada at 9,2 face 120deg\nset guard.patrol 3",
         "walk to 7,0\nwalk to 13,0\nwalk to 11,5", "Whistling at"},
        {REMEDY_HIDING_PLACE, "prop haystack (4.5 3.8)",
         "start 4,3\nexit 0,0\nguard Ada pace 14,3 0,3", "wait 12s", "the haystack in cell"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Explanation without = explain(arena, CASES[i].level, CASES[i].steps, 0);
        assert_false(offers(&without, CASES[i].kind));
        const Explanation with =
            explain(arena, arena_printf(arena, "%s\n%s", CASES[i].level, CASES[i].grant),
                    CASES[i].steps, 0);
        assert_contains(advice_for(&with, CASES[i].kind), CASES[i].advice);
    }
}

TEST(a_tool_that_would_not_work_or_is_used_up_is_not_offered) {
    const char *tools = "smoke 1\ncoshes 1\nwhistle\nstones 1\n";
    const Explanation face_to_face = explain(
        arena, arena_printf(arena, "%sstart 5,3\nexit 15,6\nguard Ada at 7,3 face w", tools),
        "wait 4s", 0);
    for (RemedyKind kind = REMEDY_STONE; kind <= REMEDY_HIDING_PLACE; kind++) {
        assert_false(offers(&face_to_face, kind));
    }
    const Explanation spent =
        explain(arena, "smoke 1\nstart 9,0\nexit 9,6\nguard Wat as lookout at 0,3 face e",
                "smoke 15,0\nwait 9s\ncrouch to 9,6", 0);
    assert_false(offers(&spent, REMEDY_SMOKE));
}

TEST(a_tool_gets_no_credit_for_the_wait_that_goes_with_it) {
    const Explanation explanation =
        explain(arena,
                "whistle\nset noise.whistle 0\nstart 9,0\nexit 9,6\nguard Wat as lookout loop 0,3 "
                "wait 1s face e  0,3 wait 60s face w",
                "walk to 9,6", 0);
    assert_true(offers(&explanation, REMEDY_PAUSE));
    assert_false(offers(&explanation, REMEDY_WHISTLE));
}

TEST(in_random_play_with_the_whole_cast_every_remedy_saves) {
    int new_remedies = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Sim *sim = sim_of_file(arena, random_cast_file(arena, seed));
        Recorder *recorder = recorder_new(arena, sim);
        random_play(recorder, &(Rng){seed}, 1200);
        Timeline *timeline = recorder_timeline(recorder);
        for (int number = sim->state->times_seen - 1; number >= 0; number--) {
            const Marker sighting = sighting_of(timeline, number);
            const Explanation explanation = explanation_make(arena, timeline, sim, sighting);
            assert_int_equal(explanation.lead_up.last.tick, sighting.tick);
            for (int i = 0; i < explanation.remedies.count; i++) {
                const Remedy *remedy = &explanation.remedies.items[i];
                assert_remedy_saves(arena, sim->stage, timeline_command_log(timeline), remedy,
                                    number);
                new_remedies += remedy->kind >= REMEDY_STONE && remedy->kind <= REMEDY_HIDING_PLACE;
            }
        }
    }
    assert_true(new_remedies > 0);
}

SUITE(CASE(each_cause_is_told_in_a_players_words), CASE(a_plain_sighting_has_none_of_those_facts),
      CASE(a_tool_is_offered_where_it_works_and_only_if_the_level_grants_it),
      CASE(a_tool_that_would_not_work_or_is_used_up_is_not_offered),
      CASE(a_tool_gets_no_credit_for_the_wait_that_goes_with_it),
      CASE(in_random_play_with_the_whole_cast_every_remedy_saves))

// Each fault of a level with events or a cast, beside the nearest level that does not have it.
#include "tests/support.h"

#include "game/check/check.h"

#include <string.h>

#define ROW ". . . . . . . . . . . . . . . . . . . . . . . .\n"
#define FIELD "map\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW "end\nstart (1 3)\nexit (1 6)\n"

// The statements after it start on line 17.
#define VAULT FIELD "room vault (8 1) (14 6)\nloot gem (11 2)\n"
#define GATE "door (8 3.5) name gate\n"
#define POSTERN "door (14 3.5) barred name postern\n"

static const char *checked(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level =
        try_level(arena, text_of(arena_printf(arena, "nightjar level 2\n%s", text)), &messages);
    assert_string_equal(messages, "");
    Report report = {0};
    // Some ten seconds' worth, and far more than any of these takes.
    check_level(stage_build(arena, level, &level->rules), &(Budget){.most_work = 100000000},
                &report);
    return report_to_string(arena, &report);
}

#define assert_fault(text, message) assert_contains(checked(arena, (text)), (message))
#define assert_sound(text) assert_string_equal(checked(arena, (text)), "")

TEST(a_lever_opens_a_barred_door_only_from_the_near_side) {
    assert_sound(VAULT POSTERN "lever winch (5 5)\nwhen pulled winch then open postern");
    const char *inside = VAULT POSTERN "lever winch (10 5)\nwhen pulled winch then open postern";
    assert_fault(inside,
                 "error: the loot 'gem' cannot be reached: the door 'postern' stays barred");
    assert_fault(inside, "19:1: warning: this event can never fire: the lever 'winch' cannot be");
    assert_fault(VAULT POSTERN GATE, "17:1: warning: this door is barred, and nothing opens it");
    assert_fault(VAULT GATE "lever winch (5 5)", "the lever 'winch' does nothing");
}

TEST(an_event_opens_a_locked_door_and_no_key_opens_a_barred_one) {
    assert_sound(VAULT "door (8 3.5) locked k name gate\nkey k (12 5)\nlever winch (5 5)\n"
                       "when pulled winch then open gate");
    assert_fault(VAULT
                 "door (8 3.5) locked k name gate\nkey k (5 5)\nwhen taken gem then shut gate",
                 "error: the level cannot be won in any order");
}

TEST(a_gate_that_shuts_must_leave_a_way_out) {
    assert_fault(VAULT GATE "when taken gem then shut gate",
                 "18:1: error: the level cannot be won in any order: this traps the player after "
                 "taking the loot 'gem', the door 'gate' is barred and an exit cannot be reached");
    assert_sound(VAULT GATE POSTERN
                 "when taken gem then shut gate\nwhen taken gem then open postern");
    assert_sound(
        VAULT GATE
        "wall low (14 2) (15 2) (15 5) (14 5)\ngap (14 3.5)\nwhen taken gem then shut gate");
}

TEST(a_trap_is_told_with_the_order_that_springs_it) {
    // The key to the way out can be left behind.
    const char *back = VAULT GATE "door (14 3.5) locked k\nwhen taken gem then shut gate\n";
    assert_fault(arena_printf(arena, "%skey k (5 5)", back),
                 "19:1: warning: this traps the player: after taking the loot 'gem', the door "
                 "'gate' is barred and an exit cannot be reached");
    assert_sound(arena_printf(arena, "%skey k (12 5)", back));
    // So can both of two.
    assert_fault(arena_printf(arena, "%skey k (5 5)\nkey j (5 1)\ndoor (11 6) locked j", back),
                 "this traps the player");
    // A lever that is pulled too soon is spent.
    const char *spent = VAULT GATE "lever winch (10 5)\nwhen pulled winch then open gate\n"
                                   "when taken gem then shut gate";
    assert_fault(spent, "after pulling the lever 'winch', then taking the loot 'gem', the door");
    assert_fault(spent, "help: the run is lost on pulling the lever 'winch'");
    // Loot is shut away.
    assert_fault(
        VAULT GATE "loot cup (5 5)\nwhen taken cup then shut gate",
        "after taking the loot 'cup', the door 'gate' is barred and the loot 'gem' cannot");
}

#define SERVANT "guard Maud as servant at (20 5) face e\n"
#define BELL "bell (18 2) name b\n"

TEST(a_trap_is_told_with_only_the_steps_that_it_needs) {
    // Only the key 'k' and the gem count. The rest is idle, or opens the way to what is.
    const char *cluttered = VAULT BELL SERVANT
        "door (8 3.5) locked k name gate\nkey k (5 5)\nwhen taken gem then shut gate\n"
        "loot flask (4 1) optional\nkey j (3 5)\nroom shed (16 4) (18 6)\ndoor (16 5) locked j\n"
        "loot cup (17 5)\nlever idle (6 6)\nwhen pulled idle then say Click\n"
        "when entered vault then say Hello\nwhen alarm then say Thief!\n";
    assert_fault(cluttered, "in any order: this traps the player after taking the key 'k', then "
                            "taking the loot 'gem', the door 'gate' is barred and an exit");
    const char *spent =
        arena_printf(arena, "%slever winch (10 5)\nwhen pulled winch then open gate", cluttered);
    assert_fault(spent, "this traps the player: after taking the key 'k', then pulling the lever "
                        "'winch', then taking the loot 'gem', the door 'gate' is barred");
    assert_fault(spent, "help: the run is lost on pulling the lever 'winch'");
    // Each step comes after the one that opens the way to it.
    assert_fault(VAULT "door (8 3.5) locked k name gate\nwhen taken gem then shut gate\n"
                       "room shed (16 3) (19 6)\ndoor (16 4.5) barred name hatch\nkey k (18 5)\n"
                       "lever winch (5 5)\nwhen pulled winch then open hatch",
                 "after pulling the lever 'winch', then taking the key 'k', then taking the loot");
}

#define PASSAGE                                                                                    \
    "wall (4 3) (8 3)\nwall (4 4) (8 4)\n" GATE "door (14 3.5) locked k name back\n"               \
    "when entered vault then shut gate\n"

TEST(what_lies_in_the_only_way_cannot_be_left_behind) {
    const char *level = FIELD "room vault (8 1) (14 6)\nloot gem (11 2)\n" PASSAGE;
    assert_null(strstr(checked(arena, arena_printf(arena, "%skey k (6 3.5)", level)), "trap"));
    assert_fault(arena_printf(arena, "%skey k (6 5.5)", level),
                 "after entering the room 'vault', the door 'gate' is barred");
}

TEST(a_room_that_cannot_be_skirted_fires_its_event) {
    const char *hall = VAULT GATE "when entered hall then shut gate\n";
    assert_fault(arena_printf(arena, "%sroom hall (5 2) (8 5)\ngap (5 3.5)", hall),
                 "error: the level cannot be won in any order");
    const char *aside =
        checked(arena, arena_printf(arena, "%sroom hall (17 2) (20 5)\ngap (17 3.5)", hall));
    assert_contains(aside, "warning: this traps the player: after entering the room 'hall'");
    assert_null(strstr(aside, "error"));
}

TEST(an_event_cannot_fire_if_nothing_gets_to_it) {
    assert_fault(VAULT GATE "room cell (17 2) (20 5)\nwhen entered cell then say Hello",
                 "19:1: warning: this event can never fire: the room 'cell' cannot be reached");
    assert_sound(VAULT GATE "when entered vault then say Hello");
    assert_fault(VAULT GATE "room cell (14 2) (17 5)\ndoor (14 3.5) name inner\n"
                            "when entered vault then shut inner\nwhen entered cell then say Hello",
                 "the room 'cell' cannot be reached before another event bars the way");
}

TEST(an_alarm_needs_a_bell_and_a_ringer) {
    const char *level = VAULT GATE "when alarm then say Thief!\n";
    assert_fault(arena_printf(arena, "%s" SERVANT, level), "never fire: the level has no bell");
    assert_fault(arena_printf(arena, "%s" BELL, level), "never fire: nobody and nothing rings");
    assert_sound(arena_printf(arena, "%s" BELL SERVANT, level));
    assert_sound(arena_printf(arena, "%s" BELL "when taken gem then ring b", level));
    const char *walled = arena_printf(arena, "%s" BELL SERVANT "room tower (17 1) (19 3)", level);
    assert_fault(walled, "no servant can get to this bell");
    assert_fault(walled, "never fire: no servant who can get to a bell");
}

TEST(an_alarm_or_a_cut_rope_can_trap) {
    assert_fault(VAULT GATE BELL SERVANT "when alarm then shut gate",
                 "warning: this traps the player: after setting off the alarm");
    assert_fault(VAULT POSTERN BELL SERVANT "when alarm then open postern",
                 "after cutting the rope of the bell 'b', no alarm opens the way and the loot");
}

#define LOCKED VAULT "door (8 3.5) locked k\nkey k on Ada\n"

TEST(a_carried_key_is_had_wherever_its_carrier_goes) {
    assert_sound(LOCKED "guard Ada pace (17 2) (17 5)");
    assert_fault(LOCKED "guard Ada pace (10 4) (12 4)", "the key 'k' is behind its own door");
    assert_fault(LOCKED "guard Ada pace (10 4) (17 4)", "the key 'k' is behind its own door");
    assert_sound(
        LOCKED
        "guard Ada at (12 4) face n\n" POSTERN "lever winch (5 5)\n"
        "when pulled winch then open postern\nwhen pulled winch then send Ada at (17 4) face e");
}

TEST(a_guard_with_its_back_to_a_wall_can_be_drawn_out_but_a_lookout_cannot) {
    assert_sound(LOCKED "guard Ada at (14.21 3.5) face e");
    assert_fault(LOCKED "guard Ada as lookout at (14.21 3.5) face e",
                 "help: there is no room to stand behind Ada");
    assert_sound(LOCKED "guard Ada as lookout at (15.5 3.5) face e");
    assert_sound(LOCKED "guard Ada as lookout at (14.21 3.5) face e asleep");
    // Only the guard fits through the way into this nook.
    const char *nook =
        LOCKED "room nook (17 1) (21 5)\ngap (17 3) width 0.7\nset player.radius 0.45\n";
    assert_null(strstr(checked(arena, arena_printf(arena, "%sguard Ada at (19.5 3) face e", nook)),
                       "reached"));
    assert_fault(arena_printf(arena, "%sguard Ada as lookout at (19.5 3) face e", nook),
                 "the key 'k' cannot be reached");
    assert_fault(LOCKED "guard Ada as hound at (18 3) face e", "Ada smells anyone who comes near");
    assert_sound(LOCKED "guard Ada as hound at (18 3) face e\nstones 1");
}

TEST(an_action_must_have_an_effect) {
    const char *level = VAULT GATE "guard Ada at (18 3) face e";
    assert_fault(arena_printf(arena, "%s\nwhen taken gem then wake Ada", level),
                 "Ada never sleeps");
    assert_sound(arena_printf(arena, "%s asleep\nwhen taken gem then wake Ada", level));
    assert_fault(
        arena_printf(arena,
                     "%s\nwhen taken gem then send Ada at (18 5) face e\n"
                     "when taken gem then send Ada at (20 5) face e",
                     level),
        "19:1: warning: this 'send' does nothing: on the same event, the 'send' of line 20");
    assert_sound(arena_printf(arena,
                              "%s\nwhen taken gem then send Ada at (18 5) face e\n"
                              "when entered vault then send Ada at (20 5) face e",
                              level));
    assert_fault(VAULT GATE
                 "gap (14 3.5)\nwhen taken gem then shut gate\nwhen taken gem then open gate",
                 "20:1: warning: this 'open' does nothing");
}

TEST(a_guard_must_be_able_to_walk_where_it_is_sent) {
    const char *level =
        VAULT "guard Ada at (18 3) face e\nwhen taken gem then send Ada at (12 5) face e\n";
    assert_sound(arena_printf(arena, "%s" GATE, level));
    // The player has unlocked the door by then, or need not have.
    assert_sound(arena_printf(arena, "%sdoor (8 3.5) locked k\nkey k (5 5)", level));
    assert_fault(arena_printf(arena,
                              "%sdoor (8 3.5) locked k\nkey k (5 5)\ngap (11 6) width 3\n"
                              "wall low (9 6) (9 6.7) (13 6.7) (13 6)",
                              level),
                 "help: a locked door is in the way");
    assert_fault(arena_printf(arena,
                              "%s" GATE
                              "gap (11 6) width 3\nwall low (9 6) (9 6.7) (13 6.7) (13 6)\n"
                              "when taken gem then shut gate",
                              level),
                 "help: a barred door is in the way");
}

TEST(a_hound_opens_no_door_and_must_not_smell_the_start) {
    assert_fault(VAULT GATE "guard Rex as hound pace (17 3) (12 4)", "hounds open none");
    assert_sound(VAULT "door (8 3.5) open\nguard Rex as hound pace (17 3) (12 4)");
    assert_sound(VAULT GATE "guard Ada pace (17 3) (12 4)");
    assert_fault(VAULT GATE "guard Rex as hound at (2.2 3) face e",
                 "the start is within smell of Rex");
    assert_sound(VAULT GATE "guard Rex as hound at (2.2 3) face e asleep");
}

TEST(a_dark_lamp_needs_an_event_that_lights_it) {
    assert_fault(VAULT GATE "lamp (5 5) dark",
                 "18:1: warning: this lamp is dark, and nothing lights");
    const char *two =
        VAULT GATE "lamp (5 5) dark name porch\nlamp (5 1) name yard\nwhen taken gem ";
    assert_fault(arena_printf(arena, "%sthen light yard", two), "then light porch'");
    assert_sound(arena_printf(arena, "%sthen light porch", two));
}

TEST(a_door_cannot_shut_on_a_guard_who_stays_in_its_doorway) {
    const char *level = VAULT GATE "door (14 3.5) open name back\nwhen taken gem then shut back\n";
    const char *fault = "19:1: warning: this 'shut' leaves the door open: Ada stays in its doorway";
    assert_fault(arena_printf(arena, "%sguard Ada at (14 3.5) face e", level), fault);
    assert_fault(arena_printf(arena, "%sguard Ada loop (14.1 3.5) wait 1s", level), fault);
    assert_sound(arena_printf(arena, "%sguard Ada at (14.6 3.5) face e", level));
    assert_sound(arena_printf(arena, "%sguard Ada pace (14 3.5) (18 3.5)", level));
    const char *sleeper = arena_printf(arena, "%sguard Ada pace (14 3.5) (18 3.5) asleep\n", level);
    assert_fault(sleeper, fault);
    assert_sound(arena_printf(arena, "%swhen taken gem then wake Ada", sleeper));
    const char *sent =
        arena_printf(arena, "%sguard Ada at (14 3.5) face e\nwhen taken gem then send Ada ", level);
    assert_sound(arena_printf(arena, "%sat (18 3) face e", sent));
    assert_fault(arena_printf(arena, "%sat (14 3.5) face w", sent), fault);
}

TEST(sleepers_lookouts_and_delays_are_no_faults) {
    assert_sound(VAULT GATE "guard Ada at (3 3) face w asleep");
    assert_sound(VAULT GATE "guard Ada as lookout pace (17 3) (20 3) delay 30s");
    // Guards pass a door that nothing has barred yet.
    assert_sound(VAULT GATE "gap (14 3.5) width 3\nwall low (14 1.5) (15 1.5) (15 5.5) (14 5.5)\n"
                            "guard Ada pace (12 4) (6 1)\nwhen taken gem then shut gate");
}

TEST(talk_needs_a_speaker_who_is_awake_and_near) {
    const char *level = VAULT GATE "talk Ada Cold night.\nguard Ada at (19 3) face e";
    assert_sound(level);
    assert_fault(arena_printf(arena, "%s asleep", level), "a quiet player never hears this");
    assert_sound(arena_printf(arena, "%s asleep\nwhen taken gem then wake Ada", level));
    assert_sound(arena_printf(arena, "%s\nwall (16 -2) (16 9)", level));
    assert_fault(arena_printf(arena, "%s\nwall (16 -2) (16 9)\nset talk.range 2", level),
                 "the player never gets within 2.0 of Ada");
}

TEST(a_challenge_must_be_neither_free_nor_impossible) {
    assert_fault(VAULT GATE "challenge no-tools", "'no-tools' is met by any win");
    assert_sound(VAULT GATE "challenge no-tools\nwhistle\nchallenge no-run");
    assert_fault(VAULT GATE "challenge no-cosh\nwhistle", "the level grants no cosh");
    assert_fault(VAULT GATE "challenge all-loot", "no loot is 'optional'");
    assert_sound(VAULT GATE "challenge all-loot\nloot cup (5 5) optional");
    assert_fault(VAULT GATE
                 "challenge all-loot\nloot cup (12 5) optional\nwhen taken cup then shut gate",
                 "'all-loot' cannot be met: no sure way takes the loot 'cup' and then gets out");
    assert_fault(VAULT GATE "challenge all-dark\nlamp (5 5) dark", "no lamp is ever lit");
    assert_sound(VAULT GATE "challenge all-dark\nlamp (12 5)");
    assert_fault(VAULT GATE "challenge all-dark\nlamp (17.3 2)\nroom tower (17 1) (19 3)",
                 "'all-dark' cannot be met: the lamp at");
    assert_fault(VAULT GATE "challenge no-alarm", "the level has no bell");
    assert_sound(VAULT GATE "challenge no-alarm\n" BELL "when taken gem then ring b");
    assert_fault(VAULT GATE "challenge no-alarm\n" BELL
                            "when taken gem then ring b\nroom tower (17 1) (19 3)",
                 "its rope cannot be cut first");
}

TEST(a_drop_or_a_hole_must_not_get_the_better_of_a_lever) {
    const char *cliff =
        "map\n.2 .2 .2@ .2 . . . . .>\nend\ndoor (6 -0.6) (6 0.6) barred name gate\n"
        "when pulled winch then open gate\n";
    assert_fault(arena_printf(arena, "%slever winch 0,0", cliff),
                 "strands a player who has not yet pulled the lever 'winch'");
    assert_sound(arena_printf(arena, "%slever winch 5,0", cliff));
    assert_fault(FIELD "wall (8 -2) (8 4)\nwall (8 4.6) (8 9)\ndoor (8 2) barred name gate\n"
                       "lever winch (5 5)\nwhen pulled winch then open gate",
                 "gets round the door 'gate'");
}

TEST(the_par_allows_for_the_levers_that_a_win_needs) {
    const char *far = "lever winch (22 6)\nwhen pulled winch then open gate\npar 6s\n";
    assert_sound(arena_printf(arena, VAULT GATE "%s", far));
    assert_fault(arena_printf(arena, VAULT "door (8 3.5) barred name gate\n%s", far),
                 "the par cannot be met");
    // It is needed only once the gate has shut.
    assert_fault(VAULT GATE POSTERN "lever winch (22 6)\nwhen pulled winch then open postern\n"
                                    "when taken gem then shut gate\npar 6s",
                 "the par cannot be met");
    // A guard may bring its key to the player.
    assert_sound(LOCKED "guard Ada at (22 6) face e\npar 6s");
}

// A row of cupboards, each with loot and a lever outside it.
static const char *cupboards(Arena *arena, int count, const char *options, const char *action) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n");
    for (int i = 0; i < 8 * (2 * count + 4); i++) {
        buffer_printf(&text, (i + 1) % (2 * count + 4) ? ". " : ".\n");
    }
    buffer_printf(&text, "end\nstart (1 5)\nexit (2 5)\n");
    for (int i = 0; i < count; i++) {
        const int x = 2 * i + 2;
        buffer_printf(&text,
                      "room c%d (%d 0.8) (%d 3)\ndoor (%d 3)%s name d%d\nloot g%d (%d 1.6)\n"
                      "lever v%d (%d 5.2)\nwhen pulled v%d then %s d%d\n",
                      i, x - 1, x + 1, x, options, i, i, x, i, x + 1, i, action, i);
    }
    return buffer_text(&text).chars;
}

TEST(dozens_of_triggers_get_an_answer_or_a_plain_doubt) {
    const char *opening = cupboards(arena, 40, " barred", "open");
    assert_sound(opening);
    assert_sound(arena_printf(arena,
                              "%sroom hut (4 5.8) (6 7)\ndoor (5 5.8) name spare\n"
                              "when taken g7 then shut spare",
                              opening));
    const char *shutting = checked(arena, cupboards(arena, 40, "", "shut"));
    assert_contains(shutting, "after pulling the lever 'v39', the door 'd39' is barred");
    assert_null(strstr(shutting, "error"));
    // With a gap at the back of each, no door matters.
    const char *airy = cupboards(arena, 40, "", "shut");
    // Each shuts the player in until its loot is taken, which is sound in any order.
    const char *snaps = cupboards(arena, 24, "", "say Click, says");
    for (int i = 0; i < 40; i++) {
        airy = arena_printf(arena, "%sgap (%d 0.8)\n", airy, 2 * i + 2);
    }
    for (int i = 0; i < 24; i++) {
        snaps =
            arena_printf(arena, "%swhen entered c%d then shut d%d\nwhen taken g%d then open d%d\n",
                         snaps, i, i, i, i);
    }
    assert_sound(airy);
    assert_fault(snaps, "warning: cannot tell whether an event traps the player");
}

SUITE(CASE(a_lever_opens_a_barred_door_only_from_the_near_side),
      CASE(an_event_opens_a_locked_door_and_no_key_opens_a_barred_one),
      CASE(a_gate_that_shuts_must_leave_a_way_out),
      CASE(a_trap_is_told_with_the_order_that_springs_it),
      CASE(a_trap_is_told_with_only_the_steps_that_it_needs),
      CASE(what_lies_in_the_only_way_cannot_be_left_behind),
      CASE(a_room_that_cannot_be_skirted_fires_its_event),
      CASE(an_event_cannot_fire_if_nothing_gets_to_it), CASE(an_alarm_needs_a_bell_and_a_ringer),
      CASE(an_alarm_or_a_cut_rope_can_trap), CASE(a_carried_key_is_had_wherever_its_carrier_goes),
      CASE(a_guard_with_its_back_to_a_wall_can_be_drawn_out_but_a_lookout_cannot),
      CASE(an_action_must_have_an_effect), CASE(a_guard_must_be_able_to_walk_where_it_is_sent),
      CASE(a_hound_opens_no_door_and_must_not_smell_the_start),
      CASE(a_dark_lamp_needs_an_event_that_lights_it),
      CASE(a_door_cannot_shut_on_a_guard_who_stays_in_its_doorway),
      CASE(sleepers_lookouts_and_delays_are_no_faults),
      CASE(talk_needs_a_speaker_who_is_awake_and_near),
      CASE(a_challenge_must_be_neither_free_nor_impossible),
      CASE(a_drop_or_a_hole_must_not_get_the_better_of_a_lever),
      CASE(the_par_allows_for_the_levers_that_a_win_needs),
      CASE(dozens_of_triggers_get_an_answer_or_a_plain_doubt))

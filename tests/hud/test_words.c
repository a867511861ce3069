// Barks, talk and announcements.
#include "tests/support.h"

#include "game/hud/bark_lines.h"
#include "game/hud/goal.h"
#include "game/hud/hud.h"

#include <string.h>

enum { WIDTH = 800, HEIGHT = 480 };

#define ROW ". . . . . . . . . . . . . . . . . . . .\n"
#define FIELD                                                                                      \
    "nightjar level 2\nmap\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW "end\nstart 8,4\nexit 19,8\n"

static Playback playback_named(Arena *arena, const char *name, Report *report) {
    const char *path = arena_printf(arena, NIGHTJAR_SOURCE_DIR "/tests/replays/%s.replay", name);
    return playback_of(arena, read_file(arena, path), report);
}

TEST(every_kind_has_a_short_line_for_everything_and_a_hound_borrows_none) {
    for (Remark remark = (Remark)CAUSE_GLIMPSE; remark < REMARK_COUNT; remark++) {
        for (uint32_t turn = 0; turn < 2; turn++) {
            for (GuardKind kind = 0; kind < GUARD_KIND_COUNT; kind++) {
                const char *line = bark_line(kind, remark, turn);
                assert_non_null(line);
                assert_in_range(strlen(line), 3, 40);
            }
            assert_string_not_equal(bark_line(GUARD_HOUND, remark, turn),
                                    bark_line(GUARD_WATCHMAN, remark, turn));
        }
    }
}

// How many times a guard of that kind makes the remark in a replay.
static int times_said(Arena *arena, const char *name, GuardKind kind, Remark remark) {
    Report report = {0};
    Playback playback = playback_named(arena, name, &report);
    int count = 0;
    while (playback_tick(&playback)) {
        Barks barks = {0};
        barks_listen(&barks, playback.sim);
        for (int i = 0; i < MOST_BARKS; i++) {
            count += barks.items[i].words == bark_line(kind, remark, 0) ||
                     barks.items[i].words == bark_line(kind, remark, 1);
        }
    }
    assert_string_equal(report_to_string(arena, &report), "");
    return count;
}

TEST(a_bark_tells_what_has_happened_and_is_not_said_otherwise) {
    static const struct {
        const char *replay, *without;
        GuardKind kind;
        int remark;
    } CASES[] = {
        {"whistle-third-time", "whistle", GUARD_WATCHMAN, REMARK_SECOND_WHISTLE},
        {"whistle-third-time", "whistle", GUARD_WATCHMAN, CAUSE_WHISTLES},
        {"body-is-found", "cosh", GUARD_WATCHMAN, CAUSE_BODY},
        {"servant-and-a-cut-rope", "servant-rings-the-bell", GUARD_SERVANT, CAUSE_ROPE_CUT},
        {"servant-rings-the-bell", "servant-prefers-a-near-guard", GUARD_SERVANT, REMARK_TO_BELL},
        {"hound-trail-ends-at-water", "hound-sees-three", GUARD_HOUND, CAUSE_SCENT_LOST},
        {"hound-leaves-a-chase-for-a-stone", "hound-outruns", GUARD_HOUND, REMARK_STONE},
        {"sleeper-wakes-at-a-noise", "stone-lures", GUARD_WATCHMAN, REMARK_WOKEN},
        {"hiding-near-a-search", "hiding-far-from-a-search", GUARD_WATCHMAN, REMARK_RUMMAGING},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Remark remark = (Remark)CASES[i].remark;
        if (times_said(arena, CASES[i].replay, CASES[i].kind, remark) != 1 ||
            times_said(arena, CASES[i].without, CASES[i].kind, remark) != 0) {
            fail_msg("\"%s\" belongs once in %s, and not in %s",
                     bark_line(CASES[i].kind, remark, 0), CASES[i].replay, CASES[i].without);
        }
    }
}

// The loot is underfoot, so it is taken on the first tick.
static Announcements announcements_of(Arena *arena, const char *statements) {
    Sim *sim = sim_of_file(
        arena, arena_printf(arena,
                            FIELD "loot gold 8,4\nlamp 2,2 dark name far\nlamp 10,2 dark name "
                                  "near\nlamp 12,6 name lit\nbell 1,7 name big\n"
                                  "door (15 1) (15 2) name gate\nguard Ada at 1,1 face w\nguard Bo "
                                  "at 18,1 face e asleep\n%s\n",
                            statements));
    Announcements announcements = {0};
    sim_step(sim, (Command){0});
    announcements_hear(&announcements, sim);
    announcements_advance(&announcements, TICK_SECONDS);
    return announcements;
}

static const char *lines_of(Arena *arena, const Announcements *announcements) {
    Buffer lines = {.arena = arena};
    buffer_printf(&lines, "%.*s", TEXT_ARG(announcements->page.text));
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        const char *line = announcements_line(announcements, change);
        buffer_printf(&lines, "%s%s", line ? "|" : "", line ? line : "");
    }
    return buffer_text(&lines).chars;
}

#define THEN "when taken gold then "

TEST(a_change_gets_a_plain_line_unless_its_event_has_a_say) {
    static const char *const CASES[][2] = {
        {THEN "shut gate", "|A door is barred"},
        {THEN "open gate", "|A door opens"},
        {THEN "douse lit", "|A lamp goes out"},
        {THEN "light far\n" THEN "light near", "|Lamps are lit"},
        {THEN "light lit\n" THEN "wake Ada", ""},
        {THEN "wake Bo", "|A sleeper wakes"},
        {THEN "send Ada at 3,1 face w", "|A guard is sent to a new post"},
        {THEN "ring big\nwhen alarm then shut gate", "|The bell is ringing|A door is barred"},
        {THEN "shut gate\n" THEN "say 100%s {use}", "100%s {use}"},
        {THEN "ring big\n" THEN "say Clang.\nwhen alarm then shut gate", "Clang.|A door is barred"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Announcements announcements = announcements_of(arena, CASES[i][0]);
        assert_string_equal(lines_of(arena, &announcements), CASES[i][1]);
        announcements_advance(&announcements, 10);
        assert_string_equal(lines_of(arena, &announcements), "");
    }
}

TEST(the_arrow_points_to_the_nearest_change_even_with_a_say) {
    const Announcements announcements =
        announcements_of(arena, THEN "light far\n" THEN "light near\n" THEN "say Lights.");
    const ChangeNews *news = &announcements.changes[CHANGE_LAMP_LIT];
    assert_true(news->seconds_left > 0);
    assert_near(vec_of(news->place).x, 10, 0.01);
}

#define LONG_LINE                                                                                  \
    "The miller keeps his keys in the flour bin, and his gold under the third stair. His wife "    \
    "keeps hers in a stocking, and has far more of it than he does, or so they say."

TEST(sayings_come_whole_and_in_order_with_time_to_read_each) {
    Announcements announcements =
        announcements_of(arena, THEN "say Zero.\n" THEN "say " LONG_LINE "\n" THEN "say And out.");
    Buffer read = {.arena = arena};
    while (announcements.page.text.length > 0) {
        assert_true(announcements.page.seconds > 2 + announcements.page.text.length / 25.0);
        buffer_printf(&read, "%s ", text_copy(arena, announcements.page.text));
        announcements_advance(&announcements, announcements.page.seconds);
    }
    assert_string_equal(buffer_text(&read).chars, "Zero. " LONG_LINE " And out. ");
}

TEST(a_long_line_of_talk_is_paged_by_the_state_alone) {
    const Traced run = trace_replay(arena, "nightjar replay 1\nlevel begin\n" FIELD
                                           "guard Ada at 6,4 face w\ntalk Ada " LONG_LINE
                                           "\nlevel end\nwait 15s\n");
    const Stage *stage = run.sim->stage;
    assert_int_equal(talk_bubble_page(stage, run.sim->state).length, 0);
    timeline_seek(run.timeline, run.sim, 9 * TICKS_PER_SECOND);
    const Text last = talk_bubble_page(stage, run.sim->state);
    timeline_seek(run.timeline, run.sim, TICKS_PER_SECOND);
    const Text first = talk_bubble_page(stage, run.sim->state);
    assert_string_equal(
        arena_printf(arena, "%s %s", text_copy(arena, first), text_copy(arena, last)), LONG_LINE);
}

// How many pixels of a box are drawn on.
static int drawn_in(const Image *picture, Rect box) {
    int count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            count += colour_of(image_row(picture, y)[x]).r > 0;
        }
    }
    return count;
}

TEST(talk_is_shown_wherever_the_speaker_is_and_never_over_the_thief) {
    Sim *sim = sim_of_file(arena, FIELD "guard Ada at 6,4 face w\ntalk Ada " LONG_LINE "\n");
    for (Ticks tick = 0; tick < TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
    }
    Scene *scene = scene_open(arena, sim->stage, resources_of(arena, sim->stage->level));
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, 0);
    Window *window = window_of(arena, WIDTH, HEIGHT);
    const Overlay plain = overlay_begin(window, scene->resources.art);
    for (int i = 0; i < 24; i++) {
        const Vec way = {cos(i * PI / 4), sin(i * PI / 4)};
        const bool is_in_view = i < 16;
        scene->guards[0].position = vec_along(scene->player.position, way, i < 8 ? 0.8 : 2);
        scene->guards[0].presence = is_in_view;
        const Overlay overlay = overlay_over(&plain, scene);
        overlay_panel(&overlay, (Pane){.size = overlay.size}, 0, (Ink){0, 0, 0, 255});
        TalkBubble bubble = {0};
        talk_bubble_draw(&bubble, &overlay, scene, (Places){0}, 0);
        window_present(window);
        const Image picture = window_picture(window);
        const Vec corner = vec_scale(overlay.figures.player.corner, WIDTH);
        const Vec far = vec_along(corner, overlay.figures.player.size, WIDTH);
        assert_int_equal(bubble.is_by_speaker, is_in_view);
        assert_true(drawn_in(&picture, image_bounds(&picture)) > 4000);
        assert_int_equal(
            drawn_in(&picture, (Rect){(int)corner.x, (int)corner.y, (int)far.x, (int)far.y}), 0);
    }
    scene_close(scene);
    window_close(window);
}

TEST(the_new_events_are_marked_and_a_recording_reads_them_back) {
    static const char *const CASES[][2] = {{"whistle", "a whistle"},
                                           {"smoke-blocks-sight", "smoke bursts"},
                                           {"hiding", "into hiding"},
                                           {"servant-and-a-cut-rope", "bell rope cut"},
                                           {"pocket", "picked the pocket of "},
                                           {"cosh", "laid out "},
                                           {"hound-follows-the-trail", "scent picked up by "},
                                           {"body-is-found", "body found by "},
                                           {"event-sends", "an event fires"},
                                           {"servant-rings-the-bell", "a bell rings"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        Playback playback = playback_named(arena, CASES[i][0], &report);
        MarkerList markers = {0};
        while (playback_tick(&playback)) {
            markers_note(arena, &markers, playback.sim);
        }
        Buffer words = {.arena = arena};
        for (int k = 0; k < markers.count; k++) {
            const int start = words.length;
            marker_write(&markers.items[k], playback.sim->stage->level, &words);
            MarkerKind kind = MARKER_KIND_COUNT;
            assert_true(marker_read(text_skip(buffer_text(&words), start), &kind, &(Text){0}));
            assert_int_equal(kind, markers.items[k].kind);
        }
        assert_contains(buffer_text(&words).chars, CASES[i][1]);
        report_free(&report);
    }
}

TEST(a_guard_who_is_sent_says_so_unless_the_level_has_words_for_it) {
    for (int says = 0; says <= 1; says++) {
        Sim *sim = sim_of_file(
            arena, arena_printf(arena,
                                "nightjar level 2\nmap\n.@ . . . .>\nend\nloot a 0,0\nguard Bo at "
                                "2,0 face e\nwhen taken a then send Bo at 3,0 face e\n%s",
                                says ? "when taken a then say Hark.\n" : ""));
        sim_step(sim, (Command){0});
        Barks barks = {0};
        barks_listen(&barks, sim);
        assert_int_equal(barks.items[0].words == NULL, says);
    }
}

TEST(the_goal_is_a_lever_too_from_the_theft_until_it_is_pulled) {
    Sim *sim = sim_of_file(
        arena, "nightjar level 2\nmap\n.@ . . . .>\nend\nloot a 0,0\nlever winch (0.6 0)\n"
               "door (3 -0.6) (3 0.6) barred name gate\nwhen pulled winch then open gate\n");
    assert_null(goal_lever(sim->stage, sim->state));
    sim_step(sim, (Command){0});
    assert_non_null(goal_lever(sim->stage, sim->state));
    assert_contains(goal_line(sim->stage, sim->state).chars, "A lever");
    const Point start = sim->state->player.position;
    sim->state->player.position.x = FIXED_MILLI(3400);
    assert_null(goal_lever(sim->stage, sim->state));
    sim->state->player.position = start;
    sim_step(sim, (Command){.act = ACT_USE});
    assert_string_equal(goal_line(sim->stage, sim->state).chars, "Reach the exit");
}

TEST(a_long_title_is_cut_at_a_clause_or_a_word) {
    static const char *const TITLES[][2] = {
        {"St. Bride's cup, plated", "St. Bride's cup, plated"},
        {"the reeve's own cider, which is the only good batch", "the reeve's own cider"},
        {"the silver plate that the reeve's old hound eats from",
         "the silver plate that the reeve's old"}};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        assert_string_equal(text_copy(arena, goal_short_title(text_of(TITLES[i][0]))),
                            TITLES[i][1]);
    }
}

SUITE(CASE(a_long_title_is_cut_at_a_clause_or_a_word),
      CASE(the_goal_is_a_lever_too_from_the_theft_until_it_is_pulled),
      CASE(a_guard_who_is_sent_says_so_unless_the_level_has_words_for_it),
      CASE(every_kind_has_a_short_line_for_everything_and_a_hound_borrows_none),
      CASE(a_bark_tells_what_has_happened_and_is_not_said_otherwise),
      CASE(a_change_gets_a_plain_line_unless_its_event_has_a_say),
      CASE(the_arrow_points_to_the_nearest_change_even_with_a_say),
      CASE(sayings_come_whole_and_in_order_with_time_to_read_each),
      CASE(a_long_line_of_talk_is_paged_by_the_state_alone),
      CASE(talk_is_shown_wherever_the_speaker_is_and_never_over_the_thief),
      CASE(the_new_events_are_marked_and_a_recording_reads_them_back))

// What the card at the end of a run says, and what the run earns.
#include "tests/support.h"

#include "game/screens/play_session.h"

#define LANE                                                                                       \
    "nightjar level 2\nmap\n.@ . .>\nend\nchallenge no-run\nchallenge no-crouch\nchallenge "       \
    "no-rewind\n"                                                                                  \
    "after The miller never did find out.\n"

static Card card_of(Arena *arena, const Run *run, const Record *best, double text_size) {
    Window *window = window_of(arena, 640, 480);
    const Overlay overlay =
        overlay_begin_magnified(window, resources_of(arena, &(Level){0}).art, text_size);
    Menu menu = {.arena = arena};
    menu_begin(&menu, &overlay);
    const Card card =
        cards_lay_out(&menu, run, &DEFAULT_SETTINGS.bindings,
                      (CardExits){"Next", "Levels", .has_runs = true}, best, (Vec){0, 0});
    menu_end(&menu);
    assert_true(card.pane.corner.y >= 0 && pane_point(card.pane, 0, 1).y <= overlay.size.y);
    window_close(window);
    return card;
}

static void walk_east(Run *run, Gait gait) {
    while (run->sim->state->outcome == OUTCOME_PLAYING) {
        recorder_step(run->recorder, (Command){gait, .moving = true, .degrees = 90});
    }
}

TEST(a_win_shows_its_last_word_and_earns_the_challenges_that_it_met) {
    LevelEntry entry = {.record = text_of("lane")};
    PlaySession session = {.entry = &entry,
                           .run = run_start(arena, sim_of_file(arena, LANE)->stage, NULL, NULL)};
    assert_int_equal(play_session_record(&session).challenges, 0);
    walk_east(&session.run, GAIT_RUN);
    const Record record = play_session_record(&session);
    assert_int_equal(record.challenges,
                     challenge_bit(CHALLENGE_NO_CROUCH) | challenge_bit(CHALLENGE_NO_REWIND));
    const Card card = card_of(arena, &session.run, &record, 1);
    assert_true(text_is(card.after, "The miller never did find out."));
    assert_int_equal(card.challenges.met, record.challenges);
    assert_int_equal(card.challenges.missed & card.challenges.offered,
                     challenge_bit(CHALLENGE_NO_RUN));
    assert_false(card.challenges.is_practice);
    assert_true(card_of(arena, &session.run, NULL, 1).challenges.is_practice);
}

TEST(the_fullest_card_fits_the_window_with_the_largest_text) {
    Buffer level = {.arena = arena};
    buffer_printf(&level, "nightjar level 2\nmap\n.@ . .>\nend\nafter");
    for (int i = 0; i < 150; i++) {
        buffer_printf(&level, " word");
    }
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        buffer_printf(&level, "\nchallenge %s", CHALLENGE_TYPES[kind].keyword);
    }
    Run run = run_start(arena, sim_of_file(arena, buffer_text(&level).chars)->stage, NULL, NULL);
    walk_east(&run, GAIT_WALK);
    assert_true(card_of(arena, &run, &(Record){.times = NO_TIMES}, 3).challenges_height > 0);
}

TEST(the_caught_card_suits_the_captor_and_the_place) {
    static const char *const CASES[][2] = {{"caught", "by the collar"},
                                           {"hound-outruns", "in its teeth"},
                                           {"hiding-in-a-chase", "hauls you out"},
                                           {"hound-finds-a-hiding-place", "sniffs you out"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *path =
            arena_printf(arena, NIGHTJAR_SOURCE_DIR "/tests/replays/%s.replay", CASES[i][0]);
        const Sim *ended = trace_replay(arena, read_file(arena, path)).sim;
        const Run run = run_start(arena, ended->stage, NULL, NULL);
        state_copy(ended->stage, run.sim->state, ended->state);
        assert_int_equal(ended->state->outcome, OUTCOME_CAUGHT);
        assert_contains(card_of(arena, &run, NULL, 1).lines[0], CASES[i][1]);
    }
}

TEST(a_replay_with_its_own_start_is_never_the_best_run) {
    const char *folder = empty_folder(arena, "cards");
    const Stage *stage = sim_of_file(arena, LANE)->stage;
    const char *path = archive_open(arena, folder, text_of("lane"), stage)->best_path;
    assert_null(system_make_way_to(path));
    for (int is_moved = 0; is_moved < 2; is_moved++) {
        write_file(path, arena_printf(arena,
                                      "nightjar replay 1\nlevel begin\n" LANE
                                      "level end\n%swalk to 2,0\n",
                                      is_moved ? "start at 1,0\n" : ""));
        const Archive *archive = archive_open(arena, folder, text_of("lane"), stage);
        assert_int_equal(archive->has_best, !is_moved);
        assert_int_equal(archive->stored_challenges,
                         is_moved ? 0 : challenges_offered(stage->level));
    }
}

SUITE(CASE(a_win_shows_its_last_word_and_earns_the_challenges_that_it_met),
      CASE(the_fullest_card_fits_the_window_with_the_largest_text),
      CASE(the_caught_card_suits_the_captor_and_the_place),
      CASE(a_replay_with_its_own_start_is_never_the_best_run))

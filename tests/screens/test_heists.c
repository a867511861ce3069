// Tonight's heist, endless and seeds in the whole game. Their levels are put in the store, so that
// none has to be made.
#include "tests/screens/app_fixture.h"

// A thief who walks east gets away, and one who stands is caught.
#define YARD                                                                                       \
    "nightjar level 1\nname %s\nstones %d\nmap\n. . . . . . .@ . .>\nend\n"                        \
    "guard Wat at 2,0 face e\n"

enum { NEW_YEAR = 20270101 };

static const EndlessRun RUN = {1, 7, .depth = 1};

// Levels with different stones are different levels.
static void store(const Game *game, HeistSeed seed, const char *name, int stones) {
    heist_store_save(game->home, seed, text_of(arena_printf(game->arena, YARD, name, stones)));
}

static Game *install(Arena *arena, const char *progress) {
    Game *game = install_as(arena, "heist-screens", 1);
    game->today = NEW_YEAR;
    write_file(in(game, "progress.txt"), arena_printf(arena, "nightjar progress 1\n%s", progress));
    store(game, (HeistSeed){NEW_YEAR, USUAL_DIFFICULTY}, "New Year", 0);
    for (int depth = 1; depth <= 3; depth++) {
        store(game, endless_heist_at(RUN, depth), arena_printf(arena, "Depth %d", depth), depth);
    }
    return game;
}

static void assert_briefed_on(const Game *game, const char *name) {
    assert_int_equal(app_screen(game->app), SCREEN_BRIEFING);
    assert_string_equal(text_copy(game->arena, game->app->chosen->name), name);
}

static void assert_stored(const Game *game, const char *statement) {
    assert_contains(read_file(game->arena, in(game, "progress.txt")), statement);
}

static void assert_card_says(const Game *game, const char *news) {
    assert_contains(game->app->session.play->card.lines[CARD_LINES - 1], news);
}

static void be_caught(Game *game) {
    for (int frame = 0; game->app->session.run.sim->state->outcome != OUTCOME_CAUGHT; frame++) {
        assert_in_range(frame, 0, 60);
        pass(game, 1);
    }
    pass(game, 5);
}

static void begin_tonight(Game *game) {
    choose(game, "Tonight's heist", SCREEN_TONIGHT);
    choose(game, "Play", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
}

static void begin_endless(Game *game) {
    choose(game, "Endless", SCREEN_ENDLESS);
    choose(game, "Continue", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
}

TEST(a_win_past_midnight_counts_for_the_night_of_the_heist_and_then_there_is_another) {
    Game *game = launch_with(install(arena, "night 20261231\n"), BY_KEYBOARD);
    store(game, (HeistSeed){NEW_YEAR + 1, USUAL_DIFFICULTY}, "Morrow", 4);
    begin_tonight(game);
    app_set_date(game->app, NEW_YEAR + 1);
    win(game);
    assert_card_says(game, "A streak of 2 nights. Seed 20270101, difficulty 3");
    choose(game, "Your streak", SCREEN_TONIGHT);
    choose(game, "Play", SCREEN_BRIEFING);
    assert_briefed_on(game, "Morrow");
    assert_int_equal(standing_rating(game->app->catalogue, game->app->chosen), RATING_NONE);
    assert_string_equal(quit(game), "");
    assert_stored(game, "night 20270101\n");
}

TEST(tonights_best_time_and_run_outlast_a_restart_but_do_not_pass_to_another_level_of_its_seed) {
    Game *game = launch_with(install(arena, ""), BY_KEYBOARD);
    begin_tonight(game);
    win(game);
    const char *file = game->app->chosen->file.path;
    quit(game);
    for (int is_remade = 0; is_remade < 2; is_remade++) {
        launch(game, 480, 320);
        choose(game, "Tonight's heist", SCREEN_TONIGHT);
        choose(game, "Play again", SCREEN_BRIEFING);
        choose(game, "Begin", SCREEN_PLAY);
        assert_int_equal(game->app->session.best.times.won == NO_TIME, is_remade);
        assert_int_equal(run_has_best(&game->app->session.run), !is_remade);
        quit(game);
        write_file(in(game, file), "damaged");
        store(game, (HeistSeed){NEW_YEAR, USUAL_DIFFICULTY}, "New Year", 5);
    }
}

TEST(endless_leads_on_after_a_win_and_resumes_on_the_same_heist_with_the_same_lives) {
    Game *game = launch_with(install(arena, "endless 1 seed 7 depth 1 caught 0\n"), BY_PAD);
    begin_endless(game);
    win(game);
    choose(game, "Try again", SCREEN_PLAY);
    be_caught(game);
    assert_stored(game, "depth 2 caught 0");
    choose(game, "Try again", SCREEN_PLAY);
    win(game);
    choose(game, "Next heist", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    be_caught(game);
    assert_card_says(game, "2 lives left");
    assert_stored(game, "depth 2 caught 1");
    quit(game);

    launch_with(game, BY_KEYBOARD);
    choose(game, "Endless", SCREEN_ENDLESS);
    choose(game, "Continue", SCREEN_BRIEFING);
    assert_briefed_on(game, "Depth 2");
    quit(game);
}

TEST(a_catch_in_endless_cannot_be_rewound_and_the_third_ends_the_run) {
    Game *game = launch_with(install(arena, "endless 1 seed 7 depth 3 caught 1\n"), BY_KEYBOARD);
    begin_endless(game);
    const Run *run = &game->app->session.run;
    be_caught(game);
    set_key(game, KEY_Z, true);
    pass(game, 2);
    set_key(game, KEY_Z, false);
    assert_int_equal(run->sim->state->outcome, OUTCOME_CAUGHT);
    tap(game, KEY_R);
    assert_false(run_can_undo_retry(run));
    be_caught(game);
    assert_card_says(game, "The run ends at depth 3");
    tap(game, KEY_R);
    assert_int_equal(run->sim->state->outcome, OUTCOME_CAUGHT);
    assert_null(item_called(game, "Try again"));
    choose(game, "Your record", SCREEN_ENDLESS);
    assert_non_null(item_called(game, "New run"));
    quit(game);
    assert_stored(game, "depth 3 caught 3");
}

TEST(giving_up_a_run_asks_first_and_the_next_begins_at_the_easiest) {
    Game *game = launch_with(install(arena, "endless 1 seed 7 depth 3 caught 0\n"), BY_MOUSE);
    store(game, endless_heist_at((EndlessRun){.seed = game->app->heists.spare_seed}, 1), "Anew", 6);
    choose(game, "Endless", SCREEN_ENDLESS);
    choose(game, "Give up", SCREEN_ENDLESS);
    tap(game, KEY_ESCAPE);
    choose(game, "Give up", SCREEN_ENDLESS);
    assert_stored(game, "depth 3 caught 0");
    choose(game, "Yes, give up", SCREEN_ENDLESS);
    choose(game, "New run", SCREEN_BRIEFING);
    assert_briefed_on(game, "Anew");
    quit(game);
    assert_stored(game, "depth 3 caught 3\nendless 2 seed ");
}

TEST(the_keyboard_the_mouse_and_a_gamepad_each_enter_a_seed_and_a_difficulty) {
    for (InputMethod method = 0; method < INPUT_METHOD_COUNT; method++) {
        Game *game = launch_with(install(arena, ""), method);
        store(game, (HeistSeed){40, 2}, "Forty", 7);
        choose(game, "From a seed", SCREEN_SEED);
        static const char *const KEYS[] = {"4", "9", "Delete", "0"};
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            choose(game, KEYS[i], SCREEN_SEED);
        }
        // A click on the left of a dial turns it down, and Enter turns it up and round.
        for (int turns = method == BY_MOUSE ? 1 : 4; turns > 0; turns--) {
            choose(game, "Difficulty", SCREEN_SEED);
        }
        choose(game, "Play", SCREEN_BRIEFING);
        assert_briefed_on(game, "Forty");
        choose(game, "Back", SCREEN_SEED);
        quit(game);
    }
}

static void paste(Game *game, const char *text) {
    assert_true(window_copy(game->window, text));
    app_handle(game->app, (Input){INPUT_KEY_DOWN, KEY_V, .shortcut = 'v'});
}

TEST(the_largest_seed_can_be_typed_or_pasted_and_what_is_no_seed_is_refused_with_the_reason) {
    Game *game = launch_with(install(arena, ""), BY_KEYBOARD);
    const SeedForm *form = &game->app->seed_form;
    store(game, (HeistSeed){UINT32_MAX, USUAL_DIFFICULTY}, "Last", 7);
    choose(game, "From a seed", SCREEN_SEED);
    choose(game, "Play", SCREEN_SEED);
    assert_contains(form->fault, "Type a seed first");
    for (const char *digit = "42949672961"; *digit != '\0'; digit++) {
        tap(game, (KeyCode)(KEY_1 + *digit - '1'));
    }
    assert_contains(form->fault, "at most ten digits");
    choose(game, "Play", SCREEN_SEED);
    assert_contains(form->fault, "too large");
    tap(game, KEY_BACKSPACE);
    tap(game, KEY_K);
    assert_contains(form->fault, "only digits");
    tap(game, KEY_KEYPAD_1 + 4);
    tap(game, KEY_ENTER);
    assert_briefed_on(game, "Last");
    tap(game, KEY_ESCAPE);
    paste(game, "-1");
    assert_contains(form->fault, "no seed on the clipboard");
    paste(game, " 20270101\n");
    tap(game, KEY_ENTER);
    assert_briefed_on(game, "New Year");
    quit(game);
}

TEST(a_kept_level_is_listed_once_with_its_time_and_best_run_and_replaces_no_file) {
    Game *game = install(arena, "");
    put_level(game, "levels/new-year.level", "Mine");
    launch_with(game, BY_MOUSE);
    begin_tonight(game);
    set_walking(game, true);
    pass(game, 1);
    set_walking(game, false);
    pass(game, 10);
    win(game);
    choose(game, "Keep", SCREEN_PLAY);
    assert_contains(game->app->notice.words, in(game, "levels/new-year-2.level"));
    const Ticks slower = game->app->session.run.sim->state->tick;
    choose(game, "Try again", SCREEN_PLAY);
    win(game);
    const Ticks quicker = game->app->session.run.sim->state->tick;
    assert_true(quicker < slower);
    choose(game, "Keep", SCREEN_PLAY);
    assert_contains(game->app->notice.words, "kept already");
    choose(game, "Title", SCREEN_TITLE);
    choose(game, "Levels", SCREEN_LEVELS);
    choose(game, "Your levels", SCREEN_LEVELS);
    const LevelEntryList *own = &game->app->catalogue->own;
    assert_int_equal(own->count, 2);
    choose_tile(game, text_is(own->items[0]->name, "Mine"), SCREEN_BRIEFING);
    assert_briefed_on(game, "New Year");
    choose(game, "Begin", SCREEN_PLAY);
    assert_true(game->app->session.best.times.won != NO_TIME);
    assert_int_equal(game->app->session.run.archive->best.ticks, quicker);
    quit(game);
    assert_contains(read_file(arena, in(game, "levels/new-year.level")), "name Mine");
}

TEST(with_the_largest_text_each_screen_fits_and_the_wait_for_a_level_can_be_left) {
    Game *game = install(arena, "endless 1 seed 7 depth 1 caught 0\n");
    write_file(in(game, "settings.txt"), "nightjar settings 1\ntext-size 150\n");
    launch(game, 480, 320);
    static const TourStop TOUR[] = {{"Tonight's heist", SCREEN_TONIGHT},
                                    {"Back", SCREEN_TITLE},
                                    {"From a seed", SCREEN_SEED},
                                    {"Random", SCREEN_SEED},
                                    {"Play", SCREEN_MAKING},
                                    {"Cancel", SCREEN_SEED},
                                    {"Back", SCREEN_TITLE},
                                    {"Endless", SCREEN_ENDLESS},
                                    {"Continue", SCREEN_BRIEFING}};
    assert_fits_on_the_way_to_play(game, TOUR, COUNT_OF(TOUR));
    be_caught(game);
    assert_fits_every_window(game);
    quit(game);
}

SUITE(
    CASE(a_win_past_midnight_counts_for_the_night_of_the_heist_and_then_there_is_another),
    CASE(tonights_best_time_and_run_outlast_a_restart_but_do_not_pass_to_another_level_of_its_seed),
    CASE(endless_leads_on_after_a_win_and_resumes_on_the_same_heist_with_the_same_lives),
    CASE(a_catch_in_endless_cannot_be_rewound_and_the_third_ends_the_run),
    CASE(giving_up_a_run_asks_first_and_the_next_begins_at_the_easiest),
    CASE(the_keyboard_the_mouse_and_a_gamepad_each_enter_a_seed_and_a_difficulty),
    CASE(the_largest_seed_can_be_typed_or_pasted_and_what_is_no_seed_is_refused_with_the_reason),
    CASE(a_kept_level_is_listed_once_with_its_time_and_best_run_and_replaces_no_file),
    CASE(with_the_largest_text_each_screen_fits_and_the_wait_for_a_level_can_be_left))

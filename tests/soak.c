// Plays, watches and designs for as long as it is asked to, and fails if memory grows.
//
//   soak LAPS TICKS LEVELS WIDTH    an hour with the whole campaign is `soak 6 216000 22 1280`
//
// The ticks of play are shared among laps of the first LEVELS levels: two of its own, and then the
// campaign's. The clock is simulated, but the screens and all their threads are the game's own, so
// this is also what ThreadSanitizer is given to watch.
//
// The first of several laps only plays, as a player's session does. The second brings in the viewer
// and the design view, and no later lap may end with more on the heap than that one.
#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/screens/app_internal.h"
#include "game/screens/design/designer.h"
#include "game/screens/watch/watch.h"
#include "tools/cli_support/load.h"

#include <SDL.h>
#include <stdio.h>

#define YARD "nightjar level 1\nmap\n.@ . . . .>\n. . . . .\nend\nguard Ada at 3,0 face w\n"
#define STROLL "nightjar level 1\nmap\n.@ . .> . .\nend\nguard Ada at 4,0 face e\n"

enum {
    FRAME_TICKS = 10,
    LANE = 1, // among the levels
    OWN_LEVELS = 2,
    // The player's antics come round this often.
    ROUND_FRAMES = 240,
};

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { TOLERATED_BYTES = 1 << 10 };
#else
// glibc counts as in use the small blocks that each thread keeps for later.
enum { TOLERATED_BYTES = 256 << 10 };
#endif

typedef struct Options {
    int64_t laps, ticks, levels, width;
} Options;

// A level, and a way through it to steer by.
typedef struct TestLevel {
    const char *path;
    Text text;
    Track track;
    CommandList commands;
} TestLevel;

typedef struct Counts {
    int ticks, visits, wins, catches, rewinds, retries, reloads;
} Counts;

typedef struct Soak {
    Arena *arena;
    const char *home;
    Window *window;
    ViewResources resources;
    App *app;
    Workers *analysis_workers;
    Document document;
    Designer *designer;
    ARRAY(TestLevel) levels;
    double clock;
    Counts counts;
} Soak;

static void add_level(Soak *soak, const char *level_path) {
    Arena *arena = soak->arena;
    Text stem = text_of(level_path);
    text_strip_suffix(&stem, ".level");
    Arena scratch = {0};
    Playback playback = {0};
    assert_int_equal(load_playback(&scratch,
                                   arena_printf(&scratch, "%.*s.replay", stem.length, stem.chars),
                                   NULL, soak->resources.report, &playback),
                     STATUS_OK);
    TestLevel level = {level_path, .text = text_of(read_file(arena, level_path))};
    while (playback_tick(&playback)) {
        ARRAY_PUSH(arena, &level.track, playback.sim->state->player);
        ARRAY_PUSH(arena, &level.commands, playback.command);
    }
    ARRAY_PUSH(arena, &soak->levels, level);
    arena_free(&scratch);
}

static void add_own_level(Soak *soak, const char *name, const char *text, const char *steps) {
    Arena *arena = soak->arena;
    const char *path = arena_printf(arena, "%s%s.level", soak->home, name);
    write_file(path, text);
    write_file(arena_printf(arena, "%s%s.replay", soak->home, name),
               arena_printf(arena, "nightjar replay 1\nlevel %s.level\n%s\n", name, steps));
    add_level(soak, path);
}

// A lane to run down. Far to the south are so many walls that workers index them as the view moves.
static const char *lane_text(Arena *arena) {
    enum { COLS = 200, ROWS = 125, FIRST_WALLED_ROW = 22, EXIT_COL = 26 };
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 1\nset player.run 8\nmap\n");
    for (int i = 0; i < COLS * ROWS; i++) {
        const char *mark = i == EXIT_COL ? ">" : "";
        buffer_printf(&text, ".%s%c", i == 0 ? "@" : mark, (i + 1) % COLS == 0 ? '\n' : ' ');
    }
    buffer_printf(&text, "end");
    for (int i = FIRST_WALLED_ROW * COLS; i < COLS * ROWS; i++) {
        buffer_printf(&text, "%s %d,%d:%s", i % COLS == 0 ? "\nwall" : "", i % COLS, i / COLS,
                      i % 2 ? "n" : "s");
    }
    return buffer_text(&text).chars;
}

static double next_frame(Soak *soak) {
    return soak->clock += FRAME_TICKS * TICK_SECONDS * (1 + 1e-9);
}

static void pass(Soak *soak, int frames) {
    for (; frames > 0; frames--) {
        app_show(soak->app, next_frame(soak));
    }
}

static Input key_input(KeyCode key, bool is_down) {
    return (Input){is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = key};
}

static void tap(Soak *soak, KeyCode key) {
    assert_true(app_handle(soak->app, key_input(key, true)));
    assert_true(app_handle(soak->app, key_input(key, false)));
    pass(soak, 1);
}

// Heads for where the proof will be a frame from now. That is rough enough to be caught at times.
static void steer(Soak *soak, const TestLevel *level) {
    const State *state = soak->app->session.run.sim->state;
    const int ahead = int_min(state->tick + FRAME_TICKS, level->track.count) - 1;
    const Player *goal = &level->track.items[ahead];
    const Vec way = vec_sub(vec_of(goal->position), vec_of(state->player.position));
    bool uses = false;
    for (int tick = state->tick; tick <= ahead; tick++) {
        uses |= level->commands.items[tick].act == ACT_USE;
    }
    const Input inputs[] = {
        {INPUT_LEFT_STICK, .tilt = vec_scale(vec_unit(way), vec_length(way) > 0.12)},
        key_input(KEY_C, goal->gait == GAIT_CROUCH),
        key_input(KEY_LEFT_SHIFT, goal->gait == GAIT_RUN),
        key_input(KEY_E, uses)};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        app_handle(soak->app, inputs[i]);
    }
}

static void go_back(Soak *soak, int frames) {
    app_handle(soak->app, key_input(KEY_Z, true));
    pass(soak, frames);
    app_handle(soak->app, key_input(KEY_Z, false));
    soak->counts.rewinds++;
}

static void retry(Soak *soak) {
    tap(soak, KEY_R);
    soak->counts.retries++;
}

// From the pause, to the settings and back.
static void take_a_break(Soak *soak) {
    tap(soak, KEY_ESCAPE);
    for (int row = 0; row < 3; row++) {
        tap(soak, KEY_DOWN);
    }
    assert_int_equal(app_menu(soak->app)->focus, CHOICE_SETTINGS);
    // The map is painted, and so must be freed.
    pass(soak, 1);
    tap(soak, KEY_ENTER);
    tap(soak, KEY_ESCAPE);
    tap(soak, KEY_ESCAPE);
}

static void play_on(Soak *soak, const TestLevel *level, int frame) {
    const Run *run = &soak->app->session.run;
    const State *state = run->sim->state;
    if (state->outcome == OUTCOME_CAUGHT) {
        soak->counts.catches++;
        tap(soak, KEY_TAB);
        if (run_result(run).rewinds % 4 == 3) {
            retry(soak);
        } else {
            go_back(soak, 8);
        }
    } else if (state->outcome == OUTCOME_WON) {
        soak->counts.wins++;
        pass(soak, 2);
        retry(soak);
    } else if (frame % ROUND_FRAMES == 2 && state->times_seen == 0) {
        take_a_break(soak);
    } else if (frame % ROUND_FRAMES == 4) {
        go_back(soak, 2);
    } else if (frame % ROUND_FRAMES == 6) {
        // Aims and throws a stone, and shows the rays for the next round.
        tap(soak, KEY_F);
        tap(soak, KEY_F3);
    } else {
        const Ticks before = state->tick;
        steer(soak, level);
        pass(soak, 1);
        soak->counts.ticks += state->tick - before;
    }
}

static void watch_replay(Soak *soak, const char *path) {
    static const KeyCode KEYS[] = {KEY_UP, KEY_V, KEY_RIGHT, KEY_TAB, KEY_END, KEY_LEFT_BRACKET};
    Arena arena = {0};
    Playback playback = {0};
    assert_int_equal(load_playback(&arena, path, NULL, soak->resources.report, &playback),
                     STATUS_OK);
    Playhead playhead = playhead_start(&arena, &playback);
    Watch *watch = watch_open(&arena, soak->window, soak->resources, &playhead);
    playhead_load(&playhead, TICKS_LIMIT);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        watch_handle(watch, key_input(KEYS[i], true));
        watch_handle(watch, key_input(KEYS[i], false));
        watch_show(watch, next_frame(soak));
    }
    watch_close(watch);
    arena_free(&arena);
}

// It does not wait for any picture, so each level is asked for while a poster is being painted.
static void visit(Soak *soak, const TestLevel *level, Ticks ticks, bool watches) {
    app_handle(soak->app, (Input){INPUT_DROP, .path = level->path});
    pass(soak, 1);
    tap(soak, KEY_ENTER);
    assert_int_equal(app_screen(soak->app), SCREEN_PLAY);
    const int end = soak->counts.ticks + ticks;
    for (int frame = 0; soak->counts.ticks < end; frame++) {
        play_on(soak, level, frame);
    }
    Arena scratch = {0};
    const char *latest = text_copy(&scratch, text_of(soak->app->session.run.archive->latest_path));
    app_handle(soak->app, (Input){.kind = INPUT_FOCUS_LOST});
    pass(soak, 4);
    tap(soak, KEY_Q);
    assert_int_equal(app_screen(soak->app), SCREEN_LEVELS);
    soak->counts.visits++;
    if (watches) {
        watch_replay(soak, latest);
    }
    arena_free(&scratch);
}

static void save_level(Soak *soak, Text text) {
    assert_null(system_write_file(soak->document.path, text));
    for (int frame = 0; frame < 3; frame++) {
        designer_show(soak->designer, next_frame(soak));
    }
    soak->counts.reloads++;
}

static void open_designer(Soak *soak, Arena *arena) {
    soak->document = (Document){.path = arena_printf(arena, "%sdraft.level", soak->home)};
    soak->designer = designer_open(arena, soak->window, soak->resources, soak->analysis_workers,
                                   &soak->document, &DEFAULT_SETTINGS);
}

static void close_designer(Soak *soak) {
    designer_close(soak->designer);
    document_free(&soak->document);
}

static void settle_designer(Soak *soak) {
    while (!designer_is_settled(soak->designer)) {
        window_wait(soak->window, false);
        designer_show(soak->designer, next_frame(soak));
    }
}

// Each save interrupts the analysis of the last. The last is of a level that is soon solved.
static void design(Soak *soak) {
    static const Input PAINTING[] = {
        {INPUT_POINTER, .pointer = {0.6, 0.45}},  {INPUT_KEY_DOWN, .key = KEY_1},
        {INPUT_KEY_DOWN, .key = KEY_MOUSE_LEFT},  {INPUT_KEY_UP, .key = KEY_MOUSE_LEFT},
        {INPUT_KEY_DOWN, KEY_S, .shortcut = 's'}, {INPUT_KEY_DOWN, .key = KEY_P},
        {INPUT_KEY_DOWN, .key = KEY_ESCAPE}};
    Arena arena = {0};
    open_designer(soak, &arena);
    for (int i = 0; i < soak->levels.count; i++) {
        // The lane is so large that it would be most of the work.
        if (i == LANE) {
            continue;
        }
        save_level(soak, soak->levels.items[i].text);
        for (int j = 0; j < COUNT_OF(PAINTING); j++) {
            designer_handle(soak->designer, PAINTING[j]);
            designer_show(soak->designer, next_frame(soak));
        }
        save_level(soak, text_of("nightjar level 1\nmpa\n"));
    }
    save_level(soak, text_of(STROLL));
    settle_designer(soak);
    close_designer(soak);
    arena_free(&arena);
}

// Every lap ends with the same pictures kept: those of the title, with all of them painted.
static void rest_at_title(Soak *soak) {
    levels_open_pack(soak->app, soak->app->catalogue->campaign);
    tap(soak, KEY_ESCAPE);
    for (int idle = 0; idle < 3; idle = app_is_idle(soak->app) ? idle + 1 : 0) {
        window_wait(soak->window, false);
        pass(soak, 1);
    }
}

static void open_game(Soak *soak, const Options *options) {
    Arena *arena = soak->arena;
    soak->home = empty_folder(arena, arena_printf(arena, "soak-%d", (int)options->ticks));
    soak->window = window_of(arena, (int)options->width, (int)options->width * 9 / 16);
    soak->resources = resources_of(arena, &(Level){0});
    soak->resources.workers = workers_open(arena, 2);
    soak->analysis_workers = workers_open(arena, 1);
    PathList levels = {0};
    assert_null(system_find_files(arena, NIGHTJAR_SOURCE_DIR "/levels", ".level", &levels));
    assert_in_range(options->levels, 1, OWN_LEVELS + levels.count);
    add_own_level(soak, "yard", YARD, "walk e 1s");
    if (options->levels > LANE) {
        add_own_level(soak, "lane", lane_text(arena), "run e 4s");
    }
    for (int i = OWN_LEVELS; i < options->levels; i++) {
        add_level(soak, levels.items[i - OWN_LEVELS]);
    }
    write_file(arena_printf(arena, "%ssettings.txt", soak->home),
               "nightjar settings 1\ncrouch hold\nrun hold\nrewind hold\nmusic 0\nambience 0\n");
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const char *campaign = options->levels > OWN_LEVELS ? NIGHTJAR_SOURCE_DIR "/levels" : "";
    soak->app = app_open(arena, soak->window, soak->resources,
                         (Paths){campaign, soak->home, .data_folder = soak->home});
    assert_true(sound_reconnect(soak->app->sound, 0));
}

static void print_lap(int lap, Counts counts) {
    printf("lap %d: %d ticks, %d visits, %d wins, %d catches, %d rewinds, %d retries, %d reloads; "
           "heap %zu bytes, resident %.0f MB, peak %.0f MB\n",
           lap, counts.ticks, counts.visits, counts.wins, counts.catches, counts.rewinds,
           counts.retries, counts.reloads, system_heap_bytes(),
           (double)system_resident_bytes() / 1e6, (double)system_peak_bytes() / 1e6);
    fflush(stdout);
}

// With no threads, so that what the baker keeps does not depend on timing.
static void assert_reloads_do_not_grow(Soak *soak, int rounds) {
    Soak alone = *soak;
    Arena arena = {0};
    alone.resources.workers = NULL;
    alone.analysis_workers = workers_open_fiber(&arena);
    open_designer(&alone, &arena);
    size_t settled_bytes = 0;
    for (int round = 1; round <= rounds; round++) {
        save_level(&alone, text_of(STROLL "lamp 1,0\nground sea\n"));
        save_level(&alone, text_of("nightjar level 1\nmpa\n"));
        save_level(&alone, text_of(STROLL));
        settle_designer(&alone);
        settled_bytes = round <= 2 ? system_heap_bytes() : settled_bytes;
    }
    printf("%d reloads in one design view: heap from %zu to %zu bytes\n", 3 * rounds, settled_bytes,
           system_heap_bytes());
    assert_in_range(system_heap_bytes(), 0, settled_bytes + TOLERATED_BYTES);
    close_designer(&alone);
    workers_close(alone.analysis_workers);
    arena_free(&arena);
}

static void lap_after_lap_memory_does_not_grow(void **state) {
    const Options *options = *state;
    Arena arena = {0};
    Soak soak = {.arena = &arena};
    open_game(&soak, options);
    const Ticks each = (Ticks)(options->ticks / options->laps / options->levels) + 1;
    size_t settled_bytes = 0;
    for (int lap = 1; lap <= options->laps; lap++) {
        const bool does_all = lap > 1 || options->laps == 1;
        for (int i = 0; i < soak.levels.count; i++) {
            visit(&soak, &soak.levels.items[i], each, does_all);
        }
        if (does_all) {
            design(&soak);
        }
        rest_at_title(&soak);
        print_lap(lap, soak.counts);
        settled_bytes = lap <= 2 ? system_heap_bytes() : settled_bytes;
        assert_in_range(system_heap_bytes(), 0, settled_bytes + TOLERATED_BYTES);
    }
    if (options->laps > 2) {
        assert_reloads_do_not_grow(&soak, (int)(options->laps * options->levels) + 2);
    }
    assert_true(soak.counts.catches > 0);
    assert_null(app_save(soak.app));
    assert_string_equal(report_to_string(&arena, soak.resources.report), "");
    app_close(soak.app);
    workers_close(soak.analysis_workers);
    workers_close(soak.resources.workers);
    window_close(soak.window);
    arena_free(&arena);
}

static bool parse(const char *word, int64_t least, int64_t most, int64_t *number) {
    return number_parse_whole(text_of(word), number) && *number >= least && *number <= most;
}

int main(int count, char **words) {
    Options options;
    if (count != 5 || !parse(words[1], 1, 1000, &options.laps) ||
        !parse(words[2], 1, TICKS_LIMIT, &options.ticks) ||
        !parse(words[3], 1, 99, &options.levels) || !parse(words[4], 160, 3840, &options.width)) {
        fprintf(stderr, "Usage: soak LAPS TICKS LEVELS WIDTH\n");
        return 2;
    }
    system_keep_memory_lean();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(lap_after_lap_memory_does_not_grow, &options)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/support.h"

#include "engine/system/system.h"
#include "game/level_text/read.h"

#include <stdlib.h>
#include <string.h>

int test_set_up(void **state) {
    *state = calloc(1, sizeof(Arena));
    return *state ? 0 : -1;
}

int test_tear_down(void **state) {
    arena_free(*state);
    free(*state);
    return 0;
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        fail_msg("%s:%d: %.10g is not within %g of %.10g", file, line, actual, tolerance, expected);
    }
}

void check_contains(const char *string, const char *part, const char *file, int line) {
    if (!strstr(string, part)) {
        fail_msg("%s:%d: expected \"%s\" in:\n%s", file, line, part, string);
    }
}

#ifdef __SANITIZE_ADDRESS__
static _Atomic long allocation_count;

void __sanitizer_malloc_hook(const volatile void *memory, size_t size);
void __sanitizer_malloc_hook(const volatile void *memory, size_t size) {
    (void)memory;
    (void)size;
    allocation_count++;
}

long allocations_so_far(void) {
    // The test's own arena has been allocated, so zero would mean that the hook is not working.
    assert_true(allocation_count > 0);
    return allocation_count;
}
#else
long allocations_so_far(void) {
    skip();
    return 0;
}
#endif

Point point_at(double x, double y) {
    return vec_to_point((Vec){x, y});
}

const char *report_to_string(Arena *arena, Report *report) {
    Buffer text = {.arena = arena};
    report_write_text(report, &text);
    report_free(report);
    return buffer_text(&text).chars;
}

static const Source *source_of(Arena *arena, const char *path, Text bytes) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, path, bytes);
    return source;
}

const Level *try_level(Arena *arena, Text bytes, const char **messages) {
    const Source *source = source_of(arena, "test.level", bytes);
    Report report = {0};
    const Level *level = level_read(arena, source, source->text, &report);
    *messages = report_to_string(arena, &report);
    return level;
}

const Level *level_of(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level =
        try_level(arena, text_of(arena_printf(arena, "nightjar level 1\n%s", text)), &messages);
    assert_string_equal(messages, "");
    return level;
}

Sim *sim_of_file(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level = try_level(arena, text_of(text), &messages);
    assert_string_equal(messages, "");
    return sim_new(arena, stage_build(arena, level, &level->rules));
}

Sim *sim_of(Arena *arena, const char *text) {
    const Level *level = level_of(arena, text);
    return sim_new(arena, stage_build(arena, level, &level->rules));
}

Playback playback_of(Arena *arena, const char *text, Report *report) {
    const Source *source = source_of(arena, "test.replay", text_of(text));
    Replay *replay = replay_open(arena, source, report);
    const Level *level = replay && replay->level_text.chars
                             ? level_read(arena, source, replay->level_text, report)
                             : NULL;
    if (!level || !replay_read_steps(arena, replay, level, report)) {
        return (Playback){0};
    }
    return playback_start(replay, sim_new(arena, stage_build(arena, level, &replay->rules)),
                          CHECKPOINTS_COMPARE, report);
}

const Sim *try_replay(Arena *arena, const char *text, const char **messages) {
    Report report = {0};
    Playback playback = playback_of(arena, text, &report);
    while (playback.sim && playback_tick(&playback)) {
    }
    *messages = report_to_string(arena, &report);
    return playback.sim;
}

Traced trace_replay(Arena *arena, const char *text) {
    Report report = {0};
    Playback playback = playback_of(arena, text, &report);
    const Traced traced = {playback.sim,
                           playback.sim ? timeline_new(arena, playback.sim, 1 << 20) : NULL};
    while (playback.sim && playback_tick(&playback)) {
        timeline_note(traced.timeline, playback.sim, playback.command);
    }
    assert_string_equal(report_to_string(arena, &report), "");
    return traced;
}

const char *recording_text(Arena *arena, const Recorder *recorder) {
    const Recording recording = recorder_recording(recorder);
    Buffer text = {.arena = arena};
    recording_write(&recording, &text);
    return buffer_text(&text).chars;
}

void assert_same_state(const Sim *a, const Sim *b) {
    const StateHash hashes[] = {state_hash(a->stage, a->state), state_hash(b->stage, b->state)};
    assert_memory_equal(&hashes[0], &hashes[1], sizeof(StateHash));
}

ViewResources resources_of(Arena *arena, const Level *level) {
    Report *report = ARENA_NEW(arena, Report, 1);
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/assets", NULL, report);
    const Texture *ground = art_load_ground(arena, art, level, report);
    assert_string_equal(report_to_string(arena, report), "");
    return (ViewResources){art, ground, NULL, report};
}

ViewResources shared_resources(Arena *arena) {
    static Arena lasting;
    static ViewResources resources;
    resources = resources.art ? resources : resources_of(&lasting, &(Level){0});
    return (ViewResources){resources.art, resources.ground, NULL, ARENA_NEW(arena, Report, 1)};
}

TerrainSource terrain_source_of(Arena *arena, const Level *level) {
    Walls *walls = ARENA_NEW(arena, Walls, 1);
    *walls = wall_blocks_index(arena, level);
    return (TerrainSource){&level->map, walls, .seed = level->seed};
}

void assert_same_pixels(const Image *a, const Image *b) {
    assert_true(a->width == b->width && a->height == b->height);
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (image_row(a, y)[x] != image_row(b, y)[x]) {
                fail_msg("pixel %d,%d is %08X in one and %08X in the other", x, y,
                         image_row(a, y)[x], image_row(b, y)[x]);
            }
        }
    }
}

static Text replaced(Arena *arena, const char *text, char old, const char *new_text) {
    Buffer out = {.arena = arena};
    for (const char *next = text; *next; next++) {
        buffer_append(&out, *next == old ? text_of(new_text) : (Text){next, 1});
    }
    return buffer_text(&out);
}

static Text as_utf16(Arena *arena, const char *text, int high_byte_at) {
    Buffer out = {.arena = arena};
    for (Text rest = text_of(arena_printf(arena, "\uFEFF%s", text)); rest.length > 0;) {
        const Codepoint next = text_take_char(&rest);
        char unit[2];
        unit[high_byte_at] = (char)(next >> 8);
        unit[1 - high_byte_at] = (char)next;
        buffer_append(&out, (Text){unit, 2});
    }
    return buffer_text(&out);
}

Text resaved(Arena *arena, const char *text, int way) {
    const Text forms[WAYS_OF_SAVING] = {
        text_of(text),
        replaced(arena, text, '\n', "\r\n"),
        replaced(arena, text, '\n', "\r"),
        text_of(arena_printf(arena, "\uFEFF%s", text)),
        as_utf16(arena, text, 0),
        as_utf16(arena, text, 1),
        replaced(arena, text, '\n', " \t\n\n   "),
        replaced(arena, text, ' ', "\t"),
        replaced(arena, text, ' ', "\u00A0 "),
        text_prefix(text_of(text), text_of(text).length - 1),
    };
    return forms[way];
}

Window *window_of(Arena *arena, int width, int height) {
    const char *failure = NULL;
    Window *window = window_open(arena, RENDERER_OFFSCREEN, "", width, height, &failure);
    assert_non_null(window);
    return window;
}

const char *empty_folder(Arena *arena, const char *name) {
    const char *folder = arena_printf(arena, "%s/%s.scratch/", NIGHTJAR_SCRATCH_DIR, name);
    assert_null(system_make_way_to(folder));
    PathList files = {0};
    system_find_files(arena, folder, "", &files);
    for (int i = 0; i < files.count; i++) {
        system_remove_file(files.items[i]);
    }
    return folder;
}

void write_file(const char *path, const char *text) {
    assert_null(system_write_file(path, text_of(text)));
}

const char *read_file(Arena *arena, const char *path) {
    Text contents = {0};
    assert_null(system_read_file(arena, path, SOURCE_LIMIT_BYTES, &contents));
    return text_copy(arena, contents);
}

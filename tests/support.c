#include "tests/support.h"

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

Sim *sim_of(Arena *arena, const char *text) {
    const Level *level = level_of(arena, text);
    return sim_new(arena, stage_build(arena, level, &level->tuning));
}

const Sim *try_replay(Arena *arena, const char *text, const char **messages) {
    const Source *source = source_of(arena, "test.replay", text_of(text));
    Report report = {0};
    Sim *sim = NULL;
    Replay *replay = replay_open(arena, source, &report);
    const Level *level = replay ? level_read(arena, source, replay->level_text, &report) : NULL;
    if (level && replay_read_steps(arena, replay, level, &report)) {
        sim = sim_new(arena, stage_build(arena, level, &replay->tuning));
        Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, &report);
        while (playback_tick(&playback)) {
        }
    }
    *messages = report_to_string(arena, &report);
    return sim;
}

enum { RANDOM_COLS = 14, RANDOM_ROWS = 12, RANDOM_GUARDS = 3 };

static void write_random_map(Rng *rng, Buffer *out) {
    static const char TERRAINS[] = "......................**::_~=TT&^#-";
    static const char MARKS[] = "@abcdef>$";
    buffer_printf(out, "map\n");
    for (int i = 0; i < RANDOM_COLS * RANDOM_ROWS; i++) {
        const int mark = i % 17 == 15 ? i / 17 : -1;
        const int terrain = mark >= 0 ? 0 : rng_between(rng, 0, COUNT_OF(TERRAINS) - 2);
        const int height = i % RANDOM_COLS / 5 + (rng_between(rng, 0, 14) == 0 ? 2 : 0);
        buffer_printf(out, "%c%d%.*s%c", TERRAINS[terrain], height, mark >= 0,
                      &MARKS[int_max(mark, 0)], (i + 1) % RANDOM_COLS == 0 ? '\n' : ' ');
    }
    buffer_printf(out, "end\n");
}

const char *random_level_text(Arena *arena, uint32_t seed) {
    static const char *const KINDS[] = {"wall", "wall", "wall low", "window", "door"};
    static const char *const CORNERS[] = {"n", "ne", "se", "s", "sw", "nw"};
    Rng rng = {seed};
    Buffer text = {.arena = arena};
    write_random_map(&rng, &text);
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        Cell cell = {0, rng_between(&rng, 0, RANDOM_ROWS - 3)};
        cell.col = rng_between(&rng, 0, RANDOM_COLS - 3);
        buffer_printf(&text, "%s", KINDS[i % COUNT_OF(KINDS)]);
        for (int end = 0; end < 2; end++) {
            buffer_printf(&text, " %d,%d:%s", cell.col, cell.row, CORNERS[rng_between(&rng, 0, 5)]);
            cell.col += rng_between(&rng, 0, 2);
            cell.row += rng_between(&rng, 0, 2);
        }
        buffer_append_char(&text, '\n');
    }
    for (int i = 0; i < RANDOM_GUARDS; i++) {
        buffer_printf(&text, "guard g%d pace %c wait 1s %c\n", i, 'a' + i, 'f' - i);
    }
    buffer_printf(&text,
                  "lamp b\nlamp e radius 4\nstones 30\n"
                  "guard sentry at d face %ddeg\ndoor 6,5:n 7,6:s locked iron\nkey iron a\n",
                  rng_between(&rng, 0, 359));
    return buffer_text(&text).chars;
}

void random_command(Rng *rng, Command *command) {
    const int act = rng_between(rng, 0, 120);
    command->act = act < 3 ? ACT_USE : ACT_NONE;
    if (act == 3) {
        command->act = ACT_THROW;
        command->aim.x = rng_between(rng, -2 * FIXED_ONE, (RANDOM_COLS + 2) * FIXED_ONE);
        command->aim.y = rng_between(rng, -2 * FIXED_ONE, RANDOM_ROWS * FIXED_ONE);
    }
    if (rng_between(rng, 0, 20) == 0) {
        command->gait = (Gait)rng_between(rng, 0, GAIT_COUNT - 1);
        command->moving = rng_between(rng, 0, 5) > 0;
        command->degrees = rng_between(rng, 0, 23) * 15;
    }
}

Studio studio_of(Arena *arena, const Level *level) {
    Report *report = ARENA_NEW(arena, Report, 1);
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/assets", report);
    const Texture *ground = art_load_ground(arena, art, level, report);
    assert_string_equal(report_to_string(arena, report), "");
    return (Studio){art, ground, NULL, report};
}

Land land_of(Arena *arena, const Level *level) {
    Walls *walls = ARENA_NEW(arena, Walls, 1);
    *walls = stonework_index(arena, level);
    return (Land){&level->map, walls, level->seed};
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

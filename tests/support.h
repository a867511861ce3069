// What the cmocka suites share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/base/vec.h"
#include "game/replay/playback.h"
#include "game/view/scene.h"
#include "tests/random.h"

// Defines a test that is given a fresh arena, which is freed after it.
#define TEST(name)                                                                                 \
    static void name##_body(Arena *arena);                                                         \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(Arena *arena __attribute__((unused)))

#define CASE(name) cmocka_unit_test_setup_teardown(name, test_set_up, test_tear_down)

#define SUITE(...)                                                                                 \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), __FILE__, __LINE__)

#define assert_contains(string, part) check_contains((string), (part), __FILE__, __LINE__)

int test_set_up(void **state);
int test_tear_down(void **state);
void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *string, const char *part, const char *file, int line);

// Only AddressSanitizer can count them, so in other builds this skips the test.
long allocations_so_far(void);

Point point_at(double x, double y);

// Prints the report as the commands would, and frees it.
const char *report_to_string(Arena *arena, Report *report);

// The same text as some editor might save it. The first few ways change only its encoding or its
// line ends.
enum { WAYS_OF_ENCODING = 6, WAYS_OF_SAVING = 10 };
Text resaved(Arena *arena, const char *text, int way);

// Gives the level, or NULL, and what was reported.
const Level *try_level(Arena *arena, Text bytes, const char **messages);

// The text is a level without its header, and must have no error.
const Level *level_of(Arena *arena, const char *text);
Sim *sim_of(Arena *arena, const char *text);

// The same for a whole file, with its header.
Sim *sim_of_file(Arena *arena, const char *text);

// Runs a replay that embeds its level. Gives the simulation at its end, or NULL if it cannot be
// read, and what was reported.
const Sim *try_replay(Arena *arena, const char *text, const char **messages);

// The same, leaving the run on a timeline. It must have no error.
typedef struct Traced {
    Sim *sim;
    Timeline *timeline;
} Traced;

Traced trace_replay(Arena *arena, const char *text);

// A replay that embeds its level, ready to run, or one with no `sim` if it cannot be read.
Playback playback_of(Arena *arena, const char *text, Report *report);

const char *recording_text(Arena *arena, const Recorder *recorder);

void assert_same_state(const Sim *a, const Sim *b);

// The game's own pictures, which must load with no error, and no workers.
ViewResources resources_of(Arena *arena, const Level *level);

// The same with the usual ground, but loaded once for the whole suite. Since a font draws on only
// one window, it is not for a test that draws text.
ViewResources shared_resources(Arena *arena);

TerrainSource terrain_source_of(Arena *arena, const Level *level);

Window *window_of(Arena *arena, int width, int height);

// A scratch folder with no file in it, ending in a separator.
const char *empty_folder(Arena *arena, const char *name);

void write_file(const char *path, const char *text);
const char *read_file(Arena *arena, const char *path);

void assert_same_pixels(const Image *a, const Image *b);

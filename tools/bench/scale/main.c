// Writes the levels and replays that tools/bench/scale/run measures: `nightjar-bench-scale FOLDER`.
#include "engine/base/hash.h"
#include "engine/system/system.h"
#include "tools/bench/woodland.h"

#include <stdio.h>
#include <stdlib.h>

// A lap of the road takes 24 seconds, so these are 2 minutes and the longest replay there can be.
enum { USUAL_LAPS = 5, DAY_LAPS = 3600 };

static const struct {
    const char *name;
    int cols, rows;
} SIZES[] = {{"usual", WOODLAND_COLS, WOODLAND_ROWS},
             {"tenfold", 5 * WOODLAND_COLS, 2 * WOODLAND_ROWS},
             {"limit", MAP_SIZE_LIMIT, MAP_SIZE_LIMIT}};

// So that a fence is in the way of neither the player nor a guard's round.
static bool is_off_the_road(Cell cell) {
    for (int i = 0; i < WOODLAND_CORNER_COUNT; i++) {
        if (abs(cell.col % WOODLAND_COLS - WOODLAND_CORNERS[i].col) <= 1 ||
            abs(cell.row % WOODLAND_ROWS - WOODLAND_CORNERS[i].row) <= 2) {
            return false;
        }
    }
    return true;
}

// A woodland with short fences scattered over it, as thickly as brings the largest map to the
// limit of walls. Its guards hear the player and come to look, but see too slowly to end the run.
static Text level_text(Arena *arena, int cols, int rows) {
    const Text woodland = woodland_text(arena, cols, rows);
    const Level *level = woodland_read(arena, woodland);
    const int64_t walls =
        (int64_t)LEVEL_WALL_LIMIT * cols * rows / ((int64_t)MAP_SIZE_LIMIT * MAP_SIZE_LIMIT);
    Buffer out = {.arena = arena};
    buffer_append(&out, woodland);
    buffer_printf(&out, "set guard.notice.close 60s\nset guard.notice.far 60s\n");
    Rng rng = {1};
    for (int count = level->walls.count + level->things[THING_DOOR].count; count < walls;) {
        const int col = rng_between(&rng, 0, cols - 1);
        const int row = rng_between(&rng, 0, rows - 1);
        if (is_off_the_road((Cell){col, row})) {
            buffer_printf(&out, "wall %s%d,%d:nw %d,%d:n\n", count++ % 4 == 0 ? "low " : "", col,
                          row, col, row);
        }
    }
    return buffer_text(&out);
}

static Text replay_text(Arena *arena, const char *level, int laps) {
    Buffer out = {.arena = arena};
    buffer_printf(&out, "nightjar replay 1\nlevel %s.level\n", level);
    for (int lap = 0; lap < laps; lap++) {
        buffer_printf(&out, "run e 9s\nrun s 3s\nrun w 9s\nrun n 3s\n");
    }
    buffer_printf(&out, "expect playing\n");
    return buffer_text(&out);
}

static bool save(const char *path, Text text) {
    const char *failure = system_write_file(path, text);
    if (failure) {
        fprintf(stderr, "%s: error: %s\n", path, failure);
    }
    return !failure;
}

int main(int count, char **words) {
    if (count != 2 || words[1][0] == '-') {
        fprintf(stderr, "Usage: nightjar-bench-scale FOLDER\n\n"
                        "Writes levels and replays of growing size into the folder.\n");
        return 2;
    }
    Arena arena = {0};
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(SIZES); i++) {
        const char *name = SIZES[i].name;
        ok = save(arena_printf(&arena, "%s/%s.level", words[1], name),
                  level_text(&arena, SIZES[i].cols, SIZES[i].rows)) &&
             save(arena_printf(&arena, "%s/%s.replay", words[1], name),
                  replay_text(&arena, name, USUAL_LAPS));
    }
    for (int laps = DAY_LAPS / 100; ok && laps <= DAY_LAPS; laps *= 10) {
        ok = save(arena_printf(&arena, "%s/%d-laps.replay", words[1], laps),
                  replay_text(&arena, "usual", laps));
    }
    arena_free(&arena);
    return ok ? 0 : 2;
}

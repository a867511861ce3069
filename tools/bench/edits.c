#include "tools/bench/edits.h"

#include "engine/platform/workers.h"
#include "engine/system/system.h"
#include "game/level_text/repaint.h"
#include "tools/bench/samples.h"

// Edits come this far apart, so each one interrupts the analysis of the last.
#define PAUSE_SECONDS 0.15

// From the whole of a usual level to about what a player sees.
enum { NEAR_ZOOMS = 4, EDIT_REACH = 4 };

typedef struct Desk {
    Arena arena;
    Window *window;
    Document document;
    Designer *designer;
    Rng rng;
} Desk;

static void pass_frame(const Desk *desk) {
    window_wait(desk->window, false);
    designer_show(desk->designer, window_clock());
}

static bool is_baked(const Scene *scene) {
    const ChunkList *chunks = baker_chunks(scene->baker);
    for (int i = 0; i < chunks->count; i++) {
        if (chunks->items[i]->dirty || chunks->items[i]->baked.scale != scene->camera.scale) {
            return false;
        }
    }
    return true;
}

static void pass_until_baked(const Desk *desk) {
    do {
        pass_frame(desk);
    } while (!is_baked(designer_scene(desk->designer)));
}

// Raises a cell near the middle, which changes cliffs and shadows round it too.
static const char *save_edit(Desk *desk) {
    const Revision *good = &desk->document.good;
    Map map = good->level->map;
    map.tiles = ARENA_NEW(&desk->arena, Tile, map.cols * map.rows);
    array_copy(map.tiles, good->level->map.tiles, map.cols * map.rows, sizeof(Tile));
    const int row = map.rows / 2 + rng_between(&desk->rng, -EDIT_REACH, EDIT_REACH);
    const int col = map.cols / 2 + rng_between(&desk->rng, -EDIT_REACH, EDIT_REACH);
    Tile *tile = &map.tiles[row * map.cols + col];
    tile->height = (uint8_t)((tile->height + CLIFF_HEIGHT) % MAP_HEIGHT_LIMIT);
    return system_write_file(desk->document.path,
                             level_repaint(&desk->arena, good->level, good->bytes, &map));
}

static void time_edits(Desk *desk, int edits, Closeness closeness, EditFigures *figures) {
    Samples samples = {0};
    Samples settlings = {0};
    for (int i = 0; i < edits && !figures->failure; i++) {
        for (const double end = window_clock() + PAUSE_SECONDS; window_clock() < end;) {
            pass_frame(desk);
        }
        // Just after a frame is the worst moment, as the file is looked at once in each.
        figures->failure = save_edit(desk);
        const double start = window_clock();
        const Scene *scene = designer_scene(desk->designer);
        do {
            pass_frame(desk);
        } while (baker_hides_edit(scene->baker));
        ARRAY_PUSH(&desk->arena, &samples, window_clock() - start);
        while (!is_baked(scene)) {
            pass_frame(desk);
        }
        ARRAY_PUSH(&desk->arena, &settlings, window_clock() - start);
    }
    figures->median[closeness] = samples_percentile(samples.items, samples.count, 50);
    figures->worst[closeness] = samples_percentile(samples.items, samples.count, 100);
    figures->settling[closeness] = samples_percentile(settlings.items, settlings.count, 50);
}

EditFigures edits_measure(Window *window, ViewResources resources, Text text, int edits) {
    Desk desk = {.window = window, .rng = {1}};
    desk.document.path = system_temporary_path(&desk.arena, "bench.level");
    EditFigures figures = {.failure = system_create_file(desk.document.path, text)};
    if (!figures.failure) {
        Workers *analysis_workers = workers_open(&desk.arena, 1);
        const double start = window_clock();
        desk.designer = designer_open(&desk.arena, window, resources, analysis_workers,
                                      &desk.document, &DEFAULT_SETTINGS);
        pass_until_baked(&desk);
        figures.opening = window_clock() - start;
        time_edits(&desk, edits, CLOSENESS_WHOLE, &figures);
        designer_handle(desk.designer, (Input){INPUT_POINTER, .pointer = {0, 0}});
        for (int i = 0; i < NEAR_ZOOMS; i++) {
            designer_handle(desk.designer, (Input){INPUT_KEY_DOWN, .key = KEY_WHEEL_UP});
        }
        pass_until_baked(&desk);
        time_edits(&desk, edits, CLOSENESS_NEAR, &figures);
        designer_close(desk.designer);
        workers_close(analysis_workers);
        system_remove_file(desk.document.path);
    }
    document_free(&desk.document);
    arena_free(&desk.arena);
    return figures;
}

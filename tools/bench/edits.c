#include "tools/bench/edits.h"

#include "engine/platform/workers.h"
#include "engine/system/system.h"
#include "game/edit/brush_stroke.h"
#include "game/level_text/repaint.h"
#include "tools/bench/samples.h"

// Edits come this far apart, so each one interrupts the analysis of the last.
#define PAUSE_SECONDS 0.15

// From the whole of a usual level to about what a player sees.
enum { NEAR_ZOOMS = 4, EDIT_REACH = 4 };

// In the middle of the map. It is dragged by its west wall.
static const char HOUSE[] = "room dragged (20 11) (26 16)\n"
                            "door (23 16)\nwindow (26 13)\nlamp (23 13.5)\n"
                            "prop table (23 13.5)\nprop bed (21 12)\nprop wardrobe (24.5 11.5)\n";
static const Vec HOUSE_WALL = {20, 14.75};

typedef struct EditBench {
    Arena arena;
    Window *window;
    Document document;
    Designer *designer;
    Rng rng;
} EditBench;

static void pass_frame(const EditBench *bench) {
    window_wait(bench->window, false);
    designer_show(bench->designer, window_clock());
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

static void pass_until_baked(const EditBench *bench) {
    do {
        pass_frame(bench);
    } while (!is_baked(designer_scene(bench->designer)));
}

// Raises a cell near the middle, which changes cliffs and shadows round it too.
static const char *save_edit(EditBench *bench) {
    const Revision *good = &bench->document.good;
    const Map map = brush_stroke_begin(&bench->arena, good->level).map;
    const int row = map.rows / 2 + rng_between(&bench->rng, -EDIT_REACH, EDIT_REACH);
    const int col = map.cols / 2 + rng_between(&bench->rng, -EDIT_REACH, EDIT_REACH);
    Tile *tile = &map.tiles[row * map.cols + col];
    tile->height = (uint8_t)((tile->height + CLIFF_HEIGHT) % MAP_HEIGHT_LIMIT);
    return system_write_file(bench->document.path,
                             level_repaint(&bench->arena, good->level, good->bytes, &map));
}

static void time_edits(EditBench *bench, int edits, Closeness closeness, EditFigures *figures) {
    Samples samples = {0};
    Samples settlings = {0};
    for (int i = 0; i < edits && !figures->failure; i++) {
        for (const double end = window_clock() + PAUSE_SECONDS; window_clock() < end;) {
            pass_frame(bench);
        }
        // Just after a frame is the worst moment, as the file is looked at once in each.
        figures->failure = save_edit(bench);
        const double start = window_clock();
        const Scene *scene = designer_scene(bench->designer);
        do {
            pass_frame(bench);
        } while (baker_hides_edit(scene->baker));
        ARRAY_PUSH(&bench->arena, &samples, window_clock() - start);
        while (!is_baked(scene)) {
            pass_frame(bench);
        }
        ARRAY_PUSH(&bench->arena, &settlings, window_clock() - start);
    }
    figures->median[closeness] = samples_percentile(samples.items, samples.count, 50);
    figures->worst[closeness] = samples_percentile(samples.items, samples.count, 100);
    figures->settling[closeness] = samples_percentile(settlings.items, settlings.count, 50);
}

static void zoom_in(const EditBench *bench) {
    designer_handle(bench->designer, (Input){INPUT_POINTER, .pointer = {0, 0}});
    for (int i = 0; i < NEAR_ZOOMS; i++) {
        designer_handle(bench->designer, (Input){INPUT_KEY_DOWN, .key = KEY_WHEEL_UP});
    }
    pass_until_baked(bench);
}

static const char *save_house(EditBench *bench, Text level) {
    Buffer text = {.arena = &bench->arena};
    buffer_append(&text, level);
    buffer_append(&text, text_of(HOUSE));
    return system_write_file(bench->document.path, buffer_text(&text));
}

static void point_at(const EditBench *bench, Vec point) {
    designer_handle(bench->designer,
                    (Input){INPUT_POINTER, .pointer = designer_pointer_at(bench->designer, point)});
}

// To and fro, by a step of the grid each frame, so that each frame has a new level to show.
static void time_drag(EditBench *bench, int edits, Closeness closeness, EditFigures *figures) {
    static const double STEPS[] = {0.5, 1, 1.5, 2, 1.5, 1, 0.5, 0};
    Samples samples = {0};
    pass_until_baked(bench);
    point_at(bench, HOUSE_WALL);
    designer_handle(bench->designer, (Input){INPUT_KEY_DOWN, .key = KEY_MOUSE_LEFT});
    for (int i = 0; i < edits * COUNT_OF(STEPS) / 2; i++) {
        const Level *shown = designer_scene(bench->designer)->stage->level;
        const double start = window_clock();
        point_at(bench, vec_add(HOUSE_WALL, (Vec){STEPS[i % COUNT_OF(STEPS)], 0}));
        pass_frame(bench);
        ARRAY_PUSH(&bench->arena, &samples, window_clock() - start);
        if (designer_scene(bench->designer)->stage->level == shown) {
            figures->failure = "its room did not follow the pointer";
        }
    }
    designer_handle(bench->designer, (Input){INPUT_KEY_DOWN, .key = KEY_ESCAPE});
    figures->drag_median[closeness] = samples_percentile(samples.items, samples.count, 50);
    figures->drag_worst[closeness] = samples_percentile(samples.items, samples.count, 100);
}

EditFigures edits_measure(Window *window, ViewResources resources, Text text, Text mixed,
                          int edits) {
    EditBench bench = {.window = window, .rng = {1}};
    bench.document.path = system_temporary_path(&bench.arena, "bench.level");
    EditFigures figures = {.failure = system_create_file(bench.document.path, text)};
    if (!figures.failure) {
        Workers *analysis_workers = workers_open(&bench.arena, 1);
        const double start = window_clock();
        bench.designer = designer_open(&bench.arena, window, resources, analysis_workers,
                                       &bench.document, &DEFAULT_SETTINGS);
        pass_until_baked(&bench);
        figures.opening = window_clock() - start;
        time_edits(&bench, edits, CLOSENESS_WHOLE, &figures);
        zoom_in(&bench);
        time_edits(&bench, edits, CLOSENESS_NEAR, &figures);
        figures.failure = figures.failure ? figures.failure : save_house(&bench, mixed);
        if (!figures.failure) {
            time_drag(&bench, edits, CLOSENESS_NEAR, &figures);
            designer_handle(bench.designer, (Input){INPUT_KEY_DOWN, .key = KEY_F});
            time_drag(&bench, edits, CLOSENESS_WHOLE, &figures);
        }
        designer_close(bench.designer);
        workers_close(analysis_workers);
        system_remove_file(bench.document.path);
    }
    document_free(&bench.document);
    arena_free(&bench.arena);
    return figures;
}

#include "engine/terrain/oven.h"

#include "engine/terrain/shelf.h"

#include <string.h>

enum {
    DRAFT_SCALE = SCALE_STEP,
    // The four chunks that a small edit can touch then take about as long as a frame or two.
    SKETCH_SCALE = 6 * SCALE_STEP,
    // A third of a view, which takes about half as long as a frame.
    DRAFTS_PER_STEP = 8,
    // Chunks this far beyond the view are baked ahead of need.
    RIM_CHUNKS = 1,
    // With no workers: enough to keep ahead of a running player.
    SLICES_PER_STEP = 8,
    // A bake works in some 100 bytes a pixel, so at a huge scale fewer are under way at once.
    MOST_BAKING_PIXELS = 2 << 20,
    // A still's chunks are about this wide, within a limit that keeps their sites small.
    STILL_CHUNK_PIXELS = 192,
    WIDEST_CHUNK_HEXES = 16,
};

// One bake in progress.
typedef struct Tray {
    Job job;
    Bake *bake;
    Baked result;
    Chunk *chunk; // or NULL if the tray is free
    uint32_t site_hash;
} Tray;

struct Oven {
    Arena *arena;
    Land land;
    Workers *workers;
    Arena mesh_arena;
    Mesh *mesh; // or NULL until it is needed
    Bake *drafts;
    Tray trays[MOST_WORKERS + 1];
    int tray_count;
    View view;
    int rim;
    Rect needed, wanted; // in chunks: what the view shows, and that with its rim
    Shelf shelf;
    ChunkList shown;
};

static void run_tray(Job *job) {
    while (bake_slice(((Tray *)job)->bake)) {
    }
}

Oven *oven_open(Arena *arena, Land land, const Materials *materials, Workers *workers) {
    Oven *oven = ARENA_NEW(arena, Oven, 1);
    *oven = (Oven){arena,
                   land,
                   workers,
                   .drafts = bake_open(arena, materials),
                   .tray_count = workers ? workers->count + 1 : 1,
                   .shelf.side = CHUNK_HEXES,
                   .rim = RIM_CHUNKS};
    for (int i = 0; i < oven->tray_count; i++) {
        oven->trays[i].job.run = run_tray;
        oven->trays[i].bake = bake_open(arena, materials);
    }
    return oven;
}

static void drop_bake(const Oven *oven, Tray *tray) {
    if (tray->chunk) {
        if (oven->workers) {
            job_finish(oven->workers, &tray->job);
        }
        tray->chunk->baking = false;
        tray->chunk = NULL;
    }
}

void oven_empty(Oven *oven) {
    for (int i = 0; i < oven->tray_count; i++) {
        Tray *tray = &oven->trays[i];
        drop_bake(oven, tray);
        bake_close(tray->bake);
        arena_free(&tray->result.arena);
        tray->result = (Baked){0};
    }
    bake_close(oven->drafts);
    shelf_free(&oven->shelf);
    arena_free(&oven->mesh_arena);
    oven->mesh = NULL;
    oven->shelf = (Shelf){.side = oven->shelf.side};
    oven->needed = oven->wanted = (Rect){0};
    oven->shown.count = 0;
}

static bool is_out_of_date(const Oven *oven, const Chunk *chunk) {
    return chunk->dirty || chunk->baked.scale != oven->view.scale;
}

static void update_mesh(Oven *oven) {
    const Rect wanted = oven->wanted;
    const CellRange cells = {
        site_cells(shelf_square(&oven->shelf, wanted.left, wanted.top)).first,
        site_cells(shelf_square(&oven->shelf, wanted.right - 1, wanted.bottom - 1)).last};
    oven->mesh = oven->mesh ? oven->mesh : mesh_new(&oven->mesh_arena);
    mesh_update(oven->mesh, oven->land.map, cells, oven->workers);
}

void oven_change(Oven *oven, Land land) {
    oven->land = land;
    for (int i = 0; i < oven->shelf.kept.count; i++) {
        Chunk *chunk = oven->shelf.kept.items[i];
        const uint32_t hash = site_hash(chunk->square, &land);
        if (hash != chunk->site_hash) {
            const uint32_t core_hash = site_core_hash(chunk->square, &land);
            chunk->dirty = true;
            chunk->edited |= core_hash != chunk->core_hash;
            chunk->sketched &= core_hash == chunk->core_hash;
            chunk->site_hash = hash;
            chunk->core_hash = core_hash;
        }
    }
    update_mesh(oven);
}

void oven_spoil(Oven *oven) {
    for (int i = 0; i < oven->tray_count; i++) {
        drop_bake(oven, &oven->trays[i]);
    }
    for (int i = 0; i < oven->shelf.kept.count; i++) {
        oven->shelf.kept.items[i]->dirty = true;
    }
}

void oven_close(Oven *oven) {
    oven_empty(oven);
}

void oven_suit_still(Oven *oven, int scale) {
    oven_empty(oven);
    oven->shelf.side = int_clamp(STILL_CHUNK_PIXELS / scale, CHUNK_HEXES, WIDEST_CHUNK_HEXES);
    oven->rim = 0;
}

size_t oven_bytes(const Oven *oven) {
    return shelf_bytes(&oven->shelf);
}

static void aim(Oven *oven, View view) {
    // Plants stand up into the view from below it, and lean into it from the sides.
    const int size = oven->shelf.side * view.scale;
    const Rect pixels = rect_grow(view.pixels, view.scale * 3 / 4);
    const Rect needed = {int_floor_div(pixels.left, size), int_floor_div(pixels.top, size),
                         int_floor_div(pixels.right, size) + 1,
                         int_floor_div(pixels.bottom + view.scale, size) + 1};
    oven->view = view;
    if (memcmp(&needed, &oven->needed, sizeof needed) == 0) {
        return;
    }
    oven->needed = needed;
    oven->wanted = rect_grow(needed, oven->rim);
    shelf_make_room(oven->arena, &oven->shelf, oven->wanted, view);
    oven->shown.count = 0;
    for (int y = oven->wanted.top; y < oven->wanted.bottom; y++) {
        for (int x = oven->wanted.left; x < oven->wanted.right; x++) {
            Chunk *chunk = shelf_take(oven->arena, &oven->shelf, x, y, &oven->land);
            if (chunk_is_in(needed, chunk)) {
                ARRAY_PUSH(oven->arena, &oven->shown, chunk);
            }
        }
    }
    update_mesh(oven);
}

// `other` may be NULL.
static Chunk *sooner_of(const Oven *oven, Chunk *chunk, Chunk *other) {
    if (other && chunk->edited != other->edited) {
        return chunk->edited ? chunk : other;
    }
    return !other || chunk_distance(oven->view, chunk) < chunk_distance(oven->view, other) ? chunk
                                                                                           : other;
}

static Chunk *next_in_queue(const Oven *oven, Rect block) {
    Chunk *nearest = NULL;
    for (int i = 0; i < oven->shelf.kept.count; i++) {
        Chunk *chunk = oven->shelf.kept.items[i];
        if (!chunk->baking && is_out_of_date(oven, chunk) && chunk_is_in(block, chunk)) {
            nearest = sooner_of(oven, chunk, nearest);
        }
    }
    return nearest;
}

static void load_tray(Oven *oven, Tray *tray, Rect block) {
    const int size = oven->shelf.side * oven->view.scale;
    const bool has_room = (tray - oven->trays) * size * size < MOST_BAKING_PIXELS;
    tray->chunk = has_room ? next_in_queue(oven, block) : NULL;
    if (tray->chunk) {
        tray->chunk->baking = true;
        tray->site_hash = tray->chunk->site_hash;
        bake_begin(tray->bake, tray->chunk->square, oven->view.scale, &oven->land, oven->mesh,
                   &tray->result);
        if (oven->workers) {
            job_start(oven->workers, &tray->job);
        }
    }
}

// The chunk's old image becomes the tray's, to be baked over. A stale bake is dropped.
static void unload_tray(const Oven *oven, Tray *tray) {
    Chunk *chunk = tray->chunk;
    if (tray->site_hash == chunk->site_hash && tray->result.scale == oven->view.scale) {
        const Baked old = chunk->baked;
        chunk->baked = tray->result;
        chunk->dirty = chunk->edited = chunk->blank = false;
        tray->result = old;
    }
    chunk->baking = false;
    tray->chunk = NULL;
}

static Chunk *nearest_blank(const Oven *oven) {
    Chunk *nearest = NULL;
    for (int i = 0; i < oven->shown.count; i++) {
        Chunk *chunk = oven->shown.items[i];
        if (chunk->blank) {
            nearest = sooner_of(oven, chunk, nearest);
        }
    }
    return nearest;
}

static void draft(const Oven *oven, Chunk *chunk, int scale) {
    chunk->blank = false;
    bake_begin(oven->drafts, chunk->square, scale, &oven->land, oven->mesh, &chunk->baked);
    while (bake_slice(oven->drafts)) {
    }
}

static void draft_the_blanks(const Oven *oven) {
    Chunk *chunk = NULL;
    for (int i = 0; i < DRAFTS_PER_STEP && (chunk = nearest_blank(oven)); i++) {
        draft(oven, chunk, DRAFT_SCALE);
    }
}

static bool bake_a_little(Tray *tray) {
    bool more = true;
    for (int i = 0; i < SLICES_PER_STEP && more; i++) {
        more = bake_slice(tray->bake);
    }
    return !more;
}

void oven_step(Oven *oven, View view) {
    aim(oven, view);
    for (int i = 0; i < oven->tray_count; i++) {
        Tray *tray = &oven->trays[i];
        if (tray->chunk && (oven->workers ? job_is_done(&tray->job) : bake_a_little(tray))) {
            unload_tray(oven, tray);
        }
        if (!tray->chunk) {
            load_tray(oven, tray, oven->wanted);
        }
    }
    draft_the_blanks(oven);
}

// Prefers a tray that is done, then one with an edit, and then the last in the workers' queue,
// which the caller can bake.
static Tray *tray_to_finish(Oven *oven, int newest) {
    for (int i = 0; i < oven->tray_count; i++) {
        if (oven->trays[i].chunk && oven->workers && job_is_done(&oven->trays[i].job)) {
            return &oven->trays[i];
        }
    }
    for (int i = 0; i < 2 * oven->tray_count; i++) {
        Tray *tray = &oven->trays[(newest + i) % oven->tray_count];
        if (tray->chunk && (tray->chunk->edited || i >= oven->tray_count)) {
            return tray;
        }
    }
    return NULL;
}

bool oven_hurry(Oven *oven, View view) {
    aim(oven, view);
    int newest = 0;
    for (int i = 0; i < oven->tray_count; i++) {
        if (!oven->trays[i].chunk) {
            load_tray(oven, &oven->trays[i], oven->needed);
            newest = i;
        }
    }
    Tray *tray = tray_to_finish(oven, newest);
    if (!tray) {
        return false;
    }
    if (oven->workers) {
        job_finish(oven->workers, &tray->job);
    } else {
        run_tray(&tray->job);
    }
    unload_tray(oven, tray);
    return true;
}

void oven_finish(Oven *oven, View view) {
    while (oven_hurry(oven, view)) {
    }
}

static Chunk *hidden_edit(const Oven *oven) {
    for (int i = 0; i < oven->shown.count; i++) {
        if (oven->shown.items[i]->edited && !oven->shown.items[i]->sketched) {
            return oven->shown.items[i];
        }
    }
    return NULL;
}

bool oven_hides_edit(const Oven *oven) {
    return hidden_edit(oven) != NULL;
}

bool oven_hurry_edit(Oven *oven, View view) {
    aim(oven, view);
    Chunk *chunk = hidden_edit(oven);
    // A full bake can use every worker, so it is as quick until the scale is a good deal larger.
    if (!chunk || view.scale <= SKETCH_SCALE * 3 / 2) {
        return chunk && oven_hurry(oven, view);
    }
    draft(oven, chunk, SKETCH_SCALE);
    chunk->sketched = true;
    return true;
}

int oven_backlog(const Oven *oven) {
    int count = 0;
    for (int i = 0; i < oven->shelf.kept.count; i++) {
        count += chunk_is_in(oven->wanted, oven->shelf.kept.items[i]) &&
                 is_out_of_date(oven, oven->shelf.kept.items[i]);
    }
    return count;
}

const ChunkList *oven_chunks(const Oven *oven) {
    return &oven->shown;
}

const Mesh *oven_mesh(const Oven *oven) {
    return oven->mesh;
}

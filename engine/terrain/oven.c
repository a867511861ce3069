#include "engine/terrain/oven.h"

#include <string.h>

enum {
    DRAFT_SCALE = SCALE_STEP,
    // Chunks this far beyond the view are baked ahead of need.
    RIM_CHUNKS = 1,
    // Chunks that have left the view are kept for a return, up to this much of them.
    MOST_KEPT_BYTES = 48 << 20,
    MOST_KEPT_CHUNKS = 256,
    // With no workers: enough to keep ahead of a running player.
    SLICES_PER_STEP = 8,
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
    Mesh *mesh;
    Bake *drafts;
    Tray trays[MOST_WORKERS + 1];
    int tray_count;
    View view;
    Rect needed, wanted; // in chunks: what the view shows, and that with its rim
    ChunkList kept;      // every chunk that is in use
    ChunkList spare;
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
                   mesh_new(arena),
                   bake_open(arena, materials),
                   .tray_count = workers ? workers->count + 1 : 1};
    for (int i = 0; i < oven->tray_count; i++) {
        oven->trays[i].job.run = run_tray;
        oven->trays[i].bake = bake_open(arena, materials);
    }
    return oven;
}

static void free_chunks(const ChunkList *chunks) {
    for (int i = 0; i < chunks->count; i++) {
        arena_free(&chunks->items[i]->baked.arena);
    }
}

void oven_close(Oven *oven) {
    for (int i = 0; i < oven->tray_count; i++) {
        Tray *tray = &oven->trays[i];
        if (tray->chunk && oven->workers) {
            job_finish(oven->workers, &tray->job);
        }
        bake_close(tray->bake);
        arena_free(&tray->result.arena);
    }
    bake_close(oven->drafts);
    free_chunks(&oven->kept);
    free_chunks(&oven->spare);
}

static bool is_in(Rect block, const Chunk *chunk) {
    return rect_contains(block, chunk->square.left / CHUNK_HEXES, chunk->square.top / CHUNK_HEXES);
}

static bool is_out_of_date(const Oven *oven, const Chunk *chunk) {
    return chunk->dirty || chunk->baked.scale != oven->view.scale;
}

static double distance_from_camera(const Oven *oven, const Chunk *chunk) {
    const Rect pixels = oven->view.pixels;
    const Vec camera = vec_scale((Vec){pixels.left + pixels.right, pixels.top + pixels.bottom},
                                 0.5 / oven->view.scale);
    const double half = CHUNK_HEXES / 2.0;
    return vec_distance(camera, (Vec){chunk->square.left + half, chunk->square.top + half});
}

static Square square_at(int x, int y) {
    return (Square){x * CHUNK_HEXES, y * CHUNK_HEXES, CHUNK_HEXES};
}

static void update_mesh(Oven *oven) {
    const Rect wanted = oven->wanted;
    const CellRange cells = {site_cells(square_at(wanted.left, wanted.top)).first,
                             site_cells(square_at(wanted.right - 1, wanted.bottom - 1)).last};
    mesh_update(oven->mesh, oven->land.map, cells, oven->workers);
}

void oven_change(Oven *oven, Land land) {
    oven->land = land;
    for (int i = 0; i < oven->kept.count; i++) {
        Chunk *chunk = oven->kept.items[i];
        const uint32_t hash = site_hash(chunk->square, &land);
        chunk->dirty |= hash != chunk->site_hash;
        chunk->site_hash = hash;
    }
    update_mesh(oven);
}

size_t oven_bytes(const Oven *oven) {
    size_t bytes = 0;
    for (int i = 0; i < oven->kept.count; i++) {
        const size_t side = (size_t)oven->kept.items[i]->baked.diffuse.width;
        bytes += side * side * (sizeof(Pixel) + 1);
    }
    return bytes;
}

// Returns false if every chunk is in use.
static bool evict_furthest(Oven *oven) {
    int furthest = -1;
    double distance = 0;
    for (int i = 0; i < oven->kept.count; i++) {
        const Chunk *chunk = oven->kept.items[i];
        if (!chunk->baking && !is_in(oven->wanted, chunk) &&
            distance_from_camera(oven, chunk) > distance) {
            furthest = i;
            distance = distance_from_camera(oven, chunk);
        }
    }
    if (furthest >= 0) {
        Chunk *chunk = oven->kept.items[furthest];
        ARRAY_PUSH(oven->arena, &oven->spare, chunk);
        oven->kept.items[furthest] = oven->kept.items[--oven->kept.count];
    }
    return furthest >= 0;
}

static Chunk *chunk_at(Oven *oven, int x, int y) {
    for (int i = 0; i < oven->kept.count; i++) {
        if (is_in((Rect){x, y, x + 1, y + 1}, oven->kept.items[i])) {
            return oven->kept.items[i];
        }
    }
    Chunk *chunk = oven->spare.count > 0 ? oven->spare.items[--oven->spare.count]
                                         : ARENA_NEW(oven->arena, Chunk, 1);
    // A spare chunk keeps its memory, so that a long run across a large map allocates nothing.
    *chunk = (Chunk){square_at(x, y), chunk->baked, .dirty = true, .blank = true};
    chunk->site_hash = site_hash(chunk->square, &oven->land);
    ARRAY_PUSH(oven->arena, &oven->kept, chunk);
    return chunk;
}

static void aim(Oven *oven, View view) {
    // Plants stand up into the view from below it, and lean into it from the sides.
    const int size = CHUNK_HEXES * view.scale;
    const Rect pixels = rect_grow(view.pixels, view.scale * 3 / 4);
    const Rect needed = {int_floor_div(pixels.left, size), int_floor_div(pixels.top, size),
                         int_floor_div(pixels.right, size) + 1,
                         int_floor_div(pixels.bottom + view.scale, size) + 1};
    oven->view = view;
    if (memcmp(&needed, &oven->needed, sizeof needed) == 0) {
        return;
    }
    oven->needed = needed;
    oven->wanted = rect_grow(needed, RIM_CHUNKS);
    while ((oven->kept.count > MOST_KEPT_CHUNKS || oven_bytes(oven) > MOST_KEPT_BYTES) &&
           evict_furthest(oven)) {
    }
    oven->shown.count = 0;
    for (int y = oven->wanted.top; y < oven->wanted.bottom; y++) {
        for (int x = oven->wanted.left; x < oven->wanted.right; x++) {
            Chunk *chunk = chunk_at(oven, x, y);
            if (is_in(needed, chunk)) {
                ARRAY_PUSH(oven->arena, &oven->shown, chunk);
            }
        }
    }
    update_mesh(oven);
}

static Chunk *next_in_queue(const Oven *oven, Rect block) {
    Chunk *nearest = NULL;
    for (int i = 0; i < oven->kept.count; i++) {
        Chunk *chunk = oven->kept.items[i];
        if (!chunk->baking && is_out_of_date(oven, chunk) && is_in(block, chunk) &&
            (!nearest || distance_from_camera(oven, chunk) < distance_from_camera(oven, nearest))) {
            nearest = chunk;
        }
    }
    return nearest;
}

static void load_tray(Oven *oven, Tray *tray, Rect block) {
    tray->chunk = next_in_queue(oven, block);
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
        chunk->dirty = chunk->blank = false;
        tray->result = old;
    }
    chunk->baking = false;
    tray->chunk = NULL;
}

static void draft_the_blanks(const Oven *oven) {
    for (int i = 0; i < oven->shown.count; i++) {
        Chunk *chunk = oven->shown.items[i];
        if (chunk->blank) {
            chunk->blank = false;
            bake_begin(oven->drafts, chunk->square, DRAFT_SCALE, &oven->land, oven->mesh,
                       &chunk->baked);
            while (bake_slice(oven->drafts)) {
            }
        }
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

// Prefers a tray that is done, and then the last in the workers' queue, which the caller can bake.
static Tray *tray_to_finish(Oven *oven, int newest) {
    for (int i = 0; i < oven->tray_count; i++) {
        if (oven->trays[i].chunk && oven->workers && job_is_done(&oven->trays[i].job)) {
            return &oven->trays[i];
        }
    }
    for (int i = 0; i < oven->tray_count; i++) {
        Tray *tray = &oven->trays[(newest + i) % oven->tray_count];
        if (tray->chunk) {
            return tray;
        }
    }
    return NULL;
}

void oven_finish(Oven *oven, View view) {
    aim(oven, view);
    for (int newest = 0;;) {
        for (int i = 0; i < oven->tray_count; i++) {
            if (!oven->trays[i].chunk) {
                load_tray(oven, &oven->trays[i], oven->needed);
                newest = i;
            }
        }
        Tray *tray = tray_to_finish(oven, newest);
        if (!tray) {
            return;
        }
        if (oven->workers) {
            job_finish(oven->workers, &tray->job);
        } else {
            run_tray(&tray->job);
        }
        unload_tray(oven, tray);
    }
}

int oven_backlog(const Oven *oven) {
    int count = 0;
    for (int i = 0; i < oven->kept.count; i++) {
        count +=
            is_in(oven->wanted, oven->kept.items[i]) && is_out_of_date(oven, oven->kept.items[i]);
    }
    return count;
}

const ChunkList *oven_chunks(const Oven *oven) {
    return &oven->shown;
}

const Mesh *oven_mesh(const Oven *oven) {
    return oven->mesh;
}

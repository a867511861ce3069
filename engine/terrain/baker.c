#include "engine/terrain/baker.h"

#include "engine/terrain/chunk_cache.h"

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
    // A still's chunks are about this wide, within a limit that keeps their inputs small.
    STILL_CHUNK_PIXELS = 192,
    WIDEST_CHUNK_HEXES = 16,
};

// One bake in progress.
typedef struct BakeSlot {
    Job job;
    Bake *bake;
    Baked result;
    Chunk *chunk; // or NULL if the slot is free
    uint32_t input_hash;
} BakeSlot;

struct Baker {
    Arena *arena;
    TerrainSource land;
    Workers *workers;
    Arena mesh_arena;
    Mesh *mesh; // or NULL until it is needed
    Bake *drafts;
    BakeSlot slots[MOST_WORKERS + 1];
    int slot_count;
    Viewport view;
    uint32_t latest_version;
    int rim;
    Rect needed, wanted; // in chunks: what the view shows, and that with its rim
    ChunkCache cache;
    ChunkList shown;
};

static void run_bake(Job *job) {
    while (bake_slice(((BakeSlot *)job)->bake)) {
        job_yield(job);
    }
}

Baker *baker_open(Arena *arena, TerrainSource land, const Materials *materials, Workers *workers) {
    Baker *baker = ARENA_NEW(arena, Baker, 1);
    *baker = (Baker){arena,
                     land,
                     workers,
                     .drafts = bake_open(arena, materials),
                     .slot_count = workers ? workers->count + 1 : 1,
                     .cache.side = CHUNK_HEXES,
                     .rim = RIM_CHUNKS};
    for (int i = 0; i < baker->slot_count; i++) {
        baker->slots[i].job.run = run_bake;
        baker->slots[i].bake = bake_open(arena, materials);
    }
    return baker;
}

static void drop_bake(const Baker *baker, BakeSlot *slot) {
    if (slot->chunk) {
        if (baker->workers) {
            job_finish(baker->workers, &slot->job);
        }
        slot->chunk->baking = false;
        slot->chunk = NULL;
    }
}

void baker_empty(Baker *baker) {
    for (int i = 0; i < baker->slot_count; i++) {
        BakeSlot *slot = &baker->slots[i];
        drop_bake(baker, slot);
        bake_close(slot->bake);
        arena_free(&slot->result.arena);
        slot->result = (Baked){0};
    }
    bake_close(baker->drafts);
    chunk_cache_free(&baker->cache);
    arena_free(&baker->mesh_arena);
    baker->mesh = NULL;
    baker->cache = (ChunkCache){.side = baker->cache.side};
    baker->needed = baker->wanted = (Rect){0};
    baker->shown.count = 0;
}

static bool is_out_of_date(const Baker *baker, const Chunk *chunk) {
    return chunk->dirty || chunk->baked.scale != baker->view.scale;
}

static void update_mesh(Baker *baker) {
    const Rect wanted = baker->wanted;
    const CellRange cells = {
        bake_input_cells(chunk_cache_square(&baker->cache, wanted.left, wanted.top)).first,
        bake_input_cells(chunk_cache_square(&baker->cache, wanted.right - 1, wanted.bottom - 1))
            .last};
    baker->mesh = baker->mesh ? baker->mesh : mesh_new(&baker->mesh_arena);
    mesh_update(baker->mesh, baker->land.map, cells, baker->workers);
}

void baker_change(Baker *baker, TerrainSource land) {
    baker->land = land;
    for (int i = 0; i < baker->cache.kept.count; i++) {
        Chunk *chunk = baker->cache.kept.items[i];
        const uint32_t hash = bake_input_hash(chunk->square, &land);
        if (hash != chunk->input_hash) {
            const uint32_t core_hash = bake_input_core_hash(chunk->square, &land);
            chunk->dirty = true;
            chunk->edited |= core_hash != chunk->core_hash;
            chunk->sketched &= core_hash == chunk->core_hash;
            chunk->input_hash = hash;
            chunk->core_hash = core_hash;
        }
    }
    update_mesh(baker);
}

void baker_spoil(Baker *baker) {
    for (int i = 0; i < baker->slot_count; i++) {
        drop_bake(baker, &baker->slots[i]);
    }
    for (int i = 0; i < baker->cache.kept.count; i++) {
        baker->cache.kept.items[i]->dirty = true;
    }
}

void baker_close(Baker *baker) {
    baker_empty(baker);
}

void baker_suit_still(Baker *baker, int scale) {
    baker_empty(baker);
    baker->cache.side = int_clamp(STILL_CHUNK_PIXELS / scale, CHUNK_HEXES, WIDEST_CHUNK_HEXES);
    baker->rim = 0;
}

size_t baker_bytes(const Baker *baker) {
    return chunk_cache_bytes(&baker->cache);
}

static void aim(Baker *baker, Viewport view) {
    // Plants stand up into the view from below it, and lean into it from the sides.
    const int size = baker->cache.side * view.scale;
    const Rect pixels = rect_grow(view.pixels, view.scale * 3 / 4);
    const Rect needed = {int_floor_div(pixels.left, size), int_floor_div(pixels.top, size),
                         int_floor_div(pixels.right, size) + 1,
                         int_floor_div(pixels.bottom + view.scale, size) + 1};
    baker->view = view;
    if (memcmp(&needed, &baker->needed, sizeof needed) == 0) {
        return;
    }
    baker->needed = needed;
    baker->wanted = rect_grow(needed, baker->rim);
    chunk_cache_make_room(baker->arena, &baker->cache, baker->wanted, view);
    baker->shown.count = 0;
    for (int y = baker->wanted.top; y < baker->wanted.bottom; y++) {
        for (int x = baker->wanted.left; x < baker->wanted.right; x++) {
            Chunk *chunk = chunk_cache_take(baker->arena, &baker->cache, x, y, &baker->land);
            if (chunk_is_in(needed, chunk)) {
                ARRAY_PUSH(baker->arena, &baker->shown, chunk);
            }
        }
    }
    update_mesh(baker);
}

// `other` may be NULL.
static Chunk *sooner_of(const Baker *baker, Chunk *chunk, Chunk *other) {
    if (other && chunk->edited != other->edited) {
        return chunk->edited ? chunk : other;
    }
    return !other || chunk_distance(baker->view, chunk) < chunk_distance(baker->view, other)
               ? chunk
               : other;
}

static Chunk *next_in_queue(const Baker *baker, Rect block) {
    Chunk *nearest = NULL;
    for (int i = 0; i < baker->cache.kept.count; i++) {
        Chunk *chunk = baker->cache.kept.items[i];
        if (!chunk->baking && is_out_of_date(baker, chunk) && chunk_is_in(block, chunk)) {
            nearest = sooner_of(baker, chunk, nearest);
        }
    }
    return nearest;
}

static void start_bake(Baker *baker, BakeSlot *slot, Rect block) {
    const int size = baker->cache.side * baker->view.scale;
    const bool has_room = (slot - baker->slots) * size * size < MOST_BAKING_PIXELS;
    slot->chunk = has_room ? next_in_queue(baker, block) : NULL;
    if (slot->chunk) {
        slot->chunk->baking = true;
        slot->input_hash = slot->chunk->input_hash;
        bake_begin(slot->bake, slot->chunk->square, baker->view.scale, &baker->land, baker->mesh,
                   &slot->result);
        if (baker->workers) {
            job_start(baker->workers, &slot->job);
        }
    }
}

// The chunk's old image becomes the slot's, to be baked over. A stale bake is dropped.
static void collect_bake(Baker *baker, BakeSlot *slot) {
    Chunk *chunk = slot->chunk;
    if (slot->input_hash == chunk->input_hash && slot->result.scale == baker->view.scale) {
        const Baked old = chunk->baked;
        chunk->baked = slot->result;
        chunk->version = ++baker->latest_version;
        chunk->dirty = chunk->edited = chunk->blank = false;
        slot->result = old;
    }
    chunk->baking = false;
    slot->chunk = NULL;
}

static Chunk *nearest_blank(const Baker *baker) {
    Chunk *nearest = NULL;
    for (int i = 0; i < baker->shown.count; i++) {
        Chunk *chunk = baker->shown.items[i];
        if (chunk->blank) {
            nearest = sooner_of(baker, chunk, nearest);
        }
    }
    return nearest;
}

static void draft(Baker *baker, Chunk *chunk, int scale) {
    chunk->blank = false;
    chunk->version = ++baker->latest_version;
    bake_begin(baker->drafts, chunk->square, scale, &baker->land, baker->mesh, &chunk->baked);
    while (bake_slice(baker->drafts)) {
    }
}

static void draft_the_blanks(Baker *baker) {
    Chunk *chunk = NULL;
    for (int i = 0; i < DRAFTS_PER_STEP && (chunk = nearest_blank(baker)); i++) {
        draft(baker, chunk, DRAFT_SCALE);
    }
}

static bool bake_a_little(BakeSlot *slot) {
    bool more = true;
    for (int i = 0; i < SLICES_PER_STEP && more; i++) {
        more = bake_slice(slot->bake);
    }
    return !more;
}

void baker_step(Baker *baker, Viewport view) {
    aim(baker, view);
    for (int i = 0; i < baker->slot_count; i++) {
        BakeSlot *slot = &baker->slots[i];
        if (slot->chunk && (baker->workers ? job_is_done(&slot->job) : bake_a_little(slot))) {
            collect_bake(baker, slot);
        }
        if (!slot->chunk) {
            start_bake(baker, slot, baker->wanted);
        }
    }
    draft_the_blanks(baker);
}

// Prefers a slot that is done, then one with an edit, and then the last in the workers' queue,
// which the caller can bake.
static BakeSlot *slot_to_finish(Baker *baker, int newest) {
    for (int i = 0; i < baker->slot_count; i++) {
        if (baker->slots[i].chunk && baker->workers && job_is_done(&baker->slots[i].job)) {
            return &baker->slots[i];
        }
    }
    for (int i = 0; i < 2 * baker->slot_count; i++) {
        BakeSlot *slot = &baker->slots[(newest + i) % baker->slot_count];
        if (slot->chunk && (slot->chunk->edited || i >= baker->slot_count)) {
            return slot;
        }
    }
    return NULL;
}

bool baker_hurry(Baker *baker, Viewport view) {
    aim(baker, view);
    int newest = 0;
    for (int i = 0; i < baker->slot_count; i++) {
        if (!baker->slots[i].chunk) {
            start_bake(baker, &baker->slots[i], baker->needed);
            newest = i;
        }
    }
    BakeSlot *slot = slot_to_finish(baker, newest);
    if (!slot) {
        return false;
    }
    if (baker->workers) {
        job_finish(baker->workers, &slot->job);
    } else {
        run_bake(&slot->job);
    }
    collect_bake(baker, slot);
    return true;
}

void baker_finish(Baker *baker, Viewport view) {
    while (baker_hurry(baker, view)) {
    }
}

static Chunk *hidden_edit(const Baker *baker) {
    for (int i = 0; i < baker->shown.count; i++) {
        if (baker->shown.items[i]->edited && !baker->shown.items[i]->sketched) {
            return baker->shown.items[i];
        }
    }
    return NULL;
}

bool baker_hides_edit(const Baker *baker) {
    return hidden_edit(baker) != NULL;
}

bool baker_hurry_edit(Baker *baker, Viewport view) {
    aim(baker, view);
    Chunk *chunk = hidden_edit(baker);
    // A full bake can use every worker, so it is as quick until the scale is a good deal larger.
    if (!chunk || view.scale <= SKETCH_SCALE * 3 / 2) {
        return chunk && baker_hurry(baker, view);
    }
    draft(baker, chunk, SKETCH_SCALE);
    chunk->sketched = true;
    return true;
}

int baker_backlog(const Baker *baker) {
    int count = 0;
    for (int i = 0; i < baker->cache.kept.count; i++) {
        count += chunk_is_in(baker->wanted, baker->cache.kept.items[i]) &&
                 is_out_of_date(baker, baker->cache.kept.items[i]);
    }
    return count;
}

const ChunkList *baker_chunks(const Baker *baker) {
    return &baker->shown;
}

const Mesh *baker_mesh(const Baker *baker) {
    return baker->mesh;
}

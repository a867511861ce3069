// Keeps the ground round the camera baked, in square chunks, without holding up a frame.
//
// A chunk that is dirty waits its turn, edits first and then nearest the camera, and shows its old
// image until the new one is ready. One that comes into view with no image gets a coarse draft, a
// few a frame. Memory follows the size of the view, not of the map.
#pragma once

#include "engine/terrain/bake.h"

enum { CHUNK_HEXES = 4 };

// The part of the world that a picture shows.
typedef struct Viewport {
    int scale;   // pixels to a hex, a multiple of SCALE_STEP
    Rect pixels; // from the centre of cell 0,0
} Viewport;

// In hexes.
static inline Vec viewport_centre(Viewport view) {
    const Rect pixels = view.pixels;
    return vec_scale((Vec){pixels.left + pixels.right, pixels.top + pixels.bottom},
                     0.5 / view.scale);
}

// Where a square is in the view's picture.
static inline Rect viewport_place(Viewport view, Square square) {
    const int side = square.side * view.scale;
    return rect_shift((Rect){0, 0, side, side}, square.left * view.scale - view.pixels.left,
                      square.top * view.scale - view.pixels.top);
}

typedef struct Chunk {
    Square square;
    Baked baked;
    uint32_t version; // changes with what it shows, and is no other chunk's. 0 while blank
    uint32_t input_hash, core_hash; // of the land as it is now
    bool dirty;                     // `baked` shows an older land
    bool blank;                     // or shows nothing of this square at all
    bool edited;                    // in its core, since it was baked
    bool sketched;                  // but `baked` shows that edit coarsely
    bool baking;
} Chunk;

typedef ARRAY(Chunk *) ChunkList;

typedef struct Baker Baker;

// The baker lives in `arena`, and must be closed before that is freed. `workers` may be NULL.
Baker *baker_open(Arena *arena, TerrainSource land, const Materials *materials, Workers *workers);
void baker_close(Baker *baker);

// After an edit. Only the chunks that it changes are baked again. The old land may then be freed.
void baker_change(Baker *baker, TerrainSource land);

// Waits for the bakes in hand, and makes every chunk dirty. The materials may then be changed, up
// until the next step.
void baker_spoil(Baker *baker);

// Frees all that it has baked, and its working memory. It may be used again.
void baker_empty(Baker *baker);

// For a picture that is painted once, at this scale. It starts empty and bakes nothing ahead of
// need. At a small scale it takes wider chunks, since their margins would be most of the work.
void baker_suit_still(Baker *baker, int scale);

// Once a frame: takes in the bakes that are done, and starts the next. With no workers it bakes a
// few slices itself.
void baker_step(Baker *baker, Viewport view);

// Instead waits until all that is in view is baked, for a picture that must be final.
void baker_finish(Baker *baker, Viewport view);

// The same, but it returns once one more chunk is baked. Returns false if none was waiting.
bool baker_hurry(Baker *baker, Viewport view);

// Whether a chunk in view has yet to show an edit that was made in it or just beside it.
bool baker_hides_edit(const Baker *baker);

// Works toward showing that by the quickest way, which at a large scale is a coarse sketch. Returns
// false if no edit is hidden.
bool baker_hurry_edit(Baker *baker, Viewport view);

// How many chunks in or near the view are waiting or being baked.
int baker_backlog(const Baker *baker);

// The chunks whose ground or plants are in the view, in reading order, until the next step.
const ChunkList *baker_chunks(const Baker *baker);

// It holds the cells of those chunks.
const Mesh *baker_mesh(const Baker *baker);

// How much memory the baked images take.
size_t baker_bytes(const Baker *baker);

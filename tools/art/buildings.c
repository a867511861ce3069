#include "tools/art/buildings.h"

#include "tools/art/surfaces.h"

enum { SKIN_WIDTH = 256, SKIN_HEIGHT = 128 };

static void make_skin(Batch *batch, BlockKind kind) {
    const Image image = image_new(&batch->arena, SKIN_WIDTH, SKIN_HEIGHT);
    for (int i = 0; i < SKIN_WIDTH * SKIN_HEIGHT; i++) {
        image.pixels[i] = skin_pixel(kind, hash_add(batch->seed, kind), uv_of(&image, i));
    }
    batch_save(batch, "stonework", BLOCK_TYPES[kind].name, &image);
}

void buildings_make(Batch *batch) {
    for (int kind = 0; kind < BLOCK_KIND_COUNT && batch->season == SEASON_SUMMER; kind++) {
        make_skin(batch, (BlockKind)kind);
    }
}

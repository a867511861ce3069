#include "tools/art/batch.h"

#include "engine/platform/png_file.h"
#include "engine/system/system.h"
#include "engine/text/buffer.h"

#include <stdio.h>

static void write_file(Batch *batch, const char *subfolder, const char *name, Text file) {
    const bool is_seasonal = batch->season != SEASON_SUMMER;
    const char *const steps[] = {"seasons", SEASON_NAMES[batch->season], subfolder};
    const char *folder = batch->folder;
    const char *failure = system_make_folder(folder);
    for (int i = is_seasonal ? 0 : COUNT_OF(steps) - 1; i < COUNT_OF(steps); i++) {
        folder = arena_printf(&batch->arena, "%s/%s", folder, steps[i]);
        failure = failure ? failure : system_make_folder(folder);
    }
    const char *path = arena_printf(&batch->arena, "%s/%s.png", folder, name);
    failure = failure ? failure : system_write_file(path, file);
    if (failure && !batch->failed) {
        fprintf(stderr, "nightjar-art: error: cannot write %s: %s\n", path, failure);
        batch->failed = true;
    }
}

void batch_save(Batch *batch, const char *subfolder, const char *name, const Image *image) {
    Arena scratch = {0};
    write_file(batch, subfolder, name, picture_encode(&scratch, image));
    arena_free(&scratch);
}

void batch_save_quantised(Batch *batch, const char *subfolder, const char *name, const Image *image,
                          Quantising how) {
    Arena scratch = {0};
    const IndexedImage indexed = quantise(&scratch, image, how);
    write_file(batch, subfolder, name, picture_encode_indexed(&scratch, &indexed));
    arena_free(&scratch);
}

void batch_save_small(Batch *batch, const char *subfolder, const char *name, const Image *image,
                      int colours) {
    // Any more would streak a faint texture, such as earth.
    enum { SLACK = 12 };
    batch_save_quantised(batch, subfolder, name, image, (Quantising){colours, SLACK});
}

Vec uv_of(const Image *image, int index) {
    const int row = index / image->width;
    return (Vec){(index % image->width + 0.5) / image->width, (row + 0.5) / image->height};
}

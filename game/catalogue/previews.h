// Dioramas of levels for the menus. They are painted in the background, so no menu waits for one.
#pragma once

#include "engine/base/jobs.h"
#include "game/art/art.h"
#include "game/catalogue/entry.h"

typedef struct Previews Previews;

// A poster fades into the night on its left, where the words go.
typedef enum PreviewSize {
    PREVIEW_SIZE_THUMBNAIL,
    PREVIEW_SIZE_POSTER,
    PREVIEW_SIZE_COUNT
} PreviewSize;

// It lives in `arena`, and must be closed before that is freed. Whoever owns the workers gives them
// their time.
Previews *previews_open(Arena *arena, const Art *art, Workers *workers);
void previews_close(Previews *previews);

// Fills an image with a level's picture, and returns for how many seconds that has been ready. With
// none yet it returns -1. The first picture that a frame lacks is the next to be painted. An image
// with no pixels only asks for one of its size.
double previews_show(Previews *previews, const LevelEntry *entry, PreviewSize size,
                     const Image *image);

// Call it before a frame. Returns true if a new picture is ready.
bool previews_collect(Previews *previews, double now_seconds);

// Call it after a frame.
void previews_start_next(Previews *previews);

bool previews_is_busy(const Previews *previews);

// Drops the picture that is being painted. A diorama that has been begun is finished first.
void previews_cancel(Previews *previews);

// Dioramas of levels for the menus. They are painted in the background, so no menu waits for one.
#pragma once

#include "engine/base/jobs.h"
#include "game/shell/catalogue.h"
#include "game/view/art.h"

typedef struct Gallery Gallery;

// A poster fades into the night on its left, where the words go.
typedef enum Mount { MOUNT_THUMBNAIL, MOUNT_POSTER, MOUNT_COUNT } Mount;

// It lives in `arena`, and must be closed before that is freed. `painter` may be NULL.
Gallery *gallery_open(Arena *arena, const Art *art, Workers *painter);
void gallery_close(Gallery *gallery);

// Fills an image with a level's picture, and returns for how many seconds that has been ready. With
// none yet it returns -1. The first picture that a frame lacks is the next to be painted. An image
// with no pixels only asks for one of its size.
double gallery_show(Gallery *gallery, const Entry *entry, Mount mount, const Image *image);

// Call it before a frame. Returns true if a new picture is ready.
bool gallery_collect(Gallery *gallery, double now_seconds);

// Call it after a frame. With no painter, this is where the time goes.
void gallery_work(Gallery *gallery);

bool gallery_is_busy(const Gallery *gallery);

// Returns once nothing is being painted.
void gallery_wait(Gallery *gallery);

// Loads the views of one kind of prop: only those that a level shows, in its season. Props are
// known by their colours, and so keep them under any sky.
//
// A picture that cannot be read is reported, and a plain stand-in takes its place.
#pragma once

#include "engine/raster/texture.h"
#include "game/art/prop_sheet.h"
#include "game/level/level.h"

// A prop is shown at one of its facings, with snow on it or without.
enum { PROP_LOOKS = 2 * PROP_FACINGS, MOST_PROP_FRAMES = 8 };

// A picture that would stand more hexes than this above its footprint is squashed.
#define TALLEST_PROP_PICTURE 4.0

static inline int prop_look(int facing, bool has_snow) {
    return facing + (has_snow ? PROP_FACINGS : 0);
}

typedef struct PropView {
    Texture texture;
    PropArea area; // that it covers
    double turn;   // of all that about the prop's place, in radians clockwise
} PropView;

typedef struct PropPictures {
    int frames;                  // more than 1 if it moves
    PropView *looks[PROP_LOOKS]; // a view for each frame, or NULL if it was not wanted
} PropPictures;

typedef struct PropSource {
    const char *assets_folder;
    const Level *level;
    const PropKind *kind;
    const OwnKind *own; // the same kind if it is the level's, or else NULL
} PropSource;

// `wanted` has a bit for each look.
PropPictures prop_pictures_load(Arena *arena, PropSource source, uint32_t wanted, Report *report);

// The picture of a level's own kind, or else a warning at its statement.
bool prop_pictures_read_own(Arena *arena, const Level *level, const OwnKind *own, Image *picture,
                            Report *report);

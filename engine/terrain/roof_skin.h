// The pictures that a roof is covered with, and how they are laid.
#pragma once

#include "engine/raster/texture.h"

// Each picture repeats after this many hexes. A strip is this deep.
#define ROOF_REPEAT 2.0
#define ROOF_STRIP 0.375

typedef enum RoofPicture {
    ROOF_COVER, // with the eaves toward the bottom
    ROOF_EDGE,  // a strip that takes its place along the eaves. Where it is clear, so is the roof
    ROOF_RIDGE, // a strip that is laid over it
    ROOF_MELT,  // grey: the paler a piece of the cover, the later it melts away
    ROOF_PICTURE_COUNT,
} RoofPicture;

typedef struct RoofType {
    const char *name;
    double pitch;    // rise over run
    double rounding; // a hip is rounded off over this many hexes; or with 0, it has a ridge on it
    int courses;     // in a repeat. With none, a cone's cover narrows toward its peak
    bool is_cloth;   // it has no rafters, and nothing grows or lies on it
} RoofType;

typedef struct RoofSkin {
    const RoofType *type;
    Texture pictures[ROOF_PICTURE_COUNT];
} RoofSkin;

// What all roofs share. Both are mostly clear.
typedef enum RoofSheet {
    ROOF_RAFTERS, // under the cover, and laid as it is
    ROOF_LITTER,  // moss or leaves, strewn over it
    ROOF_SHEET_COUNT,
} RoofSheet;

// How each terrain looks, and the pictures in assets/terrain that the ground is baked from.
#pragma once

#include "engine/raster/texture.h"
#include "engine/world/map.h"

// Each hex stamps its terrain's images over a disc this large, so neighbours overlap.
#define STAMP_RADIUS 0.92F

// A white height image stands this many of the map's steps above a black one.
#define STAMP_RELIEF 1.5F

typedef enum StampImage {
    STAMP_DIFFUSE, // colour
    STAMP_HEIGHT,
    STAMP_MIXER, // where this terrain wins against its neighbours
    STAMP_IMAGE_COUNT,
} StampImage;

extern const char *const STAMP_IMAGE_NAMES[STAMP_IMAGE_COUNT];

// The ground is laid first, then water, and then a bridge's deck, whose mixer is its outline.
typedef enum StampLayer {
    STAMP_LAYER_GROUND,
    STAMP_LAYER_WATER,
    STAMP_LAYER_DECK,
    STAMP_LAYER_COUNT
} StampLayer;

typedef enum Turning {
    TURN_FREELY,
    TURN_BY_HALVES,  // for a pattern that must run on from cell to cell
    TURN_ALONG_ROAD, // the image's own road runs east and west
} Turning;

// What stands in a cell. plants.c has a function for each.
typedef enum Growth {
    GROWTH_NONE,
    GROWTH_TUFTS,
    GROWTH_TALL_GRASS,
    GROWTH_TREE,
    GROWTH_WOOD,
    GROWTH_ROCKS,
    GROWTH_MASONRY,
} Growth;

// All that is drawn differently for one terrain.
typedef struct TerrainStyle {
    const char *name; // as its three images' files begin. Only TERRAIN_NOTHING has none
    StampLayer layer;
    Turning turning;
    Growth growth;
    int road;       // from 0 to 4, how strongly a bridge beside it turns toward it
    bool paved;     // no hex outline, and no change of hue
    bool joins;     // also stamped between neighbours, so that a road has no notches
    bool walled_in; // it ends at a wall. Never for a terrain whose extent matters in play
    bool roofed;    // no weather lands on it
} TerrainStyle;

extern const TerrainStyle TERRAIN_STYLES[TERRAIN_COUNT];

// Pictures that repeat across the world.
typedef enum SheetId { SHEET_EARTH, SHEET_CLIFF, SHEET_RIPPLES, SHEET_COUNT } SheetId;

extern const char *const SHEET_NAMES[SHEET_COUNT];

// Hexes to one repeat of a sheet.
enum { SHEET_HEXES = 3 };

// What is laid over the ground in a room. The floors repeat as the sheets do.
typedef enum FloorPicture {
    FLOOR_PICTURE_FLAGS,
    FLOOR_PICTURE_BOARDS,
    FLOOR_PICTURE_RUG,
    FLOOR_PICTURE_EARTH,
    FLOOR_PICTURE_STRAW,
    FLOOR_PICTURE_BORDER, // a strip round the rug, whose top is at the wall
    FLOOR_PICTURE_LITTER, // mostly clear: the leaves or snow on a floor that has no roof
    FLOOR_PICTURE_COUNT,
    FLOOR_PICTURE_NONE = FLOOR_PICTURE_COUNT, // the ground shows, through any floors below
} FloorPicture;

extern const char *const FLOOR_PICTURE_NAMES[FLOOR_PICTURE_COUNT];

// How deep that strip is, in hexes.
#define BORDER_HEXES 0.75

// How the land differs from a green and temperate one, which is all zeroes. Each is from -1 to 1.
typedef struct Climate {
    float dryness;  // at -1 no ground yellows, however high it is
    float glare;    // and none is brighter for it
    float flowers;  // how much more of the grass is meadow
    float conifers; // and how many more of the trees
} Climate;

typedef struct Materials {
    Climate climate;
    Texture stamps[TERRAIN_COUNT][STAMP_IMAGE_COUNT];
    Texture sheets[SHEET_COUNT];
    Texture floors[FLOOR_PICTURE_COUNT];
} Materials;

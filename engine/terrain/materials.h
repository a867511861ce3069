// The pictures in assets/terrain, which the ground is baked from.
#pragma once

#include "engine/paint/texture.h"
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
typedef enum Coat { COAT_GROUND, COAT_WATER, COAT_DECK, COAT_COUNT } Coat;

typedef enum Turning {
    TURN_FREELY,
    TURN_BY_HALVES,  // for a pattern that must run on from cell to cell
    TURN_ALONG_ROAD, // the image's own road runs east and west
} Turning;

// How a terrain's images are laid.
typedef struct StampType {
    const char *name; // as its files begin, or NULL if it has none
    Coat coat;
    Turning turning;
    bool paved;     // no hex outline, and no change of hue
    bool joins;     // also stamped between neighbours, so that a road has no notches
    bool walled_in; // it ends at a wall. Never for a terrain whose extent matters in play
} StampType;

extern const StampType STAMP_TYPES[TERRAIN_COUNT];

// Pictures that repeat across the world.
typedef enum SheetId { SHEET_EARTH, SHEET_CLIFF, SHEET_RIPPLES, SHEET_COUNT } SheetId;

extern const char *const SHEET_NAMES[SHEET_COUNT];

// Hexes to one repeat of a sheet.
enum { SHEET_HEXES = 3 };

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
} Materials;

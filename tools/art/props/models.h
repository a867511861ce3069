// How each kind of prop, lamp and loot is modelled. There is a file for each set.
#pragma once

#include "tools/art/props/solids.h"

// A model that looks the same after a half or a quarter turn needs fewer views.
typedef enum Symmetry { ANY_WAY = 1, HALF_TURN = 2, QUARTER_TURN = 4, EVERY_WAY = 16 } Symmetry;

typedef struct PropModel {
    const char *name; // of its kind, or of its sprite
    Modeller *build;
    Symmetry symmetry;
    double lean;      // as a Shot has it
    double twist;     // in degrees, how far it is turned toward the south, from due east or west
    int frames;       // if it moves
    bool is_seasonal; // it is built again for each season
} PropModel;

// Each list ends in a row with no name.
extern const PropModel FLAT_MODELS[], HOME_MODELS[], KITCHEN_MODELS[], INN_MODELS[];
extern const PropModel CHAPEL_MODELS[], MARKET_MODELS[], FARM_MODELS[], MILL_MODELS[];
extern const PropModel DOCK_MODELS[], CAMP_MODELS[], HALL_MODELS[];
extern const PropModel LAMP_MODELS[], LOOT_MODELS[], DEVICE_MODELS[];

// NULL if there is none.
const PropModel *model_of_prop(const char *kind);
const PropModel *model_of_sprite(const char *sprite);

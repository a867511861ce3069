#include "game/level/prop_kinds.h"

#include "engine/base/array.h"

const PropKind PROP_KINDS[] = {
    // Flat
    {"rug", PROP_FLAT, 2000, 1300, .height = 0},
    {"runner", PROP_FLAT, 2400, 800, .height = 0},
    {"straw", PROP_FLAT, 1300, 0, .height = 0},
    {"flowerbed", PROP_FLAT, 1400, 700, .height = 0},
    {"vegetables", PROP_FLAT, 1400, 700, .height = 0},
    {"bedroll", PROP_FLAT, 500, 1100, .height = 0},
    {"net", PROP_FLAT, 1300, 900, .height = 0},
    {"rope", PROP_FLAT, 640, 0, .height = 0},
    {"pelt", PROP_FLAT, 1400, 1100, .height = 0},

    // A home
    {"table", PROP_LOW, 1200, 650, .height = 260},
    {"stool", PROP_LOW, 360, 0, .height = 180},
    {"chair", PROP_LOW, 440, 440, .height = 180},
    {"bench", PROP_LOW, 1200, 360, .height = 180},
    {"bed", PROP_LOW, 700, 1150, .height = 220},
    {"chest", PROP_LOW, 750, 450, .height = 240},
    {"spinning-wheel", PROP_LOW, 700, 420, .height = 320},
    {"loom", PROP_TALL, 1100, 700, .height = 860},
    {"dresser", PROP_TALL, 1100, 450, .height = 800},
    {"wardrobe", PROP_TALL, 850, 520, .height = 900, .is_hiding_place = true},
    {"fireplace", PROP_TALL, 1200, 500, .height = 850},

    // A kitchen
    {"cauldron", PROP_LOW, 560, 0, .height = 280},
    {"worktable", PROP_LOW, 1150, 620, .height = 270},
    {"tub", PROP_LOW, 680, 0, .height = 200},
    {"oven", PROP_TALL, 1000, 800, .height = 850},
    {"shelves", PROP_TALL, 1100, 420, .height = 870},

    // An inn
    {"bar", PROP_LOW, 1250, 500, .height = 300},
    {"round-table", PROP_LOW, 800, 0, .height = 260},
    {"barrel", PROP_LOW, 560, 0, .height = 340, .is_hiding_place = true},
    {"casks", PROP_TALL, 1150, 650, .height = 800},

    // A chapel
    {"pew", PROP_LOW, 1250, 420, .height = 280},
    {"altar", PROP_LOW, 1150, 600, .height = 300},
    {"lectern", PROP_LOW, 460, 400, .height = 330},
    {"font", PROP_LOW, 560, 0, .height = 300},
    {"tomb", PROP_LOW, 600, 1200, .height = 260},
    {"gravestone", PROP_LOW, 480, 300, .height = 300},
    {"pillar", PROP_TALL, 560, 0, .height = 1050},
    {"statue", PROP_TALL, 600, 600, .height = 1050},
    {"church-bell", PROP_TALL, 900, 600, .height = 940},

    // A market
    {"stall", PROP_LOW, 1200, 600, .height = 280},
    {"booth", PROP_TALL, 1150, 720, .height = 930},
    {"crate", PROP_LOW, 600, 600, .height = 300},
    {"baskets", PROP_LOW, 750, 500, .height = 220},
    {"well", PROP_LOW, 1000, 0, .height = 280},
    {"maypole", PROP_TALL, 500, 0, .height = 1300},

    // A farm
    {"haystack", PROP_TALL, 1200, 0, .height = 950, .is_hiding_place = true},
    {"bale", PROP_LOW, 800, 500, .height = 260},
    {"trough", PROP_LOW, 1100, 420, .height = 200},
    {"cart", PROP_TALL, 750, 1150, .height = 850},
    {"woodpile", PROP_LOW, 1100, 500, .height = 300},
    {"beehive", PROP_LOW, 480, 0, .height = 320},
    {"nest-boxes", PROP_TALL, 1000, 380, .height = 860},

    // A mill and a forge
    {"millstone", PROP_LOW, 1100, 0, .height = 260},
    {"sacks", PROP_LOW, 750, 550, .height = 260},
    {"mill-wheel", PROP_TALL, 1300, 400, .height = 1200},
    {"anvil", PROP_LOW, 600, 360, .height = 280},
    {"forge", PROP_LOW, 1000, 700, .height = 250},

    // A dock
    {"boat", PROP_LOW, 560, 1250, .height = 200},
    {"bollard", PROP_LOW, 320, 0, .height = 260},
    {"crates", PROP_TALL, 950, 750, .height = 800},
    {"fish-rack", PROP_TALL, 1100, 420, .height = 850},

    // A camp
    {"tent", PROP_TALL, 900, 1050, .height = 1150},
    {"weapon-rack", PROP_TALL, 1100, 380, .height = 800},
    {"target", PROP_TALL, 700, 400, .height = 780},
    {"banner", PROP_TALL, 700, 300, .height = 1150},

    // A great hall
    {"feast-table", PROP_LOW, 1200, 680, .height = 260},
    {"throne", PROP_TALL, 700, 650, .height = 950},
    {"bookcase", PROP_TALL, 1150, 420, .height = 900},
    {"desk", PROP_LOW, 1000, 550, .height = 280},
    {"armour", PROP_TALL, 500, 0, .height = 920},
    {"planter", PROP_LOW, 560, 0, .height = 300},
};

const int PROP_KIND_COUNT = COUNT_OF(PROP_KINDS);

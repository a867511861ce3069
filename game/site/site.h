// A site is a place as the generator builds it, before it is written as a level: buildings and a
// yard inside a wall, and the land round them. It knows nothing of the heist.
//
// It is built in the order of plans.h, outskirts.h, doorways.h, land.h and furnish.h. It lives in
// its arena, near the middle of a map that is larger than any site needs.
#pragma once

#include "engine/base/hash.h"
#include "engine/text/buffer.h"
#include "game/level/prop_kinds.h"
#include "game/site/purposes.h"

enum { SITE_COLS = 90, SITE_ROWS = 104 };

#define CRAG_RADIUS FIXED_MILLI(1200)

// The first two areas. The precinct is the ground inside the outer wall.
enum { AREA_OUTSIDE, AREA_PRECINCT };

enum { NO_AREA = -1, NO_DOORWAY = -1 };

typedef enum AreaShape {
    SHAPE_BOX,
    SHAPE_ROUND,
    SHAPE_APSE, // rounded at the right-hand end
    SHAPE_HULL, // pointed there
} AreaShape;

typedef struct RoomMaterials {
    WallMaterial walls;
    RoofMaterial roof;
} RoomMaterials;

// A room, a yard or a plot.
typedef struct SiteArea {
    Purpose purpose;
    Axes axes; // from its middle
    Tenths width, depth;
    AreaShape shape;
    RoomMaterials materials;
    bool is_room;
    bool is_inside; // the outer wall, or a part of it

    // These follow from those.
    const char *name;
    Polygon outline;
    Box box;
} SiteArea;

typedef struct SiteWall {
    Point a, b;
    int area; // that it goes round
    WallMaterial material;
    bool is_low;
} SiteWall;

typedef enum DoorwayKind {
    DOORWAY_DOOR,
    DOORWAY_GAP,
    DOORWAY_LOW_WALL,
    DOORWAY_WINDOW
} DoorwayKind;

typedef struct Doorway {
    Point place;
    Bearing out; // from the first of its areas to the second
    int areas[2];
    int wall;
    DoorwayKind kind;
    const char *name; // or NULL
} Doorway;

typedef struct SiteProp {
    const PropKind *kind;
    Point place;
    Bearing facing;
    int area;
    bool is_table;
} SiteProp;

typedef struct SiteLamp {
    const char *kind;
    Point place;
    Tenths radius;
    int area;
} SiteLamp;

typedef ARRAY(FixedCapsule) FixedCapsules;
typedef ARRAY(Point) Footpath;

// The ways through the outer wall. The first two are near the start, and the last near the exit.
typedef enum Entrance { ENTRANCE_FRONT, ENTRANCE_BACK, ENTRANCE_FAR, ENTRANCE_COUNT } Entrance;

// What is at the edge of the land.
typedef enum Border { BORDER_WOODS, BORDER_FOREST, BORDER_CRAGS, BORDER_SEA } Border;

typedef struct Site {
    Arena *arena;
    Rng rng;
    Axes axes;
    int size;     // from 0 to 4
    Point centre; // of the precinct
    ARRAY(SiteArea) areas;
    ARRAY(SiteWall) walls;
    ARRAY(Doorway) doorways;
    ARRAY(SiteProp) props;
    ARRAY(SiteLamp) lamps;
    FixedCapsules waters, piers;
    FixedCapsules mounds, hills; // inside the wall and outside. Each is a step up
    FixedCapsules clearways;     // in which nothing is put
    int rise;                    // of the precinct above the land
    Border border;
    Bearing wet_side; // from the centre, toward any river, lake or sea
    bool has_river;   // or a moat
    // From the centre to the start, to the exit, and to about where each entrance is wanted.
    Bearing arrival, departure, entrance_bearings[ENTRANCE_COUNT];
    Point start, exit;
    bool has_jetty;     // from which the exit is by boat. There is then no far entrance
    bool has_way_round; // outside the wall, from the nearer of the other entrances to the far one
    bool has_crag;      // that overlooks a road
    Point crag;
    int mill;                       // the area that has a wheel at its back, or NO_AREA
    int entrances[ENTRANCE_COUNT];  // doorways, from the inside out
    Footpath paths[ENTRANCE_COUNT]; // to each of those, from the start or the exit
    Map map;
    int *cell_areas; // for each cell of that
} Site;

// The order in which arguments and initialisers are worked out differs between compilers, so one
// statement never calls two of these.
static inline int site_roll(Site *site, int low, int high) {
    return rng_between(&site->rng, low, high);
}

static inline bool site_chance(Site *site, int percent) {
    return site_roll(site, 0, 99) < percent;
}

#define SITE_PICK(site, choices) ((choices)[site_roll(site, 0, COUNT_OF(choices) - 1)])

// With only the outside and a precinct that has no wall yet, turned and mirrored at random.
Site site_new(Arena *arena, Rng rng, int size);

// The outline of an area that has none yet. It lives in the site's arena.
Polygon site_outline(const Site *site, const SiteArea *area);

// Names it, and gives it any walls that it has. Returns its index.
int site_add_area(Site *site, SiteArea area);

void site_add_water(Site *site, Point from, Point to, Tenths radius);

static inline const SiteArea *site_area(const Site *site, int area) {
    return &site->areas.items[area];
}

static inline const PurposeType *site_purpose(const Site *site, int area) {
    return &PURPOSES[site_area(site, area)->purpose];
}

int site_area_at(const Site *site, Point point);

// Whether an area would be `gap` clear of the water, the rooms and, if it is outside, all else.
bool site_has_room_for(const Site *site, const SiteArea *area, Fixed gap);

// Whether a capsule is within `gap` of any of them.
bool capsules_any_meet(const FixedCapsules *capsules, FixedCapsule capsule, Fixed gap);
bool site_meets_wall(const Site *site, FixedCapsule capsule, Fixed gap);

// Piers are dry.
bool site_is_wet(const Site *site, Point point);

// Whether no full wall lies between two points.
bool site_sees(const Site *site, Point from, Point to);

// How far from the centre the last of the precinct or its buildings is, along a bearing.
Fixed site_reach(const Site *site, Bearing bearing);

#include "game/site/furnish.h"

#include "game/site/doorways.h"
#include "game/site/space.h"

#include <assert.h>
#include <string.h>

enum { TRIES = 40, MOST_IN_SET = 6 };

// From a wall's line to the back of what stands against it, and between things that touch.
#define WALL_GAP FIXED_MILLI(170)
#define TOUCHING FIXED_MILLI(60)

#define SMALL_GAP FIXED_MILLI(250)
#define LAMP_SPACING FIXED_MILLI(3600)

// A lamp by itself is placed as if it were this.
static const PropKind LAMP_STAND = {"", PROP_LOW, .width = 200};

// Props that are put in together, or not at all.
typedef struct PropSet {
    SiteProp props[MOST_IN_SET];
    int count;
} PropSet;

typedef struct Furnisher {
    Site *site;
    int area;
    const Furnishing *item;
    const PropKind *kind;
    int placed;
} Furnisher;

static const PropKind *prop_kind(const char *name) {
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        if (strcmp(PROP_KINDS[i].name, name) == 0) {
            return &PROP_KINDS[i];
        }
    }
    assert(false && "purposes.c names a prop that prop_kinds.c lacks");
    return &LAMP_STAND;
}

// Such things stand a little apart, and go in rows by pairs.
static bool is_small(const PropKind *kind) {
    return space_width_of(kind) < FIXED_HALF;
}

// So many side by side, with what goes beside them at each end.
static PropSet set_at(const Furnisher *self, Point middle, Bearing facing, int count) {
    const Bearing along = bearing_plus(facing, 90);
    const Fixed width =
        space_width_of(self->kind) + (is_small(self->kind) && count > 1 ? SMALL_GAP : 0);
    PropSet set = {0};
    for (int i = 0; i < count; i++) {
        const Point place = point_along(middle, along, (2 * i + 1 - count) * width / 2);
        set.props[set.count++] =
            (SiteProp){self->kind, place, facing, self->area, self->item->is_table};
    }
    for (int side = -1; self->item->beside && side <= 1; side += 2) {
        const PropKind *kind = prop_kind(self->item->beside);
        const Fixed distance = (count * width + space_depth_of(kind)) / 2 + TOUCHING;
        set.props[set.count++] = (SiteProp){kind, point_along(middle, along, side * distance),
                                            bearing_plus(facing, -90 * side), .area = self->area};
    }
    return set;
}

static bool covers_window(const Site *site, FixedCapsule space) {
    for (int i = 0; i < site->doorways.count; i++) {
        if (capsules_meet(space, capsule_round(site->doorways.items[i].place, 0),
                          FIXED_MILLI(750))) {
            return true;
        }
    }
    return false;
}

// What stands against a wall may touch its neighbours there, but must not face one too closely.
static bool leaves_room(const Site *site, const SiteProp *prop, bool is_against_wall) {
    const FixedCapsule space = space_of_prop(prop);
    const bool is_indoors = site_area(site, prop->area)->is_room;
    for (int i = 0; i < site->props.count; i++) {
        const SiteProp *other = &site->props.items[i];
        if (!point_within(other->place, prop->place, 4 * FIXED_ONE)) {
            continue;
        }
        const FixedCapsule others = space_of_prop(other);
        const bool is_flat = prop->kind->play == PROP_FLAT || other->kind->play == PROP_FLAT;
        const bool is_neighbour = other->area != prop->area ||
                                  (is_against_wall && site_meets_wall(site, others, 2 * WALL_GAP) &&
                                   other->facing != bearing_plus(prop->facing, 180));
        const bool stands_on_rug = is_indoors && other->kind->play == PROP_FLAT &&
                                   prop->kind->play != PROP_FLAT && !is_against_wall;
        if (!stands_on_rug &&
            capsules_meet(space, others, is_flat || is_neighbour ? TOUCHING : PASSING_ROOM)) {
            return false;
        }
    }
    return true;
}

static bool fits(const Site *site, const SiteProp *prop, bool is_against_wall) {
    const FixedCapsule space = space_of_prop(prop);
    const bool is_flat = prop->kind->play == PROP_FLAT;
    const Fixed gap = is_flat || is_against_wall ? WALL_GAP - TOUCHING : PASSING_ROOM;
    return site_area_at(site, prop->place) == prop->area && !site_meets_wall(site, space, gap) &&
           ((is_flat && site_area(site, prop->area)->is_room) ||
            !capsules_any_meet(&site->clearways, space, 0)) &&
           !(is_against_wall && prop->kind->play == PROP_TALL && covers_window(site, space)) &&
           space_is_on_ground(site, space, is_flat ? 0 : PASSING_ROOM) &&
           leaves_room(site, prop, is_against_wall) &&
           (!is_against_wall ||
            space_is_clear(site, capsule_round(space_before_prop(prop), 0), FIXED_MILLI(450)));
}

static void add_lamp(Furnisher *self, const SiteProp *prop) {
    Site *site = self->site;
    const bool is_alone = prop->kind == &LAMP_STAND;
    const bool is_fire = strcmp(self->item->lamp, "hearth") == 0;
    const Point place = is_alone  ? prop->place
                        : is_fire ? point_along(prop->place, prop->facing,
                                                space_depth_of(prop->kind) / 2 + TOUCHING)
                                  : point_along(prop->place, bearing_plus(prop->facing, 90),
                                                space_width_of(prop->kind) / 3);
    const Tenths radius = site_area(site, self->area)->is_room ? 2 * site_roll(site, 8, 11) : 24;
    ARRAY_PUSH(site->arena, &site->lamps, (SiteLamp){self->item->lamp, place, radius, self->area});
}

static bool try_set(Furnisher *self, PropSet set, bool is_against_wall) {
    Site *site = self->site;
    for (int i = 0; i < set.count; i++) {
        if (!fits(site, &set.props[i], is_against_wall)) {
            return false;
        }
    }
    const SiteProp *first = &set.props[0];
    for (int i = 0; first->kind == &LAMP_STAND && i < site->lamps.count; i++) {
        if (site->lamps.items[i].area == self->area &&
            point_within(site->lamps.items[i].place, first->place, LAMP_SPACING)) {
            return false;
        }
    }
    if (self->item->lamp && (self->placed == 0 || first->kind == &LAMP_STAND)) {
        add_lamp(self, first);
    }
    for (int i = 0; i < set.count && first->kind != &LAMP_STAND; i++) {
        ARRAY_PUSH(site->arena, &site->props, set.props[i]);
    }
    if (is_against_wall || first->kind == &LAMP_STAND) {
        const Point kept = first->kind == &LAMP_STAND ? first->place : space_before_prop(first);
        ARRAY_PUSH(site->arena, &site->clearways, capsule_round(kept, FIXED_MILLI(420)));
    }
    self->placed++;
    return true;
}

static bool try_against(Furnisher *self, Point on_wall, Bearing facing) {
    const bool is_round = site_area(self->site, self->area)->shape == SHAPE_ROUND;
    const Fixed gap = WALL_GAP + (is_round ? space_width_of(self->kind) / 10 : 0);
    const Point place = point_along(on_wall, facing, gap + space_depth_of(self->kind) / 2);
    return try_set(self, set_at(self, place, bearing_squared(facing), 1), true);
}

// More of a kind go in a row with the first, as far as they can.
static void place_along_walls(Furnisher *self) {
    Site *site = self->site;
    const SiteArea *area = site_area(site, self->area);
    const Box near = box_around(area->box.min, area->box.max, FIXED_HALF);
    ARRAY(int) walls = {0};
    for (int i = 0; i < site->walls.count; i++) {
        const SiteWall *wall = &site->walls.items[i];
        if (self->area == AREA_OUTSIDE || boxes_overlap(near, box_around(wall->a, wall->b, 0))) {
            ARRAY_PUSH(site->arena, &walls, i);
        }
    }
    const bool is_deep = space_depth_of(self->kind) > space_width_of(self->kind);
    const Fixed pitch = space_width_of(self->kind) + (is_deep ? FIXED_HALF : 2 * TOUCHING);
    for (int i = 0; i < 3 * TRIES && walls.count > 0 && self->placed < self->item->count; i++) {
        const SiteWall *wall = &site->walls.items[walls.items[site_roll(site, 0, walls.count - 1)]];
        const Bearing along = bearing_between(wall->a, wall->b);
        const Bearing facing = bearing_plus(along, site_chance(site, 50) ? 90 : -90);
        // A tall thing shows its front only from a north wall.
        const Fixed turn = bearing_difference(facing, DEGREES(180));
        if (self->kind->play == PROP_TALL && int_max(turn, -turn) > DEGREES(30 + 2 * i)) {
            continue;
        }
        const Fixed length = point_distance(wall->a, wall->b);
        const Fixed end = int_min(space_width_of(self->kind) / 2 + WALL_GAP, length / 2);
        Fixed distance = int_clamp(site_roll(site, 0, length), end, length - end);
        while (self->placed < self->item->count && distance <= length - end &&
               try_against(self, point_along(wall->a, along, distance), facing) &&
               self->item->prop) {
            distance += pitch;
        }
    }
}

static void place_at_head(Furnisher *self) {
    const SiteArea *area = site_area(self->site, self->area);
    const Tenths reaches[] = {area->width / 2, area->depth / 2};
    for (int turn = 0; turn < 4 && self->placed == 0; turn++) {
        const Bearing toward = axes_bearing(area->axes, 90 - 90 * turn);
        try_against(self,
                    point_along(area->axes.origin, toward, fixed_of_tenths(reaches[turn % 2])),
                    bearing_plus(toward, 180));
    }
    place_along_walls(self);
}

// The area as a plan whose x is the longer way.
static Axes lengthwise(const SiteArea *area) {
    return axes_at(area->axes, 0, 0, area->depth > area->width ? 90 : 0);
}

static void place_in_middle(Furnisher *self) {
    const Axes plan = lengthwise(site_area(self->site, self->area));
    const Bearing facing = axes_bearing(plan, 180);
    // Of the two ways that it could face, the more southerly shows its front.
    const bool is_turned = facing < DEGREES(90) || facing > DEGREES(270);
    for (int i = 0; i < TRIES && self->placed == 0; i++) {
        const int count = int_max(self->item->count - i / 6, 1);
        const int spread = i % 6 == 0 ? 0 : 2 + i / 3;
        const Tenths x = site_roll(self->site, -spread, spread);
        const Point middle = axes_point(plan, x, site_roll(self->site, -spread, spread) / 2);
        try_set(self, set_at(self, middle, bearing_plus(facing, is_turned ? 180 : 0), count),
                false);
    }
}

// They face the area's head, unless they are flat.
static void place_in_rows(Furnisher *self) {
    const SiteArea *area = site_area(self->site, self->area);
    const Axes plan = lengthwise(area);
    const bool is_flat = self->kind->play == PROP_FLAT;
    const Tenths aisle = is_flat ? 4 : 11;
    const int abreast = is_small(self->kind) ? 2 : 1;
    const Tenths length =
        (is_flat ? space_width_of : space_depth_of)(self->kind) * 10 / FIXED_ONE + aisle + 1;
    const Tenths breadth = ((is_flat ? space_depth_of : space_width_of)(self->kind) * abreast +
                            (abreast - 1) * SMALL_GAP) *
                               10 / FIXED_ONE +
                           aisle + 2;
    const int ranks = (int_max(area->width, area->depth) - aisle) / length;
    const int files = int_max((int_min(area->width, area->depth) - aisle) / breadth, 1);
    for (int i = 0; i < ranks * files && self->placed < self->item->count; i++) {
        // From the middle outward.
        const int rank = i / files;
        const int from_middle = (rank % 2 ? 1 : -1) * (rank + 1) / 2;
        const Point place = axes_point(plan, from_middle * length - (ranks % 2 ? 0 : length / 2),
                                       (2 * (i % files) + 1 - files) * breadth / 2);
        try_set(self, set_at(self, place, axes_bearing(plan, is_flat ? 180 : 90), abreast), false);
    }
}

static void place_loose(Furnisher *self) {
    Site *site = self->site;
    const SiteArea *area = site_area(site, self->area);
    const Box box = self->area == AREA_OUTSIDE
                        ? box_around(site->centre, site->centre, 20 * FIXED_ONE)
                        : area->box;
    for (int i = 0; i < TRIES && self->placed < self->item->count; i++) {
        const Fixed x = site_roll(site, box.min.x, box.max.x);
        const Point place = {x, site_roll(site, box.min.y, box.max.y)};
        // Most things stand square with the place, and a few as they were left.
        const bool is_askew =
            self->kind->play != PROP_FLAT && !area->is_room && site_chance(site, 35);
        const Bearing facing = is_askew ? bearing_squared(DEGREES(site_roll(site, 90, 270)))
                                        : axes_bearing(area->axes, 90 * site_roll(site, 0, 3));
        try_set(self, set_at(self, place, facing, 1), false);
    }
}

// In open water beside the bank or a pier. The first is at the exit, if that is by boat.
static void moor_boats(Site *site) {
    enum { MOST_BOATS = 3 };
    int boats = 0;
    for (int i = 0; i < 4 * TRIES && boats < MOST_BOATS; i++) {
        const bool is_exit = site->has_jetty && boats == 0;
        const Fixed distance = is_exit ? FIXED_MILLI(1700) : site_roll(site, 0, 22 * FIXED_ONE);
        const Bearing bearing = DEGREES(site_roll(site, 0, 359));
        const Cell cell =
            hex_at(point_along(is_exit ? site->exit : site->centre, bearing, distance));
        int wet = 0;
        int shore = 0;
        for (HexSide side = 0; side < SIDE_COUNT; side++) {
            const TerrainType *beside = map_terrain(&site->map, hex_neighbour(cell, side));
            wet += beside->wet;
            shore += !beside->wet && !beside->solid;
        }
        const SiteProp boat = {prop_kind("boat"), hex_centre(cell),
                               bearing_squared(bearing_plus(bearing, 90)), .area = AREA_OUTSIDE};
        if (map_terrain(&site->map, cell)->wet && wet >= 4 && shore > 0 &&
            (site->has_jetty || !site_area(site, site_area_at(site, boat.place))->is_inside) &&
            !site_meets_wall(site, space_of_prop(&boat), PASSING_ROOM) &&
            leaves_room(site, &boat, false)) {
            ARRAY_PUSH(site->arena, &site->props, boat);
            boats++;
        }
    }
}

static void hang_mill_wheel(Site *site) {
    const SiteArea *mill = site_area(site, site->mill);
    ARRAY_PUSH(site->arena, &site->props,
               (SiteProp){prop_kind("mill-wheel"), axes_point(mill->axes, 0, -mill->depth / 2 - 4),
                          mill->axes.up, .area = AREA_OUTSIDE});
}

// A large area has more of what there may be several of.
static Furnishing scaled(Furnishing item, const SiteArea *area) {
    const int usual = area->is_room ? 2400 : 6000;
    if (item.prop && item.count > 1 &&
        (item.arrangement == ARRANGE_WALL || item.arrangement == ARRANGE_LOOSE)) {
        item.count =
            int_clamp(item.count * area->width * area->depth / usual, item.count, 2 * item.count);
    }
    return item;
}

void furnish_site(Site *site) {
    static void (*const PLACERS[])(Furnisher *) = {[ARRANGE_WALL] = place_along_walls,
                                                   [ARRANGE_HEAD] = place_at_head,
                                                   [ARRANGE_MIDDLE] = place_in_middle,
                                                   [ARRANGE_ROWS] = place_in_rows,
                                                   [ARRANGE_LOOSE] = place_loose};
    for (int area = site->areas.count - 1; area >= 0; area--) {
        const Furnishing *items = site_purpose(site, area)->furnishings;
        for (int i = 0; i < MOST_FURNISHINGS && items[i].count > 0; i++) {
            const PropKind *kind = items[i].prop ? prop_kind(items[i].prop) : &LAMP_STAND;
            const Furnishing item = scaled(items[i], site_area(site, area));
            PLACERS[item.arrangement](&(Furnisher){site, area, &item, .kind = kind});
        }
    }
    moor_boats(site);
    if (site->mill != NO_AREA) {
        hang_mill_wheel(site);
    }
}

bool furnish_light_doorway(Site *site, const Doorway *doorway, int area) {
    const Bearing into = doorway_into(doorway, area);
    const Point before = point_along(doorway->place, into, FIXED_MILLI(300));
    for (int side = -90; side <= 90; side += 180) {
        const Point place = point_along(before, bearing_plus(into, side), FIXED_MILLI(1250));
        const FixedCapsule space = capsule_round(place, 0);
        if (site_area_at(site, place) == area && site_meets_wall(site, space, FIXED_HALF) &&
            space_is_clear(site, space, FIXED_MILLI(200))) {
            ARRAY_PUSH(site->arena, &site->lamps, (SiteLamp){"torch", place, 22, area});
            return true;
        }
    }
    return false;
}

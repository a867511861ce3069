#include "game/view/roof_plan.h"

#include "game/level/thing_styles.h"
#include "game/view/ground_plan.h"
#include "game/view/perimeter.h"

#include <string.h>

// From the middle of a wall. A player cannot stand nearer than this, so eaves hide no ground that
// matters.
#define OVERHANG 0.2

#define PAST_EAVES (OVERHANG + 0.06)

// A cone is this much steeper.
#define CONE_PITCH 0.14

// A wide roof is flatter, so that it rises no more than about this.
#define MOST_RISE 2.0

// Each room looks for neighbours at this many places round it, besides its corners.
enum { NEIGHBOUR_PROBES = 32 };

// No more than this many rooms with no roof are tried as the courtyards of one that has one.
enum { MOST_COURTYARDS = 16 };

static double area_of(const Room *room) {
    return ldexp((double)room->area, -32);
}

static bool holds(const Room *room, Vec point) {
    return polygon_contains(room->outline, vec_to_point(point));
}

// The larger room whose roof the ridge runs into across a side, or NULL. An aisle lies along its
// neighbour, and has no ridge that points that way. A wing that is roofed with something else may
// cover no more than an eighth of it.
static const Room *host_across(const Rooms *rooms, const Room *room, const Perimeter *walls,
                               int side) {
    const Room *host = ground_plan_shelter(rooms, perimeter_beyond(walls, side, 0.5));
    const Vec along = perimeter_direction(walls, side);
    if (!host || host >= room || room->radius > 0 ||
        vec_cross(perimeter_direction(walls, side - 1), along) < 0.7 ||
        vec_cross(along, perimeter_direction(walls, side + 1)) < 0.7) {
        return NULL;
    }
    const double square = pow(perimeter_side_length(walls, side), 2);
    const bool is_alike = roof_style_of(room) == roof_style_of(host);
    return square < 1.5 * area_of(room) && (is_alike || square < area_of(host) / 2) ? host : NULL;
}

// How far the eaves of a side go on into the host's roof, to bury their hip.
static double reach_into(const Room *host, const Perimeter *walls, int side) {
    const double length = perimeter_side_length(walls, side);
    for (int tenths = 15; tenths > 1; tenths--) {
        const double reach = length * tenths / 10;
        bool fits = reach > 2 * OVERHANG;
        for (int step = 1; step <= 6; step++) {
            fits = fits &&
                   holds(host, perimeter_moved_corner(walls, side, -0.1, reach * step / 6)) &&
                   holds(host, perimeter_moved_corner(walls, side + 1, reach * step / 6, -0.1));
        }
        if (fits) {
            return reach + OVERHANG;
        }
    }
    return OVERHANG;
}

// How far past a side the room's own share of the roof goes. Over a shared wall, it ends on top.
static double share_of(const Rooms *rooms, const Perimeter *walls, int side) {
    for (int i = 0; i < 5; i++) {
        if (!ground_plan_shelter(rooms, perimeter_beyond(walls, side, 0.04 + 0.23 * i))) {
            return PAST_EAVES;
        }
    }
    return 0.04;
}

// Uphill from a point, until it is so far in from the eaves or can get no further.
static Vec climb(const Roof *roof, Vec point, double depth) {
    for (int i = 0; i < 24; i++) {
        const RoofSlope slope = roof_slope_at(roof, NULL, point);
        point =
            vec_along(point, slope.downhill,
                      -real_clamp(depth - slope.depth, 0, real_min(0.3, slope.to_ridge + 0.02)));
    }
    return point;
}

// Whether an outline holds a room's middle, or a place just inside one of its corners.
static bool overlaps(Polygon outline, const Room *room) {
    Perimeter walls;
    perimeter_trace(&walls, room->outline);
    bool is_held = polygon_contains(outline, room->middle);
    for (int i = 0; i < walls.count && !is_held; i += 1 + walls.count / NEIGHBOUR_PROBES) {
        is_held =
            polygon_contains(outline, vec_to_point(perimeter_moved_corner(&walls, i, -0.3, -0.3)));
    }
    return is_held;
}

// Its eaves overhang it. Along a side with no roof beyond, the hole goes on out through the eaves.
static bool add_hole(Arena *arena, Roof *roof, const Rooms *rooms, const Room *courtyard) {
    Perimeter walls;
    perimeter_trace(&walls, courtyard->outline);
    double reaches[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < walls.count; i++) {
        reaches[i] =
            ground_plan_shelter(rooms, perimeter_beyond(&walls, i, 0.5)) ? -OVERHANG : 2 * OVERHANG;
    }
    Vec eaves[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < walls.count; i++) {
        eaves[i] =
            perimeter_moved_corner(&walls, i, reaches[int_wrap(i - 1, walls.count)], reaches[i]);
    }
    return roof_add_hole(arena, roof, eaves, walls.count);
}

static void open_courtyards(Arena *arena, RoomRoof *over, const Rooms *rooms, const Room *room) {
    const Room *end = rooms->list.items + rooms->list.count;
    int tried = 0;
    for (const Room *other = room + 1; other < end && tried < MOST_COURTYARDS; other++) {
        if (other->roof != ROOF_NONE || other->box.min.x >= room->box.max.x ||
            other->box.max.x <= room->box.min.x || other->box.min.y >= room->box.max.y ||
            other->box.max.y <= room->box.min.y) {
            continue;
        }
        tried++;
        if (overlaps(room->outline, other) && add_hole(arena, &over->roof, rooms, other)) {
            ARRAY_PUSH(arena, &over->courtyards, other->outline);
        }
    }
}

// The plan has the roofs of all larger rooms.
static RoomRoof roof_over(Arena *arena, const RoofPlan *plan, const Rooms *rooms, const Room *room,
                          const Art *art) {
    Perimeter walls;
    perimeter_trace(&walls, room->outline);
    const RoofSkin *skin = &art->roofs[roof_style_of(room)];
    double pitch = real_min(skin->type->pitch + (room->radius > 0 ? CONE_PITCH : 0),
                            MOST_RISE / (2 * area_of(room) / walls.length + OVERHANG));
    double reaches[POLYGON_CORNER_LIMIT];
    double shares[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < walls.count; i++) {
        // If two sides that meet both went on, their corner would be over neither neighbour.
        const bool is_free = i == 0 || (reaches[i - 1] == OVERHANG &&
                                        (i + 1 < walls.count || reaches[0] == OVERHANG));
        const Room *host = is_free ? host_across(rooms, room, &walls, i) : NULL;
        const RoomRoof *larger = host ? &plan->rooms[host - rooms->list.items] : NULL;
        // A ring of roof round a courtyard is too low to bury a hip in.
        const bool joins = larger && larger->own && larger->courtyards.count == 0;
        reaches[i] = joins ? reach_into(host, &walls, i) : OVERHANG;
        // Any steeper, it would come up through the host's other slopes.
        pitch = joins && reaches[i] > OVERHANG ? real_min(pitch, larger->roof.pitch) : pitch;
        shares[i] = room->radius == 0 ? share_of(rooms, &walls, i) : PAST_EAVES;
    }
    Vec joined[POLYGON_CORNER_LIMIT];
    Vec *own = ARENA_NEW(arena, Vec, walls.count);
    for (int i = 0; i < walls.count; i++) {
        joined[i] =
            perimeter_moved_corner(&walls, i, reaches[int_wrap(i - 1, walls.count)], reaches[i]);
        own[i] = perimeter_moved_corner(&walls, i, shares[int_wrap(i - 1, walls.count)], shares[i]);
    }
    RoomRoof over = {NO_BUILDING, .own = own, .hearth = NO_HEARTH, .peak = vec_of(room->middle)};
    over.roof =
        (Roof){skin, .centre = over.peak,
               .radius = room->radius > 0 ? real_of(room->radius) + OVERHANG : 0, .pitch = pitch};
    roof_set_eaves(arena, &over.roof, joined, walls.count);
    open_courtyards(arena, &over, rooms, room);
    if (over.roof.radius == 0) {
        over.peak =
            climb(&over.roof, over.courtyards.count > 0 ? walls.corners[0] : over.peak, INFINITY);
    }
    return over;
}

static bool is_inside_another(const Rooms *rooms, const Room *room) {
    const Room *outer = ground_plan_shelter(rooms, vec_of(room->middle));
    bool is_inside = outer && outer < room;
    for (int i = 0; i < room->outline.count && is_inside; i++) {
        const Point corner = room->outline.corners[i];
        is_inside = polygon_contains(outer->outline, corner) ||
                    polygon_distance(outer->outline, corner) < FIXED_MILLI(100);
    }
    return is_inside;
}

// Rooms that touch form a tree, whose root is the largest.
static int root_of(int *parents, int room) {
    while (parents[room] != room) {
        room = parents[room] = parents[parents[room]];
    }
    return room;
}

static void join_neighbours(const RoofPlan *plan, const Rooms *rooms, int index, int *parents) {
    Perimeter walls;
    perimeter_trace(&walls, rooms->list.items[index].outline);
    for (int side = 0; side < walls.count; side++) {
        const double length = perimeter_side_length(&walls, side);
        const int probes = (int)(NEIGHBOUR_PROBES * length / walls.length) +
                           (walls.count <= NEIGHBOUR_PROBES || side % 4 == 0);
        for (int i = 0; i < probes; i++) {
            const Room *other =
                ground_plan_shelter(rooms, perimeter_beyond(&walls, side, (i + 0.5) / probes));
            if (other && plan->rooms[other - rooms->list.items].own) {
                const int a = root_of(parents, index);
                const int b = root_of(parents, (int)(other - rooms->list.items));
                parents[int_max(a, b)] = int_min(a, b);
            }
        }
    }
}

static void add_roof(Arena *arena, Building *building, const Roof *roof) {
    const bool is_first = building->roofs.count == 0;
    const Vec min = is_first ? roof->min : building->min;
    const Vec max = is_first ? roof->max : building->max;
    building->min = (Vec){real_min(min.x, roof->min.x), real_min(min.y, roof->min.y)};
    building->max = (Vec){real_max(max.x, roof->max.x), real_max(max.y, roof->max.y)};
    ARRAY_PUSH(arena, &building->roofs, *roof);
}

// The roof over a point, or NULL.
static RoomRoof *roof_at(const RoofPlan *plan, const Rooms *rooms, Vec point) {
    const Room *room = ground_plan_shelter(rooms, point);
    RoomRoof *over = room ? &plan->rooms[room - rooms->list.items] : NULL;
    return over && over->building != NO_BUILDING ? over : NULL;
}

// A wall that looks south shows its face. In any other, the roof would hide a way in.
static void add_notch(Arena *arena, RoofPlan *plan, const Rooms *rooms,
                      const WallOpening *opening) {
    const Vec run = vec_sub(vec_of(opening->b), vec_of(opening->a));
    const Vec middle = vec_along(vec_of(opening->a), run, 0.5);
    const Vec right = vec_right(vec_unit(run));
    const RoomRoof *on_right = roof_at(plan, rooms, vec_along(middle, right, BEYOND_WALL));
    const RoomRoof *on_left = roof_at(plan, rooms, vec_along(middle, right, -BEYOND_WALL));
    const Vec outward = vec_scale(right, on_right ? -1 : 1);
    if (!on_right != !on_left && outward.y < 0.6) {
        const double inside = 0.13 + 0.12 * real_max(-outward.y, 0);
        const Plot notch = {vec_along(middle, outward, 0.5 - inside),
                            vec_unit(run),
                            {vec_length(run) / 2 + 0.03, 0.5},
                            .radius = 0.08};
        ARRAY_PUSH(arena, &plan->buildings.items[(on_right ? on_right : on_left)->building].notches,
                   notch);
    }
}

static void add_chimneys(RoofPlan *plan, const Level *level) {
    const ThingList *lamps = &level->things[THING_LAMP];
    for (int i = 0; i < lamps->count; i++) {
        if (strcmp(thing_styles(THING_LAMP).items[lamps->items[i].style].name, "hearth") != 0) {
            continue;
        }
        const Vec position = vec_of(lamps->items[i].position);
        RoomRoof *over = roof_at(plan, &level->rooms, position);
        if (over && over->hearth == NO_HEARTH && !over->roof.skin->type->is_cloth) {
            over->hearth = i;
            // Any nearer the eaves, it would stand up over the ground behind.
            over->chimney = climb(&over->roof, position, 1.1);
        }
    }
}

RoofPlan roof_plan_of(Arena *arena, const Level *level, const Art *art) {
    const Rooms *rooms = &level->rooms;
    RoofPlan plan = {.rooms = ARENA_NEW(arena, RoomRoof, rooms->list.count)};
    ARRAY_RESERVE(arena, &plan.buildings, rooms->list.count);
    int *parents = ARENA_NEW(arena, int, rooms->list.count);
    for (int i = 0; i < rooms->list.count; i++) {
        parents[i] = i;
        plan.rooms[i] = (RoomRoof){NO_BUILDING, .hearth = NO_HEARTH};
    }
    for (int i = 0; i < rooms->list.count; i++) {
        const Room *room = &rooms->list.items[i];
        if (room->roof != ROOF_NONE && !is_inside_another(rooms, room)) {
            plan.rooms[i] = roof_over(arena, &plan, rooms, room, art);
        }
    }
    for (int i = 0; i < rooms->list.count; i++) {
        if (plan.rooms[i].own) {
            join_neighbours(&plan, rooms, i, parents);
        }
    }
    for (int i = 0; i < rooms->list.count; i++) {
        if (!plan.rooms[i].own) {
            continue;
        }
        RoomRoof *root = &plan.rooms[root_of(parents, i)];
        if (root->building == NO_BUILDING) {
            root->building = plan.buildings.count;
            ARRAY_PUSH(arena, &plan.buildings, (Building){0});
        }
        plan.rooms[i].building = root->building;
        plan.rooms[i].rank = plan.buildings.items[root->building].roofs.count;
        add_roof(arena, &plan.buildings.items[root->building], &plan.rooms[i].roof);
    }
    for (int i = 0; i < level->openings.count; i++) {
        add_notch(arena, &plan, rooms, &level->openings.items[i]);
    }
    add_chimneys(&plan, level);
    return plan;
}

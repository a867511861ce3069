#include "game/view/roof_plan.h"

#include "game/level/thing_styles.h"
#include "game/view/ground_plan.h"

#include <string.h>

// From the middle of a wall. A player cannot stand nearer than this, so eaves hide no ground that
// matters.
#define OVERHANG 0.2

#define PAST_EAVES (OVERHANG + 0.06)

// A cone is this much steeper.
#define CONE_PITCH 0.14

// A wide roof is flatter, so that it rises no more than about this.
#define MOST_RISE 2.0

// What lies this far past a wall is its neighbour.
#define BEYOND_WALL 0.25

// Each room looks for neighbours at this many places round it, besides its corners.
enum { NEIGHBOUR_PROBES = 32 };

typedef struct Perimeter {
    Vec corners[POLYGON_CORNER_LIMIT]; // clockwise
    int count;
    double length;
} Perimeter;

static Vec corner_of(const Perimeter *walls, int index) {
    return walls->corners[int_wrap(index, walls->count)];
}

static Vec direction_of(const Perimeter *walls, int side) {
    return vec_unit(vec_sub(corner_of(walls, side + 1), corner_of(walls, side)));
}

static void trace(Perimeter *walls, Polygon polygon) {
    double area = 0;
    walls->count = polygon.count;
    walls->length = 0;
    for (int i = 0; i < polygon.count; i++) {
        const Vec a = vec_of(polygon.corners[i]);
        const Vec b = vec_of(polygon.corners[(i + 1) % polygon.count]);
        area += vec_cross(a, b);
        walls->length += vec_distance(a, b);
    }
    for (int i = 0; i < polygon.count; i++) {
        walls->corners[i] = vec_of(polygon.corners[area > 0 ? i : polygon.count - 1 - i]);
    }
}

// Where two sides meet once each has been moved out by so much.
static Vec moved_corner(const Perimeter *walls, int corner, double before, double after) {
    const Vec in = direction_of(walls, corner - 1);
    const Vec out = direction_of(walls, corner);
    const double turn = vec_cross(in, out);
    if (before != after && fabs(turn) > 0.5) {
        return vec_add(corner_of(walls, corner),
                       vec_scale(vec_sub(vec_scale(in, after), vec_scale(out, before)), 1 / turn));
    }
    // A sharp corner is cut short.
    return vec_along(corner_of(walls, corner), vec_right(vec_add(in, out)),
                     -real_max(before, after) / real_max(1 + vec_dot(in, out), 0.5));
}

static Vec beyond_side(const Perimeter *walls, int side, double share) {
    return vec_along(vec_mix(corner_of(walls, side), corner_of(walls, side + 1), share),
                     vec_right(direction_of(walls, side)), -BEYOND_WALL);
}

static bool holds(const Room *room, Vec point) {
    return polygon_contains(room->outline, vec_to_point(point));
}

// How far out the eaves of a side go. One that lies along a larger room goes on into that roof, for
// as far as it takes to bury its hip.
static double reach_of(const Rooms *rooms, const Room *room, const Perimeter *walls, int side) {
    const Room *host = ground_plan_shelter(rooms, beyond_side(walls, side, 0.5));
    const Vec along = direction_of(walls, side);
    if (!host || host >= room || vec_cross(direction_of(walls, side - 1), along) < 0.7 ||
        vec_cross(along, direction_of(walls, side + 1)) < 0.7) {
        return OVERHANG;
    }
    const double length = vec_distance(corner_of(walls, side), corner_of(walls, side + 1));
    for (int tenths = 15; tenths > 1; tenths--) {
        const double reach = length * tenths / 10;
        bool fits = reach > 2 * OVERHANG;
        for (int step = 1; step <= 6; step++) {
            fits = fits && holds(host, moved_corner(walls, side, -0.1, reach * step / 6)) &&
                   holds(host, moved_corner(walls, side + 1, reach * step / 6, -0.1));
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
        if (!ground_plan_shelter(rooms, beyond_side(walls, side, 0.04 + 0.23 * i))) {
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

static RoomRoof roof_over(Arena *arena, const Rooms *rooms, const Room *room, const Art *art) {
    Perimeter walls;
    trace(&walls, room->outline);
    double reaches[POLYGON_CORNER_LIMIT];
    double shares[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < walls.count; i++) {
        // If two sides that meet both went on, their corner would be over neither neighbour.
        const bool is_free = i == 0 || (reaches[i - 1] == OVERHANG &&
                                        (i + 1 < walls.count || reaches[0] == OVERHANG));
        reaches[i] = is_free && room->radius == 0 ? reach_of(rooms, room, &walls, i) : OVERHANG;
        shares[i] = room->radius == 0 ? share_of(rooms, &walls, i) : PAST_EAVES;
    }
    Vec joined[POLYGON_CORNER_LIMIT];
    Vec *own = ARENA_NEW(arena, Vec, walls.count);
    for (int i = 0; i < walls.count; i++) {
        joined[i] = moved_corner(&walls, i, reaches[int_wrap(i - 1, walls.count)], reaches[i]);
        own[i] = moved_corner(&walls, i, shares[int_wrap(i - 1, walls.count)], shares[i]);
    }
    const double girth = 2 * ldexp((double)room->area, -32) / walls.length;
    RoomRoof over = {NO_BUILDING, .own = own, .hearth = NO_HEARTH, .peak = vec_of(room->middle)};
    const RoofSkin *skin = &art->roofs[roof_style_of(room)];
    over.roof = (Roof){skin, .centre = over.peak,
                       .radius = room->radius > 0 ? real_of(room->radius) + OVERHANG : 0,
                       .pitch = real_min(skin->type->pitch + (room->radius > 0 ? CONE_PITCH : 0),
                                         MOST_RISE / (girth + OVERHANG))};
    roof_set_eaves(arena, &over.roof, joined, walls.count);
    over.peak = room->radius > 0 ? over.peak : climb(&over.roof, over.peak, INFINITY);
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
    trace(&walls, rooms->list.items[index].outline);
    for (int side = 0; side < walls.count; side++) {
        const double length = vec_distance(corner_of(&walls, side), corner_of(&walls, side + 1));
        const int probes = (int)(NEIGHBOUR_PROBES * length / walls.length) +
                           (walls.count <= NEIGHBOUR_PROBES || side % 4 == 0);
        for (int i = 0; i < probes; i++) {
            const Room *other =
                ground_plan_shelter(rooms, beyond_side(&walls, side, (i + 0.5) / probes));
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
            plan.rooms[i] = roof_over(arena, rooms, room, art);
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

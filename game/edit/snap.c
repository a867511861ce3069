#include "game/edit/snap.h"

#include "game/edit/selection.h"

// From a wall's line to what touches it.
#define HALF_WALL FIXED_MILLI(150)

// A corner further off than this is not worth lining up with.
#define ALIGNING_RANGE (12 * FIXED_ONE)

static Fixed round_to(Fixed value, Fixed step) {
    return int_floor_div(value + step / 2, step) * step;
}

Point snap_to_grid(Snapper snapper, Point point, Fixed grid) {
    return snapper.reach > 0 ? (Point){round_to(point.x, grid), round_to(point.y, grid)}
                             : number_round_point(point, 2);
}

static const Object *fixed_wall(Snapper snapper, int index) {
    const Object *object = &snapper.objects->list.items[index];
    return object_is_built(object) && !selection_has(snapper.moving, index) ? object : NULL;
}

static bool find_wall(Snapper snapper, Point point, Fixed reach, Wall *wall) {
    bool is_found = false;
    for (int i = 0; i < snapper.objects->list.count; i++) {
        const Object *object = fixed_wall(snapper, i);
        int side = 0;
        const Fixed distance = object ? object_distance(object, point, &side) : INT32_MAX;
        if (object && distance < reach && object_side(object, side).length > 0) {
            *wall = object_side(object, side);
            reach = distance;
            is_found = true;
        }
    }
    return is_found;
}

// A wall that runs along the grid is kept to exactly.
static Point onto_wall(const Wall *wall, Point point) {
    const Point foot = point_sub(point, wall_offset_to(wall, point));
    const Point rounded = number_round_point(foot, 2);
    return (Point){wall->a.x == wall->b.x ? wall->a.x : rounded.x,
                   wall->a.y == wall->b.y ? wall->a.y : rounded.y};
}

// The nearest of each sort that has been offered.
typedef struct Attraction {
    Point point;
    Fixed corner_reach, x_reach, y_reach;
    bool has_corner;
    Point corner, aligned;
} Attraction;

static void offer_corner(Attraction *attraction, Point corner) {
    const Fixed distance = point_distance(corner, attraction->point);
    if (distance < attraction->corner_reach) {
        attraction->corner_reach = distance;
        attraction->has_corner = true;
        attraction->corner = corner;
    }
}

static void offer_line(Fixed line, Fixed value, Fixed *reach, Fixed *aligned) {
    const Fixed distance = int_max(line - value, value - line);
    if (distance < *reach) {
        *reach = distance;
        *aligned = line;
    }
}

// A wall that ends on one of these leaves no gap.
static void offer_solid_corners(Attraction *attraction, const Map *map) {
    const Cell cell = hex_at(attraction->point);
    for (HexSide side = 0; side < SIDE_COUNT; side++) {
        const Cell other = hex_neighbour(cell, side);
        if (map_terrain(map, cell)->solid != map_terrain(map, other)->solid) {
            offer_corner(attraction, hex_corner(cell, (HexCorner)side));
            offer_corner(attraction, hex_corner(cell, (HexCorner)((side + 1) % CORNER_COUNT)));
        }
    }
}

Point snap_corner(Snapper snapper, Point point) {
    const Fixed line_reach = int_min(snapper.reach, WALL_GRID / 2);
    Attraction attraction = {point, snapper.reach, line_reach, line_reach,
                             .aligned = snap_to_grid(snapper, point, WALL_GRID)};
    for (int i = 0; i < snapper.objects->list.count; i++) {
        const Object *object = fixed_wall(snapper, i);
        for (int j = 0;
             object && !(object->room && object->room->radius > 0) && j < object->outline.count;
             j++) {
            const Point corner = object->outline.items[j];
            offer_corner(&attraction, corner);
            if (point_within(corner, point, ALIGNING_RANGE)) {
                offer_line(corner.x, point.x, &attraction.x_reach, &attraction.aligned.x);
                offer_line(corner.y, point.y, &attraction.y_reach, &attraction.aligned.y);
            }
        }
    }
    Wall wall;
    if (!attraction.has_corner && find_wall(snapper, point, snapper.reach, &wall)) {
        return onto_wall(&wall, attraction.aligned);
    }
    if (!attraction.has_corner) {
        offer_solid_corners(&attraction, &snapper.objects->level->map);
    }
    return attraction.has_corner ? attraction.corner : attraction.aligned;
}

bool snap_opening(Snapper snapper, Point *point, Wall *wall) {
    const bool is_found = find_wall(snapper, *point, FIXED_ONE, wall);
    if (is_found) {
        *point = onto_wall(wall, snap_to_grid(snapper, *point, THING_GRID));
    }
    return is_found;
}

Point snap_thing(Snapper snapper, Point point) {
    const Props *props = &snapper.objects->level->props;
    const Prop *support = props_at(props, point);
    const Point snapped = snap_to_grid(snapper, point, THING_GRID);
    return support && props_at(props, snapped) != support ? number_round_point(point, 2) : snapped;
}

Prop snap_prop(Snapper snapper, Prop prop) {
    const PropKind *kind = prop.kind;
    const Point wanted = prop.position;
    const Fixed clearance =
        FIXED_MILLI(kind->depth > 0 ? kind->depth : kind->width) / 2 + HALF_WALL;
    const bool can_turn = kind->depth > 0 && !kind->is_own;
    Wall wall;
    prop.position = snap_to_grid(snapper, wanted, THING_GRID);
    if (snapper.reach > 0 && kind->play != PROP_FLAT &&
        find_wall(snapper, wanted, clearance + THING_GRID / 2, &wall)) {
        const Point along = point_sub(wall.b, wall.a);
        const bool is_right = point_cross(along, point_sub(wanted, wall.a)) >= 0;
        const Point away = point_with_length(point_right(along), is_right ? clearance : -clearance);
        prop.position = number_round_point(point_add(onto_wall(&wall, prop.position), away), 2);
        prop.facing = can_turn ? prop_facing_of(bearing_of(away)) : prop.facing;
    }
    return prop;
}

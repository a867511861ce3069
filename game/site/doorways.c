#include "game/site/doorways.h"

#define SPACING FIXED_MILLI(1900)

typedef struct Cutter {
    Site *site;
    int vault;
    ARRAY(Doorway) spots; // where one could be, each of them from both sides
    int *groups;          // for each area, one that it is joined to, as in union-find
} Cutter;

// What a doorway may lead to.
typedef enum Beyond {
    BEYOND_ROOM = 1 << 0,
    BEYOND_INNER_GROUND = 1 << 1,
    BEYOND_OUTER_GROUND = 1 << 2,
} Beyond;

static Beyond beyond_of(const Site *site, int index) {
    const SiteArea *area = site_area(site, index);
    return area->is_room     ? BEYOND_ROOM
           : area->is_inside ? BEYOND_INNER_GROUND
                             : BEYOND_OUTER_GROUND;
}

// The area on one side of a place in a wall, or NO_AREA if there is no room to stand there.
static int area_before(const Site *site, Point place, Bearing out) {
    const Point near = point_along(place, out, FIXED_HALF);
    const Point stand = point_along(place, out, FIXED_ONE);
    const Point along = bearing_offset(bearing_plus(out, 90), FIXED_MILLI(850));
    const int area = site_area_at(site, near);
    const bool is_clear = site_area_at(site, point_add(near, along)) == area &&
                          site_area_at(site, point_sub(near, along)) == area &&
                          !site_meets_wall(site, capsule_round(stand, 0), FIXED_MILLI(750)) &&
                          (site_area(site, area)->is_room || !site_is_wet(site, stand));
    return is_clear ? area : NO_AREA;
}

static void find_spots(Cutter *cutter, int index) {
    const Site *site = cutter->site;
    const SiteWall *wall = &site->walls.items[index];
    const Fixed length = point_distance(wall->a, wall->b);
    const bool is_round = site_area(site, wall->area)->shape == SHAPE_ROUND;
    const Fixed end = is_round ? length / 2 : FIXED_ONE;
    const Bearing out = bearing_plus(bearing_between(wall->a, wall->b), 90);
    const Bearing in = bearing_plus(out, 180);
    for (Fixed along = end; along <= length - end; along += FIXED_MILLI(400)) {
        const Point place =
            point_add(wall->a, point_scale(point_sub(wall->b, wall->a), along, length));
        const int behind = area_before(site, place, in);
        const int before = behind == NO_AREA ? NO_AREA : area_before(site, place, out);
        if (before != NO_AREA && before != behind) {
            ARRAY_PUSH(site->arena, &cutter->spots,
                       (Doorway){place, out, {behind, before}, .wall = index});
            ARRAY_PUSH(site->arena, &cutter->spots,
                       (Doorway){place, in, {before, behind}, .wall = index});
        }
    }
}

// All the ground on one side of the outer wall counts as one.
static int group_of(const Cutter *cutter, int area) {
    const Beyond side = beyond_of(cutter->site, area);
    int group = side == BEYOND_ROOM           ? area
                : side == BEYOND_INNER_GROUND ? AREA_PRECINCT
                                              : AREA_OUTSIDE;
    while (cutter->groups[group] != group) {
        group = cutter->groups[group];
    }
    return group;
}

static bool is_apart(const Site *site, Point place, Fixed distance) {
    for (int i = 0; i < site->doorways.count; i++) {
        if (point_within(site->doorways.items[i].place, place, distance)) {
            return false;
        }
    }
    return true;
}

static int cut(Cutter *cutter, Doorway doorway, DoorwayKind kind) {
    Site *site = cutter->site;
    doorway.kind = kind;
    ARRAY_PUSH(site->arena, &site->doorways, doorway);
    if (kind != DOORWAY_WINDOW) {
        const Point step = bearing_offset(doorway.out, FIXED_MILLI(800));
        ARRAY_PUSH(site->arena, &site->clearways,
                   (FixedCapsule){point_sub(doorway.place, step), point_add(doorway.place, step),
                                  FIXED_MILLI(720)});
    }
    return site->doorways.count - 1;
}

static void join(Cutter *cutter, const Doorway *spot) {
    Site *site = cutter->site;
    bool is_private = false;
    bool is_open = false;
    for (int i = 0; i < 2; i++) {
        const SiteArea *area = site_area(site, spot->areas[i]);
        const PurposeType *purpose = &PURPOSES[area->purpose];
        is_private |= purpose->is_private;
        is_open |=
            area->is_room && (area->materials.walls == WALLS_CANVAS ||
                              area->materials.roof == ROOF_NONE || purpose->floor == FLOOR_STRAW);
    }
    const bool is_indoors = beyond_of(site, spot->areas[1]) == BEYOND_ROOM;
    is_open |= is_indoors && !is_private && site_chance(site, 60);
    const bool is_vault = doorway_is_of(spot, cutter->vault);
    cut(cutter, *spot, is_open && !is_vault ? DOORWAY_GAP : DOORWAY_DOOR);
    if (!is_vault) {
        cutter->groups[group_of(cutter, spot->areas[0])] = group_of(cutter, spot->areas[1]);
    }
}

// Which spots are wanted, of those that lead from a room.
typedef struct Wanted {
    int from;
    unsigned sides; // that they may lead to
    int to;         // or NO_AREA for any
    Point near;
    bool is_far; // the one furthest from there is best, and not the nearest
    Fixed spacing;
} Wanted;

// Or NULL. It is a little at random, so that doors do not all line up.
static const Doorway *best_spot(Cutter *cutter, Wanted wanted) {
    Site *site = cutter->site;
    const Doorway *best = NULL;
    Fixed least = INT32_MAX;
    for (int i = 0; i < cutter->spots.count; i++) {
        const Doorway *spot = &cutter->spots.items[i];
        const int to = spot->areas[1];
        if (spot->areas[0] != wanted.from || !(beyond_of(site, to) & wanted.sides) ||
            to == cutter->vault || (wanted.to != NO_AREA && to != wanted.to) ||
            !is_apart(site, spot->place, SPACING) ||
            point_within(spot->place, wanted.near, wanted.spacing)) {
            continue;
        }
        const Fixed distance = point_distance(spot->place, wanted.near);
        const Fixed cost =
            (wanted.is_far ? -distance : distance) + site_roll(site, 0, 2 * FIXED_ONE);
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

static bool join_best(Cutter *cutter, Wanted wanted) {
    const Doorway *spot = best_spot(cutter, wanted);
    if (spot) {
        join(cutter, spot);
    }
    return spot != NULL;
}

static Beyond own_ground(const Site *site, int room) {
    return site_area(site, room)->is_inside ? BEYOND_INNER_GROUND : BEYOND_OUTER_GROUND;
}

static bool add_outer_door(Cutter *cutter, int room) {
    const Site *site = cutter->site;
    return join_best(cutter, (Wanted){room, own_ground(site, room), NO_AREA, .near = site->centre});
}

static void join_neighbours(Cutter *cutter, int room) {
    Site *site = cutter->site;
    const Point middle = site_area(site, room)->axes.origin;
    for (int other = room + 1; other < site->areas.count; other++) {
        const bool is_needed = group_of(cutter, room) != group_of(cutter, other);
        const bool is_private =
            site_purpose(site, room)->is_private && site_purpose(site, other)->is_private;
        if (is_needed || (!is_private && site_chance(site, 70))) {
            const Point between = point_midway(middle, site_area(site, other)->axes.origin);
            join_best(cutter, (Wanted){room, BEYOND_ROOM, other, .near = between});
        }
    }
}

// A room with only one is a trap, and so is given another, well away from it, if there is a place.
static void add_second_doorway(Cutter *cutter, int room) {
    const Site *site = cutter->site;
    const Doorway *only = NULL;
    for (int i = 0; i < site->doorways.count; i++) {
        if (doorway_is_of(&site->doorways.items[i], room)) {
            if (only) {
                return;
            }
            only = &site->doorways.items[i];
        }
    }
    if (only) {
        join_best(cutter, (Wanted){room, BEYOND_ROOM | own_ground(site, room), NO_AREA, only->place,
                                   .is_far = true, .spacing = FIXED_MILLI(3600)});
    }
}

static bool add_vault_doors(Cutter *cutter) {
    const Site *site = cutter->site;
    const bool has_door =
        join_best(cutter, (Wanted){cutter->vault, BEYOND_ROOM, NO_AREA, .near = site->centre}) ||
        add_outer_door(cutter, cutter->vault);
    add_second_doorway(cutter, cutter->vault);
    return has_door;
}

// The stretch becomes a wall of its own, since a gap would cut that too.
static void lower_wall(Site *site, const Doorway *doorway) {
    const SiteWall whole = site->walls.items[doorway->wall];
    const Point half = point_with_length(point_sub(whole.b, whole.a), FIXED_MILLI(800));
    SiteWall low = whole;
    SiteWall rest = whole;
    low.a = site->walls.items[doorway->wall].b = point_sub(doorway->place, half);
    low.b = rest.a = point_add(doorway->place, half);
    low.is_low = true;
    // Canvas and stakes do not look as if they could be vaulted.
    low.material = whole.material == WALLS_PALISADE ? WALLS_FENCE : whole.material;
    ARRAY_PUSH(site->arena, &site->walls, low);
    ARRAY_PUSH(site->arena, &site->walls, rest);
}

// A gate or, but for the front, the back door of a room that anyone may use.
static bool add_entrance(Cutter *cutter, Entrance entrance) {
    enum { MOST_DEGREES_OFF = 45, DEGREES_FOR_A_ROOM = 8 };
    static const char *const NAMES[ENTRANCE_COUNT][2] = {
        {"front-gate", NULL}, {"wicket", "back-door"}, {"postern", "side-door"}};
    Site *site = cutter->site;
    const Doorway *best = NULL;
    Fixed least = DEGREES(MOST_DEGREES_OFF);
    for (int i = 0; i < cutter->spots.count; i++) {
        const Doorway *spot = &cutter->spots.items[i];
        const int from = spot->areas[0];
        const bool is_room = beyond_of(site, from) == BEYOND_ROOM;
        const Fixed turn = bearing_difference(site->entrance_bearings[entrance],
                                              bearing_between(site->centre, spot->place));
        const Fixed off = int_max(turn, -turn) + (is_room ? DEGREES(DEGREES_FOR_A_ROOM) : 0);
        bool is_fit = off < least && site_area(site, from)->is_inside && from != cutter->vault &&
                      beyond_of(site, spot->areas[1]) == BEYOND_OUTER_GROUND &&
                      NAMES[entrance][is_room] && !site_purpose(site, from)->is_private &&
                      is_apart(site, spot->place, SPACING);
        for (Entrance other = 0; is_fit && other < entrance; other++) {
            is_fit = !point_within(site->doorways.items[site->entrances[other]].place, spot->place,
                                   8 * FIXED_ONE);
        }
        if (is_fit) {
            least = off;
            best = spot;
        }
    }
    if (!best) {
        return false;
    }
    Doorway doorway = *best;
    const bool is_room = beyond_of(site, doorway.areas[0]) == BEYOND_ROOM;
    const bool is_low = entrance == ENTRANCE_BACK && !is_room && site_chance(site, 65);
    doorway.name = is_low ? "broken-wall" : NAMES[entrance][is_room];
    site->entrances[entrance] = cut(cutter, doorway, is_low ? DOORWAY_LOW_WALL : DOORWAY_DOOR);
    return true;
}

static void add_windows(Cutter *cutter) {
    Site *site = cutter->site;
    for (int i = 0; i < cutter->spots.count; i++) {
        const Doorway *spot = &cutter->spots.items[i];
        const SiteArea *room = site_area(site, spot->areas[0]);
        const bool is_garth = room->purpose == ROOM_GARTH;
        const bool may_have = room->is_room && room->materials.walls != WALLS_CANVAS &&
                              room->shape != SHAPE_ROUND &&
                              beyond_of(site, spot->areas[1]) != BEYOND_ROOM;
        if (is_garth ? is_apart(site, spot->place, FIXED_MILLI(1500))
                     : may_have && is_apart(site, spot->place, FIXED_MILLI(2600)) &&
                           site_chance(site, 14)) {
            cut(cutter, *spot, DOORWAY_WINDOW);
        }
    }
}

bool doorways_add(Site *site, int vault) {
    const int count = site->areas.count;
    Cutter cutter = {site, vault, .groups = ARENA_NEW(site->arena, int, count)};
    ARRAY(int) rooms = {0};
    for (int i = 0; i < count; i++) {
        cutter.groups[i] = i;
        if (site_area(site, i)->is_room && i != vault) {
            ARRAY_PUSH(site->arena, &rooms, i);
        }
    }
    for (int i = 0; i < site->walls.count; i++) {
        if (!site->walls.items[i].is_low) {
            find_spots(&cutter, i);
        }
    }

    site->entrances[ENTRANCE_FAR] = NO_DOORWAY;
    if (!add_entrance(&cutter, ENTRANCE_FRONT) || !add_entrance(&cutter, ENTRANCE_BACK) ||
        !(site->has_jetty || add_entrance(&cutter, ENTRANCE_FAR)) || !add_vault_doors(&cutter)) {
        return false;
    }
    for (int i = 0; i < rooms.count; i++) {
        join_neighbours(&cutter, rooms.items[i]);
    }
    for (int i = 0; i < rooms.count; i++) {
        if (site_purpose(site, rooms.items[i])->has_outer_door) {
            add_outer_door(&cutter, rooms.items[i]);
        }
    }
    for (int i = 0; i < rooms.count; i++) {
        const int room = rooms.items[i];
        const int ground = site_area(site, room)->is_inside ? AREA_PRECINCT : AREA_OUTSIDE;
        if (group_of(&cutter, room) != group_of(&cutter, ground) &&
            !add_outer_door(&cutter, room)) {
            return false;
        }
        add_second_doorway(&cutter, room);
    }
    add_windows(&cutter);
    const Doorway *back = &site->doorways.items[site->entrances[ENTRANCE_BACK]];
    if (back->kind == DOORWAY_LOW_WALL) {
        lower_wall(site, back);
    }
    return true;
}

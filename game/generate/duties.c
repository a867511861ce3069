#include "game/generate/duties.h"

#include "game/site/doorways.h"
#include "game/site/space.h"

// No guard comes this near to the start.
#define START_CLEARANCE FIXED_MILLI(5000)

typedef struct Finder {
    Site *site;
    Duties duties;
} Finder;

// At the nearest footing. A wait is in half seconds, and may be up to a second longer.
static void add_stop(Site *site, Duty *duty, Point near, int wait, Bearing facing) {
    Stop stop = {.facing = wait > 0 ? facing : NO_FACING};
    stop.wait = wait > 0 ? (wait + site_roll(site, 0, 2)) * TICKS_PER_SECOND / 2 : 0;
    if (space_find_footing(site, near, &stop.position) &&
        !point_within(stop.position, site->start, START_CLEARANCE)) {
        ARRAY_PUSH(site->arena, &duty->round.stops, stop);
    }
}

static void offer(Finder *finder, Duty duty, int stops) {
    const Stop *first = duty.round.stops.items;
    if (duty.round.stops.count == stops &&
        (duty.round.patrol != PATROL_PACE ||
         !point_within(first[0].position, first[stops - 1].position, FIXED_MILLI(1800)))) {
        ARRAY_PUSH(finder->site->arena, &finder->duties, duty);
    }
}

// The furthest place, up to five hexes off and out to one side, to which there is a straight, dry
// walk.
static Point end_of_walk(Site *site, Point from, Bearing ahead) {
    enum { TRIES = 14 };
    const int area = site_area_at(site, from);
    Point best = from;
    Fixed longest = 0;
    for (int i = 0; i < TRIES; i++) {
        const int degrees = (i % 2 ? 1 : -1) * site_roll(site, i < TRIES / 2 ? 50 : 0, 100);
        const Fixed distance = fixed_of_tenths(site_roll(site, 24, 54));
        const Point to = point_along(from, bearing_plus(ahead, degrees), distance);
        if (distance > longest && site_sees(site, from, to) &&
            !capsules_any_meet(&site->waters, (FixedCapsule){from, to, 0}, -FIXED_HALF) &&
            site_area(site, site_area_at(site, to))->is_room == site_area(site, area)->is_room &&
            !point_within(to, site->start, START_CLEARANCE + 2 * FIXED_ONE) &&
            space_is_clear(site, capsule_round(to, 0), FIXED_HALF)) {
            longest = distance;
            best = to;
        }
    }
    return best;
}

// It stands before the place, and then walks off and turns its back, which is the thief's chance.
static void offer_watch(Finder *finder, Duty duty, Point place, Bearing out) {
    Site *site = finder->site;
    const Point post = point_along(place, out, FIXED_MILLI(1300));
    const Point away = end_of_walk(site, post, out);
    duty.round.patrol = PATROL_PACE;
    // Outside a gate, it looks down the road.
    const Footpath *road = &site->paths[duty.entrance];
    add_stop(site, &duty, post, 4,
             duty.kind == DUTY_GATE
                 ? bearing_between(post, road->items[int_max(road->count - 5, 0)])
                 : out);
    add_stop(site, &duty, away, 5, bearing_between(post, away));
    offer(finder, duty, 2);
}

static void offer_road(Finder *finder, Entrance entrance) {
    enum { LENGTH = 7, FROM_GATE = 2, FROM_END = 2 };
    Site *site = finder->site;
    const Footpath *path = &site->paths[entrance];
    const int last = path->count - 1 - FROM_GATE;
    int first = int_max(last - LENGTH, FROM_END);
    while (first < last &&
           point_within(path->items[first], site->start, START_CLEARANCE + 2 * FIXED_ONE)) {
        first++;
    }
    if (first < last) {
        Duty duty = {DUTY_ROAD, AREA_OUTSIDE, entrance, .round = {.patrol = PATROL_PACE}};
        add_stop(site, &duty, path->items[first], 2,
                 bearing_between(site->centre, path->items[first]));
        add_stop(site, &duty, path->items[last], 2,
                 bearing_between(path->items[first], path->items[last]));
        offer(finder, duty, 2);
    }
}

static void offer_entrance(Finder *finder, Entrance entrance) {
    Site *site = finder->site;
    if (site->entrances[entrance] == NO_DOORWAY) {
        const FixedCapsule *jetty = &site->piers.items[site->piers.count - 1];
        offer_watch(finder, (Duty){DUTY_INNER_GATE, AREA_PRECINCT, .entrance = entrance}, jetty->a,
                    bearing_between(jetty->b, jetty->a));
        return;
    }
    const Doorway *gate = &site->doorways.items[site->entrances[entrance]];
    offer_watch(finder, (Duty){DUTY_GATE, gate->areas[1], .entrance = entrance}, gate->place,
                gate->out);
    offer_watch(finder, (Duty){DUTY_INNER_GATE, gate->areas[0], .entrance = entrance}, gate->place,
                bearing_plus(gate->out, 180));
    offer_road(finder, entrance);
}

// It looks at the gate and at the road, and then along the wall.
static void offer_lookout(Finder *finder) {
    Site *site = finder->site;
    const Bearing gate =
        bearing_between(site->crag, site->doorways.items[site->entrances[ENTRANCE_FAR]].place);
    const Footpath *road = &site->paths[ENTRANCE_FAR];
    const Bearing exit = bearing_between(site->crag, road->items[road->count / 2]);
    const Bearing facings[] = {gate, exit,
                               bearing_plus(gate, bearing_difference(gate, exit) > 0 ? -70 : 70)};
    Duty duty = {DUTY_LOOKOUT, AREA_OUTSIDE, ENTRANCE_FAR, .round = {.patrol = PATROL_LOOP}};
    for (int i = 0; i < COUNT_OF(facings); i++) {
        ARRAY_PUSH(site->arena, &duty.round.stops,
                   (Stop){site->crag, (i == 2 ? 3 : 2) * TICKS_PER_SECOND, .facing = facings[i]});
    }
    offer(finder, duty, COUNT_OF(facings));
}

// Round a box within an area, with a look outward from every other corner.
static void offer_circuit(Finder *finder, int index, Axes plan, Tenths x, Tenths y, int first) {
    Site *site = finder->site;
    const SiteArea *area = site_area(site, index);

    Duty duty = {DUTY_CIRCUIT, index, .round = {.patrol = PATROL_LOOP}};
    for (int i = first; i < first + 4; i++) {
        const int corner = i % 4;
        const Point place =
            axes_point(plan, corner == 1 || corner == 2 ? x : -x, corner >= 2 ? y : -y);
        // Indoors there is nothing to see that way but the wall.
        const Bearing facing = area->is_room ? axes_bearing(plan, 90 + 90 * corner)
                                             : bearing_between(plan.origin, place);
        if (site_area(site, site_area_at(site, place))->is_inside) {
            add_stop(site, &duty, place, i % 2 == 0 ? 2 : 0, facing);
        }
    }
    offer(finder, duty, 4);
}

// How far from an area's middle the building or the pond that is there ends, one way. It is 0 for
// water that goes on.
static Tenths obstacle_toward(const Site *site, const SiteArea *area, int x, int y) {
    enum { FURTHEST = 90 };
    for (Tenths distance = 0; distance < FURTHEST; distance += 2) {
        const Point place = axes_point(area->axes, x * distance, y * distance);
        const SiteArea *there = site_area(site, site_area_at(site, place));
        if (!(there->is_room && there != area) && !(site_is_wet(site, place) && !site->has_jetty)) {
            return distance;
        }
    }
    return 0;
}

// There are two: half a turn apart, or in a long yard one at each end.
static void offer_circuits(Finder *finder, int index) {
    enum { INSET = 13, WIDEST = 46, DEEPEST = 36, LONG = 56 };
    Site *site = finder->site;
    const SiteArea *area = site_area(site, index);
    const Tenths left = obstacle_toward(site, area, -1, 0);
    const Tenths right = obstacle_toward(site, area, 1, 0);
    const Tenths top = obstacle_toward(site, area, 0, -1);
    const Tenths bottom = obstacle_toward(site, area, 0, 1);
    const Tenths x = area->width / 2 - INSET;
    const Tenths y = int_min(int_max(area->depth / 2 - INSET, 6), DEEPEST);
    const int first = site_roll(site, 0, 3);
    for (int i = 0; i < 2; i++) {
        if (left > 0 && right > 0 && top > 0 && bottom > 0) {
            offer_circuit(finder, index,
                          axes_at(area->axes, (right - left) / 2, (bottom - top) / 2, 0),
                          (left + right) / 2 + INSET, (top + bottom) / 2 + INSET, first + 2 * i);
        } else if (x > LONG) {
            offer_circuit(finder, index, axes_at(area->axes, i * x - x / 2, 0, 0),
                          int_min(x / 2 - 8, WIDEST), y, first + 2 * i);
        } else {
            offer_circuit(finder, index, area->axes, int_min(x, WIDEST), y, first + 2 * i);
        }
    }
}

static bool opens_on_yard(const Site *site, const Doorway *doorway) {
    const SiteArea *ground = site_area(site, doorway->areas[1]);
    return doorway->kind <= DOORWAY_GAP && site_area(site, doorway->areas[0])->is_room &&
           ground->is_inside && !ground->is_room;
}

// Each outer door is paired with the next that is a short walk from it.
static void offer_door_rounds(Finder *finder) {
    Site *site = finder->site;
    bool *is_paired = ARENA_NEW(site->arena, bool, site->doorways.count);
    for (int i = 0; i < site->doorways.count; i++) {
        for (int j = i + 1; j < site->doorways.count && !is_paired[i]; j++) {
            const Doorway *doors[] = {&site->doorways.items[i], &site->doorways.items[j]};
            const Point from = point_along(doors[0]->place, doors[0]->out, FIXED_MILLI(1400));
            const Point to = point_along(doors[1]->place, doors[1]->out, FIXED_MILLI(1400));
            if (!is_paired[j] && opens_on_yard(site, doors[0]) && opens_on_yard(site, doors[1]) &&
                point_within(from, to, 9 * FIXED_ONE) && !point_within(from, to, 4 * FIXED_ONE) &&
                site_sees(site, from, to)) {
                Duty duty = {DUTY_DOORS, doors[0]->areas[1], .round = {.patrol = PATROL_PACE}};
                add_stop(site, &duty, from, 3, bearing_plus(doors[0]->out, 180));
                add_stop(site, &duty, to, 3, bearing_plus(doors[1]->out, 180));
                offer(finder, duty, 2);
                is_paired[i] = is_paired[j] = true;
            }
        }
    }
}

// Between two pieces of furniture by the walls, so that it works with its back to the room.
static void offer_work(Finder *finder, int area) {
    Site *site = finder->site;
    Duty duty = {DUTY_WORK, area, .round = {.patrol = PATROL_PACE}};
    for (int i = 0; i < site->props.count && duty.round.stops.count < 2; i++) {
        const SiteProp *prop = &site->props.items[i];
        const Point before = space_before_prop(prop);
        if (prop->area == area && prop->kind->play != PROP_FLAT && !prop->kind->is_hiding_place &&
            site_meets_wall(site, space_of_prop(prop), FIXED_HALF) &&
            (duty.round.stops.count == 0 ||
             !point_within(before, duty.round.stops.items[0].position, FIXED_MILLI(2200)))) {
            add_stop(site, &duty, before, 9, bearing_plus(prop->facing, 180));
        }
    }
    offer(finder, duty, 2);
}

static void offer_sleep(Finder *finder, int area) {
    Site *site = finder->site;
    for (int i = 0; i < site->props.count; i++) {
        const SiteProp *prop = &site->props.items[i];
        const Text kind = text_of(prop->kind->name);
        if (prop->area == area && (text_is(kind, "bed") || text_is(kind, "bedroll"))) {
            Duty duty = {DUTY_SLEEP, area, .round = {.patrol = PATROL_SENTRY},
                         prop->kind->play != PROP_FLAT};
            add_stop(site, &duty, duty.needs_bedroll ? space_before_prop(prop) : prop->place, 1,
                     bearing_plus(prop->facing, duty.needs_bedroll ? 90 : 0));
            offer(finder, duty, 1);
            return;
        }
    }
}

Duties duties_find(Site *site, int vault) {
    Finder finder = {.site = site};
    for (Entrance entrance = 0; entrance < ENTRANCE_COUNT; entrance++) {
        offer_entrance(&finder, entrance);
    }
    if (site->has_crag) {
        offer_lookout(&finder);
    }
    for (int i = 0; i < site->doorways.count; i++) {
        const Doorway *door = &site->doorways.items[i];
        if (doorway_is_of(door, vault)) {
            const int before = door->areas[door->areas[0] == vault];
            offer_watch(&finder, (Duty){DUTY_VAULT, .area = before}, door->place,
                        doorway_into(door, before));
        }
    }
    offer_door_rounds(&finder);
    for (int area = 0; area < site->areas.count; area++) {
        switch (site_purpose(site, area)->routine) {
        case ROUTINE_CIRCUIT:
            offer_circuits(&finder, area);
            break;
        case ROUTINE_WORK:
            offer_work(&finder, area);
            break;
        case ROUTINE_SLEEP:
            offer_sleep(&finder, area);
            break;
        case ROUTINE_NONE:
            break;
        }
    }
    return finder.duties;
}

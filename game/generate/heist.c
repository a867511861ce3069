#include "game/generate/heist.h"

#include "game/generate/cast.h"
#include "game/site/doorways.h"
#include "game/site/furnish.h"
#include "game/site/land.h"
#include "game/site/outskirts.h"
#include "game/site/space.h"

// About what each step of the building costs, as a Budget counts.
enum { STEP_WORK = 50000 };

// What opens the vault is at least this far from it.
#define KEY_DISTANCE (7 * FIXED_ONE)

// Keeps each of a series of choices with the same chance, with no list of them.
static bool is_chosen(Site *site, int *offered) {
    return site_roll(site, 0, (*offered)++) == 0;
}

static bool choose_prize(Heist *heist) {
    Site *site = &heist->site;
    int offered = 0;
    for (int area = 0; area < site->areas.count; area++) {
        for (const Prize *prize = PRIZES; prize < PRIZES + PRIZE_COUNT; prize++) {
            if (prize->reason && prize->room == site_area(site, area)->purpose &&
                site_area(site, area)->is_inside && is_chosen(site, &offered)) {
                heist->prize = prize;
                heist->vault.area = area;
            }
        }
    }
    return offered > 0;
}

// The start, the prize and the exit make a triangle, so that each leg crosses the site.
static bool build_site(Heist *heist, Budget *budget) {
    Site *site = &heist->site;
    const int turn = site_chance(site, 50) ? 1 : -1;
    const Bearing prize =
        bearing_between(site->centre, site_area(site, heist->vault.area)->axes.origin);
    site->departure = site->has_jetty ? bearing_between(site->centre, site->exit)
                                      : bearing_plus(prize, -turn * site_roll(site, 105, 135));
    site->arrival = site->has_jetty
                        ? bearing_plus(site->departure, turn * site_roll(site, 125, 180))
                        : bearing_plus(prize, turn * site_roll(site, 105, 140));
    const int side = site_chance(site, 50) ? 1 : -1;
    site->entrance_bearings[ENTRANCE_FRONT] = bearing_plus(site->arrival, 24 * side);
    site->entrance_bearings[ENTRANCE_BACK] = bearing_plus(site->arrival, -46 * side);
    site->entrance_bearings[ENTRANCE_FAR] = site->departure;
    site->has_way_round = !site->has_jetty && site_chance(site, 25);
    outskirts_add(site, &SITE_TYPES[heist->kind], cast_allows(heist, GUARD_LOOKOUT));
    if (!doorways_add(site, heist->vault.area) || !budget_spend(budget, STEP_WORK) ||
        !land_paint(site) || !budget_spend(budget, STEP_WORK)) {
        return false;
    }
    furnish_site(site);
    return budget_spend(budget, STEP_WORK);
}

// To one side of any candle.
static bool find_table(const Site *site, int area, Fixture *fixture) {
    for (int i = 0; i < site->props.count; i++) {
        const SiteProp *prop = &site->props.items[i];
        if (prop->area == area && prop->is_table) {
            *fixture = (Fixture){area, point_along(prop->place, bearing_plus(prop->facing, -90),
                                                   FIXED_MILLI(prop->kind->width / 8))};
            return true;
        }
    }
    return false;
}

// It is far from the prize, and not on the way there from either entrance.
static bool is_out_of_the_way(const Heist *heist, Point place) {
    const Site *site = &heist->site;
    bool is_out = !point_within(place, heist->vault.place, KEY_DISTANCE);
    for (Entrance entrance = ENTRANCE_FRONT; entrance <= ENTRANCE_BACK; entrance++) {
        const FixedCapsule way = {site->doorways.items[site->entrances[entrance]].place,
                                  heist->vault.place, 0};
        is_out &= !capsules_meet(way, capsule_round(place, 0), KEY_DISTANCE / 4);
    }
    return is_out;
}

// Where the key or the lever would be, in the room of a duty. A carried key is where that starts.
static bool find_key_place(Heist *heist, const Duty *duty, Fixture *key) {
    *key = (Fixture){duty->area, duty->round.stops.items[0].position};
    switch (heist->lock) {
    case LOCK_KEY_ON_SLEEPER:
        return duty->kind == DUTY_SLEEP;
    case LOCK_KEY_ON_TABLE:
        return duty->kind == DUTY_WORK && find_table(&heist->site, duty->area, key);
    case LOCK_LEVER:
        return duty->kind == DUTY_WORK && space_find_by_wall(&heist->site, duty->area, &key->place);
    default:
        return duty->kind == DUTY_WORK;
    }
}

static bool place_key(Heist *heist) {
    int offered = 0;
    for (int i = 0; i < heist->duties.count; i++) {
        const Duty *duty = &heist->duties.items[i];
        Fixture key;
        if (site_area(&heist->site, duty->area)->is_inside && duty->area != heist->vault.area &&
            find_key_place(heist, duty, &key) && is_out_of_the_way(heist, key.place) &&
            is_chosen(&heist->site, &offered)) {
            heist->key = key;
            heist->key_holder = i;
        }
    }
    return offered > 0;
}

// One that the site has a place for.
static bool choose_lock(Heist *heist) {
    const int first = heist->is_plain ? 0 : site_roll(&heist->site, 0, LOCK_CHOICES - 1);
    for (int i = 0; i < LOCK_CHOICES; i++) {
        heist->lock = heist->grade->locks[(first + i) % LOCK_CHOICES];
        if (heist->lock == LOCK_NONE || place_key(heist)) {
            return true;
        }
    }
    return false;
}

static bool place_extra(Heist *heist) {
    Site *site = &heist->site;
    int offered = 0;
    for (int area = 0; area < site->areas.count; area++) {
        for (const Prize *prize = PRIZES; prize < PRIZES + PRIZE_COUNT; prize++) {
            Fixture table;
            if (!prize->reason && prize->room == site_area(site, area)->purpose &&
                area != heist->vault.area && area != heist->key.area &&
                find_table(site, area, &table) && is_chosen(site, &offered)) {
                heist->extra = prize;
                heist->extra_loot = table;
            }
        }
    }
    return offered > 0;
}

// In the nearest room to the far gate that has a place for it.
static bool place_winch(Heist *heist) {
    Site *site = &heist->site;
    const Point gate = site->doorways.items[site->entrances[ENTRANCE_FAR]].place;
    Fixed nearest = 9 * FIXED_ONE;
    for (int area = 0; area < site->areas.count; area++) {
        Point place;
        if (site_area(site, area)->is_room && site_area(site, area)->is_inside &&
            area != heist->vault.area && space_find_by_wall(site, area, &place) &&
            point_within(place, gate, nearest)) {
            nearest = point_distance(place, gate);
            heist->winch = (Fixture){area, place};
        }
    }
    return heist->winch.area != NO_AREA;
}

static Escape choose_escape(Heist *heist) {
    Site *site = &heist->site;
    if (heist->seed.difficulty == EASIEST_DIFFICULTY) {
        return ESCAPE_UNCHANGED;
    }
    if (site->has_jetty || site->has_way_round) {
        return site->has_jetty ? ESCAPE_BY_BOAT : ESCAPE_SHUT;
    }
    // One lever is enough for one night.
    return heist->lock != LOCK_LEVER && site_chance(site, 80) && place_winch(heist)
               ? ESCAPE_BY_WINCH
               : ESCAPE_OPENED;
}

// Gates and main doors have torches. Those on the way out, and the yard's lamps, may wait for the
// theft.
static void light_site(Heist *heist) {
    Site *site = &heist->site;
    const bool is_dark = heist->escape == ESCAPE_UNCHANGED || site_chance(site, 60);
    for (int i = 0; is_dark && i < site->lamps.count; i++) {
        const SiteArea *area = site_area(site, site->lamps.items[i].area);
        if (!area->is_room && !text_is(text_of(site->lamps.items[i].kind), "hearth")) {
            ARRAY_PUSH(site->arena, &heist->dark_lamps, i);
        }
    }
    for (int i = 0; i < site->doorways.count; i++) {
        const Doorway *doorway = &site->doorways.items[i];
        const bool is_far = i == site->entrances[ENTRANCE_FAR];
        const bool is_outer = !site_area(site, doorway->areas[1])->is_room;
        if (doorway->kind <= DOORWAY_GAP && is_outer && i != site->entrances[ENTRANCE_BACK] &&
            (doorway->name || site_chance(site, 40)) &&
            furnish_light_doorway(site, doorway, doorway->areas[!is_far]) && is_far && is_dark) {
            ARRAY_PUSH(site->arena, &heist->dark_lamps, site->lamps.count - 1);
        }
    }
}

static void choose_tools(Heist *heist) {
    static const int STOCKS[TOOL_COUNT] = {
        [TOOL_STONE] = 3, [TOOL_WHISTLE] = 1, [TOOL_SMOKE] = 1, [TOOL_COSH] = 1};
    Site *site = &heist->site;
    // There is always a way to draw a guard off.
    heist->tools[TOOL_STONE] = STOCKS[TOOL_STONE];
    for (int kinds = 1; kinds < heist->grade->tools;) {
        const Tool tool = (Tool)site_roll(site, 0, TOOL_COUNT - 1);
        kinds += heist->tools[tool] == 0;
        heist->tools[tool] = STOCKS[tool];
    }
}

bool heist_plan(Arena *arena, HeistSeed seed, int attempt, Budget *budget, Heist *heist) {
    static const Fixture NONE = {.area = NO_AREA};
    const Rng rng = {hash_add(hash_add(seed.number, seed.difficulty), attempt)};
    *heist = (Heist){seed,
                     grade_of(seed.difficulty),
                     attempt >= grade_of(seed.difficulty)->attempts_before_plain,
                     (SiteKind)(seed.number % SITE_KIND_COUNT),
                     site_new(arena, rng, seed.difficulty - EASIEST_DIFFICULTY),
                     .key = NONE,
                     .key_holder = NO_DUTY,
                     .winch = NONE,
                     .bell = NONE};
    Site *site = &heist->site;

    cast_choose_kinds(heist);
    // The seed decides, or the plan that is quickest to prove would crowd out the others.
    const uint32_t turn = seed.number / SITE_KIND_COUNT + (uint32_t)(heist->is_plain ? attempt : 0);
    SITE_TYPES[heist->kind].plans[turn % (uint32_t)site_plan_count(heist->kind)](site);
    if (!budget_spend(budget, STEP_WORK) || !choose_prize(heist) || !build_site(heist, budget) ||
        !find_table(site, heist->vault.area, &heist->vault)) {
        return false;
    }
    heist->duties = duties_find(site, heist->vault.area);
    if (!choose_lock(heist) || !place_extra(heist)) {
        return false;
    }
    heist->escape = choose_escape(heist);
    light_site(heist);
    choose_tools(heist);
    return cast_choose(heist);
}

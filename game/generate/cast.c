#include "game/generate/cast.h"

#include "game/site/space.h"

#include <assert.h>

static const char *const MEN[] = {
    "Adam",  "Alard",   "Ansel",  "Bartle", "Col",     "Denis",  "Drew",  "Edric",
    "Ellis", "Eustace", "Fulk",   "Gamel",  "Gib",     "Giles",  "Hamo",  "Hob",
    "Ives",  "Jory",    "Lovell", "Mauger", "Nigel",   "Osbert", "Piers", "Rafe",
    "Rollo", "Sayer",   "Sim",    "Stace",  "Tancred", "Theo",   "Tib",   "Ulric",
    "Viel",  "Warin",   "Wilkin", "Wymond", "Aubrey"};
static const char *const WOMEN[] = {"Alys",   "Avice", "Cecily", "Edith",   "Emmot",
                                    "Hawise", "Ibbot", "Joan",   "Lettice", "Mabel",
                                    "Maud",   "Sib",   "Tiffany"};
static const char *const HOUNDS[] = {"Belman",   "Nosewise", "Ringwood", "Sturdy",
                                     "Holdfast", "Beaumont", "Troy"};

// How much each kind of duty is wanted, before there is a route to go by.
static const int WORTHS[DUTY_KIND_COUNT] = {
    [DUTY_GATE] = 40,     [DUTY_INNER_GATE] = 35, [DUTY_ROAD] = 30,
    [DUTY_LOOKOUT] = 110, [DUTY_CIRCUIT] = 75,    [DUTY_DOORS] = 50,
    [DUTY_VAULT] = 65,    [DUTY_WORK] = 40,       [DUTY_SLEEP] = 35};

void cast_choose_kinds(Heist *heist) {
    // The first two are the gentler.
    static const GuardKind RARE[] = {GUARD_LANTERN, GUARD_SERVANT, GUARD_LOOKOUT, GUARD_HOUND};
    const int wanted = heist->grade->rare_kinds;
    heist->guard_kinds = 1U << GUARD_WATCHMAN;
    for (int count = 0; count < wanted;) {
        const GuardKind kind =
            RARE[site_roll(&heist->site, 0, wanted == 1 ? 1 : COUNT_OF(RARE) - 1)];
        count += !cast_allows(heist, kind);
        heist->guard_kinds |= 1U << kind;
    }
    if (heist->is_plain) {
        heist->guard_kinds &= ~(1U << GUARD_HOUND);
    }
}

// There is one hound at the most, and it is taken out of the set when it is cast.
static GuardKind kind_for(Heist *heist, const Duty *duty) {
    Site *site = &heist->site;
    const bool is_outdoors = !site_area(site, duty->area)->is_room;
    if (duty->kind == DUTY_LOOKOUT) {
        return GUARD_LOOKOUT;
    }
    if (duty->kind == DUTY_WORK || duty->kind == DUTY_SLEEP) {
        const GuardKind worker = site_purpose(site, duty->area)->worker;
        // A servant who was locked in could not get to the bell.
        return cast_allows(heist, worker) && duty->area != heist->vault.area ? worker
                                                                             : GUARD_WATCHMAN;
    }
    if (duty->kind == DUTY_CIRCUIT && is_outdoors && cast_allows(heist, GUARD_HOUND)) {
        heist->guard_kinds &= ~(1U << GUARD_HOUND);
        return GUARD_HOUND;
    }
    return cast_allows(heist, GUARD_LANTERN) && site_chance(site, duty->kind == DUTY_VAULT ? 0 : 33)
               ? GUARD_LANTERN
               : GUARD_WATCHMAN;
}

// Each list is as long as a prime, so any stride goes through all of it before it repeats.
static const char *name_for(GuardKind kind, int number, int first, int stride) {
    const int place = first + number * stride;
    return kind == GUARD_HOUND     ? HOUNDS[place % COUNT_OF(HOUNDS)]
           : kind == GUARD_SERVANT ? WOMEN[place % COUNT_OF(WOMEN)]
                                   : MEN[place % COUNT_OF(MEN)];
}

static bool crowds(const Duty *first, const Duty *second) {
    for (int i = 0; i < first->round.stops.count; i++) {
        for (int j = 0; j < second->round.stops.count; j++) {
            const bool is_shared = first->kind == DUTY_CIRCUIT && second->kind == DUTY_CIRCUIT;
            if (!is_shared &&
                point_within(first->round.stops.items[i].position,
                             second->round.stops.items[j].position, FIXED_MILLI(1500))) {
                return true;
            }
        }
    }
    return false;
}

// Two guards in one small room, or at one spot, leave the thief no chance.
static bool is_open(const Heist *heist, int index) {
    const Duty *duty = &heist->duties.items[index];
    for (int i = 0; i < heist->duties.count; i++) {
        const Duty *other = &heist->duties.items[i];
        const Manning manning = heist->cast[i].manning;
        const bool shares_room = other->area == duty->area &&
                                 site_area(&heist->site, duty->area)->is_room &&
                                 site_purpose(&heist->site, duty->area)->routine != ROUTINE_CIRCUIT;
        if ((manning == MANNING_MANNED || manning == MANNING_AFTER_THEFT) &&
            (shares_room || crowds(duty, other))) {
            return false;
        }
    }
    return heist->cast[index].manning == MANNING_VACANT;
}

static void man(Heist *heist, int duty) {
    heist->cast[duty].manning = MANNING_MANNED;
    heist->cast[duty].turn = ++heist->turns;
}

// Or NO_DUTY, if none that is open is worth anything.
static int best_open(const Heist *heist, const int *worths) {
    int best = NO_DUTY;
    for (int i = 0; i < heist->duties.count; i++) {
        if (worths[i] > (best == NO_DUTY ? 0 : worths[best]) && is_open(heist, i)) {
            best = i;
        }
    }
    return best;
}

// The back way is watched by one kind of duty, so that it stays the quieter.
static int first_worth(Heist *heist, int index, DutyKind back_watch) {
    const Duty *duty = &heist->duties.items[index];
    const bool is_front = duty->kind == DUTY_GATE && duty->entrance == ENTRANCE_FRONT;
    const bool is_back = duty->kind == back_watch && duty->entrance == ENTRANCE_BACK;
    const bool is_by_loot = duty->area == heist->extra_loot.area;
    return WORTHS[duty->kind] + (is_front ? 80 : 0) + (is_by_loot ? 30 : 0) + (is_back ? 45 : 0) +
           (heist->cast[index].kind == GUARD_HOUND ? 40 : 0) + site_roll(&heist->site, 0, 25);
}

// The theft sends somebody from indoors to the way out, or else to the yard.
static bool send_one(Heist *heist) {
    static const int URGENCIES[DUTY_KIND_COUNT] = {
        [DUTY_INNER_GATE] = 3, [DUTY_CIRCUIT] = 2, [DUTY_DOORS] = 1};
    const Entrance way_out = heist->escape == ESCAPE_SHUT ? ENTRANCE_BACK : ENTRANCE_FAR;
    int *worths = ARENA_NEW(heist->site.arena, int, heist->duties.count);
    for (int i = 0; i < heist->duties.count; i++) {
        const Duty *duty = &heist->duties.items[i];
        const bool is_elsewhere = duty->kind == DUTY_INNER_GATE && duty->entrance != way_out;
        worths[i] = is_elsewhere || heist->cast[i].kind == GUARD_HOUND ? 0 : URGENCIES[duty->kind];
    }
    const int post = best_open(heist, worths);
    if (post == NO_DUTY) {
        return false;
    }
    // The nearer it is, the more likely to get there before the thief.
    enum { NEAR_ENOUGH = 40, FOR_A_SLEEPER = 6 };
    const Point place = heist->duties.items[post].round.stops.items[0].position;
    for (int i = 0; i < heist->duties.count; i++) {
        const Duty *duty = &heist->duties.items[i];
        const bool may_go = (duty->kind == DUTY_SLEEP || duty->kind == DUTY_WORK) &&
                            site_area(&heist->site, duty->area)->is_inside &&
                            duty->area != heist->vault.area && heist->cast[i].kind != GUARD_SERVANT;
        const int hexes = point_distance(duty->round.stops.items[0].position, place) / FIXED_ONE;
        worths[i] =
            may_go ? NEAR_ENOUGH - hexes + (duty->kind == DUTY_SLEEP ? FOR_A_SLEEPER : 0) : 0;
    }
    const int sent = best_open(heist, worths);
    if (sent != NO_DUTY) {
        heist->cast[post].manning = MANNING_AFTER_THEFT;
        heist->cast[sent].sent_to = post;
        man(heist, sent);
    }
    return sent != NO_DUTY;
}

static void hang_bell(Heist *heist) {
    Point place;
    for (int area = heist->site.areas.count - 1; area > AREA_OUTSIDE; area--) {
        const SiteArea *yard = site_area(&heist->site, area);
        if (yard->is_inside && !yard->is_room && space_find_by_wall(&heist->site, area, &place)) {
            heist->bell = (Fixture){area, place};
            return;
        }
    }
}

// At its door, or else inside it.
static int vault_keeper(Heist *heist) {
    int *worths = ARENA_NEW(heist->site.arena, int, heist->duties.count);
    for (int i = 0; i < heist->duties.count; i++) {
        const Duty *duty = &heist->duties.items[i];
        const bool is_inside = duty->area == heist->vault.area;
        worths[i] = duty->kind == DUTY_VAULT || is_inside
                        ? site_roll(&heist->site, 1, is_inside ? 8 : 12)
                        : 0;
    }
    return best_open(heist, worths);
}

bool cast_choose(Heist *heist) {
    Site *site = &heist->site;
    const int count = heist->duties.count;
    const int first_name = site_roll(site, 0, 999);
    const int stride = site_roll(site, 1, COUNT_OF(HOUNDS) - 1);
    const DutyKind back_watch = site_chance(site, 50) ? DUTY_INNER_GATE : DUTY_ROAD;
    int women = 0;
    heist->cast = ARENA_NEW(site->arena, CastMember, count);
    int *worths = ARENA_NEW(site->arena, int, count);
    for (int i = 0; i < count; i++) {
        CastMember *member = &heist->cast[i];
        member->kind = kind_for(heist, &heist->duties.items[i]);
        member->name =
            name_for(member->kind, member->kind == GUARD_SERVANT ? women++ : i, first_name, stride);
        member->delay = site_roll(site, 0, 4) * TICKS_PER_SECOND;
        member->sent_to = NO_DUTY;
        member->is_woken = member->kind == GUARD_HOUND && site_chance(site, 50);
        member->manning = i >= COUNT_OF(MEN) ? MANNING_RULED_OUT : MANNING_VACANT;
        worths[i] = first_worth(heist, i, back_watch);
    }
    if (heist->key_holder != NO_DUTY) {
        man(heist, heist->key_holder);
    }
    heist->vault_keeper = vault_keeper(heist);
    if (heist->vault_keeper == NO_DUTY) {
        return false;
    }
    man(heist, heist->vault_keeper);
    for (int i = 0; i < heist->grade->sent; i++) {
        if (!send_one(heist)) {
            return false;
        }
    }
    for (int next = best_open(heist, worths);
         next != NO_DUTY && heist->turns < heist->grade->guards; next = best_open(heist, worths)) {
        man(heist, next);
    }
    hang_bell(heist);
    return heist->turns >= heist->grade->fewest_guards;
}

int cast_count(const Heist *heist, GuardKind kind) {
    int count = 0;
    for (int i = 0; i < heist->duties.count; i++) {
        count += cast_has(heist, i) && heist->cast[i].kind == kind;
    }
    return count;
}

int cast_find(const Heist *heist, Text name) {
    int duty = 0;
    while (!cast_has(heist, duty) || !text_is(name, heist->cast[duty].name)) {
        duty++;
        assert(duty < heist->duties.count && "the level was not written from this heist");
    }
    return duty;
}

static bool would_watch(const Heist *heist, const Duty *duty, Point place) {
    const Fixed range = duty->kind == DUTY_LOOKOUT ? 9 * FIXED_ONE : FIXED_MILLI(3500);
    for (int i = 0; i < duty->round.stops.count && duty->kind != DUTY_SLEEP; i++) {
        const Point stop = duty->round.stops.items[i].position;
        if (point_within(stop, place, range) && site_sees(&heist->site, stop, place)) {
            return true;
        }
    }
    return false;
}

bool cast_reinforce(Heist *heist, const Course *course, Point origin) {
    const int count = heist->duties.count;
    int *worths = ARENA_NEW(heist->site.arena, int, count);
    const Course marks = course_marks(heist->site.arena, course, FIXED_HALF);
    for (int mark = 0; mark < marks.count; mark++) {
        const Point place = point_add(marks.items[mark], origin);
        // Ground that nobody watches yet counts for most.
        int worth = 4;
        for (int i = 0; i < count && worth > 1; i++) {
            worth /=
                cast_has(heist, i) && would_watch(heist, &heist->duties.items[i], place) ? 2 : 1;
        }
        for (int i = 0; i < count; i++) {
            worths[i] += would_watch(heist, &heist->duties.items[i], place) ? worth : 0;
        }
    }
    const int best = best_open(heist, worths);
    if (best != NO_DUTY) {
        man(heist, best);
    }
    return best != NO_DUTY;
}

int cast_latest(const Heist *heist) {
    int latest = 0;
    for (int i = 0; i < heist->duties.count; i++) {
        latest = heist->cast[i].turn > heist->cast[latest].turn ? i : latest;
    }
    return latest;
}

bool cast_dismiss(Heist *heist, int duty) {
    CastMember *member = &heist->cast[duty];
    int guards = 0;
    for (int i = 0; i < heist->duties.count; i++) {
        guards += cast_has(heist, i);
    }
    if (duty == heist->key_holder || duty == heist->vault_keeper || member->sent_to != NO_DUTY ||
        guards <= heist->grade->fewest_guards) {
        return false;
    }
    member->manning = MANNING_RULED_OUT;
    member->turn = 0;
    return true;
}

bool cast_relieve(Heist *heist, Point place) {
    for (int turn = heist->turns; turn > 0; turn--) {
        for (int i = 0; i < heist->duties.count; i++) {
            if (heist->cast[i].turn == turn && would_watch(heist, &heist->duties.items[i], place) &&
                cast_dismiss(heist, i)) {
                return true;
            }
        }
    }
    return false;
}

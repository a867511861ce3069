// Chooses which changes to try, and from when. trial.c plays each out.
#include "game/why/remedy.h"

#include "game/why/trial.h"

const char *const REMEDY_NAMES[REMEDY_KIND_COUNT] = {"walk",    "crouch", "pause", "stone",
                                                     "whistle", "smoke",  "cosh",  "hiding-place",
                                                     "stop",    "hide",   "dodge"};

enum {
    SECOND = TICKS_PER_SECOND,
    DODGE_TICKS = 2 * SECOND,
    DIRECTIONS = 8,
    MOST_ONSETS = 3,
    STARTS_PER_ONSET = 4,
    MOST_HIDING_PLACES = 3,
    // This is enough for every trial on a usual level. The tools have twice as many again.
    MOST_TURNS = 2000000,
};

// A stone lands this far from the hound, which hears it from there.
#define LURE_DISTANCE FIXED_MILLI(3500)

// No hiding place is tried that is further than this from where the player was first glimpsed.
#define HIDING_DISTANCE FIXED_MILLI(8000)

typedef struct Search {
    Trial trial;
    Ticks starts[MOST_ONSETS * STARTS_PER_ONSET]; // the latest first, since that changes least
    int start_count;
    int hiding_places[MOST_HIDING_PLACES]; // the nearest first
    int hiding_place_count;
    Remedy found[REMEDY_KIND_COUNT]; // with no commands, for a kind that has none
} Search;

// No remedy reaches back past the sighting before, which would then need one too.
static void choose_starts(Search *search) {
    static const Ticks BEFORE_ONSET[STARTS_PER_ONSET] = {SECOND / 4, SECOND, 2 * SECOND,
                                                         4 * SECOND};
    const LeadUp *lead_up = search->trial.lead_up;
    const MarkerList *markers = timeline_markers(search->trial.timeline);
    Ticks earliest = 0;
    for (int i = markers_until(markers, lead_up->last.tick - 1) - 1; i >= 0 && earliest == 0; i--) {
        earliest = markers->items[i].kind == MARKER_SEEN ? markers->items[i].tick : 0;
    }
    // Those that are 0 did not happen.
    const Ticks onsets[MOST_ONSETS] = {lead_up->first.tick, lead_up->stimulus.tick,
                                       lead_up->last.was_hidden ? lead_up->hideout.entered_tick
                                                                : 0};
    Ticks latest = lead_up->last.tick;
    for (int onset = 0; onset < MOST_ONSETS; onset++) {
        for (int i = 0; i < STARTS_PER_ONSET && onsets[onset] > 0; i++) {
            const Ticks start = int_max(onsets[onset] - BEFORE_ONSET[i], earliest);
            if (start < latest) {
                latest = search->starts[search->start_count++] = start;
            }
        }
    }
}

static void choose_hiding_places(Search *search) {
    const Stage *stage = search->trial.sim->stage;
    const Point player = search->trial.lead_up->first.target;
    for (Fixed beyond = -1; search->hiding_place_count < MOST_HIDING_PLACES;) {
        Fixed least = HIDING_DISTANCE;
        int nearest = NO_PROP;
        for (int i = 0; i < stage->hiding_places.count; i++) {
            const int prop = stage->hiding_places.items[i];
            const Fixed distance =
                point_distance(player, stage->level->props.list.items[prop].position);
            if (distance > beyond && distance < least) {
                least = distance;
                nearest = prop;
            }
        }
        if (nearest == NO_PROP) {
            return;
        }
        search->hiding_places[search->hiding_place_count++] = nearest;
        beyond = least;
    }
}

// Each of these gives the variants of a kind in turn, the simplest first, and false past the last.
typedef bool Variant(const Search *search, int index, Remedy *remedy);

static bool vary_pause(const Search *search, int index, Remedy *remedy) {
    static const int SECONDS[] = {1, 2, 3, 4, 6, 8, 12};
    (void)search;
    remedy->length = index < COUNT_OF(SECONDS) ? SECONDS[index] * SECOND : 0;
    return index < COUNT_OF(SECONDS);
}

static bool vary_dodge(const Search *search, int index, Remedy *remedy) {
    (void)search;
    remedy->length = DODGE_TICKS;
    remedy->move = (Command){index < DIRECTIONS ? GAIT_WALK : GAIT_CROUCH, true,
                             .degrees = index % DIRECTIONS * 360 / DIRECTIONS};
    return index < 2 * DIRECTIONS;
}

static bool vary_stone(const Search *search, int index, Remedy *remedy) {
    const Bearing bearing = DEGREES(index % DIRECTIONS * 360 / DIRECTIONS);
    remedy->aim =
        point_add(search->trial.lead_up->first.eye, bearing_offset(bearing, LURE_DISTANCE));
    remedy->length = index / DIRECTIONS * SECOND;
    return index < 2 * DIRECTIONS;
}

static bool vary_whistle(const Search *search, int index, Remedy *remedy) {
    (void)search;
    remedy->length = index * SECOND;
    return index < 3;
}

// It lands between the two of them, on the guard, or where the player was noticed.
static bool vary_smoke(const Search *search, int index, Remedy *remedy) {
    static const int QUARTERS_TO_GUARD[] = {2, 4, 3, 0};
    const int places = COUNT_OF(QUARTERS_TO_GUARD);
    const Glimpse *first = &search->trial.lead_up->first;
    remedy->aim = point_add(first->target, point_scale(point_sub(first->eye, first->target),
                                                       QUARTERS_TO_GUARD[index % places], 4));
    remedy->length = index / places * SECOND;
    return index < 2 * places;
}

// First it is used in passing, and then by going up to the guard.
static bool vary_cosh(const Search *search, int index, Remedy *remedy) {
    (void)search;
    remedy->move = (Command){index == 1 ? GAIT_CROUCH : GAIT_WALK, .moving = index > 0};
    return index < 3;
}

static bool vary_hiding_place(const Search *search, int index, Remedy *remedy) {
    static const Gait GAITS[GAIT_COUNT] = {GAIT_WALK, GAIT_CROUCH, GAIT_RUN};
    if (index >= search->hiding_place_count * GAIT_COUNT) {
        return false;
    }
    remedy->prop = search->hiding_places[index / GAIT_COUNT];
    remedy->move = (Command){GAITS[index % GAIT_COUNT], .moving = true};
    return true;
}

static Variant *const VARIANTS[REMEDY_KIND_COUNT] = {
    [REMEDY_PAUSE] = vary_pause,     [REMEDY_STONE] = vary_stone,
    [REMEDY_WHISTLE] = vary_whistle, [REMEDY_SMOKE] = vary_smoke,
    [REMEDY_COSH] = vary_cosh,       [REMEDY_HIDING_PLACE] = vary_hiding_place,
    [REMEDY_DODGE] = vary_dodge,
};

static bool try_kind(Search *search, RemedyKind kind) {
    Trial *trial = &search->trial;
    Remedy remedy = {.kind = kind};
    for (int index = 0; VARIANTS[kind] ? VARIANTS[kind](search, index, &remedy) : index == 0;
         index++) {
        for (int i = 0; i < search->start_count && !trial_must_give_up(trial); i++) {
            remedy.start = search->starts[i];
            if (trial_saves(trial, remedy)) {
                search->found[kind] = trial->remedy;
                trial->remedy = (Remedy){0};
                return true;
            }
        }
    }
    return false;
}

static void try_plain_moves(Search *search) {
    bool is_saved = false;
    for (RemedyKind kind = REMEDY_WALK; kind <= REMEDY_PAUSE; kind++) {
        is_saved |= try_kind(search, kind);
    }
    for (RemedyKind kind = REMEDY_STOP; kind <= REMEDY_DODGE && !is_saved; kind++) {
        is_saved = try_kind(search, kind);
    }
}

static void try_tools(Search *search) {
    const Stage *stage = search->trial.sim->stage;
    const bool is_hound = stage_guard_type(stage, search->trial.lead_up->guard)->is_animal;
    for (RemedyKind kind = REMEDY_STONE; kind <= REMEDY_COSH; kind++) {
        if (stage->level->tools[remedy_tool(kind)] > 0 && (kind != REMEDY_STONE || is_hound)) {
            try_kind(search, kind);
        }
    }
    choose_hiding_places(search);
    try_kind(search, REMEDY_HIDING_PLACE);
}

RemedyList remedies_find(Arena *arena, Timeline *timeline, Sim *sim, const LeadUp *lead_up,
                         Budget *budget, bool *gave_up) {
    Search search = {.trial = trial_start(arena, timeline, sim, lead_up, budget)};
    choose_starts(&search);
    search.trial.most_turns = MOST_TURNS;
    try_plain_moves(&search);
    if (!trial_must_give_up(&search.trial)) {
        search.trial.most_turns += 2 * MOST_TURNS;
        try_tools(&search);
    }
    *gave_up = trial_must_give_up(&search.trial);
    RemedyList remedies = {0};
    for (RemedyKind kind = 0; kind < REMEDY_KIND_COUNT; kind++) {
        if (search.found[kind].command_log.length > 0) {
            ARRAY_PUSH(arena, &remedies, search.found[kind]);
        }
    }
    return remedies;
}

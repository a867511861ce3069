#include "game/solve/straighten.h"

enum {
    // A move may stand for this many waypoints.
    LONGEST_SPAN = 36,
    // How much later a person would rather arrive than make one more move, or one more stop.
    TICKS_PER_MOVE = 45,
    TICKS_PER_STOP = 45,
    // How far a move may go on into the tripwire that it ends in.
    TRIPPED_SAMPLES = 3,
};

// A move is taken to be at every node that it passes this near.
#define TOUCH_DISTANCE FIXED_MILLI(400)
#define SAMPLE_SPACING FIXED_MILLI(300)
#define ELBOW_ROOM FIXED_MILLI(40)

// Two ways to each waypoint are kept. The soonest can always go on as the timed search did.
typedef enum Merit { MERIT_SOONEST, MERIT_EASIEST, MERIT_COUNT } Merit;

typedef struct Label {
    bool exists;
    Ticks departure, tick;
    Gait gait;
    int effort; // beside the time
    int from;
    Merit from_merit;
} Label;

typedef struct Straightener {
    Arena arena;
    const TimedSearch *search;
    const Heuristic *heuristic;
    WallFilter filter;
    const Waypoint *points;
    int count;
    Ticks latest;
    Label (*labels)[MERIT_COUNT];
    ARRAY(Touch) shares; // of the move in hand, with times as shares of FIXED_ONE
    ARRAY(Touch) touches;
} Straightener;

static void offer(const Straightener *self, int to, Label label) {
    const Label *from = &self->labels[label.from][label.from_merit];
    const Ticks moving = label.tick - label.departure;
    label.exists = true;
    label.effort = from->effort + TICKS_PER_MOVE + (label.departure > from->tick) * TICKS_PER_STOP +
                   (label.gait == GAIT_RUN ? moving / 2 : 0);
    Label *soonest = &self->labels[to][MERIT_SOONEST];
    Label *easiest = &self->labels[to][MERIT_EASIEST];
    if (!soonest->exists || label.tick < soonest->tick ||
        (label.tick == soonest->tick && label.effort < soonest->effort)) {
        *soonest = label;
    }
    if (!easiest->exists || label.tick + label.effort < easiest->tick + easiest->effort) {
        *easiest = label;
    }
}

static void note_touch(Straightener *self, NodeId node, Fixed enters, Fixed leaves) {
    enum { LOOKED_BACK = 8 };
    for (int i = self->shares.count - 1; i >= int_max(self->shares.count - LOOKED_BACK, 0); i--) {
        if (self->shares.items[i].node == node) {
            self->shares.items[i].leaves = leaves;
            return;
        }
    }
    ARRAY_PUSH(&self->arena, &self->shares, (Touch){node, GAIT_WALK, enters, leaves});
}

static void find_shares(Straightener *self, const Waypoint *from, const Waypoint *to) {
    NavGraph *nav = self->search->nav;
    const Point run = point_sub(to->place, from->place);
    const int parts = point_length(run) / SAMPLE_SPACING + 1;
    self->shares.count = 0;
    for (int i = 0; i < parts; i++) {
        const Point sample = point_add(from->place, point_scale(run, 2 * i + 1, 2 * parts));
        const Cell nearest = lattice_nearest(sample);
        for (int side = -1; side < SIDE_COUNT; side++) {
            const NodeId node =
                nav_node(nav, side < 0 ? nearest : hex_neighbour(nearest, (HexSide)side));
            if (node != NO_NODE && point_within(nav_position(nav, node), sample, TOUCH_DISTANCE)) {
                note_touch(self, node, FIXED_ONE * i / parts, FIXED_ONE * (i + 1) / parts);
            }
        }
    }
    note_touch(self, to->node, FIXED_ONE, FIXED_ONE);
    budget_spend(self->search->budget, 10 + 3 * parts);
}

static void time_touches(Straightener *self, Gait gait, Ticks ticks) {
    ARRAY_COPY(&self->arena, &self->touches, &self->shares);
    for (int i = 0; i < self->touches.count; i++) {
        Touch *touch = &self->touches.items[i];
        *touch = (Touch){touch->node, gait, fixed_mul(ticks, touch->enters),
                         fixed_mul(ticks, touch->leaves)};
    }
}

static void try_gait(Straightener *self, int from, int to, Gait gait) {
    const Waypoint *points = self->points;
    const Ticks ticks = timed_search_travel_ticks(self->search->nav->stage, points[from].place,
                                                  points[to].place, gait);
    const Ticks last_arrival = int_min(points[to].interval.last, self->latest);
    time_touches(self, gait, ticks);
    for (int merit = 0; merit < MERIT_COUNT; merit++) {
        const Label *label = &self->labels[from][merit];
        const SafeInterval departures = {int_max(label->tick, points[to].interval.first - ticks),
                                         int_min(points[from].interval.last, last_arrival - ticks)};
        const Ticks departure = danger_departure(self->search->danger, self->touches.items,
                                                 self->touches.count, departures);
        if (departure != NEVER) {
            offer(self, to,
                  (Label){.departure = departure,
                          .tick = departure + ticks,
                          .gait = gait,
                          .from = from,
                          .from_merit = (Merit)merit});
        }
    }
}

static void try_leap(const Straightener *self, int from) {
    const Waypoint *landing = &self->points[from + 1];
    const Ticks ticks = landing->tick - landing->departure;
    const Touch touch = {landing->node, GAIT_RUN, 0, ticks};
    for (int merit = 0; merit < MERIT_COUNT; merit++) {
        const Ticks last = int_min(landing->interval.last, self->latest) - ticks;
        const SafeInterval departures = {
            int_max(self->labels[from][merit].tick, landing->interval.first),
            int_min(self->points[from].interval.last, last)};
        const Ticks departure = danger_departure(self->search->danger, &touch, 1, departures);
        if (departure != NEVER) {
            offer(self, from + 1,
                  (Label){.departure = departure,
                          .tick = departure + ticks,
                          .from = from,
                          .from_merit = (Merit)merit});
        }
    }
}

// Whether a short cut would set off a trigger before the waypoints do.
static bool trips(const Straightener *self, const Waypoint *from, const Waypoint *to) {
    const Tripwires *tripwires = &self->heuristic->tripwires;
    const Point run = point_sub(to->place, from->place);
    const int parts = tripwires->goals.count > 0 ? point_length(run) / SAMPLE_SPACING : 0;
    const Goal *meant = parts > 0 ? tripwires_find(tripwires, self->search->nav, to->place) : NULL;
    budget_spend(self->search->budget, (int64_t)parts * tripwires->goals.count / 4);
    for (int i = 1; i < parts; i++) {
        const Goal *goal = tripwires_find(tripwires, self->search->nav,
                                          point_add(from->place, point_scale(run, i, parts)));
        if (goal && (goal != meant || i < parts - TRIPPED_SAMPLES)) {
            return true;
        }
    }
    return false;
}

// Whether it would pass a node that is off limits.
static bool strays(Straightener *self, const Waypoint *from, const Waypoint *to) {
    const bool *off_limits = self->heuristic->off_limits;
    if (!off_limits) {
        return false;
    }
    find_shares(self, from, to);
    for (int i = 0; i < self->shares.count; i++) {
        if (off_limits[self->shares.items[i].node]) {
            return true;
        }
    }
    return false;
}

static void go_on_from(Straightener *self, int from) {
    const Body *body = &self->search->nav->body;
    const Waypoint *points = self->points;
    const Waypoint *next = &points[from + 1];
    for (int merit = 0; merit < MERIT_COUNT; merit++) {
        if (self->labels[from][merit].tick <= next->departure) {
            offer(self, from + 1,
                  (Label){.departure = next->departure,
                          .tick = next->tick,
                          .gait = next->gait,
                          .from = from,
                          .from_merit = (Merit)merit});
        }
    }
    if (next->by_leap) {
        try_leap(self, from);
    }
    for (int to = from + 1; to < int_min(self->count, from + LONGEST_SPAN) && !points[to].by_leap;
         to++) {
        if (to > from + 1 &&
            (!walls_sweep_clear(body->walls, self->filter, points[from].place, points[to].place,
                                body->radius + ELBOW_ROOM) ||
             trips(self, &points[from], &points[to]) || strays(self, &points[from], &points[to]))) {
            continue;
        }
        find_shares(self, &points[from], &points[to]);
        for (int gait = 0; gait < GAIT_COUNT; gait++) {
            if (timed_search_may_use(self->search, (Gait)gait)) {
                try_gait(self, from, to, (Gait)gait);
            }
        }
    }
}

static void add_chosen(Arena *arena, const Straightener *self, int index, Merit merit,
                       WaypointList *chosen) {
    const Label *label = &self->labels[index][merit];
    Waypoint point = self->points[index];
    if (index > 0) {
        add_chosen(arena, self, label->from, label->from_merit, chosen);
        point.departure = label->departure;
        point.tick = label->tick;
        point.gait = label->gait;
    }
    ARRAY_PUSH(arena, chosen, point);
}

// Keeping still grows a pool of scent. If a hound would come near a waypoint before the player
// leaves it, this tries to get there only just in time, having waited further back. Returns whether
// the wait is now clear of hounds.
static bool wait_clear_of_hounds(Straightener *self, Waypoint *points, int index, Ticks leaves) {
    Danger *danger = self->search->danger;
    Waypoint *at = &points[index];
    if (leaves <= at->tick || at->node == NO_NODE ||
        !danger_pool_reaches(danger, at->node, (SafeInterval){at->tick, leaves})) {
        return true;
    }
    const Ticks departure = leaves - (at->tick - at->departure);
    if (index == 0 || at->by_leap || departure > at[-1].interval.last) {
        return false;
    }
    find_shares(self, at - 1, at);
    time_touches(self, at->gait, at->tick - at->departure);
    if (danger_departure(danger, self->touches.items, self->touches.count,
                         (SafeInterval){departure, departure}) == NEVER ||
        !wait_clear_of_hounds(self, points, index - 1, departure)) {
        return false;
    }
    at->departure = departure;
    at->tick = leaves;
    return true;
}

WaypointList straighten(Arena *arena, const TimedSearch *search, const State *start,
                        const Heuristic *heuristic, const WaypointList *waypoints, Ticks leaves,
                        Ticks latest) {
    Straightener self = {.search = search,
                         .heuristic = heuristic,
                         .filter = state_filter(search->nav->stage, start, LAYER_BODY),
                         .points = waypoints->items,
                         .count = waypoints->count,
                         .latest = latest};
    self.labels = arena_alloc(&self.arena, (size_t)self.count, sizeof self.labels[0]);
    for (int from = 0; from + 1 < self.count; from++) {
        go_on_from(&self, from);
    }
    WaypointList chosen = {0};
    add_chosen(arena, &self, self.count - 1, MERIT_EASIEST, &chosen);
    for (int i = chosen.count - 1; i > 0; i--) {
        wait_clear_of_hounds(&self, chosen.items, i,
                             i + 1 < chosen.count ? chosen.items[i + 1].departure : leaves);
    }
    arena_free(&self.arena);
    return chosen;
}

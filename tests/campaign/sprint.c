#include "tests/campaign/sprint.h"

#include "game/sim/player.h"
#include "tests/campaign/shortest.h"

// At a few passages `use` would do something else. Each of those is barred in turn.
enum { MOST_BARRED = 16 };

// A runner turns away this far from a thing, which is just within reach of it.
#define SNATCHING_DISTANCE FIXED_MILLI(400)
#define LANDING_TOLERANCE FIXED_MILLI(300)

typedef struct Sprinter {
    Arena *arena;
    Runner runner;
    const Way *way;
    Plan plan;
    const Passage *balked_at; // or NULL
} Sprinter;

// Being seen ends the run, so that the simulation still tells who saw it and where.
static bool take_step(Sprinter *self, PlanStep step) {
    if (self->runner.sim->state->times_seen > 0) {
        return false;
    }
    const bool taken = plan_run_step(&self->runner, &step);
    if (step.ticks > 0) {
        ARRAY_PUSH(self->arena, &self->plan, step);
    }
    return taken;
}

static bool run_to(Sprinter *self, Point place) {
    return take_step(self, (PlanStep){true, GAIT_RUN, .place = place});
}

static bool use(Sprinter *self, Ticks ticks) {
    return take_step(self, (PlanStep){.act = ACT_USE, .ticks = ticks});
}

static bool is_shut(const Sim *sim, int door) {
    return door != NO_DOOR && !state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, door);
}

// A guard may have opened a door already, and `use` would then shut it.
static bool needs_use(const Sim *sim, const Passage *passage) {
    return passage && (passage_is_leap(passage) || is_shut(sim, passage->doors[0]) ||
                       is_shut(sim, passage->doors[1]));
}

static bool is_wanted(const Sim *sim, const Goal *goal) {
    return goal && !goal_is_taken(sim->stage, sim->state, goal);
}

static bool is_in_line(const Sim *sim, Point place) {
    return walls_sweep_clear(&sim->stage->walls, state_filter(sim->stage, sim->state, LAYER_BODY),
                             sim->state->player.position, place,
                             sim->stage->tuning.player_radius - BODY_SLOP);
}

// The last bend from `next` that can be run straight to, with nothing left undone on the way.
static int furthest_in_line(const Sprinter *self, int next) {
    const Sim *sim = self->runner.sim;
    const Bend *bends = self->way->items;
    int furthest = next;
    for (int i = next + 1; i < self->way->count && !is_wanted(sim, bends[i - 1].goal) &&
                           !needs_use(sim, bends[i].passage);
         i++) {
        furthest = is_in_line(sim, bends[i].place) ? i : furthest;
    }
    return furthest;
}

static bool snatch(Sprinter *self, const Bend *bend) {
    const Sim *sim = self->runner.sim;
    const Point back = point_sub(sim->state->player.position, bend->place);
    const Point edge = point_add(bend->place, point_with_length(back, SNATCHING_DISTANCE));
    if (player_is_over(sim->stage, sim->state, edge, goal_thing(sim->stage->level, bend->goal)) &&
        !run_to(self, edge)) {
        return false;
    }
    return !is_wanted(sim, bend->goal) || run_to(self, bend->place);
}

// A lamp that is nearer to hand than the door or wall has to be put out first.
static Use use_past_lamps(Sprinter *self) {
    const Sim *sim = self->runner.sim;
    Use at_hand = use_available(sim->stage, sim->state);
    while (use_sets(&at_hand, THING_LAMP, true) && use(self, 1)) {
        at_hand = use_available(sim->stage, sim->state);
    }
    return at_hand;
}

static bool open_from_here(Sprinter *self, int door) {
    const Use at_hand = use_past_lamps(self);
    return use_sets(&at_hand, THING_DOOR, true) && at_hand.subject == door && use(self, 1);
}

// Between the leaves of a double door, `use` would shut the first again. So it steps aside.
static bool open_door(Sprinter *self, const Passage *passage, int door) {
    const Sim *sim = self->runner.sim;
    if (!is_shut(sim, door) || open_from_here(self, door)) {
        return true;
    }
    const Thing *leaf = level_thing(sim->stage->level, THING_DOOR, door);
    const Wall line = wall_between(leaf->a, leaf->b, 0);
    const Point middle = point_scale(point_add(leaf->a, leaf->b), 1, 2);
    return run_to(self, point_add(middle, wall_offset_to(&line, passage->stand))) &&
           open_from_here(self, door) && run_to(self, passage->stand);
}

// Where `use` would work a door, pressing on against a ledge still drops.
static bool leap(Sprinter *self, const Passage *passage) {
    const Use at_hand = use_past_lamps(self);
    if ((at_hand.kind == USE_VAULT || at_hand.kind == USE_DROP) &&
        point_within(at_hand.landing, passage->onward, LANDING_TOLERANCE)) {
        return use(self, int_max(self->runner.sim->stage->tuning.player_leap, 1));
    }
    return passage->kind == PASSAGE_DROP && run_to(self, passage->onward);
}

static bool cross(Sprinter *self, const Passage *passage) {
    const bool crossed = open_door(self, passage, passage->doors[0]) &&
                         open_door(self, passage, passage->doors[1]) &&
                         (!passage_is_leap(passage) || leap(self, passage));
    self->balked_at = crossed ? NULL : passage;
    return crossed;
}

static void follow(Sprinter *self) {
    const Sim *sim = self->runner.sim;
    bool going = true;
    for (int next = 0; going && next < self->way->count && sim->state->outcome == OUTCOME_PLAYING;
         next++) {
        next = furthest_in_line(self, next);
        const Bend *bend = &self->way->items[next];
        going = is_wanted(sim, bend->goal) ? snatch(self, bend) : run_to(self, bend->place);
        if (going && next + 1 < self->way->count && bend[1].passage) {
            going = cross(self, bend[1].passage);
        }
    }
}

static Sprint sprint(Arena *arena, const Stage *stage, const Way *way, const Passage **balked_at) {
    Sim *sim = sim_new(arena, stage);
    Sprinter sprinter = {arena, {sim, .budget = &(Budget){0}}, .way = way};
    follow(&sprinter);
    *balked_at = sprinter.balked_at;
    const State *state = sim->state;
    const SprintEnd if_unseen = state->outcome == OUTCOME_WON ? SPRINT_WON_UNSEEN : SPRINT_STUCK;
    return (Sprint){state->times_seen > 0 ? SPRINT_SEEN : if_unseen, sim->seen_by, state->tick,
                    state->player.position, sprinter.plan};
}

Sprints sprint_shortest_way(Arena *arena, const Stage *stage) {
    Level deserted = *stage->level;
    deserted.guards.count = 0;
    const Stage *unguarded = stage_build(arena, &deserted, &stage->rules);
    Budget budget = {0};
    Reachability *reachability = reachability_new(arena, unguarded, &budget);

    Sprints sprints = {0};
    BarredPassages barred = {0};
    const Passage *balked_at = NULL;
    Way way;
    do {
        way = shortest_way(arena, reachability, &barred);
        sprints.unguarded = sprint(arena, unguarded, &way, &balked_at);
        ARRAY_PUSH(arena, &barred, balked_at);
    } while (balked_at && barred.count <= MOST_BARRED);
    if (sprints.unguarded.end == SPRINT_WON_UNSEEN) {
        sprints.guarded = sprint(arena, stage, &way, &balked_at);
    }
    return sprints;
}

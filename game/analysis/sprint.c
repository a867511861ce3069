#include "game/analysis/sprint.h"

#include "game/navigation/shortest_way.h"
#include "game/sim/doors.h"
#include "game/sim/player.h"
#include "game/sim/use.h"

#include <string.h>

// At a few passages `use` would do something else. Each of those is barred in turn.
enum { MOST_BARRED = 16 };

enum { STUCK_TICKS = TICKS_PER_SECOND / 2, PURSUIT_TICKS = 10 * TICKS_PER_SECOND };

// A runner turns away this far from a thing, which is just within reach of it.
#define SNATCHING_DISTANCE FIXED_MILLI(400)
#define LANDING_TOLERANCE FIXED_MILLI(300)

typedef struct Sprinter {
    Arena *arena;
    Sim *sim;
    Budget *budget;
    const Way *way;
    Sprint sprint;
    const Passage *balked_at; // or NULL
} Sprinter;

// Returns false once the run has ended. Being seen does not stop it.
static bool step(Sprinter *self, Command command) {
    const State *state = self->sim->state;
    const Point from = state->player.position;
    if (state->outcome != OUTCOME_PLAYING ||
        !budget_spend(self->budget, plan_tick_work(self->sim->stage, NULL))) {
        return false;
    }
    sim_step(self->sim, command);
    ARRAY_PUSH(self->arena, &self->sprint.course, state->player.position);
    self->sprint.distance += point_distance(from, state->player.position);
    return true;
}

static bool run_to(Sprinter *self, Point place) {
    const State *state = self->sim->state;
    Command command = {.gait = GAIT_RUN, .moving = true};
    Fixed nearest = INT32_MAX;
    Ticks nearest_tick = state->tick;
    while (player_head_for(self->sim->stage, state, place, &command)) {
        const Fixed distance = point_distance(state->player.position, place);
        if (distance < nearest || state->player.recovery_ticks > 0) {
            nearest = distance;
            nearest_tick = state->tick;
        }
        if (state->tick - nearest_tick >= STUCK_TICKS || !step(self, command)) {
            return false;
        }
    }
    return true;
}

static bool use(Sprinter *self) {
    return step(self, (Command){.act = ACT_USE});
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
    const Sim *sim = self->sim;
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
    const Sim *sim = self->sim;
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
    const Sim *sim = self->sim;
    Use at_hand = use_available(sim->stage, sim->state);
    while (use_sets(&at_hand, THING_LAMP, true) && use(self)) {
        at_hand = use_available(sim->stage, sim->state);
    }
    return at_hand;
}

static bool open_from_here(Sprinter *self, int door) {
    const Use at_hand = use_past_lamps(self);
    const bool opens = use_sets(&at_hand, THING_DOOR, true) && at_hand.subject == door;
    self->sprint.doors_opened += opens;
    return opens && use(self);
}

// Between the leaves of a double door, `use` would shut the first again. So it steps aside.
static bool open_door(Sprinter *self, const Passage *passage, int door) {
    const Sim *sim = self->sim;
    if (!is_shut(sim, door) || open_from_here(self, door)) {
        return true;
    }
    if (door_is_barred(sim->stage, sim->state, door)) {
        self->sprint.end = SPRINT_FOILED;
        return false;
    }
    const Thing *leaf = level_thing(sim->stage->level, THING_DOOR, door);
    const Wall line = wall_between(leaf->a, leaf->b, 0);
    return run_to(self, point_add(leaf->position, wall_offset_to(&line, passage->stand))) &&
           open_from_here(self, door) && run_to(self, passage->stand);
}

// Where `use` would work a door, pressing on against a ledge still drops.
static bool leap(Sprinter *self, const Passage *passage) {
    const Use at_hand = use_past_lamps(self);
    if ((at_hand.kind == USE_VAULT || at_hand.kind == USE_DROP) &&
        point_within(at_hand.landing, passage->onward, LANDING_TOLERANCE)) {
        return use(self);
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

static bool pick_pocket(Sprinter *self, const Bend *bend, int carrier) {
    const Sim *sim = self->sim;
    bool going = true;
    for (Ticks i = 0; going && i < PURSUIT_TICKS && is_wanted(sim, bend->goal); i++) {
        Command command = {.gait = GAIT_RUN, .moving = true};
        player_head_for(sim->stage, sim->state, sim->state->guards[carrier].position, &command);
        const bool can_pick = use_available(sim->stage, sim->state).kind == USE_POCKET;
        going = can_pick ? use(self) : step(self, command);
    }
    if (is_wanted(sim, bend->goal)) {
        self->sprint.end = SPRINT_FOILED;
        return false;
    }
    return run_to(self, bend->place);
}

static bool fetch(Sprinter *self, const Bend *bend) {
    const Sim *sim = self->sim;
    if (bend->goal->way == GOAL_ENTER) {
        return run_to(self, bend->place);
    }
    if (bend->goal->way == GOAL_USE) {
        return run_to(self, bend->place) && use_past_lamps(self).kind == USE_THING && use(self) &&
               !is_wanted(sim, bend->goal);
    }
    const int carrier = goal_thing(sim->stage->level, bend->goal)->carrier;
    return carrier == NO_GUARD ? snatch(self, bend)
                               : run_to(self, bend->place) && pick_pocket(self, bend, carrier);
}

static void follow(Sprinter *self) {
    const Sim *sim = self->sim;
    bool going = true;
    for (int next = 0; going && next < self->way->count && sim->state->outcome == OUTCOME_PLAYING;
         next++) {
        next = furthest_in_line(self, next);
        const Bend *bend = &self->way->items[next];
        going = is_wanted(sim, bend->goal) ? fetch(self, bend) : run_to(self, bend->place);
        if (going && next + 1 < self->way->count && bend[1].passage) {
            going = cross(self, bend[1].passage);
        }
    }
}

static Sprint sprint(Arena *arena, const Stage *stage, const Way *way, Budget *budget,
                     const Passage **balked_at) {
    Sim *sim = sim_new(arena, stage);
    Sprinter sprinter = {arena, sim, budget, .way = way};
    ARRAY_PUSH(arena, &sprinter.sprint.course, sim->state->player.position);
    follow(&sprinter);
    *balked_at = sprinter.balked_at;
    const State *state = sim->state;
    Sprint result = sprinter.sprint;
    if (state->outcome != OUTCOME_PLAYING) {
        result.end = state->outcome == OUTCOME_WON ? SPRINT_WON : SPRINT_CAUGHT;
    }
    result.is_seen = state->times_seen > 0;
    result.tick = state->tick;
    result.place = state->player.position;
    return result;
}

// What a guard carried is left at its first stop.
static const Stage *without_guards(Arena *arena, const Stage *stage) {
    Level *level = ARENA_NEW(arena, Level, 1);
    *level = *stage->level;
    level->guards.count = 0;
    level->talks.count = 0;
    memset(&level->triggers, 0, sizeof level->triggers);
    ARRAY_COPY(arena, &level->triggers, &stage->level->triggers);
    for (int i = 0; i < level->triggers.count; i++) {
        Trigger *trigger = &level->triggers.items[i];
        const bool moves_guard = trigger->effect == EFFECT_WAKE || trigger->effect == EFFECT_SEND;
        trigger->effect = moves_guard ? EFFECT_SAY : trigger->effect;
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        level->things[kind] = (ThingList){0};
        ARRAY_COPY(arena, &level->things[kind], &stage->level->things[kind]);
        for (int i = 0; i < level->things[kind].count; i++) {
            level->things[kind].items[i].carrier = NO_GUARD;
        }
    }
    return stage_build(arena, level, &stage->rules);
}

Sprints sprint_shortest_way(Arena *arena, const Stage *stage, Budget *budget) {
    const Stage *unguarded = without_guards(arena, stage);
    Reachability *reachability = reachability_new(arena, unguarded, budget);

    Sprints sprints = {0};
    if (budget->is_spent) {
        return sprints;
    }
    BarredPassages barred = {0};
    const Passage *balked_at = NULL;
    Way way;
    do {
        way = shortest_way(arena, reachability, &barred);
        sprints.unguarded = sprint(arena, unguarded, &way, budget, &balked_at);
        ARRAY_PUSH(arena, &barred, balked_at);
    } while (balked_at && barred.count <= MOST_BARRED);
    if (sprints.unguarded.end == SPRINT_WON) {
        sprints.guarded = sprint(arena, stage, &way, budget, &balked_at);
    }
    return sprints;
}

#include "game/solve/reference_run.h"

#include "game/sim/crowd.h"
#include "game/sim/noise.h"
#include "game/sim/player.h"
#include "game/sim/senses.h"

#include <string.h>

// Past MOST_BYTES, the rest of a long route is run in full.
enum { SPAN_TICKS = TICKS_PER_SECOND / 2, MOST_BYTES = 256 << 20 };

// What a leap or a clamber adds to how far a body can go in a span.
#define LEAP FIXED_MILLI(1500)

struct Reference {
    Arena *arena;
    const Stage *stage;
    ARRAY(State *) states; // as each span starts
    ARRAY(int) far_events; // how many there have been by each tick
    // How far off a guard must be as a span starts: from the player; from a guard who is simulated;
    // and from one who is not as in the reference, whom it might see or call to.
    Fixed from_player, from_guard, from_changed;
};

static Fixed stride_of(Fixed speed) {
    return fixed_scale(speed, SPAN_TICKS, TICKS_PER_SECOND);
}

static void find_distances(Reference *reference) {
    const Stage *stage = reference->stage;
    Fixed senses = int_max(noise_earshot(stage, 0).reach, stage->tuning.player_reach + FIXED_ONE);
    Fixed calls = 0;
    Fixed patrol = 0;
    Fixed fastest = 0;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const GuardTuning *tuning = &stage->guard_tunings[i];
        // A lantern lights the player for another guard.
        senses = int_max(senses, int_max(senses_reach(stage, i), tuning->light));
        calls = int_max(calls, tuning->shout);
        patrol = int_max(patrol, tuning->patrol);
        fastest = int_max(fastest, int_max(tuning->patrol, int_max(tuning->chase, tuning->trot)));
    }
    const Fixed closing = stride_of(patrol) + stride_of(fastest) + LEAP;
    reference->from_player =
        senses + stride_of(patrol) + stride_of(player_top_speed(&stage->tuning)) + LEAP;
    reference->from_guard = CROWD_LOOK_DISTANCE + closing;
    reference->from_changed = int_max(senses, calls) + closing;
}

Reference *reference_new(Arena *arena, const Sim *sim) {
    Reference *reference = ARENA_NEW(arena, Reference, 1);
    *reference = (Reference){arena, .stage = sim->stage};
    find_distances(reference);
    reference_note(reference, sim);
    return reference;
}

static bool carries_far(const Event *event) {
    switch (event->kind) {
    case EVENT_NOISE:
        return event->noise.kind != NOISE_STEP && event->noise.kind != NOISE_RUNNING;
    case EVENT_GUARD_REACTED:
        return event->cause == CAUSE_LAMP_OUT || event->cause == CAUSE_LOOT_MISSING;
    case EVENT_TALK:
    case EVENT_WON:
    case EVENT_CAUGHT:
        return false;
    default:
        return true;
    }
}

static bool has_far_event(const Sim *sim) {
    for (int i = 0; i < sim->event_count; i++) {
        if (carries_far(&sim->events[i])) {
            return true;
        }
    }
    return sim->event_count >= MOST_EVENTS_BEFORE_REACTION;
}

void reference_note(Reference *reference, const Sim *sim) {
    const Stage *stage = reference->stage;
    const int count = reference->far_events.count;
    const int before = count > 0 ? reference->far_events.items[count - 1] : 0;
    ARRAY_PUSH(reference->arena, &reference->far_events, before + has_far_event(sim));
    if (sim->state->tick % SPAN_TICKS == 0 && sim->state->outcome == OUTCOME_PLAYING &&
        (size_t)reference->states.count * state_size(stage) < MOST_BYTES) {
        State *state = state_new(reference->arena, stage);
        state_copy(stage, state, sim->state);
        ARRAY_PUSH(reference->arena, &reference->states, state);
    }
}

Skipper skipper_new(Arena *arena, const Reference *reference) {
    const int guards = reference->stage->level->guards.count;
    Skipper skipper = {reference, .is_skipped = ARENA_NEW(arena, bool, guards)};
    ARRAY_RESERVE(arena, &skipper.simulated, guards + 1);
    return skipper;
}

static void skip_none(Skipper *skipper) {
    skipper->simulated.count = skipper->reference->stage->level->guards.count;
    for (int i = 0; i < skipper->simulated.count; i++) {
        skipper->simulated.items[i] = i;
        skipper->is_skipped[i] = false;
    }
}

void skipper_start(Skipper *skipper, Ticks shift) {
    skipper->shift = shift;
    skipper->is_void = false;
    skip_none(skipper);
}

static bool has_smoke(const State *state) {
    for (int i = 0; i < MOST_CLOUDS; i++) {
        if (state->clouds[i].flight_ticks > 0 || state->clouds[i].ticks_left > 0) {
            return true;
        }
    }
    return false;
}

// Whether the world that a far guard knows of is the reference's, all through the next span.
static bool is_quiet_span(const Skipper *skipper, const State *state, int span) {
    const Reference *reference = skipper->reference;
    if (span + 1 >= reference->states.count) {
        return false;
    }
    const State *then = reference->states.items[span];
    const int *events = reference->far_events.items;
    const Ticks last =
        int_min(state->tick + SPAN_TICKS + skipper->shift, reference->far_events.count - 1);
    return events[int_max(state->tick - skipper->shift, 0)] == events[last] && !has_smoke(state) &&
           !has_smoke(then) && state->loot_taken == then->loot_taken &&
           state_hash_flags(reference->stage, state, 0) ==
               state_hash_flags(reference->stage, then, 0);
}

static void simulate_near(Skipper *skipper, const State *state, Point point, Fixed distance) {
    for (int i = 0; i < skipper->reference->stage->level->guards.count; i++) {
        if (skipper->is_skipped[i] && point_within(state->guards[i].position, point, distance)) {
            skipper->is_skipped[i] = false;
            skipper->simulated.items[skipper->simulated.count++] = i;
        }
    }
}

// The list of those who are simulated serves as a queue, and is put in order afterwards.
static void pick_skipped(Skipper *skipper, const State *state, int span) {
    const Reference *reference = skipper->reference;
    const State *then = reference->states.items[span];
    const State *next = reference->states.items[span + 1];
    const int guards = reference->stage->level->guards.count;
    int *queue = skipper->simulated.items;
    int changed = 0;
    for (int i = 0; i < skipper->simulated.count; i++) {
        const int guard = queue[i];
        if (state_hash_guard(&state->guards[guard]) != state_hash_guard(&then->guards[guard])) {
            queue[changed++] = guard;
        }
    }
    memset(skipper->is_skipped, true, (size_t)guards * sizeof(bool));
    for (int i = 0; i < changed; i++) {
        skipper->is_skipped[queue[i]] = false;
    }
    skipper->simulated.count = changed;
    for (int i = 0; i < guards; i++) {
        const bool is_calm = then->guards[i].mood == MOOD_CALM && next->guards[i].mood == MOOD_CALM;
        if (skipper->is_skipped[i] && (!is_calm || reference->stage->guard_tunings[i].smell > 0)) {
            skipper->is_skipped[i] = false;
            queue[skipper->simulated.count++] = i;
        }
    }
    simulate_near(skipper, state, state->player.position, reference->from_player);
    simulate_near(skipper, state, then->player.position, reference->from_player);
    for (int i = 0; i < skipper->simulated.count; i++) {
        const Fixed distance = i < changed ? reference->from_changed : reference->from_guard;
        simulate_near(skipper, state, state->guards[queue[i]].position, distance);
        if (i < changed) {
            simulate_near(skipper, state, then->guards[queue[i]].position, distance);
        }
    }
    skipper->simulated.count = 0;
    for (int i = 0; i < guards; i++) {
        queue[skipper->simulated.count] = i;
        skipper->simulated.count += !skipper->is_skipped[i];
    }
}

void skipper_step(Skipper *skipper, Sim *sim, Command command) {
    State *state = sim->state;
    const int guards = sim->stage->level->guards.count;
    if (state->tick % SPAN_TICKS == 0) {
        const int span = state->tick / SPAN_TICKS;
        for (int i = 0; i < guards; i++) {
            if (skipper->is_skipped[i]) {
                state->guards[i] = skipper->reference->states.items[span]->guards[i];
            }
        }
        if (is_quiet_span(skipper, state, span)) {
            pick_skipped(skipper, state, span);
        } else {
            skip_none(skipper);
        }
    }
    sim_step_some(sim, command, skipper->simulated.items, skipper->simulated.count);
    // Once the player is seen, what follows no longer matters.
    skipper->is_void |=
        skipper->simulated.count < guards && state->times_seen == 0 && has_far_event(sim);
}

#include "game/replay/timeline.h"

#include <assert.h>

enum {
    CLOSEST_TICKS = TICKS_PER_SECOND / 2,
    FEWEST_SLOTS = 4,
    MOST_RECENT = 32,
    // Lists start with room for this many, so that a usual run allocates nothing.
    USUAL_COMMAND_RUNS = 4096,
    USUAL_MARKERS = 512,
};

// Room for states, side by side.
typedef struct StateArray {
    char *bytes;
    size_t stride;
    int slots;
} StateArray;

struct Timeline {
    Arena *arena;
    const Stage *stage;
    CommandLog command_log;
    MarkerList markers;
    StateArray snapshots; // slot N holds tick N * interval
    Ticks interval;
    // Once those are far apart, a seek leaves closer ones here as it passes. Rewinding and stepping
    // back then need a long seek only now and then. An empty slot has tick 0.
    StateArray recent;
};

static StateArray state_array_new(Arena *arena, const Stage *stage, int slots) {
    const size_t stride =
        (state_size(stage) + _Alignof(State) - 1) / _Alignof(State) * _Alignof(State);
    return (StateArray){arena_alloc(arena, (size_t)slots, stride), stride, slots};
}

static State *state_array_at(const StateArray *states, int slot) {
    return (State *)(states->bytes + (size_t)slot * states->stride);
}

static State *recent_slot(const Timeline *timeline, Ticks tick) {
    return state_array_at(&timeline->recent, tick / CLOSEST_TICKS % timeline->recent.slots);
}

Timeline *timeline_new(Arena *arena, const Sim *sim, size_t bytes) {
    const Stage *stage = sim->stage;
    const int slots = int_max((int)(bytes / (state_size(stage) + _Alignof(State))), FEWEST_SLOTS);
    const int recent = int_min(slots / 4, MOST_RECENT);
    Timeline *timeline = ARENA_NEW(arena, Timeline, 1);
    *timeline =
        (Timeline){arena, stage, .snapshots = state_array_new(arena, stage, slots - recent),
                   .interval = CLOSEST_TICKS, .recent = state_array_new(arena, stage, recent)};
    ARRAY_RESERVE(arena, &timeline->command_log.runs, USUAL_COMMAND_RUNS);
    ARRAY_RESERVE(arena, &timeline->markers, USUAL_MARKERS);
    state_copy(stage, state_array_at(&timeline->snapshots, 0), sim->state);
    return timeline;
}

static void thin_out(Timeline *timeline) {
    const StateArray *snapshots = &timeline->snapshots;
    for (int slot = 2; slot < snapshots->slots; slot += 2) {
        state_copy(timeline->stage, state_array_at(snapshots, slot / 2),
                   state_array_at(snapshots, slot));
    }
    timeline->interval *= 2;
}

void timeline_note(Timeline *timeline, const Sim *sim, Command command) {
    const Ticks tick = sim->state->tick;
    assert(tick == timeline->command_log.length + 1);
    command_log_add(timeline->arena, &timeline->command_log, command);
    markers_note(timeline->arena, &timeline->markers, sim);
    if (tick / timeline->interval == timeline->snapshots.slots) {
        thin_out(timeline);
    }
    if (tick % timeline->interval == 0) {
        state_copy(timeline->stage, state_array_at(&timeline->snapshots, tick / timeline->interval),
                   sim->state);
    }
}

void timeline_cut(Timeline *timeline, Ticks length) {
    command_log_cut(&timeline->command_log, length);
    timeline->markers.count = markers_until(&timeline->markers, length);
    for (int slot = 0; slot < timeline->recent.slots; slot++) {
        State *state = state_array_at(&timeline->recent, slot);
        state->tick = state->tick > length ? 0 : state->tick;
    }
    timeline->interval = length == 0 ? CLOSEST_TICKS : timeline->interval;
}

void timeline_seek(Timeline *timeline, Sim *sim, Ticks tick) {
    assert(tick >= 0 && tick <= timeline->command_log.length);
    const State *start = state_array_at(&timeline->snapshots, tick / timeline->interval);
    for (int slot = 0; slot < timeline->recent.slots; slot++) {
        const State *recent = state_array_at(&timeline->recent, slot);
        start = recent->tick > start->tick && recent->tick <= tick ? recent : start;
    }
    state_copy(timeline->stage, sim->state, start);
    while (sim->state->tick < tick && timeline_step(timeline, sim)) {
        if (sim->state->tick % CLOSEST_TICKS == 0) {
            state_copy(timeline->stage, recent_slot(timeline, sim->state->tick), sim->state);
        }
    }
    sim_clear_events(sim);
}

bool timeline_step(const Timeline *timeline, Sim *sim) {
    if (sim->state->tick >= timeline->command_log.length) {
        return false;
    }
    sim_step(sim, command_log_command(&timeline->command_log, sim->state->tick + 1));
    return true;
}

Ticks timeline_length(const Timeline *timeline) {
    return timeline->command_log.length;
}

const CommandLog *timeline_command_log(const Timeline *timeline) {
    return &timeline->command_log;
}

const MarkerList *timeline_markers(const Timeline *timeline) {
    return &timeline->markers;
}

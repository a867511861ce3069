#include "game/sim/state.h"

#include <string.h>

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"playing", "won", "caught"};
const char *const GAIT_NAMES[GAIT_COUNT] = {"walk", "run", "crouch"};
const char *const GAIT_LABELS[GAIT_COUNT] = {"Standing", "Running", "Crouched"};
const char *const MOOD_NAMES[MOOD_COUNT] = {"calm", "suspicious", "searching", "chasing"};

const char *const PART_NAMES[PART_COUNT] = {"player", "guards", "world"};
const char *const TASK_NAMES[TASK_COUNT] = {"round", "listen", "relight", "stare",   "investigate",
                                            "rush",  "search", "chase",   "cut-off", "fetch"};

size_t state_size(const Stage *stage) {
    return sizeof(State) + (size_t)stage->level->guards.count * sizeof(Guard) +
           (size_t)stage->flag_starts[FLAG_KIND_COUNT] * sizeof(uint32_t);
}

State *state_new(Arena *arena, const Stage *stage) {
    return arena_alloc(arena, 1, state_size(stage));
}

void state_copy(const Stage *stage, State *to, const State *from) {
    memcpy(to, from, state_size(stage));
}

static const uint32_t *flag_words(const Stage *stage, const State *state, FlagKind kind) {
    return (const uint32_t *)(state->guards + stage->level->guards.count) +
           stage->flag_starts[kind];
}

bool state_flag(const Stage *stage, const State *state, FlagKind kind, int index) {
    return bits_get(flag_words(stage, state, kind), index);
}

uint32_t *state_flag_words(const Stage *stage, State *state) {
    return (uint32_t *)(state->guards + stage->level->guards.count);
}

void state_set_flag(const Stage *stage, State *state, FlagKind kind, int index, bool value) {
    bits_set(state_flag_words(stage, state) + stage->flag_starts[kind], index, value);
}

int state_next_flag(const Stage *stage, const State *state, FlagKind kind, Indexes *among) {
    const uint32_t *words = flag_words(stage, state, kind);
    while (among->first < among->end) {
        const int index = among->first++;
        if (words[index / 32] >> index % 32 == 0) {
            among->first = (index | 31) + 1;
        } else if (bits_get(words, index)) {
            return index;
        }
    }
    return -1;
}

WallFilter state_route_filter(const Stage *stage, const State *state) {
    return (WallFilter){LAYER_ROUTE, flag_words(stage, state, FLAG_DOOR_UNLOCKED)};
}

WallFilter state_filter(const Stage *stage, const State *state, Layers layers) {
    return (WallFilter){layers, flag_words(stage, state, FLAG_DOOR_OPEN)};
}

static uint32_t hash_fields(uint32_t hash, const int64_t *fields, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_add(hash, fields[i]);
    }
    return hash;
}

static uint32_t hash_route(uint32_t hash, const Route *route) {
    hash = hash_add(hash_add(hash_add(hash, route->count), route->arrives), route->is_way);
    for (int i = 0; i < route->count; i++) {
        hash = hash_add(hash_add(hash, route->points[i].x), route->points[i].y);
    }
    return hash;
}

static uint32_t hash_point(uint32_t hash, Point point) {
    return hash_add(hash_add(hash, point.x), point.y);
}

// Each counts only while it is in use, so that a run without it has the hashes that it always had.
static uint32_t hash_mechanics(uint32_t hash, const Guard *guard) {
    if (guard->has_clamber) {
        hash = hash_point(hash_point(hash, guard->clamber.from), guard->clamber.to);
        hash = hash_add(hash, guard->clamber_ticks);
    }
    for (int i = 0; i < guard->clambered_count; i++) {
        hash = hash_point(hash_point(hash, guard->clambered[i].from), guard->clambered[i].to);
        hash = hash_add(hash, guard->turns_before[i]);
    }
    hash = guard->is_thwarted ? hash_point(hash, guard->thwarted_at) : hash;
    // Any chaser is stuck for a tick or two now and then.
    return guard->stuck_ticks >= TICKS_PER_SECOND ? hash_add(hash, guard->stuck_ticks) : hash;
}

static uint32_t hash_guard(uint32_t hash, const Guard *guard) {
    const int64_t fields[] = {
        guard->position.x,
        guard->position.y,
        guard->facing,
        guard->mood,
        guard->task,
        guard->task_ticks,
        guard->pause_ticks,
        guard->held_ticks,
        guard->stop,
        guard->meter,
        guard->glimpses,
        guard->sees_player,
        guard->curious,
        guard->wary,
        guard->last_known.x,
        guard->last_known.y,
        guard->last_step.x,
        guard->last_step.y,
        (uint32_t)guard->searched,
        (uint32_t)(guard->searched >> 32),
        guard->dark_lamp,
        guard->lamp_tick,
        guard->intent,
        guard->warned_ticks,
        guard->arrived,
        guard->goal.x,
        guard->goal.y,
        guard->blocked_ticks,
        guard->replan_tick,
        guard->neighbour,
    };
    hash = hash_fields(hash, fields, COUNT_OF(fields));
    hash = guard->owed_ticks > 0 ? hash_add(hash, guard->owed_ticks) : hash;
    hash = hash_route(hash_route(hash, &guard->route), &guard->way_back);
    return hash_mechanics(hash, guard);
}

StateHash state_hash(const Stage *stage, const State *state) {
    const Player *player = &state->player;
    const int64_t player_fields[] = {
        player->position.x,   player->position.y,        player->facing,
        player->gait,         player->steering.sidestep, player->steering.cornered,
        player->walked,       player->loudest,           player->pressing_ticks,
        player->leapt_from.x, player->leapt_from.y,      player->recovery_ticks,
        player->stones,
    };
    const int64_t world_fields[] = {
        state->tick,
        state->outcome,
        state->caught_by,
        state->loot_taken,
        state->times_seen,
        state->rng.state,
        state->sighting.tick,
        state->sighting.position.x,
        state->sighting.position.y,
        state->sighting.facing,
        state->sighting.gait,
    };
    StateHash hash = {{
        [PART_PLAYER] = hash_fields(0, player_fields, COUNT_OF(player_fields)),
        [PART_WORLD] = hash_fields(0, world_fields, COUNT_OF(world_fields)),
    }};
    for (int i = 0; i < stage->level->guards.count; i++) {
        hash.parts[PART_GUARDS] = hash_guard(hash.parts[PART_GUARDS], &state->guards[i]);
    }
    for (int i = 0; i < MOST_FLYING; i++) {
        const Stone *stone = &state->stones[i];
        const int64_t fields[] = {stone->from.x, stone->from.y, stone->to.x, stone->to.y,
                                  stone->ticks_left};
        hash.parts[PART_WORLD] = hash_fields(hash.parts[PART_WORLD], fields, COUNT_OF(fields));
    }
    const uint32_t *flags = flag_words(stage, state, FLAG_DOOR_OPEN);
    for (int i = 0; i < stage->flag_starts[FLAG_KIND_COUNT]; i++) {
        hash.parts[PART_WORLD] = hash_add(hash.parts[PART_WORLD], flags[i]);
    }
    return hash;
}

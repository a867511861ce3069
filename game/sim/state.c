#include "game/sim/state.h"

#include <string.h>

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"playing", "won", "caught"};
const char *const GAIT_NAMES[GAIT_COUNT] = {"walk", "run", "crouch"};
const char *const MOOD_NAMES[MOOD_COUNT] = {"calm", "suspicious", "searching", "chasing"};

size_t state_size(const Stage *stage) {
    return sizeof(State) + (size_t)stage->level->rounds.count * sizeof(Guard) +
           (size_t)stage->flag_starts[FLAG_KIND_COUNT] * sizeof(uint32_t);
}

State *state_new(Arena *arena, const Stage *stage) {
    return arena_alloc(arena, 1, state_size(stage));
}

void state_copy(const Stage *stage, State *to, const State *from) {
    memcpy(to, from, state_size(stage));
}

static const uint32_t *flag_words(const Stage *stage, const State *state, FlagKind kind) {
    return (const uint32_t *)(state->guards + stage->level->rounds.count) +
           stage->flag_starts[kind];
}

bool state_flag(const Stage *stage, const State *state, FlagKind kind, int index) {
    return bits_get(flag_words(stage, state, kind), index);
}

void state_set_flag(const Stage *stage, State *state, FlagKind kind, int index, bool value) {
    uint32_t *flags = (uint32_t *)(state->guards + stage->level->rounds.count);
    bits_set(flags + stage->flag_starts[kind], index, value);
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

static uint32_t hash_guard(uint32_t hash, const Guard *guard) {
    const int64_t fields[] = {
        guard->position.x,    guard->position.y,   guard->facing,      guard->mood,
        guard->meter,         guard->sees_player,  guard->mood_ticks,  guard->pause_ticks,
        guard->last_known.x,  guard->last_known.y, guard->stop,        guard->arrived,
        guard->goal.x,        guard->goal.y,       guard->route.count, guard->route.arrives,
        guard->blocked_ticks,
    };
    hash = hash_fields(hash, fields, COUNT_OF(fields));
    for (int i = 0; i < guard->route.count; i++) {
        hash = hash_add(hash_add(hash, guard->route.points[i].x), guard->route.points[i].y);
    }
    return hash;
}

StateHash state_hash(const Stage *stage, const State *state) {
    const Player *player = &state->player;
    const int64_t player_fields[] = {
        player->position.x, player->position.y,        player->facing,
        player->gait,       player->steering.sidestep, player->steering.cornered};
    const int64_t world_fields[] = {state->tick,       state->outcome,    state->caught_by,
                                    state->loot_taken, state->times_seen, state->rng.state};
    StateHash hash = {{
        [PART_PLAYER] = hash_fields(0, player_fields, COUNT_OF(player_fields)),
        [PART_WORLD] = hash_fields(0, world_fields, COUNT_OF(world_fields)),
    }};
    for (int i = 0; i < stage->level->rounds.count; i++) {
        hash.parts[PART_GUARDS] = hash_guard(hash.parts[PART_GUARDS], &state->guards[i]);
    }
    const uint32_t *flags = flag_words(stage, state, FLAG_DOOR_OPEN);
    for (int i = 0; i < stage->flag_starts[FLAG_KIND_COUNT]; i++) {
        hash.parts[PART_WORLD] = hash_add(hash.parts[PART_WORLD], flags[i]);
    }
    return hash;
}

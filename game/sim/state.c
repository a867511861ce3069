#include "game/sim/state.h"

#include <string.h>

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"playing", "won", "caught"};
const char *const GAIT_NAMES[GAIT_COUNT] = {"walk", "run", "crouch"};
const char *const GAIT_LABELS[GAIT_COUNT] = {"Standing", "Running", "Crouched"};
const char *const MOOD_NAMES[MOOD_COUNT] = {"calm", "suspicious", "searching", "chasing"};

const char *const PART_NAMES[PART_COUNT] = {"player", "guards", "world"};
const char *const TASK_NAMES[TASK_COUNT] = {
    "round", "listen",  "relight", "stare", "investigate", "rush",  "search",
    "chase", "cut-off", "fetch",   "sleep", "out-cold",    "track", "retrieve",
    "choke", "revive",  "flee",    "ring",  "cower"};
const char *const VERB_NAMES[VERB_COUNT] = {"walk",   "run",     "crouch", "stones", "lamps",
                                            "vaults", "whistle", "smoke",  "cosh",   "hiding"};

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
    return stage->flag_starts[kind] < stage->flag_starts[kind + 1] &&
           bits_get(flag_words(stage, state, kind), index);
}

uint32_t *state_flag_words(const Stage *stage, State *state) {
    return (uint32_t *)(state->guards + stage->level->guards.count);
}

void state_set_flag(const Stage *stage, State *state, FlagKind kind, int index, bool value) {
    bits_set(state_flag_words(stage, state) + stage->flag_starts[kind], index, value);
}

uint32_t state_hash_flags(const Stage *stage, const State *state, uint32_t hash) {
    const uint32_t *words = flag_words(stage, state, FLAG_DOOR_OPEN);
    for (int i = 0; i < stage->flag_starts[FLAG_TALK_HEARD]; i++) {
        hash = hash_add(hash, words[i]);
    }
    return hash;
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

WallFilter state_route_filter(const Stage *stage, const State *state, int guard) {
    return stage_guard_type(stage, guard)->is_animal
               ? state_filter(stage, state, LAYER_BODY)
               : (WallFilter){LAYER_ROUTE, flag_words(stage, state, FLAG_DOOR_UNLOCKED)};
}

WallFilter state_filter(const Stage *stage, const State *state, Layers layers) {
    return (WallFilter){layers, flag_words(stage, state, FLAG_DOOR_OPEN)};
}

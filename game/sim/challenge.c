#include "game/sim/challenge.h"

#include "game/sim/tool_use.h"

static bool has_used(const State *state, Verb verb) {
    return state->player.used >> verb & 1;
}

static bool has_used_a_tool(const State *state) {
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (has_used(state, tool_verb(tool))) {
            return true;
        }
    }
    return false;
}

static ChallengeSet bit_if(ChallengeKind kind, bool holds) {
    return holds ? challenge_bit(kind) : 0;
}

ChallengeSet challenges_broken(const State *state, int rewinds) {
    return bit_if(CHALLENGE_NO_CROUCH, has_used(state, VERB_CROUCH)) |
           bit_if(CHALLENGE_NO_RUN, has_used(state, VERB_RUN)) |
           bit_if(CHALLENGE_NO_TOOLS, has_used_a_tool(state)) |
           bit_if(CHALLENGE_NO_COSH, has_used(state, VERB_COSH)) |
           bit_if(CHALLENGE_NO_REWIND, rewinds > 0) |
           bit_if(CHALLENGE_NO_ALARM, state->alarm_tick > 0);
}

static bool has_lit_lamp(const Stage *stage, const State *state) {
    for (int i = 0; i < stage->level->things[THING_LAMP].count; i++) {
        if (state_of_thing(stage, state, THING_LAMP, i)->shines) {
            return true;
        }
    }
    return false;
}

ChallengeSet challenges_met(const Stage *stage, const State *state, int rewinds) {
    const ChallengeSet all = challenge_bit(CHALLENGE_KIND_COUNT) - 1;
    const ChallengeSet undone =
        bit_if(CHALLENGE_ALL_LOOT, state->loot_taken < stage->level->things[THING_LOOT].count) |
        bit_if(CHALLENGE_ALL_DARK, has_lit_lamp(stage, state));
    return all & ~(challenges_broken(state, rewinds) | undone);
}

#include "game/sim/tool_use.h"

#include "game/sim/noise.h"
#include "game/sim/player.h"
#include "game/sim/senses.h"
#include "game/sim/sleep.h"
#include "game/sim/throw.h"

// The nearest guard who can be struck, or else the nearest who is in reach.
static ToolUse cosh_available(const Stage *stage, const State *state) {
    const Point player = state->player.position;
    ToolUse best = {REFUSAL_NOBODY, NO_GUARD};
    Fixed least = INT32_MAX;
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (state->guards[i].task == TASK_OUT_COLD ||
            !senses_in_arms_reach(stage, state, i, player)) {
            continue;
        }
        const Refusal refusal =
            senses_is_unaware(state, i, player) ? REFUSAL_NONE : REFUSAL_NOT_BEHIND;
        const Fixed distance = point_distance(player, state->guards[i].position);
        if (refusal == best.refusal ? distance < least : best.refusal != REFUSAL_NONE) {
            best = (ToolUse){refusal, i};
            least = distance;
        }
    }
    return best;
}

ToolUse tool_available(const Stage *stage, const State *state, Tool tool) {
    const Player *player = &state->player;
    if (player->tools[tool] == 0) {
        return (ToolUse){REFUSAL_NONE_LEFT, NO_GUARD};
    }
    if (tool == TOOL_WHISTLE) {
        return (ToolUse){player->whistle_ticks > 0 ? REFUSAL_RESTING : REFUSAL_NONE, NO_GUARD};
    }
    if (player_is_hidden(player)) {
        return (ToolUse){REFUSAL_HIDDEN, NO_GUARD};
    }
    return tool == TOOL_COSH ? cosh_available(stage, state) : (ToolUse){REFUSAL_NONE, NO_GUARD};
}

Verb tool_verb(Tool tool) {
    static const Verb VERBS[TOOL_COUNT] = {VERB_STONES, VERB_WHISTLE, VERB_SMOKE, VERB_COSH};
    return VERBS[tool];
}

void tool_use(Sim *sim, Tool tool, Point aim) {
    Player *player = &sim->state->player;
    const ToolUse use = tool_available(sim->stage, sim->state, tool);
    const bool is_refused = use.refusal != REFUSAL_NONE;
    sim_emit(sim, (Event){is_refused ? EVENT_TOOL_REFUSED : EVENT_TOOL_USED, use.guard,
                          .tried = {tool, use.refusal}});
    if (is_refused) {
        return;
    }
    player->tools[tool] -= TOOL_TYPES[tool].is_spent;
    player_note_verb(player, tool_verb(tool));
    if (tool == TOOL_WHISTLE) {
        player->whistle_ticks = sim->stage->tuning.whistle_rest;
        player_animate(sim, ANIMATION_WHISTLE, player->position);
        noise_make(sim, NOISE_WHISTLE, player->position, sim->stage->tuning.noise_whistle);
    } else if (tool == TOOL_COSH) {
        player_reach_for(sim, ANIMATION_COSH, sim->state->guards[use.guard].position);
        sleep_lay_out(sim, use.guard);
    } else {
        (tool == TOOL_SMOKE ? throw_smoke : throw_stone)(sim, aim);
        player_reach_for(sim, ANIMATION_THROW, aim);
    }
}

// Hashing a state. What a mechanic adds counts only while it is in use, so a run without it has the
// hashes that it always had.
#include "game/sim/state.h"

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

// Each field is 0 while it is not in use.
static uint32_t hash_fields_in_use(uint32_t hash, const int64_t *fields, int count) {
    for (int i = 0; i < count; i++) {
        hash = fields[i] != 0 ? hash_add(hash_add(hash, i), fields[i]) : hash;
    }
    return hash;
}

static uint32_t hash_mechanics(uint32_t hash, const Guard *guard) {
    const int64_t fields[] = {
        guard->sent_by - NO_TRIGGER,
        guard->is_sleeper,
        guard->stir_ticks,
        guard->whistles,
        guard->fumble_ticks,
        guard->scent_tick,
        guard->hiding_place - NO_PROP,
        guard->rummage_ticks,
        guard->opened,
        guard->knows_hiding,
        guard->reported_tick,
        guard->comrade - NO_GUARD,
        guard->bell - NO_BELL,
    };
    hash = hash_fields_in_use(hash, fields, COUNT_OF(fields));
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

uint32_t state_hash_guard(const Guard *guard) {
    return hash_guard(0, guard);
}

static uint32_t hash_tools(uint32_t hash, const Player *player) {
    const int64_t fields[] = {player->tools[TOOL_SMOKE], player->tools[TOOL_COSH],
                              player->whistle_ticks, player->hiding_place - NO_PROP};
    return hash_fields_in_use(hash, fields, COUNT_OF(fields));
}

static uint32_t hash_cloud(uint32_t hash, const Cloud *cloud) {
    if (cloud->flight_ticks == 0 && cloud->ticks_left == 0) {
        return hash;
    }
    hash = hash_add(hash_point(hash, cloud->centre), cloud->is_noticed);
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        hash = hash_add(hash, cloud->reaches[i]);
    }
    return hash_add(hash_add(hash, cloud->flight_ticks), cloud->ticks_left);
}

static uint32_t hash_air(uint32_t hash, const Stage *stage, const State *state) {
    for (int i = 0; i < MOST_CLOUDS; i++) {
        hash = hash_cloud(hash, &state->clouds[i]);
    }
    for (int i = 0; i < SCENT_MARKS && stage->hounds.count > 0; i++) {
        hash =
            hash_add(hash_point(hash, state->scent.marks[i].position), state->scent.marks[i].tick);
    }
    const int64_t fields[] = {state->scent.pool, state->alarm_tick};
    return hash_fields_in_use(hash, fields, COUNT_OF(fields));
}

StateHash state_hash(const Stage *stage, const State *state) {
    const Player *player = &state->player;
    const int64_t player_fields[] = {
        player->position.x,
        player->position.y,
        player->facing,
        player->gait,
        player->steering.sidestep,
        player->steering.cornered,
        player->walked,
        player->loudest,
        player->pressing_ticks,
        player->leapt_from.x,
        player->leapt_from.y,
        player->recovery_ticks,
        player->tools[TOOL_STONE],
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
        [PART_PLAYER] = hash_tools(hash_fields(0, player_fields, COUNT_OF(player_fields)), player),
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
    hash.parts[PART_WORLD] =
        hash_air(state_hash_flags(stage, state, hash.parts[PART_WORLD]), stage, state);
    return hash;
}

#include "game/sim/glance.h"

#include "game/sim/guard.h"
#include "game/sim/lamp_approach.h"
#include "game/sim/sleep.h"
#include "game/sim/smoke.h"
#include "game/sim/tracking.h"
#include "game/sim/travel.h"

enum {
    RECONSIDER_LAMPS_TICKS = 10 * TICKS_PER_SECOND,
    // A guard wonders at smoke for this long before it sets off, which is what opens the gap.
    WONDER_TICKS = TICKS_PER_SECOND * 3 / 2,
};

// A cloud hides its own edge, so a guard is asked about points this far outside it.
#define OUTSIDE_CLOUD FIXED_MILLI(50)

static void look_for_loot(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    State *state = sim->state;
    Indexes near = stage_things_near(stage, THING_LOOT, state->guards[index].position,
                                     stage->guard_tunings[index].range);
    for (int loot; (loot = state_next_flag(stage, state, FLAG_LOOT_TAKEN, &near)) >= 0;) {
        const Point place = level_thing(stage->level, THING_LOOT, loot)->position;
        if (stage->things[THING_LOOT][loot].carrier == NO_GUARD &&
            !state_flag(stage, state, FLAG_LOOT_MISSED, loot) &&
            vision_zone(stage, state, index, place) != ZONE_NONE) {
            state_set_flag(stage, state, FLAG_LOOT_MISSED, loot, true);
            guard_take_up(sim, index, TASK_SEARCH, place, CAUSE_LOOT_MISSING);
            guard_note_stimulus(sim, index, STIMULUS_LOOT);
            return;
        }
    }
}

// Whoever sees it first says so, and those in earshot leave it.
static bool has_relighter(const Sim *sim, int index, int lamp) {
    const Guard *guard = &sim->state->guards[index];
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *other = &sim->state->guards[i];
        if (other->dark_lamp == lamp && point_within(other->position, guard->position,
                                                     sim->stage->guard_tunings[index].shout)) {
            return true;
        }
    }
    return false;
}

// A guard misses a lamp that is in its cone, or whose light it would be standing in.
static void look_for_lamps(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    State *state = sim->state;
    Guard *guard = &state->guards[index];
    Indexes near =
        stage_things_near(stage, THING_LAMP, guard->position, stage->guard_tunings[index].range);
    for (int lamp; (lamp = state_next_flag(stage, state, FLAG_LAMP_DOUSED, &near)) >= 0;) {
        const Light light = light_of_thing(stage, THING_LAMP, lamp);
        const Point place = light.position;
        if (state_flag(stage, state, FLAG_LAMP_LEFT_DARK, lamp) ||
            (vision_zone(stage, state, index, place) == ZONE_NONE &&
             !light_reaches(stage, state, &light, guard->position)) ||
            has_relighter(sim, index, lamp)) {
            continue;
        }
        guard->lamp_tick = state->tick + RECONSIDER_LAMPS_TICKS;
        Point stand;
        if (lamp_approach_find(sim, index, lamp, &stand) &&
            travel_has_way(sim, index, guard->position, stand)) {
            guard->dark_lamp = lamp;
            guard->lamp_tick = state->tick + stage->guard_tunings[index].relight;
            sim_emit(sim, (Event){EVENT_GUARD_REACTED, index, .cause = CAUSE_LAMP_OUT});
            return;
        }
    }
}

static bool sees_cloud(const Sim *sim, int index, const Cloud *cloud) {
    const Point eye = sim->state->guards[index].position;
    Point corners[CLOUD_CORNERS];
    bool sees = polygon_contains(cloud_outline(cloud, corners), eye);
    for (int i = 0; i < CLOUD_CORNERS && !sees; i++) {
        const Point outward =
            point_with_length(point_sub(corners[i], cloud->centre), OUTSIDE_CLOUD);
        // A corner that is in a wall is no sign of smoke to someone beyond that wall.
        const Point outside = point_add(corners[i], outward);
        sees = vision_zone(sim->stage, sim->state, index, outside) != ZONE_NONE &&
               walls_line_clear(&sim->stage->walls,
                                vision_filter(sim->stage, sim->state, cloud->centre, SIGHT_OPEN),
                                cloud->centre, outside);
    }
    return sees;
}

static void look_for_smoke(Sim *sim, int index) {
    for (int i = 0; i < MOST_CLOUDS; i++) {
        Cloud *cloud = &sim->state->clouds[i];
        if (cloud_has_burst(cloud) && !cloud->is_noticed && sees_cloud(sim, index, cloud)) {
            cloud->is_noticed = true;
            guard_take_up(sim, index, TASK_INVESTIGATE, cloud->centre, CAUSE_SMOKE);
            guard_note_stimulus(sim, index, STIMULUS_SMOKE);
            sim->state->guards[index].held_ticks = WONDER_TICKS;
            return;
        }
    }
}

void glance_round(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    const State *state = sim->state;
    const Guard *guard = &state->guards[index];
    const bool is_animal = stage_guard_type(stage, index)->is_animal;
    const bool has_coshed = state->player.tools[TOOL_COSH] < stage->level->tools[TOOL_COSH];
    if (stage->guard_tunings[index].smell > 0) {
        tracking_sniff(sim, index);
    }
    if (has_coshed && (guard->mood <= MOOD_SUSPICIOUS || guard->task == TASK_SEARCH)) {
        sleep_look_for_bodies(sim, index);
    }
    if (guard->mood <= MOOD_SUSPICIOUS && state->loot_taken > 0 && !is_animal) {
        look_for_loot(sim, index);
    }
    if (guard->mood != MOOD_CALM || is_animal || stage_keeps_post(stage, index)) {
        return;
    }
    look_for_smoke(sim, index);
    if (guard->mood == MOOD_CALM && guard->dark_lamp == NO_LAMP &&
        state->tick >= guard->lamp_tick) {
        look_for_lamps(sim, index);
    }
}

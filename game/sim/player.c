#include "game/sim/player.h"

#include "game/sim/leap.h"
#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/tool_use.h"
#include "game/sim/triggers.h"
#include "game/sim/use.h"
#include "game/sim/win.h"

#include <string.h>

// A footstep sounds each time the player has gone this far.
#define FOOTSTEP_SPACING FIXED_MILLI(750)

Point player_start_position(const Stage *stage, const State *state) {
    return movement_settle(stage, state, stage->level->start, stage->tuning.player_radius);
}

void player_start(Sim *sim) {
    const Stage *stage = sim->stage;
    sim->state->player = (Player){
        .position = player_start_position(stage, sim->state),
        .facing = DEGREES(180),
        .hiding_place = NO_PROP,
    };
    memcpy(sim->state->player.tools, stage->level->tools, sizeof stage->level->tools);
}

void player_animate(Sim *sim, Animation animation, Point at) {
    Player *player = &sim->state->player;
    player->animation = animation;
    player->animation_tick = sim->state->tick;
    player->animation_at = at;
}

void player_reach_for(Sim *sim, Animation animation, Point at) {
    Player *player = &sim->state->player;
    player_animate(sim, animation, at);
    if (!point_equal(at, player->position)) {
        player->facing = bearing_of(point_sub(at, player->position));
    }
}

Fixed player_speed(const Tuning *tuning, Gait gait) {
    const Fixed speeds[GAIT_COUNT] = {
        [GAIT_WALK] = tuning->player_walk,
        [GAIT_RUN] = tuning->player_run,
        [GAIT_CROUCH] = tuning->player_crouch,
    };
    return speeds[gait];
}

Fixed player_top_speed(const Tuning *tuning) {
    return int_max(tuning->player_run, int_max(tuning->player_walk, tuning->player_crouch));
}

// How far the player would move in the next tick, if nothing were in the way.
static Fixed player_stride(const Stage *stage, const State *state, Gait gait) {
    return movement_stride(stage, state->player.position, player_speed(&stage->tuning, gait));
}

bool player_head_for(const Stage *stage, const State *state, Point place, Command *command) {
    const Point offset = point_sub(place, state->player.position);
    command->degrees = bearing_whole_degrees(bearing_of(offset));
    return point_length(offset) > player_stride(stage, state, command->gait) * 2 / 3;
}

static void sound_step(Sim *sim) {
    Player *player = &sim->state->player;
    noise_make(sim, player->gait == GAIT_RUN ? NOISE_RUNNING : NOISE_STEP, player->position,
               player->loudest);
    player->walked = player->loudest = 0;
}

// A step is as loud as the loudest part of it, so a dash cannot be hidden between two.
static void tread(Sim *sim, Point from) {
    Player *player = &sim->state->player;
    if (point_equal(from, player->position)) {
        return;
    }
    player->walked += point_distance(from, player->position);
    player->loudest =
        int_max(player->loudest, noise_of_step(sim->stage, player->position, player->gait));
    if (player->walked >= FOOTSTEP_SPACING) {
        sound_step(sim);
    }
}

static void move(Sim *sim, Command command) {
    Player *player = &sim->state->player;
    // Running on the spot is standing, so replays need no word for it.
    const Gait gait = command.moving || command.gait == GAIT_CROUCH ? command.gait : GAIT_WALK;
    // A step that is cut short sounds now, and not later when the player means to be quiet.
    if ((!command.moving || gait != player->gait) && player->loudest > 0) {
        sound_step(sim);
    }
    player->gait = gait;
    if (command.moving || gait == GAIT_CROUCH) {
        static const Verb VERBS[GAIT_COUNT] = {VERB_WALK, VERB_RUN, VERB_CROUCH};
        player_note_verb(player, VERBS[gait]);
    }
    if (!command.moving || player->facing != DEGREES(command.degrees)) {
        player->steering = (Steering){0};
    }
    if (!command.moving) {
        player->pressing_ticks = 0;
        return;
    }
    const Body body = movement_body(sim->stage, sim->state, sim->stage->tuning.player_radius);
    const Fixed stride = player_stride(sim->stage, sim->state, command.gait);
    const Point from = player->position;
    player->facing = DEGREES(command.degrees);
    player->position =
        body_steer(&body, from, bearing_offset(player->facing, stride), &player->steering);
    tread(sim, from);
    leap_if_pressing(sim);
}

bool player_is_over(const Stage *stage, const State *state, Point position, const Thing *thing) {
    const Fixed reach = player_pick_up_distance(thing);
    Point corners[MOST_PROP_CORNERS];
    if (!point_within(position, thing->position, reach) ||
        (thing->support &&
         polygon_distance(prop_outline(thing->support, corners), position) > PICK_UP_DISTANCE)) {
        return false;
    }
    // A thing that lies on the line of a wall can be had from either side.
    const Point short_of =
        point_add(position, point_scale(point_sub(thing->position, position), 9, 10));
    return movement_can_touch(stage, state, position, short_of, reach);
}

// A mark at the centre of a cell takes no effect from the very edge of the next.
static bool is_in_next_cell(ThingKind kind, const Thing *thing, Point position) {
    const Cell cell = hex_at(thing->position);
    return THING_TYPES[kind].form == THING_FORM_MARK && !thing->support &&
           point_equal(thing->position, hex_centre(cell)) && !cell_equal(hex_at(position), cell);
}

// The next thing among these that the player is over, or -1.
static int next_underfoot(const Sim *sim, ThingKind kind, Indexes *among) {
    const Point position = sim->state->player.position;
    while (among->first < among->end) {
        const int index = among->first++;
        const Thing *thing = &sim->stage->things[kind][index];
        if (player_is_over(sim->stage, sim->state, position, thing) &&
            !is_in_next_cell(kind, thing, position)) {
            return index;
        }
    }
    return -1;
}

static Indexes things_underfoot(const Sim *sim, ThingKind kind) {
    return stage_things_near(sim->stage, kind, sim->state->player.position, PICK_UP_DISTANCE);
}

void player_take(Sim *sim, ThingKind kind, int index) {
    sim_change_thing(sim, kind, index, true);
    if (kind == THING_LOOT) {
        sim->state->loot_taken++;
        triggers_fire(sim, TRIGGER_TAKEN, index);
    }
}

static void pick_up(Sim *sim, ThingKind kind) {
    Indexes near = things_underfoot(sim, kind);
    for (int index; (index = next_underfoot(sim, kind, &near)) >= 0;) {
        if (state_thing_lies(sim->stage, sim->state, kind, index)) {
            player_take(sim, kind, index);
        }
    }
}

int player_exit_underfoot(const Sim *sim) {
    Indexes near = things_underfoot(sim, THING_EXIT);
    return next_underfoot(sim, THING_EXIT, &near);
}

static void leave_if_able(Sim *sim) {
    const int way_out = win_is_open_now(sim->stage, sim->state) ? player_exit_underfoot(sim) : -1;
    if (way_out >= 0) {
        sim->state->outcome = OUTCOME_WON;
        sim_emit(sim, (Event){EVENT_WON, .subject = way_out});
    }
}

void player_step(Sim *sim, Command command) {
    State *state = sim->state;
    state->player.whistle_ticks = int_max(state->player.whistle_ticks - 1, 0);
    if (command.act == ACT_USE) {
        use_nearest(sim);
    } else if (command.act != ACT_NONE) {
        tool_use(sim, tool_of_act(command.act), command.aim);
    }
    if (state->player.recovery_ticks > 0) {
        state->player.recovery_ticks--;
    } else if (!player_is_hidden(&state->player)) {
        move(sim, command);
    }

    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (THING_TYPES[kind].is_taken) {
            pick_up(sim, kind);
        }
    }
    triggers_watch_rooms(sim);
    leave_if_able(sim);
}

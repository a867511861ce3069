// The player's part of a tick: moving, picking things up, and leaving.
#pragma once

#include "game/sim/sim.h"

// Loot, keys and exits take effect within this distance.
#define PICK_UP_DISTANCE FIXED_HALF

// The furthest that a thing is had from. On a low prop, that is from as far outside the prop.
static inline Fixed player_pick_up_distance(const Thing *thing) {
    return PICK_UP_DISTANCE + thing->inset;
}

Point player_start_position(const Stage *stage, const State *state);

void player_start(Sim *sim);
void player_step(Sim *sim, Command command);

// How far the player sees, which is less from a hiding place.
static inline Fixed player_sight(const Stage *stage, const State *state) {
    const Tuning *tuning = &stage->tuning;
    return player_is_hidden(&state->player) ? int_min(tuning->hidden_sight, tuning->player_sight)
                                            : tuning->player_sight;
}

static inline void player_note_verb(Player *player, Verb verb) {
    player->used |= 1U << verb;
}

// Notes what the hands are doing, for the view. The second also turns the player that way.
void player_animate(Sim *sim, Animation animation, Point at);
void player_reach_for(Sim *sim, Animation animation, Point at);

// Gives the player a key or a piece of loot.
void player_take(Sim *sim, ThingKind kind, int index);

// In hexes a second, on dry land.
Fixed player_speed(const Tuning *tuning, Gait gait);
Fixed player_top_speed(const Tuning *tuning);

// Aims a command straight at a place. Returns false if the player is as near as its gait can get.
bool player_head_for(const Stage *stage, const State *state, Point place, Command *command);

// Whether a player at `position` would take a thing, or leave by it.
bool player_is_over(const Stage *stage, const State *state, Point position, const Thing *thing);

// The exit that the player is standing on, open or not; or -1.
int player_exit_underfoot(const Sim *sim);

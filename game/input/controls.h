// Turns keys and sticks into actions, and those into one Command a tick.
#pragma once

#include "game/input/tool_pick.h"
#include "game/profile/settings.h"
#include "game/sim/sim.h"
#include "game/widgets/hint.h"

typedef enum Aiming { AIMING_NOT, AIMING_BY_POINTER, AIMING_BY_STICK, AIMING_BY_KEYS } Aiming;

typedef enum Looking { LOOKING_AHEAD, LOOKING_BY_KEYS, LOOKING_BY_POINTER } Looking;

typedef struct Latch {
    bool is_on;
    bool was_on;      // before the latest press
    Ticks down_ticks; // since then, as far as it matters
} Latch;

// Start from `(Controls){.settings = ...}`, which has nothing held.
typedef struct Controls {
    const Settings *settings;
    uint32_t held[KEY_COUNT / 32 + 1];
    uint32_t tapped; // a bit for each action pressed since the last tick, so no tap is too short
    Latch latches[ACTION_COUNT];
    Vec pointer; // from 0 to 1 across and down the window
    Vec move_tilt, aim_tilt;
    Vec to_pointer;     // in hexes from the player
    int degrees;        // that the stick or the pointer last led on
    Ticks gentle_ticks; // for which it has led only gently
    bool is_creeping;
    bool crept_last; // the latest crouch came from a gentle lead, and not from a key
    ToolPick tools;
    Aiming aiming;
    Ticks aiming_ticks; // for which it has gone on, as far as it matters
    Vec reach;          // from the player to an aim that is steered, or zero before it has been
    bool throwing;      // or using whichever tool is picked, on the next tick
    Point aim;
    Ticks smoke_ticks;  // left until smoke will be thrown again
    Looking looking;    // while the key for that is held
    bool looks_on_foot; // that key is on the mouse, so the others go on moving the player
    Vec look;           // which way, and what share of the player's sight
} Controls;

// Returns the action that a key press begins, or ACTION_NONE.
Action controls_handle(Controls *controls, Input input);

// The same while a card covers play. What is held still counts, but no stance or tool is changed.
Action controls_handle_on_card(Controls *controls, Input input);

// Whether an action is held or toggled on, or was tapped since the last tick.
bool controls_is_active(const Controls *controls, Action action);

// What pointing and aiming need to know of the world, in hexes.
typedef struct AimContext {
    Vec player, pointer;
    double facing; // in radians
    double throw_range;
} AimContext;

// Call it once a frame.
void controls_locate(Controls *controls, AimContext context, double seconds);

// Whether to show what the picked tool would do.
bool controls_show_aim(const Controls *controls);

// Drops taps, and a tool that is being aimed.
void controls_interrupt(Controls *controls);

void controls_unlatch(Controls *controls, Action action);

// Ends a crouch, or takes one up as it was last made: by creeping, or by a key that toggles.
void controls_set_crouch(Controls *controls, bool is_on);

// The command for the next tick. Call it once for each.
Command controls_take_command(Controls *controls);

// Forgets taps and toggles, but not what is held down.
void controls_reset(Controls *controls);

// What a hint may name: `move`, and each action.
HintKeys controls_hint_keys(const Bindings *bindings, Device device);

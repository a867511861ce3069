// The game as a pure function: (stage, state, command) -> state, events.
//
// Play, replays and tests all go through sim_step. It uses integers only, reads no clock and
// allocates nothing, so the same commands give the same run on every machine.
#pragma once

#include "engine/world/distance_field.h"
#include "game/sim/lights.h"
#include "game/sim/noise_kinds.h"
#include "game/sim/route_cache.h"
#include "game/sim/stride_cache.h"
#include "game/sim/vision.h"

typedef enum Act { ACT_NONE, ACT_USE, ACT_THROW, ACT_WHISTLE, ACT_SMOKE, ACT_COSH } Act;

// The acts from ACT_THROW on are in the order of the tools.
static inline Act act_of_tool(Tool tool) {
    return (Act)(ACT_THROW + tool);
}

static inline Tool tool_of_act(Act act) {
    return (Tool)(act - ACT_THROW);
}

// What the player does for one tick. A zeroed Command stands still.
typedef struct Command {
    Gait gait;
    bool moving;
    int degrees; // the compass bearing to move on, 0 to 359
    Act act;
    Point aim; // of a tool that is aimed
} Command;

typedef ARRAY(Command) CommandList;

typedef enum EventKind {
    EVENT_THING_CHANGED,
    EVENT_THING_LOCKED, // or barred, against `use`
    EVENT_TOOL_USED,    // its subject is the guard who was laid out, or NO_GUARD
    EVENT_TOOL_REFUSED,
    EVENT_POCKET_PICKED, // its subject is the guard. The thing changes too
    EVENT_HID,           // the subject of these three is the prop
    EVENT_EMERGED,
    EVENT_RUMMAGED,    // a guard has opened it, and pulled out whoever was in it
    EVENT_SMOKE_BURST, // its subject is the cloud
    EVENT_BELL_RUNG,
    EVENT_BELL_TRIED, // its rope is cut
    EVENT_TRIGGER_FIRED,
    EVENT_TALK,
    EVENT_NOISE,
    EVENT_GUARD_REACTED,
    EVENT_GUARD_CLAMBERS,
    EVENT_CAUGHT,
    EVENT_WON,
} EventKind;

typedef struct Noise {
    NoiseKind kind;
    Point place;
    Fixed reach;
} Noise;

// Why a guard reacted.
typedef enum Cause {
    CAUSE_NONE, // one task has simply led to the next
    CAUSE_GLIMPSE,
    CAUSE_CURIOSITY,
    CAUSE_SEEN,
    CAUSE_NOISE,
    CAUSE_FAINT_NOISE, // another guard is nearer to it
    CAUSE_SHOUT,
    CAUSE_LAMP_OUT,
    CAUSE_LOOT_MISSING,
    CAUSE_LOST_SIGHT,
    CAUSE_NOTHING_THERE,
    CAUSE_GAVE_UP,
    CAUSE_CUT_OFF, // these three have no way to the player
    CAUSE_FETCH,
    CAUSE_NO_WAY,
    CAUSE_WHISTLE,
    CAUSE_WHISTLES, // one too many
    CAUSE_SMOKE,    // seen or heard
    CAUSE_CHOKED,
    CAUSE_SCENT,
    CAUSE_SCENT_LOST,
    CAUSE_SAW_HIDE,
    CAUSE_COSHED,
    CAUSE_BODY,
    CAUSE_CAME_TO,
    CAUSE_DOZED,
    CAUSE_BELL,
    CAUSE_ROPE_CUT,
    CAUSE_SENT, // or woken, by a trigger
    CAUSE_COUNT,
} Cause;

typedef struct ThingChange {
    ThingKind kind;
    bool is_set; // its flag, from now on
} ThingChange;

// Why a tool cannot be used now.
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_NONE_LEFT,
    REFUSAL_RESTING, // since the last whistle
    REFUSAL_HIDDEN,
    REFUSAL_NOBODY,     // within reach of the cosh
    REFUSAL_NOT_BEHIND, // the guard who is, or that guard has noticed the player
    REFUSAL_COUNT,
} Refusal;

typedef struct ToolTry {
    Tool tool;
    Refusal refusal;
} ToolTry;

typedef struct Event {
    EventKind kind;
    int subject; // the index of the thing, guard, trigger or line of talk
    union {
        ThingChange change;
        Noise noise;
        Cause cause;
        ToolTry tried;
    };
} Event;

// Events tell the view what to show. Nothing in play reads them, so any past this are dropped.
// Guards' reactions stop sooner, or a crowd that answers a bell would leave no room for the rest.
enum { MOST_EVENTS = 96, MOST_EVENTS_BEFORE_REACTION = 64 };

// How a guard sees the player on one tick. Nobody asks how a chaser does, so its visibility, light
// and touch are left blank.
typedef struct Glimpse {
    Ticks tick;
    Point eye, target;
    Gait gait;
    Visibility visibility;
    Light light; // that shines on the player, if `is_lit`
    bool is_lit;
    bool by_touch;   // and not by sight
    bool by_smell;   // likewise
    bool was_hidden; // in a hiding place, where the guard has smelt or found them
    bool leaping;
    bool wary;
    bool hastened; // the meter filled faster for a runner
} Glimpse;

typedef enum StimulusKind {
    STIMULUS_NONE,
    STIMULUS_NOISE,
    STIMULUS_GLIMPSE,
    STIMULUS_CHASE,
    STIMULUS_LAMP,
    STIMULUS_LOOT,
    STIMULUS_CUT_OFF,
    STIMULUS_FETCH,
    STIMULUS_TRAIL, // where it picked that up
    STIMULUS_POOL,
    STIMULUS_SMOKE, // that it saw
    STIMULUS_SAW_HIDE,
    STIMULUS_BODY,    // of `other`
    STIMULUS_CAME_TO, // by itself, or revived by `other`
    STIMULUS_BELL,    // rung by `other`, or by a trigger
    STIMULUS_SENT,    // or woken, by the trigger `other`
} StimulusKind;

// The latest thing that turned a guard, or sent it somewhere.
typedef struct Stimulus {
    StimulusKind kind;
    Ticks tick;
    Point place;
    NoiseKind noise; // if it is one
    int other;       // a guard or trigger, where the kind says so; or else NO_GUARD
} Stimulus;

// The facts that a guard last acted on, left by the code that decided. Like events they are not
// part of the state, and nothing in play reads them: each is true only of the tick that it names.
typedef struct Perception {
    Glimpse glimpse;
    Stimulus stimulus;
} Perception;

typedef struct Sim {
    const Stage *stage;
    State *state; // may be overwritten with any snapshot between ticks
    Event events[MOST_EVENTS];
    int event_count;         // of the latest tick
    int seen_by;             // the guard who added to `times_seen` on the latest tick, or NO_GUARD
    Perception *perceptions; // one for each guard
    RouteCache *routes;      // these three are working memory, and have no effect on results
    DistanceField *field;
    StrideCache *strides; // NULL unless the caller gives it one
} Sim;

// A run at tick 0, in `arena`.
Sim *sim_new(Arena *arena, const Stage *stage);

// The same, for a job that can be given up. Guards' searches for routes spend the budget, and the
// run means nothing once that is spent.
Sim *sim_new_with_budget(Arena *arena, const Stage *stage, Budget *budget);

void sim_restart(Sim *sim);

// Puts the doors and lamps of a zeroed state as a run starts.
void sim_start_things(const Stage *stage, State *state);

// Advances one tick. Once the run has ended it does nothing.
void sim_step(Sim *sim, Command command);

// The same, but only these guards, in rising order, take their turn. It is for a caller who
// knows what the others will do.
void sim_step_some(Sim *sim, Command command, const int *guards, int count);

// Lets the guards go their rounds for a while, as if the player were not there.
void sim_pass_time(Sim *sim, Ticks ticks);

static inline void sim_clear_events(Sim *sim) {
    sim->event_count = 0;
    sim->seen_by = NO_GUARD;
}

// The rest is for the parts of the simulation.

static inline void sim_emit(Sim *sim, Event event) {
    if (sim->event_count <
        (event.kind == EVENT_GUARD_REACTED ? MOST_EVENTS_BEFORE_REACTION : MOST_EVENTS)) {
        sim->events[sim->event_count++] = event;
    }
}

// Puts a thing in one of its two states, and tells of it.
static inline void sim_change_thing(Sim *sim, ThingKind kind, int index, bool is_set) {
    state_set_flag(sim->stage, sim->state, thing_flag(kind), index, is_set);
    sim_emit(sim, (Event){EVENT_THING_CHANGED, index, .change = {kind, is_set}});
}

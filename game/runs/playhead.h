// A place in a replay, which moves with the clock or jumps.
//
// The replay is run ahead of it a little at a time, so even a long one can be watched at once.
#pragma once

#include "game/replay/playback.h"
#include "game/replay/timeline.h"
#include "game/view/actor.h"

// Speeds are powers of two.
enum { SLOWEST_POWER = -2, FASTEST_POWER = 4 };

// Something that `verify` would report.
typedef struct Fault {
    Ticks tick;
    const char *message;
} Fault;

typedef struct Playhead {
    Arena *arena;
    Playback *playback;
    bool loaded; // the timeline holds the whole replay
    Timeline *timeline;
    ARRAY(Fault) faults;
    int errors_noted;
    Sim *sim;
    State *before;
    double pending_ticks;
    int speed_power;
    bool paused;
} Playhead;

// The playback must not have begun. It belongs to the playhead from now on.
Playhead playhead_start(Arena *arena, Playback *playback);

// Runs this many more ticks of the replay onto the timeline.
void playhead_load(Playhead *playhead, Ticks ticks);

// A tick outside the timeline goes to its nearer end.
void playhead_seek(Playhead *playhead, Ticks tick);

// The tick of the next marker or fault that way (1 or -1), or of that end.
Ticks playhead_next_mark(const Playhead *playhead, int direction);

// Pausing stops on a whole tick. Playing from the end starts again.
void playhead_pause(Playhead *playhead, bool paused);

void playhead_add_time(Playhead *playhead, double seconds);

// Moves on a tick if one is due, and says whether it did. It pauses at the end.
bool playhead_tick(Playhead *playhead);

// Pauses, and moves on one tick with its events. Returns false at the end.
bool playhead_step(Playhead *playhead);

TickBlend playhead_moment(const Playhead *playhead);

static inline double playhead_speed(const Playhead *playhead) {
    return ldexp(1, playhead->speed_power);
}

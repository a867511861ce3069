// The lights that are burning. They come from the state: a lamp can go out, and a lantern moves.
#pragma once

#include "game/sim/state.h"

typedef struct Light {
    Point position;
    Fixed radius;
    int bearer;     // the guard who carries it, or NO_GUARD
    ThingKind kind; // of the thing that gives it otherwise
} Light;

// Visits the lights that come within a distance of a point, walls aside: things' and then guards'.
typedef struct LightCursor {
    const Stage *stage;
    const State *state;
    Point point;
    Fixed distance;
    int kind; // in hand, or THING_KIND_COUNT for guards
    Indexes left;
} LightCursor;

LightCursor lights_near(const Stage *stage, const State *state, Point point, Fixed distance);

// Returns false when there are no more.
bool lights_next(LightCursor *cursor, Light *light);

// Whether things of this kind shine, in either of their states.
static inline bool light_comes_from(ThingKind kind) {
    return THING_TYPES[kind].states[0].shines || THING_TYPES[kind].states[1].shines;
}

// The light that a guard carries. Its radius is 0 if there is none.
static inline Light light_of_guard(const Stage *stage, const State *state, int guard) {
    return (Light){state->guards[guard].position, stage->guard_tunings[guard].light,
                   .bearer = guard};
}

// The light that a thing gives while it shines.
static inline Light light_of_thing(const Stage *stage, ThingKind kind, int index) {
    const Thing *thing = &stage->things[kind][index];
    return (Light){thing->position, thing->radius, NO_GUARD, kind};
}

// Smoke casts a shadow, and so does whatever blocks open sight from where it stands.
bool light_reaches(const Stage *stage, const State *state, const Light *light, Point point);

// Whether any shines on a point. It gives the first, unless `light` is NULL.
bool lights_shine_on(const Stage *stage, const State *state, Point point, Light *light);

// The same, but leaving out those that guards carry.
bool lights_of_things_shine_on(const Stage *stage, const State *state, Point point);

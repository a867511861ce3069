#include "game/sim/lamp_approach.h"

#include "game/sim/movement.h"

// A guard leaves alone a lamp that is a longer walk away than this.
#define FURTHEST_LAMP FIXED_MILLI(14000)

#define LAMP_REACH FIXED_MILLI(700)

// A guard stands this far clear of a prop, and need only come this near to that.
#define ELBOW_ROOM FIXED_MILLI(80)
#define NEAR_ENOUGH FIXED_MILLI(250)

static Point beside(const Prop *prop, Wall side, Fixed radius) {
    const Point middle = point_midway(side.a, side.b);
    return point_add(middle,
                     point_with_length(point_sub(middle, prop->position), radius + ELBOW_ROOM));
}

bool lamp_approach_find(Sim *sim, int guard, int lamp, Point *place) {
    const Stage *stage = sim->stage;
    const Thing *thing = &stage->things[THING_LAMP][lamp];
    distance_field_from(sim->field, state_route_filter(stage, sim->state, guard),
                        sim->state->guards[guard].position, FURTHEST_LAMP);
    *place = thing->position;
    if (!thing->support) {
        return distance_field_at(sim->field, *place) != OUT_OF_REACH;
    }
    const Body body = movement_body(stage, sim->state, stage->guard_tunings[guard].radius);
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(thing->support, corners);
    Fixed least = OUT_OF_REACH;
    for (int side = 0; side < outline.count; side++) {
        const Point stand = beside(thing->support, polygon_side(outline, side, 0), body.radius);
        const Fixed distance = distance_field_at(sim->field, stand);
        if ((distance < least || point_equal(*place, thing->position)) &&
            !level_is_solid_at(stage->level, stand) &&
            walls_sweep_clear(body.walls, body.filter, stand, stand, body.radius) &&
            movement_can_touch(stage, sim->state, stand, thing->position,
                               LAMP_REACH + thing->inset)) {
            *place = stand;
            least = distance;
        }
    }
    return least != OUT_OF_REACH;
}

bool lamp_approach_is_reached(const Sim *sim, int guard, int lamp, Point place) {
    return movement_can_touch(sim->stage, sim->state, sim->state->guards[guard].position, place,
                              sim->stage->things[THING_LAMP][lamp].support ? NEAR_ENOUGH
                                                                           : LAMP_REACH);
}

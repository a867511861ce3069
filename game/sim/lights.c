#include "game/sim/lights.h"

#include "game/sim/smoke.h"
#include "game/sim/vision.h"

LightCursor lights_near(const Stage *stage, const State *state, Point point, Fixed distance) {
    return (LightCursor){stage, state, point, distance, .kind = -1};
}

// Returns false after the last.
static bool take_next_kind(LightCursor *cursor) {
    const Stage *stage = cursor->stage;
    while (++cursor->kind < THING_KIND_COUNT) {
        if (light_comes_from((ThingKind)cursor->kind)) {
            cursor->left =
                stage_things_near(stage, (ThingKind)cursor->kind, cursor->point, cursor->distance);
            return true;
        }
    }
    cursor->left = (Indexes){0, stage->light_bearers.count};
    return cursor->kind == THING_KIND_COUNT;
}

bool lights_next(LightCursor *cursor, Light *light) {
    const Stage *stage = cursor->stage;
    while (cursor->left.first < cursor->left.end || take_next_kind(cursor)) {
        while (cursor->left.first < cursor->left.end) {
            const int index = cursor->left.first++;
            const bool is_carried = cursor->kind == THING_KIND_COUNT;
            if (is_carried) {
                *light = light_of_guard(stage, cursor->state, stage->light_bearers.items[index]);
            } else {
                *light = light_of_thing(stage, (ThingKind)cursor->kind, index);
            }
            if (point_within(light->position, cursor->point, light->radius + cursor->distance) &&
                (is_carried || state_of_thing(stage, cursor->state, light->kind, index)->shines)) {
                return true;
            }
        }
    }
    return false;
}

bool light_reaches(const Stage *stage, const State *state, const Light *light, Point point) {
    return point_within(light->position, point, light->radius) &&
           walls_line_clear(&stage->walls, vision_filter(stage, state, light->position, SIGHT_OPEN),
                            vision_eye(stage, light->position), point) &&
           !smoke_blocks(stage, state, light->position, point);
}

bool lights_shine_on(const Stage *stage, const State *state, Point point, Light *light) {
    LightCursor cursor = lights_near(stage, state, point, 0);
    for (Light next; lights_next(&cursor, &next);) {
        if (light_reaches(stage, state, &next, point)) {
            if (light) {
                *light = next;
            }
            return true;
        }
    }
    return false;
}

// A cursor gives those first, so if any of them shines here the first light is one.
bool lights_of_things_shine_on(const Stage *stage, const State *state, Point point) {
    Light first;
    return lights_shine_on(stage, state, point, &first) && first.bearer == NO_GUARD;
}

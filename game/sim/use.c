#include "game/sim/use.h"

#include "game/sim/leap.h"
#include "game/sim/movement.h"

typedef struct Nearest {
    Use use;
    Fixed distance;
} Nearest;

static bool is_in_doorway(const Wall *door, Point position, Fixed radius) {
    return point_length(wall_offset_to(door, position)) < radius - BODY_SLOP;
}

static UseKind door_use(const Stage *stage, const State *state, const Wall *door) {
    if (!state_flag(stage, state, FLAG_DOOR_OPEN, door->door)) {
        const int key = stage->level->doors.items[door->door].key;
        const bool opens = key == NO_KEY || state_flag(stage, state, FLAG_KEY_HELD, key);
        return opens ? USE_OPEN_DOOR : USE_LOCKED_DOOR;
    }
    bool blocked = is_in_doorway(door, state->player.position, stage->tuning.player_radius);
    for (int i = 0; i < stage->level->guards.count && !blocked; i++) {
        blocked = is_in_doorway(door, state->guards[i].position, stage->tuning.guard_radius);
    }
    return blocked ? USE_NOTHING : USE_CLOSE_DOOR;
}

// Breaks a tie.
static bool comes_first(Use a, Use b) {
    if (a.kind != b.kind) {
        return a.kind < b.kind;
    }
    return a.subject != b.subject ? a.subject < b.subject : point_compare(a.landing, b.landing) < 0;
}

static void consider(const Stage *stage, const State *state, Use use, Nearest *nearest) {
    const Point player = state->player.position;
    const Fixed distance = point_distance(player, use.position);
    const bool nearer = distance < nearest->distance ||
                        (distance == nearest->distance && comes_first(use, nearest->use));
    // The hand stops just short, or a door would be in its own way.
    const Point hand = point_add(
        player, point_with_length(point_sub(use.position, player), distance - FIXED_MILLI(20)));
    if (use.kind != USE_NOTHING && nearer &&
        movement_can_touch(stage, state, player, hand, distance + FIXED_ONE)) {
        *nearest = (Nearest){use, distance};
    }
}

Use use_available(const Stage *stage, const State *state) {
    const Point player = state->player.position;
    const Fixed reach = stage->tuning.player_reach;
    Nearest nearest = {.distance = reach};
    if (state->player.recovery_ticks > 0) {
        return nearest.use;
    }
    WallCursor cursor =
        walls_near(&stage->walls, (WallFilter){LAYER_BODY, NULL}, player, reach + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        Use use = {.position = point_sub(player, wall_offset_to(wall, player))};
        if (wall->door != NO_DOOR) {
            use.kind = door_use(stage, state, wall);
            use.subject = wall->door;
        } else if (leap_find_landing(stage, state, wall, &use.landing)) {
            use.kind = wall->layers & MARK_LEDGE ? USE_DROP : USE_VAULT;
        }
        consider(stage, state, use, &nearest);
    }
    const Indexes near = stage_lamps_near(stage, player, reach);
    for (int i = near.first; i < near.end; i++) {
        const Point lamp = stage->lamps[i].position;
        if (point_within(player, lamp, reach) && !state_flag(stage, state, FLAG_LAMP_DOUSED, i)) {
            consider(stage, state, (Use){USE_DOUSE_LAMP, i, .position = lamp}, &nearest);
        }
    }
    return nearest.use;
}

void use_nearest(Sim *sim) {
    const Use use = use_available(sim->stage, sim->state);
    switch (use.kind) {
    case USE_OPEN_DOOR:
    case USE_CLOSE_DOOR:
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, use.subject,
                       use.kind == USE_OPEN_DOOR);
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_UNLOCKED, use.subject, true);
        sim_emit(sim, (Event){EVENT_DOOR_MOVED, .subject = use.subject});
        break;
    case USE_LOCKED_DOOR:
        sim_emit(sim, (Event){EVENT_DOOR_LOCKED, .subject = use.subject});
        break;
    case USE_DOUSE_LAMP:
        state_set_flag(sim->stage, sim->state, FLAG_LAMP_DOUSED, use.subject, true);
        sim_emit(sim, (Event){EVENT_LAMP_DOUSED, .subject = use.subject});
        break;
    case USE_VAULT:
    case USE_DROP:
        leap_to(sim, use.landing);
        break;
    case USE_NOTHING:
    case USE_KIND_COUNT:
        break;
    }
}

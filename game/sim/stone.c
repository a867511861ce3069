#include "game/sim/stone.h"

#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/vision.h"

// A stone's path is tried in steps of this length, and it comes to rest this far from any wall.
#define STEP FIXED_MILLI(100)

static bool can_rest_at(const Stage *stage, const State *state, Point point) {
    const Body body = movement_body(stage, state, STEP);
    return !level_is_solid_at(stage->level, point) &&
           walls_sweep_clear(body.walls, body.filter, point, point, body.radius);
}

Point stone_landing(const Stage *stage, const State *state, Point aim) {
    const Point hand = state->player.position;
    const Point run = point_sub(aim, hand);
    WallFilter filter = vision_filter(stage, state, hand, SIGHT_OPEN);
    filter.layers |= MARK_WINDOW;
    for (Fixed length = int_min(point_length(run), stage->tuning.throw_range); length > 0;
         length -= STEP) {
        const Point landing = point_add(hand, point_with_length(run, length));
        if (walls_line_clear(&stage->walls, filter, vision_eye(stage, hand), landing) &&
            can_rest_at(stage, state, landing)) {
            return landing;
        }
    }
    return hand;
}

static void land(Sim *sim, Stone *stone) {
    stone->ticks_left = 0;
    noise_make(sim, NOISE_STONE, stone->to, sim->stage->tuning.noise_stone);
}

void stone_throw(Sim *sim, Point aim) {
    Player *player = &sim->state->player;
    if (player->stones == 0) {
        sim_emit(sim, (Event){.kind = EVENT_NO_STONES});
        return;
    }
    // The slots are used in turn. If they all hold a stone, the oldest comes down early.
    Stone *stone = &sim->state->stones[--player->stones % MOST_FLYING];
    if (stone->ticks_left > 0) {
        land(sim, stone);
    }
    *stone =
        (Stone){player->position, stone_landing(sim->stage, sim->state, aim), STONE_FLIGHT_TICKS};
    if (!point_equal(aim, player->position)) {
        player->facing = bearing_of(point_sub(aim, player->position));
    }
}

void stones_step(Sim *sim) {
    for (int i = 0; i < MOST_FLYING; i++) {
        Stone *stone = &sim->state->stones[i];
        if (stone->ticks_left > 0 && --stone->ticks_left == 0) {
            land(sim, stone);
        }
    }
}

#include "game/sim/throw.h"

#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/smoke.h"
#include "game/sim/vision.h"

// A stone's path is tried in steps of this length, and it comes to rest this far from any wall.
#define STEP FIXED_MILLI(100)

static bool can_rest_at(const Stage *stage, const State *state, Point point) {
    const Body body = movement_body(stage, state, STEP);
    return !level_is_solid_at(stage->level, point) &&
           walls_sweep_clear(body.walls, body.filter, point, point, body.radius);
}

Point throw_landing(const Stage *stage, const State *state, Point aim) {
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

void throw_stone(Sim *sim, Point aim) {
    const Player *player = &sim->state->player;
    // The slots are used in turn. If they all hold a stone, the oldest comes down early.
    Stone *stone = &sim->state->stones[player->tools[TOOL_STONE] % MOST_FLYING];
    if (stone->ticks_left > 0) {
        land(sim, stone);
    }
    *stone =
        (Stone){player->position, throw_landing(sim->stage, sim->state, aim), STONE_FLIGHT_TICKS};
}

Ticks throw_smoke_flight(const Stage *stage, Point from, Point to) {
    const Fixed range = int_max(stage->tuning.throw_range, 1);
    const Ticks least = STONE_FLIGHT_TICKS / 4;
    return least +
           fixed_scale(STONE_FLIGHT_TICKS - least, int_min(point_distance(from, to), range), range);
}

// The slots are used in turn, so a fifth cloud takes the place of the first.
void throw_smoke(Sim *sim, Point aim) {
    const Player *player = &sim->state->player;
    const Point landing = throw_landing(sim->stage, sim->state, aim);
    sim->state->clouds[player->tools[TOOL_SMOKE] % MOST_CLOUDS] =
        (Cloud){player->position, landing,
                .flight_ticks = throw_smoke_flight(sim->stage, player->position, landing)};
}

static void burst(Sim *sim, Cloud *cloud) {
    *cloud = cloud_at(sim->stage, sim->state, cloud->centre);
    for (int i = 0; i < SCENT_MARKS; i++) {
        ScentMark *mark = &sim->state->scent.marks[i];
        if (mark->tick > 0 && cloud_blocks(sim->stage, cloud, mark->position, mark->position)) {
            *mark = (ScentMark){0};
        }
    }
    sim_emit(sim, (Event){EVENT_SMOKE_BURST, .subject = (int)(cloud - sim->state->clouds)});
    noise_make(sim, NOISE_SMOKE, cloud->centre, sim->stage->tuning.noise_smoke);
}

void throws_step(Sim *sim) {
    for (int i = 0; i < MOST_FLYING; i++) {
        Stone *stone = &sim->state->stones[i];
        if (stone->ticks_left > 0 && --stone->ticks_left == 0) {
            land(sim, stone);
        }
    }
    for (int i = 0; i < MOST_CLOUDS; i++) {
        Cloud *cloud = &sim->state->clouds[i];
        if (cloud->ticks_left > 0) {
            cloud->ticks_left--;
        } else if (cloud->flight_ticks > 0 && --cloud->flight_ticks == 0) {
            burst(sim, cloud);
        }
    }
}

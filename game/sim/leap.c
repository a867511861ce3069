#include "game/sim/leap.h"

#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/player.h"

#include <stdlib.h>

// The player lands with this much room between the body and the wall.
#define CLEARANCE FIXED_MILLI(250)

// A drop cannot be undone, so it is offered only at the very edge.
#define LEDGE_REACH FIXED_MILLI(650)

// So that neither brushing a ledge nor walking along it is a fall.
enum { PRESSING_TICKS = TICKS_PER_SECOND / 5 };
#define PRESSING_ANGLE DEGREES(50)

bool leap_allows_fall(const Wall *wall, int fall) {
    return wall->layers & MARK_LEDGE ? fall == CLIFF_HEIGHT : abs(fall) < CLIFF_HEIGHT;
}

Fixed leap_furthest_landing(const Tuning *tuning) {
    return (1 + BODY_MOST_PUSHES) * tuning->player_radius + CLEARANCE + BODY_SLOP;
}

bool leap_find_landing(const Stage *stage, const Body *body, Point from, const Wall *wall,
                       Point *landing) {
    const Map *map = &stage->level->map;
    const Layers kind = wall->layers & (MARK_LOW_WALL | MARK_LEDGE);
    const Point toward = point_scale(wall_offset_to(wall, from), -1, 1);
    const Point run = point_sub(wall->b, wall->a);
    const bool beside_it = llabs(point_dot(toward, run)) <= llabs(point_cross(toward, run));
    if (kind == 0 || !beside_it || (kind == MARK_LEDGE && point_length(toward) > LEDGE_REACH)) {
        return false;
    }
    const Point aimed =
        point_add(point_add(from, toward), point_with_length(toward, body->radius + CLEARANCE));
    *landing = body_slide(body, aimed, (Point){0, 0});
    const int fall = map_height_at(map, from) - map_height_at(map, *landing);
    return leap_allows_fall(wall, fall) && !map_terrain(map, hex_at(*landing))->solid &&
           walls_crosses_only(body->walls, body->filter, from, *landing, kind) &&
           !walls_line_clear(body->walls, body->filter, from, *landing) &&
           walls_sweep_clear(body->walls, body->filter, *landing, *landing,
                             body->radius - BODY_SLOP);
}

void leap_to(Sim *sim, Point landing) {
    const Stage *stage = sim->stage;
    Player *player = &sim->state->player;
    const Map *map = &stage->level->map;
    const bool fell =
        map_height_at(map, player->position) - map_height_at(map, landing) == CLIFF_HEIGHT;
    const Fixed own_reach =
        fell ? stage->tuning.noise_drop : noise_of_step(stage, landing, GAIT_WALK);
    const Fixed reach = int_max(own_reach, player->loudest);
    player->facing = bearing_of(point_sub(landing, player->position));
    player->leapt_from = player->position;
    player->position = landing;
    player->gait = GAIT_WALK;
    player->steering = (Steering){0};
    player->walked = player->loudest = player->pressing_ticks = 0;
    player->recovery_ticks = stage->tuning.player_leap;
    player_note_verb(player, VERB_VAULTS);
    noise_make(sim, fell ? NOISE_THUD : NOISE_STEP, landing, reach);
}

// The landing below the ledge that the player is pressing against most squarely.
static bool find_pressed_ledge(const Sim *sim, Point *best) {
    const Player *player = &sim->state->player;
    const Fixed touching = sim->stage->tuning.player_radius + FIXED_MILLI(40);
    const Body body = movement_body(sim->stage, sim->state, sim->stage->tuning.player_radius);
    Fixed least_turn = PRESSING_ANGLE;
    WallCursor cursor = walls_near(&sim->stage->walls, (WallFilter){MARK_LEDGE, NULL},
                                   player->position, touching + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const Point away = wall_offset_to(wall, player->position);
        const Fixed turn =
            abs(bearing_difference(player->facing, bearing_of(point_scale(away, -1, 1))));
        Point landing;
        if (point_within(away, (Point){0, 0}, touching) && turn <= least_turn &&
            turn < PRESSING_ANGLE &&
            leap_find_landing(sim->stage, &body, player->position, wall, &landing) &&
            (turn < least_turn || point_compare(landing, *best) < 0)) {
            least_turn = turn;
            *best = landing;
        }
    }
    return least_turn < PRESSING_ANGLE;
}

void leap_if_pressing(Sim *sim) {
    Player *player = &sim->state->player;
    Point landing = {0, 0};
    player->pressing_ticks = find_pressed_ledge(sim, &landing) ? player->pressing_ticks + 1 : 0;
    if (player->pressing_ticks >= PRESSING_TICKS) {
        leap_to(sim, landing);
    }
}

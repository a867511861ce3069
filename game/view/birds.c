// A bird must not be taken for a stone, a guard or cover. So it is brown, has a tail, keeps
// moving, and is never alone.
#include "game/view/birds.h"

#include "game/view/figure.h"
#include "game/view/lighting.h"

// One cell in so many has a roost, if it is open enough.
enum { CELLS_TO_A_ROOST = 22 };

// In hexes. Birds are painted over everything, so nothing may stand where it should hide them.
#define CLEARANCE 0.75
#define CLEARANCE_TO_THE_SOUTH 0.7
#define ROOST_RADIUS 0.26
#define STARTLE_DISTANCE 1.7

#define FLIGHT_SECONDS 2.0
#define AWAY_SECONDS 30.0
#define RETURN_SECONDS 1.5

// Its costume is drawn at this share of the picture's scale, which makes its outline finer.
#define BIRD_SCALE 0.66

static const Paint BACK = {{150, 108, 70}, .relief = 0.6};
static const Paint BREAST = {{226, 196, 150}, .relief = 0.5};
static const Paint WING = {{104, 72, 52}, .relief = 0.3};
static const Paint BILL = {{50, 40, 40}, .relief = 0};

static void add_wings(Puppet *puppet, Joint body) {
    const double beat = sin(puppet->pose.clock * 34);
    for (int side = -1; side <= 1; side += 2) {
        const Joint wrist = joint_add(body, (Joint){0.04, 0.14 * side, 0.03 + 0.1 * beat});
        const Joint tip = joint_add(wrist, (Joint){-0.1, 0.16 * side, 0.12 * beat});
        puppet_begin_part(puppet, 0.1 * side * puppet->forward.x, EDGE_MERGED);
        puppet_add(puppet, body, wrist, 0.04, 0.046, BACK);
        puppet_add(puppet, wrist, tip, 0.046, 0.008, WING);
        puppet_mark(puppet, joint_mix(wrist, tip, 0.35), joint_mix(wrist, tip, 0.4), 0.028, 0.026,
                    BREAST);
    }
}

// It pecks by crouching, and flies by leaping.
static void dress_bird(Puppet *puppet) {
    const double peck = puppet->pose.crouch;
    const double level = real_max(peck, puppet->pose.leap);
    const Joint body = {0, 0, 0.085};
    const Joint head = {0.06 + 0.04 * level, 0, 0.16 - 0.05 * level - 0.05 * peck};
    const Joint rump = {-0.07, 0, 0.075 + 0.02 * level};
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_MERGED);
    puppet_add(puppet, rump, (Joint){-0.2, 0, 0.1 + 0.07 * peck}, 0.02, 0.022, WING);
    puppet_add(puppet, body, rump, 0.064, 0.036, BREAST);
    puppet_mark(puppet, joint_above(body, 0.022), joint_above(rump, 0.012), 0.044, 0.026, BACK);
    puppet_add(puppet, head, joint_add(head, (Joint){0.085, 0, -0.05 * peck}), 0.018, 0.002, BILL);
    puppet_add_ball(puppet, head, 0.044, BACK);
    if (puppet->pose.leap > 0) {
        add_wings(puppet, body);
    }
}

static void list_bird(Scene *scene, const Actor *bird, double clock) {
    static const Posture NO_POSTURE = {.sink = 0};
    Shade shade = lighting_on(scene, (Footprint){bird->position, 0.1, 0});
    shade.opacity = bird->presence * real_ease(0.3, 0.8, shade.exposure);
    if (shade.opacity > 0) {
        figure_list(&scene->list.above,
                    (Figure){bird,
                             {dress_bird, {&NO_POSTURE, USUAL_STRIDE}, .shadow = 0.17},
                             camera_to_pixels(&scene->camera, bird->position),
                             BIRD_SCALE * scene->camera.scale,
                             clock},
                    shade);
    }
}

static uint32_t roost_hash(const Level *level, Cell cell) {
    return hash_add(hash_add(level->seed, cell.row), cell.col);
}

// `flight` is NULL while they are at the roost.
static void list_roost(Scene *scene, Cell cell, const Flight *flight, double presence) {
    Rng rng = {roost_hash(scene->stage->level, cell)};
    const int count = real_random(&rng, 0, 1) < 0.5 ? 2 : 3;
    const double turn = real_random(&rng, 0, 2 * PI);
    for (int i = 0; i < count; i++) {
        const double trait = real_random(&rng, 0, 1);
        const double clock = scene->clock * real_mix(0.85, 1.15, trait) + 40 * trait;
        // Side on, since a bird that faces the viewer is only a ball.
        Actor bird = {
            vec_add(cell_centre(cell), vec_polar(turn + 2 * PI * i / count, ROOST_RADIUS)),
            (sin(clock * 0.7) > 0 ? 0 : PI) + trait - 0.5,
            .crouch = real_ease(0.2, 0.7, sin(clock * 9)) * real_ease(0, 0.3, sin(clock * 1.9)),
            .presence = presence};
        const double seconds = flight ? scene->clock - flight->left - 0.09 * i : 0;
        if (flight && seconds > 0) {
            bird.facing =
                flight->heading + 0.45 * (i - (count - 1) / 2.0) + (trait - 0.5) * 0.4 * seconds;
            bird.position =
                vec_add(bird.position, vec_polar(bird.facing, seconds * (1.4 + 0.9 * seconds)));
            bird.hop = 1.5 * (1 - exp(-1.3 * seconds)) / BIRD_SCALE;
            bird.crouch = 0;
            bird.leap = 1;
        }
        list_bird(scene, &bird, clock);
    }
}

static bool is_near_a_thing(const Level *level, Vec place) {
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            if (vec_distance(vec_of(level->things[kind].items[i].position), place) <
                2 * CLEARANCE) {
                return true;
            }
        }
    }
    return false;
}

static bool is_bare_and_outdoors(const Level *level, Cell cell) {
    const Terrain terrain = map_tile(&level->map, cell).terrain;
    const TerrainType *type = &TERRAIN_TYPES[terrain];
    return terrain_is_open(type) && !type->hides && !type->wet && !TERRAIN_STYLES[terrain].roofed &&
           !rooms_at(&level->rooms, hex_centre(cell)) && !props_at(&level->props, hex_centre(cell));
}

bool birds_roost_in(const Stage *stage, Cell cell) {
    const Level *level = stage->level;
    if (roost_hash(level, cell) % CELLS_TO_A_ROOST != 0) {
        return false;
    }
    const Vec centre = cell_centre(cell);
    const Vec south = {centre.x, centre.y + CLEARANCE_TO_THE_SOUTH};
    return is_bare_and_outdoors(level, cell) &&
           walls_sweep_clear(&stage->walls, (WallFilter){LAYERS_ALL, NULL}, vec_to_point(centre),
                             vec_to_point(south), (Fixed)(CLEARANCE * FIXED_ONE)) &&
           !is_near_a_thing(level, centre);
}

// The thief, or a guard who is in plain sight.
static Vec nearest_figure(const Scene *scene, Vec place) {
    Vec nearest = scene->player.position;
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const Actor *guard = &scene->guards[scene->guards_in_view.items[i]];
        if (guard->presence > 0.5 &&
            vec_distance(guard->position, place) < vec_distance(nearest, place)) {
            nearest = guard->position;
        }
    }
    return nearest;
}

static void startle(Scene *scene, Cell cell) {
    const Vec away = vec_sub(cell_centre(cell), nearest_figure(scene, cell_centre(cell)));
    const double overdue = STARTLE_DISTANCE - vec_length(away);
    if (overdue <= 0) {
        return;
    }
    // After a jump in time someone may be among them, and they have then been up for a while.
    Flight flight = {cell, atan2(away.y, away.x), .left = scene->clock - overdue};
    const Flight *earlier = flock_find(&scene->flock, cell);
    if (earlier && scene->clock < earlier->returns) {
        flight = *earlier;
    }
    flight.returns = scene->clock + AWAY_SECONDS;
    flock_add(&scene->flock, flight);
}

void birds_list(Scene *scene) {
    const Camera *camera = &scene->camera;
    const Cell first = hex_at(vec_to_point(camera_to_world(camera, (Vec){0, 0})));
    const Cell last =
        hex_at(vec_to_point(camera_to_world(camera, (Vec){camera->width, camera->height})));
    for (Cell cell = {.row = first.row - 1}; cell.row <= last.row + 1; cell.row++) {
        for (cell.col = first.col - 1; cell.col <= last.col + 1; cell.col++) {
            if (birds_roost_in(scene->stage, cell)) {
                startle(scene, cell);
                const Flight *flight = flock_find(&scene->flock, cell);
                list_roost(scene, cell, NULL,
                           flight ? real_ease(0, RETURN_SECONDS, scene->clock - flight->returns)
                                  : 1);
            }
        }
    }
    for (int i = 0; i < scene->flock.count; i++) {
        const Flight *flight = &scene->flock.flights[i];
        const double seconds = scene->clock - flight->left;
        if (seconds < FLIGHT_SECONDS) {
            list_roost(scene, flight->roost, flight,
                       real_ease(FLIGHT_SECONDS, 0.7 * FLIGHT_SECONDS, seconds));
        }
    }
}

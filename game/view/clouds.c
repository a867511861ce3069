#include "game/view/clouds.h"

#include "game/sim/smoke.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"
#include "game/view/lighting.h"
#include "game/view/upright.h"

// A cloud blocks all of its outline from first to last, however its billows swell and thin.
#define SWELLING_SECONDS 0.3
#define FLASH_SECONDS 0.22
#define CLEARING_SECONDS 1.6

// From within, a cloud is this much thinner, so that the ground can be made out.
#define THINNING_WITHIN 0.5

enum { SPARKS = 9 };

// A billow may overhang the outline by this many hexes, as its creases fall short of it.
#define OVERHANG 0.13

// Billows stand in rings round the middle, heaped higher toward it.
typedef struct BillowRing {
    int count;
    double out;          // as a share of the way to the outline
    double size, height; // as shares of the cloud's full radius
    double brightness;
    double spin; // radians a second
} BillowRing;

static const BillowRing BILLOW_RINGS[] = {
    {15, 0.82, 0.28, 0, 0.8, 0.06},
    {8, 0.5, 0.37, 0.08, 0.9, -0.1},
    {3, 0.2, 0.38, 0.2, 1, 0.22},
};

enum { MOST_BILLOWS = 26 };

typedef struct Billow {
    Puff puff;
    double depth; // it is drawn in front of any with less
    double brightness, opacity;
} Billow;

// One cloud, as it is to be drawn.
typedef struct CloudLook {
    Vec centre;
    Vec corners[CLOUD_CORNERS];
    double radius;   // where no wall stops it
    double age;      // in seconds
    double clearing; // from 0, until it starts to, to 1
    double density;
    Colour colour;
    uint32_t seed;
} CloudLook;

void clouds_corners(const Cloud *cloud, Vec corners[CLOUD_CORNERS]) {
    Point points[CLOUD_CORNERS];
    cloud_outline(cloud, points);
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        corners[i] = vec_of(points[i]);
    }
}

DrawPolygon clouds_polygon(Scene *scene, const Cloud *cloud) {
    Vec corners[CLOUD_CORNERS];
    clouds_corners(cloud, corners);
    return ground_marks_polygon(scene, corners, CLOUD_CORNERS);
}

// The point of the outline that is this share of the way round it.
static Vec on_outline(const CloudLook *look, double share) {
    const double place = (share - floor(share)) * CLOUD_CORNERS;
    const int side = int_min((int)place, CLOUD_CORNERS - 1);
    return vec_mix(look->corners[side], look->corners[(side + 1) % CLOUD_CORNERS], place - side);
}

static double distance_to_outline(const CloudLook *look, Vec point) {
    double least = INFINITY;
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        least = real_min(least, vec_segment_distance(point, look->corners[i],
                                                     look->corners[(i + 1) % CLOUD_CORNERS]));
    }
    return least;
}

static CloudLook look_of(const Scene *scene, const Cloud *cloud) {
    const Stage *stage = scene->stage;
    const double lifetime = stage->tuning.smoke_time * TICK_SECONDS;
    const double left = cloud->ticks_left * TICK_SECONDS;
    CloudLook look = {vec_of(cloud->centre),
                      .radius = real_of(stage->tuning.smoke_radius),
                      .age = lifetime - left,
                      .clearing = real_max(1 - left / real_min(CLEARING_SECONDS, lifetime / 2), 0),
                      .density = 1,
                      .seed = (uint32_t)cloud->centre.x * 31 + (uint32_t)cloud->centre.y};
    clouds_corners(cloud, look.corners);
    // It hides its own middle, so it is lit by whichever of its corners is seen best.
    Shade shade = {0.35, 1, COLOUR_WHITE};
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        shade.exposure = real_max(shade.exposure,
                                  lighting_exposure(scene, (Footprint){look.corners[i], 0.3, 0.2}));
    }
    look.colour = colour_shade(COLOUR_SMOKE, shade_in_gloom(shade, scene_sky(scene)->gloom));
    const Point player = vec_to_point(scene_player_place(scene));
    if (cloud_blocks(stage, cloud, player, player)) {
        look.density -= THINNING_WITHIN *
                        real_ease(0, 0.25, distance_to_outline(&look, vec_of(player))) *
                        real_ease(SWELLING_SECONDS, 3 * SWELLING_SECONDS, look.age);
    }
    return look;
}

static Billow billow_of(const Scene *scene, const CloudLook *look, const BillowRing *ring,
                        int index, Rng *rng) {
    const double seconds = scene->is_calm ? 0 : look->age;
    const double swelling =
        1 - pow(1 - real_min((look->age + TICK_SECONDS) / SWELLING_SECONDS, 1), 3);
    const double round = (index + real_random(rng, -0.25, 0.25)) / ring->count;
    const double pace = real_random(rng, 1.2, 2.2);
    const double phase = real_random(rng, 0, FULL_CIRCLE) + seconds * pace;
    // Each melts in its own time, so the cloud comes apart.
    const double last = real_random(rng, 1, 1.4);
    const double melting = real_ease(last - 1, last, look->clearing);
    const Vec edge = on_outline(look, round + seconds * ring->spin / FULL_CIRCLE);
    const Vec foot = vec_mix(look->centre, edge, (ring->out + 0.04 * cos(phase)) * swelling);
    const double room = distance_to_outline(look, foot);
    const double size = look->radius * ring->size * (real_random(rng, 0.8, 1.2) + 0.1 * sin(phase));
    const double radius =
        real_min(size, room + OVERHANG + ring->height) * real_mix(0.4, 1, swelling);
    const double height =
        real_min(ring->height * look->radius, room / 2) * swelling + 0.2 * melting;
    const double softness = real_max(0.7 * melting, 1 - look->density);
    return (Billow){{camera_to_pixels(&scene->camera, vec_sub(foot, (Vec){0, height})),
                     radius * scene->camera.scale, (index % 2 ? 0.3 : -0.3) * phase, softness},
                    // By where it started, so that none jumps in front of another.
                    2 * ring->height - ring->out * cos(round * FULL_CIRCLE) / 4,
                    ring->brightness,
                    0.96 * (1 - melting) * look->density};
}

static void list_billows(Scene *scene, const CloudLook *look) {
    Billow billows[MOST_BILLOWS];
    int count = 0;
    Rng rng = {look->seed};
    for (int i = 0; i < COUNT_OF(BILLOW_RINGS); i++) {
        for (int j = 0; j < BILLOW_RINGS[i].count && count < MOST_BILLOWS; j++) {
            const Billow billow = billow_of(scene, look, &BILLOW_RINGS[i], j, &rng);
            int place = count++;
            for (; place > 0 && billows[place - 1].depth > billow.depth; place--) {
                billows[place] = billows[place - 1];
            }
            billows[place] = billow;
        }
    }
    for (int i = 0; i < count; i++) {
        draw_batch_puff(&scene->list.above, billows[i].puff,
                        colour_scale(look->colour, billows[i].brightness), billows[i].opacity);
    }
}

static void list_burst(Scene *scene, const CloudLook *look) {
    static const Colour FLASH = {255, 238, 196};
    const double share = look->age / FLASH_SECONDS;
    const double scale = scene->camera.scale;
    const Vec centre = camera_to_pixels(&scene->camera, look->centre);
    const double glow = look->radius * real_mix(0.45, 0.8, share) * scale;
    draw_batch_blot(&scene->list.above, centre, (Vec){glow, glow}, FLASH, 1 - share);
    for (int i = 0; i < SPARKS; i++) {
        const Vec end =
            camera_to_pixels(&scene->camera, on_outline(look, (i + 0.3 * (i % 2)) / SPARKS));
        const double reach = sqrt(share) * (i % 2 ? 0.7 : 0.95);
        const Capsule spark = {vec_mix(centre, end, reach * share), vec_mix(centre, end, reach),
                               0.005 * scale, 0.035 * scale};
        draw_batch_capsule(&scene->list.above, spark, FLASH, real_ease(1, 0.6, share), 0);
    }
}

static void list_cloud(Scene *scene, const Cloud *cloud) {
    static const Colour HAZE = {112, 118, 156};
    const CloudLook look = look_of(scene, cloud);
    draw_batch_polygon(&scene->list.above, clouds_polygon(scene, cloud),
                       colour_tint(look.colour, HAZE),
                       real_mix(0.7, 0.35, look.clearing) * look.density);
    list_billows(scene, &look);
    // The billows themselves show the edge until they thin.
    const double thinning =
        real_max(real_ease(0, 0.15, look.clearing), (1 - look.density) / THINNING_WITHIN);
    const Stroke edge = {real_mix(0.018, 0.04, thinning), look.colour, real_mix(0.4, 0.9, thinning),
                         look.clearing > 0 ? real_mix(0.25, 0.9, look.clearing) : 0};
    ground_marks_list_loop(scene, look.corners, CLOUD_CORNERS, edge);
    if (look.age < FLASH_SECONDS && !scene->is_calm) {
        list_burst(scene, &look);
    }
}

static bool is_under_smoke(const Scene *scene, Vec foot) {
    return smoke_blocks(scene->stage, scene->state, vec_to_point(foot),
                        vec_to_point(vec_sub(foot, (Vec){0, FIGURE_HEIGHT})));
}

void clouds_list(Scene *scene) {
    bool has_any = false;
    for (int i = 0; i < MOST_CLOUDS; i++) {
        const Cloud *cloud = &scene->state->clouds[i];
        if (cloud_has_burst(cloud) && camera_sees(&scene->camera, vec_of(cloud->centre),
                                                  real_of(cloud_reach(scene->stage)))) {
            list_cloud(scene, cloud);
            has_any = true;
        }
    }
    for (int i = 0; i < scene->uprights.count && has_any; i++) {
        const Upright *upright = &scene->uprights.items[i];
        if ((upright->kind == UPRIGHT_PLAYER || upright->kind == UPRIGHT_GUARD) &&
            is_under_smoke(scene, upright->foot)) {
            upright_list(scene, upright, 0.9);
        }
    }
}

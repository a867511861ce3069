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
#define THINNING_WITHIN 0.6

enum { SPARKS = 9 };

// Billows stand in rings round the middle, and are listed from the outermost in.
typedef struct BillowRing {
    int count;
    double out;        // as a share of the way to the outline
    double size;       // as a share of the cloud's full radius
    double brightness; // the middle is heaped highest, and catches most light
    double spin;       // radians a second
} BillowRing;

static const BillowRing BILLOW_RINGS[] = {
    {22, 0.83, 0.2, 0.8, 0.05},
    {13, 0.62, 0.31, 0.88, -0.08},
    {7, 0.36, 0.35, 0.95, 0.13},
    {2, 0.1, 0.33, 1, -0.3},
};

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

static void list_billows(Scene *scene, const CloudLook *look, const BillowRing *ring, Rng *rng) {
    const double seconds = scene->is_calm ? 0 : look->age;
    const double swelling =
        1 - pow(1 - real_min((look->age + TICK_SECONDS) / SWELLING_SECONDS, 1), 3);
    for (int i = 0; i < ring->count; i++) {
        const double round = (i + real_random(rng, -0.3, 0.3)) / ring->count;
        const double phase = real_random(rng, 0, FULL_CIRCLE) + seconds * real_random(rng, 1, 2);
        // Each goes in its own time, so the cloud comes apart.
        const double last = real_random(rng, 0.7, 1.15);
        const double left = real_ease(last, last - 0.7, look->clearing);
        const Vec edge = on_outline(look, round + seconds * ring->spin / FULL_CIRCLE);
        const Vec at = vec_mix(look->centre, edge, (ring->out + 0.03 * cos(phase)) * swelling);
        const double size =
            look->radius * ring->size * (real_random(rng, 0.9, 1.2) + 0.1 * sin(phase));
        const double radius = real_min(size, 1.12 * distance_to_outline(look, at) + 0.03) *
                              real_mix(0.4, 1, swelling) * real_mix(0.55, 1, left);
        const Puff puff = {camera_to_pixels(&scene->camera, at), radius * scene->camera.scale,
                           0.4 * phase + i};
        draw_batch_puff(&scene->list.above, puff, colour_scale(look->colour, ring->brightness),
                        0.92 * left * look->density * look->density);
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
    static const Colour HAZE = {140, 148, 182};
    const CloudLook look = look_of(scene, cloud);
    draw_batch_polygon(&scene->list.above, clouds_polygon(scene, cloud),
                       colour_tint(look.colour, HAZE),
                       real_mix(0.8, 0.3, look.clearing) * look.density);
    Rng rng = {look.seed};
    for (int i = 0; i < COUNT_OF(BILLOW_RINGS); i++) {
        list_billows(scene, &look, &BILLOW_RINGS[i], &rng);
    }
    const double gaps = look.clearing > 0 ? real_mix(0.25, 0.9, look.clearing) : 0;
    ground_marks_list_loop(scene, look.corners, CLOUD_CORNERS,
                           (Stroke){gaps > 0 ? 0.045 : 0.028, look.colour, 0.9, gaps});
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

// The world is cut into square plots, each of which has one mote at a time.
//
// Nothing here may look like a sign of play. So rain makes no rings and falls across the cones'
// stripes, and nothing is gold, or as large and steady as a dot of a cone or of a stone's arc.
#include "game/view/weather.h"

#include "game/view/birds.h"
#include "game/view/lighting.h"

// The share of its strength that a mote keeps out of sight.
#define IN_THE_DARK 0.5

typedef struct Mote {
    Vec at;         // in pixels
    double scale;   // pixels to a hex
    double seconds; // since it appeared
    double trait;   // its own number, from 0 to 1
    double opacity;
} Mote;

typedef struct WeatherType {
    void (*list)(DrawBatch *batch, Mote mote);
    double plot;    // hexes along a side
    double seconds; // that a mote lasts
    Vec drift;      // how far it goes in that time
    Vec wander;     // and how far it strays from that line
    bool needs_land;
    bool glows; // the darkness does not dim it
} WeatherType;

// How far rain goes east for each hex that it falls.
#define RAIN_SLANT 0.2

static void list_raindrop(DrawBatch *batch, Mote mote) {
    static const Colour RAIN = {186, 208, 228};
    const double length = real_mix(0.2, 0.38, mote.trait) * mote.scale;
    const Vec tail = vec_along(mote.at, (Vec){RAIN_SLANT, 1}, -length);
    draw_batch_capsule(batch, (Capsule){mote.at, tail, 0.011 * mote.scale, 0}, RAIN,
                       0.62 * mote.opacity, 0);
}

static void list_snowflake(DrawBatch *batch, Mote mote) {
    static const Colour SNOW = {236, 242, 255};
    const double radius = real_mix(0.028, 0.058, mote.trait * mote.trait) * mote.scale;
    draw_batch_blot(batch, mote.at, (Vec){radius, radius}, SNOW, 0.85 * mote.opacity);
}

// It spins, and is thin when it is edge on.
static void list_leaf(DrawBatch *batch, Mote mote) {
    static const Colour RED = {168, 62, 44};
    static const Colour RUST = {196, 116, 54};
    const double turn = mote.seconds * real_mix(-2, 2, mote.trait) + 40 * mote.trait;
    const double facing = fabs(sin(mote.seconds * 2.6 + 20 * mote.trait));
    const Vec half = vec_polar(turn, 0.06 * mote.scale);
    const double width = real_mix(0.012, 0.036, facing) * mote.scale;
    const Colour colour = colour_scale(colour_mix(RED, RUST, mote.trait), 0.75 + 0.25 * facing);
    for (int end = -1; end <= 1; end += 2) {
        draw_batch_capsule(batch, (Capsule){mote.at, vec_along(mote.at, half, end), width, 0},
                           colour, 0.9 * mote.opacity, 0);
    }
}

static void list_firefly(DrawBatch *batch, Mote mote) {
    static const Colour HALO = {130, 230, 70};
    static const Colour SPARK = {206, 255, 140};
    const double pulse = real_ease(-0.7, 0.8, sin(mote.seconds * 2 + 20 * mote.trait));
    const Vec size = {mote.scale, mote.scale};
    draw_batch_blot(batch, mote.at, vec_scale(size, 0.14), HALO, 0.3 * pulse * mote.opacity);
    draw_batch_blot(batch, mote.at, vec_scale(size, 0.036), SPARK, pulse * mote.opacity);
}

static const WeatherType WEATHER_TYPES[WEATHER_COUNT] = {
    [WEATHER_RAIN] = {list_raindrop, 1.35, 0.34, .drift = {2.3 * RAIN_SLANT, 2.3}},
    [WEATHER_SNOW] = {list_snowflake, 1.2, 4, {-0.7, 2.1}, .wander = {0.16, 0.04}},
    [WEATHER_LEAVES] = {list_leaf, 3, 4.5, {-2, 1.6}, {0.35, 0.14}, .needs_land = true},
    [WEATHER_FIREFLIES] =
        {list_firefly, 2.4, 6, {0.2, -0.3}, {0.4, 0.3}, .needs_land = true, .glows = true},
};

static bool can_end_at(const Scene *scene, const WeatherType *type, Vec end) {
    const Tile tile = map_tile(&scene->stage->level->map, hex_at(vec_to_point(end)));
    return !TERRAIN_STYLES[tile.terrain].roofed &&
           (tile.terrain != TERRAIN_NOTHING || !type->needs_land);
}

// From 0 to 1, how far the picture shows the inside of a roofed room at a place, and not its roof.
static double seen_indoors(const Scene *scene, Vec place) {
    const Rooms *rooms = &scene->stage->level->rooms;
    const Room *room = rooms_at(rooms, vec_to_point(place));
    if (!room || room->roof == ROOF_NONE) {
        return 0;
    }
    return room == rooms_at(rooms, vec_to_point(scene->player.position))
               ? 1
               : real_ease(0, 0.3, lighting_exposure(scene, (Footprint){place, 0.2, 0}));
}

static void list_plot(Scene *scene, const WeatherType *type, int x, int y) {
    const uint32_t plot = hash_add(hash_add(scene->stage->level->seed, x), y);
    const double lives = scene->clock / type->seconds + real_random(&(Rng){plot}, 0, 1);
    const double age = lives - floor(lives);
    Rng rng = {hash_add(plot, (int64_t)floor(lives))};
    Vec end = {real_random(&rng, x, x + 1) * type->plot, 0};
    end.y = real_random(&rng, y, y + 1) * type->plot;

    Mote mote = {.scale = scene->camera.scale, .seconds = age * type->seconds};
    mote.trait = real_random(&rng, 0, 1);
    const double sway = mote.seconds * real_random(&rng, 0.8, 1.6) + 50 * mote.trait;
    const Vec strayed = {type->wander.x * sin(sway), type->wander.y * cos(1.4 * sway)};
    const Vec place = vec_along(vec_add(end, strayed), type->drift, age - 1);
    mote.at = camera_to_pixels(&scene->camera, place);

    const int column = real_floor(mote.at.x);
    const int row = real_floor(mote.at.y);
    if (rect_contains(camera_bounds(&scene->camera), column, row) && can_end_at(scene, type, end)) {
        mote.opacity = real_ease(0, 0.2, real_min(age, 1 - age)) * (1 - seen_indoors(scene, place));
        if (mote.opacity > 0) {
            type->list(&scene->list.above, mote);
        }
    }
}

static void list_motes(Scene *scene, const WeatherType *type) {
    // A mote that is in the picture ends in it, or as far beyond it as it has yet to go.
    const Camera *camera = &scene->camera;
    const Vec first = camera_to_world(camera, (Vec){0, 0});
    const Vec last = camera_to_world(camera, (Vec){camera->width, camera->height});
    Vec ends[] = {first, last, vec_add(first, type->drift), vec_add(last, type->drift)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        ends[i] = vec_scale(ends[i], 1 / type->plot);
    }
    const Rect plots = rect_around(ends, COUNT_OF(ends), vec_length(type->wander) / type->plot);
    scene->list.above.dimming = type->glows ? 0 : 1 - IN_THE_DARK;
    for (int y = plots.top; y < plots.bottom; y++) {
        for (int x = plots.left; x < plots.right; x++) {
            list_plot(scene, type, x, y);
        }
    }
    scene->list.above.dimming = 0;
}

void weather_list(Scene *scene) {
    if (scene->is_calm) {
        return;
    }
    birds_list(scene);
    const WeatherType *type = &WEATHER_TYPES[scene->stage->level->weather];
    if (type->list) {
        list_motes(scene, type);
    }
}

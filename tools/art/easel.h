// Where one sprite is painted. Positions are in hexes from its pivot, with y running down.
#pragma once

#include "engine/paint/shapes.h"
#include "engine/terrain/sprites.h"

typedef struct Easel {
    Brush brush;
    const SpriteType *type;
    Vec pivot; // in pixels
    Rng rng;
} Easel;

Easel easel_new(Arena *arena, SpriteId id, uint32_t seed);

double easel_random(Easel *easel, double low, double high);
void easel_polygon(Easel *easel, const Vec *points, int count, Colour colour);
void easel_stroke(Easel *easel, Capsule capsule, Colour colour, double relief);
void easel_ball(Easel *easel, Vec centre, double radius, Colour colour, double relief);
void easel_box(Easel *easel, Vec top_left, Vec bottom_right, Colour colour);

// Roughens what has been painted, by up to `amount` of its brightness.
void easel_weather(Easel *easel, double amount);

// The two ends of a sprite's range of colour.
typedef struct Palette {
    Colour dark, light;
} Palette;

static inline Colour palette_at(Palette palette, double share) {
    return colour_mix(palette.dark, palette.light, real_clamp(share, 0, 1));
}

typedef void Painter(Easel *easel, Palette palette);

// In plants.c.
Painter paint_conifer, paint_broadleaf, paint_bush, paint_grass, paint_flowers;

// In things.c.
Painter paint_rock, paint_masonry, paint_lamp, paint_chest, paint_key;

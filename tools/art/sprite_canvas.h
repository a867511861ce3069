// Where one sprite is painted. Positions are in hexes from its pivot, with y running down.
#pragma once

#include "engine/raster/shapes.h"
#include "engine/terrain/sprites.h"
#include "tools/art/palette.h"

enum { SPRITE_SCALE = 160 }; // pixels to a hex

// What a season lays over a plant or a rock.
typedef enum TrimKind { TRIM_NONE, TRIM_BLOSSOM, TRIM_SNOW } TrimKind;

typedef struct Trim {
    TrimKind kind;
    Palette palette;
} Trim;

typedef struct SpriteCanvas {
    Brush brush;
    const SpriteType *type;
    Vec pivot; // in pixels
    Rng rng;
    Trim trim;
} SpriteCanvas;

SpriteCanvas sprite_canvas_new(Arena *arena, const SpriteType *type, uint32_t seed);

double sprite_canvas_random(SpriteCanvas *canvas, double low, double high);
void sprite_canvas_polygon(SpriteCanvas *canvas, const Vec *points, int count, Colour colour);
void sprite_canvas_stroke(SpriteCanvas *canvas, Capsule capsule, Colour colour, double relief);
void sprite_canvas_ball(SpriteCanvas *canvas, Vec centre, double radius, Colour colour,
                        double relief);
void sprite_canvas_box(SpriteCanvas *canvas, Vec top_left, Vec bottom_right, Colour colour);

// The point that the middle of a pixel shows.
Vec sprite_canvas_point(const SpriteCanvas *canvas, int x, int y);

// Roughens what has been painted, by up to `amount` of its brightness.
void sprite_canvas_weather(SpriteCanvas *canvas, double amount);

typedef void SpritePainter(SpriteCanvas *canvas, Palette palette);

typedef struct SpriteRecipe {
    SpritePainter *paint;
    Palette palette;
    Trim trim;
} SpriteRecipe;

// In plants.c.
SpritePainter paint_conifer, paint_broadleaf, paint_birch, paint_bare_tree, paint_bush;
SpritePainter paint_grass, paint_tall_grass, paint_fern, paint_flowers;

// In rocks.c.
SpritePainter paint_rock, paint_masonry;

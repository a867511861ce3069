// Everything that one picture of the world shows, as plain data. Whoever knows the game fills it
// in, and painter.h only reads it. Positions and lengths are in the picture's pixels.
#pragma once

#include "engine/painter/block.h"
#include "engine/raster/shapes.h"
#include "engine/terrain/water.h"

typedef enum DrawKind {
    DRAW_CAPSULE,
    DRAW_BLOT,
    DRAW_RING,
    DRAW_PUFF,
    DRAW_POLYGON,
    DRAW_SPRITE,
    DRAW_BLOCK,
    DRAW_PICTURE
} DrawKind;

// A sprite that belongs to whoever lists it. Its rows are padded and trimmed as sprite.h says.
typedef struct DrawPicture {
    const Sprite *sprite;
    int left, top;
    const uint8_t *mask; // may be NULL. A byte for each pixel: 255 shows it, and 0 hides it
    int mask_stride;
    // Changes whenever the sprite's pixels do, and is never used again for others at the same
    // address. The painter notices by itself where the mask has changed.
    uint32_t version;
} DrawPicture;

// A run of the list's points.
typedef struct DrawPolygon {
    int first, count;
    Rect bounds;
} DrawPolygon;

// A shape of engine/raster/shapes.h, a polygon, a sprite from the atlas, a block or a picture.
typedef struct DrawItem {
    DrawKind kind;
    Colour colour; // of a shape, or the tint of anything else
    Vec at;        // its centre, its pivot, or a capsule's first end
    double opacity;
    double dimming; // the share of that which it loses if `at` is out of sight
    union {
        struct {
            Vec end;
            double radius, end_radius, relief;
        } capsule;
        Vec radii; // of a blot
        struct {
            double radius, width;
        } ring;
        struct {
            double radius, turn, softness;
        } puff;
        DrawPolygon polygon;
        struct {
            int id, variant;
            double exposure;
        } sprite;
        struct {
            Block block;
            double exposure;
        } block;
        struct {
            DrawPicture picture;
            double exposure;
        } picture;
    };
} DrawItem;

// Items that are painted in order. It grows in its arena.
typedef struct DrawBatch {
    Arena *arena;
    ARRAY(DrawItem) items;
    double dimming; // for the items that are added next
} DrawBatch;

void draw_batch_capsule(DrawBatch *batch, Capsule capsule, Colour colour, double opacity,
                        double relief);
void draw_batch_blot(DrawBatch *batch, Vec centre, Vec radii, Colour colour, double opacity);
void draw_batch_ring(DrawBatch *batch, Vec centre, double radius, double width, Colour colour,
                     double opacity);
void draw_batch_puff(DrawBatch *batch, Puff puff, Colour colour, double opacity);
// It is never dimmed, and cannot be fleeting.
void draw_batch_polygon(DrawBatch *batch, DrawPolygon polygon, Colour colour, double opacity);
void draw_batch_sprite(DrawBatch *batch, int id, int variant, Vec pivot, Shade shade);
void draw_batch_block(DrawBatch *batch, Block block, Vec middle, Shade shade);
void draw_batch_picture(DrawBatch *batch, DrawPicture picture, Shade shade);

// It is taken out of the mask of hiding cells, unless it leaves the ground bare.
typedef struct DrawFloor {
    DrawPolygon outline;
    bool is_bare;
} DrawFloor;

// It warms the ground in its outline, which is then in the mask of lit ground.
typedef struct DrawLight {
    DrawPolygon outline;
    Vec centre;
    double radius;
} DrawLight;

// Bright at the centre, but still plain at the rim, since the edge of a light matters most.
static inline float draw_light_strength(float share_of_radius_squared) {
    const float inside = 1 - share_of_radius_squared;
    return 0.3F + 0.7F * inside * inside * (0.5F + 0.5F * inside);
}

// What is outside its outline is dark, and what is inside fades to dark at its range.
typedef struct DrawSight {
    bool is_limited; // otherwise the whole picture is in sight
    DrawPolygon outline;
    Vec eye;
    double range;
} DrawSight;

// Sight starts to fade at this share of its range.
#define SIGHT_FADE_START 0.72

// From 1 near the eye to 0 at the range.
static inline float draw_sight_strength(float share_of_range_squared) {
    return float_ease(0, (float)(1 - SIGHT_FADE_START * SIGHT_FADE_START),
                      1 - share_of_range_squared);
}

// The masks that a pixel of a cone may be in.
typedef enum ConeMask {
    CONE_MASK_INNER = 1 << 0,  // the cone's inner outline
    CONE_MASK_LIT = 1 << 1,    // any light
    CONE_MASK_HIDING = 1 << 2, // the list's hiding cells
    CONE_MASK_FIRST_CIRCLE = 1 << 3,
    CONE_MASK_SECOND_CIRCLE = 1 << 4,
    CONE_MASK_SETS = 1 << 5,
} ConeMask;

// It tints the ground in its outline, solidly or in stripes, and has a bright rim.
typedef struct DrawCone {
    DrawPolygon outline, inner;
    Vec eye;
    double circles[2]; // radii, round the eye
    // It leaves out whatever is both in this polygon and within this radius of the eye.
    DrawPolygon gap;
    double gap_radius;
    // A truth table. Bit N is set if a pixel is solid when the ConeMasks that it is in sum to N.
    uint32_t solid;
    Colour colour;
    uint8_t urgency;    // below 32. Where cones overlap alike, the most urgent gives the colour
    double in_the_dark; // from 0 to 1, how strongly it shows out of sight
} DrawCone;

typedef struct DrawStyle {
    Colour gloom;     // tints what is out of sight
    float light_glow; // how much brighter a light is than the ground
    // The ground under a cone is first drawn this many 256ths of the way to this colour.
    uint8_t cone_dimming;
    Colour cone_shadow;
} DrawStyle;

// The parts are painted in the order that they have here. What it points to is borrowed, and must
// not change until it has been painted.
typedef struct DrawList {
    Arena *arena;
    Viewport view;
    DrawStyle style;
    const Atlas *atlas;
    ARRAY(Vec) points;

    const ChunkList *chunks;
    const Ripples *ripples;
    double water_seconds;
    DrawBatch flat; // lit, darkened and tinted as the ground is
    ARRAY(DrawLight) lights;
    DrawSight sight;

    ARRAY(Cell) hiding;      // at least those that a cone touches
    ARRAY(DrawFloor) floors; // the last that holds a pixel decides
    ARRAY(DrawCone) cones;
    DrawBatch above;
    int fleeting_count; // of the last items above: so many never hold still, and are not worth
                        // keeping
} DrawList;

// It lives in `arena`, and starts with room for a usual picture.
DrawList draw_list_new(Arena *arena);

// Empties it, but keeps its room.
void draw_list_clear(DrawList *list);

// Copies the points.
DrawPolygon draw_list_polygon(DrawList *list, const Vec *points, int count);

// Adds another closed outline to the latest polygon, which may be empty. The two are joined by an
// edge there and back, which covers nothing. One that runs the other way round is a hole.
void draw_list_add_loop(DrawList *list, DrawPolygon *polygon, const Vec *points, int count);

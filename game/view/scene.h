// Paints the world as the player sees it. It reads the simulation and never changes it.
//
// The other files in game/view each paint one layer of a Scene; scene.c puts them in order.
#pragma once

#include "engine/paint/shapes.h"
#include "engine/sight/horizon.h"
#include "engine/terrain/oven.h"
#include "game/view/actor.h"
#include "game/view/art.h"
#include "game/view/camera.h"

typedef struct Props Props;

// The spare masks can reach this far past each edge of the picture.
enum { MASK_MARGIN = 2 };

// What depends on the size of the picture, and is made again when that changes.
typedef struct Canvas {
    Arena arena;
    Land land;
    Oven *oven;
    Mask sight;         // the player's fan, faded toward its range
    Mask spare[2];      // working memory
    uint8_t *spare_row; // and two rows of bytes
} Canvas;

// What casting some fans took.
typedef struct Effort {
    int fans, rays;
    double seconds;
} Effort;

typedef struct Scene {
    const Stage *stage;
    const Art *art;
    const State *state; // the later tick of the moment being shown
    double clock;       // seconds, for things that flicker and pulse
    bool fresh;         // the next frame starts from nothing, with no easing
    Camera camera;
    Actor player;
    Actor *guards;
    double *door_swings; // from 0, closed, to 1
    Canvas canvas;
    Brush brush; // over the picture being painted
    const SightIndex *sight_index;
    Fan *player_fan, *spare_fan;
    Vec *outline; // working memory, with room for any fan
    Horizon *horizon;
    Props *props;
    Effort player_effort, effort; // of the latest picture: the first fan, and all of them
} Scene;

// The scene lives in `arena`, and must be closed before that is freed.
Scene *scene_open(Arena *arena, const Stage *stage, const Art *art);
void scene_close(Scene *scene);

// For a jump in time, such as a restart.
void scene_cut(Scene *scene);

// `seconds` have passed since the last picture.
void scene_paint(Scene *scene, const Image *picture, Moment moment, double seconds);

// A fan in the picture's pixels. It lasts until the next is cast.
typedef struct Outline {
    const Vec *points;
    int count;
} Outline;

// Casts a fan among the stage's walls.
Outline scene_cast(Scene *scene, Gaze gaze, Fan *fan);

// An eye at this point, looking all round by open sight.
Gaze scene_gaze(const Scene *scene, Vec eye, Fixed range);

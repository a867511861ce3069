// Paints the world as the player sees it. It reads the simulation and never changes it.
//
// The other files in game/view each paint one layer of a Scene; scene.c puts them in order.
#pragma once

#include "engine/paint/shapes.h"
#include "engine/sight/horizon.h"
#include "engine/sight/vicinity.h"
#include "game/view/actor.h"
#include "game/view/canvas.h"
#include "game/view/echoes.h"
#include "game/view/looks.h"
#include "game/view/stonework.h"

typedef struct Props Props;

// What casting some fans took.
typedef struct Effort {
    int fans, rays;
    double seconds;
} Effort;

typedef ARRAY(int) IndexList;

// A guard as the player last saw it.
typedef struct Memory {
    Actor actor;
    double strength; // fades from 1 to 0
} Memory;

typedef enum VantageKind { VANTAGE_PLAYER, VANTAGE_GUARD, VANTAGE_ALL } VantageKind;

// Whose sight lights the picture. The camera follows them too, unless it is aimed.
typedef struct Vantage {
    VantageKind kind;
    int guard;
    bool is_aimed;
    Vec aim;
} Vantage;

typedef struct Scene {
    Arena *arena;
    Arena stage_arena; // for what goes when the stage is changed
    const Stage *stage;
    Studio studio;
    Scenery scenery;
    const State *state; // the later tick of the moment being shown
    double clock;       // seconds, for the weather and things that flicker and pulse
    bool fresh;         // the next frame starts from nothing, with no easing
    bool patient;       // a picture waits for the oven, and so is the same every time
    bool is_calm;       // there is no weather, and nothing moves only for show
    Vantage vantage;
    Camera camera;
    Actor player;
    Actor rival; // the player on an earlier run. Whoever has one moves it
    Actor *guards;
    Memory *memories; // one for each guard
    Echoes *echoes;
    double *door_swings; // from 0, closed, to 1
    Walls built;         // the level's own walls and doors
    Oven *oven;
    Canvas canvas;
    Brush brush; // over the picture being painted
    Vicinity *vicinity;
    Fan *player_fan; // or the guard's, from its vantage
    Fan *spare_fan;
    Vec *outline; // working memory, with room for any fan
    Horizon *horizon;
    IndexList lamps_in_view;  // burning, and near enough to light something in the picture
    IndexList guards_in_view; // and not hidden
    Props *props;
    Effort player_effort, effort; // of the latest picture: the first fan, and all of them
} Scene;

// The scene lives in `arena`, and must be closed before that is freed. It starts patient.
Scene *scene_open(Arena *arena, const Stage *stage, Studio studio);
void scene_close(Scene *scene);

// After an edit. Only the ground that it changes is baked again, which for a new season or sky is
// all of it. The old stage may then be freed.
void scene_change(Scene *scene, const Stage *stage);
void scene_change_ground(Scene *scene, const Texture *ground);

// Drops what was seen and heard a moment ago, for when time runs backward.
void scene_forget(Scene *scene);

// For a jump in time, such as a restart.
void scene_cut(Scene *scene);

// Moves the figures and the camera on by `seconds`, for a picture of this size.
void scene_advance(Scene *scene, int width, int height, Moment moment, double seconds);

// The two halves of that, for a camera that moves while time stands still.
void scene_move(Scene *scene, Moment moment, double seconds);
void scene_look(Scene *scene, int width, int height, double seconds);

// Paints what is seen from the vantage, in a picture of the size that the scene was advanced for.
void scene_paint(Scene *scene, const Image *picture);

// Instead shows a state through a camera of the caller's, with nothing hidden. Paint it with the
// two painting functions below, over whatever the picture holds.
void scene_survey(Scene *scene, const State *state, Camera camera);

// The same, with the figures where scene_move has left them.
void scene_overlook(Scene *scene, Camera camera);

// The ground, its water and its lamplight. Alpha is left as GROUND_ flags and coverage.
void scene_paint_ground(Scene *scene, const Image *picture, const Image *backdrop);

// All the rest.
void scene_paint_above_ground(Scene *scene, bool with_cones);

// A fan in the picture's pixels. It lasts until the next is cast.
typedef struct Outline {
    const Vec *points;
    int count;
} Outline;

// Casts a fan among the stage's walls.
Outline scene_cast(Scene *scene, Gaze gaze, Fan *fan);

// An eye at this point, looking all round by open sight.
Gaze scene_gaze(const Scene *scene, Vec eye, Fixed range);

// What a guard at this point and facing could see, by open sight.
Gaze scene_guard_gaze(const Scene *scene, Vec eye, double facing);

static inline bool scene_shows_all(const Scene *scene) {
    return scene->vantage.kind == VANTAGE_ALL;
}

// The time for whatever moves only for show.
static inline double scene_idle_clock(const Scene *scene) {
    return scene->is_calm ? 0 : scene->clock;
}

static inline const SeasonLook *scene_season(const Scene *scene) {
    return &SEASON_LOOKS[scene->scenery.season];
}

static inline const SkyLook *scene_sky(const Scene *scene) {
    return &SKY_LOOKS[scene->scenery.sky];
}

static inline Stonework scene_stonework(const Scene *scene) {
    return (Stonework){scene->stage->level, &scene->built, scene->door_swings};
}

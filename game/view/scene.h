// The world as the player sees it. It reads the simulation and never changes it.
//
// A Scene eases the camera and the figures between ticks. For each picture, the other files in
// game/view each add one layer to its DrawList, and engine/painter paints that.
#pragma once

#include "engine/sight/horizon.h"
#include "engine/sight/local_index.h"
#include "game/art/figure_boxes.h"
#include "game/art/theme_styles.h"
#include "game/view/actor.h"
#include "game/view/camera_rig.h"
#include "game/view/contour.h"
#include "game/view/costumes.h"
#include "game/view/flock.h"
#include "game/view/hiding_sight.h"
#include "game/view/noise_rings.h"
#include "game/view/props.h"
#include "game/view/roofs.h"
#include "game/view/thing_sprites.h"
#include "game/view/view_buffers.h"
#include "game/view/wall_blocks.h"

typedef enum UprightKind {
    UPRIGHT_BLOCK,
    UPRIGHT_PROP,
    UPRIGHT_THING,
    UPRIGHT_GUARD,
    UPRIGHT_PLAYER,
    UPRIGHT_PLANT,
} UprightKind;

// Anything that stands up.
typedef struct Upright {
    Vec foot;
    UprightKind kind;
    int index;          // in the list of its kind
    double depth;       // it is drawn in front of any with less. Mostly this is its foot's y
    const Plant *plant; // if it is one
} Upright;

// What casting some fans took.
typedef struct FanStats {
    int fans, rays;
    double seconds;
} FanStats;

typedef ARRAY(int) IndexList;

// A guard as the player last saw it.
typedef struct LastSeen {
    Actor actor;
    double strength; // fades from 1 to 0
} LastSeen;

typedef enum ViewpointKind { VIEWPOINT_PLAYER, VIEWPOINT_GUARD, VIEWPOINT_ALL } ViewpointKind;

// Whose sight lights the picture. The camera follows them too, unless it is aimed.
typedef struct Viewpoint {
    ViewpointKind kind;
    int guard;
    bool is_aimed;
    Vec aim;
} Viewpoint;

// A tool whose effect is shown on the ground before it is used.
typedef struct ToolPreview {
    bool is_shown;
    Tool tool;
    Point aim; // if it is aimed
} ToolPreview;

typedef struct Scene {
    Arena *arena;
    Arena stage_arena; // for what goes when the stage is changed
    const Stage *stage;
    ViewResources resources;
    Scenery scenery;
    const State *state;  // the later tick of the moment being shown
    double clock;        // seconds, for the weather and things that flicker and pulse
    bool fresh;          // the next frame starts from nothing, with no easing
    bool waits_for_bake; // a picture waits for the baker, and so is the same every time
    bool is_calm;        // there is no weather, and nothing moves only for show
    Viewpoint viewpoint;
    ToolPreview preview; // whoever takes the player's input sets it
    Camera camera;
    CameraRig rig;
    Actor player;
    Actor ghost; // the player on an earlier run. Whoever has one moves it
    Actor *guards;
    LastSeen *last_seen;    // one for each guard
    FigureBox *guard_boxes; // working memory for an overlay, with room for every guard
    double sight;           // how far the player sees, eased
    DistanceField *field;   // these two are working memory
    Contour *contour;
    NoiseRings *rings;
    Flock flock;
    double *door_swings; // from 0, closed, to 1
    Walls built;         // the level's own walls and doors
    PropSprites *props;
    Roofs roofs;
    Baker *baker;
    ViewBuffers buffers;
    DrawList list;  // of the latest picture
    int first_mark; // of its items above the ground. Those before it do not show through roofs
    Brush brush;    // over that picture, for whoever marks it afterward
    LocalIndex *local_index;
    HidingSight hiding_sight;
    Fan *player_fan; // or the guard's, from its viewpoint
    Fan *spare_fan;
    Vec *outline; // working memory, with room for any fan
    Horizon *horizon;
    ARRAY(Light) lights_in_view; // near enough to light something in the picture
    IndexList guards_in_view;    // in the picture, and not hidden
    ThingSpriteList things_in_view;
    BlockList blocks_in_view;
    ARRAY(Upright) uprights;     // from back to front, but for the plants, which come sorted
    ARRAY(Upright) before_roofs; // those that stand in front of one
    FanStats player_fan_stats, fan_stats; // of the latest picture: the first fan, and all of them
} Scene;

// The scene lives in `arena`, and must be closed before that is freed.
// It starts with `waits_for_bake` set.
Scene *scene_open(Arena *arena, const Stage *stage, ViewResources resources);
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
void scene_advance(Scene *scene, int width, int height, TickBlend moment, double seconds);

// The two halves of that, for a camera that moves while time stands still.
void scene_move(Scene *scene, TickBlend moment, double seconds);
void scene_look(Scene *scene, int width, int height, double seconds);

// Paints what is seen from the viewpoint, in a picture of the size that the scene was advanced for.
void scene_paint(Scene *scene, const Image *picture);

// Instead shows a state through a camera of the caller's, with nothing hidden. Paint it with the
// two painting functions below, over whatever the picture holds.
void scene_show_whole(Scene *scene, const State *state, Camera camera);

// The same, with the figures where scene_move has left them.
void scene_overlook(Scene *scene, Camera camera);

// The ground, its water and its lights. Alpha is left as ground_coverage reads it.
void scene_paint_ground(Scene *scene, const Image *picture, const Image *backdrop);

// All the rest.
void scene_paint_above_ground(Scene *scene, bool with_cones);

// The player and the guards once more, over whatever has been drawn on them since.
void scene_paint_figures(Scene *scene);

// A fan in the picture's pixels. It lasts until the next is cast.
typedef struct Outline {
    const Vec *points;
    int count;
} Outline;

Outline scene_outline(const Scene *scene, const Fan *fan);

// Casts a fan among the stage's walls and the clouds of smoke.
Outline scene_cast(Scene *scene, FanQuery query, Fan *fan);

// The same, into the list.
DrawPolygon scene_list_fan(Scene *scene, FanQuery query);

// An eye at this point, looking all round by open sight.
FanQuery scene_fan_query(const Scene *scene, Vec eye, Fixed range);

// What a guard at this point and facing could see, by open sight.
FanQuery scene_guard_fan_query(const Scene *scene, int guard, Vec eye, double facing);

// It has none while it is blind, or in smoke.
bool scene_guard_has_cone(const Scene *scene, int guard);

// Where the rules have the player. In a hiding place, and while being pulled from one, that is the
// way in, wherever the figure is.
static inline Vec scene_player_place(const Scene *scene) {
    const Player *player = &scene->state->player;
    const bool is_pulled_out = player->recovery_ticks > 0 &&
                               player->animation == ANIMATION_EMERGE &&
                               point_equal(player->leapt_from, player->animation_at);
    return player_is_hidden(player) || is_pulled_out ? vec_of(player->position)
                                                     : scene->player.position;
}

static inline bool scene_shows_all(const Scene *scene) {
    return scene->viewpoint.kind == VIEWPOINT_ALL;
}

// From a guard's viewpoint, another's cone or nose would be taken for its own.
static inline bool scene_hides_senses_of(const Scene *scene, int guard) {
    return scene->viewpoint.kind == VIEWPOINT_GUARD && scene->viewpoint.guard != guard;
}

// The time for whatever moves only for show.
static inline double scene_idle_clock(const Scene *scene) {
    return scene->is_calm ? 0 : scene->clock;
}

static inline const SeasonStyle *scene_season(const Scene *scene) {
    return &SEASON_STYLES[scene->scenery.season];
}

static inline const SkyStyle *scene_sky(const Scene *scene) {
    return &SKY_STYLES[scene->scenery.sky];
}

static inline Costume scene_costume(const Scene *scene, int guard) {
    return GUARD_COSTUMES[scene->stage->level->guards.items[guard].kind];
}

static inline WallBlocks scene_wall_blocks(const Scene *scene) {
    return (WallBlocks){scene->stage->level, &scene->built, scene->door_swings};
}

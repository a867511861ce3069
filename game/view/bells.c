#include "game/view/bells.h"

#include "game/view/figure.h"
#include "game/view/flourishes.h"

// In seconds.
#define PEAL_TIME 3.0
#define SWING_TIME 0.7

// Where the pictures have the bell and the end of its arm, in hexes on screen from its foot.
static const Vec MIDDLE = {0, -0.68};
static const Vec ARM_ENDS[] = {{0.35, -0.75}, {0.35, -1.03}};

static int hauler_of(const Scene *scene, int bell) {
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        if (scene->state->guards[i].task == TASK_RING && scene->state->guards[i].bell == bell) {
            return i;
        }
    }
    return NO_GUARD;
}

static void list_rope(Scene *scene, Vec from, Vec to, Shade shade) {
    static const Colour HEMP = {214, 188, 136};
    static const Colour GRIP = {214, 60, 56};
    DrawBatch *batch = &scene->list.above;
    const double scale = scene->camera.scale;
    const Vec grip = vec_along(to, vec_unit(vec_sub(from, to)), 0.16 * scale);
    draw_batch_capsule(batch, (Capsule){from, to, 0.028 * scale, 0.028 * scale}, COLOUR_OUTLINE,
                       shade.opacity, 0);
    draw_batch_capsule(batch, (Capsule){from, to, 0.015 * scale, 0.015 * scale},
                       colour_shade(HEMP, shade), shade.opacity, 0.4);
    draw_batch_capsule(batch, (Capsule){grip, to, 0.028 * scale, 0.028 * scale},
                       colour_shade(GRIP, shade), shade.opacity, 0.6);
}

bool bells_list_moving(Scene *scene, const ThingSprite *bell, Shade shade) {
    const State *state = scene->state;
    const int hauler = hauler_of(scene, bell->index);
    const double since = (state->tick - state->alarm_tick) * TICK_SECONDS;
    const bool peals =
        state->alarm_tick > 0 && state->alarm_bell == bell->index && since < PEAL_TIME;
    if ((hauler == NO_GUARD && !peals) ||
        state_flag(scene->stage, state, FLAG_BELL_CUT, bell->index)) {
        return false;
    }
    const double scale = scene->camera.scale;
    const Vec foot = camera_to_pixels(&scene->camera, bell->place);
    const double swing = cos(2 * PI * since / SWING_TIME);
    Vec end = vec_along(
        foot, (Vec){0.35 + 0.05 * sin(2 * PI * since / SWING_TIME), -0.2 + 0.12 * swing}, scale);
    bool is_pulled = swing > 0;
    if (hauler != NO_GUARD) {
        const Actor *actor = &scene->guards[hauler];
        const Figure figure = {actor, scene_costume(scene, hauler),
                               camera_to_pixels(&scene->camera, actor->position), scale, 0};
        end = vec_mix(end, figure_hand(figure, HAND_RIGHT), actor->activities[ACTIVITY_HAULING]);
        is_pulled = figure_hand(figure, HAND_RIGHT).y > figure_head(figure).y;
    }
    // It is heard, so it shows even in the dark.
    shade.exposure = real_max(shade.exposure, 0.85);
    const int side = is_pulled ? 0 : 1;
    draw_batch_sprite(&scene->list.above,
                      sprite_table_find(&scene->scenery.art.sprite_table, BELL_SWINGS[side].sprite),
                      0, foot, shade);
    list_rope(scene, vec_along(foot, ARM_ENDS[side], scale), end, shade);
    if (peals) {
        flourishes_list_burst(scene,
                              (Burst){vec_along(foot, MIDDLE, scale), is_pulled ? PI : 0, 0.4, 3,
                                      0.42, 0.46 + 0.16 * fabs(swing),
                                      shade.opacity * real_ease(PEAL_TIME, PEAL_TIME / 2, since)});
    }
    return true;
}

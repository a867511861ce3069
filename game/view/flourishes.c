#include "game/view/flourishes.h"

#include "game/sim/hiding.h"
#include "game/view/activities.h"
#include "game/view/figure.h"

// In seconds.
#define NOTES_TIME 0.9
#define CRACK_TIME 0.3
#define SNATCH_TIME 0.3
#define STIR_TIME 0.55

static const Colour PALE = {255, 250, 226};

static void list_stroke(Scene *scene, Capsule stroke, Colour colour, double opacity) {
    const double edge = 0.016 * scene->camera.scale;
    const Capsule edged = {stroke.a, stroke.b, stroke.a_radius + edge, stroke.b_radius + edge};
    draw_batch_capsule(&scene->list.above, edged, COLOUR_OUTLINE, 0.7 * opacity * opacity, 0);
    draw_batch_capsule(&scene->list.above, stroke, colour, opacity, 0);
}

void flourishes_list_burst(Scene *scene, Burst burst) {
    const double scale = scene->camera.scale;
    for (int i = 0; i < burst.strokes && burst.opacity > 0; i++) {
        const Vec way =
            vec_polar(burst.bearing + burst.spread * (2.0 * i / (burst.strokes - 1) - 1), scale);
        list_stroke(scene,
                    (Capsule){vec_along(burst.centre, way, burst.inner),
                              vec_along(burst.centre, way, burst.outer), 0.008 * scale,
                              0.022 * scale},
                    PALE, burst.opacity);
    }
}

static Figure figure_of(const Scene *scene, const Actor *actor, Costume costume) {
    return (Figure){actor, costume, camera_to_pixels(&scene->camera, actor->position),
                    scene->camera.scale, scene_idle_clock(scene)};
}

static void list_note(Scene *scene, Vec head, double opacity) {
    const double scale = scene->camera.scale;
    const Vec foot = vec_along(head, (Vec){0.034, 0}, scale);
    const Vec top = vec_along(foot, (Vec){0, -0.16}, scale);
    list_stroke(
        scene,
        (Capsule){top, vec_along(top, (Vec){0.06, 0.055}, scale), 0.02 * scale, 0.008 * scale},
        PALE, opacity);
    list_stroke(scene, (Capsule){foot, top, 0.012 * scale, 0.012 * scale}, PALE, opacity);
    list_stroke(scene, (Capsule){head, head, 0.045 * scale, 0.045 * scale}, PALE, opacity);
}

static void list_notes(Scene *scene, Figure thief) {
    static const double DRIFTS[] = {0.42, -0.4, 0.12};
    const Vec head = figure_head(thief);
    for (int i = 0; i < COUNT_OF(DRIFTS); i++) {
        const double age = (thief.actor->seconds - 0.13 * i) / (0.7 * NOTES_TIME);
        if (age >= 0 && age < 1) {
            const Vec drift = {DRIFTS[i] * (0.4 + 0.6 * sqrt(age)), -0.12 - 0.45 * age};
            list_note(scene, vec_along(head, drift, thief.scale), real_ease(1, 0.6, age));
        }
    }
}

static void list_crack(Scene *scene) {
    const double age = (scene->player.seconds - COSH_SECONDS) / CRACK_TIME;
    if (age < 0 || age >= 1) {
        return;
    }
    const Vec head = vec_sub(vec_of(scene->state->player.animation_at), (Vec){0, 0.68});
    const double reach = 0.32 + 0.22 * sqrt(age);
    flourishes_list_burst(scene,
                          (Burst){camera_to_pixels(&scene->camera, head), -PI / 2, 0.87 * PI, 8,
                                  reach * (0.5 + 0.4 * age), reach, real_ease(1, 0.6, age)});
}

// A belt is emptied in order, so it is the last that is gone from the nearest guard who had any.
static const Carried *latest_prize(const Scene *scene) {
    const Stage *stage = scene->stage;
    const Carried *prize = NULL;
    Fixed least = INT32_MAX;
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried *carried = &stage->carried.items[i];
        const Fixed distance = point_distance(scene->state->guards[carried->guard].position,
                                              scene->state->player.animation_at);
        if (distance <= least &&
            state_flag(stage, scene->state, thing_flag(carried->kind), carried->index)) {
            prize = carried;
            least = distance;
        }
    }
    return prize;
}

// It flies from the belt, and is held up for a moment.
static void list_prize(Scene *scene, Figure thief) {
    const Carried *prize = latest_prize(scene);
    if (!prize) {
        return;
    }
    const double flown = real_min(thief.actor->seconds / SNATCH_TIME, 1);
    const Vec belt = camera_to_pixels(
        &scene->camera, vec_sub(vec_of(scene->state->player.animation_at), (Vec){0, 0.25}));
    const Vec hand = vec_along(figure_hand(thief, HAND_RIGHT), (Vec){0, -0.1}, thief.scale);
    const Vec at =
        vec_along(vec_mix(belt, hand, flown), (Vec){0, -1.6 * flown * (1 - flown)}, thief.scale);
    const double opacity = real_ease(0.2, 0.7, thief.actor->activities[ACTIVITY_PICKING]);
    thing_sprites_list_loose(scene, prize->kind, prize->index, at, opacity);
    const double gleam = (thief.actor->seconds - SNATCH_TIME) / CRACK_TIME;
    if (gleam > 0) {
        flourishes_list_burst(scene, (Burst){vec_along(at, (Vec){0, -0.08}, thief.scale), -PI / 2,
                                             0.45 * PI, 5, 0.26 + 0.14 * gleam, 0.38 + 0.08 * gleam,
                                             real_ease(1, 0.5, gleam)});
    }
}

static void list_call(Scene *scene, int guard) {
    const Actor *actor = &scene->guards[guard];
    const double strength = actor->activities[ACTIVITY_CALLING] * actor->presence;
    if (strength > 0) {
        const Figure figure = figure_of(scene, actor, scene_costume(scene, guard));
        const bool barks = figure.costume.is_on_all_fours;
        const Vec mouth = barks ? figure_head(figure) : figure_hand(figure, HAND_RIGHT);
        const Vec from = barks ? vec_sub(mouth, vec_polar(actor->facing, 1))
                               : vec_along(figure_head(figure), (Vec){0, 0.12}, figure.scale);
        const Vec way = vec_sub(mouth, from);
        const double inner = (barks ? 0.27 : 0.33) + 0.1 * fmod(3.5 * actor->seconds, 1);
        flourishes_list_burst(
            scene, (Burst){mouth, atan2(way.y, way.x), 0.45, 3, inner, inner + 0.13, strength});
    }
}

// They circle the head of a guard who is out cold.
static void list_stars(Scene *scene, int guard) {
    enum { STARS = 3, POINTS = 5 };
    static const Colour GOLD = {255, 226, 120};
    const Actor *actor = &scene->guards[guard];
    const double strength =
        real_ease(0.8, 0.9, actor->activities[ACTIVITY_OUT_COLD]) * actor->presence;
    if (strength == 0) {
        return;
    }
    const Figure figure = figure_of(scene, actor, scene_costume(scene, guard));
    const Vec head = figure_head(figure);
    for (int i = 0; i < STARS; i++) {
        const Vec round = vec_polar(3 * figure.clock + 2 * PI * i / STARS, 1);
        const Vec at = vec_along(head, (Vec){0.18 * round.x, 0.06 * round.y - 0.2}, figure.scale);
        draw_batch_blot(&scene->list.above, at, vec_scale((Vec){0.1, 0.1}, figure.scale),
                        COLOUR_OUTLINE, strength);
        for (int point = 0; point < POINTS; point++) {
            const Vec tip = vec_add(at, vec_polar(2 * PI * point / POINTS - PI / 2,
                                                  (0.06 + 0.01 * round.y) * figure.scale));
            draw_batch_capsule(&scene->list.above,
                               (Capsule){at, tip, 0.022 * figure.scale, 0.003 * figure.scale}, GOLD,
                               strength, 0);
        }
    }
}

// Seconds since a hiding place was last jolted, or INFINITY.
static double since_jolt(const Scene *scene, const Prop *prop) {
    const Player *player = &scene->state->player;
    const int index = (int)(prop - scene->stage->level->props.list.items);
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const Guard *guard = &scene->state->guards[i];
        if (guard->rummage_ticks > 0 && guard->hiding_place == index) {
            return guard->rummage_ticks % (RUMMAGE_TICKS / 3) * TICK_SECONDS;
        }
    }
    const bool is_used =
        player->animation == ANIMATION_HIDE || player->animation == ANIMATION_EMERGE;
    const double seconds =
        scene->player.seconds - (player->animation == ANIMATION_HIDE ? 0.7 * DIVE_SECONDS : 0);
    return is_used && seconds >= 0 && point_equal(player->animation_at, prop->position) ? seconds
                                                                                        : INFINITY;
}

Vec flourishes_prop_shake(const Scene *scene, const Prop *prop) {
    const double age =
        prop->kind->is_hiding_place && !scene->is_calm ? since_jolt(scene, prop) / STIR_TIME : 1;
    if (age >= 1) {
        return (Vec){0, 0};
    }
    const double strength = (1 - age) * (1 - age);
    return (Vec){0.07 * strength * cos(21 * age), -0.05 * strength * fabs(sin(10 * age))};
}

// Chaff and dust fly up from it, and fall.
static void list_chaff(Scene *scene, const Prop *prop) {
    enum { FLECKS = 11 };
    static const Colour CHAFF = {238, 210, 138};
    const double age = since_jolt(scene, prop) / STIR_TIME;
    const double scale = scene->camera.scale;
    const Vec middle =
        vec_sub(vec_of(prop->position), (Vec){0, real_min(prop->kind->height / 1000.0, 0.4)});
    for (int i = 0; i < FLECKS && age < 1; i++) {
        const double reach = prop->kind->width / 2500.0 + (0.3 + 0.12 * (i % 3)) * sqrt(age);
        const Vec flown =
            vec_add(vec_polar(-PI / 2 + 3.8 * ((double)i / (FLECKS - 1) - 0.5), reach),
                    (Vec){0, 0.4 * age * age});
        const Vec at = camera_to_pixels(&scene->camera, vec_add(middle, flown));
        const Vec half = vec_polar(2.4 * i + 7 * age, 0.055 * scale);
        list_stroke(scene,
                    (Capsule){vec_sub(at, half), vec_add(at, half), 0.02 * scale, 0.01 * scale},
                    CHAFF, real_ease(1, 0.6, age));
    }
}

void flourishes_list(Scene *scene) {
    const Figure thief = figure_of(scene, &scene->player, COSTUME_THIEF);
    const Animation animation = scene->state->player.animation;
    if (animation == ANIMATION_WHISTLE && thief.actor->seconds < NOTES_TIME) {
        list_notes(scene, thief);
    } else if (animation == ANIMATION_COSH) {
        list_crack(scene);
    } else if (thief.actor->activities[ACTIVITY_PICKING] > 0) {
        list_prize(scene, thief);
    }
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        list_call(scene, scene->guards_in_view.items[i]);
        list_stars(scene, scene->guards_in_view.items[i]);
    }
    for (int i = 0; i < scene->stage->hiding_places.count; i++) {
        const Prop *prop =
            &scene->stage->level->props.list.items[scene->stage->hiding_places.items[i]];
        if (props_may_show(&scene->camera, prop)) {
            list_chaff(scene, prop);
        }
    }
}

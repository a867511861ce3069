#include "game/view/tool_preview.h"

#include "game/sim/senses.h"
#include "game/sim/smoke.h"
#include "game/sim/throw.h"
#include "game/sim/tool_use.h"
#include "game/sim/use.h"
#include "game/view/clouds.h"
#include "game/view/ground_marks.h"
#include "game/view/projectiles.h"

// The ground behind a guard fades in as the player comes from the first distance to the second.
#define FAR_BEHIND 4.5
#define NEAR_BEHIND 3.0

enum { BEHIND_STEPS = 32, HALVINGS = 7 };

// A tool that must only wait, or be brought to a guard, still shows what it will do.
static bool is_previewed(const Scene *scene, Tool tool) {
    if (!scene->preview.is_shown || scene->preview.tool != tool) {
        return false;
    }
    const Refusal refusal = tool_available(scene->stage, scene->state, tool).refusal;
    return refusal != REFUSAL_NONE_LEFT && refusal != REFUSAL_HIDDEN;
}

// Returns false if the preview makes none.
static bool find_noise(const Scene *scene, Noise *noise) {
    const Tuning *tuning = &scene->stage->tuning;
    if (is_previewed(scene, TOOL_WHISTLE)) {
        *noise = (Noise){NOISE_WHISTLE, scene->state->player.position, tuning->noise_whistle};
        return true;
    }
    const bool is_smoke = is_previewed(scene, TOOL_SMOKE);
    if (!is_smoke && !is_previewed(scene, TOOL_STONE)) {
        return false;
    }
    *noise = (Noise){is_smoke ? NOISE_SMOKE : NOISE_STONE,
                     throw_landing(scene->stage, scene->state, scene->preview.aim),
                     is_smoke ? tuning->noise_smoke : tuning->noise_stone};
    return true;
}

// How far from a guard on a bearing the player could stand and still lay a hand on it.
static Vec furthest_reach(const Scene *scene, int guard, Bearing bearing) {
    const Stage *stage = scene->stage;
    const Point centre = scene->state->guards[guard].position;
    Fixed near = 0;
    Fixed far =
        2 * (stage->tuning.player_reach + stage->guard_tunings[guard].radius) - FIXED_MILLI(2);
    for (int i = 0; i < HALVINGS; i++) {
        const Fixed middle = (near + far) / 2;
        const Point point = point_add(centre, bearing_offset(bearing, middle));
        *(senses_in_arms_reach(stage, scene->state, guard, point) ? &near : &far) = middle;
    }
    return vec_of(bearing_offset(bearing, near));
}

static bool is_unaware_on(const State *state, int guard, Bearing turn) {
    const Guard *target = &state->guards[guard];
    return senses_is_unaware(
        state, guard,
        point_add(target->position, bearing_offset(target->facing + turn, FIXED_ONE)));
}

// It is dashed until the player stands in it.
static void list_ground_behind(Scene *scene, int guard, double strength, bool is_ready) {
    static const Colour BEHIND = {150, 240, 250};
    const Actor *actor = &scene->guards[guard];
    const bool is_all_round = is_unaware_on(scene->state, guard, 0);
    const Bearing first = is_all_round ? 0 : BEHIND_BEARING;
    Vec points[BEHIND_STEPS + 2];
    for (int i = 0; i <= BEHIND_STEPS; i++) {
        const Bearing turn = first + (DEGREES(360) - 2 * first) / BEHIND_STEPS * i;
        points[i] =
            vec_add(actor->position,
                    furthest_reach(scene, guard, scene->state->guards[guard].facing + turn));
    }
    points[BEHIND_STEPS + 1] = actor->position;
    const int count = BEHIND_STEPS + (is_all_round ? 0 : 2);
    draw_batch_polygon(&scene->list.above, ground_marks_polygon(scene, points, count), BEHIND,
                       (is_ready ? 0.34 : 0.18) * strength);
    if (is_ready) {
        ground_marks_list_loop(scene, points, count, (Stroke){0.055, BEHIND, .opacity = strength});
        return;
    }
    for (int i = 0; i < BEHIND_STEPS; i += 3) {
        ground_marks_list_path(scene, &points[i], 3,
                               (Stroke){0.045, BEHIND, .opacity = 0.9 * strength});
    }
}

static bool has_pocket_to_pick(const Scene *scene, int guard) {
    for (int i = 0; i < scene->stage->carried.count; i++) {
        const Carried carried = scene->stage->carried.items[i];
        if (carried.guard == guard &&
            !state_flag(scene->stage, scene->state, thing_flag(carried.kind), carried.index)) {
            return true;
        }
    }
    return false;
}

static bool would_pick_pocket(const Scene *scene, int guard) {
    const Use use = use_available(scene->stage, scene->state);
    return use.kind == USE_POCKET && scene->stage->things[use.thing][use.subject].carrier == guard;
}

static bool would_cosh(const Scene *scene, int guard) {
    const ToolUse use = tool_available(scene->stage, scene->state, TOOL_COSH);
    return use.refusal == REFUSAL_NONE && use.guard == guard;
}

static void list_grounds_behind(Scene *scene) {
    const State *state = scene->state;
    const bool shows_cosh = is_previewed(scene, TOOL_COSH);
    const bool shows_pockets = scene->viewpoint.kind == VIEWPOINT_PLAYER &&
                               state->outcome == OUTCOME_PLAYING &&
                               !player_is_hidden(&state->player);
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const int guard = scene->guards_in_view.items[i];
        const Actor *actor = &scene->guards[guard];
        const double strength =
            actor->presence * real_ease(FAR_BEHIND, NEAR_BEHIND,
                                        vec_distance(actor->position, scene->player.position));
        const bool can_cosh = shows_cosh && state->guards[guard].task != TASK_OUT_COLD;
        const bool can_pick = shows_pockets && strength > 0 && has_pocket_to_pick(scene, guard);
        if (strength > 0 && (can_cosh || can_pick) && is_unaware_on(state, guard, DEGREES(180))) {
            list_ground_behind(scene, guard, strength,
                               (can_cosh && would_cosh(scene, guard)) ||
                                   (can_pick && would_pick_pocket(scene, guard)));
        }
    }
}

void tool_preview_list_ground(Scene *scene) {
    Noise noise;
    const bool is_noisy = find_noise(scene, &noise);
    const bool is_resting =
        is_noisy &&
        tool_available(scene->stage, scene->state, scene->preview.tool).refusal == REFUSAL_RESTING;
    noise_rings_foretell(scene->rings, scene->state, is_noisy ? &noise : NULL,
                         is_resting ? 0.35 : 1);
    list_grounds_behind(scene);
}

static void list_coming_cloud(Scene *scene, Point landing) {
    const Cloud cloud = cloud_at(scene->stage, scene->state, landing);
    Vec corners[CLOUD_CORNERS];
    clouds_corners(&cloud, corners);
    draw_batch_polygon(&scene->list.above, clouds_polygon(scene, &cloud), COLOUR_SMOKE, 0.28);
    ground_marks_list_loop(scene, corners, CLOUD_CORNERS,
                           (Stroke){0.06, COLOUR_SMOKE, 1, .gaps = 0.3});
}

void tool_preview_list_above(Scene *scene) {
    Noise noise;
    if (!find_noise(scene, &noise)) {
        return;
    }
    if (noise.kind == NOISE_SMOKE) {
        list_coming_cloud(scene, noise.place);
    }
    if (TOOL_TYPES[scene->preview.tool].is_aimed) {
        projectiles_list_arc(scene, scene->player.position, vec_of(noise.place));
        ground_marks_list_ring(scene, vec_of(noise.place), 0.2, 0.05, COLOUR_STONE, 1);
    }
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        if (noise_rings_would_hear(scene->rings, i) &&
            (scene->guards[i].presence > 0 || ground_marks_guard_is_known(scene, i))) {
            ground_marks_list_ring(scene, scene->guards[i].position, 0.4, 0.06, COLOUR_STONE, 1);
        }
    }
}

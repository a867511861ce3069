#include "game/hud/goal_signs.h"

#include "game/hud/goal.h"
#include "game/hud/icons.h"
#include "game/hud/scene_overlay.h"
#include "game/hud/sign_parts.h"
#include "game/sim/win.h"
#include "game/view/ground_marks.h"
#include "game/widgets/occlusion.h"

// In units. A sign that is always there keeps clear of the panels along the top and the bottom.
#define PANEL_MARGIN 140.0
#define POINTER_RADIUS 26.0
#define POINTER_STEP 96.0

// It keeps this many hexes from a door, too, if so many short steps can take it there.
#define DOOR_ROOM 0.7
enum { MOST_STEPS_ASIDE = 70 };

static bool is_on_a_door(const Overlay *overlay, const Scene *scene, Vec sign) {
    const Vec top =
        camera_to_world(&scene->camera, vec_scale(sign, scene->camera.width / overlay->size.x));
    const Vec foot = {top.x, top.y + BLOCK_TYPES[BLOCK_DOOR].top / 2};
    WallCursor cursor =
        walls_near(&scene->built, (WallFilter){LAYERS_SIGHT, NULL}, vec_to_point(foot), FIXED_ONE);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR &&
            vec_segment_distance(foot, vec_of(wall->a), vec_of(wall->b)) < DOOR_ROOM) {
            return true;
        }
    }
    return false;
}

// On a door a sign would seem to speak of it, so it steps toward the middle of the window.
static Vec off_the_doors(const Overlay *overlay, const Scene *scene, Vec sign) {
    const Vec inward = vec_unit(vec_sub(vec_scale(overlay->size, 0.5), sign));
    for (int step = 0; step < MOST_STEPS_ASIDE && is_on_a_door(overlay, scene, sign); step++) {
        sign = vec_along(sign, inward, 2 * overlay->unit);
    }
    return sign;
}

typedef enum GoalSign { GOAL_SIGN_LOOT, GOAL_SIGN_EXIT, GOAL_SIGN_LEVER } GoalSign;

static void draw_goal_sign(const Overlay *overlay, Vec centre, Vec target, GoalSign sign,
                           double opacity) {
    if (opacity <= 0) {
        return;
    }
    const Ink ink = ink_faded(ink_of(sign == GOAL_SIGN_EXIT ? COLOUR_EXIT : COLOUR_LOOT), opacity);
    const Ink backing = ink_faded(SIGN_BACKING, opacity);
    sign_draw_pointer(overlay, centre, target, ink);
    draw_disc(overlay->window, centre, 14 * overlay->unit, backing);
    if (sign == GOAL_SIGN_EXIT) {
        draw_disc(overlay->window, centre, 9 * overlay->unit, ink);
        draw_disc(overlay->window, centre, 6 * overlay->unit, backing);
    } else if (sign == GOAL_SIGN_LEVER) {
        icon_draw(overlay, ICON_LEVER, centre, 20, opacity);
    } else {
        sign_draw_symbol(overlay, centre, "$", ink);
    }
}

// Only while the place is out of view.
static void point_to(const Overlay *overlay, const Scene *scene, Vec place, GoalSign sign,
                     const Pane *panels, int count) {
    if (camera_sees(&scene->camera, place, 0.4)) {
        return;
    }
    const Vec target = overlay_world_point(overlay, scene, place);
    Vec centre = target;
    sign_pin_to_edge(overlay, &centre, PANEL_MARGIN);
    const double radius = POINTER_RADIUS * overlay->unit;
    const Pane *panel =
        occlusion_first_overlap(sign_pane(overlay, centre, POINTER_RADIUS), panels, count);
    if (panel) {
        const bool is_high = pane_point(*panel, 0, 0.5).y <= overlay->size.y / 2;
        centre.y = is_high ? pane_point(*panel, 0, 1).y + radius : panel->corner.y - radius;
    }
    centre = off_the_doors(overlay, scene, centre);
    // As a guard comes behind it, it fades into a place to one side.
    const double step = POINTER_STEP * overlay->unit;
    const Vec aside = {centre.x + (centre.x < 3 * step ? step : -step), centre.y};
    const double overlap = occlusion_overlap(overlay, sign_pane(overlay, centre, POINTER_RADIUS));
    draw_goal_sign(overlay, centre, target, sign, 1 - overlap);
    draw_goal_sign(overlay, aside, target, sign,
                   overlap *
                       occlusion_sign_opacity(overlay, sign_pane(overlay, aside, POINTER_RADIUS)));
}

// It may be in view but under a roof. The sign gives way to the prompt as the thief comes up.
static void mark_lever(const Overlay *overlay, const Scene *scene, Vec place) {
    if (camera_sees(&scene->camera, place, 0.4)) {
        const Vec target = overlay_world_point(overlay, scene, place);
        const Vec centre = {target.x, target.y - 2.5 * POINTER_RADIUS * overlay->unit};
        const double apart = real_ease(1.5, 2.5, vec_distance(place, scene->player.position));
        draw_goal_sign(
            overlay, centre, target, GOAL_SIGN_LEVER,
            apart * occlusion_sign_opacity(overlay, sign_pane(overlay, centre, POINTER_RADIUS)));
    }
}

void goal_signs_draw(const Overlay *overlay, const Scene *scene, const Pane *panels, int count) {
    const GoalSign sign =
        win_is_open_now(scene->stage, scene->state) ? GOAL_SIGN_EXIT : GOAL_SIGN_LOOT;
    point_to(overlay, scene, goal_place(scene->stage, scene->state, scene->player.position), sign,
             panels, count);
    const Thing *lever = goal_lever(scene->stage, scene->state);
    if (lever) {
        mark_lever(overlay, scene, vec_of(lever->position));
        point_to(overlay, scene, vec_of(lever->position), GOAL_SIGN_LEVER, panels, count);
    }
}

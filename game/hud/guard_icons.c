#include "game/hud/guard_icons.h"

#include "game/hud/goal.h"
#include "game/hud/icons.h"
#include "game/hud/scene_overlay.h"
#include "game/hud/task_signs.h"
#include "game/sim/win.h"
#include "game/view/cones.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"
#include "game/widgets/occlusion.h"

static const Ink BACKING = {14, 16, 30, 255};

// In units. A sign that is always there keeps clear of the panels along the top and the bottom.
#define EDGE_MARGIN 34.0
#define PANEL_MARGIN 140.0
#define SIGN_RADIUS 16.0
#define POINTER_RADIUS 26.0
#define POINTER_STEP 96.0

// It keeps this many hexes from a door, too, if so many short steps can take it there.
#define DOOR_ROOM 0.7
enum { MOST_STEPS_ASIDE = 70 };

// Keeps a sign in the window. Returns whether it had to be moved.
static bool pin_to_edge(const Overlay *overlay, Vec *position, double units_down) {
    const Vec margin = vec_scale((Vec){EDGE_MARGIN, units_down}, overlay->unit);
    const Vec wanted = *position;
    position->x = real_clamp(wanted.x, margin.x, overlay->size.x - margin.x);
    position->y = real_clamp(wanted.y, margin.y, overlay->size.y - margin.y);
    return position->x != wanted.x || position->y != wanted.y;
}

static void draw_pointer(const Overlay *overlay, Vec from, Vec toward, Ink ink) {
    const Vec ahead = vec_scale(vec_unit(vec_sub(toward, from)), overlay->unit);
    const Vec base = vec_along(from, ahead, 18);
    const Vec points[] = {vec_along(from, ahead, 28), vec_along(base, vec_right(ahead), 7),
                          vec_along(base, vec_right(ahead), -7)};
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

static void draw_symbol(const Overlay *overlay, Vec centre, const char *symbol, Ink ink) {
    const TextStyle style = overlay_text_style(overlay, 16, ink);
    const Vec origin = {centre.x - font_width(style, text_of(symbol)) / 2 + 0.5,
                        centre.y + 6 * overlay->unit};
    font_draw(overlay->window, style, origin, text_of(symbol));
}

// The radius is in units.
static Pane pane_round(const Overlay *overlay, Vec centre, double radius) {
    const Vec size = vec_scale((Vec){2, 2}, radius * overlay->unit);
    return (Pane){vec_along(centre, size, -0.5), size};
}

// The exit's hexagon, barred.
static void draw_cut_off_badge(const Overlay *overlay, Vec centre, Ink ink, double opacity) {
    const Ink backing = ink_faded(BACKING, opacity);
    const Vec bar = vec_scale((Vec){30, 7}, overlay->unit);
    const Pane pane = {vec_along(centre, bar, -0.5), bar};
    overlay_regular(overlay, centre, 18, 6, backing);
    overlay_regular(overlay, centre, 15, 6, ink_faded(ink_of(COLOUR_EXIT), opacity));
    overlay_regular(overlay, centre, 11, 6, backing);
    overlay_panel(overlay, pane_inset(pane, -2 * overlay->unit, -2 * overlay->unit), 2, backing);
    overlay_panel(overlay, pane, 1, ink);
}

// Two heads and shoulders.
static void draw_fetch_badge(const Overlay *overlay, Vec centre, Ink ink, double opacity) {
    const double unit = overlay->unit;
    overlay_panel(overlay, pane_inset(pane_round(overlay, centre, 17), 0, 3 * unit), 6,
                  ink_faded(BACKING, opacity));
    for (int side = -1; side <= 1; side += 2) {
        draw_disc(overlay->window, vec_along(centre, (Vec){7 * side, -5}, unit), 4 * unit, ink);
        const Pane body = {vec_along(centre, (Vec){7 * side - 6, 1}, unit), {12 * unit, 9 * unit}};
        overlay_panel(overlay, body, 3, ink);
    }
}

// Each mood has its own shape: a dial while noticing, a diamond in a search, a triangle in a chase.
// A guard who has given up a stand-off shows instead what it has gone to do.
static void draw_guard_badge(const Overlay *overlay, const Guard *guard, Vec centre, Ink ink,
                             double opacity) {
    const double unit = overlay->unit;
    const Ink backing = ink_faded(BACKING, opacity);
    const bool is_noticing = guard->sees_player && guard->meter < FIXED_ONE;
    if (guard->task == TASK_CUT_OFF && !is_noticing) {
        draw_cut_off_badge(overlay, centre, ink, opacity);
    } else if ((guard->task == TASK_FETCH || guard->task == TASK_FLEE) && !is_noticing) {
        draw_fetch_badge(overlay, centre, ink, opacity);
    } else if (guard->mood == MOOD_CHASING) {
        overlay_regular(overlay, centre, 22, 3, backing);
        overlay_regular(overlay, centre, 18, 3, ink);
        draw_symbol(overlay, (Vec){centre.x, centre.y - unit}, "!",
                    ink_faded((Ink){255, 255, 255, 255}, opacity));
    } else if (guard->mood == MOOD_SEARCHING && !guard->sees_player) {
        overlay_regular(overlay, centre, 17, 4, backing);
        overlay_regular(overlay, centre, 14, 4, ink);
        draw_symbol(overlay, centre, "?", backing);
    } else {
        draw_disc(overlay->window, centre, 16 * unit, backing);
        draw_disc(overlay->window, centre, 14 * unit, ink_faded((Ink){72, 76, 98, 255}, opacity));
        draw_pie(overlay->window, centre, 14 * unit, real_of(guard->meter), ink);
        draw_disc(overlay->window, centre, 9 * unit, backing);
        draw_symbol(overlay, centre, guard->mood == MOOD_CALM ? "" : "?", ink);
    }
}

// A flame, over a guard who means to relight a lamp.
static void draw_lamp_badge(const Overlay *overlay, Vec centre, double opacity) {
    const double unit = overlay->unit;
    const Ink ink = ink_faded(ink_of(COLOUR_LOOT), opacity);
    draw_disc(overlay->window, centre, 12 * unit, ink_faded(BACKING, opacity));
    draw_disc(overlay->window, vec_along(centre, (Vec){0, 3}, unit), 4 * unit, ink);
    const Vec tip[] = {vec_along(centre, (Vec){-4, 2}, unit), vec_along(centre, (Vec){1, -8}, unit),
                       vec_along(centre, (Vec){4, 2}, unit)};
    draw_polygon(overlay->window, tip, COUNT_OF(tip), ink);
}

Vec guard_icons_place_of(const Overlay *overlay, const Scene *scene, const Actor *guard) {
    const Vec head = overlay_world_point(
        overlay, scene,
        vec_sub(guard->position,
                (Vec){0, (FIGURE_HEIGHT - guard->lowered + guard->hop) * guard->in_sight}));
    return (Vec){head.x, head.y - 22 * overlay->unit * guard->in_sight};
}

// The top of the window would push a sign down onto its own guard, so it slides round the side.
static Vec round_the_guard(const Overlay *overlay, const Scene *scene, const Actor *guard,
                           Vec sign) {
    const Vec above = guard_icons_place_of(overlay, scene, guard);
    const Vec feet = overlay_world_point(overlay, scene, guard->position);
    const double radius = (feet.y + 2 * SIGN_RADIUS * overlay->unit - above.y) / 2;
    const double down = sign.y - above.y;
    const double aside = sqrt(real_max(down * (2 * radius - down), 0)) * guard->in_sight;
    const bool has_room = sign.x + radius < overlay->size.x - EDGE_MARGIN * overlay->unit;
    return (Vec){sign.x + (has_room ? aside : -aside), sign.y};
}

void guard_icons_draw_guards(const Overlay *overlay, const Scene *scene) {
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const Guard *guard = &scene->state->guards[i];
        const Actor *actor = &scene->guards[i];
        const TaskSign sign = task_sign_of(scene->stage, scene->state, i);
        const bool idle =
            guard->mood == MOOD_CALM && guard->meter == 0 && sign.kind == TASK_SIGN_NONE;
        const bool has_sign = !idle || guard->dark_lamp != NO_LAMP;
        const bool is_in_view =
            actor->in_sight > 0 && camera_sees(&scene->camera, actor->position, 0);
        // Only a guard who is up and about is worth a sign at the window's edge.
        const bool is_shown =
            is_in_view ? has_sign || guard->whistles > 0 : has_sign && !guard_is_down(guard);
        if (!is_shown || !ground_marks_guard_is_known(scene, i)) {
            continue;
        }
        Vec centre = guard_icons_place_of(overlay, scene, actor);
        const bool is_pinned = pin_to_edge(overlay, &centre, EDGE_MARGIN);
        centre = round_the_guard(overlay, scene, actor, centre);
        const double opacity =
            occlusion_sign_opacity(overlay, pane_round(overlay, centre, SIGN_RADIUS));
        const Ink ink = ink_faded(ink_of(cones_mood_colour(guard->mood)), opacity);
        if (is_pinned && !is_in_view) {
            draw_pointer(overlay, centre, overlay_world_point(overlay, scene, actor->position),
                         ink);
        }
        if (sign.kind != TASK_SIGN_NONE) {
            task_sign_draw(overlay, sign, centre, ink, scene_idle_clock(scene));
        } else if (!idle) {
            draw_guard_badge(overlay, guard, centre, ink, opacity);
        } else if (has_sign) {
            draw_lamp_badge(overlay, centre, opacity);
        }
        if (guard->whistles > 0 && is_in_view && !guard_is_down(guard)) {
            task_sign_draw_whistles(
                overlay, guard->whistles,
                vec_along(centre, has_sign ? (Vec){21, 0} : (Vec){-20, 8}, overlay->unit), opacity);
        }
    }
}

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
    const Ink backing = ink_faded(BACKING, opacity);
    draw_pointer(overlay, centre, target, ink);
    draw_disc(overlay->window, centre, 14 * overlay->unit, backing);
    if (sign == GOAL_SIGN_EXIT) {
        draw_disc(overlay->window, centre, 9 * overlay->unit, ink);
        draw_disc(overlay->window, centre, 6 * overlay->unit, backing);
    } else if (sign == GOAL_SIGN_LEVER) {
        icon_draw(overlay, ICON_LEVER, centre, 20, opacity);
    } else {
        draw_symbol(overlay, centre, "$", ink);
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
    pin_to_edge(overlay, &centre, PANEL_MARGIN);
    const double radius = POINTER_RADIUS * overlay->unit;
    const Pane *panel =
        occlusion_first_overlap(pane_round(overlay, centre, POINTER_RADIUS), panels, count);
    if (panel) {
        const bool is_high = pane_point(*panel, 0, 0.5).y <= overlay->size.y / 2;
        centre.y = is_high ? pane_point(*panel, 0, 1).y + radius : panel->corner.y - radius;
    }
    centre = off_the_doors(overlay, scene, centre);
    // As a guard comes behind it, it fades into a place to one side.
    const double step = POINTER_STEP * overlay->unit;
    const Vec aside = {centre.x + (centre.x < 3 * step ? step : -step), centre.y};
    const double overlap = occlusion_overlap(overlay, pane_round(overlay, centre, POINTER_RADIUS));
    draw_goal_sign(overlay, centre, target, sign, 1 - overlap);
    draw_goal_sign(overlay, aside, target, sign,
                   overlap *
                       occlusion_sign_opacity(overlay, pane_round(overlay, aside, POINTER_RADIUS)));
}

void guard_icons_draw(const Overlay *overlay, const Scene *scene, const Pane *panels, int count) {
    const GoalSign sign =
        win_is_open_now(scene->stage, scene->state) ? GOAL_SIGN_EXIT : GOAL_SIGN_LOOT;
    point_to(overlay, scene, goal_place(scene->stage, scene->state, scene->player.position), sign,
             panels, count);
    const Thing *lever = goal_lever(scene->stage, scene->state);
    if (lever) {
        point_to(overlay, scene, vec_of(lever->position), GOAL_SIGN_LEVER, panels, count);
    }
    guard_icons_draw_guards(overlay, scene);
}

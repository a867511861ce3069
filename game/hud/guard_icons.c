#include "game/hud/guard_icons.h"

#include "game/hud/scene_overlay.h"
#include "game/hud/sign_parts.h"
#include "game/hud/task_signs.h"
#include "game/view/cones.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"
#include "game/widgets/occlusion.h"

// In units.
#define SIGN_RADIUS 16.0

// The exit's hexagon, barred.
static void draw_cut_off_badge(const Overlay *overlay, Vec centre, Ink ink, double opacity) {
    const Ink backing = ink_faded(SIGN_BACKING, opacity);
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
    overlay_panel(overlay, pane_inset(sign_pane(overlay, centre, 17), 0, 3 * unit), 6,
                  ink_faded(SIGN_BACKING, opacity));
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
    const Ink backing = ink_faded(SIGN_BACKING, opacity);
    const bool is_noticing = guard->sees_player && guard->meter < FIXED_ONE;
    if (guard->task == TASK_CUT_OFF && !is_noticing) {
        draw_cut_off_badge(overlay, centre, ink, opacity);
    } else if ((guard->task == TASK_FETCH || guard->task == TASK_FLEE) && !is_noticing) {
        draw_fetch_badge(overlay, centre, ink, opacity);
    } else if (guard->mood == MOOD_CHASING) {
        overlay_regular(overlay, centre, 22, 3, backing);
        overlay_regular(overlay, centre, 18, 3, ink);
        sign_draw_symbol(overlay, (Vec){centre.x, centre.y - unit}, "!",
                         ink_faded((Ink){255, 255, 255, 255}, opacity));
    } else if (guard->mood == MOOD_SEARCHING && !guard->sees_player) {
        overlay_regular(overlay, centre, 17, 4, backing);
        overlay_regular(overlay, centre, 14, 4, ink);
        sign_draw_symbol(overlay, centre, "?", backing);
    } else {
        draw_disc(overlay->window, centre, 16 * unit, backing);
        draw_disc(overlay->window, centre, 14 * unit, ink_faded((Ink){72, 76, 98, 255}, opacity));
        draw_pie(overlay->window, centre, 14 * unit, real_of(guard->meter), ink);
        draw_disc(overlay->window, centre, 9 * unit, backing);
        sign_draw_symbol(overlay, centre, guard->mood == MOOD_CALM ? "" : "?", ink);
    }
}

// A flame, over a guard who means to relight a lamp.
static void draw_lamp_badge(const Overlay *overlay, Vec centre, double opacity) {
    const double unit = overlay->unit;
    const Ink ink = ink_faded(ink_of(COLOUR_LOOT), opacity);
    draw_disc(overlay->window, centre, 12 * unit, ink_faded(SIGN_BACKING, opacity));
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
    const bool has_room = sign.x + radius < overlay->size.x - SIGN_EDGE_MARGIN * overlay->unit;
    return (Vec){sign.x + (has_room ? aside : -aside), sign.y};
}

void guard_icons_draw(const Overlay *overlay, const Scene *scene) {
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
        const bool is_pinned = sign_pin_to_edge(overlay, &centre, SIGN_EDGE_MARGIN);
        centre = round_the_guard(overlay, scene, actor, centre);
        const double opacity =
            occlusion_sign_opacity(overlay, sign_pane(overlay, centre, SIGN_RADIUS));
        const Ink ink = ink_faded(ink_of(cones_mood_colour(guard->mood)), opacity);
        if (is_pinned && !is_in_view) {
            sign_draw_pointer(overlay, centre, overlay_world_point(overlay, scene, actor->position),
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

#include "game/view/ground_marks.h"

#include "game/sim/win.h"

// A hidden guard leaves a ring for each so many hexes that it walks.
#define FOOTSTEP_SPACING 1.1

#define RING_WIDTH 0.035

static void list_glow(Scene *scene, Vec position, double radius, Colour colour, double opacity) {
    const double size = radius * scene->camera.scale;
    draw_batch_blot(&scene->list.above, camera_to_pixels(&scene->camera, position),
                    (Vec){size, size}, colour, opacity);
}

void ground_marks_list_ring(Scene *scene, Vec position, double radius, double width, Colour colour,
                            double opacity) {
    const double scale = scene->camera.scale;
    const Vec centre = camera_to_pixels(&scene->camera, position);
    const double keyline = scene_season(scene)->keyline;
    if (keyline > 0) {
        draw_batch_ring(&scene->list.above, centre, radius * scale,
                        (width + 2 * KEYLINE_WIDTH) * scale, COLOUR_KEYLINE, opacity * keyline);
    }
    draw_batch_ring(&scene->list.above, centre, radius * scale, width * scale, colour,
                    opacity_over_keyline(opacity, keyline));
}

static void stroke_sides(Scene *scene, const Vec *points, int count, int sides, Stroke stroke) {
    const double radius = stroke.width / 2 * scene->camera.scale;
    for (int i = 0; i < sides; i++) {
        const Vec a = camera_to_pixels(&scene->camera, points[i]);
        const Vec b = camera_to_pixels(&scene->camera, points[(i + 1) % count]);
        const Capsule side = {vec_mix(a, b, stroke.gaps / 2), vec_mix(b, a, stroke.gaps / 2),
                              radius, radius};
        draw_batch_capsule(&scene->list.above, side, stroke.colour, stroke.opacity, 0);
    }
}

static void list_sides(Scene *scene, const Vec *points, int count, int sides, Stroke stroke) {
    const double keyline = scene_season(scene)->keyline;
    if (keyline > 0) {
        stroke_sides(scene, points, count, sides,
                     (Stroke){stroke.width + 2 * KEYLINE_WIDTH, COLOUR_KEYLINE,
                              stroke.opacity * keyline, stroke.gaps});
    }
    stroke.opacity = opacity_over_keyline(stroke.opacity, keyline);
    stroke_sides(scene, points, count, sides, stroke);
}

void ground_marks_list_path(Scene *scene, const Vec *points, int count, Stroke stroke) {
    list_sides(scene, points, count, count - 1, stroke);
}

void ground_marks_list_loop(Scene *scene, const Vec *points, int count, Stroke stroke) {
    list_sides(scene, points, count, count, stroke);
}

DrawPolygon ground_marks_polygon(Scene *scene, const Vec *points, int count) {
    for (int i = 0; i < count; i++) {
        scene->outline[i] = camera_to_pixels(&scene->camera, points[i]);
    }
    return draw_list_polygon(&scene->list, scene->outline, count);
}

static void list_hexagon(Scene *scene, Vec centre, double size, double opacity) {
    const Cell any = {0, 0};
    Vec corners[CORNER_COUNT];
    for (int i = 0; i < CORNER_COUNT; i++) {
        const Vec spoke = vec_sub(vec_of(hex_corner(any, (HexCorner)i)), cell_centre(any));
        corners[i] = vec_along(centre, spoke, size);
    }
    ground_marks_list_loop(scene, corners, CORNER_COUNT,
                           (Stroke){0.044, COLOUR_EXIT, .opacity = opacity});
}

// A shut exit is the outline of a hex. An open one glows and draws ripples inward.
static void list_exit(Scene *scene, Vec centre) {
    const bool open = win_is_open_now(scene->stage, scene->state);
    list_glow(scene, centre, 0.9, COLOUR_EXIT, open ? 0.55 : 0.18);
    list_hexagon(scene, centre, 0.92, open ? 0.95 : 0.55);
    for (int i = 0; i < 2 && open; i++) {
        const double phase = fmod(scene_idle_clock(scene) * 0.6 + i * 0.5, 1);
        list_hexagon(scene, centre, 0.92 * (1 - phase), sin(phase * PI) * 0.8);
    }
}

static void list_footsteps(Scene *scene, const Actor *guard) {
    static const Colour FOOTSTEP = {214, 220, 240};
    const double nearness =
        real_ease(EARSHOT, EARSHOT - 2, vec_distance(guard->position, scene->player.position));
    const double strength = nearness * (1 - guard->presence) * real_ease(0.2, 0.8, guard->speed);
    for (int i = 0; i < 2 && strength > 0; i++) {
        const double phase = fmod(guard->distance / FOOTSTEP_SPACING + i * 0.5, 1);
        ground_marks_list_ring(scene, guard->position, 0.1 + 0.55 * phase, RING_WIDTH, FOOTSTEP,
                               strength * real_ease(1, 0.3, phase));
    }
}

bool ground_marks_guard_is_known(const Scene *scene, int index) {
    const Actor *actor = &scene->guards[index];
    return actor->presence >= 0.5 ||
           (scene->state->guards[index].mood != MOOD_CALM &&
            vec_distance(actor->position, scene->player.position) < EARSHOT);
}

// What guards see is where the player's feet are.
static void list_footing(Scene *scene) {
    static const Colour RING = {150, 240, 250};
    ground_marks_list_ring(scene, scene->player.position,
                           real_of(scene->stage->tuning.player_radius), RING_WIDTH, RING, 0.45);
}

void ground_marks_list(Scene *scene) {
    const Level *level = scene->stage->level;
    if (!player_is_hidden(&scene->state->player)) {
        list_footing(scene);
    }
    for (int i = 0; i < level->things[THING_EXIT].count; i++) {
        const Vec position = vec_of(level_thing(level, THING_EXIT, i)->position);
        if (camera_sees(&scene->camera, position, 1)) {
            list_exit(scene, position);
        }
    }
    for (int i = 0; i < scene->things_in_view.count; i++) {
        thing_sprites_list_glow(scene, &scene->things_in_view.items[i]);
    }
    for (int i = 0; i < level->guards.count; i++) {
        list_footsteps(scene, &scene->guards[i]);
    }
}

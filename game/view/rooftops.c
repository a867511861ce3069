#include "game/view/rooftops.h"

#include "game/view/ground_plan.h"

enum { PUFFS = 7, PENNANT_PIECES = 6, BILLOWS = 2 };

#define PUFF_SECONDS 5.5
#define BILLOW_SECONDS 3.2

static Vec pixel_on_roof(const Scene *scene, const RoomRoof *over, Vec point) {
    return camera_to_pixels(&scene->camera,
                            vec_sub(point, (Vec){0, room_roof_height(over, point)}));
}

// It comes and goes with the roof that it stands on.
static Shade shade_at(const Scene *scene, const RoomRoof *over, Vec pixel) {
    Shade shade = roofs_shade(scene, over->building);
    if (scene->roofs.looks[over->building].open_seconds > 0) {
        shade.opacity = real_ease(
            0.55, 0.2, melt_at(&scene->roofs.melt, camera_to_world(&scene->camera, pixel)));
    }
    return shade;
}

// Too thin to hide anything, or to be taken for something that would.
static void list_smoke(Scene *scene, Vec flue, int seed, double opacity) {
    static const Colour SMOKE = {188, 194, 212};
    const double scale = scene->camera.scale;
    for (int i = 0; i < PUFFS; i++) {
        const double age = fmod(scene->clock / PUFF_SECONDS + (double)i / PUFFS + 0.37 * seed, 1);
        const Vec drift = {0.75 * age * age + 0.1 * age * sin(7 * age + 2.4 * i), -1.05 * age};
        const double radius = (0.13 + 0.26 * age) * scale;
        draw_batch_blot(&scene->list.above, vec_along(flue, drift, scale), (Vec){radius, radius},
                        SMOKE, 0.5 * opacity * real_ease(0, 0.1, age) * real_ease(1, 0.1, age));
    }
}

static void list_chimney(Scene *scene, const RoomRoof *over) {
    const double scale = scene->camera.scale;
    const Vec foot = pixel_on_roof(scene, over, over->chimney);
    const Shade shade = shade_at(scene, over, foot);
    if (shade.opacity == 0) {
        return;
    }
    draw_batch_blot(&scene->list.above, vec_along(foot, (Vec){-0.14, 0.12}, scale),
                    (Vec){0.42 * scale, 0.34 * scale}, COLOUR_KEYLINE, 0.6 * shade.opacity);
    draw_batch_block(
        &scene->list.above,
        (Block){BLOCK_CHIMNEY, 0, over->chimney, {BLOCK_TYPES[BLOCK_CHIMNEY].length, 0}}, foot,
        shade);
    if (!scene->is_calm &&
        state_of_thing(scene->stage, scene->state, THING_LAMP, over->hearth)->shines) {
        list_smoke(scene, vec_along(foot, (Vec){0, -BLOCK_TYPES[BLOCK_CHIMNEY].top}, scale),
                   over->hearth, shade.opacity);
    }
}

static void list_pennant(Scene *scene, const RoomRoof *over) {
    static const Colour POLE = {120, 90, 60};
    static const Colour SILK = {236, 196, 104};
    const double scale = scene->camera.scale;
    const Vec foot = pixel_on_roof(scene, over, over->peak);
    const Shade shade = shade_at(scene, over, foot);
    if (shade.opacity == 0) {
        return;
    }
    const Vec top = vec_along(foot, (Vec){0, -0.34}, scale);
    draw_batch_capsule(&scene->list.above, (Capsule){foot, top, 0.028 * scale, 0.02 * scale},
                       colour_shade(POLE, shade), shade.opacity, 0.6);
    const double phase = 5 * scene_idle_clock(scene) + over->peak.x;
    Capsule piece = {.b = vec_along(top, (Vec){0.04, 0.06}, scale), .b_radius = 0.055 * scale};
    for (int i = 1; i <= PENNANT_PIECES; i++) {
        const double share = (double)i / PENNANT_PIECES;
        const Vec end = {0.04 + 0.42 * share, 0.06 + 0.05 * share * sin(6 * share - phase)};
        piece = (Capsule){piece.b, vec_along(top, end, scale), piece.b_radius,
                          (0.055 - 0.047 * share) * scale};
        draw_batch_capsule(
            &scene->list.above, piece,
            colour_scale(colour_shade(SILK, shade), 0.88 + 0.12 * cos(6 * share - phase)),
            shade.opacity, 0);
    }
}

// The wind runs a soft hollow across the cloth.
static void list_billows(Scene *scene, const RoomRoof *over) {
    const double depth = real_min(roof_slope_at(&over->roof, NULL, over->peak).depth, 2);
    for (int i = 0; i < BILLOWS; i++) {
        const double age =
            fmod(scene->clock / BILLOW_SECONDS + (double)i / BILLOWS + fabs(over->peak.y), 1);
        const Vec at =
            pixel_on_roof(scene, over, vec_along(over->peak, (Vec){age - 0.5, 0.42}, depth));
        const double size = depth * scene->camera.scale;
        draw_batch_blot(&scene->list.above, at, (Vec){0.2 * size, 0.5 * size}, COLOUR_KEYLINE,
                        0.2 * sin(PI * age) * shade_at(scene, over, at).opacity);
    }
}

void rooftops_list_life(Scene *scene) {
    const Roofs *roofs = &scene->roofs;
    for (int i = 0; i < roofs->in_view.count; i++) {
        const RoomRoof *over = &roofs->plan.rooms[roofs->in_view.items[i]];
        if (over->hearth != NO_HEARTH) {
            list_chimney(scene, over);
        }
        if (over->roof.skin->type->is_cloth) {
            if (!scene->is_calm) {
                list_billows(scene, over);
            }
            list_pennant(scene, over);
        }
    }
}

static double cover_of_mark(const Roofs *roofs, const DrawItem *mark) {
    double cover = roofs_cover(roofs, mark->at);
    if (mark->kind == DRAW_CAPSULE) {
        cover = real_max(cover, roofs_cover(roofs, mark->capsule.end));
    }
    for (int i = 0; i < 4 && mark->kind == DRAW_RING; i++) {
        cover = real_max(
            cover, roofs_cover(roofs, vec_add(mark->at, vec_polar(i * PI / 2, mark->ring.radius))));
    }
    return cover;
}

static Vec middle_of(const Scene *scene, const ThingSprite *thing) {
    return camera_to_pixels(&scene->camera, vec_sub(thing->place, (Vec){0, thing->height + 0.1}));
}

// A lock shows through only on a door that leads outside.
static bool leads_outside(const Scene *scene, Vec door) {
    for (int i = 0; i < 4; i++) {
        if (!ground_plan_shelter(&scene->stage->level->rooms,
                                 vec_add(door, vec_polar(i * PI / 2, 0.3)))) {
            return true;
        }
    }
    return false;
}

// From 0 to 1.
static double hiding_of(const Scene *scene, const ThingSprite *thing) {
    return real_ease(0.15, 0.5, roofs_cover(&scene->roofs, middle_of(scene, thing)));
}

static double need_to_mark(const Scene *scene, const ThingSprite *thing) {
    return thing->is_goal && (!thing->is_lock || leads_outside(scene, thing->place))
               ? hiding_of(scene, thing)
               : 0;
}

double rooftops_lock_visibility(const Scene *scene, Vec door) {
    if (scene_shows_all(scene) || scene->roofs.in_view.count == 0 || leads_outside(scene, door)) {
        return 1;
    }
    for (int i = 0; i < scene->things_in_view.count; i++) {
        const ThingSprite *thing = &scene->things_in_view.items[i];
        if (thing->is_lock && vec_distance(thing->place, door) < 0.01) {
            return 1 - hiding_of(scene, thing);
        }
    }
    return 0;
}

// Loot or a key is shown on a dark disc, so that it is not taken to lie on the roof.
static void list_discs(Scene *scene) {
    static const Colour RIM = {214, 226, 255};
    const int signpost = sprite_table_find(&scene->scenery.art.sprite_table,
                                           THING_TYPES[THING_EXIT].states[0].look.sprite);
    const double radius = 0.36 * scene->camera.scale;
    for (int i = 0; i < scene->things_in_view.count; i++) {
        const ThingSprite *thing = &scene->things_in_view.items[i];
        const double strength =
            thing->is_lock || thing->sprite == signpost ? 0 : need_to_mark(scene, thing);
        if (strength > 0) {
            const Vec middle = middle_of(scene, thing);
            draw_batch_capsule(&scene->list.above, (Capsule){middle, middle, radius, radius},
                               COLOUR_KEYLINE, 0.85 * strength, 0);
            draw_batch_ring(&scene->list.above, middle, radius, 0.06 * radius, RIM, 0.6 * strength);
        }
    }
}

void rooftops_list_marks(Scene *scene, int mark_count) {
    DrawBatch *above = &scene->list.above;
    list_discs(scene);
    for (int i = scene->first_mark; i < mark_count; i++) {
        DrawItem mark = above->items.items[i];
        mark.opacity *= real_ease(0.3, 0.7, cover_of_mark(&scene->roofs, &mark));
        if (mark.opacity > 0 && mark.kind != DRAW_POLYGON) {
            ARRAY_PUSH(above->arena, &above->items, mark);
        }
    }
    for (int i = 0; i < scene->things_in_view.count; i++) {
        const ThingSprite *thing = &scene->things_in_view.items[i];
        const double strength = need_to_mark(scene, thing);
        if (strength > 0) {
            thing_sprites_list(scene, thing, (Shade){0.85, strength, COLOUR_WHITE});
        }
    }
}

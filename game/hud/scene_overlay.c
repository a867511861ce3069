#include "game/hud/scene_overlay.h"

#include "game/view/figure.h"

// In hexes.
#define FIGURE_HALF_WIDTH 0.28
#define FIGURE_TOES 0.12

// A guard counts in full once it is drawn this strongly.
#define PLAIN_PRESENCE 0.4

static FigureBox box_of(const Camera *camera, const Actor *actor, double weight) {
    const double height = FIGURE_HEIGHT - actor->lowered;
    const Vec corner = camera_to_pixels(
        camera, vec_sub(actor_drawn_at(actor), (Vec){FIGURE_HALF_WIDTH, height + actor->rise}));
    const Vec size = vec_scale((Vec){2 * FIGURE_HALF_WIDTH, height + FIGURE_TOES}, camera->scale);
    // One who is past the edge of the picture cannot be hidden by anything.
    const double inside = real_min(real_min(corner.x + size.x, camera->width - corner.x),
                                   real_min(corner.y + size.y, camera->height - corner.y));
    return (FigureBox){vec_scale(corner, 1.0 / camera->width), vec_scale(size, 1.0 / camera->width),
                       weight * real_ease(0, size.x / 2, inside)};
}

Overlay overlay_over(const Overlay *overlay, const Scene *scene) {
    Overlay over = *overlay;
    over.figures = (FigureBoxes){box_of(&scene->camera, &scene->player, 1), scene->guard_boxes, 0};
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const Actor *guard = &scene->guards[i];
        const FigureBox box = box_of(
            &scene->camera, guard, guard->in_sight * real_ease(0, PLAIN_PRESENCE, guard->presence));
        if (box.weight > 0) {
            scene->guard_boxes[over.figures.guard_count++] = box;
        }
    }
    return over;
}

Vec overlay_world_point(const Overlay *overlay, const Scene *scene, Vec point) {
    return vec_scale(camera_to_pixels(&scene->camera, point),
                     overlay->size.x / scene->camera.width);
}

#include "game/view/ghosts.h"

#include "game/view/cones.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"

// It is bolder than the other ghosts, since it is there to be raced.
#define GHOST_STRENGTH 1.8

// The guards' last sighting stays for as long as any acts on it, and for this long at the most.
enum { SIGHTING_TICKS = 20 * TICKS_PER_SECOND };

static void list_ghost(Scene *scene, const Actor *actor, Costume costume, Colour colour,
                       double opacity) {
    if (opacity > 0 && camera_sees(&scene->camera, actor->position, 1)) {
        const Figure figure = {actor, costume, camera_to_pixels(&scene->camera, actor->position),
                               scene->camera.scale, 0};
        ground_marks_list_ring(scene, actor->position, 0.3, 0.03, colour, real_min(opacity, 1));
        figure_list_ghost(&scene->list.above, figure, colour, 0.3 * opacity);
    }
}

static void list_sighting(Scene *scene) {
    const Sighting *sighting = &scene->state->sighting;
    const Ticks age = scene->state->tick - sighting->tick;
    Mood mood = MOOD_CALM;
    // It gives way to whoever stands on it.
    double nearest = vec_distance(vec_of(sighting->position), scene->player.position);
    for (int i = 0;
         i < scene->stage->level->guards.count && sighting->tick > 0 && age < SIGHTING_TICKS; i++) {
        const Guard *guard = &scene->state->guards[i];
        nearest =
            real_min(nearest, vec_distance(vec_of(sighting->position), scene->guards[i].position));
        if (guard->mood > mood && point_within(guard->last_known, sighting->position, FIXED_HALF)) {
            mood = guard->mood;
        }
    }
    const Actor ghost = {vec_of(sighting->position), radians_of(sighting->facing),
                         .crouch = sighting->gait == GAIT_CROUCH};
    list_ghost(scene, &ghost, COSTUME_THIEF, cones_mood_colour(mood),
               mood == MOOD_CALM ? 0 : real_ease(0, 15, age) * real_ease(0.2, 0.6, nearest));
}

void ghosts_list(Scene *scene) {
    static const Colour REMEMBERED = {200, 206, 230};
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const LastSeen *last_seen = &scene->last_seen[i];
        if (last_seen->strength == 0 || ground_marks_guard_is_known(scene, i)) {
            continue;
        }
        list_ghost(scene, &last_seen->actor, scene_costume(scene, i), REMEMBERED,
                   0.8 * last_seen->strength * (1 - scene->guards[i].presence));
    }
    list_sighting(scene);
    // It gives way to the player, who must always be plain to see.
    list_ghost(
        scene, &scene->ghost, COSTUME_THIEF, colour_mix(COLOUR_EXIT, COLOUR_WHITE, 0.4),
        GHOST_STRENGTH * scene->ghost.presence *
            real_ease(0.15, 0.7, vec_distance(scene->ghost.position, scene->player.position)));
}

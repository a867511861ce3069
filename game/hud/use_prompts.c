#include "game/hud/use_prompts.h"

#include "game/hud/guard_icons.h"
#include "game/hud/scene_overlay.h"
#include "game/sim/use.h"
#include "game/view/figure.h"
#include "game/view/rooftops.h"
#include "game/widgets/occlusion.h"

#include <stdio.h>

// A tag fades in between these distances.
#define TAG_FAR 5.5
#define TAG_NEAR 4.5

// A key and its locks share a colour, but not everyone can tell colours apart.
static void draw_tag(const Overlay *overlay, const Scene *scene, Vec place, Text name,
                     const char *noun, double visibility) {
    double opacity =
        visibility * real_ease(TAG_FAR, TAG_NEAR, vec_distance(place, scene->player.position));
    if (opacity <= 0) {
        return;
    }
    char words[80];
    snprintf(words, sizeof words, "%.*s %s", TEXT_ARG(name), noun);
    TextStyle style = overlay_text_style(overlay, 13, INK_TEXT);
    const Vec size = {font_width(style, text_of(words)) + 12 * overlay->unit, 20 * overlay->unit};
    const Vec above = overlay_world_point(overlay, scene, vec_sub(place, (Vec){0, 0.75}));
    const Pane tag = {vec_along(above, size, -0.5), size};
    opacity *= occlusion_sign_opacity(overlay, tag);
    style.ink = ink_faded(style.ink, opacity);
    overlay_panel(overlay, tag, 5, ink_faded(INK_PANEL, opacity));
    overlay_label(overlay, style, text_of(words), tag, 0.5);
}

static void draw_tags(const Overlay *overlay, const Scene *scene) {
    const Level *level = scene->stage->level;
    for (int i = 0; i < level->things[THING_KEY].count; i++) {
        if (!state_flag(scene->stage, scene->state, FLAG_KEY_HELD, i)) {
            draw_tag(overlay, scene, vec_of(level_thing(level, THING_KEY, i)->position),
                     level_thing(level, THING_KEY, i)->name, "key", 1);
        }
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        if (door->key != NO_KEY &&
            !state_flag(scene->stage, scene->state, FLAG_KEY_HELD, door->key)) {
            const Vec middle = vec_mix(vec_of(door->a), vec_of(door->b), 0.5);
            draw_tag(overlay, scene, middle, level_thing(level, THING_KEY, door->key)->name, "lock",
                     rooftops_lock_visibility(scene, middle));
        }
    }
}

static void draw_use(const Overlay *overlay, const Scene *scene, KeyLabel key) {
    const Use use = use_available(scene->stage, scene->state);
    if (use.kind != USE_NOTHING) {
        const Prompt prompt = {key, use_verb(&use)};
        // It keeps to the side of the player that the thing is not on.
        const Vec feet = scene->player.position;
        const double drop = real_of(use.position.y) > feet.y + 0.2 ? -FIGURE_HEIGHT - 0.45 : 0.8;
        const Vec centre = overlay_world_point(overlay, scene, (Vec){feet.x, feet.y + drop});
        // It belongs beside the player, so it fades as a sign does and not as a panel.
        Overlay plain = *overlay;
        plain.figures = (FigureBoxes){0};
        overlay_prompt_bar(
            &plain, &prompt, 1, centre,
            occlusion_sign_opacity(overlay, overlay_prompt_bar_pane(overlay, &prompt, 1, centre)));
    }
}

void use_prompts_draw(const Overlay *overlay, const Scene *scene, KeyLabel use_key) {
    if (scene->state->outcome == OUTCOME_PLAYING) {
        const Overlay over = overlay_over(overlay, scene);
        draw_tags(&over, scene);
        draw_use(&over, scene, use_key);
    }
}

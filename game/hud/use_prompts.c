#include "game/hud/use_prompts.h"

#include "game/hud/guard_icons.h"
#include "game/hud/scene_overlay.h"
#include "game/sim/hiding.h"
#include "game/sim/tool_use.h"
#include "game/sim/use.h"
#include "game/view/figure.h"
#include "game/view/rooftops.h"
#include "game/widgets/occlusion.h"

#include <stdio.h>

// A tag fades in between these distances.
#define TAG_FAR 5.5
#define TAG_NEAR 4.5
// That of a key on a belt goes this many hexes lower, under the feet.
#define UNDER_CARRIER 1.3

// A prompt that would be fainter than this looks for another place.
#define READABLE 0.6

enum { MOST_PRIZE_BYTES = 40 };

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
        const Thing *key = level_thing(level, THING_KEY, i);
        if (state_thing_lies(scene->stage, scene->state, THING_KEY, i)) {
            draw_tag(overlay, scene, vec_of(key->position), key->name, "key", 1);
        } else if (!state_flag(scene->stage, scene->state, FLAG_KEY_HELD, i)) {
            const Actor *carrier = &scene->guards[key->carrier];
            // It gives way to the prompt, which names the key too.
            const double apart = vec_distance(carrier->position, scene->player.position);
            draw_tag(overlay, scene, vec_add(carrier->position, (Vec){0, UNDER_CARRIER}), key->name,
                     "key", carrier->in_sight * real_ease(1.2, 1.8, apart));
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

static void name_the_prize(char *words, size_t size, const Level *level, const Use *use) {
    const Thing *prize = level_thing(level, use->thing, use->subject);
    const Text name = prize->title.length > 0 ? prize->title : prize->name;
    snprintf(words, size, "%s: %.*s%s", use_verb(use), TEXT_ARG(text_clip(name, MOST_PRIZE_BYTES)),
             use->thing == THING_KEY ? " key" : "");
}

static const char *hiding_words(const Scene *scene, const Use *use) {
    static const char *const WORDS[] = {[HIDING_SEARCHED] = "Hide, but they will search here",
                                        [HIDING_WATCHED] = "Hide, but a guard is watching"};
    const HidingRisk risk = hiding_risk(scene->stage, scene->state, use->subject);
    return risk == HIDING_SAFE ? use_verb(use) : WORDS[risk];
}

static void draw_prompts(const Overlay *overlay, const Scene *scene, KeyLabel key, Prompt tool) {
    const Use use = use_available(scene->stage, scene->state);
    Prompt prompts[2];
    int count = 0;
    char words[MOST_PRIZE_BYTES + 32];
    if (use.kind == USE_POCKET) {
        name_the_prize(words, sizeof words, scene->stage->level, &use);
        prompts[count++] = (Prompt){key, words};
    } else if (use.kind != USE_NOTHING) {
        prompts[count++] =
            (Prompt){key, use.kind == USE_HIDE ? hiding_words(scene, &use) : use_verb(&use)};
    }
    if (tool.action) {
        prompts[count++] = tool;
    }
    if (count == 0) {
        return;
    }
    // It keeps to the side of the player that the thing, or the guard to be struck, is not on.
    const Vec feet = scene->player.position;
    const int victim = tool_available(scene->stage, scene->state, TOOL_COSH).guard;
    Vec subject = use.kind == USE_NOTHING ? feet : vec_of(use.position);
    if (use.kind == USE_EMERGE) {
        subject = vec_of(scene->stage->level->props.list.items[use.subject].position);
    } else if (victim != NO_GUARD) {
        subject = scene->guards[victim].position;
    }
    const double above = -FIGURE_HEIGHT - 0.45;
    const double drops[] = {subject.y > feet.y + 0.2 ? above : 0.8,
                            subject.y > feet.y + 0.2 ? 0.8 : above, 2, above - 1.2};
    // In a scramble guards crowd round, and that is when it most needs to be read.
    Vec centre = {0, 0};
    double opacity = -1;
    for (int i = 0; i < COUNT_OF(drops) && opacity < READABLE; i++) {
        Vec place = overlay_world_point(overlay, scene, (Vec){feet.x, feet.y + drops[i]});
        const double half = overlay_prompt_bar_pane(overlay, prompts, count, place).size.x / 2;
        place.x = real_max(real_min(place.x, overlay->size.x - half), half);
        const double there = occlusion_sign_opacity(
            overlay, overlay_prompt_bar_pane(overlay, prompts, count, place));
        centre = there > opacity ? place : centre;
        opacity = real_max(there, opacity);
    }
    // It belongs beside the player, so it fades as a sign does and not as a panel.
    Overlay plain = *overlay;
    plain.figures = (FigureBoxes){0};
    overlay_prompt_bar(&plain, prompts, count, centre, opacity);
}

void use_prompts_draw_with_tool(const Overlay *overlay, const Scene *scene, KeyLabel use_key,
                                Prompt tool) {
    if (scene->state->outcome == OUTCOME_PLAYING) {
        const Overlay over = overlay_over(overlay, scene);
        draw_tags(&over, scene);
        draw_prompts(&over, scene, use_key, tool);
    }
}

void use_prompts_draw(const Overlay *overlay, const Scene *scene, KeyLabel use_key) {
    use_prompts_draw_with_tool(overlay, scene, use_key, (Prompt){.action = NULL});
}

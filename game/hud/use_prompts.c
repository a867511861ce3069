#include "game/hud/use_prompts.h"

#include "game/hud/goal.h"
#include "game/hud/scene_overlay.h"
#include "game/sim/hiding.h"
#include "game/sim/use.h"
#include "game/view/figure.h"
#include "game/view/rooftops.h"

#include <stdio.h>

// A tag fades in between these distances.
#define TAG_FAR 5.5
#define TAG_NEAR 4.5
// That of a key on a belt goes this many hexes lower, under the feet.
#define UNDER_CARRIER 1.3

// In hexes: half the side of the square that is kept clear round what the prompt is about, and
// how far the bar is from the player's middle when it is at their side.
#define SUBJECT_REACH 0.25
#define BESIDE_PLAYER 0.6

// In units: from the player to the bar, and the height of the sign over a guard's head.
#define PLAYER_GAP 12.0
#define SIGN_ROOM 34.0

// A prompt that comes back within this time is where it was.
#define FORGET_SECONDS 0.5

typedef struct Wording {
    Prompt prompts[2];
    int count;
    char prize[MOST_TITLE_BYTES + 32];
} Wording;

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

void use_prompts_draw_tags(const Overlay *overlay, const Scene *scene) {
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
    snprintf(words, size, "%s: %.*s%s", use_verb(use), TEXT_ARG(goal_short_title(name)),
             use->thing == THING_KEY ? " key" : "");
}

static const char *hiding_words(const Scene *scene, const Use *use) {
    static const char *const WORDS[] = {[HIDING_SEARCHED] = "Hide, but they will search here",
                                        [HIDING_WATCHED] = "Hide, but a guard is watching"};
    const HidingRisk risk = hiding_risk(scene->stage, scene->state, use->subject);
    return risk == HIDING_SAFE ? use_verb(use) : WORDS[risk];
}

static void choose_words(Wording *wording, const UsePrompt *prompt, const Scene *scene,
                         const Use *use) {
    wording->count = 0;
    if (use->kind == USE_POCKET) {
        name_the_prize(wording->prize, sizeof wording->prize, scene->stage->level, use);
        wording->prompts[wording->count++] = (Prompt){prompt->use_key, wording->prize};
    } else if (use->kind != USE_NOTHING) {
        wording->prompts[wording->count++] = (Prompt){
            prompt->use_key, use->kind == USE_HIDE ? hiding_words(scene, use) : use_verb(use)};
    }
    if (prompt->tool.action) {
        wording->prompts[wording->count++] = prompt->tool;
    }
}

static Pane pane_between(const Overlay *overlay, const Scene *scene, Vec least, Vec most) {
    const Vec corner = overlay_world_point(overlay, scene, least);
    return (Pane){corner, vec_sub(overlay_world_point(overlay, scene, most), corner)};
}

// Round the thing that would be used, or empty.
static Pane pane_of_subject(const Overlay *overlay, const Scene *scene, const Use *use) {
    if (use->kind == USE_NOTHING) {
        return (Pane){0};
    }
    const Vec reach = {SUBJECT_REACH, SUBJECT_REACH};
    const Vec place = vec_of(use->kind == USE_EMERGE
                                 ? scene->stage->level->props.list.items[use->subject].position
                                 : use->position);
    return pane_between(overlay, scene, vec_sub(place, reach), vec_add(place, reach));
}

// Under the player, over them, to either side, and then further off.
static void add_places_round(Places *places, const Overlay *overlay, Pane player, Vec size) {
    const double gap = PLAYER_GAP * overlay->unit;
    const Vec middle = vec_along(pane_point(player, 0.5, 0.5), size, -0.5);
    const double under = pane_point(player, 0, 1).y + 2 * gap;
    // A head that peeps from a hiding place may be higher than one that stands.
    const double head =
        real_min(player.corner.y, overlay->figures.player.corner.y * overlay->size.x);
    const double over = head - gap - size.y;
    const double right = pane_point(player, 1, 0).x;
    const double left = player.corner.x - size.x;
    const double step = player.size.y + size.y;
    const Vec corners[] = {{middle.x, under},      {middle.x, over}, {right, middle.y},
                           {left, middle.y},       {right, over},    {left, over},
                           {right, under},         {left, under},    {middle.x, under + step},
                           {middle.x, over - step}};
    const Vec furthest = vec_sub(overlay->size, size);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        places->panes[places->count++] = (Pane){{real_max(real_min(corners[i].x, furthest.x), 0),
                                                 real_max(real_min(corners[i].y, furthest.y), 0)},
                                                size};
    }
}

void use_prompts_place(UsePrompt *prompt, const Overlay *overlay, const Scene *scene, Pane goal,
                       Pane belt, double seconds) {
    const Use use = use_available(scene->stage, scene->state);
    Wording wording;
    choose_words(&wording, prompt, scene, &use);
    if (!prompt->is_wanted || wording.count == 0) {
        prompt->pane = (Pane){0};
        prompt->idle_seconds += seconds;
        if (prompt->idle_seconds > FORGET_SECONDS) {
            prompt->placement = (SignPlacement){0};
        }
        return;
    }
    const Vec feet = scene->player.position;
    const Pane player =
        pane_between(overlay, scene, vec_sub(feet, (Vec){BESIDE_PLAYER, FIGURE_HEIGHT}),
                     vec_add(feet, (Vec){BESIDE_PLAYER, 0}));
    const Vec size = overlay_prompt_bar_pane(overlay, wording.prompts, wording.count, feet).size;
    const Pane taken[] = {goal, belt, pane_of_subject(overlay, scene, &use)};
    Places places = {.taken = taken, .taken_count = COUNT_OF(taken), .headroom = SIGN_ROOM};
    add_places_round(&places, overlay, player, size);
    occlusion_place_sign(&prompt->placement, overlay, &places, seconds);
    prompt->pane = places.panes[prompt->placement.chosen];
    prompt->idle_seconds = 0;
}

// A guard who is behind it shows through the panel, but the words stay.
void use_prompts_draw_bar(const UsePrompt *prompt, const Overlay *overlay, const Scene *scene) {
    if (prompt->pane.size.x == 0) {
        return;
    }
    const Use use = use_available(scene->stage, scene->state);
    Wording wording;
    choose_words(&wording, prompt, scene, &use);
    const double clear = occlusion_sign_opacity(overlay, prompt->pane);
    overlay_panel(overlay, prompt->pane, 8, ink_faded(INK_PANEL, clear));
    overlay_prompts(overlay, wording.prompts, wording.count, pane_point(prompt->pane, 0.5, 0.5),
                    occlusion_words_opacity(clear));
}

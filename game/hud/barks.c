#include "game/hud/barks.h"

#include "game/hud/guard_icons.h"
#include "game/hud/scene_overlay.h"
#include "game/view/cones.h"
#include "game/view/ground_marks.h"
#include "game/widgets/occlusion.h"

#define BARK_SECONDS 2.2
#define FADE_SECONDS 0.3

// Each says what the guard has noticed, and so what it will do.
static const char *const WORDS[CAUSE_COUNT][2] = {
    [CAUSE_GLIMPSE] = {"Who's there?", "Did something move?"},
    [CAUSE_CURIOSITY] = {"I'd better look.", "I saw something."},
    [CAUSE_SEEN] = {"Thief!", "Stop, thief!"},
    [CAUSE_NOISE] = {"What was that?", "I heard that."},
    [CAUSE_FAINT_NOISE] = {"Hm?", "Hear that?"},
    [CAUSE_SHOUT] = {"Coming!", "On my way!"},
    [CAUSE_LAMP_OUT] = {"That lamp's out.", "I'll see to that lamp."},
    [CAUSE_LOOT_MISSING] = {"It's gone!", "We've been robbed!"},
    [CAUSE_LOST_SIGHT] = {"Where did you go?", "You can't be far."},
    [CAUSE_NOTHING_THERE] = {"Just the wind.", "Nothing there."},
    [CAUSE_GAVE_UP] = {"I'll be watching.", "Gone. Eyes open now."},
    [CAUSE_CUT_OFF] = {"You'll have to get past me.", "I'll hold the way out!"},
    [CAUSE_FETCH] = {"I'll fetch the others!", "Stay there. I'll get help!"},
    [CAUSE_NO_WAY] = {"There must be a way round.", "You can't stay there."},
    [CAUSE_WHISTLE] = {"Was that a bird?", "A nightjar? Here?"},
    [CAUSE_WHISTLES] = {"That's no bird!", "No bird, that. Search!"},
    [CAUSE_SMOKE] = {"Is that smoke?", "Smoke! What's burning?"},
    [CAUSE_CHOKED] = {"Can't see for smoke!", "Smoke! My eyes!"},
    [CAUSE_SCENT] = {"*catches your scent*", "*nose to your trail*"},
    [CAUSE_SCENT_LOST] = {"*loses the scent*", "*whines: no scent*"},
    [CAUSE_SAW_HIDE] = {"I saw you get in there!", "Out you come!"},
    [CAUSE_COSHED] = {"Oof!", "Ugh!"},
    [CAUSE_BODY] = {"Guard down!", "Someone's been laid out!"},
    [CAUSE_CAME_TO] = {"Who hit me?", "My head! Who did that?"},
    [CAUSE_DOZED] = {"Just resting my eyes.", "Forty winks."},
    [CAUSE_BELL] = {"The bell!", "That's the alarm!"},
    [CAUSE_ROPE_CUT] = {"The rope's been cut!", "Who cut the rope?"},
    [CAUSE_SENT] = {"I'm wanted.", "New orders."},
};

void barks_hear(Barks *barks, int guard, Cause cause, Ticks tick) {
    if (cause == CAUSE_NONE) {
        return;
    }
    // It takes the place of the same guard's, or else of the oldest.
    Bark *slot = barks->items;
    for (int i = 1; i < MOST_BARKS && !(slot->words && slot->guard == guard); i++) {
        Bark *other = &barks->items[i];
        slot = (other->words && other->guard == guard) || other->seconds_left < slot->seconds_left
                   ? other
                   : slot;
    }
    *slot = (Bark){guard, WORDS[cause][hash_add((uint32_t)guard, tick) % 2], BARK_SECONDS};
}

void barks_advance(Barks *barks, double seconds) {
    for (int i = 0; i < MOST_BARKS; i++) {
        barks->items[i].seconds_left = real_max(barks->items[i].seconds_left - seconds, 0);
    }
}

static void draw_bubble(const Overlay *overlay, Paragraph words, Pane bubble, double opacity) {
    opacity *= occlusion_sign_opacity(overlay, bubble);
    if (opacity > 0) {
        words.style.ink = ink_faded(words.style.ink, opacity);
        overlay_panel(overlay, bubble, 6, ink_faded(INK_PANEL, opacity));
        paragraph_draw(overlay, words,
                       vec_add(pane_point(bubble, 0.5, 0), (Vec){0, 2 * overlay->unit}), 0.5);
    }
}

void barks_draw(const Barks *barks, const Overlay *overlay, const Scene *scene) {
    const double unit = overlay->unit;
    for (int i = 0; i < MOST_BARKS; i++) {
        const Bark *bark = &barks->items[i];
        const Actor *actor = &scene->guards[bark->guard];
        if (bark->seconds_left <= 0 || !camera_sees(&scene->camera, actor->position, 1) ||
            (actor->presence < 0.5 &&
             vec_distance(actor->position, scene->player.position) > EARSHOT)) {
            continue;
        }
        const double opacity = real_min(bark->seconds_left / FADE_SECONDS, 1);
        const Ink ink = ink_of(colour_mix(cones_mood_colour(scene->state->guards[bark->guard].mood),
                                          COLOUR_WHITE, 0.45));
        const Paragraph words = {overlay_text_style(overlay, 14, ink), text_of(bark->words),
                                 300 * unit, 1};
        const Vec size = vec_along(paragraph_size(words), (Vec){14, 4}, unit);
        const Vec sign = guard_icons_place_of(overlay, scene, actor);
        const double left = real_clamp(sign.x - size.x / 2, 0, overlay->size.x - size.x);
        const double top = sign.y - 22 * unit - size.y;
        // With no room over the guard's sign, the words go under the guard, and clear of the sign.
        const double feet = overlay_world_point(overlay, scene, actor->position).y;
        const double under = real_max(feet + 18 * unit, 58 * unit);
        const double room = real_ease(-8 * unit, 0, top);
        draw_bubble(overlay, words, (Pane){{left, real_max(top, 0)}, size}, opacity * room);
        draw_bubble(overlay, words, (Pane){{left, under}, size}, opacity * (1 - room));
    }
}

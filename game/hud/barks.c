#include "game/hud/barks.h"

#include "game/hud/announcements.h"
#include "game/hud/bark_lines.h"
#include "game/hud/guard_icons.h"
#include "game/hud/scene_overlay.h"
#include "game/sim/noise.h"
#include "game/view/cones.h"
#include "game/view/ground_marks.h"
#include "game/widgets/occlusion.h"

#define BARK_SECONDS 2.2
#define FADE_SECONDS 0.3

// A long line stays for longer.
#define SECONDS_A_BYTE 0.085

void barks_say(Barks *barks, int guard, const char *words) {
    // It takes the place of the same guard's, or else of the oldest.
    Bark *slot = barks->items;
    for (int i = 1; i < MOST_BARKS && !(slot->words && slot->guard == guard); i++) {
        Bark *other = &barks->items[i];
        slot = (other->words && other->guard == guard) || other->seconds_left < slot->seconds_left
                   ? other
                   : slot;
    }
    *slot = (Bark){guard, words,
                   .seconds_left = real_max(BARK_SECONDS, SECONDS_A_BYTE * text_of(words).length)};
}

static void remark_on(Barks *barks, const Sim *sim, int guard, Remark remark) {
    const GuardKind kind = sim->stage->level->guards.items[guard].kind;
    barks_say(barks, guard, bark_line(kind, remark, hash_add((uint32_t)guard, sim->state->tick)));
}

static Remark remark_for(const Guard *guard, Cause cause) {
    if (cause == CAUSE_NOISE && guard->task == TASK_RETRIEVE) {
        return REMARK_STONE;
    }
    if ((cause == CAUSE_NOISE || cause == CAUSE_FAINT_NOISE) && guard->stir_ticks > 0) {
        return REMARK_WOKEN;
    }
    return cause == CAUSE_SEEN && guard->bell != NO_BELL ? REMARK_TO_BELL : (Remark)cause;
}

static bool has_heard_whistle(const Sim *sim, int guard) {
    const Stimulus *stimulus = &sim->perceptions[guard].stimulus;
    return sim->state->player.animation == ANIMATION_WHISTLE &&
           sim->state->player.animation_tick == sim->state->tick &&
           stimulus->tick == sim->state->tick && stimulus->kind == STIMULUS_NOISE &&
           stimulus->noise == NOISE_WHISTLE;
}

void barks_listen(Barks *barks, const Sim *sim) {
    const Guard *guards = sim->state->guards;
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        // A level that has words of its own for an event is not talked over.
        if (event->kind == EVENT_GUARD_REACTED && event->cause != CAUSE_NONE &&
            !(event->cause == CAUSE_SENT && announcements_have_saying(sim, NULL))) {
            remark_on(barks, sim, event->subject,
                      remark_for(&guards[event->subject], event->cause));
        }
    }
    // These come with no change of task, and so with no event.
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (guards[i].whistles == WHISTLES_TO_SEARCH - 1 && has_heard_whistle(sim, i)) {
            remark_on(barks, sim, i, REMARK_SECOND_WHISTLE);
        } else if (guards[i].rummage_ticks == 1 && !guards[i].knows_hiding &&
                   guards[i].task != TASK_CHASE && !guards[i].sees_player) {
            remark_on(barks, sim, i, REMARK_RUMMAGING);
        }
    }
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

static Pane slide_down(const Overlay *overlay, Pane bubble, const Pane *taken, int taken_count) {
    for (const Pane *other; (other = occlusion_first_overlap(bubble, taken, taken_count));) {
        bubble.corner.y = pane_point(*other, 0, 1).y + 2 * overlay->unit;
    }
    return bubble;
}

void barks_draw(Barks *barks, const Overlay *overlay, const Scene *scene, const Pane *taken,
                int taken_count) {
    const double unit = overlay->unit;
    for (int i = 0; i < MOST_BARKS; i++) {
        Bark *bark = &barks->items[i];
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
                                 360 * unit, 1};
        const Vec size = vec_along(paragraph_size(words), (Vec){14, 4}, unit);
        const Vec sign = guard_icons_place_of(overlay, scene, actor);
        const double left = real_clamp(sign.x - size.x / 2, 0, overlay->size.x - size.x);
        const double top = sign.y - 22 * unit - size.y;
        // With no room over the guard's sign, the words go under the guard, and clear of the sign.
        const double feet = overlay_world_point(overlay, scene, actor->position).y;
        const double under = real_max(feet + 18 * unit, 58 * unit);
        const Pane over = {{left, real_max(top, 0)}, size};
        bark->is_under |= occlusion_first_overlap(over, taken, taken_count) != NULL;
        const double room = bark->is_under ? 0 : real_ease(-8 * unit, 0, top);
        draw_bubble(overlay, words, over, opacity * room);
        draw_bubble(overlay, words,
                    slide_down(overlay, (Pane){{left, under}, size}, taken, taken_count),
                    opacity * (1 - room));
    }
}

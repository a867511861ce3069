#include "game/hud/messages.h"

#include "game/hud/message_rows.h"
#include "game/level/shown_text.h"

#include <stdio.h>

#define NOTICE_SECONDS 2.5
#define FADE_SECONDS 0.25

// About six lines.
enum { PAGE_COLUMNS = 480 };

void messages_notify(Messages *messages, const char *before, Text name, const char *after) {
    snprintf(messages->notice, sizeof messages->notice, "%s%.*s%s", before, TEXT_ARG(name), after);
    if (messages->notice_seconds <= 0) {
        messages->notice_placement = (Placement){0};
    }
    messages->notice_seconds = NOTICE_SECONDS;
}

static const Hint *nearest_hint(const Scene *scene) {
    const Level *level = scene->stage->level;
    const Hint *nearest = NULL;
    Fixed reach = HINT_DISTANCE;
    for (int i = 0; i < level->hints.count; i++) {
        const Hint *hint = &level->hints.items[i];
        if (point_within(hint->position, scene->state->player.position, reach)) {
            nearest = hint;
            reach = point_distance(hint->position, scene->state->player.position);
        }
    }
    return nearest;
}

static bool has_pages(const Messages *messages) {
    return messages->hint && messages->page.text.length < messages->hint->text.length;
}

// The next page, which after the last is the first again.
static void turn_to(Messages *messages, const Hint *hint) {
    if (hint != messages->hint) {
        messages->hint_placement = (Placement){0};
    }
    if (hint && (hint != messages->hint || messages->unread.length == 0)) {
        messages->unread = hint->text;
    }
    messages->hint = hint;
    messages->page = hint ? page_take(&messages->unread, PAGE_COLUMNS) : (Page){0};
    messages->page_seconds = 0;
}

void messages_advance(Messages *messages, const Scene *scene, double seconds) {
    const Hint *wanted = nearest_hint(scene);
    messages->page_seconds += seconds;
    const bool is_read = has_pages(messages) && messages->page_seconds > messages->page.seconds;
    const bool stays = wanted && wanted == messages->hint && !is_read;
    messages->hint_opacity =
        real_clamp(messages->hint_opacity + (stays ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    if (!stays && messages->hint_opacity == 0) {
        turn_to(messages, wanted);
    }
    messages->notice_seconds -= seconds;
}

// A line along its foot fills as the time comes to turn the page.
static void draw_page_timer(const Messages *messages, const Overlay *overlay, Pane panel,
                            double opacity) {
    Pane inside = pane_inset(panel, 10 * overlay->unit, 2 * overlay->unit);
    Pane line = pane_take_bottom(&inside, 2 * overlay->unit);
    overlay_panel(overlay, line, 0, ink_faded(INK_RAISED, opacity));
    line.size.x =
        real_mix(1, line.size.x, real_min(messages->page_seconds / messages->page.seconds, 1));
    overlay_panel(overlay, line, 0, ink_faded(INK_QUIET, opacity));
}

// Returns where it is.
static Pane draw_hint(Messages *messages, const Overlay *overlay, const HintKeys *keys,
                      Places places, double seconds) {
    HintLayout layout = hint_lay_out(overlay, messages->page.text, keys, (Vec){0, 0});
    const Vec size = layout.panel.size;
    message_rows_add(&places, overlay, size, ROWS_FROM_BOTTOM);
    occlusion_place(&messages->hint_placement, overlay, &places, seconds);
    for (int i = 0; i < places.count; i++) {
        layout.panel = places.panes[i];
        const double shown = messages->hint_opacity * messages->hint_placement.opacities[i];
        if (shown > 0) {
            const double clear = occlusion_panel_opacity(overlay, layout.panel);
            const double opacity = shown * clear;
            overlay_panel(overlay, layout.panel, 8, ink_faded(INK_PANEL, opacity));
            hint_draw(overlay, &layout, keys, shown * occlusion_words_opacity(clear));
            if (has_pages(messages)) {
                draw_page_timer(messages, overlay, layout.panel, opacity);
            }
        }
    }
    return places.panes[messages->hint_placement.chosen];
}

void messages_draw(Messages *messages, const Overlay *overlay, const HintKeys *keys, Pane goal,
                   Pane belt, Pane prompt, double seconds) {
    Pane taken[4] = {goal, belt, prompt};
    Places places = {.taken = taken, .taken_count = COUNT_OF(taken)};
    messages->hint_pane = taken[3] =
        messages->hint ? draw_hint(messages, overlay, keys, places, seconds) : (Pane){0};
    messages->notice_pane = (Pane){0};
    if (messages->notice_seconds <= 0) {
        return;
    }
    const Text words = text_of(messages->notice);
    const Vec size = overlay_caption_size(overlay, words);
    message_rows_add(&places, overlay, size, ROWS_FROM_TOP);
    occlusion_place(&messages->notice_placement, overlay, &places, seconds);
    messages->notice_pane = places.panes[messages->notice_placement.chosen];
    for (int i = 0; i < places.count; i++) {
        overlay_caption(overlay, words, pane_point(places.panes[i], 0.5, 1), INK_TITLE,
                        real_min(messages->notice_seconds / FADE_SECONDS, 1) *
                            messages->notice_placement.opacities[i]);
    }
}

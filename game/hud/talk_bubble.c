#include "game/hud/talk_bubble.h"

#include "game/hud/arrow.h"
#include "game/hud/guard_icons.h"
#include "game/hud/message_rows.h"
#include "game/hud/scene_overlay.h"
#include "game/hud/text_pages.h"
#include "game/sim/talk.h"

#define MOVE_SECONDS 0.2

// In units.
#define WIDEST_BY_SPEAKER 300.0
#define WIDEST_AT_EDGE 460.0
#define PADDING 12.0
#define NAME_HEIGHT 19.0
#define ARROW_WIDTH 22.0
#define TAIL 11.0
#define BESIDE_SPEAKER 34.0

enum { PAGE_COLUMNS = 130, MOST_LINES = 8, FADE_TICKS = TICKS_PER_SECOND / 5 };

static const Ink PAPER = {233, 224, 200, 240};
static const Ink NAME_INK = {112, 74, 34, 255};

Text talk_bubble_page(const Stage *stage, const State *state) {
    const Talk *talk = talk_in_progress(stage, state);
    if (!talk) {
        return text_of("");
    }
    const Overheard *overheard = &state->overheard;
    const int64_t said = (int64_t)talk->text.length * (state->tick - overheard->start_tick) /
                         (overheard->end_tick - overheard->start_tick);
    Text rest = talk->text;
    Page page = page_take(&rest, PAGE_COLUMNS);
    while (rest.length > 0 && talk->text.length - rest.length <= said) {
        page = page_take(&rest, PAGE_COLUMNS);
    }
    return page.text;
}

typedef struct Speech {
    Text name;
    Paragraph words;
    Vec head; // of the speaker, in the window
    bool is_in_view;
} Speech;

static TextStyle name_style(const Overlay *overlay, double opacity) {
    return overlay_text_style(overlay, 14, ink_faded(NAME_INK, opacity));
}

static Vec size_of(const Overlay *overlay, const Speech *speech) {
    const double unit = overlay->unit;
    const Vec words = paragraph_size(speech->words);
    const double name = font_width(name_style(overlay, 1), speech->name) + (ARROW_WIDTH + 2) * unit;
    return (Vec){real_clamp(name, words.x, real_max(speech->words.width, words.x)) +
                     2 * PADDING * unit,
                 words.y + (NAME_HEIGHT + PADDING) * unit};
}

// Over the speaker, to either side, at each upper corner, and underneath.
static void add_places_round(Places *places, const Overlay *overlay, Vec size, Vec head, Vec feet) {
    const double unit = overlay->unit;
    const double above = head.y - (TAIL + 6) * unit - size.y;
    const double level = head.y - size.y / 2;
    const double right = head.x + BESIDE_SPEAKER * unit;
    const double left = head.x - BESIDE_SPEAKER * unit - size.x;
    const Vec corners[] = {{head.x - size.x / 2, above},
                           {right, level},
                           {left, level},
                           {head.x - 2 * TAIL * unit, above},
                           {head.x + 2 * TAIL * unit - size.x, above},
                           {head.x - size.x / 2, feet.y + 2 * TAIL * unit}};
    const Vec furthest = vec_sub(overlay->size, size);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        places->panes[places->count++] = (Pane){{real_max(real_min(corners[i].x, furthest.x), 0),
                                                 real_max(real_min(corners[i].y, furthest.y), 0)},
                                                size};
    }
}

// From the side of the panel that faces the speaker.
static void draw_tail(const Overlay *overlay, Pane panel, Vec head, Ink ink) {
    const double tail = TAIL * overlay->unit;
    const Vec far = pane_point(panel, 1, 1);
    const bool is_beside = head.y > panel.corner.y && head.y < far.y;
    const Vec inset = is_beside ? (Vec){1, 2 * tail} : (Vec){2 * tail, 1};
    const Vec root = {real_clamp(head.x, panel.corner.x + inset.x, far.x - inset.x),
                      real_clamp(head.y, panel.corner.y + inset.y, far.y - inset.y)};
    const Vec out =
        is_beside ? (Vec){copysign(1, head.x - root.x), 0} : (Vec){0, copysign(1, head.y - root.y)};
    const Vec points[] = {vec_along(root, vec_right(out), 0.7 * tail), vec_along(root, out, tail),
                          vec_along(root, vec_right(out), -0.7 * tail)};
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

static void draw_panel_of(const Overlay *overlay, const Scene *scene, Speech speech, Pane panel,
                          double opacity) {
    const double unit = overlay->unit;
    const Ink paper = ink_faded(PAPER, opacity);
    overlay_panel(overlay, panel, 8, paper);
    Pane room = pane_inset(panel, PADDING * unit, PADDING / 2 * unit);
    Pane heading = pane_take_top(&room, NAME_HEIGHT * unit);
    if (speech.is_in_view) {
        draw_tail(overlay, panel, speech.head, paper);
    } else {
        const Vec thief = overlay_world_point(overlay, scene, scene->player.position);
        arrow_draw(overlay, pane_point(pane_take_left(&heading, ARROW_WIDTH * unit), 0.35, 0.5),
                   vec_sub(speech.head, thief), 7, ink_faded(NAME_INK, opacity));
    }
    overlay_label(overlay, name_style(overlay, opacity), speech.name, heading, 0);
    speech.words.style.ink = ink_faded(INK_BAR, opacity);
    paragraph_draw(overlay, speech.words, room.corner, 0);
}

// A guard shows through it.
static void draw_speech(const Placement *placement, const Overlay *overlay, const Scene *scene,
                        const Speech *speech, const Places *places, double opacity) {
    for (int i = 0; i < places->count; i++) {
        const Pane panel = places->panes[i];
        if (opacity * placement->opacities[i] > 0) {
            draw_panel_of(overlay, scene, *speech, panel,
                          opacity * placement->opacities[i] *
                              real_mix(1, 0.55, occlusion_overlap(overlay, panel)));
        }
    }
}

// A speaker who is half in view does not send it to and fro.
static void follow_speaker(TalkBubble *bubble, const Scene *scene, const Actor *speaker,
                           double step) {
    bubble->is_by_speaker = !bubble->is_crowded_out &&
                            camera_sees(&scene->camera, speaker->position, 0) &&
                            speaker->presence > (bubble->is_by_speaker ? 0.25 : 0.5);
    bubble->nearness = real_clamp(bubble->nearness + (bubble->is_by_speaker ? step : -step), 0, 1);
}

static void place_by_speaker(TalkBubble *bubble, const Overlay *overlay, const Places *places,
                             double seconds) {
    // It is meant to be near a guard, so only the thief moves it.
    Overlay over_thief = *overlay;
    over_thief.figures.guard_count = 0;
    occlusion_place(&bubble->by_speaker, &over_thief, places, seconds);
    if (occlusion_first_overlap(places->panes[bubble->by_speaker.chosen], places->taken,
                                places->taken_count)) {
        bubble->is_crowded_out = true;
    }
}

Pane talk_bubble_draw(TalkBubble *bubble, const Overlay *overlay, const Scene *scene, Places places,
                      double seconds) {
    const State *state = scene->state;
    const Talk *talk = talk_in_progress(scene->stage, state);
    if (!talk) {
        return (Pane){0};
    }
    const bool is_new = bubble->start_tick != state->overheard.start_tick;
    if (is_new) {
        *bubble = (TalkBubble){.start_tick = state->overheard.start_tick};
    }
    const Actor *speaker = &scene->guards[talk->guard];
    const Vec feet = overlay_world_point(overlay, scene, speaker->position);
    const Speech at_edge = {scene->stage->level->guards.items[talk->guard].name,
                            {overlay_text_style(overlay, 16, INK_BAR),
                             talk_bubble_page(scene->stage, state), WIDEST_AT_EDGE * overlay->unit,
                             MOST_LINES},
                            feet,
                            false};
    Places rows = places;
    message_rows_add(&rows, overlay, size_of(overlay, &at_edge), ROWS_FROM_BOTTOM);
    occlusion_place(&bubble->at_edge, overlay, &rows, seconds);

    Speech by_speaker = at_edge;
    by_speaker.is_in_view = true;
    by_speaker.head =
        vec_along(guard_icons_place_of(overlay, scene, speaker), (Vec){0, 22}, overlay->unit);
    by_speaker.words.width = WIDEST_BY_SPEAKER * overlay->unit;
    add_places_round(&places, overlay, size_of(overlay, &by_speaker), by_speaker.head, feet);
    place_by_speaker(bubble, overlay, &places, seconds);

    follow_speaker(bubble, scene, speaker, is_new ? 1 : seconds / MOVE_SECONDS);
    const double opacity =
        real_min((double)(state->overheard.end_tick - state->tick) / FADE_TICKS, 1);
    draw_speech(&bubble->at_edge, overlay, scene, &at_edge, &rows,
                opacity * (1 - bubble->nearness));
    draw_speech(&bubble->by_speaker, overlay, scene, &by_speaker, &places,
                opacity * bubble->nearness);
    return bubble->is_by_speaker ? places.panes[bubble->by_speaker.chosen]
                                 : rows.panes[bubble->at_edge.chosen];
}

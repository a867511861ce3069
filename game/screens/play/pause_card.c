#include "game/screens/play/pause_card.h"

#include "game/hud/goal.h"
#include "game/hud/map_signs.h"
#include "game/hud/tool_belt.h"
#include "game/widgets/widgets.h"

// In units. The margin, the column and the choices shrink with the room that there is.
#define WIDEST_CARD 1400.0
#define TALLEST_CARD 860.0
#define PADDING 14.0
#define TITLE_HEIGHT 54.0
#define HEADING_HEIGHT 52.0
#define LEGEND_HEIGHT 26.0
#define NOTE_PITCH 30.0

#define VEIL_OPACITY 0.55

PauseCard pause_card_lay_out(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits,
                             const Record *best) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const Vec units = vec_scale(overlay->size, 1 / unit);
    const double margin =
        real_clamp((real_min(units.x * 0.75, units.y) - LEAST_UNITS_DOWN) / 8, 4, 34);
    PauseCard card = {pane_inset((Pane){.size = overlay->size},
                                 real_max(margin, (units.x - WIDEST_CARD) / 2) * unit,
                                 real_max(margin, (units.y - TALLEST_CARD) / 2) * unit),
                      .challenge_list = cards_challenges(run, best), .news = exits.news};
    card.map = pane_inset(card.whole, PADDING * unit, PADDING * unit);
    card.notes = pane_take_left(&card.map, real_clamp(units.x * 0.2, 180, 240) * unit);
    pane_take_left(&card.map, PADDING * unit);
    card.heading = pane_take_top(&card.map, HEADING_HEIGHT * unit);
    card.challenges =
        pane_take_bottom(&card.map, challenge_list_height(overlay, card.challenge_list));
    card.legend = pane_take_bottom(&card.map, LEGEND_HEIGHT * unit);

    card.title = pane_take_top(&card.notes, TITLE_HEIGHT * unit);
    cards_add_buttons(menu, run, bindings, exits);
    const double pitch = real_clamp(units.y / 14, 36, 44) * unit;
    for (int i = 0; i < menu->items.count; i++) {
        menu->items.items[i].row = i;
        menu->items.items[i].pane = pane_inset(pane_take_top(&card.notes, pitch), 0, 3 * unit);
    }
    pane_take_top(&card.notes, PADDING / 2 * unit);
    return card;
}

void pause_card_paint(const PauseCard *card, const Overlay *overlay, const Image *canvas) {
    const double share = canvas->width / overlay->size.x;
    const Vec near = vec_scale(card->whole.corner, share);
    const Vec far = vec_scale(pane_point(card->whole, 1, 1), share);
    const Colour night = colour_of(ink_pixel(INK_BAR));
    paint_panel(canvas, image_bounds(canvas), 0, night, VEIL_OPACITY);
    paint_panel(canvas, (Rect){(int)near.x, (int)near.y, (int)far.x, (int)far.y},
                (int)(12 * overlay->unit * share), night, 1);
}

static void draw_heading(const Overlay *overlay, const Scene *scene, Pane pane) {
    const double unit = overlay->unit;
    Pane top = pane_take_top(&pane, 28 * unit);
    const NumberText clock = format_clock(scene->state->tick);
    overlay_label(overlay, overlay_text_style(overlay, 16, INK_TEXT), text_of(clock.chars),
                  pane_take_right(&top, 70 * unit), 1);
    overlay_label(overlay, overlay_title_style(overlay, 24, INK_TITLE), scene->stage->level->name,
                  top, 0);
    const GoalLine goal = goal_line(scene->stage, scene->state);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), text_of(goal.chars),
                  pane_take_top(&pane, 20 * unit), 0);
}

// An action with no key says so, since a settings file may have left it none.
static void draw_key(const Overlay *overlay, const Bindings *bindings, Action action, Pane row) {
    const Device device = window_device(overlay->window);
    const Text label = text_of(ACTION_TYPES[action].label);
    if (bindings_reach(bindings, action, device)) {
        const KeyLabel key = bindings_label(bindings, action, device);
        const Pane cap = pane_take_right(&row, overlay_key_width(overlay, &key));
        overlay_key(overlay, &key, pane_point(cap, 0, 0.5), 1);
    } else {
        overlay_label(overlay, overlay_text_style(overlay, 14, INK_ALARM),
                      text_of(device == DEVICE_KEYBOARD ? "no key" : "no button"),
                      pane_take_right(&row, 76 * overlay->unit), 1);
    }
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_TEXT), label, row, 0);
}

// As many as there is room for.
static void draw_notes(const Overlay *overlay, const Level *level, const Bindings *bindings,
                       Pane room) {
    static const Action ACTIONS[] = {ACTION_TOOL, ACTION_LOOK, ACTION_HURRY};
    static const char *const TIPS[] = {
        "A solid cone sees you in any stance.", "A striped cone sees you unless you crouch.",
        "Lamplight makes stripes solid.", "Dots show where a cone will turn.",
        "Blue rings are your noise, and white ones a hidden guard's steps."};
    const double pitch = NOTE_PITCH * overlay->unit;
    for (int i = tool_belt_shows(level) ? 0 : 1; i < COUNT_OF(ACTIONS) && room.size.y >= pitch;
         i++) {
        draw_key(overlay, bindings, ACTIONS[i], pane_take_top(&room, pitch));
    }
    for (int i = 0; i < COUNT_OF(TIPS); i++) {
        const Paragraph tip = {overlay_text_style(overlay, 14, INK_QUIET), text_of(TIPS[i]),
                               room.size.x, 3};
        pane_take_top(&room, 8 * overlay->unit);
        const Pane pane = pane_take_top(&room, paragraph_size(tip).y);
        if (room.size.y >= 0) {
            paragraph_draw(overlay, tip, pane.corner, 0);
        }
    }
}

void pause_card_draw(const PauseCard *card, const Menu *menu, const Scene *scene,
                     const Bindings *bindings) {
    const Overlay *overlay = &menu->overlay;
    overlay_label(overlay, overlay_title_style(overlay, 40, INK_TITLE), text_of("Paused"),
                  card->title, 0.5);
    widgets_draw(menu, 1);
    Pane notes = card->notes;
    if (card->news) {
        const Paragraph news = {overlay_text_style(overlay, 14, INK_FOCUS), text_of(card->news),
                                notes.size.x, 3};
        paragraph_draw(overlay, news,
                       pane_take_top(&notes, paragraph_size(news).y + 6 * overlay->unit).corner, 0);
    }
    draw_notes(overlay, scene->stage->level, bindings, notes);
    draw_heading(overlay, scene, card->heading);
    map_signs_draw_legend(overlay, scene->stage, card->legend);
    Pane room = card->challenges;
    challenge_list_draw(overlay, card->challenge_list, &room, 1);
}

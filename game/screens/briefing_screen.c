// Before a level: what to take, what is in the way, and how to earn each star.
#include "game/screens/app_internal.h"

#include <stdio.h>

enum { ID_BEGIN, ID_RUNS, ID_BACK };

// In units.
#define BUTTONS_HEIGHT 52.0
#define GOAL_HEIGHT 29.0

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 410, 420);
}

static void lay_out(App *app, Menu *menu) {
    const bool has_fault = app->chosen->fault;
    Item buttons[3] = {{ITEM_BUTTON, ID_BEGIN, .label = has_fault ? "Read it again" : "Begin"}};
    int count = 1;
    if (!has_fault && app->context.data_folder) {
        buttons[count++] = (Item){ITEM_BUTTON, ID_RUNS, .label = "Runs"};
    }
    buttons[count++] = (Item){ITEM_BUTTON, ID_BACK, .label = "Levels"};
    Pane column = column_of(&menu->overlay);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit), buttons,
                   count);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        levels_open(app, app->chosen);
        return true;
    }
    if (gesture.id == ID_RUNS) {
        runs_open(app, app->chosen);
        return true;
    }
    return app_open_when_ready(app, NULL);
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    layout_paint_poster(app, app->chosen, canvas);
}

static void draw_goal(const App *app, const Overlay *overlay, Pane row, Rating goal) {
    const double unit = overlay->unit;
    const LevelEntry *entry = app->chosen;
    const Times times = catalogue_times(app->catalogue, entry);
    const bool is_met = times_rate(times, entry->par) >= goal;
    char words[64];
    snprintf(words, sizeof words, "%s", goal == RATING_AWAY ? "Get away" : "Get away unseen");
    if (goal == RATING_NIGHTJAR && entry->par > 0) {
        snprintf(words, sizeof words, "Unseen, within %s", format_clock(entry->par).chars);
    }
    widgets_draw_stars(overlay, pane_inset(pane_take_left(&row, 60 * unit), 0, 6.5 * unit), goal,
                       is_met ? 1 : 0.45);
    pane_take_left(&row, 14 * unit);
    const Pane result = pane_take_right(&row, 110 * unit);
    overlay_label(overlay, overlay_text_style(overlay, 16, INK_TEXT), text_of(words), row, 0);
    if (is_met) {
        snprintf(words, sizeof words, "best %s",
                 format_clock_tenths(goal == RATING_AWAY ? times.won : times.unseen).chars);
        overlay_label(overlay, overlay_text_style(overlay, 16, INK_TITLE), text_of(words), result,
                      1);
    }
}

// Such as "5 guards (2 lanterns)".
static void write_guards(const LevelEntry *entry, Buffer *out) {
    buffer_printf(out, "%d guard%s", entry->guards, plural(entry->guards));
    int kinds = 0;
    for (GuardKind kind = GUARD_WATCHMAN + 1; kind < GUARD_KIND_COUNT; kind++) {
        const int count = entry->guards_of_kind[kind];
        if (count > 0) {
            buffer_printf(out, "%s%d %s%s", kinds++ == 0 ? " (" : ", ", count,
                          GUARD_TYPES[kind].keyword, plural(count));
        }
    }
    buffer_printf(out, "%s", kinds > 0 ? ")" : "");
}

static void draw_facts(const Overlay *overlay, Pane row, const LevelEntry *entry) {
    Arena scratch = {0};
    Buffer words = {.arena = &scratch};
    write_guards(entry, &words);
    if (entry->loot > 0) {
        buffer_printf(&words, "  ·  %d piece%s of loot", entry->loot, plural(entry->loot));
    }
    if (entry->stones > 0) {
        buffer_printf(&words, "  ·  %d stone%s", entry->stones, plural(entry->stones));
    }
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), buffer_text(&words), row, 0);
    arena_free(&scratch);
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const LevelEntry *entry = app->chosen;
    Pane column = column_of(overlay);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 18) * unit);

    char place[48] = "Your own level";
    if (!entry->is_own) {
        snprintf(place, sizeof place, "Level %d of %d", catalogue_index(app->catalogue, entry) + 1,
                 app->catalogue->campaign.count);
    }
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), text_of(place),
                  pane_take_top(&column, 22 * unit), 0);
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE), entry->name,
                  pane_take_top(&column, 64 * unit), 0);
    if (entry->fault) {
        layout_words(overlay, &column, overlay_text_style(overlay, 17, INK_ALARM),
                     text_of(entry->fault));
        return;
    }
    for (Rating goal = RATING_NIGHTJAR; goal > RATING_NONE; goal--) {
        draw_goal(app, overlay, pane_take_bottom(&column, GOAL_HEIGHT * unit), goal);
    }
    Pane story = pane_take_top(&column, column.size.y - 46 * unit);
    layout_words(overlay, &story, overlay_text_style(overlay, 18, INK_TEXT), entry->brief);
    draw_facts(overlay, (Pane){story.corner, {story.size.x, 40 * unit}}, entry);
}

const ScreenType BRIEFING_SCREEN = {lay_out, respond, paint, draw};

// The screen that lists a level's saved runs, any of which opens in the viewer.
#include "game/saved_runs/history.h"
#include "game/screens/app_internal.h"
#include "game/screens/watch/marker_icons.h"
#include "game/view/ground_marks.h"

#include <stdio.h>
#include <time.h>

// A row's id is its run's place in the list.
enum { ID_BACK = -1 };

// In units.
#define COLUMN_WIDTH 620.0
#define HEADING_HEIGHT 76.0
#define FOOTER_HEIGHT 56.0
#define BUTTON_WIDTH 130.0
#define PITCH 56.0
#define MOST_ROWS 9
#define EMPTY_WIDTH 290.0
#define EMPTY_HEIGHT 130.0
#define WORDS_WIDTH 216.0
#define TIME_WIDTH 76.0

typedef struct Page {
    Pane heading, rows, footer;
} Page;

void runs_open(App *app, LevelEntry *entry) {
    Arena scratch = {0};
    if (app->session.play) {
        run_save_now(&app->session.run);
    }
    app->chosen = entry;
    run_list_open(&app->runs,
                  archive_folder(&scratch, app->context.data_folder,
                                 filing_replay_name(&scratch, app->catalogue, entry)),
                  entry->play_hash);
    arena_free(&scratch);
    app_go(app, SCREEN_RUNS);
    runs_read_more(app);
}

void runs_read_more(App *app) {
    run_list_read_more(&app->runs);
    menu_focus(&app->menus[SCREEN_RUNS], 0);
    app->must_draw = true;
}

static Page page_of(const App *app, const Overlay *overlay) {
    const double unit = overlay->unit;
    const double frame = HEADING_HEIGHT + FOOTER_HEIGHT;
    const int room = real_floor((layout_page(overlay).size.y / unit - frame) / PITCH);
    const int rows = int_min(app->runs.runs.count, int_clamp(room, 1, MOST_ROWS));
    Pane column =
        layout_column(overlay, COLUMN_WIDTH, frame + real_max(rows * PITCH, EMPTY_HEIGHT));
    Page page = {.heading = pane_take_top(&column, HEADING_HEIGHT * unit)};
    page.footer = pane_take_bottom(&column, FOOTER_HEIGHT * unit);
    pane_take_top(&page.footer, 8 * unit);
    page.rows = column;
    return page;
}

static void lay_out(App *app, Menu *menu) {
    const double unit = menu->overlay.unit;
    Page page = page_of(app, &menu->overlay);
    menu->list = (List){page.rows, PITCH * unit, 0, app->runs.runs.count};
    for (int i = 0; i < app->runs.runs.count; i++) {
        menu_add(menu,
                 (Item){ITEM_TILE, i, i, .pane = pane_inset(menu_list_row(menu, i), 0, 2 * unit)});
    }
    layout_buttons(menu, pane_take_left(&page.footer, BUTTON_WIDTH * unit),
                   &(Item){ITEM_BUTTON, ID_BACK, .label = "Back"}, 1);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        app_go(app, app->session.play ? SCREEN_PLAY : SCREEN_BRIEFING);
        return true;
    }
    return app_open_when_ready(app, app->runs.runs.items[gesture.id].path);
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    layout_paint_poster(app, app->chosen, canvas);
}

static bool is_in_progress(const App *app, const ListedRun *run) {
    const State *state = app->session.play ? app->session.run.sim->state : NULL;
    return state && state->outcome == OUTCOME_PLAYING && run->is_latest &&
           run->file.summary.outcome == OUTCOME_PLAYING && run->file.summary.ticks == state->tick;
}

static void write_outcome(const App *app, const ListedRun *run, Buffer *out) {
    const RunFile *file = &run->file;
    if (!file->is_recording) {
        buffer_append(out, system_file_name(run->path));
    } else if (file->summary.outcome == OUTCOME_WON) {
        buffer_printf(out, "%s", file->summary.times_seen == 0 ? "Won unseen" : "Won, but seen");
    } else if (file->summary.outcome == OUTCOME_CAUGHT) {
        buffer_printf(out, "Caught%s%.*s", file->summary.captor.length > 0 ? " by " : "",
                      TEXT_ARG(file->summary.captor));
    } else {
        buffer_printf(out, "%s", is_in_progress(app, run) ? "In progress" : "Unfinished");
    }
}

static void write_age(int64_t seconds, Buffer *out) {
    static const struct {
        int64_t seconds;
        const char *name;
    } UNITS[] = {
        {31557600, "year"}, {2629800, "month"}, {86400, "day"}, {3600, "hour"}, {60, "minute"}};
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (seconds >= UNITS[i].seconds) {
            const int count = (int)(seconds / UNITS[i].seconds);
            buffer_printf(out, "%d %s%s ago", count, UNITS[i].name, plural(count));
            return;
        }
    }
    buffer_printf(out, "Just now");
}

static void write_details(const ListedRun *run, Buffer *out) {
    write_age((int64_t)time(NULL) - run->file.date, out);
    if (!run->file.is_recording) {
        buffer_printf(out, "  ·  %s", run->file.replay ? "typed" : "damaged");
    } else if (run->is_outdated) {
        buffer_printf(out, "  ·  older level");
    } else if (run->is_best) {
        buffer_printf(out, "  ·  best run");
    }
}

// The viewer's bar in small, with every run to the same scale.
static void draw_timeline(const Overlay *overlay, Pane pane, const RunFile *file, Ticks longest) {
    const double unit = overlay->unit;
    overlay_panel(overlay, pane, 6, INK_BAR);
    const Pane track = pane_inset(pane, 14 * unit, pane.size.y / 2 - 1.5 * unit);
    const double scale = track.size.x / int_max(longest, 1);
    overlay_panel(overlay,
                  (Pane){track.corner, {real_max(file->summary.ticks * scale, 1), track.size.y}}, 0,
                  (Ink){96, 106, 138, 255});
    // The more important are drawn over the less.
    for (MarkerKind kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        double next_free = 0;
        for (int i = 0; i < file->summary.markers.count; i++) {
            const Marker *mark = &file->summary.markers.items[i];
            if (mark->kind == kind && mark->tick * scale >= next_free) {
                marker_icon_draw(overlay, kind,
                                 vec_add(pane_point(track, 0, 0.5), (Vec){mark->tick * scale, 0}));
                next_free = mark->tick * scale + 9 * unit;
            }
        }
    }
}

static Ink ink_of_outcome(Outcome outcome) {
    if (outcome == OUTCOME_PLAYING) {
        return INK_TEXT;
    }
    return outcome == OUTCOME_WON ? ink_of(COLOUR_EXIT) : INK_ALARM;
}

static void draw_row(const App *app, const Menu *menu, const Item *item, Buffer *words) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const ListedRun *run = &app->runs.runs.items[item->id];
    const bool has_focus = item->id == menu->focus;
    overlay_panel(overlay, item->pane, 7, has_focus ? INK_FOCUS : INK_WELL);
    Pane room = pane_inset(item->pane, 14 * unit, 5 * unit);
    Pane left = pane_take_left(&room, WORDS_WIDTH * unit);
    buffer_clear(words);
    write_outcome(app, run, words);
    overlay_label(overlay,
                  overlay_title_style(
                      overlay, 19, has_focus ? INK_BAR : ink_of_outcome(run->file.summary.outcome)),
                  buffer_text(words), pane_take_top(&left, 24 * unit), 0);
    buffer_clear(words);
    write_details(run, words);
    overlay_label(overlay, overlay_text_style(overlay, 14, has_focus ? INK_BAR : INK_QUIET),
                  buffer_text(words), left, 0);
    if (run->file.is_recording) {
        overlay_label(overlay, overlay_text_style(overlay, 18, has_focus ? INK_BAR : INK_TITLE),
                      text_of(format_clock_tenths(run->file.summary.ticks).chars),
                      pane_take_right(&room, TIME_WIDTH * unit), 1);
        draw_timeline(overlay, pane_inset(room, 4 * unit, 5 * unit), &run->file, app->runs.longest);
    }
}

static void draw_footnote(const App *app, const Menu *menu, Pane pane) {
    const Overlay *overlay = &menu->overlay;
    pane_take_left(&pane, (BUTTON_WIDTH + 18) * overlay->unit);
    if (menu->focus != ID_BACK) {
        const char *path = app->runs.runs.items[menu->focus].path;
        const char *folder = app->context.data_folder;
        const TextStyle style = overlay_text_style(overlay, 14, INK_QUIET);
        pane = pane_inset(pane, 0, 5 * overlay->unit);
        overlay_label(overlay, style, text_of(folder), pane_take_top(&pane, pane.size.y / 2), 0);
        overlay_label(overlay, overlay_text_style(overlay, 14, INK_TEXT),
                      text_skip(text_of(path), text_of(folder).length), pane, 0);
    }
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    Page page = page_of(app, overlay);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), app->chosen->name,
                  pane_take_top(&page.heading, 20 * overlay->unit), 0);
    overlay_label(overlay, overlay_title_style(overlay, 36, INK_TITLE), text_of("Runs"),
                  page.heading, 0);
    char words[160];
    if (run_list_is_reading(&app->runs)) {
        layout_words(overlay, &page.rows, overlay_text_style(overlay, 18, INK_QUIET),
                     text_of("Reading…"));
    } else if (app->runs.runs.count == 0) {
        snprintf(words, sizeof words,
                 "None yet. Your best run will be here to watch, with your last %d wins, catches "
                 "and unfinished attempts.",
                 HISTORY_KEPT);
        page.rows.size.x = real_min(page.rows.size.x, EMPTY_WIDTH * overlay->unit);
        layout_words(overlay, &page.rows, overlay_text_style(overlay, 18, INK_TEXT),
                     text_of(words));
    }
    Arena scratch = {0};
    Buffer line = {.arena = &scratch};
    for (int i = 0; i < app->runs.runs.count; i++) {
        if (!menu->items.items[i].is_hidden) {
            draw_row(app, menu, &menu->items.items[i], &line);
        }
    }
    arena_free(&scratch);
    draw_footnote(app, menu, page.footer);
}

const ScreenType RUNS_SCREEN = {lay_out, respond, paint, draw};

#include "game/screens/heist_panels.h"

#include "game/screens/app_internal.h"

#include <stdio.h>

// In units.
#define COLUMN_WIDTH 430.0
#define COLUMN_HEIGHT 490.0
#define BUTTONS_HEIGHT 52.0
#define WORDS_HEIGHT 70.0
#define FIGURES_HEIGHT 62.0
#define TRAIL_HEIGHT 40.0
#define MARK_RADIUS 16.0

const char *heist_panels_seed(Arena *arena, HeistSeed seed) {
    return arena_printf(arena, "Seed %lu, difficulty %d", (unsigned long)seed.number,
                        seed.difficulty);
}

const char *heist_panels_purpose(Arena *arena, const App *app) {
    const HeistOffer *heist = &app->heists.chosen;
    if (heist->mode == HEIST_ENDLESS) {
        const int lives =
            endless_lives(heist_records_run(&app->profile->progress.heists, heist->run));
        return arena_printf(arena, "Depth %d  ·  %d %s", heist->run.depth, lives,
                            heist_panels_lives(lives));
    }
    return heist->night != NO_DATE ? "Tonight's heist" : "From a seed";
}

void heist_panels_lay_out(Menu *menu, const Item *buttons, int count) {
    Pane column = layout_column(&menu->overlay, COLUMN_WIDTH, COLUMN_HEIGHT);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit), buttons,
                   count);
}

void heist_panels_paint(App *app, HeistSeed seed, const Image *canvas) {
    layout_paint_poster(app, heist_supply_find(app->heists.supply, seed), canvas);
}

void heist_panels_draw_heading(const Overlay *overlay, Pane *pane, const char *above,
                               const char *title) {
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), text_of(above),
                  pane_take_top(pane, 22 * overlay->unit), 0);
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE), text_of(title),
                  pane_take_top(pane, 64 * overlay->unit), 0);
}

static void draw_figures(const Overlay *overlay, Pane row, const HeistFigure *figures) {
    const double width = row.size.x / MOST_FIGURES;
    for (int i = 0; i < MOST_FIGURES && figures[i].label; i++) {
        Pane pane = pane_take_left(&row, width);
        char value[16];
        snprintf(value, sizeof value, "%d", figures[i].value);
        overlay_label(overlay, overlay_text_style(overlay, 14, INK_QUIET),
                      text_of(figures[i].label), pane_take_bottom(&pane, 20 * overlay->unit), 0);
        overlay_label(overlay, overlay_text_style(overlay, 32, i == 0 ? INK_FOCUS : INK_TEXT),
                      text_of(value), pane, 0);
    }
}

// A mark that is won is solid and the next is a ring, so they need no eye for colour.
static void draw_mark(const Overlay *overlay, Vec centre, TrailMark mark) {
    const Ink rims[] = {[TRAIL_EMPTY] = INK_RAISED,
                        [TRAIL_NEXT] = INK_FOCUS,
                        [TRAIL_WON] = INK_FOCUS,
                        [TRAIL_LOST] = INK_ALARM};
    const double radius = MARK_RADIUS * overlay->unit;
    const bool is_empty = mark.state == TRAIL_EMPTY;
    draw_disc(overlay->window, centre, radius, rims[mark.state]);
    if (mark.state != TRAIL_WON) {
        draw_disc(overlay->window, centre, radius - (is_empty ? 1.5 : 3) * overlay->unit, INK_BAR);
    }
    char number[16];
    snprintf(number, sizeof number, "%d", mark.number);
    const Ink ink = is_empty ? INK_QUIET : INK_TEXT;
    overlay_label(overlay, overlay_text_style(overlay, 14, mark.state == TRAIL_WON ? INK_BAR : ink),
                  text_of(number), pane_inset((Pane){.corner = centre}, -radius, -radius), 0.5);
}

static void draw_trail(const Overlay *overlay, Pane row, const TrailMark *marks) {
    const double unit = overlay->unit;
    row = pane_inset(row, MARK_RADIUS * unit, row.size.y / 2 - unit);
    const double pitch = row.size.x / (TRAIL_MARKS - 1);
    for (int i = 0; i < TRAIL_MARKS; i++) {
        const Pane link = pane_take_left(&row, pitch);
        if (i + 1 < TRAIL_MARKS) {
            const bool is_joined = marks[i].state == TRAIL_WON && marks[i + 1].state != TRAIL_EMPTY;
            overlay_panel(overlay, link, 0, is_joined ? INK_FOCUS : INK_RAISED);
        }
        draw_mark(overlay, pane_point(link, 0, 0.5), marks[i]);
    }
}

static void draw_progress(const Overlay *overlay, Pane top, Pane corner, HeistProgress progress) {
    static const char *const STEPS[GENERATE_STEP_COUNT] = {
        [GENERATE_BUILDING] = "Raising the walls, and posting the watch",
        [GENERATE_FIRST_ROUTE] = "Finding a way in",
        [GENERATE_SECOND_ROUTE] = "Finding a second way",
        [GENERATE_FAIRNESS] = "Seeing that both ways are fair"};
    Pane bar = pane_inset(pane_take_bottom(&top, 10 * overlay->unit), 0, 2.5 * overlay->unit);
    overlay_panel(overlay, bar, 0, INK_RAISED);
    bar.size.x = real_max(bar.size.x * progress.percent / 100, bar.size.y);
    overlay_panel(overlay, bar, 0, INK_FOCUS);
    overlay_label(overlay, overlay_text_style(overlay, 16, INK_TEXT), text_of(STEPS[progress.step]),
                  top, 0);
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", progress.percent);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_TITLE), text_of(percent), corner, 1);
}

static void draw_standing(const App *app, const Overlay *overlay, Pane top, Pane corner,
                          const LevelEntry *entry) {
    const Rating rating = standing_rating(app->catalogue, entry);
    const Pane stars = pane_take_right(&top, 66 * overlay->unit);
    widgets_draw_stars(overlay, pane_inset(stars, 0, stars.size.y / 2 - 9 * overlay->unit), rating,
                       1);
    overlay_label(overlay, overlay_title_style(overlay, 26, INK_TITLE), entry->name, top, 0);
    char best[48];
    snprintf(best, sizeof best, "best %s",
             format_clock_tenths(times_best(standing_times(app->catalogue, entry))).chars);
    const bool is_won = rating != RATING_NONE;
    overlay_label(overlay, overlay_text_style(overlay, 15, is_won ? INK_TITLE : INK_QUIET),
                  text_of(is_won ? best : RATING_NAMES[rating]), corner, 1);
}

void heist_panels_draw_level(const App *app, const Overlay *overlay, Pane pane, HeistSeed seed) {
    const double unit = overlay->unit;
    overlay_panel(overlay, pane, 7, INK_WELL);
    Pane top = pane_inset(pane, 14 * unit, 8 * unit);
    Pane bottom = pane_take_bottom(&top, 24 * unit);
    const Pane corner = pane_take_right(&bottom, 120 * unit);
    const LevelEntry *entry = heist_supply_find(app->heists.supply, seed);
    if (entry) {
        draw_standing(app, overlay, top, corner, entry);
    } else {
        draw_progress(overlay, top, corner, heist_supply_progress(app->heists.supply, seed));
    }
    Arena scratch = {0};
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET),
                  text_of(heist_panels_seed(&scratch, seed)), bottom, 0);
    arena_free(&scratch);
}

void heist_panels_draw(const App *app, const Overlay *overlay, const HeistPage *page) {
    const double unit = overlay->unit;
    Pane column = layout_column(overlay, COLUMN_WIDTH, COLUMN_HEIGHT);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 8) * unit);
    heist_panels_draw_heading(overlay, &column, page->above, page->title);
    heist_panels_draw_level(app, overlay, pane_take_bottom(&column, HEIST_LEVEL_HEIGHT * unit),
                            page->seed);
    const double gap = (column.size.y - (WORDS_HEIGHT + FIGURES_HEIGHT + TRAIL_HEIGHT) * unit) / 4;
    Pane words = pane_take_top(&column, WORDS_HEIGHT * unit + gap);
    layout_words(overlay, &words, overlay_text_style(overlay, 17, INK_TEXT), text_of(page->words));
    draw_figures(overlay, pane_take_top(&column, FIGURES_HEIGHT * unit), page->figures);
    pane_take_bottom(&column, gap / 2);
    draw_trail(overlay, column, page->trail);
}

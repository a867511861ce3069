#include "game/screens/tiles.h"

#include "game/catalogue/standing.h"
#include "game/hud/challenge_list.h"
#include "game/widgets/widgets.h"

#include <stdio.h>

// In units.
#define LEVEL_WIDTH 220.0
#define LEAST_LEVEL_WIDTH 160.0
#define PACK_WIDTH 290.0
#define CAPTION_HEIGHT 50.0
#define ACT_HEIGHT 28.0
#define GAP 5.0
#define RIM 3.0
#define MARK_PITCH 17.0

#define PICTURE_SHAPE 0.55

// Gives each tile its place in a row, before the rows are measured.
typedef struct Grid {
    int columns;
    int row, column; // of the next tile
} Grid;

static int columns_for(const Menu *menu, Pane pane, double width) {
    return int_max(real_floor(pane.size.x / (width * menu->overlay.unit) + 0.45), 1);
}

// The pictures give a little, if that lets one more row show.
static void begin_list(Menu *menu, Pane pane, int columns, double heading) {
    const double unit = menu->overlay.unit;
    pane = pane_inset(pane, -GAP * unit, 0);
    const double pitch = (pane.size.x / columns - 2 * GAP * unit) * PICTURE_SHAPE +
                         (CAPTION_HEIGHT + 2 * GAP + heading) * unit;
    const int shown = int_max(real_floor(pane.size.y / pitch + 0.4), 1);
    menu->list = (List){pane, real_min(pitch, pane.size.y / shown), 1, 0};
}

static void add_tile(Menu *menu, Grid *grid, int id, double heading) {
    const double unit = menu->overlay.unit;
    Pane row = menu_list_row(menu, grid->row);
    const double width = row.size.x / grid->columns;
    pane_take_top(&row, heading * unit);
    pane_take_left(&row, grid->column * width);
    menu_add(menu, (Item){ITEM_TILE, id, 1 + grid->row,
                          .pane = pane_inset(pane_take_left(&row, width), GAP * unit, GAP * unit)});
    menu->list.row_count = grid->row + 1;
    grid->column = (grid->column + 1) % grid->columns;
    grid->row += grid->column == 0;
}

// 0 if there are no acts.
static int longest_act(const LevelEntryList *levels) {
    int longest = 0;
    for (int i = 0, length = 0; i < levels->count; i++) {
        length = i > 0 && levels->items[i]->act == levels->items[i - 1]->act ? length + 1 : 1;
        longest = levels->items[i]->act ? int_max(longest, length) : longest;
    }
    return longest;
}

void tiles_lay_out_levels(Menu *menu, Pane pane, const LevelEntryList *levels) {
    const int longest = longest_act(levels);
    const double heading = longest > 0 ? ACT_HEIGHT : 0;
    Grid grid = {.columns = columns_for(menu, pane, LEVEL_WIDTH)};
    // Smaller tiles are worth it if each act then takes one row.
    if (longest <= columns_for(menu, pane, LEAST_LEVEL_WIDTH)) {
        grid.columns = int_max(grid.columns, longest);
    }
    begin_list(menu, pane, grid.columns, heading);
    for (int i = 0; i < levels->count; i++) {
        if (grid.column > 0 && levels->items[i]->act != levels->items[i - 1]->act) {
            grid = (Grid){grid.columns, grid.row + 1, 0};
        }
        add_tile(menu, &grid, i, heading);
    }
}

void tiles_lay_out_packs(Menu *menu, Pane pane, int count) {
    Grid grid = {.columns = columns_for(menu, pane, PACK_WIDTH)};
    begin_list(menu, pane, grid.columns, 0);
    for (int i = 0; i < count; i++) {
        add_tile(menu, &grid, i, 0);
    }
}

static Pane picture_of(const Menu *menu, const Item *tile) {
    Pane pane = pane_inset(tile->pane, RIM * menu->overlay.unit, RIM * menu->overlay.unit);
    pane_take_bottom(&pane, (CAPTION_HEIGHT - RIM) * menu->overlay.unit);
    return pane;
}

// Every tile's picture is the same size, wherever it falls among the pixels.
static Image part_of(const Image *canvas, const Menu *menu, Pane pane) {
    const double scale = canvas->width / menu->overlay.size.x;
    const Rect size = {0, 0, (int)(pane.size.x * scale), (int)(pane.size.y * scale)};
    const Rect place = rect_shift(size, (int)(pane.corner.x * scale), (int)(pane.corner.y * scale));
    const Rect within = rect_intersect(place, image_bounds(canvas));
    return rect_is_empty(within) ? (Image){0} : image_part(canvas, within);
}

Image tile_paint(const Menu *menu, const Item *tile, const Image *canvas) {
    const Image plate = part_of(canvas, menu, tile->pane);
    const Image picture = part_of(canvas, menu, picture_of(menu, tile));
    image_fill(&plate, ink_pixel(tile->id == menu->focus ? INK_FOCUS : INK_WELL));
    image_fill(&picture, ink_pixel(INK_BAR));
    return picture;
}

Image tile_picture_size(const Menu *menu, const Item *tile, const Image *canvas) {
    Image picture = part_of(canvas, menu, picture_of(menu, tile));
    picture.pixels = NULL;
    return picture;
}

static void draw_caption(const Menu *menu, const Item *tile, Text title, Text words) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const bool has_focus = tile->id == menu->focus;
    const bool is_narrow = tile->pane.size.x < (LEAST_LEVEL_WIDTH + 20) * unit;
    Pane caption = pane_inset(tile->pane, (is_narrow ? 7 : 10) * unit, 5 * unit);
    caption = pane_take_bottom(&caption, (CAPTION_HEIGHT - 8) * unit);
    overlay_label(
        overlay, overlay_title_style(overlay, is_narrow ? 16 : 19, has_focus ? INK_BAR : INK_TITLE),
        title, pane_take_top(&caption, 24 * unit), 0);
    overlay_label(overlay, overlay_text_style(overlay, 14, has_focus ? INK_BAR : INK_QUIET), words,
                  caption, 0);
}

// A panel in the top right corner of the picture. Returns the room in it.
static Pane draw_badge(const Overlay *overlay, Pane picture, double width) {
    const double unit = overlay->unit;
    const Pane badge = {vec_along(pane_point(picture, 1, 0), (Vec){-width - 5, 5}, unit),
                        {width * unit, 26 * unit}};
    overlay_panel(overlay, badge, 6, INK_PANEL);
    return pane_inset(badge, 5 * unit, 5 * unit);
}

static void draw_padlock(const Overlay *overlay, Vec centre) {
    const double unit = overlay->unit;
    const Vec top = vec_along(centre, (Vec){0, -6}, unit);
    draw_disc(overlay->window, top, 9 * unit, INK_QUIET);
    draw_disc(overlay->window, top, 5 * unit, INK_BAR);
    overlay_panel(overlay, (Pane){vec_along(centre, (Vec){-12, -4}, unit), {24 * unit, 19 * unit}},
                  3, INK_QUIET);
}

// A mark for each, in the corner of the picture under the stars.
static void draw_challenges(const Overlay *overlay, ChallengeSet offered, ChallengeSet earned,
                            Pane picture) {
    const double unit = overlay->unit;
    const Vec size = {(challenges_count(offered) * MARK_PITCH + 8) * unit, 22 * unit};
    Pane badge = {vec_along(vec_sub(pane_point(picture, 1, 1), size), (Vec){-5, -5}, unit), size};
    overlay_panel(overlay, badge, 6, INK_PANEL);
    badge = pane_inset(badge, 4 * unit, 0);
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (offered & challenge_bit(kind)) {
            challenge_list_draw_mark(
                overlay, pane_point(pane_take_left(&badge, MARK_PITCH * unit), 0.5, 0.5), 7,
                earned & challenge_bit(kind), 1);
        }
    }
}

// The top row has it too, so that a long act keeps its title as it scrolls.
static bool is_under_heading(const Menu *menu, const Item *tile, const LevelEntry *entry) {
    if (!entry->owner || !entry->act) {
        return false;
    }
    if (tile->id == 0) {
        return true;
    }
    const bool starts_top_row =
        tile->row == menu->list.first_row + menu->scroll && tile[-1].row < tile->row;
    return starts_top_row || entry->owner->levels.items[tile->id - 1]->act != entry->act;
}

static void draw_heading(const Menu *menu, const Item *tile, Text title, Tally tally) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    Pane strip = {vec_along(tile->pane.corner, (Vec){0, -ACT_HEIGHT}, unit),
                  {menu->list.pane.size.x - 2 * GAP * unit, (ACT_HEIGHT - 3) * unit}};
    char stars[48];
    snprintf(stars, sizeof stars, "%d of %d stars", tally.stars, tally.most_stars);
    const TextStyle small = overlay_text_style(overlay, 14, INK_QUIET);
    overlay_label(overlay, small, text_of(stars),
                  pane_take_right(&strip, font_width(small, text_of(stars)) + 14 * unit), 1);
    const TextStyle style = overlay_title_style(overlay, 19, INK_TEXT);
    const double width = font_width(style, title) + 14 * unit;
    overlay_label(overlay, style, title, pane_take_left(&strip, real_min(width, strip.size.x)), 0);
    overlay_panel(overlay, (Pane){pane_point(strip, 0, 0.55), {strip.size.x, real_max(unit, 1)}}, 0,
                  INK_RAISED);
}

void tile_draw_level(const Menu *menu, const Item *tile, const Catalogue *catalogue,
                     const LevelEntry *entry) {
    const Overlay *overlay = &menu->overlay;
    const Pane picture = picture_of(menu, tile);
    const Record record = standing_record(catalogue, entry);
    const Rating rating = standing_rating(catalogue, entry);
    const bool is_open = !entry->owner || standing_is_open(catalogue, entry->owner, tile->id);
    if (is_under_heading(menu, tile, entry)) {
        draw_heading(menu, tile, *entry->act, standing_tally_act(catalogue, entry));
    }
    if (entry->challenges != 0 && is_open) {
        draw_challenges(overlay, entry->challenges, record.challenges, picture);
    }
    Arena scratch = {0};
    const char *words = entry->fault ? "Has an error" : RATING_NAMES[rating];
    if (!is_open) {
        overlay_panel(overlay, picture, 0, ink_faded(INK_BAR, 0.6));
        draw_padlock(overlay, pane_point(picture, 0.5, 0.5));
        words = "Locked";
    } else if (!entry->fault && rating != RATING_NONE) {
        widgets_draw_stars(overlay, draw_badge(overlay, picture, 71), rating, 1);
        const EarningTimes earning = standing_times_earning(catalogue, entry, rating);
        words = arena_printf(&scratch, "%s%s, %s", words, earning.is_from_1_0 ? " in 1.0" : "",
                             format_clock_tenths(times_best(earning.times)).chars);
    }
    const Text title =
        entry->owner
            ? text_of(arena_printf(&scratch, "%d  %.*s", tile->id + 1, TEXT_ARG(entry->name)))
            : entry->name;
    draw_caption(menu, tile, title, text_of(words));
    arena_free(&scratch);
}

void tile_draw_pack(const Menu *menu, const Item *tile, const Catalogue *catalogue,
                    const PackEntry *entry) {
    const Overlay *overlay = &menu->overlay;
    const Pack *pack = entry->pack;
    const Tally tally = standing_tally(catalogue, entry);
    Arena scratch = {0};
    Buffer words = {.arena = &scratch};
    buffer_printf(&words, "%d level%s", tally.levels, plural(tally.levels));
    if (pack->author.length > 0) {
        buffer_printf(&words, ", by %.*s", TEXT_ARG(pack->author));
    }
    draw_caption(menu, tile, pack->name,
                 entry->fault ? text_of("Has an error") : buffer_text(&words));
    if (tally.levels > 0) {
        const TextStyle style =
            overlay_text_style(overlay, 14, tally.stars > 0 ? INK_FOCUS : INK_QUIET);
        const Text stars =
            text_of(arena_printf(&scratch, "%d of %d stars", tally.stars, tally.most_stars));
        const double width = font_width(style, stars) / overlay->unit + 18;
        overlay_label(overlay, style, stars, draw_badge(overlay, picture_of(menu, tile), width),
                      0.5);
    }
    arena_free(&scratch);
}

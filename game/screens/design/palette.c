// The column beside the map: the tools, the size of the brush, and the overlays.
#include "game/screens/design/designer_internal.h"

#include <stdio.h>

enum {
    ROW_SIZE = PALETTE_COUNT,
    FIRST_OVERLAY_ROW,
    ROW_COUNT = FIRST_OVERLAY_ROW + MAP_OVERLAY_COUNT
};

// In units.
#define TALLEST_ROW 27.0
#define GROUP_GAP 10.0

static double row_height(const Overlay *overlay) {
    const double room = overlay->size.y / overlay->unit - HEADER_HEIGHT - FOOTER_HEIGHT;
    return real_clamp((room - 4 * GROUP_GAP) / ROW_COUNT, 1, TALLEST_ROW) * overlay->unit;
}

static double row_top(const Overlay *overlay, int row) {
    const int gaps = (row >= PALETTE_FIRST_TERRAIN) + (row >= PALETTE_RAISE) + (row >= ROW_SIZE) +
                     (row >= FIRST_OVERLAY_ROW);
    return (HEADER_HEIGHT + gaps * GROUP_GAP) * overlay->unit + row * row_height(overlay);
}

void palette_toggle(Designer *designer, MapOverlay show) {
    designer->shows[show] = !designer->shows[show];
    if (show == MAP_OVERLAY_ROUTE) {
        designer_restart_preview(designer);
    }
}

void palette_click(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    for (int row = 0; row < ROW_COUNT; row++) {
        const double down = designer->pointer.y - row_top(&overlay, row);
        if (designer->pointer.x >= PALETTE_WIDTH * overlay.unit || down < 0 ||
            down >= row_height(&overlay)) {
            continue;
        }
        if (row >= FIRST_OVERLAY_ROW) {
            palette_toggle(designer, (MapOverlay)(row - FIRST_OVERLAY_ROW));
        } else if (row == ROW_SIZE) {
            brushes_widen(designer);
        } else {
            const bool again = row == PALETTE_HEIGHT && designer->tool == PALETTE_HEIGHT;
            designer->height = (designer->height + again) % (MAP_HEIGHT_LIMIT + 1);
            designer->tool = row;
        }
    }
}

typedef struct PaletteRow {
    char words[24];
    KeyLabel key; // or a terrain's symbol
    bool is_chosen;
} PaletteRow;

static PaletteRow describe_row(const Designer *designer, int row) {
    static const char *const OVERLAY_NAMES[MAP_OVERLAY_COUNT] = {"patrols", "route", "exposure"};
    const int radius = designer->brush_radius;
    const int cells = 1 + 3 * radius * (radius + 1);
    PaletteRow shown = {.is_chosen = row == designer->tool};
    if (row >= FIRST_OVERLAY_ROW) {
        shown.is_chosen = designer->shows[row - FIRST_OVERLAY_ROW];
        shown.key = designer_input_label(OPERATION_OVERLAY, row - FIRST_OVERLAY_ROW);
        snprintf(shown.words, sizeof shown.words, "%s", OVERLAY_NAMES[row - FIRST_OVERLAY_ROW]);
    } else if (row == ROW_SIZE) {
        shown.key = designer_input_label(OPERATION_BRUSH_SIZE, 0);
        snprintf(shown.words, sizeof shown.words, "%d cell%s", cells, plural(cells));
    } else if (row == PALETTE_HEIGHT) {
        shown.key = (KeyLabel){"0–9"};
        snprintf(shown.words, sizeof shown.words, "height %d", designer->height);
    } else if (row >= PALETTE_RAISE) {
        shown.key = row == PALETTE_RAISE ? (KeyLabel){"+1"} : (KeyLabel){"−1"};
        snprintf(shown.words, sizeof shown.words, "%s", row == PALETTE_RAISE ? "raise" : "lower");
    } else if (row == PALETTE_POINTER) {
        shown.key = (KeyLabel){"Esc"};
        snprintf(shown.words, sizeof shown.words, "copy place");
    } else {
        const TerrainType *terrain = &TERRAIN_TYPES[row - PALETTE_FIRST_TERRAIN];
        shown.key.chars[0] = terrain->symbol;
        snprintf(shown.words, sizeof shown.words, "%s", terrain->name);
    }
    return shown;
}

void palette_draw(const Designer *designer, const Overlay *overlay) {
    const double unit = overlay->unit;
    const double height = row_height(overlay);
    for (int row = 0; row < ROW_COUNT; row++) {
        const PaletteRow shown = describe_row(designer, row);
        const double top = row_top(overlay, row);
        const double baseline = top + height / 2 + 5 * unit;
        if (shown.is_chosen) {
            draw_panel(overlay->window, (Vec){6 * unit, top + unit},
                       (Vec){(PALETTE_WIDTH - 12) * unit, height - 2 * unit}, 4 * unit, INK_RAISED);
        }
        const TextStyle key_style = overlay_text_style(overlay, 14, INK_TITLE);
        const Text key = text_of(shown.key.chars);
        font_draw(overlay->window, key_style,
                  (Vec){26 * unit - font_width(key_style, key) / 2, baseline}, key);
        font_draw(overlay->window,
                  overlay_text_style(overlay, 14, shown.is_chosen ? INK_TEXT : INK_QUIET),
                  (Vec){48 * unit, baseline}, text_of(shown.words));
    }
}

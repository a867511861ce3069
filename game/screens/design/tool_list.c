// The column left of the map: the tools, and then the overlays.
#include "game/screens/design/designer_internal.h"

enum { ROW_COUNT = DESIGN_TOOL_COUNT + MAP_OVERLAY_COUNT };

// In units.
#define TALLEST_ROW 27.0
#define GROUP_GAP 7.0

static const int GROUP_STARTS[] = {DESIGN_FIRST_OBJECT, DESIGN_FIRST_OBJECT + OBJECT_PROP,
                                   DESIGN_FIRST_OBJECT + OBJECT_GUARD, DESIGN_ROUTE,
                                   DESIGN_TOOL_COUNT};

static Pane row_pane(const Overlay *overlay, int row) {
    const double room = overlay->size.y / overlay->unit - HEADER_HEIGHT - FOOTER_HEIGHT;
    const double height =
        real_clamp((room - COUNT_OF(GROUP_STARTS) * GROUP_GAP) / ROW_COUNT, 1, TALLEST_ROW);
    double top = HEADER_HEIGHT + row * height;
    for (int i = 0; i < COUNT_OF(GROUP_STARTS); i++) {
        top += row >= GROUP_STARTS[i] ? GROUP_GAP : 0;
    }
    return (Pane){{0, top * overlay->unit},
                  vec_scale((Vec){TOOL_LIST_WIDTH, height}, overlay->unit)};
}

const char *tool_name(DesignTool tool) {
    static const char *const NAMES[DESIGN_TOOL_COUNT] = {[DESIGN_SELECT] = "select",
                                                         [DESIGN_PAINT] = "land",
                                                         [DESIGN_FIRST_OBJECT + OBJECT_EVENT] =
                                                             "event",
                                                         [DESIGN_ROUTE] = "via here"};
    return NAMES[tool] ? NAMES[tool] : OBJECT_KEYWORDS[tool_object(tool)];
}

void tool_list_toggle(Designer *designer, MapOverlay show) {
    designer->shows[show] = !designer->shows[show];
    if (show == MAP_OVERLAY_ROUTE) {
        designer_restart_preview(designer);
    }
}

void tool_list_click(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    for (int row = 0; row < ROW_COUNT; row++) {
        if (!pane_holds(row_pane(&overlay, row), designer->pointer)) {
            continue;
        }
        if (row >= DESIGN_TOOL_COUNT) {
            tool_list_toggle(designer, (MapOverlay)(row - DESIGN_TOOL_COUNT));
        } else {
            mouse_choose_tool(designer, (DesignTool)row);
        }
    }
}

void tool_list_draw(const Designer *designer, const Overlay *overlay) {
    static const char *const OVERLAY_NAMES[MAP_OVERLAY_COUNT] = {"patrols", "route", "exposure",
                                                                 "timing"};
    const double unit = overlay->unit;
    for (int row = 0; row < ROW_COUNT; row++) {
        const int shown = row - DESIGN_TOOL_COUNT;
        const bool is_chosen =
            shown >= 0 ? designer->shows[shown] : row == (int)designer->toolbox.tool;
        const KeyLabel key = shown >= 0             ? designer_input_label(OPERATION_OVERLAY, shown)
                             : row == DESIGN_SELECT ? designer_input_label(OPERATION_BACK, 0)
                                                    : designer_input_label(OPERATION_TOOL, row);
        Pane pane = pane_inset(row_pane(overlay, row), 5 * unit, unit / 2);
        const double type = real_min(14, pane.size.y / unit - 1);
        if (is_chosen) {
            overlay_panel(overlay, pane, 4, INK_RAISED);
        }
        overlay_label(overlay, overlay_text_style(overlay, type - 1, INK_TITLE), text_of(key.chars),
                      pane_take_left(&pane, 34 * unit), 0.5);
        overlay_label(overlay, overlay_text_style(overlay, type, is_chosen ? INK_TEXT : INK_QUIET),
                      text_of(shown >= 0 ? OVERLAY_NAMES[shown] : tool_name((DesignTool)row)), pane,
                      0);
    }
}

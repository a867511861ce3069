#include "game/hud/tool_belt.h"

#include "game/hud/icons.h"
#include "game/widgets/occlusion.h"
#include "game/widgets/widgets.h"

#include <stdio.h>

// In units.
#define SLOT_WIDTH 68.0
#define SLOT_HEIGHT 58.0
#define ICON_SIZE 32.0
#define PADDING 5.0
#define PROMPT_HEIGHT 29.0

// Of a tool that is used up or resting.
#define IDLE_OPACITY 0.35

bool tool_belt_shows(const Level *level) {
    for (Tool tool = TOOL_STONE + 1; tool < TOOL_COUNT; tool++) {
        if (level->tools[tool] > 0) {
            return true;
        }
    }
    return false;
}

typedef struct BeltSlot {
    Tool tool;
    int left;
    double rest; // the share of it that is still to come
    bool is_picked;
} BeltSlot;

// The picked one has a frame.
static void draw_slot(const Overlay *overlay, BeltSlot slot, Pane pane, double opacity) {
    const double unit = overlay->unit;
    if (slot.is_picked) {
        overlay_panel(overlay, pane, 7, ink_faded(INK_FOCUS, opacity));
        overlay_panel(overlay, pane_inset(pane, 2 * unit, 2 * unit), 5,
                      ink_faded((Ink){36, 43, 70, 255}, opacity));
    }
    const bool is_ready = slot.left > 0 && slot.rest == 0;
    Pane inside = pane_inset(pane, 8 * unit, 3 * unit);
    const Pane name = pane_take_bottom(&inside, 16 * unit);
    const bool is_counted = TOOL_TYPES[slot.tool].is_spent;
    icon_draw(overlay, icon_of_tool(slot.tool), pane_point(inside, is_counted ? 0.36 : 0.5, 0.52),
              ICON_SIZE, opacity * (is_ready ? 1 : IDLE_OPACITY));
    const Ink ink = ink_faded(slot.is_picked ? INK_TITLE : INK_QUIET, opacity);
    overlay_label(overlay, overlay_text_style(overlay, 12, ink),
                  text_of(TOOL_TYPES[slot.tool].label), name, 0.5);
    if (is_counted) {
        char count[16];
        snprintf(count, sizeof count, "%d", slot.left);
        overlay_label(
            overlay,
            overlay_text_style(overlay, 16, ink_faded(is_ready ? INK_TEXT : INK_QUIET, opacity)),
            text_of(count), pane_take_bottom(&inside, 20 * unit), 1);
    } else if (slot.rest > 0) {
        const Vec centre = pane_point(inside, 0.5, 0.52);
        draw_disc(overlay->window, centre, 11 * unit, ink_faded(INK_BAR, opacity));
        draw_pie(overlay->window, centre, 9 * unit, slot.rest, ink_faded(INK_TEXT, opacity));
    }
}

Pane tool_belt_draw(const Overlay *overlay, const Stage *stage, const State *state,
                    const ToolInHand *hand, Vec bottom_left) {
    const double unit = overlay->unit;
    BeltSlot slots[TOOL_COUNT];
    int count = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        const Ticks rest = tool == TOOL_WHISTLE ? state->player.whistle_ticks : 0;
        if (stage->level->tools[tool] > 0) {
            slots[count++] = (BeltSlot){tool, state->player.tools[tool],
                                        rest > 0 ? (double)rest / stage->tuning.whistle_rest : 0,
                                        hand->is_picked && hand->tool == tool};
        }
    }
    const double prompts_width =
        hand->prompt_count > 0
            ? overlay_prompts_width(overlay, hand->prompts, hand->prompt_count) + 8 * unit
            : 0;
    const Vec size = {real_max(count * SLOT_WIDTH * unit, prompts_width) + 2 * PADDING * unit,
                      (SLOT_HEIGHT + 2 * PADDING + (hand->prompt_count > 0 ? PROMPT_HEIGHT : 0)) *
                          unit};
    const Pane panel = {{bottom_left.x, bottom_left.y - size.y}, size};
    const double clear = occlusion_panel_opacity(overlay, panel);
    overlay_panel(overlay, panel, 8, ink_faded(INK_PANEL, clear));
    Pane inside = pane_inset(panel, PADDING * unit, PADDING * unit);
    const double spare = inside.size.x - count * SLOT_WIDTH * unit;
    Pane row = pane_inset(pane_take_top(&inside, SLOT_HEIGHT * unit), spare / 2, 0);
    for (int i = 0; i < count; i++) {
        draw_slot(overlay, slots[i], pane_take_left(&row, SLOT_WIDTH * unit), clear);
    }
    overlay_prompts(overlay, hand->prompts, hand->prompt_count, pane_point(inside, 0.5, 0.58),
                    clear);
    return panel;
}

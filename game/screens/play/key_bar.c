#include "game/screens/play/key_bar.h"

#include "game/hud/icons.h"
#include "game/hud/tool_belt.h"
#include "game/widgets/occlusion.h"

// In units.
#define STANCE_WIDTH 380.0
#define BUTTON_SIZE 38.0
#define BUTTON_PITCH 44.0

void key_bar_draw(const Overlay *overlay, const Run *run, const Bindings *bindings,
                  KeyLabel throw_key, double opacity) {
    const Device device = window_device(overlay->window);
    Prompt prompts[9] = {{bindings_movement_label(bindings, device), "Move"},
                         {bindings_label(bindings, ACTION_RUN, device), "Run"},
                         {bindings_label(bindings, ACTION_CROUCH, device), "Crouch"}};
    int count = 3;
    const Level *level = run->sim->stage->level;
    if (level->tools[TOOL_STONE] > 0 && !tool_belt_shows(level)) {
        prompts[count++] = (Prompt){throw_key, "Throw"};
    }
    prompts[count++] = (Prompt){bindings_label(bindings, ACTION_REWIND, device), "Rewind"};
    prompts[count++] = (Prompt){bindings_label(bindings, ACTION_PAUSE, device), "Pause, map"};
    if (bindings_reach(bindings, ACTION_LOOK, device)) {
        prompts[count++] = (Prompt){bindings_label(bindings, ACTION_LOOK, device), "Look"};
    }
    if (bindings_reach(bindings, ACTION_HURRY, device)) {
        prompts[count++] = (Prompt){bindings_label(bindings, ACTION_HURRY, device), "Hurry"};
    }
    if (run_has_best(run)) {
        prompts[count++] = (Prompt){bindings_label(bindings, ACTION_GHOST, device), "Best run"};
    }
    // A narrow window loses the last, rather than cover the player's stance.
    const double room = overlay->size.x - (STANCE_WIDTH + 34) * overlay->unit;
    count = overlay_prompts_that_fit(overlay, prompts, count, room);
    const double half_width = overlay_prompts_width(overlay, prompts, count) / 2;
    const Vec centre = {overlay->size.x - half_width - 24 * overlay->unit,
                        overlay->size.y - 32 * overlay->unit};
    overlay_prompt_bar(overlay, prompts, count, centre, opacity);
}

Pane key_bar_button(const Overlay *overlay, ClockButton button) {
    const double unit = overlay->unit;
    return (Pane){{overlay->size.x - (52 + BUTTON_PITCH * (int)button) * unit, 58 * unit},
                  {BUTTON_SIZE * unit, BUTTON_SIZE * unit}};
}

// Returns how opaque it is.
static double draw_plate(const Overlay *overlay, Pane pane, double opacity) {
    opacity = real_min(opacity, 1) * occlusion_panel_opacity(overlay, pane);
    overlay_panel(overlay, pane, 8, ink_faded(INK_PANEL, opacity));
    return opacity;
}

void key_bar_draw_buttons(const Overlay *overlay, double opacity) {
    if (opacity > 0) {
        const double unit = overlay->unit;
        const Pane hurry = key_bar_button(overlay, CLOCK_BUTTON_HURRY);
        icon_draw(overlay, ICON_HURRY, pane_point(hurry, 0.5, 0.5), 20,
                  draw_plate(overlay, hurry, opacity));
        const Pane pause = key_bar_button(overlay, CLOCK_BUTTON_PAUSE);
        const Ink ink = ink_faded(INK_TITLE, draw_plate(overlay, pause, opacity));
        Pane bars = pane_inset(pause, 12 * unit, 11 * unit);
        overlay_panel(overlay, pane_take_left(&bars, 5 * unit), 0, ink);
        overlay_panel(overlay, pane_take_right(&bars, 5 * unit), 0, ink);
    }
}

void key_bar_draw_hurry(const Overlay *overlay, HurryState hurry) {
    static const char *const WORDS[] = {[HURRY_ON] = "Time hurries",
                                        [HURRY_MOVING] = "Keep still to hurry time",
                                        [HURRY_NOTICED] = "A guard noticed something"};
    if (hurry == HURRY_OFF) {
        return;
    }
    const double unit = overlay->unit;
    const Pane button = key_bar_button(overlay, CLOCK_BUTTON_HURRY);
    TextStyle style = overlay_text_style(overlay, 16, hurry == HURRY_ON ? INK_TITLE : INK_TEXT);
    const double width = font_width(style, text_of(WORDS[hurry])) + 18 * unit;
    Pane pane = {{button.corner.x - width, button.corner.y},
                 {width + button.size.x, button.size.y}};
    const double opacity = occlusion_words_opacity(draw_plate(overlay, pane, 1));
    style.ink = ink_faded(style.ink, opacity);
    overlay_label(overlay, style, text_of(WORDS[hurry]), pane_take_left(&pane, width), 0.7);
    icon_draw(overlay, ICON_HURRY, pane_point(button, 0.5, 0.5), 20,
              opacity * (hurry == HURRY_ON ? 1 : 0.3));
}

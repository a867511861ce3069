#include "game/screens/play/pause_card.h"

#include "game/widgets/occlusion.h"

// In units.
#define STANCE_WIDTH 380.0

Card pause_card_describe(void) {
    return (Card){"Paused", INK_TITLE,
                  .lines = {"A solid cone sees you in any stance.",
                            "A striped cone sees you unless you crouch.",
                            "Rings show how far your noise carries."}};
}

Pane cards_pause_button(const Overlay *overlay) {
    const double unit = overlay->unit;
    return (Pane){{overlay->size.x - 52 * unit, 58 * unit}, {38 * unit, 38 * unit}};
}

void cards_draw_pause_button(const Overlay *overlay, double opacity) {
    if (opacity > 0) {
        const double unit = overlay->unit;
        Pane button = cards_pause_button(overlay);
        opacity = real_min(opacity, 1) * occlusion_panel_opacity(overlay, button);
        overlay_panel(overlay, button, 8, ink_faded(INK_PANEL, opacity));
        button = pane_inset(button, 12 * unit, 11 * unit);
        overlay_panel(overlay, pane_take_left(&button, 5 * unit), 0, ink_faded(INK_TEXT, opacity));
        overlay_panel(overlay, pane_take_right(&button, 5 * unit), 0, ink_faded(INK_TEXT, opacity));
    }
}

void cards_draw_keys(const Overlay *overlay, const Run *run, const Bindings *bindings,
                     double opacity) {
    const Device device = window_device(overlay->window);
    Prompt prompts[7] = {{bindings_movement_label(bindings, device), "Move"},
                         {bindings_label(bindings, ACTION_RUN, device), "Run"},
                         {bindings_label(bindings, ACTION_CROUCH, device), "Crouch"}};
    int count = 3;
    if (run->sim->stage->level->tools[TOOL_STONE] > 0) {
        prompts[count++] = (Prompt){bindings_label(bindings, ACTION_THROW, device), "Throw"};
    }
    prompts[count++] = (Prompt){bindings_label(bindings, ACTION_REWIND, device), "Rewind"};
    prompts[count++] = (Prompt){bindings_label(bindings, ACTION_PAUSE, device), "Pause"};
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

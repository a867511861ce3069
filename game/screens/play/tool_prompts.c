#include "game/screens/play/tool_prompts.h"

// Of the two actions that use a tool, the one that is to hand.
static KeyLabel use_label(const Bindings *bindings, Device device, bool has_mouse) {
    const Action first = device == DEVICE_KEYBOARD && !has_mouse ? ACTION_LOB : ACTION_THROW;
    const Action second = first == ACTION_LOB ? ACTION_THROW : ACTION_LOB;
    return bindings_label(bindings, bindings_reach(bindings, first, device) ? first : second,
                          device);
}

// The wheel picks, whatever is bound.
static KeyLabel pick_label(const Bindings *bindings, Device device) {
    if (bindings_reach(bindings, ACTION_TOOL, device)) {
        return bindings_label(bindings, ACTION_TOOL, device);
    }
    return device == DEVICE_KEYBOARD ? key_label(KEY_WHEEL_DOWN, device) : (KeyLabel){"no button"};
}

bool tool_prompts_has_choice(const Level *level) {
    int granted = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        granted += level->tools[tool] > 0;
    }
    return granted > 1;
}

ToolInHand tool_prompts_in_hand(const Controls *controls, const Level *level, Device device,
                                bool has_mouse) {
    static const char *const VERBS[TOOL_COUNT] = {[TOOL_STONE] = "Throw",
                                                  [TOOL_WHISTLE] = "Call",
                                                  [TOOL_SMOKE] = "Throw",
                                                  [TOOL_COSH] = "Strike"};
    const Bindings *bindings = &controls->settings->bindings;
    const Tool tool = controls->tools.picked;
    ToolInHand hand = {true, tool, {{use_label(bindings, device, has_mouse), VERBS[tool]}}, 1};
    if (controls->aiming != AIMING_NOT && bindings_reach(bindings, ACTION_CANCEL, device)) {
        hand.prompts[hand.prompt_count++] =
            (Prompt){bindings_label(bindings, ACTION_CANCEL, device), "Cancel"};
    } else if (tool_prompts_has_choice(level)) {
        hand.prompts[hand.prompt_count++] = (Prompt){pick_label(bindings, device), "Next"};
    }
    return hand;
}

HintKeys tool_prompts_hint_keys(const Bindings *bindings, Device device, bool has_mouse) {
    HintKeys keys = controls_hint_keys(bindings, device);
    for (int i = 0; i < keys.count; i++) {
        if (keys.prompts[i].action == ACTION_TYPES[ACTION_THROW].keyword) {
            keys.prompts[i].key = use_label(bindings, device, has_mouse);
        }
    }
    return keys;
}

Prompt tool_prompts_suggestion(const Controls *controls, Device device) {
    const Bindings *bindings = &controls->settings->bindings;
    const ToolPick *pick = &controls->tools;
    const bool is_smoke = pick->suggestion == TOOL_SMOKE;
    if (pick->has_suggestion && pick->picked == pick->suggestion) {
        return (Prompt){use_label(bindings, device, false), is_smoke ? "Drop smoke" : "Cosh"};
    }
    if (pick->has_suggestion && !pick->has_suggested) {
        return (Prompt){pick_label(bindings, device), is_smoke ? "Ready smoke" : "Ready the cosh"};
    }
    return (Prompt){.action = NULL};
}

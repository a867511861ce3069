#include "game/level/triggers.h"

const char *const TRIGGER_KEYWORDS[TRIGGER_KIND_COUNT] = {"taken", "entered", "pulled", "alarm"};
const char *const EFFECT_KEYWORDS[EFFECT_KIND_COUNT] = {"open", "shut", "light", "douse",
                                                        "wake", "send", "ring",  "say"};

// What is written round the edges of play: the goal, the clock, how hidden the player is, hints.
#pragma once

#include "game/hud/announcements.h"
#include "game/hud/barks.h"
#include "game/hud/messages.h"
#include "game/hud/scene_overlay.h"
#include "game/hud/talk_bubble.h"
#include "game/hud/tool_belt.h"
#include "game/hud/use_prompts.h"
#include "game/sim/sim.h"

// A zeroed Hud is ready.
typedef struct Hud {
    Messages messages;
    Placement brief_placement;
    double undrawn_seconds; // that have passed since it was last drawn
    Barks barks;
    Announcements announcements;
    TalkBubble talk;
    bool is_under_card; // which would cut the brief in two, so that gives way
    ToolInHand hand;
    UsePrompt prompt;
} Hud;

// Takes note of the latest tick's events.
void hud_hear(Hud *hud, const Sim *sim);

void hud_notify(Hud *hud, const char *words);

// Fades its messages in and out.
void hud_advance(Hud *hud, const Scene *scene, double seconds);

// Each part gives way to the figures behind it.
void hud_draw(Hud *hud, const Overlay *overlay, const Scene *scene, const HintKeys *keys);

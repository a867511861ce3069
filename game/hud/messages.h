// The words that come and go during play: a passing notice, and the hint for where the player is.
#pragma once

#include "game/hud/text_pages.h"
#include "game/view/scene.h"
#include "game/widgets/hint.h"
#include "game/widgets/occlusion.h"

// A zeroed Messages shows nothing.
typedef struct Messages {
    char notice[120]; // on what just happened
    double notice_seconds;
    Placement notice_placement;
    const Hint *hint;
    Page page;   // of the hint
    Text unread; // the pages after that
    double page_seconds, hint_opacity;
    Placement hint_placement;
    Pane hint_pane, notice_pane; // where each was last drawn, or empty
} Messages;

void messages_notify(Messages *messages, const char *before, Text name, const char *after);

// Fades them in and out, and turns the pages of a long hint.
void messages_advance(Messages *messages, const Scene *scene, double seconds);

// They keep off the figures, and off the panels of the goal, the tool belt and the prompt.
// `seconds` have passed since they were last drawn.
void messages_draw(Messages *messages, const Overlay *overlay, const HintKeys *keys, Pane goal,
                   Pane belt, Pane prompt, double seconds);

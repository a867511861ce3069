// Shows the line of talk that the state says is being overheard: beside the speaker, or at the edge
// of the window, with an arrow, if the speaker is not in view or has no room beside them.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/occlusion.h"

// Only where it is. A zeroed TalkBubble is ready.
typedef struct TalkBubble {
    Ticks start_tick; // of the line that it is placed for
    bool is_by_speaker;
    bool is_crowded_out; // from beside the speaker, for the rest of this line
    double nearness;     // from 0 at the edge to 1 by the speaker, eased
    Placement by_speaker, at_edge;
} TalkBubble;

// The part of the line that is due, since a long one is shown in pages. Empty if nobody is talking.
Text talk_bubble_page(const Stage *stage, const State *state);

// It keeps off the thief and off the panes in `places.taken`. `seconds` have passed since it was
// last drawn. Returns where it is, or an empty pane.
Pane talk_bubble_draw(TalkBubble *bubble, const Overlay *overlay, const Scene *scene, Places places,
                      double seconds);

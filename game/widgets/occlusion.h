// Keeps what is written over play from hiding a guard that the player can see: it fades as one
// comes behind it, and what must be read moves to a clear place.
//
// Nothing gives way to a hidden guard, since that would give the guard away. On an overlay with no
// figures, nothing gives way at all.
#pragma once

#include "game/widgets/overlay.h"

// For a panel or a message. It starts to fade before a figure reaches it, and for the player too.
double occlusion_panel_opacity(const Overlay *overlay, Pane pane);

// For the words on a panel of that opacity. They stay readable, since thin strokes hide little.
double occlusion_words_opacity(double panel_opacity);

// For a sign or a tag, which belongs close beside a figure. It fades only as it touches a guard.
double occlusion_sign_opacity(const Overlay *overlay, Pane pane);

// From 0 to 1, as a guard comes behind such a sign.
double occlusion_overlap(const Overlay *overlay, Pane pane);

// The first of some panes that this one overlaps, or NULL. Empty ones do not count.
const Pane *occlusion_first_overlap(Pane pane, const Pane *others, int count);

enum { MOST_PLACES = 24 };

// Where a message could go, best first, and the other messages that it must keep off.
typedef struct Places {
    Pane panes[MOST_PLACES];
    int count;
    const Pane *taken;
    int taken_count;
    double headroom; // in units: this much over each guard is kept clear too
} Places;

// Which of those it is in. Zero it for a new message, which then starts in the best clear place.
typedef struct Placement {
    bool has_chosen;
    int chosen;
    double opacities[MOST_PLACES]; // it fades out of one place and into the next
} Placement;

// A message stays where it is until a figure comes near, so that it can be read.
void occlusion_place(Placement *placement, const Overlay *overlay, const Places *places,
                     double seconds);

// The same for a sign that must be readable at every moment. Zero it for a new sign.
typedef struct SignPlacement {
    bool has_chosen;
    int chosen;
    double held_seconds; // until it may move again
} SignPlacement;

// It stays until a guard or a taken pane touches it, and then jumps, with no fading. In a crowd it
// would flicker, so after each jump it holds still for long enough to be read.
void occlusion_place_sign(SignPlacement *placement, const Overlay *overlay, const Places *places,
                          double seconds);

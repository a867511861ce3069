#include "game/widgets/occlusion.h"

#define FAINTEST 0.2
#define FAINTEST_WORDS 0.7
#define MOVE_SECONDS 0.25
#define HOLD_SECONDS 0.6

// In units, from a figure. A new place must be further off than the old, or a message would dither.
#define PANEL_GAP 20.0
#define SIGN_GAP 5.0
#define SIGN_ARRIVING_GAP 12.0
#define LEAVING_GAP 30.0
#define ARRIVING_GAP 50.0
#define OVERLAP (-6.0)

// Negative if they overlap.
static double gap_between(Pane a, Pane b) {
    const Vec offset = vec_sub(pane_point(a, 0.5, 0.5), pane_point(b, 0.5, 0.5));
    return real_max(fabs(offset.x) - (a.size.x + b.size.x) / 2,
                    fabs(offset.y) - (a.size.y + b.size.y) / 2);
}

// From 0, if the figure is `gap` units or more from the pane, to 1 if it is behind it.
static double nearness(const Overlay *overlay, const FigureBox *box, Pane pane, double gap) {
    const Pane figure = {vec_scale(box->corner, overlay->size.x),
                         vec_scale(box->size, overlay->size.x)};
    return box->weight * real_ease(gap, OVERLAP, gap_between(pane, figure) / overlay->unit);
}

static double nearness_of_guards(const Overlay *overlay, Pane pane, double gap) {
    double nearest = 0;
    for (int i = 0; i < overlay->figures.guard_count; i++) {
        nearest = real_max(nearest, nearness(overlay, &overlay->figures.guards[i], pane, gap));
    }
    return nearest;
}

static double nearness_of_anyone(const Overlay *overlay, Pane pane, double gap) {
    return real_max(nearness_of_guards(overlay, pane, gap),
                    nearness(overlay, &overlay->figures.player, pane, gap / 2));
}

double occlusion_panel_opacity(const Overlay *overlay, Pane pane) {
    return real_mix(1, FAINTEST, nearness_of_anyone(overlay, pane, PANEL_GAP));
}

double occlusion_words_opacity(double panel_opacity) {
    return real_mix(FAINTEST_WORDS, 1, (panel_opacity - FAINTEST) / (1 - FAINTEST));
}

double occlusion_overlap(const Overlay *overlay, Pane pane) {
    return nearness_of_guards(overlay, pane, SIGN_GAP);
}

double occlusion_sign_opacity(const Overlay *overlay, Pane pane) {
    return real_mix(1, FAINTEST, occlusion_overlap(overlay, pane));
}

const Pane *occlusion_first_overlap(Pane pane, const Pane *others, int count) {
    for (int i = 0; i < count; i++) {
        if (others[i].size.x > 0 && gap_between(pane, others[i]) < 0) {
            return &others[i];
        }
    }
    return NULL;
}

static bool is_clear(const Overlay *overlay, const Places *places, int place, double gap) {
    const Pane pane = places->panes[place];
    const Pane deeper = {pane.corner,
                         {pane.size.x, pane.size.y + places->headroom * overlay->unit}};
    return !occlusion_first_overlap(pane, places->taken, places->taken_count) &&
           nearness_of_guards(overlay, deeper, gap) == 0 &&
           nearness(overlay, &overlay->figures.player, pane, gap / 2) == 0;
}

static bool move_to_clear(int *chosen, const Overlay *overlay, const Places *places, double gap) {
    for (int i = 0; i < places->count; i++) {
        if (is_clear(overlay, places, i, gap)) {
            *chosen = i;
            return true;
        }
    }
    return false;
}

void occlusion_place(Placement *placement, const Overlay *overlay, const Places *places,
                     double seconds) {
    placement->chosen = placement->chosen < places->count ? placement->chosen : 0;
    // If no place is well clear, one that is only just clear is better than fading.
    if (!is_clear(overlay, places, placement->chosen, LEAVING_GAP) &&
        !move_to_clear(&placement->chosen, overlay, places, ARRIVING_GAP) &&
        !is_clear(overlay, places, placement->chosen, PANEL_GAP / 2)) {
        move_to_clear(&placement->chosen, overlay, places, PANEL_GAP);
    }
    const double step = placement->has_chosen ? seconds / MOVE_SECONDS : 1;
    placement->has_chosen = true;
    for (int i = 0; i < MOST_PLACES; i++) {
        placement->opacities[i] =
            real_clamp(placement->opacities[i] + (i == placement->chosen ? step : -step), 0, 1);
    }
}

void occlusion_place_sign(SignPlacement *placement, const Overlay *overlay, const Places *places,
                          double seconds) {
    placement->held_seconds = real_max(placement->held_seconds - seconds, 0);
    if (placement->held_seconds > 0 ||
        (placement->has_chosen && is_clear(overlay, places, placement->chosen, SIGN_GAP))) {
        return;
    }
    // One that has had to move goes well clear if it can, so as not to move again.
    if ((placement->has_chosen && move_to_clear(&placement->chosen, overlay, places, PANEL_GAP)) ||
        move_to_clear(&placement->chosen, overlay, places, SIGN_ARRIVING_GAP) ||
        move_to_clear(&placement->chosen, overlay, places, SIGN_GAP)) {
        placement->held_seconds = HOLD_SECONDS;
    }
    placement->has_chosen = true;
}

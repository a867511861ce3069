// Painting with the pointer, undoing it and saving it.
#include "game/workshop/parts.h"

// A quick drag is followed in steps of this many hexes, so that it misses no cell.
#define DRAG_STEP 0.25

static MapBrush brush_of(const Workshop *workshop) {
    switch (workshop->tool) {
    case TOOL_RAISE:
        return (MapBrush){.work = WORK_RAISE};
    case TOOL_LOWER:
        return (MapBrush){.work = WORK_LOWER};
    case TOOL_HEIGHT:
        return (MapBrush){WORK_HEIGHT, workshop->height};
    default:
        return (MapBrush){WORK_TERRAIN, workshop->tool - TOOL_FIRST_TERRAIN};
    }
}

static void dab_round(Workshop *workshop, Cell middle) {
    const int radius = workshop->brush_radius;
    const CellRange range = cells_about(middle, radius);
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        const DabResult result =
            hex_distance(cell, middle) > radius
                ? DAB_NEEDLESS
                : paintwork_dab(&workshop->draft->paintwork, cell, brush_of(workshop));
        workshop->is_behind |= result == DAB_MADE;
        if (result == DAB_REFUSED) {
            workshop_notify(workshop, "%d,%d stays open: the start, an exit or loot is there.",
                            cell.col, cell.row);
        }
    }
}

void brushes_drag(Workshop *workshop, Vec from, Vec to) {
    const Lens *lens = &workshop->lens;
    const double hexes = vec_distance(lens_to_world(lens, from), lens_to_world(lens, to));
    const int steps = (int)(hexes / DRAG_STEP) + 1;
    for (int i = 1; i <= steps && workshop->tool != TOOL_POINTER; i++) {
        const Vec position = vec_mix(from, to, (double)i / steps);
        if (lens_contains(lens, position)) {
            dab_round(workshop, hex_at(vec_to_point(lens_to_world(lens, position))));
        }
    }
}

void brushes_widen(Workshop *workshop) {
    enum { WIDEST_RADIUS = 2 };
    workshop->brush_radius = (workshop->brush_radius + 1) % (WIDEST_RADIUS + 1);
}

void brushes_undo(Workshop *workshop, bool again) {
    workshop->drag = DRAG_NONE;
    if ((again ? paintwork_redo : paintwork_undo)(&workshop->draft->paintwork)) {
        workshop->is_behind = true;
        if (workshop->draft->paintwork.unsaved == 0) {
            workshop->draft->disturbance.doubtful = 0;
        }
    } else {
        workshop_notify(workshop, "There is nothing to %s.", again ? "redo" : "undo");
    }
}

void brushes_save(Workshop *workshop) {
    Disturbance *disturbance = &workshop->draft->disturbance;
    workshop_follow_file(workshop);
    const bool is_doubtful = disturbance->doubtful > 0 && workshop->draft->paintwork.unsaved > 0;
    *disturbance = (Disturbance){0};
    if (is_doubtful) {
        workshop_notify(workshop,
                        "The map changed size under your paint. Check it, and save again.");
        return;
    }
    const int cells = workshop->draft->paintwork.unsaved;
    const char *failure = cells > 0 ? draft_save(workshop->draft) : NULL;
    if (failure) {
        workshop_notify(workshop, "The file was not saved: %s. Your paint is kept.", failure);
    } else if (cells > 0) {
        workshop_notify(workshop, "Saved %d cell%s. Reload the file in your editor.", cells,
                        plural(cells));
    } else {
        workshop_notify(workshop, "There is no paint to save.");
    }
}

// Painting with the pointer, undoing it and saving it.
#include "game/screens/design/designer_internal.h"

// A quick drag is followed in steps of this many hexes, so that it misses no cell.
#define DRAG_STEP 0.25

static MapBrush brush_of(const Designer *designer) {
    switch (designer->tool) {
    case PALETTE_RAISE:
        return (MapBrush){.kind = BRUSH_RAISE};
    case PALETTE_LOWER:
        return (MapBrush){.kind = BRUSH_LOWER};
    case PALETTE_HEIGHT:
        return (MapBrush){BRUSH_HEIGHT, designer->height};
    default:
        return (MapBrush){BRUSH_TERRAIN, designer->tool - PALETTE_FIRST_TERRAIN};
    }
}

static void dab_round(Designer *designer, Cell middle) {
    const int radius = designer->brush_radius;
    const CellRange range = cells_about(middle, radius);
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        const CellEditResult result =
            hex_distance(cell, middle) > radius
                ? CELL_EDIT_NEEDLESS
                : map_edits_paint(&designer->document->edits, cell, brush_of(designer));
        designer->is_behind |= result == CELL_EDIT_MADE;
        if (result == CELL_EDIT_REFUSED) {
            designer_notify(designer, "%d,%d stays open: the start, an exit or loot is there.",
                            cell.col, cell.row);
        }
    }
}

void brushes_drag(Designer *designer, Vec from, Vec to) {
    const MapCamera *map_camera = &designer->map_camera;
    const double hexes =
        vec_distance(map_camera_to_world(map_camera, from), map_camera_to_world(map_camera, to));
    const int steps = (int)(hexes / DRAG_STEP) + 1;
    for (int i = 1; i <= steps && designer->tool != PALETTE_POINTER; i++) {
        const Vec position = vec_mix(from, to, (double)i / steps);
        if (map_camera_contains(map_camera, position)) {
            dab_round(designer, hex_at(vec_to_point(map_camera_to_world(map_camera, position))));
        }
    }
}

void brushes_widen(Designer *designer) {
    enum { WIDEST_RADIUS = 2 };
    designer->brush_radius = (designer->brush_radius + 1) % (WIDEST_RADIUS + 1);
}

void brushes_undo(Designer *designer, bool again) {
    designer->drag = DRAG_NONE;
    if ((again ? map_edits_redo : map_edits_undo)(&designer->document->edits)) {
        designer->is_behind = true;
        if (designer->document->edits.unsaved == 0) {
            designer->document->conflicts.doubtful = 0;
        }
    } else {
        designer_notify(designer, "There is nothing to %s.", again ? "redo" : "undo");
    }
}

void brushes_save(Designer *designer) {
    PaintConflicts *conflicts = &designer->document->conflicts;
    designer_follow_file(designer);
    const bool is_doubtful = conflicts->doubtful > 0 && designer->document->edits.unsaved > 0;
    *conflicts = (PaintConflicts){0};
    if (is_doubtful) {
        designer_notify(designer,
                        "The map changed size under your paint. Check it, and save again.");
        return;
    }
    const int cells = designer->document->edits.unsaved;
    const char *failure = cells > 0 ? document_save(designer->document) : NULL;
    if (failure) {
        designer_notify(designer, "The file was not saved: %s. Your paint is kept.", failure);
    } else if (cells > 0) {
        designer_notify(designer, "Saved %d cell%s. Reload the file in your editor.", cells,
                        plural(cells));
    } else {
        designer_notify(designer, "There is no paint to save.");
    }
}

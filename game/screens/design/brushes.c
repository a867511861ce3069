// Painting terrain and heights with the pointer.
#include "game/level_text/repaint.h"
#include "game/screens/design/designer_internal.h"

// A quick drag is followed in steps of this many hexes, so that it misses no cell.
#define DRAG_STEP 0.25

static MapBrush brush_of(const Toolbox *toolbox) {
    switch (toolbox->brush) {
    case PAINT_RAISE:
        return (MapBrush){.kind = BRUSH_RAISE};
    case PAINT_LOWER:
        return (MapBrush){.kind = BRUSH_LOWER};
    case PAINT_HEIGHT:
        return (MapBrush){BRUSH_HEIGHT, toolbox->height};
    default:
        return (MapBrush){BRUSH_TERRAIN, toolbox->brush};
    }
}

static void dab_round(Designer *designer, Cell middle) {
    const int radius = designer->toolbox.brush_radius;
    const CellRange range = cells_about(middle, radius);
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        const Dab dab =
            hex_distance(cell, middle) > radius
                ? DAB_NEEDLESS
                : brush_stroke_paint(&designer->mouse.stroke, cell, brush_of(&designer->toolbox));
        designer->mouse.is_stale |= dab == DAB_MADE;
        if (dab == DAB_REFUSED) {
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
    for (int i = 1; i <= steps; i++) {
        const Vec position = vec_mix(from, to, (double)i / steps);
        if (map_camera_contains(map_camera, position)) {
            dab_round(designer, hex_at(vec_to_point(map_camera_to_world(map_camera, position))));
        }
    }
}

void brushes_follow(Designer *designer) {
    const Revision *before = &designer->before.revision;
    Arena arena = {0};
    editing_propose_bytes(
        designer, level_repaint(&arena, before->level, before->bytes, &designer->mouse.stroke.map));
    arena_free(&arena);
}

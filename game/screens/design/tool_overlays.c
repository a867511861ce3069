// What the design screen draws of the selection and its handles, and of what a click would do.
#include "game/edit/place_words.h"
#include "game/edit/reshape.h"
#include "game/screens/design/designer_internal.h"

static const Pen SELECTED_PEN = {{255, 236, 120}, .width = 2};
static const Pen HOVER_PEN = {{255, 255, 255}, .width = 1};
static const Pen GHOST_PEN = {{255, 255, 255}, 1.6, 5, 4};
static const Colour VIA_COLOUR = {170, 246, 255};
static const Pen FAULT_PEN = {{255, 112, 98}, .width = 2.4};
static const Pen AVOID_PEN = {{255, 112, 98}, 1.6, 5, 4};

// In hexes.
#define RING_RADIUS 0.34
#define ARROW_LENGTH 0.8

enum { RING_SIDES = 24, MOST_OUTLINED = 500, MOST_LABELLED_STOPS = 60 };

static void paint_outline(const MapPicture *sheet, Pen pen, Polygon points, bool is_closed) {
    Arena arena = {0};
    Vec *line = ARENA_NEW(&arena, Vec, points.count + 1);
    for (int i = 0; i <= points.count && points.count > 0; i++) {
        line[i] = vec_of(points.corners[i % points.count]);
    }
    pen_draw(sheet, pen, line, points.count + is_closed);
    arena_free(&arena);
}

static void paint_circle(const MapPicture *sheet, Pen pen, Point middle, double radius) {
    Vec line[RING_SIDES + 1];
    for (int i = 0; i <= RING_SIDES; i++) {
        line[i] = vec_add(vec_of(middle), vec_polar(2 * PI * i / RING_SIDES, radius));
    }
    pen_draw(sheet, pen, line, COUNT_OF(line));
}

static void paint_facing(const MapPicture *sheet, Pen pen, Point from, Bearing facing) {
    const Vec ahead = vec_polar(radians_of(facing), ARROW_LENGTH);
    const Vec tip = vec_add(vec_of(from), ahead);
    const Vec back = vec_along(tip, ahead, -0.25);
    const Vec line[] = {vec_of(from), tip, vec_along(back, vec_right(ahead), 0.15), tip,
                        vec_along(back, vec_right(ahead), -0.15)};
    pen_draw(sheet, (Pen){pen.colour, .width = 1.4}, line, COUNT_OF(line));
}

static void paint_object(const MapPicture *sheet, Pen pen, const Object *object) {
    if (object->outline.count == 1) {
        paint_circle(sheet, pen, object->position, RING_RADIUS);
    } else {
        paint_outline(sheet, pen, (Polygon){object->outline.items, object->outline.count},
                      object->is_closed);
    }
}

static void paint_handles(const Designer *designer, const MapPicture *sheet, const Object *object) {
    for (int i = 0; i < object->handles.count; i++) {
        const Point position = object->handles.items[i].position;
        Point middle;
        if (object->round && object->round->stops.items[i].facing != NO_FACING) {
            paint_facing(sheet, SELECTED_PEN, position, object->round->stops.items[i].facing);
        }
        if (designer->toolbox.tool == DESIGN_SELECT && reshape_middle_after(object, i, &middle)) {
            pen_dot(sheet, COLOUR_WHITE, vec_of(middle), 2.5);
        }
        pen_dot(sheet, i == designer->handle ? COLOUR_WHITE : SELECTED_PEN.colour, vec_of(position),
                i == designer->handle ? 6 : 4.2);
    }
}

static void paint_selection(const Designer *designer, const MapPicture *sheet) {
    const LevelObjects *draft = &designer->draft;
    const Object *only = level_objects_only(draft);
    for (int i = 0; i < int_min(draft->selection.count, MOST_OUTLINED); i++) {
        paint_object(sheet, SELECTED_PEN, &draft->objects.list.items[draft->selection.items[i]]);
    }
    for (int i = 0; designer->fired && i < draft->objects.list.count; i++) {
        const Object *object = &draft->objects.list.items[i];
        if (object->trigger && object->target != NO_OBJECT &&
            triggers_share_event(object->trigger, designer->fired)) {
            paint_circle(sheet, SELECTED_PEN, draft->objects.list.items[object->target].position,
                         2 * RING_RADIUS);
        }
    }
    if (only) {
        paint_handles(designer, sheet, only);
    }
}

// So that a fault can be found without its line.
static void paint_faults(const Designer *designer, const MapPicture *sheet) {
    const Analysis *analysis = designer_analysis(designer);
    const Objects *objects = &designer->draft.objects;
    const int count = analysis->part > ANALYSIS_FAULTS ? analysis->faults.diagnostics.count : 0;
    for (int i = 0; i < int_min(count, MOST_OUTLINED); i++) {
        const int object = objects_at_fault(objects, &analysis->faults.diagnostics.items[i]);
        if (object != NO_OBJECT) {
            paint_object(sheet, FAULT_PEN, &objects->list.items[object]);
        }
    }
}

static void paint_ghost(const Designer *designer, const MapPicture *sheet) {
    const Mouse *mouse = &designer->mouse;
    const ObjectKind kind = tool_object(designer->toolbox.tool);
    const Object *laid = designer_laid_round(designer);
    Point point = mouse_point(designer);
    Wall wall;
    if (kind == OBJECT_PROP) {
        Point corners[MOST_PROP_CORNERS];
        const Prop prop = place_tool_prop(designer, point);
        paint_outline(sheet, GHOST_PEN, prop_outline(&prop, corners), true);
        paint_facing(sheet, GHOST_PEN, prop.position, DEGREES(prop.facing * 360 / PROP_FACINGS));
    } else if (kind >= OBJECT_DOOR && kind <= OBJECT_GAP) {
        if (snap_opening(mouse_snapper(designer, &designer->draft, &(Selection){0}), &point,
                         &wall)) {
            const Point half = point_with_length(point_sub(wall.b, wall.a), FIXED_MILLI(600));
            paint_outline(sheet, (Pen){GHOST_PEN.colour, .width = 4},
                          (Polygon){(Point[]){point_sub(point, half), point_add(point, half)}, 2},
                          false);
        }
    } else if (place_tool_point(designer, &point)) {
        const Point last = laid ? laid->handles.items[laid->handles.count - 1].position
                           : mouse->corner_count > 0 ? mouse->corners[mouse->corner_count - 1]
                                                     : point;
        paint_outline(sheet, GHOST_PEN, (Polygon){(Point[]){last, point}, 2}, false);
        pen_dot(sheet, GHOST_PEN.colour, vec_of(point), 3.5);
    }
}

static void paint_constraints(const Designer *designer, const MapPicture *sheet) {
    const PlaceList *vias = &designer->constraints[CONSTRAINT_VIA];
    const PlaceList *avoided = &designer->constraints[CONSTRAINT_AVOID];
    for (int i = 0; i < vias->count; i++) {
        paint_circle(sheet, (Pen){VIA_COLOUR, .width = 2}, vias->items[i], real_of(VIA_DISTANCE));
    }
    for (int i = 0; i < avoided->count; i++) {
        paint_circle(sheet, AVOID_PEN, avoided->items[i], real_of(AVOID_DISTANCE));
        pen_dot(sheet, AVOID_PEN.colour, vec_of(avoided->items[i]), 4);
    }
}

void tool_overlays_paint(const Designer *designer, const MapPicture *map_picture) {
    const Mouse *mouse = &designer->mouse;
    const DesignTool tool = designer->toolbox.tool;
    const bool picks =
        tool == DESIGN_SELECT || (tool == DESIGN_FIRST_OBJECT + OBJECT_EVENT && !mouse->is_laying &&
                                  designer->draft.selection.count < 2);
    const bool is_hovering = map_camera_contains(&designer->map_camera, designer->pointer) &&
                             (mouse->drag == DRAG_NONE || mouse->drag == DRAG_CORNER);
    const int hit = is_hovering && picks ? mouse_hit(designer).object : NO_OBJECT;
    if (hit != NO_OBJECT) {
        paint_object(map_picture, HOVER_PEN, &designer->draft.objects.list.items[hit]);
    }
    paint_faults(designer, map_picture);
    paint_constraints(designer, map_picture);
    paint_selection(designer, map_picture);
    paint_outline(map_picture, SELECTED_PEN, (Polygon){mouse->corners, mouse->corner_count}, false);
    if (is_hovering && !picks && tool_adds_object(tool)) {
        paint_ghost(designer, map_picture);
    }
    if (mouse->drag == DRAG_BOX) {
        const Point a = mouse->from;
        const Point b = mouse_point(designer);
        paint_outline(map_picture, GHOST_PEN, (Polygon){(Point[]){a, {b.x, a.y}, b, {a.x, b.y}}, 4},
                      true);
    }
}

void tool_overlays_draw(const Designer *designer, const Overlay *overlay,
                        const MapPicture *map_picture) {
    const Object *only = level_objects_only(&designer->draft);
    const PlaceList *vias = &designer->constraints[CONSTRAINT_VIA];
    const Ink ink = ink_of(SELECTED_PEN.colour);
    Arena arena = {0};
    for (int i = 0; i < vias->count; i++) {
        pen_label(overlay, map_picture, vec_of(vias->items[i]), LABEL_ABOVE,
                  text_of(arena_printf(&arena, "via %d", i + 1)), ink_of(VIA_COLOUR));
    }
    for (int i = 0; only && only->round && i < int_min(only->handles.count, MOST_LABELLED_STOPS);
         i++) {
        const Stop *stop = &only->round->stops.items[i];
        const char *words = stop->wait > 0 ? arena_printf(&arena, "%d: wait %.1f s", i + 1,
                                                          stop->wait * TICK_SECONDS)
                                           : arena_printf(&arena, "%d", i + 1);
        pen_label(overlay, map_picture, vec_of(stop->position), LABEL_BELOW, text_of(words), ink);
    }
    if (only && only->room) {
        const Box box = only->room->box;
        pen_label(
            overlay, map_picture, (Vec){real_of(box.min.x + box.max.x) / 2, real_of(box.max.y)},
            LABEL_BELOW,
            text_of(arena_printf(&arena, "%s × %s",
                                 length_word_for(number_round(box.max.x - box.min.x, 1)).chars,
                                 length_word_for(number_round(box.max.y - box.min.y, 1)).chars)),
            ink);
    }
    arena_free(&arena);
}

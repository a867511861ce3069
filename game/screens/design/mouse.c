// The left button over the map: it hands each press, move and release to the tool in hand.
#include "game/screens/design/designer_internal.h"

// In units, and at most in hexes.
#define REACH 9.0
#define MOST_REACH 0.45

bool designer_picked_place(const Designer *designer, PickedPlace *picked) {
    if (!map_camera_contains(&designer->map_camera, designer->pointer)) {
        return false;
    }
    *picked = picked_place_at(&designer->stage->level->map, mouse_point(designer),
                              designer_input_is_free(designer));
    return true;
}

Point mouse_point(const Designer *designer) {
    return vec_to_point(map_camera_to_world(&designer->map_camera, designer->pointer));
}

Fixed mouse_reach(const Designer *designer) {
    const MapCamera *map_camera = &designer->map_camera;
    const double hexes =
        REACH * designer_overlay(designer).unit / (map_camera->camera.scale * map_camera->stretch);
    return (Fixed)(real_min(hexes, MOST_REACH) * FIXED_ONE);
}

Snapper mouse_snapper(const Designer *designer, const LevelObjects *held, const Selection *moving) {
    return (Snapper){&held->objects, moving,
                     designer_input_is_free(designer) ? 0 : mouse_reach(designer)};
}

ObjectHit mouse_hit(const Designer *designer) {
    return selection_hit(&designer->draft.objects, mouse_point(designer), mouse_reach(designer),
                         designer->shows[MAP_OVERLAY_PATROLS]);
}

void mouse_press(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const DesignTool tool = designer->toolbox.tool;
    mouse->from = mouse_point(designer);
    mouse->is_laying = designer_laid_round(designer) != NULL;
    if (tool == DESIGN_SELECT) {
        select_tool_press(designer);
    } else if (tool == DESIGN_PAINT) {
        editing_begin(designer);
        mouse->drag = DRAG_PAINT;
        mouse->stroke = brush_stroke_begin(&mouse->arena, designer->before.revision.level);
        brushes_drag(designer, designer->pointer, designer->pointer);
    } else if (tool == DESIGN_ROUTE) {
        route_tool_press(designer);
    } else if (tool_object(tool) == OBJECT_EVENT && !mouse->is_laying) {
        event_tool_press(designer);
    } else {
        place_tool_press(designer);
    }
}

void mouse_move(Designer *designer, Vec from) {
    if (designer->mouse.drag == DRAG_PAINT) {
        brushes_drag(designer, from, designer->pointer);
    } else {
        designer->mouse.is_stale = true;
    }
    if (designer->mouse.drag == DRAG_UNDECIDED) {
        mouse_follow(designer);
    }
}

void mouse_follow(Designer *designer) {
    const Drag drag = designer->mouse.is_stale ? designer->mouse.drag : DRAG_NONE;
    designer->mouse.is_stale = false;
    if (drag == DRAG_PAINT) {
        brushes_follow(designer);
    } else if (drag == DRAG_PLACE) {
        place_tool_follow(designer);
    } else if (drag_is_on_map(drag) && designer->toolbox.tool == DESIGN_SELECT) {
        select_tool_follow(designer);
    }
}

static void end_drag(Mouse *mouse) {
    mouse->drag = DRAG_NONE;
    arena_free(&mouse->arena);
}

void mouse_release(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    mouse_follow(designer);
    if (drag_is_action(mouse->drag)) {
        editing_commit(designer);
    }
    if (mouse->drag == DRAG_PLACE || mouse->drag == DRAG_CORNER) {
        place_tool_release(designer);
    } else if (mouse->drag == DRAG_UNDECIDED) {
        select_tool_release(designer);
    }
    end_drag(mouse);
}

void mouse_back_out(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    if (drag_is_action(mouse->drag)) {
        editing_cancel(designer);
    } else if (mouse->corner_count > 0 || designer_laid_round(designer)) {
        mouse_choose_tool(designer, designer->toolbox.tool);
    } else if (designer->toolbox.tool != DESIGN_SELECT) {
        mouse_choose_tool(designer, DESIGN_SELECT);
    } else {
        editing_select(designer, NO_OBJECT);
    }
    end_drag(mouse);
}

// What was just placed stays selected for the select tool, so that it can be changed at once.
void mouse_choose_tool(Designer *designer, DesignTool tool) {
    designer->scroll = tool == designer->toolbox.tool ? designer->scroll : 0;
    if (tool != DESIGN_SELECT && (tool != designer->toolbox.tool || !designer->mouse.is_laying)) {
        editing_select(designer, NO_OBJECT);
    }
    designer->toolbox.tool = tool;
    designer->mouse.corner_count = 0;
    designer->mouse.is_laying = false;
}

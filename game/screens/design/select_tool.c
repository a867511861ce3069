// Selecting with clicks and boxes, and dragging what is selected or its handles.
#include "game/edit/reshape.h"
#include "game/edit/transform.h"
#include "game/screens/design/designer_internal.h"

static int middle_at(const Object *object, Point point, Fixed reach) {
    for (int i = 0; i < object->handles.count; i++) {
        Point middle;
        if (reshape_middle_after(object, i, &middle) && point_within(middle, point, reach)) {
            return i;
        }
    }
    return NO_HANDLE;
}

// A door is often in the middle of its wall, and there it comes before the wall's handle.
static bool press_handle(Designer *designer, const Object *object, const Object *hit) {
    Mouse *mouse = &designer->mouse;
    const Fixed reach = mouse_reach(designer);
    designer->handle = selection_hit_handle(object, mouse->from, reach);
    const bool is_corner =
        designer->handle != NO_HANDLE && designer->handle < object->outline.count;
    if (hit && selection_holds_opening(object, hit) && !is_corner) {
        return false;
    }
    if (designer->handle == NO_HANDLE) {
        mouse->middle = middle_at(object, mouse->from, reach);
    }
    return designer->handle != NO_HANDLE || mouse->middle != NO_HANDLE;
}

void select_tool_press(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const LevelObjects *draft = &designer->draft;
    const Object *only = level_objects_only(draft);
    mouse->drag = DRAG_UNDECIDED;
    mouse->middle = NO_HANDLE;
    mouse->hit = mouse_hit(designer);
    const Object *hit =
        mouse->hit.object != NO_OBJECT ? &draft->objects.list.items[mouse->hit.object] : NULL;
    if (only && press_handle(designer, only, hit)) {
        mouse->hit = (ObjectHit){draft->selection.items[0], false};
    } else if (hit && hit->round && draft->selection.count <= 1 &&
               !designer_input_is_free(designer)) {
        editing_select(designer, mouse->hit.object);
        // The figure stands above its stop.
        const int stop = selection_hit_handle(hit, mouse->from, mouse_reach(designer));
        const bool is_on_leg = object_distance(hit, mouse->from, NULL) <= mouse_reach(designer);
        designer->handle = stop == NO_HANDLE && !is_on_leg && !hit->trigger ? 0 : stop;
    } else {
        designer->handle = NO_HANDLE;
    }
}

static void decide(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const bool is_selected = selection_has(&designer->draft.selection, mouse->hit.object);
    if (mouse->hit.object == NO_OBJECT || (mouse->hit.is_floor && !is_selected)) {
        mouse->drag = DRAG_BOX;
        return;
    }
    if (!is_selected) {
        editing_select(designer, mouse->hit.object);
    }
    mouse->drag = mouse->middle != NO_HANDLE      ? DRAG_INSERT
                  : designer->handle != NO_HANDLE ? DRAG_HANDLE
                                                  : DRAG_MOVE;
    editing_begin(designer);
}

static Point nearest_corner(const Object *object, Point point) {
    Point nearest = object->outline.items[0];
    for (int i = 1; i < object->outline.count; i++) {
        const Point corner = object->outline.items[i];
        nearest = point_distance(corner, point) < point_distance(nearest, point) ? corner : nearest;
    }
    return nearest;
}

// The object under the pointer snaps as it would if it were new, and the rest keep their distance.
static Transform snapped_move(const Designer *designer, Snapper snapper, Point drag) {
    const LevelObjects *before = &designer->before;
    const Object *object = &before->objects.list.items[designer->mouse.hit.object];
    const bool is_alone = before->selection.count == 1;
    const bool has_corners = object_is_built(object) && !(object->room && object->room->radius > 0);
    const Point from =
        has_corners ? nearest_corner(object, designer->mouse.from) : object->position;
    Point to = point_add(from, drag);
    int facings = 0;
    if (has_corners) {
        to = snap_corner(snapper, to);
    } else if (object->mark != NO_WORD) {
        to = hex_centre(hex_at(to));
    } else if (object->prop && is_alone) {
        const Prop prop =
            snap_prop(snapper, (Prop){object->prop->kind, to, .facing = object->prop->facing});
        to = prop.position;
        facings = int_wrap(prop.facing - object->prop->facing, PROP_FACINGS);
    } else if (!(object_is_opening(object) && is_alone && snap_opening(snapper, &to, &(Wall){0}))) {
        to = is_alone ? snap_thing(snapper, to)
                      : point_add(from, snap_to_grid(snapper, drag, THING_GRID));
    }
    return (Transform){from, facings * 360 / PROP_FACINGS, point_sub(to, from)};
}

static void reshape(Designer *designer, LevelEdit *edit, Point drag) {
    const Mouse *mouse = &designer->mouse;
    const LevelObjects *before = &designer->before;
    const Object *object = level_objects_only(before);
    const Snapper snapper = mouse_snapper(designer, before, &before->selection);
    const Point wanted = mouse->drag == DRAG_INSERT
                             ? mouse_point(designer)
                             : point_add(object->handles.items[designer->handle].position, drag);
    const Point to =
        object->round ? snap_to_grid(snapper, wanted, THING_GRID) : snap_corner(snapper, wanted);
    if (mouse->drag == DRAG_INSERT) {
        reshape_insert_after(edit, object, mouse->middle, (NewStop){.place = to});
    } else {
        reshape_move(edit, &before->objects, object, designer->handle, to);
    }
}

void select_tool_follow(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    LevelObjects *draft = &designer->draft;
    const LevelObjects *before = &designer->before;
    const Point point = mouse_point(designer);
    const Point drag = point_sub(point, mouse->from);
    if (mouse->drag == DRAG_UNDECIDED && point_length(drag) > mouse_reach(designer) / 2) {
        decide(designer);
    }
    Arena arena = {0};
    if (mouse->drag == DRAG_BOX) {
        const Selection inside =
            selection_in_box(&arena, &draft->objects, box_around(mouse->from, point, 0));
        ARRAY_COPY(&draft->arena, &draft->selection, &inside);
    } else if (mouse->drag != DRAG_UNDECIDED) {
        LevelEdit edit = editing_new_edit(designer, &arena);
        if (mouse->drag == DRAG_MOVE) {
            const Selection all =
                selection_with_contents(&arena, &before->objects, &before->selection);
            transform_objects(&edit, &before->objects, &all,
                              snapped_move(designer, mouse_snapper(designer, before, &all), drag));
        } else {
            reshape(designer, &edit, drag);
        }
        if (editing_propose(designer, &edit) && mouse->drag == DRAG_INSERT) {
            designer->handle = mouse->middle + 1;
        }
    }
    arena_free(&arena);
}

// The button came up where it went down.
void select_tool_release(Designer *designer) {
    const ObjectHit hit = designer->mouse.hit;
    PickedPlace picked;
    if (designer_input_is_free(designer) && hit.object != NO_OBJECT) {
        selection_toggle(&designer->draft.arena, &designer->draft.selection, hit.object);
        designer->handle = NO_HANDLE;
    } else if (designer->handle == NO_HANDLE) {
        editing_select(designer, hit.object);
    }
    if (!designer_picked_place(designer, &picked)) {
        return;
    }
    const bool is_copied = window_copy(designer->window, picked.written.chars);
    if (hit.object == NO_OBJECT) {
        designer_notify(designer, "%s %s", is_copied ? "Copied" : "The clipboard would not take",
                        picked.written.chars);
    }
}

// The tools that add something: a click for a thing, a drag for a room, and a click for each corner
// of a wall or each stop of a round.
#include "game/edit/add.h"
#include "game/edit/reshape.h"
#include "game/screens/design/designer_internal.h"

// A drag this long turns what was placed, or makes a room or a wall.
#define LEAST_DRAG FIXED_MILLI(600)

static Snapper snapper_of(const Designer *designer) {
    static const Selection NOTHING = {0};
    const bool is_acting = designer->before.revision.level != NULL;
    return mouse_snapper(designer, is_acting ? &designer->before : &designer->draft, &NOTHING);
}

// A second act's stops are laid as a guard's are.
static ObjectKind kind_in_hand(const Designer *designer) {
    const ObjectKind kind = tool_object(designer->toolbox.tool);
    return kind == OBJECT_EVENT ? OBJECT_GUARD : kind;
}

static const PropKind *prop_kind_in_hand(const Designer *designer) {
    const Props *props = &snapper_of(designer).objects->level->props;
    const Text name = property_value(&designer->toolbox.values, PROPERTY_PROP_KIND);
    const int own = ARRAY_FIND(&props->own_kinds, &name, level_compare_names);
    const int row = keywords_find((Keywords){PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)}, name);
    return own >= 0 ? &props->own_kinds.items[own].kind : &PROP_KINDS[int_max(row, 0)];
}

Prop place_tool_prop(const Designer *designer, Point point) {
    const Text facing = property_value(&designer->toolbox.values, PROPERTY_PROP_FACING);
    return snap_prop(snapper_of(designer),
                     (Prop){prop_kind_in_hand(designer), point,
                            .facing = prop_facing_of(DEGREES(direction_word_degrees(facing)))});
}

bool place_tool_point(const Designer *designer, Point *point) {
    const Snapper snapper = snapper_of(designer);
    switch (kind_in_hand(designer)) {
    case OBJECT_ROOM:
    case OBJECT_WALL:
        *point = snap_corner(snapper, *point);
        return true;
    case OBJECT_DOOR:
    case OBJECT_WINDOW:
    case OBJECT_GAP:
        return snap_opening(snapper, point, &(Wall){0});
    case OBJECT_PROP:
        *point = place_tool_prop(designer, *point).position;
        return true;
    case OBJECT_START:
    case OBJECT_EXIT:
        *point = snapper.reach > 0 ? hex_centre(hex_at(*point))
                                   : snap_to_grid(snapper, *point, THING_GRID);
        return true;
    default:
        *point = snap_thing(snapper, *point);
        return true;
    }
}

static bool takes_corners(const Designer *designer) {
    const ObjectKind kind = kind_in_hand(designer);
    return kind == OBJECT_WALL || (kind == OBJECT_ROOM && designer->toolbox.shape == SHAPE_CORNERS);
}

void place_tool_finish(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const ObjectKind kind = kind_in_hand(designer);
    if (mouse->corner_count >= (kind == OBJECT_ROOM ? 3 : 2)) {
        Arena arena = {0};
        editing_begin(designer);
        LevelEdit edit = editing_new_edit(designer, &arena);
        add_object(&edit, &designer->before.objects,
                   (NewObject){kind,
                               {mouse->corners, mouse->corner_count},
                               .values = &designer->toolbox.values});
        editing_propose_addition(designer, &edit);
        editing_commit(designer);
        arena_free(&arena);
    }
    mouse->corner_count = 0;
    mouse->is_laying = false;
}

// A click on the last corner ends it, and one on the first closes it.
static void add_corner(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const int count = mouse->corner_count;
    const Fixed reach = mouse_reach(designer);
    Point point = mouse_point(designer);
    place_tool_point(designer, &point);
    const bool ends = count > 0 && point_within(point, mouse->corners[count - 1], reach);
    const bool closes = count > 2 && point_within(point, mouse->corners[0], reach);
    if (!ends && !(closes && kind_in_hand(designer) == OBJECT_ROOM)) {
        mouse->corners[mouse->corner_count++] = closes ? mouse->corners[0] : point;
    }
    if ((ends && count > 1) || closes || mouse->corner_count == COUNT_OF(mouse->corners)) {
        place_tool_finish(designer);
    }
}

// A click on the last stop ends the round, and one on the first makes it a loop.
static bool ends_round(Designer *designer) {
    const Object *object = level_objects_only(&designer->draft);
    const int stop = selection_hit_handle(object, designer->mouse.from, mouse_reach(designer));
    if (stop == 0 && object->handles.count > 1) {
        Arena arena = {0};
        editing_begin(designer);
        LevelEdit edit = editing_new_edit(designer, &arena);
        property_set(&edit, (PropertyOwner){level_objects_only(&designer->before), NO_HANDLE},
                     PROPERTY_PATROL, text_of("loop"));
        editing_propose(designer, &edit);
        editing_commit(designer);
        arena_free(&arena);
        return true;
    }
    return stop == object->handles.count - 1;
}

static bool resumes_round(Designer *designer) {
    for (int i = 0; i < designer->draft.objects.list.count; i++) {
        const Object *object = &designer->draft.objects.list.items[i];
        if (object->kind == OBJECT_GUARD &&
            selection_hit_handle(object, designer->mouse.from, mouse_reach(designer)) ==
                object->handles.count - 1) {
            editing_select(designer, i);
            designer->mouse.lacks_facing = false;
            return true;
        }
    }
    return false;
}

void place_tool_press(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    if (takes_corners(designer)) {
        mouse->drag = mouse->corner_count == 0 ? DRAG_CORNER : DRAG_NONE;
        add_corner(designer);
    } else if (mouse->is_laying && ends_round(designer)) {
        mouse->is_laying = false;
    } else if (!mouse->is_laying && designer->toolbox.tool == DESIGN_FIRST_OBJECT + OBJECT_GUARD &&
               resumes_round(designer)) {
        mouse->is_laying = true;
    } else {
        mouse->drag = DRAG_PLACE;
        editing_begin(designer);
        place_tool_follow(designer);
    }
}

// To the nearest point of the compass, or with Shift to the degree.
static int dragged_degrees(const Designer *designer, Point drag) {
    enum { STEP = 360 / COMPASS_POINT_COUNT };
    const int degrees = bearing_whole_degrees(bearing_of(drag));
    return designer_input_is_free(designer) ? degrees : (degrees + STEP / 2) / STEP * STEP % 360;
}

// `facing` is NULL unless the pointer was dragged from the place.
static void add_stop(Designer *designer, LevelEdit *edit, Point place, const char *facing) {
    const LevelObjects *before = &designer->before;
    const Object *objects = before->objects.list.items;
    if (designer->mouse.is_laying) {
        const Object *object = level_objects_only(before);
        reshape_insert_after(edit, object, object->handles.count - 1,
                             (NewStop){place, facing, designer->mouse.lacks_facing});
        return;
    }
    const Post post = {place, facing ? facing : "s"};
    designer->mouse.lacks_facing = !facing;
    if (tool_object(designer->toolbox.tool) == OBJECT_EVENT) {
        add_event(edit, &objects[before->selection.items[0]], &objects[before->selection.items[1]],
                  &post);
    } else {
        add_object(edit, &before->objects,
                   (NewObject){OBJECT_GUARD,
                               {&place, 1},
                               .facing = post.facing,
                               .values = &designer->toolbox.values});
    }
}

void place_tool_follow(Designer *designer) {
    const Mouse *mouse = &designer->mouse;
    const ObjectKind kind = kind_in_hand(designer);
    const Point drag = point_sub(mouse_point(designer), mouse->from);
    const bool is_dragged = point_length(drag) >= LEAST_DRAG;
    const bool stays = kind == OBJECT_ROOM || kind == OBJECT_PROP || kind == OBJECT_GUARD;
    Point places[] = {stays ? mouse->from : mouse_point(designer), mouse_point(designer)};
    PropertyValues values = designer->toolbox.values;
    NewObject object = {kind, {places, 1}, .values = &values};
    const NumberText facing = format_direction(dragged_degrees(designer, drag));
    Arena arena = {0};
    LevelEdit edit = editing_new_edit(designer, &arena);
    if (!place_tool_point(designer, &places[0]) || !place_tool_point(designer, &places[1])) {
        level_edit_refuse(&edit, "a %s goes in a wall, and there is none here",
                          OBJECT_KEYWORDS[kind]);
    } else if (kind == OBJECT_PROP) {
        values.of[PROPERTY_PROP_FACING] =
            is_dragged ? text_of(facing.chars)
                       : facing_word_for(&arena, place_tool_prop(designer, mouse->from).facing);
    } else if (kind == OBJECT_ROOM && designer->toolbox.shape == SHAPE_ROUND) {
        const Point radius = {int_max(point_length(drag), FIXED_HALF), 0};
        object.radius = snap_to_grid(snapper_of(designer), radius, THING_GRID).x;
    } else if (kind == OBJECT_ROOM) {
        object.places.count = 2;
    }
    if (kind == OBJECT_GUARD) {
        add_stop(designer, &edit, places[0], is_dragged ? facing.chars : NULL);
    } else if (kind != OBJECT_ROOM || is_dragged) {
        add_object(&edit, &designer->before.objects, object);
    }
    editing_propose_addition(designer, &edit);
    arena_free(&arena);
}

void place_tool_release(Designer *designer) {
    Mouse *mouse = &designer->mouse;
    const ObjectKind kind = kind_in_hand(designer);
    const bool is_dragged = !point_within(mouse_point(designer), mouse->from, LEAST_DRAG);
    const Object *placed = level_objects_only(&designer->draft);
    if (mouse->drag == DRAG_CORNER && is_dragged) {
        add_corner(designer);
        if (kind == OBJECT_WALL) {
            place_tool_finish(designer);
        }
    } else if (mouse->drag == DRAG_PLACE && kind == OBJECT_ROOM && !is_dragged) {
        designer_notify(designer, "Hold the button, and drag the room out.");
    }
    mouse->is_laying |= kind == OBJECT_GUARD && !designer->is_refusing && placed && placed->round;
}

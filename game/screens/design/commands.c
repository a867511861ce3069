// What keys and buttons do to the selection, each as one action.
#include "game/edit/remove.h"
#include "game/edit/reshape.h"
#include "game/edit/transform.h"
#include "game/screens/design/designer_internal.h"

// In degrees. A fine turn takes a prop to its next picture.
enum { QUARTER_TURN = 90, EIGHTH_TURN = 45, FINE_TURN = 15, FINE_PROP_TURN = 23 };

static bool begin(Designer *designer, Arena *arena, LevelEdit *edit) {
    if (designer->draft.selection.count == 0) {
        designer_notify(designer, "Select something first.");
        return false;
    }
    editing_begin(designer);
    *edit = editing_new_edit(designer, arena);
    return true;
}

static bool finish(Designer *designer, LevelEdit *edit) {
    const bool is_made = editing_propose(designer, edit);
    editing_commit(designer);
    arena_free(edit->arena);
    return is_made;
}

void commands_set_property(Designer *designer, Property property, Text value) {
    const LevelObjects *before = &designer->before;
    Arena arena = {0};
    LevelEdit edit;
    if (designer->toolbox.tool != DESIGN_SELECT) {
        designer->toolbox.values.of[property] = text_of(text_copy(designer->arena, value));
    } else if (begin(designer, &arena, &edit)) {
        for (int i = 0; i < before->selection.count; i++) {
            const PropertyOwner owner = {&before->objects.list.items[before->selection.items[i]],
                                         designer->handle};
            if (property_applies(property, owner)) {
                property_set(&edit, owner, property, value);
            }
        }
        finish(designer, &edit);
    }
}

static void turn_stop(Designer *designer, const Object *object, int degrees) {
    const Stop *stop = &object->round->stops.items[int_max(designer->handle, 0)];
    const int facing =
        stop->facing == NO_FACING ? 0 : bearing_whole_degrees(stop->facing) + degrees;
    Arena arena = {0};
    commands_set_property(designer, PROPERTY_STOP_FACING, direction_word_for(&arena, facing));
    arena_free(&arena);
}

static void turn_next_prop(Designer *designer, int facings) {
    const Text word = property_value(&designer->toolbox.values, PROPERTY_PROP_FACING);
    const int facing = prop_facing_of(DEGREES(direction_word_degrees(word))) + facings;
    designer->toolbox.values.of[PROPERTY_PROP_FACING] =
        facing_word_for(designer->arena, facing % PROP_FACINGS);
}

void commands_turn(Designer *designer, bool is_fine) {
    const Object *only = level_objects_only(&designer->draft);
    const LevelObjects *before = &designer->before;
    const bool is_prop = only && only->prop;
    const int prop_turn = is_fine ? FINE_PROP_TURN : EIGHTH_TURN;
    Arena arena = {0};
    LevelEdit edit;
    if (designer->toolbox.tool == DESIGN_FIRST_OBJECT + OBJECT_PROP) {
        turn_next_prop(designer, prop_facing_of(DEGREES(prop_turn)));
    } else if (only && only->round && designer->toolbox.tool == DESIGN_SELECT &&
               property_applies(PROPERTY_STOP_FACING, (PropertyOwner){only, designer->handle})) {
        turn_stop(designer, only, is_fine ? FINE_TURN : EIGHTH_TURN);
    } else if (begin(designer, &arena, &edit)) {
        const Selection all = selection_with_contents(&arena, &before->objects, &before->selection);
        const Box box = selection_box(&before->objects, &before->selection);
        const int turn = is_fine ? FINE_TURN : QUARTER_TURN;
        transform_objects(
            &edit, &before->objects, &all,
            (Transform){point_midway(box.min, box.max), .degrees = is_prop ? prop_turn : turn});
        finish(designer, &edit);
    }
}

// A mark keeps to the cells, so with one it is a cell across, or about two rows up or down.
static Point nudge_for(const Objects *objects, const Selection *moving, Point offset) {
    enum { STEPS_ACROSS = 4, STEPS_DOWN = 7 };
    for (int i = 0; i < moving->count; i++) {
        if (objects->list.items[moving->items[i]].mark != NO_WORD) {
            return (Point){offset.x * STEPS_ACROSS,
                           offset.y * (moving->count > 1 ? STEPS_DOWN : STEPS_ACROSS)};
        }
    }
    return offset;
}

void commands_nudge(Designer *designer, Point offset) {
    const LevelObjects *before = &designer->before;
    Arena arena = {0};
    LevelEdit edit;
    if (!begin(designer, &arena, &edit)) {
        return;
    }
    const Object *first = &before->objects.list.items[before->selection.items[0]];
    if (before->selection.count == 1 && designer->handle != NO_HANDLE) {
        reshape_move(&edit, &before->objects, first, designer->handle,
                     point_add(first->handles.items[designer->handle].position, offset));
    } else {
        const Selection all = selection_with_contents(&arena, &before->objects, &before->selection);
        transform_objects(&edit, &before->objects, &all,
                          (Transform){.offset = nudge_for(&before->objects, &all, offset)});
    }
    finish(designer, &edit);
}

void commands_delete(Designer *designer) {
    const LevelObjects *before = &designer->before;
    Arena arena = {0};
    LevelEdit edit;
    if (!begin(designer, &arena, &edit)) {
        return;
    }
    const Object *only = level_objects_only(before);
    const bool is_handle = only && designer->handle != NO_HANDLE && reshape_can_remove(only);
    const int others = is_handle ? 0 : remove_objects(&edit, &before->objects, &before->selection);
    if (is_handle) {
        reshape_remove(&edit, only, designer->handle);
    }
    designer->handle = NO_HANDLE;
    if (finish(designer, &edit) && !is_handle) {
        editing_select(designer, NO_OBJECT);
        if (others > 0) {
            designer_notify(designer, "Deleted, with %d other line%s that needed it.", others,
                            plural(others));
        }
    }
}

void commands_copy(Designer *designer, bool cuts) {
    LevelObjects *draft = &designer->draft;
    if (draft->selection.count == 0) {
        designer_notify(designer, "Select something first.");
        return;
    }
    level_objects_copy(&designer->clipboard, draft);
    designer_notify(designer, "Ctrl+V puts it at the pointer.");
    if (cuts) {
        draft->selection =
            selection_with_contents(&draft->arena, &draft->objects, &draft->selection);
        designer->handle = NO_HANDLE;
        commands_delete(designer);
    }
}

// Along the wall that a prop or an opening may be on.
static Point beside(const Object *only, Box box) {
    const Point size = point_sub(box.max, box.min);
    Point offset = {size.x + FIXED_ONE, 0};
    if (only && only->prop) {
        const Fixed width = FIXED_MILLI(only->prop->kind->width);
        offset = point_right(
            bearing_offset(DEGREES(only->prop->facing * 360 / PROP_FACINGS), -width - THING_GRID));
    } else if (only && object_is_opening(only)) {
        offset = point_scale(point_sub(only->outline.items[1], only->outline.items[0]), 3, 2);
    }
    return number_round_point(offset, 2);
}

// At the pointer, unless that is off the map or still on the original.
static Point paste_offset(const Designer *designer, const LevelObjects *from) {
    const Box box = selection_box(&from->objects, &from->selection);
    const Point middle = point_midway(box.min, box.max);
    const Snapper snapper = mouse_snapper(designer, &designer->draft, &(Selection){0});
    const Object *only = level_objects_only(from);
    Point point = mouse_point(designer);
    if (!map_camera_contains(&designer->map_camera, designer->pointer) ||
        point_within(point, middle, FIXED_HALF)) {
        return beside(only, box);
    }
    if (only && object_is_opening(only) && snap_opening(snapper, &point, &(Wall){0})) {
        return point_sub(point, only->position);
    }
    return snap_to_grid(snapper, point_sub(point, middle),
                        only && only->room ? WALL_GRID : THING_GRID);
}

void commands_paste(Designer *designer, const LevelObjects *from) {
    if (from->selection.count == 0) {
        designer_notify(designer, "There is nothing to copy.");
        return;
    }
    Arena arena = {0};
    const Selection all = selection_with_contents(&arena, &from->objects, &from->selection);
    designer->mouse.is_laying = false;
    editing_begin(designer);
    LevelEdit edit = editing_new_edit(designer, &arena);
    transform_copy(&edit, &designer->before.objects, &from->objects, &all,
                   paste_offset(designer, from));
    editing_propose_addition(designer, &edit);
    editing_commit(designer);
    arena_free(&arena);
}

void commands_match_round(Designer *designer, int guard) {
    const Object *object = level_objects_only(&designer->draft);
    const RoundTiming *own = designer_timing(designer, designer_guard_of(designer, object));
    const Ticks wait = round_wait_to_match(own->period, object->round->stops.items[0].wait,
                                           designer_timing(designer, guard)->period);
    Arena arena = {0};
    LevelEdit edit;
    if (begin(designer, &arena, &edit)) {
        property_set(&edit, (PropertyOwner){level_objects_only(&designer->before), 0},
                     PROPERTY_WAIT,
                     text_of(arena_printf(&arena, "%ss", format_decimal_seconds(wait).chars)));
        finish(designer, &edit);
        designer_notify(designer, "The wait at the first stop is now %s.",
                        format_seconds(wait).chars);
    }
}

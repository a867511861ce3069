// Adding an event: a click on its cause, and then one on what it changes. A guard who is awake
// takes a third, for where it is sent. What has been clicked so far is the selection.
#include "game/edit/add.h"
#include "game/screens/design/designer_internal.h"

static void add(Designer *designer) {
    const LevelObjects *before = &designer->before;
    Arena arena = {0};
    editing_begin(designer);
    LevelEdit edit = editing_new_edit(designer, &arena);
    add_event(&edit, &before->objects.list.items[before->selection.items[0]],
              &before->objects.list.items[before->selection.items[1]], NULL);
    const bool is_added = editing_propose_addition(designer, &edit);
    editing_commit(designer);
    if (!is_added) {
        editing_select(designer, NO_OBJECT);
    }
    arena_free(&arena);
}

void event_tool_press(Designer *designer) {
    LevelObjects *draft = &designer->draft;
    const Object *cause = level_objects_only(draft);
    const int hit = mouse_hit(designer).object;
    const Object *object = hit != NO_OBJECT ? &draft->objects.list.items[hit] : NULL;
    const Object *all = draft->objects.list.items;
    if (draft->selection.count == 2 && add_can_cause(&all[draft->selection.items[0]]) &&
        all[draft->selection.items[1]].kind == OBJECT_GUARD) {
        place_tool_press(designer);
    } else if (cause && add_can_cause(cause) && object && object != cause &&
               add_can_answer(object)) {
        selection_toggle(&draft->arena, &draft->selection, hit);
        if (object->kind != OBJECT_GUARD ||
            draft->objects.level->guards.items[designer_guard_of(designer, object)].starts_asleep) {
            add(designer);
        }
    } else if (object && add_can_cause(object)) {
        editing_select(designer, hit);
    } else {
        designer_notify(designer, "%s",
                        cause && add_can_cause(cause) ? "Click a door, a lamp, a bell or a guard."
                                                      : "Click loot, a lever, a room or a bell.");
    }
}

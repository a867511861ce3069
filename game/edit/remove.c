#include "game/edit/remove.h"

#include "game/edit/add.h"
#include "game/edit/selection.h"

// Returns whether the statement had to go.
static bool mend_or_remove(LevelEdit *edit, const Statement *statement) {
    const int last = statement->word_count - 1;
    if (statement_find_keyword(statement, int_max(last - 1, 0), last, "locked") != NO_WORD) {
        level_edit_words(edit, statement, last - 1, 2, text_of(""));
        return false;
    }
    level_edit_remove(edit, statement);
    return true;
}

// The reader knows best what needs what, so this takes out whatever it then finds fault with.
static int remove_dependants(LevelEdit *edit) {
    int count = 0;
    do {
        Report report = {0};
        level_edit_continue(edit, &report);
        report_free(&report);
        for (int i = 0; i < edit->level->statements.count; i++) {
            const Statement *statement = &edit->level->statements.items[i];
            count += statement->is_faulty && mend_or_remove(edit, statement);
        }
    } while (edit->rewrites.count > 0);
    return count;
}

// It might otherwise go on to mean the next thing near that place.
static bool loses_an_end(const Object *object, const Selection *selection) {
    return object->trigger &&
           (selection_has(selection, object->target) ||
            (object->trigger->kind != TRIGGER_ALARM && selection_has(selection, object->cause)));
}

int remove_objects(LevelEdit *edit, const Objects *objects, const Selection *selection) {
    int events = 0;
    bool has_exit = false;
    for (int i = 0; i < objects->list.count; i++) {
        const Object *object = &objects->list.items[i];
        if (!selection_has(selection, i)) {
            has_exit |= object->kind == OBJECT_EXIT;
            if (loses_an_end(object, selection)) {
                level_edit_remove(edit, object->statement);
                events++;
            }
            continue;
        }
        if (object->kind == OBJECT_START) {
            level_edit_refuse(edit, "a level needs its start; move it instead");
        }
        add_pin_uses(edit, objects, i);
        if (object->mark == NO_WORD) {
            level_edit_remove(edit, object->statement);
        } else {
            level_edit_mark(edit, hex_at(object->position), text_of(""));
        }
    }
    if (!has_exit) {
        level_edit_refuse(edit, "a level needs an exit; add another first");
    }
    return edit->refusal ? 0 : events + remove_dependants(edit);
}

#include "game/edit/reshape.h"

#include "game/edit/place_words.h"
#include "game/edit/properties.h"
#include "game/edit/selection.h"
#include "game/edit/transform.h"

// For a stop that is given a way to face.
#define USUAL_WAIT "wait 2s"

// Where one handle is, once another has been moved.
static Point after_move(Handle handle, Handle moved, Point to) {
    return (Point){handle.x_word == moved.x_word ? to.x : handle.position.x,
                   handle.y_word == moved.y_word ? to.y : handle.position.y};
}

static Point follow_side(const Object *object, Handle moved, Point to, Point point) {
    int side = 0;
    object_distance(object, point, &side);
    const Wall old = object_side(object, side);
    const Wall new = wall_between(
        after_move(object->handles.items[side], moved, to),
        after_move(object->handles.items[(side + 1) % object->outline.count], moved, to), 0);
    if (old.length == 0 || new.length == 0) {
        return point;
    }
    const Point offset = point_sub(wall_offset_to(&old, point), wall_offset_to(&new, point));
    return point_add(point, number_round_point(offset, 2));
}

static Point follow_rim(const Room *room, Fixed radius, Point point) {
    const Point out =
        point_add(room->middle, point_with_length(point_sub(point, room->middle), radius));
    return number_round_point(out, 2);
}

// A corner that a room repeats has one handle for all its words. NULL if the word has none.
static const Handle *handle_of_word(const Level *level, const Object *object, int word) {
    const Word written = object->statement->words[word];
    for (int i = 0; i < object->handles.count && written.role == WORD_PLACE; i++) {
        const Handle *handle = &object->handles.items[i];
        if (handle->x_word == handle->y_word &&
            (object->room
                 ? point_equal(handle->position, place_word_position(level, word_text(written)))
                 : handle->x_word == word)) {
            return handle;
        }
    }
    return NULL;
}

void reshape_move(LevelEdit *edit, const Objects *objects, const Object *object, int handle,
                  Point to) {
    const Statement *statement = object->statement;
    const Handle moved = object->handles.items[handle];
    const bool is_rim = object->room && object->room->radius > 0;
    const Fixed radius = number_round(point_distance(object->position, to), 1);
    if (is_rim) {
        const int word = statement_find_keyword(statement, 0, statement->word_count, "radius") + 1;
        level_edit_words(edit, statement, word, 1,
                         text_of(arena_printf(edit->arena, "%s", length_word_for(radius).chars)));
    }
    for (int word = 0; word < statement->word_count && !is_rim; word++) {
        const Handle *own = handle_of_word(edit->level, object, word);
        if (own && !point_equal(after_move(*own, moved, to), own->position)) {
            transform_write_place(edit, statement, word, after_move(*own, moved, to));
        }
    }
    for (int i = 0; i < objects->list.count; i++) {
        const Point from = objects->list.items[i].position;
        if (selection_holds_opening(object, &objects->list.items[i])) {
            const Point place = is_rim ? follow_rim(object->room, radius, from)
                                       : follow_side(object, moved, to, from);
            transform_objects(edit, objects, &(Selection){&i, 1, 1},
                              (Transform){.offset = point_sub(place, from)});
        }
    }
}

bool reshape_can_insert(const Object *object) {
    return object->round || object->kind == OBJECT_WALL ||
           (object->room && !object->is_rectangle && object->room->radius == 0);
}

bool reshape_middle_after(const Object *object, int handle, Point *middle) {
    const int count = object->handles.count;
    const bool is_ring =
        object->room || (object->round && object->round->patrol == PATROL_LOOP && count > 2);
    if (!reshape_can_insert(object) || (handle == count - 1 && !is_ring)) {
        return false;
    }
    *middle = point_midway(object->handles.items[handle].position,
                           object->handles.items[(handle + 1) % count].position);
    return true;
}

void reshape_insert_after(LevelEdit *edit, const Object *object, int handle, NewStop stop) {
    const Statement *statement = object->statement;
    const int word = object->handles.items[handle].x_word;
    const int end = object_stop_end(object, handle);
    const bool is_sentry = object->round && object->round->patrol == PATROL_SENTRY;
    const bool is_freed = is_sentry && stop.frees_sentry;
    if (is_sentry) {
        level_edit_words(edit, statement, word - 1, 1, text_of("pace"));
        level_edit_words(edit, statement, word + 1, is_freed ? end - word - 1 : 0,
                         text_of(is_freed ? "" : USUAL_WAIT));
    }
    // As `fmt` has it, a wider gap parts a stop from the options of the one before.
    Buffer words = {.arena = edit->arena};
    buffer_append(&words, text_of(end > word + 1 && !is_freed ? " " : ""));
    buffer_append(&words, place_word_for(edit->arena, &edit->level->map, stop.place));
    if (stop.facing) {
        buffer_printf(&words, " " USUAL_WAIT " face %s", stop.facing);
    }
    level_edit_words(edit, statement, end, 0, buffer_text(&words));
}

bool reshape_can_remove(const Object *object) {
    const int fewest = object->round ? 1 : object->room ? 3 : 2;
    return reshape_can_insert(object) && object->handles.count > fewest;
}

void reshape_remove(LevelEdit *edit, const Object *object, int handle) {
    const Statement *statement = object->statement;
    const int last = object->handles.count - 1;
    const int last_word = object->handles.items[last].x_word;
    static const char *const OWN_OPTIONS[] = {"as", "asleep", "delay"};
    for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++) {
        if (statement_find_keyword(statement, last_word, object_stop_end(object, last),
                                   OWN_OPTIONS[i]) != NO_WORD) {
            level_edit_refuse(edit,
                              "'%s' is among the last stop's options; put it after them first",
                              OWN_OPTIONS[i]);
        }
    }
    if (!object->round || object->handles.count > 2) {
        const Handle *removed = &object->handles.items[handle];
        for (int word = 0; word < statement->word_count; word++) {
            if (handle_of_word(edit->level, object, word) == removed) {
                level_edit_words(edit, statement, word,
                                 object_stop_end(object, handle) - removed->x_word, text_of(""));
            }
        }
        return;
    }
    const Stop *kept = &object->round->stops.items[1 - handle];
    const int degrees = kept->facing == NO_FACING ? 180 : bearing_whole_degrees(kept->facing);
    const int patrol = object->handles.items[0].x_word - 1;
    level_edit_words(edit, statement, patrol, object_stop_end(object, 1) - patrol,
                     text_of(arena_printf(edit->arena, "at %.*s face %s", kept->written.length,
                                          kept->written.chars, format_direction(degrees).chars)));
}

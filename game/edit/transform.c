#include "game/edit/transform.h"

#include "game/edit/add.h"
#include "game/edit/place_words.h"
#include "game/edit/selection.h"

static Point transformed(Transform transform, Point point) {
    const Point east = bearing_offset(DEGREES(int_wrap(transform.degrees + 90, 360)), FIXED_ONE);
    const Point from = point_sub(point, transform.pivot);
    const Point turned = point_add(point_scale(east, from.x, FIXED_ONE),
                                   point_scale(point_right(east), from.y, FIXED_ONE));
    const Point to = point_add(point_add(transform.pivot, turned), transform.offset);
    return transform.degrees % 90 == 0 ? to : number_round_point(to, 2);
}

void transform_write_place(LevelEdit *edit, const Statement *statement, int word, Point position) {
    level_edit_words(edit, statement, word, 1,
                     place_word_for(edit->arena, &edit->level->map, position));
}

// One edit's worth of moving. With no `moving`, every place is written out.
typedef struct Mover {
    LevelEdit *edit;
    const Objects *objects;
    const Selection *moving;
    Transform transform;
} Mover;

static void move_word(const Mover *mover, const Statement *statement, int index) {
    const Text word = word_text(statement->words[index]);
    const Point from = place_word_position(mover->objects->level, word);
    const Point to = transformed(mover->transform, from);
    const bool follows =
        mover->moving && selection_has(mover->moving, objects_named_by(mover->objects, word));
    if (!follows && (!mover->moving || !point_equal(from, to))) {
        transform_write_place(mover->edit, statement, index, to);
    }
}

// A rectangle that no longer lies along the grid needs all four of its corners.
static void turn_rectangle(const Mover *mover, const Object *object) {
    Buffer corners = {.arena = mover->edit->arena};
    for (int i = 0; i < object->outline.count; i++) {
        buffer_append(&corners, text_of(i > 0 ? " " : ""));
        buffer_append(&corners,
                      place_word_for(mover->edit->arena, &mover->edit->level->map,
                                     transformed(mover->transform, object->outline.items[i])));
    }
    int places = 0;
    for (int i = 0; i < object->statement->word_count; i++) {
        places += object->statement->words[i].role == WORD_PLACE;
    }
    level_edit_words(mover->edit, object->statement, object->handles.items[0].x_word, places,
                     buffer_text(&corners));
}

static void move_statement(const Mover *mover, const Object *object) {
    const Statement *statement = object->statement;
    const int degrees = mover->transform.degrees;
    LevelEdit *edit = mover->edit;
    if (object->is_rectangle && degrees % 90 != 0) {
        turn_rectangle(mover, object);
        return;
    }
    // The places before an event's round stand for things, which move by themselves.
    const int first = !object->trigger ? 1
                      : object->round  ? object->handles.items[0].x_word
                                       : statement->word_count;
    for (int i = first; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        if (word.role == WORD_PLACE) {
            move_word(mover, statement, i);
        } else if (word.role == WORD_DIRECTION && degrees != 0 && !object->prop) {
            level_edit_words(
                edit, statement, i, 1,
                direction_word_for(edit->arena, direction_word_degrees(word_text(word)) + degrees));
        }
    }
    const bool is_fixed =
        object->prop && object->prop->kind->is_own && object->prop->kind->play != PROP_FLAT;
    if (object->prop && !is_fixed && degrees != 0) {
        const int facing = object->prop->facing + prop_facing_of(DEGREES(int_wrap(degrees, 360)));
        property_set(edit, (PropertyOwner){object, NO_HANDLE}, PROPERTY_PROP_FACING,
                     facing_word_for(edit->arena, facing % PROP_FACINGS));
    }
}

static void follow_things(const Mover *mover, const Object *event) {
    for (EventEnd end = 0; end < EVENT_END_COUNT; end++) {
        int thing = NO_OBJECT;
        const int word = object_event_place(event, end, &thing);
        if (word != NO_WORD && selection_has(mover->moving, thing)) {
            move_word(mover, event->statement, word);
        }
    }
}

static bool is_free(const Mover *mover, const CellList *taken, Cell cell) {
    const Level *level = mover->objects->level;
    for (int i = 0; i < taken->count; i++) {
        if (cell_equal(taken->items[i], cell)) {
            return false;
        }
    }
    return level_mark_on(level, cell).length == 0 ||
           selection_has(mover->moving,
                         objects_written_at(mover->objects, level_cell_word(level, cell)));
}

// All have been lifted, so one may land where another was.
static void land_marks(const Mover *mover) {
    LevelEdit *edit = mover->edit;
    CellList taken = {0};
    for (int i = 0; i < mover->moving->count; i++) {
        const Object *object = &mover->objects->list.items[mover->moving->items[i]];
        const Cell cell = hex_at(transformed(mover->transform, object->position));
        if (object->mark == NO_WORD) {
            continue;
        }
        if (!map_contains(&edit->level->map, cell)) {
            level_edit_refuse(edit, "that is off the map");
        } else if (!is_free(mover, &taken, cell)) {
            level_edit_refuse(edit, "cell %d,%d has a mark already", cell.col, cell.row);
        } else {
            level_edit_mark(edit, cell, level_mark_on(edit->level, hex_at(object->position)));
            ARRAY_PUSH(edit->arena, &taken, cell);
        }
    }
}

void transform_objects(LevelEdit *edit, const Objects *objects, const Selection *selection,
                       Transform transform) {
    const Mover mover = {edit, objects, selection, transform};
    for (int i = 0; i < selection->count; i++) {
        const Object *object = &objects->list.items[selection->items[i]];
        add_anchor_events(edit, objects, object->kind, transformed(transform, object->position),
                          selection);
        if (object->mark == NO_WORD) {
            move_statement(&mover, object);
        } else {
            level_edit_mark(edit, hex_at(object->position), text_of(""));
        }
    }
    land_marks(&mover);
    for (int i = 0; i < objects->list.count; i++) {
        if (objects->list.items[i].trigger) {
            follow_things(&mover, &objects->list.items[i]);
        }
    }
}

// `names` has the new name of each of the selection, where it has one.
static void rename_words(const Mover *mover, const Object *object, const Selection *selection,
                         const Text *names) {
    const Statement *statement = object->statement;
    for (int i = 1; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        for (int j = 0; j < selection->count; j++) {
            const Object *other = &mover->objects->list.items[selection->items[j]];
            const bool is_use = (word.role == WORD_GUARD && other->kind == OBJECT_GUARD) ||
                                (word.role == WORD_THING && other->kind == OBJECT_KEY);
            if (word.chars == other->name.chars ||
                (is_use && text_compare(word_text(word), other->name) == 0)) {
                level_edit_words(mover->edit, statement, i, 1, names[j]);
            }
        }
    }
}

void transform_copy(LevelEdit *edit, const Objects *objects, const Objects *from,
                    const Selection *selection, Point offset) {
    const Transform transform = {.offset = offset};
    Text *names = ARENA_NEW(edit->arena, Text, selection->count);
    for (int i = 0; i < selection->count; i++) {
        const Object *object = &from->list.items[selection->items[i]];
        names[i] =
            object->name.length > 0 ? add_name(edit, object->kind, object->name) : object->name;
    }
    for (int i = 0; i < selection->count; i++) {
        const Object *object = &from->list.items[selection->items[i]];
        const Point place = transformed(transform, object->position);
        if (object->mark != NO_WORD &&
            (object->kind == OBJECT_LOOT || object->kind == OBJECT_EXIT)) {
            static const PropertyValues USUAL = {0};
            add_object(edit, objects, (NewObject){object->kind, {&place, 1}, .values = &USUAL});
        } else if (object->mark == NO_WORD && object->kind != OBJECT_START && !object->trigger) {
            LevelEdit copy = {edit->arena, .level = edit->level};
            const Mover mover = {&copy, from, .transform = transform};
            move_statement(&mover, object);
            rename_words(&mover, object, selection, names);
            add_make_way_for(edit, objects, object->kind, place);
            level_edit_add(edit, level_edit_statement(&copy, object->statement));
        }
    }
    if (edit->rewrites.count == 0) {
        level_edit_refuse(edit, "the start, events and letters on the map are not copied");
    }
}

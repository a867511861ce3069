#include "game/edit/objects.h"

#include "game/edit/place_words.h"
#include "game/level/trigger_ends.h"
#include "game/level_text/place.h"

const char *const OBJECT_KEYWORDS[OBJECT_KIND_COUNT] = {
    "room", "wall",  "door",  "window", "gap",  "prop", "lamp", "loot", "key",
    "bell", "lever", "guard", "start",  "exit", "when", "hint", "place"};

// Beside its carrier, so that each can be picked.
static const Point CARRIED_OFFSET = {FIXED_MILLI(450), FIXED_MILLI(150)};

static Text object_written(const Object *object) {
    return object->mark == NO_WORD ? object->statement->text
                                   : word_text(object->statement->words[object->mark]);
}

static int compare_with_object(const void *where, const void *object) {
    const char *start = ((const Text *)where)->chars;
    const Text text = object_written(object);
    return start < text.chars ? -1 : start >= text.chars + text.length;
}

int objects_written_at(const Objects *objects, Text where) {
    return ARRAY_FIND(&objects->list, &where, compare_with_object);
}

int objects_at_fault(const Objects *objects, const Diagnostic *diagnostic) {
    return objects_written_at(objects, diagnostic_subject(diagnostic, objects->level->source));
}

int objects_named_by(const Objects *objects, Text word) {
    const Level *level = objects->level;
    const Text name = place_before_corner(word);
    const Text written = place_written_for_mark(level, name);
    if (written.length > 0) {
        return objects_written_at(objects, written);
    }
    const int place = place_referred_to(level, name);
    return place >= 0 ? objects_written_at(objects, level->places.items[place].name) : NO_OBJECT;
}

static Object new_object(ObjectKind kind, const Statement *statement, int mark) {
    return (Object){
        kind, statement, mark, .carrier = NO_OBJECT, .cause = NO_OBJECT, .target = NO_OBJECT};
}

static void list_marks(Arena *arena, Objects *objects, int row) {
    for (Cell cell = {0, row}; cell.col < objects->level->map.cols; cell.col++) {
        const Text mark = level_mark_on(objects->level, cell);
        if (mark.length == 0) {
            continue;
        }
        const int thing = place_kind_of_mark(mark);
        const ObjectKind unnamed = thing == THING_LOOT ? OBJECT_LOOT : OBJECT_EXIT;
        const ObjectKind other = mark.chars[0] == START_MARK ? OBJECT_START : OBJECT_PLACE;
        Object object = new_object(thing >= 0 ? unnamed : other,
                                   level_row_statement(objects->level, row), cell.col);
        object.name = object.kind == OBJECT_PLACE ? mark : object.name;
        object.position = hex_centre(cell);
        ARRAY_PUSH(arena, &object.outline, object.position);
        ARRAY_PUSH(arena, &objects->list, object);
    }
}

// With a handle and a point of its outline for each place, which suits a wall and most else.
static void list_statement(Arena *arena, Objects *objects, const Statement *statement) {
    const int kind = keywords_find(KEYWORDS(OBJECT_KEYWORDS), word_text(statement->words[0]));
    if (kind < 0) {
        return;
    }
    Object object = new_object((ObjectKind)kind, statement, NO_WORD);
    bool is_own_place = kind != OBJECT_EVENT;
    for (int i = 1; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        is_own_place |= word.role == WORD_GUARD;
        if (word.role == WORD_PLACE && is_own_place) {
            const Point position = place_word_position(objects->level, word_text(word));
            ARRAY_PUSH(arena, &object.handles, (Handle){position, i, i});
            ARRAY_PUSH(arena, &object.outline, position);
            object.position = object.outline.items[0];
        } else if (word_gives_name(word)) {
            object.name = word_text(word);
        }
    }
    ARRAY_PUSH(arena, &objects->list, object);
}

static Object *object_at(const Objects *objects, Text written) {
    return &objects->list.items[objects_written_at(objects, written)];
}

static void set_outline(Arena *arena, Object *object, Polygon outline, bool is_closed) {
    object->outline.count = 0;
    object->is_closed = is_closed;
    for (int i = 0; i < outline.count; i++) {
        ARRAY_PUSH(arena, &object->outline, outline.corners[i]);
    }
}

// Its corners in order round it, and then the middles of its sides.
static void give_rectangle_handles(Arena *arena, Object *object) {
    const Handle a = object->handles.items[0];
    const Handle b = object->handles.items[1];
    const Point middle = point_midway(a.position, b.position);
    const Handle all[] = {a,
                          {{b.position.x, a.position.y}, b.x_word, a.y_word},
                          b,
                          {{a.position.x, b.position.y}, a.x_word, b.y_word},
                          {{middle.x, a.position.y}, NO_WORD, a.y_word},
                          {{b.position.x, middle.y}, b.x_word, NO_WORD},
                          {{middle.x, b.position.y}, NO_WORD, b.y_word},
                          {{a.position.x, middle.y}, a.x_word, NO_WORD}};
    object->is_rectangle = true;
    object->handles.count = object->outline.count = 0;
    for (int i = 0; i < COUNT_OF(all); i++) {
        ARRAY_PUSH(arena, &object->handles, all[i]);
        if (all[i].x_word != NO_WORD && all[i].y_word != NO_WORD) {
            ARRAY_PUSH(arena, &object->outline, all[i].position);
        }
    }
}

// The reader counts a corner once if it is given twice running, or first and last.
static void drop_repeated_corners(Object *object) {
    Handle *handles = object->handles.items;
    int count = 1;
    for (int i = 1; i < object->handles.count; i++) {
        handles[count] = handles[i];
        count += !point_equal(handles[i].position, handles[count - 1].position);
    }
    object->handles.count =
        count - (count > 2 && point_equal(handles[0].position, handles[count - 1].position));
}

static void shape_room(Arena *arena, Object *object, const Room *room) {
    object->room = room;
    object->position = room->middle;
    set_outline(arena, object, room->outline, true);
    drop_repeated_corners(object);
    if (room->radius > 0) {
        object->handles.items[0] =
            (Handle){point_add(room->middle, (Point){room->radius, 0}), NO_WORD, NO_WORD};
    } else if (object->handles.count == 2) {
        give_rectangle_handles(arena, object);
    }
}

static void shape_buildings(Arena *arena, const Objects *objects) {
    const Level *level = objects->level;
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        shape_room(arena, object_at(objects, room->written), room);
    }
    for (int i = 0; i < level->openings.count; i++) {
        const WallOpening *opening = &level->openings.items[i];
        Object *object = object_at(objects, opening->written);
        set_outline(arena, object, (Polygon){(Point[]){opening->a, opening->b}, 2}, false);
        object->position = point_midway(opening->a, opening->b);
    }
    for (int i = 0; i < level->props.list.count; i++) {
        Point corners[MOST_PROP_CORNERS];
        const Prop *prop = &level->props.list.items[i];
        Object *object = object_at(objects, prop->written);
        object->prop = prop;
        set_outline(arena, object, prop_outline(prop, corners), true);
    }
}

static void shape_cast(Arena *arena, const Objects *objects) {
    const Level *level = objects->level;
    for (int i = 0; i < level->guards.count; i++) {
        const GuardSpec *guard = &level->guards.items[i];
        Object *object = object_at(objects, guard->name);
        object->round = &guard->round;
        object->is_closed = guard->round.patrol == PATROL_LOOP && guard->round.stops.count > 2;
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            const Thing *thing = level_thing(level, kind, i);
            if (thing->carrier != NO_GUARD) {
                Object *object = object_at(objects, thing->written);
                object->carrier =
                    objects_written_at(objects, level->guards.items[thing->carrier].name);
                object->position = point_add(thing->position, CARRIED_OFFSET);
                ARRAY_PUSH(arena, &object->outline, object->position);
            }
        }
    }
}

static int cause_of(const Objects *objects, const Trigger *trigger) {
    const Level *level = objects->level;
    if (trigger->kind == TRIGGER_ENTERED) {
        return objects_written_at(objects, level->rooms.list.items[trigger->subject].written);
    }
    const ThingKind kind =
        trigger->kind == TRIGGER_ALARM ? THING_BELL : trigger_subject_kind(trigger);
    return level->things[kind].count > 0
               ? objects_written_at(objects, level_thing(level, kind, trigger->subject)->written)
               : NO_OBJECT;
}

static int target_of(const Objects *objects, const Trigger *trigger) {
    const Level *level = objects->level;
    if (trigger->effect == EFFECT_SAY) {
        return NO_OBJECT;
    }
    return objects_written_at(
        objects, trigger_moves_guard(trigger)
                     ? level->guards.items[trigger->target].name
                     : level_thing(level, trigger_target_kind(trigger), trigger->target)->written);
}

static void shape_event(Arena *arena, const Objects *objects, const Trigger *trigger) {
    Object *object = object_at(objects, trigger->written);
    object->trigger = trigger;
    object->round = trigger->effect == EFFECT_SEND ? &trigger->round : NULL;
    object->cause = cause_of(objects, trigger);
    object->target = target_of(objects, trigger);
    object->outline.count = 0;
    if (object->cause != NO_OBJECT && object->target != NO_OBJECT) {
        object->position = objects->list.items[object->target].position;
        ARRAY_PUSH(arena, &object->outline, objects->list.items[object->cause].position);
        ARRAY_PUSH(arena, &object->outline, object->position);
    }
}

Objects objects_list(Arena *arena, const Level *level) {
    Objects objects = {.level = level};
    for (int i = 0, row = 0; i < level->statements.count; i++) {
        if (row < level->map.rows && level->row_statements[row] == i) {
            list_marks(arena, &objects, row++);
        } else {
            list_statement(arena, &objects, &level->statements.items[i]);
        }
    }
    for (int i = 0; i < objects.list.count; i++) {
        Object *object = &objects.list.items[i];
        const bool has_stops = object->kind == OBJECT_GUARD || object->kind == OBJECT_EVENT;
        if (object->handles.count == 1 && !has_stops && object->kind != OBJECT_ROOM) {
            object->handles.count = 0;
        }
    }
    shape_buildings(arena, &objects);
    shape_cast(arena, &objects);
    for (int i = 0; i < level->triggers.count; i++) {
        shape_event(arena, &objects, &level->triggers.items[i]);
    }
    return objects;
}

Fixed object_distance(const Object *object, Point point, int *side) {
    Fixed least =
        object->outline.count > 0 ? point_distance(object->outline.items[0], point) : INT32_MAX;
    int nearest = 0;
    for (int i = 0; i < object_side_count(object); i++) {
        const Wall wall = object_side(object, i);
        const Fixed distance = wall.length > 0 ? point_length(wall_offset_to(&wall, point)) : least;
        nearest = distance < least ? i : nearest;
        least = int_min(distance, least);
    }
    if (side) {
        *side = nearest;
    }
    return least;
}

int object_event_place(const Object *event, EventEnd end, int *thing) {
    enum { CAUSE_WORD = 2 };
    const bool is_thing =
        end == EVENT_CAUSE ? event->trigger->kind == TRIGGER_TAKEN : !event->round;
    const int word = end == EVENT_CAUSE ? CAUSE_WORD : event->statement->word_count - 1;
    *thing = end == EVENT_CAUSE ? event->cause : event->target;
    return is_thing && event->statement->words[word].role == WORD_PLACE ? word : NO_WORD;
}

int object_stop_end(const Object *object, int stop) {
    const Statement *statement = object->statement;
    int end = object->handles.items[stop].x_word + 1;
    for (int i = end; i < statement->word_count && statement->words[i].role != WORD_PLACE; i++) {
        if (statement_find_keyword(statement, i, i + 1, "wait") != NO_WORD ||
            statement_find_keyword(statement, i, i + 1, "face") != NO_WORD) {
            end = i + 2;
        }
    }
    return end;
}

#include "game/edit/add.h"

#include "game/edit/place_words.h"
#include "game/edit/selection.h"
#include "game/edit/transform.h"
#include "game/level_text/place.h"
#include "game/level_text/versions.h"

// As far as a place stands for a thing, and half a wide door more.
#define RIVAL_DISTANCE (3 * FIXED_ONE)

static const char *const GUARD_NAMES[] = {"Ada", "Bo",  "Cy",  "Dot", "Eli", "Fay", "Gil", "Hal",
                                          "Ida", "Jem", "Kit", "Lew", "Mab", "Ned", "Odo", "Pip",
                                          "Rob", "Sal", "Tam", "Una", "Viv", "Wat"};
static const char *const KEY_NAMES[] = {"brass", "iron", "silver", "copper", "gold", "bone"};

static bool is_taken(const LevelEdit *edit, Text name) {
    const Level *level = edit->level;
    bool is_found = place_referred_to(level, name) >= 0 || version_reserves(level->version, name);
    for (int i = 0; i < edit->new_names.count; i++) {
        is_found |= text_compare(edit->new_names.items[i], name) == 0;
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            is_found |= text_compare(level_thing(level, kind, i)->name, name) == 0;
        }
    }
    return is_found || ARRAY_FIND(&level->guards, &name, level_compare_names) >= 0;
}

static Text without_number(Text name) {
    while (name.length > 1 && (name.chars[name.length - 1] == '-' ||
                               number_prefix(text_skip(name, name.length - 1)).length > 0)) {
        name.length--;
    }
    return name;
}

Text add_name(LevelEdit *edit, ObjectKind kind, Text wanted) {
    const Keywords usual = kind == OBJECT_GUARD ? KEYWORDS(GUARD_NAMES)
                           : kind == OBJECT_KEY ? KEYWORDS(KEY_NAMES)
                                                : (Keywords){0};
    const Text stem = without_number(wanted);
    // A bare keyword would read oddly as a name.
    const int first = text_is(stem, OBJECT_KEYWORDS[kind]) ? 1 : 2;
    Text name = first == 1 ? text_of("") : stem;
    for (int i = 0; name.length == 0 || is_taken(edit, name); i++) {
        name = text_of(i < usual.count ? keywords_at(usual, i)
                                       : arena_printf(edit->arena, "%.*s-%d", stem.length,
                                                      stem.chars, i - usual.count + first));
    }
    ARRAY_PUSH(edit->arena, &edit->new_names, name);
    return name;
}

static void pin_uses(LevelEdit *edit, const Objects *objects, int object, bool only_marks) {
    for (int i = 0; i < objects->list.count; i++) {
        const Object *user = &objects->list.items[i];
        for (int j = 0; user->mark == NO_WORD && j < user->statement->word_count; j++) {
            const Text word = word_text(user->statement->words[j]);
            if (user->statement->words[j].role == WORD_PLACE &&
                (!only_marks || place_kind_of_mark(place_before_corner(word)) >= 0) &&
                objects_named_by(objects, word) == object) {
                transform_write_place(edit, user->statement, j,
                                      place_word_position(edit->level, word));
            }
        }
    }
}

void add_pin_uses(LevelEdit *edit, const Objects *objects, int object) {
    const Object *used = &objects->list.items[object];
    if (used->room || used->kind == OBJECT_PLACE || used->kind == OBJECT_LOOT ||
        used->kind == OBJECT_EXIT) {
        pin_uses(edit, objects, object, false);
    }
}

void add_anchor_events(LevelEdit *edit, const Objects *objects, ObjectKind kind, Point place,
                       const Selection *moving) {
    for (int i = 0; i < objects->level->triggers.count * EVENT_END_COUNT; i++) {
        const Text written = objects->level->triggers.items[i / EVENT_END_COUNT].written;
        const Object *event = &objects->list.items[objects_written_at(objects, written)];
        int index = NO_OBJECT;
        const int word = object_event_place(event, (EventEnd)(i % EVENT_END_COUNT), &index);
        if (word == NO_WORD || objects->list.items[index].kind != kind ||
            selection_has(moving, index)) {
            continue;
        }
        const Point thing = objects->list.items[index].position;
        const Point given =
            place_word_position(objects->level, word_text(event->statement->words[word]));
        if (point_within(given, place, RIVAL_DISTANCE) && !point_equal(given, thing)) {
            transform_write_place(edit, event->statement, word, thing);
        }
    }
}

void add_make_way_for(LevelEdit *edit, const Objects *objects, ObjectKind kind, Point place) {
    add_anchor_events(edit, objects, kind, place, &(Selection){0});
    if (kind == OBJECT_LOOT || kind == OBJECT_EXIT) {
        const char mark = THING_TYPES[kind == OBJECT_LOOT ? THING_LOOT : THING_EXIT].mark;
        const int only = objects_named_by(objects, (Text){&mark, 1});
        if (only != NO_OBJECT) {
            pin_uses(edit, objects, only, true);
        }
    }
}

static void write_word(Text word, Buffer *out) {
    buffer_append_char(out, ' ');
    buffer_append(out, word);
}

// All that comes between the keyword and the places. Returns the property that it wrote, if any.
static Property write_opening_words(LevelEdit *edit, NewObject object, Buffer *out) {
    const Text keyword = text_of(OBJECT_KEYWORDS[object.kind]);
    switch (object.kind) {
    case OBJECT_WALL:
        property_write(object.values, PROPERTY_LOW, out);
        return PROPERTY_LOW;
    case OBJECT_PROP:
        write_word(property_value(object.values, PROPERTY_PROP_KIND), out);
        return PROPERTY_PROP_KIND;
    case OBJECT_GUARD:
        write_word(add_name(edit, object.kind, keyword), out);
        property_write(object.values, PROPERTY_GUARD_KIND, out);
        buffer_printf(out, " at");
        return PROPERTY_GUARD_KIND;
    case OBJECT_LOOT:
        write_word(add_name(edit, object.kind, property_value(object.values, PROPERTY_LOOT_KIND)),
                   out);
        return PROPERTY_COUNT;
    case OBJECT_ROOM:
    case OBJECT_KEY:
    case OBJECT_LEVER:
        write_word(add_name(edit, object.kind, keyword), out);
        buffer_printf(out, "%s", object.radius > 0 ? " round" : "");
        return PROPERTY_COUNT;
    default:
        return PROPERTY_COUNT;
    }
}

static void move_start(LevelEdit *edit, const Objects *objects, Point place) {
    int start = objects_written_at(objects, edit->level->start_written);
    transform_objects(edit, objects, &(Selection){&start, 1, 1},
                      (Transform){.offset = point_sub(place, edit->level->start)});
}

void add_object(LevelEdit *edit, const Objects *objects, NewObject object) {
    if (object.kind == OBJECT_START) {
        move_start(edit, objects, object.places.corners[0]);
        return;
    }
    Buffer line = {.arena = edit->arena};
    buffer_printf(&line, "%s", OBJECT_KEYWORDS[object.kind]);
    const Property written = write_opening_words(edit, object, &line);
    for (int i = 0; i < object.places.count; i++) {
        write_word(place_word_for(edit->arena, &edit->level->map, object.places.corners[i]), &line);
    }
    if (object.radius > 0) {
        buffer_printf(&line, " radius %s", length_word_for(object.radius).chars);
    } else if (object.kind == OBJECT_GUARD) {
        buffer_printf(&line, " face %s", object.facing);
    }
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (property != written && property_applies_to_new(property, object.kind)) {
            property_write(object.values, property, &line);
        }
    }
    add_make_way_for(edit, objects, object.kind, object.places.corners[0]);
    level_edit_add(edit, buffer_text(&line));
}

bool add_can_cause(const Object *object) {
    return object->kind == OBJECT_LOOT || object->kind == OBJECT_ROOM ||
           object->kind == OBJECT_LEVER || object->kind == OBJECT_BELL;
}

bool add_can_answer(const Object *object) {
    return object->kind == OBJECT_DOOR || object->kind == OBJECT_LAMP ||
           object->kind == OBJECT_BELL || object->kind == OBJECT_GUARD;
}

// Loot that is a mark cannot be named, and goes by its cell.
static Text name_of(LevelEdit *edit, const Object *object) {
    if (object->name.length > 0) {
        return object->name;
    }
    if (object->mark != NO_WORD) {
        return place_word_for(edit->arena, &edit->level->map, object->position);
    }
    const Text name = add_name(edit, object->kind, text_of(OBJECT_KEYWORDS[object->kind]));
    level_edit_words(edit, object->statement, object->statement->word_count, 0,
                     text_of(arena_printf(edit->arena, "name %.*s", name.length, name.chars)));
    return name;
}

static EffectKind effect_on(const Object *target, const Object *cause, bool has_post) {
    const PropertyValues values = properties_of((PropertyOwner){target, NO_HANDLE});
    const bool is_held = values.of[PROPERTY_BARRED].length + values.of[PROPERTY_LOCKED].length > 0;
    const bool is_open = values.of[PROPERTY_OPEN].length > 0;
    switch (target->kind) {
    case OBJECT_DOOR:
        return !is_open && (is_held || cause->kind == OBJECT_LEVER) ? EFFECT_OPEN : EFFECT_SHUT;
    case OBJECT_LAMP:
        return values.of[PROPERTY_DARK].length > 0 ? EFFECT_LIGHT : EFFECT_DOUSE;
    case OBJECT_BELL:
        return EFFECT_RING;
    default:
        return has_post ? EFFECT_SEND : EFFECT_WAKE;
    }
}

void add_event(LevelEdit *edit, const Object *cause, const Object *target, const Post *post) {
    static const TriggerKind TRIGGERS[OBJECT_KIND_COUNT] = {[OBJECT_LOOT] = TRIGGER_TAKEN,
                                                            [OBJECT_ROOM] = TRIGGER_ENTERED,
                                                            [OBJECT_LEVER] = TRIGGER_PULLED,
                                                            [OBJECT_BELL] = TRIGGER_ALARM};
    Buffer line = {.arena = edit->arena};
    buffer_printf(&line, "when %s", TRIGGER_KEYWORDS[TRIGGERS[cause->kind]]);
    if (cause->kind != OBJECT_BELL) {
        write_word(name_of(edit, cause), &line);
    }
    buffer_printf(&line, " then %s", EFFECT_KEYWORDS[effect_on(target, cause, post != NULL)]);
    write_word(name_of(edit, target), &line);
    if (post) {
        buffer_printf(&line, " at");
        write_word(place_word_for(edit->arena, &edit->level->map, post->place), &line);
        buffer_printf(&line, " face %s", post->facing);
    }
    level_edit_add(edit, buffer_text(&line));
}

#include "game/edit/properties.h"

#include "game/edit/place_words.h"
#include "game/level/thing_styles.h"

#define OF(kind) (1U << OBJECT_##kind)
#define ROUNDS (OF(GUARD) | OF(EVENT))

// clang-format off
const PropertyType PROPERTY_TYPES[PROPERTY_COUNT] = {
    [PROPERTY_GUARD_KIND] = {"Kind", "as", FORM_CHOICE, OF(GUARD), .usual = "watchman"},
    [PROPERTY_LAMP_KIND] = {"Kind", "as", FORM_CHOICE, OF(LAMP), .usual = "post"},
    [PROPERTY_LOOT_KIND] = {"Kind", "as", FORM_CHOICE, OF(LOOT), .usual = "chest"},
    [PROPERTY_WALLS] = {"Walls", "walls", FORM_CHOICE, OF(ROOM), .usual = "stone"},
    [PROPERTY_FLOOR] = {"Floor", "floor", FORM_CHOICE, .kinds = OF(ROOM)},
    [PROPERTY_ROOF] = {"Roof", "roof", FORM_CHOICE, .kinds = OF(ROOM)},
    [PROPERTY_MATERIAL] = {"Material", "of", FORM_CHOICE, OF(WALL), .usual = "stone"},
    [PROPERTY_LOW] = {"low", "low", FORM_FLAG, .kinds = OF(WALL)},
    [PROPERTY_WIDTH] = {"Width", "width", FORM_NUMBER, OF(DOOR) | OF(WINDOW) | OF(GAP), "1.2",
                        FIXED_MILLI(200), FIXED_MILLI(600), 8 * FIXED_ONE, ""},
    [PROPERTY_OPEN] = {"open", "open", FORM_FLAG, .kinds = OF(DOOR)},
    [PROPERTY_BARRED] = {"barred", "barred", FORM_FLAG, .kinds = OF(DOOR)},
    [PROPERTY_LOCKED] = {"Locked with", "locked", FORM_CHOICE, .kinds = OF(DOOR)},
    [PROPERTY_RADIUS] = {"Radius", "radius", FORM_NUMBER, OF(LAMP), "2.5",
                         FIXED_HALF, FIXED_HALF, 64 * FIXED_ONE, ""},
    [PROPERTY_DARK] = {"dark", "dark", FORM_FLAG, .kinds = OF(LAMP)},
    [PROPERTY_OPTIONAL] = {"optional", "optional", FORM_FLAG, .kinds = OF(LOOT)},
    [PROPERTY_CARRIER] = {"Carried by", "on", FORM_CHOICE, .kinds = OF(LOOT) | OF(KEY)},
    [PROPERTY_EFFECT] = {"Action", NULL, FORM_WORD, .kinds = OF(EVENT)},
    [PROPERTY_PATROL] = {"Round", NULL, FORM_WORD, .kinds = ROUNDS},
    [PROPERTY_ASLEEP] = {"asleep", "asleep", FORM_FLAG, .kinds = OF(GUARD)},
    [PROPERTY_DELAY] = {"Delay", "delay", FORM_NUMBER, OF(GUARD), "0s",
                        FIXED_HALF, 0, 600 * FIXED_ONE, "s"},
    [PROPERTY_WAIT] = {"Wait here", "wait", FORM_NUMBER, ROUNDS, "0s",
                       FIXED_HALF, 0, 600 * FIXED_ONE, "s"},
    [PROPERTY_STOP_FACING] = {"Face", "face", FORM_CHOICE, .kinds = ROUNDS},
    [PROPERTY_PROP_FACING] = {"Face", "face", FORM_CHOICE, OF(PROP), .usual = "s"},
    [PROPERTY_PROP_KIND] = {"Kind", NULL, FORM_WORD, OF(PROP), .usual = "table"},
};
// clang-format on

static int stop_of(PropertyOwner owner) {
    return owner.object->handles.count == 1 ? 0 : owner.stop;
}

bool property_applies(Property property, PropertyOwner owner) {
    const Object *object = owner.object;
    if (object->mark != NO_WORD || (PROPERTY_TYPES[property].kinds >> object->kind & 1) == 0) {
        return false;
    }
    const bool walks = object->round && object->round->patrol != PATROL_SENTRY;
    switch (property) {
    case PROPERTY_WIDTH:
        return object->handles.count == 0;
    case PROPERTY_EFFECT:
        return trigger_moves_door(object->trigger) || object->trigger->effect == EFFECT_LIGHT ||
               object->trigger->effect == EFFECT_DOUSE;
    case PROPERTY_PATROL:
        return walks;
    case PROPERTY_WAIT:
        return walks && stop_of(owner) != NO_HANDLE;
    case PROPERTY_STOP_FACING:
        return object->round && stop_of(owner) != NO_HANDLE;
    default:
        return true;
    }
}

bool property_applies_to_new(Property property, ObjectKind kind) {
    const PropertyType *type = &PROPERTY_TYPES[property];
    return (type->kinds >> kind & 1) != 0 && (type->kinds & OF(EVENT)) == 0 &&
           property != PROPERTY_CARRIER;
}

// The word that holds the value, or NO_WORD. A flag's is its keyword.
static int find_value(PropertyOwner owner, Property property) {
    const Object *object = owner.object;
    const Statement *statement = object->statement;
    const PropertyType *type = &PROPERTY_TYPES[property];
    const bool is_of_stop = property == PROPERTY_WAIT || property == PROPERTY_STOP_FACING;
    switch (property) {
    case PROPERTY_PROP_KIND:
        return 1;
    case PROPERTY_PATROL:
        return object->handles.items[0].x_word - 1;
    case PROPERTY_EFFECT:
        return statement_find_keyword(statement, 0, statement->word_count, "then") + 1;
    default:
        break;
    }
    const int keyword = statement_find_keyword(
        statement, is_of_stop ? object->handles.items[stop_of(owner)].x_word : 1,
        is_of_stop ? object_stop_end(object, stop_of(owner)) : statement->word_count,
        type->keyword);
    return keyword == NO_WORD ? NO_WORD : keyword + (type->form != FORM_FLAG);
}

PropertyValues properties_of(PropertyOwner owner) {
    PropertyValues values = {0};
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        const int word = property_applies(property, owner) ? find_value(owner, property) : NO_WORD;
        if (word != NO_WORD) {
            values.of[property] = word_text(owner.object->statement->words[word]);
        }
    }
    return values;
}

static Text usual_value(const PropertyValues *values, Property property) {
    const int walls = keywords_find(KEYWORDS(WALL_MATERIALS), values->of[PROPERTY_WALLS]);
    const WallMaterialType *material = &WALL_MATERIALS[int_max(walls, 0)];
    const char *usual = PROPERTY_TYPES[property].usual;
    usual = property == PROPERTY_FLOOR ? FLOOR_NAMES[material->floor] : usual;
    usual = property == PROPERTY_ROOF ? ROOF_NAMES[material->roof] : usual;
    return text_of(usual ? usual : "");
}

Text property_value(const PropertyValues *values, Property property) {
    return values->of[property].length > 0 ? values->of[property] : usual_value(values, property);
}

static void add_keywords(Arena *arena, TextList *choices, Keywords keywords) {
    for (int i = 0; i < keywords.count; i++) {
        ARRAY_PUSH(arena, choices, text_of(keywords_at(keywords, i)));
    }
}

static Keywords styles_of(ThingKind kind) {
    return (Keywords){thing_styles(kind).items, thing_styles(kind).count, sizeof(ThingStyle)};
}

static Keywords fixed_choices(Property property, Text value) {
    static const char *const PATROLS[] = {"pace", "loop"};
    const int effect = keywords_find(KEYWORDS(EFFECT_KEYWORDS), value);
    switch (property) {
    case PROPERTY_GUARD_KIND:
        return KEYWORDS(GUARD_TYPES);
    case PROPERTY_LAMP_KIND:
        return styles_of(THING_LAMP);
    case PROPERTY_LOOT_KIND:
        return styles_of(THING_LOOT);
    case PROPERTY_WALLS:
    case PROPERTY_MATERIAL:
        return KEYWORDS(WALL_MATERIALS);
    case PROPERTY_FLOOR:
        return KEYWORDS(FLOOR_NAMES);
    case PROPERTY_ROOF:
        return KEYWORDS(ROOF_NAMES);
    case PROPERTY_EFFECT:
        return (Keywords){&EFFECT_KEYWORDS[effect <= EFFECT_SHUT ? EFFECT_OPEN : EFFECT_LIGHT], 2,
                          sizeof(char *)};
    case PROPERTY_PATROL:
        return KEYWORDS(PATROLS);
    case PROPERTY_STOP_FACING:
    case PROPERTY_PROP_FACING:
        return KEYWORDS(COMPASS_POINTS);
    case PROPERTY_PROP_KIND:
        return (Keywords){PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)};
    default:
        return (Keywords){0};
    }
}

TextList property_choices(Arena *arena, const Level *level, Property property, Text value) {
    TextList choices = {0};
    if (property == PROPERTY_LOCKED || property == PROPERTY_CARRIER ||
        property == PROPERTY_STOP_FACING) {
        ARRAY_PUSH(arena, &choices, text_of(""));
    }
    for (int i = 0; property == PROPERTY_LOCKED && i < level->things[THING_KEY].count; i++) {
        ARRAY_PUSH(arena, &choices, level_thing(level, THING_KEY, i)->name);
    }
    for (int i = 0; property == PROPERTY_CARRIER && i < level->guards.count; i++) {
        ARRAY_PUSH(arena, &choices, level->guards.items[i].name);
    }
    add_keywords(arena, &choices, fixed_choices(property, value));
    for (int i = 0; property == PROPERTY_PROP_KIND && i < level->props.own_kinds.count; i++) {
        ARRAY_PUSH(arena, &choices, level->props.own_kinds.items[i].name);
    }
    return choices;
}

Text property_stepped(Arena *arena, Property property, Text value, int steps) {
    const PropertyType *type = &PROPERTY_TYPES[property];
    const Quantity quantity = quantity_take(&value);
    int64_t number = 0;
    number_parse(quantity.number, FIXED_ONE, &number);
    number /= quantity.unit == UNIT_TICKS ? TICKS_PER_SECOND : 1;
    number += (int64_t)steps * type->step;
    const Fixed stepped = number > type->most ? type->most : int_max((Fixed)number, type->least);
    return text_of(
        arena_printf(arena, "%s%s", length_word_for(number_round(stepped, 2)).chars, type->unit));
}

void property_write(const PropertyValues *values, Property property, Buffer *out) {
    const PropertyType *type = &PROPERTY_TYPES[property];
    const Text value = property_value(values, property);
    if (text_compare(value, usual_value(values, property)) != 0) {
        buffer_printf(out, " %s%s", type->keyword, type->form == FORM_FLAG ? "" : " ");
        buffer_append(out, type->form == FORM_FLAG ? text_of("") : value);
    }
}

// The word before which an option goes.
static int place_for_option(PropertyOwner owner, Property property) {
    const Statement *statement = owner.object->statement;
    const int called = statement_find_keyword(statement, 0, statement->word_count, "called");
    switch (property) {
    case PROPERTY_LOW:
        return 1;
    case PROPERTY_GUARD_KIND:
        return 2;
    case PROPERTY_WAIT:
        return owner.object->handles.items[stop_of(owner)].x_word + 1;
    case PROPERTY_STOP_FACING:
        return object_stop_end(owner.object, stop_of(owner));
    default:
        return called != NO_WORD ? called : statement->word_count;
    }
}

// `on GUARD` stands where the place would.
static void set_carrier(LevelEdit *edit, const Object *object, Text guard) {
    enum { PLACE_WORD = 2 };
    const Text words =
        guard.length > 0 ? text_of(arena_printf(edit->arena, "on %.*s", guard.length, guard.chars))
                         : place_word_for(edit->arena, &edit->level->map, object->position);
    level_edit_words(edit, object->statement, PLACE_WORD, object->carrier != NO_OBJECT ? 2 : 1,
                     words);
}

void property_set(LevelEdit *edit, PropertyOwner owner, Property property, Text value) {
    const Statement *statement = owner.object->statement;
    const PropertyForm form = PROPERTY_TYPES[property].form;
    const int word = find_value(owner, property);
    PropertyValues values = properties_of(owner);
    if (text_compare(property_value(&values, property), value) == 0) {
        return;
    }
    if (property == PROPERTY_CARRIER) {
        set_carrier(edit, owner.object, value);
        return;
    }
    if (form == FORM_WORD) {
        level_edit_words(edit, statement, word, 1, value);
        return;
    }
    Buffer option = {.arena = edit->arena};
    values.of[property] = value;
    property_write(&values, property, &option);
    const Text words = text_trim(buffer_text(&option));
    if (word != NO_WORD) {
        const int count = form == FORM_FLAG ? 1 : 2;
        level_edit_words(edit, statement, word + 1 - count, count, words);
    } else if (words.length > 0) {
        level_edit_words(edit, statement, place_for_option(owner, property), 0, words);
    }
}

Text direction_word_for(Arena *arena, int degrees) {
    return text_of(text_copy(arena, text_of(format_direction(int_wrap(degrees, 360)).chars)));
}

Text facing_word_for(Arena *arena, int facing) {
    return direction_word_for(arena, (facing * 360 + PROP_FACINGS / 2) / PROP_FACINGS);
}

int direction_word_degrees(Text word) {
    Scanner scanner = {.statement = word, .rest = word};
    int degrees = 0;
    scan_direction(&scanner, &degrees);
    return degrees;
}

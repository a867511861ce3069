#include "game/level/level.h"

const char *const OPENING_NAMES[OPENING_KIND_COUNT] = {"door", "window", "gap"};

static int compare_with_thing(const void *position, const void *thing) {
    return point_compare(*(const Point *)position, ((const Thing *)thing)->position);
}

int level_thing_on(const Level *level, ThingKind kind, Cell cell) {
    const Point centre = hex_centre(cell);
    return ARRAY_FIND(&level->things[kind], &centre, compare_with_thing);
}

const char *level_obstacle_at(Arena *arena, const Level *level, Point point) {
    const Prop *prop = props_at(&level->props, point);
    return prop ? arena_printf(arena, "the %s of line %d", prop->kind->name,
                               source_locate(level->source, prop->written).line)
                : map_obstacle_at(&level->map, point);
}

int level_compare_names(const void *left, const void *right) {
    return text_compare(*(const Text *)left, *(const Text *)right);
}

// The place just past the end counts too, since that is where a missing word is reported.
static int compare_with_statement(const void *where, const void *statement) {
    const char *start = ((const Text *)where)->chars;
    const Text text = ((const Statement *)statement)->text;
    return start < text.chars ? -1 : start > text.chars + text.length;
}

const Statement *level_statement_at(const Level *level, Text where) {
    const int index = ARRAY_FIND(&level->statements, &where, compare_with_statement);
    return index >= 0 ? &level->statements.items[index] : NULL;
}

static int compare_with_word(const void *where, const void *word) {
    const char *start = ((const Text *)where)->chars;
    const Text text = word_text(*(const Word *)word);
    return start < text.chars ? -1 : start >= text.chars + text.length;
}

int statement_word_at(const Statement *statement, Text where) {
    return array_find(statement->words, statement->word_count, sizeof(Word), &where,
                      compare_with_word);
}

Text level_cell_word(const Level *level, Cell cell) {
    return word_text(level_row_statement(level, cell.row)->words[cell.col]);
}

bool level_has_effect(const Level *level, EffectKind effect, int target) {
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == effect && (target == ANY_TARGET || trigger->target == target)) {
            return true;
        }
    }
    return false;
}

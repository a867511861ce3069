#include "game/document/catch_up.h"

#include "game/document/statement_changes.h"
#include "game/edit/resize.h"

typedef struct NameChange {
    WordRole role; // of a use
    Text old, new;
} NameChange;

typedef ARRAY(NameChange) NameChangeList;

static Revision read_edited(LevelEdit *edit) {
    return revision_read_quietly(edit->level->source->path, level_edit_finish(edit));
}

static void replace_both(Revision *from, Revision *to, Revision new_from, Revision new_to) {
    if (new_from.level && new_to.level) {
        revision_replace(from, new_from);
        revision_replace(to, new_to);
    } else {
        revision_release(new_from);
        revision_release(new_to);
    }
}

static Revision resized(Arena *arena, Revision revision, Resize resize) {
    Report none = {0};
    LevelEdit edit = {arena, revision.level, .bytes = revision.bytes};
    const bool fits = resize_level(&edit, resize, &none);
    report_free(&none);
    return fits ? read_edited(&edit) : (Revision){0};
}

static bool has_same_land(const Map *old, Resize resize, const Map *new) {
    for (int i = 0; i < old->cols * old->rows; i++) {
        const Cell cell = {i % old->cols + resize.left, i / old->cols + resize.top};
        if (map_contains(new, cell) && !tile_equal(old->tiles[i], map_tile(new, cell))) {
            return false;
        }
    }
    return true;
}

// The start tells how far all has moved. Rows that were typed by hand move no statement.
static void follow_resize(Arena *arena, Revision *from, Revision *to, const Level *onto) {
    const Map *old = &from->level->map;
    const Cell start = hex_at(from->level->start);
    const int left = hex_at(onto->start).col - start.col;
    const int top = hex_at(onto->start).row - start.row;
    const Resize resize = {top, onto->map.rows - old->rows - top, left,
                           onto->map.cols - old->cols - left, TERRAIN_NOTHING};
    if ((resize.top | resize.bottom | resize.left | resize.right) == 0 ||
        resize_refusal(arena, old, resize) || !has_same_land(old, resize, &onto->map)) {
        return;
    }
    const Revision moved = resized(arena, *from, resize);
    const bool is_resize =
        moved.level &&
        ((left == 0 && top == 0) ||
         statement_changes_find(arena, moved.level, onto, moved.level).list.count == 0);
    replace_both(from, to, moved, is_resize ? resized(arena, *to, resize) : (Revision){0});
}

// The role of the uses of a word that gives something its name. Any other word's is its own.
static WordRole role_of_use(WordRole role) {
    switch (role) {
    case WORD_PLACE_NAME:
        return WORD_PLACE;
    case WORD_GUARD_NAME:
        return WORD_GUARD;
    case WORD_THING_NAME:
        return WORD_THING;
    default:
        return role;
    }
}

// It is one only if the statement is otherwise the same.
static void find_rename(Arena *arena, const Statement *old, const Statement *new,
                        NameChangeList *renames) {
    NameChange rename = {0};
    for (int i = 0; i < old->word_count && old->word_count == new->word_count; i++) {
        const WordRole role = old->words[i].role;
        const bool is_same = text_equal(word_text(old->words[i]), word_text(new->words[i]));
        if (!is_same && word_gives_name(old->words[i])) {
            rename =
                (NameChange){role_of_use(role), word_text(old->words[i]), word_text(new->words[i])};
        } else if (!is_same && role != WORD_GUARD && role != WORD_THING) {
            return;
        }
    }
    if (rename.old.length > 0) {
        ARRAY_PUSH(arena, renames, rename);
    }
}

static Revision renamed(Arena *arena, Revision revision, const NameChangeList *renames) {
    LevelEdit edit = {arena, revision.level, .bytes = revision.bytes};
    for (int i = 0; i < revision.level->statements.count; i++) {
        const Statement *statement = &revision.level->statements.items[i];
        for (int j = 0; j < statement->word_count; j++) {
            for (int k = 0; k < renames->count; k++) {
                const NameChange *rename = &renames->items[k];
                if (role_of_use(statement->words[j].role) == rename->role &&
                    text_compare(word_text(statement->words[j]), rename->old) == 0) {
                    level_edit_words(&edit, statement, j, 1, rename->new);
                }
            }
        }
    }
    return read_edited(&edit);
}

static void follow_renames(Arena *arena, Revision *from, Revision *to, const Level *onto) {
    const StatementChanges changes = statement_changes_find(arena, from->level, onto, from->level);
    NameChangeList renames = {0};
    for (int i = 0; i < changes.list.count; i++) {
        const StatementChange change = changes.list.items[i];
        if (change.old && change.text.length > 0) {
            find_rename(arena, change.old, level_statement_at(onto, change.text), &renames);
        }
    }
    if (renames.count > 0) {
        replace_both(from, to, renamed(arena, *from, &renames), renamed(arena, *to, &renames));
    }
}

void catch_up(Revision *from, Revision *to, const Level *onto) {
    Arena arena = {0};
    follow_resize(&arena, from, to, onto);
    follow_renames(&arena, from, to, onto);
    arena_free(&arena);
}

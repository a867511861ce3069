#include "game/document/statement_changes.h"

#include "game/edit/level_edit.h"
#include "game/level_text/layout.h"

// What two statements may share, from the surest sign that they are one to the least sure.
typedef enum Likeness {
    LIKE_IN_WORDS,
    LIKE_IN_NAME,
    LIKE_IN_COMMENT,
    LIKE_IN_PLACE, // they follow the same statement, and have no comment
    LIKENESS_COUNT,
} Likeness;

typedef struct Partner {
    const Statement *statement; // or NULL
    bool is_same;
} Partner;

// One version, with what each of its statements is in the other.
typedef struct Side {
    const Level *level;
    Partner *partners;
} Side;

typedef struct Entry {
    Text key;
    int statement;
} Entry;

typedef ARRAY(Entry) EntryList;

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    const int order = text_compare_bytes(a->key, b->key);
    return order != 0 ? order : COMPARE(a->statement, b->statement);
}

static bool is_row(const Statement *statement) {
    return statement->words[0].role == WORD_MAP_CELL;
}

// After its keyword, which alone is no key.
static void write_key(const Level *level, const Statement *statement, Likeness likeness,
                      Buffer *key) {
    for (int i = 1; i < statement->word_count; i++) {
        const bool is_name = word_gives_name(statement->words[i]);
        if (likeness == LIKE_IN_WORDS || (likeness == LIKE_IN_NAME && is_name)) {
            buffer_append_char(key, ' ');
            layout_write_word(statement->words[i], key);
        }
    }
    if (likeness == LIKE_IN_COMMENT || likeness == LIKE_IN_PLACE) {
        buffer_append(key, statement_comment(level, statement));
    }
}

// Of those with no partner yet. Places are counted in the statements of `first`.
static EntryList list_entries(Arena *arena, Side side, const Level *first, Likeness likeness) {
    EntryList entries = {0};
    Buffer key = {.arena = arena};
    int place = 0;
    for (int i = 0; i < side.level->statements.count; i++) {
        const Statement *statement = &side.level->statements.items[i];
        const Statement *partner = side.partners[i].statement;
        if (partner) {
            place = side.level == first ? i : (int)(partner - first->statements.items);
        }
        if (partner || is_row(statement)) {
            continue;
        }
        buffer_clear(&key);
        layout_write_word(statement->words[0], &key);
        const int bare = key.length;
        write_key(side.level, statement, likeness, &key);
        if (likeness == LIKE_IN_PLACE) {
            buffer_printf(&key, " %d", place);
        }
        if (likeness == LIKE_IN_WORDS || key.length > bare) {
            ARRAY_PUSH(arena, &entries, (Entry){text_of(text_copy(arena, buffer_text(&key))), i});
        }
    }
    ARRAY_SORT(&entries, compare_entries);
    return entries;
}

// Repeats pair off in order, which suits additions, since they come last.
static void pair_off(Arena *arena, Side first, Side second, Likeness likeness) {
    const EntryList a = list_entries(arena, first, first.level, likeness);
    const EntryList b = list_entries(arena, second, first.level, likeness);
    for (int i = 0, j = 0; i < a.count && j < b.count;) {
        const int order = text_compare_bytes(a.items[i].key, b.items[j].key);
        const int x = a.items[i].statement;
        const int y = b.items[j].statement;
        if (order == 0) {
            first.partners[x] =
                (Partner){&second.level->statements.items[y], likeness == LIKE_IN_WORDS};
            second.partners[y] =
                (Partner){&first.level->statements.items[x], likeness == LIKE_IN_WORDS};
        }
        i += order <= 0;
        j += order >= 0;
    }
}

typedef struct Pairing {
    const Partner *forward, *backward;
} Pairing;

static Pairing pair_statements(Arena *arena, const Level *from, const Level *to) {
    const Side first = {from, ARENA_NEW(arena, Partner, from->statements.count)};
    const Side second = {to, ARENA_NEW(arena, Partner, to->statements.count)};
    for (Likeness likeness = 0; likeness < LIKENESS_COUNT; likeness++) {
        pair_off(arena, first, second, likeness);
    }
    return (Pairing){first.partners, second.partners};
}

StatementChanges statement_changes_find(Arena *arena, const Level *from, const Level *to,
                                        const Level *onto) {
    const Pairing ours = pair_statements(arena, from, to);
    const Partner *theirs = pair_statements(arena, from, onto).forward;
    const Partner *made = pair_statements(arena, to, onto).forward;
    StatementChanges changes = {0};
    for (int i = 0; i < from->statements.count; i++) {
        const Statement *old = &from->statements.items[i];
        const Statement *wanted = ours.forward[i].statement;
        const bool is_there =
            wanted ? made[wanted - to->statements.items].is_same : !theirs[i].statement;
        if (is_row(old) || ours.forward[i].is_same) {
            continue;
        }
        if (theirs[i].is_same) {
            ARRAY_PUSH(arena, &changes.list,
                       (StatementChange){theirs[i].statement, wanted ? wanted->text : text_of("")});
        } else if (!is_there) {
            changes.lost++;
            changes.lost_example = wanted ? wanted->text : old->text;
        }
    }
    for (int i = 0; i < to->statements.count; i++) {
        const Statement *added = &to->statements.items[i];
        if (!is_row(added) && !ours.backward[i].statement && !made[i].is_same) {
            ARRAY_PUSH(arena, &changes.list, (StatementChange){NULL, added->text});
        }
    }
    return changes;
}

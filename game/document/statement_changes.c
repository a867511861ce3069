#include "game/document/statement_changes.h"

#include "game/level_text/layout.h"

#include <string.h>

typedef struct Entry {
    Text words; // in their plainest form
    int statement;
} Entry;

typedef ARRAY(Entry) EntryList;

static int compare_words(const Entry *a, const Entry *b) {
    const int order = text_compare(a->words, b->words);
    return order != 0 ? order
                      : memcmp(a->words.chars, b->words.chars,
                               (size_t)int_min(a->words.length, b->words.length));
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    const int order = compare_words(a, b);
    return order != 0 ? order : COMPARE(a->statement, b->statement);
}

static bool is_row(const Statement *statement) {
    return statement->words[0].role == WORD_MAP_CELL;
}

static EntryList list_entries(Arena *arena, const Level *level) {
    EntryList entries = {0};
    Buffer words = {.arena = arena};
    for (int i = 0; i < level->statements.count; i++) {
        const Statement *statement = &level->statements.items[i];
        if (is_row(statement)) {
            continue;
        }
        buffer_clear(&words);
        for (int j = 0; j < statement->word_count; j++) {
            layout_write_word(statement->words[j], &words);
            buffer_append_char(&words, ' ');
        }
        ARRAY_PUSH(arena, &entries, (Entry){text_of(text_copy(arena, buffer_text(&words))), i});
    }
    ARRAY_SORT(&entries, compare_entries);
    return entries;
}

// For each statement of the first, the same one in the second, or NULL. Repeats pair off in order.
static const Statement **match(Arena *arena, const Level *first, const Level *second) {
    const Statement **matches = ARENA_NEW(arena, const Statement *, first->statements.count);
    const EntryList a = list_entries(arena, first);
    const EntryList b = list_entries(arena, second);
    for (int i = 0, j = 0; i < a.count && j < b.count;) {
        const int order = compare_words(&a.items[i], &b.items[j]);
        if (order == 0) {
            matches[a.items[i].statement] = &second->statements.items[b.items[j].statement];
        }
        i += order <= 0;
        j += order >= 0;
    }
    return matches;
}

// The statement at an index, if there is one that has no match.
static const Statement *unmatched(const Level *level, const Statement *const *matches, int index) {
    const bool is_lone = index < level->statements.count && !matches[index] &&
                         !is_row(&level->statements.items[index]);
    return is_lone ? &level->statements.items[index] : NULL;
}

StatementChanges statement_changes_find(Arena *arena, const Level *from, const Level *to,
                                        const Level *onto) {
    const Statement **kept = match(arena, from, to);
    const Statement **known = match(arena, to, from);
    const Statement **targets = match(arena, from, onto);
    const Statement **made = match(arena, to, onto);
    StatementChanges changes = {0};
    // One that goes just where another of its kind comes has been reworded.
    for (int i = 0, j = 0; i < from->statements.count || j < to->statements.count;) {
        const Statement *old = unmatched(from, kept, i);
        const Statement *new = unmatched(to, known, j);
        if (old && new &&text_compare(word_text(old->words[0]), word_text(new->words[0])) != 0) {
            new = NULL;
        }
        const Statement *target = old ? targets[i] : NULL;
        const bool is_wanted = new && !made[j];
        if (old && !target && (!new || is_wanted)) {
            changes.lost++;
            changes.lost_example = new ? new->text : old->text;
        } else if (target || is_wanted) {
            ARRAY_PUSH(arena, &changes.list,
                       (StatementChange){target, is_wanted ? new->text : text_of("")});
        }
        i += old || !new;
        j += new || !old;
    }
    return changes;
}

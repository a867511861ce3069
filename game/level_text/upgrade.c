#include "game/level_text/upgrade.h"

#include "game/level_text/place.h"
#include "game/level_text/rewrite.h"
#include "game/level_text/versions.h"

#include <assert.h>

enum { HEADER_VERSION_WORD = 2 };

// A row for each tuning number whose default differs between versions of the rules.
static const struct {
    const char *tunable, *effect;
} EFFECTS[] = {
    {"guard.clamber", "a chasing guard climbs over low walls"},
    {"guard.standoff", "a guard who cannot reach the player fetches help or cuts off the exit"},
    {"guard.halt", "a guard calls out before giving chase"},
};

static bool is_taken(Arena *arena, const Level *level, Text name, const char *suffix) {
    const char *whole = arena_printf(arena, "%.*s%s", name.length, name.chars, suffix);
    return place_referred_to(level, text_of(whole)) >= 0;
}

// No reserved word has a hyphen, so two new names cannot be the same.
static const char *free_suffix(Arena *arena, const Level *level, Text name) {
    const char *suffix = "-place";
    Arena scratch = {0};
    for (int number = 2; is_taken(&scratch, level, name, suffix); number++) {
        arena_free(&scratch);
        suffix = arena_printf(&scratch, "-place-%d", number);
    }
    suffix = text_copy(arena, text_of(suffix));
    arena_free(&scratch);
    return suffix;
}

static void list_renamings(Arena *arena, const Level *level, Upgrade *upgrade) {
    for (int i = 0; i < level->places.count; i++) {
        const Text name = level->places.items[i].name;
        if (version_reserves(LEVEL_FORMAT_VERSION, name)) {
            ARRAY_PUSH(arena, &upgrade->renamings,
                       (Renaming){name, free_suffix(arena, level, name)});
        }
    }
}

// Each use keeps its own letter case, and its corner.
static void rename_places(Patcher *patcher, const Statement *statement, const Upgrade *upgrade,
                          Buffer *scratch) {
    for (int i = 0; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        if (word.role != WORD_PLACE && word.role != WORD_PLACE_NAME) {
            continue;
        }
        const Text name = place_before_corner(word_text(word));
        const int row = ARRAY_FIND(&upgrade->renamings, &name, level_compare_names);
        if (row >= 0) {
            buffer_clear(scratch);
            buffer_append(scratch, name);
            buffer_append(scratch, text_of(upgrade->renamings.items[row].suffix));
            buffer_append(scratch, text_skip(word_text(word), name.length));
            statement_rewrite(patcher, statement, i, 1, buffer_text(scratch));
        }
    }
}

// Whether the level itself, or any of its guards, gets another value under the newest rules.
static void find_changed_numbers(const Level *level, bool is_changed[TUNABLE_COUNT]) {
    const Rules *old = &level->rules;
    Rules new = *old;
    new.version = RULES_VERSION;
    for (int guard = NO_GUARD; guard < level->guards.count; guard++) {
        const bool is_guard = guard != NO_GUARD;
        const GuardKind kind = is_guard ? level->guards.items[guard].kind : GUARD_WATCHMAN;
        const TuningValues before = rules_guard_values(old, kind, guard);
        const TuningValues after = rules_guard_values(&new, kind, guard);
        for (int i = 0; i < TUNABLE_COUNT; i++) {
            is_changed[i] |= TUNABLES[i].is_per_guard == is_guard && before.of[i] != after.of[i];
        }
    }
}

static void list_rule_changes(Arena *arena, const Level *level, Upgrade *upgrade) {
    bool is_changed[TUNABLE_COUNT] = {0};
    find_changed_numbers(level, is_changed);
    const TuningValues old = tuning_defaults(level->rules.version);
    const TuningValues new = tuning_defaults(RULES_VERSION);
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (is_changed[i]) {
            const int row = keywords_find(KEYWORDS(EFFECTS), text_of(TUNABLES[i].name));
            assert(row >= 0 && "a default that changes needs a row in EFFECTS");
            ARRAY_PUSH(arena, &upgrade->rule_changes,
                       (RuleChange){&TUNABLES[i], old.of[i], new.of[i], EFFECTS[row].effect});
        }
    }
}

Upgrade level_upgrade(Arena *arena, const Level *level, Text bytes) {
    Upgrade upgrade = {.bytes = bytes};
    if (level->version == LEVEL_FORMAT_VERSION) {
        return upgrade;
    }
    list_renamings(arena, level, &upgrade);
    list_rule_changes(arena, level, &upgrade);
    for (int i = 0; i < level->openings.count; i++) {
        if (level->openings.items[i].cuts) {
            ARRAY_PUSH(arena, &upgrade.cutting, level->openings.items[i]);
        }
    }
    Patcher *patcher = patcher_new(arena, level->source, bytes);
    statement_rewrite(patcher, &level->statements.items[0], HEADER_VERSION_WORD, 1,
                      text_of(arena_printf(arena, "%d", LEVEL_FORMAT_VERSION)));
    Buffer scratch = {.arena = arena};
    for (int i = 1; i < level->statements.count; i++) {
        rename_places(patcher, &level->statements.items[i], &upgrade, &scratch);
    }
    upgrade.bytes = patcher_finish(patcher);
    return upgrade;
}

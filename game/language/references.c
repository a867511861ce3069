#include "game/language/references.h"

#include "game/language/replay_search.h"
#include "game/replay/include.h"
#include "game/replay/statements.h"

typedef struct Finder {
    Snapshot *snapshot;
    const ParsedFile *parsed;
    Referrers found;
    PathList used_elsewhere; // the files that replays of other levels include
} Finder;

static bool states_this_level(const Finder *finder, const Replay *file) {
    Arena scratch = {0};
    const char *path = file->level_path.length > 0
                           ? include_resolve(&scratch, file->source, file->level_path).path
                           : file->source->path;
    const bool is_same = path_is_same(path, finder->parsed->level->source->path);
    arena_free(&scratch);
    return is_same;
}

static Referrer *referrer_for(const Finder *finder, const char *path) {
    for (int i = 0; i < finder->found.list.count; i++) {
        if (path_is_same(finder->found.list.items[i].file->source.path, path)) {
            return &finder->found.list.items[i];
        }
    }
    return NULL;
}

static void add_steps(const Finder *finder, Referrer *referrer, const Replay *file) {
    Arena *arena = finder->snapshot->arena;
    Report ignored = {0};
    const Statements statements = replay_list_statements(arena, file, &ignored);
    report_free(&ignored);
    referrer->is_recording = file->integrity != INTEGRITY_TYPED;
    referrer->serves_others = replay_states_level(file) && !states_this_level(finder, file);
    for (int i = 0; i < statements.count; i++) {
        Text words = statements.items[i].text;
        // A recording's settings count only on its own level.
        if (!(referrer->is_recording && referrer->serves_others &&
              text_is(text_take_word(&words), "set"))) {
            mentions_add(arena, &referrer->mentions, &finder->parsed->symbols, LANGUAGE_REPLAY,
                         &statements.items[i]);
        }
    }
}

static void add_level(Finder *finder) {
    Arena *arena = finder->snapshot->arena;
    const Level *level = finder->parsed->level;
    Referrer referrer = {.file = text_file_of(level->source)};
    for (int i = 0; i < level->statements.count; i++) {
        mentions_add(arena, &referrer.mentions, &finder->parsed->symbols, LANGUAGE_LEVEL,
                     &level->statements.items[i]);
    }
    const Replay *holder = replay_peek(finder->snapshot, level->source->path);
    if (holder) {
        add_steps(finder, &referrer, holder);
    }
    ARRAY_PUSH(arena, &finder->found.list, referrer);
}

static void add_run(Finder *finder, const Replay *run) {
    for (int i = 0; i <= run->included.count; i++) {
        const Replay *file = replay_file(run, i);
        if (!referrer_for(finder, file->source->path)) {
            Referrer referrer = {.file = text_file_of(file->source)};
            add_steps(finder, &referrer, file);
            ARRAY_PUSH(finder->snapshot->arena, &finder->found.list, referrer);
        }
    }
    referrer_for(finder, run->source->path)->has_checkpoints = run->has_checkpoints;
}

// Most replays are of other levels, so each is first read into memory that is not kept.
static void consider(Finder *finder, const char *path) {
    Snapshot *snapshot = finder->snapshot;
    Arena scratch = {0};
    const Replay *run = replay_peek(snapshot_new(&scratch, snapshot->workspace), path);
    if (run && run->level_giver && states_this_level(finder, run->level_giver)) {
        run = replay_peek(snapshot, path);
        if (run) {
            add_run(finder, run);
        }
    } else if (run && run->level_giver) {
        for (int i = 0; i < run->included.count; i++) {
            const Text included = text_of(run->included.items[i]->source->path);
            ARRAY_PUSH(snapshot->arena, &finder->used_elsewhere,
                       text_copy(snapshot->arena, included));
        }
    }
    arena_free(&scratch);
}

Referrers referrers_find(Snapshot *snapshot, const ParsedFile *parsed) {
    Finder finder = {snapshot, .parsed = parsed};
    add_level(&finder);
    if (parsed->run) {
        add_run(&finder, parsed->run);
    }
    const FoundReplays replays =
        replays_around(snapshot->arena, snapshot->workspace, text_file_of(parsed->level->source));
    for (int i = 0; i < replays.paths.count; i++) {
        consider(&finder, replays.paths.items[i]);
    }
    for (int i = 0; i < finder.used_elsewhere.count; i++) {
        Referrer *referrer = referrer_for(&finder, finder.used_elsewhere.items[i]);
        if (referrer) {
            referrer->serves_others = true;
        }
    }
    finder.found.is_partial = replays.is_partial;
    return finder.found;
}

Spans references_to(Arena *arena, const Referrers *referrers, const Symbol *symbol) {
    Spans spans = {0};
    for (int i = 0; i < referrers->list.count; i++) {
        const Referrer *referrer = &referrers->list.items[i];
        for (int j = 0; j < referrer->mentions.count; j++) {
            if (referrer->mentions.items[j].symbol == symbol) {
                ARRAY_PUSH(arena, &spans, (Span){referrer->file, referrer->mentions.items[j].name});
            }
        }
    }
    return spans;
}

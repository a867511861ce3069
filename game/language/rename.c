#include "game/language/rename.h"

#include "game/asset_paths/prop_file.h"
#include "game/language/references.h"
#include "game/language/replay_search.h"
#include "game/level_text/read.h"
#include "game/level_text/versions.h"

// Each of the checks below gives a reason to refuse, or NULL.
typedef struct Renamer {
    Arena *arena;
    const ParsedFile *parsed;
    const Symbol *symbol;
    Text name; // the new one
    Referrers referrers;
} Renamer;

static const char *file_name_of(const TextFile *file) {
    return system_file_name(file->source.path).chars;
}

static const char *line_of(Arena *arena, const TextFile *file, Text where) {
    return arena_printf(arena, "%s:%d", file_name_of(file),
                        source_locate(&file->source, where).line);
}

const char *rename_refusal(Arena *arena, const ParsedFile *parsed, const Token *token) {
    const Mention *mention = &token->mention;
    if (mention->name.length == 0) {
        return "only the name of a mark, place, room, guard, thing or kind of prop can be changed";
    }
    if (!parsed->level) {
        return "this replay's level cannot be found, and that is where its names are defined";
    }
    return mention->symbol
               ? NULL
               : arena_printf(arena, "the level does not define '%.*s'", TEXT_ARG(mention->name));
}

static const char *check_spelling(const Renamer *renamer) {
    Arena *arena = renamer->arena;
    const Text name = renamer->name;
    // A reader would drop some characters, and take others for blanks.
    if (!name_is_valid(name) || !text_equal(source_decode(arena, "", name).text, name)) {
        return arena_printf(
            arena, "'%.*s' is no name: a name is a letter, then letters, digits, '-' or '_'",
            TEXT_ARG(name));
    }
    if (version_reserves(LEVEL_FORMAT_VERSION, name) || glossary_has_level_keyword(name)) {
        return arena_printf(arena, "'%.*s' is a keyword; choose another name", TEXT_ARG(name));
    }
    const Text cell = text_of(arena_printf(arena, ".%.*s", name.length, name.chars));
    if (renamer->symbol->kind == SYMBOL_MARK && cell_word_mark(cell).length == 0) {
        return arena_printf(arena,
                            "a mark on the map is one letter; for a longer name, add 'place %.*s "
                            "%.*s'",
                            TEXT_ARG(name), TEXT_ARG(renamer->symbol->name));
    }
    return NULL;
}

static const char *check_name_is_free(const Renamer *renamer) {
    const Symbols named = symbols_named(&renamer->parsed->symbols, renamer->name);
    for (int i = 0; i < named.count; i++) {
        const Symbol *other = &named.items[i];
        if (other != renamer->symbol && symbols_share_names(other, renamer->symbol)) {
            const TextFile *file = text_file_of(renamer->parsed->level->source);
            return arena_printf(renamer->arena, "the %s at %s is already called '%.*s'",
                                symbol_noun(other), line_of(renamer->arena, file, other->name),
                                TEXT_ARG(other->name));
        }
    }
    return NULL;
}

// Some words could be names of two sorts, as `open gate` could mean a door or a place near one.
static bool would_be_ambiguous(const Renamer *renamer, const Mention *mention) {
    if (mention->symbol != renamer->symbol) {
        const bool has_meaning = mention->symbol || mention->wanted.prop_kind;
        return has_meaning && mention_could_mean(mention, renamer->symbol) &&
               text_compare(mention->name, renamer->name) == 0;
    }
    const Symbols named = symbols_named(&renamer->parsed->symbols, renamer->name);
    bool is_captured = false;
    for (int i = 0; i < named.count && symbol_is_place(renamer->symbol); i++) {
        is_captured |=
            named.items[i].kind == SYMBOL_THING && mention_could_mean(mention, &named.items[i]);
    }
    return is_captured;
}

static const char *check_mention(const Renamer *renamer, const Referrer *referrer,
                                 const Mention *mention) {
    Arena *arena = renamer->arena;
    const TextFile *file = referrer->file;
    if (would_be_ambiguous(renamer, mention)) {
        return arena_printf(arena, "at %s, '%.*s' could then mean two things",
                            line_of(arena, file, mention->name), TEXT_ARG(renamer->name));
    }
    if (mention->symbol == renamer->symbol && referrer->is_recording) {
        return arena_printf(arena,
                            "%s uses this name, and is a recording, which no edit may change; "
                            "'nightjar extract' makes a typed test of one",
                            file_name_of(file));
    }
    if (mention->symbol == renamer->symbol && referrer->serves_others) {
        return arena_printf(arena, "%s uses this name, and its steps are run on another level too",
                            line_of(arena, file, mention->name));
    }
    return NULL;
}

// Guards, keys, levers and rooms of one size are kept in order of name, and a checkpoint hashes
// them, or their events, in that order.
static bool changes_order(const Renamer *renamer) {
    const Symbol *symbol = renamer->symbol;
    const Symbols *all = &renamer->parsed->symbols;
    const bool is_ordered = symbol->kind == SYMBOL_GUARD || symbol->kind == SYMBOL_ROOM ||
                            (symbol->kind == SYMBOL_THING && THING_TYPES[symbol->thing].is_named);
    bool changes = false;
    for (int i = 0; i < all->count && is_ordered; i++) {
        const Symbol *other = &all->items[i];
        changes |=
            other != symbol && other->kind == symbol->kind && other->thing == symbol->thing &&
            text_compare(other->name, symbol->name) != text_compare(other->name, renamer->name);
    }
    return changes;
}

static const char *check_referrers(const Renamer *renamer) {
    const bool reorders = changes_order(renamer);
    const char *refusal = NULL;
    for (int i = 0; i < renamer->referrers.list.count && !refusal; i++) {
        const Referrer *referrer = &renamer->referrers.list.items[i];
        for (int j = 0; j < referrer->mentions.count && !refusal; j++) {
            refusal = check_mention(renamer, referrer, &referrer->mentions.items[j]);
        }
        if (!refusal && reorders && referrer->has_checkpoints) {
            refusal = arena_printf(renamer->arena,
                                   "the checkpoints in %s hash each %s in order of name; choose a "
                                   "name that keeps the order, or delete them",
                                   file_name_of(referrer->file), symbol_noun(renamer->symbol));
        }
    }
    return refusal;
}

// The level's text, with each of the spans that lies in it replaced.
static void read_renamed(const Renamer *renamer, Spans spans, Report *report) {
    const Level *level = renamer->parsed->level;
    Buffer out = {.arena = renamer->arena};
    Text rest = level->text;
    for (int i = 0; i < spans.count && text_holds(rest, spans.items[i].text); i++) {
        const Text old = spans.items[i].text;
        const int before = (int)(old.chars - rest.chars);
        buffer_append(&out, text_prefix(rest, before));
        buffer_append(&out, renamer->name);
        rest = text_skip(rest, before + old.length);
    }
    buffer_append(&out, rest);
    const Source source = source_decode(renamer->arena, level->source->path, buffer_text(&out));
    level_read_partly(renamer->arena, &source, source.text, report);
}

static bool has_fault_on_line(const Report *report, int line) {
    bool has_fault = false;
    for (int i = 0; i < report->diagnostics.count; i++) {
        has_fault |= report->diagnostics.items[i].line == line;
    }
    return has_fault;
}

// The reader has the last word: in `wait 2 s`, say, a place must not be called `s`.
static const char *check_by_reading(const Renamer *renamer, Spans spans) {
    Report before = {0};
    Report after = {0};
    read_renamed(renamer, (Spans){0}, &before);
    read_renamed(renamer, spans, &after);
    const char *refusal = NULL;
    for (int i = 0; i < after.diagnostics.count && after.error_count > before.error_count; i++) {
        const Diagnostic *error = &after.diagnostics.items[i];
        if (!refusal && !has_fault_on_line(&before, error->line)) {
            refusal =
                arena_printf(renamer->arena, "the level would have an error: %s", error->message);
        }
    }
    report_free(&before);
    report_free(&after);
    return refusal;
}

static const char *find_caveat(const Renamer *renamer) {
    Arena *arena = renamer->arena;
    const Level *level = renamer->parsed->level;
    const int own =
        renamer->symbol->kind == SYMBOL_PROP_KIND
            ? ARRAY_FIND(&level->props.own_kinds, &renamer->symbol->name, level_compare_names)
            : -1;
    const char *picture =
        own >= 0 ? prop_file_find(arena, level, &level->props.own_kinds.items[own]).path : NULL;
    if (picture) {
        return arena_printf(arena, "this kind's picture goes by its name, so rename %s to %.*s.png",
                            system_file_name(picture).chars, TEXT_ARG(renamer->name));
    }
    return renamer->referrers.is_partial
               ? arena_printf(
                     arena, "only the %d files nearest to the level were searched for its replays",
                     MOST_SEARCHED_ENTRIES)
               : NULL;
}

Rename rename_plan(Snapshot *snapshot, const ParsedFile *parsed, const Token *token, Text name) {
    Renamer renamer = {snapshot->arena, parsed, token->mention.symbol, .name = name};
    const char *refusal = rename_refusal(snapshot->arena, parsed, token);
    refusal = refusal ? refusal : check_spelling(&renamer);
    refusal = refusal ? refusal : check_name_is_free(&renamer);
    if (refusal) {
        return (Rename){.refusal = refusal};
    }
    renamer.referrers = referrers_find(snapshot, parsed);
    const Spans spans = references_to(snapshot->arena, &renamer.referrers, renamer.symbol);
    refusal = check_referrers(&renamer);
    refusal = refusal ? refusal : check_by_reading(&renamer, spans);
    return refusal ? (Rename){.refusal = refusal} : (Rename){NULL, spans, find_caveat(&renamer)};
}

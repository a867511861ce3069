#include "game/replay/include.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/replay/step_reader.h"

typedef struct Includer {
    Arena *arena;
    Replay *root;
    SourceLoader *loader;
    int count;
    int64_t bytes;
    bool has_failed;
    bool has_stopped; // at a loop or a limit, which would only be met again and again
} Includer;

FileRef include_resolve(Arena *arena, const Source *replay, Text path) {
    const FileRef beside = file_beside(arena, file_of_source(replay), path);
    const char *target =
        beside.bundle || file_exists(beside) ? NULL : system_follow_links(arena, replay->path);
    return target ? file_beside(arena, file_on_disk(target), path) : beside;
}

const Source *include_load(Arena *arena, SourceLoader *loader, FileRef file, const char **failure) {
    return loader ? loader->load(loader, file.path, failure)
                  : source_try_load_file(arena, file, failure);
}

void include_suggest_path(Report *report, Text path, const char *noun) {
    if (scanner_hash_note(path).length > 0) {
        report_suggest(report, "a comment starts with //, not #");
    } else if (!report_suggest_accent(report, path)) {
        report_suggest(report, "%s's path is relative to the replay", noun);
    }
}

static void write_chain(const Replay *last, const Replay *first, Buffer *out) {
    if (last != first) {
        write_chain(last->includer, first, out);
    }
    buffer_printf(out, "%s -> ", last->source->path);
}

static bool check_loop(Includer *includer, const Replay *file, const Scanner *scanner,
                       FileRef named) {
    const Replay *same = file;
    while (same && !file_is_same(file_of_source(same->source), named)) {
        same = same->includer;
    }
    if (!same) {
        return true;
    }
    Buffer chain = {.arena = includer->arena};
    write_chain(file, same, &chain);
    scan_error(scanner, scanner->statement, "the includes form a loop: %s%s",
               buffer_text(&chain).chars, named.path);
    report_suggest(scanner->report, "a replay cannot include itself, even by way of others");
    includer->has_stopped = true;
    return false;
}

static bool check_limits(Includer *includer, const Scanner *scanner, int depth) {
    const char *limit = depth > MOST_INCLUDE_DEPTH             ? "32 includes, one inside another"
                        : includer->count > MOST_INCLUDES      ? "1,000 includes"
                        : includer->bytes > SOURCE_LIMIT_BYTES ? "64 MiB, with what it includes"
                                                               : NULL;
    includer->has_stopped = limit != NULL;
    return !limit ||
           scan_error(scanner, scanner->statement, "the replay is past the limit of %s", limit);
}

// The diagnostics for a file that is no replay would quote from it.
static const Source *load(Includer *includer, const Replay *file, Scanner *scanner, int depth) {
    Text written = {0};
    includer->count++;
    if (!check_limits(includer, scanner, depth) ||
        !scan_path(scanner, "the path of a replay", &written)) {
        return NULL;
    }
    const FileRef named = include_resolve(includer->arena, file->source, written);
    if (!check_loop(includer, file, scanner, named)) {
        return NULL;
    }
    const char *failure = NULL;
    const Source *source = include_load(includer->arena, includer->loader, named, &failure);
    if (!source) {
        scan_error(scanner, written, "cannot read the replay %s: %s", named.path, failure);
        include_suggest_path(scanner->report, written, "an included file");
        includer->root->lacks_file = true;
        return NULL;
    }
    includer->bytes += source->text.length;
    if (!check_limits(includer, scanner, depth)) {
        return NULL;
    }
    if (!scanner_has_header(source, "replay")) {
        scan_error(scanner, written, "%s is not a Nightjar replay", named.path);
        report_suggest(scanner->report, "a file of steps needs no level, but must start with "
                                        "'nightjar replay 1', and be UTF-8");
        return NULL;
    }
    return source;
}

static const char *origin_of(Arena *arena, const Replay *file, Text statement) {
    return arena_printf(arena, "included from %s:%d%s%s", file->source->path,
                        source_locate(file->source, statement).line, file->origin ? ", " : "",
                        file->origin ? file->origin : "");
}

static void open_includes_of(Includer *includer, Replay *file, Report *report, int depth) {
    Scanner scanner = scanner_start(file->source, file->body, report);
    while (!includer->has_stopped && scanner_next_statement(&scanner)) {
        const Text keyword = scanner_take(&scanner);
        file->has_checkpoints |= text_is(keyword, "checkpoint");
        if (!text_is(keyword, "include")) {
            continue;
        }
        report->origin = file->origin;
        const Source *source = load(includer, file, &scanner, depth + 1);
        report->origin = source ? origin_of(includer->arena, file, scanner.statement) : NULL;
        Replay *included = source ? replay_open_alone(includer->arena, source, report) : NULL;
        includer->has_failed |= !included;
        if (included) {
            included->includer = file;
            included->origin = report->origin;
            ARRAY_PUSH(includer->arena, &includer->root->included, included);
            open_includes_of(includer, included, report, depth + 1);
        }
    }
}

bool include_open_all(Arena *arena, Replay *replay, SourceLoader *loader, Report *report) {
    Includer includer = {arena, replay, loader, .bytes = replay->source->text.length};
    open_includes_of(&includer, replay, report, 0);
    report->origin = NULL;
    return !includer.has_failed;
}

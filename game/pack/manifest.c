#include "game/pack/manifest.h"

#include "engine/system/system.h"
#include "engine/text/scanner.h"

enum { LONGEST_PATH = 255 };

// More than any screen has room for.
enum { MOST_TEXT_BYTES = 1000 };

// A guess at a name goes through every file, so only the first few errors get one.
enum { MOST_GUESSES = 20 };

// So does the search for a path that is not spelled just as a file is.
enum { MOST_INEXACT_PATHS = 100 };

// A `level` statement that was accepted.
typedef struct Listed {
    uint64_t id; // of the file
    Text written;
} Listed;

typedef struct ManifestReader {
    Arena *arena;
    Scanner scanner;
    Pack *pack;
    ARRAY(Listed) listed;
    int level_statements, act_statements, inexact_paths;
    bool has_stopped; // at a limit, which would only be met again and again
    Text empty_act;   // the latest act, until a `level` follows it
} ManifestReader;

bool manifest_is_at(const char *path) {
    return text_is(system_file_name(path), "pack.txt");
}

bool manifest_may_list(const char *path) {
    Text name = text_of(path);
    return text_strip_suffix(&name, ".level");
}

static bool count_statement(ManifestReader *reader, int *count, const char *noun) {
    reader->has_stopped = ++*count > MOST_PACK_LEVELS;
    return !reader->has_stopped || scan_error(&reader->scanner, reader->scanner.statement,
                                              "the pack is past the limit of 1,000 %s", noun);
}

static bool read_text(ManifestReader *reader, const char *what, Text *text) {
    *text = text_clip(reader->scanner.rest, MOST_TEXT_BYTES);
    return text->length > 0 || scan_expected(&reader->scanner, *text, what);
}

static bool read_text_once(ManifestReader *reader, const char *what, Text *text) {
    const Scanner *scanner = &reader->scanner;
    Text statement = scanner->statement;
    return text->length > 0
               ? scan_repeated(scanner, text_take_word(&statement), *text, "the statement")
               : read_text(reader, what, text);
}

static bool read_name(ManifestReader *reader) {
    return read_text_once(reader, "the pack's title", &reader->pack->name);
}

static bool read_author(ManifestReader *reader) {
    return read_text_once(reader, "the author's name", &reader->pack->author);
}

static bool read_brief(ManifestReader *reader) {
    return read_text_once(reader, "a line about the pack", &reader->pack->brief);
}

static bool read_after(ManifestReader *reader) {
    return read_text_once(reader, "the words that end the pack", &reader->pack->after);
}

static void end_act(ManifestReader *reader) {
    const Scanner *scanner = &reader->scanner;
    if (reader->empty_act.length > 0) {
        report_add(scanner->report, SEVERITY_WARNING, scanner->source, reader->empty_act,
                   "this act has no level");
        report_suggest(scanner->report, "an act's 'level' lines go below it");
        reader->pack->acts.count--;
    }
}

static bool read_act(ManifestReader *reader) {
    Text title = {0};
    if (!count_statement(reader, &reader->act_statements, "acts") ||
        !read_text(reader, "the act's title", &title)) {
        return false;
    }
    end_act(reader);
    reader->empty_act = title;
    ARRAY_PUSH(reader->arena, &reader->pack->acts, title);
    return true;
}

// A pack that was written on Windows or macOS may spell a name otherwise than its file does.
static FileRef find_file(ManifestReader *reader, Text name) {
    const Pack *pack = reader->pack;
    for (int i = 0; i < pack->files.count; i++) {
        if (text_equal(pack_path_of(pack, pack->files.items[i]), name)) {
            return pack->files.items[i];
        }
    }
    reader->has_stopped = ++reader->inexact_paths > MOST_INEXACT_PATHS;
    for (int i = 0; i < pack->files.count; i++) {
        if (bundle_names_match(pack_path_of(pack, pack->files.items[i]), name)) {
            return pack->files.items[i];
        }
    }
    return (FileRef){0};
}

static bool report_missing(const ManifestReader *reader, Text written, const char *name) {
    const Pack *pack = reader->pack;
    Report *report = reader->scanner.report;
    scan_error(&reader->scanner, written, "the pack has no file '%.*s'", TEXT_ARG(written));
    Spelling spelling = {.typed = text_of(manifest_may_list(name)
                                              ? name
                                              : arena_printf(reader->arena, "%s.level", name))};
    for (int i = 0; i < pack->files.count && report->error_count <= MOST_GUESSES; i++) {
        if (manifest_may_list(pack->files.items[i].path)) {
            spelling_offer(&spelling, pack_path_of(pack, pack->files.items[i]));
        }
    }
    if (scanner_hash_note(written).length > 0) {
        report_suggest(report, "a comment starts with //, not #");
    } else if (!report_suggest_spelling(report, &spelling)) {
        report_suggest(report, "a level's path starts from the folder that pack.txt is in");
    }
    return false;
}

static bool report_outside(const Scanner *scanner, Text written) {
    scan_error(scanner, written, "'%.*s' is outside the pack", TEXT_ARG(written));
    report_suggest(scanner->report, "copy the level into the pack's folder, and name it there");
    return false;
}

// Some package managers install a folder of links, and then pack.txt is one too.
static bool links_outside(Arena *arena, const Pack *pack, FileRef file) {
    const char *manifest = file.bundle ? NULL : system_real_path(arena, pack->manifest->path);
    return manifest && !system_is_within(file.path, pack->folder.path) &&
           !system_is_within(file.path, system_path_beside(arena, manifest, text_of(".")));
}

static bool read_level(ManifestReader *reader) {
    const Scanner *scanner = &reader->scanner;
    Pack *pack = reader->pack;
    reader->empty_act = (Text){0};
    if (!count_statement(reader, &reader->level_statements, "levels")) {
        return false;
    }
    const Text written = text_unquote(scanner->rest);
    if (written.length == 0) {
        return scan_expected(scanner, written, "the path of a level");
    }
    if (written.length > LONGEST_PATH) {
        return scan_error(scanner, written, "this path is past the limit of 255 bytes");
    }
    const char *name = bundle_name(reader->arena, written);
    if (!name) {
        return report_outside(scanner, written);
    }
    const FileRef file = find_file(reader, text_of(name));
    if (reader->has_stopped) {
        return scan_error(scanner, written,
                          "the pack is past the limit of %d paths that no file has exactly",
                          MOST_INEXACT_PATHS);
    }
    if (!file.path || !file_exists(file)) {
        return report_missing(reader, written, name);
    }
    if (links_outside(reader->arena, pack, file)) {
        return report_outside(scanner, written);
    }
    const uint64_t id = file_id(file);
    for (int i = 0; i < reader->listed.count; i++) {
        if (reader->listed.items[i].id == id) {
            return scan_repeated(scanner, written, reader->listed.items[i].written, "the level");
        }
    }
    ARRAY_PUSH(reader->arena, &reader->listed, (Listed){id, written});
    ARRAY_PUSH(reader->arena, &pack->levels, (PackLevel){file, pack->acts.count - 1});
    return true;
}

static const struct {
    const char *keyword;
    bool (*read)(ManifestReader *reader);
} STATEMENTS[] = {{"name", read_name},   {"author", read_author}, {"brief", read_brief},
                  {"after", read_after}, {"act", read_act},       {"level", read_level}};

bool manifest_read(Arena *arena, Pack *pack, Report *report) {
    const Source *source = pack->manifest;
    ManifestReader reader = {arena, scanner_start(source, source->text, report), .pack = pack};
    if (!scan_header(&reader.scanner, "pack", PACK_FORMAT_VERSION)) {
        return false;
    }
    while (!reader.has_stopped && report->error_count < REPORT_LIMIT &&
           scanner_next_statement(&reader.scanner)) {
        int row = 0;
        if (scan_keyword(&reader.scanner, "a statement", KEYWORDS(STATEMENTS), &row)) {
            STATEMENTS[row].read(&reader);
        }
    }
    end_act(&reader);
    return reader.level_statements == 0;
}

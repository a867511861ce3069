#include "game/edit/resize.h"
#include "engine/system/source_file.h"
#include "game/edit/place_words.h"
#include "game/level_text/place.h"
#include "game/level_text/read.h"
#include "game/replay/include.h"
#include "game/replay/statements.h"
#include "tools/cli_support/command.h"

enum { OPTION_TOP, OPTION_BOTTOM, OPTION_LEFT, OPTION_RIGHT, OPTION_FILL };

// Nothing is written until every file is known to fit.
typedef struct ResizedFile {
    Source source;
    Text old_bytes, new_bytes;
} ResizedFile;

static Status read_fill(const char *written, Terrain *fill) {
    for (*fill = 0; *fill < TERRAIN_COUNT; ++*fill) {
        const TerrainType *terrain = &TERRAIN_TYPES[*fill];
        if (text_is(text_of(written), terrain->name) ||
            text_compare(text_of(written), (Text){&terrain->symbol, 1}) == 0) {
            return STATUS_OK;
        }
    }
    return command_error("--fill takes a terrain, such as grass or forest, not '%s'", written);
}

static Status read_options(const Arguments *arguments, Resize *resize) {
    int *const counts[] = {&resize->top, &resize->bottom, &resize->left, &resize->right};
    bool has_any = false;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const char *written = arguments->values[i];
        int64_t count = 0;
        if (written && (!number_parse_whole(text_of(written), &count) || count < -MAP_SIZE_LIMIT ||
                        count > MAP_SIZE_LIMIT)) {
            return command_error("%s takes a whole number from -%d to %d, not '%s'",
                                 arguments->command->options[i].name, MAP_SIZE_LIMIT,
                                 MAP_SIZE_LIMIT, written);
        }
        *counts[i] = (int)count;
        has_any |= written != NULL;
    }
    if (!has_any) {
        return command_error("resize needs --top, --bottom, --left or --right");
    }
    return arguments->values[OPTION_FILL] ? read_fill(arguments->values[OPTION_FILL], &resize->fill)
                                          : STATUS_OK;
}

static bool read_file(Arena *arena, const char *path, ResizedFile *file, Report *report) {
    const char *failure =
        system_read_ordinary_file(arena, path, SOURCE_LIMIT_BYTES, &file->old_bytes);
    if (failure) {
        report_file_error(report, path, "cannot read this file: %s", failure);
        return false;
    }
    file->source = source_decode(arena, path, file->old_bytes);
    file->new_bytes = file->old_bytes;
    return true;
}

static void move_step(Patcher *patcher, const Level *level, Resize resize, Scanner *scanner,
                      const Statement *step) {
    if (text_is(scanner_peek(&(Scanner){.rest = step->text}), "checkpoint")) {
        scan_error(scanner, step->text,
                   "a checkpoint cannot be moved, since it is a hash of where everything is");
        report_suggest(scanner->report, "take the checkpoints out, or leave this replay out");
    }
    for (int i = 0; i < step->word_count; i++) {
        const Text word = word_text(step->words[i]);
        scanner->statement = scanner->rest = word;
        if (step->words[i].role == WORD_PLACE && place_word_is_literal(word) &&
            scan_place(scanner, level, &(Point){0}) &&
            resize_keeps(level, resize, scanner->source, word, scanner->report)) {
            patcher_replace(patcher, word,
                            resize_place(&scanner->report->arena, level, resize, word));
        }
    }
}

static bool is_listed(const PathList *paths, const char *path) {
    for (int i = 0; i < paths->count; i++) {
        if (system_is_same_file(paths->items[i], path)) {
            return true;
        }
    }
    return false;
}

// Its steps would be left behind. It is not moved unasked, since other levels may share it.
static void check_include(Arena *arena, const PathList *paths, const Source *source, Text step,
                          Report *report) {
    if (!text_is(text_take_word(&step), "include")) {
        return;
    }
    const char *path = include_resolve(arena, source, text_unquote(step)).path;
    if (!is_listed(paths, path)) {
        report_add(report, SEVERITY_ERROR, source, step, "the steps of this file would not move");
        report_suggest(report, "give %s to 'resize' too", path);
    }
}

// One that holds its own level is left as it is.
static void move_replay(Arena *arena, const PathList *paths, const Level *level, Resize resize,
                        ResizedFile *file, Report *report) {
    const Source *source = &file->source;
    const Replay *replay = replay_open_alone(arena, source, report);
    if (!replay || replay->level_text.chars) {
        return;
    }
    const char *named = include_resolve(arena, source, replay->level_path).path;
    if (replay->level_path.length > 0 && !system_is_same_file(named, level->source->path)) {
        report_add(report, SEVERITY_ERROR, source, replay->level_path,
                   "this replay is of another level than %s", level->source->path);
        return;
    }
    const Statements steps = replay_list_statements(arena, replay, report);
    Patcher *patcher = patcher_new(arena, source, file->old_bytes);
    for (int i = 0; i < steps.count; i++) {
        check_include(arena, paths, source, steps.items[i].text, report);
        move_step(patcher, level, resize, &(Scanner){source, .report = report}, &steps.items[i]);
    }
    file->new_bytes = patcher_finish(patcher);
}

static Status write_files(Arena *arena, const ResizedFile *files, int count, const Map *map,
                          Report *report) {
    Buffer out = {.arena = arena};
    for (int i = 0; i < count; i++) {
        const ResizedFile *file = &files[i];
        const bool is_same = text_equal(file->old_bytes, file->new_bytes);
        const char *failure =
            is_same ? NULL : source_save_over(file->source.path, file->old_bytes, file->new_bytes);
        if (failure) {
            report_file_error(report, file->source.path, "cannot write this file: %s", failure);
            return STATUS_UNUSABLE;
        }
        command_write_headline(&out, file->source.path,
                               i == 0
                                   ? arena_printf(arena, "now %d by %d cells", map->cols, map->rows)
                               : is_same ? "needs no change"
                                         : "moved with it");
        command_print(&out);
    }
    return STATUS_OK;
}

static Status resize_files(Arena *arena, const PathList *paths, Resize resize, Report *report) {
    ResizedFile *files = ARENA_NEW(arena, ResizedFile, paths->count);
    for (int i = 0; i < paths->count; i++) {
        const char *unwritable = read_file(arena, paths->items[i], &files[i], report)
                                     ? system_check_writable(paths->items[i])
                                     : NULL;
        if (unwritable) {
            report_file_error(report, paths->items[i], "cannot write this file: %s", unwritable);
        }
    }
    if (report->error_count > 0) {
        return STATUS_UNUSABLE;
    }
    const Level *level = level_read(arena, &files[0].source, files[0].source.text, report);
    if (!level) {
        return STATUS_FAILED;
    }
    const char *refusal = resize_refusal(arena, &level->map, resize);
    if (refusal) {
        return command_error("cannot resize %s: %s", level->source->path, refusal);
    }
    LevelEdit edit = {arena, level, .bytes = files[0].old_bytes};
    if (!resize_level(&edit, resize, report) || !level_edit_continue(&edit, report)) {
        return STATUS_FAILED;
    }
    files[0].new_bytes = edit.bytes;
    for (int i = 1; i < paths->count; i++) {
        move_replay(arena, paths, level, resize, &files[i], report);
    }
    return report->error_count > 0
               ? STATUS_FAILED
               : write_files(arena, files, paths->count, &edit.level->map, report);
}

static Status run(const Arguments *arguments) {
    Resize resize = {.fill = TERRAIN_NOTHING};
    Report report = {0};
    PathList paths = {0};
    for (int i = 0; i < arguments->operands.count; i++) {
        if (!is_listed(&paths, arguments->operands.items[i])) {
            ARRAY_PUSH(arguments->arena, &paths, arguments->operands.items[i]);
        }
    }
    Status status = read_options(arguments, &resize);
    status = status == STATUS_OK ? resize_files(arguments->arena, &paths, resize, &report) : status;
    command_flush_report(&report);
    return status;
}

const Subcommand RESIZE_COMMAND = {
    .name = "resize",
    .operands = "LEVEL [REPLAY...]",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "grow or crop a map, and move everything with the land",
    .details =
        "Adds rows or columns to a level's map, in place, or with a negative number removes them.\n"
        "Every place in the level moves with the land, and so does each in the replays that "
        "follow.\n"
        "New cells are empty unless --fill says otherwise, so the level plays as it did.\n"
        "If anything would be cut off, no file is changed and the status is 1.",
    .options = {[OPTION_TOP] = {"--top", "N", "add so many rows above; it must be even"},
                [OPTION_BOTTOM] = {"--bottom", "N", "add so many rows below"},
                [OPTION_LEFT] = {"--left", "N", "add so many columns on the left"},
                [OPTION_RIGHT] = {"--right", "N", "add so many columns on the right"},
                [OPTION_FILL] = {"--fill", "TERRAIN",
                                 "make the new cells grass, forest or the like"}},
    .run = run,
};

#include "engine/system/source_file.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/level_text/set_statement.h"
#include "game/level_text/upgrade.h"
#include "game/replay/format.h"
#include "tools/cli_support/load.h"

enum { OPTION_CHECK, OPTION_UPGRADE };
enum { LABEL_WIDTH = 9 };

// What is to be done to one file.
typedef struct Change {
    Text bytes;
    const char *done, *not_done; // the headline once it is made, and for --check
    Buffer rows;                 // that follow the headline
} Change;

static void write_renamings(Arena *arena, const Upgrade *upgrade, Buffer *out) {
    for (int i = 0; i < upgrade->renamings.count; i++) {
        const Renaming *renaming = &upgrade->renamings.items[i];
        command_write_row(out, LABEL_WIDTH, "name",
                          arena_printf(arena,
                                       "the place '%.*s' becomes '%.*s%s'; a replay that names it "
                                       "needs the new name",
                                       TEXT_ARG(renaming->old_name), TEXT_ARG(renaming->old_name),
                                       renaming->suffix));
    }
}

static void write_cuts(Arena *arena, const Level *level, const Upgrade *upgrade, Buffer *out) {
    enum { MOST_NAMED = 20 };
    for (int i = 0; i < int_min(upgrade->cutting.count, MOST_NAMED); i++) {
        const WallOpening *opening = &upgrade->cutting.items[i];
        command_write_row(out, LABEL_WIDTH, "play",
                          arena_printf(arena,
                                       "the %s of line %d now cuts the wall that it lies along",
                                       OPENING_NAMES[opening->kind],
                                       source_locate(level->source, opening->written).line));
    }
    if (upgrade->cutting.count > MOST_NAMED) {
        command_write_row(
            out, LABEL_WIDTH, "",
            arena_printf(arena, "and so do %d more", upgrade->cutting.count - MOST_NAMED));
    }
}

static void write_rule_changes(Arena *arena, const Upgrade *upgrade, Buffer *out) {
    for (int i = 0; i < upgrade->rule_changes.count; i++) {
        const RuleChange *change = &upgrade->rule_changes.items[i];
        const Tunable *tunable = change->tunable;
        command_write_row(out, LABEL_WIDTH, "play", change->effect);
        command_write_row(
            out, LABEL_WIDTH, "",
            arena_printf(arena, "%s is now %s; 'set %s %s' keeps the old rule", tunable->name,
                         set_format_value(tunable, change->new_value).chars, tunable->name,
                         set_format_value(tunable, change->old_value).chars));
    }
    if (upgrade->rule_changes.count + upgrade->cutting.count == 0) {
        command_write_row(out, LABEL_WIDTH, "play", "is the same");
    } else {
        command_write_row(out, LABEL_WIDTH, "replays",
                          "one with no 'rules' line follows the level, so verify it again");
    }
}

static Change upgrade_change(Arena *arena, const Level *level, Text bytes) {
    const Upgrade upgrade = level_upgrade(arena, level, bytes);
    Change change = {upgrade.bytes,
                     arena_printf(arena, "upgraded to level %d", LEVEL_FORMAT_VERSION),
                     "not upgraded", .rows = {.arena = arena}};
    write_renamings(arena, &upgrade, &change.rows);
    write_cuts(arena, level, &upgrade, &change.rows);
    write_rule_changes(arena, &upgrade, &change.rows);
    return change;
}

// Returns false if it reported an error.
static bool find_change(Arena *arena, const Source *source, bool upgrades, Report *report,
                        Change *change) {
    const Text bytes = change->bytes;
    if (!upgrades && load_is_replay(source)) {
        return replay_format(arena, source, bytes, report, &change->bytes);
    }
    const Level *level = upgrades ? level_read_to_upgrade(arena, source, report)
                                  : level_read(arena, source, source->text, report);
    if (level && upgrades) {
        *change = upgrade_change(arena, level, bytes);
    } else if (level) {
        change->bytes = level_format(arena, level, bytes);
    }
    return level != NULL;
}

static Status format_file(Arena *arena, const char *path, const Arguments *arguments,
                          Report *report) {
    const bool only_checks = arguments->values[OPTION_CHECK] != NULL;
    const bool upgrades = arguments->values[OPTION_UPGRADE] != NULL;
    Text original = {0};
    const char *failure = system_read_file(arena, path, SOURCE_LIMIT_BYTES, &original);
    if (failure) {
        report_file_error(report, path, "cannot read this file: %s", failure);
        return STATUS_UNUSABLE;
    }
    const Source source = source_decode(arena, path, original);
    Change change = {original, "formatted", "not formatted", .rows = {.arena = arena}};
    if (!find_change(arena, &source, upgrades, report, &change)) {
        return STATUS_FAILED;
    }
    if (text_equal(change.bytes, original)) {
        return STATUS_OK;
    }
    failure = only_checks ? NULL : source_save_over(path, original, change.bytes);
    if (failure) {
        report_file_error(report, path, "cannot write this file: %s", failure);
        return STATUS_UNUSABLE;
    }
    Buffer out = {.arena = arena};
    command_write_headline(&out, path, only_checks ? change.not_done : change.done);
    buffer_append(&out, buffer_text(&change.rows));
    command_print(&out);
    return only_checks ? STATUS_FAILED : STATUS_OK;
}

static Status run(const Arguments *arguments) {
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->operands.count; i++) {
        Arena arena = {0};
        Report report = {0};
        status = status_worst(
            status, format_file(&arena, arguments->operands.items[i], arguments, &report));
        command_flush_report(&report);
        arena_free(&arena);
    }
    return status;
}

const Subcommand FMT_COMMAND = {
    .name = "fmt",
    .operands = "FILE...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "align levels and replays in place, or upgrade levels",
    .details =
        "Evens out the spacing of levels and replays, lines maps up as hexes, and names each\n"
        "file that it changes. Comments, meaning, encoding, line ends and seals are kept.\n"
        "With --upgrade it keeps the layout, and rewrites level 1 as level 2: it renames any\n"
        "place whose name has become a keyword, and says what will play differently.\n"
        "A file with an error is left as it is, and the status is 1.",
    .options = {[OPTION_CHECK] = {"--check", NULL,
                                  "change nothing, and exit with 1 if a file would change"},
                [OPTION_UPGRADE] = {"--upgrade", NULL, "rewrite level 1 as level 2 instead"}},
    .run = run,
};

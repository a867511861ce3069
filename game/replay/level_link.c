#include "game/replay/level_link.h"

#include "game/replay/include.h"

LevelLink level_link_follow(Arena *arena, const Replay *replay, SourceLoader *loader,
                            Report *report) {
    const Replay *giver = replay->level_giver;
    if (giver->level_path.length == 0) {
        return (LevelLink){giver->source, .text = giver->level_text};
    }
    const FileRef file = include_resolve(arena, giver->source, giver->level_path);
    const char *failure = NULL;
    const Source *source = include_load(arena, loader, file, &failure);
    // A stranger may have chosen the path, and the reader would quote from whatever is there.
    if (source && scanner_has_header(source, "level")) {
        return (LevelLink){source, .text = source->text};
    }
    const Scanner scanner = scanner_start(giver->source, giver->level_path, report);
    if (source) {
        scan_error(&scanner, giver->level_path, "%s is not a Nightjar level", file.path);
        report_suggest(report, "if it is meant to be one, 'nightjar check' says what is wrong");
    } else {
        scan_error(&scanner, giver->level_path, "cannot read the level %s: %s", file.path, failure);
        include_suggest_path(report, giver->level_path, "a level");
    }
    return (LevelLink){.lacks_file = !source};
}

void level_link_warn_of_others(Arena *arena, const Replay *replay, const Level *level,
                               Report *report) {
    const FileRef played = file_of_source(level->source);
    for (int i = 0; i < replay->included.count; i++) {
        const Replay *file = replay->included.items[i];
        if (file->level_path.length == 0 ||
            file_is_same(include_resolve(arena, file->source, file->level_path), played)) {
            continue;
        }
        report->origin = file->origin;
        report_add(report, SEVERITY_WARNING, file->source, file->level_path,
                   "these steps are run on the level in %s, and not on this one", played.path);
        report_suggest(report, "steps that suit several levels need no 'level' line");
        report->origin = NULL;
    }
}

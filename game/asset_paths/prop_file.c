#include "game/asset_paths/prop_file.h"

FileRef prop_file_find(Arena *arena, const Level *level, const OwnKind *own) {
    const Text file = text_of(arena_printf(arena, "%s.png", own->kind.name));
    return file_find_in_any_case(arena, file_beside(arena, file_of_source(level->source), file));
}

void prop_file_warn_missing(const Level *level, const OwnKind *own, Report *report) {
    report_add(report, SEVERITY_WARNING, level->source, own->name,
               "there is no picture of '%.*s', so a plain stand-in takes its place",
               TEXT_ARG(own->name));
    report_suggest(report, "put %.*s.png beside the level", TEXT_ARG(own->name));
}

void prop_file_warn_unreadable(const Level *level, const OwnKind *own, const char *path,
                               const char *failure, Report *report) {
    report_add(report, SEVERITY_WARNING, level->source, own->name,
               "cannot read the picture of this prop, '%s': %s", path, failure);
    report_suggest(report, "a plain stand-in takes its place");
}

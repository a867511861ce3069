#include "game/asset_paths/ground_file.h"

#include "engine/system/system.h"

static const char *const SHIPPED[] = {NIGHTJAR_GROUNDS};

static Text without_suffix(Text name) {
    text_strip_suffix(&name, ".png");
    return name;
}

// `assets_folder` may be NULL.
static FileRef look_for(Arena *arena, const char *assets_folder, const Level *level) {
    const Text name = without_suffix(level->ground);
    Buffer lower = {.arena = arena};
    buffer_append_folded(&lower, name);
    const Text spellings[] = {name, buffer_text(&lower)};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const char *file = arena_printf(arena, "%s.png", text_copy(arena, spellings[i]));
        const FileRef places[] = {
            file_beside(arena, file_of_source(level->source), text_of(file)),
            file_on_disk(assets_folder ? arena_printf(arena, "%s/ground/%s", assets_folder, file)
                                       : NULL)};
        for (int j = 0; j < COUNT_OF(places); j++) {
            if (places[j].path && file_exists(places[j])) {
                return places[j];
            }
        }
    }
    return (FileRef){0};
}

static void warn(Arena *arena, const Level *level, const char *const *files, int count,
                 Report *report) {
    report_add(report, SEVERITY_WARNING, level->source, level->ground,
               "there is no ground '%.*s', so a chequered stand-in takes its place",
               TEXT_ARG(level->ground));
    Spelling spelling = {.typed = without_suffix(level->ground)};
    Buffer names = {.arena = arena};
    for (int i = 0; i < count; i++) {
        const Text name = without_suffix(system_file_name(files[i]));
        spelling_offer(&spelling, name);
        buffer_printf(&names, "%s%.*s", i > 0 ? ", " : "", TEXT_ARG(name));
    }
    if (!report_suggest_spelling(report, &spelling)) {
        report_suggest(report, "put a PNG of that name beside the level, or use one of: %s",
                       buffer_text(&names).chars);
    }
}

FileRef ground_file_find(Arena *arena, const char *assets_folder, const Level *level,
                         Report *report) {
    const FileRef found = look_for(arena, assets_folder, level);
    if (!found.path) {
        PathList files = {0};
        system_find_files(arena, arena_printf(arena, "%s/ground", assets_folder), ".png", &files);
        warn(arena, level, files.items, files.count, report);
    }
    return found;
}

void ground_file_check_without_assets(Arena *arena, const Level *level, Report *report) {
    for (int i = 0; i < COUNT_OF(SHIPPED); i++) {
        if (text_is(without_suffix(level->ground), SHIPPED[i])) {
            return;
        }
    }
    if (!look_for(arena, NULL, level).path) {
        warn(arena, level, SHIPPED, COUNT_OF(SHIPPED), report);
    }
}

#include "tools/cli_support/load.h"

#include "engine/zip/zip_path.h"
#include "game/level_text/read.h"
#include "game/replay/include.h"
#include "game/replay/level_link.h"

// A search finds no pipe, so any is one that the user chose.
static const Source *load_source(Arena *arena, FileRef file, Report *report) {
    file = file.bundle ? file : zip_path_follow(arena, file.path, report);
    if (file.bundle) {
        return source_load_file(arena, file, report);
    }
    return file.path ? source_load(arena, file.path, report) : NULL;
}

Status load_level(Arena *arena, const char *path, Report *report, const Level **level) {
    return load_level_file(arena, file_on_disk(path), report, level);
}

Status load_level_file(Arena *arena, FileRef file, Report *report, const Level **level) {
    const Source *source = load_source(arena, file, report);
    if (!source) {
        return STATUS_UNUSABLE;
    }
    *level = level_read(arena, source, source->text, report);
    return *level ? STATUS_OK : STATUS_FAILED;
}

static Status load_own_level(Arena *arena, const Replay *replay, Report *report,
                             const Level **level) {
    const LevelLink link = level_link_follow(arena, replay, NULL, report);
    *level = link.source ? level_read(arena, link.source, link.text, report) : NULL;
    return *level ? STATUS_OK : link.lacks_file ? STATUS_UNUSABLE : STATUS_FAILED;
}

Status load_other_level(Arena *arena, const char *path, Report *report, const Level **level) {
    *level = NULL;
    return path ? load_level(arena, path, report, level) : STATUS_OK;
}

Status load_playback_on(Arena *arena, const char *path, const char *level_path, Report *report,
                        Playback *playback) {
    const Level *level = NULL;
    const Status status = load_other_level(arena, level_path, report, &level);
    return status == STATUS_OK ? load_playback(arena, path, level, report, playback) : status;
}

Status load_playback(Arena *arena, const char *path, const Level *other_level, Report *report,
                     Playback *playback) {
    return load_playback_file(arena, file_on_disk(path), other_level, report, playback);
}

Status load_playback_file(Arena *arena, FileRef file, const Level *other_level, Report *report,
                          Playback *playback) {
    const Source *source = load_source(arena, file, report);
    return source ? load_playback_from(arena, source, other_level, report, playback)
                  : STATUS_UNUSABLE;
}

Status load_playback_from(Arena *arena, const Source *source, const Level *other_level,
                          Report *report, Playback *playback) {
    Replay *replay = replay_open(arena, source, report);
    if (!replay) {
        return STATUS_FAILED;
    }
    if (!replay->is_whole) {
        return replay->lacks_file ? STATUS_UNUSABLE : STATUS_FAILED;
    }
    const Level *level = other_level;
    const Status status = level ? STATUS_OK : load_own_level(arena, replay, report, &level);
    if (status != STATUS_OK || !replay_read_steps(arena, replay, level, report)) {
        return status_worst(status, STATUS_FAILED);
    }
    if (!other_level) {
        level_link_warn_of_others(arena, replay, level, report);
    }
    // A recording's settings are a copy of its old level's, but a typed replay means its own.
    const bool own_tuning =
        !other_level || (replay->integrity == INTEGRITY_TYPED && !replay->has_checkpoints);
    const Stage *stage = stage_build(arena, level, own_tuning ? &replay->rules : &level->rules);
    *playback = playback_start(replay, sim_new(arena, stage),
                               other_level ? CHECKPOINTS_IGNORE : CHECKPOINTS_COMPARE, report);
    return STATUS_OK;
}

bool load_reads_file(const Replay *replay, const char *path) {
    Arena arena = {0};
    bool is_read = false;
    for (int i = 0; i <= replay->included.count && !is_read; i++) {
        const Replay *file = replay_file(replay, i);
        is_read = zip_path_is_stored_at(file->source->path, path) ||
                  (file->level_path.length > 0 &&
                   zip_path_is_stored_at(
                       include_resolve(&arena, file->source, file->level_path).path, path));
    }
    arena_free(&arena);
    return is_read;
}

bool load_would_overwrite(const Playback *playback, const char *path) {
    return load_reads_file(playback->replay, path) ||
           zip_path_is_stored_at(playback->sim->stage->level->source->path, path);
}

bool load_is_replay(const Source *source) {
    Text name = text_of(source->path);
    return scanner_has_header(source, "replay") ||
           (!scanner_has_header(source, "level") && text_strip_suffix(&name, ".replay"));
}

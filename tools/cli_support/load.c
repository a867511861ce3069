#include "tools/cli_support/load.h"

#include "game/level_text/read.h"

Status load_level(Arena *arena, const char *path, Report *report, const Level **level) {
    const Source *source = source_load(arena, path, report);
    if (!source) {
        return STATUS_UNUSABLE;
    }
    *level = level_read(arena, source, source->text, report);
    return *level ? STATUS_OK : STATUS_FAILED;
}

// A link to a replay with no such level beside it stands for the replay in its own folder.
static const char *find_named_level(Arena *arena, const Replay *replay) {
    const char *beside = system_path_beside(arena, replay->source->path, replay->level_path);
    const char *target = system_follow_links(arena, replay->source->path);
    return system_exists(beside) || !target ? beside
                                            : system_path_beside(arena, target, replay->level_path);
}

// A stranger may have chosen the path. A pipe would never end, and the diagnostics for a file that
// is no level would quote from it.
static Status load_named_level(Arena *arena, const Replay *replay, Report *report,
                               const Level **level) {
    const char *path = find_named_level(arena, replay);
    const char *failure = NULL;
    const Source *source = source_try_load_ordinary(arena, path, &failure);
    if (!source) {
        report_add(report, SEVERITY_ERROR, replay->source, replay->level_path,
                   "cannot read the level %s: %s", path, failure);
        if (scanner_hash_note(replay->level_path).length > 0) {
            report_suggest(report, "a comment starts with //, not #");
        } else if (!report_suggest_accent(report, replay->level_path)) {
            report_suggest(report, "a level's path is relative to the replay");
        }
        return STATUS_UNUSABLE;
    }
    if (!level_is_meant(source)) {
        report_add(report, SEVERITY_ERROR, replay->source, replay->level_path,
                   "%s is not a Nightjar level", path);
        report_suggest(report, "if it is meant to be one, 'nightjar check' says what is wrong");
        return STATUS_FAILED;
    }
    *level = level_read(arena, source, source->text, report);
    return *level ? STATUS_OK : STATUS_FAILED;
}

static Status load_own_level(Arena *arena, const Replay *replay, Report *report,
                             const Level **level) {
    if (replay->level_path.length > 0) {
        return load_named_level(arena, replay, report, level);
    }
    *level = level_read(arena, replay->source, replay->level_text, report);
    return *level ? STATUS_OK : STATUS_FAILED;
}

Status load_playback(Arena *arena, const char *path, const Level *other_level, Report *report,
                     Playback *playback) {
    const Source *source = source_load(arena, path, report);
    return source ? load_playback_from(arena, source, other_level, report, playback)
                  : STATUS_UNUSABLE;
}

Status load_playback_from(Arena *arena, const Source *source, const Level *other_level,
                          Report *report, Playback *playback) {
    Replay *replay = replay_open(arena, source, report);
    if (!replay) {
        return STATUS_FAILED;
    }
    const Level *level = other_level;
    const Status status = level ? STATUS_OK : load_own_level(arena, replay, report, &level);
    if (status != STATUS_OK || !replay_read_steps(arena, replay, level, report)) {
        return status_worst(status, STATUS_FAILED);
    }
    // A recording's settings are a copy of its old level's, but a typed replay means its own.
    const bool own_tuning =
        !other_level || (replay->integrity == INTEGRITY_TYPED && !replay->has_checkpoints);
    const Stage *stage = stage_build(arena, level, own_tuning ? &replay->rules : &level->rules);
    *playback = playback_start(replay, sim_new(arena, stage),
                               other_level ? CHECKPOINTS_IGNORE : CHECKPOINTS_COMPARE, report);
    return STATUS_OK;
}

bool load_would_overwrite(const Playback *playback, const char *path) {
    return system_is_same_file(path, playback->replay->source->path) ||
           system_is_same_file(path, playback->sim->stage->level->source->path);
}

#include "game/saved_runs/saver.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/saved_runs/history.h"

typedef struct Target {
    const char *path;
    bool is_stream;
    bool holds_any, holds_win;
    bool holds_this_attempt;
    const char *failure;
} Target;

// All that the job touches. It is never cancelled.
typedef struct SaveJob {
    Job job;
    Arena arena;
    Recording recording;
    Buffer text;
    RecordFile named;
    const char *copy; // of what that held
    const char *history_folder;
    const char *paths[SAVE_FILE_COUNT];    // NULL for those that it leaves alone
    const char *failures[SAVE_FILE_COUNT]; // of the latest try at each
    uint64_t stamps[SAVE_FILE_COUNT];      // of what it last wrote in the level's folder
    // A best run that could not be written outlives its attempt here, and goes with each save job.
    Buffer unwritten_best;
    const char *best_path; // NULL once it is written
    uint64_t best_stamp;   // of the file that it is to replace
    // And so do the latest few for the history, from the oldest.
    Buffer unwritten_runs[HISTORY_KEPT];
    int first_unwritten, unwritten_count;
} SaveJob;

struct Saver {
    Workers *workers;
    RecordFile *named;
    Target targets[SAVE_FILE_COUNT];
    SaveJob save;
    bool is_saving;
    bool is_of_former_attempt; // the save in progress
};

static const char *write_in_folder(Arena *scratch, SaveJob *save, SaveFile file, const char *path,
                                   Text text) {
    // Each time, so that saving resumes once a full disk has room again.
    const char *failure = system_make_way_to(path);
    // It may be from before a crash, or from another copy of the game, or have been edited.
    if (!failure && system_exists(path) && system_file_stamp(path) != save->stamps[file]) {
        const RunFile earlier = run_file_read(scratch, path);
        failure = history_keep(scratch, save->history_folder, &earlier, &save->job);
    }
    failure = failure ? failure : source_save(path, text);
    save->stamps[file] = failure ? save->stamps[file] : system_file_stamp(path);
    return failure;
}

static void write_best(Arena *scratch, SaveJob *save) {
    if (save->paths[SAVE_BEST]) {
        save->best_path = save->paths[SAVE_BEST];
        save->best_stamp = system_file_stamp(save->best_path);
        buffer_clear(&save->unwritten_best);
        buffer_append(&save->unwritten_best, buffer_text(&save->text));
    }
    if (save->best_path) {
        // Another copy of the game may have written a better one meanwhile.
        const bool is_overtaken = system_file_stamp(save->best_path) != save->best_stamp;
        save->failures[SAVE_BEST] = is_overtaken
                                        ? NULL
                                        : write_in_folder(scratch, save, SAVE_BEST, save->best_path,
                                                          buffer_text(&save->unwritten_best));
        save->best_path = save->failures[SAVE_BEST] ? save->best_path : NULL;
    }
}

static void drop_oldest_unwritten(SaveJob *save) {
    save->first_unwritten = (save->first_unwritten + 1) % HISTORY_KEPT;
    save->unwritten_count--;
}

static void write_history(Arena *scratch, SaveJob *save) {
    // One that is too large to read back is told of as the latest.
    if (save->paths[SAVE_HISTORY] && save->text.length <= SOURCE_LIMIT_BYTES) {
        if (save->unwritten_count == HISTORY_KEPT) {
            drop_oldest_unwritten(save);
        }
        Buffer *unwritten =
            &save->unwritten_runs[(save->first_unwritten + save->unwritten_count++) % HISTORY_KEPT];
        unwritten->arena = &save->arena;
        buffer_clear(unwritten);
        buffer_append(unwritten, buffer_text(&save->text));
    }
    const char *failure = NULL;
    while (save->unwritten_count > 0 && !failure) {
        const RunFile oldest =
            run_file_parse(scratch, buffer_text(&save->unwritten_runs[save->first_unwritten]));
        failure = history_keep(scratch, save->history_folder, &oldest, &save->job);
        if (!failure) {
            drop_oldest_unwritten(save);
        }
    }
    save->failures[SAVE_HISTORY] = failure;
}

static void write_files(Job *job) {
    SaveJob *save = (SaveJob *)job;
    Arena scratch = {0};
    buffer_clear(&save->text);
    recording_write(&save->recording, &save->text);
    const Text text = buffer_text(&save->text);
    job_yield(job);
    if (save->paths[SAVE_NAMED]) {
        const char *copy = NULL;
        save->failures[SAVE_NAMED] = record_file_write(&scratch, &save->named, text, &copy);
        save->copy = copy ? text_copy(&save->arena, text_of(copy)) : save->copy;
    }
    job_yield(job);
    if (save->paths[SAVE_LATEST]) {
        save->failures[SAVE_LATEST] =
            write_in_folder(&scratch, save, SAVE_LATEST, save->paths[SAVE_LATEST], text);
    }
    job_yield(job);
    write_best(&scratch, save);
    job_yield(job);
    write_history(&scratch, save);
    arena_free(&scratch);
}

static Target named_target(const RecordFile *named) {
    const char *path = named->output.path;
    Target target = {path, .is_stream = path && system_is_stream(path)};
    if (path && !target.is_stream && system_exists(path)) {
        Arena scratch = {0};
        const RunFile earlier = run_file_read(&scratch, path);
        target.holds_any = earlier.failure || earlier.bytes.length > 0;
        // A win on the level before gives way, since the file is for the level played last.
        target.holds_win = earlier.summary.outcome == OUTCOME_WON && !named->output.force &&
                           system_file_stamp(path) != named->stamp;
        arena_free(&scratch);
    }
    return target;
}

static Target folder_target(const char *path) {
    return (Target){path, system_is_stream(path), .holds_any = system_exists(path)};
}

Saver *saver_open(Arena *arena, Workers *workers, const Archive *archive, RecordFile *named) {
    Saver *saver = ARENA_NEW(arena, Saver, 1);
    saver->workers = workers;
    saver->named = named;
    saver->save.job.run = write_files;
    saver->save.text.arena = &saver->save.arena;
    saver->save.unwritten_best.arena = &saver->save.arena;
    if (named) {
        saver->save.named = *named;
        saver->targets[SAVE_NAMED] = named_target(named);
    }
    if (archive) {
        saver->save.history_folder = archive->history_folder;
        saver->targets[SAVE_LATEST] = folder_target(archive->latest_path);
        saver->targets[SAVE_BEST] = folder_target(archive->best_path);
        saver->targets[SAVE_HISTORY].path = archive->history_folder;
    }
    return saver;
}

void saver_wait(Saver *saver) {
    if (!saver->is_saving) {
        return;
    }
    const SaveJob *save = &saver->save;
    job_finish(saver->workers, &saver->save.job);
    saver->is_saving = false;
    if (saver->named) {
        saver->named->stamp = save->named.stamp;
    }
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        Target *target = &saver->targets[file];
        target->failure = save->failures[file];
        if (save->paths[file] && !target->failure) {
            target->holds_any = true;
            target->holds_this_attempt = !saver->is_of_former_attempt;
            target->holds_win = save->recording.result.outcome == OUTCOME_WON;
        }
    }
}

// Returns whether nothing is being written.
static bool catch_up(Saver *saver) {
    if (saver->is_saving && job_is_done(&saver->save.job)) {
        saver_wait(saver);
    }
    return !saver->is_saving;
}

bool saver_is_busy(const Saver *saver) {
    return saver->is_saving && !job_is_done(&saver->save.job);
}

void saver_close(Saver *saver) {
    saver_wait(saver);
    arena_free(&saver->save.arena);
}

static bool wants(const Target *target, SaveFile file, const Recording *recording,
                  SaveReason reason) {
    const Outcome outcome = recording->result.outcome;
    // What is sent cannot be taken back, and two recordings in a row are not one.
    if (target->is_stream) {
        return !target->holds_any && (outcome == OUTCOME_WON || reason == SAVE_REASON_EXIT);
    }
    if (target->holds_this_attempt) {
        return !target->holds_win;
    }
    if (!target->holds_any || !system_exists(target->path)) {
        return true;
    }
    const bool has_ended = outcome != OUTCOME_PLAYING;
    const bool has_action = command_log_has_action(&recording->command_log);
    return file == SAVE_NAMED ? has_action && (has_ended || !target->holds_win)
                              : has_action || has_ended;
}

bool saver_save(Saver *saver, const Recording *recording, SaveReason reason, SaveAlso also) {
    if (reason == SAVE_REASON_ROUTINE && !catch_up(saver)) {
        return false;
    }
    saver_wait(saver);
    SaveJob *save = &saver->save;
    saver->is_saving = save->best_path || save->unwritten_count > 0;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        const Target *target = &saver->targets[file];
        const bool wanted = file == SAVE_HISTORY
                                ? also.in_history
                                : (file != SAVE_BEST || also.as_best) &&
                                      wants(target, (SaveFile)file, recording, reason);
        save->paths[file] = wanted ? target->path : NULL;
        saver->is_saving |= save->paths[file] != NULL;
    }
    saver->is_of_former_attempt = false;
    if (saver->is_saving) {
        recording_copy(&save->arena, &save->recording, recording);
        job_start(saver->workers, &save->job);
    }
    return true;
}

void saver_begin_attempt(Saver *saver) {
    saver->is_of_former_attempt = true;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        saver->targets[file].holds_this_attempt = false;
    }
}

const char *saver_failure(Saver *saver, SaveFile file) {
    catch_up(saver);
    return saver->targets[file].failure;
}

const char *saver_take_copy(Saver *saver) {
    const char *copy = NULL;
    if (catch_up(saver)) {
        copy = saver->save.copy;
        saver->save.copy = NULL;
    }
    return copy;
}

const char *saver_path(const Saver *saver, SaveFile file) {
    return saver->targets[file].path;
}

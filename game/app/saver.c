#include "game/app/saver.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/app/history.h"

typedef struct Target {
    const char *path;
    bool is_stream;
    bool holds_any, holds_win;
    bool holds_this_attempt;
    const char *failure;
} Target;

// All that the worker touches.
typedef struct Errand {
    Job job;
    Arena arena;
    Recording recording;
    Buffer text;
    NamedFile named;
    const char *copy; // of what that held
    const char *history_folder;
    const char *paths[SAVE_FILE_COUNT];    // NULL for those that it leaves alone
    const char *failures[SAVE_FILE_COUNT]; // of the latest try at each
    uint64_t stamps[SAVE_FILE_COUNT];      // of what it last wrote in the level's folder
    // A best run that could not be written outlives its attempt here, and goes with each errand.
    Buffer owed_best;
    const char *owed_path;
    uint64_t owed_stamp; // of the file that it is to replace
    // And so do the latest few for the history, from the oldest.
    Buffer owed_runs[HISTORY_KEPT];
    int first_owed, owed_count;
} Errand;

struct Saver {
    Workers *workers;
    NamedFile *named;
    Target targets[SAVE_FILE_COUNT];
    Errand errand;
    bool under_way;
    bool is_of_former_attempt; // what is under way
};

static const char *write_in_folder(Arena *scratch, Errand *errand, SaveFile file, const char *path,
                                   Text text) {
    // Each time, so that saving resumes once a full disk has room again.
    const char *failure = system_make_way_to(path);
    // It may be from before a crash, or from another copy of the game, or have been edited.
    if (!failure && system_exists(path) && system_file_stamp(path) != errand->stamps[file]) {
        const RunFile earlier = run_file_read(scratch, path);
        failure = history_keep(scratch, errand->history_folder, &earlier);
    }
    failure = failure ? failure : source_save(path, text);
    errand->stamps[file] = failure ? errand->stamps[file] : system_file_stamp(path);
    return failure;
}

static void write_best(Arena *scratch, Errand *errand) {
    if (errand->paths[SAVE_BEST]) {
        errand->owed_path = errand->paths[SAVE_BEST];
        errand->owed_stamp = system_file_stamp(errand->owed_path);
        buffer_clear(&errand->owed_best);
        buffer_append(&errand->owed_best, buffer_text(&errand->text));
    }
    if (errand->owed_path) {
        // Another copy of the game may have written a better one meanwhile.
        const bool is_overtaken = system_file_stamp(errand->owed_path) != errand->owed_stamp;
        errand->failures[SAVE_BEST] =
            is_overtaken ? NULL
                         : write_in_folder(scratch, errand, SAVE_BEST, errand->owed_path,
                                           buffer_text(&errand->owed_best));
        errand->owed_path = errand->failures[SAVE_BEST] ? errand->owed_path : NULL;
    }
}

static void drop_oldest_owed(Errand *errand) {
    errand->first_owed = (errand->first_owed + 1) % HISTORY_KEPT;
    errand->owed_count--;
}

static void write_history(Arena *scratch, Errand *errand) {
    // One that is too large to read back is told of as the latest.
    if (errand->paths[SAVE_HISTORY] && errand->text.length <= SOURCE_LIMIT_BYTES) {
        if (errand->owed_count == HISTORY_KEPT) {
            drop_oldest_owed(errand);
        }
        Buffer *owed =
            &errand->owed_runs[(errand->first_owed + errand->owed_count++) % HISTORY_KEPT];
        owed->arena = &errand->arena;
        buffer_clear(owed);
        buffer_append(owed, buffer_text(&errand->text));
    }
    const char *failure = NULL;
    while (errand->owed_count > 0 && !failure) {
        const RunFile oldest =
            run_file_parse(scratch, buffer_text(&errand->owed_runs[errand->first_owed]));
        failure = history_keep(scratch, errand->history_folder, &oldest);
        if (!failure) {
            drop_oldest_owed(errand);
        }
    }
    errand->failures[SAVE_HISTORY] = failure;
}

static void write_files(Job *job) {
    Errand *errand = (Errand *)job;
    Arena scratch = {0};
    buffer_clear(&errand->text);
    recording_write(&errand->recording, &errand->text);
    const Text text = buffer_text(&errand->text);
    if (errand->paths[SAVE_NAMED]) {
        const char *copy = NULL;
        errand->failures[SAVE_NAMED] = named_file_write(&scratch, &errand->named, text, &copy);
        errand->copy = copy ? text_copy(&errand->arena, text_of(copy)) : errand->copy;
    }
    if (errand->paths[SAVE_LATEST]) {
        errand->failures[SAVE_LATEST] =
            write_in_folder(&scratch, errand, SAVE_LATEST, errand->paths[SAVE_LATEST], text);
    }
    write_best(&scratch, errand);
    write_history(&scratch, errand);
    arena_free(&scratch);
}

static Target named_target(const NamedFile *named) {
    const char *path = named->output.path;
    Target target = {path, .is_stream = path && system_is_stream(path)};
    if (path && !target.is_stream && system_exists(path)) {
        Arena scratch = {0};
        const RunFile earlier = run_file_read(&scratch, path);
        target.holds_any = earlier.failure || earlier.bytes.length > 0;
        // A win on the level before gives way, since the file is for the level played last.
        target.holds_win = earlier.outcome == OUTCOME_WON && !named->output.force &&
                           system_file_stamp(path) != named->stamp;
        arena_free(&scratch);
    }
    return target;
}

static Target folder_target(const char *path) {
    return (Target){path, system_is_stream(path), .holds_any = system_exists(path)};
}

Saver *saver_open(Arena *arena, Workers *workers, const Archive *archive, NamedFile *named) {
    Saver *saver = ARENA_NEW(arena, Saver, 1);
    saver->workers = workers;
    saver->named = named;
    saver->errand.job.run = write_files;
    saver->errand.text.arena = &saver->errand.arena;
    saver->errand.owed_best.arena = &saver->errand.arena;
    if (named) {
        saver->errand.named = *named;
        saver->targets[SAVE_NAMED] = named_target(named);
    }
    if (archive) {
        saver->errand.history_folder = archive->history_folder;
        saver->targets[SAVE_LATEST] = folder_target(archive->latest_path);
        saver->targets[SAVE_BEST] = folder_target(archive->best_path);
        saver->targets[SAVE_HISTORY].path = archive->history_folder;
    }
    return saver;
}

void saver_wait(Saver *saver) {
    if (!saver->under_way) {
        return;
    }
    const Errand *errand = &saver->errand;
    job_finish(saver->workers, &saver->errand.job);
    saver->under_way = false;
    if (saver->named) {
        saver->named->stamp = errand->named.stamp;
    }
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        Target *target = &saver->targets[file];
        target->failure = errand->failures[file];
        if (errand->paths[file] && !target->failure) {
            target->holds_any = true;
            target->holds_this_attempt = !saver->is_of_former_attempt;
            target->holds_win = errand->recording.standing.outcome == OUTCOME_WON;
        }
    }
}

// Returns whether nothing is being written.
static bool catch_up(Saver *saver) {
    if (saver->under_way && job_is_done(&saver->errand.job)) {
        saver_wait(saver);
    }
    return !saver->under_way;
}

void saver_close(Saver *saver) {
    saver_wait(saver);
    arena_free(&saver->errand.arena);
}

static bool wants(const Target *target, SaveFile file, const Recording *recording,
                  Occasion occasion) {
    const Outcome outcome = recording->standing.outcome;
    // What is sent cannot be taken back, and two recordings in a row are not one.
    if (target->is_stream) {
        return !target->holds_any && (outcome == OUTCOME_WON || occasion == OCCASION_EXIT);
    }
    if (target->holds_this_attempt) {
        return !target->holds_win;
    }
    if (!target->holds_any || !system_exists(target->path)) {
        return true;
    }
    const bool has_ended = outcome != OUTCOME_PLAYING;
    const bool has_action = tape_has_action(&recording->tape);
    return file == SAVE_NAMED ? has_action && (has_ended || !target->holds_win)
                              : has_action || has_ended;
}

bool saver_save(Saver *saver, const Recording *recording, Occasion occasion, SaveAlso also) {
    if (occasion == OCCASION_ROUTINE && !catch_up(saver)) {
        return false;
    }
    saver_wait(saver);
    Errand *errand = &saver->errand;
    saver->under_way = errand->owed_path || errand->owed_count > 0;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        const Target *target = &saver->targets[file];
        const bool wanted = file == SAVE_HISTORY
                                ? also.in_history
                                : (file != SAVE_BEST || also.as_best) &&
                                      wants(target, (SaveFile)file, recording, occasion);
        errand->paths[file] = wanted ? target->path : NULL;
        saver->under_way |= errand->paths[file] != NULL;
    }
    saver->is_of_former_attempt = false;
    if (saver->under_way) {
        recording_copy(&errand->arena, &errand->recording, recording);
        job_start(saver->workers, &errand->job);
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
        copy = saver->errand.copy;
        saver->errand.copy = NULL;
    }
    return copy;
}

const char *saver_path(const Saver *saver, SaveFile file) {
    return saver->targets[file].path;
}

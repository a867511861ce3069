#include "game/app/saver.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"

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
    const char *paths[SAVE_FILE_COUNT];    // NULL for those that it leaves alone
    const char *failures[SAVE_FILE_COUNT]; // of the latest try at each
    // A best run that could not be written outlives its attempt here, and goes with each errand.
    Buffer owed_best;
    const char *owed_path;
    uint64_t owed_stamp; // of the file that it is to replace
} Errand;

struct Saver {
    Workers *workers;
    Target targets[SAVE_FILE_COUNT];
    Errand errand;
    bool under_way;
    bool is_of_former_attempt; // what is under way
};

static const char *write_file(SaveFile file, const char *path, Text text) {
    // Each time, so that saving resumes once a full disk has room again.
    const char *failure = file == SAVE_NAMED ? NULL : system_make_way_to(path);
    return failure ? failure : source_save(path, text);
}

static void write_owed_best(Errand *errand) {
    // Another copy of the game may have written a better one meanwhile.
    const bool is_overtaken = system_file_stamp(errand->owed_path) != errand->owed_stamp;
    errand->failures[SAVE_BEST] =
        is_overtaken ? NULL
                     : write_file(SAVE_BEST, errand->owed_path, buffer_text(&errand->owed_best));
    errand->owed_path = errand->failures[SAVE_BEST] ? errand->owed_path : NULL;
}

static void write_files(Job *job) {
    Errand *errand = (Errand *)job;
    buffer_clear(&errand->text);
    recording_write(&errand->recording, &errand->text);
    for (SaveFile file = 0; file < SAVE_FILE_COUNT; file++) {
        if (errand->paths[file]) {
            errand->failures[file] =
                write_file(file, errand->paths[file], buffer_text(&errand->text));
        }
    }
    if (errand->paths[SAVE_BEST]) {
        errand->owed_path = errand->failures[SAVE_BEST] ? errand->paths[SAVE_BEST] : NULL;
        if (errand->owed_path) {
            errand->owed_stamp = system_file_stamp(errand->owed_path);
            buffer_clear(&errand->owed_best);
            buffer_append(&errand->owed_best, buffer_text(&errand->text));
        }
    } else if (errand->owed_path) {
        write_owed_best(errand);
    }
}

Saver *saver_open(Arena *arena, Workers *workers, const char *const paths[SAVE_FILE_COUNT]) {
    Saver *saver = ARENA_NEW(arena, Saver, 1);
    saver->workers = workers;
    saver->errand.job.run = write_files;
    saver->errand.text.arena = &saver->errand.arena;
    saver->errand.owed_best.arena = &saver->errand.arena;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        const char *path = paths[file];
        const bool is_kept = path && file != SAVE_NAMED && system_exists(path);
        saver->targets[file] = (Target){path, path && system_is_stream(path), .holds_any = is_kept};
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
    if (!target->holds_any || outcome != OUTCOME_PLAYING) {
        return true;
    }
    return tape_has_action(&recording->tape) && !(target->holds_win && file == SAVE_NAMED);
}

bool saver_save(Saver *saver, const Recording *recording, Occasion occasion, bool is_best) {
    if (occasion == OCCASION_ROUTINE && !catch_up(saver)) {
        return false;
    }
    saver_wait(saver);
    Errand *errand = &saver->errand;
    saver->under_way = errand->owed_path != NULL;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        const Target *target = &saver->targets[file];
        const bool wanted =
            (file != SAVE_BEST || is_best) && wants(target, (SaveFile)file, recording, occasion);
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

const char *saver_path(const Saver *saver, SaveFile file) {
    return saver->targets[file].path;
}

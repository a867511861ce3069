#include "game/language/diagnosis.h"

#include "game/check/check.h"
#include "game/language/replay_search.h"
#include "game/level_text/read.h"
#include "game/replay/level_link.h"
#include "game/replay/playback.h"
#include "game/replay/statements.h"

// About what a tick costs for the player, and for each guard.
enum { WORK_OF_A_FIGURE = 10 };

// Returns false if it did not get as far as the steps.
static bool read_run(Snapshot *snapshot, const TextFile *file, Diagnosis *diagnosis,
                     Report *report) {
    Arena *arena = snapshot->arena;
    Replay *run = replay_open_with(arena, &file->source, &snapshot->loader, report);
    diagnosis->run = run;
    const LevelLink link = run && run->is_whole
                               ? level_link_follow(arena, run, &snapshot->loader, report)
                               : (LevelLink){0};
    const Level *level = link.source ? level_read(arena, link.source, link.text, report) : NULL;
    if (level && replay_read_steps(arena, run, level, report)) {
        level_link_warn_of_others(arena, run, level, report);
        diagnosis->level = level;
    }
    return level != NULL;
}

static bool checks_anything(const Replay *run) {
    bool checks = run->has_checkpoints;
    for (int i = 0; i < run->steps.count && !checks; i++) {
        checks = step_has_expectation(&run->steps.items[i]);
    }
    return checks;
}

static void read_replay(Snapshot *snapshot, Diagnosis *diagnosis, Report *report) {
    const TextFile *file = diagnosis->file;
    const Replay *own = replay_peek(snapshot, file->source.path);
    const TextFile *includer = own->level_giver ? NULL : replay_find_includer(snapshot, file);
    if (!read_run(snapshot, includer ? includer : file, diagnosis, report)) {
        // A fault in the level should not hide those of the line that is being typed.
        replay_list_statements(snapshot->arena, own, report);
    }
    diagnosis->includer = includer;
    diagnosis->needs_check = diagnosis->level && !includer && !checks_anything(diagnosis->run) &&
                             !replay_find_includer(snapshot, file);
}

Diagnosis diagnosis_read(Snapshot *snapshot, const TextFile *file, Report *report) {
    Diagnosis diagnosis = {snapshot, .file = file};
    if (file->is_replay) {
        read_replay(snapshot, &diagnosis, report);
    } else {
        diagnosis.level = level_read(snapshot->arena, &file->source, file->source.text, report);
    }
    return diagnosis;
}

int64_t diagnosis_most_work(const Diagnosis *diagnosis) {
    return diagnosis->run ? 0 : MOST_CHECK_WORK;
}

static void play(Arena *arena, const Diagnosis *diagnosis, Budget *budget, Report *report) {
    const Level *level = diagnosis->level;
    Sim *sim =
        sim_new_with_budget(arena, stage_build(arena, level, &diagnosis->run->rules), budget);
    Playback playback = playback_start(diagnosis->run, sim, CHECKPOINTS_COMPARE, report);
    const int64_t tick_work = (int64_t)WORK_OF_A_FIGURE * (1 + level->guards.count);
    while (budget_spend(budget, tick_work) && playback_tick(&playback)) {
    }
    if (diagnosis->needs_check) {
        playback_require_check(&playback);
    }
}

void diagnosis_run(const Diagnosis *diagnosis, Budget *budget, Report *report) {
    Arena arena = {0};
    if (diagnosis->run) {
        play(&arena, diagnosis, budget, report);
    } else {
        check_level(stage_build(&arena, diagnosis->level, &diagnosis->level->rules), budget,
                    report);
    }
    arena_free(&arena);
}

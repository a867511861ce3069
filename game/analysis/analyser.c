#include "game/analysis/analyser.h"

#include "engine/system/system.h"
#include "game/check/check.h"

enum {
    // For each part: up to half a minute or so.
    MOST_WORK = 300000000,
    // An exposure map has about this many spots, within the limits below.
    SPOTS = 200000,
    FEWEST_SPOTS_PER_HEX = 2,
    MOST_SPOTS_PER_HEX = 4,
};

struct Analyser {
    Job job;
    Workers *workers;
    const Stage *stage;
    Arena *arena;
    SolveOptions options;
    bool is_busy;
    Analysis known;
    Arena known_arenas[ANALYSIS_COUNT];

    // The job's, while it runs.
    Analysis found;
    Arena found_arena;
};

static int spots_per_hex(const Map *map) {
    int spots = MOST_SPOTS_PER_HEX;
    while (spots > FEWEST_SPOTS_PER_HEX && map->cols * map->rows * spots * spots > SPOTS) {
        spots--;
    }
    return spots;
}

static void analyse_part(Job *job) {
    Analyser *analyser = (Analyser *)job;
    Arena *arena = &analyser->found_arena;
    const Stage *stage = analyser->stage;
    JobBudget allowed = job_budget(job, MOST_WORK);
    Budget *budget = &allowed.budget;
    Analysis *found = &analyser->found;
    switch (found->part) {
    case ANALYSIS_PATROLS:
        found->patrols = patrol_paths_trace(arena, stage, budget);
        found->sent_rounds = patrol_paths_trace_sent(arena, stage, budget);
        break;
    case ANALYSIS_FAULTS:
        check_level(stage, budget, &found->faults);
        break;
    case ANALYSIS_TIMING:
        found->timings = round_timings_measure(arena, stage, budget);
        break;
    case ANALYSIS_EXPOSURE:
        found->exposure = exposure_measure(arena, stage, spots_per_hex(&stage->level->map), budget);
        found->exposure = budget->is_spent ? (Exposure){0} : found->exposure;
        break;
    default:
        solve_with(arena, stage, analyser->options, budget, &found->faults, &found->solution);
        if (found->solution.result == SOLVE_ROUTE && job_yield(job)) {
            found->commands = solution_commands(arena, &found->solution, stage);
        }
        // A search frees far more than the design view ever holds.
        system_return_memory();
        break;
    }
}

Analyser *analyser_open(Arena *arena, Workers *workers) {
    Analyser *analyser = ARENA_NEW(arena, Analyser, 1);
    analyser->job.run = analyse_part;
    analyser->workers = workers;
    analyser->arena = arena;
    return analyser;
}

// Drops whatever the job found that has not been taken.
static void end_job(Analyser *analyser) {
    if (analyser->is_busy) {
        job_cancel(analyser->workers, &analyser->job);
        report_free(&analyser->found.faults);
        arena_free(&analyser->found_arena);
        analyser->is_busy = false;
    }
}

void analyser_close(Analyser *analyser) {
    end_job(analyser);
    report_free(&analyser->known.faults);
    for (int part = 0; part < ANALYSIS_COUNT; part++) {
        arena_free(&analyser->known_arenas[part]);
    }
}

void analyser_restart(Analyser *analyser, const Stage *stage, PlaceList via, PlaceList avoid) {
    end_job(analyser);
    ARRAY_COPY(analyser->arena, &analyser->options.via, &via);
    ARRAY_COPY(analyser->arena, &analyser->options.avoid, &avoid);
    analyser->stage = stage;
    analyser->known.part = ANALYSIS_PATROLS;
    analyser->known.solution = (Solution){0};
    analyser->known.commands = (CommandList){0};
}

static void take_results(Analyser *analyser) {
    Analysis *known = &analyser->known;
    Analysis *found = &analyser->found;
    switch (found->part) {
    case ANALYSIS_PATROLS:
        known->patrols = found->patrols;
        known->sent_rounds = found->sent_rounds;
        break;
    case ANALYSIS_FAULTS:
        report_free(&known->faults);
        known->faults = found->faults;
        found->faults = (Report){0};
        break;
    case ANALYSIS_TIMING:
        known->timings = found->timings;
        break;
    case ANALYSIS_EXPOSURE:
        known->exposure = found->exposure;
        break;
    default:
        known->solution = found->solution;
        known->commands = found->commands;
        break;
    }
    arena_free(&analyser->known_arenas[found->part]);
    analyser->known_arenas[found->part] = analyser->found_arena;
    analyser->found_arena = (Arena){0};
    known->part++;
}

bool analyser_poll(Analyser *analyser, AnalysisPart last) {
    const bool has_news = analyser->is_busy && job_is_done(&analyser->job);
    if (has_news) {
        take_results(analyser);
        end_job(analyser);
    }
    if (!analyser->is_busy && analyser->stage && analyser->known.part <= last) {
        analyser->is_busy = true;
        analyser->found = (Analysis){.part = analyser->known.part};
        job_start(analyser->workers, &analyser->job);
    }
    return has_news;
}

const Analysis *analyser_analysis(const Analyser *analyser) {
    return &analyser->known;
}

#include "game/design/appraiser.h"

#include "engine/system/system.h"
#include "game/audit/audit.h"

enum {
    // For each topic: up to half a minute or so, or a second.
    MOST_WORK = 300000000,
    MOST_WORK_ALONE = 10000000,
    // An exposure map has about this many spots, within the limits below.
    SPOTS = 200000,
    FEWEST_SPOTS_PER_HEX = 2,
    MOST_SPOTS_PER_HEX = 4,
};

typedef struct Vigil {
    Patience patience;
    atomic_bool is_cancelled;
} Vigil;

struct Appraiser {
    Job job;
    Workers *workers;
    const Stage *stage;
    bool is_busy;
    Appraisal known;
    Arena known_arenas[TOPIC_COUNT];

    // The job's, while it runs.
    Vigil vigil;
    Appraisal found;
    Arena found_arena;
};

static bool is_wanted(Patience *patience) {
    return !atomic_load(&((Vigil *)patience)->is_cancelled);
}

static int spots_per_hex(const Map *map) {
    int spots = MOST_SPOTS_PER_HEX;
    while (spots > FEWEST_SPOTS_PER_HEX && map->cols * map->rows * spots * spots > SPOTS) {
        spots--;
    }
    return spots;
}

static void study(Job *job) {
    Appraiser *appraiser = (Appraiser *)job;
    Arena *arena = &appraiser->found_arena;
    const Stage *stage = appraiser->stage;
    Patience *patience = &appraiser->vigil.patience;
    Appraisal *found = &appraiser->found;
    switch (found->topic) {
    case TOPIC_PATROLS:
        found->patrols = patrols_trace(arena, stage, patience);
        break;
    case TOPIC_FAULTS:
        audit_level(stage, patience, &found->faults);
        break;
    case TOPIC_EXPOSURE:
        found->exposure =
            exposure_measure(arena, stage, spots_per_hex(&stage->level->map), patience);
        found->exposure = patience->is_lost ? (Exposure){0} : found->exposure;
        break;
    default:
        solve(arena, stage, patience, &found->faults, &found->solution);
        if (found->solution.finding == FINDING_ROUTE && is_wanted(patience)) {
            found->commands = solution_commands(arena, &found->solution, stage);
        }
        // A search frees far more than the design view ever holds, and then this thread sleeps.
        system_return_memory();
        break;
    }
}

Appraiser *appraiser_open(Arena *arena, Workers *workers) {
    Appraiser *appraiser = ARENA_NEW(arena, Appraiser, 1);
    appraiser->job.run = study;
    appraiser->workers = workers;
    return appraiser;
}

// Drops whatever the job found that has not been taken.
static void end_job(Appraiser *appraiser) {
    if (appraiser->is_busy) {
        atomic_store(&appraiser->vigil.is_cancelled, true);
        job_finish(appraiser->workers, &appraiser->job);
        report_free(&appraiser->found.faults);
        arena_free(&appraiser->found_arena);
        appraiser->is_busy = false;
    }
}

void appraiser_close(Appraiser *appraiser) {
    end_job(appraiser);
    report_free(&appraiser->known.faults);
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        arena_free(&appraiser->known_arenas[topic]);
    }
}

void appraiser_restart(Appraiser *appraiser, const Stage *stage) {
    end_job(appraiser);
    appraiser->stage = stage;
    appraiser->known.topic = TOPIC_PATROLS;
    appraiser->known.solution = (Solution){0};
    appraiser->known.commands = (CommandList){0};
}

static void take_findings(Appraiser *appraiser) {
    Appraisal *known = &appraiser->known;
    Appraisal *found = &appraiser->found;
    switch (found->topic) {
    case TOPIC_PATROLS:
        known->patrols = found->patrols;
        break;
    case TOPIC_FAULTS:
        report_free(&known->faults);
        known->faults = found->faults;
        found->faults = (Report){0};
        break;
    case TOPIC_EXPOSURE:
        known->exposure = found->exposure;
        break;
    default:
        known->solution = found->solution;
        known->commands = found->commands;
        break;
    }
    arena_free(&appraiser->known_arenas[found->topic]);
    appraiser->known_arenas[found->topic] = appraiser->found_arena;
    appraiser->found_arena = (Arena){0};
    known->topic++;
}

bool appraiser_poll(Appraiser *appraiser, Topic last) {
    const bool has_news = appraiser->is_busy && job_is_done(&appraiser->job);
    if (has_news) {
        take_findings(appraiser);
        end_job(appraiser);
    }
    if (!appraiser->is_busy && appraiser->stage && appraiser->known.topic <= last) {
        appraiser->is_busy = true;
        appraiser->found = (Appraisal){.topic = appraiser->known.topic};
        appraiser->vigil.patience = (Patience){
            .lasts = is_wanted, .most_work = appraiser->workers ? MOST_WORK : MOST_WORK_ALONE};
        atomic_store(&appraiser->vigil.is_cancelled, false);
        job_start(appraiser->workers, &appraiser->job);
    }
    return has_news;
}

const Appraisal *appraiser_appraisal(const Appraiser *appraiser) {
    return &appraiser->known;
}

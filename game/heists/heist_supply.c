#include "game/heists/heist_supply.h"

#include "engine/platform/workers.h"

typedef struct MakeJob {
    Job job;
    HeistSeed seed;
    const char *data_folder;
    GenerateProgress progress;
    Arena arena;
    Text text; // empty if it was given up
} MakeJob;

// Makes one level at a time.
typedef struct Maker {
    Workers *workers;
    MakeJob making;
    bool is_busy;
} Maker;

enum { MAKER_AWAITED, MAKER_AHEAD, MAKER_COUNT };

typedef struct ReadyHeist {
    HeistSeed seed;
    LevelEntry *entry;
} ReadyHeist;

struct HeistSupply {
    Arena *arena;
    Catalogue *catalogue;
    const char *data_folder;
    Maker makers[MAKER_COUNT];
    ARRAY(ReadyHeist) ready;
};

static void make(Job *job) {
    MakeJob *making = (MakeJob *)job;
    JobBudget budget = job_budget(job, 0);
    Arena scratch = {0};
    const Text text =
        generate_level(&scratch, making->seed, &budget.budget, NULL, &making->progress).text;
    if (text.length > 0) {
        making->text = text_of(text_copy(&making->arena, text));
        heist_store_save(making->data_folder, making->seed, text);
    }
    arena_free(&scratch);
    system_return_memory();
}

HeistSupply *heist_supply_open(Arena *arena, Catalogue *catalogue, bool may_use_threads) {
    HeistSupply *supply = ARENA_NEW(arena, HeistSupply, 1);
    supply->arena = arena;
    supply->catalogue = catalogue;
    supply->data_folder = catalogue->profile->folders[PROFILE_PROGRESS];
    supply->makers[MAKER_AWAITED].workers = workers_open_background(arena, may_use_threads);
    supply->makers[MAKER_AHEAD].workers = workers_open_idle(arena, may_use_threads);
    return supply;
}

void heist_supply_close(HeistSupply *supply) {
    for (int i = 0; i < MAKER_COUNT; i++) {
        Maker *maker = &supply->makers[i];
        if (maker->is_busy) {
            job_cancel(maker->workers, &maker->making.job);
        }
        arena_free(&maker->making.arena);
        workers_close(maker->workers);
    }
}

static LevelEntry *find_ready(const HeistSupply *supply, HeistSeed seed) {
    for (int i = 0; i < supply->ready.count; i++) {
        if (heist_seed_equal(supply->ready.items[i].seed, seed)) {
            return supply->ready.items[i].entry;
        }
    }
    return NULL;
}

// Its file is read only now, since it may have come in during play.
LevelEntry *heist_supply_find(const HeistSupply *supply, HeistSeed seed) {
    LevelEntry *entry = find_ready(supply, seed);
    if (entry) {
        entry_refresh(supply->catalogue, entry);
    }
    return entry;
}

void heist_supply_store(const HeistSupply *supply, HeistSeed seed) {
    Arena scratch = {0};
    Text text = {0};
    if (!file_read(&scratch, find_ready(supply, seed)->file, SOURCE_LIMIT_BYTES, &text)) {
        heist_store_save(supply->data_folder, seed, text);
    }
    arena_free(&scratch);
}

static bool is_lacking(const HeistSupply *supply, HeistSeed seed) {
    return seed.difficulty != 0 && !find_ready(supply, seed);
}

// Frees the arena that the text is in.
static void take_in(HeistSupply *supply, MakeJob *making) {
    if (making->text.length > 0 && is_lacking(supply, making->seed)) {
        const char *name = heist_store_file_name(&making->arena, making->seed, making->text);
        ARRAY_PUSH(supply->arena, &supply->ready,
                   (ReadyHeist){making->seed, catalogue_describe_generated(supply->catalogue, name,
                                                                           making->text)});
    }
    arena_free(&making->arena);
}

static bool is_making(const Maker *maker, HeistSeed seed) {
    return maker->is_busy && heist_seed_equal(maker->making.seed, seed) &&
           !atomic_load(&maker->making.job.is_cancelled);
}

static void begin(HeistSupply *supply, Maker *maker, HeistSeed seed) {
    MakeJob *making = &maker->making;
    *making = (MakeJob){{.run = make}, seed, .data_folder = supply->data_folder};
    making->text = heist_store_load(&making->arena, supply->data_folder, seed);
    if (making->text.length > 0) {
        take_in(supply, making);
    } else {
        maker->is_busy = true;
        job_start(maker->workers, &making->job);
    }
}

static void set_to(HeistSupply *supply, Maker *maker, HeistSeed seed) {
    if (maker->is_busy && !(is_making(maker, seed) && is_lacking(supply, seed))) {
        job_give_up(&maker->making.job);
    } else if (!maker->is_busy && is_lacking(supply, seed)) {
        begin(supply, maker, seed);
    }
}

static bool is_on_fiber(const Maker *maker) {
    return maker->workers->count == 0;
}

bool heist_supply_update(HeistSupply *supply, HeistWants wants) {
    const int known = supply->ready.count;
    for (int i = 0; i < MAKER_COUNT; i++) {
        Maker *maker = &supply->makers[i];
        if (maker->is_busy && job_is_done(&maker->making.job)) {
            maker->is_busy = false;
            take_in(supply, &maker->making);
        }
    }
    Maker *ahead = &supply->makers[MAKER_AHEAD];
    const bool carries_on = ahead->is_busy && !is_lacking(supply, wants.ahead);
    set_to(supply, ahead, carries_on ? ahead->making.seed : wants.ahead);
    // A busy machine may never get round to an idle thread, and no thread can raise its priority.
    // So the awaited level is begun again even if that thread has it, and the first to finish wins.
    const bool is_in_hand = is_on_fiber(ahead) && is_making(ahead, wants.awaited);
    set_to(supply, &supply->makers[MAKER_AWAITED], is_in_hand ? (HeistSeed){0} : wants.awaited);
    return supply->ready.count > known;
}

HeistProgress heist_supply_progress(const HeistSupply *supply, HeistSeed seed) {
    HeistProgress furthest = {0};
    for (int i = 0; i < MAKER_COUNT; i++) {
        const GenerateProgress *progress = &supply->makers[i].making.progress;
        const int percent = atomic_load(&progress->percent);
        if (is_making(&supply->makers[i], seed) && percent >= furthest.percent) {
            furthest = (HeistProgress){(GenerateStep)atomic_load(&progress->step), percent};
        }
    }
    return furthest;
}

static Workers *first_in_need(const HeistSupply *supply) {
    for (int i = 0; i < MAKER_COUNT; i++) {
        if (supply->makers[i].is_busy && is_on_fiber(&supply->makers[i])) {
            return supply->makers[i].workers;
        }
    }
    return NULL;
}

bool heist_supply_needs_time(const HeistSupply *supply) {
    return first_in_need(supply) != NULL;
}

void heist_supply_give_time(HeistSupply *supply, int milliseconds) {
    workers_give_time(first_in_need(supply), milliseconds);
}

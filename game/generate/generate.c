// The level is that of the first attempt to succeed, by their numbers. Each thread takes the next
// number when it is free, so threads change only how soon that is known.
#include "game/generate/generate.h"

#include "game/generate/attempt.h"

enum {
    MOST_HELPERS = 3,
    // What half of all levels take.
    USUAL_WORK = 70000000,
};

typedef struct Attempts {
    HeistSeed seed;
    atomic_int next;
    atomic_int first_made; // so far; or INT32_MAX
} Attempts;

// One thread's share of them.
typedef struct Maker {
    BudgetPart part;
    Attempts *attempts;
    GenerateProgress *progress;
    int number; // of the attempt in hand
    Arena arena;
    Generated made;
} Maker;

typedef struct Helper {
    Job job;
    JobBudget budget;
    GenerateProgress progress; // which nobody reads
    Maker maker;
} Helper;

// Nobody knows how many attempts it will take, so the progress slows as it nears the end.
static bool may_continue(Budget *budget) {
    const Maker *maker = (Maker *)budget;
    atomic_store(&maker->progress->percent,
                 (int)(100 * budget->work / (budget->work + USUAL_WORK / 2)));
    return budget_part_charge(budget) && maker->number <= atomic_load(&maker->attempts->first_made);
}

static Maker maker_new(Attempts *attempts, Budget *budget, GenerateProgress *progress) {
    Maker maker = {budget_part(budget, 0), attempts, .progress = progress};
    maker.part.budget.may_continue = may_continue;
    return maker;
}

static void make(Maker *maker) {
    Attempts *attempts = maker->attempts;
    Budget *budget = &maker->part.budget;
    while (maker->made.text.length == 0 && !budget->is_spent) {
        maker->number = atomic_fetch_add(&attempts->next, 1);
        maker->made =
            attempt_level(&maker->arena, attempts->seed, maker->number, budget, maker->progress);
    }
    int first = atomic_load(&attempts->first_made);
    while (maker->made.text.length > 0 && maker->number < first &&
           !atomic_compare_exchange_weak(&attempts->first_made, &first, maker->number)) {
    }
}

static void help(Job *job) {
    make(&((Helper *)job)->maker);
}

// Copies what a maker made, if that is the level, and frees it.
static void collect(Arena *arena, Maker *maker, Generated *level) {
    const Generated *made = &maker->made;
    if (maker->number == atomic_load(&maker->attempts->first_made)) {
        level->text = text_of(text_copy(arena, made->text));
        level->proof = solution_copy(arena, &made->proof);
        level->other = solution_copy(arena, &made->other);
        level->danger = made->danger;
    }
    arena_free(&maker->arena);
}

Generated generate_level(Arena *arena, HeistSeed seed, Budget *budget, Workers *workers,
                         GenerateProgress *progress) {
    Attempts attempts = {seed, .first_made = INT32_MAX};
    Helper helpers[MOST_HELPERS] = {0};
    const int count = workers ? int_min(workers->count, MOST_HELPERS) : 0;
    for (Helper *helper = helpers; helper < helpers + count; helper++) {
        helper->job.run = help;
        helper->budget = job_budget(&helper->job, 0);
        helper->maker = maker_new(&attempts, &helper->budget.budget, &helper->progress);
        job_start(workers, &helper->job);
    }
    GenerateProgress unwatched = {0};
    Maker own = maker_new(&attempts, budget, progress ? progress : &unwatched);
    make(&own);
    for (int i = 0; i < count; i++) {
        (budget->is_spent ? job_cancel : job_finish)(workers, &helpers[i].job);
    }
    Generated level = {0};
    collect(arena, &own, &level);
    for (int i = 0; i < count; i++) {
        collect(arena, &helpers[i].maker, &level);
    }
    return budget->is_spent ? (Generated){0} : level;
}

#include "game/generate/generate.h"

#include "game/generate/cast.h"
#include "game/generate/heist_text.h"
#include "game/generate/proving.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/solve/quickest.h"

enum {
    MOST_MENDS = 8,
    // Half of all levels take less, so it is where progress is said to be well along.
    USUAL_WORK = 50000000,
};

// The caller's budget, with progress told from the work done.
typedef struct Meter {
    Budget budget;
    Budget *whole;
    GenerateProgress *progress;
    int64_t charged;
} Meter;

static bool tell_progress(Budget *budget) {
    Meter *meter = (Meter *)budget;
    const int64_t work = budget->work - meter->charged;
    meter->charged = budget->work;
    atomic_store(&meter->progress->percent,
                 (int)(100 * budget->work / (budget->work + USUAL_WORK / 3)));
    return budget_spend(meter->whole, work);
}

// Or NULL, if it has an error.
static const Stage *stage_of(Arena *arena, Text text) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "generated.level", text);
    Report report = {0};
    const Level *level = level_read(arena, source, source->text, &report);
    report_free(&report);
    return level ? stage_build(arena, level, &level->rules) : NULL;
}

// Returns false if it cannot be mended.
static bool mend(Heist *heist, const Stage *stage, const Findings *findings) {
    switch (findings->shortfall) {
    case SHORTFALL_RUSHED:
    case SHORTFALL_TOO_EASY:
        return cast_reinforce(heist, &findings->course, heist_text_origin(heist));
    case SHORTFALL_START_NOTICED:
    case SHORTFALL_TOO_HARD:
    case SHORTFALL_NO_ROUTE:
        return cast_dismiss(
            heist, findings->guard == NO_GUARD
                       ? NO_DUTY
                       : cast_find(heist, stage->level->guards.items[findings->guard].name));
    default:
        return false;
    }
}

// Only those that one of the routes shows to be within reach, and the optional loot.
static ChallengeSet challenges_for(const Solution *routes) {
    ChallengeSet set = challenge_bit(CHALLENGE_ALL_LOOT);
    for (int i = 0; i < PROVEN_ROUTES; i++) {
        const VerbSet verbs = plan_verbs(&routes[i].plan);
        set |= verbs >> VERB_RUN & 1 ? 0 : challenge_bit(CHALLENGE_NO_RUN);
        set |= verbs >> VERB_CROUCH & 1 ? 0 : challenge_bit(CHALLENGE_NO_CROUCH);
    }
    return set | challenge_bit(CHALLENGE_NO_REWIND);
}

// Sets the par, and gives the level as it will be written; or no text, if that has a fault.
static Generated finish(Arena *arena, Arena *scratch, const Prover *prover, Heist *heist,
                        const Findings *findings) {
    const Solution *routes = findings->routes;
    const bool is_second_quicker = solution_is_better(&routes[1], &routes[0]);
    const Solution *proof = &routes[is_second_quicker];
    heist->par = quickest_par(&proof->plan);
    heist->challenges = challenges_for(routes);
    const Text text = heist_text(scratch, heist);
    const Stage *finished = stage_of(scratch, text);
    return finished && prove_sound(prover, finished)
               ? (Generated){level_format(arena, finished->level, text),
                             solution_copy(arena, proof),
                             solution_copy(arena, &routes[!is_second_quicker]), findings->danger}
               : (Generated){0};
}

static Generated prove_and_mend(Arena *arena, Prover *prover, Heist *heist) {
    Generated generated = {0};
    bool may_go_on = true;
    for (int mends = 0; may_go_on && mends <= MOST_MENDS; mends++) {
        Arena scratch = {0};
        const Stage *stage = stage_of(&scratch, heist_text(&scratch, heist));
        Findings findings = {SHORTFALL_FAULTY, .guard = NO_GUARD};
        if (stage) {
            findings = prove_level(&scratch, prover, stage);
        }
        if (findings.shortfall == SHORTFALL_NONE) {
            generated = finish(arena, &scratch, prover, heist, &findings);
        }
        may_go_on = !prover->budget->is_spent && mend(heist, stage, &findings);
        arena_free(&scratch);
    }
    return generated;
}

Generated generate_level(Arena *arena, HeistSeed seed, Budget *budget, Workers *workers,
                         GenerateProgress *progress) {
    GenerateProgress unwatched = {0};
    Meter meter = {
        {.may_continue = tell_progress}, budget, .progress = progress ? progress : &unwatched};
    Generated generated = {0};
    for (int attempt = 0; generated.text.length == 0 && !meter.budget.is_spent; attempt++) {
        Arena scratch = {0};
        Prover prover = {&scratch, seed.difficulty, &meter.budget, workers,
                         .progress = meter.progress};
        Heist heist;
        atomic_store(&meter.progress->step, GENERATE_BUILDING);
        if (heist_plan(&scratch, seed, attempt, prover.budget, &heist)) {
            generated = prove_and_mend(arena, &prover, &heist);
        }
        arena_free(&scratch);
    }
    return meter.budget.is_spent ? (Generated){0} : generated;
}

#include "game/generate/attempt.h"

#include "game/generate/cast.h"
#include "game/generate/heist_text.h"
#include "game/generate/proving.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/solve/quickest.h"

// The second are those that follow a failed search, which cost most.
enum { MOST_MENDS = 10, MOST_SETBACKS = 2 };

// Of the heist as it now stands; or NULL, if its text has an error.
static const Stage *stage_of(Arena *arena, const Heist *heist) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "generated.level", heist_text(arena, heist));
    Report report = {0};
    const Level *level = level_read(arena, source, source->text, &report);
    report_free(&report);
    return level ? stage_build(arena, level, &level->rules) : NULL;
}

// Returns false if it cannot be mended.
static bool mend(Heist *heist, const Stage *stage, const Assessment *assessment) {
    switch (assessment->shortfall) {
    case SHORTFALL_RUSHED:
    case SHORTFALL_TOO_EASY:
        return cast_reinforce(heist, &assessment->course, heist_text_origin(heist));
    case SHORTFALL_TOO_HARD:
        return cast_dismiss(heist, cast_latest(heist));
    case SHORTFALL_CHOKED:
        return cast_relieve(heist, point_add(assessment->choke, heist_text_origin(heist)));
    case SHORTFALL_START_NOTICED:
    case SHORTFALL_NO_ROUTE:
        return assessment->guard != NO_GUARD &&
               cast_dismiss(heist,
                            cast_find(heist, stage->level->guards.items[assessment->guard].name));
    default:
        return false;
    }
}

// The optional loot, and those that one of the routes shows to be within reach.
static ChallengeSet challenges_for(const Solution *routes) {
    ChallengeSet set = challenge_bit(CHALLENGE_ALL_LOOT) | challenge_bit(CHALLENGE_NO_TOOLS);
    for (int i = 0; i < PROVEN_ROUTES; i++) {
        const VerbSet verbs = plan_verbs(&routes[i].plan);
        set |= verbs >> VERB_RUN & 1 ? 0 : challenge_bit(CHALLENGE_NO_RUN);
        set |= verbs >> VERB_CROUCH & 1 ? 0 : challenge_bit(CHALLENGE_NO_CROUCH);
    }
    return set;
}

// Sets the par, and gives the level as it will be written; or no text, if that has a fault.
static Generated finish(Arena *arena, const Prover *prover, Heist *heist,
                        const Assessment *assessment) {
    const Solution *routes = assessment->routes;
    const bool is_second_quicker = solution_is_better(&routes[1], &routes[0]);
    heist->par = quickest_par(&routes[is_second_quicker].plan);
    heist->challenges = challenges_for(routes);
    const Stage *stage = stage_of(prover->arena, heist);
    if (!stage || !prove_sound(prover, stage)) {
        return (Generated){0};
    }
    return (Generated){level_format(arena, stage->level, stage->level->source->text),
                       solution_copy(arena, &routes[is_second_quicker]),
                       solution_copy(arena, &routes[!is_second_quicker]), assessment->danger};
}

Generated attempt_level(Arena *arena, HeistSeed seed, int number, Budget *budget,
                        GenerateProgress *progress) {
    Arena lasting = {0};
    Prover prover = {&lasting, seed.difficulty, budget, .progress = progress};
    Heist heist;
    Generated generated = {0};
    atomic_store(&progress->step, GENERATE_BUILDING);
    bool may_go_on = heist_plan(&lasting, seed, number, budget, &heist);
    for (int mends = 0, setbacks = 0; may_go_on && mends <= MOST_MENDS; mends++) {
        Arena scratch = {0};
        const Stage *stage = stage_of(&scratch, &heist);
        const Assessment assessment = stage ? prove_level(&scratch, &prover, stage)
                                            : (Assessment){.shortfall = SHORTFALL_FAULTY};
        if (assessment.shortfall == SHORTFALL_NONE) {
            generated = finish(arena, &prover, &heist, &assessment);
        }
        setbacks += assessment.shortfall == SHORTFALL_NO_ROUTE;
        may_go_on =
            !budget->is_spent && setbacks <= MOST_SETBACKS && mend(&heist, stage, &assessment);
        arena_free(&scratch);
    }
    arena_free(&lasting);
    return budget->is_spent ? (Generated){0} : generated;
}

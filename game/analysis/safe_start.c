#include "game/analysis/safe_start.h"

#include "game/solve/plan.h"

enum { IDLING_TICKS = 60 * TICKS_PER_SECOND };

StartNoticed safe_start_test(const Stage *stage, Budget *budget) {
    Arena arena = {0};
    Sim *sim = sim_new(&arena, stage);
    StartNoticed noticed = {NO_GUARD, 0};
    while (noticed.guard == NO_GUARD && noticed.tick < IDLING_TICKS &&
           budget_spend(budget, plan_tick_work(stage, NULL))) {
        sim_step(sim, (Command){0});
        noticed.tick++;
        for (int i = stage->level->guards.count - 1; i >= 0; i--) {
            const Guard *guard = &sim->state->guards[i];
            noticed.guard = guard->sees_player || guard->mood != MOOD_CALM ? i : noticed.guard;
        }
    }
    arena_free(&arena);
    return noticed;
}

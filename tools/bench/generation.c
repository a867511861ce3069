#include "tools/bench/generation.h"

#include "engine/system/system.h"
#include "tools/bench/samples.h"
#include "tools/bench/solves.h"
#include "tools/bench/woodland.h"

// Far more than any should need, so that one which never ends is counted and not waited for.
#define MOST_WORK INT64_C(5000000000)

typedef struct Timings {
    int seeds, solved;
    Samples makes, solves, dangers, guards, proofs;
} Timings;

static double percentile(const Samples *samples, int percent) {
    return samples_percentile(samples->items, samples->count, percent);
}

static GenerationFigures sum_up(const Timings *timings) {
    return (GenerationFigures){timings->seeds,
                               timings->solves.count,
                               percentile(&timings->makes, 50),
                               percentile(&timings->makes, 100),
                               percentile(&timings->solves, 50),
                               percentile(&timings->solves, 100),
                               timings->solved,
                               percentile(&timings->dangers, 0),
                               percentile(&timings->dangers, 100),
                               percentile(&timings->guards, 50),
                               percentile(&timings->proofs, 50),
                               (double)system_peak_bytes() / 1e6};
}

static void measure(Arena *kept, HeistSeed seed, Workers *workers, Timings *timings) {
    Arena arena = {0};
    const double start = window_clock();
    const Generated generated =
        generate_level(&arena, seed, &(Budget){.most_work = MOST_WORK}, workers, NULL);
    const double seconds = window_clock() - start;
    const bool is_made = generated.text.length > 0;
    const TimedSolve solve =
        is_made ? solves_time(&arena, generated.text, workers) : (TimedSolve){0};
    Timings *const columns[] = {&timings[0], &timings[seed.difficulty]};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        Timings *column = columns[i];
        column->seeds++;
        ARRAY_PUSH(kept, &column->makes, seconds);
        if (is_made) {
            column->solved += solution_is_fair(&solve.solution);
            ARRAY_PUSH(kept, &column->solves, solve.seconds);
            ARRAY_PUSH(kept, &column->dangers, generated.danger);
            ARRAY_PUSH(kept, &column->guards, solve.stage->level->guards.count);
            ARRAY_PUSH(kept, &column->proofs,
                       (double)plan_length(&generated.proof.plan) / TICKS_PER_SECOND);
        }
    }
    arena_free(&arena);
}

GenerationTable generation_measure(int seeds, Workers *workers) {
    Arena arena = {0};
    Timings timings[HARDEST_DIFFICULTY + 1] = {0};
    for (int i = 0; i < seeds; i++) {
        measure(&arena, (HeistSeed){(uint32_t)i + 1, EASIEST_DIFFICULTY + i % HARDEST_DIFFICULTY},
                workers, timings);
    }
    GenerationTable table;
    for (int i = 0; i < COUNT_OF(timings); i++) {
        table.columns[i] = sum_up(&timings[i]);
    }
    arena_free(&arena);
    return table;
}

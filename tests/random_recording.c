// Prints a recording of seeded random play, with rewinds, on a seeded level.
// Usage: random-recording SEED
#include "game/level_text/read.h"
#include "tests/random.h"

#include <stdio.h>

enum { BURSTS = 24, BURST_TICKS = 150, FIRST_CAST_SEED = 25 };

int main(int count, char **words) {
    int64_t seed = 0;
    if (count != 2 || !number_parse_whole(text_of(words[1]), &seed)) {
        fprintf(stderr, "Usage: random-recording SEED\n");
        return 2;
    }
    Arena arena = {0};
    Report report = {0};
    // Guards who are slow to see stay suspicious for long; the others mostly chase.
    const char *pace = seed % 2 == 0 ? "set guard.notice.close 9s\nset guard.notice.far 9s" : "";
    const uint32_t number = (uint32_t)seed;
    const char *file = seed >= FIRST_CAST_SEED ? random_cast_file(&arena, number)
                       : seed % 4 < 2          ? arena_printf(&arena, "nightjar level 1\n%s",
                                                              random_level_text(&arena, number))
                                               : random_level_2_file(&arena, number);
    const char *text = arena_printf(&arena, "%s%s", file, pace);
    const Source source = source_decode(&arena, "random.level", text_of(text));
    const Level *level = level_read(&arena, &source, source.text, &report);
    if (level) {
        Sim *sim = sim_new(&arena, stage_build(&arena, level, &level->rules));
        Recorder *recorder = recorder_new(&arena, sim);
        Rng rng = {(uint32_t)seed};
        for (int burst = 0; burst < BURSTS; burst++) {
            if (sim->state->outcome != OUTCOME_PLAYING) {
                recorder_rewind(
                    recorder, int_max(sim->state->tick - rng_between(&rng, 1, 2 * BURST_TICKS), 0));
            }
            random_play(recorder, &rng, BURST_TICKS);
        }
        const Recording recording = recorder_recording(recorder);
        Buffer out = {.arena = &arena};
        recording_write(&recording, &out);
        fputs(buffer_text(&out).chars, stdout);
    }
    report_free(&report);
    arena_free(&arena);
    return level ? 0 : 1;
}

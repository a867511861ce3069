// A replay that reads is played for a few seconds, on a level of this file's if it embeds none.
#include "game/level_text/read.h"
#include "game/replay/playback.h"
#include "game/replay/trace.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_TICKS = 3 * TICKS_PER_SECOND, MOST_WORK = 200000 };

static const char OTHER_LEVEL[] = "nightjar level 2\n"
                                  "map\n"
                                  ".@ .a *  :$ .b\n"
                                  "~  T  .2 .c .>\n"
                                  "end\n"
                                  "stones 3\n"
                                  "lamp a\n"
                                  "door a:ne a:se\n"
                                  "guard Ada pace b wait 1s c\n"
                                  "whistle\n"
                                  "smoke 2\n"
                                  "coshes 1\n"
                                  "key brass on Ada\n"
                                  "prop haystack 1,1\n"
                                  "lever winch a\n"
                                  "bell c name tower\n"
                                  "when pulled winch then open a\n";

void fuzz_check(const FuzzInput *input) {
    Arena *arena = input->arena;
    Replay *replay = replay_open(arena, input->source, input->report);
    if (!replay) {
        REQUIRE(input->report->error_count > 0);
        return;
    }
    const bool embeds = replay->level_path.length == 0;
    const Source *source = embeds ? input->source : fuzz_source(arena, text_of(OTHER_LEVEL));
    const Level *level =
        level_read(arena, source, embeds ? replay->level_text : source->text, input->report);
    if (!level || !replay_read_steps(arena, replay, level, input->report)) {
        REQUIRE(input->report->error_count > 0);
        return;
    }
    Budget budget = {.most_work = MOST_WORK};
    Sim *sim = sim_new_with_budget(arena, stage_build(arena, level, &replay->rules), &budget);
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, input->report);
    while (sim->state->tick < MOST_TICKS && !budget.is_spent && playback_tick(&playback)) {
    }
    Buffer trace = {.arena = arena};
    trace_write(sim->stage, sim->state, &trace);
    fuzz_require_printable(buffer_text(&trace));
}

// A replay that reads is played for a few seconds, on a level of this file's if it embeds none.
// Then it is formatted, which must leave its meaning and its seal alone, and change nothing twice.
#include "game/level_text/read.h"
#include "game/replay/format.h"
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

// What a replay was found to mean.
typedef struct Meaning {
    bool reads;
    Integrity integrity;
    int step_count, error_count;
    int64_t least_ticks;
    Text trace; // of its last state
} Meaning;

// The input stands beside the files in included/, and no include may lead anywhere else.
static bool stays_in_folder(const Source *source) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    while (scanner_next_statement(&scanner)) {
        if (scanner_accept(&scanner, "include") &&
            (text_find(scanner.rest, '/') >= 0 || text_find(scanner.rest, '\\') >= 0)) {
            return false;
        }
    }
    return true;
}

static const Source *source_of(Arena *arena, Text bytes) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, NIGHTJAR_INCLUDED_DIR "/input", bytes);
    return source;
}

static Meaning play(Arena *arena, const Source *source, Report *report) {
    Replay *replay = replay_open(arena, source, report);
    const Replay *giver = replay ? replay->level_giver : NULL;
    const Level *level = NULL;
    if (giver && giver->level_path.length == 0) {
        level = level_read(arena, giver->source, giver->level_text, report);
    } else if (giver) {
        const Source *other = fuzz_source(arena, text_of(OTHER_LEVEL));
        level = level_read(arena, other, other->text, report);
    }
    if (!level || !replay_read_steps(arena, replay, level, report)) {
        REQUIRE(report->error_count > 0);
        return (Meaning){0};
    }
    Budget budget = {.most_work = MOST_WORK};
    Sim *sim = sim_new_with_budget(arena, stage_build(arena, level, &replay->rules), &budget);
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, report);
    while (sim->state->tick < MOST_TICKS && !budget.is_spent && playback_tick(&playback)) {
    }
    Buffer trace = {.arena = arena};
    trace_write(sim->stage, sim->state, &trace);
    fuzz_require_printable(buffer_text(&trace));
    return (Meaning){true,
                     replay->integrity,
                     replay->steps.count,
                     report->error_count,
                     replay->least_ticks,
                     buffer_text(&trace)};
}

static bool format(Arena *arena, Text bytes, Text *formatted) {
    Report report = {0};
    const bool is_formatted =
        replay_format(arena, source_of(arena, bytes), bytes, &report, formatted);
    REQUIRE(is_formatted == (report.error_count == 0));
    report_free(&report);
    return is_formatted;
}

void fuzz_check(const FuzzInput *input) {
    Arena *arena = input->arena;
    if (!stays_in_folder(input->source)) {
        return;
    }
    const Meaning before = play(arena, source_of(arena, input->bytes), input->report);
    Text once = {0};
    Text twice = {0};
    if (!format(arena, input->bytes, &once)) {
        REQUIRE(!before.reads || before.error_count > 0);
        return;
    }
    REQUIRE(format(arena, once, &twice) && text_equal(once, twice));
    Report report = {0};
    const Meaning after = play(arena, source_of(arena, once), &report);
    report_free(&report);
    REQUIRE(after.reads == before.reads && after.integrity == before.integrity);
    REQUIRE(after.step_count == before.step_count && after.least_ticks == before.least_ticks);
    REQUIRE(after.error_count == before.error_count);
    REQUIRE(!before.reads || text_equal(after.trace, before.trace));
}

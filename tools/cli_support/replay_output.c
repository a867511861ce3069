#include "tools/cli_support/replay_output.h"

#include "game/level_text/set_statement.h"
#include "game/replay/format.h"
#include "game/replay/level_reference.h"
#include "tools/cli_support/load.h"

Status replay_output_check(const Playback *from, OutputFile file) {
    return load_would_overwrite(from, file.path)
               ? command_error("the %s would overwrite %s, which is to be read", file.kind->noun,
                               file.path)
               : command_check_output(file);
}

static bool expects_challenge(const Script *script) {
    for (int i = 0; i < script->steps.count; i++) {
        const Step *step = &script->steps.items[i].step;
        if (step_has_expectation(step) && step->expectation.kind == EXPECT_CHALLENGE) {
            return true;
        }
    }
    return false;
}

Text replay_output_text(Arena *arena, const char *output, const Playback *from,
                        const Script *script, const char *writer) {
    const Stage *stage = from->sim->stage;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar replay %d\n", REPLAY_FORMAT_VERSION);
    if (stage->rules.version != stage->level->version) {
        buffer_printf(&text, "rules %d\n", stage->rules.version);
    }
    if (script->rewinds > 0 && expects_challenge(script)) {
        buffer_printf(&text, "rewinds %d\n", script->rewinds);
    }
    level_reference_write(arena, output, stage->level, &text);
    set_write_changes(stage->level, &stage->rules, &text);
    buffer_append_char(&text, '\n');
    script_write(script, stage->level, &text);
    // So that `fmt` has nothing to change, which would break the signature.
    const Source source = source_decode(arena, output, buffer_text(&text));
    Report ignored = {0};
    Text formatted = {0};
    if (replay_format(arena, &source, buffer_text(&text), &ignored, &formatted)) {
        text = (Buffer){.arena = arena};
        buffer_append(&text, formatted);
    }
    report_free(&ignored);
    output_sign(&text, writer);
    return buffer_text(&text);
}

Status replay_output_run(Arena *arena, const char *output, Text text, Report *report,
                         Playback *playback) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, output, text);
    if (load_playback_from(arena, source, NULL, report, playback) != STATUS_OK) {
        command_print_report(report);
        return command_error("%s was not written, since it could not be read back", output);
    }
    while (playback_tick(playback)) {
    }
    return STATUS_OK;
}

// As script_step_count counts them.
static int count_steps(const Replay *replay) {
    int count = replay_has_own_start(replay);
    for (int i = 0; i < replay->steps.count; i++) {
        const StepKind kind = replay->steps.items[i].kind;
        count += kind != STEP_EXPECT && kind != STEP_CHECKPOINT;
    }
    return count;
}

void replay_output_write_headline(const char *output, const Playback *from, const Script *script,
                                  Buffer *out) {
    const int count = script_step_count(script);
    command_write_headline(out, output,
                           arena_printf(out->arena, "%d step%s, from %d", count, plural(count),
                                        count_steps(from->replay)));
}

#include "tools/cli_support/verdict.h"

void verdict_write_line(const Verdict *verdict, Buffer *out) {
    buffer_append(out, text_of(verdict->status == STATUS_OK ? "ok    " : "FAIL  "));
    buffer_append_printable(out, text_of(verdict->path));
    if (verdict->status == STATUS_OK) {
        const State *state = verdict->playback->sim->state;
        const int checks = verdict->playback->checks_made;
        buffer_printf(out, " (%s at tick %d, %d check%s)", OUTCOME_NAMES[state->outcome],
                      state->tick, checks, plural(checks));
    } else {
        buffer_append(out, text_of(": "));
        buffer_append_printable(out, text_of(report_first_error(verdict->report)->message));
        if (verdict->report->error_count > 1) {
            buffer_printf(out, " (and %d more)", verdict->report->error_count - 1);
        }
    }
    buffer_append_char(out, '\n');
}

static void write_mismatch(const Mismatch *mismatch, Buffer *out) {
    buffer_printf(out,
                  ", \"mismatch\": {\"last_agreed\": %d, \"first_differing\": %d, \"parts\": [",
                  mismatch->last_agreed, mismatch->first_differing);
    const char *comma = "";
    for (int part = 0; part < PART_COUNT; part++) {
        if (mismatch->parts[part]) {
            buffer_printf(out, "%s\"%s\"", comma, PART_NAMES[part]);
            comma = ", ";
        }
    }
    buffer_printf(out, "]}");
}

void verdict_write_json(const Verdict *verdict, Buffer *out) {
    static const State NOT_RUN = {0};
    const Playback *playback = verdict->playback;
    const State *state = playback ? playback->sim->state : &NOT_RUN;
    buffer_printf(out, "{\"file\": ");
    buffer_append_json(out, text_of(verdict->path));
    buffer_printf(out,
                  ", \"ok\": %s, \"outcome\": \"%s\", \"ticks\": %d, \"checks\": %d, "
                  "\"times_seen\": %d, \"rewinds\": %d",
                  json_bool(verdict->status == STATUS_OK), OUTCOME_NAMES[state->outcome],
                  state->tick, playback ? playback->checks_made : 0, state->times_seen,
                  playback ? playback->replay->rewinds : 0);
    if (playback && playback->mismatched) {
        write_mismatch(&playback->mismatch, out);
    }
    buffer_printf(out, ", \"diagnostics\": ");
    report_write_json(verdict->report, out);
    buffer_append_char(out, '}');
}

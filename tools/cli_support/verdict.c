#include "tools/cli_support/verdict.h"

static void write_challenges(const char *heading, ChallengeSet set, Buffer *out) {
    const char *before = heading;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (set & challenge_bit(kind)) {
            buffer_printf(out, "%s%s", before, CHALLENGE_TYPES[kind].keyword);
            before = ", ";
        }
    }
}

void verdict_write_line(const Verdict *verdict, Buffer *out) {
    buffer_append(out, text_of(verdict->status == STATUS_OK ? "ok    " : "FAIL  "));
    buffer_append_printable(out, text_of(verdict->path));
    if (verdict->status == STATUS_OK) {
        const State *state = verdict->playback->sim->state;
        const int checks = verdict->playback->checks_made;
        buffer_printf(out, " (%s at tick %d, %d check%s", OUTCOME_NAMES[state->outcome],
                      state->tick, checks, plural(checks));
        if (state->outcome == OUTCOME_WON) {
            const ChallengeSet earned = playback_challenges(verdict->playback);
            write_challenges("; earned ", earned, out);
            write_challenges("; missed ",
                             challenges_offered(verdict->playback->sim->stage->level) & ~earned,
                             out);
        }
        buffer_append_char(out, ')');
    } else {
        buffer_append(out, text_of(": "));
        const Diagnostic *error = report_first_error(verdict->report);
        buffer_append_printable(out, text_of(error->message));
        if (error->origin) {
            buffer_append(out, text_of(" (at "));
            buffer_append_printable(out, text_of(error->path));
            buffer_printf(out, ":%d, ", error->line);
            buffer_append_printable(out, text_of(error->origin));
            buffer_append_char(out, ')');
        }
        if (verdict->report->error_count > 1) {
            buffer_printf(out, " (and %d more)", verdict->report->error_count - 1);
        }
    }
    buffer_append_char(out, '\n');
}

static void write_mismatch(const Mismatch *mismatch, Json *json) {
    json_object(json, "mismatch");
    json_int(json, "last_agreed", mismatch->last_agreed);
    json_int(json, "first_differing", mismatch->first_differing);
    json_array(json, "parts");
    for (int part = 0; part < PART_COUNT; part++) {
        if (mismatch->parts[part]) {
            json_string(json, NULL, PART_NAMES[part]);
        }
    }
    json_end(json);
    json_end(json);
}

static void list_challenges(ChallengeSet earned, Json *json) {
    json_array(json, "challenges");
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (earned & challenge_bit(kind)) {
            json_string(json, NULL, CHALLENGE_TYPES[kind].keyword);
        }
    }
    json_end(json);
}

void verdict_write_json(const Verdict *verdict, Json *json) {
    static const State NOT_RUN = {0};
    const Playback *playback = verdict->playback;
    const State *state = playback ? playback->sim->state : &NOT_RUN;
    json_object(json, NULL);
    json_string(json, "file", verdict->path);
    json_bool(json, "ok", verdict->status == STATUS_OK);
    json_string(json, "outcome", OUTCOME_NAMES[state->outcome]);
    json_int(json, "ticks", state->tick);
    json_int(json, "checks", playback ? playback->checks_made : 0);
    json_int(json, "times_seen", state->times_seen);
    json_int(json, "rewinds", playback ? playback->replay->rewinds : 0);
    if (playback && challenges_offered(playback->sim->stage->level) != 0) {
        list_challenges(playback_challenges(playback), json);
    }
    if (playback && playback->mismatched) {
        write_mismatch(&playback->mismatch, json);
    }
    report_write_json(verdict->report, json_slot(json, "diagnostics"));
    json_end(json);
}

// The advice that goes with a failed expectation: what happened instead, and when.
#include "game/replay/playback_parts.h"
#include "game/sim/win.h"

static void write_when(Ticks tick, Buffer *out) {
    buffer_printf(out, " at %s (tick %d)", format_clock_tenths(tick).chars, tick);
}

static void write_event(const Playback *playback, Marker event, Buffer *out) {
    marker_write(&event, playback->sim->stage->level, out);
    write_when(event.tick, out);
}

static void write_catch(const Playback *playback, Buffer *out) {
    const State *state = playback->sim->state;
    buffer_printf(out, "the player was ");
    write_event(playback, playback->latest_seen, out);
    buffer_printf(out, " and ");
    write_event(playback, (Marker){state->tick, MARKER_CAUGHT, state->caught_by}, out);
    buffer_printf(out, "; 'nightjar why' says how");
}

static void write_first_sighting(const Playback *playback, Buffer *out) {
    const State *state = playback->sim->state;
    if (state->times_seen > 0) {
        buffer_printf(out, "the player was first ");
        write_event(playback, playback->first_seen, out);
        buffer_printf(out, "; 'nightjar why' says how");
    } else if (state->sighting.tick > 0) {
        buffer_printf(out, "no guard's meter has filled, though one glimpsed the player");
        write_when(state->sighting.tick, out);
    } else {
        buffer_printf(out, "no guard has noticed the player");
    }
}

static void write_what_a_win_lacks(const Playback *playback, Buffer *out) {
    const State *state = playback->sim->state;
    const int loot = win_needed_count(playback->sim->stage->level);
    if (!win_is_open_now(playback->sim->stage, state)) {
        buffer_printf(out, "an exit needs all the loot, and the player has %d of %d",
                      win_needed_taken(playback->sim->stage, state), loot);
    } else {
        buffer_printf(out, "the player is in cell %s, and has yet to reach an exit",
                      format_cell(state->player.position).chars);
    }
}

static void write_refusal(const Playback *playback, Buffer *out) {
    static const char *const REASONS[REFUSAL_COUNT] = {
        [REFUSAL_NONE_LEFT] = "the player had none",
        [REFUSAL_RESTING] = "it came too soon after the last",
        [REFUSAL_HIDDEN] = "the player was in a hiding place",
        [REFUSAL_NOBODY] = "nobody was within reach",
        [REFUSAL_NOT_BEHIND] = "the player was not behind the guard, or had been noticed",
    };
    const Step *step = playback->refused;
    const Source *source = replay_file(playback->replay, step->file)->source;
    const bool names_file = playback->replay->included.count > 0;
    buffer_printf(out, "the %s on line %d%s%s did nothing: %s",
                  TOOL_TYPES[tool_of_act(step->command.act)].step,
                  source_locate(source, step->statement).line, names_file ? " of " : "",
                  names_file ? source->path : "", REASONS[playback->refusal]);
}

void playback_help(const Playback *playback, const Expectation *expectation) {
    const State *state = playback->sim->state;
    const bool is_of_outcome = expectation->kind == EXPECT_OUTCOME && !expectation->is_negated;
    const bool is_of_sighting = expectation->kind == EXPECT_SEEN ||
                                expectation->kind == EXPECT_UNSEEN ||
                                expectation->kind == EXPECT_SEEN_BY;
    Arena arena = {0};
    Buffer help = {.arena = &arena};
    if (is_of_sighting ||
        (is_of_outcome && expectation->outcome == OUTCOME_CAUGHT && state->times_seen == 0)) {
        write_first_sighting(playback, &help);
    } else if (state->outcome == OUTCOME_CAUGHT) {
        write_catch(playback, &help);
    } else if (state->outcome == OUTCOME_WON) {
        buffer_printf(&help, "the run ended when the player won");
        write_when(state->tick, &help);
    } else if (is_of_outcome && expectation->outcome == OUTCOME_WON) {
        write_what_a_win_lacks(playback, &help);
    } else if (is_of_outcome) {
        buffer_printf(&help, "the player was ");
        write_event(playback, playback->latest_seen, &help);
        buffer_printf(&help, ", but is still free");
    }
    if (playback->refused && !report_is_full(playback->report)) {
        buffer_append(&help, text_of(help.length > 0 ? "; " : ""));
        write_refusal(playback, &help);
    }
    if (help.length > 0) {
        report_suggest(playback->report, "%s", buffer_text(&help).chars);
    }
    arena_free(&arena);
}

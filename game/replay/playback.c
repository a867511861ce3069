#include "game/replay/playback.h"

#include "game/replay/failure_help.h"
#include "game/replay/recording.h"
#include "game/sim/player.h"

// A walk has stopped making progress when it comes no nearer than this in this long.
#define LEAST_PROGRESS FIXED_MILLI(5)
enum { STALL_TICKS = TICKS_PER_SECOND };

Playback playback_start(const Replay *replay, Sim *sim, Checkpoints checkpoints, Report *report) {
    return (Playback){.replay = replay, .sim = sim, .report = report, .checkpoints = checkpoints};
}

static void fail(const Playback *playback, const Step *step, const char *format, ...)
    PRINTF_LIKE(3, 4);
static void fail(const Playback *playback, const Step *step, const char *format, ...) {
    Arena arena = {0};
    Buffer message = {.arena = &arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    report_add(playback->report, SEVERITY_ERROR, playback->replay->source, step->statement,
               "tick %d: %s", playback->sim->state->tick, buffer_text(&message).chars);
    arena_free(&arena);
}

static void abandon(Playback *playback) {
    playback->next_step = playback->replay->steps.count;
    playback->act = NULL;
}

static void fail_at_place(const Playback *playback, const Step *step, const char *expected) {
    const Point position = playback->sim->state->player.position;
    const Cell cell = hex_at(position);
    fail(playback, step, "expected %s (%s %s), found the player at (%s %s), in cell %d,%d",
         expected, number_format(step->place.x, 2).chars, number_format(step->place.y, 2).chars,
         number_format(position.x, 2).chars, number_format(position.y, 2).chars, cell.col,
         cell.row);
}

// The first tick since the last checkpoint whose digit differs, or 0. A trail of another length
// than that, as after an edit, cannot be lined up with the ticks.
static Ticks first_stray_tick(const Playback *playback, Text trail) {
    const Ticks start = playback->mismatch.last_agreed + 1;
    for (int i = 0; i < trail.length && start + trail.length - 1 == playback->sim->state->tick;
         i++) {
        if (number_hex_digit(trail.chars[i]) !=
            number_hex_digit(playback->trail[(start + i) % MOST_TRAIL_DIGITS])) {
            return start + i;
        }
    }
    return 0;
}

static void check_checkpoint(Playback *playback, const Step *step) {
    const Ticks now = playback->sim->state->tick;
    const StateHash found = state_hash(playback->sim->stage, playback->sim->state);
    const Ticks stray = first_stray_tick(playback, step->trail);
    Mismatch *mismatch = &playback->mismatch;
    Arena arena = {0};
    Buffer parts = {.arena = &arena};
    for (int part = 0; part < PART_COUNT; part++) {
        mismatch->parts[part] = found.parts[part] != step->hash.parts[part];
        if (mismatch->parts[part]) {
            buffer_printf(&parts, "%s%s (expected %08x, found %08x)", parts.length > 0 ? ", " : "",
                          PART_NAMES[part], (unsigned)step->hash.parts[part],
                          (unsigned)found.parts[part]);
        }
    }
    if (parts.length == 0 && stray == 0) {
        mismatch->last_agreed = now;
        return;
    }
    playback->mismatched = true;
    const Ticks checkpoint_agreed = mismatch->last_agreed;
    mismatch->first_differing = stray > 0 ? stray : now;
    mismatch->last_agreed = stray > 0 ? stray - 1 : checkpoint_agreed;
    fail(playback, step,
         "the checkpoint differs in %s; last agreed at tick %d, first differed at tick %d",
         parts.length > 0 ? buffer_text(&parts).chars : "its trail alone", mismatch->last_agreed,
         mismatch->first_differing);
    report_suggest(playback->report, "'nightjar trace' shows the state on each tick from %d to %d",
                   checkpoint_agreed, now);
    abandon(playback);
    arena_free(&arena);
}

static bool check_expectation(const Playback *playback, const Step *step) {
    static const char *const SEEN_NAMES[] = {"unseen", "seen"};
    const State *state = playback->sim->state;
    const Level *level = playback->sim->stage->level;
    if (step->kind == STEP_EXPECT_OUTCOME && step->outcome != state->outcome) {
        fail(playback, step, "expected %s, found %s", OUTCOME_NAMES[step->outcome],
             OUTCOME_NAMES[state->outcome]);
    } else if (step->kind == STEP_EXPECT_SEEN && step->seen != (state->times_seen > 0)) {
        fail(playback, step, "expected %s, found %s", SEEN_NAMES[step->seen],
             SEEN_NAMES[!step->seen]);
    } else if (step->kind == STEP_EXPECT_AT &&
               !point_within(state->player.position, step->place, FIXED_HALF)) {
        fail_at_place(playback, step, "at");
    } else if (step->kind == STEP_EXPECT_LOOT && step->loot != state->loot_taken) {
        fail(playback, step, "expected loot %d, found %d", step->loot, state->loot_taken);
    } else if (step->kind == STEP_EXPECT_MOOD && step->mood != state->guards[step->guard].mood) {
        fail(playback, step, "expected guard %.*s %s, found %s",
             TEXT_ARG(level->guards.items[step->guard].name), MOOD_NAMES[step->mood],
             MOOD_NAMES[state->guards[step->guard].mood]);
    } else {
        return true;
    }
    failure_help_add(playback, step);
    return false;
}

// Whether the writer of a check that holds must have known how the run ended.
static bool foresees_end(const Step *step, Outcome outcome) {
    return step->kind == STEP_CHECKPOINT || step->kind == STEP_EXPECT_OUTCOME ||
           (step->kind == STEP_EXPECT_SEEN && step->seen && outcome == OUTCOME_CAUGHT);
}

static void check(Playback *playback, const Step *step) {
    if (step->kind == STEP_CHECKPOINT && playback->checkpoints == CHECKPOINTS_IGNORE) {
        return;
    }
    playback->checks_made++;
    bool has_failed = false;
    if (step->kind == STEP_CHECKPOINT) {
        check_checkpoint(playback, step);
    } else {
        has_failed = !check_expectation(playback, step);
    }
    const Outcome outcome = playback->sim->state->outcome;
    playback->end_is_told |=
        outcome != OUTCOME_PLAYING && (has_failed || foresees_end(step, outcome));
}

// The step that wins is meant to be cut short, but one that runs into a guard is not.
static bool is_left_undone(const Playback *playback, const Step *step) {
    const State *state = playback->sim->state;
    if (playback->step_ticks > 0 && state->outcome == OUTCOME_WON) {
        return false;
    }
    Command command = step->command;
    return step->kind == STEP_HOLD ? playback->step_ticks < step->ticks
           : step->kind == STEP_GO_TO
               ? player_head_for(playback->sim->stage, state, step->place, &command)
               : step->kind == STEP_USE || step->kind == STEP_THROW;
}

// A replay with no check at all is only there to be looked at.
static void check_end(Playback *playback) {
    const State *state = playback->sim->state;
    const Step *step = playback->cut_off;
    if (!step || playback->end_is_told || playback->checks_made == 0) {
        return;
    }
    playback->end_is_told = true;
    const NumberText clock = format_clock_tenths(state->tick);
    if (state->outcome == OUTCOME_CAUGHT) {
        fail(playback, step, "caught by %.*s at %s, with steps left",
             TEXT_ARG(playback->sim->stage->level->guards.items[state->caught_by].name),
             clock.chars);
    } else {
        fail(playback, step, "won at %s, with steps left", clock.chars);
    }
    report_suggest(playback->report, "if that is meant, add 'expect %s' after this step",
                   OUTCOME_NAMES[state->outcome]);
}

// Aims the command at the step's place. Returns false on arrival, or if the walk is blocked.
static bool steer(Playback *playback, const Step *step, Command *command) {
    const Sim *sim = playback->sim;
    if (!player_head_for(sim->stage, sim->state, step->place, command)) {
        return false;
    }
    const Fixed distance = point_distance(step->place, sim->state->player.position);
    const bool recovering = sim->state->player.recovery_ticks > 0;
    if (playback->step_ticks == 0 || recovering || distance <= playback->nearest - LEAST_PROGRESS) {
        playback->nearest = distance;
        playback->nearest_tick = playback->step_ticks;
    } else if (playback->step_ticks - playback->nearest_tick >= STALL_TICKS) {
        fail_at_place(playback, step, "to reach");
        report_suggest(
            playback->report,
            "the walk stopped making progress; it heads straight, so go round what is in the way, "
            "or 'use' it if it is a door or a low wall");
        abandon(playback);
        return false;
    }
    return true;
}

static bool is_movement(const Step *step) {
    return step->kind == STEP_HOLD || step->kind == STEP_GO_TO;
}

// Works through the steps until one needs a tick, and gives that tick's command.
static bool next_command(Playback *playback, Command *command) {
    const Replay *replay = playback->replay;
    const State *state = playback->sim->state;
    const bool playing = state->outcome == OUTCOME_PLAYING;
    for (; playback->next_step < replay->steps.count; playback->next_step++) {
        const Step *step = &replay->steps.items[playback->next_step];
        if (!playing && !playback->cut_off && is_left_undone(playback, step)) {
            playback->cut_off = step;
        }
        if (is_movement(step)) {
            *command = step->command;
            if (playing && (step->kind == STEP_HOLD ? playback->step_ticks < step->ticks
                                                    : steer(playback, step, command))) {
                playback->step_ticks++;
                return true;
            }
            playback->step_ticks = 0;
        } else if (playback->act) {
            break;
        } else if (step->kind == STEP_USE || step->kind == STEP_THROW) {
            playback->act = playing ? step : NULL;
        } else {
            check(playback, step);
        }
    }
    // An act that no movement follows takes a tick of its own, in the same stance.
    *command = (Command){.gait = state->player.gait};
    return playback->act != NULL;
}

static void note_sighting(Playback *playback) {
    const Sim *sim = playback->sim;
    if (sim->seen_by != NO_GUARD) {
        playback->latest_seen = (Marker){sim->state->tick, MARKER_SEEN, sim->seen_by};
        if (sim->state->times_seen == 1) {
            playback->first_seen = playback->latest_seen;
        }
    }
}

bool playback_tick(Playback *playback) {
    const Replay *replay = playback->replay;
    Command command = {0};
    if (!next_command(playback, &command)) {
        check_end(playback);
        return false;
    }
    if (playback->sim->state->tick >= TICKS_LIMIT) {
        fail(playback, &replay->steps.items[int_min(playback->next_step, replay->steps.count - 1)],
             "the replay is past the limit of 24 hours");
        abandon(playback);
        return false;
    }
    if (playback->act && playback->act->kind == STEP_THROW) {
        command.act = ACT_THROW;
        command.aim = playback->act->place;
    } else if (playback->act) {
        command.act = ACT_USE;
    }
    playback->act = NULL;
    playback->command = command;
    sim_step(playback->sim, command);
    note_sighting(playback);
    if (replay->has_trails && playback->checkpoints == CHECKPOINTS_COMPARE) {
        const Sim *sim = playback->sim;
        playback->trail[sim->state->tick % MOST_TRAIL_DIGITS] =
            recording_digit(state_hash(sim->stage, sim->state));
    }
    return true;
}

void playback_require_check(const Playback *playback) {
    if (playback->checks_made > 0 || playback->report->error_count > 0) {
        return;
    }
    const Replay *replay = playback->replay;
    const State *state = playback->sim->state;
    report_file_error(playback->report, replay->source->path, "this replay checks nothing: %s",
                      replay->has_checkpoints
                          ? "it has no 'expect', and its checkpoints do not apply to another level"
                          : "it has no 'expect' or 'checkpoint'");
    report_suggest(playback->report,
                   "add what should be true; as it runs now, it ends with 'expect %s' and "
                   "'expect %s'",
                   OUTCOME_NAMES[state->outcome], state->times_seen > 0 ? "seen" : "unseen");
}

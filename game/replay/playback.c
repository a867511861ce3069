#include "game/replay/playback.h"

#include "engine/base/bits.h"
#include "game/replay/playback_parts.h"
#include "game/replay/recording.h"
#include "game/sim/challenge.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"

// A walk has stopped making progress when it comes no nearer than this in this long.
#define LEAST_PROGRESS FIXED_MILLI(5)
enum { STALL_TICKS = TICKS_PER_SECOND };

void playback_place_player(const Replay *replay, Sim *sim) {
    if (replay_has_own_start(replay)) {
        sim->state->player.position = movement_settle(sim->stage, sim->state, replay->start,
                                                      sim->stage->tuning.player_radius);
    }
}

Playback playback_start(const Replay *replay, Sim *sim, Checkpoints checkpoints, Report *report) {
    playback_place_player(replay, sim);
    return (Playback){.replay = replay, .sim = sim, .report = report, .checkpoints = checkpoints};
}

bool playback_note_failure(Playback *playback, FailureKind kind, const Step *step) {
    if (playback->failure.kind == FAILURE_NONE) {
        playback->failure = (Failure){kind, step};
    }
    if (!playback->report) {
        playback_abandon(playback);
    }
    return playback->report != NULL;
}

void playback_fail(const Playback *playback, const Step *step, const char *format, ...) {
    Arena arena = {0};
    Buffer message = {.arena = &arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    const Replay *file = replay_file(playback->replay, step->file);
    playback->report->origin = file->origin;
    report_add(playback->report, SEVERITY_ERROR, file->source, step->statement, "tick %d: %s",
               playback->sim->state->tick, buffer_text(&message).chars);
    playback->report->origin = NULL;
    arena_free(&arena);
}

void playback_abandon(Playback *playback) {
    playback->next_step = playback->replay->steps.count;
    playback->act = NULL;
    playback->is_abandoned = true;
}

RunFacts playback_facts(const Playback *playback) {
    return (RunFacts){playback->sim->stage, playback->sim->state, playback->seers,
                      playback->replay->rewinds, replay_has_own_start(playback->replay)};
}

static void fail_to_meet(Playback *playback, const Step *step) {
    if (!playback_note_failure(playback, FAILURE_EXPECTATION, step)) {
        return;
    }
    Arena arena = {0};
    Buffer message = {.arena = &arena};
    expectation_write(&step->expectation, playback->sim->stage->level, &message);
    if (step->kind == STEP_WAIT_UNTIL && playback->sim->state->outcome == OUTCOME_PLAYING) {
        buffer_printf(&message, " within %s", format_seconds(step->within).chars);
    }
    buffer_printf(&message, ", found ");
    expectation_write_found(&step->expectation, playback_facts(playback), &message);
    playback_fail(playback, step, "expected %s", buffer_text(&message).chars);
    playback_help(playback, &step->expectation);
    arena_free(&arena);
}

static bool is_met(const Playback *playback, const Step *step) {
    return expectation_holds(&step->expectation, playback_facts(playback));
}

// Whether the writer of a check that holds must have known how the run ended.
static bool foresees_end(const Step *step, Outcome outcome) {
    if (step->kind == STEP_CHECKPOINT) {
        return true;
    }
    const Expectation *expected = &step->expectation;
    if (expected->kind == EXPECT_OUTCOME) {
        return !expected->is_negated || expected->outcome == OUTCOME_PLAYING;
    }
    if (expected->kind == EXPECT_CHALLENGE) {
        return !expected->is_negated;
    }
    const bool expects_seen =
        expected->is_negated ? expected->kind == EXPECT_UNSEEN
                             : expected->kind == EXPECT_SEEN || expected->kind == EXPECT_SEEN_BY;
    return expects_seen && outcome == OUTCOME_CAUGHT;
}

static void check(Playback *playback, const Step *step) {
    // Those of an included file are of its own run, which this need not be.
    if (step->kind == STEP_CHECKPOINT &&
        (playback->checkpoints == CHECKPOINTS_IGNORE || step->file > 0)) {
        return;
    }
    playback->checks_made++;
    bool has_failed = false;
    if (step->kind == STEP_CHECKPOINT) {
        playback_check_checkpoint(playback, step);
    } else if (!is_met(playback, step)) {
        has_failed = true;
        fail_to_meet(playback, step);
    }
    const Outcome outcome = playback->sim->state->outcome;
    if (outcome != OUTCOME_PLAYING && (has_failed || foresees_end(step, outcome))) {
        playback->end_teller = step;
    }
}

// The step that wins is meant to be cut short, but one that runs into a guard is not.
static bool is_left_undone(const Playback *playback, const Step *step) {
    const State *state = playback->sim->state;
    const bool has_won_by_it = playback->step_ticks > 0 && state->outcome == OUTCOME_WON;
    switch (step->kind) {
    case STEP_HOLD:
        return !has_won_by_it && playback->step_ticks < step->ticks;
    case STEP_GO_TO:
        return !has_won_by_it && player_head_for(playback->sim->stage, state, step->place,
                                                 &(Command){.gait = step->command.gait});
    default:
        return step->kind == STEP_ACT;
    }
}

// A file that expects its run to end says nothing of the steps that follow it in another.
static void note_cut_off(Playback *playback, const Step *step) {
    const Step *teller = playback->end_teller;
    if (teller && teller->file != step->file) {
        playback->end_teller = playback->cut_off = NULL;
    }
    playback->cut_off = playback->cut_off ? playback->cut_off : step;
}

// A replay with no check at all is only there to be looked at.
static void check_end(Playback *playback) {
    const State *state = playback->sim->state;
    const Step *step = playback->cut_off;
    if (!step || playback->end_teller || playback->checks_made == 0) {
        return;
    }
    playback->end_teller = step;
    if (!playback_note_failure(playback, FAILURE_STEPS_LEFT, step)) {
        return;
    }
    const NumberText clock = format_clock_tenths(state->tick);
    if (state->outcome == OUTCOME_CAUGHT) {
        playback_fail(playback, step, "caught by %.*s at %s, with steps left",
                      TEXT_ARG(playback->sim->stage->level->guards.items[state->caught_by].name),
                      clock.chars);
    } else {
        playback_fail(playback, step, "won at %s, with steps left", clock.chars);
    }
    report_suggest(playback->report, "if that is meant, add 'expect %s' after this step",
                   OUTCOME_NAMES[state->outcome]);
}

static void fail_to_reach(Playback *playback, const Step *step, const char *advice) {
    if (!playback_note_failure(playback, FAILURE_BLOCKED, step)) {
        return;
    }
    const Point position = playback->sim->state->player.position;
    playback_fail(playback, step,
                  "expected to reach (%s %s), found the player at (%s %s), in cell %s",
                  number_format(step->place.x, 2).chars, number_format(step->place.y, 2).chars,
                  number_format(position.x, 2).chars, number_format(position.y, 2).chars,
                  format_cell(position).chars);
    report_suggest(playback->report, "%s", advice);
    playback_abandon(playback);
}

// Aims the command at the step's place. Returns false on arrival, or if the walk is blocked.
static bool steer(Playback *playback, const Step *step, Command *command) {
    const Sim *sim = playback->sim;
    if (!player_head_for(sim->stage, sim->state, step->place, command)) {
        return false;
    }
    if (player_is_hidden(&sim->state->player) && !playback->act) {
        fail_to_reach(playback, step,
                      "the player is in a hiding place, and cannot move until 'use' gets them out");
        return false;
    }
    const Fixed distance = point_distance(step->place, sim->state->player.position);
    const bool recovering = sim->state->player.recovery_ticks > 0;
    if (playback->step_ticks == 0 || recovering || distance <= playback->nearest - LEAST_PROGRESS) {
        playback->nearest = distance;
        playback->nearest_tick = playback->step_ticks;
    } else if (playback->step_ticks - playback->nearest_tick >= STALL_TICKS) {
        fail_to_reach(
            playback, step,
            "the walk stopped making progress; it heads straight, so go round what is in the way, "
            "or 'use' it if it is a door or a low wall");
        return false;
    }
    return true;
}

// Returns false once the wait is over, or has failed. An act always has its tick first.
static bool keep_waiting(Playback *playback, const Step *step) {
    if (playback->act) {
        return true;
    }
    // Nothing changes once the run has ended, so a wait is then a plain expectation.
    if (is_met(playback, step) || playback->sim->state->outcome != OUTCOME_PLAYING) {
        check(playback, step);
        return false;
    }
    if (playback->step_ticks < step->within) {
        return true;
    }
    check(playback, step);
    playback_abandon(playback);
    return false;
}

// Gives the command for one more tick of a step that takes time, if it needs one.
static bool go_on_with(Playback *playback, const Step *step, Command *command) {
    if (step->kind == STEP_WAIT_UNTIL) {
        *command = (Command){.gait = step->stance};
        return keep_waiting(playback, step);
    }
    *command = step->command;
    return playback->sim->state->outcome == OUTCOME_PLAYING &&
           (step->kind == STEP_HOLD ? playback->step_ticks < step->ticks
                                    : steer(playback, step, command));
}

// Works through the steps until one needs a tick, and gives that tick's command.
static bool next_command(Playback *playback, Command *command) {
    const Replay *replay = playback->replay;
    const State *state = playback->sim->state;
    const bool playing = state->outcome == OUTCOME_PLAYING;
    for (; playback->next_step < replay->steps.count; playback->next_step++) {
        const Step *step = &replay->steps.items[playback->next_step];
        if (!playing && is_left_undone(playback, step)) {
            note_cut_off(playback, step);
        }
        if (step_takes_time(step)) {
            if (go_on_with(playback, step, command)) {
                playback->step_ticks++;
                return true;
            }
            playback->step_ticks = 0;
        } else if (playback->act) {
            break;
        } else if (step->kind == STEP_ACT) {
            playback->act = playing ? step : NULL;
        } else {
            check(playback, step);
        }
    }
    // An act that no movement follows takes a tick of its own, in the same stance.
    // A hiding place is a crouch that the replay did not ask for.
    const bool stood = player_is_hidden(&state->player) && playback->command.gait != GAIT_CROUCH;
    *command = (Command){.gait = stood ? GAIT_WALK : state->player.gait};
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
    // Those who join a hue and cry have seen the player too.
    for (int i = 0; playback->replay->names_seers && i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        if (i == sim->seen_by || (guard->sees_player && guard->meter == FIXED_ONE)) {
            bits_set(playback->seers, i, true);
        }
    }
}

static void note_refusal(Playback *playback, const Step *act) {
    const Sim *sim = playback->sim;
    playback->refused = NULL;
    for (int i = 0; i < sim->event_count; i++) {
        if (sim->events[i].kind == EVENT_TOOL_REFUSED) {
            playback->refused = act;
            playback->refusal = sim->events[i].tried.refusal;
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
        const Step *step =
            &replay->steps.items[int_min(playback->next_step, replay->steps.count - 1)];
        if (playback_note_failure(playback, FAILURE_TOO_LONG, step)) {
            playback_fail(playback, step, "the replay is past the limit of 24 hours");
        }
        playback_abandon(playback);
        return false;
    }
    const Step *act = playback->act;
    if (act) {
        command.act = act->command.act;
        command.aim = act->command.aim;
    }
    playback->act = NULL;
    playback->command = command;
    sim_step(playback->sim, command);
    // What is printed of a level 1 file stays as it is.
    if (command.act > ACT_THROW ||
        (command.act == ACT_THROW && playback->sim->stage->level->version > 1)) {
        note_refusal(playback, act);
    }
    note_sighting(playback);
    if (replay->has_trails && playback->checkpoints == CHECKPOINTS_COMPARE) {
        const Sim *sim = playback->sim;
        playback->trail[sim->state->tick % MOST_TRAIL_DIGITS] =
            recording_digit(state_hash(sim->stage, sim->state));
    }
    return true;
}

ChallengeSet playback_challenges(const Playback *playback) {
    const Sim *sim = playback->sim;
    return replay_has_own_start(playback->replay)
               ? 0
               : challenges_earned(sim->stage, sim->state, playback->replay->rewinds);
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

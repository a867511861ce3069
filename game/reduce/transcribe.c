// The first stage of an extraction: the run as a script, with its expectations where they were.
#include "engine/base/bits.h"
#include "game/reduce/extract_internal.h"

#include <string.h>

// A catch is given this long to come, so that it need not be on the very tick.
enum { CATCH_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Transcriber {
    Extractor *extractor;
    Arena *arena;
    Script *script;
    bool breaks_hold;
    int steps_to_false_check; // how many there are up to and with the latest false one
} Transcriber;

static void add(Transcriber *self, ScriptStep step, Ticks from, Ticks to) {
    step.from = from;
    step.to = to;
    ARRAY_PUSH(self->arena, &self->script->steps, step);
}

static void add_tick(Transcriber *self, Command command, Ticks tick) {
    Script *script = self->script;
    ScriptStep hold = command.moving ? script_hold(command, 1) : script_wait(command.gait, 1);
    ScriptStep *last =
        script->steps.count > 0 ? &script->steps.items[script->steps.count - 1] : NULL;
    const Command held = last && last->step.kind == STEP_HOLD ? last->step.command : (Command){0};
    if (last && last->step.kind == STEP_HOLD && !self->breaks_hold &&
        held.gait == hold.step.command.gait && held.moving == command.moving &&
        held.degrees == hold.step.command.degrees) {
        last->step.ticks++;
        last->to = tick;
    } else {
        add(self, hold, tick - 1, tick);
    }
    self->breaks_hold = false;
}

// A false one is turned round, so that the script passes just when it is still false. It is written
// as it was.
static void add_check(Transcriber *self, ScriptStep check, RunFacts facts) {
    check.is_kept = true;
    const bool is_false = !expectation_holds(&check.step.expectation, facts);
    check.step.expectation.is_negated ^= is_false;
    add(self, check, facts.state->tick, facts.state->tick);
    self->steps_to_false_check = is_false ? self->script->steps.count : self->steps_to_false_check;
}

static void note_arrivals(Transcriber *self, const Sim *sim) {
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const bool takes =
            event->kind == EVENT_THING_CHANGED && THING_TYPES[event->change.kind].is_taken;
        if (!takes && event->kind != EVENT_WON) {
            continue;
        }
        const Thing *thing =
            level_thing(sim->stage->level, takes ? event->change.kind : THING_EXIT, event->subject);
        if (thing->carrier == NO_GUARD && !thing->support) {
            ARRAY_PUSH(self->arena, &self->extractor->arrivals,
                       (Arrival){sim->state->tick, thing->position});
            self->breaks_hold = true;
        }
    }
}

static void add_steps(Transcriber *self, const Replay *replay, Sim *sim) {
    Report ignored = {0};
    Playback playback = playback_start(replay, sim, CHECKPOINTS_IGNORE, &ignored);
    State *state = state_new(self->arena, sim->stage);
    for (bool has_ticked = true; has_ticked;) {
        // The checks of one tick are made on the way to the next.
        const Playback before = playback;
        RunFacts facts = playback_facts(&before);
        facts.state = state;
        state_copy(sim->stage, state, sim->state);
        ARRAY_PUSH(self->arena, &self->extractor->route, state->player.position);
        has_ticked = playback_tick(&playback);
        for (int i = before.next_step; i < int_min(playback.next_step, replay->steps.count); i++) {
            if (step_has_expectation(&replay->steps.items[i])) {
                add_check(self, script_step_of(replay, &replay->steps.items[i]), facts);
            }
        }
        if (!has_ticked) {
            break;
        }
        if (playback.command.act != ACT_NONE) {
            const Step act = {.kind = STEP_ACT, .command = playback.command};
            add(self, (ScriptStep){.step = act}, state->tick, state->tick);
        }
        if (playback.step_ticks == 0 ||
            replay->steps.items[playback.next_step].kind != STEP_WAIT_UNTIL) {
            add_tick(self, playback.command, sim->state->tick);
        }
        note_arrivals(self, sim);
    }
    report_free(&ignored);
}

static const char *describe_thing(Arena *arena, const Level *level, ThingKind kind, int index,
                                  const char *state) {
    const Text name = level_thing(level, kind, index)->name;
    return arena_printf(arena, "// the %s%s%.*s is %s", THING_TYPES[kind].keyword,
                        name.length > 0 ? " " : "", name.length, name.length > 0 ? name.chars : "",
                        state);
}

// What a bare `use` does not say for itself.
static const char *describe(Arena *arena, const Level *level, const ActEffect *effect) {
    const Event *event = &effect->event;
    if (effect->result == ACT_LEAPT) {
        return "// a leap";
    }
    switch (event->kind) {
    case EVENT_THING_CHANGED:
        return describe_thing(arena, level, event->change.kind, event->subject,
                              THING_TYPES[event->change.kind].states[event->change.is_set].name);
    case EVENT_THING_LOCKED:
        return describe_thing(arena, level, THING_DOOR, event->subject, "locked or barred");
    case EVENT_POCKET_PICKED:
        return arena_printf(arena, "// %.*s's pocket",
                            TEXT_ARG(level->guards.items[event->subject].name));
    case EVENT_HID:
        return "// into hiding";
    case EVENT_EMERGED:
        return "// out of hiding";
    case EVENT_TOOL_REFUSED:
        return "// it does nothing";
    default:
        return "";
    }
}

// Keeps each act that did anything, and notes how the run comes out.
static void observe(Extractor *extractor) {
    ScriptRun *run = extractor->reducer.run;
    Script *script = &extractor->reducer.script;
    script_run_start(run, script);
    while (script_run_tick(run)) {
        if (run->effect.result != ACT_DID_NOTHING) {
            ScriptStep *act = &script->steps.items[run->steps_begun - 1];
            while (act->step.kind != STEP_ACT) {
                act--;
            }
            act->is_kept = true;
            act->comment = text_of(describe(run->arena, run->sim->stage->level, &run->effect));
        }
    }
    const State *state = run->sim->state;
    extractor->ending =
        (Ending){state->outcome, run->first_seen.guard,
                 state->outcome == OUTCOME_CAUGHT ? state->caught_by : NO_GUARD, state->loot_taken};
    extractor->first_seen = run->first_seen;
    extractor->effects_hash = run->effects_hash;
}

// A bit for each kind of expectation among the closing ones, but for those with `not`.
static uint32_t closing_kinds(const Script *script) {
    uint32_t kinds = 0;
    for (int i = script_first_closing_check(script); i < script->steps.count; i++) {
        const Expectation *expectation = &script->steps.items[i].step.expectation;
        kinds |= expectation->is_negated ? 0 : 1U << expectation->kind;
    }
    return kinds;
}

// It goes before the closing checks that there are, which end with the outcome.
static void add_closing(Transcriber *self, ScriptStep step) {
    Script *script = self->script;
    const int first = script_first_closing_check(script);
    step.is_kept = true;
    add(self, step, script->end_tick, script->end_tick);
    step = script->steps.items[script->steps.count - 1];
    memmove(&script->steps.items[first + 1], &script->steps.items[first],
            (size_t)(script->steps.count - 1 - first) * sizeof step);
    script->steps.items[first] = step;
}

// States whatever the run's own checks leave unsaid of its outcome. Where one of those is false,
// the tester wants another outcome, so nothing is added that would stand in its way.
static void state_outcome(Transcriber *self) {
    const Ending ending = self->extractor->ending;
    const ScriptRun *run = self->extractor->reducer.run;
    const bool is_seen = ending.seer != NO_GUARD;
    const uint32_t stated = closing_kinds(self->script);
    const uint32_t sighting = 1U << EXPECT_SEEN | 1U << EXPECT_UNSEEN;
    const bool is_disputed = self->steps_to_false_check > script_first_closing_check(self->script);
    const bool is_free = ending.outcome == OUTCOME_PLAYING;
    Point end = self->script->end_at;
    end = number_round_point(end, 1);
    const struct {
        Expectation expectation;
        bool applies;
    } checks[] = {
        {{EXPECT_OUTCOME, .outcome = ending.outcome}, true},
        {{.kind = EXPECT_UNSEEN}, !is_seen && !(stated & sighting)},
        {{EXPECT_LOOT, .count = ending.loot}, true},
        {{EXPECT_SEEN_BY, .subject = ending.captor},
         ending.captor != NO_GUARD && ending.captor != ending.seer &&
             bits_get(run->playback.seers, ending.captor)},
        {{EXPECT_SEEN_BY, .subject = ending.seer}, is_seen},
        {{.kind = EXPECT_HIDDEN}, is_free && player_is_hidden(&run->sim->state->player)},
        {{EXPECT_AT, .place = end}, is_free},
    };
    for (int i = 0; i < COUNT_OF(checks) && !is_disputed; i++) {
        if (checks[i].applies && !(stated & 1U << checks[i].expectation.kind)) {
            const Step step = {.kind = STEP_EXPECT, .expectation = checks[i].expectation};
            add_closing(self, (ScriptStep){.step = step});
        }
    }
    if (ending.outcome == OUTCOME_CAUGHT && !is_disputed) {
        add_closing(self, script_wait(run->sim->state->player.gait, CATCH_TICKS));
    }
}

// A wait before the first move is the player reading the brief, unless a check follows it.
static void keep_long_waits(Extractor *extractor) {
    Script *script = &extractor->reducer.script;
    for (int i = 0; i < script->steps.count; i++) {
        ScriptStep *step = &script->steps.items[i];
        const bool is_idle = i == 0 && script->steps.count > 1 &&
                             extractor->ending.outcome != OUTCOME_PLAYING &&
                             !step_has_expectation(&step[1].step);
        step->is_kept |= script_step_is_wait(step) && step->step.ticks >= LONG_WAIT && !is_idle;
    }
}

void extract_transcribe(Extractor *extractor, const Replay *replay) {
    Reducer *reducer = &extractor->reducer;
    reducer->script = (Script){.has_own_start = replay_has_own_start(replay),
                               .start = replay->start,
                               .rewinds = replay->rewinds};
    Transcriber self = {extractor, reducer->arena, .script = &reducer->script};
    add_steps(&self, replay, reducer->run->sim);
    observe(extractor);
    state_outcome(&self);
    keep_long_waits(extractor);
    script_run_all(reducer->run, &reducer->script);
}

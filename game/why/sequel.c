#include "game/why/sequel.h"

const char *const SUMMONS_NAMES[SUMMONS_COUNT] = {"none", "horn", "bell", "cut-rope", "fetch"};

// Longer than a chase and the search that follows it, at the usual tuning.
enum { SEQUEL_TICKS = 30 * TICKS_PER_SECOND };

static bool has_sounded_horn(const Sim *sim, int guard) {
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_NOISE && event->noise.kind == NOISE_HORN &&
            point_equal(event->noise.place, sim->state->guards[guard].position)) {
            return true;
        }
    }
    return false;
}

static bool answers(const Stimulus *stimulus, Summons summons) {
    const NoiseKind call = summons == SUMMONS_HORN ? NOISE_HORN : NOISE_SHOUT;
    return summons == SUMMONS_BELL ? stimulus->kind == STIMULUS_BELL
                                   : stimulus->kind == STIMULUS_NOISE && stimulus->noise == call;
}

static void note_summons(Sequel *sequel, const Sim *sim, int guard, Summons summons, Point place) {
    sequel->summons = summons;
    sequel->summons_tick = sim->state->tick;
    sequel->summons_place = place;
    for (int i = 0; i < sim->stage->level->guards.count && summons != SUMMONS_CUT_ROPE; i++) {
        const Stimulus *stimulus = &sim->perceptions[i].stimulus;
        if (i != guard && stimulus->tick == sim->state->tick && answers(stimulus, summons) &&
            sequel->called_count++ == 0) {
            sequel->first_called = i;
        }
    }
}

static void watch_guard(Sequel *sequel, const Sim *sim, int index, const Guard *before) {
    const Guard *guard = &sim->state->guards[index];
    if (has_sounded_horn(sim, index)) {
        note_summons(sequel, sim, index, SUMMONS_HORN, guard->position);
    } else if (before->task == TASK_RING && guard->task != TASK_RING) {
        const Point bell = sim->stage->things[THING_BELL][before->bell].position;
        if (state_flag(sim->stage, sim->state, FLAG_BELL_TRIED, before->bell)) {
            note_summons(sequel, sim, index, SUMMONS_CUT_ROPE, bell);
        } else if (sim->state->alarm_tick == sim->state->tick) {
            note_summons(sequel, sim, index, SUMMONS_BELL, bell);
        }
    } else if (before->task == TASK_FLEE && before->comrade != NO_GUARD &&
               guard->task == TASK_COWER) {
        const Stimulus *told = &sim->perceptions[before->comrade].stimulus;
        if (told->tick == sim->state->tick && answers(told, SUMMONS_FETCHED)) {
            note_summons(sequel, sim, index, SUMMONS_FETCHED, guard->position);
            sequel->first_called = before->comrade;
        }
    }
}

Sequel sequel_replay(Timeline *timeline, Sim *sim, Marker sighting) {
    const Stage *stage = sim->stage;
    Sequel sequel = {.first_called = NO_GUARD, .hideout = {.prop = NO_PROP}};
    if (stage_guard_type(stage, sighting.guard)->response == RESPONSE_CHASE &&
        stage->hiding_places.count == 0) {
        return sequel;
    }
    timeline_seek(timeline, sim, sighting.tick - 1);
    for (int i = 0; i < stage->level->guards.count; i++) {
        sim->perceptions[i] = (Perception){0};
    }
    HideoutTracker tracker = hideout_tracker_start(sim);
    while (sim->state->tick < sighting.tick + SEQUEL_TICKS) {
        const Guard before = sim->state->guards[sighting.guard];
        if (!timeline_step(timeline, sim) ||
            (sim->state->tick > sighting.tick && sim->seen_by != NO_GUARD)) {
            break;
        }
        if (sequel.summons == SUMMONS_NONE || sequel.summons == SUMMONS_CUT_ROPE) {
            watch_guard(&sequel, sim, sighting.guard, &before);
        }
        hideout_track(&tracker, sim);
        if (tracker.hideout.found_tick > sighting.tick && sequel.hideout.found_tick == 0) {
            sequel.hideout = tracker.hideout;
        }
    }
    return sequel;
}

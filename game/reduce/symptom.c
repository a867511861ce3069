#include "game/reduce/symptom.h"

// A sighting this near to another is the same one.
#define SAME_SIGHTING FIXED_MILLI(1500)

static bool is_about_sighting(const Symptom *symptom) {
    const ExpectationKind kind = symptom->expectation.kind;
    return symptom->kind == FAILURE_EXPECTATION &&
           (kind == EXPECT_SEEN || kind == EXPECT_UNSEEN || kind == EXPECT_SEEN_BY);
}

static bool is_about_guard(const Symptom *symptom) {
    const ExpectationKind kind = symptom->expectation.kind;
    return symptom->kind == FAILURE_EXPECTATION &&
           (kind == EXPECT_GUARD_MOOD || kind == EXPECT_GUARD_AT || kind == EXPECT_GUARD_FACING ||
            kind == EXPECT_GUARD_ASLEEP);
}

// Some findings give a place or a time, which a shorter run cannot be expected to keep exactly.
static uint32_t hash_finding(const Expectation *expectation, RunFacts facts) {
    switch (expectation->kind) {
    case EXPECT_AT:
    case EXPECT_HIDDEN:
    case EXPECT_GUARD_AT:
    case EXPECT_ALARM:
    case EXPECT_TIME_UNDER:
    case EXPECT_SEEN_BY:
        return 0;
    default:
        break;
    }
    Arena arena = {0};
    Buffer words = {.arena = &arena};
    expectation_write_found(expectation, facts, &words);
    uint32_t hash = 0;
    for (int i = 0; i < words.length; i++) {
        hash = hash_add(hash, (uint8_t)words.chars[i]);
    }
    arena_free(&arena);
    return hash;
}

Symptom symptom_of(ScriptRun *run, Script *script) {
    const int last = script->steps.count - 1;
    const ScriptStep *kept =
        last >= 0 && script->steps.items[last].is_kept ? &script->steps.items[last] : NULL;
    const Expectation *expectation =
        kept && step_has_expectation(&kept->step) ? &kept->step.expectation : NULL;
    bool had_held = false;
    script_run_start(run, script);
    do {
        had_held |= expectation && expectation_holds(expectation, playback_facts(&run->playback));
    } while (script_run_tick(run));
    const State *state = run->sim->state;
    Symptom symptom = {
        .kind = run->playback.failure.kind,
        .is_at_kept_step = kept && script_run_failed_step(run) == last,
        .outcome = state->outcome,
        .captor = state->outcome == OUTCOME_CAUGHT ? state->caught_by : NO_GUARD,
        .loot = state->loot_taken,
        .player = state->player.position,
        .had_held = had_held,
        .was_refused = run->was_refused,
    };
    if (expectation) {
        symptom.expectation = *expectation;
        symptom.finding = hash_finding(expectation, playback_facts(&run->playback));
    }
    if (expectation && is_about_guard(&symptom)) {
        symptom.guard = state->guards[expectation->subject].position;
        symptom.alert = run->alerts[expectation->subject];
        symptom.is_guard_calm = state->guards[expectation->subject].mood == MOOD_CALM;
    }
    symptom.sighting = is_about_sighting(&symptom) ? run->first_seen : run->latest_seen;
    return symptom;
}

static bool sighting_matters(const Symptom *symptom) {
    const Expectation *expectation = &symptom->expectation;
    if (is_about_sighting(symptom)) {
        return expectation->kind != EXPECT_SEEN_BY || !expectation->is_negated ||
               expectation->subject == symptom->sighting.guard;
    }
    return symptom->outcome == OUTCOME_CAUGHT ||
           (is_about_guard(symptom) && !symptom->is_guard_calm &&
            symptom->alert.kind == STIMULUS_NONE &&
            expectation->subject == symptom->sighting.guard);
}

static bool is_same_sighting(const Detection *a, const Detection *b) {
    return a->guard == b->guard &&
           (a->guard == NO_GUARD ||
            (point_within(a->place, b->place, SAME_SIGHTING) && a->is_crouched == b->is_crouched &&
             a->by_touch == b->by_touch && a->by_smell == b->by_smell &&
             alert_equal(a->alert, b->alert)));
}

static bool has_same_progress(const Symptom *wanted, const Symptom *found) {
    return point_within(wanted->player, found->player, FIXED_HALF) && wanted->loot == found->loot &&
           (found->had_held || !wanted->had_held) && (found->was_refused || !wanted->was_refused);
}

bool symptom_matches(const Symptom *wanted, const Symptom *found) {
    if (wanted->kind != found->kind || wanted->is_at_kept_step != found->is_at_kept_step ||
        wanted->finding != found->finding) {
        return false;
    }
    const bool ends_alike = wanted->outcome == found->outcome && wanted->captor == found->captor;
    const bool is_guard_alike = alert_equal(wanted->alert, found->alert) &&
                                (wanted->expectation.kind != EXPECT_GUARD_AT ||
                                 point_within(wanted->guard, found->guard, FIXED_HALF));
    return (ends_alike || is_about_sighting(wanted)) &&
           (is_guard_alike || !is_about_guard(wanted)) &&
           (!sighting_matters(wanted) || is_same_sighting(&wanted->sighting, &found->sighting)) &&
           (wanted->kind != FAILURE_BLOCKED ||
            point_within(wanted->player, found->player, FIXED_HALF)) &&
           (!wanted->needs_progress || has_same_progress(wanted, found));
}

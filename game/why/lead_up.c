#include "game/why/lead_up.h"

#include "game/sim/noise.h"
#include "game/sim/smoke.h"

enum {
    // Longer than any detour and the search that follows it, at the usual tuning.
    LEAD_UP_TICKS = 60 * TICKS_PER_SECOND,
    // A guard who has just gone back to its round is still out of place because of its stimulus.
    AFTERMATH_TICKS = 4 * TICKS_PER_SECOND,
};

static bool is_noise_of(const Stimulus *stimulus, NoiseSource source) {
    return stimulus->kind == STIMULUS_NOISE && NOISE_TYPES[stimulus->noise].source == source;
}

// Of a trail of footsteps it is the first that turned the guard, and it is still why the guard then
// comes to look; so too with a scent. One who already has the player in view is not turned by a
// noise.
static bool is_news(const Stimulus *old, const Stimulus *latest, const Guard *before) {
    if (latest->kind == STIMULUS_GLIMPSE) {
        return !is_noise_of(old, NOISE_OF_PLAYER) && old->kind != STIMULUS_TRAIL &&
               old->kind != STIMULUS_POOL;
    }
    const bool is_own = is_noise_of(latest, NOISE_OF_PLAYER);
    const bool is_repeat = is_own && old->kind == STIMULUS_NOISE && old->noise == latest->noise &&
                           !NOISE_TYPES[latest->noise].is_lure;
    return !is_repeat && !(before->sees_player && (is_own || is_noise_of(latest, NOISE_OF_OBJECT)));
}

// The ticks in view so far, by what decided each.
typedef struct Tally {
    Ticks by_sight[REASON_COUNT], by_sense[SENSE_COUNT];
    Ticks most;
} Tally;

static void count_glimpse(LeadUp *lead_up, Tally *tally, const Glimpse *glimpse, Fixed meter) {
    if (lead_up->ticks_in_view++ == 0) {
        *tally = (Tally){0};
        lead_up->first = *glimpse;
        lead_up->first_meter = meter;
    }
    const Sense sense = glimpse_sense(glimpse);
    Ticks *ticks = sense == SENSE_SIGHT ? &tally->by_sight[glimpse->visibility.reason]
                                        : &tally->by_sense[sense];
    if (++*ticks >= tally->most) {
        tally->most = *ticks;
        lead_up->typical = *glimpse;
    }
}

// What the guard has just learnt, and what that has done to it.
static void note_stimulus(LeadUp *lead_up, const Sim *sim, const Guard *before) {
    const Guard *guard = &sim->state->guards[lead_up->guard];
    Stimulus stimulus = sim->perceptions[lead_up->guard].stimulus;
    stimulus.place = stimulus.kind == STIMULUS_SENT ? before->position : stimulus.place;
    if (is_news(&lead_up->stimulus, &stimulus, before)) {
        lead_up->stimulus = stimulus;
    }
    if (before->task == TASK_SLEEP) {
        lead_up->woken_by = stimulus;
    }
    if (stimulus.kind == STIMULUS_NOISE && stimulus.noise == NOISE_WHISTLE &&
        guard->whistles == WHISTLES_TO_SEARCH) {
        lead_up->last_straw_tick = stimulus.tick;
    }
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_TRIGGER_FIRED &&
            sim->stage->level->triggers.items[event->subject].effect == EFFECT_RING) {
            lead_up->ring_trigger = event->subject;
        }
    }
}

// The cloud that lies between a guard and the player, or -1.
static int cloud_between(const Sim *sim, Point eye) {
    const State *state = sim->state;
    for (int i = 0; i < MOST_CLOUDS; i++) {
        const Cloud *cloud = &state->clouds[i];
        if (cloud_has_burst(cloud) &&
            cloud_blocks(sim->stage, cloud, eye, state->player.position)) {
            return i;
        }
    }
    return -1;
}

// Whether a glimpse came as smoke ceased to hide the player, or with a bump. The last three
// arguments are of the tick before.
static void note_onset(LeadUp *lead_up, const Sim *sim, const Guard *before, Point player,
                       int cloud) {
    const Glimpse *glimpse = &sim->perceptions[lead_up->guard].glimpse;
    if (lead_up->ticks_in_view == 1) {
        const bool was_in_smoke = cloud >= 0 && !glimpse->by_touch && !glimpse->was_hidden;
        lead_up->smoke_tick = was_in_smoke ? glimpse->tick : 0;
        lead_up->has_smoke_cleared = was_in_smoke && !cloud_has_burst(&sim->state->clouds[cloud]);
    }
    if (glimpse->by_touch && !before->sees_player && !lead_up->bump.by_touch) {
        lead_up->bump = *glimpse;
        lead_up->was_bump_the_players = !point_equal(player, glimpse->target);
    }
}

static int trigger_of_light(const Sim *sim, const Glimpse *glimpse) {
    const Stage *stage = sim->stage;
    for (int i = 0; i < stage->level->triggers.count; i++) {
        const Trigger *trigger = &stage->level->triggers.items[i];
        if (glimpse->is_lit && glimpse->light.bearer == NO_GUARD &&
            trigger->effect == EFFECT_LIGHT &&
            state_flag(stage, sim->state, FLAG_TRIGGER_FIRED, i) &&
            point_equal(stage->things[THING_LAMP][trigger->target].position,
                        glimpse->light.position)) {
            return i;
        }
    }
    return NO_TRIGGER;
}

LeadUp lead_up_replay(Timeline *timeline, Sim *sim, Marker sighting) {
    const Guard *guard = &sim->state->guards[sighting.guard];
    Perception *perception = &sim->perceptions[sighting.guard];
    LeadUp lead_up = {.guard = sighting.guard, .ring_trigger = NO_TRIGGER};
    Tally tally = {0};
    Ticks off_round_tick = 0;
    timeline_seek(timeline, sim, int_max(sighting.tick - LEAD_UP_TICKS, 0));
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        sim->perceptions[i] = (Perception){0};
    }
    HideoutTracker tracker = hideout_tracker_start(sim);
    while (sim->state->tick < sighting.tick) {
        const Guard before = *guard;
        const Point player = sim->state->player.position;
        const int cloud = cloud_between(sim, before.position);
        timeline_step(timeline, sim);
        hideout_track(&tracker, sim);
        const Ticks tick = sim->state->tick;
        off_round_tick = before.task != TASK_ROUND ? tick : off_round_tick;
        if (before.meter == 0 || before.mood == MOOD_CHASING) {
            lead_up.ticks_in_view = 0;
            lead_up.bump = (Glimpse){0};
        }
        if (before.mood == MOOD_CHASING ||
            (before.meter == 0 && tick > off_round_tick + AFTERMATH_TICKS)) {
            lead_up.stimulus = (Stimulus){0};
        }
        if (guard_is_down(guard) || before.mood == MOOD_CHASING) {
            lead_up.woken_by = (Stimulus){0};
        }
        if (perception->stimulus.tick == tick) {
            note_stimulus(&lead_up, sim, &before);
        }
        if (perception->glimpse.tick == tick && before.mood != MOOD_CHASING) {
            count_glimpse(&lead_up, &tally, &perception->glimpse, before.meter);
            note_onset(&lead_up, sim, &before, player, cloud);
        }
    }
    lead_up.last = perception->glimpse;
    lead_up.sent_by = guard->sent_by;
    lead_up.light_trigger = trigger_of_light(sim, &lead_up.last);
    lead_up.hideout = tracker.hideout;
    return lead_up;
}

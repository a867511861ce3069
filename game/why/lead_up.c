#include "game/why/lead_up.h"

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
// comes to look. One who already has the player in view is not turned by a noise.
static bool is_news(const Stimulus *old, const Stimulus *latest, const Guard *before) {
    if (latest->kind == STIMULUS_GLIMPSE) {
        return !is_noise_of(old, NOISE_OF_PLAYER);
    }
    const bool is_own = is_noise_of(latest, NOISE_OF_PLAYER);
    const bool is_repeat = is_own && old->kind == STIMULUS_NOISE && old->noise == latest->noise;
    return !is_repeat && !(before->sees_player && (is_own || is_noise_of(latest, NOISE_OF_OBJECT)));
}

// The ticks in view so far, by what decided each. A touch counts as out of sight.
typedef struct Tally {
    Ticks ticks[REASON_COUNT];
    Ticks most;
} Tally;

static void count_glimpse(LeadUp *lead_up, Tally *tally, const Glimpse *glimpse, Fixed meter) {
    if (lead_up->ticks_in_view++ == 0) {
        *tally = (Tally){0};
        lead_up->first = *glimpse;
        lead_up->first_meter = meter;
    }
    Ticks *ticks =
        &tally->ticks[glimpse->by_touch ? REASON_OUT_OF_SIGHT : glimpse->visibility.reason];
    if (++*ticks >= tally->most) {
        tally->most = *ticks;
        lead_up->typical = *glimpse;
    }
}

LeadUp lead_up_replay(Timeline *timeline, Sim *sim, Marker sighting) {
    const Guard *guard = &sim->state->guards[sighting.guard];
    Perception *perception = &sim->perceptions[sighting.guard];
    LeadUp lead_up = {.guard = sighting.guard};
    Tally tally = {0};
    Ticks off_round_tick = 0;
    timeline_seek(timeline, sim, int_max(sighting.tick - LEAD_UP_TICKS, 0));
    *perception = (Perception){0};
    while (sim->state->tick < sighting.tick) {
        const Guard before = *guard;
        const Point player = sim->state->player.position;
        timeline_step(timeline, sim);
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
        if (perception->stimulus.tick == tick &&
            is_news(&lead_up.stimulus, &perception->stimulus, &before)) {
            lead_up.stimulus = perception->stimulus;
        }
        if (perception->glimpse.tick == tick && before.mood != MOOD_CHASING) {
            count_glimpse(&lead_up, &tally, &perception->glimpse, before.meter);
            if (perception->glimpse.by_touch && !before.sees_player && !lead_up.bump.by_touch) {
                lead_up.bump = perception->glimpse;
                lead_up.was_bump_the_players = !point_equal(player, lead_up.bump.target);
            }
        }
    }
    lead_up.last = perception->glimpse;
    return lead_up;
}

StimulusWords stimulus_words(const Stimulus *stimulus) {
    switch (stimulus->kind) {
    case STIMULUS_NOISE:
        return (StimulusWords){NOISE_TYPES[stimulus->noise].name,
                               NOISE_TYPES[stimulus->noise].heard};
    case STIMULUS_GLIMPSE:
        return (StimulusWords){"glimpse", "Came to look, having glimpsed you"};
    case STIMULUS_CHASE:
        return (StimulusWords){"chase", "Was searching, having lost you"};
    case STIMULUS_LAMP:
        return (StimulusWords){"lamp", "Set off to relight the lamp"};
    case STIMULUS_LOOT:
        return (StimulusWords){"loot", "Missed the loot"};
    case STIMULUS_CUT_OFF:
        return (StimulusWords){"cut-off", "Could not get to you, and went to cut off the exit"};
    case STIMULUS_FETCH:
        return (StimulusWords){"fetch", "Could not get to you, and went for help"};
    case STIMULUS_NONE:
    case STIMULUS_TRAIL:
    case STIMULUS_POOL:
    case STIMULUS_SMOKE:
    case STIMULUS_SAW_HIDE:
    case STIMULUS_BODY:
    case STIMULUS_CAME_TO:
    case STIMULUS_BELL:
    case STIMULUS_SENT:
        break;
    }
    return (StimulusWords){"none", "Was on its round"};
}

#include "game/why/inquiry.h"

enum {
    // Longer than any errand and the search that follows it, at the usual tuning.
    LEAD_UP_TICKS = 60 * TICKS_PER_SECOND,
    // A guard who has just gone back to its round is still out of place because of its lead.
    AFTERMATH_TICKS = 4 * TICKS_PER_SECOND,
};

// Of a trail of footsteps it is the first that turned the guard, and it is still why the guard then
// comes to look. One who already has the player in view is not turned by a noise.
static bool is_news(const Lead *old, const Lead *lead, const Guard *before) {
    if (lead->cause == CAUSE_CURIOSITY) {
        return old->cause != CAUSE_NOISE || old->noise == NOISE_STONE;
    }
    const bool same_trail = old->cause == CAUSE_NOISE && old->noise == lead->noise &&
                            (lead->noise == NOISE_STEP || lead->noise == NOISE_RUNNING);
    return lead->cause != CAUSE_NOISE || (!same_trail && !before->sees_player);
}

Inquiry inquiry_hold(Timeline *timeline, Sim *sim, Landmark sighting) {
    const Guard *guard = &sim->state->guards[sighting.guard];
    Testimony *testimony = &sim->testimonies[sighting.guard];
    Inquiry inquiry = {.guard = sighting.guard};
    Ticks off_round_tick = 0;
    timeline_seek(timeline, sim, int_max(sighting.tick - LEAD_UP_TICKS, 0));
    *testimony = (Testimony){0};
    while (sim->state->tick < sighting.tick) {
        const Guard before = *guard;
        timeline_step(timeline, sim);
        const Ticks tick = sim->state->tick;
        off_round_tick = before.task != TASK_ROUND ? tick : off_round_tick;
        if (before.meter == 0 || before.mood == MOOD_CHASING) {
            inquiry.ticks_in_view = 0;
        }
        if (before.mood == MOOD_CHASING ||
            (before.meter == 0 && tick > off_round_tick + AFTERMATH_TICKS)) {
            inquiry.lead = (Lead){0};
        }
        if (testimony->lead.tick == tick && is_news(&inquiry.lead, &testimony->lead, &before)) {
            inquiry.lead = testimony->lead;
        }
        if (testimony->glimpse.tick == tick && before.mood != MOOD_CHASING &&
            inquiry.ticks_in_view++ == 0) {
            inquiry.first = testimony->glimpse;
            inquiry.first_meter = before.meter;
        }
    }
    inquiry.last = testimony->glimpse;
    return inquiry;
}

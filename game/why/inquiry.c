#include "game/why/inquiry.h"

enum {
    // Longer than any errand and the search that follows it, at the usual tuning.
    LEAD_UP_TICKS = 60 * TICKS_PER_SECOND,
    // A guard who has just gone back to its round is still out of place because of its lead.
    AFTERMATH_TICKS = 4 * TICKS_PER_SECOND,
};

static bool is_own_noise(LeadKind kind) {
    return kind == LEAD_FOOTSTEPS || kind == LEAD_RUNNING || kind == LEAD_DROP;
}

// Of a trail of footsteps it is the first that turned the guard, and it is still why the guard then
// comes to look. One who already has the player in view is not turned by a noise.
static bool is_news(LeadKind old, LeadKind kind, const Guard *before) {
    if (kind == LEAD_GLIMPSE) {
        return !is_own_noise(old);
    }
    const bool is_noise = is_own_noise(kind) || kind == LEAD_STONE;
    return !(is_noise && before->sees_player) && !(is_own_noise(kind) && kind == old);
}

// The ticks in view so far, by what decided each. A touch counts as out of sight.
typedef struct Tally {
    Ticks ticks[DECIDER_COUNT];
    Ticks most;
} Tally;

static void count_glimpse(Inquiry *inquiry, Tally *tally, const Glimpse *glimpse, Fixed meter) {
    if (inquiry->ticks_in_view++ == 0) {
        *tally = (Tally){0};
        inquiry->first = *glimpse;
        inquiry->first_meter = meter;
    }
    Ticks *ticks = &tally->ticks[glimpse->by_touch ? DECIDER_OUT_OF_SIGHT : glimpse->look.decider];
    if (++*ticks >= tally->most) {
        tally->most = *ticks;
        inquiry->typical = *glimpse;
    }
}

Inquiry inquiry_hold(Timeline *timeline, Sim *sim, Landmark sighting) {
    const Guard *guard = &sim->state->guards[sighting.guard];
    Testimony *testimony = &sim->testimonies[sighting.guard];
    Inquiry inquiry = {.guard = sighting.guard};
    Tally tally = {0};
    Ticks off_round_tick = 0;
    timeline_seek(timeline, sim, int_max(sighting.tick - LEAD_UP_TICKS, 0));
    *testimony = (Testimony){0};
    while (sim->state->tick < sighting.tick) {
        const Guard before = *guard;
        const Point player = sim->state->player.position;
        timeline_step(timeline, sim);
        const Ticks tick = sim->state->tick;
        off_round_tick = before.task != TASK_ROUND ? tick : off_round_tick;
        if (before.meter == 0 || before.mood == MOOD_CHASING) {
            inquiry.ticks_in_view = 0;
            inquiry.bump = (Glimpse){0};
        }
        if (before.mood == MOOD_CHASING ||
            (before.meter == 0 && tick > off_round_tick + AFTERMATH_TICKS)) {
            inquiry.lead = (Lead){0};
        }
        if (testimony->lead.tick == tick &&
            is_news(inquiry.lead.kind, testimony->lead.kind, &before)) {
            inquiry.lead = testimony->lead;
        }
        if (testimony->glimpse.tick == tick && before.mood != MOOD_CHASING) {
            count_glimpse(&inquiry, &tally, &testimony->glimpse, before.meter);
            if (testimony->glimpse.by_touch && !before.sees_player && !inquiry.bump.by_touch) {
                inquiry.bump = testimony->glimpse;
                inquiry.was_bump_the_players = !point_equal(player, inquiry.bump.target);
            }
        }
    }
    inquiry.last = testimony->glimpse;
    return inquiry;
}

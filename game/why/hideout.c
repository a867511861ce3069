#include "game/why/hideout.h"

#include "engine/base/bits.h"

HideoutTracker hideout_tracker_start(const Sim *sim) {
    const Player *player = &sim->state->player;
    return (HideoutTracker){{.prop = player->hiding_place}, .is_inside = player_is_hidden(player)};
}

void hideout_track(HideoutTracker *tracker, const Sim *sim) {
    const Ticks tick = sim->state->tick;
    const Player *player = &sim->state->player;
    if (player_is_hidden(player) && !tracker->is_inside) {
        *tracker = hideout_tracker_start(sim);
        tracker->hideout.entered_tick = tick;
    }
    for (int i = 0; tracker->is_inside && i < sim->stage->level->guards.count; i++) {
        const Perception *perception = &sim->perceptions[i];
        if (perception->stimulus.tick == tick && perception->stimulus.kind == STIMULUS_SAW_HIDE) {
            bits_set(tracker->watchers, i, true);
        }
        if (perception->glimpse.tick != tick || !perception->glimpse.was_hidden) {
            continue;
        }
        if (perception->glimpse.by_smell) {
            bits_set(tracker->smellers, i, true);
        } else {
            tracker->hideout.found_tick = tick;
            tracker->hideout.finder = i;
            tracker->hideout.giveaway = bits_get(tracker->watchers, i)   ? GIVEAWAY_WATCHED
                                        : bits_get(tracker->smellers, i) ? GIVEAWAY_SCENT
                                                                         : GIVEAWAY_SEARCH;
        }
    }
    tracker->is_inside = player_is_hidden(player);
}

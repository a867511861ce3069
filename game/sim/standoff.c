#include "game/sim/standoff.h"

#include "game/sim/clamber.h"
#include "game/sim/guard.h"
#include "game/sim/noise.h"
#include "game/sim/patrol.h"
#include "game/sim/senses.h"
#include "game/sim/travel.h"

enum {
    // Each place costs a search for a route, so only the nearest few are tried.
    MOST_TRIES = 4,
    RECONSIDER_TICKS = TICKS_PER_SECOND / 2,
    CALL_TICKS = 2 * TICKS_PER_SECOND,
};

// A player who is still this near to where a chase was given up is still out of reach.
#define SAME_PLACE FIXED_HALF

// Places that are this near to each other, such as the cells of a wide exit, count as one.
#define ONE_PLACE FIXED_MILLI(2500)

// The places nearest to a point, nearest first.
typedef struct Shortlist {
    Point centre;
    Point places[MOST_TRIES + 1]; // the last is spare
    int count;
} Shortlist;

static void shortlist_offer(Shortlist *list, Point place) {
    const Fixed distance = point_distance(list->centre, place);
    int slot = list->count;
    for (; slot > 0 && point_distance(list->centre, list->places[slot - 1]) > distance; slot--) {
        list->places[slot] = list->places[slot - 1];
    }
    list->places[slot] = place;
    list->count = int_min(list->count + 1, MOST_TRIES);
}

// On foot, or by going back over the walls that it has clambered.
static bool can_get_to(Sim *sim, int index, Point place) {
    const Guard *guard = &sim->state->guards[index];
    bool can = travel_has_way(sim, index, guard->position, place);
    for (int i = guard->clambered_count - 1; i >= 0 && !can; i--) {
        can = travel_has_way(sim, index, guard->clambered[i].from, place);
    }
    return can;
}

static bool is_anyone_going(const Sim *sim, Task task, Point place) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (sim->state->guards[i].task == task && point_equal(sim->state->guards[i].goal, place)) {
            return true;
        }
    }
    return false;
}

// Returns false if there is no way. The guard keeps in mind where the player is, which is not where
// it is going.
static bool set_off(Sim *sim, int index, Task task, Point place) {
    Guard *guard = &sim->state->guards[index];
    const bool is_exit = task == TASK_CUT_OFF;
    if (stage_keeps_post(sim->stage, index) || !can_get_to(sim, index, place)) {
        return false;
    }
    guard_take_up(sim, index, task, guard->last_known, is_exit ? CAUSE_CUT_OFF : CAUSE_FETCH);
    travel_set_goal(guard, place);
    sim->perceptions[index].stimulus =
        (Stimulus){is_exit ? STIMULUS_CUT_OFF : STIMULUS_FETCH, sim->state->tick, .place = place};
    return true;
}

static bool is_listed(const Shortlist *list, Point place) {
    for (int i = 0; i < list->count; i++) {
        if (point_within(list->places[i], place, ONE_PLACE)) {
            return true;
        }
    }
    return false;
}

// The one nearest to the player that the guard can get to, and that no other is holding.
static bool go_to_exit(Sim *sim, int index) {
    const ThingList *exits = &sim->stage->level->things[THING_EXIT];
    Shortlist tried = {.centre = sim->state->guards[index].last_known};
    while (tried.count < MOST_TRIES) {
        Shortlist next = {.centre = tried.centre};
        for (int i = 0; i < exits->count; i++) {
            if (!is_listed(&tried, exits->items[i].position)) {
                shortlist_offer(&next, exits->items[i].position);
            }
        }
        if (next.count == 0) {
            break;
        }
        if (!is_anyone_going(sim, TASK_CUT_OFF, next.places[0]) &&
            set_off(sim, index, TASK_CUT_OFF, next.places[0])) {
            return true;
        }
        shortlist_offer(&tried, next.places[0]);
    }
    return false;
}

// It knows who has not come to its shouts, and where their rounds take them.
static bool go_for_help(Sim *sim, int index) {
    Shortlist list = {.centre = sim->state->guards[index].position};
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (sim->state->guards[i].mood == MOOD_CALM &&
            sim->state->guards[i].task != TASK_OUT_COLD && !stage_keeps_post(sim->stage, i) &&
            !is_anyone_going(sim, TASK_FETCH, patrol_place(sim, i))) {
            shortlist_offer(&list, patrol_place(sim, i));
        }
    }
    for (int i = 0; i < list.count && sim->stage->guard_tunings[index].shout > 0; i++) {
        if (set_off(sim, index, TASK_FETCH, list.places[i])) {
            return true;
        }
    }
    return false;
}

void standoff_move_on(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (!(guard->task != TASK_CUT_OFF && go_to_exit(sim, index)) && !go_for_help(sim, index)) {
        guard_take_up(sim, index, TASK_SEARCH, guard->last_known, CAUSE_NO_WAY);
        guard_note_stimulus(sim, index, STIMULUS_CHASE);
    }
}

void standoff_watch(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    if (tuning->standoff == 0 || tuning->chase == 0) {
        return;
    }
    // It counts down as well, so that a route which comes and goes does not start it again.
    const bool is_stuck = !guard->route.is_way || guard->blocked_ticks > 0;
    guard->stuck_ticks = int_max(guard->stuck_ticks + (is_stuck ? 1 : -1), 0);
    if (guard->stuck_ticks < tuning->standoff) {
        return;
    }
    standoff_move_on(sim, index);
    guard->stuck_ticks = 0;
    guard->is_thwarted = true;
    guard->thwarted_at = guard->last_known;
}

bool standoff_is_broken(Sim *sim, int index, Point player) {
    const Guard *guard = &sim->state->guards[index];
    if (!player_is_hidden(&sim->state->player) &&
        senses_touch(sim->stage, sim->state, index, player)) {
        return true;
    }
    if (stage_keeps_post(sim->stage, index)) {
        return !point_within(player, guard->thwarted_at, ONE_PLACE);
    }
    const Body body = route_cache_body(sim->stage, sim->state, index);
    if (walls_sweep_clear(body.walls, body.filter, guard->position, player,
                          body.radius - BODY_SLOP) &&
        travel_has_way(sim, index, guard->position, player)) {
        return true;
    }
    if ((sim->state->tick + index) % RECONSIDER_TICKS != 0 ||
        point_within(player, guard->thwarted_at, SAME_PLACE)) {
        return false;
    }
    Clamber clamber;
    return travel_has_way(sim, index, guard->position, player) ||
           (clamber_find(sim, index, player, &(Route){0}, &clamber) &&
            travel_has_way(sim, index, clamber.to, player));
}

// Returns false once the guard is there, or has run for long enough.
static bool run_on(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    guard->arrived = guard->arrived || guard->task_ticks >= LONGEST_DETOUR_TICKS;
    if (!guard->arrived) {
        travel_run(sim, index);
    }
    return !guard->arrived;
}

void standoff_cut_off(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    if (run_on(sim, index)) {
        return;
    }
    travel_turn_to(tuning, guard, guard->last_known,
                   guard->sees_player ? URGENCY_ALARM : URGENCY_PATROL);
    if (++guard->pause_ticks > tuning->search) {
        guard_give_up(sim, index);
    }
}

void standoff_fetch(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    const bool is_there = !run_on(sim, index);
    if (is_there || guard->task_ticks % CALL_TICKS == 0) {
        noise_shout(sim, index);
    }
    if (is_there) {
        guard_take_up(sim, index, TASK_RUSH, guard->last_known, CAUSE_NONE);
    }
}

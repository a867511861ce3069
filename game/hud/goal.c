#include "game/hud/goal.h"

#include "game/sim/doors.h"
#include "game/sim/win.h"

#include <stdio.h>

#define NAME_ARG(text) TEXT_ARG(goal_short_title(text))

Text goal_short_title(Text title) {
    if (title.length <= MOST_TITLE_BYTES) {
        return title;
    }
    const Text head = text_clip(title, MOST_TITLE_BYTES);
    int end = head.length;
    for (int i = 1; i < head.length; i++) {
        if (head.chars[i] == ' ' && (head.chars[i - 1] == ',' || head.chars[i - 1] == '.')) {
            return text_prefix(head, i - 1);
        }
        end = head.chars[i] == ' ' ? i : end;
    }
    return text_prefix(head, end);
}

// The first that is still on a belt, or NULL. Of loot, only what is needed counts.
static const Thing *still_carried(const Stage *stage, const State *state, ThingKind kind) {
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        const Thing *thing = &stage->things[carried.kind][carried.index];
        if (carried.kind == kind && !thing->is_optional &&
            !state_flag(stage, state, thing_flag(kind), carried.index)) {
            return thing;
        }
    }
    return NULL;
}

// A thief who is nearer to the exit than the door is has found another way.
static bool is_still_ahead(const Stage *stage, const State *state, int door) {
    const Vec player = vec_of(state->player.position);
    const Vec exit = goal_place(stage, state, player);
    return vec_distance(vec_of(stage->things[THING_DOOR][door].position), exit) <
           vec_distance(player, exit);
}

const Thing *goal_lever(const Stage *stage, const State *state) {
    const Level *level = stage->level;
    if (!win_is_open_now(stage, state)) {
        return NULL;
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->kind == TRIGGER_PULLED && trigger->effect == EFFECT_OPEN &&
            !state_flag(stage, state, FLAG_TRIGGER_FIRED, i) &&
            door_is_barred(stage, state, trigger->target) &&
            is_still_ahead(stage, state, trigger->target)) {
            return level_thing(level, THING_LEVER, trigger->subject);
        }
    }
    return NULL;
}

GoalLine goal_line(const Stage *stage, const State *state) {
    if (win_is_open_now(stage, state)) {
        return goal_lever(stage, state) ? (GoalLine){"Reach the exit. A lever opens a barred door"}
                                        : (GoalLine){"Reach the exit"};
    }
    const GuardSpec *guards = stage->level->guards.items;
    const Thing *loot = still_carried(stage, state, THING_LOOT);
    const Thing *key = still_carried(stage, state, THING_KEY);
    const Text title = loot && loot->title.length > 0 ? loot->title : text_of("");
    GoalLine line = {"Take the loot"};
    if (loot && win_needed_count(stage->level) - win_needed_taken(stage, state) == 1) {
        snprintf(line.chars, sizeof line.chars, "Take %.*s from %.*s",
                 NAME_ARG(title.length > 0 ? title : text_of("the loot")),
                 NAME_ARG(guards[loot->carrier].name));
    } else if (loot) {
        snprintf(line.chars, sizeof line.chars, "Take the loot. %.*s carries %.*s",
                 NAME_ARG(guards[loot->carrier].name),
                 NAME_ARG(title.length > 0 ? title : text_of("some")));
    } else if (key) {
        snprintf(line.chars, sizeof line.chars, "Take the loot. %.*s carries the %.*s key",
                 NAME_ARG(guards[key->carrier].name), NAME_ARG(key->name));
    }
    return line;
}

Vec goal_place(const Stage *stage, const State *state, Vec from) {
    const bool leaving = win_is_open_now(stage, state);
    const ThingList *goals = &stage->level->things[leaving ? THING_EXIT : THING_LOOT];
    Vec nearest = {INFINITY, INFINITY};
    for (int i = 0; i < goals->count; i++) {
        const Thing *goal = &goals->items[i];
        const Vec place = vec_of(goal->carrier == NO_GUARD ? goal->position
                                                           : state->guards[goal->carrier].position);
        if ((leaving ||
             (win_needs(THING_LOOT, goal) && !state_flag(stage, state, FLAG_LOOT_TAKEN, i))) &&
            vec_distance(place, from) < vec_distance(nearest, from)) {
            nearest = place;
        }
    }
    return nearest;
}

#include "game/replay/expectation.h"

#include "engine/base/bits.h"
#include "game/sim/challenge.h"
#include "game/sim/doors.h"

bool expectation_is_facing(Bearing facing, int degrees) {
    const Fixed turn = bearing_difference(facing, DEGREES(degrees));
    return int_max(turn, -turn) <= DEGREES(360) / COMPASS_POINT_COUNT / 2;
}

static bool is_so(const Expectation *expected, RunFacts run) {
    const State *state = run.state;
    const int subject = expected->subject;
    switch (expected->kind) {
    case EXPECT_OUTCOME:
        return state->outcome == expected->outcome;
    case EXPECT_SEEN:
        return state->times_seen > 0;
    case EXPECT_UNSEEN:
        return state->times_seen == 0;
    case EXPECT_SEEN_BY:
        return bits_get(run.seers, subject);
    case EXPECT_AT:
        return point_within(state->player.position, expected->place, FIXED_HALF);
    case EXPECT_HIDDEN:
        return player_is_hidden(&state->player);
    case EXPECT_LOOT:
        return state->loot_taken == expected->count;
    case EXPECT_KEY:
        return state_flag(run.stage, state, FLAG_KEY_HELD, subject);
    case EXPECT_TOOLS:
        return state->player.tools[subject] == expected->count;
    case EXPECT_THING:
        return state_flag(run.stage, state, thing_flag(expected->thing), subject) ==
               expected->is_set;
    case EXPECT_BARRED:
        return door_is_barred(run.stage, state, subject);
    case EXPECT_GUARD_MOOD:
        return state->guards[subject].mood == expected->mood;
    case EXPECT_GUARD_AT:
        return point_within(state->guards[subject].position, expected->place, FIXED_HALF);
    case EXPECT_GUARD_FACING:
        return expectation_is_facing(state->guards[subject].facing, expected->degrees);
    case EXPECT_GUARD_ASLEEP:
        return guard_is_down(&state->guards[subject]);
    case EXPECT_ALARM:
        return state->alarm_tick > 0;
    case EXPECT_TIME_UNDER:
        return state->tick < expected->ticks;
    case EXPECT_CHALLENGE:
        return state->outcome == OUTCOME_WON && !run.has_own_start &&
               challenges_met(run.stage, state, run.rewinds) &
                   challenge_bit((ChallengeKind)subject);
    }
    return false;
}

bool expectation_holds(const Expectation *expectation, RunFacts run) {
    return is_so(expectation, run) != expectation->is_negated;
}

static void write_point(Point point, Buffer *out) {
    buffer_printf(out, "(%s %s)", number_format(point.x, 2).chars, number_format(point.y, 2).chars);
}

static void write_whereabouts(Text who, Point position, Buffer *out) {
    buffer_printf(out, "%.*s at ", TEXT_ARG(who));
    write_point(position, out);
    buffer_printf(out, ", in cell %s", format_cell(position).chars);
}

static void write_thing(const Level *level, ThingKind kind, int index, Buffer *out) {
    const Thing *thing = level_thing(level, kind, index);
    buffer_printf(out, "%s ", THING_TYPES[kind].keyword);
    if (thing->name.length > 0) {
        buffer_printf(out, "%.*s", TEXT_ARG(thing->name));
    } else {
        write_point(thing->position, out);
    }
}

static Text guard_name(const Level *level, int guard) {
    return level->guards.items[guard].name;
}

void expectation_write(const Expectation *expectation, const Level *level, Buffer *out) {
    const int subject = expectation->subject;
    buffer_append(out, text_of(expectation->is_negated ? "not " : ""));
    switch (expectation->kind) {
    case EXPECT_OUTCOME:
        buffer_append(out, text_of(OUTCOME_NAMES[expectation->outcome]));
        break;
    case EXPECT_SEEN:
        buffer_printf(out, "seen");
        break;
    case EXPECT_UNSEEN:
        buffer_printf(out, "unseen");
        break;
    case EXPECT_SEEN_BY:
        buffer_printf(out, "seen by %.*s", TEXT_ARG(guard_name(level, subject)));
        break;
    case EXPECT_AT:
        buffer_printf(out, "at ");
        write_point(expectation->place, out);
        break;
    case EXPECT_HIDDEN:
        buffer_printf(out, "hidden");
        break;
    case EXPECT_LOOT:
        buffer_printf(out, "loot %d", expectation->count);
        break;
    case EXPECT_KEY:
        write_thing(level, THING_KEY, subject, out);
        break;
    case EXPECT_TOOLS:
        buffer_printf(out, "%s %d", TOOL_TYPES[subject].keyword, expectation->count);
        break;
    case EXPECT_THING:
        write_thing(level, expectation->thing, subject, out);
        buffer_printf(out, " %s", THING_TYPES[expectation->thing].states[expectation->is_set].name);
        break;
    case EXPECT_BARRED:
        write_thing(level, THING_DOOR, subject, out);
        buffer_printf(out, " barred");
        break;
    case EXPECT_GUARD_MOOD:
        buffer_printf(out, "guard %.*s %s", TEXT_ARG(guard_name(level, subject)),
                      MOOD_NAMES[expectation->mood]);
        break;
    case EXPECT_GUARD_AT:
        buffer_printf(out, "guard %.*s at ", TEXT_ARG(guard_name(level, subject)));
        write_point(expectation->place, out);
        break;
    case EXPECT_GUARD_FACING:
        buffer_printf(out, "guard %.*s facing %s", TEXT_ARG(guard_name(level, subject)),
                      format_direction(expectation->degrees).chars);
        break;
    case EXPECT_GUARD_ASLEEP:
        buffer_printf(out, "guard %.*s asleep", TEXT_ARG(guard_name(level, subject)));
        break;
    case EXPECT_ALARM:
        buffer_printf(out, "alarm");
        break;
    case EXPECT_TIME_UNDER:
        buffer_printf(out, "time under %s", format_seconds(expectation->ticks).chars);
        break;
    case EXPECT_CHALLENGE:
        buffer_printf(out, "challenge %s", CHALLENGE_TYPES[subject].keyword);
        break;
    }
}

static void write_seers(RunFacts run, Buffer *out) {
    enum { MOST_LISTED = 5 };
    const Level *level = run.stage->level;
    int count = 0;
    for (int i = 0; i < level->guards.count; i++) {
        if (bits_get(run.seers, i) && count++ < MOST_LISTED) {
            buffer_printf(out, "%s%.*s", count == 1 ? "seen by " : ", ",
                          TEXT_ARG(guard_name(level, i)));
        }
    }
    buffer_append(out, text_of(count == 0 ? "unseen" : count > MOST_LISTED ? " and others" : ""));
}

static void write_key(RunFacts run, int index, Buffer *out) {
    const Thing *key = level_thing(run.stage->level, THING_KEY, index);
    if (state_flag(run.stage, run.state, FLAG_KEY_HELD, index)) {
        buffer_printf(out, "it held");
    } else if (key->carrier != NO_GUARD) {
        buffer_printf(out, "it on %.*s's belt",
                      TEXT_ARG(guard_name(run.stage->level, key->carrier)));
    } else {
        write_whereabouts(text_of("it lying"), key->position, out);
    }
}

static void write_state_of_thing(RunFacts run, ThingKind kind, int index, Buffer *out) {
    const bool is_door = kind == THING_DOOR;
    buffer_printf(out, "%s%s", state_of_thing(run.stage, run.state, kind, index)->name,
                  is_door && door_is_barred(run.stage, run.state, index)   ? " and barred"
                  : is_door && door_is_locked(run.stage, run.state, index) ? " and locked"
                                                                           : "");
}

static const char *posture_of(const Guard *guard) {
    return guard->task == TASK_SLEEP ? "asleep" : guard_is_down(guard) ? "laid out" : "awake";
}

void expectation_write_found(const Expectation *expectation, RunFacts run, Buffer *out) {
    const State *state = run.state;
    const int subject = expectation->subject;
    switch (expectation->kind) {
    case EXPECT_OUTCOME:
        buffer_append(out, text_of(OUTCOME_NAMES[state->outcome]));
        break;
    case EXPECT_SEEN:
    case EXPECT_UNSEEN:
        buffer_append(out, text_of(state->times_seen > 0 ? "seen" : "unseen"));
        break;
    case EXPECT_SEEN_BY:
        write_seers(run, out);
        break;
    case EXPECT_AT:
        write_whereabouts(text_of("the player"), state->player.position, out);
        break;
    case EXPECT_HIDDEN:
        write_whereabouts(text_of(player_is_hidden(&state->player) ? "the player hidden"
                                                                   : "the player in the open"),
                          state->player.position, out);
        break;
    case EXPECT_LOOT:
        buffer_printf(out, "%d", state->loot_taken);
        break;
    case EXPECT_KEY:
        write_key(run, subject, out);
        break;
    case EXPECT_TOOLS:
        buffer_printf(out, "%d", state->player.tools[subject]);
        break;
    case EXPECT_THING:
    case EXPECT_BARRED:
        write_state_of_thing(run, expectation->thing, subject, out);
        break;
    case EXPECT_GUARD_MOOD:
        buffer_append(out, text_of(MOOD_NAMES[state->guards[subject].mood]));
        if (guard_is_down(&state->guards[subject])) {
            buffer_printf(out, " and %s", posture_of(&state->guards[subject]));
        }
        break;
    case EXPECT_GUARD_AT:
        write_whereabouts(guard_name(run.stage->level, subject), state->guards[subject].position,
                          out);
        break;
    case EXPECT_GUARD_FACING:
        buffer_printf(out, "facing %s",
                      format_direction(bearing_whole_degrees(state->guards[subject].facing)).chars);
        break;
    case EXPECT_GUARD_ASLEEP:
        buffer_printf(out, "%s and %s", MOOD_NAMES[state->guards[subject].mood],
                      posture_of(&state->guards[subject]));
        break;
    case EXPECT_ALARM:
        if (state->alarm_tick > 0) {
            buffer_printf(out, "that a bell rang at tick %d", state->alarm_tick);
        } else {
            buffer_printf(out, "that no bell has rung");
        }
        break;
    case EXPECT_TIME_UNDER:
        buffer_append(out, text_of(format_seconds(state->tick).chars));
        break;
    case EXPECT_CHALLENGE:
        buffer_append(out, text_of(run.has_own_start ? "a run with 'start at', which meets none"
                                   : state->outcome != OUTCOME_WON ? "no win"
                                   : is_so(expectation, run)       ? "a win that meets it"
                                                             : "a win that does not meet it"));
        break;
    }
}

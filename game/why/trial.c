#include "game/why/trial.h"

#include "game/sim/player.h"
#include "game/sim/throw.h"
#include "game/sim/tool_use.h"
#include "game/sim/use.h"

#include <stdlib.h>

enum {
    SECOND = TICKS_PER_SECOND,
    // A remedy must do more than put the sighting off. It has to last this long past it, and this
    // long past the end of its own way, and then until the guards settle or this long has passed.
    PAST_SIGHTING_TICKS = 5 * SECOND,
    PAST_ARRIVAL_TICKS = 2 * SECOND,
    SETTLING_TICKS = 20 * SECOND,
    // It must then leave the player time to move on, with no guard noticing them.
    UNNOTICED_TICKS = 5 * SECOND,
    // Where keeping still is the remedy, a guard who is on the way there must have time to arrive.
    STILL_UNSEEN_TICKS = 30 * SECOND,
    // The player's way is followed for at most this long past the sighting.
    WAY_ON_TICKS = 10 * SECOND,
    // A guard or a hiding place that takes longer to get to is too far.
    APPROACH_TICKS = 5 * SECOND,
    PATH_TICKS_APART = 4,
    WORK_PER_TURN = 2, // in a Budget's units
};

// Past this the player is fleeing, which they would not have done unseen.
static Ticks end_of_way(const Timeline *timeline, Ticks seen_tick) {
    const CommandLog *command_log = timeline_command_log(timeline);
    const MarkerList *markers = timeline_markers(timeline);
    const Command then = command_log_command(command_log, seen_tick);
    Ticks end = seen_tick;
    for (; end < int_min(command_log->length, seen_tick + WAY_ON_TICKS); end++) {
        const Command next = command_log_command(command_log, end + 1);
        const Fixed turn = abs(bearing_difference(DEGREES(then.degrees), DEGREES(next.degrees)));
        if (next.moving != then.moving || next.gait != then.gait ||
            (next.moving && turn > DEGREES(45))) {
            break;
        }
    }
    // One who was caught in mid-stride meant to go further.
    const bool cut_short =
        end == command_log->length && markers->items[markers->count - 1].kind == MARKER_CAUGHT;
    return cut_short && then.moving ? end + SECOND : end;
}

Trial trial_start(Arena *arena, Timeline *timeline, Sim *sim, const LeadUp *lead_up,
                  Budget *budget) {
    return (Trial){arena,  timeline, sim,
                   budget, lead_up,  .way_end = end_of_way(timeline, lead_up->last.tick)};
}

static bool is_running(const Trial *trial) {
    const State *state = trial->sim->state;
    return !trial->failed && state->outcome == OUTCOME_PLAYING && state->tick < TICKS_LIMIT;
}

static void play(Trial *trial, Command command, Ticks ticks) {
    const State *state = trial->sim->state;
    const int turns = trial->sim->stage->level->guards.count + 1;
    for (; ticks > 0 && is_running(trial); ticks--) {
        sim_step(trial->sim, command);
        trial->turns += turns;
        budget_spend(trial->budget, (int64_t)turns * WORK_PER_TURN);
        command_log_add(trial->arena, &trial->remedy.command_log, command);
        if (trial->remedy.command_log.length % PATH_TICKS_APART == 1) {
            ARRAY_PUSH(trial->arena, &trial->remedy.path, state->player.position);
        }
        trial->failed = trial->sim->seen_by != NO_GUARD || state->outcome == OUTCOME_CAUGHT ||
                        trial_must_give_up(trial);
        command.act = ACT_NONE;
    }
}

static Command keeping_still(const Trial *trial) {
    return (Command){.gait =
                         trial->sim->state->player.gait == GAIT_CROUCH ? GAIT_CROUCH : GAIT_WALK};
}

// Spends a tick on the remedy's own act.
static void act(Trial *trial, Act act) {
    Remedy *remedy = &trial->remedy;
    const Sim *sim = trial->sim;
    const bool is_throw = act != ACT_USE && TOOL_TYPES[tool_of_act(act)].is_aimed;
    if (!is_running(trial) ||
        (act != ACT_USE &&
         tool_available(sim->stage, sim->state, tool_of_act(act)).refusal != REFUSAL_NONE)) {
        trial->failed = true;
        return;
    }
    remedy->act_tick = sim->state->tick;
    remedy->act_place =
        is_throw ? throw_landing(sim->stage, sim->state, remedy->aim) : sim->state->player.position;
    trial->has_acted = true;
    Command command = keeping_still(trial);
    command.act = trial->withholds_act ? ACT_NONE : act;
    command.aim = is_throw ? remedy->aim : command.aim;
    play(trial, command, 1);
}

static bool can_strike(const Trial *trial) {
    const ToolUse use = tool_available(trial->sim->stage, trial->sim->state, TOOL_COSH);
    return use.refusal == REFUSAL_NONE && use.guard == trial->lead_up->guard;
}

// A tool that takes the place of one which the player used would be credited with that change too.
static bool spoils_own_act(const Trial *trial, Act own) {
    const Tool tool = remedy_tool(trial->remedy.kind);
    return tool != TOOL_COUNT && own == act_of_tool(tool) && trial->has_acted &&
           !trial->withholds_act &&
           tool_available(trial->sim->stage, trial->sim->state, tool).refusal != REFUSAL_NONE;
}

// A slower gait holds each command for longer, and so covers the same ground.
static void follow_way(Trial *trial) {
    const Tuning *tuning = &trial->sim->stage->tuning;
    const Remedy *remedy = &trial->remedy;
    const CommandLog *command_log = timeline_command_log(trial->timeline);
    Fixed owed = 0;
    for (Ticks tick = remedy->start + 1; tick <= trial->way_end && is_running(trial); tick++) {
        if (remedy->kind == REMEDY_COSH && !trial->has_acted && can_strike(trial)) {
            act(trial, ACT_COSH);
        }
        Command command = command_log_command(command_log, int_min(tick, command_log->length));
        command.act = tick <= command_log->length ? command.act : ACT_NONE;
        trial->failed |= spoils_own_act(trial, command.act);
        const Fixed speed = player_speed(tuning, command.gait);
        if (remedy->kind == REMEDY_CROUCH ||
            (remedy->kind == REMEDY_WALK && command.gait == GAIT_RUN)) {
            command.gait = remedy->kind == REMEDY_CROUCH ? GAIT_CROUCH : GAIT_WALK;
        }
        const Fixed new_speed = player_speed(tuning, command.gait);
        owed += command.moving && trial->sim->state->player.recovery_ticks == 0 ? speed : new_speed;
        const Ticks ticks = int_max((owed + new_speed / 2) / new_speed, 1);
        owed = int_max(owed - ticks * new_speed, -new_speed);
        play(trial, command, ticks);
    }
}

static Mood worst_mood(const Sim *sim) {
    Mood worst = MOOD_CALM;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        const Mood mood =
            guard->mood == MOOD_CALM && guard->meter > 0 ? MOOD_SUSPICIOUS : guard->mood;
        worst = mood > worst ? mood : worst;
    }
    return worst;
}

static bool holds(Trial *trial) {
    const State *state = trial->sim->state;
    const Command still = keeping_still(trial);
    play(
        trial, still,
        int_max(trial->lead_up->last.tick + PAST_SIGHTING_TICKS - state->tick, PAST_ARRIVAL_TICKS));
    for (Ticks tick = 0;
         tick < SETTLING_TICKS && is_running(trial) && worst_mood(trial->sim) != MOOD_CALM;
         tick++) {
        play(trial, still, 1);
    }
    trial->remedy.wins = state->outcome == OUTCOME_WON;
    return !trial->failed && worst_mood(trial->sim) != MOOD_CHASING;
}

// Plays on past the remedy's end, which stays where it was.
static bool leaves_player_safe(Trial *trial) {
    const State *state = trial->sim->state;
    Remedy *remedy = &trial->remedy;
    const Ticks end = remedy_end(remedy);
    const int path_count = remedy->path.count;
    const Command still = keeping_still(trial);
    play(trial, still, UNNOTICED_TICKS);
    trial->failed |= state->sighting.tick >= end;
    if (!remedy_keeps_the_way(remedy->kind)) {
        play(trial, still, STILL_UNSEEN_TICKS - UNNOTICED_TICKS);
    }
    command_log_cut(&remedy->command_log, end - remedy->start);
    remedy->path.count = path_count;
    return !trial->failed;
}

// One tick straight towards a place, at the remedy's gait. Returns false on arrival.
static bool approach(Trial *trial, Point place) {
    Command command = {trial->remedy.move.gait, .moving = true};
    const bool is_away = player_head_for(trial->sim->stage, trial->sim->state, place, &command);
    play(trial, command, is_away);
    return is_away;
}

static void creep_up_and_strike(Trial *trial) {
    const State *state = trial->sim->state;
    const Point origin = state->player.position;
    const Guard *guard = &state->guards[trial->lead_up->guard];
    for (Ticks tick = 0; tick < APPROACH_TICKS && is_running(trial) && !can_strike(trial); tick++) {
        approach(trial, guard->position);
    }
    trial->failed |= !can_strike(trial);
    act(trial, ACT_COSH);
    for (Ticks tick = 0; is_running(trial) && approach(trial, origin); tick++) {
        trial->failed |= tick == APPROACH_TICKS;
    }
}

static bool can_get_in(const Trial *trial) {
    const Use use = use_available(trial->sim->stage, trial->sim->state);
    return use.kind == USE_HIDE && use.subject == trial->remedy.prop;
}

static void go_and_hide(Trial *trial) {
    const Point place = trial->sim->stage->level->props.list.items[trial->remedy.prop].position;
    trial->failed |= player_is_hidden(&trial->sim->state->player);
    for (Ticks tick = 0; tick < APPROACH_TICKS && is_running(trial) && !can_get_in(trial); tick++) {
        approach(trial, place);
    }
    // Getting in no sooner than the player did is no change.
    const Hideout *own = &trial->lead_up->hideout;
    const bool is_as_played = trial->lead_up->last.was_hidden && own->prop == trial->remedy.prop &&
                              trial->sim->state->tick + 1 >= own->entered_tick;
    trial->failed |= is_as_played || !can_get_in(trial);
    act(trial, ACT_USE);
}

// What a remedy does before it takes up the player's way, or keeps still.
static void play_opening(Trial *trial) {
    Remedy *remedy = &trial->remedy;
    switch (remedy->kind) {
    case REMEDY_STOP:
    case REMEDY_PAUSE:
        play(trial, keeping_still(trial), int_max(remedy->length, 1));
        break;
    case REMEDY_HIDE:
        play(trial, (Command){.gait = GAIT_CROUCH}, 1);
        break;
    case REMEDY_DODGE:
        remedy->emerges = player_is_hidden(&trial->sim->state->player);
        play(trial, (Command){GAIT_CROUCH, .act = ACT_USE}, remedy->emerges);
        play(trial, remedy->move, remedy->length);
        break;
    case REMEDY_STONE:
    case REMEDY_WHISTLE:
    case REMEDY_SMOKE:
        act(trial, act_of_tool(remedy_tool(remedy->kind)));
        play(trial, keeping_still(trial), remedy->length);
        break;
    case REMEDY_COSH:
        if (remedy->move.moving) {
            creep_up_and_strike(trial);
        }
        break;
    case REMEDY_HIDING_PLACE:
        go_and_hide(trial);
        break;
    default:
        break;
    }
}

static bool play_out(Trial *trial, Remedy remedy) {
    // The lists' memory is used again.
    remedy.command_log = trial->remedy.command_log;
    remedy.path = trial->remedy.path;
    command_log_cut(&remedy.command_log, 0);
    remedy.path.count = 0;
    trial->remedy = remedy;
    trial->has_acted = false;
    timeline_seek(trial->timeline, trial->sim, remedy.start);
    const Tool tool = remedy_tool(remedy.kind);
    // During a chase nobody is seen anew, which is not the same as being unseen.
    trial->failed = worst_mood(trial->sim) == MOOD_CHASING ||
                    (tool != TOOL_COUNT && trial->sim->state->player.tools[tool] == 0);
    play_opening(trial);
    if (remedy_keeps_the_way(remedy.kind)) {
        follow_way(trial);
    }
    trial->failed |= tool != TOOL_COUNT && !trial->has_acted;
    return holds(trial) && (trial->remedy.wins || leaves_player_safe(trial));
}

bool trial_saves(Trial *trial, Remedy remedy) {
    if (!play_out(trial, remedy)) {
        return false;
    }
    if (remedy_tool(remedy.kind) == TOOL_COUNT) {
        return true;
    }
    Trial without = *trial;
    without.withholds_act = true;
    without.remedy = (Remedy){0};
    const bool is_needless = play_out(&without, remedy);
    trial->turns = without.turns;
    return !is_needless && !trial_must_give_up(trial);
}

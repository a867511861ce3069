#include "game/why/remedy.h"

#include "game/sim/player.h"

#include <stdlib.h>

const char *const REMEDY_NAMES[REMEDY_KIND_COUNT] = {"walk", "crouch", "pause",
                                                     "stop", "hide",   "dodge"};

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
    DODGE_TICKS = 2 * SECOND,
    PATH_TICKS_APART = 4,
    MOST_STARTS = 8,
    // A turn is one tick of a guard or the player. This is enough for every trial on a usual level.
    MOST_TURNS = 2000000,
    WORK_PER_TURN = 2, // in a Budget's units
};

typedef struct Search {
    Arena *arena;
    Timeline *timeline;
    Sim *sim;
    Budget *budget;
    Ticks seen_tick, way_end;
    Ticks starts[MOST_STARTS]; // the latest first, since that changes least
    int start_count;
    Remedy trial;
    bool failed;
    int turns;
} Search;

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

// No remedy reaches back past the sighting before, which would then need one too.
static void choose_starts(Search *search, const LeadUp *lead_up) {
    static const Ticks BEFORE_GLIMPSE[] = {SECOND / 4, SECOND, 2 * SECOND, 4 * SECOND};
    const MarkerList *markers = timeline_markers(search->timeline);
    Ticks earliest = 0;
    for (int i = markers_until(markers, search->seen_tick - 1) - 1; i >= 0 && earliest == 0; i--) {
        earliest = markers->items[i].kind == MARKER_SEEN ? markers->items[i].tick : 0;
    }
    const Ticks onsets[] = {lead_up->first.tick, lead_up->stimulus.tick};
    Ticks latest = search->seen_tick;
    for (int onset = 0; onset < (lead_up->stimulus.kind == STIMULUS_NONE ? 1 : 2); onset++) {
        for (int i = 0; i < COUNT_OF(BEFORE_GLIMPSE); i++) {
            const Ticks start = int_max(onsets[onset] - BEFORE_GLIMPSE[i], earliest);
            if (start < latest) {
                latest = search->starts[search->start_count++] = start;
            }
        }
    }
}

static bool must_give_up(const Search *search) {
    return search->turns >= MOST_TURNS || search->budget->is_spent;
}

static bool is_running(const Search *search) {
    const State *state = search->sim->state;
    return !search->failed && state->outcome == OUTCOME_PLAYING && state->tick < TICKS_LIMIT;
}

static void play(Search *search, Command command, Ticks ticks) {
    const State *state = search->sim->state;
    const int turns = search->sim->stage->level->guards.count + 1;
    for (; ticks > 0 && is_running(search); ticks--) {
        sim_step(search->sim, command);
        search->turns += turns;
        budget_spend(search->budget, (int64_t)turns * WORK_PER_TURN);
        command_log_add(search->arena, &search->trial.command_log, command);
        if (search->trial.command_log.length % PATH_TICKS_APART == 1) {
            ARRAY_PUSH(search->arena, &search->trial.path, state->player.position);
        }
        search->failed = search->sim->seen_by != NO_GUARD || state->outcome == OUTCOME_CAUGHT ||
                         must_give_up(search);
        command.act = ACT_NONE;
    }
}

static Command keeping_still(const Search *search) {
    return (Command){.gait =
                         search->sim->state->player.gait == GAIT_CROUCH ? GAIT_CROUCH : GAIT_WALK};
}

// A slower gait holds each command for longer, and so covers the same ground.
static void follow_way(Search *search) {
    const Tuning *tuning = &search->sim->stage->tuning;
    const Remedy *trial = &search->trial;
    const CommandLog *command_log = timeline_command_log(search->timeline);
    Fixed owed = 0;
    for (Ticks tick = trial->start + 1; tick <= search->way_end && is_running(search); tick++) {
        Command command = command_log_command(command_log, int_min(tick, command_log->length));
        command.act = tick <= command_log->length ? command.act : ACT_NONE;
        const Fixed speed = player_speed(tuning, command.gait);
        if (trial->kind == REMEDY_CROUCH ||
            (trial->kind == REMEDY_WALK && command.gait == GAIT_RUN)) {
            command.gait = trial->kind == REMEDY_CROUCH ? GAIT_CROUCH : GAIT_WALK;
        }
        const Fixed new_speed = player_speed(tuning, command.gait);
        owed +=
            command.moving && search->sim->state->player.recovery_ticks == 0 ? speed : new_speed;
        const Ticks ticks = int_max((owed + new_speed / 2) / new_speed, 1);
        owed = int_max(owed - ticks * new_speed, -new_speed);
        play(search, command, ticks);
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

static bool holds(Search *search) {
    const State *state = search->sim->state;
    const Command still = keeping_still(search);
    play(search, still,
         int_max(search->seen_tick + PAST_SIGHTING_TICKS - state->tick, PAST_ARRIVAL_TICKS));
    for (Ticks tick = 0;
         tick < SETTLING_TICKS && is_running(search) && worst_mood(search->sim) != MOOD_CALM;
         tick++) {
        play(search, still, 1);
    }
    search->trial.wins = state->outcome == OUTCOME_WON;
    return !search->failed && worst_mood(search->sim) != MOOD_CHASING;
}

// Plays on past the remedy's end, which stays where it was.
static bool leaves_player_safe(Search *search) {
    const State *state = search->sim->state;
    Remedy *trial = &search->trial;
    const Ticks end = remedy_end(trial);
    const int path_count = trial->path.count;
    const Command still = keeping_still(search);
    play(search, still, UNNOTICED_TICKS);
    search->failed |= state->sighting.tick >= end;
    if (!remedy_keeps_the_way(trial->kind)) {
        play(search, still, STILL_UNSEEN_TICKS - UNNOTICED_TICKS);
    }
    command_log_cut(&trial->command_log, end - trial->start);
    trial->path.count = path_count;
    return !search->failed;
}

static bool try_one(Search *search, Remedy remedy) {
    // The lists' memory is used again.
    remedy.command_log = search->trial.command_log;
    remedy.path = search->trial.path;
    command_log_cut(&remedy.command_log, 0);
    remedy.path.count = 0;
    search->trial = remedy;
    timeline_seek(search->timeline, search->sim, remedy.start);
    // During a chase nobody is seen anew, which is not the same as being unseen.
    search->failed = worst_mood(search->sim) == MOOD_CHASING;
    if (remedy.kind == REMEDY_STOP || remedy.kind == REMEDY_PAUSE) {
        play(search, keeping_still(search), int_max(remedy.length, 1));
    } else if (remedy.kind == REMEDY_HIDE) {
        play(search, (Command){.gait = GAIT_CROUCH}, 1);
    } else if (remedy.kind == REMEDY_DODGE) {
        play(search, remedy.move, remedy.length);
    }
    if (remedy_keeps_the_way(remedy.kind)) {
        follow_way(search);
    }
    return holds(search) && (search->trial.wins || leaves_player_safe(search));
}

// Gives the variants of a kind in turn, the simplest first. Returns false past the last.
static bool variant_of(RemedyKind kind, int index, Remedy *remedy) {
    static const int PAUSE_SECONDS[] = {1, 2, 3, 4, 6, 8, 12};
    enum { DIRECTIONS = 8 };
    *remedy = (Remedy){.kind = kind};
    if (kind == REMEDY_PAUSE && index < COUNT_OF(PAUSE_SECONDS)) {
        remedy->length = PAUSE_SECONDS[index] * SECOND;
    } else if (kind == REMEDY_DODGE && index < 2 * DIRECTIONS) {
        remedy->length = DODGE_TICKS;
        remedy->move = (Command){index < DIRECTIONS ? GAIT_WALK : GAIT_CROUCH, true,
                                 .degrees = index % DIRECTIONS * 360 / DIRECTIONS};
    }
    return index == 0 || remedy->length > 0;
}

static bool try_kind(Search *search, RemedyKind kind) {
    Remedy remedy;
    for (int variant = 0; variant_of(kind, variant, &remedy); variant++) {
        for (int i = 0; i < search->start_count && !must_give_up(search); i++) {
            remedy.start = search->starts[i];
            if (try_one(search, remedy)) {
                return true;
            }
        }
    }
    return false;
}

RemedyList remedies_find(Arena *arena, Timeline *timeline, Sim *sim, const LeadUp *lead_up,
                         Budget *budget, bool *gave_up) {
    Search search = {
        arena,  timeline,           sim,
        budget, lead_up->last.tick, .way_end = end_of_way(timeline, lead_up->last.tick)};
    choose_starts(&search, lead_up);
    RemedyList remedies = {0};
    for (int kind = 0; kind < REMEDY_KIND_COUNT &&
                       (remedy_keeps_the_way((RemedyKind)kind) || remedies.count == 0);
         kind++) {
        if (try_kind(&search, (RemedyKind)kind)) {
            ARRAY_PUSH(arena, &remedies, search.trial);
            search.trial = (Remedy){0};
        }
    }
    *gave_up = must_give_up(&search);
    return remedies;
}

// How often a thief who has been seen gets away. A bot plays the thief, with one try, a person's
// reactions and no foresight: it makes for somewhere out of sight, and thinks again if still in
// view.
#include "tests/support.h"

#include "game/sim/hiding.h"
#include "game/sim/player.h"
#include "game/sim/use.h"

enum {
    TRIALS = 60,
    PLACES_TRIED = 24,
    REACTION_TICKS = TICKS_PER_SECOND * 2 / 5,
    THINK_TICKS = TICKS_PER_SECOND,
    SHAKEN_OFF_TICKS = 6 * TICKS_PER_SECOND,
    // In a hiding place the thief cannot keep out of the way, and so must sit out the whole search.
    ESCAPE_TICKS = 25 * TICKS_PER_SECOND,
};

#define FURTHEST_REFUGE (12 * FIXED_ONE)

typedef struct Means {
    bool smoke, hiding;
} Means;

typedef struct Bot {
    Sim *sim;
    PathFinder *paths;
    Rng rng;
    Means means;
    Point goal;
    Route route;
    int leg;
} Bot;

static Point random_place(Bot *bot) {
    const Level *level = bot->sim->stage->level;
    for (;;) {
        Cell cell = {rng_between(&bot->rng, 0, level->map.cols - 1), 0};
        cell.row = rng_between(&bot->rng, 0, level->map.rows - 1);
        const Point place = hex_centre(cell);
        if (terrain_is_open(map_terrain(&level->map, cell)) && !level_is_solid_at(level, place) &&
            map_height_at(&level->map, place) == 0) {
            return place;
        }
    }
}

// To the nearest guard who is in this mood or a worse one, but no more than FURTHEST_REFUGE.
static Fixed distance_to_guards(const Sim *sim, Point point, Mood mood) {
    Fixed least = FURTHEST_REFUGE;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        least =
            guard->mood >= mood ? int_min(least, point_distance(guard->position, point)) : least;
    }
    return least;
}

// Whether a guard who is roused would see a point, if it turned that way.
static bool is_overlooked(const Sim *sim, Point point) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Point eye = sim->state->guards[i].position;
        if (sim->state->guards[i].mood != MOOD_CALM &&
            point_within(eye, point, sim->stage->guard_tunings[i].range) &&
            walls_line_clear(&sim->stage->walls,
                             vision_filter(sim->stage, sim->state, eye, SIGHT_OPEN), eye, point)) {
            return true;
        }
    }
    return false;
}

// A route is as good as the room that it leaves, if the guards come on while the thief runs it.
static Fixed worth_of(const Sim *sim, const Route *route) {
    Point at = sim->state->player.position;
    Fixed least = FURTHEST_REFUGE;
    Fixed length = 0;
    for (int leg = 0; leg < route->count; length += FIXED_HALF) {
        const Point run = point_sub(route->points[leg], at);
        const bool arrives = point_length(run) <= FIXED_HALF;
        at = arrives ? route->points[leg++] : point_add(at, point_with_length(run, FIXED_HALF));
        least = int_min(least, distance_to_guards(sim, at, MOOD_CALM) - length / 8);
    }
    return 3 * least + distance_to_guards(sim, at, MOOD_CALM) +
           (is_overlooked(sim, at) ? 0 : 4 * FIXED_ONE);
}

static void consider(Bot *bot, Point goal, Fixed bonus, Fixed *best) {
    const Sim *sim = bot->sim;
    const Point player = sim->state->player.position;
    // A watchman's way, since the thief too opens the doors that are not locked.
    const Body body = {&sim->stage->walls, state_route_filter(sim->stage, sim->state, 0),
                       sim->stage->tuning.player_radius};
    if (!point_within(player, goal, FURTHEST_REFUGE)) {
        return;
    }
    const Route route = path_find(bot->paths, &body, player, goal, &(int){1000});
    if (route.count > 0 && point_within(route.points[route.count - 1], goal, FIXED_ONE) &&
        worth_of(sim, &route) + bonus > *best) {
        *best = worth_of(sim, &route) + bonus;
        bot->goal = goal;
        bot->route = route;
        bot->leg = 0;
    }
}

static void think(Bot *bot) {
    const Stage *stage = bot->sim->stage;
    Fixed best = INT32_MIN;
    consider(bot, bot->goal, FIXED_ONE, &best);
    for (int i = 0; i < PLACES_TRIED; i++) {
        consider(bot, random_place(bot), 0, &best);
    }
    for (int i = 0; i < stage->hiding_places.count && bot->means.hiding; i++) {
        const int prop = stage->hiding_places.items[i];
        const Point place = stage->level->props.list.items[prop].position;
        const Point edge = hiding_nearest_point(stage, prop, bot->sim->state->player.position);
        const Point beside =
            point_add(edge, point_with_length(point_sub(edge, place), FIXED_MILLI(300)));
        if (!is_overlooked(bot->sim, beside) &&
            !point_within(place, bot->sim->state->player.position,
                          stage->guard_tunings[0].rummage)) {
            consider(bot, beside, 4 * FIXED_ONE, &best);
        }
    }
}

static Command decide(Bot *bot, Ticks elapsed) {
    const Stage *stage = bot->sim->stage;
    const State *state = bot->sim->state;
    const Point player = state->player.position;
    const bool is_in_view = state->tick - state->sighting.tick < THINK_TICKS;
    if (is_in_view && elapsed % THINK_TICKS == 0) {
        think(bot);
    }
    const Fixed chaser = distance_to_guards(bot->sim, player, MOOD_CHASING);
    Command command = {.gait = chaser < FURTHEST_REFUGE ? GAIT_RUN : GAIT_WALK, .aim = player};
    while (bot->leg < bot->route.count &&
           !player_head_for(stage, state, bot->route.points[bot->leg], &command)) {
        bot->leg++;
    }
    command.moving = bot->leg < bot->route.count;
    command.gait = command.moving ? command.gait : GAIT_CROUCH;
    const Use use = use_available(stage, state);
    // It gets into a place that is safe, and out of one that no longer is.
    const bool can_hide =
        bot->means.hiding && (use.kind == USE_HIDE || use.kind == USE_EMERGE) &&
        use.kind == (hiding_risk(stage, state, use.subject) == HIDING_SAFE ? USE_HIDE : USE_EMERGE);
    if (bot->means.smoke && chaser < 3 * FIXED_ONE) {
        bot->means.smoke = false;
        command.act = ACT_SMOKE;
    } else if (can_hide || (command.moving && use_sets(&use, THING_DOOR, true))) {
        command.act = ACT_USE;
        if (use.kind == USE_EMERGE) {
            think(bot);
        }
    }
    return command;
}

// Leaves the thief standing somewhere until they have been seen, and have had time to react.
static void blunder(Bot *bot) {
    Sim *sim = bot->sim;
    do {
        sim_restart(sim);
        bot->goal = random_place(bot);
        sim_pass_time(sim, rng_between(&bot->rng, 0, 5 * TICKS_PER_SECOND));
        sim->state->player.position = bot->goal;
        const bool is_apart = distance_to_guards(sim, bot->goal, MOOD_CALM) > 3 * FIXED_ONE;
        for (int tick = 0; is_apart && tick < 2 * TICKS_PER_SECOND && sim->state->times_seen == 0;
             tick++) {
            sim_step(sim, (Command){0});
        }
    } while (sim->state->times_seen == 0);
    for (int tick = 0; tick < REACTION_TICKS; tick++) {
        sim_step(sim, (Command){0});
    }
}

static bool gets_away(Bot *bot) {
    const State *state = bot->sim->state;
    for (Ticks elapsed = 0; elapsed < ESCAPE_TICKS && state->outcome == OUTCOME_PLAYING;
         elapsed++) {
        if (!player_is_hidden(&state->player) &&
            state->tick - state->sighting.tick > SHAKEN_OFF_TICKS) {
            return true;
        }
        sim_step(bot->sim, decide(bot, elapsed));
    }
    return state->outcome != OUTCOME_CAUGHT &&
           state->tick - state->sighting.tick > SHAKEN_OFF_TICKS;
}

static int percent_escaping(Arena *arena, const Stage *stage, Means means) {
    Sim *sim = sim_new(arena, stage);
    PathFinder *paths = path_finder_new(arena, &stage->level->map, NULL);
    int escapes = 0;
    for (uint32_t seed = 0; seed < TRIALS; seed++) {
        Bot bot = {sim, paths, {hash_mix(seed)}, .means = means};
        blunder(&bot);
        escapes += gets_away(&bot);
    }
    return escapes * 100 / TRIALS;
}

typedef struct Chances {
    int legs, smoke, hiding, both; // in percent
} Chances;

// It prints them, for whoever is tuning the rules.
static Chances chances_in(Arena *arena, const char *example) {
    const char *path =
        arena_printf(arena, NIGHTJAR_SOURCE_DIR "/levels/examples/%s.level", example);
    const Stage *stage = sim_of_file(arena, read_file(arena, path))->stage;
    const Chances chances = {percent_escaping(arena, stage, (Means){0}),
                             percent_escaping(arena, stage, (Means){.smoke = true}),
                             percent_escaping(arena, stage, (Means){.hiding = true}),
                             percent_escaping(arena, stage, (Means){true, true})};
    print_message("%s: legs %d%%, smoke %d%%, hiding %d%%, both %d%%\n", example, chances.legs,
                  chances.smoke, chances.hiding, chances.both);
    return chances;
}

TEST(among_buildings_smoke_or_a_hiding_place_mostly_saves_a_thief_who_is_seen) {
    const Chances chances = chances_in(arena, "scramble");
    assert_true(chances.smoke >= 80 && chances.hiding >= 60);
}

TEST(in_the_open_against_the_whole_cast_smoke_often_does_and_legs_mostly_do_not) {
    const Chances chances = chances_in(arena, "whole-cast");
    assert_true(chances.smoke >= 50 && chances.legs < 50);
}

SUITE(CASE(among_buildings_smoke_or_a_hiding_place_mostly_saves_a_thief_who_is_seen),
      CASE(in_the_open_against_the_whole_cast_smoke_often_does_and_legs_mostly_do_not))

// A challenge is worth setting only if some win meets it and some other does not.
#include "game/check/check.h"

typedef struct ChallengeCheck {
    Arena arena;
    Reachability *reachability;
    const Stage *stage;
    const Level *level;
} ChallengeCheck;

// Each gives a reason in words, or NULL if it knows of none.
typedef const char *Reason(ChallengeCheck *check);

static const char *has_no_tool(ChallengeCheck *check) {
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (check->level->tools[tool] > 0) {
            return NULL;
        }
    }
    return "the level grants no tool";
}

static const char *has_no_cosh(ChallengeCheck *check) {
    if (check->level->tools[TOOL_COSH] == 0) {
        return "the level grants no cosh";
    }
    return check->level->guards.count == 0 ? "there is nobody to lay out" : NULL;
}

static const char *has_no_ringer(ChallengeCheck *check) {
    const int bells = check->level->things[THING_BELL].count;
    RouteCache *routes = route_cache_new(&check->arena, check->stage, check->reachability->budget);
    for (int i = 0; i < bells; i++) {
        if (check_can_ring(check->stage, routes, i)) {
            return NULL;
        }
    }
    return bells == 0 ? "the level has no bell" : "nobody and nothing rings a bell";
}

static const char *has_no_optional_loot(ChallengeCheck *check) {
    return check->level->optional_loot.count == 0 ? "no loot is 'optional'" : NULL;
}

static bool is_ever_lit(const Level *level, int lamp) {
    return !level_thing(level, THING_LAMP, lamp)->starts_set ||
           level_has_effect(level, EFFECT_LIGHT, lamp);
}

static const char *has_no_light(ChallengeCheck *check) {
    for (int i = 0; i < check->level->things[THING_LAMP].count; i++) {
        if (is_ever_lit(check->level, i)) {
            return NULL;
        }
    }
    return "no lamp is ever lit";
}

static const char *must_ring(ChallengeCheck *check) {
    Reachability *reachability = check->reachability;
    const Goals *goals = &reachability->goals;
    if (goals->alarm != NO_GOAL && reachability_must_have(reachability, goals->alarm, NO_GOAL)) {
        return "only the alarm opens the way";
    }
    for (int i = 0; i < check->level->triggers.count; i++) {
        const Trigger *trigger = &check->level->triggers.items[i];
        const int ringer = trigger->effect == EFFECT_RING ? goals_firing(goals, i) : NO_GOAL;
        if (ringer == NO_GOAL || !reachability_must_have(reachability, ringer, NO_GOAL)) {
            continue;
        }
        reachability_explore(reachability, reachability->start, ringer,
                             goals_copy_held(&check->arena, goals, NULL));
        if (!reachability_got_to(reachability, goals->first_bell + trigger->target)) {
            return arena_printf(
                &check->arena,
                "every win rings a bell by line %d, and its rope cannot be cut first",
                source_locate(check->level->source, trigger->written).line);
        }
    }
    return NULL;
}

static const char *must_leave_loot(ChallengeCheck *check) {
    const Goals *goals = &check->reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal->kind == THING_LOOT && !goal->is_needed &&
            reachability_can(check->reachability, (Aim){i, true, NO_GOAL}) == ANSWER_NO) {
            return arena_printf(&check->arena, "no sure way takes %s and then gets out",
                                goal_describe(&check->arena, check->level, goal));
        }
    }
    return NULL;
}

// One that a trigger lights need never be lit, unless every win fires that.
static bool is_surely_lit(ChallengeCheck *check, int lamp) {
    const Goals *goals = &check->reachability->goals;
    bool is_lit = !level_thing(check->level, THING_LAMP, lamp)->starts_set;
    for (int i = 0; i < check->level->triggers.count && !is_lit; i++) {
        const Trigger *trigger = &check->level->triggers.items[i];
        is_lit = trigger->effect == EFFECT_LIGHT && trigger->target == lamp &&
                 goals->list.items[goals_firing(goals, i)].is_needed;
    }
    return is_lit && !level_has_effect(check->level, EFFECT_DOUSE, lamp);
}

static const char *must_leave_light(ChallengeCheck *check) {
    Reachability *reachability = check->reachability;
    reachability_explore(reachability, reachability->start, NO_GOAL,
                         goals_copy_held(&check->arena, &reachability->goals, NULL));
    for (int i = 0; i < check->level->things[THING_LAMP].count; i++) {
        if (is_surely_lit(check, i) &&
            !reachability_came_near(reachability, check->stage->things[THING_LAMP][i].position,
                                    check->stage->tuning.player_reach + FIXED_HALF, true)) {
            return arena_printf(&check->arena, "%s cannot be reached",
                                thing_describe(&check->arena, check->level, THING_LAMP, i));
        }
    }
    return NULL;
}

static const struct {
    Reason *is_free, *is_impossible; // either may be NULL
} REASONS[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_NO_TOOLS] = {.is_free = has_no_tool},
    [CHALLENGE_NO_COSH] = {.is_free = has_no_cosh},
    [CHALLENGE_NO_ALARM] = {has_no_ringer, must_ring},
    [CHALLENGE_ALL_LOOT] = {has_no_optional_loot, must_leave_loot},
    [CHALLENGE_ALL_DARK] = {has_no_light, must_leave_light},
};

static void inspect(ChallengeCheck *check, ChallengeKind kind, Report *report) {
    const char *verdict = "is met by any win";
    const char *reason = REASONS[kind].is_free ? REASONS[kind].is_free(check) : NULL;
    if (!reason && REASONS[kind].is_impossible) {
        verdict = "cannot be met";
        reason = REASONS[kind].is_impossible(check);
        if (reason && reachability_look_closer(check->reachability)) {
            reason = REASONS[kind].is_impossible(check);
        }
    }
    if (reason && !check->reachability->budget->is_spent) {
        report_add(report, SEVERITY_WARNING, check->level->source, check->level->challenges[kind],
                   "the challenge '%s' %s: %s", CHALLENGE_TYPES[kind].keyword, verdict, reason);
    }
}

void check_challenges(Reachability *reachability, Report *report) {
    const Stage *stage = reachability->nav->stage;
    ChallengeCheck check = {.reachability = reachability, stage, stage->level};
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (stage->level->challenges[kind].length > 0) {
            inspect(&check, kind, report);
        }
    }
    arena_free(&check.arena);
}

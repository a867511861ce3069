#include "tests/campaign/campaign.h"

#include "game/pack/pack.h"
#include "game/sim/tool_use.h"
#include "tests/campaign/contents.h"

enum {
    FEWEST_LEVELS = 20,
    LEAST_PLAY = 15 * 60 * TICKS_PER_SECOND,
    FEWEST_SECOND_ACTS = 10,
    FEWEST_WITH_A_KIND = 4,
    FEWEST_WITH_A_TOOL = 2,
};

Campaign campaign_load(Arena *arena, const char *folder) {
    Report report = {0};
    const Pack *pack = pack_open(arena, folder, &report);
    const int count = proof_first_complaint(arena, &report) ? 0 : pack->levels.count;
    Campaign campaign = {0};
    for (int i = 0; i < count; i++) {
        const char *path = pack->levels.items[i].file.path;
        ARRAY_PUSH(arena, &campaign, mission_load(arena, path, i + 1, count));
    }
    return campaign;
}

const char *campaign_shortfalls(Arena *arena, const Campaign *campaign, Demand demand) {
    Buffer lines = {.arena = arena};
    for (int i = 0; i < campaign->count; i++) {
        const Mission *mission = &campaign->items[i];
        if (!demand_applies(demand, mission)) {
            continue;
        }
        const Verdict verdict = demand_judge(arena, demand, mission);
        if (!verdict.is_met) {
            buffer_printf(&lines, "%s: %s: %s\n", mission->name, demand_name(demand),
                          verdict.figure);
        }
    }
    return buffer_text(&lines).chars;
}

Verdict campaign_judge_length(Arena *arena, const Campaign *campaign) {
    Ticks play = 0;
    for (int i = 0; i < campaign->count; i++) {
        play += plan_length(&campaign->items[i].patient.plan);
    }
    return (Verdict){campaign->count >= FEWEST_LEVELS && play >= LEAST_PLAY,
                     arena_printf(arena, "%d level%s and %s of play; the least is %d and %s",
                                  campaign->count, plural(campaign->count),
                                  format_clock(play).chars, FEWEST_LEVELS,
                                  format_clock(LEAST_PLAY).chars)};
}

static Verdict at_least(Arena *arena, int fewest, int count, const char *what) {
    return (Verdict){count >= fewest, arena_printf(arena, "%s in %d level%s; the least is %d", what,
                                                   count, plural(count), fewest)};
}

Verdict campaign_judge_second_acts(Arena *arena, const Campaign *campaign) {
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        const Stage *stage = campaign->items[i].stage;
        count += stage && contents_have_second_act(stage->level);
    }
    return at_least(arena, FEWEST_SECOND_ACTS, count, "a second act");
}

static bool casts(const Level *level, GuardKind kind) {
    for (int i = 0; i < level->guards.count; i++) {
        if (level->guards.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

Verdict campaign_judge_kind(Arena *arena, const Campaign *campaign, GuardKind kind) {
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        const Stage *stage = campaign->items[i].stage;
        count += stage && casts(stage->level, kind);
    }
    return at_least(arena, FEWEST_WITH_A_KIND, count, GUARD_TYPES[kind].keyword);
}

Verdict campaign_judge_tool(Arena *arena, const Campaign *campaign, Tool tool) {
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        count += (plan_verbs(&campaign->items[i].risky.plan) >> tool_verb(tool) & 1) != 0;
    }
    return at_least(arena, FEWEST_WITH_A_TOOL, count, TOOL_TYPES[tool].keyword);
}

Verdict campaign_judge_creeping(Arena *arena, const Campaign *campaign) {
    Buffer names = {.arena = arena};
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        const Mission *mission = &campaign->items[i];
        if (mission->stage && demand_is_won_by_creeping(mission)) {
            buffer_printf(&names, " %s", mission->name);
            count++;
        }
    }
    return (Verdict){3 * count <= campaign->count,
                     arena_printf(arena, "creeping wins %d of %d, and may win a third:%.*s", count,
                                  campaign->count, TEXT_ARG(buffer_text(&names)))};
}

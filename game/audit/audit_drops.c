#include "game/audit/audit.h"
#include "game/audit/reach_bound.h"

#include <string.h>

typedef ARRAY(const Passage *) DropList;

static bool has_ledge(const Stage *stage) {
    for (int i = 0; i < stage->walls.list.count; i++) {
        if (stage->walls.list.items[i].layers & MARK_LEDGE) {
            return true;
        }
    }
    return false;
}

// Those that the player can get to, and that lead to another region.
static DropList find_drops(Arena *arena, Ways *ways, bool *held) {
    const PassageList *passages = &ways->chart->passages;
    DropList drops = {0};
    ways_explore(ways, ways->start, NO_KEY, held);
    for (int i = 0; i < passages->count; i++) {
        const Passage *passage = &passages->items[i];
        if (passage->kind == PASSAGE_DROP && ways_reached(ways, passage->from) &&
            ways_reached(ways, passage->to) &&
            ways->region_of[passage->from] != ways->region_of[passage->to]) {
            ARRAY_PUSH(arena, &drops, passage);
        }
    }
    return drops;
}

static void report_drop(const Level *level, const Passage *drop, Report *report) {
    report_add(report, SEVERITY_WARNING, level->source,
               level_cell_word(level, hex_at(drop->onward)),
               "a drop from %s to %s strands the player: no exit can be reached from there",
               format_cell(drop->stand).chars, format_cell(drop->onward).chars);
    report_suggest(report, "add a way up, one step of height at a time; or make the cliff three "
                           "high, which nobody drops from");
}

void audit_drops(Ways *ways, Report *report) {
    const Stage *stage = ways->chart->stage;
    if (!has_ledge(stage)) {
        return;
    }
    ways_complete(ways);
    Arena arena = {0};
    const Goals *goals = &ways->goals;
    const int keys = stage->level->keys.count;
    bool *held = ARENA_NEW(&arena, bool, goals->list.count);
    bool *is_tried = ARENA_NEW(&arena, bool, chart_node_count(ways->chart) + 1); // each region
    const DropList drops = find_drops(&arena, ways, held);
    ReachBound bound = {0};
    for (int i = 0; i < drops.count && !report_is_full(report) && !ways->patience->is_lost; i++) {
        const Passage *drop = drops.items[i];
        const int region = ways->region_of[drop->to];
        if (is_tried[region]) {
            continue;
        }
        is_tried[region] = true;
        memset(held + keys, false, (size_t)(goals->list.count - keys) * sizeof(bool));
        ways_explore(ways, region, NO_KEY, held);
        if (goals_hold_any(goals, held, GOAL_EXIT)) {
            continue;
        }
        if (!bound.stage) {
            bound = reach_bound_new(stage, goals, NO_KEY, ways->patience);
        }
        if (!reach_bound_allows_exit(&bound, drop->onward)) {
            report_drop(stage->level, drop, report);
        }
    }
    reach_bound_free(&bound);
    arena_free(&arena);
}

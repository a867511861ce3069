#include "game/solve/unused.h"

#include "game/sim/tool_use.h"

static bool needs(const Stage *stage, const Plan *route, ThingKind kind, int index) {
    for (int i = 0; i < route->count; i++) {
        const Use *use = &route->items[i].use;
        if (kind == THING_KEY ? use_sets(use, THING_DOOR, true) &&
                                    stage->things[THING_DOOR][use->subject].key == index
                              : use_sets(use, kind, true) && use->subject == index) {
            return true;
        }
    }
    return false;
}

UnusedList unused_find(Arena *arena, const Stage *stage, const Plan *route) {
    static const ThingKind KINDS[] = {THING_KEY, THING_LEVER};
    const Level *level = stage->level;
    UnusedList unused = {0};
    for (const ThingKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        for (int i = 0; i < level->things[*kind].count; i++) {
            if (!needs(stage, route, *kind, i)) {
                ARRAY_PUSH(
                    arena, &unused,
                    (Unused){THING_TYPES[*kind].keyword, level_thing(level, *kind, i)->name});
            }
        }
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (level->tools[tool] > 0 && (plan_verbs(route) >> tool_verb(tool) & 1) == 0) {
            ARRAY_PUSH(arena, &unused, (Unused){.kind = VERB_NAMES[tool_verb(tool)]});
        }
    }
    return unused;
}

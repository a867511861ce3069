#include "tests/campaign/missions.h"

#include "engine/system/system.h"

enum { FEWEST_LEVELS = 12, LEAST_PLAY = 10 * 60 * TICKS_PER_SECOND };

MissionList missions_load(Arena *arena, const char *folder) {
    PathList found = {0};
    PathList paths = {0};
    const char *failure = system_find_files(arena, folder, ".level", &found);
    for (int i = 0; i < found.count && !failure; i++) {
        const Text name = system_file_name(found.items[i]);
        const char *directly_in = arena_printf(arena, "%s/%.*s", folder, name.length, name.chars);
        if (system_is_same_file(found.items[i], directly_in)) {
            ARRAY_PUSH(arena, &paths, found.items[i]);
        }
    }
    MissionList missions = {0};
    for (int i = 0; i < paths.count; i++) {
        ARRAY_PUSH(arena, &missions, mission_load(arena, paths.items[i], i + 1, paths.count));
    }
    return missions;
}

const char *missions_shortfalls(Arena *arena, const MissionList *missions, Demand demand) {
    Buffer lines = {.arena = arena};
    for (int i = 0; i < missions->count; i++) {
        const Mission *mission = &missions->items[i];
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

Verdict missions_judge_length(Arena *arena, const MissionList *missions) {
    Ticks play = 0;
    for (int i = 0; i < missions->count; i++) {
        const Proof *proof = &missions->items[i].patient;
        play += proof->fault ? 0 : plan_length(&proof->plan);
    }
    return (Verdict){missions->count >= FEWEST_LEVELS && play >= LEAST_PLAY,
                     arena_printf(arena, "%d level%s and %s of play; the least is %d and %s",
                                  missions->count, plural(missions->count),
                                  format_clock(play).chars, FEWEST_LEVELS,
                                  format_clock(LEAST_PLAY).chars)};
}

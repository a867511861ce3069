#include "game/generate/danger.h"

enum { SPOTS_PER_HEX = 1 };

Watch watch_measure(Arena *arena, const Stage *stage, Budget *budget) {
    const Exposure before = exposure_measure(arena, stage, SPOTS_PER_HEX, budget);
    return (Watch){before, exposure_measure_after_events(arena, stage, SPOTS_PER_HEX, budget)};
}

// The tick on which it is nearest to the last piece of loot that a win needs.
static int theft_tick(const Level *level, const Course *course) {
    int last = 0;
    for (int i = 0; i < level->things[THING_LOOT].count; i++) {
        const Thing *loot = level_thing(level, THING_LOOT, i);
        int nearest = 0;
        for (int tick = 1; tick < course->count && !loot->is_optional; tick++) {
            if (point_distance(course->items[tick], loot->position) <
                point_distance(course->items[nearest], loot->position)) {
                nearest = tick;
            }
        }
        last = int_max(last, nearest);
    }
    return last;
}

int danger_along(const Watch *watch, const Stage *stage, const Course *course) {
    const int theft = theft_tick(stage->level, course);
    int64_t total = 0;
    for (int tick = 1; tick < course->count; tick++) {
        const Point place = course->items[tick];
        total +=
            (int64_t)point_distance(course->items[tick - 1], place) *
            exposure_near(tick <= theft ? &watch->before : &watch->after, place, STANCE_STANDING);
    }
    return (int)(total * 10 / EXPOSURE_LOOKS / FIXED_ONE);
}

int danger_of_ground(const Watch *watch) {
    int looks = 0;
    for (int y = 0; y < watch->before.rows; y++) {
        for (int x = 0; x < watch->before.cols; x++) {
            looks += exposure_count(&watch->before, x, y, STANCE_STANDING) +
                     exposure_count(&watch->after, x, y, STANCE_STANDING);
        }
    }
    return looks / (2 * EXPOSURE_LOOKS * SPOTS_PER_HEX * SPOTS_PER_HEX);
}

Choke danger_find_choke(const Watch *watch, const Stage *stage, const Course *course) {
    const int theft = theft_tick(stage->level, course);
    Choke worst = {0};
    for (int tick = 0; tick < course->count; tick++) {
        const Point place = course->items[tick];
        const int percent =
            exposure_near(tick <= theft ? &watch->before : &watch->after, place, STANCE_CROUCHED) *
            100 / EXPOSURE_LOOKS;
        worst = percent > worst.percent ? (Choke){place, percent} : worst;
    }
    return worst;
}

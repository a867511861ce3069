#include "game/analysis/course.h"

#define APART (3 * FIXED_ONE)

Course course_of_plan(Arena *arena, const Stage *stage, const Plan *plan, Budget *budget) {
    Arena scratch = {0};
    Sim *sim = sim_new(&scratch, stage);
    const TickLog log = plan_log(&scratch, sim, plan, budget);
    Course course = {0};
    for (int i = 0; i < log.ticks.count; i++) {
        ARRAY_PUSH(arena, &course, log.ticks.items[i].player.position);
    }
    ARRAY_PUSH(arena, &course, sim->state->player.position);
    arena_free(&scratch);
    return course;
}

Course course_marks(Arena *arena, const Course *course, Fixed spacing) {
    Course marks = {0};
    for (int i = 0; i < course->count; i++) {
        if (i == 0 || !point_within(course->items[i], marks.items[marks.count - 1], spacing)) {
            ARRAY_PUSH(arena, &marks, course->items[i]);
        }
    }
    return marks;
}

Fixed course_length(const Course *course) {
    Fixed length = 0;
    for (int i = 1; i < course->count; i++) {
        length += point_distance(course->items[i - 1], course->items[i]);
    }
    return length;
}

// They are so close together that the points can stand for the line through them.
bool course_passes_within(const Course *course, Point place, Fixed distance) {
    for (int i = 0; i < course->count; i++) {
        if (point_within(course->items[i], place, distance)) {
            return true;
        }
    }
    return false;
}

Fixed course_share_apart(const Course *course, const Course *other) {
    Arena scratch = {0};
    const Course marks = course_marks(&scratch, other, FIXED_ONE / 4);
    Fixed apart = 0;
    for (int i = 1; i < course->count; i++) {
        const Fixed stride = point_distance(course->items[i - 1], course->items[i]);
        apart += stride > 0 && !course_passes_within(&marks, course->items[i], APART) ? stride : 0;
    }
    arena_free(&scratch);
    return apart > 0 ? fixed_scale(FIXED_ONE, apart, course_length(course)) : 0;
}

bool courses_differ(const Course *first, const Course *second) {
    return course_share_apart(first, second) >= SHARE_APART_TO_DIFFER ||
           course_share_apart(second, first) >= SHARE_APART_TO_DIFFER;
}

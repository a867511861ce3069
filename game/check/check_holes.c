// A gap that a body fits through, but that is narrower than any doorway, was seldom meant. The
// level is mapped again with such holes stopped up, to see whether a lock then begins to matter.
#include "game/check/check.h"
#include "game/navigation/gaps.h"

// However wide the level's doors are, a gap as wide as this looks like a way in.
#define PLAIN_OPENING FIXED_MILLI(900)

typedef struct HoleCheck {
    Reachability *open, *stopped;
    GapList gaps;
    const bool *no_keys;
    bool *is_reported; // each gap
} HoleCheck;

// It is 0 if no door is locked or barred.
static Fixed widest_hole(const Stage *stage) {
    const Level *level = stage->level;
    Fixed widest = PLAIN_OPENING;
    bool has_lock = false;
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        const Fixed width = point_distance(door->a, door->b);
        has_lock |= door->key != NO_KEY || door->is_barred;
        // A narrower one is a leaf of a double door.
        widest = width > 2 * stage->tuning.player_radius ? int_min(widest, width) : widest;
    }
    return has_lock ? widest - FIXED_MILLI(10) : 0;
}

static GapList find_holes(Arena *arena, const NavGraph *nav, Budget *budget) {
    const Fixed widest = widest_hole(nav->stage);
    GapList holes = {0};
    const GapList gaps =
        widest > 0 ? gaps_find(arena, nav->stage, nav->body.filter, widest, budget) : holes;
    for (int i = 0; i < gaps.count; i++) {
        if (gaps.items[i].at_its_end && !gaps.items[i].is_by_prop &&
            point_length(gaps.items[i].across) >= 2 * (nav->body.radius - BODY_SLOP)) {
            ARRAY_PUSH(arena, &holes, gaps.items[i]);
        }
    }
    return holes;
}

static const Stage *stop_up(Arena *arena, const Stage *stage, const GapList *holes) {
    WallList walls = {0};
    ARRAY_COPY(arena, &walls, &stage->walls.list);
    for (int i = 0; i < holes->count; i++) {
        const Point middle = holes->items[i].middle;
        const Point half = point_scale(holes->items[i].across, 1, 2);
        ARRAY_PUSH(arena, &walls,
                   wall_between(point_sub(middle, half), point_add(middle, half), LAYERS_MOVEMENT));
    }
    Stage *stopped = ARENA_NEW(arena, Stage, 1);
    *stopped = *stage;
    stopped->walls = walls_index(arena, walls);
    return stopped;
}

static NodeId node_near(Reachability *reachability, Point place) {
    budget_spend(reachability->budget, 100);
    return nav_nearest(reachability->nav, reachability->nav->body.filter, place);
}

static void flood_without_keys(const HoleCheck *holes, Reachability *reachability, Point from) {
    const NodeId node = node_near(reachability, from);
    reachability_flood(reachability, node == NO_NODE ? NO_REGION : reachability->region_of[node],
                       holes->no_keys);
}

static bool has_reached(Reachability *reachability, Point place) {
    const NodeId node = node_near(reachability, place);
    return node != NO_NODE && reachability_reached(reachability, node);
}

// Whether a hole leads out of what the latest flood reached, once the holes are stopped.
static bool leads_out(const HoleCheck *holes, const Gap *gap) {
    const Fixed clear = holes->open->nav->body.radius + FIXED_MILLI(50);
    const Point aside = point_with_length(point_right(gap->across), clear);
    return has_reached(holes->stopped, point_add(gap->middle, aside)) !=
           has_reached(holes->stopped, point_sub(gap->middle, aside));
}

// A hole that joins the two sides of the door, or else one that leads into the far side; or -1.
static int find_culprit(const HoleCheck *holes, const Passage *way) {
    int culprit = -1;
    for (int i = 0; i < holes->gaps.count && !holes->open->budget->is_spent; i++) {
        flood_without_keys(holes, holes->stopped, way->onward);
        if (leads_out(holes, &holes->gaps.items[i])) {
            culprit = culprit < 0 ? i : culprit;
            flood_without_keys(holes, holes->stopped, way->stand);
            if (leads_out(holes, &holes->gaps.items[i])) {
                return i;
            }
        }
    }
    return culprit;
}

static void try_lock(const HoleCheck *holes, const Passage *way, Report *report) {
    flood_without_keys(holes, holes->open, way->stand);
    flood_without_keys(holes, holes->stopped, way->stand);
    if (!has_reached(holes->open, way->onward) || has_reached(holes->stopped, way->onward)) {
        return;
    }
    const int culprit = find_culprit(holes, way);
    if (culprit < 0 || holes->is_reported[culprit] || holes->open->budget->is_spent) {
        return;
    }
    holes->is_reported[culprit] = true;
    const Level *level = holes->open->nav->stage->level;
    const Gap *gap = &holes->gaps.items[culprit];
    const int key = nav_key_for(holes->open->nav, way->doors[0]);
    const char *door = key != NO_KEY
                           ? arena_printf(&report->arena, "the door that '%.*s' locks",
                                          TEXT_ARG(level_thing(level, THING_KEY, key)->name))
                           : thing_describe(&report->arena, level, THING_DOOR, way->doors[0]);
    report_add(report, SEVERITY_WARNING, level->source, gap->written,
               "a hole of %s at %s is narrower than any doorway, but gets round %s",
               number_format(point_length(gap->across), 2).chars, format_point(gap->middle).chars,
               door);
    report_suggest(report, "join the ends; or, if it is meant as a way in, widen it to %s",
                   number_format(widest_hole(holes->open->nav->stage), 1).chars);
}

void check_holes(Reachability *reachability, Report *report) {
    Arena arena = {0};
    const Stage *stage = reachability->nav->stage;
    HoleCheck holes = {reachability,
                       .gaps = find_holes(&arena, reachability->nav, reachability->budget)};
    if (holes.gaps.count > 0) {
        reachability_complete(reachability);
        holes.stopped =
            reachability_new(&arena, stop_up(&arena, stage, &holes.gaps), reachability->budget);
        holes.no_keys = goals_copy_held(&arena, &reachability->goals, NULL);
        holes.is_reported = ARENA_NEW(&arena, bool, holes.gaps.count);
        bool *is_tried = ARENA_NEW(&arena, bool, stage->level->things[THING_DOOR].count);
        const PassageList *passages = &holes.stopped->nav->passages;
        for (int i = 0; i < passages->count && !reachability->budget->is_spent; i++) {
            const Passage *way = &passages->items[i];
            if (way->kind == PASSAGE_DOOR &&
                !goals_door_opens(&reachability->goals, holes.no_keys, way->doors[0], NO_GOAL) &&
                !is_tried[way->doors[0]] && holes.stopped->region_of[way->from] != NO_REGION) {
                is_tried[way->doors[0]] = true;
                try_lock(&holes, way, report);
            }
        }
    }
    arena_free(&arena);
}

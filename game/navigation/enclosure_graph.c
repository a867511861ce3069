// Wherever the player stands, a point of the grid is near enough to be in the same enclosures. So
// each rule of play is asked of the grid, with that much to spare.
#include "game/navigation/enclosure_graph.h"

#include "game/navigation/goal_effects.h"
#include "game/sim/leap.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"

#include <stdlib.h>

// There is a set of enclosures for the walls that stop each of these: a body, a hand, and the line
// of a vault or a drop.
typedef enum Barrier {
    BARRIER_TO_BODY,
    BARRIER_TO_HAND,
    BARRIER_TO_VAULT,
    BARRIER_TO_DROP,
    BARRIER_COUNT
} Barrier;

// Somewhere to stand, told only by what a leap depends on.
typedef struct Footing {
    EnclosureId in[BARRIER_COUNT];
    int height;
} Footing;

typedef ARRAY(Footing) FootingList;

typedef struct CellFootings {
    int first, end; // among the graph's
    bool is_known;
} CellFootings;

// It leads to another enclosure, or else to a goal.
typedef struct Link {
    EnclosureId from, to;
    int goal;
    int flood; // the latest to follow it
} Link;

struct EnclosureGraph {
    Arena *arena; // only while it is being made
    const Stage *stage;
    Budget *budget;
    Body body;    // with the least room that the player ever has
    Fixed margin; // the player is never nearer than this to a closed gap
    Fixed spacing;
    Enclosures enclosures[BARRIER_COUNT];
    CellFootings *cells;
    FootingList footings;
    ARRAY(Link) links;  // by `from`
    EnclosureId *queue; // a link adds to it once in a flood, at most
    int queued;
    int floods;
};

static GridPoint nearest_on_grid(const EnclosureGraph *graph, Point point) {
    return (GridPoint){int_floor_div(point.x + graph->spacing / 2, graph->spacing),
                       int_floor_div(point.y + graph->spacing / 2, graph->spacing)};
}

static Point position_of(const EnclosureGraph *graph, GridPoint point) {
    return (Point){point.x * graph->spacing, point.y * graph->spacing};
}

static bool has_room(const EnclosureGraph *graph, Point place, Fixed radius) {
    budget_spend(graph->budget, 3);
    return walls_sweep_clear(graph->body.walls, graph->body.filter, place, place, radius);
}

static bool may_stand_near(const EnclosureGraph *graph, Point place) {
    return has_room(graph, place, graph->body.radius - graph->margin);
}

// The points of the grid in a square, one after another.
typedef struct GridSquare {
    GridPoint first;
    int side;
} GridSquare;

static GridSquare square_round(const EnclosureGraph *graph, Point middle, Fixed distance) {
    const int half = distance / graph->spacing + 1;
    const GridPoint centre = nearest_on_grid(graph, middle);
    return (GridSquare){{centre.x - half, centre.y - half}, 2 * half + 1};
}

static GridPoint square_point(GridSquare square, int index) {
    return (GridPoint){square.first.x + index % square.side, square.first.y + index / square.side};
}

static bool is_among(const FootingList *footings, int first, Footing footing) {
    for (int i = first; i < footings->count; i++) {
        const Footing *other = &footings->items[i];
        if (other->height == footing.height &&
            other->in[BARRIER_TO_BODY] == footing.in[BARRIER_TO_BODY] &&
            other->in[BARRIER_TO_VAULT] == footing.in[BARRIER_TO_VAULT] &&
            other->in[BARRIER_TO_DROP] == footing.in[BARRIER_TO_DROP]) {
            return true;
        }
    }
    return false;
}

static Footing footing_at(const EnclosureGraph *graph, GridPoint point, int height) {
    Footing footing = {.height = height};
    for (int barrier = 0; barrier < BARRIER_COUNT; barrier++) {
        footing.in[barrier] = enclosure_at(&graph->enclosures[barrier], point);
    }
    return footing;
}

static CellFootings footings_in(EnclosureGraph *graph, Cell cell) {
    const Map *map = &graph->stage->level->map;
    CellFootings *known = &graph->cells[cell.row * map->cols + cell.col];
    if (known->is_known || map_terrain(map, cell)->solid) {
        return *known;
    }
    const Point centre = hex_centre(cell);
    const Fixed widened = FIXED_HALF + graph->margin;
    const GridSquare square = square_round(graph, centre, 2 * fixed_mul(HEX_RADIUS, widened));
    const int first = graph->footings.count;
    for (int i = 0; i < square.side * square.side && budget_spend(graph->budget, 2); i++) {
        const GridPoint point = square_point(square, i);
        const Point place = position_of(graph, point);
        const Point inward = point_scale(point_sub(place, centre), FIXED_HALF, widened);
        if (cell_equal(hex_at(point_add(centre, inward)), cell)) {
            const Footing footing = footing_at(graph, point, map_tile(map, cell).height);
            if (!is_among(&graph->footings, first, footing) && may_stand_near(graph, place)) {
                ARRAY_PUSH(graph->arena, &graph->footings, footing);
            }
        }
    }
    *known = (CellFootings){first, graph->footings.count, true};
    return *known;
}

static void find_footings_near(EnclosureGraph *graph, const Wall *wall, Fixed distance,
                               FootingList *found) {
    const Map *map = &graph->stage->level->map;
    const Box box = box_around(wall->a, wall->b, distance + FIXED_ONE);
    const Cell first = hex_at(box.min);
    const Cell last = hex_at(box.max);
    found->count = 0;
    for (int row = int_max(first.row, 0); row <= int_min(last.row, map->rows - 1); row++) {
        for (int col = int_max(first.col - 1, 0); col <= int_min(last.col + 1, map->cols - 1) &&
                                                  budget_spend(graph->budget, 1 + found->count);
             col++) {
            const Point offset = wall_offset_to(wall, hex_centre((Cell){col, row}));
            const CellFootings footings = point_within(offset, (Point){0, 0}, distance + HEX_RADIUS)
                                              ? footings_in(graph, (Cell){col, row})
                                              : (CellFootings){0};
            for (int i = footings.first; i < footings.end; i++) {
                if (!is_among(found, 0, graph->footings.items[i])) {
                    ARRAY_PUSH(graph->arena, found, graph->footings.items[i]);
                }
            }
        }
    }
}

static void link_leaps(EnclosureGraph *graph, const Wall *wall, const FootingList *stands,
                       const FootingList *landings) {
    const Barrier barrier = wall->layers & MARK_LEDGE ? BARRIER_TO_DROP : BARRIER_TO_VAULT;
    for (int i = 0; i < stands->count && budget_spend(graph->budget, landings->count); i++) {
        const Footing *from = &stands->items[i];
        for (int j = 0; j < landings->count; j++) {
            const Footing *to = &landings->items[j];
            if (from->in[BARRIER_TO_BODY] != to->in[BARRIER_TO_BODY] &&
                from->in[barrier] == to->in[barrier] &&
                leap_allows_fall(wall, from->height - to->height)) {
                ARRAY_PUSH(
                    graph->arena, &graph->links,
                    (Link){from->in[BARRIER_TO_BODY], to->in[BARRIER_TO_BODY], .goal = NO_GOAL});
            }
        }
    }
}

static void find_leaps(EnclosureGraph *graph) {
    const Stage *stage = graph->stage;
    FootingList stands = {0};
    FootingList landings = {0};
    for (int i = 0; i < stage->walls.list.count && !graph->budget->is_spent; i++) {
        const Wall *wall = &stage->walls.list.items[i];
        if (wall->layers & (MARK_LOW_WALL | MARK_LEDGE)) {
            find_footings_near(graph, wall, stage->tuning.player_reach + BODY_SLOP, &stands);
            find_footings_near(graph, wall, leap_furthest_landing(&stage->tuning), &landings);
            link_leaps(graph, wall, &stands, &landings);
        }
    }
}

static bool is_repeat(const EnclosureGraph *graph, int goal, EnclosureId from) {
    const Link *latest =
        graph->links.count > 0 ? &graph->links.items[graph->links.count - 1] : NULL;
    return latest && latest->goal == goal && latest->from == from;
}

static void link_within_reach(EnclosureGraph *graph, int goal, Point thing, Fixed reach) {
    const Enclosures *hands = &graph->enclosures[BARRIER_TO_HAND];
    // A hand stops a tenth of the way short, so what lies by a wall may be had through it.
    const bool is_by_wall = !has_room(graph, thing, reach / 10 + graph->margin);
    const EnclosureId own = enclosure_at(hands, nearest_on_grid(graph, thing));
    const Fixed distance = reach + graph->margin;
    const GridSquare square = square_round(graph, thing, distance);
    for (int i = 0; i < square.side * square.side && budget_spend(graph->budget, 1); i++) {
        const GridPoint point = square_point(square, i);
        const Point place = position_of(graph, point);
        const EnclosureId from = enclosure_at(&graph->enclosures[BARRIER_TO_BODY], point);
        if (!is_repeat(graph, goal, from) && point_within(place, thing, distance) &&
            (is_by_wall || enclosure_at(hands, point) == own) && may_stand_near(graph, place)) {
            ARRAY_PUSH(graph->arena, &graph->links, (Link){from, .goal = goal});
        }
    }
}

static void link_room(EnclosureGraph *graph, int goal, const Room *room) {
    const Map *map = &graph->stage->level->map;
    const Point far = hex_centre((Cell){map->cols, map->rows});
    const GridPoint first = nearest_on_grid(
        graph, (Point){int_max(room->box.min.x, -FIXED_ONE), int_max(room->box.min.y, -FIXED_ONE)});
    const GridPoint last = nearest_on_grid(
        graph, (Point){int_min(room->box.max.x, far.x), int_min(room->box.max.y, far.y)});
    for (GridPoint point = first; point.y <= last.y; point.y++) {
        for (point.x = first.x; point.x <= last.x && budget_spend(graph->budget, 1); point.x++) {
            const Point place = position_of(graph, point);
            const EnclosureId from = enclosure_at(&graph->enclosures[BARRIER_TO_BODY], point);
            if (!is_repeat(graph, goal, from) &&
                (polygon_contains(room->outline, place) ||
                 polygon_distance(room->outline, place) <= graph->margin) &&
                may_stand_near(graph, place)) {
                ARRAY_PUSH(graph->arena, &graph->links, (Link){from, .goal = goal});
            }
        }
    }
}

static void link_goal(EnclosureGraph *graph, const Goals *goals, int index) {
    const Stage *stage = graph->stage;
    const Goal *goal = &goals->list.items[index];
    const Thing *thing = goal->kind == NO_THING ? NULL : &stage->things[goal->kind][goal->index];
    if (goal->way == GOAL_ENTER) {
        link_room(graph, index, &stage->level->rooms.list.items[goal->index]);
    } else if (!thing) {
        // To be seen takes no precision.
        for (int i = goal->first; i < goal->end; i++) {
            const EnclosureId from =
                enclosure_at(&graph->enclosures[BARRIER_TO_BODY],
                             nearest_on_grid(graph, goals->approaches.items[i].point));
            if (!is_repeat(graph, index, from)) {
                ARRAY_PUSH(graph->arena, &graph->links, (Link){from, .goal = index});
            }
        }
    } else if (goal->way == GOAL_POCKET) {
        for (int i = goal->stops.first; i < goal->stops.end; i++) {
            link_within_reach(graph, index, goals->stops.items[i],
                              stage->tuning.player_reach +
                                  stage->guard_tunings[thing->carrier].radius);
        }
    } else {
        link_within_reach(graph, index, thing->position,
                          goal->way == GOAL_USE ? stage->tuning.player_reach
                                                : player_pick_up_distance(thing));
    }
}

// Half of the furthest that one step moves the body, when walls push it on its way. A body hops
// through a gap a little narrower than itself if both ends of one step are clear of the sides.
static Fixed half_step(const Tuning *tuning) {
    const Fixed radius = tuning->player_radius;
    const Fixed step = int_min(player_top_speed(tuning) / TICKS_PER_SECOND, radius / 2);
    return fixed_scale(step + fixed_scale(step, step, radius), 3, 5);
}

// A body that starts in a wall never gets deeper into one than it began.
static Fixed least_room(const Body *body, Point start) {
    Fixed room = body->radius;
    WallCursor cursor = walls_near(body->walls, body->filter, start, body->radius);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        room = int_min(room, point_length(wall_offset_to(wall, start)));
    }
    return int_min(room, body->radius - BODY_SLOP) - 2;
}

static void find_enclosures(EnclosureGraph *graph) {
    static const Layers IGNORED[BARRIER_COUNT] = {[BARRIER_TO_HAND] = MARK_LOW_PROP,
                                                  [BARRIER_TO_VAULT] = MARK_LOW_WALL,
                                                  [BARRIER_TO_DROP] = MARK_LEDGE};
    const Map *map = &graph->stage->level->map;
    const int64_t room = graph->body.radius;
    const int64_t margin = graph->margin;
    const Fixed gap = 2 * (Fixed)int_sqrt((uint64_t)(room * room - margin * margin));
    const Box box =
        box_around((Point){0, 0}, hex_centre((Cell){map->cols, map->rows}), 2 * FIXED_ONE);
    for (int barrier = 0; barrier < BARRIER_COUNT; barrier++) {
        const EnclosureRules rules = {graph->body.filter, IGNORED[barrier],
                                      barrier == BARRIER_TO_BODY ? gap : 0, graph->spacing, box};
        graph->enclosures[barrier] =
            enclosures_find(graph->arena, graph->body.walls, rules, graph->budget);
    }
}

static int compare_links(const void *left, const void *right) {
    return COMPARE(((const Link *)left)->from, ((const Link *)right)->from);
}

EnclosureGraph *enclosure_graph_new(Arena *arena, const Stage *stage, const Goals *goals,
                                    const bool *held, Budget *budget) {
    const Level *level = stage->level;
    State *state = state_new(arena, stage);
    const Point start = player_start_position(stage, state);
    Body body = movement_body(stage, state, stage->tuning.player_radius);
    body.radius = least_room(&body, start);
    const Fixed margin = int_max(half_step(&stage->tuning), stage->tuning.player_radius / 4);
    if (body.radius <= 2 * margin) {
        return NULL;
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        state_set_flag(stage, state, FLAG_DOOR_OPEN, i, goals_door_opens(goals, held, i, NO_GOAL));
    }
    EnclosureGraph *graph = ARENA_NEW(arena, EnclosureGraph, 1);
    // No point is further than the margin from the grid.
    *graph = (EnclosureGraph){
        arena,
        stage,
        budget,
        body,
        margin,
        margin * 7 / 5,
        .cells = ARENA_NEW(arena, CellFootings, level->map.cols * level->map.rows)};
    find_enclosures(graph);
    find_leaps(graph);
    for (int i = 0; i < goals->list.count; i++) {
        link_goal(graph, goals, i);
    }
    ARRAY_SORT(&graph->links, compare_links);
    graph->queue = ARENA_NEW(arena, EnclosureId, graph->links.count + 1);
    return budget->is_spent ? NULL : graph;
}

static int first_link_from(const EnclosureGraph *graph, EnclosureId from) {
    int low = 0;
    for (int high = graph->links.count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (graph->links.items[middle].from < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void flood_from_queue(EnclosureGraph *graph, bool *reached) {
    graph->floods++;
    while (graph->queued > 0) {
        const EnclosureId from = graph->queue[--graph->queued];
        for (int i = first_link_from(graph, from); i < graph->links.count; i++) {
            Link *link = &graph->links.items[i];
            if (link->from != from || link->flood == graph->floods) {
                break;
            }
            link->flood = graph->floods;
            if (link->goal != NO_GOAL) {
                reached[link->goal] = true;
            } else {
                graph->queue[graph->queued++] = link->to;
            }
        }
    }
    budget_spend(graph->budget, graph->links.count);
}

void enclosure_graph_flood(EnclosureGraph *graph, Point from, bool *reached) {
    graph->queue[graph->queued++] =
        enclosure_at(&graph->enclosures[BARRIER_TO_BODY], nearest_on_grid(graph, from));
    flood_from_queue(graph, reached);
}

void enclosure_graph_flood_from_goal(EnclosureGraph *graph, int goal, bool *reached) {
    for (int i = 0; i < graph->links.count; i++) {
        if (graph->links.items[i].goal == goal) {
            graph->queue[graph->queued++] = graph->links.items[i].from;
        }
    }
    flood_from_queue(graph, reached);
}

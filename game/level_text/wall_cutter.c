#include "game/level_text/wall_cutter.h"

#include <stdlib.h>

// Walls this near each other are drawn as one, so an opening in either is in both.
#define SAME_LINE FIXED_MILLI(240)

// An opening that overlaps a wall by less than this was meant to end where the wall starts.
#define LEAST_CUT FIXED_MILLI(30)

// An opening goes on round a bend of up to this, as in a round room.
#define GENTLE_BEND DEGREES(35)

// On the outside of such a bend, two pieces of an opening miss up to this much of a second wall.
#define SLIVER FIXED_MILLI(170)

// Points that are nearer than this differ only by rounding.
enum { ROUNDING = 8 };

enum { MOST_BENDS = 64, MOST_WALLS_TRIED = 50000000 };

static const WallFilter ANY_WALL = {LAYERS_ALL, NULL};

WallCutter wall_cutter_start(const LevelWalls *walls, bool may_cut) {
    WallCutter cutter = {.walls = walls, .budget = {.most_work = MOST_WALLS_TRIED}};
    WallList list = {0};
    for (int i = 0; i < walls->count && may_cut; i++) {
        Wall wall = wall_between(walls->items[i].a, walls->items[i].b, LAYERS_ALL);
        wall.door = i;
        ARRAY_PUSH(&cutter.arena, &list, wall);
    }
    cutter.index = walls_index(&cutter.arena, list);
    return cutter;
}

static const Wall *next_wall(WallCutter *cutter, WallCursor *cursor) {
    return budget_spend(&cutter->budget, 1) ? walls_next(cursor) : NULL;
}

static Point point_along(const Wall *wall, Fixed distance) {
    return point_add(wall->a, point_scale(point_sub(wall->b, wall->a), distance, wall->length));
}

// How far along a wall's line a point is, and how far off it.
static Fixed distance_along(const Wall *wall, Point point) {
    return (Fixed)(point_dot(point_sub(point, wall->a), point_sub(wall->b, wall->a)) /
                   wall->length);
}

static Fixed distance_across(const Wall *wall, Point point) {
    return (Fixed)(llabs(point_cross(point_sub(point, wall->a), point_sub(wall->b, wall->a))) /
                   wall->length);
}

// Breaks a tie: a full wall before a low one, and then by position.
static bool comes_first(const WallCutter *cutter, const Wall *a, const Wall *b) {
    const LevelWall *walls = cutter->walls->items;
    const int orders[] = {COMPARE(walls[a->door].kind, walls[b->door].kind),
                          point_compare(a->a, b->a), point_compare(a->b, b->b),
                          COMPARE(walls[a->door].material, walls[b->door].material)};
    int i = 0;
    while (i + 1 < COUNT_OF(orders) && orders[i] == 0) {
        i++;
    }
    return orders[i] < 0;
}

static const Wall *find_nearest(WallCutter *cutter, Point point, Fixed within) {
    const Wall *nearest = NULL;
    Fixed least = within + ROUNDING;
    WallCursor cursor = walls_near(&cutter->index, ANY_WALL, point, least);
    for (const Wall *wall; (wall = next_wall(cutter, &cursor));) {
        const Fixed distance = point_length(wall_offset_to(wall, point));
        if (distance < least ||
            (nearest && distance == least && comes_first(cutter, wall, nearest))) {
            nearest = wall;
            least = distance;
        }
    }
    return nearest;
}

const LevelWall *wall_cutter_nearest(WallCutter *cutter, Point point, Fixed distance) {
    const Wall *wall = find_nearest(cutter, point, distance);
    return wall ? &cutter->walls->items[wall->door] : NULL;
}

static Fixed bend_between(Point a, Point b) {
    return abs(bearing_difference(bearing_of(a), bearing_of(b)));
}

// One straight piece of an opening, whose ends may be the opening's own sides.
typedef struct Piece {
    Point a, b;
    bool a_is_side, b_is_side;
} Piece;

static bool cut_wall(WallCutter *cutter, const Wall *wall, Piece piece) {
    if (distance_along(wall, piece.a) > distance_along(wall, piece.b)) {
        piece = (Piece){piece.b, piece.a, piece.b_is_side, piece.a_is_side};
    }
    const Wall line = wall_between(piece.a, piece.b, 0);
    const WallCut cut = {wall->door,
                         distance_along(wall, piece.a),
                         distance_along(wall, piece.b),
                         piece.a,
                         piece.b,
                         piece.a_is_side,
                         piece.b_is_side};
    const Fixed from = int_max(cut.from, 0);
    const Fixed to = int_min(cut.to, wall->length);
    const bool lies_along =
        to - from >= int_min(LEAST_CUT, line.length - ROUNDING) && to > from &&
        distance_across(&line, point_along(wall, from)) <= SAME_LINE &&
        distance_across(&line, point_along(wall, to)) <= SAME_LINE &&
        bend_between(point_sub(piece.b, piece.a), point_sub(wall->b, wall->a)) <= GENTLE_BEND;
    if (lies_along) {
        ARRAY_PUSH(&cutter->arena, &cutter->cuts, cut);
    }
    return lies_along && budget_spend(&cutter->budget, 50);
}

static void cut_piece(WallCutter *cutter, Piece piece, WallOpening *opening) {
    if (point_within(piece.a, piece.b, ROUNDING)) {
        return;
    }
    WallCursor cursor = walls_along(&cutter->index, ANY_WALL, piece.a, piece.b, SAME_LINE);
    for (const Wall *wall; (wall = next_wall(cutter, &cursor));) {
        opening->cuts |= cut_wall(cutter, wall, piece);
    }
}

void wall_cutter_cut(WallCutter *cutter, WallOpening *opening) {
    cut_piece(cutter, (Piece){opening->a, opening->b, true, true}, opening);
    const Point tries[] = {point_midway(opening->a, opening->b), opening->a, opening->b};
    const LevelWall *wall = NULL;
    for (int i = 0; i < COUNT_OF(tries) && !wall; i++) {
        wall = wall_cutter_nearest(cutter, tries[i], SAME_LINE);
    }
    opening->material = wall ? wall->material : WALLS_STONE;
}

// A way along the walls, from an opening's centre toward one of its sides.
typedef struct Trail {
    Point points[MOST_BENDS + 2];
    int count;
    Fixed length;
} Trail;

// Finds the far end of the wall that goes on most nearly straight from a corner. There is none
// where a full wall branches off, since what lies beyond that is another room.
static bool find_next_corner(WallCutter *cutter, Point corner, Point heading, Point *next) {
    Fixed least = GENTLE_BEND + 1;
    bool has_branch = false;
    WallCursor cursor = walls_near(&cutter->index, ANY_WALL, corner, ROUNDING);
    for (const Wall *wall; (wall = next_wall(cutter, &cursor));) {
        const bool touches = point_length(wall_offset_to(wall, corner)) <= ROUNDING;
        for (int i = 0; i < 2 && touches; i++) {
            const Point end = i == 0 ? wall->a : wall->b;
            const Fixed bend = bend_between(heading, point_sub(end, corner));
            if (point_within(end, corner, ROUNDING)) {
                continue;
            }
            has_branch |= bend > GENTLE_BEND && bend < DEGREES(180) - GENTLE_BEND &&
                          cutter->walls->items[wall->door].kind == WALL_FULL;
            if (bend < least || (bend == least && point_compare(end, *next) < 0)) {
                least = bend;
                *next = end;
            }
        }
    }
    return least <= GENTLE_BEND && !has_branch;
}

// It stops short where the walls end or turn sharply.
static Trail follow(WallCutter *cutter, Point from, Point behind, Point ahead, Fixed length) {
    Trail trail = {{from}, 1, 0};
    for (bool goes_on = true; goes_on && trail.length < length && trail.count <= MOST_BENDS;) {
        const Point last = trail.points[trail.count - 1];
        const Fixed left = point_distance(last, ahead);
        const Fixed step = int_min(left, length - trail.length);
        trail.points[trail.count++] =
            step == left ? ahead : point_add(last, point_scale(point_sub(ahead, last), step, left));
        trail.length += step;

        const Point corner = ahead;
        goes_on = find_next_corner(cutter, corner, point_sub(corner, behind), &ahead);
        behind = corner;
    }
    return trail;
}

// The centre is no bend, so the two pieces that meet there are one.
static void cut_trails(WallCutter *cutter, const Trail trails[2], WallOpening *opening) {
    Point points[2 * (MOST_BENDS + 2)];
    int count = 0;
    for (int i = trails[0].count - 1; i >= int_min(trails[0].count - 1, 1); i--) {
        points[count++] = trails[0].points[i];
    }
    for (int i = int_min(trails[1].count - 1, 1); i < trails[1].count; i++) {
        points[count++] = trails[1].points[i];
    }
    opening->a = points[0];
    opening->b = points[count - 1];
    for (int i = 0; i + 1 < count; i++) {
        cut_piece(cutter, (Piece){points[i], points[i + 1], i == 0, i + 2 == count}, opening);
    }
}

Placing wall_cutter_place(WallCutter *cutter, Point point, Fixed *width, WallOpening *opening) {
    const Wall *wall = find_nearest(cutter, point, OPENING_SNAP);
    if (!wall) {
        return PLACING_NO_WALL;
    }
    const Point centre = point_along(wall, int_clamp(distance_along(wall, point), 0, wall->length));
    Trail trails[2];
    trails[0] = follow(cutter, centre, wall->b, wall->a, *width / 2);
    trails[1] = follow(cutter, centre, wall->a, wall->b, *width - trails[0].length);
    trails[0] = follow(cutter, centre, wall->b, wall->a, *width - trails[1].length);

    // On a small ring the two sides would come round to meet.
    const Fixed span = point_distance(trails[0].points[trails[0].count - 1],
                                      trails[1].points[trails[1].count - 1]);
    const Fixed fits = int_min(trails[0].length + trails[1].length, span * 3 / 2);
    if (fits < *width - LEAST_CUT) {
        *width = fits;
        return PLACING_TOO_WIDE;
    }
    opening->material = cutter->walls->items[wall->door].material;
    cut_trails(cutter, trails, opening);
    return PLACING_DONE;
}

static int compare_cuts(const void *left, const void *right) {
    const WallCut *a = left;
    const WallCut *b = right;
    return a->wall != b->wall ? COMPARE(a->wall, b->wall) : COMPARE(a->from, b->from);
}

static void add_stretch(Arena *arena, LevelWalls *kept, LevelWall built, Point a, Point b) {
    if (!point_within(a, b, ROUNDING)) {
        built.a = a;
        built.b = b;
        ARRAY_PUSH(arena, kept, built);
    }
}

// Where a cut leaves the wall's end. If the opening is a little off the wall's line, a jamb joins
// the two, or sight would pass between them.
static Point end_at(Arena *arena, LevelWalls *kept, const LevelWall *built, Fixed along, Point side,
                    bool has_side) {
    const Wall wall = wall_between(built->a, built->b, 0);
    const Point end = point_along(&wall, int_clamp(along, 0, wall.length));
    if (point_within(end, side, ROUNDING)) {
        return side;
    }
    if (has_side && along > -LEAST_CUT && along < wall.length + LEAST_CUT) {
        add_stretch(arena, kept, *built, end, side);
    }
    return end;
}

// Keeps what lies between a wall's cuts, and returns the first cut of another wall.
static const WallCut *keep_the_rest(Arena *arena, LevelWalls *kept, const LevelWall *built,
                                    const WallCut *cut, const WallCut *last) {
    const Wall wall = wall_between(built->a, built->b, 0);
    const int index = cut->wall;
    Point from = wall.a;
    Fixed reached = 0;
    bool is_at_bend = false;
    for (; cut <= last && cut->wall == index; cut++) {
        const Point before =
            end_at(arena, kept, built, cut->from, cut->from_side, cut->has_from_side);
        const Point after = end_at(arena, kept, built, cut->to, cut->to_side, cut->has_to_side);
        if (cut->from - reached > (is_at_bend || !cut->has_from_side ? SLIVER : 0)) {
            add_stretch(arena, kept, *built, from, before);
        }
        if (cut->to > reached) {
            from = after;
            reached = cut->to;
            is_at_bend = !cut->has_to_side;
        }
    }
    if (wall.length - reached > (is_at_bend ? SLIVER : 0)) {
        add_stretch(arena, kept, *built, from, wall.b);
    }
    return cut;
}

LevelWalls wall_cutter_finish(WallCutter *cutter, Arena *arena) {
    LevelWalls kept = *cutter->walls;
    if (cutter->cuts.count > 0) {
        ARRAY_SORT(&cutter->cuts, compare_cuts);
        const WallCut *cut = cutter->cuts.items;
        const WallCut *last = cut + cutter->cuts.count - 1;
        kept = (LevelWalls){0};
        for (int i = 0; i < cutter->walls->count; i++) {
            if (cut <= last && cut->wall == i) {
                cut = keep_the_rest(arena, &kept, &cutter->walls->items[i], cut, last);
            } else {
                ARRAY_PUSH(arena, &kept, cutter->walls->items[i]);
            }
        }
    }
    arena_free(&cutter->arena);
    return kept;
}

// The walls are the nodes of a graph, with a joint between each two that are near enough. Each
// joint outside a spanning tree closes one loop, and its label is passed up the tree to the joints
// that make the rest of that loop.
#include "engine/world/enclosure.h"

#include "engine/base/hash.h"

#include <stdlib.h>

// Rounding can leave this much between a wall and a point that is on it.
enum { HAIR = 8 };

typedef struct Joint {
    Point here, there; // the nearest points of two walls
} Joint;

typedef struct TreeNode {
    int order;         // from 1, or 0 until it is found
    int parent;        // itself for a root
    EnclosureId label; // of the loops that go on through its parent
} TreeNode;

typedef struct LoopFinder {
    Arena *arena;
    const Walls *walls;
    EnclosureRules rules;
    Budget *budget;
    Rng rng;
    TreeNode *nodes; // for each wall
    int *queue;      // of walls, in their order
    int count;
    Enclosures edges; // until they are sorted, each id is a label that the row crosses
} LoopFinder;

static bool counts(const LoopFinder *finder, const Wall *wall) {
    return wall_counts(wall, finder->rules.filter) && !(wall->layers & finder->rules.ignored);
}

static Fixed distance_from_line(const Wall *wall, Point point) {
    return (Fixed)(llabs(point_cross(point_sub(wall->b, wall->a), point_sub(point, wall->a))) /
                   wall->length);
}

static Point nearest_on(const Wall *wall, Point point) {
    return point_sub(point, wall_offset_to(wall, point));
}

static Joint joint_between(const Wall *wall, const Wall *other) {
    const Joint ends[] = {{wall->a, nearest_on(other, wall->a)},
                          {wall->b, nearest_on(other, wall->b)},
                          {nearest_on(wall, other->a), other->a},
                          {nearest_on(wall, other->b), other->b}};
    Joint best = ends[0];
    int64_t least = INT64_MAX;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Point offset = point_sub(ends[i].here, ends[i].there);
        if (point_dot(offset, offset) < least) {
            least = point_dot(offset, offset);
            best = ends[i];
        }
    }
    if (least <= (int64_t)HAIR * HAIR || !wall_touches(wall, other->a, other->b)) {
        return best;
    }
    const Fixed before = distance_from_line(other, wall->a);
    const Fixed whole = int_max(before + distance_from_line(other, wall->b), 1);
    const Point crossing =
        point_add(wall->a, point_scale(point_sub(wall->b, wall->a), before, whole));
    return (Joint){crossing, crossing};
}

static bool are_joined(const LoopFinder *finder, const Wall *wall, const Wall *other) {
    return finder->rules.gap > 0 ? wall_meets_sweep(wall, other, finder->rules.gap)
                                 : wall_touches(wall, other->a, other->b);
}

// A segment has its top row but not its bottom one, so a row through a corner counts it rightly.
static void add_segment(LoopFinder *finder, Point a, Point b, EnclosureId label) {
    const Point top = a.y < b.y ? a : b;
    const Point bottom = a.y < b.y ? b : a;
    const Fixed spacing = finder->rules.spacing;
    const Fixed end = int_min(bottom.y, finder->rules.box.max.y + 1);
    for (int row = -int_floor_div(-int_max(top.y, finder->rules.box.min.y), spacing);
         row * spacing < end && budget_spend(finder->budget, 3); row++) {
        const Fixed x =
            top.x + fixed_scale(bottom.x - top.x, row * spacing - top.y, bottom.y - top.y);
        ARRAY_PUSH(finder->arena, &finder->edges,
                   (EnclosureEdge){{int_floor_div(x, spacing) + 1, row}, label});
    }
}

// A loop runs along each of its walls by way of that wall's first end.
static void add_joint(LoopFinder *finder, const Wall *wall, const Wall *other, EnclosureId label) {
    const Joint joint = joint_between(wall, other);
    add_segment(finder, wall->a, joint.here, label);
    add_segment(finder, joint.here, joint.there, label);
    add_segment(finder, joint.there, other->a, label);
}

static void add_node(LoopFinder *finder, int index, int parent) {
    finder->queue[finder->count++] = index;
    finder->nodes[index] = (TreeNode){finder->count, .parent = parent};
}

static void find_joints(LoopFinder *finder, int index) {
    const Wall *walls = finder->walls->list.items;
    const Wall *wall = &walls[index];
    TreeNode *node = &finder->nodes[index];
    WallCursor cursor = walls_along(finder->walls, finder->rules.filter, wall->a, wall->b,
                                    finder->rules.gap + HAIR);
    for (const Wall *other; budget_spend(finder->budget, 2) && (other = walls_next(&cursor));) {
        TreeNode *neighbour = &finder->nodes[other - walls];
        const bool is_done = neighbour->order != 0 && neighbour->order <= node->order;
        if (is_done || !counts(finder, other) || !are_joined(finder, wall, other)) {
            continue;
        }
        if (neighbour->order == 0) {
            add_node(finder, (int)(other - walls), index);
            continue;
        }
        const EnclosureId label = rng_next(&finder->rng);
        add_joint(finder, wall, other, label);
        node->label ^= label;
        neighbour->label ^= label;
    }
}

static int compare_points(GridPoint a, GridPoint b) {
    return a.y != b.y ? COMPARE(a.y, b.y) : COMPARE(a.x, b.x);
}

// Only the last of several at one point is ever read, so their order does not matter.
static int compare_edges(const void *left, const void *right) {
    return compare_points(((const EnclosureEdge *)left)->from,
                          ((const EnclosureEdge *)right)->from);
}

Enclosures enclosures_find(Arena *arena, const Walls *walls, EnclosureRules rules, Budget *budget) {
    Arena scratch = {0};
    const Wall *list = walls->list.items;
    LoopFinder finder = {arena,
                         walls,
                         rules,
                         budget,
                         .nodes = ARENA_NEW(&scratch, TreeNode, walls->list.count),
                         .queue = ARENA_NEW(&scratch, int, walls->list.count)};
    for (int root = 0, next = 0; root < walls->list.count; root++) {
        if (finder.nodes[root].order == 0 && counts(&finder, &list[root])) {
            add_node(&finder, root, root);
        }
        while (next < finder.count) {
            find_joints(&finder, finder.queue[next++]);
        }
    }
    for (int i = finder.count - 1; i >= 0; i--) {
        const TreeNode node = finder.nodes[finder.queue[i]];
        if (node.label != 0) {
            add_joint(&finder, &list[finder.queue[i]], &list[node.parent], node.label);
            finder.nodes[node.parent].label ^= node.label;
        }
    }
    arena_free(&scratch);
    if (budget->is_spent) {
        return (Enclosures){0};
    }
    // A row crosses each loop an even number of times, so every row starts from 0.
    ARRAY_SORT(&finder.edges, compare_edges);
    for (int i = 1; i < finder.edges.count; i++) {
        finder.edges.items[i].id ^= finder.edges.items[i - 1].id;
    }
    return finder.edges;
}

EnclosureId enclosure_at(const Enclosures *enclosures, GridPoint point) {
    int low = 0;
    for (int high = enclosures->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (compare_points(enclosures->items[middle].from, point) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? enclosures->items[low - 1].id : 0;
}

// Everywhere that the player can go, as a graph. Guards are no part of it.
//
// Its nodes are those of the lattice, each eased off any wall, and are worked out when first asked
// for. Links join nodes with a clear walk between. Passages are all the other ways on.
#pragma once

#include "game/sim/state.h"

typedef int32_t NodeId;

enum { NO_NODE = -1, MOST_LINKS = 18 };

typedef ARRAY(NodeId) NodeList;

typedef enum PassageKind { PASSAGE_GAP, PASSAGE_DOOR, PASSAGE_VAULT, PASSAGE_DROP } PassageKind;

// A way may be through both leaves of a double door.
enum { PASSAGE_DOORS = 2 };

// The player walks from a node to `stand`, crosses to `onward`, and walks on to another node.
typedef struct Passage {
    NodeId from, to;
    Point stand, onward;
    PassageKind kind;
    int doors[PASSAGE_DOORS]; // each may be NO_DOOR
} Passage;

typedef ARRAY(Passage) PassageList;

static inline bool passage_is_leap(const Passage *passage) {
    return passage->kind == PASSAGE_VAULT || passage->kind == PASSAGE_DROP;
}

typedef struct NavNode {
    int16_t x, y; // from its place on the lattice
    uint32_t facts;
} NavNode;

typedef struct NavGraph {
    const Stage *stage;
    const State *state; // as a run starts, with every door shut
    Body body;
    int cols, rows;
    NavNode *nodes;
    PassageList passages; // by `from`
    PassageList arrivals; // the same, by `to`
} NavGraph;

// It lives in `arena`, and is for one thread. It has no passages yet.
NavGraph *nav_new(Arena *arena, const Stage *stage);

// Call it after adding to `passages`.
void nav_index_passages(Arena *arena, NavGraph *nav);

static inline int nav_node_count(const NavGraph *nav) {
    return nav->cols * nav->rows;
}

static inline Cell nav_cell(const NavGraph *nav, NodeId node) {
    return (Cell){node % nav->cols, node / nav->cols};
}

// NO_NODE unless the player can stand there.
NodeId nav_node(NavGraph *nav, Cell cell);

// The same for a cell of the graph, but one that has not been asked about has none. Any number of
// threads may ask.
NodeId nav_known_node(const NavGraph *nav, Cell cell);

// Of a cell that has a node.
static inline Point nav_position_at(const NavGraph *nav, Cell cell) {
    const NavNode *node = &nav->nodes[cell.row * nav->cols + cell.col];
    return point_add(lattice_position(cell), (Point){node->x, node->y});
}

static inline Point nav_position(const NavGraph *nav, NodeId node) {
    return nav_position_at(nav, nav_cell(nav, node));
}

// Whether the player can go straight from one point to another, with every door shut.
bool nav_is_clear(const NavGraph *nav, Point from, Point to);

// These give how many nodes they found. Every link can be walked both ways.
int nav_links(NavGraph *nav, NodeId node, NodeId links[MOST_LINKS]);
// The far corners of the open diamonds that links make. Links alone can be 15% longer than a
// straight line, and with these 4%.
int nav_diagonals(NavGraph *nav, NodeId node, NodeId diagonals[SIDE_COUNT]);
// For a flood, which need not try the nodes that it has marked with anything but 0. It may also
// give some that are two links away.
int nav_links_beyond(NavGraph *nav, NodeId node, const int32_t *marks, NodeId links[MOST_LINKS]);
// Those within a hex and a half that the player can go straight to, nearest first.
int nav_nearby(NavGraph *nav, WallFilter filter, Point point, NodeId *nearby, int most);

// The first of those, or NO_NODE.
NodeId nav_nearest(NavGraph *nav, WallFilter filter, Point point);

// The node nearest to where the player starts, or NO_NODE.
NodeId nav_start(NavGraph *nav);

typedef struct PassageRange {
    const Passage *first, *end;
} PassageRange;

PassageRange nav_passages_from(const NavGraph *nav, NodeId node);
PassageRange nav_passages_to(const NavGraph *nav, NodeId node);

// The key that one of a passage's doors needs, or NO_KEY.
static inline int nav_key_for(const NavGraph *nav, int door) {
    return door == NO_DOOR ? NO_KEY : level_thing(nav->stage->level, THING_DOOR, door)->key;
}

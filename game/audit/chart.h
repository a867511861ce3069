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

typedef struct ChartNode {
    int16_t x, y; // from its place on the lattice
    uint32_t facts;
} ChartNode;

typedef struct Chart {
    const Stage *stage;
    const State *state; // as a run starts, with every door shut
    Body body;
    int cols, rows;
    ChartNode *nodes;
    PassageList passages; // by `from`
    PassageList arrivals; // the same, by `to`
} Chart;

// It lives in `arena`, and is for one thread. It has no passages yet.
Chart *chart_new(Arena *arena, const Stage *stage);

// Call it after adding to `passages`.
void chart_index_passages(Arena *arena, Chart *chart);

static inline int chart_node_count(const Chart *chart) {
    return chart->cols * chart->rows;
}

static inline Cell chart_cell(const Chart *chart, NodeId node) {
    return (Cell){node % chart->cols, node / chart->cols};
}

// NO_NODE unless the player can stand there.
NodeId chart_node(Chart *chart, Cell cell);

static inline Point chart_position(const Chart *chart, NodeId node) {
    return point_add(lattice_position(chart_cell(chart, node)),
                     (Point){chart->nodes[node].x, chart->nodes[node].y});
}

// Whether the player can go straight from one point to another, with every door shut.
bool chart_is_clear(const Chart *chart, Point from, Point to);

// These give how many nodes they found. Every link can be walked both ways.
int chart_links(Chart *chart, NodeId node, NodeId links[MOST_LINKS]);
// For a flood, which need not try the nodes that it has marked with anything but 0. It may also
// give some that are two links away.
int chart_links_beyond(Chart *chart, NodeId node, const int32_t *marks, NodeId links[MOST_LINKS]);
// Those within a hex and a half that the player can go straight to, nearest first.
int chart_nearby(Chart *chart, WallFilter filter, Point point, NodeId *nearby, int most);

// The first of those, or NO_NODE.
NodeId chart_nearest(Chart *chart, WallFilter filter, Point point);

// The node nearest to where the player starts, or NO_NODE.
NodeId chart_start(Chart *chart);

typedef struct PassageRange {
    const Passage *first, *end;
} PassageRange;

PassageRange chart_passages_from(const Chart *chart, NodeId node);
PassageRange chart_passages_to(const Chart *chart, NodeId node);

// The key that one of a passage's doors needs, or NO_KEY.
static inline int chart_key_for(const Chart *chart, int door) {
    return door == NO_DOOR ? NO_KEY : chart->stage->level->doors.items[door].key;
}

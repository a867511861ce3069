#include "engine/terrain/terrace.h"

#include <assert.h>
#include <stdlib.h>

// A slope has two terraces: riser, tread, riser, tread, riser.
enum { SLOPE_STEPS = 5, RISERS = 3 };

typedef enum Edge { EDGE_FLAT, EDGE_SLOPE, EDGE_CLIFF } Edge;

typedef struct Builder {
    Facet *facets;
    int count;
    Face steep; // what a facet is if it is not level
} Builder;

static Edge edge_between(MeshPoint a, MeshPoint b) {
    return (Edge)int_min(abs((int)(a.height - b.height)), EDGE_CLIFF);
}

// The corner of a flat that lies nearest to one of this cell's corners.
static MeshPoint flat_corner(Cell cell, int level, int corner) {
    const Vec outer = vec_of(hex_corner((Cell){0, 0}, (HexCorner)corner));
    const Vec inner = vec_mix(cell_centre(cell), outer, MESH_INNER);
    return (MeshPoint){(float)inner.x, (float)inner.y, (float)level, (float)level,
                       level == VOID_LEVEL ? 0 : 1};
}

static MeshPoint own_corner(Levels levels, int corner) {
    return flat_corner((Cell){0, 0}, levels.own, corner);
}

static MeshPoint corner_beyond(Levels levels, int side, int corner) {
    return flat_corner(hex_neighbour((Cell){0, 0}, (HexSide)side), levels.beyond[side], corner);
}

static MeshPoint along(MeshPoint from, MeshPoint to, float share) {
    return (MeshPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                       from.height + (to.height - from.height) * share,
                       from.altitude + (to.altitude - from.altitude) * share,
                       from.land + (to.land - from.land) * share};
}

static MeshPoint on_stairs(MeshPoint from, MeshPoint to, int step) {
    const int risers_climbed = (step + 1) / 2;
    MeshPoint point = along(from, to, (float)step / SLOPE_STEPS);
    point.height = along(from, to, (float)risers_climbed / RISERS).height;
    return point;
}

// Takes the corners either way round, so that a mirrored case needs no code of its own.
static void add_triangle(Builder *builder, MeshPoint a, MeshPoint b, MeshPoint c) {
    assert(builder->count < MOST_FACETS);
    const bool clockwise = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    const bool level = a.height == b.height && a.height == c.height;
    builder->facets[builder->count++] =
        (Facet){{a, clockwise ? b : c, clockwise ? c : b}, level ? FACE_FLAT : builder->steep};
}

// The strip from the line a-b to the line c-d.
static void add_quad(Builder *builder, MeshPoint a, MeshPoint b, MeshPoint c, MeshPoint d) {
    add_triangle(builder, a, b, d);
    add_triangle(builder, a, d, c);
}

static void add_stairs(Builder *builder, MeshPoint a, MeshPoint b, MeshPoint c, MeshPoint d,
                       int first_step) {
    for (int step = first_step; step < SLOPE_STEPS; step++) {
        add_quad(builder, on_stairs(a, c, step), on_stairs(b, d, step), on_stairs(a, c, step + 1),
                 on_stairs(b, d, step + 1));
    }
}

static void add_bridge(Builder *builder, Levels levels, int side) {
    const MeshPoint a = own_corner(levels, side);
    const MeshPoint b = own_corner(levels, side + 1);
    const MeshPoint c = corner_beyond(levels, side, side);
    const MeshPoint d = corner_beyond(levels, side, side + 1);
    if (edge_between(a, c) == EDGE_SLOPE) {
        builder->steep = FACE_RISER;
        add_stairs(builder, a, b, c, d, 0);
    } else {
        builder->steep = FACE_CLIFF;
        add_quad(builder, a, b, c, d);
    }
}

// Two slopes run from `apex` to the ends of a flat edge.
static void add_terraced_corner(Builder *builder, MeshPoint apex, MeshPoint left, MeshPoint right) {
    builder->steep = FACE_RISER;
    add_triangle(builder, apex, on_stairs(apex, left, 1), on_stairs(apex, right, 1));
    add_stairs(builder, apex, apex, left, right, 1);
}

static void add_converging(Builder *builder, MeshPoint from, MeshPoint to, MeshPoint focus) {
    for (int step = 0; step < SLOPE_STEPS; step++) {
        add_triangle(builder, on_stairs(from, to, step), on_stairs(from, to, step + 1), focus);
    }
}

// A slope and a cliff both run from `apex`. The terraces converge one step along the cliff.
static void add_slope_by_cliff(Builder *builder, MeshPoint apex, MeshPoint slope, MeshPoint cliff) {
    const MeshPoint focus = along(apex, cliff, 1 / fabsf(cliff.height - apex.height));
    add_converging(builder, apex, slope, focus);
    if (edge_between(slope, cliff) == EDGE_SLOPE) {
        add_converging(builder, slope, cliff, focus);
    } else {
        add_triangle(builder, slope, cliff, focus);
    }
}

static void add_corner(Builder *builder, MeshPoint bottom, MeshPoint left, MeshPoint right) {
    // The cases come in mirrored pairs, so only which of the two is lower matters.
    const MeshPoint middle = left.height <= right.height ? left : right;
    const MeshPoint top = left.height <= right.height ? right : left;
    const Edge lower = edge_between(bottom, middle);
    const Edge upper = edge_between(middle, top);
    builder->steep = FACE_CLIFF;
    if (lower == EDGE_SLOPE && upper == EDGE_FLAT) {
        add_terraced_corner(builder, bottom, middle, top);
    } else if (lower == EDGE_FLAT && upper == EDGE_SLOPE) {
        add_terraced_corner(builder, top, bottom, middle);
    } else if (lower == EDGE_SLOPE) {
        add_slope_by_cliff(builder, bottom, middle, top);
    } else if (upper == EDGE_SLOPE) {
        add_slope_by_cliff(builder, top, middle, bottom);
    } else {
        add_triangle(builder, bottom, left, right);
    }
}

int terrace_build(Levels levels, Facet facets[MOST_FACETS]) {
    Builder builder = {facets, 0, FACE_FLAT};
    for (int corner = 1; corner + 1 < CORNER_COUNT; corner++) {
        add_triangle(&builder, own_corner(levels, 0), own_corner(levels, corner),
                     own_corner(levels, corner + 1));
    }
    for (int side = 0; side < OWNED_SIDES; side++) {
        add_bridge(&builder, levels, side);
    }
    for (int corner = CORNER_NE; corner <= CORNER_SE; corner++) {
        const MeshPoint round[] = {own_corner(levels, corner),
                                   corner_beyond(levels, corner - 1, corner),
                                   corner_beyond(levels, corner, corner)};
        int lowest = round[1].height < round[0].height ? 1 : 0;
        lowest = round[2].height < round[lowest].height ? 2 : lowest;
        add_corner(&builder, round[lowest], round[(lowest + 1) % 3], round[(lowest + 2) % 3]);
    }
    return builder.count;
}

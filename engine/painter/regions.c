// How much of a tile a polygon covers.
//
// That depends only on the edges that touch the tile, and on how often the rest wind round it. So a
// tile deep inside a fan costs nothing, and stays the same however the fan's far edges move.
#include "engine/painter/painter_internal.h"

// The top of a row of tiles, with its margin.
static double row_top(const Plan *plan, int row) {
    return plan->top + row * TILE_SIDE - TILE_MARGIN;
}

static Edge edge_in_row(const Vec *corners, int corner, double top) {
    const Vec from = corners[corner];
    const Vec to = corners[corner + 1];
    double xs[] = {from.x, to.x};
    if (from.y != to.y) {
        const double slope = (to.x - from.x) / (to.y - from.y);
        xs[0] += (real_clamp(from.y, top, top + MASK_SIDE) - from.y) * slope;
        xs[1] += (real_clamp(to.y, top, top + MASK_SIDE) - to.y) * slope;
    }
    return (Edge){corner, (float)real_min(xs[0], xs[1]), (float)real_max(xs[0], xs[1])};
}

static void add_row_of_edges(Arena *arena, Plan *plan, int first_corner, double top) {
    const Vec *corners = plan->corners.items;
    for (int i = first_corner; i + 1 < plan->corners.count; i++) {
        if (real_max(corners[i].y, corners[i + 1].y) > top &&
            real_min(corners[i].y, corners[i + 1].y) < top + MASK_SIDE) {
            ARRAY_PUSH(arena, &plan->edges, edge_in_row(corners, i, top));
        }
    }
}

Region region_add(Arena *arena, Plan *plan, DrawPolygon polygon) {
    const int first_corner = plan->corners.count;
    ARRAY_RESERVE(arena, &plan->corners, first_corner + polygon.count + 1);
    for (int i = 0; i <= polygon.count && polygon.count > 0; i++) {
        const Vec corner = plan->list->points.items[polygon.first + (i < polygon.count ? i : 0)];
        plan->corners.items[plan->corners.count++] = snapped(corner);
    }
    const int first = int_max(int_floor_div(polygon.bounds.top - plan->top, TILE_SIDE), 0);
    const int end =
        int_min(int_floor_div(polygon.bounds.bottom - plan->top, TILE_SIDE) + 1, plan->rows);
    const Region region = {first, int_max(end - first, 0), plan->edge_starts.count};
    ARRAY_PUSH(arena, &plan->edge_starts, plan->edges.count);
    for (int row = first; row < end; row++) {
        add_row_of_edges(arena, plan, first_corner, row_top(plan, row));
        ARRAY_PUSH(arena, &plan->edge_starts, plan->edges.count);
    }
    return region;
}

typedef struct Edges {
    const Edge *items;
    int count;
} Edges;

static Edges edges_in_row(const Plan *plan, Region region, int row) {
    if (row < region.first_row || row >= region.first_row + region.row_count) {
        return (Edges){0};
    }
    const int *start = &plan->edge_starts.items[region.first_start + row - region.first_row];
    return (Edges){plan->edges.items + start[0], start[1] - start[0]};
}

// Where an edge starts, and next to that where it ends.
static const Vec *ends_of(const Plan *plan, const Edge *edge) {
    return &plan->corners.items[edge->corner];
}

// 1 if an edge crosses a line going down, -1 going up, and otherwise 0.
static int crossing(const Vec ends[2], double y) {
    return (ends[1].y > y) - (ends[0].y > y);
}

bool region_holds(const Plan *plan, Region region, Vec point) {
    const Edges edges =
        edges_in_row(plan, region, int_floor_div(real_floor(point.y) - plan->top, TILE_SIDE));
    int winding = 0;
    for (int i = 0; i < edges.count; i++) {
        const Vec *ends = ends_of(plan, &edges.items[i]);
        const int way = crossing(ends, point.y);
        winding +=
            way * vec_cross(vec_sub(ends[1], ends[0]), vec_sub(point, ends[0])) < 0 ? way : 0;
    }
    return winding != 0;
}

static bool is_left_of(const Edge *edge, const PixelTile *tile) {
    return edge->right < (float)(tile->area.left - TILE_MARGIN);
}

static bool is_right_of(const Edge *edge, const PixelTile *tile) {
    return edge->left > (float)(tile->area.right + TILE_MARGIN);
}

Overlap region_overlap(const PixelTile *tile, Region region, Digest *digest) {
    const Edges edges = edges_in_row(tile->plan, region, tile->row);
    const Vec corner = {tile->area.left, tile->area.top};
    const double top = row_top(tile->plan, tile->row);
    int winding = 0;
    int touching = 0;
    for (int i = 0; i < edges.count; i++) {
        const Edge *edge = &edges.items[i];
        const Vec *ends = ends_of(tile->plan, edge);
        if (is_left_of(edge, tile)) {
            winding += crossing(ends, top);
        } else if (!is_right_of(edge, tile)) {
            touching++;
            *digest =
                digest_vec(digest_vec(*digest, vec_sub(ends[0], corner)), vec_sub(ends[1], corner));
        }
    }
    *digest = digest_pair(*digest, winding, touching);
    if (touching > 0) {
        return OVERLAP_SOME;
    }
    return winding != 0 ? OVERLAP_ALL : OVERLAP_NONE;
}

void region_fill(const PixelTile *tile, Region region, int margin) {
    const Edges edges = edges_in_row(tile->plan, region, tile->row);
    Mask *mask = &tile->scratch->mask;
    mask_begin(mask, rect_grow(tile->area, margin));
    for (int i = 0; i < edges.count; i++) {
        const Edge *edge = &edges.items[i];
        const Vec *ends = ends_of(tile->plan, edge);
        if (is_left_of(edge, tile)) {
            mask_add_left_edge(mask, ends[0].y, ends[1].y);
        } else if (!is_right_of(edge, tile)) {
            mask_add_edge(mask, ends[0], ends[1]);
        }
    }
    mask_end(mask);
}

const uint8_t *region_coverage(const PixelTile *tile, Region region) {
    const Overlap overlap = region_overlap(tile, region, &(Digest){0});
    if (overlap != OVERLAP_SOME) {
        return overlap == OVERLAP_ALL ? tile->plan->all : NULL;
    }
    region_fill(tile, region, 0);
    return tile->scratch->mask.coverage;
}

Overlap circle_overlap(Vec centre, double radius) {
    const double half = TILE_SIDE / 2.0;
    const Vec off = {fabs(centre.x - half), fabs(centre.y - half)};
    const Vec nearest = {real_max(off.x - half, 0), real_max(off.y - half, 0)};
    const Vec furthest = {off.x + half, off.y + half};
    if (radius <= 0 || vec_dot(nearest, nearest) >= radius * radius) {
        return OVERLAP_NONE;
    }
    return vec_dot(furthest, furthest) <= radius * radius ? OVERLAP_ALL : OVERLAP_SOME;
}

#include "engine/sight/local_index.h"

#include "engine/sight/fan_internal.h"

// Up to this many walls are indexed whole, in a few hundredths of a second.
enum { FEW_WALLS = 20000 };

// The plain method can cost the cube of the walls in range.
enum { MOST_PLAIN_WALLS = 128 };

// An index reaches this many hexes further than it must. Halfway through, the next is begun.
#define SLACK 14.0

typedef struct Region {
    Job job;
    const Walls *all;
    Vec centre;
    double reach;
    Arena arena;
    Walls walls;
    const SightIndex *index;
} Region;

struct LocalIndex {
    Region regions[2];
    Region *current, *next;
    bool building;    // the next
    Workers *workers; // that were asked to
};

static void build(Job *job) {
    Region *region = (Region *)job;
    arena_free(&region->arena);
    WallList near = {0};
    WallCursor cursor =
        walls_near(region->all, (WallFilter){LAYERS_SIGHT, NULL}, vec_to_point(region->centre),
                   (Fixed)(region->reach * FIXED_ONE));
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        ARRAY_PUSH(&region->arena, &near, *wall);
    }
    region->walls = walls_index(&region->arena, near);
    region->index = sight_index_build(&region->arena, &region->walls);
}

LocalIndex *local_index_open(Arena *arena, const Walls *walls) {
    LocalIndex *local_index = ARENA_NEW(arena, LocalIndex, 1);
    local_index->current = &local_index->regions[0];
    local_index->next = &local_index->regions[1];
    for (int i = 0; i < 2; i++) {
        local_index->regions[i].job.run = build;
        local_index->regions[i].all = walls;
    }
    if (walls->list.count <= FEW_WALLS) {
        local_index->current->reach = INFINITY;
        local_index->current->index = sight_index_build(arena, walls);
    }
    return local_index;
}

static void move_to_next(LocalIndex *local_index) {
    Region *built = local_index->next;
    job_finish(local_index->workers, &built->job);
    local_index->next = local_index->current;
    local_index->current = built;
    local_index->building = false;
}

void local_index_close(LocalIndex *local_index) {
    if (local_index->building) {
        move_to_next(local_index);
    }
    arena_free(&local_index->current->arena);
    arena_free(&local_index->next->arena);
}

// How far a point is inside a region; negative outside it.
static double depth_in(const Region *region, Vec point) {
    const Vec offset = vec_sub(point, region->centre);
    return region->reach - real_max(fabs(offset.x), fabs(offset.y));
}

void local_index_follow(LocalIndex *local_index, Vec centre, double reach, Workers *workers) {
    // After a jump, what was being built is no use either, so this may go round twice. Giving up on
    // an index takes seconds, so after one has there are no more.
    while (!local_index->current->index || local_index_is_fast(local_index)) {
        const double spare = depth_in(local_index->current, centre) - reach;
        if (local_index->building && (spare < 0 || job_is_done(&local_index->next->job))) {
            move_to_next(local_index);
        } else if (!local_index->building && spare < SLACK / 2) {
            local_index->next->centre = centre;
            local_index->next->reach = reach + SLACK;
            local_index->building = true;
            local_index->workers = workers;
            job_start(workers, &local_index->next->job);
        } else {
            return;
        }
    }
}

static bool has_few_walls(const Walls *walls, FanQuery query) {
    WallCursor cursor = walls_near(walls, query.filter, vec_to_point(query.eye),
                                   real_floor(query.range * FIXED_ONE));
    int count = 0;
    while (count <= MOST_PLAIN_WALLS && walls_next(&cursor)) {
        count++;
    }
    return count <= MOST_PLAIN_WALLS;
}

void local_index_cast(const LocalIndex *local_index, Fan *fan, FanQuery query, double spacing) {
    const Region *region = local_index->current;
    const bool is_fast = local_index_is_fast(local_index);
    if (is_fast && depth_in(region, query.eye) >= 0 && fan_try_fast(fan, region->index, query)) {
        return;
    }
    if (is_fast && has_few_walls(region->all, query)) {
        fan_cast_plain(fan, region->all, query);
    } else {
        fan_cast_rough(fan, region->all, query, spacing);
    }
}

bool local_index_is_fast(const LocalIndex *local_index) {
    return local_index->current->index && sight_index_is_fast(local_index->current->index);
}

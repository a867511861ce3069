#include "engine/sight/vicinity.h"

#include "engine/sight/work.h"

// Up to this many walls are indexed whole, in a few hundredths of a second.
enum { FEW_WALLS = 20000 };

// The plain method can cost the cube of the walls in range.
enum { MOST_PLAIN_WALLS = 128 };

// An index reaches this many hexes further than it must. Halfway through, the next is begun.
#define SLACK 14.0

typedef struct District {
    Job job;
    const Walls *all;
    Vec centre;
    double reach;
    Arena arena;
    Walls walls;
    const SightIndex *index;
} District;

struct Vicinity {
    District districts[2];
    District *current, *next;
    bool building;    // the next
    Workers *workers; // that were asked to
};

static void build(Job *job) {
    District *district = (District *)job;
    arena_free(&district->arena);
    WallList near = {0};
    WallCursor cursor =
        walls_near(district->all, (WallFilter){LAYERS_SIGHT, NULL}, vec_to_point(district->centre),
                   (Fixed)(district->reach * FIXED_ONE));
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        ARRAY_PUSH(&district->arena, &near, *wall);
    }
    district->walls = walls_index(&district->arena, near);
    district->index = sight_index_build(&district->arena, &district->walls);
}

Vicinity *vicinity_open(Arena *arena, const Walls *walls) {
    Vicinity *vicinity = ARENA_NEW(arena, Vicinity, 1);
    vicinity->current = &vicinity->districts[0];
    vicinity->next = &vicinity->districts[1];
    for (int i = 0; i < 2; i++) {
        vicinity->districts[i].job.run = build;
        vicinity->districts[i].all = walls;
    }
    if (walls->list.count <= FEW_WALLS) {
        vicinity->current->reach = INFINITY;
        vicinity->current->index = sight_index_build(arena, walls);
    }
    return vicinity;
}

static void move_to_next(Vicinity *vicinity) {
    District *built = vicinity->next;
    job_finish(vicinity->workers, &built->job);
    vicinity->next = vicinity->current;
    vicinity->current = built;
    vicinity->building = false;
}

void vicinity_close(Vicinity *vicinity) {
    if (vicinity->building) {
        move_to_next(vicinity);
    }
    arena_free(&vicinity->current->arena);
    arena_free(&vicinity->next->arena);
}

// How far a point is inside a district; negative outside it.
static double depth_in(const District *district, Vec point) {
    const Vec offset = vec_sub(point, district->centre);
    return district->reach - real_max(fabs(offset.x), fabs(offset.y));
}

void vicinity_follow(Vicinity *vicinity, Vec centre, double reach, Workers *workers) {
    // After a jump, what was being built is no use either, so this may go round twice. Giving up on
    // an index takes seconds, so after one has there are no more.
    while (!vicinity->current->index || vicinity_is_fast(vicinity)) {
        const double spare = depth_in(vicinity->current, centre) - reach;
        if (vicinity->building && (spare < 0 || job_is_done(&vicinity->next->job))) {
            move_to_next(vicinity);
        } else if (!vicinity->building && spare < SLACK / 2) {
            vicinity->next->centre = centre;
            vicinity->next->reach = reach + SLACK;
            vicinity->building = true;
            vicinity->workers = workers;
            job_start(workers, &vicinity->next->job);
        } else {
            return;
        }
    }
}

static bool has_few_walls(const Walls *walls, Gaze gaze) {
    WallCursor cursor =
        walls_near(walls, gaze.filter, vec_to_point(gaze.eye), real_floor(gaze.range * FIXED_ONE));
    int count = 0;
    while (count <= MOST_PLAIN_WALLS && walls_next(&cursor)) {
        count++;
    }
    return count <= MOST_PLAIN_WALLS;
}

void vicinity_cast(const Vicinity *vicinity, Fan *fan, Gaze gaze, double spacing) {
    const District *district = vicinity->current;
    const bool is_fast = vicinity_is_fast(vicinity);
    if (is_fast && depth_in(district, gaze.eye) >= 0 && fan_try_fast(fan, district->index, gaze)) {
        return;
    }
    if (is_fast && has_few_walls(district->all, gaze)) {
        fan_cast_plain(fan, district->all, gaze);
    } else {
        fan_cast_rough(fan, district->all, gaze, spacing);
    }
}

bool vicinity_is_fast(const Vicinity *vicinity) {
    return vicinity->current->index && sight_index_is_fast(vicinity->current->index);
}

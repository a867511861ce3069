// A `.poly` that reads casts fans by both methods. Any other input is read as a list of points.
#include "engine/sight/fan.h"
#include "engine/sight/poly_file.h"
#include "tests/fuzz/fuzz.h"

static void require_sound(const Fan *fan) {
    REQUIRE(fan->count >= 0 && fan->count <= fan->capacity);
    REQUIRE(isfinite(fan_area(fan)));
}

static void cast_from(Fan *fan, const Walls *walls, const SightIndex *index, Vec eye,
                      double range) {
    const FanQuery query = {eye, range, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}};
    fan_cast(fan, index, query);
    require_sound(fan);
    fan_cast_plain(fan, walls, query);
    require_sound(fan);
}

static void check_points(const FuzzInput *input) {
    PointList points = {0};
    const bool read = poly_read_points(input->arena, input->source, input->report, &points);
    REQUIRE(read == (input->report->error_count == 0));
    for (int i = 0; i < points.count; i++) {
        const NotedPoint *point = &points.items[i];
        REQUIRE(fabs(point->position.x) <= COORDINATE_LIMIT);
        REQUIRE(fabs(point->position.y) <= COORDINATE_LIMIT);
        fuzz_require_printable(point->x);
        fuzz_require_printable(point->y);
    }
}

void fuzz_check(const FuzzInput *input) {
    if (!poly_is_meant(input->source)) {
        check_points(input);
        return;
    }
    WallList list = {0};
    const bool read = poly_read(input->arena, input->source, input->report, &list);
    REQUIRE(read == (input->report->error_count == 0));
    if (!read) {
        return;
    }
    const Walls walls = walls_index(input->arena, list);
    const SightIndex *index = sight_index_build(input->arena, &walls);
    Fan *fan = fan_new(input->arena, walls.list.count);
    cast_from(fan, &walls, index, (Vec){1, 1}, RANGE_UNLIMITED);
    if (walls.list.count > 0) {
        // An eye on a corner or on a wall is the hardest case.
        const Wall *wall = &walls.list.items[0];
        const double along = input->bytes.length % 2 == 0 ? 0 : 0.5;
        cast_from(fan, &walls, index, vec_mix(vec_of(wall->a), vec_of(wall->b), along), 12);
    }
}

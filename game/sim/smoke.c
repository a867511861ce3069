#include "game/sim/smoke.h"

#include "game/sim/vision.h"

// A cloud's reaches are counted in these.
#define REACH_UNIT (FIXED_ONE / 40)

// A cloud goes this far into a wall, which leaves no crack to see through and covers nobody beyond.
enum { INTO_WALL = 3 };

static Point corner_at(Point centre, int corner, int reach) {
    return point_add(centre,
                     bearing_offset(DEGREES(360) / CLOUD_CORNERS * corner, reach * REACH_UNIT));
}

static int full_reach(const Stage *stage) {
    return stage->tuning.smoke_radius / REACH_UNIT;
}

Fixed cloud_reach(const Stage *stage) {
    return (full_reach(stage) + 1) * REACH_UNIT;
}

static int reach_of_corner(const Stage *stage, WallFilter filter, Point centre, int corner) {
    const Point eye = vision_eye(stage, centre);
    int clear = 0;
    for (int blocked = full_reach(stage) + 1; clear + 1 < blocked;) {
        const int middle = (clear + blocked) / 2;
        if (walls_line_clear(&stage->walls, filter, eye, corner_at(centre, corner, middle))) {
            clear = middle;
        } else {
            blocked = middle;
        }
    }
    return int_min(clear + INTO_WALL, full_reach(stage));
}

Cloud cloud_at(const Stage *stage, const State *state, Point centre) {
    Cloud cloud = {.from = centre, .centre = centre, .ticks_left = stage->tuning.smoke_time};
    WallFilter filter = vision_filter(stage, state, centre, SIGHT_OPEN);
    filter.layers |= MARK_WINDOW;
    for (int corner = 0; corner < CLOUD_CORNERS; corner++) {
        cloud.reaches[corner] = (uint8_t)reach_of_corner(stage, filter, centre, corner);
    }
    return cloud;
}

Polygon cloud_outline(const Cloud *cloud, Point corners[CLOUD_CORNERS]) {
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        corners[i] = corner_at(cloud->centre, i, cloud->reaches[i]);
    }
    return (Polygon){corners, CLOUD_CORNERS};
}

bool cloud_blocks(const Stage *stage, const Cloud *cloud, Point from, Point to) {
    if (!box_contains(box_around(from, to, cloud_reach(stage)), cloud->centre)) {
        return false;
    }
    Point corners[CLOUD_CORNERS];
    const Polygon outline = cloud_outline(cloud, corners);
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        const Wall side = {.a = corners[i], .b = corners[(i + 1) % CLOUD_CORNERS]};
        if (wall_touches(&side, from, to)) {
            return true;
        }
    }
    return polygon_contains(outline, from);
}

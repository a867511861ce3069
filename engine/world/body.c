#include "engine/world/body.h"

// The furthest that a body steps aside. Head on it is small, so that leaning on cover does not
// roll the body off its end. At a slant it is enough to clear the side of a hex.
#define SIDESTEP_HEAD_ON FIXED_MILLI(200)
#define SIDESTEP_SLANTED FIXED_MILLI(550)
#define SIDESTEP_INCREMENT FIXED_MILLI(50)

// Shares of a stride.
#define SLOW_SLIDE FIXED_MILLI(450)
#define STUCK FIXED_MILLI(100)

// A sidestep is worth it if this much headway comes of the stride that follows.
#define TRIAL_STRIDE FIXED_MILLI(800)
#define TRIAL_HEADWAY FIXED_MILLI(120)

typedef struct Overlap {
    Fixed depth;
    Point away; // the direction out of the wall, of any length
} Overlap;

static Overlap deepest_overlap(const Body *body, Point centre) {
    Overlap deepest = {0};
    WallCursor cursor = walls_near(body->walls, body->filter, centre, body->radius + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const Point offset = wall_offset_to(wall, centre);
        if (!point_within(offset, (Point){0, 0}, body->radius - deepest.depth + 1)) {
            continue;
        }
        const Fixed distance = point_length(offset);
        const Overlap overlap = {body->radius - distance,
                                 distance > 0 ? offset : point_right(point_sub(wall->b, wall->a))};
        if (overlap.depth > deepest.depth ||
            (overlap.depth == deepest.depth && point_compare(overlap.away, deepest.away) < 0)) {
            deepest = overlap;
        }
    }
    return deepest;
}

static bool passes_through_wall(const Body *body, Point from, Point to) {
    WallCursor cursor = walls_along(body->walls, body->filter, from, to, 0);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall_stops(wall, from, to)) {
            return true;
        }
    }
    return false;
}

static Point slide_short_step(const Body *body, Point from, Point step) {
    Point to = point_add(from, step);
    Overlap overlap = deepest_overlap(body, to);
    for (int i = 0; i < BODY_MOST_PUSHES && overlap.depth > BODY_SLOP / 8; i++) {
        to = point_add(to, point_with_length(overlap.away, overlap.depth));
        overlap = deepest_overlap(body, to);
    }
    // In a narrowing gap the pushes never settle. A body that starts stuck may still work free.
    const bool wedged =
        overlap.depth > BODY_SLOP && overlap.depth > deepest_overlap(body, from).depth;
    return wedged || passes_through_wall(body, from, to) ? from : to;
}

Point body_slide(const Body *body, Point from, Point step) {
    // Most steps are in the open, and one look settles those.
    if (!walls_any_along(body->walls, body->filter, from, point_add(from, step),
                         body->radius + BODY_SLOP)) {
        return point_add(from, step);
    }
    const Fixed length = point_length(step);
    const int parts = length / (body->radius / 2) + 1;
    LocalWalls room;
    Body near = *body;
    near.walls = walls_gather(body->walls, body->filter.layers, from,
                              length + 2 * (body->radius + BODY_SLOP), &room);
    for (int i = 0; i < parts; i++) {
        const Point part = point_sub(point_scale(step, i + 1, parts), point_scale(step, i, parts));
        from = slide_short_step(&near, from, part);
    }
    return from;
}

// The shortest sidestep after which the way ahead is open, or 0 if there is none within reach.
static Fixed sidestep_needed(const Body *body, Point from, Point ahead, Point aside, Fixed reach) {
    const Point stride = point_with_length(ahead, TRIAL_STRIDE);
    const Point increment = point_with_length(aside, SIDESTEP_INCREMENT);
    Point beside = from;
    for (Fixed distance = SIDESTEP_INCREMENT; distance <= reach + BODY_SLOP;
         distance += SIDESTEP_INCREMENT) {
        beside = body_slide(body, beside, increment);
        const Point gained = point_sub(body_slide(body, beside, stride), from);
        if (point_dot(gained, stride) >= (int64_t)TRIAL_HEADWAY * TRIAL_STRIDE) {
            // A little more, since real strides are not the length of these.
            return distance + SIDESTEP_INCREMENT;
        }
    }
    return 0;
}

// Whether the step meets the wall within about ten degrees of square.
static bool meets_head_on(const Body *body, Point from, Point step) {
    const Point away = deepest_overlap(body, point_add(from, step)).away;
    const int64_t across = point_cross(away, step);
    return (across < 0 ? -across : across) * 6 <= -point_dot(away, step);
}

static Fixed choose_sidestep(const Body *body, Point from, Point step) {
    const Fixed reach = meets_head_on(body, from, step) ? SIDESTEP_HEAD_ON : SIDESTEP_SLANTED;
    const Point right = point_right(step);
    const Fixed to_right = sidestep_needed(body, from, step, right, reach);
    const Fixed to_left = sidestep_needed(body, from, step, (Point){-right.x, -right.y}, reach);
    return to_left == 0 || (to_right != 0 && to_right <= to_left) ? to_right : -to_left;
}

// In a sharp corner the walls can push a body back and forth for ever. This only ever gains ground.
static Point slide_onward(const Body *body, Point from, Point step) {
    const Point to = body_slide(body, from, step);
    return point_dot(point_sub(to, from), step) > 0 ? to : from;
}

Point body_steer(const Body *body, Point from, Point step, Steering *steering) {
    const Fixed stride = point_length(step);
    if (steering->sidestep == 0) {
        const Point slid = slide_onward(body, from, step);
        const Fixed moved =
            point_equal(slid, point_add(from, step)) ? stride : point_distance(from, slid);
        if (moved > fixed_mul(stride, STUCK)) {
            steering->cornered = false;
            // A slow slide goes at double speed, as far as the stride allows.
            const bool slow = moved < fixed_mul(stride, SLOW_SLIDE);
            const Point further = slow ? slide_onward(body, slid, step) : slid;
            return point_within(from, further, stride) ? further : slid;
        }
        steering->sidestep = steering->cornered ? 0 : choose_sidestep(body, from, step);
        steering->cornered = steering->sidestep == 0;
        if (steering->cornered) {
            return slid;
        }
    }
    const Fixed aside = int_clamp(steering->sidestep, -stride, stride);
    steering->sidestep -= aside;
    return body_slide(body, from, point_with_length(point_right(step), aside));
}

#include "game/view/camera_rig.h"

#include "game/sim/scent.h"
#include "game/sim/vision.h"
#include "game/view/figure.h"

// A cone is near within the first of these, in hexes. The camera sets off when it is within the
// second, or would be after a turn of the third, so as to be there in time.
#define NEAR 1.0
#define NEARING 2.2
#define NEARING_TURN (PI / 4)

#define WIDEST_SPAN 32.0
// The view draws back by this much more than it must, so that once is enough.
#define SPARE_SPAN 1.5

#define LINGER_SECONDS 2.0
#define CALM_LINGER_SECONDS 6.0
#define SPAN_LINGER_SECONDS 12.0
#define GROW_SECONDS 0.12
#define SHRINK_SECONDS 0.8
#define SHIFT_SECONDS 0.13
// In hexes a second. A look is the player's own doing, and is not held to it.
#define FASTEST_SHIFT 12.0

// A look moves the camera by at least this share of the thief's sight, however wide the window.
#define LEAST_SLIDE 0.25

enum { RING_POINTS = 8 };

// From a figure's feet to each edge of the picture.
typedef struct Margins {
    double to[VIEW_EDGE_COUNT];
} Margins;

// The first leaves room for a guard's sign, and the second only for the figure.
static const Margins ROOMY = {{1, 1, FIGURE_HEIGHT + 0.9, 0.8}};
static const Margins TIGHT = {{0.4, 0.4, FIGURE_HEIGHT + 0.1, 0.25}};
// The thief keeps this, to see the way on, unless a guard is near.
static const Margins THIEF_ROOM = {{3, 3, 3, 2.6}};
// With less than this, none of it shows.
static const Margins BARE = {{0, 0, 0, -FIGURE_HEIGHT / 2}};

double camera_rig_least_span(const Stage *stage) {
    Fixed range = 0;
    for (int i = 0; i < stage->level->guards.count; i++) {
        range = int_max(range, stage->guard_tunings[i].range);
    }
    const double furthest = real_min(real_of(range) + NEAR, real_of(stage->tuning.player_sight));
    return real_min(furthest + ROOMY.to[VIEW_NORTH] + ROOMY.to[VIEW_SOUTH], WIDEST_SPAN);
}

// The thief's own place, and then a ring round it.
static Point ring_point(const State *state, int index, double radius) {
    const Vec offset = vec_polar(2 * PI * index / RING_POINTS, index > 0 ? radius : 0);
    return point_add(state->player.position, vec_to_point(offset));
}

static bool is_in_open_sight(const Stage *stage, const State *state, Point from, Point to) {
    const Point eye = vision_eye(stage, from);
    return walls_line_clear(&stage->walls, vision_filter(stage, state, eye, SIGHT_OPEN), eye, to);
}

static bool smell_is_within(const Stage *stage, const State *state, int guard, double hexes) {
    const Fixed nose = scent_nose_reach(stage, state, guard);
    return nose > 0 && point_within(state->guards[guard].position, state->player.position,
                                    int_max(nose, state->scent.pool) + (Fixed)(hexes * FIXED_ONE));
}

bool camera_rig_guard_is_near(const Stage *stage, const State *state, int guard) {
    for (int i = 0; i <= RING_POINTS; i++) {
        const Point point = ring_point(state, i, NEAR);
        if (vision_zone(stage, state, guard, point) != ZONE_NONE &&
            is_in_open_sight(stage, state, state->player.position, point)) {
            return true;
        }
    }
    return smell_is_within(stage, state, guard, NEAR);
}

static bool faces_roughly(const GuardTuning *tuning, Bearing facing, Vec offset) {
    const double turn = fabs(remainder(atan2(offset.y, offset.x) - radians_of(facing), 2 * PI));
    return turn <= real_of(tuning->cone) * PI / 360 + NEARING_TURN;
}

// Only ground that the thief can see counts, or the camera would give away a guard behind a wall.
static bool is_nearing(const Stage *stage, const State *state, int index) {
    const Guard *guard = &state->guards[index];
    const GuardTuning *tuning = &stage->guard_tunings[index];
    for (int i = 0; i <= RING_POINTS && !guard_is_down(guard); i++) {
        const Point point = ring_point(state, i, NEARING);
        const Vec offset = vec_of(point_sub(point, guard->position));
        if (point_within(guard->position, point, tuning->range) &&
            (faces_roughly(tuning, guard->facing, offset) ||
             (guard->warned_ticks > 0 && faces_roughly(tuning, guard->intent, offset))) &&
            is_in_open_sight(stage, state, guard->position, point) &&
            is_in_open_sight(stage, state, state->player.position, point)) {
            return true;
        }
    }
    return smell_is_within(stage, state, index, NEARING);
}

// Widens the margins round the thief to hold a figure at this offset, with its own.
static void include(Margins *margins, Vec offset, const Margins *own) {
    const double outward[VIEW_EDGE_COUNT] = {-offset.x, offset.x, -offset.y, offset.y};
    for (ViewEdge edge = 0; edge < VIEW_EDGE_COUNT; edge++) {
        margins->to[edge] = real_max(margins->to[edge], outward[edge] + own->to[edge]);
    }
}

// Round the thief, from the least binding to the most.
typedef struct Needs {
    Margins nearing; // such guards, in comfort
    Margins near;    // those who are near, whole
    Margins bare;    // or at all
} Needs;

static Needs needs_of(CameraSubject subject) {
    const Stage *stage = subject.stage;
    const State *state = subject.state;
    Needs needs = {ROOMY, TIGHT, BARE};
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Vec offset = vec_sub(vec_of(state->guards[i].position), subject.position);
        const GuardTuning *tuning = &stage->guard_tunings[i];
        const Fixed reach = int_max(tuning->range, int_max(tuning->smell, state->scent.pool));
        if (vec_length(offset) > real_min(real_of(reach) + NEARING, WIDEST_SPAN)) {
            continue;
        }
        const bool is_near = camera_rig_guard_is_near(stage, state, i);
        if (is_near) {
            include(&needs.near, offset, &TIGHT);
            include(&needs.bare, offset, &BARE);
        }
        if (is_near || is_nearing(stage, state, i)) {
            include(&needs.nearing, offset, &ROOMY);
        }
    }
    return needs;
}

static double eased(double from, double to, double seconds, double lag) {
    return real_mix(to, from, exp(-seconds / lag));
}

static void linger(Lingering *need, double wanted, double linger_seconds, double seconds) {
    if (wanted >= need->hexes) {
        *need = (Lingering){eased(need->hexes, wanted, seconds, GROW_SECONDS), linger_seconds};
        return;
    }
    need->seconds_left -= seconds;
    if (need->seconds_left <= 0) {
        need->hexes = eased(need->hexes, wanted, seconds, SHRINK_SECONDS);
    }
}

static Vec size_of(const Margins *margins) {
    return (Vec){margins->to[VIEW_WEST] + margins->to[VIEW_EAST],
                 margins->to[VIEW_NORTH] + margins->to[VIEW_SOUTH]};
}

static Vec view_of(const Camera *camera) {
    return vec_scale((Vec){camera->width, camera->height}, 1.0 / camera->scale);
}

static void choose_scale(Lingering *span, Camera *camera, const Stage *stage, const Needs *needs,
                         double seconds) {
    const double usual = camera_rig_least_span(stage);
    const Vec needed = size_of(&needs->bare);
    const Vec wanted = size_of(&needs->near);
    const double shortest = int_min(camera->width, camera->height);
    const double share = real_max(wanted.x / camera->width, wanted.y / camera->height);
    span->seconds_left =
        share * shortest > usual ? SPAN_LINGER_SECONDS : span->seconds_left - seconds;
    span->hexes = span->seconds_left > 0 ? span->hexes : 0;
    camera->least_span = real_max(usual, span->hexes);
    camera_resize(camera, camera->width, camera->height);
    const Vec view = view_of(camera);
    if (needed.x > view.x || needed.y > view.y) {
        *span =
            (Lingering){real_min(share * shortest + SPARE_SPAN, WIDEST_SPAN), SPAN_LINGER_SECONDS};
        camera->least_span = real_max(usual, span->hexes);
        camera_resize(camera, camera->width, camera->height);
    }
}

// Where two needs cannot both be met, each goes equally short.
static double between(double value, double low, double high) {
    return low > high ? (low + high) / 2 : real_clamp(value, low, high);
}

// The nearest offset of the picture's middle from the thief that leaves these margins.
static Vec leaving(Vec offset, const Margins *margins, Vec half) {
    return (Vec){
        between(offset.x, margins->to[VIEW_EAST] - half.x, half.x - margins->to[VIEW_WEST]),
        between(offset.y, margins->to[VIEW_SOUTH] - half.y, half.y - margins->to[VIEW_NORTH])};
}

// It brings the limit of the thief's sight just into the picture.
static Vec slide_of(Vec look, CameraSubject subject, Vec half) {
    const Tuning *tuning = &subject.stage->tuning;
    const double sight = real_of(player_is_hidden(&subject.state->player) ? tuning->hidden_sight
                                                                          : tuning->player_sight);
    return (Vec){look.x * real_max(sight + 0.5 - half.x, LEAST_SLIDE * sight),
                 look.y * real_max(sight + 0.5 - half.y, LEAST_SLIDE * sight)};
}

void camera_rig_follow(CameraRig *rig, Camera *camera, CameraSubject subject, double seconds) {
    const Needs needs = needs_of(subject);
    choose_scale(&rig->span, camera, subject.stage, &needs, seconds);
    Margins room;
    for (ViewEdge edge = 0; edge < VIEW_EDGE_COUNT; edge++) {
        linger(&rig->room[edge], needs.nearing.to[edge],
               subject.is_calm ? CALM_LINGER_SECONDS : LINGER_SECONDS, seconds);
        room.to[edge] = rig->room[edge].hexes;
    }

    const Map *map = &subject.stage->level->map;
    const Vec half = vec_scale(view_of(camera), 0.5);
    const Vec followed = camera_over_map(camera, map, vec_add(subject.position, subject.lead));
    camera->centre = vec_sub(camera->centre, rig->shift);
    camera_follow(camera, followed, seconds);
    const Vec base = camera->centre;

    // A look overrides the guards who are only nearing, the more so the further that it goes.
    const double looking = real_min(vec_length(rig->look), 1);
    const Vec slid = vec_add(base, slide_of(rig->look, subject, half));
    Vec offset = vec_sub(looking > 0 ? camera_over_map(camera, map, slid) : base, subject.position);
    const Vec framed = leaving(leaving(offset, &room, half), &needs.nearing, half);
    offset = vec_mix(leaving(framed, &THIEF_ROOM, half), offset, looking);
    offset = leaving(leaving(leaving(offset, &needs.near, half), &needs.bare, half), &TIGHT, half);

    const Vec wanted = vec_sub(vec_add(subject.position, offset), base);
    const bool is_look = looking > 0 || rig->look_seconds > 0;
    const bool cuts = subject.is_calm && is_look;
    Vec step =
        vec_scale(vec_sub(wanted, rig->shift), cuts ? 1 : eased(0, 1, seconds, SHIFT_SECONDS));
    if (!is_look && vec_length(step) > FASTEST_SHIFT * seconds) {
        step = vec_scale(vec_unit(step), FASTEST_SHIFT * seconds);
    }
    rig->look_seconds = looking > 0 ? 2 * SHIFT_SECONDS : rig->look_seconds - seconds;
    rig->shift = vec_add(rig->shift, step);
    camera_follow(camera, vec_add(base, rig->shift), INFINITY);
}

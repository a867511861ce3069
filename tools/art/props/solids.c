#include "tools/art/props/solids.h"

#include "engine/terrain/noise.h"

#include <assert.h>

enum { MOST_ROWS = 25, MOST_COLUMNS = 33, SHEET_STEPS = 24 };

// A profile that bends by less than the angle with this cosine is taken for a smooth curve.
#define SMOOTH_BEND 0.7

// A curved surface, by its points in the model's own axes.
typedef struct Grid {
    Corner points[MOST_ROWS][MOST_COLUMNS];
    int rows, columns;
    bool wraps; // its last column is its first again
} Grid;

Solids solids_new(Arena *arena, uint32_t seed, Season season, double phase) {
    return (Solids){arena, .axes = {{.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}}},
                    .rng = {seed}, .season = season, .phase = phase};
}

double solids_random(Solids *s, double low, double high) {
    return real_random(&s->rng, low, high);
}

static Vec3 placed(const Solids *s, Vec3 point) {
    const Axes *axes = &s->axes[s->nesting];
    return vec3_along(vec3_along(vec3_along(axes->origin, axes->x, point.x), axes->y, point.y),
                      axes->z, point.z);
}

static void turn_toward(Vec3 *first, Vec3 *second, double degrees) {
    const Vec share = vec_polar(degrees * PI / 180, 1);
    const Vec3 was = *first;
    *first = vec3_along(vec3_scale(was, share.x), *second, share.y);
    *second = vec3_along(vec3_scale(*second, share.x), was, -share.y);
}

void solids_enter(Solids *s, Vec3 origin, Vec3 degrees) {
    assert(s->nesting + 1 < DEEPEST_NESTING);
    Axes axes = s->axes[s->nesting];
    axes.origin = placed(s, origin);
    turn_toward(&axes.x, &axes.y, degrees.z);
    turn_toward(&axes.y, &axes.z, degrees.x);
    turn_toward(&axes.z, &axes.x, degrees.y);
    s->axes[++s->nesting] = axes;
}

void solids_stretch(Solids *s, Vec3 factors) {
    Axes *axes = &s->axes[s->nesting];
    axes->x = vec3_scale(axes->x, factors.x);
    axes->y = vec3_scale(axes->y, factors.y);
    axes->z = vec3_scale(axes->z, factors.z);
}

void solids_leave(Solids *s) {
    assert(s->nesting > 0);
    s->nesting--;
}

static void start_solid(Solids *s, Finish finish) {
    ARRAY_PUSH(s->arena, &s->finishes, finish);
}

static void add_face(Solids *s, Corner a, Corner b, Corner c, Vec size) {
    ARRAY_PUSH(s->arena, &s->faces, (SolidFace){{a, b, c}, s->finishes.count - 1, size});
}

static void add_flat(Solids *s, const Vec3 points[3], const Vec uvs[3], Vec size) {
    const Vec3 a = placed(s, points[0]);
    const Vec3 b = placed(s, points[1]);
    const Vec3 c = placed(s, points[2]);
    const Vec3 normal = vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
    add_face(s, (Corner){a, normal, uvs[0]}, (Corner){b, normal, uvs[1]},
             (Corner){c, normal, uvs[2]}, size);
}

// Wood's grain runs the longer way, and any other along `first`.
static void add_side(Solids *s, Vec3 from, Vec3 first, Vec3 second) {
    const Grain grain = s->finishes.items[s->finishes.count - 1].grain;
    const bool swaps = (grain == GRAIN_WOOD || grain == GRAIN_BOARDS || grain == GRAIN_STRAW) &&
                       vec3_dot(second, second) > vec3_dot(first, first);
    const Vec3 u = swaps ? second : first;
    const Vec3 v = swaps ? first : second;
    const Vec size = {sqrt(vec3_dot(u, u)), sqrt(vec3_dot(v, v))};
    const Vec3 far = vec3_along(vec3_along(from, u, 1), v, 1);
    add_flat(s, (Vec3[]){from, vec3_along(from, u, 1), far}, (Vec[]){{0, 0}, {size.x, 0}, size},
             size);
    add_flat(s, (Vec3[]){from, far, vec3_along(from, v, 1)}, (Vec[]){{0, 0}, size, {0, size.y}},
             size);
}

void solids_box(Solids *s, Finish finish, Vec3 base, Vec3 size) {
    const Vec3 low = {base.x - size.x / 2, base.y - size.y / 2, base.z};
    const Vec3 x = {size.x, 0, 0};
    const Vec3 y = {0, size.y, 0};
    const Vec3 z = {0, 0, size.z};
    start_solid(s, finish);
    for (int far = 0; far < 2; far++) {
        add_side(s, vec3_along(low, x, far), z, y);
        add_side(s, vec3_along(low, y, far), z, x);
        add_side(s, vec3_along(low, z, far), y, x);
    }
}

void solids_quad(Solids *s, Finish finish, const Vec3 corners[4]) {
    start_solid(s, finish);
    for (int i = 1; i < 3; i++) {
        const Vec3 half[] = {corners[0], corners[i], corners[i + 1]};
        add_flat(s, half, (Vec[3]){{0, 0}}, (Vec){0, 0});
    }
}

void solids_cutout(Solids *s, Finish finish, Vec3 origin, double thickness, Contour outline) {
    Vec middle = {0, 0};
    for (int i = 0; i < outline.count; i++) {
        middle = vec_along(middle, outline.points[i], 1.0 / outline.count);
    }
    start_solid(s, finish);
    solids_enter(s, origin, UNTURNED);
    for (int i = 0; i < outline.count; i++) {
        const Vec a = outline.points[i];
        const Vec b = outline.points[(i + 1) % outline.count];
        add_side(s, XYZ(a.x, -thickness / 2, a.y), XYZ(b.x - a.x, 0, b.y - a.y),
                 XYZ(0, thickness, 0));
        for (int side = -1; side <= 1; side += 2) {
            const double y = side * thickness / 2;
            add_flat(s, (Vec3[]){{middle.x, y, middle.y}, {a.x, y, a.y}, {b.x, y, b.y}},
                     (Vec[]){{middle.y, middle.x}, {a.y, a.x}, {b.y, b.x}}, (Vec){0, 0});
        }
    }
    solids_leave(s);
}

static Vec3 normal_in(const Grid *grid, int row, int column) {
    const int last = grid->columns - 1;
    const int left = column > 0 ? column - 1 : grid->wraps ? last - 1 : 0;
    const int right = column < last ? column + 1 : grid->wraps ? 1 : last;
    const int above = int_max(row - 1, 0);
    const int below = int_min(row + 1, grid->rows - 1);
    // A row may close to a point, so its neighbours have a say in which way it runs.
    Vec3 across = {0, 0, 0};
    for (int i = above; i <= below; i++) {
        across = vec3_along(
            across, vec3_sub(grid->points[i][right].position, grid->points[i][left].position), 1);
    }
    return vec3_unit(vec3_cross(
        vec3_sub(grid->points[below][column].position, grid->points[above][column].position),
        across));
}

static Vec3 made_lumpy(Vec3 point, double lumps) {
    return vec3_along(point,
                      XYZ(noise_at(1, (Vec){point.y, point.z}, 11),
                          noise_at(2, (Vec){point.z, point.x}, 11),
                          noise_at(3, (Vec){point.x, point.y}, 11)),
                      lumps);
}

static void add_grid(Solids *s, Grid *grid) {
    const double lumps = s->finishes.items[s->finishes.count - 1].lumps;
    const int count = grid->rows * grid->columns;
    for (int i = 0; i < count; i++) {
        Corner *point = &grid->points[i / grid->columns][i % grid->columns];
        point->position = made_lumpy(placed(s, point->position), lumps);
    }
    for (int i = 0; i < count; i++) {
        grid->points[i / grid->columns][i % grid->columns].normal =
            normal_in(grid, i / grid->columns, i % grid->columns);
    }
    for (int row = 0; row + 1 < grid->rows; row++) {
        const Corner *upper = grid->points[row];
        const Corner *lower = grid->points[row + 1];
        for (int i = 0; i + 1 < grid->columns; i++) {
            add_face(s, upper[i], lower[i], lower[i + 1], (Vec){0, 0});
            add_face(s, upper[i], lower[i + 1], upper[i + 1], (Vec){0, 0});
        }
    }
}

// One smooth run of a profile. A level one has its grain straight across, as a lid does.
static void spin(Solids *s, Contour run, double widest) {
    assert(run.count <= MOST_ROWS);
    const int sides = widest < 0.03 ? 6 : widest < 0.09 ? 12 : widest < 0.2 ? 20 : MOST_COLUMNS - 1;
    const bool is_level = run.count == 2 && run.points[0].y == run.points[1].y;
    Grid grid;
    grid.rows = run.count;
    grid.columns = sides + 1;
    grid.wraps = true;
    double along = run.points[0].y;
    for (int row = 0; row < run.count; row++) {
        along += row > 0 ? vec_distance(run.points[row], run.points[row - 1]) : 0;
        for (int i = 0; i <= sides; i++) {
            // The seam is at the back.
            const double turns = (double)(i % sides) / sides - 0.25;
            const Vec3 point = vec3_round(turns, run.points[row].x, run.points[row].y);
            const Vec uv = {along, 2 * PI * widest * i / sides};
            grid.points[row][i] = (Corner){point, .uv = is_level ? (Vec){point.x, point.y} : uv};
        }
    }
    add_grid(s, &grid);
}

static bool is_sharp(const Vec *point) {
    return vec_dot(vec_unit(vec_sub(point[0], point[-1])), vec_unit(vec_sub(point[1], point[0]))) <
           SMOOTH_BEND;
}

void solids_lathe(Solids *s, Finish finish, Vec3 base, Contour profile) {
    double widest = 0;
    for (int i = 0; i < profile.count; i++) {
        widest = real_max(widest, profile.points[i].x);
    }
    start_solid(s, finish);
    solids_enter(s, base, UNTURNED);
    for (int first = 0, i = 1; i < profile.count; i++) {
        if (i == profile.count - 1 || is_sharp(&profile.points[i])) {
            spin(s, (Contour){profile.points + first, i - first + 1}, widest);
            first = i;
        }
    }
    solids_leave(s);
}

void solids_drum(Solids *s, Finish finish, Vec3 base, double radius, double height) {
    solids_lathe(s, finish, base, CONTOUR({0, 0}, {radius, 0}, {radius, height}, {0, height}));
}

void solids_cone(Solids *s, Finish finish, Vec3 from, Vec3 to, double radius, double end_radius) {
    const Vec3 run = vec3_sub(to, from);
    const double level = hypot(run.x, run.y);
    const double length = hypot(level, run.z);
    solids_enter(s, from, XYZ(0, atan2(level, run.z) * 180 / PI, atan2(run.y, run.x) * 180 / PI));
    solids_lathe(s, finish, XYZ(0, 0, 0),
                 CONTOUR({0, 0}, {radius, 0}, {end_radius, length}, {0, length}));
    solids_leave(s);
}

void solids_rod(Solids *s, Finish finish, Vec3 from, Vec3 to, double radius) {
    solids_cone(s, finish, from, to, radius, radius);
}

void solids_egg(Solids *s, Finish finish, Vec3 centre, Vec3 radii) {
    enum { MOST_STEPS = 12 };
    const double radius = real_max(radii.x, radii.y);
    const int steps = radius < 0.06 ? MOST_STEPS / 2 : MOST_STEPS;
    Vec profile[MOST_STEPS + 1];
    for (int i = 0; i <= steps; i++) {
        profile[i] = (Vec){radius * sin(PI * i / steps), -radius * cos(PI * i / steps)};
    }
    solids_enter(s, centre, UNTURNED);
    solids_stretch(s, vec3_scale(radii, 1 / radius));
    solids_lathe(s, finish, XYZ(0, 0, 0), (Contour){profile, steps + 1});
    solids_leave(s);
}

void solids_ball(Solids *s, Finish finish, Vec3 centre, double radius) {
    solids_egg(s, finish, centre, XYZ(radius, radius, 0.7 * radius));
}

void solids_ring(Solids *s, Finish finish, Vec3 centre, double radius, double tube_radius) {
    enum { STEPS = 9 };
    Vec profile[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        profile[i] = vec_add((Vec){radius, 0}, vec_polar(2 * PI * i / STEPS - PI / 2, tube_radius));
    }
    solids_lathe(s, finish, centre, (Contour){profile, STEPS + 1});
}

void solids_sheet(Solids *s, Finish finish, SheetShape *shape) {
    Grid grid = {.rows = SHEET_STEPS + 1, .columns = SHEET_STEPS + 1};
    for (int row = 0; row <= SHEET_STEPS; row++) {
        for (int i = 0; i <= SHEET_STEPS; i++) {
            grid.points[row][i].position =
                shape(s, (Vec){(double)row / SHEET_STEPS, (double)i / SHEET_STEPS});
        }
    }
    // The pattern is measured over the middle of the sheet.
    enum { MIDDLE = SHEET_STEPS / 2 };
    Vec lengths[SHEET_STEPS + 1] = {{0, 0}};
    for (int i = 1; i <= SHEET_STEPS; i++) {
        const Vec3 u =
            vec3_sub(grid.points[i][MIDDLE].position, grid.points[i - 1][MIDDLE].position);
        const Vec3 v =
            vec3_sub(grid.points[MIDDLE][i].position, grid.points[MIDDLE][i - 1].position);
        lengths[i] = vec_add(lengths[i - 1], (Vec){sqrt(vec3_dot(u, u)), sqrt(vec3_dot(v, v))});
    }
    for (int row = 0; row <= SHEET_STEPS; row++) {
        for (int i = 0; i <= SHEET_STEPS; i++) {
            grid.points[row][i].uv = (Vec){lengths[row].x, lengths[i].y - lengths[MIDDLE].y};
        }
    }
    start_solid(s, finish);
    add_grid(s, &grid);
}

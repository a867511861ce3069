#include "game/overview/diorama_roofs.h"

// A roof is a grid of heights under a picture of it, which is clear outside its eaves. Where there
// is a great deal of roof, both are coarser.
#define FINEST_SPACING 0.09
#define MOST_SQUARES 60000.0
#define MOST_PIXELS 6e6

// From the side a roof looks flatter than it does in play.
#define STEEPER 1.15

// The ground is tried at no more than this many places along a wall.
enum { MOST_PROBES = 32 };

bool diorama_roofs_has(const RoomRoof *over, CellRange cells) {
    const Vec first = cell_centre(cells.first);
    const Vec last = cell_centre(cells.last);
    const Vec centre = over->roof.centre;
    return over->building != NO_BUILDING && centre.x > first.x && centre.x < last.x &&
           centre.y > first.y && centre.y < last.y;
}

static double highest_ground(const Diorama *diorama, Polygon outline) {
    double ground = -INFINITY;
    for (int i = 0; i < outline.count; i++) {
        const Vec a = vec_of(outline.corners[i]);
        const Vec b = vec_of(outline.corners[(i + 1) % outline.count]);
        const int probes = int_min((int)(2 * vec_distance(a, b)) + 1, MOST_PROBES);
        for (int j = 0; j < probes; j++) {
            ground = real_max(ground, diorama_ground(diorama, vec_mix(a, b, (double)j / probes)).z);
        }
    }
    return ground;
}

const double *diorama_roofs_levels(const Diorama *diorama, const Scene *scene) {
    const RoofPlan *plan = &scene->roofs.plan;
    const Rooms *rooms = &scene->stage->level->rooms;
    double *levels = ARENA_NEW(diorama->model.arena, double, plan->buildings.count);
    for (int i = 0; i < rooms->list.count; i++) {
        const RoomRoof *over = &plan->rooms[i];
        if (over->building != NO_BUILDING) {
            const double ground = highest_ground(diorama, rooms->list.items[i].outline);
            levels[over->building] =
                over->rank == 0 ? ground : real_max(levels[over->building], ground);
        }
    }
    return levels;
}

static double height_at(const Roof *roof, double depth, double taller) {
    return roof_height(roof, depth * STEEPER) * taller + 0.04;
}

double diorama_roofs_height(const RoomRoof *over, Vec point, double taller) {
    return height_at(&over->roof, roof_slope_at(&over->roof, NULL, point).depth, taller);
}

// A roof's picture, and the box that it covers.
typedef struct Sheet {
    const Image *image;
    Vec origin, size;
} Sheet;

static Sheet sheet_of(Arena *arena, RoofPainter *painter, const Building *building,
                      const Roof *roof, int scale) {
    const Rect pixels =
        rect_around((Vec[]){vec_scale(roof->min, scale), vec_scale(roof->max, scale)}, 2, 1);
    Image *image = ARENA_NEW(arena, Image, 1);
    *image = image_new(arena, pixels.right - pixels.left, pixels.bottom - pixels.top);
    roof_paint_plan(painter, building, roof, (Viewport){scale, pixels}, image);
    return (Sheet){image, vec_scale((Vec){pixels.left, pixels.top}, 1.0 / scale),
                   vec_scale((Vec){image->width, image->height}, 1.0 / scale)};
}

static void add_grid(Diorama *diorama, const RoomRoof *over, Sheet sheet, double level,
                     double spacing, double taller) {
    Model *model = &diorama->model;
    const int cols = (int)(sheet.size.x / spacing) + 2;
    const int rows = (int)(sheet.size.y / spacing) + 2;
    // It lies a little under any larger roof that it is flush with.
    const double ground = level - 0.008 * (over->rank % 5);
    Vertex *vertices = ARENA_NEW(model->arena, Vertex, cols * rows);
    double *depths = ARENA_NEW(model->arena, double, (cols * rows));
    for (int i = 0; i < cols * rows; i++) {
        const int row = i / cols;
        const Vec uv = {i % cols / (cols - 1.0), row / (rows - 1.0)};
        const Vec point = {sheet.origin.x + uv.x * sheet.size.x,
                           sheet.origin.y + uv.y * sheet.size.y};
        const double depth = fabs(roof_slope_at(&over->roof, NULL, point).depth);
        depths[i] = image_sample(sheet.image, (float)uv.x, (float)uv.y) >> 24 < 40 ? -depth : depth;
        vertices[i] =
            (Vertex){{point.x, point.y, ground + height_at(&over->roof, depths[i], taller)}, uv};
    }
    for (int i = 0; i < cols * (rows - 1); i++) {
        if (i % cols < cols - 1 && depths[i] > -2 * spacing) {
            const Vertex *at = &vertices[i];
            ARRAY_PUSH(model->arena, &model->triangles,
                       (Triangle){{at[0], at[1], at[cols + 1]}, sheet.image, COLOUR_WHITE});
            ARRAY_PUSH(model->arena, &model->triangles,
                       (Triangle){{at[0], at[cols + 1], at[cols]}, sheet.image, COLOUR_WHITE});
        }
    }
}

void diorama_roofs_add(Diorama *diorama, const Scene *scene, CellRange cells, const double *levels,
                       double taller) {
    const RoomRoof *roofs = scene->roofs.plan.rooms;
    const int count = scene->stage->level->rooms.list.count;
    double area = 0;
    for (int i = 0; i < count; i++) {
        const Vec size = vec_sub(roofs[i].roof.max, roofs[i].roof.min);
        area += diorama_roofs_has(&roofs[i], cells) ? size.x * size.y : 0;
    }
    if (area == 0) {
        return;
    }
    Arena *arena = diorama->model.arena;
    RoofPainter *painter = roof_painter_new(arena, scene->scenery.art.roof_sheets);
    const int scale = (int)real_clamp(sqrt(MOST_PIXELS / area), 1, scene->camera.scale);
    const double spacing =
        real_max(sqrt(area / MOST_SQUARES), real_max(FINEST_SPACING, 4.0 / scale));
    for (int i = 0; i < count; i++) {
        if (diorama_roofs_has(&roofs[i], cells)) {
            const Building *building = &scene->roofs.plan.buildings.items[roofs[i].building];
            add_grid(diorama, &roofs[i], sheet_of(arena, painter, building, &roofs[i].roof, scale),
                     levels[roofs[i].building], spacing, taller);
        }
    }
}

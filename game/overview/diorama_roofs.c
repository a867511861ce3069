#include "game/overview/diorama_roofs.h"

// A roof is a grid of heights under a picture of it, which is clear outside its eaves. Where there
// is a great deal of roof, both are coarser.
#define FINEST_SPACING 0.09
#define MOST_SQUARES 60000.0
#define MOST_PIXELS 6e6

// From the side a roof looks flatter than it does in play.
#define STEEPER 1.15

bool diorama_roofs_has(const RoomRoof *over, CellRange cells) {
    const Vec first = cell_centre(cells.first);
    const Vec last = cell_centre(cells.last);
    const Vec centre = over->roof.centre;
    return over->building != NO_BUILDING && centre.x > first.x && centre.x < last.x &&
           centre.y > first.y && centre.y < last.y;
}

// It rests on the highest of its walls, and a little under any larger roof that it is flush with.
static double ground_under(const Diorama *diorama, const RoomRoof *over) {
    double ground = -INFINITY;
    for (int i = 0; i < over->roof.count; i++) {
        ground = real_max(
            ground, diorama_ground(diorama, vec_mix(over->own[i], over->roof.centre, 0.08)).z);
    }
    return ground - 0.008 * (over->rank % 5);
}

static double height_at(const Roof *roof, double depth, double taller) {
    return roof_height(roof, depth * STEEPER) * taller + 0.04;
}

double diorama_roofs_height(const Diorama *diorama, const RoomRoof *over, Vec point,
                            double taller) {
    return ground_under(diorama, over) +
           height_at(&over->roof, roof_slope_at(&over->roof, NULL, point).depth, taller);
}

// A roof's picture, and the box that it covers.
typedef struct Sheet {
    const Image *image;
    Vec origin, size;
} Sheet;

static Sheet sheet_of(Arena *arena, RoofPainter *painter, const Roof *roof, int scale) {
    const Rect pixels =
        rect_around((Vec[]){vec_scale(roof->min, scale), vec_scale(roof->max, scale)}, 2, 1);
    Image *image = ARENA_NEW(arena, Image, 1);
    *image = image_new(arena, pixels.right - pixels.left, pixels.bottom - pixels.top);
    roof_paint_plan(painter, roof, (Viewport){scale, pixels}, image);
    return (Sheet){image, vec_scale((Vec){pixels.left, pixels.top}, 1.0 / scale),
                   vec_scale((Vec){image->width, image->height}, 1.0 / scale)};
}

static void add_grid(Diorama *diorama, const RoomRoof *over, Sheet sheet, double spacing,
                     double taller) {
    Model *model = &diorama->model;
    const int cols = (int)(sheet.size.x / spacing) + 2;
    const int rows = (int)(sheet.size.y / spacing) + 2;
    const double ground = ground_under(diorama, over);
    Vertex *vertices = ARENA_NEW(model->arena, Vertex, cols * rows);
    double *depths = ARENA_NEW(model->arena, double, cols *rows);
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

void diorama_roofs_add(Diorama *diorama, const Scene *scene, CellRange cells, double taller) {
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
            add_grid(diorama, &roofs[i], sheet_of(arena, painter, &roofs[i].roof, scale), spacing,
                     taller);
        }
    }
}

#include "engine/terrain/diorama.h"

// The eye is this many times the map's size away.
#define EYE_DISTANCE 1.5

// The share of the picture that the map fills.
#define FILL 0.95

Vec3 diorama_ground(const Diorama *diorama, Vec position) {
    return (Vec3){position.x, position.y,
                  map_height_at(diorama->map, vec_to_point(position)) * DIORAMA_STEP};
}

static void add_facet(Diorama *diorama, const Facet *facet, Vec centre, Viewport view,
                      const Image *texture) {
    Triangle triangle = {.image = texture, .tint = COLOUR_WHITE};
    float land = 0;
    for (int i = 0; i < 3; i++) {
        const MeshPoint *corner = &facet->corners[i];
        const Vec at = vec_add(centre, (Vec){corner->x, corner->y});
        triangle.vertices[i] = (Vertex){{at.x, at.y, corner->height * DIORAMA_STEP},
                                        {(at.x * view.scale - view.pixels.left) / texture->width,
                                         (at.y * view.scale - view.pixels.top) / texture->height}};
        land += corner->land;
    }
    if (land > 0) {
        ARRAY_PUSH(diorama->model.arena, &diorama->model.triangles, triangle);
    }
}

void diorama_add_mesh(Diorama *diorama, const Mesh *mesh, CellRange cells, Viewport view,
                      const Image *texture) {
    for (int i = 0; i < cells_count(cells); i++) {
        const Cell cell = cells_at(cells, i);
        const Facets facets = mesh_facets(mesh, cell);
        for (int j = 0; j < facets.count; j++) {
            add_facet(diorama, &facets.items[j], cell_centre(cell), view, texture);
        }
    }
}

void diorama_add_billboard(Diorama *diorama, Billboard billboard, Colour tint) {
    // What is drawn below the pivot would be underground, so the quad stands that much nearer.
    const double lean = real_min(PI / 2 - diorama->tilt, MOST_LEAN);
    const Vec3 pivot = diorama_ground(diorama, billboard.position);
    const double left = pivot.x - billboard.size.x / 2;
    const double right = pivot.x + billboard.size.x / 2;
    const double front = pivot.y + billboard.foot;
    const double back = front - billboard.size.y * sin(lean);
    const double bottom = pivot.z + billboard.lift;
    const double top = bottom + billboard.size.y * cos(lean);
    const Vec3 corners[] = {
        {left, back, top}, {right, back, top}, {right, front, bottom}, {left, front, bottom}};
    model_add_quad(&diorama->model, corners, billboard.image, tint);
}

void diorama_add_sprite(Diorama *diorama, const Atlas *atlas, int id, int variant, Vec position,
                        double lift, Colour tint) {
    const SpriteType *type = &atlas->types[id];
    const double size = sprite_variant_size(variant);
    const Billboard billboard = {&atlas->sprites[id][variant].image, position,
                                 vec_scale((Vec){type->width, type->height}, size),
                                 type->foot * size, lift};
    if (billboard.image->pixels) {
        diorama_add_billboard(diorama, billboard, tint);
    }
}

Perspective diorama_perspective(const Diorama *diorama, CellRange cells, Vec size) {
    const Vec min = vec_sub(cell_centre(cells.first), (Vec){0.5, 0});
    const Vec max = vec_add(cell_centre(cells.last), (Vec){0.5, 0});
    const Vec middle = vec_mix(min, max, 0.5);
    const double distance = EYE_DISTANCE * real_max(max.x - min.x, max.y - min.y) + 8;
    Perspective perspective = {
        .eye = {middle.x, middle.y + distance * sin(diorama->tilt), distance * cos(diorama->tilt)},
        .tilt = diorama->tilt,
        .focal = 1};
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (int i = 0; i < diorama->model.triangles.count; i++) {
        for (int j = 0; j < 3; j++) {
            const Vec seen = perspective_project(
                &perspective, diorama->model.triangles.items[i].vertices[j].position);
            low = (Vec){real_min(low.x, seen.x), real_min(low.y, seen.y)};
            high = (Vec){real_max(high.x, seen.x), real_max(high.y, seen.y)};
        }
    }
    perspective.focal = FILL * real_min(size.x / (high.x - low.x), size.y / (high.y - low.y));
    perspective.centre =
        vec_along(vec_scale(size, 0.5), vec_mix(low, high, 0.5), -perspective.focal);
    return perspective;
}

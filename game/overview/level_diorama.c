#include "game/overview/level_diorama.h"

#include "engine/platform/png_file.h"
#include "engine/terrain/backdrop.h"
#include "engine/terrain/diorama.h"
#include "game/overview/diorama_buildings.h"
#include "game/overview/diorama_things.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"
#include "game/view/lighting.h"

// A picture is drawn twice as large and shrunk, unless it has more pixels than this already.
enum { MOST_SMOOTHED_PIXELS = 2560 * 1440 };

enum { LARGEST_TEXTURE = 4096, LARGEST_SCALE = 160 };

// A figure's picture, in hexes.
#define FIGURE_SIDE 1.6
#define FIGURE_FOOT 0.2

static CellRange cells_shown(const Scene *scene, const State *state) {
    const Map *map = &scene->stage->level->map;
    const Cell player = hex_at(state->player.position);
    const int cols = int_min(map->cols, MOST_DIORAMA_CELLS);
    const int rows = int_min(map->rows, MOST_DIORAMA_CELLS);
    const Cell first = {int_clamp(player.col - cols / 2, 0, map->cols - cols),
                        int_clamp(player.row - rows / 2, 0, map->rows - rows)};
    return (CellRange){{first.col - 1, first.row - 1}, {first.col + cols, first.row + rows}};
}

static Viewport view_of(CellRange cells, int picture_width) {
    const Vec corners[] = {cell_centre(cells.first), cell_centre(cells.last)};
    const Rect hexes = rect_around(corners, 2, 1.5);
    const int longest = int_max(hexes.right - hexes.left, hexes.bottom - hexes.top);
    const int scale = int_min(int_min(picture_width, LARGEST_TEXTURE) / longest, LARGEST_SCALE);
    const int step = int_max(scale / SCALE_STEP, 2) * SCALE_STEP;
    return (Viewport){
        step, {hexes.left * step, hexes.top * step, hexes.right * step, hexes.bottom * step}};
}

// Its alpha is plain coverage.
static const Image *ground_texture(const DioramaBuilder *builder) {
    Scene *scene = builder->scene;
    Image *texture = ARENA_NEW(builder->arena, Image, 1);
    *texture = image_new(builder->arena, scene->camera.width, scene->camera.height);
    scene_paint_ground(scene, texture, texture);
    ground_marks_list(scene);
    painter_paint_above(&scene->buffers.painter, &scene->list, texture);
    for (int i = 0; i < texture->width * texture->height; i++) {
        texture->pixels[i] =
            pixel_with_alpha(texture->pixels[i], ground_coverage(texture->pixels[i]));
    }
    return texture;
}

static void add_plants(DioramaBuilder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_UPRIGHT);
    for (const Plant *plant; (plant = plants_next(&cursor));) {
        if (!diorama_shows(scene, cells, plant->position)) {
            continue;
        }
        if (plant->sprite == SPRITE_MASONRY) {
            diorama_add_masonry(builder, plant->position);
        } else {
            diorama_add_sprite(
                &builder->diorama, scene->buffers.atlas, (int)plant->sprite, plant->variant,
                plant->position, 0,
                colour_scale(diorama_light_at(builder, plant->position), plant->tint));
        }
    }
}

static Image *blank_picture(const DioramaBuilder *builder, double hexes) {
    const int side = (int)(hexes * builder->scene->camera.scale);
    Image *image = ARENA_NEW(builder->arena, Image, 1);
    *image = image_new(builder->arena, side, side);
    return image;
}

static void add_figure(DioramaBuilder *builder, const Actor *actor, Costume costume) {
    const Image *image = blank_picture(builder, FIGURE_SIDE);
    const double scale = builder->scene->camera.scale;
    const Vec feet = {image->width / 2.0, image->height - FIGURE_FOOT * scale};
    DrawBatch batch = {.arena = builder->arena};
    figure_list(&batch, (Figure){actor, costume, feet, scale, 0}, SHADE_PLAIN);
    painter_paint_shapes(&batch, image);
    diorama_add_billboard(
        &builder->diorama,
        (Billboard){image, actor->position, {FIGURE_SIDE, FIGURE_SIDE}, FIGURE_FOOT, 0},
        diorama_light_at(builder, actor->position));
}

static void add_figures(DioramaBuilder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const Actor *guard = &scene->guards[scene->guards_in_view.items[i]];
        if (diorama_shows(scene, cells, guard->position)) {
            add_figure(builder, guard, scene_costume(scene, scene->guards_in_view.items[i]));
        }
    }
    if (diorama_shows(scene, cells, scene->player.position)) {
        add_figure(builder, &scene->player, COSTUME_THIEF);
    }
}

static void draw(const DioramaBuilder *builder, CellRange cells, const Image *picture,
                 Framing framing) {
    const ViewResources *resources = &builder->scene->resources;
    const Vec size = {picture->width, picture->height};
    Perspective perspective = diorama_perspective(&builder->diorama, cells, size);
    perspective.focal *= framing.zoom;
    perspective.centre = vec_mix(vec_scale(size, 0.5), perspective.centre, framing.zoom);
    perspective.centre.y += framing.shift * size.y;
    backdrop_paint(picture, resources->ground, scene_sky(builder->scene)->fog, resources->workers);
    model_draw(&builder->diorama.model, &perspective, picture, resources->workers);
}

void level_diorama_paint(Scene *scene, const State *state, const Image *picture, Framing framing) {
    Arena arena = {0};
    const int smoothing = picture->width * picture->height > MOST_SMOOTHED_PIXELS ? 1 : 2;
    const CellRange cells = cells_shown(scene, state);
    const Viewport view =
        view_of(cells, (int)(picture->width * (framing.is_quick ? 1 : smoothing) * framing.zoom));
    baker_suit_still(scene->baker, view.scale);
    scene_show_whole(scene, state, camera_of(view));

    DioramaBuilder builder = {
        {{.arena = &arena}, &scene->stage->level->map, framing.tilt * PI / 180},
        scene,
        .arena = &arena};
    const Image *texture = ground_texture(&builder);
    diorama_add_mesh(&builder.diorama, baker_mesh(scene->baker), cells, view, texture);
    diorama_add_buildings(&builder, cells);
    add_plants(&builder, cells);
    add_figures(&builder, cells);
    diorama_things_add(&arena, &builder.diorama, scene, cells);
    // The model has its own copy of the ground, so the baker's can make way for the picture.
    baker_empty(scene->baker);
    if (smoothing == 1) {
        draw(&builder, cells, picture, framing);
    } else {
        const Image large =
            image_new(&arena, picture->width * smoothing, picture->height * smoothing);
        draw(&builder, cells, &large, framing);
        picture_resize(picture, &large);
    }
    arena_free(&arena);
}

#include "game/overview/level_diorama.h"

#include "engine/platform/png_file.h"
#include "engine/terrain/backdrop.h"
#include "engine/terrain/diorama.h"
#include "game/overview/diorama_roofs.h"
#include "game/overview/diorama_things.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"
#include "game/view/ground_plan.h"
#include "game/view/lighting.h"

// A picture is drawn twice as large and shrunk, unless it has more pixels than this already.
enum { MOST_SMOOTHED_PIXELS = 2560 * 1440 };

enum { LARGEST_TEXTURE = 4096, LARGEST_SCALE = 160 };

// From above, heights are drawn shorter than they stand here.
#define TALLER 1.35

// A figure's picture, in hexes.
#define FIGURE_SIDE 1.6
#define FIGURE_FOOT 0.2

typedef struct Builder {
    Diorama diorama;
    Scene *scene;
    Arena *arena;
} Builder;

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
static const Image *ground_texture(const Builder *builder) {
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

static Colour light_at(const Builder *builder, Vec position) {
    return lighting_on(builder->scene, (Footprint){position, 0.2, 0.14}).tint;
}

static void add_side(Builder *builder, Block block, const Vec3 corners[4], bool top, Colour tint) {
    const Image *skin = texture_level(&builder->scene->scenery.art.skins[block.kind],
                                      2.0 * builder->scene->camera.scale);
    Model *model = &builder->diorama.model;
    model_add_quad(model, corners, skin, tint);
    for (int i = 0; i < 2 * 3; i++) {
        Vec *uv = &model->triangles.items[model->triangles.count - 1 - i / 3].vertices[i % 3].uv;
        *uv = block_skin_uv(block, top, *uv);
    }
}

static void add_block(Builder *builder, Block block, double width, double base, double top) {
    const double ground = diorama_ground(&builder->diorama, block.middle).z;
    const Vec across = vec_scale(vec_right(vec_unit(block.run)), width);
    const Vec start = vec_along(vec_along(block.middle, block.run, -0.5), across, -0.5);
    const Vec feet[] = {start, vec_add(start, block.run),
                        vec_add(vec_add(start, block.run), across), vec_add(start, across)};
    const Colour light = light_at(builder, block.middle);
    Vec3 roof[4];
    for (int i = 0; i < 4; i++) {
        roof[i] = (Vec3){feet[i].x, feet[i].y, ground + top * TALLER};
    }
    for (int i = 0; i < 4; i++) {
        const Vec next = feet[(i + 1) % 4];
        const double bottom = ground + base * TALLER;
        const Vec3 face[] = {
            roof[i], roof[(i + 1) % 4], {next.x, next.y, bottom}, {feet[i].x, feet[i].y, bottom}};
        add_side(
            builder, block, face, false,
            colour_scale(light, block_face_light(vec_right(vec_unit(vec_sub(feet[i], next))))));
    }
    add_side(builder, block, roof, true, light);
}

// On a slope it has a footing, so that it does not hang in the air.
static void add_plain_block(Builder *builder, Block block) {
    const BlockType *type = &BLOCK_TYPES[block.kind];
    const double ground = diorama_ground(&builder->diorama, block.middle).z;
    double lowest = ground;
    for (int i = 0; i < 4; i++) {
        lowest = real_min(
            lowest,
            diorama_ground(&builder->diorama, vec_add(block.middle, vec_polar(i * PI / 2, 0.3))).z);
    }
    if (lowest < ground && type->base == 0) {
        add_block(builder, block, 2 * type->half_width, (lowest - ground) / TALLER, 0);
    }
    add_block(builder, block, 2 * type->half_width, type->base, type->top);
}

// The hexagon that is the top of its sprite.
static void add_masonry_top(Builder *builder, Vec centre, double height) {
    const SpriteType *type = &SPRITE_TYPES[SPRITE_MASONRY];
    const Image *image = &builder->scene->buffers.atlas->sprites[SPRITE_MASONRY][0].image;
    Vertex corners[CORNER_COUNT];
    for (int i = 0; i < CORNER_COUNT; i++) {
        const Vec out = vec_of(hex_corner((Cell){0, 0}, (HexCorner)i));
        corners[i] =
            (Vertex){{centre.x + out.x, centre.y + out.y,
                      diorama_ground(&builder->diorama, centre).z + height * TALLER},
                     {0.5 + out.x / type->width, 1 + (out.y - height - type->foot) / type->height}};
    }
    for (int i = 1; i + 1 < CORNER_COUNT && image->pixels; i++) {
        ARRAY_PUSH(
            builder->arena, &builder->diorama.model.triangles,
            (Triangle){{corners[0], corners[i], corners[i + 1]}, image, light_at(builder, centre)});
    }
}

// Three slabs that cross at its centre make a hexagonal prism.
static void add_masonry(Builder *builder, Vec centre) {
    const double height = BLOCK_TYPES[BLOCK_COPING].base;
    add_masonry_top(builder, centre, height);
    for (int i = 0; i < 3; i++) {
        const Block slab = {BLOCK_WALL, i, centre, vec_polar(i * PI / 3, 1)};
        add_block(builder, slab, 2 * real_of(HEX_HALF_SIDE), 0, height - 0.005);
    }
    Block coping[MOST_COPING];
    const int count =
        wall_blocks_coping(builder->diorama.map, hex_at(vec_to_point(centre)), coping);
    for (int i = 0; i < count; i++) {
        add_plain_block(builder, coping[i]);
    }
}

static bool is_shown(CellRange cells, Vec position) {
    const Cell cell = hex_at(vec_to_point(position));
    return rect_contains(
        (Rect){cells.first.col, cells.first.row, cells.last.col + 1, cells.last.row + 1}, cell.col,
        cell.row);
}

static void add_wall_blocks(Builder *builder, CellRange cells) {
    const Camera *camera = &builder->scene->camera;
    BlockList blocks = {0};
    wall_blocks_gather(builder->arena, &blocks, scene_wall_blocks(builder->scene), camera->centre,
                       camera_reach(camera));
    for (int i = 0; i < blocks.count; i++) {
        if (is_shown(cells, blocks.items[i].middle)) {
            add_plain_block(builder, blocks.items[i]);
        }
    }
}

static void add_roofs(Builder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    const BlockType *stack = &BLOCK_TYPES[BLOCK_CHIMNEY];
    diorama_roofs_add(&builder->diorama, scene, cells, TALLER);
    for (int i = 0; i < scene->stage->level->rooms.list.count; i++) {
        const RoomRoof *over = &scene->roofs.plan.rooms[i];
        if (over->hearth != NO_HEARTH && diorama_roofs_has(over, cells)) {
            const double foot =
                (diorama_roofs_height(&builder->diorama, over, over->chimney, TALLER) -
                 diorama_ground(&builder->diorama, over->chimney).z) /
                TALLER;
            add_block(builder, (Block){BLOCK_CHIMNEY, 0, over->chimney, {stack->length, 0}},
                      2 * stack->half_width, foot - 0.15, foot + stack->top);
        }
    }
}

// Anything under a roof would poke through it.
static bool is_in_the_open(const Scene *scene, CellRange cells, Vec position) {
    return is_shown(cells, position) && !ground_plan_shelter(&scene->stage->level->rooms, position);
}

static void add_plants(Builder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_UPRIGHT);
    for (const Plant *plant; (plant = plants_next(&cursor));) {
        if (!is_in_the_open(scene, cells, plant->position)) {
            continue;
        }
        if (plant->sprite == SPRITE_MASONRY) {
            add_masonry(builder, plant->position);
        } else {
            diorama_add_sprite(&builder->diorama, scene->buffers.atlas, (int)plant->sprite,
                               plant->variant, plant->position, 0,
                               colour_scale(light_at(builder, plant->position), plant->tint));
        }
    }
}

static Image *blank_picture(const Builder *builder, double hexes) {
    const int side = (int)(hexes * builder->scene->camera.scale);
    Image *image = ARENA_NEW(builder->arena, Image, 1);
    *image = image_new(builder->arena, side, side);
    return image;
}

static void add_figure(Builder *builder, const Actor *actor, Costume costume) {
    const Image *image = blank_picture(builder, FIGURE_SIDE);
    const double scale = builder->scene->camera.scale;
    const Vec feet = {image->width / 2.0, image->height - FIGURE_FOOT * scale};
    DrawBatch batch = {.arena = builder->arena};
    figure_list(&batch, (Figure){actor, costume, feet, scale, 0}, SHADE_PLAIN);
    painter_paint_shapes(&batch, image);
    diorama_add_billboard(
        &builder->diorama,
        (Billboard){image, actor->position, {FIGURE_SIDE, FIGURE_SIDE}, FIGURE_FOOT, 0},
        light_at(builder, actor->position));
}

static void add_figures(Builder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const Actor *guard = &scene->guards[scene->guards_in_view.items[i]];
        if (is_in_the_open(scene, cells, guard->position)) {
            add_figure(builder, guard, scene_costume(scene, scene->guards_in_view.items[i]));
        }
    }
    if (is_in_the_open(scene, cells, scene->player.position)) {
        add_figure(builder, &scene->player, COSTUME_THIEF);
    }
}

static void draw(const Builder *builder, CellRange cells, const Image *picture, Framing framing) {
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

    Builder builder = {
        {{.arena = &arena}, &scene->stage->level->map, framing.tilt * PI / 180}, scene, &arena};
    const Image *texture = ground_texture(&builder);
    diorama_add_mesh(&builder.diorama, baker_mesh(scene->baker), cells, view, texture);
    add_wall_blocks(&builder, cells);
    add_roofs(&builder, cells);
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

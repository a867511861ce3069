#include "game/overview/diorama_buildings.h"

#include "game/overview/diorama_roofs.h"
#include "game/view/lighting.h"

// From above, heights are drawn shorter than they stand here.
#define TALLER 1.35

// A door or window that is wider than this follows the ground, as a wall does.
#define WIDEST_LEVEL_OPENING 3.0

// A block looks for its door or window among this many walls.
enum { MOST_WALLS_TRIED = 48 };

Colour diorama_light_at(const DioramaBuilder *builder, Vec position) {
    return lighting_on(builder->scene, (Footprint){position, 0.2, 0.14}).tint;
}

static void add_side(DioramaBuilder *builder, Block block, const Vec3 corners[4], bool top,
                     Colour tint) {
    const Image *skin = texture_level(&builder->scene->scenery.art.skins[block.kind],
                                      2.0 * builder->scene->camera.scale);
    Model *model = &builder->diorama.model;
    model_add_quad(model, corners, skin, tint);
    for (int i = 0; i < 2 * 3; i++) {
        Vec *uv = &model->triangles.items[model->triangles.count - 1 - i / 3].vertices[i % 3].uv;
        *uv = block_skin_uv(block, top, *uv);
    }
}

// Its base and top are measured from `ground`, as they are in play.
static void add_block(DioramaBuilder *builder, Block block, double ground, double width,
                      double base, double top) {
    const Vec across = vec_scale(vec_right(vec_unit(block.run)), width);
    const Vec start = vec_along(vec_along(block.middle, block.run, -0.5), across, -0.5);
    const Vec feet[] = {start, vec_add(start, block.run),
                        vec_add(vec_add(start, block.run), across), vec_add(start, across)};
    const Colour light = diorama_light_at(builder, block.middle);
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
static void add_plain_block(DioramaBuilder *builder, Block block, double ground) {
    const BlockType *type = &BLOCK_TYPES[block.kind];
    double lowest = ground;
    for (int i = 0; i < 4; i++) {
        lowest = real_min(
            lowest,
            diorama_ground(&builder->diorama, vec_add(block.middle, vec_polar(i * PI / 2, 0.3))).z);
    }
    if (lowest < ground && type->base == 0) {
        Block footing = block;
        footing.kind = block_wall_of(block.kind);
        add_block(builder, footing, ground, 2 * type->half_width, (lowest - ground) / TALLER, 0);
    }
    add_block(builder, block, ground, 2 * type->half_width, type->base, type->top);
}

// The hexagon that is the top of its sprite.
static void add_masonry_top(DioramaBuilder *builder, Vec centre, double height) {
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
        ARRAY_PUSH(builder->arena, &builder->diorama.model.triangles,
                   (Triangle){{corners[0], corners[i], corners[i + 1]},
                              image,
                              diorama_light_at(builder, centre)});
    }
}

// Three slabs that cross at its centre make a hexagonal prism.
void diorama_add_masonry(DioramaBuilder *builder, Vec centre) {
    const double height = BLOCK_TYPES[BLOCK_COPING].base;
    add_masonry_top(builder, centre, height);
    for (int i = 0; i < 3; i++) {
        const Block slab = {BLOCK_WALL, i, centre, vec_polar(i * PI / 3, 1)};
        add_block(builder, slab, diorama_ground(&builder->diorama, centre).z,
                  2 * real_of(HEX_HALF_SIDE), 0, height - 0.005);
    }
    Block coping[MOST_COPING];
    const int count =
        wall_blocks_coping(builder->diorama.map, hex_at(vec_to_point(centre)), coping);
    for (int i = 0; i < count; i++) {
        add_plain_block(builder, coping[i], diorama_ground(&builder->diorama, coping[i].middle).z);
    }
}

// A door or a window stands level, on the higher of its ends.
static double level_of(const DioramaBuilder *builder, Block block) {
    const Diorama *diorama = &builder->diorama;
    const double ground = diorama_ground(diorama, block.middle).z;
    if (block_is(block.kind, BLOCK_WALL) || block_is(block.kind, BLOCK_LOW_WALL)) {
        return ground;
    }
    WallCursor cursor =
        walls_near(scene_wall_blocks(builder->scene).walls, (WallFilter){LAYERS_ALL, NULL},
                   vec_to_point(block.middle), FIXED_HALF);
    const Wall *wall = NULL;
    for (int tried = 0; tried < MOST_WALLS_TRIED && (wall = walls_next(&cursor)); tried++) {
        const Vec a = vec_of(wall->a);
        const Vec b = vec_of(wall->b);
        const bool is_its_own =
            block_is(block.kind, BLOCK_WINDOW) ? wall->layers & MARK_WINDOW : wall->door != NO_DOOR;
        if (is_its_own && vec_segment_distance(block.middle, a, b) < 0.5 &&
            vec_distance(a, b) < WIDEST_LEVEL_OPENING) {
            return real_max(diorama_ground(diorama, a).z, diorama_ground(diorama, b).z);
        }
    }
    return ground;
}

// A roof is level, so where the ground falls away the outer walls rise to meet it.
static void add_wall_up_to_roof(DioramaBuilder *builder, Block block, double ground) {
    const Rooms *rooms = &builder->scene->stage->level->rooms;
    if (block.kind < BLOCK_SHELTERED || block_is(block.kind, BLOCK_LOW_WALL)) {
        return;
    }
    const Room *right = wall_blocks_shelter(rooms, block, 1);
    const Room *left = wall_blocks_shelter(rooms, block, -1);
    const int building =
        !right == !left
            ? NO_BUILDING
            : builder->scene->roofs.plan.rooms[(right ? right : left) - rooms->list.items].building;
    if (building == NO_BUILDING || builder->roof_levels[building] <= ground) {
        return;
    }
    const double base = BLOCK_TYPES[block.kind].top;
    block.kind = block_wall_of(block.kind);
    add_block(builder, block, ground, 2 * BLOCK_TYPES[block.kind].half_width, base,
              EAVES_HEIGHT + (builder->roof_levels[building] - ground) / TALLER);
}

static void add_wall_blocks(DioramaBuilder *builder, CellRange cells) {
    const Camera *camera = &builder->scene->camera;
    BlockList blocks = {0};
    wall_blocks_gather(builder->arena, &blocks, scene_wall_blocks(builder->scene), camera->centre,
                       camera_reach(camera));
    for (int i = 0; i < blocks.count; i++) {
        if (cells_hold(cells, blocks.items[i].middle)) {
            const double ground = level_of(builder, blocks.items[i]);
            add_plain_block(builder, blocks.items[i], ground);
            add_wall_up_to_roof(builder, blocks.items[i], ground);
        }
    }
}

static void add_roofs(DioramaBuilder *builder, CellRange cells) {
    const Scene *scene = builder->scene;
    const BlockType *stack = &BLOCK_TYPES[BLOCK_CHIMNEY];
    diorama_roofs_add(&builder->diorama, scene, cells, builder->roof_levels, TALLER);
    for (int i = 0; i < scene->stage->level->rooms.list.count; i++) {
        const RoomRoof *over = &scene->roofs.plan.rooms[i];
        if (over->hearth != NO_HEARTH && diorama_roofs_has(over, cells)) {
            const double foot = diorama_roofs_height(over, over->chimney, TALLER) / TALLER;
            add_block(builder, (Block){BLOCK_CHIMNEY, 0, over->chimney, {stack->length, 0}},
                      builder->roof_levels[over->building], 2 * stack->half_width, foot - 0.15,
                      foot + stack->top);
        }
    }
}

void diorama_add_buildings(DioramaBuilder *builder, CellRange cells) {
    builder->roof_levels = diorama_roofs_levels(&builder->diorama, builder->scene);
    add_wall_blocks(builder, cells);
    add_roofs(builder, cells);
}

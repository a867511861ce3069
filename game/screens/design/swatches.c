#include "game/screens/design/swatches.h"

#include "engine/platform/png_file.h"
#include "game/level_text/read.h"
#include "game/widgets/overlay.h"

// The samples stand in one row of the map, so many cells apart.
enum { SAMPLE_ROW = 2, MAP_ROWS = 4, PITCH = 3 };

static const struct {
    Property property;
    double span, rise; // in hexes: what a picture shows, and how far above the sample its middle is
} SETS[SWATCHES_COUNT] = {
    [SWATCHES_TERRAIN] = {PROPERTY_COUNT, 1.6, 0.2},
    [SWATCHES_GUARDS] = {PROPERTY_GUARD_KIND, 1.15, 0.35},
    [SWATCHES_LAMPS] = {PROPERTY_LAMP_KIND, 1.15, 0.38},
    [SWATCHES_LOOT] = {PROPERTY_LOOT_KIND, 0.8, 0.12},
    [SWATCHES_WALLS] = {PROPERTY_WALLS, 1.2, 0.15},
    [SWATCHES_FLOORS] = {PROPERTY_FLOOR, 1.2, 0},
    [SWATCHES_ROOFS] = {PROPERTY_ROOF, 1, 0},
    [SWATCHES_PROPS] = {PROPERTY_PROP_KIND, 1.45, 0.22},
};

void swatches_free(Swatches *swatches) {
    arena_free(&swatches->arena);
    *swatches = (Swatches){0};
}

SwatchSet swatches_for(Property property) {
    const Property shown = property == PROPERTY_MATERIAL ? PROPERTY_WALLS : property;
    SwatchSet set = SWATCHES_COUNT - 1;
    while (set != SWATCHES_NONE && SETS[set].property != shown) {
        set--;
    }
    return set;
}

static Cell sample_cell(int index) {
    return (Cell){1 + index * PITCH, SAMPLE_ROW};
}

static void write_sample(SwatchSet set, int index, Text choice, Buffer *out) {
    const int col = sample_cell(index).col;
    const char *place = arena_printf(out->arena, "%d,%d", col, SAMPLE_ROW);
    switch (set) {
    case SWATCHES_GUARDS:
        buffer_printf(out, "guard g%d as %s at %s face sw\n", index, choice.chars, place);
        break;
    case SWATCHES_LAMPS:
        buffer_printf(out, "lamp %s radius 0.6 as %s\n", place, choice.chars);
        break;
    case SWATCHES_LOOT:
        buffer_printf(out, "loot l%d %s as %s\n", index, place, choice.chars);
        break;
    case SWATCHES_WALLS:
        buffer_printf(out, "wall %d,2 %d,2 of %s\n", col - 1, col + 1, choice.chars);
        break;
    case SWATCHES_FLOORS:
        buffer_printf(out, "room r%d (%d 0) (%d 4) floor %s\n", index, col - 1, col + 1,
                      choice.chars);
        break;
    default:
        buffer_printf(out, "prop %s %s\n", choice.chars, place);
        break;
    }
}

static const Stage *build_samples(Arena *arena, SwatchSet set, const TextList *choices, int count) {
    const int cols = sample_cell(count).col;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nstart %d,0\nexit %d,0\nmap\n", cols - 1, cols - 1);
    for (int i = 0; i < cols * MAP_ROWS; i++) {
        const Cell cell = {i % cols, i / cols};
        const bool is_sample =
            set == SWATCHES_TERRAIN && cell_equal(cell, sample_cell(cell.col / PITCH));
        const int terrain = is_sample ? cell.col / PITCH : TERRAIN_GRASS;
        buffer_printf(&text, "%c%c", TERRAIN_TYPES[terrain].symbol,
                      cell.col < cols - 1 ? ' ' : '\n');
    }
    buffer_printf(&text, "end\n");
    for (int i = 0; i < choices->count; i++) {
        write_sample(set, i, choices->items[i], &text);
    }
    Report none = {0};
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "swatches", buffer_text(&text));
    const Level *level = level_read(arena, source, source->text, &none);
    report_free(&none);
    return stage_build(arena, level, &level->rules);
}

static void paint_samples(Swatches *swatches, ViewResources resources, SwatchSet set) {
    Arena scratch = {0};
    const Level no_level = {0};
    const TextList choices =
        set == SWATCHES_TERRAIN
            ? (TextList){0}
            : property_choices(&scratch, &no_level, SETS[set].property, text_of(""));
    const int count = set == SWATCHES_TERRAIN ? TERRAIN_COUNT : choices.count;
    const Stage *stage = build_samples(&scratch, set, &choices, count);
    const Sim *sim = sim_new(&scratch, stage);
    Scene *scene = scene_open(&scratch, stage, resources);
    const int scale =
        int_max((int)(swatches->size / SETS[set].span / SCALE_STEP + 0.5), 1) * SCALE_STEP;
    baker_suit_still(scene->baker, scale);
    for (int i = 0; i < count; i++) {
        const Image picture = image_new(&swatches->arena, swatches->size, swatches->size);
        const Vec middle =
            vec_scale(vec_sub(cell_centre(sample_cell(i)), (Vec){0, SETS[set].rise}), scale);
        const Rect pixels = rect_shift(image_bounds(&picture), (int)middle.x - swatches->size / 2,
                                       (int)middle.y - swatches->size / 2);
        image_fill(&picture, ink_pixel(INK_BAR));
        scene_show_whole(scene, sim->state, camera_of((Viewport){scale, pixels}));
        scene_paint_ground(scene, &picture, &picture);
        scene_paint_above_ground(scene, false);
        ARRAY_PUSH(&swatches->arena, &swatches->sets[set], picture);
    }
    scene_close(scene);
    arena_free(&scratch);
}

// A view of the whole level has no roofs, so these are pieces of their pictures.
static void paint_roofs(Swatches *swatches, const Art *art) {
    for (int i = 0; i < ROOF_MATERIAL_COUNT; i++) {
        const Image *cover = &art->roofs[i].pictures[ROOF_COVER].levels[0];
        const Image piece =
            image_part(cover, (Rect){0, 0, (cover->width + 1) / 2, (cover->height + 1) / 2});
        const Image picture = image_new(&swatches->arena, swatches->size, swatches->size);
        picture_resize(&picture, &piece);
        ARRAY_PUSH(&swatches->arena, &swatches->sets[SWATCHES_ROOFS], picture);
    }
}

const Image *swatches_get(Swatches *swatches, ViewResources resources, int size, SwatchSet set,
                          int index) {
    if (size != swatches->size) {
        swatches_free(swatches);
        swatches->size = size;
    }
    if (swatches->sets[set].count == 0 && set == SWATCHES_ROOFS) {
        paint_roofs(swatches, resources.art);
    } else if (swatches->sets[set].count == 0) {
        paint_samples(swatches, resources, set);
    }
    return index < swatches->sets[set].count ? &swatches->sets[set].items[index] : NULL;
}

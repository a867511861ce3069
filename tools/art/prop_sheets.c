#include "tools/art/prop_sheets.h"

#include "engine/text/buffer.h"
#include "game/art/prop_sheet.h"
#include "tools/art/props/models.h"
#include "tools/art/props/render.h"
#include "tools/art/sprite_canvas.h"

#include <stdio.h>
#include <stdlib.h>

enum { PROP_SCALE = 96, PROP_COLOURS = 80, SNOW_COLOURS = 5, SLACK = 110 };

// It comes from the name, so that adding a kind changes no other.
static uint32_t seed_of(const Batch *batch, const char *name) {
    uint32_t seed = batch->seed;
    for (; *name; name++) {
        seed = hash_add(seed, (unsigned char)*name);
    }
    return seed;
}

static Shot shot_of(const PropKind *kind, const PropModel *model, int view) {
    const int views = PROP_FACINGS / (int)model->symmetry;
    // Of the facings that share a view, the one nearest to south is drawn.
    const int facing = view + (PROP_FACING_SOUTH + views / 2 - view) / views * views;
    const double turn = prop_sheet_turn(facing);
    const int from_south = abs(facing - PROP_FACING_SOUTH);
    const double twist =
        from_south == PROP_FACINGS / 4 ? copysign(model->twist * PI / 180, turn) : 0;
    // From further round its back is seen, which leaning would only hide.
    const double lean = from_south <= PROP_FACINGS / 4 ? model->lean : 0;
    return (Shot){vec_scale(prop_sheet_cell(kind).corner, -PROP_SCALE), PROP_SCALE, turn - twist,
                  kind->play == PROP_FLAT, lean};
}

static void make_frame(Batch *batch, const PropKind *kind, const PropModel *model, int frame) {
    Arena arena = {0};
    Solids solids = solids_new(&arena, seed_of(batch, kind->name), batch->season,
                               (double)frame / int_max(model->frames, 1));
    model->build(&solids);
    const LitModel lit = render_prepare(&arena, &solids);
    const PropArea cell = prop_sheet_cell(kind);
    const Rect first = {0, 0, (int)lround(cell.size.x * PROP_SCALE),
                        (int)lround(cell.size.y * PROP_SCALE)};
    const int views = PROP_FACINGS / (int)model->symmetry;
    const Image sheet = image_new(&arena, views * first.right, first.bottom);
    const Image snow = image_new(&arena, sheet.width, sheet.height);
    for (int view = 0; view < views; view++) {
        const Rect place = rect_shift(first, view * first.right, 0);
        const Image picture = image_part(&sheet, place);
        const Image layer = image_part(&snow, place);
        render_view(&lit, shot_of(kind, model, view), &picture, &layer);
    }
    const char *name =
        frame == 0 ? kind->name : arena_printf(&arena, "%s-%d", kind->name, frame + 1);
    batch_save_quantised(batch, "props", name, &sheet, (Quantising){PROP_COLOURS, SLACK});
    // Snow would not keep up with what moves.
    if (model->frames == 0 &&
        batch->season == (model->is_seasonal ? SEASON_WINTER : SEASON_SUMMER)) {
        const Season season = batch->season;
        batch->season = SEASON_WINTER;
        batch_save_quantised(batch, "snow", name, &snow, (Quantising){SNOW_COLOURS, SLACK});
        batch->season = season;
    }
    arena_free(&arena);
}

static void make_kind(Batch *batch, const PropKind *kind, const PropModel *model) {
    for (int season = 0; season < (model->is_seasonal ? SEASON_COUNT : 1); season++) {
        batch->season = (Season)season;
        for (int frame = 0; frame < int_max(model->frames, 1); frame++) {
            make_frame(batch, kind, model, frame);
        }
    }
    batch->season = SEASON_SUMMER;
}

void prop_sheets_make(Batch *batch) {
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        const PropModel *model = model_of_prop(PROP_KINDS[i].name);
        if (model) {
            make_kind(batch, &PROP_KINDS[i], model);
        } else {
            fprintf(stderr, "nightjar-art: error: the prop '%s' needs a model in tools/art/props\n",
                    PROP_KINDS[i].name);
            batch->failed = true;
        }
    }
}

bool prop_sheets_make_sprite(Batch *batch, const SpriteType *type) {
    const PropModel *model = model_of_sprite(type->name);
    if (!model) {
        return false;
    }
    Arena arena = {0};
    Solids solids = solids_new(&arena, seed_of(batch, type->name), batch->season, 0);
    model->build(&solids);
    const LitModel lit = render_prepare(&arena, &solids);
    const SpriteCanvas canvas = sprite_canvas_new(&arena, type, 0);
    render_view(&lit, (Shot){canvas.pivot, .pixels_per_hex = SPRITE_SCALE}, &canvas.brush.image,
                NULL);
    batch_save(batch, "sprites", type->name, &canvas.brush.image);
    arena_free(&arena);
    return true;
}

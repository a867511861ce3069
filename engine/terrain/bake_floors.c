// The pass that lays the floors of rooms, each exactly to its outline.
#include "engine/terrain/bake_internal.h"
#include "engine/terrain/layering.h"

// A floor as it is being laid over some rows.
typedef struct Laying {
    const Floor *floor;
    const Image *picture, *border, *litter;
    Vec origin, along;
    Vec corners[POLYGON_CORNER_LIMIT];
    int near[POLYGON_CORNER_LIMIT]; // the sides whose border could show
    int near_count;
} Laying;

static Vec side_of(const Laying *laying, int side) {
    return vec_sub(laying->corners[(side + 1) % laying->floor->outline.count],
                   laying->corners[side]);
}

static void find_sides(Laying *laying, Vec centre, double reach) {
    int longest = 0;
    for (int i = 0; i < laying->floor->outline.count; i++) {
        const Vec start = laying->corners[i];
        const Vec run = side_of(laying, i);
        // Of sides that are about as long, the first counts.
        longest = vec_length(run) > vec_length(side_of(laying, longest)) + 0.01 ? i : longest;
        if (laying->floor->picture == FLOOR_PICTURE_RUG &&
            vec_segment_distance(centre, start, vec_add(start, run)) < reach + BORDER_HEXES) {
            laying->near[laying->near_count++] = i;
        }
    }
    laying->origin = laying->corners[longest];
    laying->along = vec_unit(side_of(laying, longest));
}

static Pixel with_border(const Laying *laying, Pixel rug, Vec point) {
    double nearest = BORDER_HEXES;
    double along = 0;
    for (int i = 0; i < laying->near_count; i++) {
        const Vec start = laying->corners[laying->near[i]];
        const Vec run = side_of(laying, laying->near[i]);
        const double distance = vec_segment_distance(point, start, vec_add(start, run));
        if (distance < nearest) {
            nearest = distance;
            along = vec_dot(vec_sub(point, start), vec_unit(run));
        }
    }
    const Image *border = laying->border;
    return nearest == BORDER_HEXES
               ? rug
               : pixel_over(image_between(
                                border, straddle_tiled(along / SHEET_HEXES, border->width),
                                straddle_clamped((float)(nearest / BORDER_HEXES), border->height)),
                            rug);
}

static Pixel floor_at(const Laying *laying, Vec point) {
    const Vec offset = vec_scale(vec_sub(point, laying->origin), 1.0 / SHEET_HEXES);
    const Vec uv = {vec_dot(laying->along, offset), vec_cross(laying->along, offset)};
    const Pixel pixel =
        with_border(laying, image_sample_tiled(laying->picture, uv) | 0xFF000000U, point);
    return laying->floor->is_roofed
               ? pixel
               : pixel_over(image_sample_tiled(laying->litter, vec_scale(point, 1.0 / SHEET_HEXES)),
                            pixel);
}

// Floors are laid from the top one down, so that no pixel is worked out twice.
static void lay_under(Bake *bake, Rect area, const Floor *floor) {
    area = bake_area_near(bake, area, 1, (Vec[]){vec_of(floor->box.min), vec_of(floor->box.max)}, 2,
                          0);
    if (rect_is_empty(area)) {
        return;
    }
    const Texture *textures = bake->materials->floors;
    const int width = SHEET_HEXES * bake->scale;
    Laying laying = {floor, texture_level(&textures[floor->picture], width),
                     texture_level(&textures[FLOOR_PICTURE_BORDER], width),
                     .litter = texture_level(&textures[FLOOR_PICTURE_LITTER], width)};
    Vec pixels[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < floor->outline.count; i++) {
        laying.corners[i] = vec_of(floor->outline.corners[i]);
        pixels[i] =
            vec_sub(vec_scale(laying.corners[i], bake->scale), (Vec){bake->left, bake->top});
    }
    const Vec first = bake_point(bake, area.left, area.top);
    const Vec last = bake_point(bake, area.right, area.bottom);
    find_sides(&laying, vec_mix(first, last, 0.5), vec_distance(first, last) / 2);
    mask_fill(&bake->floor_mask, area, pixels, floor->outline.count);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(&bake->floors, y);
        for (int x = area.left; x < area.right; x++) {
            // The shares add up, so no ground shows between two floors that meet.
            const unsigned cover = *mask_at(&bake->floor_mask, x, y);
            const unsigned share = (unsigned)int_min((int)cover, 255 - (int)(row[x] >> 24));
            if (share > 0) {
                const Pixel laid = floor_at(&laying, bake_point(bake, x, y));
                row[x] += pixel_with_alpha(pixel_between(0, laid, share + share / 255), share);
            }
        }
    }
}

void pass_floors(Bake *bake, Rect area) {
    const Image rows = image_part(&bake->floors, area);
    image_fill(&rows, 0);
    for (int i = 0; i < bake->input.floors.count; i++) {
        lay_under(bake, area, &bake->input.floors.items[i]);
    }
}

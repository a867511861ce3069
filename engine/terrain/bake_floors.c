// The pass that lays the floors of rooms, each exactly to its outline.
#include "engine/terrain/bake_internal.h"
#include "engine/terrain/layering.h"

#include <string.h>

// A floor as it is being laid over some rows.
typedef struct FloorLayout {
    const Floor *floor;
    const Image *picture, *border, *litter;
    Vec origin, along;
    Vec corners[POLYGON_CORNER_LIMIT];
    int near[POLYGON_CORNER_LIMIT]; // the sides whose border could show
    int near_count;
} FloorLayout;

static Vec side_of(const FloorLayout *layout, int side) {
    return vec_sub(layout->corners[(side + 1) % layout->floor->outline.count],
                   layout->corners[side]);
}

static void find_sides(FloorLayout *layout, Vec centre, double reach) {
    int longest = 0;
    for (int i = 0; i < layout->floor->outline.count; i++) {
        const Vec start = layout->corners[i];
        const Vec run = side_of(layout, i);
        // Of sides that are about as long, the first counts.
        longest = vec_length(run) > vec_length(side_of(layout, longest)) + 0.01 ? i : longest;
        if (layout->floor->picture == FLOOR_PICTURE_RUG &&
            vec_segment_distance(centre, start, vec_add(start, run)) < reach + BORDER_HEXES) {
            layout->near[layout->near_count++] = i;
        }
    }
    layout->origin = layout->corners[longest];
    layout->along = vec_unit(side_of(layout, longest));
}

static Pixel with_border(const FloorLayout *layout, Pixel rug, Vec point) {
    double nearest = BORDER_HEXES;
    double along = 0;
    for (int i = 0; i < layout->near_count; i++) {
        const Vec start = layout->corners[layout->near[i]];
        const Vec run = side_of(layout, layout->near[i]);
        const double distance = vec_segment_distance(point, start, vec_add(start, run));
        if (distance < nearest) {
            nearest = distance;
            along = vec_dot(vec_sub(point, start), vec_unit(run));
        }
    }
    const Image *border = layout->border;
    return nearest == BORDER_HEXES
               ? rug
               : pixel_over(image_between(
                                border, straddle_tiled(along / SHEET_HEXES, border->width),
                                straddle_clamped((float)(nearest / BORDER_HEXES), border->height)),
                            rug);
}

static Pixel floor_at(const FloorLayout *layout, Vec point) {
    const Vec offset = vec_scale(vec_sub(point, layout->origin), 1.0 / SHEET_HEXES);
    const Vec uv = {vec_dot(layout->along, offset), vec_cross(layout->along, offset)};
    const Pixel pixel =
        with_border(layout, image_sample_tiled(layout->picture, uv) | 0xFF000000U, point);
    return layout->floor->is_roofed
               ? pixel
               : pixel_over(image_sample_tiled(layout->litter, vec_scale(point, 1.0 / SHEET_HEXES)),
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
    const bool is_bare = floor->picture == FLOOR_PICTURE_NONE;
    FloorLayout layout = {floor, is_bare ? NULL : texture_level(&textures[floor->picture], width),
                          texture_level(&textures[FLOOR_PICTURE_BORDER], width),
                          .litter = texture_level(&textures[FLOOR_PICTURE_LITTER], width)};
    Vec pixels[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < floor->outline.count; i++) {
        layout.corners[i] = vec_of(floor->outline.corners[i]);
        pixels[i] =
            vec_sub(vec_scale(layout.corners[i], bake->scale), (Vec){bake->left, bake->top});
    }
    const Vec first = bake_point(bake, area.left, area.top);
    const Vec last = bake_point(bake, area.right, area.bottom);
    find_sides(&layout, vec_mix(first, last, 0.5), vec_distance(first, last) / 2);
    mask_fill(&bake->floor_mask, area, pixels, floor->outline.count);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(&bake->floors, y);
        uint8_t *unfloored = bake->unfloored + (ptrdiff_t)y * bake->size;
        for (int x = area.left; x < area.right; x++) {
            // The shares add up, so no ground shows between two floors that meet.
            const unsigned cover = *mask_at(&bake->floor_mask, x, y);
            const unsigned share = (unsigned)int_min((int)cover, unfloored[x]);
            unfloored[x] = (uint8_t)(unfloored[x] - share);
            if (share > 0 && !is_bare) {
                const Pixel laid = floor_at(&layout, bake_point(bake, x, y));
                row[x] += pixel_with_alpha(pixel_between(0, laid, share + share / 255), share);
            }
        }
    }
}

void pass_floors(Bake *bake, Rect area) {
    const Image rows = image_part(&bake->floors, area);
    image_fill(&rows, 0);
    for (int y = area.top; y < area.bottom; y++) {
        memset(bake->unfloored + (ptrdiff_t)y * bake->size + area.left, UINT8_MAX,
               (size_t)rows.width);
    }
    for (int i = 0; i < bake->input.floors.count; i++) {
        lay_under(bake, area, &bake->input.floors.items[i]);
    }
}

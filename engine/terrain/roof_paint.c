#include "engine/terrain/roof_paint.h"

#include "engine/terrain/layering.h"

#include <string.h>

// The sides that matter are chosen afresh for each patch of this many pixels each way.
enum { PATCH = 8 };

// Where more of a building's roofs than this touch one square, the rest are left out.
enum { DEEPEST_ROOFS = 12 };

// The eaves shade this much of the wall below them.
#define SHADOW_DROP 0.09
enum { SHADOW_ALPHA = 110 };

// Litter repeats less often than the cover, so that neither's repeat shows.
#define LITTER_REPEAT 3.3

// The highest roof so far at a pixel.
typedef struct Top {
    float height, to_ridge;
    float downhill_x, downhill_y;
} Top;

struct RoofPainter {
    const Texture *sheets;
    Mask mask, hole;
    RoofFrame spare_frame;
    const RoofSkin *skins[ROOF_TILE_PIXELS]; // or NULL where there is no top yet
    Top tops[ROOF_TILE_PIXELS];
};

// One roof on its way into one square.
typedef struct Painting {
    RoofPainter *painter;
    const Roof *roof;
    Viewport view;
    double lean; // how far north each hex of height is drawn
    const Image *cover;
    RoofFrame *frame;
    // At this scale, and then smaller for the slopes that fall away from the eye.
    const Image *pictures[2][ROOF_PICTURE_COUNT];
    const Image *rafters, *litter;
} Painting;

// The point of the roof that shows at a pixel.
typedef struct Hit {
    Vec point;
    RoofSlope slope;
} Hit;

RoofPainter *roof_painter_new(Arena *arena, const Texture *sheets) {
    RoofPainter *painter = ARENA_NEW(arena, RoofPainter, 1);
    painter->sheets = sheets;
    painter->mask = mask_new(arena, ROOF_TILE, ROOF_TILE);
    painter->hole = mask_new(arena, ROOF_TILE, ROOF_TILE);
    return painter;
}

static Vec point_at(Viewport view, double x, double y) {
    return vec_scale((Vec){view.pixels.left + x, view.pixels.top + y}, 1.0 / view.scale);
}

// Newton's method, from a hit nearby. On one slope the first step is exact. Across a ridge it could
// swing for ever, so it is kept between the points that it has found to be short and long.
static void move_hit(const Painting *painting, const RoofSides *near, Vec seen, Hit *hit) {
    const Roof *roof = painting->roof;
    double north = -INFINITY;
    double south = INFINITY;
    for (int i = 0; i < 16; i++) {
        const Vec downhill = hit->slope.downhill;
        const double depth = hit->slope.depth - downhill.x * (seen.x - hit->point.x);
        const double miss = seen.y + painting->lean * roof_height(roof, depth) - hit->point.y;
        if (i > 0 && fabs(miss) < 0.002) {
            return;
        }
        north = i > 0 && miss > 0 ? hit->point.y : north;
        south = i > 0 && miss < 0 ? hit->point.y : south;
        const double y = hit->point.y + miss / (1 + painting->lean * roof->pitch * downhill.y);
        hit->point = (Vec){seen.x, y > north + 1e-4 && y < south - 1e-4 ? y : (north + south) / 2};
        hit->slope = roof_slope_at(roof, near, hit->point);
    }
}

// How far along its course a point is, in repeats.
static double along_course(const Roof *roof, const Hit *hit) {
    const Vec downhill = hit->slope.downhill;
    if (roof->radius == 0) {
        return vec_cross(hit->point, downhill) / ROOF_REPEAT;
    }
    // Each of a cone's courses is as long as its middle, and its ends meet at the back.
    const double turns = atan2f((float)downhill.x, (float)downhill.y) / (2 * PI);
    const double course = roof->skin->type->courses / ROOF_REPEAT;
    if (course == 0) {
        return turns * (int)(2 * PI * roof->radius / ROOF_REPEAT + 1);
    }
    const double radius = roof->radius - (real_floor(hit->slope.depth * course) + 0.5) / course;
    return turns * 2 * PI * real_max(radius, 0.1) / ROOF_REPEAT;
}

static float light_on(const Roof *roof, const RoofSlope *slope) {
    static const Vec MOON = {0.26, -0.1};
    const double rounding = roof->skin->type->rounding;
    Vec facing = slope->downhill;
    if (slope->to_ridge < rounding) {
        facing = vec_mix(facing, slope->beyond, real_ease(rounding, -rounding, slope->to_ridge));
    }
    const double gutter =
        slope->to_valley < 0.14 ? 0.55 + 0.45 * real_ease(0, 0.14, slope->to_valley) : 1;
    const double share = slope->depth / (slope->depth + 1.5);
    return (float)((0.9 + vec_dot(facing, MOON)) * (0.86 + 0.36 * share) * gutter);
}

// Shadows keep more of their blue, as they do on the ground.
static Pixel lit(Pixel pixel, float light) {
    const float blue = light < 1 ? 0.25F + 0.75F * light : light;
    const int alpha = (int)(pixel >> 24);
    const Colour colour = colour_of(pixel);
    return pixel_with_alpha(
        pixel_of(
            (Colour){colour.r * light, colour.g * (0.7F * light + 0.3F * blue), colour.b * blue}),
        (unsigned)alpha);
}

static Pixel strip_at(const Image *strip, double along, double across) {
    return image_between(strip, straddle_tiled(along, strip->width),
                         straddle_clamped((float)across, strip->height));
}

// The texel that a tiled picture has at a place along one of its sides.
static inline int texel_at(double place, int size) {
    return int_min((int)((place - real_floor(place)) * size), size - 1);
}

static inline Pixel nearest_in(const Image *image, Vec uv) {
    return image_row(image, texel_at(uv.y, image->height))[texel_at(uv.x, image->width)];
}

// What is laid along a ridge or a hip here, or round the peak of a cone.
static Pixel capping_at(const Painting *painting, const Hit *hit) {
    const Roof *roof = painting->roof;
    const RoofSlope *slope = &hit->slope;
    const Image *strip = painting->pictures[0][ROOF_RIDGE];
    if (roof->radius > 0) {
        const double across = (roof->radius - slope->depth) / (1.6 * ROOF_STRIP);
        return across < 0.5 ? strip_at(strip, 0.25 * slope->downhill.x, 0.5 + across) : 0;
    }
    const bool is_hip = vec_dot(slope->downhill, slope->beyond) > -0.8;
    if (slope->to_ridge > ROOF_STRIP / 2 || (is_hip && roof->skin->type->rounding > 0)) {
        return 0;
    }
    // It runs the same way whichever slope it is seen from.
    Vec across = vec_unit(vec_sub(slope->downhill, slope->beyond));
    const double side = across.x + 0.37 * across.y < 0 ? -1 : 1;
    across = vec_scale(across, side);
    return strip_at(strip, vec_cross(across, hit->point) / ROOF_REPEAT,
                    0.5 + side * slope->to_ridge / ROOF_STRIP);
}

static Pixel cover_at(const Painting *painting, const Hit *hit, Vec uv) {
    const Image *const *pictures =
        painting->pictures[painting->lean * hit->slope.downhill.y < -0.5];
    Pixel pixel = hit->slope.depth < ROOF_STRIP
                      ? strip_at(pictures[ROOF_EDGE], uv.x, 1 - hit->slope.depth / ROOF_STRIP)
                      : image_sample_tiled(pictures[ROOF_COVER], uv) | 0xFF000000U;
    if (!painting->roof->skin->type->is_cloth && pixel >> 24 == 255) {
        pixel = pixel_over(nearest_in(painting->litter, vec_scale(hit->point, 1 / LITTER_REPEAT)),
                           pixel);
    }
    return pixel_over(capping_at(painting, hit), pixel);
}

static Pixel frame_at(const Painting *painting, const Hit *hit, Vec uv) {
    const double to_beam = real_min(hit->slope.to_ridge, hit->slope.to_valley);
    if (to_beam < 0.045) {
        // The middle of a rafter.
        uv = (Vec){0.1, 0};
    } else if (painting->roof->skin->type->is_cloth) {
        return 0;
    } else if (painting->roof->radius > 0) {
        const Vec downhill = hit->slope.downhill;
        uv.x = atan2f((float)downhill.x, (float)downhill.y) / (2 * PI) *
               (int)(2 * painting->roof->radius + 1);
    }
    return nearest_in(painting->rafters, uv);
}

static void paint_pixel(const Painting *painting, int x, int y, const Hit *hit) {
    RoofPainter *painter = painting->painter;
    const Roof *roof = painting->roof;
    const int index = y * ROOF_TILE + x;
    Pixel *pixel = &image_row(painting->cover, y)[x];
    const Top top = {(float)roof_height(roof, hit->slope.depth), (float)hit->slope.to_ridge,
                     (float)hit->slope.downhill.x, (float)hit->slope.downhill.y};
    float light = light_on(roof, &hit->slope);
    if (painter->skins[index]) {
        // Two slopes that lie in one plane are one, and any others meet in a gutter. Of the two,
        // the one that is further from a ridge shows, so that a buried hip leaves no trace.
        const Top *other = &painter->tops[index];
        const float above = top.height - other->height;
        const bool is_parallel =
            top.downhill_x * other->downhill_x + top.downhill_y * other->downhill_y > 0.99F;
        const bool is_buried_hip =
            fminf(other->to_ridge, top.to_ridge) < 3.5F * fabsf(above) + 0.01F;
        const float gutter =
            is_parallel || is_buried_hip ? 1 : 0.55F + 0.45F * float_ease(0, 0.07F, fabsf(above));
        const bool wins_tie = painter->skins[index] == roof->skin && top.to_ridge > other->to_ridge;
        if (above < (wins_tie ? -0.004F : 0.004F)) {
            *pixel = gutter < 1 ? lit(*pixel, gutter) : *pixel;
            return;
        }
        light *= gutter;
    }
    const Vec uv = {along_course(roof, hit), -hit->slope.depth / ROOF_REPEAT};
    const unsigned coverage = *mask_at(&painter->mask, x, y);
    Pixel cover = lit(cover_at(painting, hit, uv), light);
    cover = coverage == 255 ? cover : pixel_between(0, cover, coverage + coverage / 128);
    *pixel = cover >> 24 == 255 ? cover : pixel_over(cover, *pixel);
    painting->frame->rafters[index] = cover >> 24 == 255 ? frame_at(painting, hit, uv) : 0;
    painting->frame->order[index] = (uint8_t)nearest_in(painting->pictures[0][ROOF_MELT], uv);
    if (cover >> 24 == 255) {
        painter->skins[index] = roof->skin;
        painter->tops[index] = top;
    }
}

static void paint_patch(const Painting *painting, Rect patch, Hit *middle) {
    const Roof *roof = painting->roof;
    RoofSides near;
    near.count = -1;
    Hit hit = *middle;
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            if (*mask_at(&painting->painter->mask, x, y) == 0) {
                continue;
            }
            if (near.count < 0) {
                const double reach =
                    0.75 * PATCH / painting->view.scale / (1 - painting->lean * roof->pitch);
                move_hit(
                    painting, NULL,
                    point_at(painting->view, patch.left + PATCH / 2.0, patch.top + PATCH / 2.0),
                    middle);
                roof_sides_near(roof, middle->point, reach + ROOF_STRIP / 2, &near);
                hit = *middle;
            }
            move_hit(painting, &near, point_at(painting->view, x + 0.5, y + 0.5), &hit);
            paint_pixel(painting, x, y, &hit);
        }
    }
}

// Fills a mask with the outline that starts at a side. Returns the first side of the next.
static int trace_outline(const Painting *painting, Mask *mask, int first, double height) {
    const Viewport view = painting->view;
    const Vec origin = {view.pixels.left, view.pixels.top + height * painting->lean * view.scale};
    const RoofSide *sides = painting->roof->sides.items;
    const int end = sides[first].before + 1;
    Vec corners[POLYGON_CORNER_LIMIT];
    for (int i = first; i < end; i++) {
        corners[i - first] = vec_sub(vec_scale(sides[i].start, view.scale), origin);
    }
    mask_fill(mask, image_bounds(painting->cover), corners, end - first);
    return end;
}

// Fills the painter's mask with what is within the eaves, as if they were this high.
static void trace_eaves(const Painting *painting, double height) {
    RoofPainter *painter = painting->painter;
    int side = trace_outline(painting, &painter->mask, 0, height);
    while (side < painting->roof->sides.count) {
        side = trace_outline(painting, &painter->hole, side, height);
        for (int i = 0; i < rect_area(painter->mask.bounds); i++) {
            painter->mask.coverage[i] =
                (uint8_t)int_max(painter->mask.coverage[i] - painter->hole.coverage[i], 0);
        }
    }
}

VECTOR_LOOP static void deepen_shadow(Pixel *restrict row, const uint8_t *restrict coverage,
                                      int count) {
    for (int x = 0; x < count; x++) {
        row[x] = pixel_with_alpha(
            row[x], (unsigned)int_max((int)(row[x] >> 24), coverage[x] * SHADOW_ALPHA / 255));
    }
}

// It goes under whatever is there.
static void paint_shadow(const Painting *painting) {
    trace_eaves(painting, EAVES_HEIGHT - SHADOW_DROP);
    for (int y = 0; y < painting->cover->height; y++) {
        deepen_shadow(image_row(painting->cover, y), mask_at(&painting->painter->mask, 0, y),
                      painting->cover->width);
    }
}

static void paint_roof(Painting painting) {
    const double width = ROOF_REPEAT * painting.view.scale;
    for (int id = 0; id < ROOF_PICTURE_COUNT; id++) {
        painting.pictures[0][id] = texture_level(&painting.roof->skin->pictures[id], width);
        painting.pictures[1][id] = texture_level(&painting.roof->skin->pictures[id], 0.6 * width);
    }
    painting.rafters = texture_level(&painting.painter->sheets[ROOF_RAFTERS], width);
    painting.litter = texture_level(&painting.painter->sheets[ROOF_LITTER], width);
    paint_shadow(&painting);
    trace_eaves(&painting, EAVES_HEIGHT);
    Hit middle = {.point = point_at(painting.view, 0, 0)};
    for (int top = 0; top < painting.cover->height; top += PATCH) {
        for (int left = 0; left < painting.cover->width; left += PATCH) {
            paint_patch(&painting,
                        rect_intersect(image_bounds(painting.cover),
                                       (Rect){left, top, left + PATCH, top + PATCH}),
                        &middle);
        }
    }
}

static void cut_notch(const Plot *notch, Viewport view, const Image *cover, RoofFrame *frame) {
    const Vec centre =
        vec_sub(vec_scale(vec_sub(notch->centre, (Vec){0, EAVES_HEIGHT}), view.scale),
                (Vec){view.pixels.left, view.pixels.top});
    const Rect area = rect_intersect(
        image_bounds(cover), rect_around(&centre, 1, (vec_length(notch->half) + 0.1) * view.scale));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Vec point = vec_add(point_at(view, x + 0.5, y + 0.5), (Vec){0, EAVES_HEIGHT});
            const double distance = plot_distance(notch, point);
            const unsigned kept = (unsigned)(256 * real_clamp(distance * view.scale + 0.5, 0, 1));
            Pixel *pixel = &image_row(cover, y)[x];
            *pixel = pixel_between(
                0, lit(*pixel, 0.45F + 0.55F * float_ease(0.01F, 0.07F, (float)distance)), kept);
            frame->rafters[y * ROOF_TILE + x] = kept < 256 ? 0 : frame->rafters[y * ROOF_TILE + x];
        }
    }
}

// The painting needs no roof yet.
static void paint_building(Painting painting, const Building *building) {
    image_fill(painting.cover, 0);
    memset(painting.frame, 0, sizeof *painting.frame);
    memset(painting.painter->skins, 0, sizeof painting.painter->skins);
    const Vec min = point_at(painting.view, 0, 0);
    const Vec max = point_at(painting.view, painting.cover->width, painting.cover->height);
    for (int i = 0, painted = 0; i < building->roofs.count && painted < DEEPEST_ROOFS; i++) {
        const Roof *roof = &building->roofs.items[i];
        if (roof->min.x < max.x && roof->max.x > min.x && roof->min.y - EAVES_HEIGHT < max.y &&
            roof->max.y > min.y) {
            painting.roof = roof;
            paint_roof(painting);
            painted++;
        }
    }
}

void roof_paint(RoofPainter *painter, const Building *building, Viewport view, const Image *cover,
                RoofFrame *frame) {
    paint_building((Painting){painter, NULL, view, 1, cover, .frame = frame}, building);
    for (int i = 0; i < building->notches.count; i++) {
        cut_notch(&building->notches.items[i], view, cover, frame);
    }
}

static void clear_outside_eaves(const Painting *painting) {
    trace_eaves(painting, EAVES_HEIGHT);
    for (int y = 0; y < painting->cover->height; y++) {
        Pixel *row = image_row(painting->cover, y);
        for (int x = 0; x < painting->cover->width; x++) {
            row[x] = *mask_at(&painting->painter->mask, x, y) > 0 ? row[x] : 0;
        }
    }
}

void roof_paint_plan(RoofPainter *painter, const Building *building, const Roof *roof,
                     Viewport view, const Image *picture) {
    for (int top = 0; top < picture->height; top += ROOF_TILE) {
        for (int left = 0; left < picture->width; left += ROOF_TILE) {
            const Rect place = rect_intersect(image_bounds(picture),
                                              (Rect){left, top, left + ROOF_TILE, top + ROOF_TILE});
            const Image part = image_part(picture, place);
            const Viewport square = {view.scale,
                                     rect_shift(place, view.pixels.left, view.pixels.top)};
            const Painting painting = {painter, roof,  square,
                                       0,       &part, .frame = &painter->spare_frame};
            paint_building(painting, building);
            clear_outside_eaves(&painting);
        }
    }
}

#include "game/overview/heat_map.h"

#include "engine/raster/shapes.h"
#include "game/view/scent_marks.h"

// From never watched to always. It also runs from pale to dark, so hue is not all that tells.
static const Colour RAMP[] = {{255, 240, 150}, {255, 170, 50}, {226, 60, 50}, {130, 16, 90}};

#define OPACITY 0.72
// A spot that is watched this rarely is as opaque as any.
#define RARELY 0.02

static Colour colour_for(double share) {
    // Most of what matters to a route is at the low end.
    const double place = sqrt(share) * (COUNT_OF(RAMP) - 1);
    const int below = int_min((int)place, COUNT_OF(RAMP) - 2);
    return colour_mix(RAMP[below], RAMP[below + 1], place - below);
}

typedef struct Tint {
    Pixel pixel;
    unsigned opacity; // out of 256
} Tint;

// Counts between spots are blended to this many parts of a look.
enum { PARTS = 4 };

// Where a row or column of pixels lies among the spots.
typedef struct Between {
    int first;
    int share; // of the next, out of 256
} Between;

static Between between_spots(const Exposure *exposure, double hexes) {
    const double at = (hexes + EXPOSURE_MARGIN) * exposure->spots_per_hex;
    return (Between){real_floor(at), (int)((at - real_floor(at)) * 256)};
}

static int count_down(const Exposure *exposure, int x, Between down, int stance) {
    return exposure_count(exposure, x, down.first, (Stance)stance) * (256 - down.share) +
           exposure_count(exposure, x, down.first + 1, (Stance)stance) * down.share;
}

static void paint_row(const Image *picture, const Camera *camera, const Exposure *exposure,
                      const Tint *tints, int y) {
    const int period = int_max(camera->scale / 4, 4);
    const Vec start = camera_to_world(camera, (Vec){0.5, y + 0.5});
    const Between down = between_spots(exposure, start.y);
    const double pixel_hexes = 1.0 / camera->scale;
    Pixel *row = image_row(picture, y);
    int phase = int_wrap(camera->left + y + camera->top, period);
    int column = INT32_MIN;
    int left[STANCE_COUNT] = {0};
    int right[STANCE_COUNT] = {0};
    for (int x = 0; x < picture->width; x++) {
        const Between across = between_spots(exposure, start.x + x * pixel_hexes);
        for (int stance = 0; stance < STANCE_COUNT && across.first != column; stance++) {
            left[stance] = count_down(exposure, across.first, down, stance);
            right[stance] = count_down(exposure, across.first + 1, down, stance);
        }
        column = across.first;
        const Stance stance = phase < period / 2 ? STANCE_STANDING : STANCE_CROUCHED;
        const int count = left[stance] * (256 - across.share) + right[stance] * across.share;
        if (count > 0) {
            const Tint tint = tints[count / (256 * 256 / PARTS)];
            row[x] =
                pixel_with_alpha(pixel_between(row[x], tint.pixel, tint.opacity), row[x] >> 24);
        }
        phase = phase + 1 < period ? phase + 1 : 0;
    }
}

static const Colour CASING = {26, 12, 44};
static const Colour LANTERN = {255, 255, 235};

// `size` is its radius, in pixels.
static void paint_mark(const Image *picture, Presence presence, Vec at, double size) {
    const double casing = real_max(size / 4, 0.9);
    for (int coat = 0; coat < 2; coat++) {
        const double spread = coat == 0 ? casing : 0;
        if (presence == PRESENCE_SMELL) {
            const double radius = 0.7 * size + spread;
            paint_capsule(picture, (Capsule){at, at, radius, radius},
                          coat == 0 ? CASING : COLOUR_SCENT, 1, 0);
            continue;
        }
        const double radius = real_max(size / 5, 0.6) + spread;
        const Vec arms[] = {{size, 0}, {0, size}};
        for (int i = 0; i < COUNT_OF(arms); i++) {
            paint_capsule(picture,
                          (Capsule){vec_sub(at, arms[i]), vec_add(at, arms[i]), radius, radius},
                          coat == 0 ? CASING : LANTERN, 1, 0);
        }
    }
}

// They stand on a grid that is fixed to the ground, with those of one kind between the other's.
static void paint_marks(const Image *picture, const Camera *camera, const Exposure *exposure,
                        Presence presence) {
    const double spacing = real_max(0.5, 14.0 / camera->scale);
    const double shift = presence == PRESENCE_SMELL ? 0 : 0.5;
    const Vec first = vec_scale(camera_to_world(camera, (Vec){0, 0}), 1 / spacing);
    const Vec last =
        vec_scale(camera_to_world(camera, (Vec){picture->width, picture->height}), 1 / spacing);
    for (int row = real_floor(first.y) - 1; row <= real_floor(last.y) + 1; row++) {
        for (int col = real_floor(first.x) - 1; col <= real_floor(last.x) + 1; col++) {
            const Vec place = vec_scale((Vec){col + shift, row + shift}, spacing);
            const int looks = exposure_presence(exposure, vec_to_point(place), presence);
            const double share = (double)looks / EXPOSURE_LOOKS;
            if (looks > 0) {
                paint_mark(picture, presence, camera_to_pixels(camera, place),
                           spacing * camera->scale * (0.13 + 0.15 * sqrt(share)));
            }
        }
    }
}

void heat_paint(const Image *picture, const Camera *camera, const Exposure *exposure) {
    Tint tints[EXPOSURE_LOOKS * PARTS + 1];
    for (int i = 0; i < COUNT_OF(tints); i++) {
        const double share = (double)i / (EXPOSURE_LOOKS * PARTS);
        tints[i] = (Tint){pixel_of(colour_for(share)),
                          (unsigned)(256 * OPACITY * real_ease(0, RARELY, share))};
    }
    for (int y = 0; y < picture->height; y++) {
        paint_row(picture, camera, exposure, tints, y);
    }
    for (Presence presence = 0; presence < PRESENCE_COUNT; presence++) {
        if (exposure->presences[presence]) {
            paint_marks(picture, camera, exposure, presence);
        }
    }
}

// Returns where it ends.
static double draw_mark_legend(const Overlay *overlay, Presence presence, Vec pen) {
    static const char *const NAMES[PRESENCE_COUNT] = {"smell", "lantern light"};
    const double unit = overlay->unit;
    const Vec at = vec_along(pen, (Vec){7, -5}, unit);
    const Vec arms[] = {{5.5 * unit, unit}, {unit, 5.5 * unit}};
    if (presence == PRESENCE_SMELL) {
        draw_disc(overlay->window, at, 4 * unit, ink_of(COLOUR_SCENT));
    }
    for (int i = 0; i < COUNT_OF(arms) && presence == PRESENCE_LANTERN; i++) {
        draw_panel(overlay->window, vec_sub(at, arms[i]), vec_scale(arms[i], 2), 0,
                   ink_of(LANTERN));
    }
    const TextStyle style = overlay_text_style(overlay, 14, INK_TEXT);
    font_draw(overlay->window, style, (Vec){pen.x + 18 * unit, pen.y}, text_of(NAMES[presence]));
    return pen.x + font_width(style, text_of(NAMES[presence])) + 32 * unit;
}

void heat_draw_legend(const Overlay *overlay, const Exposure *exposure, Vec pen) {
    static const struct {
        const char *label;
        double share;
    } STEPS[] = {{"2%", 0.02}, {"10%", 0.1}, {"25%", 0.25}, {"50%", 0.5}, {"100%", 1}};
    const double unit = overlay->unit;
    const TextStyle style = overlay_text_style(overlay, 14, INK_TEXT);
    const Text title = text_of("Time watched");
    font_draw(overlay->window, style, pen, title);
    pen.x += font_width(style, title) + 16 * unit;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        draw_panel(overlay->window, (Vec){pen.x, pen.y - 13 * unit}, (Vec){20 * unit, 16 * unit},
                   3 * unit, ink_of(colour_for(STEPS[i].share)));
        font_draw(overlay->window, style, (Vec){pen.x + 25 * unit, pen.y}, text_of(STEPS[i].label));
        pen.x += font_width(style, text_of(STEPS[i].label)) + 39 * unit;
    }
    const char *note = "Solid: even if crouched. Striped: less if crouched.";
    for (Presence presence = 0; presence < PRESENCE_COUNT; presence++) {
        if (exposure->presences[presence]) {
            pen.x = draw_mark_legend(overlay, presence, pen);
            note = "Striped: less if crouched.";
        }
    }
    font_draw(overlay->window, overlay_text_style(overlay, 14, INK_QUIET),
              (Vec){pen.x + 6 * unit, pen.y}, text_of(note));
}

#include "game/view/heat.h"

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

static double share_at(const Exposure *exposure, Vec point, Stance stance) {
    const Vec at =
        vec_scale(vec_add(point, (Vec){EXPOSURE_MARGIN, EXPOSURE_MARGIN}), exposure->spots_per_hex);
    const int x = real_floor(at.x);
    const int y = real_floor(at.y);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = real_mix(exposure_count(exposure, x, y + i, stance),
                           exposure_count(exposure, x + 1, y + i, stance), at.x - x);
    }
    return real_mix(rows[0], rows[1], at.y - y) / EXPOSURE_LOOKS;
}

void heat_paint(const Image *picture, const Camera *camera, const Exposure *exposure) {
    const int period = int_max(camera->scale / 4, 4);
    for (int y = 0; y < picture->height; y++) {
        Pixel *row = image_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            const Vec point = camera_to_world(camera, (Vec){x + 0.5, y + 0.5});
            const Stance stance = int_wrap(x + camera->left + y + camera->top, period) < period / 2
                                      ? STANCE_STANDING
                                      : STANCE_CROUCHED;
            const double share = share_at(exposure, point, stance);
            row[x] = pixel_of(colour_mix(colour_of(row[x]), colour_for(share),
                                         OPACITY * real_ease(0, RARELY, share)));
        }
    }
}

void heat_draw_legend(const Overlay *overlay) {
    static const struct {
        const char *label;
        double share;
    } STEPS[] = {{"2%", 0.02}, {"10%", 0.1}, {"25%", 0.25}, {"50%", 0.5}, {"100%", 1}};
    const double unit = overlay->unit;
    const TextStyle style = overlay_text_style(overlay, 14, INK_TEXT);
    const Text title = text_of("Time watched");
    Vec pen = {0, overlay->size.y - HEAT_LEGEND_HEIGHT * unit};
    draw_panel(overlay->window, pen, (Vec){overlay->size.x, HEAT_LEGEND_HEIGHT * unit + 1}, 0,
               (Ink){11, 14, 28, 255});
    pen = vec_along(pen, (Vec){14, 25}, unit);
    font_draw(overlay->window, style, pen, title);
    pen.x += font_width(style, title) + 16 * unit;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        draw_panel(overlay->window, (Vec){pen.x, pen.y - 13 * unit}, (Vec){20 * unit, 16 * unit},
                   3 * unit, ink_of(colour_for(STEPS[i].share)));
        font_draw(overlay->window, style, (Vec){pen.x + 25 * unit, pen.y}, text_of(STEPS[i].label));
        pen.x += font_width(style, text_of(STEPS[i].label)) + 39 * unit;
    }
    font_draw(overlay->window, overlay_text_style(overlay, 14, INK_QUIET),
              (Vec){pen.x + 6 * unit, pen.y},
              text_of("Solid: even if crouched. Striped: less if crouched."));
}

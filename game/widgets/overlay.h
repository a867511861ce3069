// The look of everything written over the world: its colours, type and panels.
#pragma once

#include "game/art/art.h"
#include "game/art/figure_boxes.h"

#define INK_TEXT ((Ink){232, 234, 242, 255})
#define INK_QUIET ((Ink){164, 174, 200, 255})
#define INK_TITLE ((Ink){250, 234, 186, 255})
#define INK_ALARM ((Ink){255, 112, 98, 255})
#define INK_PANEL ((Ink){11, 14, 28, 214})
#define INK_CARD ((Ink){11, 14, 28, 238})
#define INK_RAISED ((Ink){62, 72, 104, 255})
#define INK_BAR ((Ink){11, 14, 28, 255})

// Times the size of the type.
#define LINE_HEIGHT 1.35

typedef struct Overlay {
    Window *window;
    const Art *art;
    Vec size;            // of the window
    double unit;         // pixels that stand for one at 1280 by 720
    FigureBoxes figures; // that it gives way to, by occlusion.h; none outside play
} Overlay;

// A rectangle of the window.
typedef struct Pane {
    Vec corner, size;
} Pane;

static inline Vec pane_point(Pane pane, double across, double down) {
    return vec_add(pane.corner, (Vec){pane.size.x * across, pane.size.y * down});
}

static inline Pane pane_inset(Pane pane, double x, double y) {
    return (Pane){vec_add(pane.corner, (Vec){x, y}), vec_along(pane.size, (Vec){x, y}, -2)};
}

static inline bool pane_holds(Pane pane, Vec point) {
    const Vec within = vec_sub(point, pane.corner);
    return within.x >= 0 && within.y >= 0 && within.x < pane.size.x && within.y < pane.size.y;
}

// These cut a strip off one side of a pane, and return it.
Pane pane_take_top(Pane *pane, double height);
Pane pane_take_bottom(Pane *pane, double height);
Pane pane_take_left(Pane *pane, double width);
Pane pane_take_right(Pane *pane, double width);

// A key and what it does.
typedef struct Prompt {
    KeyLabel key;
    const char *action;
} Prompt;

// However large the text, a window has room for this many units.
enum { LEAST_UNITS_ACROSS = 620, LEAST_UNITS_DOWN = 470 };

Overlay overlay_begin(Window *window, const Art *art);

// The same, with everything that many times larger, as far as there is room.
Overlay overlay_begin_magnified(Window *window, const Art *art, double factor);

// A place given from 0 to 1 across and down the window.
static inline Vec overlay_point(const Overlay *overlay, Vec share) {
    return pane_point((Pane){.size = overlay->size}, share.x, share.y);
}

// The radius is in units.
void overlay_panel(const Overlay *overlay, Pane pane, double radius, Ink ink);

Ink ink_of(Colour colour);

// Opaque, whatever the ink.
Pixel ink_pixel(Ink ink);

// Sizes are in units.
TextStyle overlay_title_style(const Overlay *overlay, double size, Ink ink);
TextStyle overlay_text_style(const Overlay *overlay, double size, Ink ink);

// Text that wraps at `width` and is cut off, with an ellipsis, after `most_lines`.
typedef struct Paragraph {
    TextStyle style;
    Text text;
    double width;
    int most_lines;
} Paragraph;

Vec paragraph_size(Paragraph paragraph);

// `align` is 0 to put the left edge at `top.x`, and 0.5 the middle.
void paragraph_draw(const Overlay *overlay, Paragraph paragraph, Vec top, double align);

// One line, halfway down a pane. It shrinks a little to fit, and then is cut short.
void overlay_label(const Overlay *overlay, TextStyle style, Text text, Pane pane, double align);

// A key cap, from the middle of its left side.
double overlay_key_width(const Overlay *overlay, const KeyLabel *key);
void overlay_key(const Overlay *overlay, const KeyLabel *key, Vec left, double opacity);

// A caption on a panel, standing on `bottom_centre` and kept inside the window. It fades over a
// figure.
Vec overlay_caption_size(const Overlay *overlay, Text text);
void overlay_caption(const Overlay *overlay, Text text, Vec bottom_centre, Ink ink, double opacity);

// A regular polygon with a corner at the top, and at most eight. The radius is in units.
void overlay_regular(const Overlay *overlay, Vec centre, double radius, int corners, Ink ink);

// How many of a row of keys, from the first, fit in a width.
int overlay_prompts_that_fit(const Overlay *overlay, const Prompt *prompts, int count,
                             double width);

// A row of keys, each drawn as a key cap.
double overlay_prompts_width(const Overlay *overlay, const Prompt *prompts, int count);
void overlay_prompts(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                     double opacity);

// The same, on a panel. It fades over a figure.
Pane overlay_prompt_bar_pane(const Overlay *overlay, const Prompt *prompts, int count, Vec centre);
void overlay_prompt_bar(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                        double opacity);

// The look of everything written over the world: its colours, type and panels.
#pragma once

#include "game/view/art.h"

#define INK_TEXT ((Ink){232, 234, 242, 255})
#define INK_QUIET ((Ink){164, 174, 200, 255})
#define INK_TITLE ((Ink){250, 234, 186, 255})
#define INK_ALARM ((Ink){255, 112, 98, 255})
#define INK_PANEL ((Ink){11, 14, 28, 214})
#define INK_CARD ((Ink){11, 14, 28, 238})
#define INK_RAISED ((Ink){62, 72, 104, 255})
#define INK_BAR ((Ink){11, 14, 28, 255})

typedef struct Overlay {
    Window *window;
    const Art *art;
    Vec size;    // of the window
    double unit; // pixels that stand for one at 1280 by 720
} Overlay;

// A key and what it does.
typedef struct Prompt {
    KeyLabel key;
    const char *action;
} Prompt;

Overlay overlay_begin(Window *window, const Art *art);

Ink ink_of(Colour colour);

// Opaque, whatever the ink.
Pixel ink_pixel(Ink ink);

// Sizes are in units.
TextStyle overlay_title_style(const Overlay *overlay, double size, Ink ink);
TextStyle overlay_text_style(const Overlay *overlay, double size, Ink ink);

// Text that wraps at `width` and is cut off after `most_lines`.
typedef struct Paragraph {
    TextStyle style;
    Text text;
    double width;
    int most_lines;
} Paragraph;

Vec paragraph_size(Paragraph paragraph);

// `align` is 0 to put the left edge at `top.x`, and 0.5 the middle.
void paragraph_draw(const Overlay *overlay, Paragraph paragraph, Vec top, double align);

// A caption on a panel, standing on `bottom_centre` and kept inside the window.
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

// The same, on a panel.
void overlay_prompt_bar(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                        double opacity);

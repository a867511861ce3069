// UTF-8 text over the canvas. stb_truetype draws each glyph at the size asked for, so it is sharp.
#pragma once

#include "engine/base/text.h"
#include "engine/platform/draw.h"

typedef struct Font Font;

typedef struct TextStyle {
    Font *font;
    double size; // of an em, in pixels
    Ink ink;
} TextStyle;

// Returns NULL and the reason if the file is not a font, or is damaged. The font lives in `arena`,
// and draws on one window.
Font *font_load(Arena *arena, const char *path, const char **failure);

double font_width(TextStyle style, Text text);

// Draws one line, from the left end of its baseline.
void font_draw(Window *window, TextStyle style, Vec origin, Text text);

// Takes as many words from `rest` as fit in a width, splitting a word only if it must.
Text font_take_line(TextStyle style, Text *rest, double width);

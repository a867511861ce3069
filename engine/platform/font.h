// UTF-8 text over the canvas. stb_truetype draws each glyph at the size asked for, so it is sharp.
#pragma once

#include "engine/platform/draw.h"
#include "engine/text/text.h"

typedef struct Font Font;

// The installed fonts, which stand in for a character that a font lacks. None is looked for or
// read until it is needed. They live in `arena`, and several fonts of one thread may share them.
typedef struct Fallbacks Fallbacks;

Fallbacks *fallbacks_new(Arena *arena);

typedef struct TextStyle {
    Font *font;
    double size; // of an em, in pixels
    Ink ink;
} TextStyle;

// Returns NULL and the reason if the file is not a font, or is damaged. The font lives in `arena`,
// and draws on one window.
Font *font_load(Arena *arena, const char *path, Fallbacks *fallbacks, const char **failure);

// False if the character would show as a box.
bool font_can_draw(const Font *font, Codepoint codepoint);

double font_width(TextStyle style, Text text);

// Draws one line, from the left end of its baseline.
void font_draw(Window *window, TextStyle style, Vec origin, Text text);

// Takes as many words from `rest` as fit in a width, splitting a word only if it must. Chinese and
// Japanese, which have no spaces, break between characters.
Text font_take_line(TextStyle style, Text *rest, double width);

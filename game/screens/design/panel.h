// A column of controls that is laid out afresh for each click and each frame, and scrolls.
#pragma once

#include "game/edit/properties.h"
#include "game/widgets/overlay.h"

// In units.
#define SWATCH_SIZE 40.0

typedef enum ControlKind {
    CONTROL_TITLE,
    CONTROL_HEADING,
    CONTROL_NOTE,
    CONTROL_QUOTE,  // a note of a fixed height, so that nothing under it moves as it changes
    CONTROL_SWITCH, // a line with a box to tick
    CONTROL_CHIP,   // a word to click
    CONTROL_SWATCH, // a picture to click
    CONTROL_ROW,    // a line to click, with its detail on the right
} ControlKind;

typedef enum Click {
    CLICK_NOTHING,
    CLICK_PROPERTY, // `index` is the property
    CLICK_SHAPE,
    CLICK_BRUSH,
    CLICK_BRUSH_SIZE,
    CLICK_HEIGHT,
    CLICK_CONSTRAINT,
    CLICK_CLEAR_CONSTRAINTS,
    CLICK_SELECT, // an object
    CLICK_MATCH,  // a guard
    CLICK_SEEK,   // a tick
    CLICK_SAVE_PROOF,
    CLICK_TURN,
    CLICK_DUPLICATE,
    CLICK_DELETE,
} Click;

typedef struct Control {
    Text text, detail;
    Click click;
    int index;
    Text value;
    const Image *picture;
    bool is_chosen;
    // The panel fills these in.
    ControlKind kind;
    Pane pane;
} Control;

typedef struct Panel {
    Arena *arena;
    const Overlay *overlay;
    Pane pane;
    double scroll; // in pixels
    Vec pen;       // from the top left of all that it holds
    double line;   // the height of what is on the line in hand
    ARRAY(Control) controls;
} Panel;

// Chips and swatches run on along a line, and the rest each take their own.
void panel_add(Panel *panel, ControlKind kind, Control control);

// A title, a heading or a note.
void panel_say(Panel *panel, ControlKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

void panel_end_line(Panel *panel);

void panel_scroll_to(Panel *panel, double scroll);

// How far it can be scrolled.
double panel_overflow(const Panel *panel);

// The one that can be clicked at a point of the window, or NULL.
const Control *panel_control_at(const Panel *panel, Vec point);

// Its pictures go into the canvas, which has `stretch` of the window's pixels to each of its own.
void panel_paint(const Panel *panel, const Image *canvas, double stretch);
void panel_draw(const Panel *panel, Vec pointer);

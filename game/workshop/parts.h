// What the files of the workshop share. Private to game/workshop.
#pragma once

#include "game/app/play.h"
#include "game/design/appraiser.h"
#include "game/design/pointee.h"
#include "game/view/pen.h"
#include "game/workshop/lens.h"
#include "game/workshop/workshop.h"

// The bars round the map, in units.
#define HEADER_HEIGHT 34.0
#define FOOTER_HEIGHT 92.0
#define PALETTE_WIDTH 138.0

typedef enum Show { SHOW_PATROLS, SHOW_ROUTE, SHOW_EXPOSURE, SHOW_COUNT } Show;

// A tool is the pointer, a brush for each terrain, or one for heights.
enum {
    TOOL_POINTER,
    TOOL_FIRST_TERRAIN,
    TOOL_RAISE = TOOL_FIRST_TERRAIN + TERRAIN_COUNT,
    TOOL_LOWER,
    TOOL_HEIGHT,
    TOOL_COUNT,
};

typedef enum Drag { DRAG_NONE, DRAG_MAP, DRAG_TIME, DRAG_PAINT } Drag;

// Playing the level from a place of the designer's choosing.
typedef struct Tryout {
    Arena arena;
    Level level;
    Stage stage;
    Run run;
    Play *play; // NULL unless one is going on
    Notice notice;
} Tryout;

struct Workshop {
    Arena *arena;
    const Settings *settings;
    Window *window;
    Studio studio;
    Draft *draft;
    Appraiser *appraiser;

    // What is on show. The scene is NULL while there is nothing.
    Edition edition;
    Arena stage_arena;
    const Stage *stage;
    Scene *scene;
    Arena ground_arena;
    Text ground_name;
    Report ground_errors;
    Rehearsal rehearsal;
    Lens lens;
    Tryout tryout;
    double seconds; // on the slider
    bool is_running;
    bool is_behind; // the draft
    bool must_draw;
    bool shows[SHOW_COUNT];

    bool is_leaving; // it has been asked once, with paint unsaved
    bool has_given_up_paint;
    int tool, height, brush_radius;
    Drag drag;
    Vec pointer;   // in the window's pixels
    uint64_t held; // a bit for each binding

    char notice[160];
    double notice_seconds;
    double error_seconds; // for which the file has been broken
    double last_frame, last_drawn;
};

// workshop.c
void workshop_notify(Workshop *workshop, const char *format, ...) PRINTF_LIKE(2, 3);
void workshop_follow_file(Workshop *workshop);
void workshop_rehearse(Workshop *workshop);
void workshop_try_out(Workshop *workshop, Cell start);
// The end of the slider.
Ticks workshop_span(const Workshop *workshop);

// Where the slider is.
static inline Ticks workshop_tick(const Workshop *workshop) {
    return real_floor(workshop->seconds * TICKS_PER_SECOND + 0.5);
}

static inline Overlay workshop_overlay(const Workshop *workshop) {
    return overlay_begin(workshop->window, workshop->studio.art);
}

static inline const Appraisal *workshop_appraisal(const Workshop *workshop) {
    return appraiser_appraisal(workshop->appraiser);
}

// hands.c: the keys and the mouse.
typedef enum Verb {
    VERB_PAN_ACROSS,
    VERB_PAN_DOWN,
    VERB_DRAG,
    VERB_ZOOM,
    VERB_FIT,
    VERB_SHOW,
    VERB_RUN,
    VERB_WIND,
    VERB_RESTART,
    VERB_PLAY,
    VERB_CLICK,
    VERB_FREE_POINT,
    VERB_TOOL,
    VERB_POINTER,
    VERB_BRUSH_SIZE,
    VERB_QUIT,
} Verb;

// Returns false to leave.
bool hands_handle(Workshop *workshop, Input input);
void hands_follow_held(Workshop *workshop, double seconds);
KeyLabel hands_label(Verb verb, int value);
bool hands_is_key(Verb verb, KeyCode key);
// False if the pointer is not over the map's part of the window.
bool hands_pointee(const Workshop *workshop, Pointee *pointee);

// brushes.c
void brushes_drag(Workshop *workshop, Vec from, Vec to);
void brushes_widen(Workshop *workshop);
void brushes_undo(Workshop *workshop, bool again);
void brushes_save(Workshop *workshop);

// palette.c: the column of tools and overlays.
void palette_click(Workshop *workshop);
void palette_toggle(Workshop *workshop, Show show);
void palette_draw(const Workshop *workshop, const Overlay *overlay);

// markup.c: what is drawn on the map.
void markup_paint(const Workshop *workshop, const Sheet *sheet);
void markup_draw(const Workshop *workshop, const Overlay *overlay, const Sheet *sheet);

// bars.c: the header, the footer and its slider.
bool bars_slider_contains(const Overlay *overlay, Vec point);
double bars_slider_share(const Overlay *overlay, Vec point);
void bars_draw(const Workshop *workshop, const Overlay *overlay);

// faults.c: errors and warnings, over the map.
void faults_draw(const Workshop *workshop, const Overlay *overlay);

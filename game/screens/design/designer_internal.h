// What the files of the design screen share. Private to game/screens/design.
#pragma once

#include "game/analysis/analyser.h"
#include "game/document/picked_place.h"
#include "game/overview/pen.h"
#include "game/screens/design/designer.h"
#include "game/screens/design/map_camera.h"
#include "game/screens/play/play.h"

// The bars round the map, in units.
#define HEADER_HEIGHT 34.0
#define FOOTER_HEIGHT 92.0
#define PALETTE_WIDTH 138.0

typedef enum MapOverlay {
    MAP_OVERLAY_PATROLS,
    MAP_OVERLAY_ROUTE,
    MAP_OVERLAY_EXPOSURE,
    MAP_OVERLAY_COUNT
} MapOverlay;

// A tool is the pointer, a brush for each terrain, or one for heights.
enum {
    PALETTE_POINTER,
    PALETTE_FIRST_TERRAIN,
    PALETTE_RAISE = PALETTE_FIRST_TERRAIN + TERRAIN_COUNT,
    PALETTE_LOWER,
    PALETTE_HEIGHT,
    PALETTE_COUNT,
};

typedef enum Drag { DRAG_NONE, DRAG_MAP, DRAG_TIME, DRAG_PAINT } Drag;

// Playing the level from a place of the designer's choosing.
typedef struct Playtest {
    Arena arena;
    Level level;
    Stage stage;
    Run run;
    Play *play; // NULL unless one is going on
    Notice notice;
} Playtest;

struct Designer {
    Arena *arena;
    const Settings *settings;
    Window *window;
    ViewResources resources;
    Document *document;
    Workers *analysis_workers;
    Analyser *analyser;

    // What is on show. The scene is NULL while there is nothing.
    Revision revision;
    Arena stage_arena;
    const Stage *stage;
    Scene *scene;
    Arena ground_arena;
    Text ground_name;
    Report ground_errors;
    SimPreview preview;
    MapCamera map_camera;
    Playtest playtest;
    double seconds; // on the slider
    bool is_running;
    bool is_behind; // the document
    bool must_draw;
    bool shows[MAP_OVERLAY_COUNT];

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

// designer.c
void designer_notify(Designer *designer, const char *format, ...) PRINTF_LIKE(2, 3);
void designer_follow_file(Designer *designer);
void designer_restart_preview(Designer *designer);
void designer_playtest(Designer *designer, Point start);
// The end of the slider.
Ticks designer_span(const Designer *designer);

// Where the slider is.
static inline Ticks designer_tick(const Designer *designer) {
    return real_floor(designer->seconds * TICKS_PER_SECOND + 0.5);
}

static inline Overlay designer_overlay(const Designer *designer) {
    return overlay_begin(designer->window, designer->resources.art);
}

static inline const Analysis *designer_analysis(const Designer *designer) {
    return analyser_analysis(designer->analyser);
}

// input.c: the keys and the mouse.
typedef enum Operation {
    OPERATION_PAN_ACROSS,
    OPERATION_PAN_DOWN,
    OPERATION_DRAG,
    OPERATION_ZOOM,
    OPERATION_FIT,
    OPERATION_OVERLAY,
    OPERATION_RUN,
    OPERATION_WIND,
    OPERATION_RESTART,
    OPERATION_PLAY,
    OPERATION_CLICK,
    OPERATION_FREE_POINT,
    OPERATION_TOOL,
    OPERATION_POINTER,
    OPERATION_BRUSH_SIZE,
    OPERATION_QUIT,
} Operation;

// Returns false to leave.
bool designer_input_handle(Designer *designer, Input input);
void designer_input_follow_held(Designer *designer, double seconds);
KeyLabel designer_input_label(Operation operation, int value);
bool designer_input_is_key(Operation operation, KeyCode key);
// False if the pointer is not over the map's part of the window.
bool designer_picked_place(const Designer *designer, PickedPlace *picked);

// brushes.c
void brushes_drag(Designer *designer, Vec from, Vec to);
void brushes_widen(Designer *designer);
void brushes_undo(Designer *designer, bool again);
void brushes_save(Designer *designer);

// palette.c: the column of tools and overlays.
void palette_click(Designer *designer);
void palette_toggle(Designer *designer, MapOverlay show);
void palette_draw(const Designer *designer, const Overlay *overlay);

// map_overlays.c: what is drawn on the map.
void map_overlays_paint(const Designer *designer, const MapPicture *map_picture);
void map_overlays_draw(const Designer *designer, const Overlay *overlay,
                       const MapPicture *map_picture);

// Its path, which may be empty, and its stops.
void map_overlays_paint_round(const MapPicture *map_picture, Pen pen, const Round *round,
                              PatrolPath path);

// event_overlays.c: the part of that which is about `when` statements.
void event_overlays_paint(const Designer *designer, const MapPicture *map_picture);
void event_overlays_draw_legend(const Overlay *overlay, Vec origin);
void event_overlays_draw(const Designer *designer, const Overlay *overlay,
                         const MapPicture *map_picture);

// bars.c: the header, the footer and its slider.
bool bars_slider_contains(const Overlay *overlay, Vec point);
double bars_slider_share(const Overlay *overlay, Vec point);
void bars_draw(const Designer *designer, const Overlay *overlay);

// diagnostics.c: errors and warnings, over the map.
void diagnostics_draw(const Designer *designer, const Overlay *overlay);

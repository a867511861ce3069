// What the files of the design screen share. Private to game/screens/design.
#pragma once

#include "game/analysis/analyser.h"
#include "game/document/picked_place.h"
#include "game/edit/brush_stroke.h"
#include "game/edit/selection.h"
#include "game/edit/snap.h"
#include "game/overview/pen.h"
#include "game/screens/design/designer.h"
#include "game/screens/design/map_camera.h"
#include "game/screens/design/panel.h"
#include "game/screens/design/swatches.h"
#include "game/screens/play/play.h"

// The bars round the map, in units.
#define HEADER_HEIGHT 34.0
#define FOOTER_HEIGHT 92.0
#define TOOL_LIST_WIDTH 112.0
#define INSPECTOR_WIDTH 232.0

typedef enum MapOverlay {
    MAP_OVERLAY_PATROLS,
    MAP_OVERLAY_ROUTE,
    MAP_OVERLAY_EXPOSURE,
    MAP_OVERLAY_TIMING,
    MAP_OVERLAY_COUNT
} MapOverlay;

// Between the first two and the last there is one for each kind of object, up to the event.
typedef enum DesignTool {
    DESIGN_SELECT,
    DESIGN_PAINT,
    DESIGN_FIRST_OBJECT,
    DESIGN_ROUTE = DESIGN_FIRST_OBJECT + OBJECT_EVENT + 1,
    DESIGN_TOOL_COUNT,
} DesignTool;

// There is a brush for each terrain, and then these.
enum { PAINT_RAISE = TERRAIN_COUNT, PAINT_LOWER, PAINT_HEIGHT, PAINT_COUNT };

enum { WIDEST_BRUSH_RADIUS = 2 };

typedef enum RoomShape { SHAPE_RECTANGLE, SHAPE_ROUND, SHAPE_CORNERS, SHAPE_COUNT } RoomShape;

typedef enum Constraint { CONSTRAINT_VIA, CONSTRAINT_AVOID, CONSTRAINT_COUNT } Constraint;

// What the left button is held for. Those from DRAG_PAINT on are actions on the document.
typedef enum Drag {
    DRAG_NONE,
    DRAG_TIME,
    DRAG_UNDECIDED, // with the select tool, until the pointer moves
    DRAG_BOX,
    DRAG_CORNER, // the first of a wall
    DRAG_PAINT,
    DRAG_MOVE,
    DRAG_HANDLE,
    DRAG_INSERT,
    DRAG_PLACE,
} Drag;

// One version of the level, with its objects and those of them that are selected.
typedef struct LevelObjects {
    Revision revision;
    Arena arena;
    Objects objects;
    Selection selection;
} LevelObjects;

// The tool in hand, and what it is set to.
typedef struct Toolbox {
    DesignTool tool;
    int brush, height, brush_radius;
    RoomShape shape;
    Constraint constraint;
    PropertyValues values;
} Toolbox;

// What is being done with the pointer.
typedef struct Mouse {
    Drag drag;
    bool is_stale; // the pointer has moved since the draft last followed it
    Point from;    // where the button went down
    ObjectHit hit;
    int middle;  // the handle that an insertion follows, or NO_HANDLE
    Arena arena; // for the stroke
    BrushStroke stroke;
    // These last from one click to the next.
    Point corners[POLYGON_CORNER_LIMIT];
    int corner_count;
    bool is_laying;    // stops, for the selected round
    bool lacks_facing; // its first stop was only clicked, and faces south for want of a choice
} Mouse;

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
    const Trigger *fired; // in the preview, or NULL
    MapCamera map_camera;
    Playtest playtest;
    double seconds; // on the slider
    bool is_running;
    bool must_draw;
    bool shows[MAP_OVERLAY_COUNT];

    LevelObjects draft;
    LevelObjects before; // the action in hand
    LevelObjects clipboard;
    int handle; // of the one selected object, or NO_HANDLE
    Toolbox toolbox;
    Mouse mouse;
    PlaceList constraints[CONSTRAINT_COUNT];
    Swatches swatches;
    double scroll; // of the inspector

    bool is_leaving; // it has been asked once, with edits unsaved
    bool has_given_up_edits;
    bool is_panning;
    Vec pointer;   // in the window's pixels
    uint64_t held; // a bit for each binding

    char notice[240];
    double notice_seconds;
    bool is_refusing;      // the notice says why an edit cannot be made
    char rescue_note[160]; // where the draft went that the file last overruled
    double error_seconds;  // for which the file has been broken
    double last_frame, last_drawn;
};

// designer.c
void designer_notify(Designer *designer, const char *format, ...) PRINTF_LIKE(2, 3);
// Shows the draft, if that has changed.
void designer_catch_up(Designer *designer);
void designer_restart_preview(Designer *designer);
void designer_restart_analysis(Designer *designer);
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

// It is not, while the level is shown as an event leaves it.
static inline bool designer_shows_route(const Designer *designer) {
    return designer->shows[MAP_OVERLAY_ROUTE] && !designer->fired &&
           designer_analysis(designer)->part == ANALYSIS_COUNT;
}

// The one selected object, or NULL.
static inline const Object *level_objects_only(const LevelObjects *held) {
    return held->selection.count == 1 ? &held->objects.list.items[held->selection.items[0]] : NULL;
}

// The round that a click would add a stop to, or NULL.
static inline const Object *designer_laid_round(const Designer *designer) {
    const Object *only = level_objects_only(&designer->draft);
    return designer->mouse.is_laying && only && only->round ? only : NULL;
}

static inline bool drag_is_on_map(Drag drag) {
    return drag != DRAG_NONE && drag != DRAG_TIME;
}

static inline bool drag_is_action(Drag drag) {
    return drag >= DRAG_PAINT;
}

static inline bool drag_moves_objects(Drag drag) {
    return drag_is_action(drag) && drag != DRAG_PAINT;
}

static inline bool tool_adds_object(DesignTool tool) {
    return tool >= DESIGN_FIRST_OBJECT && tool < DESIGN_ROUTE;
}

static inline ObjectKind tool_object(DesignTool tool) {
    return (ObjectKind)(tool - DESIGN_FIRST_OBJECT);
}

// input.c: the keys, and where the mouse's input goes.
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
    OPERATION_NEXT_TOOL,
    OPERATION_NEXT_KIND,
    OPERATION_BACK,
    OPERATION_FINISH,
    OPERATION_TURN,
    OPERATION_DELETE,
    OPERATION_QUIT,
} Operation;

// Returns false to leave.
bool designer_input_handle(Designer *designer, Input input);
void designer_input_follow_held(Designer *designer, double seconds);
KeyLabel designer_input_label(Operation operation, int value);
bool designer_input_is_key(Operation operation, KeyCode key);
bool designer_input_is_free(const Designer *designer);

// mouse.c: the left button, over the map.
// False if the pointer is not over the map's part of the window.
bool designer_picked_place(const Designer *designer, PickedPlace *picked);
Point mouse_point(const Designer *designer);
// How far a click may miss by.
Fixed mouse_reach(const Designer *designer);
Snapper mouse_snapper(const Designer *designer, const LevelObjects *held, const Selection *moving);
ObjectHit mouse_hit(const Designer *designer);
void mouse_press(Designer *designer);
void mouse_move(Designer *designer, Vec from);
// Once a frame, since reading the level for each move of the pointer would fall behind.
void mouse_follow(Designer *designer);
void mouse_release(Designer *designer);
// Takes back the last of a drag, some clicks, a tool and a selection.
void mouse_back_out(Designer *designer);
void mouse_choose_tool(Designer *designer, DesignTool tool);

// editing.c: actions on the document. Each is built from `before`, however often it is proposed.
void level_objects_free(LevelObjects *held);
void level_objects_copy(LevelObjects *to, const LevelObjects *from);
void editing_follow_file(Designer *designer);
void editing_select(Designer *designer, int object);
void editing_begin(Designer *designer);
LevelEdit editing_new_edit(const Designer *designer, Arena *arena);
// These three say why, and return false, if the level would have an error.
bool editing_propose_bytes(Designer *designer, Text bytes);
bool editing_propose(Designer *designer, LevelEdit *edit);
bool editing_propose_addition(Designer *designer, LevelEdit *edit); // and selects what it adds
void editing_commit(Designer *designer);
void editing_cancel(Designer *designer);
void editing_undo(Designer *designer, bool again);
void editing_save(Designer *designer);

// commands.c: what keys and buttons do to the selection.
void commands_set_property(Designer *designer, Property property, Text value);
void commands_turn(Designer *designer, bool is_fine);
void commands_nudge(Designer *designer, Point offset);
void commands_delete(Designer *designer);
void commands_copy(Designer *designer, bool cuts);
void commands_paste(Designer *designer, const LevelObjects *from);
void commands_match_round(Designer *designer, int guard);

// select_tool.c
void select_tool_press(Designer *designer);
void select_tool_follow(Designer *designer);
void select_tool_release(Designer *designer);

// place_tool.c: the tools that add something.
// Where a click would put the tool's object. Returns false if it needs a wall, and has none.
bool place_tool_point(const Designer *designer, Point *point);
Prop place_tool_prop(const Designer *designer, Point point);
void place_tool_press(Designer *designer);
void place_tool_follow(Designer *designer);
void place_tool_release(Designer *designer);
void place_tool_finish(Designer *designer);

// event_tool.c
void event_tool_press(Designer *designer);

// route_tool.c: steering the solver, and keeping what it finds.
void route_tool_press(Designer *designer);
void route_tool_clear(Designer *designer);
void route_tool_save_proof(Designer *designer);

// brushes.c
void brushes_drag(Designer *designer, Vec from, Vec to);
void brushes_follow(Designer *designer);

// tool_list.c: the column of tools and overlays.
const char *tool_name(DesignTool tool);
void tool_list_click(Designer *designer);
void tool_list_toggle(Designer *designer, MapOverlay show);
void tool_list_draw(const Designer *designer, const Overlay *overlay);

// inspector.c: the column about the tool, or else the selection, or else the level.
bool inspector_contains(const Overlay *overlay, Vec point);
Panel inspector_lay_out(Designer *designer, const Overlay *overlay, Arena *arena);
void inspector_click(Designer *designer);
void inspector_scroll(Designer *designer, int direction);
// Chooses the next or the last of its first pictures.
void inspector_step(Designer *designer, int direction);

// level_panel.c: the part of that which is about the route, the rounds and the events.
void level_panel_add(const Designer *designer, Panel *panel);
void level_panel_add_route(const Designer *designer, Panel *panel);
void level_panel_add_round(const Designer *designer, const Object *guard, Panel *panel);
// NULL if it is not known.
const RoundTiming *designer_timing(const Designer *designer, int guard);
int designer_guard_of(const Designer *designer, const Object *object);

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

// tool_overlays.c: the selection, and what the tool would do.
void tool_overlays_paint(const Designer *designer, const MapPicture *map_picture);
void tool_overlays_draw(const Designer *designer, const Overlay *overlay,
                        const MapPicture *map_picture);

// bars.c: the header, the footer and its slider.
bool bars_slider_contains(const Overlay *overlay, Vec point);
double bars_slider_share(const Overlay *overlay, Vec point);
double bars_slider_x(const Overlay *overlay, double share);
void bars_draw(const Designer *designer, const Overlay *overlay);

// round_lanes.c: when each guard walks and stands, over the slider.
void round_lanes_draw(const Designer *designer, const Overlay *overlay);

// diagnostics.c: errors and warnings, over the map.
void diagnostics_draw(const Designer *designer, const Overlay *overlay);

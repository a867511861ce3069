// What the design screen draws on the map: patrols, the route, names, heights and the pointer's
// place.
#include "game/overview/route_drawing.h"
#include "game/screens/design/designer_internal.h"
#include "game/view/figure.h"

static const Pen PATROL_PEN = {{255, 150, 130}, 1.6, 7, 6};
static const Pen CURSOR_PEN = {{255, 255, 255}, .width = 1.6};

// Past this many in view, labels would only hide the map.
enum { MOST_LABELS = 80 };

// In units to a hex.
#define SMALLEST_CELL_WITH_DIGIT 15.0

void map_overlays_paint_round(const MapPicture *map_picture, Pen pen, const Round *round,
                              PatrolPath path) {
    Arena arena = {0};
    Vec *line = ARENA_NEW(&arena, Vec, path.count);
    for (int i = 0; i < path.count; i++) {
        line[i] = vec_of(path.items[i]);
    }
    pen_draw(map_picture, pen, line, path.count);
    for (int i = 1; i < path.count && round->patrol == PATROL_LOOP; i++) {
        pen_arrow(map_picture, pen.colour, line[i - 1], line[i]);
    }
    for (int i = 0; i < round->stops.count; i++) {
        pen_dot(map_picture, pen.colour, vec_of(round->stops.items[i].position), 3);
    }
    arena_free(&arena);
}

static void paint_patrols(const Designer *designer, const MapPicture *map_picture) {
    const PatrolPathList *patrols = &designer_analysis(designer)->patrols;
    const Level *level = designer->stage->level;
    // Paths are not traced during a drag, so those of rounds that it may be moving are left out.
    const bool is_known = !drag_moves_objects(designer->mouse.drag);
    for (int i = 0; i < level->guards.count; i++) {
        map_overlays_paint_round(map_picture, PATROL_PEN, &level->guards.items[i].round,
                                 i < patrols->count && is_known ? patrols->items[i]
                                                                : (PatrolPath){0});
    }
}

// Round the cells within a radius of one.
static void paint_outline(const MapPicture *map_picture, Cell middle, int radius) {
    const CellRange range = cells_about(middle, radius);
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        for (int side = 0; side < SIDE_COUNT && hex_distance(cell, middle) <= radius; side++) {
            const Vec ends[] = {vec_of(hex_corner(cell, (HexCorner)side)),
                                vec_of(hex_corner(cell, (HexCorner)((side + 1) % CORNER_COUNT)))};
            if (hex_distance(hex_neighbour(cell, (HexSide)side), middle) > radius) {
                pen_draw(map_picture, CURSOR_PEN, ends, 2);
            }
        }
    }
}

// Over an object, the select tool outlines that instead.
static bool names_place(const Designer *designer, PickedPlace *picked) {
    const DesignTool tool = designer->toolbox.tool;
    if (tool > DESIGN_PAINT || !designer_picked_place(designer, picked)) {
        return false;
    }
    const ObjectHit hit = mouse_hit(designer);
    return tool == DESIGN_PAINT ||
           (designer->mouse.drag == DRAG_NONE && (hit.object == NO_OBJECT || hit.is_floor));
}

void map_overlays_paint(const Designer *designer, const MapPicture *map_picture) {
    const Analysis *analysis = designer_analysis(designer);
    if (designer->shows[MAP_OVERLAY_PATROLS]) {
        event_overlays_paint(designer, map_picture);
        paint_patrols(designer, map_picture);
    }
    if (designer_shows_route(designer)) {
        route_paint(map_picture, &analysis->solution);
    }
    scene_paint_figures(designer->scene);
    tool_overlays_paint(designer, map_picture);
    PickedPlace picked;
    if (names_place(designer, &picked)) {
        const bool is_brush = designer->toolbox.tool == DESIGN_PAINT;
        if (map_contains(&designer->stage->level->map, picked.cell)) {
            paint_outline(map_picture, picked.cell, is_brush ? designer->toolbox.brush_radius : 0);
        }
        if (!is_brush) {
            pen_dot(map_picture, CURSOR_PEN.colour, vec_of(picked.position), 3.5);
        }
    }
}

// With how the guard differs from the usual: "Ada, lantern, has brass, tuned".
static Text guard_label(Arena *arena, const Stage *stage, int index) {
    const Level *level = stage->level;
    const GuardSpec *guard = &level->guards.items[index];
    Buffer label = {.arena = arena};
    buffer_append(&label, guard->name);
    if (guard->kind != GUARD_WATCHMAN) {
        buffer_printf(&label, ", %s", GUARD_TYPES[guard->kind].keyword);
    }
    buffer_printf(&label, "%s", guard->starts_asleep ? ", asleep" : "");
    if (guard->delay > 0) {
        buffer_printf(&label, ", delay %s", format_time(guard->delay).chars);
    }
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        if (carried.guard == index) {
            buffer_printf(&label, ", has %.*s",
                          TEXT_ARG(stage->things[carried.kind][carried.index].name));
        }
    }
    bool is_tuned = false;
    for (int i = 0; i < level->rules.changes.count; i++) {
        is_tuned |= level->rules.changes.items[i].guard == index;
    }
    buffer_printf(&label, "%s", is_tuned ? ", tuned" : "");
    return buffer_text(&label);
}

static void draw_names(const Designer *designer, const Overlay *overlay,
                       const MapPicture *map_picture) {
    const Level *level = designer->stage->level;
    const Camera *camera = &designer->map_camera.camera;
    for (int i = 0, drawn = 0; i < level->places.count && drawn < MOST_LABELS; i++) {
        const Vec place = vec_of(level->places.items[i].position);
        drawn += camera_sees(camera, place, 0);
        pen_label(overlay, map_picture, place, LABEL_BELOW, level->places.items[i].name, INK_TITLE);
    }
    for (int i = 0, drawn = 0; i < level->guards.count && drawn < MOST_LABELS; i++) {
        const Vec head = vec_sub(designer->scene->guards[i].position, (Vec){0, FIGURE_HEIGHT});
        if (!camera_sees(camera, head, 0)) {
            continue;
        }
        drawn++;
        Arena scratch = {0};
        pen_label(overlay, map_picture, head, LABEL_ABOVE,
                  guard_label(&scratch, designer->stage, i), ink_of(PATROL_PEN.colour));
        arena_free(&scratch);
    }
}

static void draw_heights(const Designer *designer, const Overlay *overlay,
                         const MapPicture *map_picture) {
    const Camera *camera = &designer->map_camera.camera;
    const CellRange range = cells_in(camera_to_world(camera, (Vec){0, 0}),
                                     camera_to_world(camera, (Vec){camera->width, camera->height}));
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        const char digit = (char)('0' + map_tile(&designer->stage->level->map, cell).height);
        if (digit != '0') {
            pen_label(overlay, map_picture, cell_centre(cell), LABEL_OVER, (Text){&digit, 1},
                      INK_TEXT);
        }
    }
}

static void write_about(const Designer *designer, PickedPlace picked, Buffer *out) {
    const Level *level = designer->stage->level;
    const Map *map = &level->map;
    const Cell cell = picked.cell;
    const Exposure *exposure = &designer_analysis(designer)->exposure;
    if (!map_contains(map, cell)) {
        buffer_printf(out, "off the map");
        return;
    }
    const Prop *prop = props_at(&level->props, picked.position);
    const Room *room = rooms_at(&level->rooms, picked.position);
    if (prop) {
        buffer_printf(out, "%s%s", prop->kind->name, room ? " " : "; ");
    }
    if (room) {
        buffer_printf(out, "in %.*s; ", TEXT_ARG(room->name));
    }
    buffer_printf(out, "%s, height %d", map_terrain(map, cell)->name, map_tile(map, cell).height);
    if (designer->shows[MAP_OVERLAY_EXPOSURE] && exposure->tallies &&
        !map_terrain(map, cell)->solid) {
        buffer_printf(out, "; watched %d%%, or %d%% crouched",
                      exposure_of_cell(exposure, designer->stage->level, cell, STANCE_STANDING),
                      exposure_of_cell(exposure, designer->stage->level, cell, STANCE_CROUCHED));
        static const char *const WORDS[PRESENCE_COUNT] = {"smelt", "in lantern light"};
        for (Presence presence = 0; presence < PRESENCE_COUNT; presence++) {
            const int looks = exposure_presence(exposure, hex_centre(cell), presence);
            if (looks > 0) {
                buffer_printf(out, "; %s %d%%", WORDS[presence],
                              int_max(100 * looks / EXPOSURE_LOOKS, 1));
            }
        }
    }
}

static void draw_picked_place(const Designer *designer, const Overlay *overlay,
                              PickedPlace picked) {
    const double unit = overlay->unit;
    const TextStyle strong = overlay_text_style(overlay, 15, INK_TITLE);
    const TextStyle quiet = overlay_text_style(overlay, 13, INK_QUIET);
    const NumberText written = designer->toolbox.tool == DESIGN_SELECT
                                   ? picked.written
                                   : format_cell(hex_centre(picked.cell));
    Arena arena = {0};
    Buffer about = {.arena = &arena};
    write_about(designer, picked, &about);
    const double first = font_width(strong, text_of(written.chars)) + 16 * unit;
    const Vec size = {first + font_width(quiet, buffer_text(&about)) + 8 * unit, 24 * unit};
    const Vec corner = {real_min(designer->pointer.x + 16 * unit, overlay->size.x - size.x),
                        designer->pointer.y + 24 * unit};
    draw_panel(overlay->window, corner, size, 5 * unit, INK_CARD);
    font_draw(overlay->window, strong, vec_along(corner, (Vec){8, 17.5}, unit),
              text_of(written.chars));
    font_draw(overlay->window, quiet, vec_add(corner, (Vec){first, 17 * unit}),
              buffer_text(&about));
    arena_free(&arena);
}

void map_overlays_draw(const Designer *designer, const Overlay *overlay,
                       const MapPicture *map_picture) {
    const Analysis *analysis = designer_analysis(designer);
    if (designer->toolbox.tool == DESIGN_PAINT && designer->toolbox.brush >= PAINT_RAISE &&
        map_picture->scale >= SMALLEST_CELL_WITH_DIGIT * map_picture->unit) {
        draw_heights(designer, overlay, map_picture);
    } else {
        tool_overlays_draw(designer, overlay, map_picture);
        if (designer->shows[MAP_OVERLAY_PATROLS]) {
            event_overlays_draw(designer, overlay, map_picture);
            draw_names(designer, overlay, map_picture);
        }
        if (designer_shows_route(designer)) {
            route_draw_labels(overlay, map_picture, &analysis->solution);
        }
    }
    PickedPlace picked;
    if (names_place(designer, &picked)) {
        draw_picked_place(designer, overlay, picked);
    }
}

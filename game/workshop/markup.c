// What the workshop draws on the map: patrols, the route, names, heights and the pointer's place.
#include "game/app/trail.h"
#include "game/view/figure.h"
#include "game/view/props.h"
#include "game/workshop/parts.h"

static const Pen PATROL_PEN = {{255, 150, 130}, 1.6, 7, 6};
static const Pen CURSOR_PEN = {{255, 255, 255}, .width = 1.6};

// Past this many in view, labels would only hide the map.
enum { MOST_LABELS = 80 };

// In units to a hex.
#define SMALLEST_CELL_WITH_DIGIT 15.0

static void paint_patrols(const Workshop *workshop, const Sheet *sheet) {
    const PatrolList *patrols = &workshop_appraisal(workshop)->patrols;
    const Level *level = workshop->stage->level;
    Arena arena = {0};
    ARRAY(Vec) line = {0};
    for (int i = 0; i < patrols->count; i++) {
        line.count = 0;
        for (int j = 0; j < patrols->items[i].count; j++) {
            ARRAY_PUSH(&arena, &line, vec_of(patrols->items[i].items[j]));
        }
        pen_draw(sheet, PATROL_PEN, line.items, line.count);
        const bool is_one_way = i < level->rounds.count && level->rounds.items[i].duty == DUTY_LOOP;
        for (int j = 1; j < line.count && is_one_way; j++) {
            pen_arrow(sheet, PATROL_PEN.colour, line.items[j - 1], line.items[j]);
        }
    }
    for (int i = 0; i < level->rounds.count; i++) {
        for (int j = 0; j < level->rounds.items[i].stops.count; j++) {
            pen_dot(sheet, PATROL_PEN.colour,
                    vec_of(level->rounds.items[i].stops.items[j].position), 3);
        }
    }
    arena_free(&arena);
}

// Round the cells within a radius of one.
static void paint_outline(const Sheet *sheet, Cell middle, int radius) {
    const CellRange range = cells_about(middle, radius);
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        for (int side = 0; side < SIDE_COUNT && hex_distance(cell, middle) <= radius; side++) {
            const Vec ends[] = {vec_of(hex_corner(cell, (HexCorner)side)),
                                vec_of(hex_corner(cell, (HexCorner)((side + 1) % CORNER_COUNT)))};
            if (hex_distance(hex_neighbour(cell, (HexSide)side), middle) > radius) {
                pen_draw(sheet, CURSOR_PEN, ends, 2);
            }
        }
    }
}

void markup_paint(const Workshop *workshop, const Sheet *sheet) {
    const Appraisal *appraisal = workshop_appraisal(workshop);
    if (workshop->shows[SHOW_PATROLS]) {
        paint_patrols(workshop, sheet);
    }
    if (workshop->shows[SHOW_ROUTE] && appraisal->topic == TOPIC_COUNT) {
        trail_paint(sheet, &appraisal->solution);
    }
    props_paint_figures(workshop->scene);
    Pointee pointee;
    if (hands_pointee(workshop, &pointee)) {
        const bool is_brush = workshop->tool != TOOL_POINTER;
        if (map_contains(&workshop->stage->level->map, pointee.cell)) {
            paint_outline(sheet, pointee.cell, is_brush ? workshop->brush_radius : 0);
        }
        if (!is_brush) {
            pen_dot(sheet, CURSOR_PEN.colour, vec_of(pointee.position), 3.5);
        }
    }
}

static void draw_names(const Workshop *workshop, const Overlay *overlay, const Sheet *sheet) {
    const Level *level = workshop->stage->level;
    const Camera *camera = &workshop->lens.camera;
    for (int i = 0, drawn = 0; i < level->places.count && drawn < MOST_LABELS; i++) {
        const Vec place = vec_of(level->places.items[i].position);
        drawn += camera_sees(camera, place, 0);
        pen_label(overlay, sheet, place, LABEL_BELOW, level->places.items[i].name, INK_TITLE);
    }
    for (int i = 0, drawn = 0; i < level->rounds.count && drawn < MOST_LABELS; i++) {
        const Vec head = vec_sub(workshop->scene->guards[i].position, (Vec){0, FIGURE_HEIGHT});
        drawn += camera_sees(camera, head, 0);
        pen_label(overlay, sheet, head, LABEL_ABOVE, level->rounds.items[i].guard_name,
                  ink_of(PATROL_PEN.colour));
    }
}

static void draw_heights(const Workshop *workshop, const Overlay *overlay, const Sheet *sheet) {
    const Camera *camera = &workshop->lens.camera;
    const CellRange range = cells_in(camera_to_world(camera, (Vec){0, 0}),
                                     camera_to_world(camera, (Vec){camera->width, camera->height}));
    for (int i = 0; i < cells_count(range); i++) {
        const Cell cell = cells_at(range, i);
        const char digit = (char)('0' + map_tile(&workshop->stage->level->map, cell).height);
        if (digit != '0') {
            pen_label(overlay, sheet, cell_centre(cell), LABEL_OVER, (Text){&digit, 1}, INK_TEXT);
        }
    }
}

static void write_about(const Workshop *workshop, Cell cell, Buffer *out) {
    const Map *map = &workshop->stage->level->map;
    const Exposure *exposure = &workshop_appraisal(workshop)->exposure;
    if (!map_contains(map, cell)) {
        buffer_printf(out, "off the map");
        return;
    }
    buffer_printf(out, "%s, height %d", map_terrain(map, cell)->name, map_tile(map, cell).height);
    if (workshop->shows[SHOW_EXPOSURE] && exposure->tallies && !map_terrain(map, cell)->solid) {
        buffer_printf(out, "; watched %d%%, or %d%% crouched",
                      exposure_of_cell(exposure, cell, STANCE_STANDING),
                      exposure_of_cell(exposure, cell, STANCE_CROUCHED));
    }
}

static void draw_pointee(const Workshop *workshop, const Overlay *overlay, Pointee pointee) {
    const double unit = overlay->unit;
    const TextStyle strong = overlay_text_style(overlay, 15, INK_TITLE);
    const TextStyle quiet = overlay_text_style(overlay, 13, INK_QUIET);
    const NumberText written =
        workshop->tool == TOOL_POINTER ? pointee.written : format_cell(hex_centre(pointee.cell));
    Arena arena = {0};
    Buffer about = {.arena = &arena};
    write_about(workshop, pointee.cell, &about);
    const double first = font_width(strong, text_of(written.chars)) + 16 * unit;
    const Vec size = {first + font_width(quiet, buffer_text(&about)) + 8 * unit, 24 * unit};
    const Vec corner = {real_min(workshop->pointer.x + 16 * unit, overlay->size.x - size.x),
                        workshop->pointer.y + 24 * unit};
    draw_panel(overlay->window, corner, size, 5 * unit, INK_CARD);
    font_draw(overlay->window, strong, vec_along(corner, (Vec){8, 17.5}, unit),
              text_of(written.chars));
    font_draw(overlay->window, quiet, vec_add(corner, (Vec){first, 17 * unit}),
              buffer_text(&about));
    arena_free(&arena);
}

void markup_draw(const Workshop *workshop, const Overlay *overlay, const Sheet *sheet) {
    const Appraisal *appraisal = workshop_appraisal(workshop);
    if (workshop->tool >= TOOL_RAISE && sheet->scale >= SMALLEST_CELL_WITH_DIGIT * sheet->unit) {
        draw_heights(workshop, overlay, sheet);
    } else {
        if (workshop->shows[SHOW_PATROLS]) {
            draw_names(workshop, overlay, sheet);
        }
        if (workshop->shows[SHOW_ROUTE] && appraisal->topic == TOPIC_COUNT) {
            trail_draw_labels(overlay, sheet, &appraisal->solution);
        }
    }
    Pointee pointee;
    if (hands_pointee(workshop, &pointee)) {
        draw_pointee(workshop, overlay, pointee);
    }
}

#include "game/hud/pause_map.h"

#include "game/hud/map_signs.h"

// Units to a hex.
#define SMALLEST_SCALE 4.0
#define LARGEST_SCALE 44.0
// Round the outermost centres, in hexes.
#define BORDER 0.9

// In units.
#define ROUND_WIDTH 2.6
#define CASING_WIDTH 5.0
#define ARROW_SIZE 5.0
#define ARROW_SPACING 70.0
#define STOP_REACH 24.0

static const Colour CASING = {14, 18, 30};

void pause_map_free(PauseMap *map) {
    arena_free(&map->arena);
    *map = (PauseMap){0};
}

static double origin_along(double length, double extent, double thief, double scale) {
    const double spare = length - (extent + 2 * BORDER) * scale;
    const double centred = length / 2 - (thief + BORDER) * scale;
    return BORDER * scale + (spare >= 0 ? spare / 2 : real_clamp(centred, spare, 0));
}

// `unit` is in the canvas's pixels.
static void frame_sheet(MapSheet *sheet, const Scene *scene, double unit) {
    const Vec size = {sheet->brush.image.width, sheet->brush.image.height};
    const Vec extent = camera_map_extent(&scene->stage->level->map);
    const Vec thief = vec_of(scene->state->player.position);
    sheet->scale =
        real_clamp(real_min(size.x / (extent.x + 2 * BORDER), size.y / (extent.y + 2 * BORDER)),
                   SMALLEST_SCALE * unit, LARGEST_SCALE * unit);
    sheet->origin = (Vec){origin_along(size.x, extent.x, thief.x, sheet->scale),
                          origin_along(size.y, extent.y, thief.y, sheet->scale)};
}

// A guard who has been seen on a new round is no longer shown on the old.
static bool is_current(const Observation *note, const int *rounds) {
    return note->kind != OBSERVED_ROOM && note->sent_by == rounds[note->subject];
}

// A wedge as wide as the guard's cone, but not as long.
static void paint_stop(const MapSheet *sheet, const Stage *stage, const Observation *note,
                       double unit) {
    enum { STEPS = 10 };
    const double cone = real_of(stage->guard_tunings[note->subject].cone) * PI / 180;
    const Colour colour = map_signs_guard_colour(note->subject);
    Vec points[STEPS + 2] = {map_sheet_pixel(sheet, vec_of(note->to))};
    for (int i = 0; i <= STEPS; i++) {
        const double bearing = radians_of(note->facing) + cone * ((double)i / STEPS - 0.5);
        points[i + 1] = vec_add(points[0], vec_polar(bearing, STOP_REACH * unit));
    }
    paint_polygon(&sheet->brush, points, COUNT_OF(points), colour, 0.45);
    map_sheet_line(sheet, vec_of(note->to), vec_of(note->to), 8 * unit / sheet->scale, colour);
}

static void paint_arrow(const MapSheet *sheet, const Observation *note, double unit) {
    const Vec tip = map_sheet_pixel(sheet, vec_of(note->to));
    const Vec ahead =
        vec_scale(vec_unit(vec_of(point_sub(note->to, note->from))), ARROW_SIZE * unit);
    const Vec back = vec_sub(tip, ahead);
    const Vec points[] = {vec_add(tip, ahead), vec_add(back, vec_right(ahead)),
                          vec_sub(back, vec_right(ahead))};
    paint_polygon(&sheet->brush, points, COUNT_OF(points), map_signs_guard_colour(note->subject),
                  1);
}

static void paint_rounds(PauseMap *map, const Observations *observations, double unit) {
    const MapSheet *sheet = &map->sheet;
    const double hexes = unit / sheet->scale;
    int *rounds = ARENA_NEW(&map->arena, int, observations->guard_count);
    double *walked = ARENA_NEW(&map->arena, double, observations->guard_count);
    const Observation *end = observations->items + observations->count;
    for (const Observation *note = observations->items; note < end; note++) {
        if (note->kind != OBSERVED_ROOM) {
            rounds[note->subject] = note->sent_by;
        }
    }
    for (const Observation *note = observations->items; note < end; note++) {
        if (is_current(note, rounds)) {
            map_sheet_line(sheet, vec_of(note->from), vec_of(note->to), CASING_WIDTH * hexes,
                           CASING);
        }
    }
    for (const Observation *note = observations->items; note < end; note++) {
        if (is_current(note, rounds) && note->kind == OBSERVED_STOP) {
            paint_stop(sheet, map->stage, note, unit);
        } else if (is_current(note, rounds)) {
            map_sheet_line(sheet, vec_of(note->from), vec_of(note->to), ROUND_WIDTH * hexes,
                           map_signs_guard_colour(note->subject));
            double *since_arrow = &walked[note->subject];
            *since_arrow += real_of(point_distance(note->from, note->to)) / hexes;
            if (*since_arrow > ARROW_SPACING / 2) {
                *since_arrow -= ARROW_SPACING;
                paint_arrow(sheet, note, unit);
            }
        }
    }
}

void pause_map_paint(PauseMap *map, const Overlay *overlay, const Image *canvas, Pane pane,
                     const Scene *scene, const Observations *observations) {
    const double share = canvas->width / overlay->size.x;
    const Vec far = vec_scale(pane_point(pane, 1, 1), share);
    const Rect place = rect_intersect(
        (Rect){(int)(pane.corner.x * share), (int)(pane.corner.y * share), (int)far.x, (int)far.y},
        image_bounds(canvas));
    if (rect_is_empty(place)) {
        pause_map_free(map);
        return;
    }
    const Image part = image_part(canvas, place);
    const Image *kept = &map->sheet.brush.image;
    if (kept->width != part.width || kept->height != part.height || map->stage != scene->stage ||
        map->tick != scene->state->tick || map->observation_count != observations->count) {
        pause_map_free(map);
        map->stage = scene->stage;
        map->tick = scene->state->tick;
        map->observation_count = observations->count;
        map->mask = mask_new(&map->arena, part.width, part.height);
        map->sheet.brush = (Brush){image_new(&map->arena, part.width, part.height), &map->mask};
        frame_sheet(&map->sheet, scene, overlay->unit * share);
        map_land_paint(&map->sheet, scene->stage->level, observations,
                       colour_of(ink_pixel(INK_BAR)));
        paint_rounds(map, observations, overlay->unit * share);
    }
    map->pane = (Pane){vec_scale((Vec){place.left, place.top}, 1 / share),
                       vec_scale((Vec){part.width, part.height}, 1 / share)};
    image_copy(&part, kept, 0, 0);
}

void pause_map_draw(const PauseMap *map, const Overlay *overlay, const Scene *scene,
                    const Observations *observations) {
    if (map->stage) {
        const double stretch = map->pane.size.x / map->sheet.brush.image.width;
        const MapFrame frame = {map->pane, vec_along(map->pane.corner, map->sheet.origin, stretch),
                                map->sheet.scale * stretch};
        map_signs_draw(overlay, frame, scene, observations);
    }
}

#include "game/reduce/places.h"

#include "game/level_text/place.h"

// A named place stands for a point this near to it.
#define NEAR FIXED_MILLI(750)

static void offer(NamedPlace *best, Fixed *reach, Point point, Text name, Point position) {
    if (point_within(point, position, *reach) &&
        (best->name.length == 0 || point_distance(point, position) < *reach)) {
        *best = (NamedPlace){name, .position = position};
        *reach = point_distance(point, position);
    }
}

// It has no name if there is none within reach.
static NamedPlace nearest_name(const Level *level, Point point, Fixed reach) {
    static const char START = START_MARK;
    NamedPlace best = {0};
    for (int i = 0; i < level->places.count; i++) {
        offer(&best, &reach, point, level->places.items[i].name, level->places.items[i].position);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingList *things = &level->things[kind];
        if (THING_TYPES[kind].form == THING_FORM_MARK && things->count == 1 &&
            things->items[0].carrier == NO_GUARD) {
            offer(&best, &reach, point, (Text){&THING_TYPES[kind].mark, 1},
                  things->items[0].position);
        }
    }
    offer(&best, &reach, point, (Text){&START, 1}, level->start);
    return best;
}

bool places_round(const Level *level, PlaceForm form, Point *point) {
    if (form == PLACE_FORM_NAME) {
        const NamedPlace named = nearest_name(level, *point, NEAR);
        *point = named.name.length > 0 ? named.position : *point;
        return named.name.length > 0;
    }
    if (form == PLACE_FORM_CELL) {
        const Cell cell = hex_at(*point);
        *point = map_contains(&level->map, cell) ? hex_centre(cell) : *point;
        return map_contains(&level->map, cell);
    }
    const int decimals = form == PLACE_FORM_TENTHS ? 1 : 2;
    *point = (Point){number_round(point->x, decimals), number_round(point->y, decimals)};
    return true;
}

void places_write(const Level *level, Point point, Buffer *out) {
    const Text name = nearest_name(level, point, 0).name;
    Point centre = point;
    if (name.length > 0) {
        buffer_append(out, name);
    } else if (places_round(level, PLACE_FORM_CELL, &centre) && point_equal(centre, point)) {
        buffer_append(out, text_of(format_cell(point).chars));
    } else {
        buffer_printf(out, "(%s %s)", number_format_exact(point.x).chars,
                      number_format_exact(point.y).chars);
    }
}

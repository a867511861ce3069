// The limits that keep any level that reads within 1 GiB, and its ticks quick.
#include "game/level_text/reader.h"

static const struct {
    int most;
    Fixed unit; // of what is counted, to one of `most`
    const char *noun;
} LIMITS[TOTAL_COUNT] = {
    [TOTAL_STATEMENTS] = {2000000, 1, "statements"},
    [TOTAL_SEGMENTS] = {LEVEL_WALL_LIMIT, 1, "wall segments"},
    [TOTAL_WALL_LENGTH] = {10000000, FIXED_ONE, "hexes of walls"},
    [TOTAL_PASSAGE_LENGTH] = {1000000, FIXED_ONE, "hexes of low walls and doors"},
    [TOTAL_GUARDS] = {LEVEL_GUARD_LIMIT, 1, "guards"},
    [TOTAL_STOPS] = {1000000, 1, "stops"},
    [TOTAL_ROOMS] = {2000, 1, "rooms"},
    [TOTAL_PROPS] = {20000, 1, "props"},
    [TOTAL_PROP_KINDS] = {200, 1, "kinds of prop"},
    [TOTAL_GOALS] = {1000, 1, "'loot' and 'exit' statements"},
    [TOTAL_TRIGGERS] = {1000, 1, "'when' statements"},
    [TOTAL_TALKS] = {1000, 1, "'talk' statements"},
};

static const char *with_commas(Arena *arena, int number) {
    return number < 1000
               ? arena_printf(arena, "%d", number)
               : arena_printf(arena, "%s,%03d", with_commas(arena, number / 1000), number % 1000);
}

static void report_limit(const Reader *reader, Text where, int most, const char *noun) {
    scan_error(&reader->scanner, where, "the level is past the limit of %s %s",
               with_commas(reader->arena, most), noun);
}

bool reader_count(Reader *reader, Total total, int64_t amount) {
    const int64_t most = (int64_t)LIMITS[total].most * LIMITS[total].unit;
    const bool was_within = reader->totals[total] <= most;
    reader->totals[total] += amount;
    if (was_within && reader->totals[total] > most) {
        report_limit(reader, reader->scanner.statement, LIMITS[total].most, LIMITS[total].noun);
        // Length costs nothing to read, and going on may show that there are too many walls too.
        reader->is_past_limit |= total != TOTAL_WALL_LENGTH && total != TOTAL_PASSAGE_LENGTH;
    }
    return !reader->is_past_limit;
}

bool reader_count_segment(Reader *reader, Point a, Point b, bool is_passage) {
    const Fixed length = point_distance(a, b);
    return reader_count(reader, TOTAL_SEGMENTS, 1) &&
           reader_count(reader, TOTAL_WALL_LENGTH, length) &&
           reader_count(reader, TOTAL_PASSAGE_LENGTH, is_passage ? length : 0);
}

void reader_count_cut_walls(const Reader *reader) {
    const LevelWalls *walls = &reader->level->walls;
    if (walls->count > LEVEL_WALL_LIMIT && !reader->is_past_limit) {
        report_limit(reader, walls->items[LEVEL_WALL_LIMIT].written, LEVEL_WALL_LIMIT,
                     "wall segments, once its openings have cut them");
    }
}

// Whatever asks what is at a point tries all that are near it.
bool reader_check_crowding(const Reader *reader) {
    enum { MOST_ROOMS = 100, MOST_PROPS = 1000 };
    const Level *level = reader->level;
    const BoxIndexes rooms = box_grid_fullest(&level->rooms.grid);
    const BoxIndexes props = box_grid_fullest(&level->props.grid);
    if (rooms.count > MOST_ROOMS && !reader->is_past_limit) {
        report_limit(reader, level->rooms.list.items[rooms.items[MOST_ROOMS]].written, MOST_ROOMS,
                     "rooms in a square of 4 by 4 hexes");
    }
    if (props.count > MOST_PROPS && !reader->is_past_limit) {
        report_limit(reader, level->props.list.items[props.items[MOST_PROPS]].written, MOST_PROPS,
                     "props in a square of 4 by 4 hexes");
    }
    return rooms.count <= MOST_ROOMS && props.count <= MOST_PROPS;
}

bool reader_add_thing(Reader *reader, ThingKind kind, Thing thing) {
    const ThingType *type = &THING_TYPES[kind];
    ThingList *things = &reader->level->things[kind];
    if (type->most == 0 || things->count < type->most) {
        ARRAY_PUSH(reader->arena, things, thing);
    } else if (!reader->is_past_limit) {
        report_limit(reader, thing.written, type->most,
                     arena_printf(reader->arena, "%ss", type->keyword));
        reader->is_past_limit = true;
    }
    return !reader->is_past_limit;
}

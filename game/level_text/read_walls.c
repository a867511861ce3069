// The `wall` and `room` statements.
#include "game/level_text/options.h"
#include "game/level_text/place.h"

// A body needs this much to stand in.
#define SMALLEST_ROOM FIXED_HALF

// A round room has sides of about this length, and its walls bend by 30 degrees at the most.
#define ROUND_SIDE FIXED_MILLI(550)
enum { FEWEST_ROUND_SIDES = 12, MOST_ROUND_SIDES = 120 };

static bool add_wall(Reader *reader, LevelWall wall) {
    ARRAY_PUSH(reader->arena, &reader->level->walls, wall);
    return reader_count_segment(reader, wall.a, wall.b, wall.kind == WALL_LOW);
}

bool read_wall(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    LevelWalls *walls = &reader->level->walls;
    const int first = walls->count;
    LevelWall wall = {.kind = read_keyword(reader, "low") ? WALL_LOW : WALL_FULL,
                      .written = scanner->statement};
    if (!read_place(reader, &wall.b)) {
        return false;
    }
    Options options = {.allowed[OPTION_OF] = true, .noun = "wall"};
    if (options_are_next(reader, &options)) {
        return scan_expected(scanner, scanner_peek(scanner), "a second place for the other end");
    }
    do {
        wall.a = wall.b;
        if (!read_place(reader, &wall.b) || !add_wall(reader, wall)) {
            return false;
        }
        options_offer(reader, &options);
    } while (!options_are_next(reader, &options));

    const bool is_read = options_read(reader, &options);
    for (int i = first; i < walls->count; i++) {
        walls->items[i].material = options.walls;
    }
    return is_read;
}

typedef struct Corners {
    Point points[POLYGON_CORNER_LIMIT];
    Text words[POLYGON_CORNER_LIMIT];
    int count;
} Corners;

// A corner that is given twice running counts once, and so does the first if it is also the last.
static bool read_corners(Reader *reader, const Options *options, Corners *corners) {
    const Scanner *scanner = &reader->scanner;
    do {
        Text rest = scanner->rest;
        const Text word = place_take(&rest);
        Point point;
        if (!read_place(reader, &point)) {
            return false;
        }
        if (corners->count > 0 && point_equal(point, corners->points[corners->count - 1])) {
            continue;
        }
        if (corners->count == POLYGON_CORNER_LIMIT) {
            return scan_error(scanner, word, "this room is past the limit of %d corners",
                              POLYGON_CORNER_LIMIT);
        }
        corners->words[corners->count] = word;
        corners->points[corners->count++] = point;
        if (corners->count > 1) {
            options_offer(reader, options);
        }
    } while (!options_are_next(reader, options));
    corners->count -=
        corners->count > 2 && point_equal(corners->points[0], corners->points[corners->count - 1]);
    return true;
}

static void make_rectangle(Corners *corners) {
    const Box box = box_around(corners->points[0], corners->points[corners->count - 1], 0);
    corners->points[0] = box.min;
    corners->points[1] = (Point){box.max.x, box.min.y};
    corners->points[2] = box.max;
    corners->points[3] = (Point){box.min.x, box.max.y};
    corners->count = 4;
}

// The middle of a side faces each point of the compass.
static void make_circle(Corners *corners, Point centre, Fixed radius) {
    corners->count =
        int_clamp((6 * radius / ROUND_SIDE + 3) / 4 * 4, FEWEST_ROUND_SIDES, MOST_ROUND_SIDES);
    for (int i = 0; i < corners->count; i++) {
        const Bearing bearing = fixed_scale(DEGREES(180), 2 * i + 1, corners->count);
        corners->points[i] = point_add(centre, bearing_offset(bearing, radius));
    }
}

static bool check_size(const Reader *reader, Polygon outline) {
    const Scanner *scanner = &reader->scanner;
    const Box box = polygon_box(outline);
    const Point size = point_sub(box.max, box.min);
    if (int_max(size.x, size.y) > POLYGON_SIZE_LIMIT * FIXED_ONE) {
        return scan_error(scanner, scanner->statement,
                          "this room is past the limit of %d hexes across", POLYGON_SIZE_LIMIT);
    }
    if (int_min(size.x, size.y) < SMALLEST_ROOM) {
        scan_error(scanner, scanner->statement, "this room is less than half a hex across");
        report_suggest(scanner->report, "give two opposite corners, as in 'room hall 2,2 8,6', or "
                                        "three or more in order round it");
        return false;
    }
    return true;
}

static bool check_crossing(const Reader *reader, const Corners *corners) {
    SidePair sides;
    if (!polygon_find_crossing((Polygon){corners->points, corners->count}, &sides)) {
        return true;
    }
    const Text *words = corners->words;
    scan_error(&reader->scanner, words[sides.second],
               "this room crosses itself: its wall from %.*s to %.*s meets that from %.*s to %.*s",
               TEXT_ARG(words[sides.second]), TEXT_ARG(words[(sides.second + 1) % corners->count]),
               TEXT_ARG(words[sides.first]), TEXT_ARG(words[sides.first + 1]));
    report_suggest(reader->scanner.report, "give the corners in order round the room");
    return false;
}

static bool add_room(Reader *reader, Room room, const Options *options) {
    const WallMaterialType *usual = &WALL_MATERIALS[options->walls];
    Point *corners = ARENA_NEW(reader->arena, Point, room.outline.count);
    array_copy(corners, room.outline.corners, room.outline.count, sizeof(Point));
    room.outline.corners = corners;
    room.box = polygon_box(room.outline);
    room.area = polygon_area(room.outline);
    room.walls = options->walls;
    room.floor = options_have(options, OPTION_FLOOR) ? options->floor : usual->floor;
    room.roof = options_have(options, OPTION_ROOF) ? options->roof : usual->roof;
    ARRAY_PUSH(reader->arena, &reader->level->rooms.list, room);

    bool is_within_limits = true;
    for (int i = 0; i < room.outline.count && is_within_limits; i++) {
        is_within_limits =
            add_wall(reader, (LevelWall){corners[i], corners[(i + 1) % room.outline.count],
                                         WALL_FULL, room.walls, room.written});
    }
    return is_within_limits;
}

bool read_room(Reader *reader, Text name, NamedPlace *middle) {
    const Scanner *scanner = &reader->scanner;
    const bool is_round = read_keyword(reader, "round");
    Options options = {{[OPTION_RADIUS] = is_round,
                        [OPTION_WALLS] = true,
                        [OPTION_FLOOR] = true,
                        [OPTION_ROOF] = true},
                       .noun = "room"};
    Room room = {name, .written = scanner->statement};
    Corners corners = {0};
    if (!(is_round ? read_place(reader, &room.middle) : read_corners(reader, &options, &corners))) {
        return false;
    }
    // A bad option still leaves its walls, or each of its doors would be an error too.
    const bool is_read = options_read(reader, &options);
    const bool is_freehand = corners.count > 2;
    if (is_round && options.radius == 0) {
        return is_read && scan_expected(scanner, scanner->rest, "'radius'");
    }
    if (is_round) {
        room.radius = options.radius;
        make_circle(&corners, room.middle, room.radius);
    } else if (!is_freehand) {
        make_rectangle(&corners);
    }
    room.outline = (Polygon){corners.points, corners.count};
    if (!check_size(reader, room.outline) || (is_freehand && !check_crossing(reader, &corners))) {
        return false;
    }
    room.middle = is_round ? room.middle : polygon_middle(room.outline);
    middle->kind = PLACE_POINT;
    middle->position = room.middle;
    return add_room(reader, room, &options) && is_read;
}

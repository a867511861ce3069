#include "game/hud/map_land.h"

#include <stdlib.h>

// A cell pulls the ground this many hexes round it toward its own sort, which rounds the edges.
#define PULL_REACH 0.98
// Each step up is this much lighter.
#define HEIGHT_LIGHT 0.11
// At a smaller scale than this, in pixels to a hex, a pattern would be only noise.
#define LEAST_PATTERN_SCALE 7.0

// In hexes.
#define COURSE_PITCH 0.35
#define WALL_PIECE 0.6
#define WALL_FACE 0.1

static const Colour GROUNDS[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {54, 76, 68},      [TERRAIN_TALL_GRASS] = {104, 102, 64},
    [TERRAIN_GRAVEL] = {100, 100, 104},  [TERRAIN_FLOOR] = {92, 84, 80},
    [TERRAIN_WATER] = {42, 70, 112},     [TERRAIN_BRIDGE] = {122, 96, 68},
    [TERRAIN_FOREST] = {22, 36, 40},     [TERRAIN_ROCK] = {62, 64, 80},
    [TERRAIN_MASONRY] = {190, 190, 198},
};

static const Colour CASING = {14, 18, 30};
static const Colour CLIFF = {176, 168, 156};
static const Colour WALL = {222, 222, 228};
static const Colour WINDOW = {120, 176, 226};
static const Colour FURNITURE = {140, 118, 96};
static const Colour ROOF = {78, 78, 102};

void map_sheet_line(const MapSheet *sheet, Vec from, Vec to, double width, Colour colour) {
    const double radius = real_max(width * sheet->scale / 2, 0.6);
    // Painting a line costs its bounding box, so a long one is painted in pieces.
    const int pieces = 1 + (int)(vec_distance(from, to) / 2);
    for (int i = 0; i < pieces; i++) {
        const Capsule piece = {map_sheet_pixel(sheet, vec_mix(from, to, (double)i / pieces)),
                               map_sheet_pixel(sheet, vec_mix(from, to, (i + 1.0) / pieces)),
                               radius, radius};
        paint_capsule(&sheet->brush.image, piece, colour, 1, 0);
    }
}

static Vec point_of(const MapSheet *sheet, double x, double y) {
    return vec_scale(vec_sub((Vec){x, y}, sheet->origin), 1 / sheet->scale);
}

// A cell and those round it, grouped by their sort of ground.
typedef struct Cluster {
    Cell cell;
    Vec centres[SIDE_COUNT + 1];
    int sorts[SIDE_COUNT + 1]; // of each of those, as an index into the next two
    Tile tiles[SIDE_COUNT + 1];
    Colour colours[SIDE_COUNT + 1];
    int sort_count;
} Cluster;

static Cluster cluster_at(const Map *map, Cell cell, Colour beyond) {
    Cluster cluster = {.cell = cell};
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Cell member = i < SIDE_COUNT ? hex_neighbour(cell, (HexSide)i) : cell;
        Tile tile = map_tile(map, member);
        tile.terrain = tile.terrain == TERRAIN_TREE ? TERRAIN_GRASS : tile.terrain;
        int sort = 0;
        while (sort < cluster.sort_count && !tile_equal(cluster.tiles[sort], tile)) {
            sort++;
        }
        cluster.sort_count = int_max(cluster.sort_count, sort + 1);
        cluster.centres[i] = vec_of(hex_centre(member));
        cluster.sorts[i] = sort;
        cluster.tiles[sort] = tile;
        cluster.colours[sort] =
            tile.terrain == TERRAIN_NOTHING
                ? beyond
                : colour_scale(GROUNDS[tile.terrain], 1 + HEIGHT_LIGHT * tile.height);
    }
    return cluster;
}

static Colour ground_colour(const Cluster *cluster, Vec point, double scale) {
    double pulls[SIDE_COUNT + 1] = {0};
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Vec offset = vec_sub(point, cluster->centres[i]);
        const double pull = real_max(1 - vec_dot(offset, offset) / (PULL_REACH * PULL_REACH), 0);
        pulls[cluster->sorts[i]] += pull * pull;
    }
    int first = pulls[1] > pulls[0];
    int second = 1 - first;
    for (int sort = 2; sort < cluster->sort_count; sort++) {
        second = pulls[sort] > pulls[second] ? sort : second;
        if (pulls[second] > pulls[first]) {
            second = first;
            first = sort;
        }
    }
    // The lead grows by about three for each hex from the edge.
    const double pixels = (pulls[first] - pulls[second]) / 3 * scale;
    const Colour colour =
        colour_mix(cluster->colours[second], cluster->colours[first], real_min(0.5 + pixels, 1));
    const Tile a = cluster->tiles[first];
    const Tile b = cluster->tiles[second];
    const bool is_open = !TERRAIN_TYPES[a.terrain].solid && !TERRAIN_TYPES[b.terrain].solid;
    if (is_open && abs(a.height - b.height) >= CLIFF_HEIGHT) {
        const double width = real_max(0.1 * scale, 1);
        return colour_mix(colour, a.height > b.height ? CLIFF : CASING,
                          real_clamp(width - pixels + 0.5, 0, 1));
    }
    return colour_mix(colour, CASING, 0.35 * real_clamp(1.3 - pixels, 0, 1));
}

static void paint_ground(const MapSheet *sheet, const Map *map, Colour beyond) {
    const Image *image = &sheet->brush.image;
    Cluster cluster = cluster_at(map, (Cell){0, 0}, beyond);
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            const Vec point = point_of(sheet, x + 0.5, y + 0.5);
            const Cell cell = hex_at(vec_to_point(point));
            if (!cell_equal(cell, cluster.cell)) {
                cluster = cluster_at(map, cell, beyond);
            }
            row[x] =
                pixel_of(cluster.sort_count == 1 ? cluster.colours[0]
                                                 : ground_colour(&cluster, point, sheet->scale));
        }
    }
}

static void paint_dot(const MapSheet *sheet, Vec centre, double width, Colour colour) {
    map_sheet_line(sheet, centre, centre, width, colour);
}

static void paint_tree(const MapSheet *sheet, Vec centre, double width, Colour colour) {
    paint_dot(sheet, vec_add(centre, (Vec){-0.06, 0.08}), width, colour_scale(colour, 0.5));
    paint_dot(sheet, centre, width, colour);
}

static void paint_pattern(const MapSheet *sheet, Cell cell, Tile tile) {
    Rng rng = {hash_add((uint32_t)cell.col, cell.row)};
    const Vec centre = vec_of(hex_centre(cell));
    const Vec spot =
        vec_add(centre, (Vec){real_random(&rng, -0.1, 0.1), real_random(&rng, -0.1, 0.1)});
    const Colour light = colour_scale(GROUNDS[tile.terrain], 1.45 + HEIGHT_LIGHT * tile.height);
    switch (tile.terrain) {
    case TERRAIN_TALL_GRASS:
        for (int blade = -1; blade <= 1; blade++) {
            map_sheet_line(sheet, vec_add(spot, (Vec){0.09 * blade, 0.17}),
                           vec_add(spot, (Vec){0.22 * blade, blade == 0 ? -0.24 : -0.14}), 0.05,
                           light);
        }
        break;
    case TERRAIN_WATER:
        map_sheet_line(sheet, vec_add(spot, (Vec){-0.2, 0}), vec_add(spot, (Vec){0.2, 0}), 0.05,
                       light);
        break;
    case TERRAIN_GRAVEL:
        for (int i = 0; i < 3; i++) {
            paint_dot(sheet, vec_add(spot, vec_polar(2.1 * i, 0.2)), 0.09, light);
        }
        break;
    case TERRAIN_FOREST:
        paint_tree(sheet, spot, real_random(&rng, 0.6, 0.8), light);
        break;
    case TERRAIN_ROCK:
        for (int side = -1; side <= 1; side += 2) {
            map_sheet_line(sheet, vec_add(spot, (Vec){0, -0.15}),
                           vec_add(spot, (Vec){0.2 * side, 0.15}), 0.06, light);
        }
        break;
    case TERRAIN_TREE:
        paint_tree(sheet, centre, 0.62, (Colour){86, 128, 96});
        break;
    default:
        break;
    }
}

static void paint_patterns(const MapSheet *sheet, const Map *map) {
    const Cell first = hex_at(vec_to_point(point_of(sheet, 0, 0)));
    const Cell last =
        hex_at(vec_to_point(point_of(sheet, sheet->brush.image.width, sheet->brush.image.height)));
    for (int row = first.row - 1; row <= last.row + 1; row++) {
        for (int col = first.col - 1; col <= last.col + 1; col++) {
            const Tile tile = map_tile(map, (Cell){col, row});
            if (sheet->scale >= LEAST_PATTERN_SCALE || tile.terrain == TERRAIN_TREE) {
                paint_pattern(sheet, (Cell){col, row}, tile);
            }
        }
    }
}

static void pixels_of(const MapSheet *sheet, Polygon polygon, Vec *points) {
    for (int i = 0; i < polygon.count; i++) {
        points[i] = map_sheet_pixel(sheet, vec_of(polygon.corners[i]));
    }
}

static void fill(const MapSheet *sheet, Polygon polygon, Colour colour) {
    Vec points[POLYGON_CORNER_LIMIT];
    pixels_of(sheet, polygon, points);
    paint_polygon(&sheet->brush, points, polygon.count, colour, 1);
}

static void outline(const MapSheet *sheet, Polygon polygon, double width, Colour colour) {
    for (int i = 0; i < polygon.count; i++) {
        map_sheet_line(sheet, vec_of(polygon.corners[i]),
                       vec_of(polygon.corners[(i + 1) % polygon.count]), width, colour);
    }
}

// Only a tall one has an outline.
static void paint_prop(const MapSheet *sheet, const Prop *prop) {
    Point corners[MOST_PROP_CORNERS];
    const Polygon shape = prop_outline(prop, corners);
    if (prop->kind->play != PROP_FLAT) {
        fill(sheet, shape, FURNITURE);
    }
    if (prop->kind->play == PROP_TALL) {
        outline(sheet, shape, 0.06, WALL);
    }
}

static bool is_unseen(const Level *level, const Observations *observations, int room) {
    return level->rooms.list.items[room].roof != ROOF_NONE &&
           !observations_has_room(observations, room);
}

bool map_land_hides(const Level *level, const Observations *observations, Point point) {
    const BoxIndexes near = box_grid_at(&level->rooms.grid, point);
    for (int i = 0; i < near.count; i++) {
        if (is_unseen(level, observations, near.items[i]) &&
            polygon_contains(level->rooms.list.items[near.items[i]].outline, point)) {
            return true;
        }
    }
    return false;
}

bool map_land_hides_wall(const Level *level, const Observations *observations, Vec point, Vec run) {
    const Vec side = vec_scale(vec_right(vec_unit(run)), WALL_FACE);
    return map_land_hides(level, observations, vec_to_point(vec_add(point, side))) &&
           map_land_hides(level, observations, vec_to_point(vec_sub(point, side)));
}

// Courses of tiles, as lighter lines across it.
static void paint_roof(const MapSheet *sheet, Polygon shape) {
    Vec points[POLYGON_CORNER_LIMIT];
    pixels_of(sheet, shape, points);
    const Rect bounds = brush_cover(&sheet->brush, points, shape.count);
    const int pitch = int_max((int)(COURSE_PITCH * sheet->scale), 3);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        const Pixel colour = pixel_of(colour_scale(ROOF, 0.85 + 0.3 * (y % pitch) / pitch));
        Pixel *row = image_row(&sheet->brush.image, y);
        for (int x = bounds.left; x < bounds.right; x++) {
            const unsigned cover = *mask_at(sheet->brush.mask, x, y);
            row[x] = pixel_mix(row[x], colour, cover + (cover >> 7));
        }
    }
}

typedef struct LineStyle {
    double width;
    Colour colour;
} LineStyle;

// Only the parts that have no such roof on one side or the other.
static void paint_wall(const MapSheet *sheet, const Level *level, const Observations *observations,
                       Point a, Point b, LineStyle style) {
    const Vec ends[] = {map_sheet_pixel(sheet, vec_of(a)), map_sheet_pixel(sheet, vec_of(b))};
    if (rect_is_empty(rect_intersect(rect_around(ends, 2, sheet->scale),
                                     image_bounds(&sheet->brush.image)))) {
        return;
    }
    const Vec run = vec_of(point_sub(b, a));
    const int pieces = 1 + (int)(vec_length(run) / WALL_PIECE);
    for (int i = 0; i < pieces; i++) {
        const Vec middle = vec_along(vec_of(a), run, (i + 0.5) / pieces);
        if (!map_land_hides_wall(level, observations, middle, run)) {
            map_sheet_line(sheet, vec_along(middle, run, -0.5 / pieces),
                           vec_along(middle, run, 0.5 / pieces), style.width, style.colour);
        }
    }
}

static void paint_walls(const MapSheet *sheet, const Level *level,
                        const Observations *observations) {
    const LineStyle styles[] = {
        [WALL_FULL] = {0.18, WALL}, [WALL_LOW] = {0.09, CLIFF}, [WALL_WINDOW] = {0.09, WINDOW}};
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        paint_wall(sheet, level, observations, wall->a, wall->b, styles[wall->kind]);
    }
    // A door is thicker than its wall, and is shown shut whatever has become of it.
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        paint_wall(sheet, level, observations, door->a, door->b,
                   (LineStyle){0.34, COLOUR_MAP_DOOR});
    }
}

void map_land_paint(const MapSheet *sheet, const Level *level, const Observations *observations,
                    Colour beyond) {
    const Rooms *rooms = &level->rooms;
    paint_ground(sheet, &level->map, beyond);
    paint_patterns(sheet, &level->map);
    for (int i = 0; i < rooms->list.count; i++) {
        if (rooms->list.items[i].floor != FLOOR_NONE) {
            fill(sheet, rooms->list.items[i].outline, GROUNDS[TERRAIN_FLOOR]);
        }
    }
    for (int i = 0; i < level->props.list.count; i++) {
        const Prop *prop = &level->props.list.items[i];
        if (!map_land_hides(level, observations, prop->position)) {
            paint_prop(sheet, prop);
        }
    }
    // The largest goes last, over any inside it.
    for (int i = rooms->list.count - 1; i >= 0; i--) {
        if (is_unseen(level, observations, i)) {
            paint_roof(sheet, rooms->list.items[i].outline);
        }
    }
    paint_walls(sheet, level, observations);
}

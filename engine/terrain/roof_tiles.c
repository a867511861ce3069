#include "engine/terrain/roof_tiles.h"

#include <string.h>

enum {
    // Tiles this many pixels beyond the picture are painted ahead of need, a few for each picture.
    RIM = 2 * ROOF_TILE,
    PREPARED_AT_ONCE = 3,
    // A tile that has not been wanted for this many pictures is used again before another is made.
    STALE_PICTURES = 240,
    BUCKETS = 1024,
    ACROSS = ROOF_TILE / MELT_STEP + 1,
    STRIDE = ROOF_TILE + SPRITE_GROUP,
};

// As the melt rises to 255, pieces of the cover go between the first two, and then the rafters.
enum { FIRST_PIECES = 40, LAST_PIECES = 140, RAFTERS_GONE = 234 };

typedef struct TileSprite {
    Pixel pixels[STRIDE * ROOF_TILE];
    SpriteRun runs[ROOF_TILE];
    Sprite sprite;
    uint32_t version;
} TileSprite;

typedef struct RoofTile RoofTile;
struct RoofTile {
    const Building *building;
    int x, y;
    RoofTile *next; // in its bucket
    int64_t last_wanted, last_shown;
    const TileSprite *shown; // then, or NULL
    bool is_clear;
    TileSprite whole;
    RoofFrame frame;
    TileSprite *melted;           // made when first needed
    uint8_t melt[ACROSS][ACROSS]; // that it shows
};

struct RoofTiles {
    Arena arena;
    RoofPainter *painter;
    Viewport view;
    int64_t picture;
    int prepared; // for this picture
    uint32_t version;
    size_t bytes;
    ARRAY(RoofTile *) all;
    int hand;     // where the search for one to use again goes on from
    bool is_full; // of tiles that this picture wants
    RoofTile *buckets[BUCKETS];
};

RoofTiles *roof_tiles_new(Arena *arena, const Texture *sheets) {
    RoofTiles *tiles = ARENA_NEW(arena, RoofTiles, 1);
    tiles->painter = roof_painter_new(arena, sheets);
    return tiles;
}

void roof_tiles_empty(RoofTiles *tiles) {
    arena_free(&tiles->arena);
    *tiles = (RoofTiles){.painter = tiles->painter, .version = tiles->version};
}

void roof_tiles_begin(RoofTiles *tiles, Viewport view) {
    if (view.scale != tiles->view.scale) {
        roof_tiles_empty(tiles);
    }
    tiles->view = view;
    tiles->picture++;
    tiles->prepared = 0;
    tiles->is_full = false;
}

static Rect tiles_over(Rect pixels) {
    return (Rect){int_floor_div(pixels.left, ROOF_TILE), int_floor_div(pixels.top, ROOF_TILE),
                  int_floor_div(pixels.right - 1, ROOF_TILE) + 1,
                  int_floor_div(pixels.bottom - 1, ROOF_TILE) + 1};
}

Rect roof_tiles_of(const RoofTiles *tiles, const Building *building, int margin) {
    const Vec corners[] = {
        vec_scale(vec_sub(building->min, (Vec){0, EAVES_HEIGHT}), tiles->view.scale),
        vec_scale(vec_sub(building->max, (Vec){0, EAVES_HEIGHT / 2}), tiles->view.scale)};
    const Rect pixels =
        rect_intersect(rect_around(corners, 2, 0), rect_grow(tiles->view.pixels, margin));
    return rect_is_empty(pixels) ? (Rect){0} : tiles_over(pixels);
}

static size_t bucket_of(int x, int y) {
    return hash_add(hash_mix((uint32_t)x), y) % BUCKETS;
}

static RoofTile *find(const RoofTiles *tiles, const Building *building, int x, int y) {
    RoofTile *tile = tiles->buckets[bucket_of(x, y)];
    while (tile && !(tile->building == building && tile->x == x && tile->y == y)) {
        tile = tile->next;
    }
    return tile;
}

static void ready_sprite(TileSprite *sprite) {
    sprite->sprite = (Sprite){{sprite->pixels, ROOF_TILE, ROOF_TILE, STRIDE}, sprite->runs};
}

// Takes out of its bucket one that has been neither shown nor wanted for so many pictures, or
// returns NULL.
static RoofTile *take_unused(RoofTiles *tiles, int unshown, int unwanted) {
    for (int tried = 0; tried < tiles->all.count; tried++) {
        tiles->hand = (tiles->hand + 1) % tiles->all.count;
        RoofTile *tile = tiles->all.items[tiles->hand];
        if (tiles->picture - tile->last_shown >= unshown &&
            tiles->picture - tile->last_wanted >= unwanted) {
            RoofTile **link = &tiles->buckets[bucket_of(tile->x, tile->y)];
            while (*link != tile) {
                link = &(*link)->next;
            }
            *link = tile->next;
            return tile;
        }
    }
    return NULL;
}

// There is room to cover the picture and its rim one and a half times. The last picture's tiles are
// never taken, since this one would then have to paint them again.
static RoofTile *take_spare(RoofTiles *tiles, bool is_urgent) {
    const Rect pixels = rect_grow(tiles->view.pixels, RIM + ROOF_TILE / 2);
    if (tiles->is_full) {
        return NULL;
    }
    if (tiles->all.count >= rect_area(pixels) / ROOF_TILE_PIXELS * 3 / 2) {
        RoofTile *tile = take_unused(tiles, 2, 2);
        tile = tile || !is_urgent ? tile : take_unused(tiles, 2, 0);
        tiles->is_full = !tile;
        return tile;
    }
    RoofTile *tile = take_unused(tiles, 2, STALE_PICTURES);
    if (!tile) {
        tile = ARENA_NEW(&tiles->arena, RoofTile, 1);
        ready_sprite(&tile->whole);
        ARRAY_PUSH(&tiles->arena, &tiles->all, tile);
        tiles->bytes += sizeof *tile;
    }
    return tile;
}

static RoofTile *paint_tile(RoofTiles *tiles, const Building *building, int x, int y,
                            bool is_urgent) {
    RoofTile *tile = take_spare(tiles, is_urgent);
    if (!tile) {
        return NULL;
    }
    tile->building = building;
    tile->x = x;
    tile->y = y;
    tile->next = tiles->buckets[bucket_of(x, y)];
    tiles->buckets[bucket_of(x, y)] = tile;
    memset(tile->melt, 0, sizeof tile->melt);

    const Sprite *sprite = &tile->whole.sprite;
    const Viewport square = {
        tiles->view.scale, rect_shift(image_bounds(&sprite->image), x * ROOF_TILE, y * ROOF_TILE)};
    roof_paint(tiles->painter, building, square, &sprite->image, &tile->frame);
    sprite_trim(sprite);
    tile->whole.version = ++tiles->version;
    tile->is_clear = true;
    for (int row = 0; row < ROOF_TILE; row++) {
        tile->is_clear &= sprite->runs[row].first == sprite->runs[row].end;
    }
    return tile;
}

// A piece catches the light just before it goes: only a little, since a whole roof may be going at
// once. It leaves rafters, over the dark of the loft.
VECTOR_LOOP static void melt_pixels(Pixel *restrict out, const Pixel *restrict cover,
                                    const Pixel *restrict rafters, const uint8_t *restrict order,
                                    const int16_t *restrict melt) {
    for (int i = 0; i < ROOF_TILE; i++) {
        const int left = FIRST_PIECES + (order[i] * (LAST_PIECES - FIRST_PIECES) >> 8) - melt[i];
        const unsigned alpha = cover[i] >> 24;
        const unsigned glint = (unsigned)int_min(melt[i] * 3, 56);
        const Pixel piece = pixel_between(
            cover[i], alpha << 24 | alpha << 16 | (alpha * 13 / 16) << 8 | alpha * 9 / 16, glint);
        const unsigned dark = (unsigned)int_clamp(RAFTERS_GONE - melt[i], 0, 190) * alpha >> 8;
        const Pixel timber = pixel_between(
            0, rafters[i], (unsigned)int_clamp((RAFTERS_GONE - melt[i]) * 10, 0, 256));
        const Pixel loft =
            pixel_with_alpha(timber, (unsigned)int_max((int)(timber >> 24), (int)dark));
        out[i] = pixel_between(loft, piece, (unsigned)int_clamp(left * 24, 0, 256));
    }
}

static void paint_melted(RoofTiles *tiles, RoofTile *tile) {
    if (!tile->melted) {
        tile->melted = ARENA_NEW(&tiles->arena, TileSprite, 1);
        ready_sprite(tile->melted);
        tiles->bytes += sizeof *tile->melted;
    }
    int16_t rows[ACROSS][ROOF_TILE];
    for (int y = 0; y < ACROSS; y++) {
        for (int x = 0; x < ROOF_TILE; x++) {
            const uint8_t *pair = &tile->melt[y][x / MELT_STEP];
            rows[y][x] = (int16_t)(pair[0] * MELT_STEP + (pair[1] - pair[0]) * (x % MELT_STEP));
        }
    }
    for (int y = 0; y < ROOF_TILE; y++) {
        const int16_t *upper = rows[y / MELT_STEP];
        const int16_t *lower = rows[y / MELT_STEP + 1];
        int16_t melt[ROOF_TILE];
        for (int x = 0; x < ROOF_TILE; x++) {
            melt[x] = (int16_t)((int16_t)(upper[x] * MELT_STEP +
                                          (lower[x] - upper[x]) * (y % MELT_STEP)) /
                                (MELT_STEP * MELT_STEP));
        }
        const ptrdiff_t start = (ptrdiff_t)y * ROOF_TILE;
        melt_pixels(image_row(&tile->melted->sprite.image, y),
                    image_row(&tile->whole.sprite.image, y), tile->frame.rafters + start,
                    tile->frame.order + start, melt);
    }
    sprite_trim(&tile->melted->sprite);
    tile->melted->version = ++tiles->version;
}

static const TileSprite *melted_by(RoofTiles *tiles, RoofTile *tile, const Melt *melt) {
    uint8_t points[ACROSS][ACROSS];
    int least = UINT8_MAX;
    int most = 0;
    for (int y = 0; y < ACROSS; y++) {
        memcpy(points[y], melt_row(melt, tile->x * (ACROSS - 1), tile->y * (ACROSS - 1) + y),
               ACROSS);
        for (int x = 0; x < ACROSS; x++) {
            least = int_min(least, points[y][x]);
            most = int_max(most, points[y][x]);
        }
    }
    if (most == 0 || least >= RAFTERS_GONE) {
        return most == 0 ? &tile->whole : NULL;
    }
    if (memcmp(points, tile->melt, sizeof points) != 0) {
        memcpy(tile->melt, points, sizeof points);
        paint_melted(tiles, tile);
    }
    return tile->melted;
}

RoofSprite roof_tiles_sprite(RoofTiles *tiles, const Building *building, int x, int y,
                             const Melt *melt) {
    RoofTile *tile = find(tiles, building, x, y);
    tile = tile ? tile : paint_tile(tiles, building, x, y, true);
    if (!tile) {
        return (RoofSprite){0};
    }
    tile->last_wanted = tile->last_shown = tiles->picture;
    tile->shown = tile->is_clear ? NULL : &tile->whole;
    if (tile->shown && melt) {
        tile->shown = melted_by(tiles, tile, melt);
    }
    return tile->shown ? (RoofSprite){&tile->shown->sprite, tile->shown->version} : (RoofSprite){0};
}

void roof_tiles_prepare(RoofTiles *tiles, const Building *building) {
    const Rect near = roof_tiles_of(tiles, building, RIM);
    for (int y = near.top; y < near.bottom; y++) {
        for (int x = near.left; x < near.right; x++) {
            RoofTile *tile = find(tiles, building, x, y);
            if (!tile && tiles->prepared++ < PREPARED_AT_ONCE) {
                tile = paint_tile(tiles, building, x, y, false);
            }
            if (tile) {
                tile->last_wanted = tiles->picture;
            }
        }
    }
}

double roof_tiles_cover(const RoofTiles *tiles, Vec pixel) {
    const int x = real_floor(pixel.x) + tiles->view.pixels.left;
    const int y = real_floor(pixel.y) + tiles->view.pixels.top;
    const Rect place = tiles_over((Rect){x, y, x + 1, y + 1});
    int alpha = 0;
    for (const RoofTile *tile = tiles->buckets[bucket_of(place.left, place.top)]; tile;
         tile = tile->next) {
        if (tile->x == place.left && tile->y == place.top && tile->last_shown == tiles->picture &&
            tile->shown) {
            const Pixel *row = image_row(&tile->shown->sprite.image, int_wrap(y, ROOF_TILE));
            alpha = int_max(alpha, (int)(row[int_wrap(x, ROOF_TILE)] >> 24));
        }
    }
    return alpha / 255.0;
}

size_t roof_tiles_bytes(const RoofTiles *tiles) {
    return tiles->bytes;
}

#include "engine/platform/font.h"

#include "engine/platform/asset.h"
#include "engine/platform/window_sdl.h"

#include <stb_rect_pack.h>
#include <stb_truetype.h>
#include <string.h>

enum {
    ATLAS_SIZE = 1024,
    LARGEST_GLYPH = 256,
    GLYPH_SLOTS = 1024,
    SMALLEST_FILE = 256,
};

typedef struct Glyph {
    int index, size; // size is 0 in an empty slot
    SDL_Rect in_atlas;
    int left, top; // from the pen
} Glyph;

struct Font {
    stbtt_fontinfo info;
    SDL_Texture *atlas; // freed with the window's renderer
    int device_resets;
    stbrp_context packer;
    stbrp_node packer_nodes[ATLAS_SIZE];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    uint8_t coverage[LARGEST_GLYPH * LARGEST_GLYPH];
    Pixel pixels[LARGEST_GLYPH * LARGEST_GLYPH];
};

static void forget_glyphs(Font *font) {
    memset(font->glyphs, 0, sizeof font->glyphs);
    font->glyph_count = 0;
    stbrp_init_target(&font->packer, ATLAS_SIZE, ATLAS_SIZE, font->packer_nodes, ATLAS_SIZE);
}

static uint32_t checksum_of(Text table) {
    uint32_t sum = 0;
    for (int i = 0; i < table.length; i += 4) {
        sum += big_endian_at(table, i);
    }
    return sum;
}

// stb_truetype trusts every offset in a font, so each table must be all there and match its sum.
static bool is_whole(Text file, int start) {
    enum { HEADER = 12, RECORD = 16, HEAD_ADJUSTMENT = 8 };
    const int tables = (int)(big_endian_at(file, start + 4) >> 16);
    if (start + HEADER + tables * RECORD > file.length) {
        return false;
    }
    for (int i = 0; i < tables; i++) {
        const Text record = text_skip(file, start + HEADER + i * RECORD);
        const uint32_t offset = big_endian_at(record, 8);
        const uint32_t length = big_endian_at(record, 12);
        if ((uint64_t)offset + length > (uint64_t)file.length) {
            return false;
        }
        const Text table = {file.chars + offset, (int)length};
        // One word of this table is set after its sum is taken.
        const bool is_head = memcmp(record.chars, "head", 4) == 0;
        if (checksum_of(table) - (is_head ? big_endian_at(table, HEAD_ADJUSTMENT) : 0) !=
            big_endian_at(record, 4)) {
            return false;
        }
    }
    return true;
}

Font *font_load(Arena *arena, const char *path, const char **failure) {
    Text file = {0};
    *failure = asset_read(arena, path, &file);
    if (*failure) {
        return NULL;
    }
    Font *font = ARENA_NEW(arena, Font, 1);
    const unsigned char *bytes = (const unsigned char *)file.chars;
    const int start = file.length < SMALLEST_FILE ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    if (start < 0 || start > file.length) {
        *failure = "it is not a TrueType or OpenType font";
    } else if (!is_whole(file, start) || !stbtt_InitFont(&font->info, bytes, start)) {
        *failure = "it is damaged or cut short";
    }
    return *failure ? NULL : font;
}

static void prepare_atlas(const Window *window, Font *font) {
    if (font->atlas && font->device_resets == window->device_resets) {
        return;
    }
    if (font->atlas) {
        SDL_DestroyTexture(font->atlas);
    }
    font->atlas = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                    SDL_TEXTUREACCESS_STREAMING, ATLAS_SIZE, ATLAS_SIZE);
    SDL_SetTextureBlendMode(font->atlas, SDL_BLENDMODE_BLEND);
    font->device_resets = window->device_resets;
    forget_glyphs(font);
}

static float scale_for(const Font *font, int size) {
    return stbtt_ScaleForMappingEmToPixels(&font->info, (float)size);
}

static Glyph *slot_for(Font *font, int index, int size) {
    uint32_t slot = hash_add((uint32_t)index, size) % GLYPH_SLOTS;
    while (font->glyphs[slot].size != 0 &&
           (font->glyphs[slot].index != index || font->glyphs[slot].size != size)) {
        slot = (slot + 1) % GLYPH_SLOTS;
    }
    return &font->glyphs[slot];
}

static const Glyph *rasterise(Font *font, int index, int size) {
    const float scale = scale_for(font, size);
    Rect box;
    stbtt_GetGlyphBitmapBox(&font->info, index, scale, scale, &box.left, &box.top, &box.right,
                            &box.bottom);
    const int width = int_min(box.right - box.left, LARGEST_GLYPH);
    const int height = int_min(box.bottom - box.top, LARGEST_GLYPH);
    stbrp_rect place = {.w = (stbrp_coord)(width + 1), .h = (stbrp_coord)(height + 1)};
    if (font->glyph_count >= GLYPH_SLOTS / 2 || !stbrp_pack_rects(&font->packer, &place, 1)) {
        // SDL draws what it has queued from a texture before it lets that texture change.
        forget_glyphs(font);
        stbrp_pack_rects(&font->packer, &place, 1);
    }
    Glyph *glyph = slot_for(font, index, size);
    *glyph = (Glyph){index, size, {place.x, place.y, width, height}, box.left, box.top};
    font->glyph_count++;
    if (width > 0 && height > 0) {
        stbtt_MakeGlyphBitmap(&font->info, font->coverage, width, height, width, scale, scale,
                              index);
        for (int i = 0; i < width * height; i++) {
            font->pixels[i] = (Pixel)font->coverage[i] << 24 | 0xFFFFFFU;
        }
        SDL_UpdateTexture(font->atlas, &glyph->in_atlas, font->pixels, width * (int)sizeof(Pixel));
    }
    return glyph;
}

// Steps through a line glyph by glyph.
typedef struct Pen {
    const Font *font;
    int size;
    int glyph;
    double x;   // where `glyph` starts
    double end; // and where it ends
} Pen;

static Pen pen_start(TextStyle style) {
    return (Pen){.font = style.font, .size = int_clamp((int)(style.size + 0.5), 1, LARGEST_GLYPH)};
}

static void pen_advance(Pen *pen, Text *rest) {
    const stbtt_fontinfo *info = &pen->font->info;
    const Codepoint next = text_take_char(rest);
    const int glyph = stbtt_FindGlyphIndex(info, unicode_is_control(next) ? ' ' : (int)next);
    const double scale = scale_for(pen->font, pen->size);
    int advance = 0;
    stbtt_GetGlyphHMetrics(info, glyph, &advance, NULL);
    pen->x =
        pen->end + (pen->glyph ? stbtt_GetGlyphKernAdvance(info, pen->glyph, glyph) * scale : 0);
    pen->end = pen->x + advance * scale;
    pen->glyph = glyph;
}

double font_width(TextStyle style, Text text) {
    Pen pen = pen_start(style);
    while (text.length > 0) {
        pen_advance(&pen, &text);
    }
    return pen.end;
}

void font_draw(Window *window, TextStyle style, Vec origin, Text text) {
    Font *font = style.font;
    prepare_atlas(window, font);
    SDL_SetTextureColorMod(font->atlas, style.ink.r, style.ink.g, style.ink.b);
    SDL_SetTextureAlphaMod(font->atlas, style.ink.a);
    for (Pen pen = pen_start(style); text.length > 0;) {
        pen_advance(&pen, &text);
        const Glyph *glyph = slot_for(font, pen.glyph, pen.size);
        glyph = glyph->size != 0 ? glyph : rasterise(font, pen.glyph, pen.size);
        const SDL_Rect place = {real_floor(origin.x) + (int)(pen.x + 0.5) + glyph->left,
                                real_floor(origin.y + 0.5) + glyph->top, glyph->in_atlas.w,
                                glyph->in_atlas.h};
        if (place.w > 0 && place.h > 0) {
            SDL_RenderCopy(window->renderer, font->atlas, &glyph->in_atlas, &place);
        }
    }
}

Text font_take_line(TextStyle style, Text *rest, double width) {
    Pen pen = pen_start(style);
    int fits = 0;
    int last_space = 0;
    for (Text ahead = *rest; ahead.length > 0; fits = rest->length - ahead.length) {
        last_space = ahead.chars[0] == ' ' ? fits : last_space;
        pen_advance(&pen, &ahead);
        if (pen.end > width && fits > 0) {
            fits = last_space > 0 ? last_space : fits;
            break;
        }
    }
    const Text line = text_prefix(*rest, fits);
    *rest = text_trim(text_skip(*rest, fits));
    return line;
}

#include "engine/platform/font.h"

#include "engine/platform/font_fallbacks.h"
#include "engine/platform/window_sdl.h"
#include "engine/raster/shapes.h"
#include "engine/text/writing_system.h"

#include <stb_rect_pack.h>
#include <string.h>

enum {
    ATLAS_SIZE = 1024,
    LARGEST_GLYPH = 256,
    GLYPH_SLOTS = 1024,
};

typedef struct GlyphId {
    const Typeface *face; // NULL for nothing at all
    int index;
} GlyphId;

typedef struct Glyph {
    GlyphId id;
    int size; // size is 0 in an empty slot
    SDL_Rect in_atlas;
    int left, top; // from the pen
} Glyph;

struct Font {
    const Typeface *face;
    Fallbacks *fallbacks;
    SDL_Texture *atlas; // freed with the window's renderer
    int device_resets;
    stbrp_context packer;
    stbrp_node packer_nodes[ATLAS_SIZE];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    uint8_t coverage[ATLAS_SIZE * ATLAS_SIZE]; // the atlas again, for painting without SDL
    Pixel pixels[LARGEST_GLYPH * LARGEST_GLYPH];
};

static void forget_glyphs(Font *font) {
    memset(font->glyphs, 0, sizeof font->glyphs);
    font->glyph_count = 0;
    stbrp_init_target(&font->packer, ATLAS_SIZE, ATLAS_SIZE, font->packer_nodes, ATLAS_SIZE);
}

Font *font_load(Arena *arena, const char *path, Fallbacks *fallbacks, const char **failure) {
    const Typeface *face = typeface_load(arena, path, 0, failure);
    if (!face) {
        return NULL;
    }
    Font *font = ARENA_NEW(arena, Font, 1);
    font->face = face;
    font->fallbacks = fallbacks;
    return font;
}

// Where no font has the character, this is the font's own box.
static GlyphId find_glyph(const Font *font, Codepoint codepoint) {
    const GlyphId own = {font->face, stbtt_FindGlyphIndex(font->face, (int)codepoint)};
    const Typeface *other = own.index == 0 ? fallbacks_find(font->fallbacks, codepoint) : NULL;
    return other ? (GlyphId){other, stbtt_FindGlyphIndex(other, (int)codepoint)} : own;
}

bool font_can_draw(const Font *font, Codepoint codepoint) {
    return script_is_invisible(codepoint) || find_glyph(font, codepoint).index != 0;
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

static float scale_for(const Typeface *face, int size) {
    return stbtt_ScaleForMappingEmToPixels(face, (float)size);
}

static Glyph *slot_for(Font *font, GlyphId id, int size) {
    uint32_t slot = hash_add((uint32_t)id.index, size) % GLYPH_SLOTS;
    while (font->glyphs[slot].size != 0 &&
           (font->glyphs[slot].id.index != id.index || font->glyphs[slot].id.face != id.face ||
            font->glyphs[slot].size != size)) {
        slot = (slot + 1) % GLYPH_SLOTS;
    }
    return &font->glyphs[slot];
}

static uint8_t *coverage_at(Font *font, SDL_Rect in_atlas) {
    return &font->coverage[in_atlas.y * ATLAS_SIZE + in_atlas.x];
}

static const Glyph *rasterise(Font *font, GlyphId id, int size) {
    const float scale = scale_for(id.face, size);
    Rect box;
    stbtt_GetGlyphBitmapBox(id.face, id.index, scale, scale, &box.left, &box.top, &box.right,
                            &box.bottom);
    const int width = int_min(box.right - box.left, LARGEST_GLYPH);
    const int height = int_min(box.bottom - box.top, LARGEST_GLYPH);
    stbrp_rect place = {.w = (stbrp_coord)(width + 1), .h = (stbrp_coord)(height + 1)};
    if (font->glyph_count >= GLYPH_SLOTS / 2 || !stbrp_pack_rects(&font->packer, &place, 1)) {
        // SDL draws what it has queued from a texture before it lets that texture change.
        forget_glyphs(font);
        stbrp_pack_rects(&font->packer, &place, 1);
    }
    Glyph *glyph = slot_for(font, id, size);
    *glyph = (Glyph){id, size, {place.x, place.y, width, height}, box.left, box.top};
    font->glyph_count++;
    if (width > 0 && height > 0) {
        uint8_t *coverage = coverage_at(font, glyph->in_atlas);
        stbtt_MakeGlyphBitmap(id.face, coverage, width, height, ATLAS_SIZE, scale, scale, id.index);
        for (int i = 0; i < width * height; i++) {
            font->pixels[i] =
                pixel_with_alpha(UINT32_MAX, coverage[i / width * ATLAS_SIZE + i % width]);
        }
        SDL_UpdateTexture(font->atlas, &glyph->in_atlas, font->pixels, width * (int)sizeof(Pixel));
    }
    return glyph;
}

// Steps through a line glyph by glyph.
typedef struct Pen {
    const Font *font;
    int size;
    GlyphId glyph;
    double x;   // where `glyph` starts
    double end; // and where it ends
} Pen;

static Pen pen_start(TextStyle style) {
    return (Pen){.font = style.font, .size = int_clamp((int)(style.size + 0.5), 1, LARGEST_GLYPH)};
}

static void pen_advance(Pen *pen, Text *rest) {
    const Codepoint next = text_take_char(rest);
    const GlyphId last = pen->glyph;
    if (script_is_invisible(next)) {
        pen->glyph = (GlyphId){0};
        return;
    }
    const GlyphId glyph = find_glyph(pen->font, unicode_is_control(next) ? ' ' : next);
    const double scale = scale_for(glyph.face, pen->size);
    const int kern = last.face == glyph.face && last.index != 0
                         ? stbtt_GetGlyphKernAdvance(glyph.face, last.index, glyph.index)
                         : 0;
    int advance = 0;
    stbtt_GetGlyphHMetrics(glyph.face, glyph.index, &advance, NULL);
    pen->x = pen->end + kern * scale;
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
    // SDL's software renderer takes several times as long over a glyph.
    const Image surface = window_surface(window);
    const Ink ink = style.ink;
    for (Pen pen = pen_start(style); text.length > 0;) {
        pen_advance(&pen, &text);
        if (!pen.glyph.face) {
            continue;
        }
        const Glyph *glyph = slot_for(font, pen.glyph, pen.size);
        glyph = glyph->size != 0 ? glyph : rasterise(font, pen.glyph, pen.size);
        const SDL_Rect place = {real_floor(origin.x) + (int)(pen.x + 0.5) + glyph->left,
                                real_floor(origin.y + 0.5) + glyph->top, glyph->in_atlas.w,
                                glyph->in_atlas.h};
        if (SDL_RectEmpty(&place)) {
            continue;
        }
        if (surface.pixels) {
            paint_stencil(&surface, (Rect){place.x, place.y, place.x + place.w, place.y + place.h},
                          coverage_at(font, glyph->in_atlas), ATLAS_SIZE,
                          (Colour){ink.r, ink.g, ink.b}, ink.a / 255.0);
        } else {
            SDL_RenderCopy(window->renderer, font->atlas, &glyph->in_atlas, &place);
        }
    }
}

Text font_take_line(TextStyle style, Text *rest, double width) {
    Pen pen = pen_start(style);
    int fits = 0;
    int last_break = 0;
    Codepoint before = 0;
    for (Text ahead = *rest; ahead.length > 0; fits = rest->length - ahead.length) {
        const Codepoint next = utf8_decode(ahead.chars, ahead.length).codepoint;
        last_break = script_may_break(before, next) ? fits : last_break;
        before = next;
        pen_advance(&pen, &ahead);
        if (pen.end > width && fits > 0) {
            fits = last_break > 0 ? last_break : fits;
            break;
        }
    }
    const Text line = text_prefix(*rest, fits);
    *rest = text_trim(text_skip(*rest, fits));
    return line;
}

#include "game/widgets/hint.h"

#include "engine/text/writing_system.h"

// In units.
#define TEXT_SIZE 17.0
#define LINE_PITCH 26.0
#define WIDEST 640.0

const KeyLabel *hint_key(const HintKeys *keys, Text word) {
    for (int i = 0; i < keys->count; i++) {
        if (text_is(word, keys->prompts[i].action)) {
            return &keys->prompts[i].key;
        }
    }
    return NULL;
}

typedef struct Typesetter {
    const Overlay *overlay;
    const HintKeys *keys;
    TextStyle style;
    double room, opacity;
} Typesetter;

// If the text starts with a key's name in braces, this takes that off it.
static const KeyLabel *take_key(const HintKeys *keys, Text *text) {
    const int end = text->chars[0] == '{' ? text_find(*text, '}') : -1;
    const KeyLabel *key = end > 0 ? hint_key(keys, text_skip(text_prefix(*text, end), 1)) : NULL;
    *text = key ? text_skip(*text, end + 1) : *text;
    return key;
}

static Text up_to_next_brace(Text text) {
    const int brace = text_find(text_skip(text, 1), '{');
    return brace < 0 ? text : text_prefix(text, brace + 1);
}

// Returns the width of some words, and draws them unless `left` is NULL.
static double set(const Typesetter *setter, Text words, const Vec *left) {
    const Overlay *overlay = setter->overlay;
    double width = 0;
    while (words.length > 0) {
        const KeyLabel *key = take_key(setter->keys, &words);
        const Text plain = key ? text_prefix(words, 0) : up_to_next_brace(words);
        if (left && key) {
            overlay_key(overlay, key, (Vec){left->x + width, left->y}, setter->opacity);
        } else if (left) {
            font_draw(overlay->window, setter->style,
                      (Vec){left->x + width, left->y + 6 * overlay->unit}, plain);
        }
        width += key ? overlay_key_width(overlay, key) : font_width(setter->style, plain);
        words = text_skip(words, plain.length);
    }
    return width;
}

// Like font_take_line, but a key is as wide as its cap, and is never split.
static Text take_line(const Typesetter *setter, Text *rest) {
    int fits = 0;
    int last_break = 0;
    double width = 0;
    Codepoint before = 0;
    for (Text ahead = *rest; ahead.length > 0; fits = rest->length - ahead.length) {
        const Text start = ahead;
        const Codepoint next = utf8_decode(ahead.chars, ahead.length).codepoint;
        last_break = script_may_break(before, next) ? fits : last_break;
        before = take_key(setter->keys, &ahead) ? '}' : text_take_char(&ahead);
        width += set(setter, text_prefix(start, start.length - ahead.length), NULL);
        if (width > setter->room && fits > 0) {
            fits = last_break > 0 ? last_break : fits;
            break;
        }
    }
    const Text line = text_prefix(*rest, fits);
    *rest = text_trim(text_skip(*rest, fits));
    return line;
}

static Typesetter typesetter_of(const Overlay *overlay, const HintKeys *keys, double opacity) {
    return (Typesetter){
        overlay, keys, overlay_text_style(overlay, TEXT_SIZE, ink_faded(INK_TEXT, opacity)),
        real_min(WIDEST * overlay->unit, overlay->size.x - 60 * overlay->unit), opacity};
}

HintLayout hint_lay_out(const Overlay *overlay, Text hint, const HintKeys *keys,
                        Vec bottom_centre) {
    const double unit = overlay->unit;
    const Typesetter setter = typesetter_of(overlay, keys, 1);
    Vec size = {0, 14 * unit};
    for (Text rest = hint; rest.length > 0;) {
        size = (Vec){real_max(size.x, set(&setter, take_line(&setter, &rest), NULL) + 32 * unit),
                     size.y + LINE_PITCH * unit};
    }
    return (HintLayout){hint, {vec_sub(bottom_centre, (Vec){size.x / 2, size.y}), size}};
}

void hint_draw(const Overlay *overlay, const HintLayout *layout, const HintKeys *keys,
               double opacity) {
    const Typesetter setter = typesetter_of(overlay, keys, opacity);
    const Vec top = pane_point(layout->panel, 0.5, 0);
    Text rest = layout->text;
    for (int i = 0; rest.length > 0; i++) {
        const Text line = take_line(&setter, &rest);
        const Vec left = {top.x - set(&setter, line, NULL) / 2,
                          top.y + (7 + (i + 0.5) * LINE_PITCH) * overlay->unit};
        set(&setter, line, &left);
    }
}

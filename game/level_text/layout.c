#include "game/level_text/layout.h"

#include "engine/text/number.h"

enum { COMMENT_GAP = 3 };

static void write_joined(Text words, const char *gap, Buffer *out) {
    while (words.length > 0) {
        buffer_append(out, text_take_word(&words));
        buffer_append(out, text_of(words.length > 0 ? gap : ""));
    }
}

void layout_write_spaced(Text words, Buffer *out) {
    write_joined(words, " ", out);
}

static void write_point(Text point, Buffer *out) {
    while (point.length > 0) {
        for (Text word = text_take_word(&point); word.length > 0;) {
            const Codepoint next = text_take_char(&word);
            buffer_append_char(out, unicode_is_minus(next) ? '-' : next);
        }
        buffer_append(out, text_of(point.length > 0 ? " " : ""));
    }
}

static void write_quantity(Text written, Buffer *out) {
    const Quantity quantity = quantity_take(&written);
    const char *symbol = unit_symbol(quantity.unit);
    const Text unit = text_skip(quantity.written, quantity.number.length);
    buffer_append(out, quantity.number);
    buffer_append(out, text_is(unit, symbol) ? unit : text_of(symbol));
}

// Its spaces count, and so do quotation marks inside its own.
static void write_file_name(Text written, Buffer *out) {
    const Text name = text_unquote(written);
    buffer_append(out, text_unquote(name).length == name.length ? name : written);
}

void layout_write_word(Word word, Buffer *out) {
    const Text text = word_text(word);
    switch (word.role) {
    case WORD_KEYWORD:
    case WORD_CHOICE:
        buffer_append_folded(out, text);
        break;
    case WORD_PLACE:
        if (text.chars[0] == '(') {
            write_point(text, out);
        } else {
            write_joined(text, "", out);
        }
        break;
    case WORD_NUMBER:
    case WORD_TIME:
    case WORD_DIRECTION:
        write_quantity(text, out);
        break;
    case WORD_FILE_NAME:
        write_file_name(text, out);
        break;
    default:
        layout_write_spaced(text, out);
    }
}

Layout layout_start(Arena *arena, const Source *source, Text bytes) {
    return (Layout){.out = {.arena = arena},
                    .patcher = patcher_new(arena, source, bytes),
                    .start = source->text.chars,
                    .rest = source->text};
}

static void end_patch(Layout *layout, Text kept) {
    const Text where = {layout->start, (int)(kept.chars - layout->start)};
    patcher_replace(layout->patcher, where, buffer_text(&layout->out));
    layout->start = kept.chars + kept.length;
    buffer_clear(&layout->out);
}

static void end_line(Layout *layout, int gap) {
    if (layout->is_in_line && layout->comment.length > 0) {
        buffer_printf(&layout->out, "%*s", gap, "");
        end_patch(layout, layout->comment);
    }
    buffer_append(&layout->out, text_of(layout->is_in_line ? "\n" : ""));
    layout->is_in_line = false;
}

bool layout_next(Layout *layout, Text *statement) {
    end_line(layout, COMMENT_GAP);
    for (bool owes_blank = false; layout->rest.length > 0;) {
        const Text line = text_trim(text_take_line(&layout->rest));
        if (line.length > 0) {
            buffer_append(&layout->out, text_of(owes_blank ? "\n" : ""));
            const Text before_comment = scanner_without_comment(line);
            *statement = text_trim(before_comment);
            layout->comment = text_skip(line, before_comment.length);
            layout->has_begun = layout->is_in_line = true;
            if (statement->length > 0) {
                return true;
            }
            end_line(layout, layout->indent);
        }
        owes_blank = layout->has_begun && line.length == 0;
    }
    return false;
}

void layout_keep_until(Layout *layout, Text end) {
    end_line(layout, COMMENT_GAP);
    Text lines = text_prefix(layout->rest, (int)(end.chars - layout->rest.chars));
    while (lines.length > 0 && lines.chars[lines.length - 1] != '\n') {
        lines.length--;
    }
    end_patch(layout, lines);
    layout->rest = text_skip(layout->rest, lines.length);
}

Text layout_finish(Layout *layout) {
    end_patch(layout, layout->rest);
    return patcher_finish(layout->patcher);
}

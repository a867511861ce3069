#include "engine/base/source.h"

#include "engine/base/buffer.h"

typedef enum Encoding { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B };

static Codepoint utf16_unit(const char *bytes, Encoding encoding) {
    const unsigned first = (unsigned char)bytes[0];
    const unsigned second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static Encoding encoding_of(Text bytes) {
    if (bytes.length >= 2 && utf16_unit(bytes.chars, ENCODING_UTF16_LITTLE) == BYTE_ORDER_MARK) {
        return ENCODING_UTF16_LITTLE;
    }
    if (bytes.length >= 2 && utf16_unit(bytes.chars, ENCODING_UTF16_BIG) == BYTE_ORDER_MARK) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static Utf8Char decode(Text bytes, Encoding encoding) {
    if (encoding == ENCODING_UTF8) {
        return utf8_decode(bytes.chars, bytes.length);
    }
    if (bytes.length < 2) {
        return (Utf8Char){UNICODE_REPLACEMENT, 1, false};
    }
    const Codepoint high = utf16_unit(bytes.chars, encoding);
    if (high < 0xD800 || high > 0xDFFF) {
        return (Utf8Char){high, 2, true};
    }
    const Codepoint low = bytes.length >= 4 ? utf16_unit(bytes.chars + 2, encoding) : 0;
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        return (Utf8Char){UNICODE_REPLACEMENT, 2, false};
    }
    return (Utf8Char){0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00), 4, true};
}

static SourceFault fault_of(Utf8Char next, Encoding encoding) {
    if (!next.valid) {
        return encoding == ENCODING_UTF8 ? SOURCE_NOT_UTF8 : SOURCE_NOT_UTF16;
    }
    return next.codepoint == 0 ? SOURCE_HAS_NUL : SOURCE_OK;
}

// What a character becomes in the text, or 0 if it is left out.
static Codepoint plain_form(Codepoint codepoint, Codepoint previous) {
    if (codepoint == BYTE_ORDER_MARK || codepoint == ZERO_WIDTH_SPACE ||
        (codepoint == '\n' && previous == '\r')) {
        return 0;
    }
    if (codepoint == '\r' || codepoint == 0) {
        return codepoint == 0 ? UNICODE_REPLACEMENT : '\n';
    }
    return unicode_is_space(codepoint) ? ' ' : codepoint;
}

Source source_decode(Arena *arena, const char *path, Text bytes) {
    const Encoding encoding = encoding_of(bytes);
    Source source = {.path = text_copy(arena, text_of(path))};
    Buffer text = {.arena = arena};
    ARRAY_PUSH(arena, &source.line_starts, 0);
    for (Codepoint previous = 0; bytes.length > 0;) {
        const Utf8Char next = decode(bytes, encoding);
        const Codepoint plain = plain_form(next.codepoint, previous);
        bytes = text_skip(bytes, next.length);
        if (source.fault == SOURCE_OK) {
            source.fault = fault_of(next, encoding);
            source.fault_offset = text.length;
        }
        if (plain != 0) {
            buffer_append_char(&text, plain);
        }
        if (plain == '\n') {
            ARRAY_PUSH(arena, &source.line_starts, text.length);
        }
        previous = next.codepoint;
    }
    source.text = (Text){text.length > 0 ? text.chars : ARENA_NEW(arena, char, 1), text.length};
    return source;
}

Location source_locate(const Source *source, Text where) {
    const int offset = (int)(where.chars - source->text.chars);
    const int *starts = source->line_starts.items;
    int low = 0;
    int high = source->line_starts.count;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        if (starts[middle] <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    Text rest = text_skip(source->text, starts[low]);
    const Text line = text_take_line(&rest);
    return (Location){low + 1, text_char_count(text_prefix(line, offset - starts[low])) + 1, line};
}

// How a file was saved.
typedef struct Style {
    Encoding encoding;
    const char *line_end; // the first that it has
} Style;

static Style style_of(Text bytes) {
    const Encoding encoding = encoding_of(bytes);
    Codepoint last = 0;
    while (bytes.length > 0 && last != '\r' && last != '\n') {
        const Utf8Char next = decode(bytes, encoding);
        bytes = text_skip(bytes, next.length);
        last = next.codepoint;
    }
    const bool feed_follows = bytes.length > 0 && decode(bytes, encoding).codepoint == '\n';
    const char *with_return = feed_follows ? "\r\n" : "\r";
    return (Style){encoding, last == '\r' ? with_return : "\n"};
}

static void append_encoded(Buffer *out, Codepoint codepoint, Encoding encoding) {
    if (encoding == ENCODING_UTF8) {
        buffer_append_char(out, codepoint);
    } else if (codepoint >= 0x10000) {
        append_encoded(out, 0xD800 + ((codepoint - 0x10000) >> 10), encoding);
        append_encoded(out, 0xDC00 + (codepoint & 0x3FF), encoding);
    } else {
        char unit[2];
        unit[encoding == ENCODING_UTF16_LITTLE] = (char)(codepoint >> 8);
        unit[encoding == ENCODING_UTF16_BIG] = (char)codepoint;
        buffer_append(out, (Text){unit, 2});
    }
}

static void append_in_style(Buffer *out, Text text, Style style) {
    while (text.length > 0) {
        const Codepoint next = text_take_char(&text);
        if (next != '\n') {
            append_encoded(out, next, style.encoding);
        }
        for (const char *end = style.line_end; next == '\n' && *end != '\0'; end++) {
            append_encoded(out, (Codepoint)*end, style.encoding);
        }
    }
}

// Goes through a file's bytes and its text in step.
typedef struct Tracker {
    Encoding encoding;
    Text bytes;
    const char *place; // in the text
    Codepoint previous;
} Tracker;

// Takes the bytes up to a place in the text. Any that left no trace go with those before them.
static Text take_bytes_until(Tracker *tracker, const char *place) {
    const Text start = tracker->bytes;
    while (tracker->bytes.length > 0) {
        const Utf8Char next = decode(tracker->bytes, tracker->encoding);
        const Codepoint plain = plain_form(next.codepoint, tracker->previous);
        if (plain != 0 && tracker->place >= place) {
            break;
        }
        char unused[UTF8_MAX_BYTES];
        tracker->place += plain != 0 ? utf8_encode(plain, unused) : 0;
        tracker->bytes = text_skip(tracker->bytes, next.length);
        tracker->previous = next.codepoint;
    }
    return text_prefix(start, start.length - tracker->bytes.length);
}

Text source_patch(Arena *arena, const Source *source, Text bytes, const PatchList *patches) {
    const Style style = style_of(bytes);
    Tracker tracker = {style.encoding, bytes, .place = source->text.chars};
    Buffer out = {.arena = arena};
    for (int i = 0; i < patches->count; i++) {
        const Patch *patch = &patches->items[i];
        buffer_append(&out, take_bytes_until(&tracker, patch->where.chars));
        take_bytes_until(&tracker, patch->where.chars + patch->where.length);
        append_in_style(&out, patch->replacement, style);
    }
    buffer_append(&out, tracker.bytes);
    return buffer_text(&out);
}

#include "engine/text/source.h"

#include "engine/text/buffer.h"

typedef enum Encoding { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B };

enum { MILESTONE_BYTES = 1024 };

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

// The bytes at the start that go into the text as they are. Most files have no others.
static Text plain_run(Text bytes, Encoding encoding, Codepoint previous) {
    int length = 0;
    while (encoding == ENCODING_UTF8 && previous != '\r' && length < bytes.length) {
        const unsigned char next = (unsigned char)bytes.chars[length];
        if (next == 0 || next == '\r' || next >= 0x80) {
            break;
        }
        length++;
    }
    return text_prefix(bytes, length);
}

static Location location_after(Location start, Text text) {
    for (int i = 0; i < text.length; i++) {
        if (text.chars[i] == '\n') {
            start = (Location){start.line + 1, 1};
        } else {
            start.column += !utf8_is_continuation(text.chars[i]);
        }
    }
    return start;
}

static const Location *set_milestones(Arena *arena, Text text) {
    const int count = text.length / MILESTONE_BYTES + 1;
    Location *milestones = ARENA_NEW(arena, Location, count);
    milestones[0] = (Location){1, 1};
    for (int i = 1; i < count; i++) {
        milestones[i] = location_after(milestones[i - 1], text_prefix(text, MILESTONE_BYTES));
        text = text_skip(text, MILESTONE_BYTES);
    }
    return milestones;
}

Source source_decode(Arena *arena, const char *path, Text bytes) {
    const Encoding encoding = encoding_of(bytes);
    Source source = {.path = text_copy(arena, text_of(path))};
    Buffer text = {arena, ARENA_NEW(arena, char, bytes.length + 1), .capacity = bytes.length + 1};
    for (Codepoint previous = 0; bytes.length > 0;) {
        const Text run = plain_run(bytes, encoding, previous);
        if (run.length > 0) {
            buffer_append(&text, run);
            bytes = text_skip(bytes, run.length);
            continue;
        }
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
        previous = next.codepoint;
    }
    source.text = (Text){text.chars, text.length};
    source.milestones = set_milestones(arena, source.text);
    return source;
}

Location source_locate(const Source *source, Text where) {
    const int offset = (int)(where.chars - source->text.chars);
    const int past = offset % MILESTONE_BYTES;
    return location_after(source->milestones[offset / MILESTONE_BYTES],
                          (Text){where.chars - past, past});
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

// It goes through a file's bytes and its text in step.
struct Patcher {
    Style style;
    Text bytes;        // those not yet passed
    const char *place; // in the text
    Codepoint previous;
    Buffer out;
};

Patcher *patcher_new(Arena *arena, const Source *source, Text bytes) {
    Patcher *patcher = ARENA_NEW(arena, Patcher, 1);
    *patcher = (Patcher){style_of(bytes), bytes, source->text.chars, .out = {.arena = arena}};
    return patcher;
}

// Takes the bytes up to a place in the text. Any that left no trace go with those before them.
static Text take_bytes_until(Patcher *patcher, const char *place) {
    const Text start = patcher->bytes;
    while (patcher->bytes.length > 0) {
        const Utf8Char next = decode(patcher->bytes, patcher->style.encoding);
        const Codepoint plain = plain_form(next.codepoint, patcher->previous);
        if (plain != 0 && patcher->place >= place) {
            break;
        }
        char unused[UTF8_MAX_BYTES];
        patcher->place += plain != 0 ? utf8_encode(plain, unused) : 0;
        patcher->bytes = text_skip(patcher->bytes, next.length);
        patcher->previous = next.codepoint;
    }
    return text_prefix(start, start.length - patcher->bytes.length);
}

void patcher_replace(Patcher *patcher, Text where, Text replacement) {
    buffer_append(&patcher->out, take_bytes_until(patcher, where.chars));
    take_bytes_until(patcher, where.chars + where.length);
    append_in_style(&patcher->out, replacement, patcher->style);
}

Text patcher_finish(Patcher *patcher) {
    buffer_append(&patcher->out, patcher->bytes);
    return buffer_text(&patcher->out);
}

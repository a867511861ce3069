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

Source source_decode(Arena *arena, const char *path, Text bytes) {
    const Encoding encoding = encoding_of(bytes);
    Source source = {.path = text_copy(arena, text_of(path))};
    Buffer text = {.arena = arena};
    ARRAY_PUSH(arena, &source.line_starts, 0);
    Codepoint previous = 0;
    while (bytes.length > 0) {
        const Utf8Char next = decode(bytes, encoding);
        const Codepoint codepoint = next.codepoint == 0 ? UNICODE_REPLACEMENT : next.codepoint;
        bytes = text_skip(bytes, next.length);
        if (source.fault == SOURCE_OK) {
            source.fault = fault_of(next, encoding);
            source.fault_offset = text.length;
        }
        if (codepoint == '\r' || (codepoint == '\n' && previous != '\r')) {
            buffer_append_char(&text, '\n');
            ARRAY_PUSH(arena, &source.line_starts, text.length);
        } else if (codepoint != '\n' && codepoint != BYTE_ORDER_MARK &&
                   codepoint != ZERO_WIDTH_SPACE) {
            buffer_append_char(&text, unicode_is_space(codepoint) ? ' ' : codepoint);
        }
        previous = codepoint;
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

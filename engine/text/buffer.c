#include "engine/text/buffer.h"

#include "engine/base/array.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

// Adds `length` bytes for the caller to fill.
static char *extend(Buffer *buffer, int length) {
    const int start = buffer->length;
    buffer->length += length;
    buffer->chars =
        array_reserve(buffer->arena, buffer->chars, &buffer->capacity, buffer->length + 1, 1);
    buffer->chars[buffer->length] = '\0';
    return buffer->chars + start;
}

Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->length > 0 ? buffer->chars : "", buffer->length};
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

void buffer_append(Buffer *buffer, Text text) {
    if (text.length > 0) {
        memcpy(extend(buffer, text.length), text.chars, (size_t)text.length);
    }
}

void buffer_append_char(Buffer *buffer, Codepoint codepoint) {
    char bytes[UTF8_MAX_BYTES];
    const int length = utf8_encode(codepoint, bytes);
    buffer_append(buffer, (Text){bytes, length});
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list values) {
    va_list measured;
    va_copy(measured, values);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    assert(length >= 0);
    vsnprintf(extend(buffer, length), (size_t)length + 1, format, values);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_vprintf(buffer, format, values);
    va_end(values);
}

const char *arena_printf(Arena *arena, const char *format, ...) {
    Buffer buffer = {.arena = arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&buffer, format, values);
    va_end(values);
    return buffer_text(&buffer).chars;
}

static Codepoint printable(Codepoint codepoint) {
    if (codepoint == '\t') {
        return ' ';
    }
    return unicode_is_control(codepoint) ? UNICODE_REPLACEMENT : codepoint;
}

void buffer_append_printable(Buffer *buffer, Text text) {
    while (text.length > 0) {
        buffer_append_char(buffer, printable(text_take_char(&text)));
    }
}

void buffer_append_folded(Buffer *buffer, Text text) {
    while (text.length > 0) {
        buffer_append_char(buffer, unicode_fold(text_take_char(&text)));
    }
}

void buffer_append_xml(Buffer *buffer, Text text) {
    while (text.length > 0) {
        const Codepoint codepoint = text_take_char(&text);
        if (codepoint != 0 && codepoint < 0x80 && strchr("<>&\"'\n", (int)codepoint)) {
            buffer_printf(buffer, "&#%u;", (unsigned)codepoint);
        } else {
            buffer_append_char(buffer, printable(codepoint));
        }
    }
}

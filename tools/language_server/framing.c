#include "tools/language_server/framing.h"

#include "engine/text/number.h"

#include <string.h>

enum { LONGEST_HEADER_LINE = 1024 };

// The field's name may come after the remains of a broken message.
static void read_header_line(Framer *framer, Text line) {
    Text name = line;
    while (name.length > 0 && name.chars[name.length - 1] != ':') {
        name.length--;
    }
    const Text value = text_trim(text_skip(line, name.length));
    if (text_strip_suffix(&name, "Content-Length:") &&
        !number_parse_whole(value, &framer->body_length)) {
        framer->body_length = 0;
    }
    framer->is_in_header = true;
}

// Returns why it is no good, or NULL.
static const char *end_header(Framer *framer) {
    const int64_t length = framer->body_length;
    framer->is_in_header = false;
    framer->is_in_body = length > 0 && length <= MESSAGE_LIMIT_BYTES;
    if (framer->is_in_body) {
        return NULL;
    }
    framer->body_length = 0;
    return length > 0 ? "this message is past the limit of 64 MiB"
                      : "this message has no body, or no Content-Length that gives its size";
}

static Text unread(const Framer *framer) {
    return text_skip(buffer_text(&framer->input), framer->used);
}

static void drop_used(Framer *framer) {
    if (!framer->is_in_body) {
        framer->used = int_max(framer->used, framer->input.length - LONGEST_HEADER_LINE);
    }
    if (framer->used > 0) {
        const Text rest = unread(framer);
        memmove(framer->input.chars, rest.chars, (size_t)rest.length);
        framer->input.length = rest.length;
        framer->used = 0;
    }
}

bool framer_next(Framer *framer, Frame *frame) {
    *frame = (Frame){0};
    while (!framer->is_in_body && !frame->failure && text_find(unread(framer), '\n') >= 0) {
        Text rest = unread(framer);
        Text line = text_take_line(&rest);
        framer->used += line.length + 1;
        text_strip_suffix(&line, "\r");
        if (line.length > 0) {
            read_header_line(framer, line);
        } else if (framer->is_in_header) {
            frame->failure = end_header(framer);
        }
    }
    if (framer->is_in_body && unread(framer).length >= framer->body_length) {
        frame->body = text_prefix(unread(framer), (int)framer->body_length);
        framer->used += frame->body.length;
        framer->is_in_body = false;
        framer->body_length = 0;
    } else if (!frame->failure) {
        drop_used(framer);
        return false;
    }
    return true;
}

void frame_write(Text body, Buffer *out) {
    buffer_printf(out, "Content-Length: %d\r\n\r\n", body.length);
    buffer_append(out, body);
}

#include "engine/text/source.h"

#include "engine/base/out_of_memory.h"
#include "engine/text/buffer.h"
#include "engine/text/encoding.h"

#include <assert.h>

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B };

enum { MILESTONE_BYTES = 1024 };

bool source_omits(Codepoint codepoint) {
    return codepoint == BYTE_ORDER_MARK || codepoint == ZERO_WIDTH_SPACE;
}

// What a character becomes in the text, or 0 if it is left out.
static Codepoint plain_form(Codepoint codepoint, Codepoint previous) {
    if (source_omits(codepoint) || (codepoint == '\n' && previous == '\r')) {
        return 0;
    }
    if (codepoint == '\r' || codepoint == 0) {
        return codepoint == 0 ? UNICODE_REPLACEMENT : '\n';
    }
    return unicode_is_space(codepoint) ? ' ' : codepoint;
}

// The bytes at the start that go into the text as they are. Most files have no others.
static Text plain_run(Text utf8, Codepoint previous) {
    int length = 0;
    while (previous != '\r' && length < utf8.length) {
        const unsigned char next = (unsigned char)utf8.chars[length];
        if (next == 0 || next == '\r' || next >= 0x80) {
            break;
        }
        length++;
    }
    return text_prefix(utf8, length);
}

// Gives the source its text, and notes the first fault. Bad bytes count as `invalid`.
static void set_plain_text(Arena *arena, Text utf8, SourceFault invalid, Source *source) {
    Buffer text = {arena, ARENA_NEW(arena, char, utf8.length + 1), .capacity = utf8.length + 1};
    for (Codepoint previous = 0; utf8.length > 0;) {
        const Text run = plain_run(utf8, previous);
        if (run.length > 0) {
            buffer_append(&text, run);
            utf8 = text_skip(utf8, run.length);
            continue;
        }
        const Utf8Char next = utf8_decode(utf8.chars, utf8.length);
        const Codepoint plain = plain_form(next.codepoint, previous);
        utf8 = text_skip(utf8, next.length);
        if (source->fault == SOURCE_OK && (!next.valid || next.codepoint == 0)) {
            source->fault = next.valid ? SOURCE_HAS_NUL : invalid;
            source->fault_offset = text.length;
        }
        if (plain != 0) {
            buffer_append_char(&text, plain);
        }
        previous = next.codepoint;
    }
    source->text = (Text){text.chars, text.length};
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
    Arena scratch = {0};
    Text utf8 = {0};
    if (encoding_to_utf8(&scratch, encoding, bytes, &utf8)) {
        set_plain_text(arena, utf8, encoding == ENCODING_UTF8 ? SOURCE_NOT_UTF8 : SOURCE_NOT_UTF16,
                       &source);
    } else {
        source.text = text_of("\uFFFD");
        source.fault = SOURCE_NO_CONVERTER;
    }
    arena_free(&scratch);
    source.milestones = set_milestones(arena, source.text);
    return source;
}

Location source_locate(const Source *source, Text where) {
    const int offset = (int)(where.chars - source->text.chars);
    const int past = offset % MILESTONE_BYTES;
    return location_after(source->milestones[offset / MILESTONE_BYTES],
                          (Text){where.chars - past, past});
}

Text source_line(const Source *source, int line) {
    int milestone = 0;
    for (int last = source->text.length / MILESTONE_BYTES; milestone < last;) {
        const int middle = (milestone + last + 1) / 2;
        if (source->milestones[middle].line < line) {
            milestone = middle;
        } else {
            last = middle - 1;
        }
    }
    Text rest = text_skip(source->text, milestone * MILESTONE_BYTES);
    for (int i = source->milestones[milestone].line; i < line && rest.length > 0; i++) {
        text_take_line(&rest);
    }
    return text_take_line(&rest);
}

// It goes through the file as it was saved, converted to UTF-8, and the source's text in step.
struct Patcher {
    Encoding encoding;
    const char *line_end;
    Text saved;        // what is not yet passed
    const char *place; // in the source's text
    Codepoint previous;
    Buffer out;
};

static const char *first_line_end(Text saved) {
    for (int i = 0; i < saved.length && saved.chars[i] != '\n'; i++) {
        if (saved.chars[i] == '\r') {
            return i + 1 < saved.length && saved.chars[i + 1] == '\n' ? "\r\n" : "\r";
        }
    }
    return "\n";
}

Patcher *patcher_new(Arena *arena, const Source *source, Text bytes) {
    assert(source->fault == SOURCE_OK && "bytes that are not text could not be written back");
    Patcher *patcher = ARENA_NEW(arena, Patcher, 1);
    *patcher = (Patcher){encoding_of(bytes), .place = source->text.chars, .out = {.arena = arena}};
    // The converter is known to exist, since the source came through it.
    if (!encoding_to_utf8(arena, patcher->encoding, bytes, &patcher->saved)) {
        out_of_memory();
    }
    patcher->line_end = first_line_end(patcher->saved);
    return patcher;
}

// Takes what was saved up to a place in the text. What left no trace goes with what is before it.
static Text take_until(Patcher *patcher, const char *place) {
    const Text start = patcher->saved;
    while (patcher->saved.length > 0) {
        Text after = patcher->saved;
        const Codepoint next = text_take_char(&after);
        const Codepoint plain = plain_form(next, patcher->previous);
        if (plain != 0 && patcher->place >= place) {
            break;
        }
        char unused[UTF8_MAX_BYTES];
        patcher->place += plain != 0 ? utf8_encode(plain, unused) : 0;
        patcher->saved = after;
        patcher->previous = next;
    }
    return text_prefix(start, start.length - patcher->saved.length);
}

void patcher_replace(Patcher *patcher, Text where, Text replacement) {
    buffer_append(&patcher->out, take_until(patcher, where.chars));
    take_until(patcher, where.chars + where.length);
    while (replacement.length > 0) {
        const Codepoint next = text_take_char(&replacement);
        if (next == '\n') {
            buffer_append(&patcher->out, text_of(patcher->line_end));
        } else {
            buffer_append_char(&patcher->out, next);
        }
    }
}

Text patcher_finish(Patcher *patcher) {
    buffer_append(&patcher->out, patcher->saved);
    return encoding_from_utf8(patcher->out.arena, patcher->encoding, buffer_text(&patcher->out));
}

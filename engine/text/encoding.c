#include "engine/text/encoding.h"

#include "engine/base/array.h"
#include "engine/base/out_of_memory.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static const struct {
    const char *name; // as iconv knows it
    const char *mark;
    size_t unit_bytes;
} ENCODINGS[] = {[ENCODING_UTF8] = {"UTF-8", "\xEF\xBB\xBF", 1},
                 [ENCODING_UTF16LE] = {"UTF-16LE", "\xFF\xFE", 2},
                 [ENCODING_UTF16BE] = {"UTF-16BE", "\xFE\xFF", 2}};

static const char NEVER_IN_UTF8 = '\xFF';

Encoding encoding_of(Text bytes) {
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        const Text mark = text_of(ENCODINGS[i].mark);
        if (bytes.length >= mark.length && text_equal(text_prefix(bytes, mark.length), mark)) {
            return (Encoding)i;
        }
    }
    return ENCODING_UTF8;
}

static bool convert(Arena *arena, Encoding from, Encoding to, Text input, Text *output) {
    iconv_t converter = iconv_open(ENCODINGS[to].name, ENCODINGS[from].name);
    if (converter == (iconv_t)-1) { // NOLINT(performance-no-int-to-ptr): POSIX's value for failure
        if (errno == ENOMEM) {
            out_of_memory();
        }
        return false;
    }
    // iconv only reads its input, though its prototype does not say so.
    char *in = NULL;
    memcpy(&in, &input.chars, sizeof in);
    size_t in_left = (size_t)input.length;
    // No character is more than twice as long in one of these encodings as in another.
    size_t out_left = from == to ? in_left : 2 * in_left;
    char *const start = ARENA_NEW(arena, char, out_left + 1);
    char *out = start;
    while (in_left > 0 && iconv(converter, &in, &in_left, &out, &out_left) == (size_t)-1) {
        const size_t unit = ENCODINGS[from].unit_bytes;
        const size_t skipped = in_left < unit ? in_left : unit;
        in += skipped;
        in_left -= skipped;
        *out++ = NEVER_IN_UTF8;
        out_left--;
    }
    iconv_close(converter);
    *output = (Text){start, (int)(out - start)};
    return true;
}

bool encoding_to_utf8(Arena *arena, Encoding encoding, Text bytes, Text *utf8) {
    return convert(arena, encoding, ENCODING_UTF8, bytes, utf8);
}

Text encoding_from_utf8(Arena *arena, Encoding encoding, Text utf8) {
    Text bytes = {0};
    // The converter is known to exist, so only a want of memory keeps it from opening.
    if (!convert(arena, ENCODING_UTF8, encoding, utf8, &bytes)) {
        out_of_memory();
    }
    return bytes;
}

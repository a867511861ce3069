#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

const Source *fuzz_source(Arena *arena, Text bytes) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "input", bytes);
    return source;
}

// The ranges are spelled out so that a gap in unicode_is_control is not shared.
static bool drives_terminal(Codepoint c) {
    return (c < 0x20 && c != '\n') || (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

void fuzz_require_printable(Text text) {
    while (text.length > 0) {
        const Utf8Char next = utf8_decode(text.chars, text.length);
        REQUIRE(next.valid && !drives_terminal(next.codepoint));
        text = text_skip(text, next.length);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Report report = {0};
    const Text bytes = {(const char *)data, (int)size};
    fuzz_check(&(FuzzInput){&arena, &report, bytes, fuzz_source(&arena, bytes)});

    Buffer shown = {.arena = &arena};
    report_write_text(&report, &shown);
    report_write_json(&report, &shown);
    fuzz_require_printable(buffer_text(&shown));
    report_free(&report);
    arena_free(&arena);
    return 0;
}

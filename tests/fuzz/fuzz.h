// What the fuzz targets share. Each target is one file that defines fuzz_check.
#pragma once

#include "engine/text/report.h"

#include <stddef.h>

// One input, with what a reader needs. All of it is freed after the check.
typedef struct FuzzInput {
    Arena *arena;
    Report *report;
    Text bytes;
    const Source *source;
} FuzzInput;

void fuzz_check(const FuzzInput *input);

// Stops the program, which is how a fuzzer learns of a fault. Unlike assert, it is never left out.
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

const Source *fuzz_source(Arena *arena, Text bytes);

// It must be UTF-8 with no control character but line ends.
void fuzz_require_printable(Text text);

// libFuzzer calls this, and so does the program that replays the kept inputs.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

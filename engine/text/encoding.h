// Converts a file's bytes to UTF-8 and back, with the C library's iconv.
//
// A byte-order mark names the encoding, and a file with none is UTF-8. Nothing is guessed. The mark
// itself goes through as U+FEFF, so converting there and back gives the same bytes.
#pragma once

#include "engine/text/text.h"

typedef enum Encoding { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

Encoding encoding_of(Text bytes);

// Each code unit that is not valid becomes one byte that is not valid UTF-8, so the fault keeps its
// place. Returns false if iconv cannot convert this encoding. The result lives in `arena`.
bool encoding_to_utf8(Arena *arena, Encoding encoding, Text bytes, Text *utf8);

// For valid UTF-8, and an encoding that encoding_to_utf8 has converted.
Text encoding_from_utf8(Arena *arena, Encoding encoding, Text utf8);

// Parts a stream of bytes into the protocol's messages. Each has lines of header, one of which is
// `Content-Length: N`, then an empty line, and then a body of N bytes.
//
// After a broken header it passes over all up to the next `Content-Length`. No JSON can be taken
// for that, since a string cannot hold the line end that must follow it.
#pragma once

#include "engine/text/buffer.h"

enum { MESSAGE_LIMIT_BYTES = 64 << 20 };

// Start from `(Framer){.input.arena = ...}`, and append bytes to `input` as they come.
typedef struct Framer {
    Buffer input;
    int used; // of those
    bool is_in_header, is_in_body;
    int64_t body_length; // as the header has it, or 0 if it has not said
} Framer;

// A message, or why there is none where one should be.
typedef struct Frame {
    Text body; // it lasts until the framer is next used
    const char *failure;
} Frame;

// Returns false if it needs more input.
bool framer_next(Framer *framer, Frame *frame);

void frame_write(Text body, Buffer *out);

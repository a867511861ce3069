// The protocol names files by URI (RFC 3986 and RFC 8089), and the game by path.
#pragma once

#include "engine/base/arena.h"

// A tidy path from the root. Any other URI, such as `untitled:1`, is its own path.
const char *uri_to_path(Arena *arena, const char *uri);

const char *uri_from_path(Arena *arena, const char *path);

// Synthesises every sound in assets/sounds from a seed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Says why on stderr, and returns false, if a file cannot be written.
bool sounds_make(const char *assets_folder, uint32_t seed);

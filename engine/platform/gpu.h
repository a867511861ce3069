// Tells a GPU from OpenGL emulated on the CPU, which is several times slower than SDL's own
// software renderer. Private to engine/platform.
#pragma once

#include <stdbool.h>

// SDL's video must have been started.
bool gpu_is_real(void);

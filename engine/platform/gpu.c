#include "engine/platform/gpu.h"

#include "engine/system/system.h"

#include <SDL.h>
#include <string.h>

// On Linux a GPU is a device file. With none, a trial of OpenGL would only load its emulator, which
// stays in memory.
static bool may_have_gpu(void) {
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    bool may_have = strcmp(SDL_GetPlatform(), "Linux") != 0;
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        may_have |= system_exists(DEVICES[i]);
    }
    return may_have;
}

static bool opengl_is_hardware(void) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    SDL_Window *trial = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_GLContext context = trial ? SDL_GL_CreateContext(trial) : NULL;
    const void *address = context ? SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *(*get_string)(unsigned) = NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    const bool real =
        name && !strstr(name, "llvmpipe") && !strstr(name, "softpipe") && !strstr(name, "Software");
    if (context) {
        SDL_GL_DeleteContext(context);
    }
    if (trial) {
        SDL_DestroyWindow(trial);
    }
    return real;
}

bool gpu_is_real(void) {
    return may_have_gpu() && opengl_is_hardware();
}

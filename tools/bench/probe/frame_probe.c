// Preloaded into any release of nightjar, it logs when each frame is presented.
//
// It also gives the window its size, stops the program sleeping, and moves the program's clock on
// by one tick a frame. So any two releases draw the very same moments, each as fast as it can.
#include "tools/bench/frame_log.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { FRAMES_A_SECOND = 60 };

// What stands in for a library's function has no other place for its state.
static struct {
    SDL_Window *window;
    FILE *log;
    atomic_int frames;
} probe;

typedef void Function(void);

// SDL's own function of this name.
static Function *hidden(const char *name) {
    Function *function = NULL;
    const void *address = dlsym(RTLD_NEXT, name);
    SDL_memcpy(&function, &address, sizeof function);
    return function;
}

static int number_in(const char *variable) {
    const char *value = getenv(variable);
    return value ? (int)strtol(value, NULL, 10) : 0;
}

SDL_Window *SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags) {
    typedef SDL_Window *Create(const char *, int, int, int, int, Uint32);
    w = number_in(PROBE_WIDTH);
    h = number_in(PROBE_HEIGHT);
    probe.window = ((Create *)hidden("SDL_CreateWindow"))(title, x, y, w, h, flags);
    return probe.window;
}

void SDL_Delay(Uint32 ms) {
    (void)ms;
}

Uint64 SDL_GetPerformanceCounter(void) {
    return SDL_GetPerformanceFrequency() * (Uint64)(probe.frames + 1) / FRAMES_A_SECOND;
}

static LoggedFrame measure(void) {
    typedef Uint64 Counter(void);
    const Uint64 count = ((Counter *)hidden("SDL_GetPerformanceCounter"))();
    SDL_Rect screen = {0};
    SDL_Rect window = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(probe.window), &screen);
    SDL_GetWindowSize(probe.window, &window.w, &window.h);
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (LoggedFrame){(double)count / (double)SDL_GetPerformanceFrequency(),
                         SDL_min(window.w, screen.w), SDL_min(window.h, screen.h), usage.ru_maxrss};
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    typedef void Present(SDL_Renderer *);
    ((Present *)hidden("SDL_RenderPresent"))(renderer);
    const char *path = getenv(PROBE_LOG);
    if (probe.frames == 0 && path) {
        probe.log = fopen(path, "wb");
    }
    const LoggedFrame frame = measure();
    const bool is_logged = probe.log && fwrite(&frame, sizeof frame, 1, probe.log) == 1;
    if (++probe.frames > number_in(PROBE_FRAMES) || !is_logged) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

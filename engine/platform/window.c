#include "engine/platform/window_sdl.h"

#include "engine/base/out_of_memory.h"
#include "engine/platform/gpu.h"
#include "engine/text/buffer.h"

#include <string.h>

enum {
    SMALLEST_WIDTH = 480,
    SMALLEST_HEIGHT = 320,
    IDLE_MILLISECONDS = 250,
};

// A display's true rate is a little off its stated one. With this much slack, a frame limit of that
// rate leaves the pace to vsync, and never misses a refresh.
#define VSYNC_SLACK 1.01

// As SDL takes it: an empty variable is not set.
static const char *chosen_by(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0] != '\0' ? value : NULL;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Some desktops would turn off compositing for every window. They need no asking in fullscreen.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    // With no display, SDL falls back on a driver that shows nothing. That is only wanted if asked
    // for.
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool shows_nothing = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (shows_nothing && !chosen_by("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display");
        return false;
    }
    // Otherwise holding a key can bring up an input method.
    SDL_StopTextInput();
    // If this fails, there are simply no gamepads.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return true;
}

static bool create_offscreen(Window *window, int width, int height) {
    window->offscreen =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    window->renderer = window->offscreen ? SDL_CreateSoftwareRenderer(window->offscreen) : NULL;
    return window->renderer != NULL;
}

static bool create(Window *window, Renderer renderer, const char *title, int width, int height) {
    const char *chosen =
        renderer == RENDERER_SOFTWARE ? "software" : chosen_by(SDL_HINT_RENDER_DRIVER);
    const bool software = chosen ? SDL_strcasecmp(chosen, "software") == 0 : !gpu_is_real();
    if (software) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION,
                    strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? "0" : "1");
    }
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
        width = int_min(width, room.w);
        height = int_min(height, room.h);
    }
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    if (!software) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
        window->has_vsync = window->renderer != NULL;
    }
    if (!window->renderer) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
        window->has_surface = true;
    }
    return window->renderer != NULL;
}

Window *window_open(Arena *arena, Renderer renderer, const char *title, int width, int height,
                    const char **failure) {
    // Short of memory, SDL would leave things out of the picture and carry on.
    SDL_SetMemoryFunctions(memory_malloc, memory_calloc, memory_realloc, free);
    Window *window = ARENA_NEW(arena, Window, 1);
    window->frame_limit = DEFAULT_FRAME_LIMIT;
    window->dead_zone = DEFAULT_DEAD_ZONE_PERCENT / 100.0;
    if (renderer == RENDERER_OFFSCREEN
            ? create_offscreen(window, width, height)
            : start_video() && create(window, renderer, title, width, height)) {
        return window;
    }
    *failure = arena_printf(arena, "%s", SDL_GetError());
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_FreeSurface(window->offscreen);
    SDL_free(window->dropped);
    arena_free(&window->canvas.arena);
    SDL_Quit();
}

void window_hide(Window *window) {
    if (window->handle) {
        SDL_HideWindow(window->handle);
    }
}

static bool has_any_flag(const Window *window, Uint32 flags) {
    return window->handle && (SDL_GetWindowFlags(window->handle) & flags) != 0;
}

bool window_is_hidden(const Window *window) {
    return has_any_flag(window, SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

void window_set_icon(Window *window, const Image *icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->stride * (int)sizeof(Pixel),
        SDL_PIXELFORMAT_ARGB8888);
    if (window->handle && surface) {
        SDL_SetWindowIcon(window->handle, surface);
    }
    SDL_FreeSurface(surface);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (window->handle && fullscreen != window->wants_fullscreen) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    window->wants_fullscreen = fullscreen;
}

bool window_switch_fullscreen(Window *window) {
    window->wants_fullscreen = has_any_flag(window, SDL_WINDOW_FULLSCREEN);
    window_set_fullscreen(window, !window->wants_fullscreen);
    return window->wants_fullscreen;
}

void window_block_screen_saver(Window *window, bool is_blocked) {
    if (window->handle && is_blocked) {
        SDL_DisableScreenSaver();
    } else if (window->handle) {
        SDL_EnableScreenSaver();
    }
}

void window_set_frame_limit(Window *window, int per_second) {
    window->frame_limit = per_second;
}

Vec window_size(const Window *window) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    return (Vec){int_max(width, 1), int_max(height, 1)};
}

void window_present(Window *window) {
    SDL_RenderPresent(window->renderer);
}

Image window_picture(const Window *window) {
    const SDL_Surface *surface = window->offscreen;
    const Image picture = {surface->pixels, surface->w, surface->h,
                           surface->pitch / (int)sizeof(Pixel)};
    for (int i = 0; i < picture.stride * picture.height; i++) {
        picture.pixels[i] = pixel_with_alpha(picture.pixels[i], 255);
    }
    return picture;
}

SDL_Renderer *window_renderer(const Window *window) {
    return window->renderer;
}

static double next_frame_due(const Window *window) {
    return window->frame_due + 1 / (window->frame_limit * (window->has_vsync ? VSYNC_SLACK : 1));
}

double window_spare_seconds(const Window *window) {
    return next_frame_due(window) - window_clock();
}

void window_wait(Window *window, bool idle) {
    const double now = window_clock();
    window->frame_due = real_max(next_frame_due(window), now);
    SDL_Delay((Uint32)((window->frame_due - now) * 1000));
    if (idle || window_is_hidden(window)) {
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
    }
    window->woken = window_clock();
}

double window_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

const char *window_program_folder(Arena *arena) {
    char *found = SDL_GetBasePath();
    const char *folder = arena_printf(arena, "%s", found ? found : "");
    SDL_free(found);
    return folder;
}

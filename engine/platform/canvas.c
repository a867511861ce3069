// The part of window.h that gives out the canvas, and gets it on to the window.
#include "engine/platform/window_sdl.h"

enum {
    // Painting is the CPU's work, so a larger window always gets a smaller canvas.
    MOST_CANVAS_PIXELS = 3440 * 1440,
    // However slow the machine, guards must be told from bushes.
    LEAST_CANVAS_PIXELS = 640 * 360,
};

static int pixels_at(Vec size, Stretch stretch) {
    return stretch_source_length(stretch, (int)size.x) *
           stretch_source_length(stretch, (int)size.y);
}

static Stretch least_stretch(const Window *window) {
    Stretch stretch = STRETCH_NONE;
    while (!window->offscreen && stretch < STRETCH_COUNT - 1 &&
           pixels_at(window_size(window), stretch) > MOST_CANVAS_PIXELS) {
        stretch++;
    }
    return stretch;
}

static int most_steps(const Window *window) {
    const Stretch least = least_stretch(window);
    Stretch most = least;
    while (most < STRETCH_COUNT - 1 &&
           pixels_at(window_size(window), most + 1) >= LEAST_CANVAS_PIXELS) {
        most++;
    }
    return int_min((int)(most - least), MOST_RESOLUTION_STEPS);
}

// SDL's manual keeps a window's surface and its renderer apart, but the software renderer draws on
// this very surface, which it gets by the same call. So whatever it has queued must go first.
Image window_surface(const Window *window) {
    SDL_Surface *surface = window->has_surface && SDL_RenderFlush(window->renderer) == 0
                               ? SDL_GetWindowSurface(window->handle)
                               : NULL;
    const Vec size = window_size(window);
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 || SDL_MUSTLOCK(surface) ||
        surface->w != size.x || surface->h != size.y) {
        return (Image){0};
    }
    return (Image){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)};
}

static void drop_canvas(Canvas *canvas) {
    if (canvas->texture) {
        SDL_DestroyTexture(canvas->texture);
    }
    arena_free(&canvas->arena);
    *canvas = (Canvas){0};
}

static Image begin(Window *window, Stretch stretch) {
    Canvas *canvas = &window->canvas;
    if (window_is_hidden(window)) {
        return (Image){0};
    }
    const Image surface = window_surface(window);
    if (surface.pixels && stretch == STRETCH_NONE) {
        drop_canvas(canvas);
        return surface;
    }
    const Vec size = window_size(window);
    const int width = stretch_source_length(stretch, (int)size.x);
    const int height = stretch_source_length(stretch, (int)size.y);
    if (width != canvas->image.width || height != canvas->image.height ||
        surface.width != canvas->rows.width || window->device_resets != canvas->device_resets) {
        drop_canvas(canvas);
        // Painting reads the canvas back, which a locked texture does not allow.
        canvas->texture = surface.pixels
                              ? NULL
                              : SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                                  SDL_TEXTUREACCESS_STREAMING, width, height);
        if (surface.pixels || canvas->texture) {
            canvas->image = image_new(&canvas->arena, width, height);
            canvas->rows = image_new(&canvas->arena, surface.width, 2);
        }
        canvas->device_resets = window->device_resets;
    }
    canvas->stretch = stretch;
    return canvas->image;
}

Image window_begin_canvas(Window *window) {
    return begin(window, least_stretch(window));
}

Image window_begin_world(Window *window) {
    window->canvas_begun = window_clock();
    const int steps = int_min(window->resolution.steps, most_steps(window));
    return begin(window, (Stretch)((int)least_stretch(window) + steps));
}

void window_end_canvas(Window *window) {
    const Canvas *canvas = &window->canvas;
    const Image *image = &canvas->image;
    window->canvas_ended = window_clock();
    if (canvas->texture) {
        SDL_UpdateTexture(canvas->texture, NULL, image->pixels, image->stride * (int)sizeof(Pixel));
        SDL_RenderCopy(window->renderer, canvas->texture, NULL, NULL);
    } else if (image->pixels) {
        const Image surface = window_surface(window);
        image_stretch(&surface, image, canvas->stretch, &canvas->rows);
    }
}

void window_present_world(Window *window, bool is_loading) {
    // With vsync, presenting is mostly waiting.
    const double before = window_clock();
    window_present(window);
    if (window->adapts_resolution && window->woken > 0) {
        const FrameCost frame = {(window->has_vsync ? before : window_clock()) - window->woken,
                                 window->canvas_ended - window->canvas_begun,
                                 1.0 / int_min(window->frame_limit, DEFAULT_FRAME_LIMIT),
                                 is_loading};
        resolution_add_frame(&window->resolution, frame, most_steps(window));
    }
    window->woken = 0;
}

void window_adapt_resolution(Window *window) {
    window->adapts_resolution = true;
}

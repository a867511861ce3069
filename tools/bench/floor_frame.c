#include "tools/bench/floor_frame.h"

#include <SDL.h>
#include <string.h>

struct FloorFrame {
    SDL_Renderer *renderer;
    SDL_Texture *copied, *multiplied;
};

static SDL_Texture *grey_texture(SDL_Renderer *renderer, Vec size, SDL_BlendMode mode) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, (int)size.x, (int)size.y);
    void *pixels = NULL;
    int pitch = 0;
    if (texture && SDL_LockTexture(texture, NULL, &pixels, &pitch) == 0) {
        memset(pixels, 0x60, (size_t)pitch * (size_t)size.y);
        SDL_UnlockTexture(texture);
        SDL_SetTextureBlendMode(texture, mode);
    }
    return texture;
}

FloorFrame *floor_frame_open(Arena *arena, Window *window) {
    SDL_Renderer *renderer = window_renderer(window);
    FloorFrame *frame = ARENA_NEW(arena, FloorFrame, 1);
    *frame = (FloorFrame){renderer, grey_texture(renderer, window_size(window), SDL_BLENDMODE_NONE),
                          grey_texture(renderer, window_size(window), SDL_BLENDMODE_MOD)};
    return frame;
}

void floor_frame_present(const FloorFrame *frame) {
    SDL_RenderCopy(frame->renderer, frame->copied, NULL, NULL);
    SDL_RenderCopy(frame->renderer, frame->multiplied, NULL, NULL);
    SDL_RenderPresent(frame->renderer);
}

void floor_frame_close(FloorFrame *frame) {
    SDL_DestroyTexture(frame->copied);
    SDL_DestroyTexture(frame->multiplied);
}

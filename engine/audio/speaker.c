#include "engine/audio/speaker.h"

#include <SDL.h>
#include <string.h>

// 21 ms. A browser mixes between frames, on the same thread, and a smaller buffer would run dry.
enum { BUFFER_FRAMES = 1024 };

// Long enough for the mixer's quickest fade, which may just have missed a buffer.
enum { CLOSING_MILLISECONDS = 80 };

struct Speaker {
    SDL_AudioDeviceID device;
    void *alsa; // the library, where there is one
};

typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// Left to itself, ALSA prints eight lines to stderr on a machine with no sound card.
static void *load_quiet_alsa(void) {
    void *alsa = strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : NULL;
    const void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler *) = NULL;
    memcpy(&set_handler, &address, sizeof set_handler);
    if (set_handler) {
        set_handler(ignore_complaint);
    }
    return alsa;
}

static void SDLCALL fill(void *mixer, Uint8 *bytes, int length) {
    mixer_render(mixer, (void *)bytes, length / (STEREO * (int)sizeof(int16_t)));
}

Speaker *speaker_open(Arena *arena, Mixer *mixer) {
    const SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = STEREO,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = mixer};
    Speaker *speaker = ARENA_NEW(arena, Speaker, 1);
    speaker->alsa = load_quiet_alsa();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (speaker->device == 0) {
        speaker_close(speaker);
        return NULL;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (!speaker) {
        return;
    }
    if (speaker->device != 0) {
        SDL_Delay(CLOSING_MILLISECONDS);
        SDL_CloseAudioDevice(speaker->device);
    }
    if (SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (speaker->alsa) {
        SDL_UnloadObject(speaker->alsa);
    }
}

void speaker_lock(Speaker *speaker) {
    if (speaker) {
        SDL_LockAudioDevice(speaker->device);
    }
}

void speaker_unlock(Speaker *speaker) {
    if (speaker) {
        SDL_UnlockAudioDevice(speaker->device);
    }
}

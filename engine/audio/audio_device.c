#include "engine/audio/audio_device.h"

#include "engine/base/vec.h"

#include <SDL.h>
#include <string.h>

// 21 ms. A browser mixes between frames, on the same thread, and a smaller buffer would run dry.
enum { BUFFER_FRAMES = 1024 };

// Long enough for the mixer's quickest fade, which may just have missed a buffer.
enum { CLOSING_MILLISECONDS = 80 };

// A device may start in the middle of the music, so it fades in over 43 ms.
enum { FADE_FRAMES = 2048 };

// Looking for a device holds up a frame, so where that is slow it is done less often.
#define LEAST_RETRY_SECONDS 2.0
#define MOST_RETRY_SECONDS 30.0
#define MOST_SHARE_OF_TIME 0.002

struct AudioDevice {
    Mixer *mixer;
    SDL_AudioDeviceID device; // or 0
    int frames_faded;         // the audio thread's own, once the device is playing
    double next_try;          // in the caller's seconds
    void *alsa;               // the library, where there is one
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

static void SDLCALL fill(void *context, Uint8 *bytes, int length) {
    AudioDevice *audio = context;
    int16_t *samples = (void *)bytes;
    const int frames = length / (STEREO * (int)sizeof(int16_t));
    mixer_render(audio->mixer, samples, frames);
    for (int i = 0; i < frames && audio->frames_faded < FADE_FRAMES; i++) {
        for (int channel = 0; channel < STEREO; channel++, samples++) {
            *samples = (int16_t)(*samples * audio->frames_faded / FADE_FRAMES);
        }
        audio->frames_faded++;
    }
}

static void open_device(AudioDevice *audio) {
    const SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = STEREO,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = audio};
    audio->frames_faded = 0;
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (audio->device != 0) {
        SDL_PauseAudioDevice(audio->device, 0);
    }
}

// The driver goes too, since what was lost may be its connection to a sound server.
static void close_device(AudioDevice *audio) {
    if (audio->device != 0) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
    }
    if (SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

AudioDevice *audio_device_open(Arena *arena, Mixer *mixer) {
    AudioDevice *audio = ARENA_NEW(arena, AudioDevice, 1);
    *audio = (AudioDevice){mixer, .alsa = load_quiet_alsa()};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    open_device(audio);
    return audio;
}

void audio_device_reconnect(AudioDevice *audio, double now_seconds) {
    if (!audio) {
        return;
    }
    // SDL stops a device that has gone, and never starts it again.
    if (audio->device != 0 && SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_STOPPED) {
        close_device(audio);
    } else if (audio->device == 0 && now_seconds >= audio->next_try) {
        const Uint32 start = SDL_GetTicks();
        open_device(audio);
        const double seconds = (SDL_GetTicks() - start) / 1000.0;
        audio->next_try = now_seconds + real_clamp(seconds / MOST_SHARE_OF_TIME,
                                                   LEAST_RETRY_SECONDS, MOST_RETRY_SECONDS);
    }
}

bool audio_device_is_connected(const AudioDevice *audio) {
    return audio && audio->device != 0;
}

void audio_device_close(AudioDevice *audio) {
    if (!audio) {
        return;
    }
    if (audio->device != 0) {
        SDL_Delay(CLOSING_MILLISECONDS);
    }
    close_device(audio);
    if (audio->alsa) {
        SDL_UnloadObject(audio->alsa);
    }
}

void audio_device_lock(AudioDevice *audio) {
    if (audio_device_is_connected(audio)) {
        SDL_LockAudioDevice(audio->device);
    }
}

void audio_device_unlock(AudioDevice *audio) {
    if (audio_device_is_connected(audio)) {
        SDL_UnlockAudioDevice(audio->device);
    }
}

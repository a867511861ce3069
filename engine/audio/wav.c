#include "engine/audio/wav.h"

#include "engine/base/fixed.h"
#include "engine/system/system.h"
#include "engine/text/buffer.h"

#include <SDL.h>

enum { LARGEST_FILE = 32 << 20, LOWEST_RATE = 4000, HIGHEST_RATE = 192000, SAMPLE_BYTES = 2 };

// SDL would pad the ends with silence if it changed the rate too, and a loop would click.
static const char *convert(Arena *arena, Arena *scratch, SDL_AudioSpec spec, Text sound,
                           Clip *clip) {
    if (spec.freq < LOWEST_RATE || spec.freq > HIGHEST_RATE) {
        return "its rate is not between 4 and 192 kHz";
    }
    const int channels = int_min(spec.channels, 2);
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, spec.format, spec.channels, spec.freq, AUDIO_S16SYS,
                          (Uint8)channels, spec.freq) < 0) {
        return "it has too many channels";
    }
    job.len = sound.length;
    job.buf = arena_alloc(scratch, (size_t)job.len, (size_t)job.len_mult);
    array_copy(job.buf, sound.chars, sound.length, 1);
    if (SDL_ConvertAudio(&job) != 0) {
        return "its samples cannot be converted";
    }
    const int frames = job.len_cvt / (channels * SAMPLE_BYTES);
    int16_t *samples = ARENA_NEW(arena, int16_t, frames * channels);
    array_copy(samples, job.buf, frames * channels, SAMPLE_BYTES);
    *clip = (Clip){samples, frames, channels, spec.freq};
    return NULL;
}

static const char *decode(Arena *arena, Arena *scratch, Text file, Clip *clip) {
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.chars, file.length), 1, &spec, &bytes, &length)) {
        return "it is damaged, or not a WAV file";
    }
    const char *failure =
        convert(arena, scratch, spec, (Text){(const char *)bytes, (int)length}, clip);
    SDL_FreeWAV(bytes);
    return failure;
}

const char *wav_load(Arena *arena, const char *path, Clip *clip) {
    Arena scratch = {0};
    Text file = {0};
    const char *failure = system_read_ordinary_file(&scratch, path, LARGEST_FILE, &file);
    failure = failure ? arena_printf(arena, "%s", failure) : decode(arena, &scratch, file, clip);
    arena_free(&scratch);
    return failure;
}

// The low byte comes first.
static void append_number(Buffer *file, int value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        const unsigned char byte = (unsigned char)((unsigned)value >> 8 * i);
        buffer_append(file, (Text){(const char *)&byte, 1});
    }
}

const char *wav_save(const char *path, const Clip *clip) {
    enum { HEADER_BYTES_LEFT = 36, FORMAT_BYTES = 16, FORMAT_PCM = 1 };
    const int frame_bytes = clip->channels * SAMPLE_BYTES;
    Arena arena = {0};
    Buffer file = {.arena = &arena};
    buffer_append(&file, text_of("RIFF"));
    append_number(&file, HEADER_BYTES_LEFT + clip->frames * frame_bytes, 4);
    buffer_append(&file, text_of("WAVEfmt "));
    append_number(&file, FORMAT_BYTES, 4);
    append_number(&file, FORMAT_PCM, 2);
    append_number(&file, clip->channels, 2);
    append_number(&file, clip->rate, 4);
    append_number(&file, clip->rate * frame_bytes, 4);
    append_number(&file, frame_bytes, 2);
    append_number(&file, 8 * SAMPLE_BYTES, 2);
    buffer_append(&file, text_of("data"));
    append_number(&file, clip->frames * frame_bytes, 4);
    for (int i = 0; i < clip->frames * clip->channels; i++) {
        append_number(&file, clip->samples[i], SAMPLE_BYTES);
    }
    const char *failure = system_write_file(path, buffer_text(&file));
    arena_free(&arena);
    return failure;
}

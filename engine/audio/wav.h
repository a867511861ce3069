// Clips to and from WAV files. Failures return the reason in words, and success NULL.
#pragma once

#include "engine/base/arena.h"
#include "engine/mixer/clip.h"

// The clip keeps the file's rate. Any other depth becomes 16 bits, and surround becomes stereo.
const char *wav_load(Arena *arena, const char *path, Clip *clip);
const char *wav_save(const char *path, const Clip *clip);

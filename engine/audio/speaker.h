// The audio device, which plays a mixer from a thread of its own.
//
// If the device is unplugged, the mixer goes on being played to nobody.
#pragma once

#include "engine/mixer/mixer.h"

typedef struct Speaker Speaker;

// Returns NULL, which the other functions also accept, if there is no device.
Speaker *speaker_open(Arena *arena, Mixer *mixer);

// It plays on for a moment first, so that a last fade is heard out.
void speaker_close(Speaker *speaker);

// Touch the mixer only between these two, and be brief.
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

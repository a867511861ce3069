// The audio device, which plays a mixer from a thread of its own.
//
// While there is no device the mixer stands still, and one is looked for now and then.
#pragma once

#include "engine/mixer/mixer.h"

typedef struct Speaker Speaker;

// It is no failure if there is no device. The other functions accept NULL, and then do nothing.
Speaker *speaker_open(Arena *arena, Mixer *mixer);

// Call it every frame. It lets go of a device that was unplugged, and takes one that has come.
void speaker_reconnect(Speaker *speaker, double now_seconds);

bool speaker_is_connected(const Speaker *speaker);

// It plays on for a moment first, so that a last fade is heard out.
void speaker_close(Speaker *speaker);

// Touch the mixer only between these two, and be brief.
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

// The audio device, which plays a mixer from a thread of its own.
//
// While there is no device the mixer stands still, and one is looked for now and then.
#pragma once

#include "engine/mixer/mixer.h"

typedef struct AudioDevice AudioDevice;

// It is no failure if there is no device. The other functions accept NULL, and then do nothing.
AudioDevice *audio_device_open(Arena *arena, Mixer *mixer);

// Call it every frame. It lets go of a device that was unplugged, and takes one that has come.
void audio_device_reconnect(AudioDevice *audio, double now_seconds);

bool audio_device_is_connected(const AudioDevice *audio);

// It plays on for a moment first, so that a last fade is heard out.
void audio_device_close(AudioDevice *audio);

// Touch the mixer only between these two, and be brief.
void audio_device_lock(AudioDevice *audio);
void audio_device_unlock(AudioDevice *audio);

// The screen that shows a level live while its file is edited, with overlays and brushes.
#pragma once

#include "game/design/draft.h"
#include "game/profile/settings.h"
#include "game/view/scene.h"

typedef struct Workshop Workshop;

// The screen lives in `arena` and drives `draft`. Close it before freeing the arena. It loads the
// studio's ground itself. `thinker` appraises the level, and may be NULL. The settings are for
// trying it out.
Workshop *workshop_open(Arena *arena, Window *window, Studio studio, Workers *thinker, Draft *draft,
                        const Settings *settings);
void workshop_close(Workshop *workshop);

// One whole frame, which never sleeps, and draws only if there is something new. Returns false
// when the designer has asked to leave.
bool workshop_frame(Workshop *workshop, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool workshop_handle(Workshop *workshop, Input input);
void workshop_show(Workshop *workshop, double now_seconds);

// NULL until the file has once been read without error.
const Scene *workshop_scene(const Workshop *workshop);

// Whether all is appraised and baked.
bool workshop_is_settled(const Workshop *workshop);

// Whether there is paint that has been neither saved nor given up.
bool workshop_has_unsaved(const Workshop *workshop);

// The screen that shows a level live while its file is edited, with overlays, and tools that edit
// it.
#pragma once

#include "game/document/document.h"
#include "game/profile/settings.h"
#include "game/view/scene.h"

typedef struct Designer Designer;

// The screen lives in `arena` and drives `document`. Close it before freeing the arena. It loads
// the level's ground itself. It gives `analysis_workers` their time; they should have no other
// jobs, since a search may take many seconds. The settings are for playtests.
Designer *designer_open(Arena *arena, Window *window, ViewResources resources,
                        Workers *analysis_workers, Document *document, const Settings *settings);
void designer_close(Designer *designer);

// One whole frame, which never sleeps, and draws only if there is something new. Returns false
// when the designer has asked to leave.
bool designer_frame(Designer *designer, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool designer_handle(Designer *designer, Input input);
void designer_show(Designer *designer, double now_seconds);

// NULL until the file has once been read without error.
const Scene *designer_scene(const Designer *designer);

// Where a point of the level is, as the pointer is given. The level must have been shown.
Vec designer_pointer_at(const Designer *designer, Vec point);

// Whether all is analysed and baked.
bool designer_is_settled(const Designer *designer);

// Whether there are edits that have been neither saved nor given up.
bool designer_has_unsaved(const Designer *designer);

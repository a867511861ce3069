// Finds and loads what the commands that draw need.
#pragma once

#include "game/profile/settings.h"
#include "game/view/view_buffers.h"
#include "tools/cli_support/command.h"

// Levels and assets are beside the program, or in the prefix that it is installed in. A build
// folder has links to those of its checkout.
const char *resources_data_path(Arena *arena, const char *relative);

// A picture that cannot be read is reported, but is no failure. The resources live in `arena` and
// keep the report. Close them before freeing the arena; closing zeroed ones does nothing. With no
// level they have no ground.
Status resources_open(Arena *arena, const Level *level, Report *report, ViewResources *resources);
void resources_close(ViewResources *resources);

// The game's window, titled with what it shows. Returns NULL, having said why, if there is no
// display or NIGHTJAR_RESOLUTION is wrong.
Window *resources_open_window(Arena *arena, Text subject);

// Reads the player's settings, for a tool that never changes them, and applies them to its window.
const Settings *resources_use_settings(Arena *arena, Window *window, Report *report);

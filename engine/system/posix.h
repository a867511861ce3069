// What the files of engine/system share. Nothing outside it includes this.
#pragma once

#include "engine/system/system.h"

#include <sys/stat.h>

bool posix_leads_to(const char *path, const struct stat *file);

// Where a chain of links ends, whether or not anything is there. NULL if it passes through a name
// for an open file, such as /dev/stdout: that is no place in any folder.
const char *posix_follow_links(Arena *arena, const char *path);

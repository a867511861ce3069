// What the files of engine/system share. Nothing outside it includes this.
#pragma once

#include "engine/system/system.h"

#include <sys/stat.h>

bool posix_leads_to(const char *path, const struct stat *file);

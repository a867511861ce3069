#include "engine/system/any_case.h"

#include "engine/system/system.h"
#include "engine/text/buffer.h"

#include <dirent.h>
#include <string.h>

const char *system_find_in_any_case(Arena *arena, const char *path) {
    if (system_exists(path)) {
        return path;
    }
    const Text name = system_file_name(path);
    const char *folder = text_copy(arena, (Text){path, (int)(name.chars - path)});
    DIR *listing = opendir(folder[0] ? folder : ".");
    if (!listing) {
        return NULL;
    }
    // Of several, the last by its bytes is taken, whatever order the disk has them in.
    const char *found = NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (text_is(name, entry->d_name)) {
            const char *other = arena_printf(arena, "%s%s", folder, entry->d_name);
            found = !found || strcmp(other, found) > 0 ? other : found;
        }
    }
    closedir(listing);
    return found;
}

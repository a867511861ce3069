// The part of system.h that works out names.
#include "engine/system/system.h"
#include "engine/text/buffer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Text system_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return text_of(slash ? slash + 1 : path);
}

const char *system_path_beside(Arena *arena, const char *file, Text relative) {
    Buffer path = {.arena = arena};
    if (relative.length == 0 || relative.chars[0] != '/') {
        buffer_append(&path, (Text){file, (int)(system_file_name(file).chars - file)});
    }
    while (relative.length > 0) {
        const Codepoint next = text_take_char(&relative);
        buffer_append_char(&path, next == '\\' ? '/' : next);
    }
    return buffer_text(&path).chars;
}

const char *system_real_path(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    const char *kept = real ? text_copy(arena, text_of(real)) : NULL;
    free(real);
    return kept;
}

bool system_is_within(const char *path, const char *folder) {
    Arena scratch = {0};
    const char *inner = system_real_path(&scratch, path);
    const char *outer = system_real_path(&scratch, folder);
    Text rest = text_of(inner ? inner : "");
    const bool is_within = inner && outer && text_strip_prefix(&rest, outer) &&
                           (rest.length == 0 || rest.chars[0] == '/' || outer[1] == '\0');
    arena_free(&scratch);
    return is_within;
}

// It ends in a slash. NULL if it cannot be found.
static const char *real_folder_of(Arena *arena, const char *file) {
    const char *folder = system_real_path(arena, system_path_beside(arena, file, text_of(".")));
    return folder ? arena_printf(arena, "%s%s", folder, folder[1] ? "/" : "") : NULL;
}

const char *system_path_from(Arena *arena, const char *file, const char *target) {
    const char *from = real_folder_of(arena, file);
    const char *to = real_folder_of(arena, target);
    if (!from || !to) {
        return NULL;
    }
    size_t shared = 0;
    for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    Buffer path = {.arena = arena};
    for (const char *next = from + shared; (next = strchr(next, '/')); next++) {
        buffer_printf(&path, "../");
    }
    buffer_printf(&path, "%s%s", to + shared, system_file_name(target).chars);
    return buffer_text(&path).chars;
}

const char *system_temporary_path(Arena *arena, const char *name) {
    const char *folder = getenv("TMPDIR");
    return arena_printf(arena, "%s/nightjar-%ld-%s", folder && folder[0] != '\0' ? folder : "/tmp",
                        (long)getpid(), name);
}

const char *system_user_folder(Arena *arena, UserFolder folder, const char *program) {
    static const struct {
        const char *variable, *usual;
    } PLACES[] = {[USER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
                  [USER_DATA] = {"XDG_DATA_HOME", ".local/share"}};
    const char *chosen = getenv(PLACES[folder].variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/') {
        return arena_printf(arena, "%s/%s/", chosen, program);
    }
    return home && home[0] != '\0'
               ? arena_printf(arena, "%s/%s/%s/", home, PLACES[folder].usual, program)
               : NULL;
}

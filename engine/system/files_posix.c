// The part of system.h that looks at files and folders, and changes nothing.
#include "engine/system/posix.h"
#include "engine/text/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

const char *system_read_file(Arena *arena, const char *path, int limit_bytes, Text *contents) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return strerror(errno);
    }
    // The size is only a first check, since a pipe or a device does not know its own.
    struct stat status;
    bool too_large = fstat(file, &status) == 0 && status.st_size > limit_bytes;
    Buffer buffer = {.arena = arena};
    const char *failure = NULL;
    while (!too_large && !failure) {
        char block[1 << 16];
        const ssize_t length = read(file, block, sizeof block);
        if (length == 0) {
            break;
        }
        if (length > 0) {
            buffer_append(&buffer, (Text){block, (int)length});
            too_large = buffer.length > limit_bytes;
        } else if (errno != EINTR) {
            failure = strerror(errno);
        }
    }
    close(file);
    *contents = buffer_text(&buffer);
    return too_large ? arena_printf(arena, "it is past the limit of %d MiB", limit_bytes >> 20)
                     : failure;
}

const char *system_read_ordinary_file(Arena *arena, const char *path, int limit_bytes,
                                      Text *contents) {
    return system_is_stream(path) ? "it is not an ordinary file"
                                  : system_read_file(arena, path, limit_bytes, contents);
}

uint64_t system_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec};
    uint64_t stamp = 1;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        stamp = stamp * UINT64_C(0x9E3779B97F4A7C15) + facts[i];
    }
    return stamp;
}

uint64_t system_file_id(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? ((uint64_t)status.st_dev + 1) * UINT64_C(0x9E3779B97F4A7C15) + status.st_ino
               : 0;
}

int64_t system_file_date(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

bool posix_leads_to(const char *path, const struct stat *file) {
    struct stat found;
    return stat(path, &found) == 0 && found.st_dev == file->st_dev && found.st_ino == file->st_ino;
}

const char *system_follow_links(Arena *arena, const char *path) {
    enum { MOST_LINKS = 40 };
    struct stat open_files;
    const bool has_open_files = stat("/dev/fd", &open_files) == 0;
    struct stat link;
    for (int i = 0; i < MOST_LINKS && lstat(path, &link) == 0 && S_ISLNK(link.st_mode); i++) {
        if (has_open_files && link.st_dev == open_files.st_dev) {
            return NULL;
        }
        char next[PATH_MAX] = "";
        if (readlink(path, next, sizeof next - 1) > 0) {
            const int folder = next[0] == '/' ? 0 : (int)(system_file_name(path).chars - path);
            path = arena_printf(arena, "%.*s%s", folder, path, next);
        }
    }
    return path;
}

bool system_is_stream(const char *path) {
    Arena scratch = {0};
    struct stat status;
    const bool is_stream = stat(path, &status) == 0 &&
                           (!S_ISREG(status.st_mode) || !system_follow_links(&scratch, path));
    arena_free(&scratch);
    return is_stream;
}

bool system_is_stdout(const char *path) {
    struct stat file;
    return fstat(STDOUT_FILENO, &file) == 0 && posix_leads_to(path, &file);
}

bool system_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_is_same_file(const char *path, const char *other) {
    struct stat file;
    return stat(other, &file) == 0 && posix_leads_to(path, &file);
}

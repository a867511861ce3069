#include "engine/platform/system.h"

#include "engine/base/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

static const char *write_and_close(int file, Text contents, bool sync) {
    int error = 0;
    while (contents.length > 0 && error == 0) {
        const ssize_t written = write(file, contents.chars, (size_t)contents.length);
        if (written >= 0) {
            contents = text_skip(contents, (int)written);
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && sync && fsync(file) != 0) {
        error = errno;
    }
    if (close(file) != 0 && error == 0) {
        error = errno;
    }
    return error == 0 ? NULL : strerror(error);
}

// Writes beside the file that `path` leads to, so that a link stays a link. With `commit` false it
// is only a rehearsal.
static const char *replace_file(const char *path, Text contents, bool commit) {
    Arena arena = {0};
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    const char *draft = system_path_beside(
        &arena, target, text_of(arena_printf(&arena, ".nightjar-%ld.tmp", (long)getpid())));
    unlink(draft);
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    struct stat old;
    if (file >= 0 && stat(target, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    const char *failure = file < 0 ? strerror(errno) : write_and_close(file, contents, commit);
    if (!failure && commit && rename(draft, target) != 0) {
        failure = strerror(errno);
    }
    unlink(draft);
    free(resolved);
    arena_free(&arena);
    return failure;
}

bool system_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

const char *system_write_file(const char *path, Text contents) {
    if (system_is_stream(path)) {
        const int file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? strerror(errno) : write_and_close(file, contents, false);
    }
    return replace_file(path, contents, true);
}

const char *system_check_writable(const char *path) {
    if (path[0] == '\0' || system_is_folder(path)) {
        return strerror(path[0] == '\0' ? ENOENT : EISDIR);
    }
    if (access(path, W_OK) != 0 && errno != ENOENT) {
        return strerror(errno);
    }
    return system_is_stream(path) ? NULL : replace_file(path, text_of(""), false);
}

const char *system_move_file(const char *from, const char *to) {
    return rename(from, to) == 0 ? NULL : strerror(errno);
}

const char *system_make_folder(const char *path) {
    return system_is_folder(path) || mkdir(path, 0777) == 0 ? NULL : strerror(errno);
}

bool system_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_is_same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

const char *system_find_files(Arena *arena, const char *folder, const char *suffix,
                              PathList *found) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return arena_printf(arena, "%s: %s", folder, strerror(errno));
    }
    PathList entries = {0};
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(arena, &entries,
                       arena_printf(arena, "%s%s%s", folder, slash, entry->d_name));
        }
    }
    closedir(listing);
    ARRAY_SORT(&entries, compare_paths);

    const char *failure = NULL;
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        Text name = text_of(path);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            const char *deeper = system_find_files(arena, path, suffix, found);
            failure = failure ? failure : deeper;
        } else if (text_strip_suffix(&name, suffix)) {
            ARRAY_PUSH(arena, found, path);
        }
    }
    return failure;
}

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

size_t system_peak_bytes(void) {
#ifdef __APPLE__
    enum { BYTES_PER_UNIT = 1 };
#else
    enum { BYTES_PER_UNIT = 1024 };
#endif
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (size_t)usage.ru_maxrss * BYTES_PER_UNIT : 0;
}

size_t system_heap_bytes(void) {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

// Signal and exit handlers are given no context, so these are the program's only mutable globals.
static volatile sig_atomic_t stop_requested;
static Rescue *pending_rescue;
static void *rescue_context;

static void note_stop_request(int signal_number) {
    (void)signal_number;
    stop_requested = 1;
}

void system_catch_stop_requests(void) {
    struct sigaction action = {.sa_handler = note_stop_request, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool system_stop_requested(void) {
    return stop_requested != 0;
}

static void run_rescue(void) {
    if (pending_rescue) {
        _Exit(pending_rescue(rescue_context));
    }
}

void system_on_forced_exit(Rescue *rescue, void *context) {
    if (rescue && !pending_rescue) {
        atexit(run_rescue);
    }
    pending_rescue = rescue;
    rescue_context = context;
}

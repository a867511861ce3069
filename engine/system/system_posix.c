#include "engine/system/system.h"

#include "engine/base/buffer.h"
#include "engine/base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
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

typedef enum Commit { COMMIT_NOTHING, COMMIT_REPLACE, COMMIT_UPDATE, COMMIT_CREATE } Commit;

static bool file_holds(const char *path, Text expected) {
    Arena arena = {0};
    Text found = {0};
    const bool holds =
        !system_read_file(&arena, path, expected.length, &found) && text_equal(found, expected);
    arena_free(&arena);
    return holds;
}

// The draft is whole and on the disk.
static const char *commit_draft(const char *draft, const char *target, Commit commit,
                                Text expected) {
    if (commit == COMMIT_UPDATE && !file_holds(target, expected)) {
        return "it has been changed by another program";
    }
    if (commit == COMMIT_CREATE) {
        // Where there are no hard links, as on FAT, the name is claimed with an empty file.
        if (link(draft, target) == 0) {
            return NULL;
        }
        const int claim = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (claim < 0 || close(claim) != 0) {
            return strerror(errno);
        }
    }
    return commit == COMMIT_NOTHING || rename(draft, target) == 0 ? NULL : strerror(errno);
}

// Writes beside the file that `path` leads to, so that a link stays a link.
static const char *write_by_draft(const char *path, Text contents, Commit commit, Text expected) {
    Arena arena = {0};
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    // Two threads may be writing different files in one folder.
    uint32_t hash = 0;
    for (const char *next = target; *next != '\0'; next++) {
        hash = hash_add(hash, *next);
    }
    const char *draft = system_path_beside(
        &arena, target,
        text_of(arena_printf(&arena, ".nightjar-%ld-%08x.tmp", (long)getpid(), (unsigned)hash)));
    unlink(draft);
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    struct stat old;
    if (file >= 0 && stat(target, &old) == 0) {
        // Only root may give a file away, so the group is tried alone too. Another group may not
        // write.
        const bool keeps_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        fchmod(file, old.st_mode & (keeps_group ? 0777 : 0747));
    }
    const char *failure =
        file < 0 ? strerror(errno) : write_and_close(file, contents, commit != COMMIT_NOTHING);
    failure = failure ? failure : commit_draft(draft, target, commit, expected);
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
    return write_by_draft(path, contents, COMMIT_REPLACE, (Text){0});
}

const char *system_update_file(const char *path, Text expected, Text contents) {
    if (system_is_stream(path)) {
        return "it is not an ordinary file";
    }
    return access(path, W_OK) == 0 ? write_by_draft(path, contents, COMMIT_UPDATE, expected)
                                   : strerror(errno);
}

const char *system_create_file(const char *path, Text contents) {
    return write_by_draft(path, contents, COMMIT_CREATE, (Text){0});
}

const char *system_check_writable(const char *path) {
    if (path[0] == '\0' || system_is_folder(path)) {
        return strerror(path[0] == '\0' ? ENOENT : EISDIR);
    }
    if (access(path, W_OK) != 0 && errno != ENOENT) {
        return strerror(errno);
    }
    return system_is_stream(path) ? NULL
                                  : write_by_draft(path, text_of(""), COMMIT_NOTHING, (Text){0});
}

const char *system_move_file(const char *from, const char *to) {
    return rename(from, to) == 0 ? NULL : strerror(errno);
}

void system_remove_file(const char *path) {
    unlink(path);
}

const char *system_temporary_path(Arena *arena, const char *name) {
    const char *folder = getenv("TMPDIR");
    return arena_printf(arena, "%s/nightjar-%ld-%s", folder && folder[0] != '\0' ? folder : "/tmp",
                        (long)getpid(), name);
}

const char *system_make_folder(const char *path) {
    return system_is_folder(path) || mkdir(path, 0777) == 0 ? NULL : strerror(errno);
}

const char *system_make_way_to(const char *path) {
    Arena scratch = {0};
    const char *failure = NULL;
    for (int end = 1; path[end - 1] != '\0' && !failure; end++) {
        if (path[end] == '/') {
            failure = system_make_folder(text_copy(&scratch, (Text){path, end}));
        }
    }
    arena_free(&scratch);
    return failure;
}

const char *system_settings_folder(Arena *arena, const char *program) {
    const char *chosen = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/') {
        return arena_printf(arena, "%s/%s/", chosen, program);
    }
    return home && home[0] != '\0' ? arena_printf(arena, "%s/.config/%s/", home, program) : NULL;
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

int64_t system_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool leads_to(const char *path, const struct stat *file) {
    struct stat found;
    return stat(path, &found) == 0 && found.st_dev == file->st_dev && found.st_ino == file->st_ino;
}

bool system_is_stdout(const char *path) {
    struct stat file;
    return fstat(STDOUT_FILENO, &file) == 0 && leads_to(path, &file);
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
    return stat(other, &file) == 0 && leads_to(path, &file);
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

// From the root, through no link, and ending in a slash. NULL if it cannot be found.
static const char *real_folder_of(Arena *arena, const char *file) {
    char *folder = realpath(system_path_beside(arena, file, text_of(".")), NULL);
    const char *kept = folder ? arena_printf(arena, "%s%s", folder, folder[1] ? "/" : "") : NULL;
    free(folder);
    return kept;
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

void system_return_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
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

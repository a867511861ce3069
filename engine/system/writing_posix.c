// The part of system.h that changes files and folders.
//
// New contents go into a hidden temporary file beside the target, which takes the target's name
// once it is whole and on the disk. A temporary file is locked for as long as it is in use. So one
// that is not locked was left by a program that was killed, and the next save removes it.
#include "engine/system/posix.h"
#include "engine/text/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_TEMPORARIES = 1000, // of one file, at once
    MOST_NAME_BYTES = 100,   // of the target's name in a temporary's, which must stay legal
};

typedef enum Commit { COMMIT_NOTHING, COMMIT_REPLACE, COMMIT_UPDATE, COMMIT_CREATE } Commit;

typedef struct TemporaryFile {
    const char *path;
    int file;
} TemporaryFile;

static const char *write_all(int file, Text contents) {
    while (contents.length > 0) {
        const ssize_t written = write(file, contents.chars, (size_t)contents.length);
        if (written >= 0) {
            contents = text_skip(contents, (int)written);
        } else if (errno != EINTR) {
            return strerror(errno);
        }
    }
    return NULL;
}

static bool still_has_its_name(TemporaryFile temporary) {
    struct stat status;
    return fstat(temporary.file, &status) == 0 && posix_leads_to(temporary.path, &status);
}

// Once it has been renamed, its old name may be another program's temporary file.
static void discard(TemporaryFile temporary) {
    if (still_has_its_name(temporary)) {
        unlink(temporary.path);
    }
}

static void remove_if_abandoned(const char *path) {
    // NFS locks only what is open for writing, but a read-only file's temporary is read-only too.
    const int flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    int file = open(path, O_WRONLY | flags);
    file = file < 0 && errno == EACCES ? open(path, O_RDONLY | flags) : file;
    if (file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0) {
            discard((TemporaryFile){path, file});
        }
        close(file);
    }
}

static const char *open_temporary(Arena *arena, const char *target, TemporaryFile *temporary) {
    const Text name = text_clip(system_file_name(target), MOST_NAME_BYTES);
    const int folder_length = (int)(name.chars - target);
    for (int number = 1; number <= MOST_TEMPORARIES; number++) {
        temporary->path = arena_printf(arena, "%.*s.nightjar-%.*s-%d.tmp", folder_length, target,
                                       name.length, name.chars, number);
        remove_if_abandoned(temporary->path);
        temporary->file = open(temporary->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (temporary->file < 0 && errno != EEXIST) {
            return strerror(errno);
        }
        if (temporary->file >= 0) {
            // Where this fails there are no locks, and then none is taken for abandoned.
            flock(temporary->file, LOCK_EX);
            if (still_has_its_name(*temporary)) {
                return NULL;
            }
            close(temporary->file);
        }
    }
    return "too many .nightjar-*.tmp files are in its way";
}

static void copy_ownership(const char *target, int file) {
    struct stat old;
    if (stat(target, &old) == 0) {
        // Only root may give a file away, so the group is tried alone too. Another group may not
        // write.
        const bool keeps_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        fchmod(file, old.st_mode & (keeps_group ? 0777 : 0747));
    }
}

static bool file_holds(const char *path, Text expected) {
    Arena arena = {0};
    Text found = {0};
    const bool holds =
        !system_read_file(&arena, path, expected.length, &found) && text_equal(found, expected);
    arena_free(&arena);
    return holds;
}

// A new name is on the disk only once its folder is. A folder that may be written but not read
// cannot be synced, and nor can any on some file systems.
static const char *sync_folder_of(const char *path) {
    Arena arena = {0};
    const int length = (int)(system_file_name(path).chars - path);
    const int folder =
        open(arena_printf(&arena, "%.*s.", length, path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    arena_free(&arena);
    if (folder < 0) {
        return NULL;
    }
    const char *failure = fsync(folder) == 0 || errno == EINVAL ? NULL : strerror(errno);
    close(folder);
    return failure;
}

static const char *commit_temporary(TemporaryFile temporary, const char *target, Commit commit,
                                    Text expected) {
    if (fsync(temporary.file) != 0) {
        return strerror(errno);
    }
    if (commit == COMMIT_UPDATE && !file_holds(target, expected)) {
        return "it has been changed by another program";
    }
    if (commit == COMMIT_CREATE) {
        if (link(temporary.path, target) == 0) {
            return sync_folder_of(target);
        }
        // Where there are no hard links, as on FAT, the name is claimed with an empty file.
        const int claim = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (claim < 0 || close(claim) != 0) {
            return strerror(errno);
        }
    }
    if (rename(temporary.path, target) == 0) {
        return sync_folder_of(target);
    }
    const char *failure = strerror(errno);
    if (commit == COMMIT_CREATE) {
        unlink(target);
    }
    return failure;
}

// Ctrl+C and its like wait until the temporary is gone. Returns the signals held before.
static sigset_t hold_signals(void) {
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGXFSZ};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        sigaddset(&held, ENDINGS[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

static const char *write_by_temporary(const char *path, Text contents, Commit commit,
                                      Text expected) {
    Arena arena = {0};
    const sigset_t signals = hold_signals();
    // A link stays a link.
    const char *target = commit == COMMIT_CREATE ? path : system_follow_links(&arena, path);
    TemporaryFile temporary = {0};
    const char *failure =
        target ? open_temporary(&arena, target, &temporary) : "it is not an ordinary file";
    if (!failure) {
        copy_ownership(target, temporary.file);
        failure = write_all(temporary.file, contents);
        if (!failure && commit != COMMIT_NOTHING) {
            failure = commit_temporary(temporary, target, commit, expected);
        }
        discard(temporary);
        close(temporary.file);
    }
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    arena_free(&arena);
    return failure;
}

// A named pipe cannot be opened until it has a reader. Waiting inside `open` would be deaf to a
// request to stop.
static int open_stream(const char *path) {
    const struct timespec pause = {.tv_nsec = 20000000};
    struct stat status;
    const bool is_pipe = stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
    for (;;) {
        const int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        if (file >= 0) {
            fcntl(file, F_SETFL, O_APPEND);
            return file;
        }
        if (!is_pipe || errno != ENXIO) {
            return -1;
        }
        if (system_stop_requested()) {
            errno = EPIPE;
            return -1;
        }
        nanosleep(&pause, NULL);
    }
}

const char *system_write_file(const char *path, Text contents) {
    if (!system_is_stream(path)) {
        return write_by_temporary(path, contents, COMMIT_REPLACE, (Text){0});
    }
    // Opened afresh, it would not share its place in a file with what is printed.
    const int file = system_is_stdout(path) ? dup(STDOUT_FILENO) : open_stream(path);
    if (file < 0) {
        return strerror(errno);
    }
    const char *failure = write_all(file, contents);
    return close(file) == 0 || failure ? failure : strerror(errno);
}

const char *system_update_file(const char *path, Text expected, Text contents) {
    if (system_is_stream(path)) {
        return "it is not an ordinary file";
    }
    return access(path, W_OK) == 0 ? write_by_temporary(path, contents, COMMIT_UPDATE, expected)
                                   : strerror(errno);
}

const char *system_create_file(const char *path, Text contents) {
    return write_by_temporary(path, contents, COMMIT_CREATE, (Text){0});
}

const char *system_check_writable(const char *path) {
    if (path[0] == '\0' || system_is_folder(path)) {
        return strerror(path[0] == '\0' ? ENOENT : EISDIR);
    }
    if (access(path, W_OK) != 0 && errno != ENOENT) {
        return strerror(errno);
    }
    return system_is_stream(path)
               ? NULL
               : write_by_temporary(path, text_of(""), COMMIT_NOTHING, (Text){0});
}

const char *system_move_file(const char *from, const char *to) {
    return rename(from, to) == 0 ? sync_folder_of(to) : strerror(errno);
}

void system_remove_file(const char *path) {
    unlink(path);
}

void system_remove_folder(const char *path) {
    rmdir(path);
}

void system_set_file_date(const char *path, int64_t date) {
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = (time_t)date}};
    utimensat(AT_FDCWD, path, times, 0);
}

static const char *make_folder(const char *path, mode_t mode) {
    const int error = mkdir(path, mode) == 0 ? 0 : errno;
    if (error == 0) {
        return sync_folder_of(path);
    }
    if (system_is_folder(path)) {
        return NULL;
    }
    return strerror(error == EEXIST ? ENOTDIR : error);
}

const char *system_make_folder(const char *path) {
    return make_folder(path, 0777);
}

const char *system_make_way_to(const char *path) {
    Arena scratch = {0};
    const char *failure = NULL;
    for (int end = 1; path[end - 1] != '\0' && !failure; end++) {
        if (path[end] == '/') {
            failure = make_folder(text_copy(&scratch, (Text){path, end}), 0700);
        }
    }
    arena_free(&scratch);
    return failure;
}

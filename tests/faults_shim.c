// Preloaded into the real program, it makes a save go wrong at a chosen step.
//
//   FAULT       kill (SIGKILL), interrupt (SIGTERM), or full (no space, from that step on)
//   FAULT_PATH  only files with this in their path are touched
//   FAULT_STEP  counts their writes, syncs, links and renames, from 1
//   FAULT_OVER  a file; once it exists, all is well again
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

// Each stands in for the system's function of the name in quotes, and does its work by another.
ssize_t faulty_write(int file, void *bytes, size_t count) __asm__("write");
int faulty_fsync(int file) __asm__("fsync");
int faulty_link(const char *from, const char *to) __asm__("link");
int faulty_rename(const char *from, const char *to) __asm__("rename");

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static bool is_due(const char *path) {
    static atomic_long steps;
    return strstr(path, setting("FAULT_PATH")) && access(setting("FAULT_OVER"), F_OK) != 0 &&
           ++steps >= strtol(setting("FAULT_STEP"), NULL, 10);
}

static bool is_due_for_file(int file) {
    char name[32];
    char found[PATH_MAX] = "";
    snprintf(name, sizeof name, "/proc/self/fd/%d", file);
    return file > STDERR_FILENO && readlink(name, found, sizeof found - 1) > 0 && found[0] == '/' &&
           is_due(found);
}

// Returns whether the call is to fail.
static bool strike(void) {
    if (strcmp(setting("FAULT"), "full") == 0) {
        errno = ENOSPC;
        return true;
    }
    raise(strcmp(setting("FAULT"), "kill") == 0 ? SIGKILL : SIGTERM);
    return false;
}

// The fault comes when half has been written.
ssize_t faulty_write(int file, void *bytes, size_t count) {
    const bool due = is_due_for_file(file);
    const ssize_t written = writev(file, &(struct iovec){bytes, due ? (count + 1) / 2 : count}, 1);
    return due && strike() ? -1 : written;
}

int faulty_fsync(int file) {
    return is_due_for_file(file) && strike() ? -1 : fdatasync(file);
}

int faulty_link(const char *from, const char *to) {
    return is_due(to) && strike() ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int faulty_rename(const char *from, const char *to) {
    return is_due(to) && strike() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

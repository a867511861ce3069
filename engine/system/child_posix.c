// The part of system.h that runs another program.
#include "engine/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int64_t microseconds_of_children(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (int64_t)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
           usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

const char *system_run(const char *const *words, ChildResult *result) {
    // posix_spawn only reads them, though its prototype does not say so.
    char *const *arguments = NULL;
    memcpy(&arguments, &words, sizeof arguments);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    const int64_t before = microseconds_of_children();
    const int64_t start = system_milliseconds();
    pid_t child = 0;
    const int error = posix_spawn(&child, words[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    int ending = 0;
    if (error != 0 || waitpid(child, &ending, 0) < 0) {
        return strerror(error != 0 ? error : errno);
    }
    if (!WIFEXITED(ending)) {
        return strsignal(WTERMSIG(ending));
    }
    *result = (ChildResult){WEXITSTATUS(ending), microseconds_of_children() - before,
                            system_milliseconds() - start};
    return NULL;
}

// The part of system.h that gives the program time to save when it is told to end.
#include "engine/system/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

// Signal and exit handlers are given no context, so these are the program's only mutable globals.
static volatile sig_atomic_t stop_requested;
static ExitHandler *exit_handler;
static void *exit_context;

static void note_stop_request(int signal_number) {
    (void)signal_number;
    stop_requested = 1;
}

// A file or the display's socket would take a closed stream's number, and be sent its messages. A
// folder holds the place, and is as useless as what it stands for.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/", O_RDONLY);
        }
    }
}

void system_catch_signals(void) {
    fill_closed_streams();
    struct sigaction action = {.sa_handler = note_stop_request, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_stop_requested(void) {
    return stop_requested != 0;
}

static void run_exit_handler(void) {
    if (exit_handler) {
        _Exit(exit_handler(exit_context));
    }
}

void system_on_forced_exit(ExitHandler *handler, void *context) {
    if (handler && !exit_handler) {
        atexit(run_exit_handler);
    }
    exit_handler = handler;
    exit_context = context;
}

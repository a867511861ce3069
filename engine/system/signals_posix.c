// The part of system.h that gives the program time to save when it is told to end.
#include "engine/system/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

// Signal and exit handlers are given no context, so these are the program's only mutable globals.
static volatile sig_atomic_t stop_requested;
static ExitHandler *pending_rescue;
static void *rescue_context;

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

static void run_rescue(void) {
    if (pending_rescue) {
        _Exit(pending_rescue(rescue_context));
    }
}

void system_on_forced_exit(ExitHandler *handler, void *context) {
    if (handler && !pending_rescue) {
        atexit(run_rescue);
    }
    pending_rescue = handler;
    rescue_context = context;
}

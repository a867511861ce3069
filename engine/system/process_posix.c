// The part of system.h that concerns the running program: its clock, its memory and its end.
#include "engine/system/system.h"
#include "engine/text/number.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int64_t system_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void system_return_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void system_keep_memory_lean(void) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this to the size of the largest block yet freed.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
#endif
}

size_t system_resident_bytes(void) {
    enum { LONGEST_LINE = 256 };
    Arena scratch = {0};
    Text page_counts = {0};
    int64_t pages = 0;
    system_read_file(&scratch, "/proc/self/statm", LONGEST_LINE, &page_counts);
    text_take_word(&page_counts);
    const bool is_known = number_parse_whole(text_take_word(&page_counts), &pages);
    arena_free(&scratch);
    return is_known ? (size_t)(pages * sysconf(_SC_PAGESIZE)) : 0;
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

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HAS_SANITIZERS_HEAP
size_t sanitizers_heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");
#endif

size_t system_heap_bytes(void) {
#ifdef HAS_SANITIZERS_HEAP
    return sanitizers_heap_bytes();
#elif defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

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

// The part of system.h that measures the program's memory, and tunes its allocator.
#include "engine/system/system.h"
#include "engine/text/number.h"

#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (size_t)usage.ru_maxrss * 1024 : 0;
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

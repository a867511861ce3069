// fiber.h, by way of ucontext.

// For MAP_ANONYMOUS.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "engine/system/fiber.h"

#include "engine/base/out_of_memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

// A sanitizer must be told of each change of stack. gcc and clang announce one differently.
#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier,cert-*)
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif
#if defined(__SANITIZE_THREAD__) || __has_feature(thread_sanitizer)
#define HAS_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

enum {
    // As much as a thread has. Only the pages that are used take any memory.
    STACK_BYTES = 8 << 20,
    // Below it, so that an overflow faults. It is a whole number of pages of any size.
    GUARD_BYTES = 256 << 10,
};

// One side of a switch: the fiber, or whoever resumed it.
typedef struct Side {
    ucontext_t context;
    // The rest is for the sanitizers, in their own types.
    const void *stack;
    size_t stack_bytes;
    void *fake_stack, *thread_state;
} Side;

struct Fiber {
    Side inside, outside;
    FiberEntry *entry;
    char *mapping;
};

static void note_arrival(const Side *at, Side *from) {
#ifdef HAS_ADDRESS_SANITIZER
    __sanitizer_finish_switch_fiber(at->fake_stack, &from->stack, &from->stack_bytes);
#else
    (void)at;
    (void)from;
#endif
}

// This is swapcontext in two halves, since AddressSanitizer warns of any call to that.
static void switch_sides(Side *from, Side *to) {
    volatile bool is_back = false;
    getcontext(&from->context);
    if (!is_back) {
        is_back = true;
#ifdef HAS_ADDRESS_SANITIZER
        __sanitizer_start_switch_fiber(&from->fake_stack, to->stack, to->stack_bytes);
#endif
#ifdef HAS_THREAD_SANITIZER
        from->thread_state = __tsan_get_current_fiber();
        __tsan_switch_to_fiber(to->thread_state, 0);
#endif
        setcontext(&to->context);
    }
    note_arrival(from, to);
}

// makecontext passes only ints.
typedef union FiberAddress {
    Fiber *fiber;
    int halves[2];
} FiberAddress;

static void enter(int first_half, int second_half) {
    Fiber *fiber = (FiberAddress){.halves = {first_half, second_half}}.fiber;
    note_arrival(&fiber->inside, &fiber->outside);
    fiber->entry->run(fiber->entry);
    abort();
}

static void prepare_context(Fiber *fiber) {
    ucontext_t *context = &fiber->inside.context;
    getcontext(context);
    context->uc_stack = (stack_t){.ss_sp = fiber->mapping + GUARD_BYTES, .ss_size = STACK_BYTES};
    FiberAddress address = {.halves = {0, 0}};
    address.fiber = fiber;
    makecontext(context, (void (*)(void))enter, 2, address.halves[0], address.halves[1]);
}

Fiber *fiber_open(Arena *arena, FiberEntry *entry) {
    Fiber *fiber = ARENA_NEW(arena, Fiber, 1);
    fiber->entry = entry;
    fiber->mapping = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (fiber->mapping == MAP_FAILED || mprotect(fiber->mapping, GUARD_BYTES, PROT_NONE) != 0) {
        out_of_memory();
    }
    fiber->inside.stack = fiber->mapping + GUARD_BYTES;
    fiber->inside.stack_bytes = STACK_BYTES;
#ifdef HAS_THREAD_SANITIZER
    fiber->inside.thread_state = __tsan_create_fiber(0);
#endif
    prepare_context(fiber);
    return fiber;
}

void fiber_close(Fiber *fiber) {
#ifdef HAS_ADDRESS_SANITIZER
    // The frames that never returned are still marked, and the addresses will be used again.
    __asan_unpoison_memory_region(fiber->inside.stack, STACK_BYTES);
#endif
#ifdef HAS_THREAD_SANITIZER
    __tsan_destroy_fiber(fiber->inside.thread_state);
#endif
    munmap(fiber->mapping, GUARD_BYTES + STACK_BYTES);
}

void fiber_resume(Fiber *fiber) {
    switch_sides(&fiber->outside, &fiber->inside);
}

void fiber_suspend(Fiber *fiber) {
    switch_sides(&fiber->inside, &fiber->outside);
}

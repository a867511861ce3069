#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/catalogue/previews.h"

#define LEVEL "nightjar level 1\nmap\n.@ . T . .>\n . # . ~ .\nend\nguard Ada at 3,0 face w\n"

enum { WIDTH = 160, HEIGHT = 120 };

static const LevelEntry *entry_of(Arena *arena) {
    LevelEntry *entry = ARENA_NEW(arena, LevelEntry, 1);
    entry->file.path = arena_printf(arena, "%sonly.level", empty_folder(arena, "previews"));
    write_file(entry->file.path, LEVEL);
    return entry;
}

// One frame, in which a fiber gets one step. Returns whether the picture was there.
static bool show(Previews *previews, Workers *workers, const LevelEntry *entry,
                 const Image *image) {
    previews_collect(previews, 0);
    const bool is_there = previews_show(previews, entry, PREVIEW_SIZE_POSTER, image) >= 0;
    previews_start_next(previews);
    workers_give_time(workers, 0);
    return is_there;
}

TEST(a_fiber_paints_the_same_picture_as_a_thread_over_many_frames) {
    const LevelEntry *entry = entry_of(arena);
    const Image images[] = {image_new(arena, WIDTH, HEIGHT), image_new(arena, WIDTH, HEIGHT)};
    for (int has_thread = 0; has_thread < 2; has_thread++) {
        Workers *workers = workers_open_background(arena, has_thread);
        Previews *previews = previews_open(arena, shared_resources(arena).art, workers);
        int64_t frames = 0;
        while (!show(previews, workers, entry, &images[has_thread])) {
            frames++;
        }
        // The fade and the stages round the diorama come to HEIGHT + 5, so it yields in that too.
        assert_true(has_thread || frames > HEIGHT + 5);
        previews_close(previews);
        workers_close(workers);
    }
    assert_same_pixels(&images[0], &images[1]);
}

// The sanitizer build would tell of a leak.
TEST(a_preview_that_is_cancelled_at_any_point_is_never_shown) {
    const LevelEntry *entry = entry_of(arena);
    const Image image = image_new(arena, WIDTH, HEIGHT);
    Workers *workers = workers_open_fiber(arena);
    Previews *previews = previews_open(arena, shared_resources(arena).art, workers);
    for (int steps = 1; steps < HEIGHT; steps *= 2) {
        for (int i = 0; i < steps; i++) {
            assert_false(show(previews, workers, entry, &image));
        }
        previews_cancel(previews);
        assert_false(previews_is_busy(previews));
    }
    assert_false(show(previews, workers, entry, &image));
    previews_close(previews);
    workers_close(workers);
}

SUITE(CASE(a_fiber_paints_the_same_picture_as_a_thread_over_many_frames),
      CASE(a_preview_that_is_cancelled_at_any_point_is_never_shown))

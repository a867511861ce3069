#include "game/shell/gallery.h"

#include "engine/platform/picture.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/view/overlay.h"
#include "game/view/tableau.h"

// A larger level would take many seconds, and leaving the game waits for the painter.
enum { MOST_CELLS = MOST_TABLEAU_CELLS * MOST_TABLEAU_CELLS, MOST_WALLS = 10000 };

enum { MOST_KEPT = 64 };

static const struct {
    Framing framing;
    int kept;
} MOUNTS[MOUNT_COUNT] = {
    [MOUNT_THUMBNAIL] = {{.tilt = 46, .zoom = 1.55}, MOST_KEPT},
    [MOUNT_POSTER] = {{.tilt = 52, .zoom = 1.36, .is_quick = true}, 3},
};

typedef struct Picture {
    const Entry *entry; // which only the main thread reads
    uint64_t stamp;
    Arena arena;
    Image image; // with no pixels if the level has none
    double painted_at, shown_at;
} Picture;

// All that the painter touches. It reads the level for itself.
typedef struct Commission {
    Job job;
    const Art *art;
    const char *path;
    Mount mount;
    Picture picture;
} Commission;

struct Gallery {
    Workers *painter;
    Picture pictures[MOUNT_COUNT][MOST_KEPT];
    Commission commission;
    bool is_under_way;
    Picture wish; // with no entry if there is none
    Mount wish_mount;
    double now;
};

static void fade_into_night(const Image *image) {
    const Pixel night = ink_pixel(INK_BAR);
    for (int y = 0; y < image->height; y++) {
        const double height = real_ease(0.75, 0.25, fabs((y + 0.5) / image->height - 0.5));
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            const double clear = height * real_ease(0, 0.3, (x + 0.5) / image->width);
            row[x] = pixel_mix(night, row[x], (unsigned)(clear * 250));
        }
    }
}

static void paint(Job *job) {
    Commission *commission = (Commission *)job;
    Picture *picture = &commission->picture;
    Arena scratch = {0};
    Report ignored = {0};
    const Source *source = source_load_ordinary(&scratch, commission->path, &ignored);
    const Level *level = source ? level_read(&scratch, source, source->text, &ignored) : NULL;
    if (level && level->map.cols * level->map.rows <= MOST_CELLS &&
        level->walls.count <= MOST_WALLS) {
        const Stage *stage = stage_build(&scratch, level, &level->tuning);
        const Studio studio = {commission->art,
                               art_load_ground(&scratch, commission->art, level, &ignored), NULL,
                               &ignored};
        Scene *scene = scene_open(&scratch, stage, studio);
        picture->image = image_new(&picture->arena, picture->image.width, picture->image.height);
        tableau_paint(scene, sim_new(&scratch, stage)->state, &picture->image,
                      MOUNTS[commission->mount].framing);
        scene_close(scene);
        if (commission->mount == MOUNT_POSTER) {
            fade_into_night(&picture->image);
        }
    }
    report_free(&ignored);
    arena_free(&scratch);
    system_return_memory();
}

Gallery *gallery_open(Arena *arena, const Art *art, Workers *painter) {
    Gallery *gallery = ARENA_NEW(arena, Gallery, 1);
    gallery->painter = painter;
    gallery->commission.job.run = paint;
    gallery->commission.art = art;
    return gallery;
}

// The entry's own place, or else the one that was shown longest ago.
static Picture *place_for(Gallery *gallery, const Entry *entry, Mount mount) {
    Picture *place = gallery->pictures[mount];
    for (int i = 1; i < MOUNTS[mount].kept && place->entry != entry; i++) {
        Picture *other = &gallery->pictures[mount][i];
        const bool is_staler = place->entry && (!other->entry || other->shown_at < place->shown_at);
        place = other->entry == entry || is_staler ? other : place;
    }
    return place;
}

static void hang(Gallery *gallery) {
    const Commission *commission = &gallery->commission;
    job_finish(gallery->painter, &gallery->commission.job);
    gallery->is_under_way = false;
    Picture *place = place_for(gallery, commission->picture.entry, commission->mount);
    const double since =
        place->entry == commission->picture.entry ? place->painted_at : gallery->now;
    arena_free(&place->arena);
    *place = commission->picture;
    place->painted_at = since;
    place->shown_at = gallery->now;
}

void gallery_wait(Gallery *gallery) {
    if (gallery->is_under_way) {
        hang(gallery);
    }
}

void gallery_close(Gallery *gallery) {
    gallery_wait(gallery);
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        for (int i = 0; i < MOST_KEPT; i++) {
            arena_free(&gallery->pictures[mount][i].arena);
        }
    }
}

double gallery_show(Gallery *gallery, const Entry *entry, Mount mount, const Image *image) {
    if (!entry || entry->fault || image->width <= 0 || image->height <= 0) {
        return -1;
    }
    Picture *picture = place_for(gallery, entry, mount);
    const bool is_there = picture->entry == entry;
    const bool fits =
        picture->image.width == image->width && picture->image.height == image->height;
    if (!gallery->wish.entry && !(is_there && fits && picture->stamp == entry->stamp)) {
        gallery->wish =
            (Picture){entry, entry->stamp, .image = {NULL, image->width, image->height, 0}};
        gallery->wish_mount = mount;
    }
    picture->shown_at = is_there ? gallery->now : picture->shown_at;
    if (!is_there || !picture->image.pixels || !image->pixels) {
        return -1;
    }
    if (fits) {
        image_copy(image, &picture->image, 0, 0);
    } else {
        picture_resize(image, &picture->image);
    }
    return gallery->now - picture->painted_at;
}

bool gallery_collect(Gallery *gallery, double now_seconds) {
    gallery->now = now_seconds;
    const bool is_ready = gallery->is_under_way && job_is_done(&gallery->commission.job);
    if (is_ready) {
        hang(gallery);
    }
    return is_ready;
}

void gallery_work(Gallery *gallery) {
    Commission *commission = &gallery->commission;
    if (!gallery->is_under_way && gallery->wish.entry) {
        commission->path = gallery->wish.entry->path;
        commission->mount = gallery->wish_mount;
        commission->picture = gallery->wish;
        gallery->is_under_way = true;
        job_start(gallery->painter, &commission->job);
    }
    gallery->wish.entry = NULL;
}

bool gallery_is_busy(const Gallery *gallery) {
    return gallery->is_under_way;
}

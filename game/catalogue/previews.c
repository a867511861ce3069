#include "game/catalogue/previews.h"

#include "engine/platform/png_file.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/level_text/read.h"
#include "game/overview/level_diorama.h"
#include "game/widgets/overlay.h"

// A larger level would take many seconds, and leaving the game waits for the painter.
enum { MOST_CELLS = MOST_DIORAMA_CELLS * MOST_DIORAMA_CELLS, MOST_WALLS = 10000 };

enum { MOST_KEPT = 64 };

static const struct {
    Framing framing;
    int kept;
} PREVIEW_SIZES[PREVIEW_SIZE_COUNT] = {
    [PREVIEW_SIZE_THUMBNAIL] = {{.tilt = 46, .zoom = 1.55}, MOST_KEPT},
    [PREVIEW_SIZE_POSTER] = {{.tilt = 52, .zoom = 1.36, .is_quick = true}, 3},
};

typedef struct Picture {
    const LevelEntry *entry; // which only the main thread reads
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
    PreviewSize preview_size;
    Picture picture;
} Commission;

struct Previews {
    Workers *preview_workers;
    Picture pictures[PREVIEW_SIZE_COUNT][MOST_KEPT];
    Commission commission;
    bool is_under_way;
    Picture wish; // with no entry if there is none
    PreviewSize wish_preview_size;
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
        const Stage *stage = stage_build(&scratch, level, &level->rules);
        const ViewResources resources = {
            commission->art, art_load_ground(&scratch, commission->art, level, &ignored), NULL,
            &ignored};
        Scene *scene = scene_open(&scratch, stage, resources);
        picture->image = image_new(&picture->arena, picture->image.width, picture->image.height);
        level_diorama_paint(scene, sim_new(&scratch, stage)->state, &picture->image,
                            PREVIEW_SIZES[commission->preview_size].framing);
        scene_close(scene);
        if (commission->preview_size == PREVIEW_SIZE_POSTER) {
            fade_into_night(&picture->image);
        }
    }
    report_free(&ignored);
    arena_free(&scratch);
    system_return_memory();
}

Previews *previews_open(Arena *arena, const Art *art, Workers *preview_workers) {
    Previews *previews = ARENA_NEW(arena, Previews, 1);
    previews->preview_workers = preview_workers;
    previews->commission.job.run = paint;
    previews->commission.art = art;
    return previews;
}

// The entry's own place, or else the one that was shown longest ago.
static Picture *place_for(Previews *previews, const LevelEntry *entry, PreviewSize preview_size) {
    Picture *place = previews->pictures[preview_size];
    for (int i = 1; i < PREVIEW_SIZES[preview_size].kept && place->entry != entry; i++) {
        Picture *other = &previews->pictures[preview_size][i];
        const bool is_staler = place->entry && (!other->entry || other->shown_at < place->shown_at);
        place = other->entry == entry || is_staler ? other : place;
    }
    return place;
}

static void hang(Previews *previews) {
    const Commission *commission = &previews->commission;
    job_finish(previews->preview_workers, &previews->commission.job);
    previews->is_under_way = false;
    Picture *place = place_for(previews, commission->picture.entry, commission->preview_size);
    const double since =
        place->entry == commission->picture.entry ? place->painted_at : previews->now;
    arena_free(&place->arena);
    *place = commission->picture;
    place->painted_at = since;
    place->shown_at = previews->now;
}

void previews_wait(Previews *previews) {
    if (previews->is_under_way) {
        hang(previews);
    }
}

void previews_close(Previews *previews) {
    previews_wait(previews);
    for (PreviewSize preview_size = 0; preview_size < PREVIEW_SIZE_COUNT; preview_size++) {
        for (int i = 0; i < MOST_KEPT; i++) {
            arena_free(&previews->pictures[preview_size][i].arena);
        }
    }
}

double previews_show(Previews *previews, const LevelEntry *entry, PreviewSize preview_size,
                     const Image *image) {
    if (!entry || entry->fault || image->width <= 0 || image->height <= 0) {
        return -1;
    }
    Picture *picture = place_for(previews, entry, preview_size);
    const bool is_there = picture->entry == entry;
    const bool fits =
        picture->image.width == image->width && picture->image.height == image->height;
    if (!previews->wish.entry && !(is_there && fits && picture->stamp == entry->stamp)) {
        previews->wish =
            (Picture){entry, entry->stamp, .image = {NULL, image->width, image->height, 0}};
        previews->wish_preview_size = preview_size;
    }
    picture->shown_at = is_there ? previews->now : picture->shown_at;
    if (!is_there || !picture->image.pixels || !image->pixels) {
        return -1;
    }
    if (fits) {
        image_copy(image, &picture->image, 0, 0);
    } else {
        picture_resize(image, &picture->image);
    }
    return previews->now - picture->painted_at;
}

bool previews_collect(Previews *previews, double now_seconds) {
    previews->now = now_seconds;
    const bool is_ready = previews->is_under_way && job_is_done(&previews->commission.job);
    if (is_ready) {
        hang(previews);
    }
    return is_ready;
}

void previews_work(Previews *previews) {
    Commission *commission = &previews->commission;
    if (!previews->is_under_way && previews->wish.entry) {
        commission->path = previews->wish.entry->path;
        commission->preview_size = previews->wish_preview_size;
        commission->picture = previews->wish;
        previews->is_under_way = true;
        job_start(previews->preview_workers, &commission->job);
    }
    previews->wish.entry = NULL;
}

bool previews_is_busy(const Previews *previews) {
    return previews->is_under_way;
}

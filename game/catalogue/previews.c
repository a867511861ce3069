#include "game/catalogue/previews.h"

#include "engine/platform/png_file.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/level_text/read.h"
#include "game/overview/level_diorama.h"
#include "game/widgets/overlay.h"

// A larger level would take many seconds, and leaving the game waits for it.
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
    const LevelEntry *entry; // which the job must not read
    uint64_t stamp;
    Arena arena;
    Image image; // with no pixels if the level has none
    double painted_at, shown_at;
} Picture;

// All that the job touches. It reads the level for itself.
typedef struct PaintJob {
    Job job;
    const Art *art;
    FileRef file;
    PreviewSize size;
    Picture picture;
} PaintJob;

struct Previews {
    Workers *workers;
    Picture pictures[PREVIEW_SIZE_COUNT][MOST_KEPT];
    PaintJob painting;
    bool is_painting;
    Picture request; // with no entry if there is none
    PreviewSize request_size;
    double now;
};

static void fade_into_night(Job *job, const Image *image) {
    const Pixel night = ink_pixel(INK_BAR);
    for (int y = 0; y < image->height && job_yield(job); y++) {
        const double height = real_ease(0.75, 0.25, fabs((y + 0.5) / image->height - 0.5));
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            const double clear = height * real_ease(0, 0.3, (x + 0.5) / image->width);
            row[x] = pixel_mix(night, row[x], (unsigned)(clear * 250));
        }
    }
}

static void paint_level(PaintJob *painting, const Level *level, Arena *scratch, Report *ignored) {
    Job *job = &painting->job;
    Picture *picture = &painting->picture;
    const Stage *stage = stage_build(scratch, level, &level->rules);
    if (!job_yield(job)) {
        return;
    }
    const ViewResources resources = {painting->art,
                                     art_load_ground(scratch, painting->art, level, ignored),
                                     job->workers, ignored};
    if (!job_yield(job)) {
        return;
    }
    Scene *scene = scene_open(scratch, stage, resources);
    if (job_yield(job)) {
        picture->image = image_new(&picture->arena, picture->image.width, picture->image.height);
        level_diorama_paint(scene, sim_new(scratch, stage)->state, &picture->image,
                            PREVIEW_SIZES[painting->size].framing);
    }
    scene_close(scene);
    if (job_yield(job) && painting->size == PREVIEW_SIZE_POSTER) {
        fade_into_night(job, &picture->image);
    }
}

static void paint(Job *job) {
    PaintJob *painting = (PaintJob *)job;
    Arena scratch = {0};
    Report ignored = {0};
    const Source *source = source_load_file(&scratch, painting->file, &ignored);
    const Level *level = source ? level_read(&scratch, source, source->text, &ignored) : NULL;
    if (level && level->map.cols * level->map.rows <= MOST_CELLS &&
        level->walls.count <= MOST_WALLS) {
        paint_level(painting, level, &scratch, &ignored);
    }
    report_free(&ignored);
    arena_free(&scratch);
    system_return_memory();
}

Previews *previews_open(Arena *arena, const Art *art, Workers *workers) {
    Previews *previews = ARENA_NEW(arena, Previews, 1);
    previews->workers = workers;
    previews->painting.job.run = paint;
    previews->painting.art = art;
    return previews;
}

// The entry's own slot, or else the one that was shown longest ago.
static Picture *slot_for(Previews *previews, const LevelEntry *entry, PreviewSize size) {
    Picture *slot = previews->pictures[size];
    for (int i = 1; i < PREVIEW_SIZES[size].kept && slot->entry != entry; i++) {
        Picture *other = &previews->pictures[size][i];
        const bool is_staler = slot->entry && (!other->entry || other->shown_at < slot->shown_at);
        slot = other->entry == entry || is_staler ? other : slot;
    }
    return slot;
}

static void store_picture(Previews *previews) {
    const PaintJob *painting = &previews->painting;
    previews->is_painting = false;
    Picture *slot = slot_for(previews, painting->picture.entry, painting->size);
    const double since = slot->entry == painting->picture.entry ? slot->painted_at : previews->now;
    arena_free(&slot->arena);
    *slot = painting->picture;
    slot->painted_at = since;
    slot->shown_at = previews->now;
}

void previews_cancel(Previews *previews) {
    if (previews->is_painting) {
        job_cancel(previews->workers, &previews->painting.job);
        arena_free(&previews->painting.picture.arena);
        previews->is_painting = false;
    }
}

void previews_close(Previews *previews) {
    previews_cancel(previews);
    for (PreviewSize size = 0; size < PREVIEW_SIZE_COUNT; size++) {
        for (int i = 0; i < MOST_KEPT; i++) {
            arena_free(&previews->pictures[size][i].arena);
        }
    }
}

double previews_show(Previews *previews, const LevelEntry *entry, PreviewSize size,
                     const Image *image) {
    if (!entry || entry->fault || image->width <= 0 || image->height <= 0) {
        return -1;
    }
    Picture *picture = slot_for(previews, entry, size);
    const bool is_there = picture->entry == entry;
    const bool fits =
        picture->image.width == image->width && picture->image.height == image->height;
    if (!previews->request.entry && !(is_there && fits && picture->stamp == entry->stamp)) {
        previews->request =
            (Picture){entry, entry->stamp, .image = {NULL, image->width, image->height, 0}};
        previews->request_size = size;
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
    const bool is_ready = previews->is_painting && job_is_done(&previews->painting.job);
    if (is_ready) {
        store_picture(previews);
    }
    return is_ready;
}

void previews_start_next(Previews *previews) {
    PaintJob *painting = &previews->painting;
    if (!previews->is_painting && previews->request.entry) {
        painting->file = previews->request.entry->file;
        painting->size = previews->request_size;
        painting->picture = previews->request;
        previews->is_painting = true;
        job_start(previews->workers, &painting->job);
    }
    previews->request.entry = NULL;
}

bool previews_is_busy(const Previews *previews) {
    return previews->is_painting;
}

#include "tools/art/quantise.h"

#include "engine/base/array.h"

#include <limits.h>

enum { CHANNELS = 4, MOST_SAMPLES = 6000, ROUNDS = 3 };

typedef struct Cluster {
    int sums[CHANNELS];
    int count;
} Cluster;

static int channel_of(Pixel pixel, int channel) {
    return (int)(pixel >> (8 * channel) & 0xFF);
}

static int error_between(Pixel a, Pixel b) {
    int error = (a >> 24 == 255) != (b >> 24 == 255) || (a == 0) != (b == 0) ? 1 << 20 : 0;
    for (int i = 0; i < CHANNELS; i++) {
        const int step = channel_of(a, i) - channel_of(b, i);
        error += step * step;
    }
    return error;
}

static int nearest(const IndexedImage *indexed, Pixel pixel) {
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < indexed->colours; i++) {
        const int error = error_between(pixel, indexed->palette[i]);
        best = error < least ? i : best;
        least = int_min(error, least);
    }
    return best;
}

// Each new colour is the sample that is worst served so far, so a small bright detail keeps its
// own.
static void seed_palette(Arena *arena, IndexedImage *indexed, const Pixel *samples, int count,
                         Quantising how) {
    int *errors = ARENA_NEW(arena, int, count);
    for (indexed->colours = 1; indexed->colours < how.most_colours && count > 0;
         indexed->colours++) {
        int worst = 0;
        for (int i = 0; i < count; i++) {
            const int error = error_between(samples[i], indexed->palette[indexed->colours - 1]);
            errors[i] = indexed->colours == 1 ? error : int_min(errors[i], error);
            worst = errors[i] > errors[worst] ? i : worst;
        }
        if (errors[worst] < how.slack / 4) {
            break;
        }
        indexed->palette[indexed->colours] = samples[worst];
    }
}

// A round of k-means.
static void refine_palette(IndexedImage *indexed, const Pixel *samples, int count) {
    Cluster clusters[MOST_PALETTE_COLOURS] = {{.count = 0}};
    for (int i = 0; i < count; i++) {
        Cluster *cluster = &clusters[nearest(indexed, samples[i])];
        cluster->count++;
        for (int j = 0; j < CHANNELS; j++) {
            cluster->sums[j] += channel_of(samples[i], j);
        }
    }
    for (int i = 1; i < indexed->colours; i++) {
        Pixel mean = 0;
        for (int j = 0; j < CHANNELS && clusters[i].count > 0; j++) {
            mean |= (Pixel)(clusters[i].sums[j] / clusters[i].count) << (8 * j);
        }
        indexed->palette[i] = mean ? mean : indexed->palette[i];
    }
}

static void choose_palette(Arena *arena, IndexedImage *indexed, const Image *image,
                           Quantising how) {
    Pixel *samples = ARENA_NEW(arena, Pixel, MOST_SAMPLES);
    Rng rng = {1};
    int seen = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        const Pixel pixel = image_row(image, i / image->width)[i % image->width];
        if (pixel != 0) {
            const int slot = seen < MOST_SAMPLES ? seen : rng_between(&rng, 0, seen);
            seen++;
            if (slot < MOST_SAMPLES) {
                samples[slot] = pixel;
            }
        }
    }
    const int count = int_min(seen, MOST_SAMPLES);
    seed_palette(arena, indexed, samples, count, how);
    for (int round = 0; round < ROUNDS; round++) {
        refine_palette(indexed, samples, count);
    }
}

// How many pixels from here on could take the indexes that are `back` before each.
static int run_length(const IndexedImage *indexed, const Pixel *pixels, const uint8_t *indexes,
                      int count, int back, int slack) {
    int length = 0;
    for (; length < count; length++) {
        const int copied = indexes[length % back - back];
        if (error_between(pixels[length], indexed->palette[copied]) >
            error_between(pixels[length], indexed->palette[indexes[length]]) + slack) {
            break;
        }
    }
    return length;
}

// Deflate spends as much on one long copy as on two lone pixels.
static void lengthen_runs(const IndexedImage *indexed, const Pixel *pixels, uint8_t *indexes,
                          int slack) {
    enum { SHORTEST_COPY = 3 };
    const int width = indexed->width;
    const int backs[] = {1, width, width - 1, width + 1, width - 2, width + 2, 2 * width};
    for (int x = 2; x < width - 2;) {
        int longest = 0;
        int back = 1;
        for (int i = 0; i < COUNT_OF(backs); i++) {
            const int length =
                run_length(indexed, pixels + x, indexes + x, width - 2 - x, backs[i], slack);
            back = length > longest ? backs[i] : back;
            longest = int_max(length, longest);
        }
        for (int i = x; i < x + longest && longest >= SHORTEST_COPY; i++) {
            indexes[i] = indexes[i - back];
        }
        x += longest >= SHORTEST_COPY ? longest : 1;
    }
}

IndexedImage quantise(Arena *arena, const Image *image, Quantising how) {
    IndexedImage indexed = {image->width, image->height,
                            .indexes = ARENA_NEW(arena, uint8_t, image->width * image->height)};
    choose_palette(arena, &indexed, image, how);
    for (int y = 0; y < image->height; y++) {
        const Pixel *pixels = image_row(image, y);
        uint8_t *indexes = indexed.indexes + (ptrdiff_t)y * image->width;
        for (int x = 0; x < image->width; x++) {
            indexes[x] = pixels[x] == 0 ? 0 : (uint8_t)nearest(&indexed, pixels[x]);
        }
        if (y >= 2) {
            lengthen_runs(&indexed, pixels, indexes, how.slack);
        }
    }
    return indexed;
}

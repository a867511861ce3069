// The pictures in assets/props agree with how each kind plays, and with the docs.
#include "tests/support.h"

#include "engine/platform/png_file.h"
#include "game/art/prop_sprite.h"
#include "tools/art/props/models.h"

#include <string.h>

#define ASSETS NIGHTJAR_SOURCE_DIR "/assets"

enum { SCALE = 40, EVERY_FACING = (1 << PROP_FACINGS) - 1 };

// In hexes. Both are less than the thief's radius.
#define MOST_OVERHANG 0.18
#define MOST_GAP 0.18

// How much higher than a prop's height a jug or a finial may stand.
#define MOST_ORNAMENT 0.25

TEST(every_kind_has_a_model_and_a_picture_with_its_views) {
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        const PropKind *kind = &PROP_KINDS[i];
        const PropModel *model = model_of_prop(kind->name);
        const char *path = arena_printf(arena, ASSETS "/props/%s.png", kind->name);
        Image picture = {0};
        if (!model) {
            fail_msg("the prop '%s' needs a model in tools/art/props", kind->name);
        } else if (picture_load(arena, path, &picture)) {
            fail_msg("there is no %s: run `nightjar-art assets`", path);
        } else if (kind->play != PROP_FLAT &&
                   prop_sheet_views(kind, &picture) * (int)model->symmetry != PROP_FACINGS) {
            fail_msg("%s was made for another size: run `nightjar-art assets`", path);
        }
    }
}

static Vec point_of(const PropSprite *drawn, int x, int y) {
    return vec_scale((Vec){drawn->place.left + x + 0.5, drawn->place.top + y + 0.5}, 1.0 / SCALE);
}

static double distance_to_paint(const PropSprite *drawn, Vec point) {
    const Image *image = &drawn->sprite.image;
    const Vec pixel = vec_scale(vec_sub(point, point_of(drawn, 0, 0)), SCALE);
    const Rect near = rect_intersect(rect_around(&pixel, 1, 0.3 * SCALE), image_bounds(image));
    double least = INFINITY;
    for (int y = near.top; y < near.bottom; y++) {
        for (int x = near.left; x < near.right; x++) {
            if (image_row(image, y)[x] >> 24 > 128) {
                least = real_min(least, vec_distance(point, point_of(drawn, x, y)));
            }
        }
    }
    return least;
}

// From the ground that the footprint passes over as it slides north by `height`.
static double distance_to_prism(Polygon outline, double height, Vec point) {
    double least = INFINITY;
    for (int i = 0; i < outline.count; i++) {
        const Vec a = vec_of(outline.corners[i]);
        const Vec b = vec_of(outline.corners[(i + 1) % outline.count]);
        const Vec nearest = vec_mix(
            a, b, fabs(b.x - a.x) < 0.01 ? 0.5 : real_clamp((point.x - a.x) / (b.x - a.x), 0, 1));
        const Vec up = {0, -height};
        least = real_min(least, vec_segment_distance(point, nearest, vec_add(nearest, up)));
        least = real_min(least, vec_segment_distance(point, a, b));
        least = real_min(least, vec_segment_distance(point, vec_add(a, up), vec_add(b, up)));
    }
    return polygon_contains(outline, vec_to_point(point)) ||
                   polygon_contains(outline, vec_to_point(vec_add(point, (Vec){0, height})))
               ? 0
               : least;
}

static double overhang_of(const PropSprite *drawn, Polygon outline, double height) {
    double most = 0;
    for (int y = 0; y < drawn->sprite.image.height; y++) {
        const SpriteRun run = drawn->sprite.runs[y];
        for (int x = run.first; x < run.end; x += int_max(run.end - run.first - 1, 1)) {
            most = real_max(most, distance_to_prism(outline, height, point_of(drawn, x, y)));
        }
    }
    return most - 1.0 / SCALE;
}

// The furthest that its edge, where a body is stopped, lies from anything that is drawn.
static double gap_of(const PropSprite *drawn, Polygon outline) {
    enum { STEPS = 4 };
    double most = 0;
    for (int i = 0; i < STEPS * outline.count; i++) {
        const Vec a = vec_of(outline.corners[i / STEPS]);
        const Vec b = vec_of(outline.corners[(i / STEPS + 1) % outline.count]);
        most = real_max(most, distance_to_paint(drawn, vec_mix(a, b, (double)(i % STEPS) / STEPS)));
    }
    return most;
}

// In square hexes, how much of it is blacker than any outline or shadow.
static double hollow_of(const PropSprite *drawn) {
    const Image *image = &drawn->sprite.image;
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        const Pixel pixel = image_row(image, i / image->width)[i % image->width];
        count += pixel >> 24 == 255 && colour_of(pixel).r < 16;
    }
    return (double)count / (SCALE * SCALE);
}

static int faults_of_view(const Prop *prop, const PropSprite *drawn) {
    const PropKind *kind = prop->kind;
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(prop, corners);
    const double height = kind->play == PROP_FLAT ? 0 : kind->height / 1000.0 + MOST_ORNAMENT;
    const double overhang = overhang_of(drawn, outline, height);
    const double gap = kind->play == PROP_FLAT ? 0 : gap_of(drawn, outline);
    const double hollow = hollow_of(drawn);
    if (overhang <= MOST_OVERHANG && gap <= MOST_GAP && (hollow > 0.015) == kind->is_hiding_place) {
        return 0;
    }
    print_error(
        "'%s' at facing %d overhangs by %.2f, leaves a gap of %.2f and has a hollow of %.3f\n",
        kind->name, prop->facing, overhang, gap, hollow);
    return 1;
}

TEST(every_view_fills_its_footprint_and_only_a_hiding_place_shows_a_way_in) {
    const Level *level = level_of(arena, "map\n.@ .>\nend\n");
    Report report = {0};
    int faults = 0;
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        Arena scratch = {0};
        const PropSource source = {ASSETS, level, .kind = &PROP_KINDS[i]};
        const PropPictures pictures = prop_pictures_load(&scratch, source, EVERY_FACING, &report);
        for (int facing = 0; facing < PROP_FACINGS; facing++) {
            PropSprite drawn = prop_sprite_new(&scratch, pictures.looks[facing], SCALE);
            prop_sprite_painted(&drawn);
            faults += faults_of_view(&(Prop){source.kind, .facing = facing}, &drawn);
        }
        arena_free(&scratch);
    }
    assert_string_equal(report_to_string(arena, &report), "");
    assert_int_equal(faults, 0);
}

TEST(a_low_kind_is_under_half_as_high_as_a_tall_one_and_neither_reaches_far) {
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        const PropKind *kind = &PROP_KINDS[i];
        const bool is_right_height =
            kind->play == PROP_TALL ? kind->height >= 750 : kind->height <= 360;
        if (!is_right_height ||
            (kind->play != PROP_FLAT && hypot(kind->width, kind->depth) >= 2 * 700)) {
            fail_msg("the size of '%s' does not suit its class", kind->name);
        }
    }
}

static const char *class_of(const PropKind *kind) {
    static const char *const NAMES[][2] = {[PROP_FLAT] = {"flat"},
                                           [PROP_LOW] = {"low", "low, hide"},
                                           [PROP_TALL] = {"tall", "tall, hide"}};
    return NAMES[kind->play][kind->is_hiding_place];
}

TEST(the_docs_give_every_kind_its_class_and_size) {
    const char *page = read_file(arena, NIGHTJAR_SOURCE_DIR "/docs/props.md");
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        const PropKind *kind = &PROP_KINDS[i];
        const char *depth =
            kind->depth ? arena_printf(arena, "by %g", kind->depth / 1000.0) : "round";
        const char *cells = arena_printf(arena, "| `%s` | %s | %g %s |", kind->name, class_of(kind),
                                         kind->width / 1000.0, depth);
        if (!strstr(page, cells)) {
            fail_msg("docs/props.md lacks %s", cells);
        }
    }
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingStyles styles = thing_styles((ThingKind)kind);
        for (int i = 0; i < styles.count; i++) {
            assert_contains(page, arena_printf(arena, "`%s`", styles.items[i].name));
        }
    }
}

SUITE(CASE(every_kind_has_a_model_and_a_picture_with_its_views),
      CASE(every_view_fills_its_footprint_and_only_a_hiding_place_shows_a_way_in),
      CASE(a_low_kind_is_under_half_as_high_as_a_tall_one_and_neither_reaches_far),
      CASE(the_docs_give_every_kind_its_class_and_size))

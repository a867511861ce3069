#include "game/app/debrief.h"

#include "game/view/badges.h"
#include "game/view/figure.h"
#include "game/view/marks.h"

// In units.
#define PANEL_WIDTH 430.0
#define MARGIN 14.0
#define PADDING 20.0
#define LABEL_WIDTH 76.0
#define PROMPTS_HEIGHT 44.0

static const Colour SIGHT_LINE = {255, 250, 240};
static const Colour LEAD = {150, 230, 250};
static const Colour BACKING = {14, 16, 30};

void debrief_open(Debrief *debrief, Scene *scene, Timeline *timeline, Ticks tick) {
    const LandmarkList *landmarks = timeline_landmarks(timeline);
    const Landmark *sighting = NULL;
    for (int i = 0; i < landmarks->count; i++) {
        const Landmark *landmark = &landmarks->items[i];
        sighting = landmark->kind == LANDMARK_SEEN && (!sighting || landmark->tick <= tick)
                       ? landmark
                       : sighting;
    }
    if (sighting) {
        *debrief = (Debrief){scene, .former_vantage = scene->vantage};
        debrief->sim = sim_new(&debrief->arena, scene->stage);
        debrief->account = account_make(&debrief->arena, timeline, debrief->sim, *sighting);
        scene_cut(scene);
    }
}

void debrief_close(Debrief *debrief) {
    if (debrief_is_open(debrief)) {
        debrief->scene->vantage = debrief->former_vantage;
        debrief->scene->state = NULL;
        scene_cut(debrief->scene);
        arena_free(&debrief->arena);
        *debrief = (Debrief){0};
    }
}

static double panel_width(const Overlay *overlay) {
    return real_min(PANEL_WIDTH * overlay->unit, overlay->size.x / 2);
}

static Vec pixel_of_point(const Scene *scene, Point point) {
    return camera_to_pixels(&scene->camera, vec_of(point));
}

// With a dark edge, so that it shows on any ground.
static void paint_stroke(const Scene *scene, Vec from, Vec to, double radius, Colour colour) {
    const double inner = radius * scene->camera.scale;
    const double outer = inner + 0.022 * scene->camera.scale;
    paint_capsule(&scene->brush.image, (Capsule){from, to, outer, outer}, BACKING, 0.8, 0);
    paint_capsule(&scene->brush.image, (Capsule){from, to, inner, inner}, colour, 1, 0);
}

static void paint_remedy(const Scene *scene, const Remedy *remedy) {
    Vec last = {INFINITY, INFINITY};
    for (int i = 0; i < remedy->path.count; i++) {
        const Vec at = pixel_of_point(scene, remedy->path.items[i]);
        if (vec_distance(at, last) > 0.24 * scene->camera.scale) {
            paint_stroke(scene, at, at, i == 0 ? 0.1 : 0.04, COLOUR_EXIT);
            last = at;
        }
    }
    const bool crouches = tape_command(&remedy->tape, remedy->tape.length).gait == GAIT_CROUCH;
    figure_paint_ghost((Stand){&scene->brush.image, last, scene->camera.scale, 0},
                       &(Actor){.facing = scene->player.facing, .crouch = crouches}, COSTUME_THIEF,
                       COLOUR_EXIT, 0.5);
}

static void paint_evidence(const Debrief *debrief) {
    const Scene *scene = debrief->scene;
    const Inquiry *inquiry = &debrief->account.inquiry;
    if (debrief->account.remedies.count > 0) {
        paint_remedy(scene, debrief->account.remedies.items);
    }
    for (int ring = 1; ring <= 3 && inquiry->lead.kind != LEAD_NONE; ring++) {
        paint_ring(&scene->brush.image, pixel_of_point(scene, inquiry->lead.place),
                   0.17 * ring * scene->camera.scale, 0.035 * scene->camera.scale, LEAD,
                   1.2 - 0.25 * ring);
    }
    const Vec eye = pixel_of_point(scene, inquiry->last.eye);
    const Vec target = pixel_of_point(scene, inquiry->last.target);
    const double gap = 0.32 * scene->camera.scale;
    if (vec_distance(eye, target) > 2.5 * gap) {
        const Vec ahead = vec_unit(vec_sub(target, eye));
        paint_stroke(scene, vec_along(eye, ahead, gap), vec_along(target, ahead, -gap), 0.02,
                     SIGHT_LINE);
    }
    paint_ring(&scene->brush.image, target, gap, 0.045 * scene->camera.scale, SIGHT_LINE, 1);
}

void debrief_paint(Debrief *debrief, const Overlay *overlay, const Image *picture) {
    Scene *scene = debrief->scene;
    const Inquiry *inquiry = &debrief->account.inquiry;
    camera_resize(&scene->camera, picture->width, picture->height);
    const double hidden_hexes =
        panel_width(overlay) / overlay->size.x * picture->width / scene->camera.scale;
    const Vec between = vec_mix(vec_of(inquiry->last.eye), vec_of(inquiry->last.target), 0.5);
    scene->vantage = (Vantage){VANTAGE_GUARD, inquiry->guard, true,
                               vec_add(between, (Vec){hidden_hexes / 2, 0})};
    scene_advance(scene, picture->width, picture->height,
                  (Moment){debrief->sim->state, debrief->sim->state, 0}, 0);
    scene_paint(scene, picture);
    paint_evidence(debrief);
}

// Lays the account out from the top down. It measures first, to choose a size of type that fits.
typedef struct Column {
    const Overlay *overlay;
    Vec pen;
    double width, type_scale;
    bool draws;
} Column;

static double put(const Column *column, TextStyle style, const char *words, double indent) {
    style.size *= column->type_scale;
    const Paragraph paragraph = {style, text_of(words), column->width - indent, 6};
    if (column->draws) {
        paragraph_draw(column->overlay, paragraph, (Vec){column->pen.x + indent, column->pen.y}, 0);
    }
    return paragraph_size(paragraph).y;
}

static double lay_out(Column column, const Account *account) {
    const Overlay *overlay = column.overlay;
    const double unit = overlay->unit * column.type_scale;
    const double top = column.pen.y;
    const TextStyle quiet = overlay_text_style(overlay, 14, INK_QUIET);
    column.pen.y +=
        put(&column, overlay_title_style(overlay, 28, INK_ALARM), account->title, 0) + 4 * unit;
    column.pen.y +=
        put(&column, overlay_text_style(overlay, 18, INK_TITLE), account->reason, 0) + 14 * unit;
    for (int i = 0; i < account->facts.count; i++) {
        const Fact *fact = &account->facts.items[i];
        const Ink ink = fact->is_lead ? ink_of(LEAD) : INK_TEXT;
        put(&column, quiet, fact->label, 0);
        column.pen.y +=
            put(&column, overlay_text_style(overlay, 14, ink), fact->words, LABEL_WIDTH * unit) +
            5 * unit;
    }
    column.pen.y += 12 * unit;
    column.pen.y += put(&column, quiet, account->advice_heading, 0) + 5 * unit;
    for (int i = 0; i < account->advice.count; i++) {
        // The first is the one whose dots are on the ground.
        const TextStyle style =
            overlay_text_style(overlay, 16, i == 0 ? ink_of(COLOUR_EXIT) : INK_TEXT);
        put(&column, style, i == 0 ? "•" : "or", 0);
        column.pen.y += put(&column, style, account->advice.items[i], 24 * unit) + 6 * unit;
    }
    return column.pen.y - top;
}

void debrief_draw(const Debrief *debrief, const Overlay *overlay, const Prompt *prompts,
                  int count) {
    const double unit = overlay->unit;
    const double width = panel_width(overlay);
    const double trim = (1.6 * PADDING + PROMPTS_HEIGHT) * unit;
    Column column = {overlay, .width = width - 2 * PADDING * unit, .type_scale = 1};
    while (column.type_scale > 0.55 &&
           lay_out(column, &debrief->account) + trim > overlay->size.y - 2 * MARGIN * unit) {
        column.type_scale -= 0.1;
    }
    const Vec size = {width, lay_out(column, &debrief->account) + trim};
    const Vec corner = {overlay->size.x - width - MARGIN * unit, (overlay->size.y - size.y) / 2};
    badges_draw_guards(overlay, debrief->scene);
    draw_panel(overlay->window, corner, size, 12 * unit, INK_CARD);
    column.pen = vec_along(corner, (Vec){PADDING, 0.8 * PADDING}, unit);
    column.draws = true;
    lay_out(column, &debrief->account);
    overlay_prompts(overlay, prompts,
                    overlay_prompts_that_fit(overlay, prompts, count, column.width),
                    (Vec){corner.x + width / 2, corner.y + size.y - 30 * unit}, 1);
}

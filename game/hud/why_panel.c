#include "game/hud/why_panel.h"

#include "engine/platform/workers.h"
#include "game/hud/guard_icons.h"
#include "game/sim/smoke.h"
#include "game/view/figure.h"
#include "game/view/ground_marks.h"

// In units.
#define PANEL_WIDTH 430.0
#define MARGIN 14.0
#define PADDING 20.0
#define LABEL_WIDTH 76.0
#define PROMPTS_HEIGHT 44.0

static const Colour SIGHT_LINE = {255, 250, 240};
static const Colour STIMULUS = {150, 230, 250};
static const Colour BACKING = {14, 16, 30};

static void advise(Job *job) {
    WhyPanel *why_panel = (WhyPanel *)job;
    Arena *arena = &why_panel->arena;
    JobBudget allowed = job_budget(job, 0);
    explanation_advise(arena, why_panel->timeline, sim_new(arena, why_panel->sim->stage),
                       &allowed.budget, &why_panel->explanation);
}

void why_panel_open(WhyPanel *why_panel, Scene *scene, Timeline *timeline, Ticks tick) {
    const MarkerList *markers = timeline_markers(timeline);
    const Marker *sighting = NULL;
    for (int i = 0; i < markers->count; i++) {
        const Marker *marker = &markers->items[i];
        sighting =
            marker->kind == MARKER_SEEN && (!sighting || marker->tick <= tick) ? marker : sighting;
    }
    if (sighting) {
        *why_panel = (WhyPanel){{.run = advise}, scene, scene->viewpoint, .timeline = timeline};
        why_panel->sim = sim_new(&why_panel->arena, scene->stage);
        why_panel->explanation =
            explanation_begin(&why_panel->arena, timeline, why_panel->sim, *sighting);
        // Never a thread, since the screen goes on using the timeline and the explanation.
        job_start(workers_open_fiber(&why_panel->arena), &why_panel->job);
        scene_cut(scene);
    }
}

void why_panel_close(WhyPanel *why_panel) {
    if (why_panel_is_open(why_panel)) {
        job_cancel(why_panel->job.workers, &why_panel->job);
        workers_close(why_panel->job.workers);
        why_panel->scene->viewpoint = why_panel->former_viewpoint;
        why_panel->scene->state = NULL;
        scene_cut(why_panel->scene);
        arena_free(&why_panel->arena);
        *why_panel = (WhyPanel){0};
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

static void paint_dashes(const Scene *scene, Vec from, Vec to, Colour colour) {
    const int count = int_max(real_floor(vec_distance(from, to) / (0.24 * scene->camera.scale)), 1);
    for (int i = 0; i < count; i++) {
        paint_stroke(scene, vec_mix(from, to, (i + 0.3) / count),
                     vec_mix(from, to, (i + 0.7) / count), 0.02, colour);
    }
}

// A cross where its tool takes effect, and the outline of any smoke.
static void paint_tool(const WhyPanel *why_panel, const Remedy *remedy) {
    const Scene *scene = why_panel->scene;
    if (remedy->kind == REMEDY_SMOKE) {
        const Cloud cloud = cloud_at(scene->stage, why_panel->sim->state, remedy->act_place);
        Point corners[CLOUD_CORNERS];
        const Polygon outline = cloud_outline(&cloud, corners);
        for (int i = 0; i < outline.count; i++) {
            paint_dashes(scene, pixel_of_point(scene, corners[i]),
                         pixel_of_point(scene, corners[(i + 1) % outline.count]), COLOUR_EXIT);
        }
    }
    const Vec at = pixel_of_point(scene, remedy->act_place);
    for (int slope = -1; slope <= 1; slope += 2) {
        const Vec arm = {0.16 * scene->camera.scale, 0.16 * slope * scene->camera.scale};
        paint_stroke(scene, vec_sub(at, arm), vec_add(at, arm), 0.035, COLOUR_EXIT);
    }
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
    const bool crouches =
        command_log_command(&remedy->command_log, remedy->command_log.length).gait == GAIT_CROUCH;
    figure_paint_ghost((FigurePlace){&scene->brush.image, last, scene->camera.scale, 0},
                       &(Actor){.facing = scene->player.facing, .crouch = crouches}, COSTUME_THIEF,
                       COLOUR_EXIT, 0.5);
}

static void paint_evidence(const WhyPanel *why_panel) {
    const Scene *scene = why_panel->scene;
    const LeadUp *lead_up = &why_panel->explanation.lead_up;
    if (why_panel->explanation.remedies.count > 0) {
        const Remedy *remedy = why_panel->explanation.remedies.items;
        paint_remedy(scene, remedy);
        if (remedy_tool(remedy->kind) != TOOL_COUNT) {
            paint_tool(why_panel, remedy);
        }
    }
    for (int ring = 1; ring <= 3 && lead_up->stimulus.kind != STIMULUS_NONE; ring++) {
        paint_ring(&scene->brush.image, pixel_of_point(scene, lead_up->stimulus.place),
                   0.17 * ring * scene->camera.scale, 0.035 * scene->camera.scale, STIMULUS,
                   1.2 - 0.25 * ring);
    }
    const Vec eye = pixel_of_point(scene, lead_up->last.eye);
    const Vec target = pixel_of_point(scene, lead_up->last.target);
    const double gap = 0.32 * scene->camera.scale;
    if (vec_distance(eye, target) > 2.5 * gap) {
        const Vec ahead = vec_unit(vec_sub(target, eye));
        const Vec from = vec_along(eye, ahead, gap);
        const Vec to = vec_along(target, ahead, -gap);
        if (lead_up->last.by_smell) {
            paint_dashes(scene, from, to, SIGHT_LINE);
        } else {
            paint_stroke(scene, from, to, 0.02, SIGHT_LINE);
        }
    }
    paint_ring(&scene->brush.image, target, gap, 0.045 * scene->camera.scale, SIGHT_LINE, 1);
}

void why_panel_paint(WhyPanel *why_panel, const Overlay *overlay, const Image *picture) {
    Scene *scene = why_panel->scene;
    const LeadUp *lead_up = &why_panel->explanation.lead_up;
    workers_give_time(why_panel->job.workers, LONG_SLICE_MILLISECONDS);
    camera_resize(&scene->camera, picture->width, picture->height);
    const double hidden_hexes =
        panel_width(overlay) / overlay->size.x * picture->width / scene->camera.scale;
    const Vec between = vec_mix(vec_of(lead_up->last.eye), vec_of(lead_up->last.target), 0.5);
    scene->viewpoint = (Viewpoint){VIEWPOINT_GUARD, lead_up->guard, true,
                                   vec_add(between, (Vec){hidden_hexes / 2, 0})};
    scene_advance(scene, picture->width, picture->height,
                  (TickBlend){why_panel->sim->state, why_panel->sim->state, 0}, 0);
    scene_paint(scene, picture);
    paint_evidence(why_panel);
}

// Lays the explanation out from the top down. It measures first, to choose a size of type that
// fits.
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

static double lay_out(Column column, const Explanation *explanation) {
    const Overlay *overlay = column.overlay;
    const double unit = overlay->unit * column.type_scale;
    const double top = column.pen.y;
    const TextStyle quiet = overlay_text_style(overlay, 14, INK_QUIET);
    column.pen.y +=
        put(&column, overlay_title_style(overlay, 28, INK_ALARM), explanation->title, 0) + 4 * unit;
    column.pen.y +=
        put(&column, overlay_text_style(overlay, 18, INK_TITLE), explanation->reason, 0) +
        14 * unit;
    for (int i = 0; i < explanation->facts.count; i++) {
        const Fact *fact = &explanation->facts.items[i];
        const Ink ink = fact->is_stimulus ? ink_of(STIMULUS) : INK_TEXT;
        put(&column, quiet, fact->label, 0);
        column.pen.y +=
            put(&column, overlay_text_style(overlay, 14, ink), fact->words, LABEL_WIDTH * unit) +
            5 * unit;
    }
    column.pen.y += 12 * unit;
    column.pen.y += put(&column, quiet, explanation->advice_heading, 0) + 5 * unit;
    for (int i = 0; i < explanation->advice.count; i++) {
        // The first is the one whose dots are on the ground.
        const TextStyle style =
            overlay_text_style(overlay, 16, i == 0 ? ink_of(COLOUR_EXIT) : INK_TEXT);
        put(&column, style, i == 0 ? "•" : "or", 0);
        column.pen.y += put(&column, style, explanation->advice.items[i], 24 * unit) + 6 * unit;
    }
    return column.pen.y - top;
}

void why_panel_draw(const WhyPanel *why_panel, const Overlay *overlay, const Prompt *prompts,
                    int count) {
    const double unit = overlay->unit;
    const double width = panel_width(overlay);
    const double trim = (1.6 * PADDING + PROMPTS_HEIGHT) * unit;
    Column column = {overlay, .width = width - 2 * PADDING * unit, .type_scale = 1};
    while (column.type_scale > 0.55 &&
           lay_out(column, &why_panel->explanation) + trim > overlay->size.y - 2 * MARGIN * unit) {
        column.type_scale -= 0.1;
    }
    const Vec size = {width, lay_out(column, &why_panel->explanation) + trim};
    const Vec corner = {overlay->size.x - width - MARGIN * unit, (overlay->size.y - size.y) / 2};
    guard_icons_draw(overlay, why_panel->scene);
    draw_panel(overlay->window, corner, size, 12 * unit, INK_CARD);
    column.pen = vec_along(corner, (Vec){PADDING, 0.8 * PADDING}, unit);
    column.draws = true;
    lay_out(column, &why_panel->explanation);
    overlay_prompts(overlay, prompts,
                    overlay_prompts_that_fit(overlay, prompts, count, column.width),
                    (Vec){corner.x + width / 2, corner.y + size.y - 30 * unit}, 1);
}

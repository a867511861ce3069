#include "game/screens/design/designer_internal.h"

#include "game/overview/heat_map.h"
#include "game/profile/devices.h"

#include <stdio.h>

// How long a frame may wait for an edit to be baked, and help to bake the rest.
#define EDIT_BAKING_SECONDS 0.08
#define BAKING_SECONDS 0.012
// And spend on catching the guards up with the slider.
#define SEEKING_SECONDS 0.02
#define LONGEST_FRAME_SECONDS 0.1
// An unchanged picture is still drawn this often, in case the window has been uncovered.
#define REDRAW_SECONDS 0.5
#define NOTICE_SECONDS 4.0
#define ADVICE_SECONDS 10.0

enum { LEAST_SPAN = 120 * TICKS_PER_SECOND };

// Below this scale chunks are many and small, and the baker's few a frame would take seconds.
enum { HURRIED_SCALE = 40 };

Designer *designer_open(Arena *arena, Window *window, ViewResources resources,
                        Workers *analysis_workers, Document *document, const Settings *settings) {
    Designer *designer = ARENA_NEW(arena, Designer, 1);
    *designer = (Designer){arena,
                           settings,
                           window,
                           resources,
                           document,
                           analysis_workers,
                           analyser_open(arena, analysis_workers),
                           .shows = {[MAP_OVERLAY_PATROLS] = true, [MAP_OVERLAY_ROUTE] = true},
                           .handle = NO_HANDLE,
                           .toolbox = {.brush = TERRAIN_TALL_GRASS, .height = 1},
                           .must_draw = true};
    designer_input_handle(designer, (Input){INPUT_POINTER, .pointer = window_pointer(window)});
    return designer;
}

static void end_playtest(Designer *designer) {
    if (designer->playtest.play) {
        play_close(designer->playtest.play);
        arena_free(&designer->playtest.arena);
        designer->playtest.play = NULL;
        designer->must_draw = true;
    }
}

void designer_close(Designer *designer) {
    end_playtest(designer);
    level_objects_free(&designer->draft);
    level_objects_free(&designer->before);
    level_objects_free(&designer->clipboard);
    arena_free(&designer->mouse.arena);
    swatches_free(&designer->swatches);
    analyser_close(designer->analyser);
    sim_preview_close(&designer->preview);
    if (designer->scene) {
        scene_close(designer->scene);
    }
    report_free(&designer->ground_errors);
    arena_free(&designer->ground_arena);
    arena_free(&designer->stage_arena);
    revision_release(designer->revision);
}

const Scene *designer_scene(const Designer *designer) {
    return designer->scene;
}

Vec designer_pointer_at(const Designer *designer, Vec point) {
    const MapCamera *map_camera = &designer->map_camera;
    const Vec pixel = vec_along(map_camera->corner, camera_to_pixels(&map_camera->camera, point),
                                map_camera->stretch);
    const Vec size = window_size(designer->window);
    return (Vec){pixel.x / size.x, pixel.y / size.y};
}

static bool is_behind(const Designer *designer) {
    return designer->revision.level != designer->draft.revision.level;
}

bool designer_is_settled(const Designer *designer) {
    return !designer->scene || (designer_analysis(designer)->part == ANALYSIS_COUNT &&
                                !is_behind(designer) && baker_backlog(designer->scene->baker) == 0);
}

bool designer_has_unsaved(const Designer *designer) {
    return document_is_unsaved(designer->document) && !designer->has_given_up_edits;
}

void designer_notify(Designer *designer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(designer->notice, sizeof designer->notice, format, values);
    va_end(values);
    designer->notice_seconds = NOTICE_SECONDS;
    designer->is_refusing = false;
}

Ticks designer_span(const Designer *designer) {
    return int_max(designer_analysis(designer)->commands.count, LEAST_SPAN);
}

void designer_restart_preview(Designer *designer) {
    sim_preview_close(&designer->preview);
    sim_preview_open(&designer->preview, designer->stage,
                     designer_shows_route(designer) ? designer_analysis(designer)->commands
                                                    : (CommandList){0},
                     designer->fired);
    scene_cut(designer->scene);
}

static void restart_analyser(const Designer *designer) {
    analyser_restart(designer->analyser, designer->stage, designer->constraints[CONSTRAINT_VIA],
                     designer->constraints[CONSTRAINT_AVOID]);
}

void designer_restart_analysis(Designer *designer) {
    restart_analyser(designer);
    designer_restart_preview(designer);
}

static const Trigger *selected_event(const Designer *designer) {
    const Object *only = level_objects_only(&designer->draft);
    return only ? only->trigger : NULL;
}

void designer_playtest(Designer *designer, Point start) {
    Playtest *playtest = &designer->playtest;
    playtest->level = *designer->revision.level;
    playtest->level.start = start;
    playtest->stage = *designer->stage;
    playtest->stage.level = &playtest->level;
    playtest->notice.seconds = 0;
    playtest->run = run_start(&playtest->arena, &playtest->stage, NULL, NULL);
    playtest->play =
        play_open(&playtest->arena, designer->window, designer->resources, &playtest->run,
                  (PlayOptions){designer->settings, .exits = {.leave = "Design"},
                                .notice = &playtest->notice});
    play_notify(playtest->play, arena_printf(&playtest->arena, "%s goes back to the design.",
                                             designer_input_label(OPERATION_PLAY, 0).chars));
}

// Decoding a picture takes a while, so one that is named as before is kept.
static void load_ground(Designer *designer, const Level *level) {
    if (designer->scene && designer->ground_errors.diagnostics.count == 0 &&
        text_equal(level->ground, designer->ground_name)) {
        return;
    }
    arena_free(&designer->ground_arena);
    report_free(&designer->ground_errors);
    designer->ground_name = text_of(text_copy(&designer->ground_arena, level->ground));
    designer->resources.ground = art_load_ground(&designer->ground_arena, designer->resources.art,
                                                 level, &designer->ground_errors);
    if (designer->scene) {
        scene_change_ground(designer->scene, designer->resources.ground);
    }
}

static void show_document(Designer *designer) {
    const Revision old_revision = designer->revision;
    Arena old_arena = designer->stage_arena;
    designer->stage_arena = (Arena){0};
    designer->revision = revision_share(designer->draft.revision);
    designer->fired = selected_event(designer);
    const Level *level = designer->revision.level;
    designer->stage = stage_build(&designer->stage_arena, level, &level->rules);
    restart_analyser(designer);
    load_ground(designer, level);
    if (designer->scene) {
        scene_change(designer->scene, designer->stage);
    } else {
        designer->scene = scene_open(designer->arena, designer->stage, designer->resources);
        designer->scene->waits_for_bake = false;
    }
    designer_restart_preview(designer);
    arena_free(&old_arena);
    revision_release(old_revision);
}

void designer_catch_up(Designer *designer) {
    if (is_behind(designer)) {
        show_document(designer);
    }
}

// Returns whether the guards had to move.
static bool follow_slider(Designer *designer, double seconds) {
    const double span = designer_span(designer) * TICK_SECONDS;
    designer->seconds =
        real_clamp(designer->seconds + (designer->is_running ? seconds : 0), 0, span);
    designer->is_running &= designer->seconds < span;
    const Sim *sim = designer->preview.sim;
    const Ticks before = sim->state->tick;
    const Ticks tick = designer_tick(designer);
    const double deadline = window_clock() + SEEKING_SECONDS;
    while (sim_preview_approach(&designer->preview, tick) && window_clock() < deadline) {
    }
    const Ticks passed = sim->state->tick - before;
    designer->scene->fresh |= passed < 0 || passed > TICKS_PER_SECOND / 4;
    scene_move(designer->scene, (TickBlend){sim->state, sim->state, 0},
               int_max(passed, 0) * TICK_SECONDS);
    return passed != 0 || designer->scene->fresh;
}

// What is dragged must keep up with the pointer, so the floor under it is left to catch up.
static void hurry_baker(const Designer *designer) {
    const Scene *scene = designer->scene;
    const Viewport view = camera_viewport(&scene->camera);
    const double start = window_clock();
    if (drag_moves_objects(designer->mouse.drag)) {
        return;
    }
    while (baker_hurry_edit(scene->baker, view) && window_clock() < start + EDIT_BAKING_SECONDS) {
    }
    while (view.scale < HURRIED_SCALE && window_clock() < start + BAKING_SECONDS &&
           baker_hurry(scene->baker, view)) {
    }
}

static MapPicture paint_map(Designer *designer, const Image *picture, const Overlay *overlay) {
    Scene *scene = designer->scene;
    const Camera *camera = &designer->map_camera.camera;
    const Exposure *exposure = &designer_analysis(designer)->exposure;
    const bool shows_heat = designer->shows[MAP_OVERLAY_EXPOSURE] && exposure->tallies;
    scene_overlook(scene, *camera);
    hurry_baker(designer);
    const Image backdrop =
        view_buffers_backdrop(&scene->buffers, &scene->resources, camera, scene->stage->level);
    scene_paint_ground(scene, picture, &backdrop);
    if (shows_heat) {
        heat_paint(picture, camera, exposure);
    }
    scene_paint_above_ground(scene, !shows_heat);
    MapPicture map_picture =
        map_picture_of(picture, camera, overlay->unit / designer->map_camera.stretch);
    map_picture.corner = designer->map_camera.corner;
    map_overlays_paint(designer, &map_picture);
    return map_picture;
}

static void fill_round(const Image *canvas, Rect hole) {
    const Rect parts[] = {{0, 0, canvas->width, hole.top},
                          {0, hole.top, hole.left, hole.bottom},
                          {hole.right, hole.top, canvas->width, hole.bottom},
                          {0, hole.bottom, canvas->width, canvas->height}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Image part = image_part(canvas, parts[i]);
        image_fill(&part, ink_pixel(INK_BAR));
    }
}

static void draw(Designer *designer) {
    const Image canvas = window_begin_canvas(designer->window);
    if (!canvas.pixels) {
        return;
    }
    const Overlay overlay = designer_overlay(designer);
    const double stretch = overlay.size.x / canvas.width;
    const double unit = overlay.unit / stretch;
    const Rect area = {(int)(TOOL_LIST_WIDTH * unit), (int)(HEADER_HEIGHT * unit),
                       canvas.width - (int)(INSPECTOR_WIDTH * unit),
                       canvas.height - (int)(FOOTER_HEIGHT * unit)};
    const bool shows_map = designer->scene && !rect_is_empty(area);
    MapPicture map_picture = {0};
    Arena arena = {0};
    Panel inspector = {0};
    fill_round(&canvas, shows_map ? area : (Rect){0});
    if (shows_map) {
        const Image picture = image_part(&canvas, area);
        map_camera_place(&designer->map_camera, &designer->stage->level->map, area, stretch);
        map_picture = paint_map(designer, &picture, &overlay);
        inspector = inspector_lay_out(designer, &overlay, &arena);
        panel_paint(&inspector, &canvas, stretch);
    }
    window_end_canvas(designer->window);
    PlacedLabels labels = {.count = 0};
    map_picture.labels = &labels;
    tool_list_draw(designer, &overlay);
    bars_draw(designer, &overlay);
    if (shows_map) {
        map_overlays_draw(designer, &overlay, &map_picture);
        panel_draw(&inspector, designer->pointer);
    }
    diagnostics_draw(designer, &overlay);
    arena_free(&arena);
    window_present(designer->window);
}

static void poll_analyser(Designer *designer) {
    // The slow parts would take a core from the baker.
    const bool is_baking = designer->scene && baker_backlog(designer->scene->baker) > 0;
    if (analyser_poll(designer->analyser, is_baking ? ANALYSIS_TIMING : ANALYSIS_ROUTE)) {
        designer->must_draw = true;
        if (designer_analysis(designer)->part == ANALYSIS_COUNT) {
            designer_restart_preview(designer);
        }
    }
}

static void follow_document(Designer *designer) {
    editing_follow_file(designer);
    mouse_follow(designer);
    if (is_behind(designer)) {
        show_document(designer);
    } else if (!drag_is_action(designer->mouse.drag)) {
        poll_analyser(designer);
    }
    if (designer->fired != selected_event(designer)) {
        designer->fired = selected_event(designer);
        designer->seconds = 0;
        designer_restart_preview(designer);
    }
}

void designer_show(Designer *designer, double now_seconds) {
    const bool is_hidden = window_is_hidden(designer->window);
    const double seconds =
        is_hidden ? 0 : real_clamp(now_seconds - designer->last_frame, 0, LONGEST_FRAME_SECONDS);
    designer->last_frame = now_seconds;
    if (designer->playtest.play && !document_is_behind(designer->document)) {
        designer->playtest.notice.seconds -= seconds;
        if (!play_bake_ahead(designer->playtest.play)) {
            play_show(designer->playtest.play, now_seconds);
        }
        return;
    }
    end_playtest(designer);
    follow_document(designer);
    const bool is_broken = designer->document->errors.error_count > 0;
    designer->error_seconds = is_broken ? designer->error_seconds + seconds : 0;
    designer->must_draw |=
        designer->notice_seconds > 0 || (is_broken && designer->error_seconds < 1);
    designer->notice_seconds -= seconds;
    if (designer->scene) {
        designer_input_follow_held(designer, seconds);
        designer->must_draw |=
            follow_slider(designer, seconds) || baker_backlog(designer->scene->baker) > 0;
    }
    const bool draws = designer->must_draw || now_seconds - designer->last_drawn >= REDRAW_SECONDS;
    if (draws) {
        draw(designer);
        designer->must_draw = is_hidden;
        designer->last_drawn = now_seconds;
    }
    workers_give_time(designer->analysis_workers,
                      draws ? SHORT_SLICE_MILLISECONDS : LONG_SLICE_MILLISECONDS);
}

static void advise_on_mapping(Notice *notice, Input input) {
    Arena scratch = {0};
    snprintf(notice->words, sizeof notice->words, "%s", devices_mapping_advice(&scratch, input));
    notice->seconds = ADVICE_SECONDS;
    arena_free(&scratch);
}

bool designer_handle(Designer *designer, Input input) {
    designer->must_draw = true;
    if (designer->playtest.play
            ? devices_switch_fullscreen_in_play(&designer->settings->bindings, input)
            : input_switches_fullscreen(input)) {
        window_switch_fullscreen(designer->window);
        return true;
    }
    if (!designer->playtest.play) {
        return designer_input_handle(designer, input);
    }
    if (input.kind == INPUT_POINTER) {
        designer_input_handle(designer, input);
    } else if (input.kind == INPUT_UNMAPPED_JOYSTICK) {
        advise_on_mapping(&designer->playtest.notice, input);
    }
    if ((input.kind == INPUT_KEY_DOWN && designer_input_is_key(OPERATION_PLAY, input.key)) ||
        play_handle(designer->playtest.play, input) != CHOICE_NONE) {
        end_playtest(designer);
    }
    return input.kind != INPUT_CLOSE;
}

bool designer_frame(Designer *designer, double now_seconds) {
    for (Input input; window_poll(designer->window, &input);) {
        if (!designer_handle(designer, input)) {
            return false;
        }
    }
    designer_show(designer, now_seconds);
    return true;
}

#include "game/workshop/parts.h"

#include "game/profile/devices.h"
#include "game/view/heat.h"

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

// Below this scale chunks are many and small, and the oven's few a frame would take seconds.
enum { HURRIED_SCALE = 40 };

Workshop *workshop_open(Arena *arena, Window *window, Studio studio, Workers *thinker, Draft *draft,
                        const Settings *settings) {
    Workshop *workshop = ARENA_NEW(arena, Workshop, 1);
    *workshop = (Workshop){arena,
                           settings,
                           window,
                           studio,
                           draft,
                           appraiser_open(arena, thinker),
                           .is_behind = draft->good.level != NULL,
                           .shows = {[SHOW_PATROLS] = true, [SHOW_ROUTE] = true},
                           .height = 1,
                           .must_draw = true};
    hands_handle(workshop, (Input){INPUT_POINTER, .pointer = window_pointer(window)});
    return workshop;
}

static void end_tryout(Workshop *workshop) {
    if (workshop->tryout.play) {
        play_close(workshop->tryout.play);
        arena_free(&workshop->tryout.arena);
        workshop->tryout.play = NULL;
        workshop->must_draw = true;
    }
}

void workshop_close(Workshop *workshop) {
    end_tryout(workshop);
    appraiser_close(workshop->appraiser);
    rehearsal_close(&workshop->rehearsal);
    if (workshop->scene) {
        scene_close(workshop->scene);
    }
    report_free(&workshop->ground_errors);
    arena_free(&workshop->ground_arena);
    arena_free(&workshop->stage_arena);
    edition_release(workshop->edition);
}

const Scene *workshop_scene(const Workshop *workshop) {
    return workshop->scene;
}

bool workshop_is_settled(const Workshop *workshop) {
    return !workshop->scene || (workshop_appraisal(workshop)->topic == TOPIC_COUNT &&
                                !workshop->is_behind && oven_backlog(workshop->scene->oven) == 0);
}

bool workshop_has_unsaved(const Workshop *workshop) {
    return workshop->draft->paintwork.unsaved > 0 && !workshop->has_given_up_paint;
}

void workshop_notify(Workshop *workshop, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(workshop->notice, sizeof workshop->notice, format, values);
    va_end(values);
    workshop->notice_seconds = NOTICE_SECONDS;
}

Ticks workshop_span(const Workshop *workshop) {
    return int_max(workshop_appraisal(workshop)->commands.count, LEAST_SPAN);
}

void workshop_rehearse(Workshop *workshop) {
    rehearsal_close(&workshop->rehearsal);
    rehearsal_open(&workshop->rehearsal, workshop->stage,
                   workshop->shows[SHOW_ROUTE] ? workshop_appraisal(workshop)->commands
                                               : (CommandList){0});
    scene_cut(workshop->scene);
}

void workshop_try_out(Workshop *workshop, Cell start) {
    Tryout *tryout = &workshop->tryout;
    tryout->level = *workshop->edition.level;
    tryout->level.start = start;
    tryout->stage = *workshop->stage;
    tryout->stage.level = &tryout->level;
    tryout->notice.seconds = 0;
    tryout->run = run_start(&tryout->arena, &tryout->stage, NULL, NULL);
    tryout->play = play_open(
        &tryout->arena, workshop->window, workshop->studio, &tryout->run,
        (Host){workshop->settings, .exits = {.leave = "Design"}, .notice = &tryout->notice});
    play_notify(tryout->play, arena_printf(&tryout->arena, "%s goes back to the design.",
                                           hands_label(VERB_PLAY, 0).chars));
}

// Decoding a picture takes a while, so one that is named as before is kept.
static void load_ground(Workshop *workshop, const Level *level) {
    if (workshop->scene && workshop->ground_errors.diagnostics.count == 0 &&
        text_equal(level->ground, workshop->ground_name)) {
        return;
    }
    arena_free(&workshop->ground_arena);
    report_free(&workshop->ground_errors);
    workshop->ground_name = text_of(text_copy(&workshop->ground_arena, level->ground));
    workshop->studio.ground = art_load_ground(&workshop->ground_arena, workshop->studio.art, level,
                                              &workshop->ground_errors);
    if (workshop->scene) {
        scene_change_ground(workshop->scene, workshop->studio.ground);
    }
}

static void show_draft(Workshop *workshop) {
    const Edition old_edition = workshop->edition;
    Arena old_arena = workshop->stage_arena;
    workshop->stage_arena = (Arena){0};
    workshop->edition = draft_edition(workshop->draft);
    const Level *level = workshop->edition.level;
    workshop->stage = stage_build(&workshop->stage_arena, level, &level->tuning);
    appraiser_restart(workshop->appraiser, workshop->stage);
    load_ground(workshop, level);
    if (workshop->scene) {
        scene_change(workshop->scene, workshop->stage);
    } else {
        workshop->scene = scene_open(workshop->arena, workshop->stage, workshop->studio);
        workshop->scene->patient = false;
    }
    workshop_rehearse(workshop);
    arena_free(&old_arena);
    edition_release(old_edition);
    workshop->is_behind = false;
}

void workshop_follow_file(Workshop *workshop) {
    const DraftNews news = draft_poll(workshop->draft);
    workshop->is_behind |= news.has_new_level;
    workshop->must_draw |= news.errors_changed;
}

// Returns whether the guards had to move.
static bool follow_slider(Workshop *workshop, double seconds) {
    const double span = workshop_span(workshop) * TICK_SECONDS;
    workshop->seconds =
        real_clamp(workshop->seconds + (workshop->is_running ? seconds : 0), 0, span);
    workshop->is_running &= workshop->seconds < span;
    const Sim *sim = workshop->rehearsal.sim;
    const Ticks before = sim->state->tick;
    const Ticks tick = workshop_tick(workshop);
    const double deadline = window_clock() + SEEKING_SECONDS;
    while (rehearsal_approach(&workshop->rehearsal, tick) && window_clock() < deadline) {
    }
    const Ticks passed = sim->state->tick - before;
    workshop->scene->fresh |= passed < 0 || passed > TICKS_PER_SECOND / 4;
    scene_move(workshop->scene, (Moment){sim->state, sim->state, 0},
               int_max(passed, 0) * TICK_SECONDS);
    return passed != 0 || workshop->scene->fresh;
}

static void help_oven(const Scene *scene) {
    const View view = camera_view(&scene->camera);
    const double start = window_clock();
    while (oven_hurry_edit(scene->oven, view) && window_clock() < start + EDIT_BAKING_SECONDS) {
    }
    while (view.scale < HURRIED_SCALE && window_clock() < start + BAKING_SECONDS &&
           oven_hurry(scene->oven, view)) {
    }
}

static Sheet paint_map(Workshop *workshop, const Image *picture, const Overlay *overlay) {
    Scene *scene = workshop->scene;
    const Camera *camera = &workshop->lens.camera;
    const Exposure *exposure = &workshop_appraisal(workshop)->exposure;
    const bool shows_heat = workshop->shows[SHOW_EXPOSURE] && exposure->tallies;
    scene_overlook(scene, *camera);
    help_oven(scene);
    const Image backdrop =
        canvas_backdrop(&scene->canvas, &scene->studio, camera, scene->stage->level);
    scene_paint_ground(scene, picture, &backdrop);
    if (shows_heat) {
        heat_paint(picture, camera, exposure);
    }
    scene_paint_above_ground(scene, !shows_heat);
    Sheet sheet = sheet_of(picture, camera, overlay->unit / workshop->lens.stretch);
    sheet.corner = workshop->lens.corner;
    markup_paint(workshop, &sheet);
    return sheet;
}

static void fill_round(const Image *canvas, Rect hole) {
    const Rect parts[] = {{0, 0, canvas->width, hole.top},
                          {0, hole.top, hole.left, hole.bottom},
                          {0, hole.bottom, canvas->width, canvas->height}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Image part = image_part(canvas, parts[i]);
        image_fill(&part, ink_pixel(INK_BAR));
    }
}

static void draw(Workshop *workshop) {
    const Image canvas = window_begin_canvas(workshop->window);
    if (!canvas.pixels) {
        return;
    }
    const Overlay overlay = workshop_overlay(workshop);
    const double stretch = overlay.size.x / canvas.width;
    const double unit = overlay.unit / stretch;
    const Rect area = {(int)(PALETTE_WIDTH * unit), (int)(HEADER_HEIGHT * unit), canvas.width,
                       canvas.height - (int)(FOOTER_HEIGHT * unit)};
    const bool shows_map = workshop->scene && !rect_is_empty(area);
    Sheet sheet = {0};
    fill_round(&canvas, shows_map ? area : (Rect){0});
    if (shows_map) {
        const Image picture = image_part(&canvas, area);
        lens_place(&workshop->lens, &workshop->stage->level->map, area, stretch);
        sheet = paint_map(workshop, &picture, &overlay);
    }
    window_end_canvas(workshop->window);
    palette_draw(workshop, &overlay);
    bars_draw(workshop, &overlay);
    if (shows_map) {
        markup_draw(workshop, &overlay, &sheet);
    }
    faults_draw(workshop, &overlay);
    window_present(workshop->window);
}

static void hear_appraiser(Workshop *workshop) {
    // The slow topics would take a core from the oven.
    const bool is_baking = workshop->scene && oven_backlog(workshop->scene->oven) > 0;
    if (appraiser_poll(workshop->appraiser, is_baking ? TOPIC_FAULTS : TOPIC_ROUTE)) {
        workshop->must_draw = true;
        if (workshop_appraisal(workshop)->topic == TOPIC_COUNT) {
            workshop_rehearse(workshop);
        }
    }
}

void workshop_show(Workshop *workshop, double now_seconds) {
    const bool is_hidden = window_is_hidden(workshop->window);
    const double seconds =
        is_hidden ? 0 : real_clamp(now_seconds - workshop->last_frame, 0, LONGEST_FRAME_SECONDS);
    workshop->last_frame = now_seconds;
    if (workshop->tryout.play && !draft_is_behind(workshop->draft)) {
        workshop->tryout.notice.seconds -= seconds;
        play_show(workshop->tryout.play, now_seconds);
        return;
    }
    end_tryout(workshop);
    workshop_follow_file(workshop);
    if (workshop->is_behind) {
        show_draft(workshop);
    } else {
        hear_appraiser(workshop);
    }
    const bool is_broken = workshop->draft->errors.error_count > 0;
    workshop->error_seconds = is_broken ? workshop->error_seconds + seconds : 0;
    workshop->must_draw |=
        workshop->notice_seconds > 0 || (is_broken && workshop->error_seconds < 1);
    workshop->notice_seconds -= seconds;
    if (workshop->scene) {
        hands_follow_held(workshop, seconds);
        workshop->must_draw |=
            follow_slider(workshop, seconds) || oven_backlog(workshop->scene->oven) > 0;
    }
    if (workshop->must_draw || now_seconds - workshop->last_drawn >= REDRAW_SECONDS) {
        draw(workshop);
        workshop->must_draw = is_hidden;
        workshop->last_drawn = now_seconds;
    }
}

static void advise_on_mapping(Notice *notice, Input input) {
    Arena scratch = {0};
    snprintf(notice->words, sizeof notice->words, "%s", devices_mapping_advice(&scratch, input));
    notice->seconds = ADVICE_SECONDS;
    arena_free(&scratch);
}

bool workshop_handle(Workshop *workshop, Input input) {
    workshop->must_draw = true;
    if (workshop->tryout.play
            ? devices_switch_fullscreen_in_play(&workshop->settings->bindings, input)
            : input_switches_fullscreen(input)) {
        window_switch_fullscreen(workshop->window);
        return true;
    }
    if (!workshop->tryout.play) {
        return hands_handle(workshop, input);
    }
    if (input.kind == INPUT_POINTER) {
        hands_handle(workshop, input);
    } else if (input.kind == INPUT_UNMAPPED_JOYSTICK) {
        advise_on_mapping(&workshop->tryout.notice, input);
    }
    if ((input.kind == INPUT_KEY_DOWN && hands_is_key(VERB_PLAY, input.key)) ||
        play_handle(workshop->tryout.play, input) != CHOICE_NONE) {
        end_tryout(workshop);
    }
    return input.kind != INPUT_CLOSE;
}

bool workshop_frame(Workshop *workshop, double now_seconds) {
    for (Input input; window_poll(workshop->window, &input);) {
        if (!workshop_handle(workshop, input)) {
            return false;
        }
    }
    workshop_show(workshop, now_seconds);
    return true;
}

// The part of watch.h that passes time and draws.
#include "engine/raster/brightness.h"
#include "game/hud/challenge_list.h"
#include "game/input/controls.h"
#include "game/screens/watch/scrubber.h"
#include "game/screens/watch/watch_internal.h"
#include "game/view/first_picture.h"
#include "game/widgets/occlusion.h"
#include "game/widgets/widgets.h"

#include <stdio.h>

// Each frame runs the replay ahead for this long, and the first for longer.
#define LOADING_SECONDS 0.005
#define FIRST_LOADING_SECONDS 0.05
// After a stall the replay slows down, or it would stall again in catching up.
#define LONGEST_FRAME_SECONDS 0.1
// The camera has come to rest this long after the last input.
#define SETTLE_SECONDS 1.2

// In units.
#define RESULT_WIDTH 430.0

enum { LOADING_TICKS = 8 };

static void load(Playhead *playhead, double seconds) {
    const double deadline = window_clock() + seconds;
    while (!playhead->loaded && window_clock() < deadline) {
        playhead_load(playhead, LOADING_TICKS);
    }
}

Watch *watch_open(Arena *arena, Window *window, ViewResources resources, Playhead *playhead) {
    Watch *watch = ARENA_NEW(arena, Watch, 1);
    *watch = (Watch){window, playhead, .scene = scene_open(arena, playhead->sim->stage, resources),
                     .settings = &DEFAULT_SETTINGS};
    load(playhead, FIRST_LOADING_SECONDS);
    return watch;
}

void watch_embed(Watch *watch, const Settings *settings) {
    watch->settings = settings;
    watch->is_embedded = true;
    watch->scene->is_calm = settings->values[SETTING_REDUCED_MOTION];
}

void watch_close(Watch *watch) {
    why_panel_close(&watch->why_panel);
    scene_close(watch->scene);
}

const Scene *watch_scene(const Watch *watch) {
    return watch->scene;
}

bool watch_is_idle(const Watch *watch) {
    return watch->quiet_seconds > SETTLE_SECONDS && watch->playhead->loaded &&
           !why_panel_is_busy(&watch->why_panel) && baker_backlog(watch->scene->baker) == 0;
}

void watch_cut(Watch *watch) {
    scene_cut(watch->scene);
    watch->hud = (Hud){0};
}

void watch_seek(Watch *watch, Ticks tick) {
    if (tick != watch->playhead->sim->state->tick) {
        playhead_seek(watch->playhead, tick);
        watch_cut(watch);
    }
}

void watch_hear(Watch *watch) {
    hud_hear(&watch->hud, watch->playhead->sim);
    noise_rings_hear(watch->scene->rings, watch->playhead->sim);
}

static void draw_bar(const Watch *watch, const Overlay *overlay) {
    const Viewpoint *viewpoint = &watch->scene->viewpoint;
    char sight[80];
    if (viewpoint->kind == VIEWPOINT_GUARD) {
        snprintf(sight, sizeof sight, "%.*s's sight",
                 TEXT_ARG(watch->scene->stage->level->guards.items[viewpoint->guard].name));
    } else {
        snprintf(sight, sizeof sight, "%s",
                 viewpoint->kind == VIEWPOINT_ALL ? "Everything" : "The player's sight");
    }
    const Device device = window_device(watch->window);
    const Prompt prompts[] = {
        {watch_label(OPERATION_BACK, device), watch->is_embedded ? "Back" : "Quit"},
        {watch_label(OPERATION_PAUSE, device), watch->playhead->paused ? "Play" : "Pause"},
        {watch_label(OPERATION_STEP, device), "Step"},
        {watch_label(OPERATION_SPEED, device), "Speed"},
        {watch_label(OPERATION_VIEWPOINT, device), "Sight"},
        {watch_label(OPERATION_WHY, device), "Why seen?"},
        {watch_label(OPERATION_MARK, device), "Events"},
        {watch_label(OPERATION_SKIP, device), "Skip"},
        {watch_label(OPERATION_GUARD, device), "Next guard"},
        {bindings_movement_label(&DEFAULT_SETTINGS.bindings, device), "Pan"},
    };
    scrubber_draw(overlay, watch->playhead, sight);
    scrubber_draw_keys(overlay, prompts, COUNT_OF(prompts));
}

static void draw_back_button(const Overlay *overlay) {
    const Pane button = watch_back_button(overlay);
    const bool is_pointed = pane_holds(button, watch_pointer(overlay));
    const double opacity = is_pointed ? 1 : occlusion_panel_opacity(overlay, button);
    overlay_panel(overlay, button, 8, ink_faded(is_pointed ? INK_FOCUS : INK_PANEL, opacity));
    overlay_label(
        overlay,
        overlay_text_style(overlay, 17, ink_faded(is_pointed ? INK_BAR : INK_TEXT, opacity)),
        text_of("Back"), button, 0.5);
}

// At a win, what its card would have said of the story and the challenges.
static void draw_result(const Watch *watch, const Overlay *overlay) {
    const double unit = overlay->unit;
    const Sim *sim = watch->playhead->sim;
    const Replay *replay = watch->playhead->playback->replay;
    ChallengeList list = challenge_list_of(sim->stage, sim->state, replay->rewinds, 0);
    list.is_practice = replay_has_own_start(replay);
    const Paragraph after = {overlay_text_style(overlay, 17, INK_TITLE), sim->stage->level->after,
                             RESULT_WIDTH * unit, 6};
    const double height = paragraph_size(after).y + challenge_list_height(overlay, list);
    if (sim->state->outcome != OUTCOME_WON || height == 0) {
        return;
    }
    Pane room = {{30 * unit, 120 * unit}, {after.width, height}};
    const Pane panel = pane_inset(room, -16 * unit, -10 * unit);
    overlay_panel(overlay, panel, 8, INK_CARD);
    paragraph_draw(overlay, after, pane_take_top(&room, paragraph_size(after).y).corner, 0);
    challenge_list_draw(overlay, list, &room, 1);
}

static double height_above_bar(const Overlay *overlay) {
    return real_max(overlay->size.y - SCRUBBER_HEIGHT * overlay->unit, 1);
}

static int rows_above_bar(const Overlay *overlay, const Image *canvas) {
    return int_max((int)(canvas->height * height_above_bar(overlay) / overlay->size.y), 1);
}

bool watch_bake_ahead(Watch *watch) {
    const Overlay overlay = watch_overlay(watch);
    const Image canvas = window_begin_world(watch->window);
    return first_picture_bake(watch->scene, canvas.width, rows_above_bar(&overlay, &canvas),
                              playhead_moment(watch->playhead));
}

static void draw(Watch *watch, const Overlay *overlay, double seconds) {
    const Image canvas = window_begin_world(watch->window);
    if (!canvas.pixels) {
        return;
    }
    Scene *scene = watch->scene;
    Overlay above = *overlay;
    above.size.y = height_above_bar(overlay);
    const int split = rows_above_bar(overlay, &canvas);
    const Image picture = image_part(&canvas, (Rect){0, 0, canvas.width, split});
    const Image foot = image_part(&canvas, (Rect){0, split, canvas.width, canvas.height});
    image_fill(&foot, ink_pixel(INK_CARD));
    if (why_panel_is_open(&watch->why_panel)) {
        why_panel_paint(&watch->why_panel, &above, &picture);
    } else {
        scene_move(scene, playhead_moment(watch->playhead), watch->run_seconds);
        scene_look(scene, picture.width, picture.height, real_max(seconds, watch->run_seconds));
        hud_advance(&watch->hud, scene, watch->playhead->paused ? seconds : watch->run_seconds);
        scene_paint(scene, &picture);
    }
    scene->waits_for_bake = false;
    image_brighten(&picture, settings_share(watch->settings, SETTING_BRIGHTNESS));
    const Device device = window_device(watch->window);
    window_end_canvas(watch->window);

    if (why_panel_is_open(&watch->why_panel)) {
        why_panel_draw(&watch->why_panel, &above,
                       &(Prompt){watch_label(OPERATION_WHY, device), "Close"}, 1);
    } else {
        const HintKeys keys = controls_hint_keys(&watch->settings->bindings, device);
        hud_draw(&watch->hud, &above, scene, &keys);
        const Overlay over = overlay_over(overlay, scene);
        draw_result(watch, &over);
        scrubber_draw_caption(&over, watch->playhead, watch_pointer(overlay));
        if (watch->is_embedded) {
            draw_back_button(&over);
        }
    }
    draw_bar(watch, overlay);
    window_present_world(watch->window,
                         !watch->playhead->loaded || baker_backlog(scene->baker) > 0);
}

void watch_show(Watch *watch, double now_seconds) {
    Playhead *playhead = watch->playhead;
    const Overlay overlay = watch_overlay(watch);
    // The first frame waits for the ground to bake, and a hidden window for its watcher.
    const double seconds = watch->scene->waits_for_bake || window_is_hidden(watch->window)
                               ? 0
                               : real_min(now_seconds - watch->last_frame, LONGEST_FRAME_SECONDS);
    watch->last_frame = now_seconds;
    watch->quiet_seconds = playhead->paused ? watch->quiet_seconds + seconds : 0;
    load(playhead, why_panel_is_busy(&watch->why_panel) ? 0 : LOADING_SECONDS);
    watch_follow_held_keys(watch, seconds);
    if (watch->dragging) {
        watch_seek(watch, scrubber_tick_at(&overlay, playhead, watch_pointer(&overlay)));
    } else if (!playhead->paused) {
        playhead_add_time(playhead, seconds);
        watch->run_seconds += seconds * playhead_speed(playhead);
        while (playhead_tick(playhead)) {
            watch_hear(watch);
        }
    }
    draw(watch, &overlay, seconds);
    watch->run_seconds = 0;
}

bool watch_frame(Watch *watch, double now_seconds) {
    for (Input input; window_poll(watch->window, &input);) {
        if (!watch_handle(watch, input)) {
            return false;
        }
    }
    watch_show(watch, now_seconds);
    return true;
}

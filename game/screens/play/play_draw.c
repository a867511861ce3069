// How the screen of play looks: the world, and the words and cards over it.
#include "engine/raster/brightness.h"
#include "game/hud/fan_debug.h"
#include "game/hud/guard_icons.h"
#include "game/screens/play/play_internal.h"
#include "game/screens/play/tool_prompts.h"
#include "game/view/first_picture.h"

// The last moment of a run stays in plain view for this long before its card fades in.
#define RESULT_DELAY 0.25
#define FADE_SECONDS 0.25
// The keys stay on show until the player has been moving for this long.
#define KEYS_SHOWN_SECONDS 12.0
#define REWIND_SEPIA 0.6

void play_lay_out_card(Play *play) {
    const Overlay overlay = play_overlay(play);
    Menu *menu = &play->menu;
    menu_begin(menu, &overlay);
    if (play->paused) {
        play->pause_card = pause_card_lay_out(menu, play->run, play_bindings(play),
                                              play->options.exits, play->options.best);
    } else if (play_has_ended(play)) {
        const Vec player =
            play->scene->camera.scale > 0
                ? overlay_world_point(&overlay, play->scene, play->scene->player.position)
                : (Vec){0, 0};
        play->card = cards_lay_out(menu, play->run, play_bindings(play), play->options.exits,
                                   play->options.best, player);
    } else {
        menu_focus(menu, CHOICE_NONE);
    }
    menu_end(menu);
}

static void follow_ghost(Play *play, double seconds) {
    const Run *run = play->run;
    const Ticks tick = run->sim->state->tick;
    const Track *track = run_has_best(run) && !play->hides_ghost && !play_has_ended(play)
                             ? &run->archive->best_track
                             : NULL;
    Actor *ghost = &play->scene->ghost;
    if (track && tick < track->count) {
        const PlayerBlend stride = {&track->items[int_max(tick - 1, 0)], &track->items[tick],
                                    run_moment(run).blend};
        actor_follow_player(ghost, &run->sim->stage->tuning, stride,
                            play->scene->fresh || ghost->presence == 0 ? INFINITY : seconds);
    } else {
        ghost->presence = 0;
    }
}

static void paint_world(Play *play, const Image *canvas, double seconds) {
    // The camera and the words keep their own pace.
    const double run_seconds = seconds * hurry_factor(play->hurry);
    play->scene->is_calm = play->options.settings->values[SETTING_REDUCED_MOTION];
    follow_ghost(play, run_seconds);
    scene_move(play->scene, run_moment(play->run), run_seconds);
    scene_look(play->scene, canvas->width, canvas->height, seconds);
    observations_note(play_observations(play), play->scene);
    hud_advance(&play->hud, play->scene, seconds);
    scene_paint(play->scene, canvas);
    image_fade_to_sepia(canvas, REWIND_SEPIA * play->rewind_look);
    if (play->debugging) {
        debug_paint(play->scene);
    }
}

static void paint_pause(Play *play, const Overlay *overlay, const Image *canvas) {
    play_lay_out_card(play);
    pause_card_paint(&play->pause_card, overlay, canvas);
    pause_map_paint(&play->pause_map, overlay, canvas, play->pause_card.map, play->scene,
                    play_observations(play));
}

static void draw_pause(const Play *play) {
    pause_map_draw(&play->pause_map, &play->menu.overlay, play->scene, play_observations(play));
    pause_card_draw(&play->pause_card, &play->menu, play->scene, play_bindings(play));
}

// How far a fade has got after some seconds.
static double fade(const Play *play, double seconds) {
    return play->scene->is_calm ? seconds > 0 : real_ease(0, FADE_SECONDS, seconds);
}

static void draw_over_world(Play *play, const Overlay *overlay) {
    const Bindings *bindings = play_bindings(play);
    const Device device = window_device(play->window);
    const HintKeys keys = tool_prompts_hint_keys(bindings, device, play->has_mouse);
    if (play->debugging) {
        debug_draw(overlay, play->scene);
    }
    play->hud.prompt.is_wanted = play->rewind_look == 0;
    play->hud.prompt.use_key = bindings_label(bindings, ACTION_USE, device);
    play->hud.prompt.tool = tool_prompts_suggestion(&play->controls, device);
    play->hud.hand =
        tool_prompts_in_hand(&play->controls, play->scene->stage->level, device, play->has_mouse);
    play->hud.is_under_card = play_has_ended(play);
    hud_draw(&play->hud, overlay, play->scene, &keys);
    play_lay_out_card(play);
    if (play->hud.is_under_card) {
        cards_draw(&play->card, &play->menu, fade(play, play->result_seconds - RESULT_DELAY));
    } else {
        overlay_caption(overlay, text_of("Rewinding"),
                        (Vec){overlay->size.x / 2, 140 * overlay->unit}, INK_TITLE,
                        play->hud.messages.notice_seconds > 0 ? 0 : play->rewind_look);
        key_bar_draw(overlay, play->run, bindings, play->hud.hand.prompts[0].key,
                     KEYS_SHOWN_SECONDS - play->moving_seconds);
        key_bar_draw_buttons(overlay,
                             play->hurry == HURRY_OFF ? play->button_seconds / FADE_SECONDS : 0);
        key_bar_draw_hurry(overlay, play->hurry);
    }
}

static void draw_why_panel(const Play *play, const Overlay *overlay) {
    const Bindings *bindings = play_bindings(play);
    const Device device = window_device(play->window);
    const Prompt prompts[] = {{bindings_label(bindings, ACTION_WHY, device), "Back"},
                              {bindings_label(bindings, ACTION_RETRY, device), "Try again"},
                              {bindings_label(bindings, ACTION_REWIND, device), "Rewind"}};
    const int count = run_can_rewind(play->run) ? 3 : 2;
    why_panel_draw(&play->why_panel, overlay, prompts, play->options.exits.bars_retry ? 1 : count);
}

bool play_bake_ahead(Play *play) {
    const Image canvas = window_begin_world(play->window);
    return first_picture_bake(play->scene, canvas.width, canvas.height, run_moment(play->run));
}

void play_draw(Play *play, double seconds) {
    const Image canvas = window_begin_world(play->window);
    if (!canvas.pixels) {
        return;
    }
    Overlay overlay = play_overlay(play);
    const bool shows_why = why_panel_is_open(&play->why_panel);
    if (shows_why) {
        play->scene->ghost.presence = 0;
        why_panel_paint(&play->why_panel, &overlay, &canvas);
    } else {
        paint_world(play, &canvas, seconds);
    }
    if (play->paused && !shows_why) {
        paint_pause(play, &overlay, &canvas);
    } else {
        pause_map_free(&play->pause_map);
    }
    overlay = overlay_over(&overlay, play->scene);
    image_brighten(&canvas, settings_share(play->options.settings, SETTING_BRIGHTNESS));
    window_end_canvas(play->window);
    if (shows_why) {
        draw_why_panel(play, &overlay);
    } else if (play->paused) {
        draw_pause(play);
    } else {
        draw_over_world(play, &overlay);
    }
    widgets_draw_notice(&overlay, play->options.notice);
    play->scene->waits_for_bake = false;
    window_present_world(play->window, baker_backlog(play->scene->baker) > 0);
}

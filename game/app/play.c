#include "game/app/play.h"

#include "game/app/cards.h"
#include "game/app/debrief.h"
#include "game/view/badges.h"
#include "game/view/debug.h"
#include "game/view/hud.h"

// A result's card takes no key but retry for this long, since hands are still busy escaping.
#define RESULT_SETTLE_SECONDS 0.6
// The keys stay on show until the player has been moving for this long.
#define KEYS_SHOWN_SECONDS 12.0

#define REWIND_FADE_SECONDS 0.15
#define REWIND_SEPIA 0.6

// The first frame waits for the ground to bake, and that time is not played.
enum { FIRST_UNTIMED_FRAMES = 2 };

struct Play {
    Window *window;
    Run *run;
    Scene *scene;
    Hud hud;
    Controls controls;
    Debrief debrief;
    bool paused;
    bool hides_rival;
    bool told_of_failure;
    double rewind_look; // from 0 to 1, eased
    bool debugging;
    int untimed_frames; // still to come
    double last_frame;
    double result_seconds; // since the run ended
    double moving_seconds;
};

Play *play_open(Arena *arena, Window *window, Studio studio, Run *run) {
    Play *play = ARENA_NEW(arena, Play, 1);
    *play = (Play){window, run, .scene = scene_open(arena, run->sim->stage, studio),
                   .untimed_frames = FIRST_UNTIMED_FRAMES};
    return play;
}

void play_close(Play *play) {
    debrief_close(&play->debrief);
    scene_close(play->scene);
}

static bool has_ended(const Play *play) {
    return play->run->sim->state->outcome != OUTCOME_PLAYING;
}

bool play_is_idle(const Play *play) {
    return (play->paused || play->result_seconds > RESULT_SETTLE_SECONDS) &&
           oven_backlog(play->scene->oven) == 0;
}

const Scene *play_scene(const Play *play) {
    return play->scene;
}

void play_notify(Play *play, const char *words) {
    hud_notify(&play->hud, words);
}

static void retry(Play *play) {
    run_retry(play->run);
    controls_reset(&play->controls);
    scene_cut(play->scene);
    play->hud = (Hud){0};
    play->paused = false;
    play->result_seconds = 0;
}

static void toggle_rival(Play *play) {
    play->hides_rival = run_has_best(play->run) && !play->hides_rival;
    const char *words = play->hides_rival ? "Your best run is hidden." : "Your best run is shown.";
    hud_notify(&play->hud,
               run_has_best(play->run) ? words : "Win once, and your best run will race you.");
}

// Returns false to leave.
static bool act(Play *play, Action action) {
    const bool at_result = play->result_seconds > RESULT_SETTLE_SECONDS;
    if (debrief_is_open(&play->debrief) && action != ACTION_NONE && action != ACTION_QUIT) {
        debrief_close(&play->debrief);
        if (action != ACTION_RETRY && action != ACTION_REWIND) {
            return true;
        }
    }
    if (action == ACTION_RETRY || (action == ACTION_CONFIRM && at_result)) {
        retry(play);
    } else if (action == ACTION_QUIT) {
        return !play->paused && !at_result;
    } else if (action == ACTION_WHY && (play->paused || has_ended(play))) {
        debrief_open(&play->debrief, play->scene, recorder_timeline(play->run->recorder),
                     TICKS_LIMIT);
    } else if (action == ACTION_RIVAL) {
        toggle_rival(play);
    } else if (action == ACTION_DEBUG) {
        play->debugging = !play->debugging;
    } else if (action == ACTION_PAUSE) {
        play->paused = !play->paused && !has_ended(play);
    } else if (action == ACTION_CONFIRM || action == ACTION_REWIND || action_is_movement(action)) {
        play->paused = false;
    }
    return true;
}

bool play_handle(Play *play, Input input) {
    play->paused |= input.kind == INPUT_FOCUS_LOST && !has_ended(play);
    return input.kind != INPUT_CLOSE && act(play, controls_handle(&play->controls, input));
}

static void aim(Play *play) {
    const Camera *camera = &play->scene->camera;
    const State *state = play->run->sim->state;
    const Vec pointer = window_pointer(play->window);
    if (play->paused || has_ended(play) || camera->scale == 0) {
        controls_cancel_throw(&play->controls);
    } else {
        controls_aim(&play->controls, camera_to_world(camera, (Vec){pointer.x * camera->width,
                                                                    pointer.y * camera->height}));
    }
    const bool shown = play->controls.aiming && state->player.stones > 0;
    echoes_preview(play->scene->echoes, state, shown ? &play->controls.aim : NULL);
}

static void follow_rival(Play *play, double seconds) {
    const Run *run = play->run;
    const Ticks tick = run->sim->state->tick;
    const Track *track = run_has_best(run) && !play->hides_rival && !has_ended(play)
                             ? &run->archive->best_track
                             : NULL;
    Actor *rival = &play->scene->rival;
    if (track && tick < track->count) {
        const Stride stride = {&track->items[int_max(tick - 1, 0)], &track->items[tick],
                               run_moment(run).blend};
        actor_follow_player(rival, &run->sim->stage->tuning, stride,
                            play->scene->fresh || rival->presence == 0 ? INFINITY : seconds);
    } else {
        rival->presence = 0;
    }
}

static void paint_world(Play *play, const Image *canvas, double seconds) {
    follow_rival(play, seconds);
    scene_advance(play->scene, canvas->width, canvas->height, run_moment(play->run), seconds);
    hud_advance(&play->hud, play->scene, seconds);
    scene_paint(play->scene, canvas);
    image_fade_to_sepia(canvas, REWIND_SEPIA * play->rewind_look);
    if (play->debugging) {
        debug_paint(play->scene);
    }
}

static void draw_over_world(const Play *play, const Overlay *overlay) {
    const KeyLabel use_key = controls_label(ACTION_USE);
    if (play->debugging) {
        debug_draw(overlay, play->scene);
    }
    hud_draw(&play->hud, overlay, play->scene, play->rewind_look > 0 ? NULL : &use_key);
    const Vec player = badges_position(overlay, play->scene, play->scene->player.position);
    if (has_ended(play)) {
        cards_draw_result(overlay, play->run, player, play->result_seconds);
    } else if (play->paused) {
        cards_draw_pause(overlay, play->run, player);
        cards_draw_keys(overlay, play->run, 1);
    } else {
        cards_draw_rewind(overlay, play->rewind_look);
        cards_draw_keys(overlay, play->run, KEYS_SHOWN_SECONDS - play->moving_seconds);
    }
}

static void draw(Play *play, double seconds) {
    const Image canvas = window_begin_canvas(play->window);
    if (!canvas.pixels) {
        return;
    }
    const Overlay overlay = overlay_begin(play->window, play->scene->studio.art);
    if (debrief_is_open(&play->debrief)) {
        const Prompt prompts[] = {{controls_label(ACTION_WHY), "Back"},
                                  {controls_label(ACTION_RETRY), "Try again"},
                                  {controls_label(ACTION_REWIND), "Rewind"}};
        play->scene->rival.presence = 0;
        debrief_paint(&play->debrief, &overlay, &canvas);
        window_end_canvas(play->window);
        debrief_draw(&play->debrief, &overlay, prompts, run_can_rewind(play->run) ? 3 : 2);
    } else {
        paint_world(play, &canvas, seconds);
        window_end_canvas(play->window);
        draw_over_world(play, &overlay);
    }
    play->scene->patient = false;
    window_present(play->window);
}

static void go_back(Play *play, double seconds) {
    run_rewind(play->run, seconds);
    // What is pressed meanwhile is not saved up.
    controls_take_command(&play->controls);
    scene_forget(play->scene);
    play->hud = (Hud){0};
    play->result_seconds = 0;
}

static void go_on(Play *play, double seconds) {
    play->result_seconds += has_ended(play) ? seconds : 0;
    play->moving_seconds += play->scene->player.speed > 0.1 ? seconds : 0;
    run_add_time(play->run, seconds);
    while (run_tick(play->run, &play->controls)) {
        hud_hear(&play->hud, play->run->sim);
        echoes_hear(play->scene->echoes, play->run->sim);
    }
    if (!play->told_of_failure && run_save_failure(play->run)) {
        hud_notify(&play->hud, "This run cannot be saved. Play goes on.");
        play->told_of_failure = true;
    }
}

void play_show(Play *play, double now_seconds) {
    const bool rewinding = !play->paused && !debrief_is_open(&play->debrief) &&
                           run_can_rewind(play->run) &&
                           controls_is_active(&play->controls, ACTION_REWIND);
    // Time spent paused or idle, or on the frame that resumes, is not played.
    const bool timed = play->untimed_frames == 0 && !play->paused;
    const double seconds = timed ? now_seconds - play->last_frame : 0;
    play->last_frame = now_seconds;
    play->rewind_look =
        real_clamp(play->rewind_look + (rewinding ? seconds : -seconds) / REWIND_FADE_SECONDS, 0,
                   play->paused ? 0 : 1);
    aim(play);
    if (rewinding) {
        go_back(play, seconds);
    } else if (play->paused) {
        run_save_if_behind(play->run);
    } else {
        go_on(play, seconds);
    }
    // An idle screen is redrawn too seldom for anything on it to move smoothly.
    draw(play, play_is_idle(play) ? 0 : seconds);
    play->untimed_frames =
        int_max(play->untimed_frames - 1, play->paused || play_is_idle(play) ? 1 : 0);
}

bool play_frame(Play *play, double now_seconds) {
    for (Input input; window_poll(play->window, &input);) {
        if (!play_handle(play, input)) {
            return false;
        }
    }
    play_show(play, now_seconds);
    return true;
}

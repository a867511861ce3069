#include "game/app/play.h"

#include "game/app/cards.h"
#include "game/view/badges.h"
#include "game/view/debug.h"
#include "game/view/hud.h"

// A result's card takes no key but retry for this long, since hands are still busy escaping.
#define RESULT_SETTLE_SECONDS 0.6
// The keys stay on show until the player has been moving for this long.
#define KEYS_SHOWN_SECONDS 12.0

// The first frame waits for the ground to bake, and that time is not played.
enum { FIRST_UNTIMED_FRAMES = 2 };

struct Play {
    Window *window;
    Run *run;
    Scene *scene;
    Hud hud;
    Controls controls;
    bool paused;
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

static void retry(Play *play) {
    run_retry(play->run);
    controls_reset(&play->controls);
    scene_cut(play->scene);
    play->hud = (Hud){0};
    play->paused = false;
    play->result_seconds = 0;
}

// Returns false to leave.
static bool act(Play *play, Action action) {
    const bool at_result = play->result_seconds > RESULT_SETTLE_SECONDS;
    if (action == ACTION_RETRY || (action == ACTION_CONFIRM && at_result)) {
        retry(play);
    } else if (action == ACTION_QUIT) {
        return !play->paused && !at_result;
    } else if (action == ACTION_DEBUG) {
        play->debugging = !play->debugging;
    } else if (action == ACTION_PAUSE) {
        play->paused = !play->paused && !has_ended(play);
    } else if (action == ACTION_CONFIRM || action_is_movement(action)) {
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

static void draw(Play *play, double seconds) {
    const Image canvas = window_begin_canvas(play->window);
    if (!canvas.pixels) {
        return;
    }
    scene_advance(play->scene, canvas.width, canvas.height, run_moment(play->run), seconds);
    hud_advance(&play->hud, play->scene, seconds);
    scene_paint(play->scene, &canvas);
    play->scene->patient = false;
    if (play->debugging) {
        debug_paint(play->scene);
    }
    window_end_canvas(play->window);

    const Overlay overlay = overlay_begin(play->window, play->scene->studio.art);
    if (play->debugging) {
        debug_draw(&overlay, play->scene);
    }
    hud_draw(&play->hud, &overlay, play->scene, controls_label(ACTION_USE));
    const Vec player = badges_position(&overlay, play->scene, play->scene->player.position);
    if (has_ended(play)) {
        cards_draw_result(&overlay, play->run, player, play->result_seconds);
    } else if (play->paused) {
        cards_draw_pause(&overlay, player);
        cards_draw_keys(&overlay, play->run, 1);
    } else {
        cards_draw_keys(&overlay, play->run, KEYS_SHOWN_SECONDS - play->moving_seconds);
    }
    window_present(play->window);
}

void play_show(Play *play, double now_seconds) {
    // Time spent paused, or on the frame that resumes, is not played.
    const bool timed = play->untimed_frames == 0 && !play->paused;
    const double seconds = timed ? now_seconds - play->last_frame : 0;
    play->untimed_frames = int_max(play->untimed_frames - 1, play->paused ? 1 : 0);
    play->last_frame = now_seconds;
    aim(play);
    if (!play->paused) {
        play->result_seconds += has_ended(play) ? seconds : 0;
        play->moving_seconds += play->scene->player.speed > 0.1 ? seconds : 0;
        run_add_time(play->run, seconds);
        while (run_tick(play->run, &play->controls)) {
            hud_hear(&play->hud, play->run->sim);
            echoes_hear(play->scene->echoes, play->run->sim);
        }
    }
    // An idle screen is redrawn too seldom for anything on it to move smoothly.
    draw(play, play_is_idle(play) ? 0 : seconds);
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

#include "game/app/watch.h"

#include "game/app/controls.h"
#include "game/app/debrief.h"
#include "game/app/scrubber.h"
#include "game/view/badges.h"
#include "game/view/hud.h"

#include <stdio.h>

// Each frame runs the replay ahead for this long, and the first for longer.
#define LOADING_SECONDS 0.005
#define FIRST_LOADING_SECONDS 0.3
// After a stall the replay slows down, or it would stall again in catching up.
#define LONGEST_FRAME_SECONDS 0.1
// A held key acts again after this long, and then this often.
#define REPEAT_DELAY 0.35
#define REPEAT_SECONDS 0.06
// The camera has come to rest this long after the last input.
#define SETTLE_SECONDS 1.2
#define PAN_HEXES_A_SECOND 14.0

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, LOADING_TICKS = 8 };

typedef enum Verb {
    VERB_PAUSE,
    VERB_STEP,
    VERB_SKIP,
    VERB_MARK,
    VERB_END,
    VERB_SPEED,
    VERB_VANTAGE,
    VERB_GUARD,
    VERB_PAN_ACROSS,
    VERB_PAN_DOWN,
    VERB_POINT,
    VERB_WHY,
    VERB_BACK,
    VERB_QUIT,
} Verb;

typedef struct Shortcut {
    KeyCode key;
    Verb verb;
    int direction;
} Shortcut;

static const Shortcut BINDINGS[] = {
    {KEY_SPACE, VERB_PAUSE, 0},
    {KEY_COMMA, VERB_STEP, -1},
    {KEY_PERIOD, VERB_STEP, 1},
    {KEY_LEFT, VERB_SKIP, -1},
    {KEY_RIGHT, VERB_SKIP, 1},
    {KEY_LEFT_BRACKET, VERB_MARK, -1},
    {KEY_RIGHT_BRACKET, VERB_MARK, 1},
    {KEY_HOME, VERB_END, -1},
    {KEY_END, VERB_END, 1},
    {KEY_DOWN, VERB_SPEED, -1},
    {KEY_UP, VERB_SPEED, 1},
    {KEY_V, VERB_VANTAGE, 0},
    {KEY_G, VERB_GUARD, 0},
    {KEY_A, VERB_PAN_ACROSS, -1},
    {KEY_D, VERB_PAN_ACROSS, 1},
    {KEY_W, VERB_PAN_DOWN, -1},
    {KEY_S, VERB_PAN_DOWN, 1},
    {KEY_MOUSE_LEFT, VERB_POINT, 0},
    {KEY_TAB, VERB_WHY, 0},
    {KEY_ESCAPE, VERB_BACK, 0},
    {KEY_Q, VERB_QUIT, 0},
};

struct Watch {
    Window *window;
    Playhead *playhead;
    Scene *scene;
    Hud hud;
    Debrief debrief;
    bool held[COUNT_OF(BINDINGS)];
    double repeat_seconds; // until a held key acts again
    bool dragging;
    double run_seconds;   // that have been shown since the last frame
    double quiet_seconds; // since anything moved
    double last_frame;
};

static void load(Playhead *playhead, double seconds) {
    const double deadline = window_clock() + seconds;
    while (!playhead->loaded && window_clock() < deadline) {
        playhead_load(playhead, LOADING_TICKS);
    }
}

Watch *watch_open(Arena *arena, Window *window, Studio studio, Playhead *playhead) {
    Watch *watch = ARENA_NEW(arena, Watch, 1);
    *watch = (Watch){window, playhead, .scene = scene_open(arena, playhead->sim->stage, studio)};
    load(playhead, FIRST_LOADING_SECONDS);
    return watch;
}

void watch_close(Watch *watch) {
    debrief_close(&watch->debrief);
    scene_close(watch->scene);
}

const Scene *watch_scene(const Watch *watch) {
    return watch->scene;
}

bool watch_is_idle(const Watch *watch) {
    return watch->quiet_seconds > SETTLE_SECONDS && watch->playhead->loaded &&
           oven_backlog(watch->scene->oven) == 0;
}

static void cut(Watch *watch) {
    scene_cut(watch->scene);
    watch->hud = (Hud){0};
}

void watch_seek(Watch *watch, Ticks tick) {
    if (tick != watch->playhead->sim->state->tick) {
        playhead_seek(watch->playhead, tick);
        cut(watch);
    }
}

static void hear(Watch *watch) {
    hud_hear(&watch->hud, watch->playhead->sim);
    echoes_hear(watch->scene->echoes, watch->playhead->sim);
}

static void step(Watch *watch, int direction) {
    Playhead *playhead = watch->playhead;
    if (direction < 0) {
        playhead_pause(playhead, true);
        watch_seek(watch, playhead->sim->state->tick - 1);
    } else if (playhead_step(playhead)) {
        hear(watch);
        watch->run_seconds += TICK_SECONDS;
    }
}

// The nearest to a point, or NO_GUARD if none is within reach.
static int guard_near(const Watch *watch, Vec point, double reach) {
    const Sim *sim = watch->playhead->sim;
    int nearest = NO_GUARD;
    for (int i = 0; i < sim->stage->level->rounds.count; i++) {
        const double distance = vec_distance(vec_of(sim->state->guards[i].position), point);
        nearest = distance < reach ? i : nearest;
        reach = real_min(reach, distance);
    }
    return nearest;
}

static void change_vantage(Watch *watch, Verb verb) {
    const Sim *sim = watch->playhead->sim;
    Vantage *vantage = &watch->scene->vantage;
    const int nearest = guard_near(watch, vec_of(sim->state->player.position), INFINITY);
    if (vantage->kind == VANTAGE_GUARD && verb == VERB_GUARD) {
        *vantage = (Vantage){VANTAGE_GUARD,
                             .guard = (vantage->guard + 1) % sim->stage->level->rounds.count};
    } else if (nearest != NO_GUARD && (vantage->kind == VANTAGE_PLAYER || verb == VERB_GUARD)) {
        *vantage = (Vantage){VANTAGE_GUARD, .guard = nearest};
    } else if (verb == VERB_VANTAGE) {
        *vantage = (Vantage){.kind = vantage->kind == VANTAGE_ALL ? VANTAGE_PLAYER : VANTAGE_ALL};
    }
}

static Vec pointer_of(const Overlay *overlay) {
    const Vec share = window_pointer(overlay->window);
    return (Vec){share.x * overlay->size.x, share.y * overlay->size.y};
}

// A click on the bar starts a drag, and one on a guard takes that guard's sight.
static void point(Watch *watch) {
    Scene *scene = watch->scene;
    const Overlay overlay = overlay_begin(watch->window, scene->studio.art);
    const Vec pointer = pointer_of(&overlay);
    watch->dragging = scrubber_contains(&overlay, pointer);
    if (watch->dragging) {
        watch_seek(watch, scrubber_tick_at(&overlay, watch->playhead, pointer));
    } else if (scene->camera.scale > 0) {
        const Vec body = camera_to_world(&scene->camera,
                                         vec_scale(pointer, scene->camera.width / overlay.size.x));
        const int guard = guard_near(watch, vec_add(body, (Vec){0, 0.35}), 0.7);
        scene->vantage =
            guard == NO_GUARD ? scene->vantage : (Vantage){VANTAGE_GUARD, .guard = guard};
    }
}

static void act(Watch *watch, Shortcut binding) {
    Playhead *playhead = watch->playhead;
    const Ticks now = playhead->sim->state->tick;
    switch (binding.verb) {
    case VERB_PAUSE:
        playhead_pause(playhead, !playhead->paused);
        if (playhead->sim->state->tick != now) {
            cut(watch);
        }
        break;
    case VERB_STEP:
        step(watch, binding.direction);
        break;
    case VERB_SKIP:
    case VERB_END:
        watch_seek(watch, now + binding.direction *
                                    (binding.verb == VERB_SKIP ? SKIP_TICKS : TICKS_LIMIT));
        break;
    case VERB_MARK:
        playhead_pause(playhead, true);
        watch_seek(watch, playhead_next_mark(playhead, binding.direction));
        break;
    case VERB_SPEED:
        playhead->speed_power =
            int_clamp(playhead->speed_power + binding.direction, SLOWEST_POWER, FASTEST_POWER);
        break;
    case VERB_VANTAGE:
    case VERB_GUARD:
        change_vantage(watch, binding.verb);
        break;
    case VERB_POINT:
        point(watch);
        break;
    case VERB_WHY:
        debrief_open(&watch->debrief, watch->scene, playhead->timeline, now);
        if (debrief_is_open(&watch->debrief)) {
            playhead_pause(playhead, true);
            watch_seek(watch, watch->debrief.account.inquiry.last.tick);
        } else {
            hud_notify(&watch->hud, playhead->loaded
                                        ? "The player is never seen in this run."
                                        : "The player is not seen in what has been run so far.");
        }
        break;
    default:
        break;
    }
}

// Any key closes an account, and those that only close it do no more. Returns false to leave.
static bool press(Watch *watch, Shortcut binding) {
    const bool was_debriefing = debrief_is_open(&watch->debrief);
    debrief_close(&watch->debrief);
    watch->repeat_seconds = REPEAT_DELAY;
    if (!was_debriefing || binding.verb != VERB_WHY) {
        act(watch, binding);
    }
    return binding.verb != VERB_QUIT && (binding.verb != VERB_BACK || was_debriefing);
}

static bool lets_go(Input input, KeyCode key) {
    return input.kind == INPUT_FOCUS_LOST || (input.kind == INPUT_KEY_UP && input.key == key);
}

bool watch_handle(Watch *watch, Input input) {
    watch->quiet_seconds = 0;
    watch->dragging &= !lets_go(input, KEY_MOUSE_LEFT);
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (input.kind == INPUT_KEY_DOWN && input.key == BINDINGS[i].key) {
            watch->held[i] = true;
            return press(watch, BINDINGS[i]);
        }
        watch->held[i] &= !lets_go(input, BINDINGS[i].key);
    }
    return input.kind != INPUT_CLOSE;
}

static void pan(Scene *scene, Vec offset) {
    const Vec extent = camera_map_extent(&scene->stage->level->map);
    const Vec aim =
        vec_add(scene->vantage.is_aimed ? scene->vantage.aim : scene->camera.centre, offset);
    scene->vantage.aim = (Vec){real_clamp(aim.x, 0, extent.x), real_clamp(aim.y, 0, extent.y)};
    scene->vantage.is_aimed = true;
}

static void follow_held_keys(Watch *watch, double seconds) {
    watch->repeat_seconds -= seconds;
    const bool repeats = watch->repeat_seconds <= 0;
    watch->repeat_seconds = repeats ? REPEAT_SECONDS : watch->repeat_seconds;
    for (int i = 0; i < COUNT_OF(BINDINGS) && !debrief_is_open(&watch->debrief); i++) {
        const Verb verb = BINDINGS[i].verb;
        const double distance = BINDINGS[i].direction * PAN_HEXES_A_SECOND * seconds;
        if (watch->held[i] && (verb == VERB_PAN_ACROSS || verb == VERB_PAN_DOWN)) {
            pan(watch->scene, verb == VERB_PAN_ACROSS ? (Vec){distance, 0} : (Vec){0, distance});
        } else if (watch->held[i] && repeats && (verb == VERB_STEP || verb == VERB_SKIP)) {
            act(watch, BINDINGS[i]);
        }
        watch->quiet_seconds = watch->held[i] ? 0 : watch->quiet_seconds;
    }
}

static KeyLabel label_of(Verb verb) {
    KeyLabel label = {""};
    int length = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].verb == verb) {
            length +=
                snprintf(label.chars + length, sizeof label.chars - (size_t)length, "%s%.14s",
                         length > 0 ? " " : "", key_label(BINDINGS[i].key, DEVICE_KEYBOARD).chars);
        }
    }
    return label;
}

static void draw_bar(const Watch *watch, const Overlay *overlay) {
    const Vantage *vantage = &watch->scene->vantage;
    char sight[80];
    if (vantage->kind == VANTAGE_GUARD) {
        snprintf(sight, sizeof sight, "%.*s's sight",
                 TEXT_ARG(watch->scene->stage->level->rounds.items[vantage->guard].guard_name));
    } else {
        snprintf(sight, sizeof sight, "%s",
                 vantage->kind == VANTAGE_ALL ? "Everything" : "The player's sight");
    }
    const Prompt prompts[] = {
        {label_of(VERB_PAUSE), watch->playhead->paused ? "Play" : "Pause"},
        {label_of(VERB_STEP), "Step"},
        {label_of(VERB_SPEED), "Speed"},
        {label_of(VERB_VANTAGE), "Sight"},
        {label_of(VERB_WHY), "Why seen?"},
        {label_of(VERB_MARK), "Events"},
        {label_of(VERB_SKIP), "Skip"},
        {label_of(VERB_GUARD), "Next guard"},
        {bindings_movement_label(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD), "Pan"},
        {label_of(VERB_QUIT), "Quit"},
    };
    scrubber_draw(overlay, watch->playhead, sight);
    scrubber_draw_keys(overlay, prompts, COUNT_OF(prompts));
}

static void draw(Watch *watch, const Overlay *overlay, double seconds) {
    const Image canvas = window_begin_canvas(watch->window);
    if (!canvas.pixels) {
        return;
    }
    Scene *scene = watch->scene;
    Overlay above = *overlay;
    above.size.y = real_max(overlay->size.y - SCRUBBER_HEIGHT * overlay->unit, 1);
    const int split = int_max((int)(canvas.height * above.size.y / overlay->size.y), 1);
    const Image picture = image_part(&canvas, (Rect){0, 0, canvas.width, split});
    const Image foot = image_part(&canvas, (Rect){0, split, canvas.width, canvas.height});
    image_fill(&foot, ink_pixel(INK_CARD));
    if (debrief_is_open(&watch->debrief)) {
        debrief_paint(&watch->debrief, &above, &picture);
    } else {
        scene_move(scene, playhead_moment(watch->playhead), watch->run_seconds);
        scene_look(scene, picture.width, picture.height, real_max(seconds, watch->run_seconds));
        hud_advance(&watch->hud, scene, watch->playhead->paused ? seconds : watch->run_seconds);
        scene_paint(scene, &picture);
    }
    scene->patient = false;
    window_end_canvas(watch->window);

    if (debrief_is_open(&watch->debrief)) {
        debrief_draw(&watch->debrief, &above, &(Prompt){label_of(VERB_WHY), "Close"}, 1);
    } else {
        const HintKeys keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD);
        hud_draw(&watch->hud, &above, scene, &keys);
        scrubber_draw_caption(overlay, watch->playhead, pointer_of(overlay));
    }
    draw_bar(watch, overlay);
    window_present(watch->window);
}

void watch_show(Watch *watch, double now_seconds) {
    Playhead *playhead = watch->playhead;
    const Overlay overlay = overlay_begin(watch->window, watch->scene->studio.art);
    // The first frame waits for the ground to bake, and an idle one for input.
    const double seconds = watch->scene->patient
                               ? 0
                               : real_min(now_seconds - watch->last_frame, LONGEST_FRAME_SECONDS);
    watch->last_frame = now_seconds;
    watch->quiet_seconds = playhead->paused ? watch->quiet_seconds + seconds : 0;
    load(playhead, LOADING_SECONDS);
    follow_held_keys(watch, seconds);
    if (watch->dragging) {
        watch_seek(watch, scrubber_tick_at(&overlay, playhead, pointer_of(&overlay)));
    } else if (!playhead->paused) {
        playhead_add_time(playhead, seconds);
        watch->run_seconds += seconds * playhead_speed(playhead);
        while (playhead_tick(playhead)) {
            hear(watch);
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

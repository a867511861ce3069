// The part of play.h that takes input and passes time.
#include "game/screens/play/play_internal.h"
#include "game/screens/play/tool_prompts.h"
#include "game/sim/use.h"

#include <stdio.h>

// A result's card takes no key but retry for this long, since hands are still busy escaping.
#define RESULT_SETTLE_SECONDS 0.6
// The button for pausing shows for this long after the pointer moves.
#define BUTTON_SECONDS 2.0

#define REWIND_FADE_SECONDS 0.15
// A rewind chosen from a card ends this much game time before the trouble began.
#define REWIND_ON_SECONDS 2.0

// The first frame waits for the ground to bake, and that time is not played.
enum { FIRST_UNTIMED_FRAMES = 2 };

Play *play_open(Arena *arena, Window *window, ViewResources resources, Run *run,
                PlayOptions options) {
    Play *play = ARENA_NEW(arena, Play, 1);
    *play = (Play){window,
                   run,
                   options,
                   .scene = scene_open(arena, run->sim->stage, resources),
                   .controls = {options.settings, .pointer = window_pointer(window)},
                   .menu = {.arena = arena},
                   .observations = {observations_new(arena, run->sim->stage),
                                    observations_new(arena, run->sim->stage)},
                   .first_recorder = run->recorder,
                   .untimed_frames = FIRST_UNTIMED_FRAMES};
    return play;
}

void play_close(Play *play) {
    window_block_screen_saver(play->window, false);
    why_panel_close(&play->why_panel);
    pause_map_free(&play->pause_map);
    scene_close(play->scene);
}

static bool is_at_card(const Play *play) {
    return play->paused || play->result_seconds > RESULT_SETTLE_SECONDS;
}

bool play_is_idle(const Play *play) {
    return is_at_card(play) && play->menu.held == DIRECTION_NONE &&
           !why_panel_is_busy(&play->why_panel) && baker_backlog(play->scene->baker) == 0;
}

const Menu *play_menu(const Play *play) {
    return &play->menu;
}

const Scene *play_scene(const Play *play) {
    return play->scene;
}

void play_notify(Play *play, const char *words) {
    hud_notify(&play->hud, words);
}

void play_set_exits(Play *play, CardExits exits) {
    play->options.exits = exits;
}

static void retry(Play *play) {
    if (play->options.exits.bars_retry) {
        return;
    }
    run_retry(play->run);
    observations_forget_after(play_observations(play), 0);
    controls_reset(&play->controls);
    scene_cut(play->scene);
    play->hud = (Hud){0};
    play->paused = false;
    play->result_seconds = play->rewind_seconds = 0;
    const Device device = window_device(play->window);
    const bool has_key = bindings_key(play_bindings(play), ACTION_REWIND, device) != KEY_NONE;
    if (run_can_undo_retry(play->run) && play->run->previous.is_substantial && has_key) {
        char words[80];
        snprintf(words, sizeof words, "Started again. Rewind with %s to undo that.",
                 bindings_label(play_bindings(play), ACTION_REWIND, device).chars);
        hud_notify(&play->hud, words);
    }
}

static void toggle_ghost(Play *play) {
    play->hides_ghost = run_has_best(play->run) && !play->hides_ghost;
    const char *words = play->hides_ghost ? "Your best run is hidden." : "Your best run is shown.";
    hud_notify(&play->hud,
               run_has_best(play->run) ? words : "Win once, and your best run will race you.");
}

// Returns the choice if it is an exit.
static Choice choose(Play *play, Choice choice) {
    menu_let_go(&play->menu);
    switch (choice) {
    case CHOICE_REWIND:
        play->rewind_seconds = REWIND_ON_SECONDS;
        play->stays_in_attempt = play_has_ended(play);
        play->paused = false;
        return CHOICE_NONE;
    case CHOICE_RESUME:
        play->paused = false;
        return CHOICE_NONE;
    case CHOICE_RETRY:
        retry(play);
        return CHOICE_NONE;
    case CHOICE_WHY:
        why_panel_open(&play->why_panel, play->scene, recorder_timeline(play->run->recorder),
                       TICKS_LIMIT);
        return CHOICE_NONE;
    case CHOICE_SETTINGS:
    case CHOICE_RUNS:
        // What is let go of meanwhile will not be heard here.
        controls_handle(&play->controls, (Input){.kind = INPUT_FOCUS_LOST});
        return choice;
    default:
        return choice;
    }
}

static void set_paused(Play *play, bool paused) {
    play->paused = paused && !play_has_ended(play);
    play->rewind_seconds = 0;
    controls_unlatch(&play->controls, ACTION_REWIND);
}

static Choice act(Play *play, Action action) {
    if (action == ACTION_RETRY) {
        retry(play);
    } else if (action == ACTION_QUIT && is_at_card(play)) {
        return CHOICE_LEAVE;
    } else if (action == ACTION_WHY && (play->paused || play_has_ended(play))) {
        choose(play, CHOICE_WHY);
    } else if (action == ACTION_GHOST) {
        toggle_ghost(play);
    } else if (action == ACTION_DEBUG) {
        play->debugging = !play->debugging;
    } else if (action == ACTION_PAUSE) {
        set_paused(play, !play->paused);
    } else if (action == ACTION_REWIND) {
        play->paused = false;
    } else if (action <= ACTION_FOLLOW) {
        controls_unlatch(&play->controls, ACTION_REWIND);
    }
    return CHOICE_NONE;
}

static Choice pass_to_controls(Play *play, Input input) {
    return act(play, play->paused || play_has_ended(play)
                         ? controls_handle_on_card(&play->controls, input)
                         : controls_handle(&play->controls, input));
}

// Any key closes it, and some go on to do what they do.
static Choice handle_in_why_panel(Play *play, Input input) {
    const Action action = bindings_find(play_bindings(play), input.key).action;
    const bool acts = action == ACTION_RETRY || action == ACTION_REWIND || action == ACTION_QUIT;
    if (input.kind == INPUT_KEY_DOWN) {
        why_panel_close(&play->why_panel);
    }
    const bool is_stance = action == ACTION_CROUCH && !key_is_on_pad(input.key);
    if (input.kind != INPUT_KEY_DOWN || acts || is_stance) {
        return pass_to_controls(play, input);
    }
    return CHOICE_NONE;
}

static bool clicks(const Play *play, Input input, ClockButton button) {
    const Overlay overlay = play_overlay(play);
    return input.kind == INPUT_KEY_DOWN && input.key == KEY_MOUSE_LEFT &&
           pane_holds(key_bar_button(&overlay, button), overlay_point(&overlay, input.pointer));
}

Choice play_handle(Play *play, Input input) {
    if (input_lets_go(input)) {
        set_paused(play, true);
    }
    play->holds_hurry_button &= !input_lets_go(input) && input.key != KEY_MOUSE_LEFT;
    play->has_mouse |= input.kind == INPUT_KEY_DOWN && key_is_on_wheel(input.key);
    play->button_seconds = input.kind == INPUT_POINTER ? BUTTON_SECONDS : play->button_seconds;
    if (why_panel_is_open(&play->why_panel) || !is_at_card(play)) {
        menu_overhear(&play->menu, input);
    }
    if (why_panel_is_open(&play->why_panel)) {
        return handle_in_why_panel(play, input);
    }
    play_lay_out_card(play);
    const Gesture gesture =
        is_at_card(play) ? menu_handle(&play->menu, play_bindings(play), input) : (Gesture){0};
    menu_sound(play->options.sound, gesture, gesture.kind != GESTURE_DRAG);
    if (gesture.kind == GESTURE_CHOOSE) {
        return choose(play, (Choice)gesture.id);
    }
    if (gesture.kind == GESTURE_BACK ||
        (!play->paused && clicks(play, input, CLOCK_BUTTON_PAUSE))) {
        set_paused(play, !play->paused);
        return CHOICE_NONE;
    }
    if (!is_at_card(play) && clicks(play, input, CLOCK_BUTTON_HURRY)) {
        play->holds_hurry_button = true;
        return CHOICE_NONE;
    }
    return pass_to_controls(play, input);
}

static void aim(Play *play, double seconds) {
    Scene *scene = play->scene;
    const Camera *camera = &scene->camera;
    const State *state = play->run->sim->state;
    Controls *controls = &play->controls;
    const bool can_act = !play->paused && !play_has_ended(play) && camera->scale > 0;
    tool_pick_update(&controls->tools, scene->stage, state);
    if (controls->aiming != AIMING_NOT) {
        play->has_mouse = controls->aiming == AIMING_BY_POINTER;
    }
    if (can_act) {
        const Vec pixel = {controls->pointer.x * camera->width,
                           controls->pointer.y * camera->height};
        controls_locate(controls,
                        (AimContext){scene->player.position, camera_to_world(camera, pixel),
                                     scene->player.facing,
                                     real_of(scene->stage->tuning.throw_range)},
                        seconds);
    } else {
        controls_interrupt(controls);
    }
    scene->rig.look = can_act ? controls->look : (Vec){0, 0};
    // The cosh shows where it would work for as long as it is in hand, since getting there is all.
    const Tool tool = controls->tools.picked;
    scene->preview = (ToolPreview){can_act && (controls_show_aim(controls) || tool == TOOL_COSH),
                                   tool, controls->aim};
}

static bool is_in_trouble(const Sim *sim) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        if (guard->meter > 0 || guard->mood == MOOD_CHASING) {
            return true;
        }
    }
    return false;
}

// By what was pressed, since even a crouched player stands for the moment of a leap.
static bool is_crouching(const Run *run) {
    const CommandLog *command_log = timeline_command_log(recorder_timeline(run->recorder));
    return command_log->length > 0 &&
           command_log_command(command_log, command_log->length).gait == GAIT_CROUCH;
}

static void reach_start(Play *play) {
    if (run_can_undo_retry(play->run) && !play->stays_in_attempt) {
        run_undo_retry(play->run);
        // A catch is not a place to stop at.
        run_rewind(play->run, TICK_SECONDS);
        scene_cut(play->scene);
        play->has_undone_retry = true;
    } else {
        play->rewind_seconds = 0;
        controls_unlatch(&play->controls, ACTION_REWIND);
    }
}

static void go_back(Play *play, double seconds) {
    const Sim *sim = play->run->sim;
    const Ticks from = sim->state->tick;
    run_rewind(play->run, seconds);
    play->rewind_seconds -= is_in_trouble(sim) ? 0 : (from - sim->state->tick) * TICK_SECONDS;
    if (sim->state->tick == 0) {
        reach_start(play);
    }
    // What is pressed meanwhile is not saved up.
    controls_take_command(&play->controls);
    // Play goes on in the stance that is shown, and not in one that was toggled later.
    controls_set_crouch(&play->controls, is_crouching(play->run));
    scene_forget(play->scene);
    play->hud = (Hud){0};
    if (play->has_undone_retry) {
        hud_notify(&play->hud, "Back before the retry.");
    }
    play->result_seconds = 0;
}

// The simulation has no event for it, since nothing happens.
static bool has_used_nothing(const Run *run) {
    return run->command.act == ACT_USE && run->before->player.recovery_ticks == 0 &&
           use_available(run->sim->stage, run->before).kind == USE_NOTHING;
}

// A settings file from before there were tools may have given the key away.
static void tell_of_missing_key(Play *play) {
    const Device device = window_device(play->window);
    if (!play->told_of_missing_key && tool_prompts_has_choice(play->scene->stage->level) &&
        !bindings_reach(play_bindings(play), ACTION_TOOL, device)) {
        hud_notify(&play->hud, device == DEVICE_KEYBOARD
                                   ? "No key picks a tool. Use the wheel, or set one in Settings."
                                   : "No button picks a tool. Set one in Settings.");
        play->told_of_missing_key = true;
    }
}

static void go_on(Play *play, double seconds) {
    play->result_seconds += play_has_ended(play) ? seconds : 0;
    play->moving_seconds += play->scene->player.speed > 0.1 ? seconds : 0;
    run_add_hurried_time(play->run, seconds * settings_share(play->options.settings, SETTING_SPEED),
                         hurry_factor(play->hurry));
    while (run_tick(play->run, &play->controls)) {
        play->hurry = hurry_after_tick(play->hurry, play->run);
        if (has_used_nothing(play->run)) {
            hud_notify(&play->hud, "There is nothing in reach to use.");
            sound_cue(play->options.sound, CUE_REFUSE);
        }
        hud_hear(&play->hud, play->run->sim);
        sound_hear(play->options.sound, play->run->sim);
        noise_rings_hear(play->scene->rings, play->run->sim);
    }
    tell_of_missing_key(play);
    if (!play->told_of_failure && run_save_failure(play->run)) {
        hud_notify(&play->hud, "This run cannot be saved. Play goes on.");
        play->told_of_failure = true;
    }
}

void play_show(Play *play, double now_seconds) {
    const bool rewinding =
        !play->paused && !why_panel_is_open(&play->why_panel) && run_can_rewind(play->run) &&
        (play->rewind_seconds > 0 || controls_is_active(&play->controls, ACTION_REWIND));
    // Time spent paused or idle, or on the frame that resumes, is not played.
    const bool timed = play->untimed_frames == 0 && !play->paused;
    const double seconds = timed ? now_seconds - play->last_frame : 0;
    menu_pass_time(&play->menu, now_seconds - play->last_frame);
    play->last_frame = now_seconds;
    play->button_seconds -= seconds;
    play->rewind_look =
        real_clamp(play->rewind_look + (rewinding ? seconds : -seconds) / REWIND_FADE_SECONDS, 0,
                   play->paused ? 0 : 1);
    aim(play, seconds);
    const SoundScene unwound = is_at_card(play) ? SOUND_PAUSED : SOUND_PLAY;
    sound_set_scene(play->options.sound, rewinding ? SOUND_REWINDING : unwound);
    play->stays_in_attempt &= rewinding;
    play->has_undone_retry &= rewinding;
    const bool asks_to_hurry =
        play->holds_hurry_button || controls_is_active(&play->controls, ACTION_HURRY);
    play->hurry =
        hurry_begin_frame(play->hurry, play->run, asks_to_hurry && !rewinding && !play->paused);
    if (rewinding) {
        go_back(play, seconds);
    } else if (play->paused) {
        run_save_if_behind(play->run);
    } else {
        go_on(play, seconds);
    }
    // A gamepad does not count as activity on most desktops.
    window_block_screen_saver(play->window,
                              !is_at_card(play) && !why_panel_is_open(&play->why_panel));
    // An idle screen is redrawn too seldom for anything on it to move smoothly.
    play_draw(play, play_is_idle(play)
                        ? 0
                        : seconds * settings_share(play->options.settings, SETTING_SPEED));
    play->untimed_frames =
        int_max(play->untimed_frames - 1, play->paused || play_is_idle(play) ? 1 : 0);
}

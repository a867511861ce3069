// The whole game in a window of SDL's dummy driver, worked by SDL's own events and virtual
// gamepads.
#pragma once

#include "tests/support.h"

#include "engine/system/system.h"
#include "game/screens/app_internal.h"
#include "game/screens/play/play_internal.h"

#include <SDL.h>

#define FIELD "nightjar level 1\nname %s\npar 9s\nstones 1\nmap\n.@ . . . .>\nend\n"

enum { TABS = 3 };

typedef enum InputMethod { BY_KEYBOARD, BY_MOUSE, BY_PAD, INPUT_METHOD_COUNT } InputMethod;

typedef struct Game {
    Arena *arena;
    const char *home;
    Date today; // that the game is told at its launch
    Report report;
    Window *window;
    SDL_Window *handle;
    App *app;
    SDL_Joystick *pad;
    InputMethod method;
    double clock;
    bool has_quit;
} Game;

const char *in(const Game *game, const char *name);
void put_level(const Game *game, const char *file, const char *name);

// `name` is of its scratch folder, which no other suite may use.
Game *install_as(Arena *arena, const char *name, int levels);

// However many frames a level takes to open, they count as one.
void pass(Game *game, int frames);

void launch(Game *game, int width, int height);

// Returns what was reported.
const char *quit(Game *game);

void plug_in(Game *game);
void unplug(Game *game);
void push_event(SDL_Event event);
void set_key(Game *game, KeyCode key, bool is_down);
void tap(Game *game, KeyCode key);
void set_button(Uint8 button, Vec at, bool is_down);
void click(Game *game, Vec at);
void tilt(const Game *game, SDL_GameControllerAxis axis, double share);
const Item *item_called(const Game *game, const char *label);
void choose_item(Game *game, const Item *found);
void choose(Game *game, const char *label, Screen leads_to);
void choose_tile(Game *game, int index, Screen leads_to);
void set_walking(Game *game, bool is_walking);
void win(Game *game);
void pause_play(Game *game);
Game *launch_with(Game *game, InputMethod method);

// Any input lays the screen out, so none of these sizes has to be painted.
void assert_fits_every_window(Game *game);

typedef struct TourStop {
    const char *label;
    Screen screen;
} TourStop;

// The same at each stop, of which the last is a briefing, and then at the pause. Play goes on.
void assert_fits_on_the_way_to_play(Game *game, const TourStop *stops, int count);

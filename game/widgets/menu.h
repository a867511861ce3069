// Things to choose among with the keyboard, the mouse or a gamepad.
//
// A screen lays its items out afresh before each input and each frame, so none is ever stale. The
// menu remembers only the focus, the scrolling and what is held. widgets.h draws it.
#pragma once

#include "game/profile/bindings.h"
#include "game/sound/sound.h"
#include "game/widgets/overlay.h"

typedef enum ItemKind {
    ITEM_BUTTON,
    ITEM_TAB,
    ITEM_KEY,  // shows its key, and has no label
    ITEM_DIAL, // left and right turn it
    ITEM_TILE,
} ItemKind;

typedef struct Item {
    ItemKind kind;
    int id;          // the screen's own name for it
    int row;         // from the top. A row's items are added from the left
    bool is_current; // of a tab
    bool is_hidden;  // by scrolling
    Pane pane;
    const char *label;
    KeyLabel key; // that does the same, if any
} Item;

// Rows that scroll. Their items are laid out as if there were room for all.
typedef struct List {
    Pane pane;
    double pitch;
    int first_row, row_count;
} List;

typedef enum Direction {
    DIRECTION_NONE,
    DIRECTION_UP,
    DIRECTION_LEFT,
    DIRECTION_DOWN,
    DIRECTION_RIGHT
} Direction;

// Start from `(Menu){.arena = ...}`.
typedef struct Menu {
    Arena *arena;
    Overlay overlay;
    ARRAY(Item) items;
    List list;
    int focus;  // an id; the first item has it if none is so named
    int scroll; // rows of the list above the first that shows
    bool is_scrolled_away;
    Direction held, tilted;
    double held_seconds;
    bool is_dragging, is_scrolling;
} Menu;

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_MOVE,
    GESTURE_CHOOSE,
    GESTURE_TURN,
    GESTURE_DRAG, // over the item that was chosen
    GESTURE_BACK,
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    int id;   // that has the focus
    int step; // of a turn, -1 or 1
    bool is_repeat;
    bool is_pointed;
    Vec point; // in the window, if so
} Gesture;

void menu_begin(Menu *menu, const Overlay *overlay);
void menu_add(Menu *menu, Item item);
void menu_end(Menu *menu);

// A row of the list, counted from its first.
Pane menu_list_row(const Menu *menu, int index);

int menu_rows_shown(const Menu *menu);

// Beside the list.
Pane menu_scroll_bar(const Menu *menu);

// NULL if there are no items.
const Item *menu_focused(const Menu *menu);

// Moves the focus, and scrolls to it.
void menu_focus(Menu *menu, int id);

// Stops any repeat or drag.
void menu_let_go(Menu *menu);

// Input for something else. A stick that is tilted already when the menu opens will not move it.
void menu_overhear(Menu *menu, Input input);

// Whether a key chooses or goes back, whatever it is bound to.
bool menu_reserves(KeyCode key);

// The arrows, Enter, Space, Esc and their like on a gamepad always work, whatever is bound.
Gesture menu_handle(Menu *menu, const Bindings *bindings, Input input);

// What a gesture sounds like. One that was not acted on is refused.
void menu_sound(Sound *sound, Gesture gesture, bool is_taken);

// A direction that is held repeats.
Gesture menu_pass_time(Menu *menu, double seconds);

// Tells the player what a trigger or a bell has just done: in the level's words if it has a `say`,
// and otherwise in a plain line. Either way an arrow points to what has changed.
#pragma once

#include "game/hud/text_pages.h"
#include "game/view/scene.h"
#include "game/widgets/occlusion.h"

enum { MOST_SAYINGS = 32 };

// In the order in which they are listed.
typedef enum Change {
    CHANGE_BELL_RUNG,
    CHANGE_BELL_SILENT,
    CHANGE_DOOR_BARRED,
    CHANGE_DOOR_OPENED,
    CHANGE_LAMP_LIT,
    CHANGE_LAMP_DOUSED,
    CHANGE_GUARD_WOKEN,
    CHANGE_GUARD_SENT,
    CHANGE_COUNT,
} Change;

// The latest changes of one kind.
typedef struct ChangeNews {
    double seconds_left;
    Ticks tick;
    int count;   // of those that no `say` tells of. With none, there is only the arrow
    Point place; // of the nearest
} ChangeNews;

// A zeroed Announcements shows nothing.
typedef struct Announcements {
    ChangeNews changes[CHANGE_COUNT];
    Page page;                  // of a `say`, with the time that it has left
    Text sayings[MOST_SAYINGS]; // what is still to be shown, in order
    int saying_count;
    Placement placement;
} Announcements;

// Takes note of the latest tick's events.
void announcements_hear(Announcements *announcements, const Sim *sim);

void announcements_advance(Announcements *announcements, double seconds);

// The plain line for a kind of change, or NULL if none is showing.
const char *announcements_line(const Announcements *announcements, Change change);

// They keep off the figures and off the panes in `places.taken`. `seconds` have
// passed since they were last drawn. Returns where the words are.
Pane announcements_draw(Announcements *announcements, const Overlay *overlay, const Scene *scene,
                        Places places, double seconds);

// The signs that point to what has changed. They keep off the panes in `others.taken`.
void announcements_draw_signs(const Announcements *announcements, const Overlay *overlay,
                              const Scene *scene, Places others);

// Whether a `say` has just fired: with the same `when` as this trigger, or with any if that is
// NULL.
bool announcements_have_saying(const Sim *sim, const Trigger *trigger);

// What guards say as they react, shown over their heads. A hidden one is heard within earshot.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

enum { MOST_BARKS = 6 };

typedef struct Bark {
    int guard;
    const char *words;
    double seconds_left;
    bool is_under; // something has been in its way overhead, so it stays under the guard
} Bark;

// A zeroed Barks is silent.
typedef struct Barks {
    Bark items[MOST_BARKS];
} Barks;

// Takes note of what the guards say on the latest tick.
void barks_listen(Barks *barks, const Sim *sim);

// The words must outlast the bark.
void barks_say(Barks *barks, int guard, const char *words);

void barks_advance(Barks *barks, double seconds);

// They keep off the panes that are taken.
void barks_draw(Barks *barks, const Overlay *overlay, const Scene *scene, const Pane *taken,
                int taken_count);

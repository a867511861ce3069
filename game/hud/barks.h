// What guards say as they react, shown over their heads. A hidden one is heard within earshot.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

enum { MOST_BARKS = 6 };

typedef struct Bark {
    int guard;
    const char *words;
    double seconds_left;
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
void barks_draw(const Barks *barks, const Overlay *overlay, const Scene *scene);

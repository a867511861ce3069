// The screen that opens the game: a level's diorama, with its name and brief.
#pragma once

#include "game/sim/sim.h"
#include "game/view/canvas.h"

typedef struct Title Title;

typedef enum TitleChoice { TITLE_UNDECIDED, TITLE_PLAY, TITLE_QUIT } TitleChoice;

// The screen lives in `arena`, and shows the simulation as it stands. Close it before freeing that.
Title *title_open(Arena *arena, Window *window, Studio studio, const Sim *sim);
void title_close(Title *title);

// One whole frame. Nothing on it moves, so the caller may sleep until the next input.
TitleChoice title_frame(Title *title);

// The card that pauses play: the choices down one side, and the map beside them.
#pragma once

#include "game/hud/pause_map.h"
#include "game/screens/play/cards.h"

typedef struct PauseCard {
    Pane whole;
    Pane title, heading; // of the column, and of the map
    Pane notes;          // under the choices
    Pane map, legend, challenges;
    ChallengeList challenge_list;
    const char *news; // or NULL
} PauseCard;

// Its choices go in a menu that has been begun. `best` is as for cards_lay_out.
PauseCard pause_card_lay_out(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits,
                             const Record *best);

// Dims the world, and paints the card's panel over it. The map goes on that.
void pause_card_paint(const PauseCard *card, const Overlay *overlay, const Image *canvas);

// All the rest but the map.
void pause_card_draw(const PauseCard *card, const Menu *menu, const Scene *scene,
                     const Bindings *bindings);

// The cards that end a run, won and caught, and the choices that they share with the pause.
#pragma once

#include "game/hud/challenge_list.h"
#include "game/profile/progress.h"
#include "game/runs/run.h"
#include "game/widgets/menu.h"

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_NEXT,
    CHOICE_REWIND,
    CHOICE_RETRY,
    CHOICE_WHY,
    CHOICE_SETTINGS,
    CHOICE_RUNS,
    CHOICE_KEEP,
    CHOICE_LEAVE,
    CHOICE_COUNT,
} Choice;

// Where the game round this level can go from it. NULL words offer nothing.
typedef struct CardExits {
    const char *next; // after a win, or when there is no retry
    const char *leave;
    bool has_settings, has_runs, has_keep;
    bool bars_retry;
    const char *news; // how the player stands in that game, for every card
} CardExits;

enum { CARD_LINES = 4, CARD_LINE_BYTES = 200, MOST_SCORES = 4 };

// A figure, with what it is beneath it.
typedef struct Score {
    char value[32], label[32];
    bool good;
} Score;

typedef struct Card {
    const char *title;
    Ink ink;
    Rating rating;
    Text after; // the level's own last word
    char lines[CARD_LINES][CARD_LINE_BYTES];
    Score scores[MOST_SCORES];
    int score_count;
    ChallengeList challenges;
    double challenges_height;
    Pane pane;
} Card;

// The card for a run that has ended. Its choices go in a menu that has been
// begun. It keeps clear of `player`, a place in the window, where there is room. `best` is the
// level's record, or NULL if none are kept.
Card cards_lay_out(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits,
                   const Record *best, Vec player);

void cards_draw(const Card *card, const Menu *menu, double opacity);

// How the run stands with the level's challenges.
ChallengeList cards_challenges(const Run *run, const Record *best);

// Adds the choices that suit the run to a menu, and leaves their rows and panes to the caller.
void cards_add_buttons(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits);

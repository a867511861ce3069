// How a generated level goes through the app: which is wanted, the way to its briefing, and what a
// win or a catch in it counts for.
#pragma once

#include "engine/base/hash.h"
#include "game/heists/endless.h"
#include "game/heists/heist_supply.h"
#include "game/screens/app.h"
#include "game/screens/play/cards.h"

typedef enum HeistMode { HEIST_TONIGHT, HEIST_ENDLESS, HEIST_SEED, HEIST_MODE_COUNT } HeistMode;

// A generated level, and what it is played for.
typedef struct HeistOffer {
    HeistMode mode;
    HeistSeed seed;
    Date night;     // that a win counts for, or NO_DATE
    EndlessRun run; // as it was on reaching this heist
} HeistOffer;

typedef struct HeistFlow {
    HeistSupply *supply;
    Date today;
    HeistOffer chosen;
    Rng rng;
    uint32_t spare_seed; // the next random one, known early so that its level can be made ahead
    Outcome outcome;     // of the attempt, when it was last looked at
    int shown_percent;
    char news[CARD_LINE_BYTES]; // for the cards, or empty until play begins
} HeistFlow;

void heist_flow_open(App *app, bool may_use_threads);

// Returns the spare seed, and picks another.
uint32_t heist_flow_take_seed(App *app);

// Its seed is zeroed if the date is not known.
HeistOffer heist_flow_tonight(const App *app);

// Where the endless run has got to, or else the first heist of the next run, which is not yet
// stored.
HeistOffer heist_flow_endless(const App *app);

// Goes to its briefing, by way of the screen that shows it being made if need be.
void heist_flow_choose(App *app, HeistOffer heist);
void heist_flow_choose_seed(App *app, HeistSeed seed);

// To the screen that the chosen heist came from.
void heist_flow_go_back(App *app);

// To what follows the chosen heist.
void heist_flow_go_on(App *app);

// Before each frame is drawn, and after it.
void heist_flow_update(App *app);
void heist_flow_give_time(App *app);

bool heist_flow_is_busy(const App *app);

// While the chosen heist is played, after each frame: stores what has come of it, and has the
// cards say so.
void heist_flow_follow_play(App *app);

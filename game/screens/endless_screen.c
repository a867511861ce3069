// Endless: how deep the run has got, its lives, and the heist that is next.
#include "game/screens/app_internal.h"
#include "game/screens/heist_panels.h"

#include <stdio.h>

enum { ID_PLAY, ID_GIVE_UP, ID_BACK };

static EndlessRun latest_run(const App *app) {
    return heist_records_latest_run(&app->profile->progress.heists);
}

static void lay_out(App *app, Menu *menu) {
    const bool is_alive = endless_is_alive(latest_run(app));
    app->confirms_giving_up &= menu->focus == ID_GIVE_UP;
    Item buttons[3] = {{ITEM_BUTTON, ID_PLAY, .label = is_alive ? "Continue" : "New run"}};
    int count = 1;
    if (is_alive) {
        buttons[count++] = (Item){ITEM_BUTTON, ID_GIVE_UP,
                                  .label = app->confirms_giving_up ? "Yes, give up" : "Give up"};
    }
    buttons[count++] = (Item){ITEM_BUTTON, ID_BACK, .label = "Back"};
    heist_panels_lay_out(menu, buttons, count);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    const bool is_confirmed = app->confirms_giving_up;
    app->confirms_giving_up = false;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        if (!is_confirmed) {
            app_go(app, SCREEN_TITLE);
        }
    } else if (gesture.id == ID_PLAY) {
        profile_read_progress(app->profile);
        if (!endless_is_alive(latest_run(app))) {
            endless_begin(app->profile, heist_flow_take_seed(app));
        }
        heist_flow_choose(app, heist_flow_endless(app));
    } else if (is_confirmed) {
        endless_give_up(app->profile, latest_run(app));
    } else {
        app->confirms_giving_up = true;
    }
    return true;
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    heist_panels_paint(app, heist_flow_endless(app).seed, canvas);
}

static const char *words_of(const App *app, EndlessRun run, int best) {
    if (app->confirms_giving_up) {
        return "Give up this run? It cannot be taken up again. Your best depth stands, and the "
               "next run begins at depth 1 with all its lives.";
    }
    if (run.number == 0 || endless_is_alive(run)) {
        return "One heist after another, and they grow harder. Each catch costs a life, and "
               "cannot be rewound. Leave when you like: the run will wait.";
    }
    return run.depth == best && best > 1
               ? "That run is over, and none of yours has gone deeper. A new one begins with the "
                 "heist below."
               : "That run is over. A new one begins with the heist below.";
}

static void draw(const App *app, const Menu *menu) {
    const HeistOffer next = heist_flow_endless(app);
    const EndlessRun run = latest_run(app).number > 0 ? latest_run(app) : next.run;
    const int best = heist_records_best_depth(&app->profile->progress.heists);
    const int lives = endless_lives(run);
    char above[32];
    snprintf(above, sizeof above, "Run %d", int_max(run.number, 1));
    HeistPage page = {above,
                      "Endless",
                      words_of(app, run, best),
                      {{run.depth, lives > 0 ? "depth" : "depth reached"},
                       {lives, lives == 1 ? "life left" : "lives left"},
                       {best, best > 0 ? "best depth" : NULL}},
                      .seed = next.seed};
    const TrailState present = lives > 0 ? TRAIL_NEXT : TRAIL_LOST;
    for (int i = 0; i < TRAIL_MARKS; i++) {
        const int depth = int_max(run.depth - TRAIL_MARKS + 3, 1) + i;
        const TrailState other = depth < run.depth ? TRAIL_WON : TRAIL_EMPTY;
        page.trail[i] = (TrailMark){depth, depth == run.depth ? present : other};
    }
    heist_panels_draw(app, &menu->overlay, &page);
}

const ScreenType ENDLESS_SCREEN = {lay_out, respond, paint, draw};

// Tonight's heist: the date, the streak, and the level that everyone has.
#include "game/screens/app_internal.h"
#include "game/screens/heist_panels.h"

#include <stdio.h>

enum { ID_PLAY, ID_BACK };

static bool is_won(const App *app, Date night) {
    return heist_records_has_night(&app->profile->progress.heists, night);
}

static void lay_out(App *app, Menu *menu) {
    const Item buttons[] = {
        {ITEM_BUTTON, ID_PLAY, .label = is_won(app, app->heists.today) ? "Play again" : "Play"},
        {ITEM_BUTTON, ID_BACK, .label = "Back"}};
    heist_panels_lay_out(menu, buttons, COUNT_OF(buttons));
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        app_go(app, SCREEN_TITLE);
    } else {
        heist_flow_choose(app, heist_flow_tonight(app));
    }
    return true;
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    heist_panels_paint(app, heist_flow_tonight(app).seed, canvas);
}

static const char *words_of(bool has_won, Streaks streaks) {
    if (has_won) {
        return "Tonight's is won, and there will be another at midnight. Until then you can "
               "better your time, and see who can beat it.";
    }
    return streaks.present > 0
               ? "Every thief has the same heist tonight. Get away with it, seen or unseen, and "
                 "your streak goes on. You may try as often as you like."
               : "Every thief has the same heist tonight, and a new one tomorrow. Get away with "
                 "it, seen or unseen, to begin a streak.";
}

static void draw(const App *app, const Menu *menu) {
    static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    const HeistRecords *records = &app->profile->progress.heists;
    const Date today = app->heists.today;
    const Streaks streaks = heist_records_streaks(records, today);
    char date[48];
    snprintf(date, sizeof date, "%d %s %d", date_day(today), MONTHS[date_month(today) - 1],
             date_year(today));
    HeistPage page = {
        date,
        "Tonight's heist",
        words_of(is_won(app, today), streaks),
        {{streaks.present, streaks.present == 1 ? "night in a row" : "nights in a row"},
         {streaks.longest, "longest streak"},
         {records->nights.count, "won in all"}},
        .seed = heist_flow_tonight(app).seed};
    Date night = today;
    for (int i = TRAIL_MARKS - 1; i >= 0; i--, night = date_day_before(night)) {
        const TrailState unwon = night == today ? TRAIL_NEXT : TRAIL_EMPTY;
        page.trail[i] = (TrailMark){date_day(night), is_won(app, night) ? TRAIL_WON : unwon};
    }
    heist_panels_draw(app, &menu->overlay, &page);
}

const ScreenType TONIGHT_SCREEN = {lay_out, respond, paint, draw};

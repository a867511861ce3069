// Before a level: what to take, what is in the way, and how to earn each star.
#include "game/hud/challenge_list.h"
#include "game/screens/app_internal.h"
#include "game/screens/heist_panels.h"

#include <stdio.h>

enum { ID_BEGIN, ID_RUNS, ID_KEEP, ID_BACK };

// In units.
#define BUTTONS_HEIGHT 52.0
#define GOAL_HEIGHT 29.0
#define FACTS_HEIGHT 46.0
#define TOOLS_HEIGHT 22.0
#define LEAST_STORY_HEIGHT 50.0
#define STORY_SIZE 18.0
#define COLUMN_WIDTH 410.0
#define HEIGHT_WITHOUT_STORY 332.0

static ChallengeList challenges_of(const App *app) {
    return (ChallengeList){app->chosen->challenges,
                           .held = standing_record(app->catalogue, app->chosen).challenges};
}

// Stones alone are among the other facts.
static bool lists_tools(const LevelEntry *entry) {
    return entry->tools[TOOL_WHISTLE] + entry->tools[TOOL_SMOKE] + entry->tools[TOOL_COSH] > 0;
}

static Pane column_of(const App *app, const Overlay *overlay) {
    const double challenges = challenge_list_height(overlay, challenges_of(app)) / overlay->unit;
    const Paragraph brief = {overlay_text_style(overlay, STORY_SIZE, INK_TEXT), app->chosen->brief,
                             COLUMN_WIDTH * overlay->unit, 12};
    const double story = real_max(paragraph_size(brief).y / overlay->unit, 2 * LEAST_STORY_HEIGHT);
    return layout_column(overlay, COLUMN_WIDTH,
                         HEIGHT_WITHOUT_STORY + story + challenges +
                             (lists_tools(app->chosen) ? TOOLS_HEIGHT : 0));
}

static void lay_out(App *app, Menu *menu) {
    const bool has_fault = app->chosen->fault;
    const bool is_generated = app->chosen->is_generated;
    Item buttons[4] = {{ITEM_BUTTON, ID_BEGIN, .label = has_fault ? "Read it again" : "Begin"}};
    int count = 1;
    if (!has_fault && app->context.data_folder) {
        buttons[count++] = (Item){ITEM_BUTTON, ID_RUNS, .label = "Runs"};
    }
    if (is_generated && app->context.data_folder) {
        buttons[count++] = (Item){ITEM_BUTTON, ID_KEEP, .label = "Keep"};
    }
    buttons[count++] = (Item){ITEM_BUTTON, ID_BACK, .label = is_generated ? "Back" : "Levels"};
    Pane column = column_of(app, &menu->overlay);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit), buttons,
                   count);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        if (app->chosen->is_generated) {
            heist_flow_go_back(app);
        } else {
            levels_open(app, app->chosen);
        }
        return true;
    }
    if (gesture.id == ID_KEEP) {
        return app_keep(app, app->chosen);
    }
    if (gesture.id == ID_RUNS) {
        runs_open(app, app->chosen);
        return true;
    }
    return app_open_when_ready(app, NULL);
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    layout_paint_poster(app, app->chosen, canvas);
}

static void draw_goal(const App *app, const Overlay *overlay, Pane row, Rating goal) {
    const double unit = overlay->unit;
    const LevelEntry *entry = app->chosen;
    const bool is_met = standing_rating(app->catalogue, entry) >= goal;
    char words[64];
    snprintf(words, sizeof words, "%s", goal == RATING_AWAY ? "Get away" : "Get away unseen");
    if (goal == RATING_NIGHTJAR && entry->par > 0) {
        snprintf(words, sizeof words, "Unseen, within %s", format_clock(entry->par).chars);
    }
    widgets_draw_stars(overlay, pane_inset(pane_take_left(&row, 60 * unit), 0, 6.5 * unit), goal,
                       is_met ? 1 : 0.45);
    pane_take_left(&row, 14 * unit);
    const Pane result = pane_take_right(&row, 110 * unit);
    overlay_label(overlay, overlay_text_style(overlay, 16, INK_TEXT), text_of(words), row, 0);
    if (is_met) {
        const EarningTimes earning = standing_times_earning(app->catalogue, entry, goal);
        const Ticks best = goal == RATING_AWAY ? earning.times.won : earning.times.unseen;
        snprintf(words, sizeof words, "best %s", format_clock_tenths(best).chars);
        overlay_label(overlay, overlay_text_style(overlay, 16, INK_TITLE),
                      text_of(earning.is_from_1_0 ? "earned in 1.0" : words), result, 1);
    }
}

// Such as "5 guards (2 lanterns)".
static void write_guards(const LevelEntry *entry, Buffer *out) {
    buffer_printf(out, "%d guard%s", entry->guards, plural(entry->guards));
    int kinds = 0;
    for (GuardKind kind = GUARD_WATCHMAN + 1; kind < GUARD_KIND_COUNT; kind++) {
        const int count = entry->guards_of_kind[kind];
        if (count > 0) {
            buffer_printf(out, "%s%d %s%s", kinds++ == 0 ? " (" : ", ", count,
                          GUARD_TYPES[kind].keyword, plural(count));
        }
    }
    buffer_printf(out, "%s", kinds > 0 ? ")" : "");
}

// Such as "You have 2 stones, your whistle and 1 cosh".
static void write_tools(const LevelEntry *entry, Buffer *out) {
    static const char *const NOUNS[TOOL_COUNT][2] = {[TOOL_STONE] = {"stone", "stones"},
                                                     [TOOL_WHISTLE] = {"whistle", "whistle"},
                                                     [TOOL_SMOKE] = {"smoke pot", "smoke pots"},
                                                     [TOOL_COSH] = {"cosh", "coshes"}};
    int left = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        left += entry->tools[tool] > 0;
    }
    buffer_printf(out, "You have ");
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        const int count = entry->tools[tool];
        if (count == 0) {
            continue;
        }
        if (TOOL_TYPES[tool].is_spent) {
            buffer_printf(out, "%d %s", count, NOUNS[tool][count > 1]);
        } else {
            buffer_printf(out, "your %s", NOUNS[tool][0]);
        }
        left--;
        buffer_printf(out, "%s", left > 1 ? ", " : left == 1 ? " and " : "");
    }
}

static void draw_facts(const Overlay *overlay, Pane room, const LevelEntry *entry) {
    const double unit = overlay->unit;
    const int stones = entry->tools[TOOL_STONE];
    Arena scratch = {0};
    Buffer words = {.arena = &scratch};
    write_guards(entry, &words);
    if (entry->loot > 0) {
        buffer_printf(&words, "  ·  %d piece%s of loot", entry->loot, plural(entry->loot));
    }
    if (stones > 0 && !lists_tools(entry)) {
        buffer_printf(&words, "  ·  %d stone%s", stones, plural(stones));
    }
    const Paragraph facts = {overlay_text_style(overlay, 15, INK_QUIET), buffer_text(&words),
                             room.size.x, 2};
    pane_take_top(&room, 9 * unit);
    paragraph_draw(overlay, facts, pane_take_top(&room, paragraph_size(facts).y).corner, 0);
    if (lists_tools(entry)) {
        buffer_clear(&words);
        write_tools(entry, &words);
        overlay_label(overlay, overlay_text_style(overlay, 15, INK_TITLE), buffer_text(&words),
                      pane_take_top(&room, TOOLS_HEIGHT * unit), 0);
    }
    arena_free(&scratch);
}

// Such as "Level 2 of 5  ·  River Jobs  ·  Upstream".
static void draw_place(const App *app, const Overlay *overlay, Pane row) {
    const LevelEntry *entry = app->chosen;
    const PackEntry *owner = entry->owner;
    Arena scratch = {0};
    Buffer words = {.arena = &scratch};
    if (owner) {
        buffer_printf(&words, "Level %d of %d", entry_index(entry) + 1, owner->levels.count);
    } else if (entry->is_generated) {
        buffer_printf(&words, "%s  ·  %s", heist_panels_purpose(&scratch, app),
                      heist_panels_seed(&scratch, app->heists.chosen.seed));
    } else {
        buffer_printf(&words, "Your own level");
    }
    if (owner && !owner->is_campaign) {
        buffer_printf(&words, "  ·  %.*s", TEXT_ARG(owner->pack->name));
    }
    if (entry->act) {
        buffer_printf(&words, "  ·  %.*s", TEXT_ARG(*entry->act));
    }
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), buffer_text(&words), row, 0);
    arena_free(&scratch);
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const LevelEntry *entry = app->chosen;
    Pane column = column_of(app, overlay);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 18) * unit);

    draw_place(app, overlay, pane_take_top(&column, 22 * unit));
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE), entry->name,
                  pane_take_top(&column, 64 * unit), 0);
    if (entry->fault) {
        layout_words(overlay, &column, overlay_text_style(overlay, 17, INK_ALARM),
                     text_of(entry->fault));
        return;
    }
    const double facts = (FACTS_HEIGHT + (lists_tools(entry) ? TOOLS_HEIGHT + 6 : 0)) * unit;
    const double spare = column.size.y - facts - (3 * GOAL_HEIGHT + LEAST_STORY_HEIGHT) * unit;
    Pane challenges =
        pane_take_bottom(&column, challenge_list_height_within(overlay, challenges_of(app), spare));
    challenge_list_draw(overlay, challenges_of(app), &challenges, 1);
    pane_take_bottom(&column, entry->challenges != 0 ? 8 * unit : 0);
    for (Rating goal = RATING_NIGHTJAR; goal > RATING_NONE; goal--) {
        draw_goal(app, overlay, pane_take_bottom(&column, GOAL_HEIGHT * unit), goal);
    }
    Pane story = pane_take_top(&column, column.size.y - facts);
    layout_words(overlay, &story, overlay_text_style(overlay, STORY_SIZE, INK_TEXT), entry->brief);
    draw_facts(overlay, (Pane){story.corner, {story.size.x, facts}}, entry);
}

const ScreenType BRIEFING_SCREEN = {lay_out, respond, paint, draw};

#include "game/hud/hud.h"

#include "game/hud/goal.h"
#include "game/hud/goal_signs.h"
#include "game/hud/guard_icons.h"
#include "game/sim/doors.h"
#include "game/sim/hiding.h"
#include "game/sim/player.h"
#include "game/sim/smoke.h"
#include "game/sim/vision.h"
#include "game/sim/win.h"
#include "game/view/ground_marks.h"

#include <stdio.h>

// In units.
#define MARGIN 14.0
#define PADDING 12.0
#define WIDEST_GOAL 400.0
#define NARROWEST_GOAL 230.0
#define UNDER_SCORE 104.0

enum { GOAL_PLACES = 4, MOST_NAME_LINES = 4 };

// The brief gives way to a shorter line after this long, or once a long one has been read.
enum { BRIEF_TICKS = 10 * TICKS_PER_SECOND, BRIEF_PAGE_COLUMNS = 280 };

void hud_notify(Hud *hud, const char *words) {
    messages_notify(&hud->messages, words, text_of(""), "");
}

static void tell_of_loot(Hud *hud, const Thing *loot, bool has_all) {
    if (loot->title.length > 0) {
        messages_notify(&hud->messages, "You take ", loot->title,
                        has_all && !loot->is_optional ? ". Now get out." : ".");
    } else if (loot->is_optional) {
        hud_notify(hud, "A little extra.");
    } else {
        hud_notify(hud, has_all ? "That is all of it. Now get out." : "Taken. There is more.");
    }
}

static const char *refusal_words(ToolTry tried) {
    static const char *const NONE_LEFT[TOOL_COUNT] = {[TOOL_STONE] = "You have no stones.",
                                                      [TOOL_WHISTLE] = "You cannot whistle here.",
                                                      [TOOL_SMOKE] = "You have no smoke.",
                                                      [TOOL_COSH] = "You have no cosh."};
    static const char *const WORDS[REFUSAL_COUNT] = {
        [REFUSAL_RESTING] = "Get your breath back first.",
        [REFUSAL_HIDDEN] = "There is no room in here. Come out first.",
        [REFUSAL_NOBODY] = "Nobody is in reach. Creep up behind a guard.",
        [REFUSAL_NOT_BEHIND] = "Only from behind, on a guard who has not noticed you."};
    return tried.refusal == REFUSAL_NONE_LEFT ? NONE_LEFT[tried.tool] : WORDS[tried.refusal];
}

static void tell_of_lock(Hud *hud, const Sim *sim, int door) {
    const Level *level = sim->stage->level;
    const int key = level_thing(level, THING_DOOR, door)->key;
    if (key == NO_KEY || door_is_barred(sim->stage, sim->state, door)) {
        hud_notify(hud, "Barred. No key will open it.");
    } else if (level_thing(level, THING_KEY, key)->carrier != NO_GUARD) {
        messages_notify(&hud->messages, "Locked. It needs the ",
                        level_thing(level, THING_KEY, key)->name,
                        " key, which hangs on a guard's belt.");
    } else {
        messages_notify(&hud->messages, "Locked. It needs the ",
                        level_thing(level, THING_KEY, key)->name, " key.");
    }
}

void hud_hear(Hud *hud, const Sim *sim) {
    const Level *level = sim->stage->level;
    const bool has_all = win_is_open_now(sim->stage, sim->state);
    if (!has_all && player_exit_underfoot(sim) >= 0) {
        hud_notify(hud, "You cannot leave without all the loot.");
    }
    barks_listen(&hud->barks, sim);
    announcements_hear(&hud->announcements, sim);
    for (int i = 0; i < sim->event_count; i++) {
        const Event event = sim->events[i];
        if (event.kind == EVENT_TOOL_REFUSED) {
            hud_notify(hud, refusal_words(event.tried));
        } else if (event.kind == EVENT_THING_CHANGED && event.change.kind == THING_LOOT) {
            tell_of_loot(hud, level_thing(level, THING_LOOT, event.subject), has_all);
        } else if (event.kind == EVENT_THING_CHANGED && event.change.kind == THING_KEY) {
            messages_notify(&hud->messages, "You pocket the ",
                            level_thing(level, THING_KEY, event.subject)->name, " key.");
        } else if (event.kind == EVENT_THING_LOCKED) {
            tell_of_lock(hud, sim, event.subject);
        } else if (event.kind == EVENT_THING_CHANGED && event.change.kind == THING_BELL) {
            hud_notify(hud, "The rope is cut. Nobody will ring this bell.");
        }
    }
}

// The page of the brief that is due, which is empty once all have been shown.
static Text brief_at(const Level *level, Ticks tick) {
    for (Text rest = level->brief; rest.length > 0;) {
        const Page page = page_take(&rest, BRIEF_PAGE_COLUMNS);
        tick -= int_max((int)(page.seconds * TICKS_PER_SECOND), BRIEF_TICKS);
        if (tick < 0) {
            return page.text;
        }
    }
    return text_of("");
}

static void draw_goal_panel(const Overlay *overlay, Paragraph name, Paragraph goal, Pane panel,
                            double opacity) {
    const Vec top = vec_along(panel.corner, (Vec){1.2, 0.6}, PADDING * overlay->unit);
    const double clear = occlusion_panel_opacity(overlay, panel);
    name.style.ink = ink_faded(name.style.ink, opacity * occlusion_words_opacity(clear));
    goal.style.ink = ink_faded(goal.style.ink, opacity * occlusion_words_opacity(clear));
    overlay_panel(overlay, panel, 8, ink_faded(INK_PANEL, opacity * clear));
    paragraph_draw(overlay, name, top, 0);
    paragraph_draw(overlay, goal, (Vec){top.x, top.y + paragraph_size(name).y}, 0);
}

// It goes under the score if there is no room beside that. Returns where it is.
static Pane draw_goal(Hud *hud, const Overlay *overlay, const Scene *scene, double score_width) {
    const Level *level = scene->stage->level;
    const double unit = overlay->unit;
    const GoalLine line = goal_line(scene->stage, scene->state);
    const Text brief = hud->is_under_card ? text_of("") : brief_at(level, scene->state->tick);
    const Text words = brief.length > 0 ? brief : text_of(line.chars);
    const double room = (overlay->size.x - score_width) / unit - 3 * MARGIN - 2.4 * PADDING;
    const bool is_beside = room >= NARROWEST_GOAL;
    const double width = (is_beside ? real_min(room, WIDEST_GOAL) : WIDEST_GOAL) * unit;
    const Paragraph name = {overlay_title_style(overlay, 24, INK_TITLE), level->name, width,
                            MOST_NAME_LINES};
    const Paragraph goal = {overlay_text_style(overlay, 15, INK_QUIET), words, width,
                            BRIEF_PAGE_COLUMNS};
    const Vec name_size = paragraph_size(name);
    const Vec goal_size = paragraph_size(goal);
    const Vec corner = {MARGIN * unit, (is_beside ? MARGIN : MARGIN + 42) * unit};
    const Vec size = {real_max(name_size.x, goal_size.x) + 2.4 * PADDING * unit,
                      name_size.y + goal_size.y + 1.5 * PADDING * unit};
    // The brief is there only for a while, so it moves to where it can be read. The rest fades.
    const double middle = (overlay->size.y - size.y) / 2;
    const double right = overlay->size.x - size.x - MARGIN * unit;
    const Places places = {{{corner, size},
                            {{right, UNDER_SCORE * unit}, size},
                            {{corner.x, middle}, size},
                            {{right, middle}, size}},
                           .count = brief.length > 0 ? GOAL_PLACES : 1};
    occlusion_place(&hud->brief_placement, overlay, &places, hud->undrawn_seconds);
    for (int i = 0; i < GOAL_PLACES; i++) {
        if (hud->brief_placement.opacities[i] > 0) {
            draw_goal_panel(overlay, name, goal, places.panes[i],
                            hud->brief_placement.opacities[i]);
        }
    }
    return places.panes[hud->brief_placement.chosen];
}

enum { MOST_PHRASES = 6 };

typedef struct Phrase {
    const char *words;
    Ink ink;
} Phrase;

// Phrases side by side on a panel. `align` is the share of its width that lies left of `anchor`.
// Returns the panel.
static Pane draw_phrases(const Overlay *overlay, const Phrase *phrases, int count, Vec anchor,
                         double align) {
    const double unit = overlay->unit;
    const double gap = 1.5 * PADDING * unit;
    TextStyle style = overlay_text_style(overlay, 16, INK_TEXT);
    // Digits differ in width, and a ticking clock must not shake the panel.
    double widths[MOST_PHRASES] = {0};
    double width = gap;
    for (int i = 0; i < count; i++) {
        for (const char *next = phrases[i].words; *next; next++) {
            widths[i] += font_width(style, (Text){*next >= '0' && *next <= '9' ? "0" : next, 1});
        }
        width += widths[i] + (widths[i] > 0 ? gap : 0);
    }
    Vec pen = {anchor.x - align * width, anchor.y};
    const Pane panel = {pen, {width, 36 * unit}};
    const double opacity = occlusion_panel_opacity(overlay, panel);
    overlay_panel(overlay, panel, 8, ink_faded(INK_PANEL, opacity));
    pen = vec_add(pen, (Vec){gap, 24 * unit});
    for (int i = 0; i < count; i++) {
        style.ink = ink_faded(phrases[i].ink, occlusion_words_opacity(opacity));
        font_draw(overlay->window, style, pen, text_of(phrases[i].words));
        pen.x += widths[i] + (widths[i] > 0 ? gap : 0);
    }
    return panel;
}

static Pane draw_score(const Overlay *overlay, const Scene *scene) {
    const State *state = scene->state;
    const int needed = win_needed_count(scene->stage->level);
    const int needed_taken = win_needed_taken(scene->stage, state);
    const int optional = scene->stage->level->optional_loot.count;
    char loot[40] = "";
    char extra[40] = "";
    if (needed > 0) {
        snprintf(loot, sizeof loot, "Loot %d of %d", needed_taken, needed);
    }
    if (optional > 0) {
        snprintf(extra, sizeof extra, "Extra %d of %d", state->loot_taken - needed_taken, optional);
    }
    int keys_held = 0;
    for (int i = 0; i < scene->stage->level->things[THING_KEY].count; i++) {
        keys_held += state_flag(scene->stage, state, FLAG_KEY_HELD, i);
    }
    char keys[24] = "";
    if (keys_held > 0) {
        snprintf(keys, sizeof keys, "Keys %d", keys_held);
    }
    char stones[24] = "";
    if (scene->stage->level->tools[TOOL_STONE] > 0 && !tool_belt_shows(scene->stage->level)) {
        snprintf(stones, sizeof stones, "Stones %d", state->player.tools[TOOL_STONE]);
    }
    const NumberText clock = format_clock(state->tick);
    const Phrase phrases[] = {
        {stones, state->player.tools[TOOL_STONE] > 0 ? INK_TEXT : INK_QUIET},
        {keys, INK_TITLE},
        {loot, ink_of(COLOUR_LOOT)},
        {extra, INK_TEXT},
        {state->times_seen > 0 ? "Seen" : "Unseen", state->times_seen > 0 ? INK_ALARM : INK_QUIET},
        {clock.chars, INK_TEXT},
    };
    const Vec anchor = {overlay->size.x - MARGIN * overlay->unit, MARGIN * overlay->unit};
    return draw_phrases(overlay, phrases, COUNT_OF(phrases), anchor, 1);
}

// What stands between the player and being seen.
static Phrase cover_of(const Scene *scene) {
    const Player *player = &scene->state->player;
    if (player_is_hidden(player)) {
        const Phrase phrases[] = {[HIDING_SAFE] = {"Nobody can see in", ink_of(COLOUR_EXIT)},
                                  [HIDING_SEARCHED] = {"They will search here", INK_TITLE},
                                  [HIDING_WATCHED] = {"A guard is coming for you", INK_ALARM}};
        return phrases[hiding_risk(scene->stage, scene->state, player->hiding_place)];
    }
    if (smoke_covers(scene->stage, scene->state, player->position)) {
        return (Phrase){"Hidden in smoke", ink_of(COLOUR_EXIT)};
    }
    if (level_terrain_at(scene->stage->level, player->position)->hides) {
        return player->gait == GAIT_CROUCH ? (Phrase){"Hidden in the grass", ink_of(COLOUR_EXIT)}
                                           : (Phrase){"Crouch to hide", INK_TEXT};
    }
    return lights_shine_on(scene->stage, scene->state, player->position, NULL)
               ? (Phrase){"In lamplight", ink_of(COLOUR_LOOT)}
               : (Phrase){"In shadow", INK_QUIET};
}

static void draw_stance(const Overlay *overlay, const Scene *scene) {
    const Player *player = &scene->state->player;
    const bool loud =
        player->gait == GAIT_WALK && level_terrain_at(scene->stage->level, player->position)->loud;
    const Phrase phrases[] = {
        {player_is_hidden(player) ? "Hidden" : GAIT_LABELS[player->gait], INK_TEXT},
        cover_of(scene),
        {loud ? "Loud ground" : "", INK_TITLE}};
    const Vec anchor = {MARGIN * overlay->unit, overlay->size.y - (MARGIN + 36) * overlay->unit};
    draw_phrases(overlay, phrases, COUNT_OF(phrases), anchor, 0);
}

void hud_advance(Hud *hud, const Scene *scene, double seconds) {
    hud->undrawn_seconds += seconds;
    messages_advance(&hud->messages, scene, seconds);
    announcements_advance(&hud->announcements, seconds);
    barks_advance(&hud->barks, seconds);
}

// What is written over play, in the order that each claims its place.
enum {
    PANE_SCORE,
    PANE_GOAL,
    PANE_BELT,
    PANE_PROMPT,
    PANE_HINT,
    PANE_NOTICE,
    PANE_NEWS,
    PANE_TALK,
    PANE_COUNT
};

// Fills in `taken`, which has the score and the goal already.
static void draw_in_play(Hud *hud, const Overlay *over, const Scene *scene, const HintKeys *keys,
                         Pane taken[PANE_COUNT]) {
    const Places places = {.taken = taken, .taken_count = PANE_COUNT};
    const double seconds = hud->undrawn_seconds;
    draw_stance(over, scene);
    if (tool_belt_shows(scene->stage->level)) {
        const Vec corner = {MARGIN * over->unit, over->size.y - (MARGIN + 42) * over->unit};
        taken[PANE_BELT] = tool_belt_draw(over, scene->stage, scene->state, &hud->hand, corner);
    }
    goal_signs_draw(over, scene, taken, PANE_COUNT);
    use_prompts_place(&hud->prompt, over, scene, taken[PANE_GOAL], taken[PANE_BELT], seconds);
    taken[PANE_PROMPT] = hud->prompt.pane;
    messages_draw(&hud->messages, over, keys, taken[PANE_GOAL], taken[PANE_BELT],
                  taken[PANE_PROMPT], seconds);
    taken[PANE_HINT] = hud->messages.hint_pane;
    taken[PANE_NOTICE] = hud->messages.notice_pane;
    taken[PANE_NEWS] = announcements_draw(&hud->announcements, over, scene, places, seconds);
    taken[PANE_TALK] = talk_bubble_draw(&hud->talk, over, scene, places, seconds);
    announcements_draw_signs(&hud->announcements, over, scene, places);
}

void hud_draw(Hud *hud, const Overlay *overlay, const Scene *scene, const HintKeys *keys) {
    const Overlay over = overlay_over(overlay, scene);
    const bool is_playing = scene->state->outcome == OUTCOME_PLAYING;
    if (is_playing && hud->prompt.is_wanted) {
        use_prompts_draw_tags(&over, scene);
    }
    Pane taken[PANE_COUNT] = {[PANE_SCORE] = draw_score(&over, scene)};
    taken[PANE_GOAL] = draw_goal(hud, &over, scene, taken[PANE_SCORE].size.x);
    if (is_playing) {
        draw_in_play(hud, &over, scene, keys, taken);
    }
    guard_icons_draw(&over, scene);
    barks_draw(&hud->barks, &over, scene, taken, PANE_COUNT);
    // It goes over all the rest, which may be a moment in getting out of its way.
    if (is_playing) {
        use_prompts_draw_bar(&hud->prompt, &over, scene);
    }
    hud->undrawn_seconds = 0;
}

#include "game/view/hud.h"

#include "game/sim/vision.h"
#include "game/view/badges.h"
#include "game/view/figure.h"
#include "game/view/marks.h"

#include <stdio.h>

#define NOTICE_SECONDS 2.5
#define FADE_SECONDS 0.25
#define THINNEST_PANEL 0.3
#define HINT_DISTANCE FIXED_MILLI(2200)

// In units.
#define MARGIN 14.0
#define PADDING 12.0
#define WIDEST_GOAL 400.0
#define NARROWEST_GOAL 230.0

// The brief gives way to a shorter line after this long.
enum { BRIEF_TICKS = 10 * TICKS_PER_SECOND };

static void notify(Hud *hud, const char *before, Text name, const char *after) {
    snprintf(hud->notice, sizeof hud->notice, "%s%.*s%s", before, TEXT_ARG(name), after);
    hud->notice_seconds = NOTICE_SECONDS;
}

void hud_notify(Hud *hud, const char *words) {
    notify(hud, words, text_of(""), "");
}

void hud_hear(Hud *hud, const Sim *sim) {
    const Level *level = sim->stage->level;
    const bool has_all = sim->state->loot_taken == level->loot.count;
    if (!has_all && level_find_cell(&level->exits, hex_at(sim->state->player.position)) >= 0) {
        hud_notify(hud, "You cannot leave without all the loot.");
    }
    for (int i = 0; i < sim->event_count; i++) {
        const Event event = sim->events[i];
        if (event.kind == EVENT_GUARD_REACTED) {
            barks_hear(&hud->barks, event.subject, event.cause, sim->state->tick);
        } else if (event.kind == EVENT_NO_STONES) {
            hud_notify(hud, "You have no stones.");
        } else if (event.kind == EVENT_LOOT_TAKEN) {
            hud_notify(hud, has_all ? "That is all of it. Now get out." : "Taken. There is more.");
        } else if (event.kind == EVENT_KEY_TAKEN) {
            notify(hud, "You pocket the ", level->keys.items[event.subject].name, " key.");
        } else if (event.kind == EVENT_DOOR_LOCKED) {
            notify(hud, "Locked. It needs the ",
                   level->keys.items[level->doors.items[event.subject].key].name, " key.");
        }
    }
}

static double opacity_over_actor(const Overlay *overlay, const Scene *scene, Pane pane,
                                 const Actor *actor) {
    const Vec waist =
        badges_position(overlay, scene, vec_sub(actor->position, (Vec){0, FIGURE_HEIGHT / 2}));
    const Vec offset = vec_sub(waist, pane_point(pane, 0.5, 0.5));
    const double outside =
        real_max(fabs(offset.x) - pane.size.x / 2, fabs(offset.y) - pane.size.y / 2);
    return real_mix(1, THINNEST_PANEL, actor->presence * real_ease(30 * overlay->unit, 0, outside));
}

// A panel thins as the player or a guard comes behind it, so that it never hides one.
static double opacity_over(const Overlay *overlay, const Scene *scene, Pane pane) {
    double opacity = opacity_over_actor(overlay, scene, pane, &scene->player);
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const Actor *guard = &scene->guards[scene->guards_in_view.items[i]];
        opacity = real_min(opacity, opacity_over_actor(overlay, scene, pane, guard));
    }
    return opacity;
}

// It goes under the score if there is no room beside that.
static void draw_goal(const Hud *hud, const Overlay *overlay, const Scene *scene,
                      double score_width) {
    const Level *level = scene->stage->level;
    const double unit = overlay->unit;
    const bool leaving = scene->state->loot_taken == level->loot.count;
    Text goal = text_of(leaving ? "Reach the exit" : "Take the loot");
    if (level->brief.length > 0 && scene->state->tick < BRIEF_TICKS && !hud->is_under_card) {
        goal = level->brief;
    }
    const double room = (overlay->size.x - score_width) / unit - 3 * MARGIN - 2.4 * PADDING;
    const bool is_beside = room >= NARROWEST_GOAL;
    const double width = (is_beside ? real_min(room, WIDEST_GOAL) : WIDEST_GOAL) * unit;
    Paragraph name = {overlay_title_style(overlay, 24, INK_TITLE), level->name, width, 2};
    Paragraph brief = {overlay_text_style(overlay, 15, INK_QUIET), goal, width, 5};
    const Vec name_size = paragraph_size(name);
    const Vec brief_size = paragraph_size(brief);
    const Vec corner = {MARGIN * unit, (is_beside ? MARGIN : MARGIN + 42) * unit};
    const Vec size = {real_max(name_size.x, brief_size.x) + 2.4 * PADDING * unit,
                      name_size.y + brief_size.y + 1.5 * PADDING * unit};
    const Vec top = {corner.x + 1.2 * PADDING * unit, corner.y + 0.6 * PADDING * unit};
    const double opacity = opacity_over(overlay, scene, (Pane){corner, size});
    name.style.ink = ink_faded(name.style.ink, opacity);
    brief.style.ink = ink_faded(brief.style.ink, opacity);
    overlay_panel(overlay, (Pane){corner, size}, 8, ink_faded(INK_PANEL, opacity));
    paragraph_draw(overlay, name, top, 0);
    paragraph_draw(overlay, brief, (Vec){top.x, top.y + name_size.y}, 0);
}

enum { MOST_PHRASES = 5 };

typedef struct Phrase {
    const char *words;
    Ink ink;
} Phrase;

// Phrases side by side on a panel. `align` is the share of its width that lies left of `anchor`.
// Returns that width.
static double draw_phrases(const Overlay *overlay, const Scene *scene, const Phrase *phrases,
                           int count, Vec anchor, double align) {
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
    overlay_panel(overlay, panel, 8, ink_faded(INK_PANEL, opacity_over(overlay, scene, panel)));
    pen = vec_add(pen, (Vec){gap, 24 * unit});
    for (int i = 0; i < count; i++) {
        style.ink = phrases[i].ink;
        font_draw(overlay->window, style, pen, text_of(phrases[i].words));
        pen.x += widths[i] + (widths[i] > 0 ? gap : 0);
    }
    return width;
}

static double draw_score(const Overlay *overlay, const Scene *scene) {
    const State *state = scene->state;
    const int total = scene->stage->level->loot.count;
    char loot[40] = "";
    if (total > 0) {
        snprintf(loot, sizeof loot, "Loot %d of %d", state->loot_taken, total);
    }
    int keys_held = 0;
    for (int i = 0; i < scene->stage->level->keys.count; i++) {
        keys_held += state_flag(scene->stage, state, FLAG_KEY_HELD, i);
    }
    char keys[24] = "";
    if (keys_held > 0) {
        snprintf(keys, sizeof keys, "Keys %d", keys_held);
    }
    char stones[24] = "";
    if (scene->stage->level->stones > 0) {
        snprintf(stones, sizeof stones, "Stones %d", state->player.stones);
    }
    const NumberText clock = format_clock(state->tick);
    const Phrase phrases[] = {
        {stones, state->player.stones > 0 ? INK_TEXT : INK_QUIET},
        {keys, INK_TITLE},
        {loot, ink_of(COLOUR_LOOT)},
        {state->times_seen > 0 ? "Seen" : "Unseen", state->times_seen > 0 ? INK_ALARM : INK_QUIET},
        {clock.chars, INK_TEXT},
    };
    const Vec anchor = {overlay->size.x - MARGIN * overlay->unit, MARGIN * overlay->unit};
    return draw_phrases(overlay, scene, phrases, COUNT_OF(phrases), anchor, 1);
}

// What stands between the player and being seen.
static Phrase cover_of(const Scene *scene) {
    const Player *player = &scene->state->player;
    if (map_terrain(&scene->stage->level->map, hex_at(player->position))->hides) {
        return player->gait == GAIT_CROUCH ? (Phrase){"Hidden in the grass", ink_of(COLOUR_EXIT)}
                                           : (Phrase){"Crouch to hide", INK_TEXT};
    }
    return vision_is_lit(scene->stage, scene->state, player->position)
               ? (Phrase){"In lamplight", ink_of(COLOUR_LOOT)}
               : (Phrase){"In shadow", INK_QUIET};
}

static void draw_stance(const Overlay *overlay, const Scene *scene) {
    const Player *player = &scene->state->player;
    const bool loud = player->gait == GAIT_WALK &&
                      map_terrain(&scene->stage->level->map, hex_at(player->position))->loud;
    const Phrase phrases[] = {{GAIT_LABELS[player->gait], INK_TEXT},
                              cover_of(scene),
                              {loud ? "Loud ground" : "", INK_TITLE}};
    const Vec anchor = {MARGIN * overlay->unit, overlay->size.y - (MARGIN + 36) * overlay->unit};
    draw_phrases(overlay, scene, phrases, COUNT_OF(phrases), anchor, 0);
}

static const Hint *nearest_hint(const Scene *scene) {
    const Level *level = scene->stage->level;
    const Hint *nearest = NULL;
    Fixed reach = HINT_DISTANCE;
    for (int i = 0; i < level->hints.count; i++) {
        const Hint *hint = &level->hints.items[i];
        if (point_within(hint->position, scene->state->player.position, reach)) {
            nearest = hint;
            reach = point_distance(hint->position, scene->state->player.position);
        }
    }
    return nearest;
}

void hud_advance(Hud *hud, const Scene *scene, double seconds) {
    const Hint *wanted = nearest_hint(scene);
    hud->hint_opacity += (wanted == hud->hint ? seconds : -seconds) / FADE_SECONDS;
    hud->hint_opacity = real_clamp(hud->hint_opacity, 0, hud->hint ? 1 : 0);
    hud->hint = hud->hint_opacity > 0 ? hud->hint : wanted;
    hud->notice_seconds -= seconds;
    barks_advance(&hud->barks, seconds);
}

static void draw_messages(const Hud *hud, const Overlay *overlay, const Scene *scene,
                          const HintKeys *keys) {
    const double middle = overlay->size.x / 2;
    if (hud->hint) {
        const Vec bottom = {middle, overlay->size.y - 62 * overlay->unit};
        const HintLayout hint = hint_lay_out(overlay, hud->hint->text, keys, bottom);
        overlay_panel(
            overlay, hint.panel, 8,
            ink_faded(INK_PANEL, hud->hint_opacity * opacity_over(overlay, scene, hint.panel)));
        hint_draw(overlay, &hint, keys, hud->hint_opacity);
    }
    if (hud->notice_seconds > 0) {
        overlay_caption(overlay, text_of(hud->notice), (Vec){middle, 140 * overlay->unit},
                        INK_TITLE, hud->notice_seconds / FADE_SECONDS);
    }
}

void hud_draw(const Hud *hud, const Overlay *overlay, const Scene *scene, const HintKeys *keys) {
    draw_goal(hud, overlay, scene, draw_score(overlay, scene));
    if (scene->state->outcome == OUTCOME_PLAYING) {
        draw_stance(overlay, scene);
        draw_messages(hud, overlay, scene, keys);
    }
    badges_draw(overlay, scene);
    barks_draw(&hud->barks, overlay, scene);
}

#include "game/hud/announcements.h"

#include "game/hud/arrow.h"
#include "game/hud/message_rows.h"
#include "game/hud/scene_overlay.h"
#include "game/widgets/widgets.h"

#include <string.h>

#define CHANGE_SECONDS 5.0
#define FADE_SECONDS 0.25
// The player is busy, so a page stays for this many times as long as it takes to read.
#define READING_SLACK 1.25

// In units.
#define WIDEST 540.0
#define PADDING 16.0
#define ROW_HEIGHT 27.0
#define ARROW_WIDTH 28.0
#define SIGN_HEIGHT 28.0
#define OVER_THING 62.0
// A sign for what is out of view keeps inside the one that points to the goal.
#define SIGN_MARGINS ((Vec){70, 112})

enum { PAGE_COLUMNS = 130, MOST_PAGE_LINES = 5 };

static const struct {
    const char *tag; // on its arrow
    const char *one, *several;
} WORDS[CHANGE_COUNT] = {
    [CHANGE_BELL_RUNG] = {"Bell", "The bell is ringing", "The bells are ringing"},
    [CHANGE_BELL_SILENT] = {"Cut rope", "The bell is silent: its rope is cut",
                            "The bells are silent: their ropes are cut"},
    [CHANGE_DOOR_BARRED] = {"Barred", "A door is barred", "Doors are barred"},
    [CHANGE_DOOR_OPENED] = {"Open", "A door opens", "Doors open"},
    [CHANGE_LAMP_LIT] = {"Lit", "A lamp is lit", "Lamps are lit"},
    [CHANGE_LAMP_DOUSED] = {"Dark", "A lamp goes out", "Lamps go out"},
    [CHANGE_GUARD_WOKEN] = {"Awake", "A sleeper wakes", "Sleepers wake"},
    [CHANGE_GUARD_SENT] = {"Guard moves", "A guard is sent to a new post",
                           "Guards are sent to new posts"},
};

static void note_change(Announcements *announcements, const Sim *sim, Change change, Point place,
                        bool is_told) {
    ChangeNews *news = &announcements->changes[change];
    const Point player = sim->state->player.position;
    if (news->seconds_left <= 0 || news->tick != sim->state->tick) {
        *news = (ChangeNews){CHANGE_SECONDS, sim->state->tick, .place = place};
    } else if (point_distance(player, place) < point_distance(player, news->place)) {
        news->place = place;
    }
    news->count += !is_told;
}

static const Trigger *trigger_of(const Sim *sim, const Event *event) {
    return event->kind == EVENT_TRIGGER_FIRED ? &sim->stage->level->triggers.items[event->subject]
                                              : NULL;
}

bool announcements_have_saying(const Sim *sim, const Trigger *trigger) {
    for (int i = 0; i < sim->event_count; i++) {
        const Trigger *other = trigger_of(sim, &sim->events[i]);
        if (other && other->effect == EFFECT_SAY &&
            (!trigger || (other->kind == trigger->kind && other->subject == trigger->subject))) {
            return true;
        }
    }
    return false;
}

// `next` is the event after the trigger's, which is the change that it made, if it made one.
static void note_trigger(Announcements *announcements, const Sim *sim, const Trigger *trigger,
                         Event next) {
    static const Change CHANGES[EFFECT_KIND_COUNT] = {
        [EFFECT_OPEN] = CHANGE_DOOR_OPENED, [EFFECT_SHUT] = CHANGE_DOOR_BARRED,
        [EFFECT_LIGHT] = CHANGE_LAMP_LIT,   [EFFECT_DOUSE] = CHANGE_LAMP_DOUSED,
        [EFFECT_WAKE] = CHANGE_GUARD_WOKEN, [EFFECT_SEND] = CHANGE_GUARD_SENT};
    const EffectKind effect = trigger->effect;
    const ThingKind kind = effect == EFFECT_OPEN || effect == EFFECT_SHUT ? THING_DOOR : THING_LAMP;
    const bool has_changed = effect <= EFFECT_DOUSE && next.kind == EVENT_THING_CHANGED &&
                             next.change.kind == kind && next.subject == trigger->target;
    Point place;
    if (has_changed || effect == EFFECT_SHUT) {
        place = sim->stage->things[kind][trigger->target].position;
    } else if (effect == EFFECT_WAKE && next.kind == EVENT_GUARD_REACTED &&
               next.cause == CAUSE_SENT) {
        place = sim->state->guards[trigger->target].position;
    } else if (effect == EFFECT_SEND) {
        place = trigger->round.stops.items[0].position;
    } else {
        return;
    }
    note_change(announcements, sim, CHANGES[effect], place,
                announcements_have_saying(sim, trigger));
}

static void turn_page(Announcements *announcements) {
    Text *sayings = announcements->sayings;
    announcements->page = page_take(&sayings[0], PAGE_COLUMNS);
    announcements->page.seconds *= READING_SLACK;
    if (sayings[0].length == 0) {
        memmove(sayings, sayings + 1, (size_t)--announcements->saying_count * sizeof *sayings);
    }
}

void announcements_hear(Announcements *announcements, const Sim *sim) {
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const Trigger *trigger = trigger_of(sim, event);
        if (event->kind == EVENT_BELL_RUNG || event->kind == EVENT_BELL_TRIED) {
            // A `say` was written for a bell that rings.
            const bool rings = event->kind == EVENT_BELL_RUNG;
            note_change(announcements, sim, rings ? CHANGE_BELL_RUNG : CHANGE_BELL_SILENT,
                        sim->stage->things[THING_BELL][event->subject].position,
                        rings && announcements_have_saying(sim, NULL));
        } else if (trigger && trigger->effect != EFFECT_SAY) {
            note_trigger(announcements, sim, trigger, i + 1 < sim->event_count ? event[1] : *event);
        } else if (trigger && announcements->saying_count < MOST_SAYINGS) {
            announcements->sayings[announcements->saying_count++] = trigger->text;
        }
    }
}

const char *announcements_line(const Announcements *announcements, Change change) {
    const ChangeNews *news = &announcements->changes[change];
    if (news->seconds_left <= 0 || news->count == 0) {
        return NULL;
    }
    return news->count == 1 ? WORDS[change].one : WORDS[change].several;
}

// Until there are no more words to show.
static double seconds_left(const Announcements *announcements) {
    double seconds = announcements->saying_count > 0 ? INFINITY : announcements->page.seconds;
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        if (announcements_line(announcements, change)) {
            seconds = real_max(seconds, announcements->changes[change].seconds_left);
        }
    }
    return seconds;
}

void announcements_advance(Announcements *announcements, double seconds) {
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        announcements->changes[change].seconds_left -= seconds;
    }
    announcements->page.seconds -= seconds;
    if (announcements->page.seconds <= 0) {
        announcements->page = (Page){0};
        if (announcements->saying_count > 0) {
            turn_page(announcements);
        }
    }
    if (seconds_left(announcements) <= 0) {
        announcements->placement = (Placement){0};
    }
}

// Over the place, or else at the edge of the window on the way to it. It steps toward the middle
// row of the window, past any message or earlier sign.
static Pane place_sign(const Overlay *overlay, Vec target, double width, const Places *others) {
    const Vec size = {width, SIGN_HEIGHT * overlay->unit};
    const Vec least = vec_scale(SIGN_MARGINS, overlay->unit);
    const Vec most = vec_sub(vec_sub(overlay->size, least), size);
    Pane sign = {{real_clamp(target.x - width / 2, least.x, most.x),
                  real_clamp(target.y - OVER_THING * overlay->unit - size.y / 2, least.y, most.y)},
                 size};
    const double step = copysign(size.y + 4 * overlay->unit, overlay->size.y / 2 - sign.corner.y);
    while (occlusion_first_overlap(sign, others->taken, others->taken_count) ||
           occlusion_first_overlap(sign, others->panes, others->count)) {
        sign.corner.y += step;
    }
    return sign;
}

void announcements_draw_signs(const Announcements *announcements, const Overlay *overlay,
                              const Scene *scene, Places others) {
    const double unit = overlay->unit;
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        const ChangeNews *news = &announcements->changes[change];
        if (news->seconds_left <= 0) {
            continue;
        }
        const Text tag = text_of(WORDS[change].tag);
        const Vec target = overlay_world_point(overlay, scene, vec_of(news->place));
        TextStyle style = overlay_text_style(overlay, 15, INK_BAR);
        Pane sign = place_sign(overlay, target, font_width(style, tag) + (ARROW_WIDTH + 12) * unit,
                               &others);
        others.panes[others.count++] = sign;
        const double opacity =
            real_min(news->seconds_left / FADE_SECONDS, 1) * occlusion_panel_opacity(overlay, sign);
        const Vec way = vec_sub(target, pane_point(sign, 0.5, 0.5));
        style.ink = ink_faded(INK_BAR, opacity);
        overlay_panel(overlay, sign, 12, ink_faded(INK_FOCUS, opacity));
        arrow_draw(overlay, pane_point(pane_take_left(&sign, ARROW_WIDTH * unit), 0.52, 0.5), way,
                   9, style.ink);
        overlay_label(overlay, style, tag, sign, 0);
    }
}

static Paragraph page_of(const Announcements *announcements, const Overlay *overlay,
                         double opacity) {
    const double width =
        real_min(WIDEST * overlay->unit, overlay->size.x - 4 * PADDING * overlay->unit);
    return (Paragraph){overlay_text_style(overlay, 19, ink_faded(INK_TITLE, opacity)),
                       announcements->page.text, width, MOST_PAGE_LINES};
}

static TextStyle line_style(const Overlay *overlay, double opacity) {
    return overlay_text_style(overlay, 18, ink_faded(INK_TEXT, opacity));
}

static Vec size_of(const Announcements *announcements, const Overlay *overlay) {
    Vec size = paragraph_size(page_of(announcements, overlay, 1));
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        const char *line = announcements_line(announcements, change);
        if (line) {
            const double width = font_width(line_style(overlay, 1), text_of(line));
            size = (Vec){real_max(size.x, width + (ARROW_WIDTH + 2) * overlay->unit),
                         size.y + ROW_HEIGHT * overlay->unit};
        }
    }
    return vec_along(size, (Vec){2, 1}, PADDING * overlay->unit);
}

static void draw_words(const Announcements *announcements, const Overlay *overlay,
                       const Scene *scene, Pane panel, double shown) {
    const double unit = overlay->unit;
    const double clear = occlusion_panel_opacity(overlay, panel);
    const double opacity = shown * occlusion_words_opacity(clear);
    overlay_panel(overlay, panel, 4, ink_faded(INK_CARD, shown * clear));
    Pane room = panel;
    overlay_panel(overlay, pane_take_left(&room, 3 * unit), 0, ink_faded(INK_FOCUS, opacity));
    room = pane_inset(panel, PADDING * unit, PADDING / 2 * unit);
    const Paragraph page = page_of(announcements, overlay, opacity);
    paragraph_draw(overlay, page, pane_take_top(&room, paragraph_size(page).y).corner, 0);
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        const char *line = announcements_line(announcements, change);
        if (line) {
            Pane row = pane_take_top(&room, ROW_HEIGHT * unit);
            const Vec way =
                vec_sub(vec_of(announcements->changes[change].place), scene->player.position);
            arrow_draw(overlay, pane_point(pane_take_left(&row, ARROW_WIDTH * unit), 0.35, 0.5),
                       way, 9, ink_faded(INK_FOCUS, opacity));
            overlay_label(overlay, line_style(overlay, opacity), text_of(line), row, 0);
        }
    }
}

Pane announcements_draw(Announcements *announcements, const Overlay *overlay, const Scene *scene,
                        Places places, double seconds) {
    const double opacity = real_min(seconds_left(announcements) / FADE_SECONDS, 1);
    if (opacity <= 0) {
        return (Pane){0};
    }
    message_rows_add(&places, overlay, size_of(announcements, overlay), ROWS_UNDER_NOTICE);
    Placement *placement = &announcements->placement;
    occlusion_place(placement, overlay, &places, seconds);
    for (int i = 0; i < places.count; i++) {
        if (placement->opacities[i] > 0) {
            draw_words(announcements, overlay, scene, places.panes[i],
                       opacity * placement->opacities[i]);
        }
    }
    return places.panes[placement->chosen];
}

#include "game/hud/challenge_list.h"

#include "game/view/ground_marks.h"
#include "game/widgets/widgets.h"

#include <stdio.h>

// In units.
#define ROW_HEIGHT 25.0
#define MARK_WIDTH 28.0
#define TITLE_WIDTH 116.0
#define STANDING_WIDTH 96.0

ChallengeList challenge_list_of(const Stage *stage, const State *state, int rewinds,
                                ChallengeSet held) {
    const ChallengeSet met = challenges_earned(stage, state, rewinds);
    return (ChallengeList){
        challenges_offered(stage->level), held, met,
        .missed = state->outcome == OUTCOME_WON ? ~met : challenges_broken(state, rewinds)};
}

double challenge_list_height(const Overlay *overlay, ChallengeList list) {
    return challenges_count(list.offered) * ROW_HEIGHT * overlay->unit;
}

double challenge_list_height_within(const Overlay *overlay, ChallengeList list, double room) {
    const double whole = challenge_list_height(overlay, list);
    // A pane that was cut to that very height may come out a hair short.
    return whole <= room + 1 ? whole : real_min(whole, ROW_HEIGHT * overlay->unit);
}

static ChallengeSet earned_of(ChallengeList list) {
    return (list.held | (list.is_practice ? 0 : list.met)) & list.offered;
}

void challenge_list_draw_mark(const Overlay *overlay, Vec centre, double radius, bool is_earned,
                              double opacity) {
    overlay_regular(overlay, centre, radius, 4,
                    ink_faded(is_earned ? INK_FOCUS : INK_QUIET, opacity));
    if (!is_earned) {
        overlay_regular(overlay, centre, radius - 2.4, 4, ink_faded(INK_BAR, opacity));
    }
}

static void draw_row(const Overlay *overlay, ChallengeList list, ChallengeKind kind, Pane row,
                     double opacity) {
    const double unit = overlay->unit;
    const ChallengeSet bit = challenge_bit(kind);
    const bool is_earned = earned_of(list) & bit;
    const char *standing = is_earned ? "earned" : "";
    Ink ink = INK_TITLE;
    if (list.met & bit) {
        standing = list.is_practice ? "met in practice" : "earned";
        ink = ink_of(COLOUR_EXIT);
    } else if (list.missed & bit) {
        standing = is_earned ? "not this time" : "missed";
        ink = INK_QUIET;
    }
    challenge_list_draw_mark(overlay,
                             pane_point(pane_take_left(&row, MARK_WIDTH * unit), 0.35, 0.5), 8,
                             is_earned, opacity);
    overlay_label(overlay, overlay_text_style(overlay, 16, ink_faded(INK_TEXT, opacity)),
                  text_of(CHALLENGE_TYPES[kind].title), pane_take_left(&row, TITLE_WIDTH * unit),
                  0);
    overlay_label(overlay, overlay_text_style(overlay, 15, ink_faded(ink, opacity)),
                  text_of(standing), pane_take_right(&row, STANDING_WIDTH * unit), 1);
    overlay_label(overlay, overlay_text_style(overlay, 15, ink_faded(INK_QUIET, opacity)),
                  text_of(CHALLENGE_TYPES[kind].demand), row, 0);
}

static void draw_count(const Overlay *overlay, ChallengeList list, Pane row, double opacity) {
    char words[48];
    snprintf(words, sizeof words, "%d of %d challenges earned", challenges_count(earned_of(list)),
             challenges_count(list.offered));
    challenge_list_draw_mark(
        overlay, pane_point(pane_take_left(&row, MARK_WIDTH * overlay->unit), 0.35, 0.5), 8,
        earned_of(list) != 0, opacity);
    overlay_label(overlay, overlay_text_style(overlay, 16, ink_faded(INK_TEXT, opacity)),
                  text_of(words), row, 0);
}

static double title_width(const Overlay *overlay, ChallengeKind kind) {
    return font_width(overlay_text_style(overlay, 15, INK_TEXT),
                      text_of(CHALLENGE_TYPES[kind].title)) +
           (MARK_WIDTH + 6) * overlay->unit;
}

void challenge_list_draw_titles(const Overlay *overlay, ChallengeList list, Pane row) {
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (list.offered & challenge_bit(kind) && title_width(overlay, kind) <= row.size.x) {
            const bool is_earned = earned_of(list) & challenge_bit(kind);
            Pane cell = pane_take_left(&row, title_width(overlay, kind));
            challenge_list_draw_mark(
                overlay, pane_point(pane_take_left(&cell, 20 * overlay->unit), 0.35, 0.5), 7,
                is_earned, 1);
            overlay_label(overlay,
                          overlay_text_style(overlay, 15, is_earned ? INK_TITLE : INK_TEXT),
                          text_of(CHALLENGE_TYPES[kind].title), cell, 0);
        }
    }
}

void challenge_list_draw(const Overlay *overlay, ChallengeList list, Pane *room, double opacity) {
    const double height = challenge_list_height_within(overlay, list, room->size.y);
    if (height < challenge_list_height(overlay, list)) {
        draw_count(overlay, list, pane_take_top(room, height), opacity);
        return;
    }
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (list.offered & challenge_bit(kind)) {
            draw_row(overlay, list, kind, pane_take_top(room, ROW_HEIGHT * overlay->unit), opacity);
        }
    }
}

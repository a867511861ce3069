#include "game/screens/play/cards.h"

#include "game/sim/win.h"
#include "game/view/ground_marks.h"
#include "game/widgets/widgets.h"

#include <stdio.h>

enum { BUTTONS_IN_A_ROW = 3, NEWS_LINE = CARD_LINES - 1 };

// In units.
#define CARD_WIDTH 600.0
#define TITLE_HEIGHT 60.0
#define SCORE_WIDTH 136.0
#define SCORES_HEIGHT 68.0
#define BUTTON_PITCH 46.0
#define CHALLENGES_WIDTH 440.0
#define ROOMY_HEIGHT 600.0
#define PADDING 14.0

static Score loot_score(const Sim *sim, bool won) {
    const int needed = win_needed_count(sim->stage->level);
    const int taken = win_needed_taken(sim->stage, sim->state);
    const int extra = sim->stage->level->optional_loot.count;
    const int extra_taken = sim->state->loot_taken - taken;
    Score loot = {.label = "loot", .good = won};
    if (needed == 0) {
        loot = (Score){.label = "extra loot", .good = won && extra_taken == extra};
    } else if (extra > 0) {
        snprintf(loot.label, sizeof loot.label, "loot, %d of %d extra", extra_taken, extra);
    }
    snprintf(loot.value, sizeof loot.value, "%d of %d", needed > 0 ? taken : extra_taken,
             needed > 0 ? needed : extra);
    return loot;
}

static void add_scores(const Run *run, Card *card) {
    const State *state = run->sim->state;
    const Level *level = run->sim->stage->level;
    const bool won = state->outcome == OUTCOME_WON;
    Score *time = &card->scores[card->score_count++];
    *time = (Score){.label = "time", .good = won && state->tick <= level->par};
    snprintf(time->value, sizeof time->value, "%s", format_clock_tenths(state->tick).chars);
    if (level->par > 0) {
        snprintf(time->label, sizeof time->label, "%s %.10s", time->good ? "within par," : "par is",
                 format_clock(level->par).chars);
    }
    if (level->things[THING_LOOT].count > 0) {
        card->scores[card->score_count++] = loot_score(run->sim, won);
    }
    Score *seen = &card->scores[card->score_count++];
    *seen = (Score){.good = state->times_seen == 0};
    snprintf(seen->value, sizeof seen->value, "%d", state->times_seen);
    snprintf(seen->label, sizeof seen->label, "time%s seen", plural(state->times_seen));
    const int count = run_result(run).rewinds;
    Score *rewinds = &card->scores[card->score_count++];
    *rewinds = (Score){.good = won && count == 0};
    snprintf(rewinds->value, sizeof rewinds->value, "%d", count);
    snprintf(rewinds->label, sizeof rewinds->label, "rewind%s", plural(count));
}

static void describe_win(const Run *run, const Times *best, Card *card) {
    static const char *const WORDS[RATING_COUNT] = {
        [RATING_AWAY] = "They know your face. Go unseen for a second star.",
        [RATING_GHOST] = "Nobody saw you. Beat par as well for a third star.",
        [RATING_NIGHTJAR] = "Swift and unseen. Nobody will know that you came."};
    card->rating = times_rate(run_times(run), run->sim->stage->level->par);
    card->title = RATING_NAMES[card->rating];
    card->ink = card->rating == RATING_AWAY ? INK_TITLE : ink_of(COLOUR_EXIT);
    card->after = run->sim->stage->level->after;
    snprintf(card->lines[0], CARD_LINE_BYTES, "%s", WORDS[card->rating]);
    if (!best) {
        return;
    }
    const Times own = run_times(run);
    const bool is_best = best->unseen != NO_TIME || own.unseen != NO_TIME
                             ? own.unseen <= best->unseen
                             : own.won <= best->won;
    if (is_best) {
        snprintf(card->lines[1], CARD_LINE_BYTES, "Your best yet.%s",
                 run->is_best ? " Next time it will race you." : "");
    } else {
        snprintf(card->lines[1], CARD_LINE_BYTES, "Your best is %s%s.",
                 format_clock_tenths(times_best(*best)).chars,
                 best->unseen != NO_TIME ? ", unseen" : "");
    }
}

// Being pulled out is a leap from the hiding place, which getting out is not. One who
// then gets clear of it is caught in the open.
static bool was_pulled_out(const State *state) {
    const Player *player = &state->player;
    return player->animation == ANIMATION_EMERGE &&
           point_equal(player->leapt_from, player->animation_at) &&
           point_within(player->position, player->leapt_from, 3 * FIXED_ONE / 2);
}

static void describe_catch(const Run *run, Card *card) {
    // By a person and by a hound; in the open and out of hiding.
    static const struct {
        const char *deed, *advice;
    } WORDS[2][2] = {
        {{"has you by the collar.", "When you are seen, run, break the line of sight, and hide."},
         {"hauls you out by the ankle.",
          "Hide while nobody is watching, and well away from where they search."}},
        {{"has your cloak in its teeth.",
          "A hound outruns you. Lose it in water, or shut a door on it."},
         {"sniffs you out, and drags you into the open.",
          "No hiding place fools a nose, and keeping still spreads your scent."}}};
    const Sim *sim = run->sim;
    const int captor = sim->state->caught_by;
    const bool is_animal = stage_guard_type(sim->stage, captor)->is_animal;
    const bool was_hidden = was_pulled_out(sim->state);
    card->title = "Caught";
    card->ink = INK_ALARM;
    snprintf(card->lines[0], CARD_LINE_BYTES, "%.*s %s",
             TEXT_ARG(sim->stage->level->guards.items[captor].name),
             WORDS[is_animal][was_hidden].deed);
    snprintf(card->lines[1], CARD_LINE_BYTES, "%s", WORDS[is_animal][was_hidden].advice);
}

ChallengeList cards_challenges(const Run *run, const Record *best) {
    ChallengeList list = challenge_list_of(run->sim->stage, run->sim->state,
                                           run_result(run).rewinds, best ? best->challenges : 0);
    list.is_practice = !best;
    return list;
}

static Card describe(const Run *run, const Record *best) {
    const Outcome outcome = run->sim->state->outcome;
    Card card = {0};
    if (outcome == OUTCOME_WON) {
        describe_win(run, best ? &best->times : NULL, &card);
        card.challenges = cards_challenges(run, best);
    } else {
        describe_catch(run, &card);
    }
    add_scores(run, &card);
    const char *failure = run_save_failure(run);
    if (failure) {
        snprintf(card.lines[2], CARD_LINE_BYTES, "The recording could not be saved: %s.", failure);
    }
    return card;
}

// What a key does in place of choosing from a card, or ACTION_NONE.
static Action action_of(Choice choice) {
    static const Action ACTIONS[CHOICE_COUNT] = {
        [CHOICE_NONE] = ACTION_NONE,     [CHOICE_RESUME] = ACTION_PAUSE,
        [CHOICE_NEXT] = ACTION_NONE,     [CHOICE_REWIND] = ACTION_REWIND,
        [CHOICE_RETRY] = ACTION_RETRY,   [CHOICE_WHY] = ACTION_WHY,
        [CHOICE_SETTINGS] = ACTION_NONE, [CHOICE_RUNS] = ACTION_NONE,
        [CHOICE_KEEP] = ACTION_NONE,     [CHOICE_LEAVE] = ACTION_QUIT};
    return ACTIONS[choice];
}

void cards_add_buttons(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits) {
    const State *state = run->sim->state;
    const bool is_paused = state->outcome == OUTCOME_PLAYING;
    const char *retry = is_paused ? "Start again" : "Try again";
    const char *const labels[CHOICE_COUNT] = {
        [CHOICE_RESUME] = is_paused ? "Resume" : NULL,
        [CHOICE_NEXT] = state->outcome == OUTCOME_WON || exits.bars_retry ? exits.next : NULL,
        [CHOICE_REWIND] = run_can_rewind(run) ? "Rewind" : NULL,
        [CHOICE_RETRY] = exits.bars_retry ? NULL : retry,
        [CHOICE_WHY] = state->times_seen > 0 ? "Why seen?" : NULL,
        [CHOICE_SETTINGS] = is_paused && exits.has_settings ? "Settings" : NULL,
        [CHOICE_RUNS] = exits.has_runs ? "Runs" : NULL,
        [CHOICE_KEEP] = exits.has_keep ? "Keep" : NULL,
        [CHOICE_LEAVE] = exits.leave};
    const Device device = window_device(menu->overlay.window);
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        const Action action = action_of(choice);
        Item item = {ITEM_BUTTON, (int)choice, .label = labels[choice]};
        const KeyCode key =
            action == ACTION_NONE ? KEY_NONE : bindings_key(bindings, action, device);
        if (key != KEY_NONE && key_is_on_pad(key) == (device != DEVICE_KEYBOARD) &&
            (key == KEY_ESCAPE || !menu_reserves(key))) {
            item.key = key_label(key, device);
        }
        if (item.label) {
            menu_add(menu, item);
        }
    }
}

static Paragraph line_of(const Overlay *overlay, const Card *card, int index, double opacity) {
    const Ink usual = index == 0 ? INK_TEXT : INK_QUIET;
    const Ink ink = ink_faded(index == NEWS_LINE ? INK_FOCUS : usual, opacity);
    return (Paragraph){overlay_text_style(overlay, 17, ink), text_of(card->lines[index]),
                       (CARD_WIDTH - 3 * PADDING) * overlay->unit, 2};
}

static Paragraph after_of(const Overlay *overlay, const Card *card, double opacity) {
    // A window with large text has few lines to spare.
    const bool is_cramped = overlay->size.y < ROOMY_HEIGHT * overlay->unit;
    return (Paragraph){
        overlay_text_style(overlay, is_cramped ? 16 : 19, ink_faded(INK_TITLE, opacity)),
        card->after, (CARD_WIDTH - 4 * PADDING) * overlay->unit, is_cramped ? 3 : 6};
}

static double after_height(const Overlay *overlay, const Card *card) {
    return card->after.length > 0
               ? paragraph_size(after_of(overlay, card, 1)).y + PADDING * overlay->unit
               : 0;
}

Card cards_lay_out(Menu *menu, const Run *run, const Bindings *bindings, CardExits exits,
                   const Record *best, Vec player) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    Card card = describe(run, best);
    snprintf(card.lines[NEWS_LINE], CARD_LINE_BYTES, "%s", exits.news ? exits.news : "");
    cards_add_buttons(menu, run, bindings, exits);
    const int count = menu->items.count;
    const int rows = (count + BUTTONS_IN_A_ROW - 1) / BUTTONS_IN_A_ROW;
    const int columns = (count + rows - 1) / rows;
    Vec size = vec_scale(
        (Vec){CARD_WIDTH, TITLE_HEIGHT + 2.5 * PADDING + rows * BUTTON_PITCH + SCORES_HEIGHT},
        unit);
    for (int i = 0; i < CARD_LINES; i++) {
        size.y += paragraph_size(line_of(overlay, &card, i, 1)).y;
    }
    size.y += after_height(overlay, &card);
    card.challenges_height =
        challenge_list_height_within(overlay, card.challenges, overlay->size.y - size.y);
    size.y += card.challenges_height;
    const double spare = overlay->size.y - size.y;
    const double margin = real_min(spare / 2, 40 * unit);
    card.pane = (Pane){{(overlay->size.x - size.x) / 2,
                        player.y > overlay->size.y * 0.53 ? margin : spare - margin},
                       size};

    Pane inside = pane_inset(card.pane, PADDING * unit, 0.8 * PADDING * unit);
    const Pane buttons = pane_take_bottom(&inside, rows * BUTTON_PITCH * unit);
    const Vec pitch = {buttons.size.x / columns, BUTTON_PITCH * unit};
    for (int i = 0; i < count; i++) {
        Item *item = &menu->items.items[i];
        item->row = i / columns;
        const double indent = int_max((item->row + 1) * columns - count, 0) / 2.0;
        const Vec offset = {(i % columns + indent) * pitch.x, item->row * pitch.y};
        item->pane = pane_inset((Pane){vec_add(buttons.corner, offset), pitch}, 4 * unit, 4 * unit);
    }
    return card;
}

static void draw_scores(const Overlay *overlay, const Card *card, Vec top, double opacity) {
    const double unit = overlay->unit;
    for (int i = 0; i < card->score_count; i++) {
        const Score *score = &card->scores[i];
        const Ink ink = ink_faded(score->good ? ink_of(COLOUR_EXIT) : INK_TEXT, opacity);
        const Vec at = {top.x + (i - (card->score_count - 1) / 2.0) * SCORE_WIDTH * unit,
                        top.y + 8 * unit};
        const Paragraph value = {overlay_text_style(overlay, 26, ink), text_of(score->value),
                                 SCORE_WIDTH * unit, 1};
        const Paragraph label = {overlay_text_style(overlay, 14, ink_faded(INK_QUIET, opacity)),
                                 text_of(score->label), SCORE_WIDTH * unit, 1};
        paragraph_draw(overlay, value, at, 0.5);
        paragraph_draw(overlay, label, (Vec){at.x, at.y + 34 * unit}, 0.5);
    }
}

static void draw_title(const Overlay *overlay, const Card *card, Pane pane, double opacity) {
    const double unit = overlay->unit;
    const TextStyle style = overlay_title_style(overlay, 44, ink_faded(card->ink, opacity));
    if (card->rating != RATING_NONE) {
        const double stars = 116 * unit;
        const double words = font_width(style, text_of(card->title)) + 24 * unit;
        pane = pane_inset(pane, (pane.size.x - words - stars) / 2, 0);
        widgets_draw_stars(overlay, pane_inset(pane_take_right(&pane, stars), 0, 14 * unit),
                           card->rating, opacity);
    }
    overlay_label(overlay, style, text_of(card->title), pane, 0.5);
}

void cards_draw(const Card *card, const Menu *menu, double opacity) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    widgets_draw_veil(overlay, 0.3 * opacity);
    overlay_panel(overlay, card->pane, 12, ink_faded(INK_CARD, opacity));
    Pane room = pane_inset(card->pane, PADDING * unit, 0.7 * PADDING * unit);
    draw_title(overlay, card, pane_take_top(&room, TITLE_HEIGHT * unit), opacity);
    paragraph_draw(overlay, after_of(overlay, card, opacity),
                   pane_point(pane_take_top(&room, after_height(overlay, card)), 0.5, 0), 0.5);
    for (int i = 0; i < CARD_LINES; i++) {
        const Paragraph line = line_of(overlay, card, i, opacity);
        paragraph_draw(overlay, line,
                       pane_point(pane_take_top(&room, paragraph_size(line).y), 0.5, 0), 0.5);
    }
    draw_scores(overlay, card, pane_point(room, 0.5, 0), opacity);
    pane_take_top(&room, (SCORES_HEIGHT + PADDING / 2) * unit);
    room = pane_inset(pane_take_top(&room, card->challenges_height),
                      (CARD_WIDTH - 2 * PADDING - CHALLENGES_WIDTH) / 2 * unit, 0);
    challenge_list_draw(overlay, card->challenges, &room, opacity);
    widgets_draw(menu, opacity);
}

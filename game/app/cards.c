#include "game/app/cards.h"

#include "game/view/hud.h"
#include "game/view/marks.h"

#include <stdio.h>

// The last moment of a run stays in plain view for this long before its card fades in.
#define RESULT_DELAY 0.25
#define RESULT_FADE 0.25

enum { CARD_LINES = 3, LINE_BYTES = 200, MOST_SCORES = 4, MOST_PROMPTS = 5 };

// In units.
#define CARD_WIDTH 590.0
#define SCORE_WIDTH 136.0
#define SCORES_HEIGHT 70.0
#define STANCE_WIDTH 380.0

// A figure, with what it is beneath it.
typedef struct Score {
    char value[32], label[32];
    bool good;
} Score;

typedef struct Card {
    const char *title;
    Ink ink;
    char lines[CARD_LINES][LINE_BYTES];
    Score scores[MOST_SCORES];
    int score_count;
    Prompt prompts[MOST_PROMPTS];
    int prompt_count;
} Card;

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

// It takes the half of the window that the player is not in.
static void draw_card(const Overlay *overlay, const Card *card, Vec player, double opacity) {
    const double unit = overlay->unit;
    const double width = CARD_WIDTH * unit;
    Paragraph paragraphs[CARD_LINES + 1] = {
        {overlay_title_style(overlay, 44, ink_faded(card->ink, opacity)), text_of(card->title),
         width, 1}};
    const double scores_height = card->score_count > 0 ? SCORES_HEIGHT * unit : 0;
    double height = 92 * unit + scores_height + paragraph_size(paragraphs[0]).y;
    for (int i = 0; i < CARD_LINES; i++) {
        const Ink ink = ink_faded(i == 0 ? INK_TEXT : INK_QUIET, opacity);
        paragraphs[i + 1] = (Paragraph){overlay_text_style(overlay, 17, ink),
                                        text_of(card->lines[i]), width - 48 * unit, 3};
        height += paragraph_size(paragraphs[i + 1]).y;
    }
    const bool above = player.y > overlay->size.y * 0.53;
    Vec pen = {overlay->size.x / 2, above ? 116 * unit : overlay->size.y - height - 64 * unit};
    draw_panel(overlay->window, (Vec){0, 0}, overlay->size, 0, ink_faded(INK_PANEL, 0.3 * opacity));
    draw_panel(overlay->window, (Vec){pen.x - width / 2, pen.y}, (Vec){width, height}, 12 * unit,
               ink_faded(INK_CARD, opacity));
    pen.y += 14 * unit;
    for (int i = 0; i <= CARD_LINES; i++) {
        paragraph_draw(overlay, paragraphs[i], pen, 0.5);
        pen.y += paragraph_size(paragraphs[i]).y + 2 * unit;
    }
    draw_scores(overlay, card, pen, opacity);
    pen.y += scores_height;
    overlay_prompts(overlay, card->prompts, card->prompt_count, (Vec){pen.x, pen.y + 32 * unit},
                    opacity);
}

static void add_prompt(Card *card, Action action, const char *words) {
    card->prompts[card->prompt_count++] = (Prompt){controls_label(action), words};
}

static void add_usual_prompts(const Run *run, Card *card, const char *retry) {
    if (run->sim->state->times_seen > 0) {
        add_prompt(card, ACTION_WHY, "Why seen?");
    }
    add_prompt(card, ACTION_RETRY, retry);
    add_prompt(card, ACTION_QUIT, "Quit");
}

void cards_draw_pause(const Overlay *overlay, const Run *run, Vec player) {
    Card card = {
        .title = "Paused",
        .ink = INK_TITLE,
        .lines = {"A solid cone sees you in any stance.",
                  "A striped cone sees you unless you crouch.",
                  "Rings show how far your noise carries."},
    };
    add_prompt(&card, ACTION_PAUSE, "Resume");
    add_prompt(&card, ACTION_REWIND, "Rewind");
    add_usual_prompts(run, &card, "Restart");
    draw_card(overlay, &card, player, 1);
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
    if (level->loot.count > 0) {
        Score *loot = &card->scores[card->score_count++];
        *loot = (Score){.label = "loot", .good = won};
        snprintf(loot->value, sizeof loot->value, "%d of %d", state->loot_taken, level->loot.count);
    }
    Score *seen = &card->scores[card->score_count++];
    *seen = (Score){.good = state->times_seen == 0};
    snprintf(seen->value, sizeof seen->value, "%d", state->times_seen);
    snprintf(seen->label, sizeof seen->label, "time%s seen", plural(state->times_seen));
    const int count = run_standing(run).rewinds;
    Score *rewinds = &card->scores[card->score_count++];
    *rewinds = (Score){.good = won && count == 0};
    snprintf(rewinds->value, sizeof rewinds->value, "%d", count);
    snprintf(rewinds->label, sizeof rewinds->label, "rewind%s", plural(count));
}

static void describe_win(const Run *run, Card *card) {
    const bool ghost = run->sim->state->times_seen == 0;
    card->title = ghost ? "Ghost" : "Away";
    card->ink = ghost ? ink_of(COLOUR_EXIT) : INK_TITLE;
    snprintf(card->lines[0], LINE_BYTES,
             ghost ? "You are away, and nobody saw you."
                   : "They know your face. A ghost is never seen.");
    if (run->is_best) {
        snprintf(card->lines[1], LINE_BYTES, "Your best yet. Next time it will race you.");
    } else if (run_has_best(run)) {
        const Standing *best = &run->archive->best;
        snprintf(card->lines[1], LINE_BYTES, "Your best is %s%s.",
                 format_clock_tenths(best->ticks).chars, best->times_seen == 0 ? ", unseen" : "");
    }
}

static void describe_catch(const Run *run, Card *card) {
    const Text name = run->sim->stage->level->rounds.items[run->sim->state->caught_by].guard_name;
    card->title = "Caught";
    card->ink = INK_ALARM;
    snprintf(card->lines[0], LINE_BYTES, "%.*s has you by the collar.", TEXT_ARG(name));
    snprintf(card->lines[1], LINE_BYTES,
             "When you are seen, run, break the line of sight, and hide.");
}

void cards_draw_result(const Overlay *overlay, const Run *run, Vec player, double seconds) {
    Card card = {0};
    if (run_can_rewind(run)) {
        add_prompt(&card, ACTION_REWIND, "Hold to rewind");
    }
    add_usual_prompts(run, &card, "Try again");
    (run->sim->state->outcome == OUTCOME_WON ? describe_win : describe_catch)(run, &card);
    add_scores(run, &card);
    const char *failure = run_save_failure(run);
    if (failure) {
        snprintf(card.lines[2], LINE_BYTES, "The recording could not be saved: %s.", failure);
    }
    draw_card(overlay, &card, player, real_ease(RESULT_DELAY, RESULT_DELAY + RESULT_FADE, seconds));
}

void cards_draw_rewind(const Overlay *overlay, double opacity) {
    overlay_caption(overlay, text_of("Rewinding. Let go to play on."),
                    (Vec){overlay->size.x / 2, 140 * overlay->unit}, INK_TITLE, opacity);
}

void cards_draw_keys(const Overlay *overlay, const Run *run, double opacity) {
    Prompt prompts[7] = {{controls_movement_label(), "Move"},
                         {controls_label(ACTION_RUN), "Run"},
                         {controls_label(ACTION_CROUCH), "Crouch"}};
    int count = 3;
    if (run->sim->stage->level->stones > 0) {
        prompts[count++] = (Prompt){controls_label(ACTION_THROW), "Throw"};
    }
    prompts[count++] = (Prompt){controls_label(ACTION_REWIND), "Rewind"};
    prompts[count++] = (Prompt){controls_label(ACTION_PAUSE), "Pause"};
    if (run_has_best(run)) {
        prompts[count++] = (Prompt){controls_label(ACTION_RIVAL), "Best run"};
    }
    // A narrow window loses the last, rather than cover the player's stance.
    const double room = overlay->size.x - (STANCE_WIDTH + 34) * overlay->unit;
    count = overlay_prompts_that_fit(overlay, prompts, count, room);
    const double half_width = overlay_prompts_width(overlay, prompts, count) / 2;
    const Vec centre = {overlay->size.x - half_width - 24 * overlay->unit,
                        overlay->size.y - 32 * overlay->unit};
    overlay_prompt_bar(overlay, prompts, count, centre, opacity);
}

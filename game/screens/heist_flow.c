#include "game/screens/heist_flow.h"

#include "game/screens/app_internal.h"
#include "game/screens/heist_panels.h"

#include <stdio.h>

// Six digits are easy to tell to a friend.
enum { RANDOM_SEEDS = 1000000 };

uint32_t heist_flow_take_seed(App *app) {
    HeistFlow *flow = &app->heists;
    const uint32_t seed = flow->spare_seed;
    flow->rng.state = hash_add(flow->rng.state, system_milliseconds());
    flow->spare_seed = rng_next(&flow->rng) % RANDOM_SEEDS;
    return seed;
}

void heist_flow_open(App *app, bool may_use_threads) {
    app->heists.supply = heist_supply_open(app->arena, app->catalogue, may_use_threads);
    heist_flow_take_seed(app);
}

HeistOffer heist_flow_tonight(const App *app) {
    const Date today = app->heists.today;
    const HeistSeed seed = {(uint32_t)today, today == NO_DATE ? 0 : USUAL_DIFFICULTY};
    return (HeistOffer){HEIST_TONIGHT, seed, .night = today};
}

HeistOffer heist_flow_endless(const App *app) {
    EndlessRun run = heist_records_latest_run(&app->profile->progress.heists);
    if (!endless_is_alive(run)) {
        run = (EndlessRun){.seed = app->heists.spare_seed, .depth = 1};
    }
    return (HeistOffer){HEIST_ENDLESS, endless_heist_at(run, run.depth), .run = run};
}

// The one that the card of a win leads to, or a zeroed seed.
static HeistSeed seed_after_chosen(const HeistFlow *flow) {
    const HeistOffer *heist = &flow->chosen;
    if (heist->mode == HEIST_ENDLESS) {
        return endless_heist_at(heist->run, heist->run.depth + 1);
    }
    return heist->mode == HEIST_SEED ? (HeistSeed){flow->spare_seed, heist->seed.difficulty}
                                     : (HeistSeed){0};
}

static HeistSeed awaited_seed(const App *app) {
    switch (app->screen) {
    case SCREEN_TONIGHT:
        return heist_flow_tonight(app).seed;
    case SCREEN_ENDLESS:
        return heist_flow_endless(app).seed;
    case SCREEN_MAKING:
        return app->heists.chosen.seed;
    default:
        return (HeistSeed){0};
    }
}

static HeistSeed likely_seed(const App *app) {
    const LevelEntry *briefed = app->screen == SCREEN_BRIEFING ? app->chosen : NULL;
    const LevelEntry *entry = app->session.play ? app->session.entry : briefed;
    if (entry && entry->is_generated) {
        return seed_after_chosen(&app->heists);
    }
    return app->screen == SCREEN_TITLE ? heist_flow_tonight(app).seed : (HeistSeed){0};
}

static bool brief_if_ready(App *app) {
    const HeistOffer heist = app->heists.chosen;
    LevelEntry *entry = heist_supply_find(app->heists.supply, heist.seed);
    if (entry) {
        const HeistSeed spared[] = {heist.seed, seed_after_chosen(&app->heists),
                                    heist_flow_tonight(app).seed, heist_flow_endless(app).seed};
        // Saving it again makes it the newest, and brings it back if it was pruned.
        heist_supply_store(app->heists.supply, heist.seed);
        heist_store_prune(app->context.data_folder, spared, COUNT_OF(spared));
        app_brief(app, entry);
    }
    return entry != NULL;
}

void heist_flow_choose(App *app, HeistOffer heist) {
    app->heists.chosen = heist;
    app->heists.news[0] = '\0';
    if (!brief_if_ready(app)) {
        app_go(app, SCREEN_MAKING);
        heist_flow_update(app);
    }
}

void heist_flow_choose_seed(App *app, HeistSeed seed) {
    const HeistOffer tonight = heist_flow_tonight(app);
    const Date night = heist_seed_equal(seed, tonight.seed) ? tonight.night : NO_DATE;
    heist_flow_choose(app, (HeistOffer){HEIST_SEED, seed, .night = night});
}

void heist_flow_go_back(App *app) {
    const HeistOffer *heist = &app->heists.chosen;
    if (heist->mode == HEIST_SEED) {
        seed_open(app, &heist->seed);
    } else {
        app_go_afresh(app, heist->mode == HEIST_TONIGHT ? SCREEN_TONIGHT : SCREEN_ENDLESS);
    }
}

void heist_flow_go_on(App *app) {
    const HeistOffer heist = app->heists.chosen;
    const HeistOffer deeper = heist_flow_endless(app);
    if (heist.mode == HEIST_SEED) {
        heist_flow_choose_seed(app, (HeistSeed){heist_flow_take_seed(app), heist.seed.difficulty});
    } else if (heist.mode == HEIST_ENDLESS && deeper.run.number == heist.run.number) {
        heist_flow_choose(app, deeper);
    } else {
        heist_flow_go_back(app);
    }
}

void heist_flow_update(App *app) {
    HeistFlow *flow = &app->heists;
    const HeistSeed awaited = awaited_seed(app);
    app->must_draw |= heist_supply_update(flow->supply, (HeistWants){awaited, likely_seed(app)});
    const int percent = heist_supply_progress(flow->supply, awaited).percent;
    app->must_draw |= percent != flow->shown_percent;
    flow->shown_percent = percent;
    if (app->screen == SCREEN_MAKING) {
        brief_if_ready(app);
    }
}

static bool is_awaiting(const App *app) {
    const HeistSeed seed = awaited_seed(app);
    return seed.difficulty != 0 && !heist_supply_find(app->heists.supply, seed);
}

void heist_flow_give_time(App *app) {
    // What is made ahead has only what the frame leaves, less a little since a slice runs over.
    const int spare = real_floor(window_spare_seconds(app->context.window) * 1000) - 2;
    const bool is_in_menu = app->screen != SCREEN_PLAY && app->screen != SCREEN_WATCH;
    const int most = is_in_menu ? LONG_SLICE_MILLISECONDS : SHORT_SLICE_MILLISECONDS;
    if (is_awaiting(app)) {
        heist_supply_give_time(app->heists.supply, 2 * LONG_SLICE_MILLISECONDS);
    } else if (spare > 0) {
        heist_supply_give_time(app->heists.supply, int_min(spare, most));
    }
}

bool heist_flow_is_busy(const App *app) {
    return is_awaiting(app) || heist_supply_needs_time(app->heists.supply);
}

static void store_outcome(Profile *profile, HeistOffer heist, Outcome outcome) {
    if (heist.mode == HEIST_ENDLESS) {
        endless_note_outcome(profile, heist.run, outcome);
    } else if (heist.night != NO_DATE && outcome == OUTCOME_WON) {
        profile_add_heist_records(profile, &(HeistRecords){.nights = {&heist.night, 1, 1}});
    }
}

static void write_standing(const HeistRecords *records, const HeistOffer *heist, Outcome outcome,
                           Buffer *out) {
    const EndlessRun run = heist_records_run(records, heist->run);
    const int lives = endless_lives(run);
    if (heist->mode == HEIST_ENDLESS && lives == 0) {
        buffer_printf(out, "The run ends at depth %d", run.depth);
    } else if (heist->mode == HEIST_ENDLESS && run.depth > heist->run.depth) {
        buffer_printf(out, "Depth %d is won", heist->run.depth);
    } else if (heist->mode == HEIST_ENDLESS) {
        buffer_printf(out, "%d %s left", lives, heist_panels_lives(lives));
    } else if (heist->night != NO_DATE && outcome == OUTCOME_WON) {
        const int streak = heist_records_streaks(records, heist->night).present;
        buffer_printf(out, "A streak of %d night%s", streak, plural(streak));
    }
}

static void write_news(HeistFlow *flow, const HeistRecords *records, Outcome outcome) {
    Arena scratch = {0};
    Buffer standing = {.arena = &scratch};
    write_standing(records, &flow->chosen, outcome, &standing);
    snprintf(flow->news, sizeof flow->news, "%s%s%s.", buffer_text(&standing).chars,
             standing.length > 0 ? ". " : "", heist_panels_seed(&scratch, flow->chosen.seed));
    arena_free(&scratch);
}

void heist_flow_follow_play(App *app) {
    static const char *const NEXT[HEIST_MODE_COUNT] = {
        [HEIST_TONIGHT] = "Your streak", [HEIST_ENDLESS] = "Next heist", [HEIST_SEED] = "Another"};
    HeistFlow *flow = &app->heists;
    const HeistOffer *heist = &flow->chosen;
    const HeistRecords *records = &app->profile->progress.heists;
    Run *run = &app->session.run;
    const Outcome outcome = run->sim->state->outcome;
    if (outcome == OUTCOME_PLAYING) {
        run->is_catch_final = endless_is_at_stake(app->profile, heist->run);
    } else if (outcome != flow->outcome) {
        store_outcome(app->profile, *heist, outcome);
    }
    if (outcome != flow->outcome || flow->news[0] == '\0') {
        write_news(flow, records, outcome);
    }
    flow->outcome = outcome;
    const bool has_ended_run = heist->mode == HEIST_ENDLESS && outcome != OUTCOME_PLAYING &&
                               !endless_is_alive(heist_records_run(records, heist->run));
    const bool has_folder = app->context.data_folder != NULL;
    play_set_exits(app->session.play,
                   (CardExits){has_ended_run ? "Your record" : NEXT[heist->mode], "Title",
                               .has_settings = true, .has_runs = has_folder, .has_keep = has_folder,
                               .bars_retry = has_ended_run, .news = flow->news});
}

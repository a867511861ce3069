#include "game/check/check.h"

#include "game/check/check_shown_text.h"
#include "game/level_text/read.h"

static void check_reach_afresh(const Stage *stage, Budget *budget, Report *report) {
    Arena arena = {0};
    Reachability *reachability = reachability_new_enough(&arena, stage, budget);
    if (check_reach(reachability, report) == WINNABLE) {
        check_drops(reachability, report);
        check_traps(reachability, report);
        check_holes(reachability, report);
        check_par(reachability, report);
        check_challenges(reachability, report);
    }
    check_events(reachability, report);
    check_sent_rounds(reachability, report);
    check_cast(reachability, report);
    arena_free(&arena);
}

void check_level(const Stage *stage, Budget *budget, Report *report) {
    static const struct {
        const char *subject;
        void (*check)(const Stage *stage, Budget *budget, Report *report);
    } CHECKS[] = {
        {"what the player can reach", check_reach_afresh},
        {"its walls", check_walls},
        {"its doors and windows", check_fittings},
        {"its doorways", check_doorways},
        {"its guards", check_guards},
        {"its events", check_triggers},
    };
    level_warn_of_text(stage->level, report);
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        if (!budget->is_spent) {
            CHECKS[i].check(stage, budget, report);
        }
        if (budget->is_spent) {
            report_file_error(report, stage->level->source->path,
                              "this level is too intricate to finish checking %s",
                              CHECKS[i].subject);
        }
    }
    check_shown_text(stage->level, report);
}

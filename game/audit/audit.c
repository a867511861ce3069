#include "game/audit/audit.h"

#include "game/audit/audit_text.h"

static void audit_reach_afresh(const Stage *stage, Patience *patience, Report *report) {
    Arena arena = {0};
    Ways *ways = ways_new_enough(&arena, stage, patience);
    if (audit_reach(ways, report) == WINNABLE) {
        audit_drops(ways, report);
        audit_holes(ways, report);
        audit_par(ways, report);
    }
    arena_free(&arena);
}

void audit_level(const Stage *stage, Patience *patience, Report *report) {
    static const struct {
        const char *subject;
        void (*audit)(const Stage *stage, Patience *patience, Report *report);
    } AUDITS[] = {
        {"what the player can reach", audit_reach_afresh},
        {"its walls", audit_walls},
        {"its doors and windows", audit_fittings},
        {"its guards", audit_guards},
    };
    level_warn_of_text(stage->level, report);
    for (int i = 0; i < COUNT_OF(AUDITS); i++) {
        if (!patience->is_lost) {
            AUDITS[i].audit(stage, patience, report);
        }
        if (patience->is_lost) {
            report_file_error(report, stage->level->source->path,
                              "this level is too intricate to finish checking %s",
                              AUDITS[i].subject);
        }
    }
    audit_text(stage->level, report);
}

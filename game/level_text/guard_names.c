#include "game/level_text/guard_names.h"

enum { MOST_LISTED = 12 };

void suggest_guard(Report *report, const Level *level, Text typed) {
    if (report_is_full(report) || REPORT_SUGGEST_NAME(report, typed, &level->guards)) {
        return;
    }
    Buffer names = {.arena = &report->arena};
    for (int i = 0; i < int_min(level->guards.count, MOST_LISTED); i++) {
        buffer_printf(&names, "%s%.*s", i > 0 ? ", " : "", TEXT_ARG(level->guards.items[i].name));
    }
    report_suggest(report, "the level has %s%s", names.length > 0 ? names.chars : "no guards",
                   level->guards.count > MOST_LISTED ? " and others" : "");
}

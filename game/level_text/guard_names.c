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

int find_guard(const Scanner *scanner, const Level *level, const NameList *faulty, Text name) {
    if (name.length == 0) {
        scan_expected(scanner, name, "the name of a guard");
        return NO_GUARD;
    }
    REPORT_OFFER_NAMES(scanner->report, name, &level->guards);
    const int guard = ARRAY_FIND(&level->guards, &name, level_compare_names);
    if (guard < 0 && ARRAY_FIND(faulty, &name, level_compare_names) < 0) {
        scan_error(scanner, name, "no guard is called '%.*s'", TEXT_ARG(name));
        suggest_guard(scanner->report, level, name);
    }
    return guard < 0 ? NO_GUARD : guard;
}

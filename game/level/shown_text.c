#include "game/level/shown_text.h"

enum { SINGLE_TEXTS = 3 };

static int name_count(const Level *level, ThingKind kind) {
    return THING_TYPES[kind].takes_name ? level->things[kind].count : 0;
}

// A key is known by its name, and loot by what it is called.
static Text shown_name(ThingKind kind, const Thing *thing) {
    return THING_TYPES[kind].is_named ? thing->name : thing->title_written;
}

int shown_text_count(const Level *level) {
    int count = SINGLE_TEXTS + level->hints.count + level->talks.count + level->triggers.count +
                level->guards.count;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        count += name_count(level, kind);
    }
    return count;
}

ShownText shown_text(const Level *level, int index) {
    if (index < SINGLE_TEXTS) {
        const ShownText singles[SINGLE_TEXTS] = {{SHOWN_TITLE, level->name_written},
                                                 {SHOWN_BRIEF, level->brief_written},
                                                 {SHOWN_LINE, level->after_written}};
        return singles[index];
    }
    index -= SINGLE_TEXTS;
    if (index < level->hints.count) {
        return (ShownText){SHOWN_HINT, level->hints.items[index].written};
    }
    index -= level->hints.count;
    if (index < level->talks.count) {
        return (ShownText){SHOWN_LINE, level->talks.items[index].written};
    }
    index -= level->talks.count;
    if (index < level->triggers.count) {
        return (ShownText){SHOWN_LINE, level->triggers.items[index].text_written};
    }
    index -= level->triggers.count;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (index < name_count(level, kind)) {
            return (ShownText){SHOWN_NAME, shown_name(kind, level_thing(level, kind, index))};
        }
        index -= name_count(level, kind);
    }
    return (ShownText){SHOWN_NAME, level->guards.items[index].name};
}

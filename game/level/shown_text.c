#include "game/level/shown_text.h"

enum { TITLE_AND_BRIEF = 2 };

int shown_text_count(const Level *level) {
    return TITLE_AND_BRIEF + level->hints.count + level->things[THING_KEY].count +
           level->guards.count;
}

ShownText shown_text(const Level *level, int index) {
    if (index < TITLE_AND_BRIEF) {
        return index == 0 ? (ShownText){SHOWN_TITLE, level->name_written}
                          : (ShownText){SHOWN_BRIEF, level->brief_written};
    }
    index -= TITLE_AND_BRIEF;
    if (index < level->hints.count) {
        return (ShownText){SHOWN_HINT, level->hints.items[index].written};
    }
    index -= level->hints.count;
    return (ShownText){SHOWN_NAME,
                       index < level->things[THING_KEY].count
                           ? level_thing(level, THING_KEY, index)->name
                           : level->guards.items[index - level->things[THING_KEY].count].name};
}

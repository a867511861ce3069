#include "tests/campaign/contents.h"

#include "game/level/thing_styles.h"

#include <string.h>

enum {
    FEWEST_TALKS = 3,
    FEWEST_PROPS = 30,
    FEWEST_CHALLENGES = 2,
    LARGE_COLS = 44,
    LARGE_ROWS = 30,
    LARGE_GUARDS = 8,
};

Verdict contents_judge_words(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const char *lacks = arena_printf(
        arena, "%s%s%s%s%s", level->name.length > 0 ? "" : " name",
        level->brief.length > 0 ? "" : " brief", level->par > 0 ? "" : " par",
        level->talks.count >= FEWEST_TALKS ? "" : " talk", level->after.length > 0 ? "" : " after");
    return *lacks ? (Verdict){false, arena_printf(arena, "it lacks:%s", lacks)}
                  : (Verdict){true, "it has a name, a brief, a par, talk and a line after"};
}

static bool is_furnished(const Level *level, const Room *room) {
    for (int i = 0; i < level->props.list.count; i++) {
        if (polygon_contains(room->outline, level->props.list.items[i].position)) {
            return true;
        }
    }
    return false;
}

Verdict contents_judge_furniture(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        if (!is_furnished(level, room)) {
            return (Verdict){false,
                             arena_printf(arena, "the room '%.*s' is bare", TEXT_ARG(room->name))};
        }
    }
    const int props = level->props.list.count;
    return (Verdict){props >= FEWEST_PROPS, arena_printf(arena, "%d prop%s; the least is %d", props,
                                                         plural(props), FEWEST_PROPS)};
}

Verdict contents_judge_loot(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const char *brief = text_copy(arena, level->brief);
    for (int i = 0; i < level->things[THING_LOOT].count; i++) {
        const Thing *loot = level_thing(level, THING_LOOT, i);
        const char *kind = thing_styles(THING_LOOT).items[loot->style].name;
        if (loot->title.length == 0) {
            return (Verdict){false, arena_printf(arena, "the %s is not called anything", kind)};
        }
        if (!loot->is_optional && !strstr(brief, kind)) {
            return (Verdict){false, arena_printf(arena, "the brief names no %s", kind)};
        }
    }
    return (Verdict){true, "the brief names what is to be taken"};
}

Verdict contents_judge_extras(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const int optional = level->optional_loot.count;
    const int challenges = challenges_count(challenges_offered(level));
    return (Verdict){optional > 0 && challenges >= FEWEST_CHALLENGES,
                     arena_printf(arena, "%d optional and %d challenge%s; the least is 1 and %d",
                                  optional, challenges, plural(challenges), FEWEST_CHALLENGES)};
}

Verdict contents_judge_size(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const int guards = level->guards.count;
    return (Verdict){level->map.cols >= LARGE_COLS && level->map.rows >= LARGE_ROWS &&
                         guards >= LARGE_GUARDS,
                     arena_printf(arena, "%dx%d cells and %d guard%s; the least is %dx%d and %d",
                                  level->map.cols, level->map.rows, guards, plural(guards),
                                  LARGE_COLS, LARGE_ROWS, LARGE_GUARDS)};
}

bool contents_have_second_act(const Level *level) {
    bool changes = false;
    bool says = false;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->kind == TRIGGER_TAKEN &&
            !level_thing(level, THING_LOOT, trigger->subject)->is_optional) {
            *(trigger->effect == EFFECT_SAY ? &says : &changes) = true;
        }
    }
    return changes && says;
}

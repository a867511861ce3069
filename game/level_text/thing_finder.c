#include "game/level_text/thing_finder.h"

#include "engine/world/walls.h"
#include "game/level_text/place.h"

// A place stands for the nearest thing within this distance.
#define NEAR FIXED_MILLI(1500)

enum { MOST_TRIES = 50000000 };

int thing_kind_after(Text keyword) {
    static const struct {
        const char *keyword;
        ThingKind kind;
    } REFERRERS[] = {{"locked", THING_KEY}, {"taken", THING_LOOT}, {"pulled", THING_LEVER},
                     {"open", THING_DOOR},  {"shut", THING_DOOR},  {"light", THING_LAMP},
                     {"douse", THING_LAMP}, {"ring", THING_BELL}};
    const int row = keywords_find(KEYWORDS(REFERRERS), keyword);
    return row >= 0 ? (int)REFERRERS[row].kind : keywords_find(KEYWORDS(THING_TYPES), keyword);
}

static const NamedThings *names_of(ThingFinder *finder, ThingKind kind) {
    NamedThings *names = &finder->names[kind];
    const ThingList *things = &finder->level->things[kind];
    if (!finder->has_names[kind]) {
        finder->has_names[kind] = true;
        for (int i = 0; i < things->count; i++) {
            if (things->items[i].name.length > 0) {
                ARRAY_PUSH(finder->arena, names, (NamedThing){things->items[i].name, i});
            }
        }
        ARRAY_SORT(names, level_compare_names);
    }
    return names;
}

int thing_finder_named(ThingFinder *finder, ThingKind kind, Text name) {
    const NamedThings *names = names_of(finder, kind);
    const int row = ARRAY_FIND(names, &name, level_compare_names);
    return row < 0 ? -1 : names->items[row].index;
}

static Fixed distance_to(const Thing *thing, Point point) {
    if (point_equal(thing->a, thing->b)) {
        return point_distance(thing->a, point);
    }
    const Wall wall = wall_between(thing->a, thing->b, 0);
    return point_distance(wall_offset_to(&wall, point), (Point){0, 0});
}

// Of those that stay put; or -1 if there are none.
static int nearest_to(const ThingList *things, Point point, Fixed *distance) {
    int nearest = -1;
    for (int i = 0; i < things->count; i++) {
        const Fixed own = distance_to(&things->items[i], point);
        if (things->items[i].carrier == NO_GUARD && (nearest < 0 || own < *distance)) {
            nearest = i;
            *distance = own;
        }
    }
    return nearest;
}

static bool scan_place_near(Scanner *scanner, ThingFinder *finder, ThingKind kind, int *index) {
    const ThingList *things = &finder->level->things[kind];
    const char *noun = THING_TYPES[kind].keyword;
    Text rest = scanner->rest;
    const Text place = place_take(&rest);
    Point point = {0, 0};
    if (!scan_place(scanner, finder->level, &point)) {
        return false;
    }
    finder->tries += things->count;
    if (finder->tries > MOST_TRIES) {
        scan_error(scanner, place, "this file is past the limit of places that stand for names");
        report_suggest(scanner->report, "give the %s a name, and use that", noun);
        return false;
    }
    Fixed distance = 0;
    *index = nearest_to(things, point, &distance);
    if (*index >= 0 && distance <= NEAR) {
        return true;
    }
    if (finder->is_incomplete[kind]) {
        return false;
    }
    scan_error(scanner, place, "no %s is within %s hexes of %.*s", noun,
               number_format(NEAR, 1).chars, TEXT_ARG(place));
    if (*index >= 0) {
        report_suggest(scanner->report, "the nearest is at %s",
                       format_point(things->items[*index].position).chars);
    } else {
        report_suggest(scanner->report,
                       things->count > 0 ? "a %s that a guard carries goes by its name"
                                         : "the level has no %s",
                       noun);
    }
    return false;
}

static void suggest_thing(Report *report, ThingFinder *finder, ThingKind kind, Text typed) {
    const ThingType *type = &THING_TYPES[kind];
    const ThingList *things = &finder->level->things[kind];
    if (report_is_full(report) || REPORT_SUGGEST_NAME(report, typed, names_of(finder, kind))) {
        return;
    }
    for (ThingKind other = 0; other < THING_KIND_COUNT; other++) {
        if (thing_finder_named(finder, other, typed) >= 0) {
            report_suggest(report, "'%.*s' names the level's %s", TEXT_ARG(typed),
                           THING_TYPES[other].keyword);
            return;
        }
    }
    if (things->count == 0) {
        report_suggest(report, "the level has no %s", type->keyword);
    } else if (type->is_named) {
        report_suggest(report, "name one of the level's, such as '%.*s'",
                       TEXT_ARG(things->items[0].name));
    } else {
        report_suggest(report, "name one with '%s %s%.*s%s', or give a place near it",
                       type->keyword, type->takes_name ? "" : "... name ", TEXT_ARG(typed),
                       type->takes_name ? " PLACE" : "");
    }
}

bool scan_thing(Scanner *scanner, ThingFinder *finder, ThingKind kind, int *index) {
    const ThingType *type = &THING_TYPES[kind];
    const Text word = scanner_peek(scanner);
    REPORT_OFFER_NAMES(scanner->report, word, names_of(finder, kind));
    *index = thing_finder_named(finder, kind, word);
    if (*index < 0 && !type->is_named && place_is_meant(finder->level, scanner->rest)) {
        return scan_place_near(scanner, finder, kind, index);
    }
    scanner_take(scanner);
    if (word.length == 0) {
        return scan_expected(scanner, word,
                             arena_printf(finder->arena, "the %s's name", type->keyword));
    }
    if (*index < 0 && !finder->is_incomplete[kind]) {
        scan_error(scanner, word, "no %s is called '%.*s'", type->keyword, TEXT_ARG(word));
        suggest_thing(scanner->report, finder, kind, word);
    }
    return *index >= 0;
}

#include "tools/cli_support/solve_options.h"

#include "game/level_text/place.h"
#include "game/solve/replay_plan.h"
#include "game/solve/summary.h"
#include "tools/cli_support/load.h"

enum { MOST_PLACES = 100 };

// How far a place may be from the exit that it stands for.
#define NEAR_AN_EXIT FIXED_MILLI(1500)

static Status refuse_verb(Arena *arena, Text word) {
    Spelling spelling = {.typed = word};
    for (int i = 0; i < COUNT_OF(VERB_NAMES); i++) {
        spelling_offer(&spelling, text_of(VERB_NAMES[i]));
    }
    if (spelling.best.length > 0) {
        return command_error("--without does not know '%.*s'; did you mean '%.*s'?", TEXT_ARG(word),
                             TEXT_ARG(spelling.best));
    }
    return command_error("--without does not know '%.*s'; it takes any of these, with commas "
                         "between them: %s",
                         TEXT_ARG(word), summary_of_verbs(arena, ~(VerbSet)0));
}

Status solve_options_read_without(Arena *arena, const char *list, SolveOptions *options) {
    Text rest = text_of(list);
    for (int comma = 0; comma >= 0; rest = text_skip(rest, comma + 1)) {
        comma = text_find(rest, ',');
        const Text word = text_trim(comma < 0 ? rest : text_prefix(rest, comma));
        const int verb = keywords_find(KEYWORDS(VERB_NAMES), word);
        if (verb < 0) {
            return refuse_verb(arena, word);
        }
        options->without |= 1U << verb;
    }
    return options_gaits(*options) == 0
               ? command_error("--without leaves no way to move; allow walk, run or crouch")
               : STATUS_OK;
}

static const Thing *thing_named(const Level *level, Text name) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT && name.length > 0; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            const Thing *thing = level_thing(level, kind, i);
            if (thing->carrier == NO_GUARD && text_compare(thing->name, name) == 0) {
                return thing;
            }
        }
    }
    return NULL;
}

// As a level writes it; or else the name of a door, a key or the like.
static Status read_place(Arena *arena, const char *option, const char *written, const Level *level,
                         Point *place) {
    Report report = {0};
    const Source source = source_decode(arena, option, text_of(written));
    Scanner scanner = scanner_start(&source, source.text, &report);
    const bool is_place = scanner_next_statement(&scanner) &&
                          scan_place_on_map(&scanner, level, place) && scan_end(&scanner);
    const Thing *thing = is_place ? NULL : thing_named(level, text_trim(source.text));
    Status status = STATUS_OK;
    if (thing) {
        *place = thing->position;
    } else if (!is_place && report.error_count == 0) {
        status = command_error("%s needs a place, such as 3,2", option);
    } else if (!is_place) {
        const Diagnostic *fault = report_first_error(&report);
        status = command_error("%s %s: %s%s%s", option, written, fault->message,
                               fault->suggestion ? "; " : "",
                               fault->suggestion ? fault->suggestion : "");
    }
    report_free(&report);
    return status;
}

Status solve_options_read_places(Arena *arena, const char *option, PathList written,
                                 const Level *level, PlaceList *places) {
    if (written.count > MOST_PLACES) {
        return command_error("%s may be given up to %d times", option, MOST_PLACES);
    }
    for (int i = 0; i < written.count; i++) {
        Point place = {0, 0};
        if (read_place(arena, option, written.items[i], level, &place) != STATUS_OK) {
            return STATUS_UNUSABLE;
        }
        ARRAY_PUSH(arena, places, place);
    }
    return STATUS_OK;
}

Status solve_options_read_exit(Arena *arena, const char *written, const Level *level,
                               SolveOptions *options) {
    Point place = {0, 0};
    if (read_place(arena, "--exit", written, level, &place) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const Thing *nearest = level_thing(level, THING_EXIT, 0);
    for (int i = 1; i < level->things[THING_EXIT].count; i++) {
        const Thing *other = level_thing(level, THING_EXIT, i);
        if (point_distance(other->position, place) < point_distance(nearest->position, place)) {
            nearest = other;
        }
    }
    options->exit = nearest;
    return point_within(nearest->position, place, NEAR_AN_EXIT)
               ? STATUS_OK
               : command_error("--exit %s: there is no exit there; the nearest is at %s", written,
                               format_cell(nearest->position).chars);
}

// It is read on its own level, which may be from before an edit, or else on the one in hand.
Status solve_options_read_like(Arena *arena, const char *path, const Level *level,
                               SolveOptions *options) {
    Report report = {0};
    Playback playback = {0};
    const Source *source = source_load(arena, path, &report);
    bool reads = source && load_playback_from(arena, source, NULL, &report, &playback) == STATUS_OK;
    if (source && !reads) {
        report_free(&report);
        reads = load_playback_from(arena, source, level, &report, &playback) == STATUS_OK;
    }
    reads = reads && report.error_count == 0;
    command_flush_report(&report);
    if (!reads) {
        return STATUS_UNUSABLE;
    }
    if (replay_has_own_start(playback.replay)) {
        return command_error(
            "--like %s: it has 'start at', and a route must start where the level does", path);
    }
    Plan *like = ARENA_NEW(arena, Plan, 1);
    *like = replay_plan_make(arena, playback.replay, playback.sim).plan;
    options->like = like;
    return plan_length(like) > plan_still_ticks(like)
               ? STATUS_OK
               : command_error("--like %s: the player never moves in it", path);
}

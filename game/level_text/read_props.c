// The `prop` statement, and `kind`, by which a level brings a prop of its own.
#include "engine/text/spelling.h"
#include "game/level/thing_styles.h"
#include "game/level_text/options.h"

#define SMALLEST_PROP FIXED_MILLI(200)
#define LARGEST_PROP FIXED_MILLI(8000)

static const struct {
    const char *keyword;
    PropKind kind;
} CLASSES[] = {
    {"flat", {.play = PROP_FLAT}},
    {"low", {.play = PROP_LOW, .height = 280}},
    {"tall", {.play = PROP_TALL, .height = 900}},
    {"hide", {.play = PROP_TALL, .height = 900, .is_hiding_place = true}},
};

static bool read_size(Reader *reader, const char *what, int *thousandths) {
    Fixed size = 0;
    const bool is_read = read_length(reader, what, SMALLEST_PROP, LARGEST_PROP, &size);
    *thousandths = (int)(((int64_t)size * 1000 + FIXED_HALF) / FIXED_ONE);
    return is_read;
}

// One with a name is kept whatever else is wrong, or each prop of it would be an error too.
bool read_prop_kind(Reader *reader) {
    OwnKind own = {0};
    int row = 0;
    if (!reader_count(reader, TOTAL_PROP_KINDS, 1) ||
        !read_name(reader, WORD_KIND_NAME, "a name for the kind of prop", &own.name)) {
        return false;
    }
    bool is_read = read_choice(reader, "a prop's class", KEYWORDS(CLASSES), &row);
    own.kind = CLASSES[row].kind;
    own.kind.name = text_copy(reader->arena, own.name);
    own.kind.is_own = true;
    is_read =
        is_read && read_size(reader, "a prop's width", &own.kind.width) &&
        (scanner_at_end(&reader->scanner) || read_size(reader, "a prop's depth", &own.kind.depth));
    own.kind.width = is_read ? own.kind.width : 1000;
    ARRAY_PUSH(reader->arena, &reader->level->props.own_kinds, own);
    return is_read;
}

static bool is_like(Text typed, const char *name) {
    Spelling spelling = {.typed = typed};
    const Text whole = text_of(name);
    const int hyphen = text_find(whole, '-');
    spelling_offer(&spelling, whole);
    if (hyphen >= 0) {
        spelling_offer(&spelling, text_prefix(whole, hyphen));
        spelling_offer(&spelling, text_skip(whole, hyphen + 1));
    }
    return spelling.best.length > 0 || (typed.length >= 3 && typed.length < whole.length &&
                                        text_compare(typed, text_prefix(whole, typed.length)) == 0);
}

// Those that are like the word, or else all of them.
static void suggest_kinds(const Props *props, Text word, Report *report) {
    Buffer like = {.arena = &report->arena};
    Buffer all = {.arena = &report->arena};
    for (int i = 0; i < props->own_kinds.count + PROP_KIND_COUNT; i++) {
        const char *name = i < props->own_kinds.count ? props->own_kinds.items[i].kind.name
                                                      : PROP_KINDS[i - props->own_kinds.count].name;
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "", name);
        if (is_like(word, name)) {
            buffer_printf(&like, "%s'%s'", like.length > 0 ? " or " : "", name);
        }
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingStyles styles = thing_styles(kind);
        if (keywords_find((Keywords){styles.items, styles.count, sizeof(ThingStyle)}, word) >= 0) {
            report_suggest(report, "that is a kind of %s: write '%s %sPLACE as %.*s'",
                           THING_TYPES[kind].keyword, THING_TYPES[kind].keyword,
                           THING_TYPES[kind].takes_name ? "NAME " : "", TEXT_ARG(word));
            return;
        }
    }
    if (like.length > 0) {
        report_suggest(report, "did you mean %s?", buffer_text(&like).chars);
    } else {
        report_suggest(report, "add your own with 'kind NAME CLASS WIDTH', or use one of: %s",
                       buffer_text(&all).chars);
    }
}

// The level's own come first, so that a kind which the game gains later cannot change it.
static const PropKind *read_kind(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const Props *props = &reader->level->props;
    const Keywords kinds = {PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)};
    REPORT_OFFER_NAMES(scanner->report, scanner->rest, &props->own_kinds);
    scanner_offer_all(scanner, kinds);
    const Text word = scanner_take(scanner);
    const int own = ARRAY_FIND(&props->own_kinds, &word, level_compare_names);
    const int row = keywords_find(kinds, word);
    if (read_as(reader, own >= 0 ? WORD_KIND_NAME : WORD_CHOICE, own >= 0 || row >= 0)) {
        return own >= 0 ? &props->own_kinds.items[own].kind : &PROP_KINDS[row];
    }
    scan_expected(scanner, word, "a kind of prop");
    if (!report_is_full(scanner->report)) {
        suggest_kinds(props, word, scanner->report);
    }
    return NULL;
}

bool read_prop(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    Prop prop = {read_kind(reader), .written = scanner->statement};
    Options options = {.allowed[OPTION_FACE] = true, .noun = "prop", .facing = DEGREES(180)};
    if (!prop.kind || !read_place_on_map(reader, &prop.position) ||
        !options_read(reader, &options)) {
        return false;
    }
    prop.facing = prop_facing_of(options.facing);
    if (prop.kind->is_own && prop.kind->play != PROP_FLAT && prop.kind->depth > 0 &&
        prop.facing != PROP_FACING_SOUTH) {
        scan_error(scanner, options.given[OPTION_FACE],
                   "'%s' has one picture, from the south, so it cannot be turned", prop.kind->name);
        report_suggest(scanner->report, "add another kind, with its own picture and size");
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->props.list, prop);
    return reader_count(reader, TOTAL_PROPS, 1);
}

static void stand_on_props(const Props *props, const ThingList *things) {
    for (int i = 0; i < things->count; i++) {
        Thing *thing = &things->items[i];
        const Prop *prop = props_at(props, thing->position);
        if (prop && prop->kind->play == PROP_LOW && thing->carrier == NO_GUARD) {
            Point corners[MOST_PROP_CORNERS];
            thing->support = prop;
            const PropKind *kind = prop->kind;
            const int narrowest = kind->depth > 0 ? int_min(kind->width, kind->depth) : kind->width;
            thing->inset = FIXED_MILLI(narrowest) -
                           polygon_distance(prop_outline(prop, corners), thing->position);
        }
    }
}

void reader_settle_props(const Reader *reader) {
    Level *level = reader->level;
    props_index(reader->arena, &level->props, &level->map);
    if (!reader_check_crowding(reader)) {
        return;
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (kind != THING_DOOR && kind != THING_EXIT) {
            stand_on_props(&level->props, &level->things[kind]);
        }
    }
}

// What holds of every heist as it is planned, before anything is proven.
#include "tests/support.h"

#include "game/generate/cast.h"
#include "game/generate/heist_text.h"
#include "game/level/thing_styles.h"
#include "game/level_text/read.h"
#include "game/site/doorways.h"

#include <string.h>

enum { DRAFTS = SITE_KIND_COUNT * HARDEST_DIFFICULTY };

typedef struct Draft {
    Heist heist;
    const Level *level;
} Draft;

// There is one of each kind of place at each difficulty.
static Draft draft_of(Arena *arena, int number) {
    enum { MOST_ATTEMPTS = 12 };
    const HeistSeed seed = {(uint32_t)number, EASIEST_DIFFICULTY + number % HARDEST_DIFFICULTY};
    Draft draft;
    int attempt = 0;
    while (!heist_plan(arena, seed, attempt, &(Budget){0}, &draft.heist)) {
        assert_true(++attempt < MOST_ATTEMPTS);
    }
    const char *messages = NULL;
    draft.level = try_level(arena, heist_text(arena, &draft.heist), &messages);
    assert_string_equal(messages, "");
    return draft;
}

static void assert_rooms_are_furnished(const Level *level) {
    for (int i = 0; i < level->rooms.list.count; i++) {
        int props = 0;
        for (int j = 0; j < level->props.list.count; j++) {
            props += polygon_contains(level->rooms.list.items[i].outline,
                                      level->props.list.items[j].position);
        }
        assert_true(props >= 2);
    }
}

static void assert_words_fit_the_plan(Arena *arena, const Draft *draft) {
    const Heist *heist = &draft->heist;
    const char *brief = text_copy(arena, draft->level->brief);
    assert_contains(brief, text_copy(arena, draft->level->name));
    assert_contains(brief, heist->prize->kind);
    assert_null(strchr(brief, '%'));
    if (heist->lock == LOCK_KEY_ON_SLEEPER || heist->lock == LOCK_KEY_ON_WORKER) {
        const int carrier = level_thing(draft->level, THING_KEY, 0)->carrier;
        assert_contains(brief, text_copy(arena, draft->level->guards.items[carrier].name));
    }
    assert_true(draft->level->talks.count > 0);
}

static void assert_vault_is_locked(const Draft *draft) {
    const Heist *heist = &draft->heist;
    int ways_in = 0;
    for (int i = 0; i < heist->site.doorways.count; i++) {
        ways_in += doorway_is_of(&heist->site.doorways.items[i], heist->vault.area);
    }
    int locked = 0;
    for (int i = 0; i < draft->level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(draft->level, THING_DOOR, i);
        Text name = door->name;
        locked += door->key != NO_KEY || text_strip_prefix(&name, "vault");
    }
    assert_in_range(ways_in, 1, 2);
    assert_int_equal(locked, heist->lock == LOCK_NONE ? 0 : ways_in);
}

TEST(every_kind_of_place_is_furnished_and_built_to_its_plan) {
    unsigned kinds = 0;
    unsigned locks = 0;
    unsigned escapes = 0;
    unsigned guards = 0;
    for (int i = 0; i < DRAFTS; i++) {
        Arena own = {0};
        const Draft draft = draft_of(&own, i);
        assert_rooms_are_furnished(draft.level);
        assert_words_fit_the_plan(&own, &draft);
        assert_vault_is_locked(&draft);
        assert_true(draft.heist.seed.difficulty == EASIEST_DIFFICULTY ||
                    level_has_effect(draft.level, EFFECT_SHUT, ANY_TARGET));
        kinds |= 1U << draft.heist.kind;
        locks |= 1U << draft.heist.lock;
        escapes |= 1U << draft.heist.escape;
        for (int guard = 0; guard < draft.level->guards.count; guard++) {
            guards |= 1U << draft.level->guards.items[guard].kind;
        }
        arena_free(&own);
    }
    assert_int_equal(kinds, (1U << SITE_KIND_COUNT) - 1);
    assert_int_equal(locks, (2U << LOCK_LEVER) - 1);
    assert_int_equal(escapes, (2U << ESCAPE_BY_BOAT) - 1);
    assert_int_equal(guards, (1U << GUARD_LORD) - 1);
}

static bool is_style(ThingKind kind, const char *name) {
    const ThingStyles styles = thing_styles(kind);
    return keywords_find((Keywords){styles.items, styles.count, sizeof(ThingStyle)},
                         text_of(name)) >= 0;
}

static bool is_prop(const char *name) {
    return keywords_find((Keywords){PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)},
                         text_of(name)) >= 0;
}

static bool has_table(Purpose purpose) {
    bool has = false;
    for (int i = 0; i < MOST_FURNISHINGS; i++) {
        has |= PURPOSES[purpose].furnishings[i].is_table;
    }
    return has;
}

TEST(the_tables_name_only_what_the_game_has) {
    for (Purpose purpose = PURPOSE_NONE + 1; purpose < PURPOSE_COUNT; purpose++) {
        assert_true(name_is_valid(text_of(PURPOSES[purpose].name)));
        for (int i = 0; i < MOST_FURNISHINGS; i++) {
            const Furnishing *item = &PURPOSES[purpose].furnishings[i];
            assert_true(!item->prop || is_prop(item->prop));
            assert_true(!item->beside || is_prop(item->beside));
            assert_true(!item->lamp || is_style(THING_LAMP, item->lamp));
        }
    }
    for (const Prize *prize = PRIZES; prize < PRIZES + PRIZE_COUNT; prize++) {
        assert_true(is_style(THING_LOOT, prize->kind));
        assert_true(has_table(prize->room));
        assert_true(!prize->reason || (strstr(prize->reason, "%s") &&
                                       strstr(prize->called, prize->kind) && prize->after));
    }
}

TEST(no_danger_belongs_to_two_difficulties) {
    for (int difficulty = EASIEST_DIFFICULTY; difficulty < HARDEST_DIFFICULTY; difficulty++) {
        assert_true(grade_of(difficulty)->most_danger < grade_of(difficulty + 1)->least_danger);
    }
}

TEST(mending_never_takes_away_the_guard_who_has_the_key) {
    Draft draft = draft_of(arena, HARDEST_DIFFICULTY - 1);
    Heist *heist = &draft.heist;
    assert_true(cast_has(heist, heist->key_holder));
    assert_false(cast_dismiss(heist, heist->key_holder));
    while (cast_dismiss(heist, cast_latest(heist))) {
    }
    const Level *left = try_level(arena, heist_text(arena, heist), &(const char *){NULL});
    assert_int_equal(left->guards.count, heist->grade->fewest_guards);
}

SUITE(CASE(every_kind_of_place_is_furnished_and_built_to_its_plan),
      CASE(the_tables_name_only_what_the_game_has), CASE(no_danger_belongs_to_two_difficulties),
      CASE(mending_never_takes_away_the_guard_who_has_the_key))

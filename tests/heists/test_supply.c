// Where a seed's level comes from: the store, or the background.
#include "tests/support.h"

#include "game/catalogue/filing.h"
#include "game/heists/heist_supply.h"
#include "game/saved_runs/archive.h"

#define LANE "nightjar level 1\nname Lane\nmap\n.@ . .>\nend\nstones 1\n"

static const HeistSeed EASY = {1, EASIEST_DIFFICULTY};
static const HeistSeed HARD = {1, HARDEST_DIFFICULTY};

static const char *stored_path(Arena *arena, const char *home, HeistSeed seed, const char *text) {
    return arena_printf(arena, "%sheists/%s", home,
                        heist_store_file_name(arena, seed, text_of(text)));
}

static Catalogue *catalogue_in(Arena *arena, const char *home) {
    return catalogue_open(arena, "", profile_open(arena, NULL, home, ARENA_NEW(arena, Report, 1)));
}

static void close_all(HeistSupply *supply, Catalogue *catalogue) {
    heist_supply_close(supply);
    catalogue_close(catalogue);
}

TEST(a_stored_level_is_given_at_once_whatever_its_seed_would_make_now) {
    const char *home = empty_folder(arena, "supply");
    heist_store_save(home, HARD, text_of(LANE));
    Catalogue *catalogue = catalogue_in(arena, home);
    HeistSupply *supply = heist_supply_open(arena, catalogue, false);
    assert_true(heist_supply_update(supply, (HeistWants){.awaited = HARD}));
    assert_true(text_is(heist_supply_find(supply, HARD)->name, "Lane"));
    assert_null(heist_supply_find(supply, EASY));
    assert_false(heist_supply_needs_time(supply));
    close_all(supply, catalogue);
}

TEST(a_file_that_is_cut_short_or_is_no_level_to_this_game_is_not_given) {
    const char *home = empty_folder(arena, "supply");
    heist_store_save(home, EASY, text_of(LANE));
    write_file(stored_path(arena, home, EASY, LANE),
               "nightjar level 1\nname Lane\nmap\n.@ . .>\nend\n");
    heist_store_save(home, HARD, text_of("nightjar level 99\n"));
    assert_int_equal(heist_store_load(arena, home, EASY).length, 0);
    assert_int_equal(heist_store_load(arena, home, HARD).length, 0);
}

TEST(with_no_thread_a_level_is_made_ahead_in_slices_goes_on_when_it_is_awaited_and_is_stored) {
    const char *home = empty_folder(arena, "supply");
    Catalogue *catalogue = catalogue_in(arena, home);
    HeistSupply *supply = heist_supply_open(arena, catalogue, false);
    int percent = 0;
    int slices = 0;
    for (HeistWants wants = {.ahead = EASY}; !heist_supply_update(supply, wants); slices++) {
        assert_in_range(heist_supply_progress(supply, EASY).percent, percent, 100);
        percent = heist_supply_progress(supply, EASY).percent;
        wants = percent > 0 ? (HeistWants){.awaited = EASY} : wants;
        heist_supply_give_time(supply, 0);
    }
    assert_true(slices > 100 && percent > 0);
    const LevelEntry *entry = heist_supply_find(supply, EASY);
    assert_null(entry->fault);
    Text text = {0};
    assert_null(file_read(arena, entry->file, SOURCE_LIMIT_BYTES, &text));
    assert_true(text_equal(heist_store_load(arena, home, EASY), text));
    close_all(supply, catalogue);
}

TEST(a_level_that_is_no_longer_awaited_is_given_up_and_leaves_no_file) {
    const char *home = empty_folder(arena, "supply");
    Catalogue *catalogue = catalogue_in(arena, home);
    HeistSupply *supply = heist_supply_open(arena, catalogue, false);
    heist_supply_update(supply, (HeistWants){.awaited = HARD});
    heist_supply_give_time(supply, 0);
    assert_true(heist_supply_needs_time(supply));
    while (heist_supply_needs_time(supply)) {
        assert_false(heist_supply_update(supply, (HeistWants){0}));
        heist_supply_give_time(supply, 0);
    }
    close_all(supply, catalogue);
    assert_int_equal(heist_store_load(arena, home, HARD).length, 0);
}

static const char *runs_of(Arena *arena, const char *home, HeistSeed seed) {
    return archive_folder(
        arena, home, filing_generated_replay_name(arena, stored_path(arena, home, seed, LANE)));
}

static void put_best_run(Arena *arena, const char *folder, const char *text) {
    const char *path = archive_best_path(arena, folder);
    assert_null(system_make_way_to(path));
    write_file(path, text);
}

TEST(the_oldest_levels_go_with_their_runs_but_not_one_in_use_nor_anything_of_the_players) {
    enum { SPARED, PLAYED, ANNOTATED, NEWER };
    const char *home = empty_folder(arena, "supply");
    HeistSeed seeds[NEWER + HEISTS_STORED];
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        seeds[i] = (HeistSeed){(uint32_t)(100 - i), EASIEST_DIFFICULTY};
        heist_store_save(home, seeds[i], text_of(LANE));
        system_set_file_date(stored_path(arena, home, seeds[i], LANE), 1000 + i);
    }
    const char *run = recording_text(arena, recorder_new(arena, sim_of_file(arena, LANE)));
    for (int i = PLAYED; i < COUNT_OF(seeds); i++) {
        put_best_run(arena, runs_of(arena, home, seeds[i]), run);
    }
    put_best_run(arena, runs_of(arena, home, seeds[SPARED]), run);
    put_best_run(arena, runs_of(arena, home, seeds[ANNOTATED]),
                 arena_printf(arena, "%sexpect unseen // mine\n", run));
    const char *own = arena_printf(arena, "%sheists/1-1-mine.level", home);
    write_file(own, LANE);
    system_set_file_date(own, 1);

    heist_store_prune(home, &seeds[SPARED], 1);
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        assert_int_equal(system_exists(stored_path(arena, home, seeds[i], LANE)),
                         i == SPARED || i >= NEWER);
    }
    assert_false(system_exists(runs_of(arena, home, seeds[PLAYED])));
    assert_true(system_exists(archive_best_path(arena, runs_of(arena, home, seeds[ANNOTATED]))));
    assert_true(system_exists(own));
}

TEST(levels_that_were_never_played_push_out_only_each_other) {
    const char *home = empty_folder(arena, "supply");
    HeistSeed seeds[HEISTS_STORED + 2];
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        seeds[i] = (HeistSeed){(uint32_t)i, EASIEST_DIFFICULTY};
        heist_store_save(home, seeds[i], text_of(LANE));
        system_set_file_date(stored_path(arena, home, seeds[i], LANE), 1000 + i);
    }
    put_best_run(arena, runs_of(arena, home, seeds[0]),
                 recording_text(arena, recorder_new(arena, sim_of_file(arena, LANE))));
    heist_store_prune(home, NULL, 0);
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        assert_int_equal(system_exists(stored_path(arena, home, seeds[i], LANE)), i != 1);
    }
}

SUITE(CASE(levels_that_were_never_played_push_out_only_each_other),
      CASE(a_stored_level_is_given_at_once_whatever_its_seed_would_make_now),
      CASE(a_file_that_is_cut_short_or_is_no_level_to_this_game_is_not_given),
      CASE(with_no_thread_a_level_is_made_ahead_in_slices_goes_on_when_it_is_awaited_and_is_stored),
      CASE(a_level_that_is_no_longer_awaited_is_given_up_and_leaves_no_file),
      CASE(the_oldest_levels_go_with_their_runs_but_not_one_in_use_nor_anything_of_the_players))

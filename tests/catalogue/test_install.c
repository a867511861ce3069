// Installing packs, and whose progress is whose.
#include "tests/support.h"

#include "game/catalogue/filing.h"
#include "game/catalogue/install.h"
#include "game/catalogue/standing.h"

#include <stdio.h>

#define FROZEN NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0/"
#define FIELD "nightjar level 1\nmap\n.@ . .>\nend\n"
#define RIVER "nightjar pack 1\nname River Jobs\nauthor Ann\n"

typedef struct User {
    Arena *arena;
    const char *home;
    Report report;
    Catalogue *catalogue;
    Buffer news;
} User;

static const char *in(const User *user, const char *name) {
    return arena_printf(user->arena, "%s%s", user->home, name);
}

static void put(const User *user, const char *name, const char *text) {
    assert_null(system_make_way_to(in(user, name)));
    write_file(in(user, name), text);
}

// An empty folder that an earlier test left would be listed as a pack.
static void remove_folders_in(Arena *arena, const char *folder) {
    const PathList folders = system_list_folder(arena, folder);
    for (int i = 0; i < folders.count; i++) {
        remove_folders_in(arena, folders.items[i]);
        assert_int_equal(remove(folders.items[i]), 0);
    }
}

static User *new_user(Arena *arena) {
    User *user = ARENA_NEW(arena, User, 1);
    *user = (User){arena, empty_folder(arena, "install"), .news = {.arena = arena}};
    remove_folders_in(arena, user->home);
    return user;
}

static void start(User *user) {
    Profile *profile = profile_open(user->arena, NULL, in(user, "data/"), &user->report);
    user->catalogue = catalogue_open(user->arena, NIGHTJAR_SOURCE_DIR "/levels", profile);
    catalogue_refresh_packs(user->catalogue);
}

static void quit(User *user) {
    catalogue_close(user->catalogue);
    assert_string_equal(report_to_string(user->arena, &user->report), "");
}

static const PackEntry *drop(User *user, const char *name, const char *news) {
    buffer_clear(&user->news);
    const PackEntry *pack = install_pack(user->catalogue, in(user, name), &user->news);
    assert_contains(buffer_text(&user->news).chars, news);
    if (pack) {
        entry_refresh_all(user->catalogue, pack);
    }
    return pack;
}

static void win(const User *user, const PackEntry *pack, int index) {
    profile_add_times(user->catalogue->profile, pack->levels.items[index]->record, (Times){9, 9});
}

static Times times_of(const User *user, const PackEntry *pack, int index) {
    return standing_times(user->catalogue, pack->levels.items[index]);
}

static int wins_in(const User *user, const PackEntry *pack) {
    return standing_tally(user->catalogue, pack).won;
}

static int count_files(const User *user, const char *folder) {
    return system_list_folder(user->arena, in(user, folder)).count;
}

TEST(times_that_release_1_0_saved_count_in_the_campaign_and_wherever_a_level_now_is) {
    User *user = new_user(arena);
    // The one whose time is in that file.
    const char *level = "nightjar level 1\nmap\n.@ .>\nend\n";
    put(user, "data/progress.txt", read_file(arena, FROZEN "progress.txt"));
    put(user, "data/levels/mine.level", level);
    put(user, "folder/mine.level", level);
    put(user, "river/mine.level", level);
    put(user, "river/pack.txt", RIVER);
    start(user);
    const PackEntry *campaign = user->catalogue->campaign;
    assert_null(campaign->fault);
    assert_int_equal(campaign->pack->acts.count, 3);
    assert_int_equal(standing_tally(user->catalogue, campaign).stars,
                     RATING_NIGHTJAR + RATING_AWAY);
    assert_int_equal(wins_in(user, campaign), 2);

    assert_int_equal(times_of(user, drop(user, "folder", "installed"), 0).unseen, 14);
    assert_int_equal(times_of(user, drop(user, "river", "installed"), 0).unseen, 14);
    catalogue_refresh_own(user->catalogue);
    LevelEntry *own = user->catalogue->own.items[0];
    entry_refresh(user->catalogue, own);
    assert_int_equal(standing_times(user->catalogue, own).unseen, 14);
    quit(user);
}

// At the par of 1.0 a level has three stars, and a tick later two, whatever its par is now.
TEST(each_level_of_release_1_0_keeps_its_stars_and_starts_its_times_afresh) {
    enum { FIRST_LEVELS = 13 };
    PathList paths = {0};
    assert_null(
        system_find_files(arena, NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0-traces", ".level", &paths));
    assert_int_equal(paths.count, FIRST_LEVELS);
    for (Ticks late = 0; late <= 1; late++) {
        Buffer progress = {.arena = arena};
        buffer_printf(&progress, "nightjar progress 1\n");
        for (int i = 0; i < paths.count; i++) {
            const Ticks time =
                sim_of_file(arena, read_file(arena, paths.items[i]))->stage->level->par + late;
            buffer_printf(&progress, "level %.*s won %dt unseen %dt\n",
                          TEXT_ARG(filing_key(paths.items[i])), time, time);
        }
        User *user = new_user(arena);
        put(user, "data/progress.txt", buffer_text(&progress).chars);
        start(user);
        const PackEntry *campaign = user->catalogue->campaign;
        assert_int_equal(standing_tally(user->catalogue, campaign).stars,
                         FIRST_LEVELS * (RATING_NIGHTJAR - late));
        assert_true(standing_is_finished(user->catalogue, campaign));
        assert_int_equal(times_of(user, campaign, 0).won, NO_TIME);
        const LevelEntry *first = campaign->levels.items[0];
        profile_add_times(user->catalogue->profile, first->record, (Times){9000, NO_TIME});
        assert_int_equal(times_of(user, campaign, 0).won, 9000);
        assert_int_equal(standing_rating(user->catalogue, first), RATING_NIGHTJAR - late);
        assert_false(standing_times_earning(user->catalogue, first, RATING_AWAY).is_from_1_0);
        assert_true(standing_times_earning(user->catalogue, first, RATING_GHOST).is_from_1_0);
        quit(user);
        assert_contains(read_file(arena, in(user, "data/progress.txt")),
                        buffer_text(&progress).chars);
    }
}

TEST(a_copy_of_the_campaign_and_another_authors_pack_each_have_their_own_progress) {
    User *user = new_user(arena);
    put(user, "fake/01-the-tithe.level",
        read_file(arena, NIGHTJAR_SOURCE_DIR "/levels/01-the-tithe.level"));
    put(user, "fake/pack.txt", "nightjar pack 1\nname Nightjar\nauthor The Nightjar authors\n");
    put(user, "ann/ford.level", FIELD);
    put(user, "ann/more/2-weir.level", FIELD);
    put(user, "ann/pack.txt", RIVER);
    put(user, "bo/ford.level", FIELD);
    put(user, "bo/pack.txt", "nightjar pack 1\nname River Jobs\nauthor Bo\n");
    start(user);
    const PackEntry *fake = drop(user, "fake", "is installed.");
    const PackEntry *ann = drop(user, "ann", "is installed.");
    const PackEntry *bo = drop(user, "bo", "is installed.");
    win(user, fake, 0);
    win(user, ann, 0);
    assert_int_equal(wins_in(user, user->catalogue->campaign), 0);
    assert_int_equal(wins_in(user, ann), 1);
    assert_int_equal(wins_in(user, bo), 0);
    assert_int_equal(count_files(user, "data/packs"), 3);
    // Players have times and runs under this name, so it may not change.
    static const char NAME[] = "pack-river-jobs-ea8cd2b6-ford-81e0850d";
    assert_string_equal(ann->levels.items[0]->record.chars, NAME);
    assert_string_equal(filing_replay_name(arena, user->catalogue, ann->levels.items[0]).chars,
                        NAME);
    quit(user);
}

TEST(a_newer_version_keeps_the_progress_and_the_older_is_put_aside) {
    User *user = new_user(arena);
    put(user, "v1/1-ford.level", FIELD);
    put(user, "v1/pack.txt", RIVER);
    put(user, "v2/1-weir.level", FIELD);
    put(user, "v2/moved/2-ford.level", FIELD "stones 1\n");
    put(user, "v2/pack.txt", "nightjar pack 1\nname RIVER  JOBS\nauthor Ann\n");
    start(user);
    win(user, drop(user, "v1", "is installed."), 0);
    drop(user, "v1", "is installed already.");
    assert_int_equal(count_files(user, "data/replaced"), 0);
    drop(user, "v2", "is updated");
    quit(user);

    start(user);
    assert_int_equal(user->catalogue->packs.count, 1);
    const PackEntry *pack = user->catalogue->packs.items[0];
    entry_refresh_all(user->catalogue, pack);
    assert_int_equal(times_of(user, pack, 0).won, NO_TIME);
    assert_int_equal(times_of(user, pack, 1).won, 9);
    assert_int_equal(drop(user, "data/replaced/river-jobs.zip", "is updated")->levels.count, 1);
    quit(user);
}

TEST(a_new_level_never_takes_the_times_of_one_that_is_called_alike) {
    static const char *const NAMES[][3] = {{"1-1.level", "1-2.level", "2-2.level"},
                                           {"a/3.level", "b/3.level", "c/3.level"},
                                           {"b/3.level", "a/3.level", "c/3.level"}};
    static const int WON[][2] = {{1, 2}, {1, 2}, {0, 1}}; // its place in each version
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        User *user = new_user(arena);
        for (int j = 0; j < 3; j++) {
            put(user, arena_printf(arena, "v2/%s", NAMES[i][j]), FIELD);
            if (j != 1) {
                put(user, arena_printf(arena, "v1/%s", NAMES[i][j]), FIELD);
            }
        }
        put(user, "v1/pack.txt", RIVER);
        put(user, "v2/pack.txt", RIVER);
        start(user);
        win(user, drop(user, "v1", "is installed."), WON[i][0]);
        const PackEntry *pack = drop(user, "v2", "is updated");
        assert_int_equal(times_of(user, pack, WON[i][1]).won, 9);
        assert_int_equal(wins_in(user, pack), 1);
        quit(user);
    }
}

TEST(two_folders_of_one_name_are_one_pack_only_if_they_share_a_level) {
    User *user = new_user(arena);
    put(user, "ann/levels/1.level", FIELD "name Ford\n");
    put(user, "bo/levels/1.level", FIELD "name Weir\nstones 1\n");
    start(user);
    win(user, drop(user, "ann/levels", "levels is installed."), 0);
    assert_int_equal(wins_in(user, drop(user, "bo/levels", "levels is installed.")), 0);
    put(user, "ann/levels/2.level", FIELD);
    assert_int_equal(wins_in(user, drop(user, "ann/levels", "levels is updated")), 1);
    assert_int_equal(count_files(user, "data/packs"), 2);
    quit(user);
}

TEST(installing_replaces_nothing_of_the_players_and_copies_only_what_a_pack_needs) {
    User *user = new_user(arena);
    put(user, "data/packs/river-jobs.zip", "not a zip, but mine");
    put(user, "data/packs/by-hand/ford.level", FIELD);
    put(user, "data/packs/by-hand/pack.txt", RIVER);
    put(user, "river/ford.level", FIELD);
    put(user, "river/sea.png", "a picture");
    put(user, "river/taxes.pdf", "private");
    put(user, "river/pack.txt", RIVER);
    start(user);
    const PackEntry *pack = drop(user, "river", "is installed.");
    assert_string_equal(pack->path, in(user, "data/packs/river-jobs-2.zip"));
    assert_int_equal(pack->pack->files.count, 3);
    assert_string_equal(read_file(arena, in(user, "data/packs/river-jobs.zip")),
                        "not a zip, but mine");
    assert_string_equal(drop(user, "data/packs/by-hand", "")->path, in(user, "data/packs/by-hand"));
    assert_int_equal(count_files(user, "data/packs"), 3);

    assert_true(install_undo(user->catalogue,
                             catalogue_find_pack(user->catalogue, in(user, "data/packs/by-hand")),
                             &user->news));
    assert_int_equal(count_files(user, "data/packs"), 2);
    quit(user);
}

TEST(a_pack_that_goes_by_its_folders_name_comes_back_from_removal_with_its_progress) {
    static const char *const KEPT[] = {"data/replaced/My Jobs", "data/replaced/2/My Jobs"};
    User *user = new_user(arena);
    start(user);
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        put(user, "data/packs/My Jobs/ford.level", FIELD);
        catalogue_refresh_packs(user->catalogue);
        const PackEntry *pack = user->catalogue->packs.items[0];
        entry_refresh_all(user->catalogue, pack);
        win(user, pack, 0);
        assert_true(install_undo(user->catalogue, pack, &user->news));
        assert_contains(buffer_text(&user->news).chars, KEPT[i]);
    }
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        assert_int_equal(wins_in(user, drop(user, KEPT[i], "My Jobs is installed")), 1);
    }
    quit(user);
}

TEST(a_listed_folder_is_read_again_when_a_level_arrives_at_any_depth) {
    User *user = new_user(arena);
    put(user, "data/packs/river/act/ford.level", FIELD);
    put(user, "data/packs/river/pack.txt", RIVER "level act/ford.level\nlevel act/weir.level\n");
    start(user);
    const PackEntry *pack = user->catalogue->packs.items[0];
    assert_non_null(pack->fault);
    put(user, "data/packs/river/act/weir.level", FIELD);
    catalogue_refresh_packs(user->catalogue);
    assert_null(pack->fault);
    assert_int_equal(pack->levels.count, 2);

    const Pack *as_read = pack->pack;
    catalogue_refresh_packs(user->catalogue);
    assert_ptr_equal(pack->pack, as_read);
    quit(user);
}

TEST(a_pack_with_an_error_is_refused_and_one_that_cannot_be_copied_is_still_listed) {
    User *user = new_user(arena);
    put(user, "river/ford.level", FIELD);
    put(user, "river/pack.txt", RIVER "level frod.level\n");
    start(user);
    assert_null(drop(user, "river", "pack.txt, line 4: the pack has no file 'frod.level'"));
    assert_int_equal(count_files(user, "data/packs"), 0);

    put(user, "river/pack.txt", RIVER);
    user->catalogue->packs_folder = in(user, "river/pack.txt/packs/");
    const PackEntry *pack = drop(user, "river", "It is listed until you quit.");
    assert_false(pack->is_installed);
    assert_null(pack->levels.items[0]->fault);
    quit(user);
}

SUITE(CASE(times_that_release_1_0_saved_count_in_the_campaign_and_wherever_a_level_now_is),
      CASE(each_level_of_release_1_0_keeps_its_stars_and_starts_its_times_afresh),
      CASE(a_copy_of_the_campaign_and_another_authors_pack_each_have_their_own_progress),
      CASE(a_newer_version_keeps_the_progress_and_the_older_is_put_aside),
      CASE(a_new_level_never_takes_the_times_of_one_that_is_called_alike),
      CASE(two_folders_of_one_name_are_one_pack_only_if_they_share_a_level),
      CASE(installing_replaces_nothing_of_the_players_and_copies_only_what_a_pack_needs),
      CASE(a_pack_that_goes_by_its_folders_name_comes_back_from_removal_with_its_progress),
      CASE(a_listed_folder_is_read_again_when_a_level_arrives_at_any_depth),
      CASE(a_pack_with_an_error_is_refused_and_one_that_cannot_be_copied_is_still_listed))

#include "tests/support.h"

#include "engine/system/system.h"
#include "game/design/draft.h"

#include <stdio.h>

#define PATH NIGHTJAR_SCRATCH_DIR "/draft.level"
#define LEVEL(row) "nightjar level 1\nmap\n" row "\nend\n"

static const MapBrush WATER = {WORK_TERRAIN, TERRAIN_WATER};
static const MapBrush ROCK = {WORK_TERRAIN, TERRAIN_ROCK};
static const MapBrush RAISE = {.work = WORK_RAISE};

static Draft draft_of(const char *text) {
    write_file(PATH, text);
    Draft draft = {.path = PATH};
    assert_true(draft_poll(&draft).has_new_level);
    return draft;
}

static DabResult stroke(Draft *draft, int col, MapBrush brush) {
    paintwork_begin_stroke(&draft->paintwork);
    return paintwork_dab(&draft->paintwork, (Cell){col, 0}, brush);
}

static void assert_shows(Arena *arena, const Draft *draft, const char *text) {
    Edition edition = draft_edition(draft);
    assert_non_null(edition.level);
    assert_string_equal(text_copy(arena, edition.bytes), text);
    edition_release(edition);
}

TEST(a_save_is_noticed_whether_it_renames_or_rewrites_and_only_once) {
    Draft draft = draft_of(LEVEL(".@ . .>"));
    write_file(PATH, LEVEL(".@ * .>"));
    assert_true(draft_is_behind(&draft) && draft_poll(&draft).has_new_level);
    // At once, in place and to the same size, so that the file's stamp may well not change.
    FILE *file = fopen(PATH, "r+b");
    assert_non_null(file);
    fputs(LEVEL(".@ ~ .>"), file);
    fclose(file);
    assert_true(draft_poll(&draft).has_new_level);
    assert_shows(arena, &draft, LEVEL(".@ ~ .>"));
    write_file(PATH, LEVEL(".@ ~ .>"));
    assert_false(draft_poll(&draft).has_new_level);
    draft_free(&draft);
}

TEST(with_no_paint_a_save_is_read_once_and_lasts_until_it_is_let_go) {
    Draft draft = draft_of(LEVEL(".@ ~ .>"));
    const Edition edition = draft_edition(&draft);
    assert_ptr_equal(edition.level, draft.good.level);
    write_file(PATH, LEVEL(".@ * .>"));
    assert_true(draft_poll(&draft).has_new_level);
    draft_free(&draft);
    assert_int_equal(edition.level->map.tiles[1].terrain, TERRAIN_WATER);
    edition_release(edition);
}

TEST(a_broken_or_missing_file_leaves_the_last_good_level_and_is_never_written) {
    Draft draft = draft_of(LEVEL(".@ . .>"));
    stroke(&draft, 1, WATER);
    write_file(PATH, LEVEL(".@ ? .>"));
    const DraftNews news = draft_poll(&draft);
    assert_true(news.errors_changed && !news.has_new_level);
    assert_int_equal(draft.errors.diagnostics.items[0].line, 3);
    assert_shows(arena, &draft, LEVEL(".@ ~ .>"));
    assert_non_null(draft_save(&draft));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ ? .>"));

    system_remove_file(PATH);
    draft_poll(&draft);
    assert_contains(draft.errors.diagnostics.items[0].message, "cannot read");
    assert_true(draft_save(&draft) && !system_exists(PATH));

    write_file(PATH, LEVEL(".@ . .>"));
    assert_true(draft_poll(&draft).errors_changed && draft.errors.error_count == 0);
    assert_null(draft_save(&draft));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ ~ .>"));
    draft_free(&draft);
}

TEST(a_stroke_changes_each_cell_once_and_is_undone_whole) {
    Draft draft = draft_of(LEVEL(".@ . .9 .>"));
    Paintwork *paintwork = &draft.paintwork;
    stroke(&draft, 0, RAISE);
    for (int col = -1; col < 9; col++) {
        paintwork_dab(paintwork, (Cell){col, 0}, RAISE);
    }
    assert_shows(arena, &draft, LEVEL(".1@ .1 .9 .1>"));
    stroke(&draft, 2, (MapBrush){.work = WORK_LOWER});
    stroke(&draft, 1, (MapBrush){WORK_HEIGHT, 5});
    assert_shows(arena, &draft, LEVEL(".1@ .5 .8 .1>"));
    assert_int_equal(paintwork->unsaved, 4);
    for (int i = 0; i < 3; i++) {
        assert_true(paintwork_undo(paintwork));
    }
    assert_false(paintwork_undo(paintwork));
    assert_int_equal(paintwork->unsaved, 0);
    assert_true(paintwork_redo(paintwork));
    stroke(&draft, 1, WATER);
    assert_false(paintwork_redo(paintwork));
    assert_shows(arena, &draft, LEVEL(".1@ ~1 .9 .1>"));

    assert_null(draft_save(&draft));
    assert_int_equal(paintwork->unsaved, 0);
    assert_true(paintwork_undo(paintwork) && paintwork->unsaved == 1);
    draft_free(&draft);
}

TEST(nothing_solid_goes_on_the_start_an_exit_or_loot) {
    Draft draft = draft_of(LEVEL(".@ .$ .> .a"));
    for (int col = 0; col < 3; col++) {
        assert_int_equal(stroke(&draft, col, ROCK), DAB_REFUSED);
        assert_int_equal(stroke(&draft, col, (MapBrush){WORK_TERRAIN, TERRAIN_TREE}), DAB_REFUSED);
    }
    assert_int_equal(stroke(&draft, 3, ROCK), DAB_MADE);
    write_file(PATH, LEVEL(".@ .$ . .>"));
    draft_poll(&draft);
    assert_int_equal(draft.disturbance.lost, 1);
    paintwork_undo(&draft.paintwork);
    paintwork_redo(&draft.paintwork);
    assert_shows(arena, &draft, LEVEL(".@ .$ . .>"));
    draft_free(&draft);
}

TEST(an_edit_made_outside_is_never_overwritten) {
    const char *outside = LEVEL(".@ # .4 . .>") "// Mine.\nstones 2\n";
    Draft draft = draft_of(LEVEL(".@ . . . .>"));
    for (int col = 1; col <= 3; col++) {
        stroke(&draft, col, WATER);
    }
    write_file(PATH, outside);
    assert_contains(draft_save(&draft), "changed by another program");
    assert_string_equal(read_file(arena, PATH), outside);

    draft_poll(&draft);
    assert_int_equal(draft.disturbance.lost, 1);
    assert_null(draft_save(&draft));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ # ~4 ~ .>") "// Mine.\nstones 2\n");
    while (paintwork_undo(&draft.paintwork)) {
    }
    assert_shows(arena, &draft, outside);
    draft_free(&draft);
}

TEST(paint_follows_its_cell_when_rows_or_columns_come_and_go) {
    static const struct {
        const char *outside, *shown;
        Disturbance disturbance;
    } CASES[] = {
        {LEVEL(": : : :\n.@ . * .>"), LEVEL(": : : :\n.@ .1 * .>"), {0, 0}},
        {LEVEL(".@ . * .>\n: : : :"), LEVEL(".@ .1 * .>\n: : : :"), {0, 0}},
        {LEVEL(": : .@ . * .>"), LEVEL(": : .@ .1 * .>"), {0, 0}},
        {LEVEL(".@ . .>"), LEVEL(".@ .1 .>"), {0, 0}},
        {LEVEL(": : : : :\n: .@ . * .>"), LEVEL(": :1 : : :\n: .@ . * .>"), {0, 1}},
        {LEVEL(".@\n.>"), LEVEL(".@\n.>"), {1, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Draft draft = draft_of(LEVEL(".@ . * .>"));
        stroke(&draft, 1, RAISE);
        write_file(PATH, CASES[i].outside);
        draft_poll(&draft);
        assert_shows(arena, &draft, CASES[i].shown);
        assert_memory_equal(&draft.disturbance, &CASES[i].disturbance, sizeof(Disturbance));
        paintwork_undo(&draft.paintwork);
        assert_shows(arena, &draft, CASES[i].outside);
        draft_free(&draft);
    }
}

TEST(undo_never_reaches_into_a_row_that_was_typed_since) {
    Draft draft = draft_of(LEVEL(".@ . .>"));
    stroke(&draft, 1, WATER);
    assert_null(draft_save(&draft));
    write_file(PATH, LEVEL("~ ~ ~\n.@ ~ .>"));
    draft_poll(&draft);
    assert_false(paintwork_undo(&draft.paintwork));
    assert_shows(arena, &draft, LEVEL("~ ~ ~\n.@ ~ .>"));
    draft_free(&draft);
}

TEST(rescued_paint_goes_to_a_file_that_was_not_there) {
    Draft draft = draft_of(LEVEL(".@ . .>"));
    const char *paths[2];
    for (int i = 0; i < 2; i++) {
        stroke(&draft, 1, RAISE);
        assert_null(draft_rescue(arena, &draft, &paths[i]));
    }
    assert_string_equal(read_file(arena, paths[0]), LEVEL(".@ .1 .>"));
    assert_string_equal(read_file(arena, paths[1]), LEVEL(".@ .2 .>"));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ . .>"));
    system_remove_file(paths[0]);
    system_remove_file(paths[1]);

    draft.path = NIGHTJAR_SCRATCH_DIR "/no such folder/draft.level";
    assert_null(draft_rescue(arena, &draft, &paths[0]));
    assert_string_equal(read_file(arena, paths[0]), LEVEL(".@ .2 .>"));
    system_remove_file(paths[0]);
    draft_free(&draft);
}

SUITE(CASE(a_save_is_noticed_whether_it_renames_or_rewrites_and_only_once),
      CASE(with_no_paint_a_save_is_read_once_and_lasts_until_it_is_let_go),
      CASE(a_broken_or_missing_file_leaves_the_last_good_level_and_is_never_written),
      CASE(a_stroke_changes_each_cell_once_and_is_undone_whole),
      CASE(nothing_solid_goes_on_the_start_an_exit_or_loot),
      CASE(an_edit_made_outside_is_never_overwritten),
      CASE(paint_follows_its_cell_when_rows_or_columns_come_and_go),
      CASE(undo_never_reaches_into_a_row_that_was_typed_since),
      CASE(rescued_paint_goes_to_a_file_that_was_not_there))

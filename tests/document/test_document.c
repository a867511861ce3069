#include "tests/support.h"

#include "engine/system/system.h"
#include "game/document/document.h"

#include <stdio.h>

#define PATH NIGHTJAR_SCRATCH_DIR "/draft.level"
#define LEVEL(row) "nightjar level 1\nmap\n" row "\nend\n"

static const MapBrush WATER = {BRUSH_TERRAIN, TERRAIN_WATER};
static const MapBrush ROCK = {BRUSH_TERRAIN, TERRAIN_ROCK};
static const MapBrush RAISE = {.kind = BRUSH_RAISE};

static Document document_of(const char *text) {
    write_file(PATH, text);
    Document document = {.path = PATH};
    assert_true(document_poll(&document).has_new_level);
    return document;
}

static CellEditResult stroke(Document *document, int col, MapBrush brush) {
    map_edits_begin_stroke(&document->edits);
    return map_edits_paint(&document->edits, (Cell){col, 0}, brush);
}

static void assert_shows(Arena *arena, const Document *document, const char *text) {
    Revision revision = document_revision(document);
    assert_non_null(revision.level);
    assert_string_equal(text_copy(arena, revision.bytes), text);
    revision_release(revision);
}

TEST(a_save_is_noticed_whether_it_renames_or_rewrites_and_only_once) {
    Document document = document_of(LEVEL(".@ . .>"));
    write_file(PATH, LEVEL(".@ * .>"));
    assert_true(document_is_behind(&document) && document_poll(&document).has_new_level);
    // At once, in place and to the same size, so that the file's stamp may well not change.
    FILE *file = fopen(PATH, "r+b");
    assert_non_null(file);
    fputs(LEVEL(".@ ~ .>"), file);
    fclose(file);
    assert_true(document_poll(&document).has_new_level);
    assert_shows(arena, &document, LEVEL(".@ ~ .>"));
    write_file(PATH, LEVEL(".@ ~ .>"));
    assert_false(document_poll(&document).has_new_level);
    document_free(&document);
}

TEST(with_no_paint_a_save_is_read_once_and_lasts_until_it_is_let_go) {
    Document document = document_of(LEVEL(".@ ~ .>"));
    const Revision revision = document_revision(&document);
    assert_ptr_equal(revision.level, document.good.level);
    write_file(PATH, LEVEL(".@ * .>"));
    assert_true(document_poll(&document).has_new_level);
    document_free(&document);
    assert_int_equal(revision.level->map.tiles[1].terrain, TERRAIN_WATER);
    revision_release(revision);
}

TEST(a_broken_or_missing_file_leaves_the_last_good_level_and_is_never_written) {
    Document document = document_of(LEVEL(".@ . .>"));
    stroke(&document, 1, WATER);
    write_file(PATH, LEVEL(".@ ? .>"));
    const DocumentNews news = document_poll(&document);
    assert_true(news.errors_changed && !news.has_new_level);
    assert_int_equal(document.errors.diagnostics.items[0].line, 3);
    assert_shows(arena, &document, LEVEL(".@ ~ .>"));
    assert_non_null(document_save(&document));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ ? .>"));

    system_remove_file(PATH);
    document_poll(&document);
    assert_contains(document.errors.diagnostics.items[0].message, "cannot read");
    assert_true(document_save(&document) && !system_exists(PATH));

    write_file(PATH, LEVEL(".@ . .>"));
    assert_true(document_poll(&document).errors_changed && document.errors.error_count == 0);
    assert_null(document_save(&document));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ ~ .>"));
    document_free(&document);
}

TEST(a_stroke_changes_each_cell_once_and_is_undone_whole) {
    Document document = document_of(LEVEL(".@ . .9 .>"));
    MapEdits *edits = &document.edits;
    stroke(&document, 0, RAISE);
    for (int col = -1; col < 9; col++) {
        map_edits_paint(edits, (Cell){col, 0}, RAISE);
    }
    assert_shows(arena, &document, LEVEL(".1@ .1 .9 .1>"));
    stroke(&document, 2, (MapBrush){.kind = BRUSH_LOWER});
    stroke(&document, 1, (MapBrush){BRUSH_HEIGHT, 5});
    assert_shows(arena, &document, LEVEL(".1@ .5 .8 .1>"));
    assert_int_equal(edits->unsaved, 4);
    for (int i = 0; i < 3; i++) {
        assert_true(map_edits_undo(edits));
    }
    assert_false(map_edits_undo(edits));
    assert_int_equal(edits->unsaved, 0);
    assert_true(map_edits_redo(edits));
    stroke(&document, 1, WATER);
    assert_false(map_edits_redo(edits));
    assert_shows(arena, &document, LEVEL(".1@ ~1 .9 .1>"));

    assert_null(document_save(&document));
    assert_int_equal(edits->unsaved, 0);
    assert_true(map_edits_undo(edits) && edits->unsaved == 1);
    document_free(&document);
}

TEST(nothing_solid_goes_on_the_start_an_exit_or_loot) {
    Document document = document_of(LEVEL(".@ .$ .> .a"));
    for (int col = 0; col < 3; col++) {
        assert_int_equal(stroke(&document, col, ROCK), CELL_EDIT_REFUSED);
        assert_int_equal(stroke(&document, col, (MapBrush){BRUSH_TERRAIN, TERRAIN_TREE}),
                         CELL_EDIT_REFUSED);
    }
    assert_int_equal(stroke(&document, 3, ROCK), CELL_EDIT_MADE);
    write_file(PATH, LEVEL(".@ .$ . .>"));
    document_poll(&document);
    assert_int_equal(document.conflicts.lost, 1);
    map_edits_undo(&document.edits);
    map_edits_redo(&document.edits);
    assert_shows(arena, &document, LEVEL(".@ .$ . .>"));
    document_free(&document);
}

TEST(an_edit_made_outside_is_never_overwritten) {
    const char *outside = LEVEL(".@ # .4 . .>") "// Mine.\nstones 2\n";
    Document document = document_of(LEVEL(".@ . . . .>"));
    for (int col = 1; col <= 3; col++) {
        stroke(&document, col, WATER);
    }
    write_file(PATH, outside);
    assert_contains(document_save(&document), "changed by another program");
    assert_string_equal(read_file(arena, PATH), outside);

    document_poll(&document);
    assert_int_equal(document.conflicts.lost, 1);
    assert_null(document_save(&document));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ # ~4 ~ .>") "// Mine.\nstones 2\n");
    while (map_edits_undo(&document.edits)) {
    }
    assert_shows(arena, &document, outside);
    document_free(&document);
}

TEST(paint_follows_its_cell_when_rows_or_columns_come_and_go) {
    static const struct {
        const char *outside, *shown;
        PaintConflicts conflicts;
    } CASES[] = {
        {LEVEL(": : : :\n.@ . * .>"), LEVEL(": : : :\n.@ .1 * .>"), {0, 0}},
        {LEVEL(".@ . * .>\n: : : :"), LEVEL(".@ .1 * .>\n: : : :"), {0, 0}},
        {LEVEL(": : .@ . * .>"), LEVEL(": : .@ .1 * .>"), {0, 0}},
        {LEVEL(".@ . .>"), LEVEL(".@ .1 .>"), {0, 0}},
        {LEVEL(": : : : :\n: .@ . * .>"), LEVEL(": :1 : : :\n: .@ . * .>"), {0, 1}},
        {LEVEL(".@\n.>"), LEVEL(".@\n.>"), {1, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document = document_of(LEVEL(".@ . * .>"));
        stroke(&document, 1, RAISE);
        write_file(PATH, CASES[i].outside);
        document_poll(&document);
        assert_shows(arena, &document, CASES[i].shown);
        assert_memory_equal(&document.conflicts, &CASES[i].conflicts, sizeof(PaintConflicts));
        map_edits_undo(&document.edits);
        assert_shows(arena, &document, CASES[i].outside);
        document_free(&document);
    }
}

TEST(undo_never_reaches_into_a_row_that_was_typed_since) {
    Document document = document_of(LEVEL(".@ . .>"));
    stroke(&document, 1, WATER);
    assert_null(document_save(&document));
    write_file(PATH, LEVEL("~ ~ ~\n.@ ~ .>"));
    document_poll(&document);
    assert_false(map_edits_undo(&document.edits));
    assert_shows(arena, &document, LEVEL("~ ~ ~\n.@ ~ .>"));
    document_free(&document);
}

TEST(rescued_paint_goes_to_a_file_that_was_not_there) {
    Document document = document_of(LEVEL(".@ . .>"));
    const char *paths[2];
    for (int i = 0; i < 2; i++) {
        stroke(&document, 1, RAISE);
        assert_null(document_rescue(arena, &document, &paths[i]));
    }
    assert_string_equal(read_file(arena, paths[0]), LEVEL(".@ .1 .>"));
    assert_string_equal(read_file(arena, paths[1]), LEVEL(".@ .2 .>"));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ . .>"));
    system_remove_file(paths[0]);
    system_remove_file(paths[1]);

    document.path = NIGHTJAR_SCRATCH_DIR "/no such folder/draft.level";
    assert_null(document_rescue(arena, &document, &paths[0]));
    assert_string_equal(read_file(arena, paths[0]), LEVEL(".@ .2 .>"));
    system_remove_file(paths[0]);
    document_free(&document);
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

#include "tests/support.h"

#include "engine/system/system.h"
#include "game/document/document.h"
#include "game/edit/brush_stroke.h"
#include "game/level_text/repaint.h"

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

static void edit_to(Document *document, Text bytes) {
    Report report = {0};
    document_begin(document);
    assert_true(document_propose(document, bytes, &report));
    document_commit(document);
}

// Over these columns of the first row. It gives what came of the last.
static Dab stroke_across(Document *document, int first, int last, MapBrush brush) {
    Arena arena = {0};
    const BrushStroke stroke = brush_stroke_begin(&arena, document->draft.level);
    Dab dab = DAB_NEEDLESS;
    for (int col = first; col <= last; col++) {
        dab = brush_stroke_paint(&stroke, (Cell){col, 0}, brush);
        assert_int_not_equal(brush_stroke_paint(&stroke, (Cell){col, 0}, brush), DAB_MADE);
    }
    edit_to(document, level_repaint(&arena, stroke.level, document->draft.bytes, &stroke.map));
    arena_free(&arena);
    return dab;
}

static Dab stroke(Document *document, int col, MapBrush brush) {
    return stroke_across(document, col, col, brush);
}

static bool undo(Document *document) {
    return document_undo(document, &(Conflicts){0});
}

static bool redo(Document *document) {
    return document_redo(document, &(Conflicts){0});
}

static void assert_shows(Arena *arena, const Document *document, const char *text) {
    assert_non_null(document->draft.level);
    assert_string_equal(text_copy(arena, document->draft.bytes), text);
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
    const Revision revision = revision_share(document.draft);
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
    stroke_across(&document, -1, 8, RAISE);
    assert_shows(arena, &document, LEVEL(".1@ .1 .9 .1>"));
    stroke(&document, 2, (MapBrush){.kind = BRUSH_LOWER});
    stroke(&document, 1, (MapBrush){BRUSH_HEIGHT, 5});
    assert_shows(arena, &document, LEVEL(".1@ .5 .8 .1>"));
    assert_true(document_is_unsaved(&document));
    for (int i = 0; i < 3; i++) {
        assert_true(undo(&document));
    }
    assert_false(undo(&document));
    assert_false(document_is_unsaved(&document));
    assert_true(redo(&document));
    stroke(&document, 1, WATER);
    assert_false(redo(&document));
    assert_shows(arena, &document, LEVEL(".1@ ~1 .9 .1>"));

    assert_null(document_save(&document));
    assert_false(document_is_unsaved(&document));
    assert_true(undo(&document) && document_is_unsaved(&document));
    document_free(&document);
}

TEST(nothing_solid_goes_on_the_start_an_exit_or_loot) {
    Document document = document_of(LEVEL(".@ .$ .> .a"));
    for (int col = 0; col < 3; col++) {
        assert_int_equal(stroke(&document, col, ROCK), DAB_REFUSED);
        assert_int_equal(stroke(&document, col, (MapBrush){BRUSH_TERRAIN, TERRAIN_TREE}),
                         DAB_REFUSED);
    }
    assert_int_equal(stroke(&document, 3, ROCK), DAB_MADE);
    write_file(PATH, LEVEL(".@ .$ . .>"));
    document_poll(&document);
    assert_int_equal(document.conflicts.lost_cells, 1);
    undo(&document);
    redo(&document);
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
    assert_int_equal(document.conflicts.lost_cells, 1);
    assert_null(document_save(&document));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ # ~4 ~ .>") "// Mine.\nstones 2\n");
    while (undo(&document)) {
    }
    assert_shows(arena, &document, outside);
    document_free(&document);
}

TEST(paint_follows_its_cell_when_rows_or_columns_come_and_go) {
    static const struct {
        const char *outside, *shown;
        int lost, doubtful;
    } CASES[] = {
        {LEVEL(": : : :\n.@ . * .>"), LEVEL(": : : :\n.@ .1 * .>"), 0, 0},
        {LEVEL(".@ . * .>\n: : : :"), LEVEL(".@ .1 * .>\n: : : :"), 0, 0},
        {LEVEL(": : .@ . * .>"), LEVEL(": : .@ .1 * .>"), 0, 0},
        {LEVEL(".@ . .>"), LEVEL(".@ .1 .>"), 0, 0},
        {LEVEL(": : : : :\n: .@ . * .>"), LEVEL(": :1 : : :\n: .@ . * .>"), 0, 1},
        {LEVEL(".@\n.>"), LEVEL(".@\n.>"), 1, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document = document_of(LEVEL(".@ . * .>"));
        stroke(&document, 1, RAISE);
        write_file(PATH, CASES[i].outside);
        document_poll(&document);
        assert_shows(arena, &document, CASES[i].shown);
        assert_int_equal(document.conflicts.lost_cells, CASES[i].lost);
        assert_int_equal(document.conflicts.doubtful, CASES[i].doubtful);
        undo(&document);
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
    assert_false(undo(&document));
    assert_shows(arena, &document, LEVEL("~ ~ ~\n.@ ~ .>"));
    document_free(&document);
}

#define FIELD(row) "nightjar level 2\nmap\n" row "\n. . . . . .\n. . . . . .\n. . . . . .>\nend\n"
#define PLAIN FIELD(".@ . . . . .")
#define HUT "room hut (0.5 0.5) (4 2)\n"

TEST(unsaved_statements_are_merged_with_an_outside_edit_and_undone_round_it) {
    static const struct {
        const char *saved, *draft, *outside, *merged;
        int lost;
    } CASES[] = {
        {PLAIN "lamp 1,1\n", PLAIN "lamp 2,1\n", PLAIN "// Mine.\nLAMP  1, 1 // too\nstones 2\n",
         PLAIN "// Mine.\nlamp 2,1 // too\nstones 2\n", 0},
        {PLAIN "lamp 1,1\n", PLAIN "lamp 1,1\nlamp 2,1\n", PLAIN "lamp 1,1\npar 9s\nlamp 3,1\n",
         PLAIN "lamp 1,1\npar 9s\nlamp 3,1\nlamp 2,1\n", 0},
        {PLAIN "lamp 1,1\nlamp 1,1\n", PLAIN "lamp 1,1\n", PLAIN "par 9s\nlamp 1,1\nlamp 1,1\n",
         PLAIN "par 9s\nlamp 1,1\n", 0},
        {PLAIN, FIELD(". . .@ . . ."), FIELD(".@ . * . . ."), FIELD(". . *@ . . ."), 0},
        {FIELD(".@ # . . . ."), FIELD("# .@ . . . ."), FIELD(".@ # * . . ."), FIELD("# .@ * . . ."),
         0},
        // One that is deleted is not taken for its neighbour.
        {PLAIN "lamp 1,1 // porch\nlamp 2,1 // yard\n", PLAIN "// porch\nlamp 3,1 // yard\n",
         PLAIN "lamp 1,1 // porch\nlamp 2,1 // yard\npar 9s\n",
         PLAIN "// porch\nlamp 3,1 // yard\npar 9s\n", 0},
        {PLAIN "lamp 1,1\npar 9s\n", PLAIN "par 9s\n", PLAIN "par 8s\n", PLAIN "par 8s\n", 0},
        // A new name reaches the unsaved statements that use the old.
        {PLAIN HUT, PLAIN "room hut (0.5 0.5) (5 2)\nlamp hut\n",
         PLAIN "room den (0.5 0.5) (4 2)\n", PLAIN "room den (0.5 0.5) (5 2)\n\nlamp den\n", 0},
        // And so does `resize`.
        {"nightjar level 2\nmap\n.@ . .>\nend\nlamp 1,0\n",
         "nightjar level 2\nmap\n.@ * .>\nend\nlamp 2,0\nlamp (0.5 0)\n",
         "nightjar level 2\nmap\n& & & &\n& & & &\n& .@ . .>\nend\nlamp 2,2\n",
         "nightjar level 2\nmap\n& & & &\n& & & &\n& .@ * .>\nend\nlamp 3,2\nlamp (1.5 1.73209)\n",
         0},
        // Both made the same change.
        {PLAIN, PLAIN "lamp 2,1\n", PLAIN "lamp 2,1\n", PLAIN "lamp 2,1\n", 0},
        // The file's change stands, and takes no other with it.
        {PLAIN "lamp 1,1\npar 9s\n", PLAIN "lamp 2,1\npar 8s\n", PLAIN "lamp 1,1 dark\npar 9s\n",
         PLAIN "lamp 1,1 dark\npar 8s\n", 1},
        {PLAIN HUT "par 9s\n", PLAIN HUT "door (2 2)\npar 8s\n", PLAIN "par 9s\n", PLAIN "par 8s\n",
         1},
        {PLAIN HUT, PLAIN, PLAIN HUT "door (2 2)\n", PLAIN HUT "door (2 2)\n", 1},
        {PLAIN, FIELD(". . .@ . . ."), FIELD(". . . . .@ ."), FIELD(". . . . .@ ."), 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document = document_of(CASES[i].saved);
        edit_to(&document, text_of(CASES[i].draft));
        write_file(PATH, CASES[i].outside);
        document_poll(&document);
        assert_shows(arena, &document, CASES[i].merged);
        assert_int_equal(document.conflicts.lost_statements, CASES[i].lost);
        assert_int_equal(document.conflicts.doubtful, 0);
        assert_string_equal(text_copy(arena, document.overruled.bytes),
                            CASES[i].lost > 0 ? CASES[i].draft : "");
        document_free(&document);
    }
}

TEST(undo_and_redo_of_a_statement_keep_what_was_typed_since) {
    Document document = document_of(PLAIN "lamp 1,1\n");
    edit_to(&document, text_of(PLAIN "lamp 2,1\nlamp 3,1\n"));
    assert_null(document_save(&document));
    write_file(PATH, PLAIN "name Mine\nlamp 2,1 // moved\nlamp 3,1\n");
    document_poll(&document);
    assert_true(undo(&document));
    assert_shows(arena, &document, PLAIN "name Mine\nlamp 1,1 // moved\n");
    assert_true(redo(&document));
    assert_shows(arena, &document, PLAIN "name Mine\nlamp 2,1 // moved\nlamp 3,1\n");
    assert_null(document_save(&document));
    write_file(PATH, PLAIN "lamp 2,1\nlamp 3,1 dark\n");
    document_poll(&document);
    assert_true(undo(&document) && !redo(&document));
    assert_shows(arena, &document, PLAIN "lamp 1,1\nlamp 3,1 dark\n");
    document_free(&document);
}

TEST(an_action_keeps_its_last_sound_proposal_and_the_file_waits_for_it) {
    Document document = document_of(PLAIN);
    Report report = {0};
    document_begin(&document);
    assert_true(document_propose(&document, text_of(PLAIN "lamp 1,1\n"), &report));
    assert_false(document_propose(&document, text_of(PLAIN "lamp 9,9\n"), &report));
    assert_contains(report_to_string(arena, &report), "off the map");
    write_file(PATH, PLAIN "par 9s\n");
    assert_false(document_poll(&document).has_new_level);
    document_commit(&document);
    assert_true(document_poll(&document).has_new_level);
    assert_shows(arena, &document, PLAIN "par 9s\n\nlamp 1,1\n");

    document_begin(&document);
    assert_true(document_propose(&document, text_of(PLAIN), &report));
    document_cancel(&document);
    assert_true(undo(&document) && !undo(&document));
    assert_shows(arena, &document, PLAIN "par 9s\n");
    document_free(&document);
}

TEST(the_history_forgets_its_oldest_past_its_limit) {
    enum { SIZE = HISTORY_LIMIT_BYTES / 5 };
    char *bytes = ARENA_NEW(arena, char, SIZE);
    History history = {0};
    for (int i = 0; i < 3; i++) {
        bytes[0] = "abc"[i];
        history_add(&history, (Text){bytes, SIZE}, (Text){bytes, SIZE});
    }
    assert_true(history.done == 2 && history.entries.items[0].before.chars[0] == 'b');
    history_free(&history);
}

TEST(rescued_paint_goes_to_a_file_that_was_not_there) {
    Document document = document_of(LEVEL(".@ . .>"));
    const char *paths[2];
    for (int i = 0; i < 2; i++) {
        stroke(&document, 1, RAISE);
        assert_null(document_rescue(arena, &document, document.draft.bytes, &paths[i]));
    }
    assert_string_equal(read_file(arena, paths[0]), LEVEL(".@ .1 .>"));
    assert_string_equal(read_file(arena, paths[1]), LEVEL(".@ .2 .>"));
    assert_string_equal(read_file(arena, PATH), LEVEL(".@ . .>"));
    system_remove_file(paths[0]);
    system_remove_file(paths[1]);

    document.path = NIGHTJAR_SCRATCH_DIR "/no such folder/draft.level";
    assert_null(document_rescue(arena, &document, document.draft.bytes, &paths[0]));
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
      CASE(unsaved_statements_are_merged_with_an_outside_edit_and_undone_round_it),
      CASE(undo_and_redo_of_a_statement_keep_what_was_typed_since),
      CASE(an_action_keeps_its_last_sound_proposal_and_the_file_waits_for_it),
      CASE(the_history_forgets_its_oldest_past_its_limit),
      CASE(rescued_paint_goes_to_a_file_that_was_not_there))

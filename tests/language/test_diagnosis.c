// Diagnostics and formatting.
#include "game/language/findings.h"
#include "game/language/formatting.h"
#include "tests/language/desk.h"

#define LANE "nightjar level 2\nmap\n.@ .a .>\nend\n"
#define ON_LANE "nightjar replay 1\nlevel lane.level\n"

static Desk *desk_of(Arena *arena) {
    Desk *desk = desk_new(arena, "language-diagnosis");
    desk_save(desk, "lane.level", LANE);
    return desk;
}

// A line for each, with the place at which it is shown.
static const char *diagnosed(Desk *desk, const char *name, const char *text) {
    const Cursor cursor = desk_type(desk, name, text);
    Report report = {0};
    const Diagnosis diagnosis = diagnosis_read(cursor.snapshot, cursor.file, &report);
    if (diagnosis.level) {
        diagnosis_run(&diagnosis, &(Budget){0}, &report);
    }
    Findings findings = {0};
    findings_add(desk->arena, &findings, &diagnosis, &report);
    report_free(&report);
    Buffer out = {.arena = desk->arena};
    for (int i = 0; i < findings.count; i++) {
        Text message = text_of(findings.items[i].message);
        buffer_printf(
            &out, "%s: ", span_string(desk->arena, (Span){cursor.file, findings.items[i].where}));
        buffer_append(&out, text_take_line(&message));
        buffer_append_char(&out, '\n');
    }
    return buffer_text(&out).chars;
}

TEST(a_level_is_read_and_then_checked) {
    Desk *desk = desk_of(arena);
    assert_string_equal(diagnosed(desk, "a.level", LANE), "");
    assert_string_equal(diagnosed(desk, "a.level", LANE "hint é b"),
                        "a.level:5:6 é: no mark or place is called 'é'\n");
    assert_contains(diagnosed(desk, "a.level", "nightjar level 2\nmap\n.@ # .>\nend\n"),
                    "a.level:3:6 .>: ");
}

TEST(a_replay_is_run) {
    Desk *desk = desk_of(arena);
    assert_string_equal(diagnosed(desk, "a.replay", ON_LANE "walk to >\nexpect won\n"), "");
    assert_string_equal(diagnosed(desk, "a.replay", ON_LANE "expect won\n"),
                        "a.replay:3:1 expect won: tick 0: expected won, found playing\n");
    assert_contains(diagnosed(desk, "a.replay", "// Soon.\n" ON_LANE "use\n"),
                    "a.replay:2:1 nightjar replay 1: this replay checks nothing");
}

TEST(a_fault_in_another_file_shows_on_the_line_that_leads_there) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "outer.replay", "nightjar replay 1\ninclude inner.replay\n");
    desk_type(desk, "inner.replay", "nightjar replay 1\n\n\nwalk to b\n");
    assert_string_equal(
        diagnosed(desk, "a.replay", ON_LANE "include outer.replay // why\n"),
        "a.replay:3:1 include outer.replay: inner.replay:4: no mark or place is called 'b'\n");
    desk_type(desk, "lane.level", LANE "par x\n");
    assert_string_equal(
        diagnosed(desk, "a.replay", ON_LANE "wait\n"),
        "a.replay:2:7 lane.level: lane.level:5: expected a time such as 1.5s or 90t, found 'x'\n"
        "a.replay:3:5 : expected a time such as 1.5s or 90t, found nothing\n");
}

TEST(a_file_that_is_included_need_not_be_a_test) {
    Desk *desk = desk_of(arena);
    assert_contains(diagnosed(desk, "walk.replay", "nightjar replay 1\nwalk to a\n"),
                    "expected 'level'");
    desk_save(desk, "a.replay", ON_LANE "include walk.replay\nexpect caught\n");
    assert_string_equal(diagnosed(desk, "walk.replay", "nightjar replay 1\nwalk to a\n"), "");
    assert_string_equal(diagnosed(desk, "walk.replay", ON_LANE "walk to a\n"), "");
    assert_contains(diagnosed(desk, "walk.replay", "nightjar replay 1\nwalk to b\n"),
                    "walk.replay:2:9 b: no mark");
}

TEST(a_snapshot_is_stale_once_a_file_that_it_wanted_changes) {
    Desk *desk = desk_of(arena);
    Snapshot *snapshot = desk_type(desk, "a.replay", ON_LANE).snapshot;
    assert_null(snapshot_file(snapshot, desk_path(desk, "new.level")));
    desk_type(desk, "yard.level", YARD);
    assert_false(snapshot_is_stale(snapshot));
    desk_save(desk, "new.level", LANE);
    assert_true(snapshot_is_stale(snapshot));
}

static void assert_reformat(Desk *desk, const char *text, const char *old,
                            const char *replacement) {
    const Reformat edit = reformat_file(desk->arena, desk_type(desk, "a.level", text).file);
    assert_string_equal(text_copy(desk->arena, edit.old), old);
    assert_string_equal(text_copy(desk->arena, edit.replacement), replacement);
}

TEST(formatting_replaces_only_the_lines_from_the_first_change_to_the_last) {
    Desk *desk = desk_of(arena);
    assert_reformat(desk, ON_LANE "use\n", "", "");
    assert_reformat(desk, ON_LANE "USE\r\nuse\nwait 2 s\nuse\n", "USE\r\nuse\nwait 2 s\n",
                    "use\nuse\nwait 2s\n");
    assert_reformat(desk, "nightjar replay 1\r\nuse", "use", "use\r\n");
}

TEST(formatting_leaves_a_faulty_statement_as_it_is) {
    Desk *desk = desk_of(arena);
    assert_reformat(desk, ON_LANE "USE\nWLAK  e\nUSE\n", "USE\nWLAK  e\nUSE\n",
                    "use\nWLAK  e\nuse\n");
    assert_reformat(desk, "nightjar level 2\nSEED  1\nPAR  x\n", "SEED  1\n", "seed 1\n");
    assert_reformat(desk, "nightjar level 2\nSEED  \xFF\n", "", "");
}

SUITE(CASE(a_level_is_read_and_then_checked), CASE(a_replay_is_run),
      CASE(a_fault_in_another_file_shows_on_the_line_that_leads_there),
      CASE(a_file_that_is_included_need_not_be_a_test),
      CASE(a_snapshot_is_stale_once_a_file_that_it_wanted_changes),
      CASE(formatting_replaces_only_the_lines_from_the_first_change_to_the_last),
      CASE(formatting_leaves_a_faulty_statement_as_it_is))

// The server in this process, where a fiber makes the order of its work exact. tests/lsp.sh runs
// the program.
#include "engine/platform/workers.h"
#include "tests/support.h"
#include "tools/language_server/hover_text.h"
#include "tools/language_server/positions.h"
#include "tools/language_server/server.h"
#include "tools/language_server/uri.h"

#include <string.h>

// Each frame's body or failure, with a `;` after it.
static const char *frames_of(Arena *arena, const char *stream, int piece_length) {
    Framer framer = {.input.arena = arena};
    Buffer out = {.arena = arena};
    for (Text rest = text_of(stream); rest.length > 0;) {
        const Text piece = text_prefix(rest, int_min(piece_length, rest.length));
        rest = text_skip(rest, piece.length);
        buffer_append(&framer.input, piece);
        for (Frame frame; framer_next(&framer, &frame);) {
            buffer_append(&out, frame.failure ? text_of("broken") : frame.body);
            buffer_append_char(&out, ';');
        }
    }
    return buffer_text(&out).chars;
}

TEST(frames_are_the_same_however_the_bytes_arrive) {
    const char *stream =
        arena_printf(arena,
                     "Content-Length: 4\r\n\r\n\"é\""
                     "Content-Type: a; charset=utf-8\r\ncontent-length:1\r\nX: y\r\n\r\n1"
                     "Content-Length: two\r\n\r\n{\"a\": 2}"
                     "Content-Length: 1\n\n3\r\n"
                     "Content-Length: 99999999999999999999\r\n\r\n[%5000d]"
                     "Content-Length: 1\r\n\r\n5",
                     4);
    static const int PIECE_LENGTHS[] = {1, 2, 7, 100, 10000};
    for (int i = 0; i < COUNT_OF(PIECE_LENGTHS); i++) {
        assert_string_equal(frames_of(arena, stream, PIECE_LENGTHS[i]),
                            "\"é\";1;broken;3;broken;5;");
    }
}

TEST(a_uri_and_a_path_lead_to_each_other) {
    assert_string_equal(uri_from_path(arena, "/a b/é#%.level"), "file:///a%20b/%C3%A9%23%25.level");
    assert_string_equal(uri_to_path(arena, "file:///a%20b/%c3%A9%23%25.level"), "/a b/é#%.level");
    assert_string_equal(uri_to_path(arena, "file://localhost/a/./b/../100%"), "/a/100%");
    assert_string_equal(uri_to_path(arena, "file:/a%00"), "/a%00");
    assert_string_equal(uri_to_path(arena, "untitled:New%201"), "untitled:New%201");
}

TEST(positions_count_utf16_units_of_the_text_as_it_was_typed) {
    const Text typed = text_of("\uFEFFa\r\n\U0001F989\u00A0\u200Bb\rc\n");
    const TextFile file = {source_decode(arena, "", typed), .typed = typed};
    const PositionMap map = position_map_of(arena, &file);
    const struct {
        char letter;
        int line, start;
    } LETTERS[] = {{'a', 0, 1}, {'b', 1, 4}, {'c', 2, 0}};
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        const char *letter = strchr(file.source.text.chars, LETTERS[i].letter);
        const Position start = {LETTERS[i].line, LETTERS[i].start};
        assert_ptr_equal(source_place(&map, start), letter);
        assert_ptr_equal(source_place(&map, (Position){start.line, INT32_MAX}), letter + 1);
        Buffer found = {.arena = arena};
        Buffer wanted = {.arena = arena};
        json_source_range(&(Json){.out = &found}, NULL, &map, (Text){letter, 1});
        json_range(&(Json){.out = &wanted}, NULL, start,
                   (Position){start.line, start.character + 1});
        assert_string_equal(found.chars, wanted.chars);
    }
    assert_int_equal(*source_place(&map, (Position){INT32_MAX, 0}), '\0');
}

TEST(a_users_text_cannot_become_markup) {
    const Description description = {text_of("loot x a called ``` \x1b"),
                                     text_of("In _a_ <b>.\n[c](d)")};
    assert_string_equal(
        hover_markdown(arena, description).chars,
        "```text\nloot x a called ``` \uFFFD\n```\n\nIn \\_a\\_ \\<b\\>.\n\n\\[c\\](d)");
}

typedef struct Editor {
    Arena *arena;
    Workers *workers;
    Server *server;
    Buffer out;
} Editor;

static void tell(Editor *editor, const char *members) {
    const char *body = arena_printf(editor->arena, "{\"jsonrpc\": \"2.0\", %s}", members);
    server_receive(editor->server, (Frame){.body = text_of(body)});
}

static Editor *editor_open(Arena *arena) {
    Editor *editor = ARENA_NEW(arena, Editor, 1);
    *editor = (Editor){arena, workers_open_fiber(arena), .out.arena = arena};
    editor->server =
        server_open(arena, editor->workers, NIGHTJAR_SOURCE_DIR "/assets", &editor->out);
    tell(editor, "\"id\": 0, \"method\": \"initialize\"");
    buffer_clear(&editor->out);
    return editor;
}

static void editor_close(Editor *editor) {
    server_close(editor->server);
    workers_close(editor->workers);
}

// The text is as JSON has it. Version 1 opens the file.
static void type(Editor *editor, const char *name, int version, const char *text) {
    tell(editor, arena_printf(
                     editor->arena,
                     "\"method\": \"textDocument/did%s\", \"params\": {\"textDocument\": {\"uri\": "
                     "\"file:///nowhere/%s\", \"version\": %d, \"text\": \"%s\"}, "
                     "\"contentChanges\": [{\"text\": \"%s\"}]}",
                     version == 1 ? "Open" : "Change", name, version, text, text));
}

static const char *heard(Editor *editor) {
    const char *all = text_copy(editor->arena, buffer_text(&editor->out));
    buffer_clear(&editor->out);
    return all;
}

static const char *heard_in_the_end(Editor *editor) {
    while (server_work(editor->server)) {
    }
    return heard(editor);
}

// The comment makes it too large to be checked on the spot.
static const char *large_level(Arena *arena, const char *middle_cell) {
    return arena_printf(arena, "nightjar level 2\\nmap\\n.@ %s .>\\nend\\n// %5000d", middle_cell,
                        0);
}

TEST(a_request_is_answered_while_the_check_has_yet_to_be_done) {
    Editor *editor = editor_open(arena);
    type(editor, "a.level", 1, large_level(arena, "#"));
    assert_contains(heard(editor), "\"version\": 1, \"diagnostics\": []");
    tell(editor, "\"id\": 1, \"method\": \"textDocument/documentSymbol\", \"params\": "
                 "{\"textDocument\": {\"uri\": \"file:///nowhere/a.level\"}}");
    assert_null(strstr(heard(editor), "diagnostics"));
    assert_contains(heard_in_the_end(editor), "cannot be reached");
    editor_close(editor);
}

TEST(the_check_of_an_older_text_is_never_published) {
    Editor *editor = editor_open(arena);
    type(editor, "a.level", 1, large_level(arena, "#"));
    type(editor, "a.level", 2, large_level(arena, "?"));
    type(editor, "a.level", 3, large_level(arena, "."));
    const char *all = heard_in_the_end(editor);
    assert_contains(all, "\"version\": 3, \"diagnostics\": []");
    assert_null(strstr(all, "message"));
    editor_close(editor);
}

TEST(a_replay_is_run_again_when_its_level_changes_or_closes) {
    Editor *editor = editor_open(arena);
    type(editor, "a.level", 1, large_level(arena, "."));
    type(editor, "a.replay", 1, "nightjar replay 1\\nlevel a.level\\nwalk to 1,0\\nexpect playing");
    assert_null(strstr(heard_in_the_end(editor), "message"));
    type(editor, "a.level", 2, large_level(arena, "#"));
    assert_contains(heard_in_the_end(editor), "a.replay\", \"version\": 1, \"diagnostics\": [{");
    tell(editor, "\"method\": \"textDocument/didClose\", \"params\": {\"textDocument\": {\"uri\": "
                 "\"file:///nowhere/a.level\"}}");
    assert_contains(heard_in_the_end(editor), "cannot read the level");
    editor_close(editor);
}

TEST(a_nul_or_half_a_pair_takes_its_own_width_and_loses_nothing_after_it) {
    Editor *editor = editor_open(arena);
    type(
        editor, "a.replay", 1,
        "nightjar replay 1\\nset guard.range 1 for \\u0000\\ud83e\\\\u0000\\ud83e\\udd89\\udd89 x");
    assert_contains(heard(editor), "{\"start\": {\"line\": 1, \"character\": 34}");
    editor_close(editor);
}

SUITE(CASE(frames_are_the_same_however_the_bytes_arrive), CASE(a_uri_and_a_path_lead_to_each_other),
      CASE(positions_count_utf16_units_of_the_text_as_it_was_typed),
      CASE(a_users_text_cannot_become_markup),
      CASE(a_request_is_answered_while_the_check_has_yet_to_be_done),
      CASE(the_check_of_an_older_text_is_never_published),
      CASE(a_replay_is_run_again_when_its_level_changes_or_closes),
      CASE(a_nul_or_half_a_pair_takes_its_own_width_and_loses_nothing_after_it))

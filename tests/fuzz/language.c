// Whatever an editor holds, each question about it has an answer that lies in some file's text.
// Formatting changes nothing a second time, and a rename keeps a sound level sound.
#include "game/language/completion.h"
#include "game/language/definition.h"
#include "game/language/findings.h"
#include "game/language/formatting.h"
#include "game/language/rename.h"
#include "game/level_text/read.h"
#include "tests/fuzz/fuzz.h"

enum { PLACES_TRIED = 5 };

static const char OTHER_LEVEL[] =
    "nightjar level 2\nmap\n.@ .a .b .>\nend\nguard Ada loop a\nlamp b name wick\n";

// So that nothing is read from the disk but by a name that is not there.
static bool leaves_folder(const Source *source) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    bool leaves = false;
    while (scanner_next_statement(&scanner)) {
        leaves |= (scanner_accept(&scanner, "level") || scanner_accept(&scanner, "include") ||
                   scanner_accept(&scanner, "ground")) &&
                  (text_find(scanner.rest, '/') >= 0 || text_find(scanner.rest, '\\') >= 0);
    }
    return leaves;
}

static void require_inside(Span span) {
    REQUIRE(text_holds(span.file->source.text, span.text));
}

static bool is_sound_level(Arena *arena, Text text) {
    Report report = {0};
    const Source *source = fuzz_source(arena, text);
    const bool is_sound = level_read(arena, source, source->text, &report) != NULL;
    report_free(&report);
    return is_sound;
}

static void check_rename(Snapshot *snapshot, const ParsedFile *parsed, const Token *token) {
    const Rename plan = rename_plan(snapshot, parsed, token, text_of("Ж"));
    Buffer renamed = {.arena = snapshot->arena};
    Text rest = parsed->file->source.text;
    for (int i = 0; i < plan.spans.count; i++) {
        const Span span = plan.spans.items[i];
        require_inside(span);
        if (!parsed->run && span.file == parsed->file) {
            REQUIRE(text_holds(rest, span.text));
            buffer_append(&renamed, text_span(rest, text_prefix(span.text, 0)));
            buffer_append(&renamed, text_of("Ж"));
            rest = text_skip(rest, (int)(span.text.chars - rest.chars) + span.text.length);
        }
    }
    buffer_append(&renamed, rest);
    REQUIRE(!is_sound_level(snapshot->arena, parsed->file->source.text) ||
            is_sound_level(snapshot->arena, buffer_text(&renamed)));
}

static void ask_at(Snapshot *snapshot, const ParsedFile *parsed, const char *at) {
    const Token token = parsed_token_at(snapshot->arena, parsed, at);
    describe_token(snapshot->arena, parsed, &token);
    const Span definition = definition_at(snapshot, parsed, at);
    if (definition.file) {
        require_inside(definition);
    }
    require_inside((Span){parsed->file, completions_at(snapshot, parsed->file, at).typed});
    check_rename(snapshot, parsed, &token);
}

static void check_findings(Snapshot *snapshot, const TextFile *file, Report *report) {
    const Diagnosis diagnosis = diagnosis_read(snapshot, file, report);
    Findings findings = {0};
    findings_add(snapshot->arena, &findings, &diagnosis, report);
    for (int i = 0; i < findings.count; i++) {
        require_inside((Span){file, findings.items[i].where});
        fuzz_require_printable(text_of(findings.items[i].message));
    }
}

static void check_formatting(Arena *arena, const TextFile *file) {
    const Reformat edit = reformat_file(arena, file);
    const int start = (int)(edit.old.chars - file->typed.chars);
    Buffer once = {.arena = arena};
    buffer_append(&once, text_prefix(file->typed, start));
    buffer_append(&once, edit.replacement);
    buffer_append(&once, text_skip(file->typed, start + edit.old.length));
    const TextFile formatted = {*fuzz_source(arena, buffer_text(&once)), buffer_text(&once),
                                file->is_replay};
    const Reformat again = reformat_file(arena, &formatted);
    REQUIRE(again.old.length == 0 && again.replacement.length == 0);
}

void fuzz_check(const FuzzInput *input) {
    if (leaves_folder(input->source)) {
        return;
    }
    OpenFile typed = {"fuzz:/input", input->bytes, .is_replay = input->bytes.length % 2 == 0};
    OpenFile level = {"fuzz:/a.level", .text = text_of(OTHER_LEVEL)};
    OpenFile *open[] = {&typed, &level};
    const Workspace workspace = {{open, COUNT_OF(open), COUNT_OF(open)}, .assets = "fuzz:"};
    Snapshot *snapshot = snapshot_new(input->arena, &workspace);
    const TextFile *file = snapshot_file(snapshot, typed.path);
    const ParsedFile *parsed = parse_file(snapshot, file);
    const Text text = file->source.text;
    for (int i = 1; i <= PLACES_TRIED; i++) {
        ask_at(snapshot, parsed,
               text.chars + text_clip(text, text.length * i / PLACES_TRIED).length);
    }
    check_findings(snapshot, file, input->report);
    check_formatting(input->arena, file);
}

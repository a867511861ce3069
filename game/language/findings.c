#include "game/language/findings.h"

#include <string.h>

// What concerns a whole file is shown on its header.
static Text first_statement(const Source *source) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    scanner_next_statement(&scanner);
    return scanner.statement;
}

static Text place_of(const Source *source, const Diagnostic *diagnostic) {
    return diagnostic->line == 0 ? first_statement(source) : diagnostic_subject(diagnostic, source);
}

static const TextFile *file_at(const Snapshot *snapshot, const char *path) {
    for (int i = 0; i < snapshot->entries.count; i++) {
        if (strcmp(snapshot->entries.items[i].path, path) == 0) {
            return snapshot->entries.items[i].file;
        }
    }
    return NULL;
}

// An origin is a chain that ends with the line of the outermost `include`.
static Text outermost_include(const Source *source, const char *origin) {
    int64_t line = 1;
    number_parse_whole(text_of(strrchr(origin, ':') + 1), &line);
    return text_trim(scanner_without_comment(source_line(source, (int)line)));
}

// For a fault in a replay's level, or in a file that it includes.
static Text link_to(const Diagnosis *diagnosis, const Diagnostic *diagnostic) {
    const Source *source = &diagnosis->file->source;
    const Replay *giver = diagnosis->run ? diagnosis->run->level_giver : NULL;
    const char *origin = diagnostic->origin || !giver ? diagnostic->origin : giver->origin;
    if (origin) {
        return outermost_include(source, origin);
    }
    return giver && giver->level_path.length > 0 ? giver->level_path : first_statement(source);
}

static void add_finding(Arena *arena, Findings *findings, const Diagnosis *diagnosis,
                        const Diagnostic *diagnostic) {
    const TextFile *file = file_at(diagnosis->snapshot, diagnostic->path);
    Finding finding = {.severity = diagnostic->severity};
    Buffer message = {.arena = arena};
    if (file && file == diagnosis->file) {
        finding.where = place_of(&file->source, diagnostic);
    } else if (diagnosis->includer) {
        return;
    } else {
        finding.where = link_to(diagnosis, diagnostic);
        finding.cause = file ? (Span){file, place_of(&file->source, diagnostic)} : (Span){0};
        buffer_append_printable(&message, system_file_name(diagnostic->path));
        buffer_printf(&message, ":%d: ", diagnostic->line);
    }
    buffer_append_printable(&message, text_of(diagnostic->message));
    if (diagnostic->suggestion) {
        buffer_printf(&message, "\nhelp: ");
        buffer_append_printable(&message, text_of(diagnostic->suggestion));
    }
    finding.message = buffer_text(&message).chars;
    ARRAY_PUSH(arena, findings, finding);
}

void findings_add(Arena *arena, Findings *findings, const Diagnosis *diagnosis,
                  const Report *report) {
    for (int i = 0; i < report->diagnostics.count; i++) {
        add_finding(arena, findings, diagnosis, &report->diagnostics.items[i]);
    }
}

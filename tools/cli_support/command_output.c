// How a command talks to its user.
#include "tools/cli_support/command.h"

#include <stdio.h>

// When both streams go to one place, flushing keeps them in order.
static void print_aside(const char *text) {
    fflush(stdout);
    fputs(text, stderr);
}

PRINTF_LIKE(2, 0) static void print_line(const char *prefix, const char *format, va_list values) {
    Arena arena = {0};
    Buffer message = {.arena = &arena};
    Buffer line = {.arena = &arena};
    buffer_vprintf(&message, format, values);
    buffer_append(&line, text_of(prefix));
    buffer_append_printable(&line, buffer_text(&message));
    buffer_append_char(&line, '\n');
    print_aside(buffer_text(&line).chars);
    arena_free(&arena);
}

Status command_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line("nightjar: error: ", format, values);
    va_end(values);
    return STATUS_UNUSABLE;
}

static Status status_of_output(OutputFile file, const char *failure) {
    return failure
               ? command_error("cannot write the %s %s: %s", file.kind->noun, file.path, failure)
               : STATUS_OK;
}

Status command_check_output(OutputFile file) {
    return status_of_output(file, output_check(file));
}

Status command_write_output(OutputFile file, Text contents) {
    return status_of_output(file, output_write(file, contents));
}

void command_progress(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line("", format, values);
    va_end(values);
}

void command_print_report(const Report *report) {
    Arena arena = {0};
    Buffer text = {.arena = &arena};
    report_write_text(report, &text);
    print_aside(buffer_text(&text).chars);
    arena_free(&arena);
}

void command_flush_report(Report *report) {
    command_print_report(report);
    report_free(report);
}

void command_print(Buffer *results) {
    fputs(buffer_text(results).chars, stdout);
    buffer_clear(results);
}

void command_print_json(Json *json) {
    json_end(json);
    buffer_append_char(json->out, '\n');
    command_print(json->out);
}

void command_write_headline(Buffer *out, const char *path, const char *words) {
    buffer_append_printable(out, text_of(path));
    buffer_printf(out, ": %s\n", words);
}

void command_write_row(Buffer *out, int label_width, const char *label, const char *words) {
    buffer_printf(out, "  %-*s ", label_width, label);
    buffer_append_printable(out, text_of(words));
    buffer_append_char(out, '\n');
}

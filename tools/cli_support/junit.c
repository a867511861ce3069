#include "tools/cli_support/junit.h"

#include <inttypes.h>

// Every release's reports start so, which is how one is known when it is to be replaced.
#define OPENING "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"nightjar\" "

static bool is_junit(Text bytes) {
    return text_strip_prefix(&bytes, OPENING);
}

const OutputKind JUNIT_OUTPUT = {"report", is_junit};

static void write_text(const char *name, const char *value, Buffer *out) {
    buffer_printf(out, "%s=\"", name);
    buffer_append_xml(out, text_of(value));
    buffer_append_char(out, '"');
}

static void write_time(int64_t milliseconds, Buffer *out) {
    buffer_printf(out, " time=\"%" PRId64 ".%03d\"", milliseconds / 1000,
                  (int)(milliseconds % 1000));
}

// Whatever goes wrong is a failure, so that the count is the one which `verify` prints.
static void write_totals(const Junit *suite, Buffer *out) {
    buffer_printf(out, "tests=\"%d\" failures=\"%d\" errors=\"0\"", suite->tests, suite->failures);
    write_time(suite->milliseconds, out);
}

static void write_failure(const Verdict *verdict, Buffer *out) {
    Arena arena = {0};
    Buffer details = {.arena = &arena};
    report_write_text(verdict->report, &details);
    write_text("<failure message", report_first_error(verdict->report)->message, out);
    buffer_append_char(out, '>');
    buffer_append_xml(out, buffer_text(&details));
    buffer_printf(out, "</failure>");
    arena_free(&arena);
}

// Jenkins's schema refuses `file` on a case but allows it on a suite, so each case has a suite.
void junit_add(Junit *junit, const Verdict *verdict) {
    const Junit alone = {.tests = 1,
                         .failures = verdict->status != STATUS_OK,
                         .milliseconds = verdict->milliseconds};
    junit->tests++;
    junit->failures += alone.failures;
    junit->milliseconds += verdict->milliseconds;

    Buffer *out = &junit->cases;
    write_text("  <testsuite name", verdict->path, out);
    write_text(" file", verdict->path, out);
    buffer_append_char(out, ' ');
    write_totals(&alone, out);
    write_text(">\n    <testcase classname=\"replay\" name", verdict->path, out);
    write_time(verdict->milliseconds, out);
    buffer_append_char(out, '>');
    if (verdict->status != STATUS_OK) {
        write_failure(verdict, out);
    }
    buffer_printf(out, "</testcase>\n  </testsuite>\n");
}

Text junit_document(const Junit *junit) {
    Buffer document = {.arena = junit->cases.arena};
    buffer_printf(&document, OPENING);
    write_totals(junit, &document);
    buffer_printf(&document, ">\n%s</testsuite>\n", buffer_text(&junit->cases).chars);
    return buffer_text(&document);
}

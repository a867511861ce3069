#include "engine/sight/poly_file.h"

#include "engine/text/number.h"
#include "engine/text/scanner.h"

#include <stdio.h>
#include <stdlib.h>

enum { POLY_VERSION = 1, POLY_WALL_LIMIT = 200000 };

bool poly_parse_number(Text word, double *value) {
    const int exponent_at = int_max(text_find(word, 'e'), text_find(word, 'E'));
    Text digits = exponent_at < 0 ? word : text_prefix(word, exponent_at);
    int64_t exponent = 0;
    int64_t rounded = 0;
    if (word.length > 100 || !number_parse(digits, 1, &rounded) ||
        (exponent_at >= 0 && !number_parse_whole(text_skip(word, exponent_at + 1), &exponent))) {
        return false;
    }
    // strtod wants the locale's decimal mark, so it is given whole digits and an exponent.
    const char *sign = number_take_sign(&digits) ? "-" : "";
    const int point = text_find(digits, '.');
    const Text whole = point < 0 ? digits : text_prefix(digits, point);
    const Text decimals = text_skip(digits, point < 0 ? digits.length : point + 1);
    char plain[128];
    snprintf(plain, sizeof plain, "%s%.*s%.*se%lld", sign, whole.length, whole.chars,
             decimals.length, decimals.chars, (long long)(exponent - decimals.length));
    *value = strtod(plain, NULL);
    return true;
}

static bool scan_coordinate(const Scanner *scanner, Text word, double *value) {
    if (!poly_parse_number(word, value)) {
        return scan_not_a_number(scanner, word, "a coordinate");
    }
    return fabs(*value) <= COORDINATE_LIMIT ||
           scan_error(scanner, word, "%.*s is past the limit of %d from the origin", TEXT_ARG(word),
                      COORDINATE_LIMIT);
}

// Line ends mean nothing in a `.poly`, so this moves on to the next word wherever it is.
static Scanner *at_word(Scanner *scanner) {
    if (scanner_at_end(scanner)) {
        scanner_next_statement(scanner);
    }
    return scanner;
}

bool poly_is_meant(const Source *source) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    Text path = text_of(source->path);
    return scanner_accept(at_word(&scanner), "poly") || text_strip_suffix(&path, ".poly");
}

static bool read_ring(Arena *arena, Scanner *scanner, int ring, WallList *walls) {
    const Text count_word = scanner_peek(at_word(scanner));
    int64_t count = 0;
    if (!scan_whole(scanner, "a ring's number of points", 1, INT32_MAX, &count)) {
        return false;
    }
    if (walls->count + (count == 2 ? 1 : count) > POLY_WALL_LIMIT) {
        return scan_error(scanner, count_word,
                          "the map is past the limit of 200,000 wall segments");
    }
    Point first = {0, 0};
    Point previous = {0, 0};
    for (int i = 0; i < count; i++) {
        double pair[2];
        for (int axis = 0; axis < 2; axis++) {
            const Text word = scanner_take(at_word(scanner));
            if (word.length == 0) {
                return scan_error(scanner, word,
                                  "the file ends after %d of the %d points of ring %d", i,
                                  (int)count, ring + 1);
            }
            if (!scan_coordinate(scanner, word, &pair[axis])) {
                return false;
            }
        }
        const Point point = vec_to_point((Vec){pair[0], pair[1]});
        if (i == 0) {
            first = point;
        } else {
            ARRAY_PUSH(arena, walls, wall_between(previous, point, LAYERS_ALL));
        }
        previous = point;
    }
    if (count > 2) {
        ARRAY_PUSH(arena, walls, wall_between(previous, first, LAYERS_ALL));
    }
    return true;
}

bool poly_read(Arena *arena, const Source *source, Report *report, WallList *walls) {
    Scanner scanner = scanner_start(source, source->text, report);
    int64_t version = 0;
    int64_t rings = 0;
    if (!scan_encoding(&scanner)) {
        return false;
    }
    if (!scanner_accept(at_word(&scanner), "poly")) {
        return scan_expected(&scanner, scanner_peek(&scanner), "'poly'");
    }
    const Text version_word = scanner_take(at_word(&scanner));
    if (!number_parse_whole(version_word, &version) || version != POLY_VERSION) {
        return scan_expected(&scanner, version_word, "poly format version 1");
    }
    if (!scan_whole(at_word(&scanner), "the number of rings", 0, INT32_MAX, &rings)) {
        return false;
    }
    for (int ring = 0; ring < rings; ring++) {
        if (!read_ring(arena, &scanner, ring, walls)) {
            return false;
        }
    }
    return scanner_at_end(at_word(&scanner)) ||
           scan_error(&scanner, scanner_peek(&scanner),
                      "there is more here than the %d rings that the file declares", (int)rings);
}

bool poly_read_points(Arena *arena, const Source *source, Report *report, PointList *points) {
    const int errors_before = report->error_count;
    Scanner scanner = scanner_start(source, source->text, report);
    if (!scan_encoding(&scanner)) {
        return false;
    }
    while (scanner_next_statement(&scanner)) {
        NotedPoint point = {.x = scanner_take(&scanner)};
        point.y = scanner_take(&scanner);
        if (!scan_coordinate(&scanner, point.x, &point.position.x) ||
            !scan_coordinate(&scanner, point.y, &point.position.y) || !scan_end(&scanner)) {
            report_suggest(report,
                           "write one point a line, as in '2.5 -3': a space between, no commas");
        } else {
            ARRAY_PUSH(arena, points, point);
        }
    }
    if (points->count == 0 && report->error_count == errors_before) {
        scan_expected(&scanner, scanner.rest, "a point such as '2.5 -3'");
    }
    return report->error_count == errors_before;
}

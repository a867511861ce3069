#include "game/level/time_and_direction.h"

#include "engine/world/hex.h"

#include <stdio.h>

const char *const COMPASS_POINTS[COMPASS_POINT_COUNT] = {"n", "ne", "e", "se",
                                                         "s", "sw", "w", "nw"};

static const char *const SPELLED_OUT[] = {"north", "northeast", "east", "southeast",
                                          "south", "southwest", "west", "northwest"};

enum { DEGREES_PER_POINT = 45 };

static bool parse_time(Quantity time, int64_t *ticks) {
    if (time.unit == UNIT_SECONDS) {
        return number_parse(time.number, TICKS_PER_SECOND, ticks);
    }
    return time.unit == UNIT_TICKS && number_parse_whole(time.number, ticks);
}

bool scan_time(Scanner *scanner, Ticks *ticks) {
    const Quantity time = quantity_take(&scanner->rest);
    const Text word = time.written;
    int64_t read = 0;
    if (number_parse(word, 1, &read)) {
        scan_error(scanner, word, "the time '%.*s' has no unit", TEXT_ARG(word));
        report_suggest(scanner->report, "write %.*ss for seconds, or %.*st for ticks",
                       TEXT_ARG(word), TEXT_ARG(word));
        return false;
    }
    if (!parse_time(time, &read)) {
        scan_not_a_number(scanner, word, "a time such as 1.5s or 90t");
        if (text_find(word, ':') >= 0 || text_find(word, 'm') >= 0) {
            report_suggest(scanner->report, "write it in seconds, as in 120s for two minutes");
        }
        return false;
    }
    if (read < 0) {
        return scan_error(scanner, word, "a time cannot be negative");
    }
    if (read > TICKS_LIMIT) {
        return scan_error(scanner, word, "this time is past the limit of 24 hours");
    }
    *ticks = (Ticks)read;
    return true;
}

bool scan_direction(Scanner *scanner, int *degrees) {
    scanner_offer_all(scanner, KEYWORDS(COMPASS_POINTS));
    const Quantity angle = quantity_take(&scanner->rest);
    const Text word = angle.written;
    const int point = keywords_find(KEYWORDS(COMPASS_POINTS), word);
    if (point >= 0) {
        *degrees = point * DEGREES_PER_POINT;
        return true;
    }
    int64_t read = 0;
    if (angle.unit == UNIT_DEGREES && number_parse_whole(angle.number, &read) && read >= 0 &&
        read <= 360) {
        *degrees = (int)(read % 360);
        return true;
    }
    scan_expected(scanner, word, "a direction");
    const int meant = keywords_find(KEYWORDS(SPELLED_OUT), word);
    if (meant >= 0) {
        report_suggest(scanner->report, "did you mean '%s'?", COMPASS_POINTS[meant]);
    } else {
        report_suggest(scanner->report,
                       "use n, ne, e, se, s, sw, w, nw, or whole degrees from 0deg to 360deg");
    }
    return false;
}

bool looks_like_direction(Text text) {
    const Quantity first = quantity_take(&text);
    Text word = first.written;
    return first.unit == UNIT_DEGREES || keywords_find(KEYWORDS(COMPASS_POINTS), word) >= 0 ||
           keywords_find(KEYWORDS(SPELLED_OUT), word) >= 0 || text_strip_suffix(&word, "deg");
}

NumberText format_time(Ticks ticks) {
    const int tenth = TICKS_PER_SECOND / 10;
    NumberText text;
    if (ticks % TICKS_PER_SECOND == 0) {
        snprintf(text.chars, sizeof text.chars, "%ds", ticks / TICKS_PER_SECOND);
    } else if (ticks % tenth == 0) {
        snprintf(text.chars, sizeof text.chars, "%d.%ds", ticks / TICKS_PER_SECOND,
                 ticks / tenth % 10);
    } else {
        snprintf(text.chars, sizeof text.chars, "%dt", ticks);
    }
    return text;
}

NumberText format_direction(int degrees) {
    NumberText text;
    if (degrees % DEGREES_PER_POINT == 0) {
        snprintf(text.chars, sizeof text.chars, "%s", COMPASS_POINTS[degrees / DEGREES_PER_POINT]);
    } else {
        snprintf(text.chars, sizeof text.chars, "%ddeg", degrees);
    }
    return text;
}

NumberText format_cell(Point point) {
    const Cell cell = hex_at(point);
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%d,%d", cell.col, cell.row);
    return text;
}

static NumberText format_coordinate(Fixed value) {
    return number_format_exact(number_round(value, 2));
}

NumberText format_point(Point point) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "(%.10s %.10s)", format_coordinate(point.x).chars,
             format_coordinate(point.y).chars);
    return text;
}

NumberText format_decimal_seconds(Ticks ticks) {
    const int hundredths = (int)(((int64_t)ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%d.%02d", hundredths / 100, hundredths % 100);
    return text;
}

NumberText format_seconds(Ticks ticks) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%.16s s", format_decimal_seconds(ticks).chars);
    return text;
}

NumberText format_clock(Ticks ticks) {
    const int seconds = ticks / TICKS_PER_SECOND;
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%d:%02d", seconds / 60, seconds % 60);
    return text;
}

NumberText format_clock_tenths(Ticks ticks) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%.16s.%d", format_clock(ticks).chars,
             ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return text;
}

const char *direction_name(int degrees) {
    return SPELLED_OUT[(degrees + DEGREES_PER_POINT / 2) / DEGREES_PER_POINT %
                       COUNT_OF(SPELLED_OUT)];
}

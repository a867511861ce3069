#include "engine/text/number.h"

#include <stdio.h>
#include <stdlib.h>

#define SATURATED INT64_C(1000000000000)

static int digit_at(Text text, int index) {
    const int digit = text.chars[index] - '0';
    return digit >= 0 && digit <= 9 ? digit : -1;
}

bool number_take_sign(Text *text) {
    Text rest = *text;
    const Codepoint first = rest.length > 0 ? text_take_char(&rest) : 0;
    const bool negative = unicode_is_minus(first);
    if (negative || first == '+') {
        *text = rest;
    }
    return negative;
}

Text number_prefix(Text text) {
    Text rest = text;
    number_take_sign(&rest);
    bool has_digit = false;
    while (rest.length > 0 && (digit_at(rest, 0) >= 0 || rest.chars[0] == '.')) {
        has_digit |= rest.chars[0] != '.';
        rest = text_skip(rest, 1);
    }
    return text_prefix(text, has_digit ? text.length - rest.length : 0);
}

bool number_parse(Text text, int32_t scale, int64_t *scaled) {
    const bool negative = number_take_sign(&text);
    const int point = text_find(text, '.');
    const int whole_digits = point < 0 ? text.length : point;
    if (text.length == (point < 0 ? 0 : 1)) {
        return false;
    }
    int64_t whole = 0;
    for (int i = 0; i < whole_digits; i++) {
        if (digit_at(text, i) < 0) {
            return false;
        }
        whole = whole < SATURATED ? whole * 10 + digit_at(text, i) : SATURATED;
    }
    // Long multiplication from the last digit is exact however many there are. It counts in
    // halves, to round.
    int64_t halves = 0;
    for (int i = text.length - 1; i > whole_digits; i--) {
        if (digit_at(text, i) < 0) {
            return false;
        }
        halves = (halves + (int64_t)digit_at(text, i) * scale * 2) / 10;
    }
    const int64_t magnitude = whole * scale + (halves + 1) / 2;
    *scaled = negative ? -magnitude : magnitude;
    return true;
}

bool number_parse_whole(Text text, int64_t *whole) {
    return text_find(text, '.') < 0 && number_parse(text, 1, whole);
}

int number_hex_digit(char digit) {
    const int lower = text_find(text_of("0123456789abcdef"), digit);
    return lower >= 0 ? lower : text_find(text_of("0123456789ABCDEF"), digit);
}

bool number_parse_hex(Text text, uint32_t *value) {
    *value = 0;
    for (int i = 0; i < text.length; i++) {
        const int digit = number_hex_digit(text.chars[i]);
        if (digit < 0) {
            return false;
        }
        *value = *value << 4 | (uint32_t)digit;
    }
    return text.length == HEX_DIGITS;
}

NumberText number_format(Fixed value, int decimals) {
    static const int POWERS[] = {1, 10, 100, 1000, 10000, 100000};
    const int power = POWERS[decimals];
    const long long rounded = (llabs(value) * power + FIXED_HALF) / FIXED_ONE;
    const char *sign = value < 0 && rounded != 0 ? "-" : "";
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%s%d%s%.*d", sign, (int)(rounded / power),
             decimals > 0 ? "." : "", int_min(decimals, 5), (int)(rounded % power));
    return text;
}

Fixed number_round(Fixed value, int decimals) {
    int64_t read = 0;
    number_parse(text_of(number_format(value, decimals).chars), FIXED_ONE, &read);
    return (Fixed)read;
}

Point number_round_point(Point point, int decimals) {
    return (Point){number_round(point.x, decimals), number_round(point.y, decimals)};
}

NumberText number_format_exact(Fixed value) {
    int decimals = 0;
    while (decimals < 5 && number_round(value, decimals) != value) {
        decimals++;
    }
    return number_format(value, decimals);
}

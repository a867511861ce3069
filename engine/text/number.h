// Decimal numbers to and from text, with no floating point and no locale.
#pragma once

#include "engine/base/fixed.h"
#include "engine/text/text.h"

// Reads digits with an optional sign and decimal point, multiplied by `scale` (at most FIXED_ONE)
// and rounded to the nearest whole number. Huge values saturate, so range checks still refuse them.
bool number_parse(Text text, int32_t scale, int64_t *scaled);

// The same, with no decimal point allowed.
bool number_parse_whole(Text text, int64_t *whole);

// Removes any sign from the start, and says whether it was a minus of any kind.
bool number_take_sign(Text *text);

// The sign, digits and points that text starts with. It is empty if they hold no digit.
Text number_prefix(Text text);

enum { HEX_DIGITS = 8 };

// Reads exactly that many hexadecimal digits, in either case.
bool number_parse_hex(Text text, uint32_t *value);

// The value of one, or -1.
int number_hex_digit(char digit);

typedef struct NumberText {
    char chars[24];
} NumberText;

// Exactly `decimals` decimals, 0 to 5.
NumberText number_format(Fixed value, int decimals);

// What that reads back as.
Fixed number_round(Fixed value, int decimals);
Point number_round_point(Point point, int decimals);

// The fewest decimals that read back as the same value.
NumberText number_format_exact(Fixed value);

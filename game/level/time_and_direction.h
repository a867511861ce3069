// Times and directions, as levels and replays both write them.
#pragma once

#include "engine/base/bearing.h"
#include "engine/text/number.h"
#include "engine/text/scanner.h"

typedef int32_t Ticks;

enum { TICKS_PER_SECOND = 60, TICKS_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND };

// `1.5s` or `90t`. Seconds are rounded to the nearest tick.
bool scan_time(Scanner *scanner, Ticks *ticks);

// `ne` or `120deg`, as whole degrees from 0 to 359.
bool scan_direction(Scanner *scanner, int *degrees);

// Whether text starts with what is meant as a direction, well formed or not.
bool looks_like_direction(Text text);

// These give text that the readers above read back exactly.
NumberText format_time(Ticks ticks);
NumberText format_direction(int degrees);

// The cell that holds a point, such as 3,2; and the point itself to a hundredth, such as (3.5 2).
NumberText format_cell(Point point);
NumberText format_point(Point point);

// To a hundredth, such as 0.25; and the same with its unit, such as 0.25 s.
NumberText format_decimal_seconds(Ticks ticks);
NumberText format_seconds(Ticks ticks);

// Minutes and seconds, such as 1:05; and the same with tenths, such as 1:05.3.
NumberText format_clock(Ticks ticks);
NumberText format_clock_tenths(Ticks ticks);

// The nearest compass point in full, such as northeast.
const char *direction_name(int degrees);

enum { COMPASS_POINT_COUNT = 8 };

// Clockwise from north.
extern const char *const COMPASS_POINTS[COMPASS_POINT_COUNT];

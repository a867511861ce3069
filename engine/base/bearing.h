// Compass bearings, with table trigonometry that gives the same bits on every machine.
#pragma once

#include "engine/base/fixed.h"

// Fixed-point degrees clockwise from north, from 0 up to 360.
typedef Fixed Bearing;

#define DEGREES(whole) ((Fixed)((whole)*FIXED_ONE))

Bearing bearing_wrap(Fixed degrees);

// The shortest turn between two bearings, from -180 up to 180; positive is clockwise.
Fixed bearing_difference(Bearing from, Bearing to);

// Turns toward `to` by at most `limit` degrees.
Bearing bearing_turn(Bearing from, Bearing to, Fixed limit);

// The offset of the given length along a bearing.
Point bearing_offset(Bearing bearing, Fixed length);

// The bearing of an offset, to a hundredth of a degree. A zero offset points north.
Bearing bearing_of(Point offset);

// The nearest whole degree, 0 to 359.
int bearing_whole_degrees(Bearing bearing);

#include "engine/base/bearing.h"

#include "engine/base/bits.h"

#include <stdlib.h>

// round(65536 * sin(d degrees)) for d from 0 to 90.
static const Fixed SINES[91] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

Bearing bearing_wrap(Fixed degrees) {
    if (degrees >= 0 && degrees < DEGREES(360)) {
        return degrees;
    }
    const Fixed rest = degrees % DEGREES(360);
    return rest < 0 ? rest + DEGREES(360) : rest;
}

Fixed bearing_difference(Bearing from, Bearing to) {
    return bearing_wrap(to - from + DEGREES(180)) - DEGREES(180);
}

Bearing bearing_turn(Bearing from, Bearing to, Fixed limit) {
    return bearing_wrap(from + int_clamp(bearing_difference(from, to), -limit, limit));
}

static Fixed sine(Fixed degrees) {
    const Bearing wrapped = bearing_wrap(degrees);
    const Fixed in_half = wrapped % DEGREES(180);
    const Fixed in_quarter = int_min(in_half, DEGREES(180) - in_half);
    const int whole = int_min(in_quarter / FIXED_ONE, 89);
    const Fixed value =
        SINES[whole] + fixed_mul(SINES[whole + 1] - SINES[whole], in_quarter - DEGREES(whole));
    return wrapped < DEGREES(180) ? value : -value;
}

Point bearing_offset(Bearing bearing, Fixed length) {
    return (Point){fixed_mul(sine(bearing), length),
                   -fixed_mul(sine(bearing + DEGREES(90)), length)};
}

// How far an offset lies clockwise of a whole bearing between north and east.
static int64_t clockwise_of(int degrees, int64_t east, int64_t north) {
    return east * SINES[90 - degrees] - north * SINES[degrees];
}

// Within a third of a degree, as 45 degrees plus the arc tangent of
// (east - north) / (east + north).
static int rough_degrees(int64_t east, int64_t north) {
    const int coarser = int_max(bits_highest((uint64_t)(east + north)) - 19, 0);
    const int32_t x = (int32_t)(east >> coarser);
    const int32_t y = (int32_t)(north >> coarser);
    const int32_t tangent = (x - y) * 1024 / (x + y);
    return (45 * 1024 * 1024 + tangent * (45 * 1024 + (1024 - abs(tangent)) * 1001 / 64)) >> 20;
}

static Bearing north_east_bearing(int64_t east, int64_t north) {
    if (east == 0 && north == 0) {
        return 0;
    }
    int low = int_min(rough_degrees(east, north), 89);
    while (low > 0 && clockwise_of(low, east, north) < 0) {
        low--;
    }
    while (low < 89 && clockwise_of(low + 1, east, north) >= 0) {
        low++;
    }
    const int64_t past_low = clockwise_of(low, east, north);
    const int64_t span = past_low - clockwise_of(low + 1, east, north);
    return DEGREES(low) + (Fixed)((uint64_t)past_low * FIXED_ONE / (uint64_t)span);
}

Bearing bearing_of(Point offset) {
    const Bearing folded = north_east_bearing(abs(offset.x), abs(offset.y));
    const Bearing eastern = offset.y > 0 ? DEGREES(180) - folded : folded;
    return bearing_wrap(offset.x < 0 ? -eastern : eastern);
}

int bearing_whole_degrees(Bearing bearing) {
    return (bearing + FIXED_HALF) / FIXED_ONE % 360;
}

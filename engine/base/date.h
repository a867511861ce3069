// A day of the Gregorian calendar, as the number YYYYMMDD. Later dates are greater.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Date;

enum { NO_DATE = 0, FIRST_DATE = 10000101, LAST_DATE = 99991231 };

static inline Date date_of(int year, int month, int day) {
    return year * 10000 + month * 100 + day;
}

static inline int date_year(Date date) {
    return date / 10000;
}

// From 1, as the day is.
static inline int date_month(Date date) {
    return date / 100 % 100;
}

static inline int date_day(Date date) {
    return date % 100;
}

bool date_is_valid(Date date);

// The date must be valid.
Date date_day_before(Date date);

#include "engine/base/date.h"

static int days_in_month(int year, int month) {
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap);
}

bool date_is_valid(Date date) {
    const int month = date_month(date);
    return date >= FIRST_DATE && date <= LAST_DATE && month >= 1 && month <= 12 &&
           date_day(date) >= 1 && date_day(date) <= days_in_month(date_year(date), month);
}

Date date_day_before(Date date) {
    if (date_day(date) > 1) {
        return date - 1;
    }
    const int year = date_year(date);
    const int month = date_month(date) - 1;
    return month == 0 ? date_of(year - 1, 12, 31)
                      : date_of(year, month, days_in_month(year, month));
}

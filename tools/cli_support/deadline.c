#include "tools/cli_support/deadline.h"

#include "engine/text/number.h"
#include "engine/text/quantity.h"

enum { LONGEST_MILLISECONDS = 24 * 60 * 60 * 1000 };

static bool is_still_to_come(Budget *budget) {
    return system_milliseconds() < ((const Deadline *)budget)->end;
}

Deadline deadline_in(int64_t milliseconds) {
    const int64_t now = system_milliseconds();
    return (Deadline){{.may_continue = is_still_to_come}, now, now + milliseconds};
}

Status deadline_parse(const char *written, int64_t *milliseconds) {
    if (!written) {
        return STATUS_OK;
    }
    const Text number = quantity_number(text_of(written), UNIT_SECONDS);
    if (!number_parse(number, 1000, milliseconds) || *milliseconds <= 0 ||
        *milliseconds > LONGEST_MILLISECONDS) {
        return command_error("--time takes seconds, from 0.001 to 86400, not '%s'", written);
    }
    return STATUS_OK;
}

#include "game/level/tuning.h"

#include <assert.h>
#include <string.h>

typedef struct Tunable {
    const char *name;
    size_t offset;
    Unit unit;
    int initial, low, high; // in thousandths
} Tunable;

#define FIELD(name) offsetof(Tuning, name)

static const Tunable TUNABLES[] = {
    {"player.radius", FIELD(player_radius), UNIT_NONE, 200, 50, 450},
    {"player.crouch", FIELD(player_crouch), UNIT_NONE, 1200, 100, 60000},
    {"player.walk", FIELD(player_walk), UNIT_NONE, 2200, 100, 60000},
    {"player.run", FIELD(player_run), UNIT_NONE, 4000, 100, 60000},
    {"player.sight", FIELD(player_sight), UNIT_NONE, 12000, 1000, 64000},
    {"player.reach", FIELD(player_reach), UNIT_NONE, 900, 500, 3000},
    {"player.leap", FIELD(player_leap), UNIT_SECONDS, 350, 0, 5000},
    {"throw.range", FIELD(throw_range), UNIT_NONE, 7000, 0, 64000},
    {"noise.crouch", FIELD(noise_crouch), UNIT_NONE, 0, 0, 24000},
    {"noise.walk", FIELD(noise_walk), UNIT_NONE, 1000, 0, 24000},
    {"noise.loud", FIELD(noise_loud), UNIT_NONE, 3000, 0, 24000},
    {"noise.run", FIELD(noise_run), UNIT_NONE, 5000, 0, 24000},
    {"noise.drop", FIELD(noise_drop), UNIT_NONE, 4000, 0, 24000},
    {"noise.stone", FIELD(noise_stone), UNIT_NONE, 5000, 0, 24000},
    {"noise.shout", FIELD(noise_shout), UNIT_NONE, 10000, 0, 24000},
    {"noise.startle", FIELD(noise_startle), UNIT_NONE, 3500, 0, 24000},
    {"water.speed", FIELD(water_speed), UNIT_NONE, 500, 100, 1000},
    {"grass.near", FIELD(grass_near), UNIT_NONE, 1000, 0, 64000},
    {"guard.radius", FIELD(guard_radius), UNIT_NONE, 200, 50, 280},
    {"guard.patrol", FIELD(guard_patrol), UNIT_NONE, 1400, 0, 60000},
    {"guard.chase", FIELD(guard_chase), UNIT_NONE, 3600, 0, 60000},
    {"guard.turn", FIELD(guard_turn), UNIT_DEGREES, 150000, 10000, 3600000},
    {"guard.cone", FIELD(guard_cone), UNIT_DEGREES, 75000, 1000, 360000},
    {"guard.range", FIELD(guard_range), UNIT_NONE, 6500, 0, 64000},
    {"guard.near", FIELD(guard_near), UNIT_NONE, 3500, 0, 64000},
    {"guard.notice.close", FIELD(guard_notice_close), UNIT_SECONDS, 400, 50, 60000},
    {"guard.notice.far", FIELD(guard_notice_far), UNIT_SECONDS, 1500, 50, 60000},
    {"guard.notice.runner", FIELD(guard_notice_runner), UNIT_NONE, 1600, 1000, 10000},
    {"guard.forget", FIELD(guard_forget), UNIT_SECONDS, 3000, 50, 60000},
    {"guard.look", FIELD(guard_look), UNIT_SECONDS, 2000, 0, 600000},
    {"guard.search", FIELD(guard_search), UNIT_SECONDS, 15000, 0, 600000},
    {"guard.warn", FIELD(guard_warn), UNIT_SECONDS, 500, 0, 5000},
    {"guard.relight", FIELD(guard_relight), UNIT_SECONDS, 6000, 0, 600000},
    {"guard.curiosity", FIELD(guard_curiosity), UNIT_NONE, 600, 0, 1000},
    {"guard.wary", FIELD(guard_wary), UNIT_NONE, 1250, 1000, 10000},
};

static_assert(COUNT_OF(TUNABLES) == TUNING_COUNT, "each field of Tuning needs a row");

static int32_t stored_value(const Tunable *tunable, int thousandths) {
    return tunable->unit == UNIT_SECONDS ? thousandths * TICKS_PER_SECOND / 1000
                                         : FIXED_MILLI(thousandths);
}

static void store(Tuning *tuning, const Tunable *tunable, int32_t value) {
    memcpy((char *)tuning + tunable->offset, &value, sizeof value);
}

Tuning tuning_default(void) {
    Tuning tuning = {0};
    for (int i = 0; i < TUNING_COUNT; i++) {
        store(&tuning, &TUNABLES[i], stored_value(&TUNABLES[i], TUNABLES[i].initial));
    }
    return tuning;
}

static bool scan_duration(Scanner *scanner, const Tunable *tunable, Ticks low, Ticks high,
                          Ticks *ticks) {
    Text rest = scanner->rest;
    const Text word = quantity_take(&rest).written;
    if (!scan_time(scanner, ticks)) {
        return false;
    }
    if (*ticks < low || *ticks > high) {
        scan_error(scanner, word, "%.*s is out of range for %s", TEXT_ARG(word), tunable->name);
        report_suggest(scanner->report, "use a time from %s to %s", format_time(low).chars,
                       format_time(high).chars);
        return false;
    }
    return true;
}

static bool scan_value(Scanner *scanner, const Tunable *tunable, int32_t *value) {
    const int32_t low = stored_value(tunable, tunable->low);
    const int32_t high = stored_value(tunable, tunable->high);
    if (tunable->unit == UNIT_SECONDS) {
        return scan_duration(scanner, tunable, low, high, value);
    }
    const Text word = quantity_number(quantity_take(&scanner->rest).written, tunable->unit);
    return scan_decimal(scanner, word, tunable->name, low, high, value);
}

bool scan_tuning(Scanner *scanner, Tuning *tuning, TuningSeen *seen) {
    const Text name = scanner_peek(scanner);
    int row = 0;
    int32_t value = 0;
    if (!scan_keyword(scanner, "the name of a tuning number", KEYWORDS(TUNABLES), &row) ||
        !scan_value(scanner, &TUNABLES[row], &value)) {
        return false;
    }
    if (seen->names[row].length > 0) {
        return scan_repeated(scanner, name, seen->names[row], "the tuning number");
    }
    seen->names[row] = name;
    store(tuning, &TUNABLES[row], value);
    return true;
}

void tuning_write(const Tuning *tuning, Buffer *out) {
    for (int i = 0; i < TUNING_COUNT; i++) {
        int32_t value = 0;
        memcpy(&value, (const char *)tuning + TUNABLES[i].offset, sizeof value);
        const NumberText text =
            TUNABLES[i].unit == UNIT_SECONDS ? format_time(value) : number_format_exact(value);
        buffer_printf(out, "set %s %s\n", TUNABLES[i].name, text.chars);
    }
}

#include "game/level/tuning.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#define LEVEL(field) false, offsetof(Tuning, field)
#define GUARD(field) true, offsetof(GuardTuning, field)

// A released column of defaults never changes, since replays depend on it.
const Tunable TUNABLES[] = {
    {"player.radius", LEVEL(player_radius), UNIT_NONE, 50, 450, {200, 200}, 1},
    {"player.crouch", LEVEL(player_crouch), UNIT_NONE, 100, 60000, {1200, 1200}, 1},
    {"player.walk", LEVEL(player_walk), UNIT_NONE, 100, 60000, {2200, 2200}, 1},
    {"player.run", LEVEL(player_run), UNIT_NONE, 100, 60000, {4000, 4000}, 1},
    {"player.sight", LEVEL(player_sight), UNIT_NONE, 1000, 64000, {12000, 12000}, 1},
    {"player.reach", LEVEL(player_reach), UNIT_NONE, 500, 3000, {900, 900}, 1},
    {"player.leap", LEVEL(player_leap), UNIT_SECONDS, 0, 5000, {350, 350}, 1},
    {"throw.range", LEVEL(throw_range), UNIT_NONE, 0, 64000, {7000, 7000}, 1},
    {"noise.crouch", LEVEL(noise_crouch), UNIT_NONE, 0, 24000, {0, 0}, 1},
    {"noise.walk", LEVEL(noise_walk), UNIT_NONE, 0, 24000, {1000, 1000}, 1},
    {"noise.loud", LEVEL(noise_loud), UNIT_NONE, 0, 24000, {3000, 3000}, 1},
    {"noise.run", LEVEL(noise_run), UNIT_NONE, 0, 24000, {5000, 5000}, 1},
    {"noise.drop", LEVEL(noise_drop), UNIT_NONE, 0, 24000, {4000, 4000}, 1},
    {"noise.stone", LEVEL(noise_stone), UNIT_NONE, 0, 24000, {5000, 5000}, 1},
    {"noise.shout", GUARD(shout), UNIT_NONE, 0, 24000, {10000, 10000}, 1},
    {"noise.startle", GUARD(startle), UNIT_NONE, 0, 24000, {3500, 3500}, 1},
    {"water.speed", LEVEL(water_speed), UNIT_NONE, 100, 1000, {500, 500}, 1},
    {"grass.near", GUARD(grass_near), UNIT_NONE, 0, 64000, {1000, 1000}, 1},
    {"guard.radius", GUARD(radius), UNIT_NONE, 50, 280, {200, 200}, 1},
    {"guard.patrol", GUARD(patrol), UNIT_NONE, 0, 60000, {1400, 1400}, 1},
    {"guard.chase", GUARD(chase), UNIT_NONE, 0, 60000, {3600, 3600}, 1},
    {"guard.turn", GUARD(turn), UNIT_DEGREES, 10000, 3600000, {150000, 150000}, 1},
    {"guard.cone", GUARD(cone), UNIT_DEGREES, 1000, 360000, {75000, 75000}, 1},
    {"guard.range", GUARD(range), UNIT_NONE, 0, 64000, {6500, 6500}, 1},
    {"guard.near", GUARD(near), UNIT_NONE, 0, 64000, {3500, 3500}, 1},
    {"guard.notice.close", GUARD(notice_close), UNIT_SECONDS, 50, 60000, {400, 400}, 1},
    {"guard.notice.far", GUARD(notice_far), UNIT_SECONDS, 50, 60000, {1500, 1500}, 1},
    {"guard.notice.runner", GUARD(notice_runner), UNIT_NONE, 1000, 10000, {1600, 1600}, 1},
    {"guard.forget", GUARD(forget), UNIT_SECONDS, 50, 60000, {3000, 3000}, 1},
    {"guard.look", GUARD(look), UNIT_SECONDS, 0, 600000, {2000, 2000}, 1},
    {"guard.search", GUARD(search), UNIT_SECONDS, 0, 600000, {15000, 15000}, 1},
    {"guard.warn", GUARD(warn), UNIT_SECONDS, 0, 5000, {500, 500}, 1},
    {"guard.relight", GUARD(relight), UNIT_SECONDS, 0, 600000, {6000, 6000}, 1},
    {"guard.curiosity", GUARD(curiosity), UNIT_NONE, 0, 1000, {600, 600}, 1},
    {"guard.wary", GUARD(wary), UNIT_NONE, 1000, 10000, {1250, 1250}, 1},
    {"guard.light", GUARD(light), UNIT_NONE, 0, 64000, {0, 0}, 2},
    {"guard.clamber", GUARD(clamber), UNIT_SECONDS, 0, 10000, {0, 1200}, 2},
    {"guard.standoff", GUARD(standoff), UNIT_SECONDS, 0, 600000, {0, 5000}, 2},
    {"player.sight.hidden", LEVEL(hidden_sight), UNIT_NONE, 1000, 64000, {5000, 5000}, 2},
    {"noise.whistle", LEVEL(noise_whistle), UNIT_NONE, 0, 24000, {4000, 4000}, 2},
    {"noise.smoke", LEVEL(noise_smoke), UNIT_NONE, 0, 24000, {3000, 3000}, 2},
    {"noise.bell", LEVEL(noise_bell), UNIT_NONE, 0, 24000, {12000, 12000}, 2},
    {"whistle.rest", LEVEL(whistle_rest), UNIT_SECONDS, 0, 600000, {3000, 3000}, 2},
    {"smoke.radius", LEVEL(smoke_radius), UNIT_NONE, 500, 6000, {1500, 1500}, 2},
    {"smoke.time", LEVEL(smoke_time), UNIT_SECONDS, 500, 600000, {6000, 6000}, 2},
    {"cosh.time", LEVEL(cosh_time), UNIT_SECONDS, 1000, 600000, {40000, 40000}, 2},
    {"scent.time", LEVEL(scent_time), UNIT_SECONDS, 0, 16000, {8000, 8000}, 2},
    {"scent.width", LEVEL(scent_width), UNIT_NONE, 100, 2000, {600, 600}, 2},
    {"scent.pool", LEVEL(pool_radius), UNIT_NONE, 0, 8000, {3000, 3000}, 2},
    {"scent.pool.time", LEVEL(pool_time), UNIT_SECONDS, 500, 600000, {10000, 10000}, 2},
    {"talk.range", LEVEL(talk_range), UNIT_NONE, 0, 24000, {6000, 6000}, 2},
    {"guard.halt", GUARD(halt), UNIT_SECONDS, 0, 5000, {0, 800}, 2},
    {"guard.smell", GUARD(smell), UNIT_NONE, 0, 8000, {0, 0}, 2},
    {"guard.trot", GUARD(trot), UNIT_NONE, 0, 60000, {2400, 2400}, 2},
    {"guard.fumble", GUARD(fumble), UNIT_SECONDS, 0, 10000, {0, 0}, 2},
    {"guard.choke", GUARD(choke), UNIT_SECONDS, 0, 60000, {2500, 2500}, 2},
    {"guard.doze", GUARD(doze), UNIT_SECONDS, 0, 600000, {4000, 4000}, 2},
    {"guard.dead.ground", GUARD(dead_ground), UNIT_NONE, 0, 64000, {0, 0}, 2},
    {"guard.rummage", GUARD(rummage), UNIT_NONE, 0, 8000, {2000, 2000}, 2},
};

int tunable_named(const char *name) {
    const int row = keywords_find(KEYWORDS(TUNABLES), text_of(name));
    assert(row >= 0 && "no tuning number has this name");
    return row;
}

int32_t tunable_value(const Tunable *tunable, int thousandths) {
    return tunable->unit == UNIT_SECONDS ? thousandths * TICKS_PER_SECOND / 1000
                                         : FIXED_MILLI(thousandths);
}

TuningValues tuning_defaults(int rules_version) {
    TuningValues values;
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        values.of[i] = tunable_value(&TUNABLES[i], TUNABLES[i].defaults[rules_version - 1]);
    }
    return values;
}

static void fill_fields(char *fields, bool is_per_guard, const TuningValues *values) {
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (TUNABLES[i].is_per_guard == is_per_guard) {
            memcpy(fields + TUNABLES[i].offset, &values->of[i], sizeof values->of[i]);
        }
    }
}

Tuning tuning_of(const TuningValues *values) {
    Tuning tuning = {0};
    fill_fields((char *)&tuning, false, values);
    return tuning;
}

GuardTuning guard_tuning_of(const TuningValues *values) {
    GuardTuning tuning = {0};
    fill_fields((char *)&tuning, true, values);
    return tuning;
}

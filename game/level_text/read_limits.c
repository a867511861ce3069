// The limits that keep any level that reads within 1 GiB, and its ticks quick.
#include "game/level_text/reader.h"

static const struct {
    int64_t most;
    const char *words;
} LIMITS[TOTAL_COUNT] = {
    [TOTAL_STATEMENTS] = {2000000, "2,000,000 statements"},
    [TOTAL_SEGMENTS] = {LEVEL_WALL_LIMIT, "200,000 wall segments"},
    [TOTAL_WALL_LENGTH] = {INT64_C(10000000) * FIXED_ONE, "10,000,000 hexes of walls"},
    [TOTAL_PASSAGE_LENGTH] = {INT64_C(1000000) * FIXED_ONE,
                              "1,000,000 hexes of low walls and doors"},
    [TOTAL_GUARDS] = {LEVEL_GUARD_LIMIT, "1,000 guards"},
    [TOTAL_STOPS] = {1000000, "1,000,000 stops"},
    [TOTAL_KEYS] = {1000, "1,000 keys"},
    [TOTAL_LAMPS] = {100000, "100,000 lamps"},
};

bool reader_count(Reader *reader, Total total, int64_t amount) {
    const int64_t most = LIMITS[total].most;
    const bool was_within = reader->totals[total] <= most;
    reader->totals[total] += amount;
    if (was_within && reader->totals[total] > most) {
        scan_error(&reader->scanner, reader->scanner.statement, "the level is past the limit of %s",
                   LIMITS[total].words);
        // Length costs nothing to read, and going on may show that there are too many walls as
        // well.
        reader->is_past_limit |= total != TOTAL_WALL_LENGTH && total != TOTAL_PASSAGE_LENGTH;
    }
    return !reader->is_past_limit;
}

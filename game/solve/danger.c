#include "game/solve/danger.h"

#include <string.h>

enum { WORDS = FORECAST_BEATS / 64, MOST_WARNINGS = 256 };

// What is known of a node: nothing yet, that no guard comes near it, or else its row plus this.
enum { UNTOUCHED, ALWAYS_SAFE, FIRST_ROW };

// A bit for each beat.
typedef struct Row {
    uint64_t beats[GAIT_COUNT][WORDS];
    bool is_final; // every guard has been marked in it, and the caution added
} Row;

// Guards are marked only once a node near them is asked about.
typedef struct Unmarked {
    int guard;
    Box box;
} Unmarked;

typedef struct Warning {
    NodeId node;
    Point place;
} Warning;

struct Danger {
    Arena *arena;
    Chart *chart;
    Patience *patience;
    Purviews *purviews;
    State *scratch;
    const Forecast *forecast;
    Caution caution;
    int32_t *known; // for each node
    NodeList touched;
    ARRAY(Row) rows;
    ARRAY(Unmarked) unmarked;
    ARRAY(Warning) warnings;
};

Danger *danger_new(Arena *arena, Chart *chart, Spread *spread, Patience *patience) {
    Danger *danger = ARENA_NEW(arena, Danger, 1);
    *danger = (Danger){arena,
                       chart,
                       patience,
                       purviews_new(arena, chart, spread, patience),
                       state_new(arena, chart->stage),
                       .known = ARENA_NEW(arena, int32_t, chart_node_count(chart))};
    return danger;
}

void danger_set(Danger *danger, const Forecast *forecast, Caution caution) {
    for (int i = 0; i < danger->touched.count; i++) {
        danger->known[danger->touched.items[i]] = UNTOUCHED;
    }
    danger->touched.count = danger->rows.count = danger->unmarked.count = 0;
    danger->forecast = forecast;
    danger->caution = caution;
    for (int guard = 0; guard < forecast->stage->level->rounds.count; guard++) {
        Point min = forecast_pose(forecast, guard, 0).position;
        Point max = min;
        for (int beat = 1; beat < FORECAST_BEATS; beat++) {
            const Point position = forecast_pose(forecast, guard, beat).position;
            min = (Point){int_min(min.x, position.x), int_min(min.y, position.y)};
            max = (Point){int_max(max.x, position.x), int_max(max.y, position.y)};
        }
        ARRAY_PUSH(danger->arena, &danger->unmarked,
                   (Unmarked){guard, box_around(min, max, purviews_reach(danger->purviews))});
    }
}

void danger_beware(Danger *danger, Point place) {
    NodeId nearby[2];
    const int count =
        chart_nearby(danger->chart, danger->chart->body.filter, place, nearby, COUNT_OF(nearby));
    for (int i = 0; i < count && danger->warnings.count < MOST_WARNINGS; i++) {
        ARRAY_PUSH(danger->arena, &danger->warnings, (Warning){nearby[i], place});
    }
}

static Row *row_for(Danger *danger, NodeId node) {
    if (danger->known[node] < FIRST_ROW) {
        danger->known[node] = FIRST_ROW + danger->rows.count;
        ARRAY_PUSH(danger->arena, &danger->rows, (Row){0});
        ARRAY_PUSH(danger->arena, &danger->touched, node);
    }
    return &danger->rows.items[danger->known[node] - FIRST_ROW];
}

static void mark_gaits(Row *row, unsigned gaits, int word, uint64_t beats) {
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        row->beats[gait][word] |= gaits >> gait & 1 ? beats : 0;
    }
}

static void mark_purview(Danger *danger, Purview purview, int word, uint64_t beats) {
    const uint32_t *entries = purviews_entries(danger->purviews, purview);
    for (int i = 0; i < purview.count; i++) {
        mark_gaits(row_for(danger, (NodeId)(entries[i] >> GAIT_COUNT)), entries[i], word, beats);
    }
    patience_spend(danger->patience, purview.count / 16);
}

// Beats that share a purview are marked together.
static void mark_word(Danger *danger, int guard, Sense sense, int word) {
    Purview held = {0};
    uint64_t beats = 0;
    purviews_trim(danger->purviews);
    for (int bit = 0; bit < 64 && patience_spend(danger->patience, 1); bit++) {
        const int beat = word * 64 + bit;
        forecast_set_flags(danger->forecast, beat, danger->scratch);
        const Purview purview = purviews_find(danger->purviews, danger->scratch,
                                              forecast_pose(danger->forecast, guard, beat), sense,
                                              danger->caution.berth);
        if (purview.first != held.first || purview.count != held.count) {
            mark_purview(danger, held, word, beats);
            held = purview;
            beats = 0;
        }
        beats |= UINT64_C(1) << bit;
    }
    mark_purview(danger, held, word, beats);
}

static void mark_guards_near(Danger *danger, Point place) {
    for (int i = danger->unmarked.count - 1; i >= 0; i--) {
        const Unmarked unmarked = danger->unmarked.items[i];
        if (box_contains(unmarked.box, place)) {
            danger->unmarked.items[i] = danger->unmarked.items[--danger->unmarked.count];
            for (int word = 0; word < WORDS; word++) {
                mark_word(danger, unmarked.guard, SENSE_SIGHT, word);
                mark_word(danger, unmarked.guard, SENSE_HEARING, word);
            }
        }
    }
    patience_spend(danger->patience, danger->unmarked.count / 64);
}

static void mark_warning(Danger *danger, Warning warning) {
    Row *row = row_for(danger, warning.node);
    for (int guard = 0; guard < danger->forecast->stage->level->rounds.count; guard++) {
        for (int beat = 0; beat < FORECAST_BEATS; beat++) {
            const Zone zone =
                forecast_zone(danger->forecast, danger->scratch, guard, beat, warning.place);
            mark_gaits(row, purview_gaits(zone), beat / 64, UINT64_C(1) << beat % 64);
        }
        patience_spend(danger->patience, FORECAST_BEATS / 4);
    }
}

// Spreads each danger by some beats, which must be fewer than 64, earlier and later.
static void widen(uint64_t words[WORDS], int earlier, int later) {
    uint64_t old[WORDS + 2] = {0};
    memcpy(old + 1, words, WORDS * sizeof(uint64_t));
    for (int word = 0; word < WORDS; word++) {
        for (int shift = 1; shift <= earlier; shift++) {
            words[word] |= old[word + 1] >> shift | old[word + 2] << (64 - shift);
        }
        for (int shift = 1; shift <= later; shift++) {
            words[word] |= old[word + 1] << shift | old[word] >> (64 - shift);
        }
    }
}

static void settle(Danger *danger, NodeId node) {
    mark_guards_near(danger, chart_position(danger->chart, node));
    for (int i = 0; i < danger->warnings.count; i++) {
        if (danger->warnings.items[i].node == node) {
            mark_warning(danger, danger->warnings.items[i]);
        }
    }
    if (danger->known[node] == UNTOUCHED) {
        danger->known[node] = ALWAYS_SAFE;
        ARRAY_PUSH(danger->arena, &danger->touched, node);
        return;
    }
    Row *row = row_for(danger, node);
    row->is_final = true;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        // A beat runs from one look to the next, so it is dangerous if the next look is.
        widen(row->beats[gait], danger->caution.beats + 1, danger->caution.beats);
    }
    patience_spend(danger->patience, 4);
}

// NULL if it is always safe. It lasts until another node is asked about.
static const uint64_t *beats_of(Danger *danger, NodeId node, Gait gait) {
    const int32_t *known = &danger->known[node];
    if (*known == UNTOUCHED ||
        (*known >= FIRST_ROW && !danger->rows.items[*known - FIRST_ROW].is_final)) {
        settle(danger, node);
    }
    return *known == ALWAYS_SAFE ? NULL : danger->rows.items[*known - FIRST_ROW].beats[gait];
}

// The first beat from `beat` that is dangerous, or that is not; or else the forecast's end.
static int next_beat(const uint64_t *words, int beat, bool dangerous) {
    for (; beat < FORECAST_BEATS; beat = (beat | 63) + 1) {
        const uint64_t found = (dangerous ? words[beat / 64] : ~words[beat / 64]) >> beat % 64;
        if (found != 0) {
            return beat + bits_lowest(found);
        }
    }
    return FORECAST_BEATS;
}

Lull danger_lull(Danger *danger, NodeId node, Ticks tick) {
    const uint64_t *words = beats_of(danger, node, GAIT_CROUCH);
    Lull lull = {0, FORECAST_TICKS - 1};
    for (int end = 0; words && end * BEAT_TICKS <= tick && end < FORECAST_BEATS;) {
        const int first = next_beat(words, end, false);
        end = next_beat(words, first, true);
        lull = (Lull){first * BEAT_TICKS, end * BEAT_TICKS - 1};
    }
    return lull;
}

Ticks danger_departure(Danger *danger, const Touch *touches, int count, Lull departures) {
    Ticks tick = departures.first;
    for (int i = 0, passed = 0; passed < count && tick <= departures.last; passed++) {
        const Touch *touch = &touches[i];
        const uint64_t *words = beats_of(danger, touch->node, touch->gait);
        const int last = (tick + touch->leaves) / BEAT_TICKS;
        if (last >= FORECAST_BEATS) {
            return NEVER;
        }
        const int clash =
            words ? next_beat(words, (tick + touch->enters) / BEAT_TICKS, true) : FORECAST_BEATS;
        if (clash <= last) {
            tick = next_beat(words, clash, false) * BEAT_TICKS - touch->enters;
            passed = -1;
        } else {
            i = i + 1 < count ? i + 1 : 0;
        }
    }
    return tick <= departures.last ? tick : NEVER;
}

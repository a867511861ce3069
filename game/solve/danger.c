#include "game/solve/danger.h"

#include <string.h>

enum { WORDS = FORECAST_SAMPLES / 64, MOST_WARNINGS = 256 };

// What is known of a node: nothing yet, that no guard comes near it, or else its row plus this.
enum { UNTOUCHED, ALWAYS_SAFE, FIRST_ROW };

// A bit for each sample.
typedef struct Row {
    uint64_t samples[GAIT_COUNT][WORDS];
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
    NavGraph *nav;
    Budget *budget;
    SensedCache *sensed;
    State *scratch;
    const Forecast *forecast;
    Caution caution;
    int32_t *known; // for each node
    NodeList touched;
    ARRAY(Row) rows;
    ARRAY(Unmarked) unmarked;
    ARRAY(Warning) warnings;
};

Danger *danger_new(Arena *arena, NavGraph *nav, DistanceField *field, Budget *budget) {
    Danger *danger = ARENA_NEW(arena, Danger, 1);
    *danger = (Danger){arena,
                       nav,
                       budget,
                       sensed_cache_new(arena, nav, field, budget),
                       state_new(arena, nav->stage),
                       .known = ARENA_NEW(arena, int32_t, nav_node_count(nav))};
    return danger;
}

void danger_set(Danger *danger, const Forecast *forecast, Caution caution) {
    for (int i = 0; i < danger->touched.count; i++) {
        danger->known[danger->touched.items[i]] = UNTOUCHED;
    }
    danger->touched.count = danger->rows.count = danger->unmarked.count = 0;
    danger->forecast = forecast;
    danger->caution = caution;
    for (int guard = 0; guard < forecast->stage->level->guards.count; guard++) {
        Point min = forecast_pose(forecast, guard, 0).position;
        Point max = min;
        for (int sample = 1; sample < FORECAST_SAMPLES; sample++) {
            const Point position = forecast_pose(forecast, guard, sample).position;
            min = (Point){int_min(min.x, position.x), int_min(min.y, position.y)};
            max = (Point){int_max(max.x, position.x), int_max(max.y, position.y)};
        }
        ARRAY_PUSH(danger->arena, &danger->unmarked,
                   (Unmarked){guard, box_around(min, max, sensed_cache_reach(danger->sensed))});
    }
}

void danger_beware(Danger *danger, Point place) {
    NodeId nearby[2];
    const int count =
        nav_nearby(danger->nav, danger->nav->body.filter, place, nearby, COUNT_OF(nearby));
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

static void mark_gaits(Row *row, unsigned gaits, int word, uint64_t samples) {
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        row->samples[gait][word] |= gaits >> gait & 1 ? samples : 0;
    }
}

static void mark_sensed_set(Danger *danger, SensedNodes sensed_nodes, int word, uint64_t samples) {
    const uint32_t *entries = sensed_cache_entries(danger->sensed, sensed_nodes);
    for (int i = 0; i < sensed_nodes.count; i++) {
        mark_gaits(row_for(danger, (NodeId)(entries[i] >> GAIT_COUNT)), entries[i], word, samples);
    }
    budget_spend(danger->budget, sensed_nodes.count / 16);
}

// Samples that share a set of sensed nodes are marked together.
static void mark_word(Danger *danger, int guard, Sense sense, int word) {
    SensedNodes held = {0};
    uint64_t samples = 0;
    sensed_cache_trim(danger->sensed);
    for (int bit = 0; bit < 64 && budget_spend(danger->budget, 1); bit++) {
        const int sample = word * 64 + bit;
        forecast_set_flags(danger->forecast, sample, danger->scratch);
        const SensedNodes sensed_nodes = sensed_cache_find(
            danger->sensed, danger->scratch, guard, forecast_pose(danger->forecast, guard, sample),
            sense, danger->caution.margin);
        if (sensed_nodes.first != held.first || sensed_nodes.count != held.count) {
            mark_sensed_set(danger, held, word, samples);
            held = sensed_nodes;
            samples = 0;
        }
        samples |= UINT64_C(1) << bit;
    }
    mark_sensed_set(danger, held, word, samples);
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
    budget_spend(danger->budget, danger->unmarked.count / 64);
}

static void mark_warning(Danger *danger, Warning warning) {
    Row *row = row_for(danger, warning.node);
    for (int guard = 0; guard < danger->forecast->stage->level->guards.count; guard++) {
        for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
            const Zone zone =
                forecast_zone(danger->forecast, danger->scratch, guard, sample, warning.place);
            mark_gaits(row, sensed_gaits(zone), sample / 64, UINT64_C(1) << sample % 64);
        }
        budget_spend(danger->budget, FORECAST_SAMPLES / 4);
    }
}

// Spreads each danger by some samples, which must be fewer than 64, earlier and later.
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
    mark_guards_near(danger, nav_position(danger->nav, node));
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
        // A sample runs from one look to the next, so it is dangerous if the next look is.
        widen(row->samples[gait], danger->caution.samples + 1, danger->caution.samples);
    }
    budget_spend(danger->budget, 4);
}

// NULL if it is always safe. It lasts until another node is asked about.
static const uint64_t *samples_of(Danger *danger, NodeId node, Gait gait) {
    const int32_t *known = &danger->known[node];
    if (*known == UNTOUCHED ||
        (*known >= FIRST_ROW && !danger->rows.items[*known - FIRST_ROW].is_final)) {
        settle(danger, node);
    }
    return *known == ALWAYS_SAFE ? NULL : danger->rows.items[*known - FIRST_ROW].samples[gait];
}

// The first sample from `sample` that is dangerous, or that is not; or else the forecast's end.
static int next_sample(const uint64_t *words, int sample, bool dangerous) {
    for (; sample < FORECAST_SAMPLES; sample = (sample | 63) + 1) {
        const uint64_t found =
            (dangerous ? words[sample / 64] : ~words[sample / 64]) >> sample % 64;
        if (found != 0) {
            return sample + bits_lowest(found);
        }
    }
    return FORECAST_SAMPLES;
}

SafeInterval danger_safe_interval(Danger *danger, NodeId node, Ticks tick) {
    const uint64_t *words = samples_of(danger, node, GAIT_CROUCH);
    SafeInterval interval = {0, FORECAST_TICKS - 1};
    for (int end = 0; words && end * SAMPLE_TICKS <= tick && end < FORECAST_SAMPLES;) {
        const int first = next_sample(words, end, false);
        end = next_sample(words, first, true);
        interval = (SafeInterval){first * SAMPLE_TICKS, end * SAMPLE_TICKS - 1};
    }
    return interval;
}

Ticks danger_departure(Danger *danger, const Touch *touches, int count, SafeInterval departures) {
    Ticks tick = departures.first;
    for (int i = 0, passed = 0; passed < count && tick <= departures.last; passed++) {
        const Touch *touch = &touches[i];
        const uint64_t *words = samples_of(danger, touch->node, touch->gait);
        const int last = (tick + touch->leaves) / SAMPLE_TICKS;
        if (last >= FORECAST_SAMPLES) {
            return NEVER;
        }
        const int clash = words ? next_sample(words, (tick + touch->enters) / SAMPLE_TICKS, true)
                                : FORECAST_SAMPLES;
        if (clash <= last) {
            tick = next_sample(words, clash, false) * SAMPLE_TICKS - touch->enters;
            passed = -1;
        } else {
            i = i + 1 < count ? i + 1 : 0;
        }
    }
    return tick <= departures.last ? tick : NEVER;
}

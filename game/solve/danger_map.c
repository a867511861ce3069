#include "game/solve/danger_map.h"

#include "game/sim/scent.h"
#include "game/solve/scent_map.h"
#include "game/solve/sense_survey.h"

#include <string.h>

enum { MOST_WARNINGS = 256 };

// What the guards' senses have read of a node so far. For each word of samples there is a mask for
// each bit of a reading, and those lie together since they are marked together.
typedef struct Marks {
    uint64_t samples[FORECAST_WORDS][READING_BITS];
} Marks;

// The dangerous samples at a node, once every guard has been marked and the caution added.
typedef struct Timetable {
    uint64_t samples[GAIT_COUNT][FORECAST_WORDS];
} Timetable;

// Each is one more than an index, or 0 if there is none.
typedef struct NodeDanger {
    int32_t marks;
    int32_t timetable; // or ALWAYS_SAFE
} NodeDanger;

enum { ALWAYS_SAFE = -1 };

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
    SenseProbe *probe;
    SenseSurvey *survey;
    Gait stance;
    DistanceField *field;
    ScentMap *scents; // NULL with no hound
    const Forecast *forecast;
    Caution caution;
    NodeDanger *nodes;
    NodeList touched; // those that are not all zeros
    ARRAY(Marks) marks;
    ARRAY(Timetable) timetables;
    ARRAY(Unmarked) unmarked;
    ARRAY(Warning) warnings;
};

Danger *danger_new(Arena *arena, NavGraph *nav, TrialPool *pool, Gait stance) {
    Budget *budget = trial_pool_budget(pool);
    DistanceField *field = trial_pool_sim(pool)->field;
    Danger *danger = ARENA_NEW(arena, Danger, 1);
    *danger =
        (Danger){arena,
                 nav,
                 budget,
                 sense_probe_new(arena, nav->stage, field),
                 sense_survey_new(arena, nav, pool),
                 stance,
                 field,
                 nav->stage->hounds.count > 0 ? scent_map_new(arena, nav, field, budget) : NULL,
                 .nodes = ARENA_NEW(arena, NodeDanger, nav_node_count(nav))};
    return danger;
}

void danger_free(Danger *danger) {
    sense_survey_free(danger->survey);
}

// It holds every node that a guard's senses cover at any time in the forecast.
static Box box_sensed_by(const Danger *danger, int guard) {
    const Point start = forecast_state(danger->forecast, 0)->guards[guard].position;
    Box walked = {start, start};
    for (int sample = 1; sample < FORECAST_SAMPLES; sample++) {
        const Point position = forecast_state(danger->forecast, sample)->guards[guard].position;
        walked = box_union(walked, (Box){position, position});
    }
    Fixed reach =
        danger->scents ? scent_map_reach(danger->scents, guard, danger->caution.clearance) : 0;
    for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
        reach = int_max(reach,
                        sense_probe_reach(danger->probe, guard, sense, danger->caution.clearance));
    }
    budget_spend(danger->budget, FORECAST_SAMPLES / 16);
    // What is cached may have been measured from a little way off.
    return box_around(walked.min, walked.max, reach + FIXED_HALF);
}

void danger_set(Danger *danger, const Forecast *forecast, Caution caution) {
    for (int i = 0; i < danger->touched.count; i++) {
        danger->nodes[danger->touched.items[i]] = (NodeDanger){0};
    }
    danger->touched.count = danger->marks.count = danger->timetables.count = 0;
    danger->unmarked.count = 0;
    danger->forecast = forecast;
    danger->caution = caution;
    if (danger->scents) {
        scent_map_clear(danger->scents);
    }
    for (int guard = 0; guard < forecast->stage->level->guards.count; guard++) {
        ARRAY_PUSH(danger->arena, &danger->unmarked,
                   (Unmarked){guard, box_sensed_by(danger, guard)});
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

static void add_marks(Danger *danger, NodeId node) {
    ARRAY_PUSH(danger->arena, &danger->marks, (Marks){0});
    ARRAY_PUSH(danger->arena, &danger->touched, node);
    danger->nodes[node].marks = danger->marks.count;
}

static inline Marks *marks_for(Danger *danger, NodeId node) {
    if (danger->nodes[node].marks == 0) {
        add_marks(danger, node);
    }
    return &danger->marks.items[danger->nodes[node].marks - 1];
}

static void mark_bits(uint64_t masks[READING_BITS], uint32_t reading, int first, int end,
                      uint64_t samples) {
    for (int bit = first; bit < end; bit++) {
        masks[bit] |= samples & -(uint64_t)(reading >> bit & 1);
    }
}

static void mark_nodes(Danger *danger, const SenseCache *cache, SensedNodes sensed, int word,
                       uint64_t samples) {
    enum { LIGHT_BITS = (1 << READING_BITS) - (1 << GAIT_COUNT) };
    const SensedNode *nodes = sense_cache_nodes(cache, sensed);
    // What each set of gaits adds is looked up, since this loop is the danger's hottest.
    uint64_t added[ALL_GAITS + 1][READING_BITS] = {{0}};
    for (GaitSet gaits = 0; gaits <= ALL_GAITS && sensed.count > 0; gaits++) {
        mark_bits(added[gaits], gaits, 0, GAIT_COUNT, samples);
    }
    for (int i = 0; i < sensed.count; i++) {
        uint64_t *masks = marks_for(danger, (NodeId)(nodes[i] >> READING_BITS))->samples[word];
        for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
            masks[gait] |= added[nodes[i] & ALL_GAITS][gait];
        }
        if (nodes[i] & LIGHT_BITS) {
            mark_bits(masks, nodes[i], GAIT_COUNT, READING_BITS, samples);
        }
    }
    budget_spend(danger->budget, sensed.count / 16);
}

// Samples in a row that cover the same nodes are marked together.
static void mark_word(Danger *danger, const SenseCoverage *coverage, int word) {
    SensedNodes held = {0};
    uint64_t samples = 0;
    for (int bit = 0; bit < 64; bit++) {
        const SensedNodes sensed = coverage->samples[word * 64 + bit];
        if (sensed.first != held.first || sensed.count != held.count) {
            mark_nodes(danger, coverage->cache, held, word, samples);
            held = sensed;
            samples = 0;
        }
        samples |= UINT64_C(1) << bit;
    }
    mark_nodes(danger, coverage->cache, held, word, samples);
}

static void mark_guard(Danger *danger, int guard) {
    if (danger->nav->stage->guard_tunings[guard].smell > 0) {
        scent_map_add_hound(danger->scents, danger->forecast, guard, danger->caution.clearance);
    }
    sense_survey_run(danger->survey, danger->forecast, guard, danger->caution.clearance);
    for (int word = 0; word < FORECAST_WORDS && !danger->budget->is_spent; word++) {
        for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
            const SenseCoverage *coverage = sense_survey_coverage(danger->survey, sense);
            if (coverage->cache) {
                mark_word(danger, coverage, word);
            }
        }
    }
}

static void mark_guards_near(Danger *danger, Point place) {
    for (int i = danger->unmarked.count - 1; i >= 0; i--) {
        const Unmarked unmarked = danger->unmarked.items[i];
        if (box_contains(unmarked.box, place)) {
            danger->unmarked.items[i] = danger->unmarked.items[--danger->unmarked.count];
            mark_guard(danger, unmarked.guard);
        }
    }
    budget_spend(danger->budget, danger->unmarked.count / 64);
}

static void mark_warning(Danger *danger, Warning warning) {
    const Stage *stage = danger->forecast->stage;
    Marks *marks = marks_for(danger, warning.node);
    for (int guard = 0; guard < stage->level->guards.count; guard++) {
        for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
            const GaitSet gaits =
                senses_gaits(stage, forecast_state(danger->forecast, sample), guard, warning.place);
            mark_bits(marks->samples[sample / 64], gaits, 0, GAIT_COUNT,
                      UINT64_C(1) << sample % 64);
        }
        budget_spend(danger->budget, FORECAST_SAMPLES / 4);
    }
}

// Spreads each danger by some samples, earlier and by fewer than 64 later. Each pass doubles what
// the ones before it covered, up to a word.
static void widen(uint64_t words[FORECAST_WORDS], int earlier, int later) {
    for (int done = 0, shift; (shift = int_min(int_min(done + 1, 63), earlier - done)) > 0;
         done += shift) {
        for (int word = 0; word < FORECAST_WORDS; word++) {
            const uint64_t next = word + 1 < FORECAST_WORDS ? words[word + 1] : 0;
            words[word] |= words[word] >> shift | next << (64 - shift);
        }
    }
    for (int done = 0, shift; (shift = int_min(done + 1, later - done)) > 0; done += shift) {
        for (int word = FORECAST_WORDS - 1; word >= 0; word--) {
            const uint64_t previous = word > 0 ? words[word - 1] : 0;
            words[word] |= words[word] << shift | previous >> (64 - shift);
        }
    }
}

static Timetable timetable_of(const Marks *marks, Caution caution) {
    Timetable timetable;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        for (int word = 0; word < FORECAST_WORDS; word++) {
            const uint64_t *masks = marks->samples[word];
            timetable.samples[gait][word] =
                masks[gait] | (masks[READING_LIT_GAITS + gait] & masks[READING_IS_LIT]);
        }
        // A sample runs from one look to the next, so it is dangerous if the next look is.
        widen(timetable.samples[gait], caution.samples + 1, caution.samples);
    }
    return timetable;
}

// A trail is found if a hound comes before it has faded, unless it was left in smoke.
static void trail_danger(const Danger *danger, NodeId node, uint64_t words[FORECAST_WORDS]) {
    const Stage *stage = danger->nav->stage;
    const Point place = nav_position(danger->nav, node);
    const int smoky = int_min(stage->tuning.smoke_time / SAMPLE_TICKS + 8, FORECAST_SAMPLES);
    widen(words, stage->tuning.scent_time / SAMPLE_TICKS, 0);
    for (int sample = 0; sample < smoky && stage->level->tools[TOOL_SMOKE] > 0; sample++) {
        if (!scent_holds_at(stage, forecast_state(danger->forecast, sample), place)) {
            words[sample / 64] &= ~(UINT64_C(1) << sample % 64);
        }
    }
}

static void mark_scent(Danger *danger, NodeId node) {
    const ScentTimes *found = scent_map_at(danger->scents, node);
    if (!found) {
        return;
    }
    ScentTimes times = *found;
    Marks *marks = marks_for(danger, node);
    trail_danger(danger, node, times.samples[SCENT_TRAIL]);
    for (int word = 0; word < FORECAST_WORDS; word++) {
        const uint64_t pool =
            danger->caution.scent == SCENT_CARE_POOL ? times.samples[SCENT_POOL][word] : 0;
        mark_bits(marks->samples[word], ALL_GAITS, 0, GAIT_COUNT,
                  times.samples[SCENT_TRAIL][word] | pool);
    }
    budget_spend(danger->budget, 8);
}

static void settle(Danger *danger, NodeId node) {
    mark_guards_near(danger, nav_position(danger->nav, node));
    for (int i = 0; i < danger->warnings.count; i++) {
        if (danger->warnings.items[i].node == node) {
            mark_warning(danger, danger->warnings.items[i]);
        }
    }
    if (danger->scents && danger->caution.scent != SCENT_CARE_NONE) {
        mark_scent(danger, node);
    }
    if (danger->nodes[node].marks == 0) {
        danger->nodes[node].timetable = ALWAYS_SAFE;
        ARRAY_PUSH(danger->arena, &danger->touched, node);
        return;
    }
    ARRAY_PUSH(danger->arena, &danger->timetables,
               timetable_of(marks_for(danger, node), danger->caution));
    danger->nodes[node].timetable = danger->timetables.count;
    budget_spend(danger->budget, 4);
}

// NULL if it is always safe. It lasts until another node is asked about.
static inline const uint64_t *samples_of(Danger *danger, NodeId node, Gait gait) {
    if (danger->nodes[node].timetable == 0) {
        settle(danger, node);
    }
    const int32_t timetable = danger->nodes[node].timetable;
    return timetable == ALWAYS_SAFE ? NULL : danger->timetables.items[timetable - 1].samples[gait];
}

// The first sample from `first` that is dangerous, or that is not; or else the forecast's end.
static int next_sample(const uint64_t *words, int first, bool dangerous) {
    for (unsigned sample = (unsigned)first; sample < FORECAST_SAMPLES; sample = (sample | 63) + 1) {
        const uint64_t found =
            (dangerous ? words[sample / 64] : ~words[sample / 64]) >> sample % 64;
        if (found != 0) {
            return (int)sample + bits_lowest(found);
        }
    }
    return FORECAST_SAMPLES;
}

SafeInterval danger_safe_interval(Danger *danger, NodeId node, Ticks tick) {
    const uint64_t *words = samples_of(danger, node, danger->stance);
    SafeInterval interval = {0, FORECAST_TICKS - 1};
    for (int end = 0; words && end * SAMPLE_TICKS <= tick && end < FORECAST_SAMPLES;) {
        const int first = next_sample(words, end, false);
        end = next_sample(words, first, true);
        interval = (SafeInterval){first * SAMPLE_TICKS, end * SAMPLE_TICKS - 1};
    }
    return interval;
}

int danger_samples(Danger *danger, NodeId node, Gait gait) {
    const uint64_t *words = samples_of(danger, node, gait);
    int count = 0;
    for (int first = 0; words && (first = next_sample(words, first, true)) < FORECAST_SAMPLES;) {
        const int end = next_sample(words, first, false);
        count += end - first;
        first = end;
    }
    return count;
}

bool danger_pool_reaches(Danger *danger, NodeId node, SafeInterval ticks) {
    if (!danger->scents) {
        return false;
    }
    mark_guards_near(danger, nav_position(danger->nav, node));
    const ScentTimes *times = scent_map_at(danger->scents, node);
    return times && next_sample(times->samples[SCENT_POOL], ticks.first / SAMPLE_TICKS, true) *
                            SAMPLE_TICKS <=
                        int_min(ticks.last, FORECAST_TICKS - 1);
}

// `pool` is how far the player's scent has spread.
static bool finds_hidden_player(const Danger *danger, const State *state, int guard, Fixed pool) {
    const Stage *stage = danger->nav->stage;
    const Guard *finder = &state->guards[guard];
    const Fixed nose = scent_nose_reach(stage, state, guard);
    return (finder->hiding_place == state->player.hiding_place && finder->rummage_ticks > 0) ||
           (nose > 0 && scent_carries(danger->field, stage, state, finder->position,
                                      state->player.position, int_max(nose, pool)));
}

Ticks danger_hidden_until(Danger *danger) {
    const Stage *stage = danger->nav->stage;
    const Fixed first_pool = forecast_state(danger->forecast, 0)->scent.pool;
    for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
        const Fixed pool = scent_pool_after(stage, first_pool, sample * SAMPLE_TICKS);
        for (int guard = 0; guard < stage->level->guards.count; guard++) {
            if (finds_hidden_player(danger, forecast_state(danger->forecast, sample), guard,
                                    pool)) {
                return int_max(sample - 1 - danger->caution.samples, 0) * SAMPLE_TICKS;
            }
        }
        budget_spend(danger->budget, 1 + stage->level->guards.count / 8);
    }
    return FORECAST_TICKS - 1;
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

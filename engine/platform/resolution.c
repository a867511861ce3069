#include "engine/platform/resolution.h"

#include "engine/base/array.h"
#include "engine/base/vec.h"

#define PERIOD_SECONDS 1.0
enum { FEWEST_PERIOD_FRAMES = 5 };

// As shares of the budget: a period is slow above the first, and has room below the second.
#define SLOW 1.15
#define ROOMY 0.85

// Fewer pixels help only a frame that spends this share of its time on them.
#define LEAST_PAINTING (1.0 / 3)

// What a step down gains is measured, within these limits. Some other load may have ended
// meanwhile, so until a step up has been regretted, the gain is trusted a little less with each
// period.
#define LEAST_GAIN 1.1
#define MOST_GAIN 2.25
#define DOUBT 0.99

// Loading ends by itself, so a period of it weighs less. Two plain periods make a drop, and two are
// ignored after a change.
enum {
    LOADING_WEIGHT = 1,
    PLAIN_WEIGHT = 3,
    MOST_STRAIN = 2 * PLAIN_WEIGHT,
    SETTLING = 2 * PLAIN_WEIGHT
};

// In periods.
enum { EASE_NEEDED = 5, TRIAL = 30 };
enum { MOST_REGRETS = 6 };

static int compare_shares(const void *left, const void *right) {
    return COMPARE(*(const double *)left, *(const double *)right);
}

static void change(Resolution *resolution, int steps) {
    resolution->steps += steps;
    resolution->settling = SETTLING;
    resolution->strain = resolution->ease = 0;
}

static void step_down(Resolution *resolution, double median) {
    resolution->regrets = int_min(resolution->regrets + (resolution->trial > 0), MOST_REGRETS);
    resolution->trial = 0;
    resolution->before_drop = median;
    change(resolution, 1);
}

// What the median would be one step up.
static double predict_higher(Resolution *resolution, double median) {
    double *gain = &resolution->gains[resolution->steps - 1];
    if (resolution->before_drop > 0) {
        *gain = resolution->before_drop / median;
        resolution->before_drop = 0;
    }
    *gain = real_clamp(*gain * (resolution->regrets == 0 ? DOUBT : 1), LEAST_GAIN, MOST_GAIN);
    return median * *gain;
}

static void judge(Resolution *resolution, Period *period, int most_steps) {
    const int weight = 2 * period->loading > period->count ? LOADING_WEIGHT : PLAIN_WEIGHT;
    if (resolution->settling > 0) {
        resolution->settling -= weight;
        return;
    }
    array_sort_in_place(period->frames, period->count, sizeof(double), compare_shares);
    const double median = period->frames[period->count / 2];
    const bool is_slow = median > SLOW && 2 * period->painting > period->count;
    const bool has_room = resolution->steps > 0 && predict_higher(resolution, median) < ROOMY;
    resolution->trial = int_max(resolution->trial - 1, 0);
    resolution->strain = is_slow ? int_min(resolution->strain + weight, MOST_STRAIN) : 0;
    resolution->ease = has_room ? resolution->ease + 1 : 0;
    if (resolution->strain == MOST_STRAIN && resolution->steps < most_steps) {
        step_down(resolution, median);
    } else if (resolution->ease >= EASE_NEEDED << resolution->regrets) {
        resolution->trial = TRIAL;
        change(resolution, -1);
    }
}

void resolution_add_frame(Resolution *resolution, FrameCost frame, int most_steps) {
    if (resolution->steps > most_steps) {
        resolution->before_drop = 0;
        change(resolution, most_steps - resolution->steps);
    }
    Period *period = &resolution->period;
    period->frames[period->count++] = frame.seconds / frame.budget;
    period->loading += frame.is_loading;
    period->painting += frame.painting >= LEAST_PAINTING * frame.seconds;
    // One long stall must not end a period of its own.
    period->seconds +=
        real_clamp(frame.seconds, frame.budget, PERIOD_SECONDS / FEWEST_PERIOD_FRAMES);
    if (period->count == MOST_PERIOD_FRAMES || period->seconds >= PERIOD_SECONDS) {
        judge(resolution, period, most_steps);
        *period = (Period){.count = 0};
    }
}

#include "engine/platform/resolution.h"

#include "engine/base/array.h"
#include "engine/base/vec.h"

#define PERIOD_SECONDS 1.0
enum { FEWEST_PERIOD_FRAMES = 5 };

// As shares of the budget: a period is slow above the first, and has room below the second.
#define SLOW 1.15
#define ROOMY 0.85

// A step down is worth its blur if frames become this many times as quick. It cannot gain more than
// it saves in pixels, so any more is some other load that has ended.
#define LEAST_GAIN 1.08
#define MOST_GAIN 2.25

// So until a change has been regretted, the gain is trusted this much less with each period.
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
enum { EASE_NEEDED = 5, HOLDING = 15, TRIAL = 30 };
enum { MOST_REGRETS = 6 };

static int compare_shares(const void *left, const void *right) {
    return COMPARE(*(const double *)left, *(const double *)right);
}

static void change(Resolution *resolution, int steps) {
    resolution->steps += steps;
    resolution->settling = SETTLING;
    resolution->strain = resolution->ease = 0;
}

static void regret(Resolution *resolution) {
    resolution->regrets = int_min(resolution->regrets + 1, MOST_REGRETS);
}

static void judge_drop(Resolution *resolution, double median) {
    const double gain = resolution->before_drop / median;
    resolution->gains[resolution->steps - 1] = real_min(gain, MOST_GAIN);
    resolution->before_drop = 0;
    if (gain < LEAST_GAIN) {
        resolution->holding = HOLDING << resolution->regrets;
        regret(resolution);
        change(resolution, -1);
    }
}

static void judge(Resolution *resolution, double median, int weight, int most_steps) {
    if (resolution->steps > 0 && resolution->regrets == 0) {
        double *gain = &resolution->gains[resolution->steps - 1];
        *gain = real_max(*gain * DOUBT, LEAST_GAIN);
    }
    const bool has_room =
        resolution->steps > 0 && median * resolution->gains[resolution->steps - 1] < ROOMY;
    resolution->holding = int_max(resolution->holding - 1, 0);
    resolution->trial = int_max(resolution->trial - 1, 0);
    resolution->strain = median > SLOW ? int_min(resolution->strain + weight, MOST_STRAIN) : 0;
    resolution->ease = has_room ? resolution->ease + 1 : 0;
    if (resolution->strain == MOST_STRAIN && resolution->holding == 0 &&
        resolution->steps < most_steps) {
        if (resolution->trial > 0) {
            regret(resolution);
        }
        resolution->trial = 0;
        resolution->before_drop = median;
        change(resolution, 1);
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
    resolution->frames[resolution->frame_count++] = frame.seconds / frame.budget;
    resolution->loading_count += frame.is_loading;
    // One long stall must not end a period of its own.
    resolution->seconds +=
        real_clamp(frame.seconds, frame.budget, PERIOD_SECONDS / FEWEST_PERIOD_FRAMES);
    const int count = resolution->frame_count;
    if (count < MOST_PERIOD_FRAMES && resolution->seconds < PERIOD_SECONDS) {
        return;
    }
    array_sort_in_place(resolution->frames, count, sizeof(double), compare_shares);
    const double median = resolution->frames[count / 2];
    const int weight = 2 * resolution->loading_count > count ? LOADING_WEIGHT : PLAIN_WEIGHT;
    resolution->frame_count = resolution->loading_count = 0;
    resolution->seconds = 0;
    if (resolution->settling > 0) {
        resolution->settling -= weight;
    } else if (resolution->before_drop > 0) {
        judge_drop(resolution, median);
    } else {
        judge(resolution, median, weight, most_steps);
    }
}

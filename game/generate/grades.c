#include "game/generate/grades.h"

#define TABLE LOCK_KEY_ON_TABLE
#define SLEEPER LOCK_KEY_ON_SLEEPER
#define WORKER LOCK_KEY_ON_WORKER

static const Grade GRADES[] = {
    {{LOCK_NONE, LOCK_NONE, TABLE, TABLE}, 4, 3, 0, 0, 2, 40, 89, 96},
    {{LOCK_NONE, TABLE, SLEEPER, LOCK_LEVER}, 5, 5, 1, 1, 2, 90, 124, 64},
    {{TABLE, SLEEPER, WORKER, LOCK_LEVER}, 7, 6, 2, 1, 2, 125, 159, 40},
    {{SLEEPER, WORKER, WORKER, LOCK_LEVER}, 9, 8, 3, 2, 3, 160, 194, 20},
    {{SLEEPER, WORKER, WORKER, LOCK_LEVER}, 11, 9, 4, 2, 3, 195, 270, 16},
};

const Grade *grade_of(int difficulty) {
    return &GRADES[difficulty - EASIEST_DIFFICULTY];
}

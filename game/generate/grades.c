#include "game/generate/grades.h"

static const Grade GRADES[] = {
    {{LOCK_NONE, LOCK_NONE, LOCK_KEY_ON_TABLE, LOCK_KEY_ON_TABLE}, 4, 0, 0, 2, 15, 49},
    {{LOCK_NONE, LOCK_KEY_ON_TABLE, LOCK_KEY_ON_SLEEPER, LOCK_LEVER}, 6, 1, 1, 2, 50, 84},
    {{LOCK_KEY_ON_TABLE, LOCK_KEY_ON_SLEEPER, LOCK_KEY_ON_WORKER, LOCK_LEVER}, 8, 2, 1, 2, 85, 124},
    {{LOCK_KEY_ON_SLEEPER, LOCK_KEY_ON_WORKER, LOCK_KEY_ON_WORKER, LOCK_LEVER},
     10,
     3,
     2,
     3,
     125,
     169},
    {{LOCK_KEY_ON_SLEEPER, LOCK_KEY_ON_WORKER, LOCK_KEY_ON_WORKER, LOCK_LEVER},
     12,
     4,
     2,
     3,
     170,
     300},
};

const Grade *grade_of(int difficulty) {
    return &GRADES[difficulty - EASIEST_DIFFICULTY];
}

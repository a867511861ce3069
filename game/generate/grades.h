// What each difficulty may have in it, and what it must measure.
#pragma once

#include "game/generate/generate.h"

// What stands between the thief and the prize.
typedef enum Lock {
    LOCK_NONE,
    LOCK_KEY_ON_TABLE,
    LOCK_KEY_ON_SLEEPER,
    LOCK_KEY_ON_WORKER,
    LOCK_LEVER,
} Lock;

enum { LOCK_CHOICES = 4 };

typedef struct Grade {
    Lock locks[LOCK_CHOICES]; // each is as likely. The first is the simplest
    int guards;               // to begin with, sleepers included
    int fewest_guards;
    int rare_kinds;                // how many of hounds, lookouts, lanterns and servants it has
    int sent;                      // guards whom the theft moves
    int tools;                     // kinds of them
    int least_danger, most_danger; // see danger.h
    int attempts_before_plain;     // see heist.h
} Grade;

const Grade *grade_of(int difficulty);

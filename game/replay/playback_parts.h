// Shared by the files that make up a playback. Nothing else includes it.
#pragma once

#include "game/replay/playback.h"

// Notes a failure, and returns whether there is a report to tell it to.
bool playback_note_failure(Playback *playback, FailureKind kind, const Step *step);

// Reports an error at a step, with the present tick.
void playback_fail(const Playback *playback, const Step *step, const char *format, ...)
    PRINTF_LIKE(3, 4);

// Drops the steps that are left.
void playback_abandon(Playback *playback);

void playback_check_checkpoint(Playback *playback, const Step *step);

// Adds to the latest diagnostic what led to an expectation's failing, if that is known.
void playback_help(const Playback *playback, const Expectation *expectation);

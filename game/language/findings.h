// Gives each diagnostic a place in the file that an editor shows, even if its fault is in another.
#pragma once

#include "game/language/diagnosis.h"

typedef struct Finding {
    Text where; // the fault, or the statement that leads to the file that has it
    Span cause; // in that other file; it has no file if there is none
    Severity severity;
    const char *message; // with any advice on a second line
} Finding;

typedef ARRAY(Finding) Findings;

// The report must be one of the diagnosis's.
void findings_add(Arena *arena, Findings *findings, const Diagnosis *diagnosis,
                  const Report *report);

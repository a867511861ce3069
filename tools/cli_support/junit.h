// The report of `verify --junit`, in the dialect that Jenkins's schema accepts and GitLab reads.
#pragma once

#include "tools/cli_support/verdict.h"

extern const OutputKind JUNIT_OUTPUT;

// It is empty and ready once `cases` has an arena.
typedef struct Junit {
    Buffer cases;
    int tests, failures;
    int64_t milliseconds;
} Junit;

void junit_add(Junit *junit, const Verdict *verdict);
Text junit_document(const Junit *junit);

// The kinds of place, a row each, with the plans by which each may be laid out.
#pragma once

#include "game/site/site.h"

typedef enum SiteKind {
    SITE_FARM,
    SITE_VILLAGE,
    SITE_ABBEY,
    SITE_FORT,
    SITE_PORT,
    SITE_MANOR,
    SITE_CAMP,
    SITE_KIND_COUNT,
} SiteKind;

enum { MOST_PLANS = 3, SITE_PLOTS = 3 };

typedef struct SiteType {
    void (*plans[MOST_PLANS])(Site *site); // of plans.h. The last may be NULL
    Purpose plots[SITE_PLOTS];             // that may lie outside it
    bool has_mill;                         // if it has a river
} SiteType;

extern const SiteType SITE_TYPES[SITE_KIND_COUNT];

int site_plan_count(SiteKind kind);

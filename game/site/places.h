// The kinds of place, a row each, with the plan by which each is laid out.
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

enum { SITE_PLOTS = 4 };

typedef struct SiteType {
    const char *noun;
    // Adds the buildings, the yards and the outer wall, with no way through any of them yet.
    void (*lay_out)(Site *site);
    Purpose plots[SITE_PLOTS]; // that may lie outside it
    bool has_mill;             // if it has a river
} SiteType;

extern const SiteType SITE_TYPES[SITE_KIND_COUNT];

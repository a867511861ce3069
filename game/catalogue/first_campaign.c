#include "game/catalogue/first_campaign.h"

#include "game/catalogue/filing.h"

typedef struct FirstLevel {
    const char *name;
    int par_seconds;
} FirstLevel;

static const FirstLevel LEVELS[] = {
    {"the-tithe", 40},     {"the-orchard", 60},  {"long-meadow", 55},        {"the-quarry", 40},
    {"the-toll-gate", 35}, {"lantern-fair", 45}, {"the-counting-house", 50}, {"gull-cliffs", 50},
    {"the-mill-race", 40}, {"thornwick", 85},    {"raven-hill", 70},         {"kings-ferry", 80},
    {"crane-hall", 85},
};

static const FirstLevel *find(const LevelEntry *entry) {
    for (int i = 0; entry->owner && entry->owner->is_campaign && i < COUNT_OF(LEVELS); i++) {
        if (text_is(filing_key(entry->file.path), LEVELS[i].name)) {
            return &LEVELS[i];
        }
    }
    return NULL;
}

bool first_campaign_has(const LevelEntry *entry) {
    return find(entry) != NULL;
}

FirstResult first_campaign_result(const Progress *progress, const LevelEntry *entry) {
    const FirstLevel *level = find(entry);
    if (!level) {
        return (FirstResult){RATING_NONE, NO_TIMES};
    }
    const Times times = progress_times(progress, text_of(level->name));
    return (FirstResult){times_rate(times, level->par_seconds * TICKS_PER_SECOND), times};
}

#include "game/catalogue/standing.h"

#include "game/catalogue/catalogue.h"
#include "game/catalogue/first_campaign.h"

Record standing_record(const Catalogue *catalogue, const LevelEntry *entry) {
    Record record = progress_record(&catalogue->profile->progress, entry->record);
    record.challenges &= entry->challenges;
    return record;
}

Times standing_times(const Catalogue *catalogue, const LevelEntry *entry) {
    return standing_record(catalogue, entry).times;
}

Rating standing_rating(const Catalogue *catalogue, const LevelEntry *entry) {
    const Rating now = times_rate(standing_times(catalogue, entry), entry->par);
    const Rating first = first_campaign_result(&catalogue->profile->progress, entry).rating;
    return now > first ? now : first;
}

EarningTimes standing_times_earning(const Catalogue *catalogue, const LevelEntry *entry,
                                    Rating rating) {
    const Times times = standing_times(catalogue, entry);
    if (times_rate(times, entry->par) >= rating) {
        return (EarningTimes){times, false};
    }
    return (EarningTimes){first_campaign_result(&catalogue->profile->progress, entry).times, true};
}

static bool is_won(const Catalogue *catalogue, const PackEntry *pack, int index) {
    return standing_rating(catalogue, pack->levels.items[index]) != RATING_NONE;
}

bool standing_is_open(const Catalogue *catalogue, const PackEntry *pack, int index) {
    int passed_over = 0;
    for (int i = 0; i < index && pack->is_campaign; i++) {
        passed_over += !is_won(catalogue, pack, i);
    }
    return passed_over < 2 || is_won(catalogue, pack, index);
}

LevelEntry *standing_next(const Catalogue *catalogue, const PackEntry *pack) {
    const int count = pack->levels.count;
    int next = count;
    while (next > 0 && !is_won(catalogue, pack, next - 1)) {
        next--;
    }
    if (next == count || !standing_is_open(catalogue, pack, next)) {
        for (next = 0; next < count && is_won(catalogue, pack, next); next++) {
        }
    }
    return next < count ? pack->levels.items[next] : NULL;
}

bool standing_is_finished(const Catalogue *catalogue, const PackEntry *pack) {
    return pack->levels.count > 0 && is_won(catalogue, pack, pack->levels.count - 1);
}

static void add_to_tally(Tally *tally, Rating rating) {
    tally->levels++;
    tally->won += rating >= RATING_AWAY;
    tally->unseen += rating >= RATING_GHOST;
    tally->stars += (int)rating;
    tally->most_stars += RATING_NIGHTJAR;
}

Tally standing_tally(const Catalogue *catalogue, const PackEntry *pack) {
    Tally tally = {0};
    for (int i = 0; i < pack->levels.count; i++) {
        add_to_tally(&tally, standing_rating(catalogue, pack->levels.items[i]));
    }
    return tally;
}

Tally standing_tally_act(const Catalogue *catalogue, const LevelEntry *entry) {
    const LevelEntryList *levels = &entry->owner->levels;
    Tally tally = {0};
    for (int i = 0; i < levels->count; i++) {
        if (levels->items[i]->act == entry->act) {
            add_to_tally(&tally, standing_rating(catalogue, levels->items[i]));
        }
    }
    return tally;
}

#include "game/catalogue/catalogue.h"

#include "engine/base/hash.h"
#include "engine/system/source_file.h"
#include "game/catalogue/earlier_times.h"
#include "game/level_text/read.h"
#include "game/profile/play_hash.h"
#include "game/sim/win.h"

#include <string.h>

// Of a file's name in its folder of runs, whose own name must still be a legal one.
enum { MOST_STEM_BYTES = 100 };

static Text copy_of(Arena *arena, Text text) {
    return text_of(text_copy(arena, text_clip(text, 1000)));
}

static Text stem_of(const char *path) {
    Text name = system_file_name(path);
    text_strip_suffix(&name, ".level");
    return name;
}

// Without the number in front, so that the campaign can be put in another order.
static Text record_of(const char *path) {
    const Text stem = stem_of(path);
    const int dash = text_find(stem, '-');
    int64_t number = 0;
    const bool is_numbered =
        dash > 0 && dash + 1 < stem.length && number_parse_whole(text_prefix(stem, dash), &number);
    return is_numbered ? text_skip(stem, dash + 1) : stem;
}

static void forget(LevelEntry *entry) {
    arena_free(&entry->arena);
    *entry = (LevelEntry){.path = entry->path,
                          .is_own = entry->is_own,
                          .stamp = system_file_stamp(entry->path),
                          .record = record_of(entry->path),
                          .name = stem_of(entry->path)};
}

void entry_describe(const Catalogue *catalogue, LevelEntry *entry, const Level *level) {
    forget(entry);
    // A record's name is one word in a file of text, which a file's name need not be.
    Text words = entry->record;
    if (entry->is_own || text_take_word(&words).length < entry->record.length) {
        entry->record = progress_name_by_play(&entry->arena, level);
        earlier_times_adopt(catalogue->profile, level,
                            catalogue_replay_name(&entry->arena, catalogue, entry));
    }
    entry->name = level->name.length > 0 ? copy_of(&entry->arena, level->name) : entry->name;
    entry->brief = copy_of(&entry->arena, level->brief);
    entry->play_hash = level_play_hash(level);
    entry->par = level->par;
    entry->loot = win_needed_count(level);
    entry->guards = level->guards.count;
    for (int i = 0; i < level->guards.count; i++) {
        entry->guards_of_kind[level->guards.items[i].kind]++;
    }
    memcpy(entry->tools, level->tools, sizeof entry->tools);
    entry->challenges = challenges_offered(level);
}

static const char *describe_fault(Arena *arena, const Report *report) {
    const Diagnostic *first = report_first_error(report);
    Buffer words = {.arena = arena};
    buffer_append(&words, system_file_name(first->path));
    if (first->line > 0) {
        buffer_printf(&words, ", line %d", first->line);
    }
    buffer_printf(&words, ": %s", first->message);
    if (first->suggestion) {
        buffer_printf(&words, " (%s)", first->suggestion);
    }
    if (report->error_count > 1) {
        buffer_printf(&words, ". 'nightjar check' lists all %d errors", report->error_count);
    }
    buffer_printf(&words, ".");
    return buffer_text(&words).chars;
}

const Level *entry_load(const Catalogue *catalogue, LevelEntry *entry, Arena *arena) {
    Report report = {0};
    const Source *source = source_load_ordinary(arena, entry->path, &report);
    const Level *level = source ? level_read(arena, source, source->text, &report) : NULL;
    if (level) {
        entry_describe(catalogue, entry, level);
    } else {
        forget(entry);
        entry->fault = describe_fault(&entry->arena, &report);
    }
    report_free(&report);
    return level;
}

void entry_refresh(const Catalogue *catalogue, LevelEntry *entry) {
    if (entry->name.length == 0 || entry->stamp != system_file_stamp(entry->path)) {
        Arena scratch = {0};
        entry_load(catalogue, entry, &scratch);
        arena_free(&scratch);
    }
}

static LevelEntry *add(Catalogue *catalogue, LevelEntryList *list, const char *path) {
    LevelEntry *entry = ARENA_NEW(catalogue->arena, LevelEntry, 1);
    entry->path = text_copy(catalogue->arena, text_of(path));
    entry->is_own = list == &catalogue->own;
    ARRAY_PUSH(catalogue->arena, list, entry);
    return entry;
}

Catalogue *catalogue_open(Arena *arena, const char *campaign_folder, const char *own_folder,
                          Profile *profile) {
    Catalogue *catalogue = ARENA_NEW(arena, Catalogue, 1);
    *catalogue = (Catalogue){arena, profile, .own_folder = own_folder};
    PathList paths = {0};
    system_find_files(arena, campaign_folder, ".level", &paths);
    for (int i = 0; i < paths.count; i++) {
        entry_refresh(catalogue, add(catalogue, &catalogue->campaign, paths.items[i]));
    }
    return catalogue;
}

void catalogue_close(Catalogue *catalogue) {
    const LevelEntryList *lists[] = {&catalogue->campaign, &catalogue->own};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            arena_free(&lists[list]->items[i]->arena);
        }
    }
}

static bool is_same_level(const char *path, const char *other) {
    return text_equal(system_file_name(path), system_file_name(other)) &&
           system_is_same_file(path, other);
}

static LevelEntry *find(const LevelEntryList *list, const char *path) {
    for (int i = 0; i < list->count; i++) {
        if (is_same_level(list->items[i]->path, path)) {
            return list->items[i];
        }
    }
    return NULL;
}

LevelEntry *catalogue_add(Catalogue *catalogue, const char *path) {
    LevelEntry *entry = find(&catalogue->campaign, path);
    entry = entry ? entry : find(&catalogue->own, path);
    return entry ? entry : add(catalogue, &catalogue->own, path);
}

typedef struct StampedPath {
    uint64_t stamp;
    int index;
} StampedPath;

static int compare_stamps(const void *left, const void *right) {
    const StampedPath *a = left;
    const StampedPath *b = right;
    return a->stamp != b->stamp ? COMPARE(a->stamp, b->stamp) : COMPARE(a->index, b->index);
}

// Says of each path whether it leads to a level that no earlier one does. The names of one file
// share its stamp, so sorting by that saves comparing every pair.
static const bool *find_firsts(Arena *arena, const PathList *paths) {
    ARRAY(StampedPath) sorted = {0};
    for (int i = 0; i < paths->count; i++) {
        ARRAY_PUSH(arena, &sorted, (StampedPath){system_file_stamp(paths->items[i]), i});
    }
    ARRAY_SORT(&sorted, compare_stamps);
    bool *firsts = ARENA_NEW(arena, bool, paths->count);
    for (int i = 0; i < sorted.count; i++) {
        const StampedPath path = sorted.items[i];
        bool is_first = path.stamp != 0;
        for (int j = i - 1; is_first && j >= 0 && sorted.items[j].stamp == path.stamp; j--) {
            is_first =
                !is_same_level(paths->items[sorted.items[j].index], paths->items[path.index]);
        }
        firsts[path.index] = is_first;
    }
    return firsts;
}

int catalogue_add_folder(Catalogue *catalogue, const char *folder) {
    Arena scratch = {0};
    PathList paths = {0};
    const LevelEntryList *lists[] = {&catalogue->campaign, &catalogue->own};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            ARRAY_PUSH(&scratch, &paths, lists[list]->items[i]->path);
        }
    }
    const int listed = paths.count;
    system_find_files(&scratch, folder, ".level", &paths);
    const bool *firsts = find_firsts(&scratch, &paths);
    for (int i = listed; i < paths.count; i++) {
        if (firsts[i]) {
            add(catalogue, &catalogue->own, paths.items[i]);
        }
    }
    arena_free(&scratch);
    return paths.count - listed;
}

void catalogue_refresh(Catalogue *catalogue) {
    LevelEntryList *own = &catalogue->own;
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        if (system_exists(own->items[i]->path)) {
            own->items[count++] = own->items[i];
        } else {
            forget(own->items[i]);
        }
    }
    own->count = count;
    if (catalogue->own_folder && !system_make_way_to(catalogue->own_folder)) {
        catalogue_add_folder(catalogue, catalogue->own_folder);
    }
}

// Players' runs are filed under these names, so they can never change.
Text catalogue_replay_name(Arena *arena, const Catalogue *catalogue, const LevelEntry *entry) {
    if (!entry->is_own) {
        return record_of(entry->path);
    }
    // Seen from the player's own folder, a level stays where it is when the whole home moves.
    const char *place = NULL;
    if (catalogue->own_folder && !system_is_stream(entry->path) &&
        !system_make_way_to(catalogue->own_folder)) {
        place = system_path_from(arena, catalogue->own_folder, entry->path);
    }
    uint32_t hash = 0;
    for (const char *next = place ? place : entry->path; *next != '\0'; next++) {
        hash = hash_add(hash, (unsigned char)*next);
    }
    const Text stem = text_clip(stem_of(entry->path), MOST_STEM_BYTES);
    return text_of(arena_printf(arena, "own-%.*s-%08x", stem.length, stem.chars, (unsigned)hash));
}

Record catalogue_record(const Catalogue *catalogue, const LevelEntry *entry) {
    Record record = progress_record(&catalogue->profile->progress, entry->record);
    record.times = entry->is_own && entry->fault ? NO_TIMES : record.times;
    record.challenges &= entry->challenges;
    return record;
}

Times catalogue_times(const Catalogue *catalogue, const LevelEntry *entry) {
    return catalogue_record(catalogue, entry).times;
}

Rating catalogue_rating(const Catalogue *catalogue, const LevelEntry *entry) {
    return times_rate(catalogue_times(catalogue, entry), entry->par);
}

int catalogue_index(const Catalogue *catalogue, const LevelEntry *entry) {
    for (int i = 0; i < catalogue->campaign.count; i++) {
        if (catalogue->campaign.items[i] == entry) {
            return i;
        }
    }
    return -1;
}

static bool is_won(const Catalogue *catalogue, int index) {
    return catalogue_rating(catalogue, catalogue->campaign.items[index]) != RATING_NONE;
}

bool catalogue_is_open(const Catalogue *catalogue, int index) {
    int passed_over = 0;
    for (int i = 0; i < index; i++) {
        passed_over += !is_won(catalogue, i);
    }
    return passed_over < 2 || is_won(catalogue, index);
}

LevelEntry *catalogue_next(const Catalogue *catalogue) {
    const int count = catalogue->campaign.count;
    int next = count;
    while (next > 0 && !is_won(catalogue, next - 1)) {
        next--;
    }
    if (next == count || !catalogue_is_open(catalogue, next)) {
        for (next = 0; next < count && is_won(catalogue, next); next++) {
        }
    }
    return next < count ? catalogue->campaign.items[next] : NULL;
}

bool catalogue_is_finished(const Catalogue *catalogue) {
    return catalogue->campaign.count > 0 && is_won(catalogue, catalogue->campaign.count - 1);
}

int catalogue_stars(const Catalogue *catalogue) {
    int stars = 0;
    for (int i = 0; i < catalogue->campaign.count; i++) {
        stars += (int)catalogue_rating(catalogue, catalogue->campaign.items[i]);
    }
    return stars;
}

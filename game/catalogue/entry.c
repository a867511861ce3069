#include "game/catalogue/entry.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/catalogue/earlier_times.h"
#include "game/catalogue/filing.h"
#include "game/level_text/read.h"
#include "game/profile/play_hash.h"
#include "game/sim/win.h"

#include <string.h>

static Text copy_of(Arena *arena, Text text) {
    return text_of(text_copy(arena, text_clip(text, 1000)));
}

// `level` is NULL if it cannot be played.
static void start_again(LevelEntry *entry, const Level *level) {
    arena_free(&entry->arena);
    *entry = (LevelEntry){.file = entry->file,
                          .owner = entry->owner,
                          .is_generated = entry->is_generated,
                          .act = entry->act,
                          .key = entry->key,
                          .is_read = true,
                          .stamp = file_stamp(entry->file),
                          .name = filing_stem(entry->file.path)};
    entry->record = filing_record_name(&entry->arena, entry, level);
}

void entry_describe(const Catalogue *catalogue, LevelEntry *entry, const Level *level) {
    start_again(entry, level);
    earlier_times_adopt(catalogue, entry, level);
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

const char *entry_describe_fault(Arena *arena, const Report *report) {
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
    const Source *source = source_load_file(arena, entry->file, &report);
    const Level *level = source ? level_read(arena, source, source->text, &report) : NULL;
    if (level) {
        entry_describe(catalogue, entry, level);
    } else {
        start_again(entry, NULL);
        entry->fault = entry_describe_fault(&entry->arena, &report);
    }
    report_free(&report);
    return level;
}

void entry_refresh(const Catalogue *catalogue, LevelEntry *entry) {
    if (!entry->is_read || entry->stamp != file_stamp(entry->file)) {
        Arena scratch = {0};
        entry_load(catalogue, entry, &scratch);
        arena_free(&scratch);
    }
}

void entry_refresh_all(const Catalogue *catalogue, const PackEntry *pack) {
    for (int i = 0; i < pack->levels.count; i++) {
        entry_refresh(catalogue, pack->levels.items[i]);
    }
}

// The pack may have been read again since, and have new entries.
int entry_index(const LevelEntry *entry) {
    for (int i = 0; entry->owner && i < entry->owner->levels.count; i++) {
        if (strcmp(entry->owner->levels.items[i]->file.path, entry->file.path) == 0) {
            return i;
        }
    }
    return -1;
}

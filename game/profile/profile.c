#include "game/profile/profile.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"

#include <string.h>

static const char *const NAMES[PROFILE_FILE_COUNT] = {"settings", "progress"};

static const char *path_of(Arena *arena, const Profile *profile, ProfileFile file, bool is_spare) {
    return arena_printf(arena, "%s%s%s.txt", profile->folders[file], NAMES[file],
                        is_spare ? "-spare" : "");
}

// Returns false if the player has been told so already.
static bool note_trouble(Profile *profile, ProfileFile file, const char *trouble) {
    if (profile->troubles[file] && strcmp(profile->troubles[file], trouble) == 0) {
        return false;
    }
    profile->troubles[file] = text_copy(profile->arena, text_of(trouble));
    profile->trouble_count++;
    return true;
}

// A file as it was just found.
typedef struct StoredFile {
    const char *path;
    bool exists;
    bool is_writable; // it is missing, or is what it should be, though some lines may be faulty
    bool has_faults;
    Text bytes;
    Source source;
    Settings base, settings; // before and after reading it
} StoredFile;

// Takes what it can from a file.
static StoredFile read_stored(Arena *arena, ProfileFile file, const char *path,
                              const Settings *base, Progress *progress, Report *faults) {
    StoredFile stored = {path, system_exists(path), .base = *base, .settings = *base};
    if (!stored.exists) {
        stored.is_writable = true;
        return stored;
    }
    const int known = faults->error_count;
    const char *failure = system_read_ordinary_file(arena, path, SOURCE_LIMIT_BYTES, &stored.bytes);
    if (failure) {
        report_file_error(faults, path, "cannot read this file: %s", failure);
    } else {
        stored.source = source_decode(arena, path, stored.bytes);
        stored.is_writable = file == PROFILE_SETTINGS
                                 ? settings_read(&stored.settings, &stored.source, faults)
                                 : progress_read(progress, &stored.source, faults);
    }
    stored.has_faults = faults->error_count > known;
    return stored;
}

static void report_faults(Profile *profile, ProfileFile file, const Report *faults,
                          const char *outcome) {
    Arena scratch = {0};
    const Diagnostic *first = &faults->diagnostics.items[0];
    const char *line = first->line > 0 ? arena_printf(&scratch, ", line %d", first->line) : "";
    if (note_trouble(profile, file,
                     arena_printf(&scratch, "%s.txt%s: %s. %s", NAMES[file], line, first->message,
                                  outcome))) {
        for (int i = 0; i < faults->diagnostics.count; i++) {
            report_warn_of(profile->report, &faults->diagnostics.items[i]);
        }
        report_file_warning(profile->report, first->path, "%s", outcome);
    }
    arena_free(&scratch);
}

// Reads what there is, and returns the file that a save goes to.
static StoredFile load(Arena *arena, Profile *profile, ProfileFile file) {
    Report faults = {0};
    StoredFile usual = read_stored(arena, file, path_of(arena, profile, file, false),
                                   &DEFAULT_SETTINGS, &profile->progress, &faults);
    // Times that were won meanwhile count for ever, but a mended file's settings are the latest.
    if (file == PROFILE_SETTINGS && usual.exists && !usual.has_faults) {
        return usual;
    }
    const StoredFile spare = read_stored(arena, file, path_of(arena, profile, file, true),
                                         &usual.settings, &profile->unsaved_records, &faults);
    for (int i = 0; i < profile->unsaved_records.records.count; i++) {
        const Record *record = &profile->unsaved_records.records.items[i];
        if (record_improves_on(*record, progress_record(&profile->progress, record->name))) {
            progress_add(&profile->progress, *record);
        }
    }
    heist_records_merge(profile->arena, &profile->progress.heists,
                        &profile->unsaved_records.heists);
    usual.settings = spare.settings;
    const bool uses_spare = !usual.is_writable || (file == PROFILE_SETTINGS && usual.has_faults &&
                                                   spare.exists && spare.is_writable);
    if (uses_spare) {
        report_faults(
            profile, file, &faults,
            arena_printf(arena,
                         spare.is_writable
                             ? "The file is kept as it is, and %s-spare.txt is used for now."
                             : "The file is kept as it is, and no %s can be saved.",
                         NAMES[file]));
    } else if (usual.has_faults) {
        report_faults(profile, file, &faults, "The rest of the file still counts.");
    }
    report_free(&faults);
    return uses_spare ? spare : usual;
}

void profile_read_progress(Profile *profile) {
    Arena scratch = {0};
    if (profile->folders[PROFILE_PROGRESS]) {
        load(&scratch, profile, PROFILE_PROGRESS);
    }
    arena_free(&scratch);
}

Profile *profile_open(Arena *arena, const char *settings_folder, const char *data_folder,
                      Report *report) {
    Profile *profile = ARENA_NEW(arena, Profile, 1);
    *profile = (Profile){arena,
                         report,
                         {settings_folder, data_folder},
                         DEFAULT_SETTINGS,
                         .progress = {.arena = arena},
                         .unsaved_records = {.arena = arena}};
    Arena scratch = {0};
    if (settings_folder) {
        profile->settings = load(&scratch, profile, PROFILE_SETTINGS).settings;
    }
    profile_read_progress(profile);
    profile->saved_settings = profile->settings;
    arena_free(&scratch);
    return profile;
}

static const char *create_file(Arena *arena, const Profile *profile, ProfileFile file,
                               const char *path) {
    Buffer text = {.arena = arena};
    if (file == PROFILE_SETTINGS) {
        settings_write(&profile->settings, &text);
    } else {
        progress_write(&profile->progress, &text);
    }
    const char *failure = system_make_way_to(path);
    return failure ? failure : source_save(path, buffer_text(&text));
}

static const char *patch_file(Arena *arena, const Profile *profile, ProfileFile file,
                              const StoredFile *stored) {
    Text patched = {0};
    if (file == PROFILE_SETTINGS) {
        Settings wanted = stored->settings;
        settings_merge(&wanted, &profile->saved_settings, &profile->settings);
        patched = settings_patch(arena, &stored->source, stored->bytes, &stored->base, &wanted);
    } else {
        patched = progress_patch(arena, &stored->source, stored->bytes, &profile->unsaved_records);
    }
    return text_equal(patched, stored->bytes)
               ? NULL
               : source_save_over(stored->path, stored->bytes, patched);
}

static void save(Profile *profile, ProfileFile file) {
    Arena scratch = {0};
    const char *failure = "there is no folder to keep it in";
    StoredFile stored = {.path = NAMES[file]};
    if (profile->folders[file]) {
        stored = load(&scratch, profile, file);
        failure = NULL;
    }
    if (stored.is_writable) {
        failure = stored.exists ? patch_file(&scratch, profile, file, &stored)
                                : create_file(&scratch, profile, file, stored.path);
    }
    const bool is_saved = stored.is_writable && !failure;
    if (is_saved && file == PROFILE_SETTINGS) {
        profile->saved_settings = profile->settings;
    } else if (is_saved) {
        Progress *unsaved = &profile->unsaved_records;
        unsaved->records.count = unsaved->heists.nights.count = unsaved->heists.runs.count = 0;
    }
    if (is_saved && profile->is_failing[file]) {
        profile->troubles[file] = NULL;
    }
    profile->is_unsaved[file] = profile->is_failing[file] = !is_saved;
    if (failure && note_trouble(profile, file,
                                arena_printf(&scratch, "Your %s cannot be saved: %s. Play goes on.",
                                             NAMES[file], failure))) {
        report_file_warning(profile->report, stored.path, "cannot be saved: %s", failure);
    }
    arena_free(&scratch);
}

void profile_save(Profile *profile) {
    for (ProfileFile file = 0; file < PROFILE_FILE_COUNT; file++) {
        if (profile->is_unsaved[file]) {
            save(profile, file);
        }
    }
}

void profile_add_record(Profile *profile, Record record) {
    if (record_improves_on(record, progress_record(&profile->progress, record.name))) {
        progress_add(&profile->progress, record);
        progress_add(&profile->unsaved_records, record);
        profile->is_unsaved[PROFILE_PROGRESS] = true;
        profile_save(profile);
    }
}

void profile_add_heist_records(Profile *profile, const HeistRecords *records) {
    if (heist_records_merge(profile->arena, &profile->progress.heists, records)) {
        heist_records_merge(profile->arena, &profile->unsaved_records.heists, records);
        profile->is_unsaved[PROFILE_PROGRESS] = true;
        profile_save(profile);
    }
}

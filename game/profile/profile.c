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
static bool tell(Profile *profile, ProfileFile file, const char *trouble) {
    if (profile->troubles[file] && strcmp(profile->troubles[file], trouble) == 0) {
        return false;
    }
    profile->troubles[file] = text_copy(profile->arena, text_of(trouble));
    profile->trouble_count++;
    return true;
}

// Takes what it can from a file, and returns whether that may be replaced.
static bool take(Profile *profile, ProfileFile file, const char *path, Settings *settings,
                 Report *faults) {
    if (!system_exists(path)) {
        return true;
    }
    const int known = faults->error_count;
    Arena scratch = {0};
    const Source *source = source_load_ordinary(&scratch, path, faults);
    if (source && file == PROFILE_SETTINGS) {
        settings_read(settings, source, faults);
    } else if (source) {
        progress_read(&profile->progress, source, faults);
    }
    arena_free(&scratch);
    return faults->error_count == known;
}

static void tell_of_faults(Profile *profile, ProfileFile file, const Report *faults,
                           bool has_spare) {
    Arena scratch = {0};
    const Diagnostic *first = &faults->diagnostics.items[0];
    const char *line = first->line > 0 ? arena_printf(&scratch, ", line %d", first->line) : "";
    const char *outcome =
        arena_printf(&scratch,
                     has_spare ? "The file is kept as it is, and %s-spare.txt is used for now."
                               : "The file is kept as it is, and no %s can be saved.",
                     NAMES[file]);
    if (tell(profile, file,
             arena_printf(&scratch, "%s.txt%s: %s. %s", NAMES[file], line, first->message,
                          outcome))) {
        for (int i = 0; i < faults->diagnostics.count; i++) {
            report_warn_of(profile->report, &faults->diagnostics.items[i]);
        }
        report_file_warning(profile->report, first->path, "%s", outcome);
    }
    arena_free(&scratch);
}

// Reads what there is, and returns the path that may be written, or NULL.
static const char *load(Arena *arena, Profile *profile, ProfileFile file, Settings *settings) {
    const char *path = path_of(arena, profile, file, false);
    const char *spare = path_of(arena, profile, file, true);
    Report faults = {0};
    const bool is_sound = take(profile, file, path, settings, &faults);
    // Times that were won meanwhile count for ever, but a mended file's settings are the latest.
    const bool needs_spare = !is_sound || file == PROFILE_PROGRESS || !system_exists(path);
    const bool has_spare = needs_spare && take(profile, file, spare, settings, &faults);
    if (!is_sound) {
        tell_of_faults(profile, file, &faults, has_spare);
        path = has_spare ? spare : NULL;
    }
    report_free(&faults);
    return path;
}

Profile *profile_open(Arena *arena, const char *settings_folder, const char *data_folder,
                      Report *report) {
    Profile *profile = ARENA_NEW(arena, Profile, 1);
    *profile = (Profile){arena,
                         report,
                         {settings_folder, data_folder},
                         DEFAULT_SETTINGS,
                         .progress = {.arena = arena}};
    Arena scratch = {0};
    for (ProfileFile file = 0; file < PROFILE_FILE_COUNT; file++) {
        if (profile->folders[file]) {
            load(&scratch, profile, file, &profile->settings);
        }
    }
    arena_free(&scratch);
    return profile;
}

static const char *write_file(Arena *arena, const Profile *profile, ProfileFile file,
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

static void save(Profile *profile, ProfileFile file) {
    Arena scratch = {0};
    const char *failure = "there is no folder to keep it in";
    const char *path = NAMES[file];
    if (profile->folders[file]) {
        // The file may have gone bad since it was read. The settings in hand replace what it holds.
        Settings replaced = DEFAULT_SETTINGS;
        path = load(&scratch, profile, file, &replaced);
        failure = path ? write_file(&scratch, profile, file, path) : NULL;
    }
    if (path && !failure && profile->is_failing[file]) {
        profile->troubles[file] = NULL;
    }
    profile->is_unsaved[file] = profile->is_failing[file] = !path || failure;
    if (failure && tell(profile, file,
                        arena_printf(&scratch, "Your %s cannot be saved: %s. Play goes on.",
                                     NAMES[file], failure))) {
        report_file_warning(profile->report, path, "cannot be saved: %s", failure);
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

void profile_add_times(Profile *profile, Text name, Times times) {
    const Times best = progress_times(&profile->progress, name);
    if (times.won < best.won || times.unseen < best.unseen) {
        progress_add(&profile->progress, name, times);
        profile->is_unsaved[PROFILE_PROGRESS] = true;
        profile_save(profile);
    }
}

// The player's settings and progress, kept in the user's folders.
//
// A save reads the file again and changes only the statements that the player has changed in the
// game. A file that is unreadable or from a newer game is never written: a spare beside it takes
// its place for as long as that lasts. Whatever goes wrong, play goes on.
#pragma once

#include "game/profile/progress.h"
#include "game/profile/settings.h"

typedef enum ProfileFile { PROFILE_SETTINGS, PROFILE_PROGRESS, PROFILE_FILE_COUNT } ProfileFile;

typedef struct Profile {
    Arena *arena;
    Report *report; // is warned of each trouble, with its place
    const char *folders[PROFILE_FILE_COUNT];
    Settings settings;
    Progress progress;
    Settings saved_settings;             // as they were in hand at the last save
    Progress unsaved_records;            // a save adds these to the file, and no others
    bool is_unsaved[PROFILE_FILE_COUNT]; // whoever changes the settings sets theirs
    bool is_failing[PROFILE_FILE_COUNT];
    const char *troubles[PROFILE_FILE_COUNT]; // the latest with each file, for the player, or NULL
    int trouble_count;                        // goes up with each new one
} Profile;

// It lives in `arena`. A folder ends in a separator and need not exist; NULL keeps nothing.
Profile *profile_open(Arena *arena, const char *settings_folder, const char *data_folder,
                      Report *report);

// Keeps what is new in the record of a win, and then saves.
void profile_add_record(Profile *profile, Record record);

static inline void profile_add_times(Profile *profile, Text name, Times times) {
    profile_add_record(profile, (Record){name, times, 0});
}

// Keeps what is new in them, and then saves.
void profile_add_heist_records(Profile *profile, const HeistRecords *records);

// Takes in any progress that another copy of the game has written.
void profile_read_progress(Profile *profile);

// Writes what is unsaved, and takes in any times that another copy of the game has written.
void profile_save(Profile *profile);

// Where a level's runs are kept in the user's folder, and what the best one was.
#pragma once

#include "game/level/challenge_set.h"
#include "game/replay/recording.h"

// The player on each tick from 0, for the first hour.
typedef ARRAY(Player) Track;

// Makes the state's tick the last of a track.
void track_note(Arena *arena, Track *track, const State *state);

typedef struct Archive {
    Arena *arena;
    const Stage *stage;
    const char *folder, *latest_path, *best_path;
    const char *history_folder;
    const char *failure;            // why the last offer could not be kept, or NULL
    bool has_best;                  // that wins the level as it is now
    ChallengeSet stored_challenges; // that the file of the best run earned, when it was last read
    RunResult best;
    Track best_track;
} Archive;

// `user_folder` ends in a separator, and `name` is of the level's folder in it. That is made by the
// first save.
const char *archive_folder(Arena *arena, const char *user_folder, Text name);

const char *archive_latest_path(Arena *arena, const char *folder);
const char *archive_best_path(Arena *arena, const char *folder);

// Removes the runs that are as the game wrote and named them, and the folder if that empties it.
void archive_remove(const char *folder);

// It lives in `arena`.
Archive *archive_open(Arena *arena, const char *user_folder, Text name, const Stage *stage);

// Takes a win as the best if it was seen less often, or as often and is quicker. Returns true if it
// did and `best_path` may now be replaced: a file there that is no win of this level, being older,
// newer or damaged, has been given another name.
bool archive_offer(Archive *archive, RunResult result, const Track *track);

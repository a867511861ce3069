// Everything that Nightjar asks of the operating system, apart from what SDL provides.
// A port to another system replaces system_posix.c and nothing else.
//
// Functions that can fail return NULL on success, and otherwise the reason in words.
#pragma once

#include "engine/base/array.h"
#include "engine/base/text.h"

typedef ARRAY(const char *) PathList;

// Reads a whole file, or fails if it has more than `limit_bytes`.
const char *system_read_file(Arena *arena, const char *path, int limit_bytes, Text *contents);

// Replaces a file in one step: whatever happens, it holds either the old contents or the new.
const char *system_write_file(const char *path, Text contents);

// The same, but it fails if the file no longer holds `expected` when the new one is ready.
const char *system_update_file(const char *path, Text expected, Text contents);

// The same, but it fails if anything has that name already.
const char *system_create_file(const char *path, Text contents);

// Says now whether system_write_file is likely to work later. Changes nothing.
const char *system_check_writable(const char *path);

// Replaces whatever is at `to`.
const char *system_move_file(const char *from, const char *to);

void system_remove_file(const char *path);

// A name in the system's folder for temporary files, which holds this process's number.
const char *system_temporary_path(Arena *arena, const char *name);

// It is no failure if the folder is there already.
const char *system_make_folder(const char *path);

// Makes every folder on the way to a file.
const char *system_make_way_to(const char *path);

// Where the user's settings for a program belong, ending in a separator. It need not exist. NULL
// if the system has no such place apart from the user's data.
const char *system_settings_folder(Arena *arena, const char *program);

// It changes whenever the file that a path leads to is written or replaced, as far as the system's
// clock can tell. It is 0 if there is none.
uint64_t system_file_stamp(const char *path);

// Since some fixed time.
int64_t system_milliseconds(void);

bool system_exists(const char *path);
bool system_is_folder(const char *path);
// A device or a pipe, which is written to and never replaced.
bool system_is_stream(const char *path);

bool system_is_stdout(const char *path);
bool system_is_same_file(const char *path, const char *other);

// Adds the files under a folder whose names end in `suffix`, in the same order on every system.
// Hidden entries and links to folders are passed over.
const char *system_find_files(Arena *arena, const char *folder, const char *suffix,
                              PathList *found);

// The path of a file that another file names relative to itself, with either kind of slash.
const char *system_path_beside(Arena *arena, const char *file, Text relative);

// The other way round: how `file`, which need not exist yet, could name `target`. NULL if it
// cannot.
const char *system_path_from(Arena *arena, const char *file, const char *target);

// The last part of a path.
Text system_file_name(const char *path);

// How much memory the program has allocated, or 0 if the system cannot say.
size_t system_heap_bytes(void);

// Gives freed memory back to the system. An allocator may otherwise keep it for the thread that
// freed it, and no other thread can use it.
void system_return_memory(void);

// The most that it has had resident at once.
size_t system_peak_bytes(void);

// From now on, a request to end the program (Ctrl+C, kill, a closed terminal) only sets the flag
// that system_stop_requested returns, so that there is time to save.
void system_catch_stop_requests(void);
bool system_stop_requested(void);

// Xlib ends the program from inside a call when the window or the display is taken away. This
// runs `rescue` first, and ends with the status it returns. Pass NULL to withdraw it.
typedef int Rescue(void *context);
void system_on_forced_exit(Rescue *rescue, void *context);

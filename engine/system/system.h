// Everything that Nightjar asks of the operating system, apart from what SDL provides.
// A port to another system replaces the files named *posix* and nothing else.
//
// Functions that can fail return NULL on success, and otherwise the reason in words.
#pragma once

#include "engine/base/array.h"
#include "engine/base/date.h"
#include "engine/text/buffer.h"

// Looking at files

typedef ARRAY(const char *) PathList;

// Reads a whole file, or fails if it has more than `limit_bytes`.
const char *system_read_file(Arena *arena, const char *path, int limit_bytes, Text *contents);

// The same, but a pipe or a device is refused unopened, since reading it might never end.
const char *system_read_ordinary_file(Arena *arena, const char *path, int limit_bytes,
                                      Text *contents);

// Adds the files under a folder whose names end in `suffix`, in the same order on every system.
// Links are followed, and each folder is searched once. A broken link with that suffix is added, so
// that reading it tells of it. Hidden entries, and streams, whose reading might never end, are
// passed over. After a failure it still adds all that it can.
const char *system_find_files(Arena *arena, const char *folder, const char *suffix,
                              PathList *found);

// What lies directly in a folder, in the same order, less hidden entries. It is empty if the folder
// cannot be read.
PathList system_list_folder(Arena *arena, const char *folder);

// It changes whenever the file that a path leads to is written or replaced, as far as the system's
// clock can tell. It is 0 if there is none.
uint64_t system_file_stamp(const char *path);

// Every name of one file gives the same number, and other files give others. It is 0 if there is
// none.
uint64_t system_file_id(const char *path);

// Where a chain of links ends, whether or not anything is there. NULL if it passes through a name
// for an open file, such as /dev/stdout: that is no place in any folder.
const char *system_follow_links(Arena *arena, const char *path);

// When it was last written, in seconds since 1970. It is 0 if there is none.
int64_t system_file_date(const char *path);

bool system_exists(const char *path);
bool system_is_folder(const char *path);
bool system_is_stdout(const char *path);
bool system_is_same_file(const char *path, const char *other);

// Whether it is there but is no ordinary file: a device, a pipe, or a name such as /dev/stdout. One
// of these is written to, and never replaced.
bool system_is_stream(const char *path);

// Changing files

// Replaces a file in one step: whatever happens, it holds either the old contents or the new. A
// kill may leave a hidden .nightjar-*.tmp beside it, until it is next written.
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

// Only if it is empty.
void system_remove_folder(const char *path);

// Gives a copy the date of its original, where the disk allows that.
void system_set_file_date(const char *path, int64_t date);

// It is no failure if the folder is there already.
const char *system_make_folder(const char *path);

// Makes every folder on the way to a file, for this user alone.
const char *system_make_way_to(const char *path);

// Names

// The last part of a path.
Text system_file_name(const char *path);

// The path of a file that another file names relative to itself, with either kind of slash.
const char *system_path_beside(Arena *arena, const char *file, Text relative);

// The other way round: how `file`, which need not exist yet, could name `target`. NULL if it
// cannot.
const char *system_path_from(Arena *arena, const char *file, const char *target);

// From the root, and through no link. NULL if nothing is there.
const char *system_real_path(Arena *arena, const char *path);

// Whether a path leads to a folder or to something under it, once links are followed.
bool system_is_within(const char *path, const char *folder);

// A name in the system's folder for temporary files, which holds this process's number.
const char *system_temporary_path(Arena *arena, const char *name);

typedef enum UserFolder { USER_SETTINGS, USER_DATA } UserFolder;

// Where a program keeps things for its user, ending in a separator. It need not exist. NULL if the
// user has no home.
const char *system_user_folder(Arena *arena, UserFolder folder, const char *program);

// The running program

// Since some fixed time.
int64_t system_milliseconds(void);

// By the calendar where the user is, or NO_DATE if the system cannot say.
Date system_today(void);

// Whether standard input has something to read, or has ended. It waits up to so long for that.
bool system_await_input(int milliseconds);

// Adds what standard input has, waiting if it has nothing yet. Returns false at its end. It passes
// by the C library's buffer, so do not use both.
bool system_read_input(Buffer *input);

// How much memory the program has allocated, or 0 if the system cannot say.
size_t system_heap_bytes(void);

// How much is resident now, or 0 likewise, and the most that ever has been.
size_t system_resident_bytes(void);
size_t system_peak_bytes(void);

// Gives freed memory back to the system. An allocator may otherwise keep it for the thread that
// freed it, and no other thread can use it.
void system_return_memory(void);

// For a program that opens one level after another. Each large block then comes straight from the
// system, so room that is only reserved costs nothing, and none outlasts its use.
void system_keep_memory_lean(void);

// For a program that has something to lose; call it before opening anything that stays open. From
// then on, a request to end (Ctrl+C, kill, a closed terminal) only sets the flag that
// system_stop_requested returns, so that there is time to save. A closed pipe or a limit on the
// size of files is only a failed write.
void system_catch_signals(void);
bool system_stop_requested(void);

// Xlib ends the program from inside a call when the window or the display is taken away. This
// runs `handler` first, and ends with the status it returns. Pass NULL to withdraw it.
typedef int ExitHandler(void *context);
void system_on_forced_exit(ExitHandler *handler, void *context);

// Other programs

typedef struct ChildResult {
    int status;
    int64_t processor_microseconds; // in the program and in the system for it
    int64_t elapsed_milliseconds;
} ChildResult;

// Runs a program to its end, with no input and its output dropped. `words` are its path and its
// arguments, and end in NULL. Being killed by a signal is a failure.
const char *system_run(const char *const *words, ChildResult *result);

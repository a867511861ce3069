// What the suites of game/language share: an editor's workspace over a scratch folder.
#pragma once

#include "game/language/parsed_file.h"
#include "tests/support.h"

#include <string.h>

// It has a name of every sort. `gate` is a door and a place, and `Ada` a guard and a key.
#define YARD                                                                                       \
    "nightjar level 2\n"                                                                           \
    "map\n"                                                                                        \
    ".@ .a *  :$ .b\n"                                                                             \
    "~  T  .1 .  .>\n"                                                                             \
    ".  .  .  .  .\n"                                                                              \
    "end\n"                                                                                        \
    "place well 1,2\n"                                                                             \
    "place gate 0,2\n"                                                                             \
    "room hut (2 1.2) (4 2.4)\n"                                                                   \
    "door (3 1.2) name gate locked Ada\n"                                                          \
    "lamp a name glim\n"                                                                           \
    "guard Ada as lantern pace b wait 1s well:ne\n"                                                \
    "key Ada on Ada\n"                                                                             \
    "lever winch gate\n"                                                                           \
    "kind idol tall 0.3\n"                                                                         \
    "when pulled winch then open gate\n"

#define ON_YARD "nightjar replay 1\nlevel yard.level\n"

typedef struct Desk {
    Arena *arena;
    const char *folder;
    Workspace workspace;
} Desk;

static inline const char *desk_path(const Desk *desk, const char *name) {
    return path_tidy(desk->arena, arena_printf(desk->arena, "%s%s", desk->folder, name));
}

static inline void desk_save(const Desk *desk, const char *name, const char *text) {
    assert_null(system_make_way_to(desk_path(desk, name)));
    write_file(desk_path(desk, name), text);
}

// Its folder holds yard.level.
static inline Desk *desk_new(Arena *arena, const char *suite) {
    Desk *desk = ARENA_NEW(arena, Desk, 1);
    const char *top = empty_folder(arena, suite);
    *desk = (Desk){arena, arena_printf(arena, "%sdesk/", top),
                   .workspace.assets = NIGHTJAR_SOURCE_DIR "/assets"};
    desk_save(desk, "yard.level", YARD);
    return desk;
}

// A place in an open file.
typedef struct Cursor {
    Snapshot *snapshot;
    const TextFile *file;
    const char *at;
} Cursor;

// Opens a file, or changes it. A `|` in the text is taken out, and is where the cursor is.
static inline Cursor desk_type(Desk *desk, const char *name, const char *text) {
    const char *path = desk_path(desk, name);
    const char *bar = strchr(text, '|');
    OpenFile *open = workspace_named(&desk->workspace, path);
    if (!open) {
        open = ARENA_NEW(desk->arena, OpenFile, 1);
        ARRAY_PUSH(desk->arena, &desk->workspace.open, open);
    }
    const int before = bar ? (int)(bar - text) : 0;
    const char *whole = bar ? arena_printf(desk->arena, "%.*s%s", before, text, bar + 1) : text;
    *open = (OpenFile){path, text_of(whole), strstr(name, ".replay") != NULL,
                       ++desk->workspace.revision};
    Snapshot *snapshot = snapshot_new(desk->arena, &desk->workspace);
    const TextFile *file = snapshot_file(snapshot, path);
    return (Cursor){snapshot, file, file->source.text.chars + before};
}

// Such as "yard.level:7:7 well".
static inline const char *span_string(Arena *arena, Span span) {
    const Location location = source_locate(&span.file->source, span.text);
    return arena_printf(arena, "%s:%d:%d %.*s", system_file_name(span.file->source.path).chars,
                        location.line, location.column, span.text.length, span.text.chars);
}

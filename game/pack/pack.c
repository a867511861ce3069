#include "game/pack/pack.h"

#include "engine/base/id_set.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "engine/zip/zip_path.h"
#include "game/pack/manifest.h"
#include "game/pack/natural_order.h"

#include <string.h>

bool pack_is_meant(const char *path) {
    return system_is_folder(path) || zip_path_is_zip(path) ||
           (manifest_is_at(path) && system_exists(path));
}

Text pack_path_of(const Pack *pack, FileRef file) {
    return text_of(file.path + strlen(pack->folder.path));
}

// Up to its last slash, and with it.
static Text folder_of(const char *path) {
    return (Text){path, (int)(system_file_name(path).chars - path)};
}

static bool is_in(Text folder, FileRef file) {
    return strncmp(file.path, folder.chars, (size_t)folder.length) == 0;
}

static bool holds_every_level(const Pack *pack, Text folder) {
    for (int i = 0; i < pack->files.count; i++) {
        if (manifest_may_list(pack->files.items[i].path) && !is_in(folder, pack->files.items[i])) {
            return false;
        }
    }
    return true;
}

// People zip a folder as often as what is in it, so this is the outermost that is above every
// level.
static const FileRef *find_manifest(const Pack *pack) {
    const FileRef *found = NULL;
    for (int i = 0; i < pack->files.count; i++) {
        const FileRef *file = &pack->files.items[i];
        if (manifest_is_at(file->path) && (!found || strlen(file->path) < strlen(found->path)) &&
            holds_every_level(pack, folder_of(file->path))) {
            found = file;
        }
    }
    return found;
}

static void move_into(Arena *arena, Pack *pack, Text folder) {
    pack->folder.path = text_copy(arena, folder);
    int count = 0;
    for (int i = 0; i < pack->files.count; i++) {
        if (is_in(folder, pack->files.items[i])) {
            pack->files.items[count++] = pack->files.items[i];
        }
    }
    pack->files.count = count;
}

// A zip with no manifest to go by is of a folder if that is all that it has.
static void enter_top_folder(Arena *arena, Pack *pack) {
    const FileRef first = pack->files.items[0];
    const Text path = pack_path_of(pack, first);
    const Text top = text_span(text_of(first.path), text_prefix(path, text_find(path, '/') + 1));
    for (int i = 1; i < pack->files.count; i++) {
        if (!is_in(top, pack->files.items[i])) {
            return;
        }
    }
    move_into(arena, pack, top);
}

static Text name_of_folder(Arena *arena, FileRef folder) {
    // The path of a folder may be no more than `.`.
    const char *real = folder.bundle ? NULL : system_real_path(arena, folder.path);
    Text path = text_of(real ? real : folder.path);
    text_strip_suffix(&path, "/");
    Text name = system_file_name(text_copy(arena, path));
    text_strip_suffix(&name, ".zip");
    return name;
}

static int compare_files(const void *left, const void *right) {
    return natural_order_compare(text_of(((const FileRef *)left)->path),
                                 text_of(((const FileRef *)right)->path));
}

static void list_by_name(Arena *arena, Pack *pack, Report *report) {
    for (int i = 0; i < pack->files.count; i++) {
        const FileRef file = pack->files.items[i];
        Text path = text_of(file.path);
        if (manifest_may_list(file.path)) {
            ARRAY_PUSH(arena, &pack->levels, (PackLevel){file, NO_ACT});
        } else if (text_strip_suffix(&path, "/pack.txt.txt")) {
            report_file_warning(report, file.path, "this is not read, since it ends in .txt twice");
        } else if (manifest_is_at(file.path) && !pack->manifest) {
            report_file_warning(report, file.path,
                                "this is not read, since there are levels outside its folder");
        }
    }
}

static bool is_in_inner_pack(const Pack *pack, FileRef file) {
    for (int i = 0; i < pack->inner_packs.count; i++) {
        if (is_in(folder_of(pack->inner_packs.items[i].path), file)) {
            return true;
        }
    }
    return false;
}

static void warn_of_unlisted(Arena *arena, Pack *pack, Report *report) {
    for (int i = 0; i < pack->files.count; i++) {
        const FileRef file = pack->files.items[i];
        if (manifest_is_at(file.path) && text_find(pack_path_of(pack, file), '/') >= 0) {
            ARRAY_PUSH(arena, &pack->inner_packs, file);
        }
    }
    IdSet seen = {0};
    for (int i = 0; i < pack->levels.count; i++) {
        id_set_add(arena, &seen, file_id(pack->levels.items[i].file));
    }
    for (int i = 0; i < pack->files.count; i++) {
        const FileRef file = pack->files.items[i];
        if (manifest_may_list(file.path) && !is_in_inner_pack(pack, file) &&
            id_set_add(arena, &seen, file_id(file))) {
            const char *path = pack_path_of(pack, file).chars;
            report_file_warning(report, pack->manifest->path, "%s is left out of the pack", path);
            report_suggest(report, "add 'level %s', or move the file", path);
        }
    }
}

// Returns false if there is nothing to go on.
static bool read_folder(Arena *arena, Pack *pack, Report *report) {
    const char *failure = file_find_all(arena, pack->folder, "", &pack->files);
    if (failure) {
        report_file_error(report, pack->path, "cannot search %s", failure);
    }
    ARRAY_SORT(&pack->files, compare_files);
    const FileRef *manifest = find_manifest(pack);
    if (manifest) {
        pack->manifest = source_load_file(arena, *manifest, report);
        if (!pack->manifest) {
            return false;
        }
        move_into(arena, pack, folder_of(pack->manifest->path));
    } else if (pack->folder.bundle && pack->files.count > 0) {
        enter_top_folder(arena, pack);
    }
    const int errors = report->error_count;
    if (pack->manifest && !manifest_read(arena, pack, report)) {
        // A level whose line has an error is not left out.
        if (report->error_count == errors) {
            warn_of_unlisted(arena, pack, report);
        }
        return true;
    }
    list_by_name(arena, pack, report);
    if (pack->levels.count == 0 && !failure) {
        report_file_error(report, pack->path, "there is no .level file in this %s",
                          pack->folder.bundle ? "zip" : "folder");
    }
    return pack->levels.count > 0;
}

FileRef pack_find_top(Arena *arena, const char *path, Report *report) {
    if (zip_path_is_zip(path)) {
        const Bundle *bundle = zip_path_load(arena, path, report);
        return bundle ? file_of_bundle(bundle) : (FileRef){0};
    }
    const bool is_manifest = manifest_is_at(path) && !system_is_folder(path);
    const Text folder = is_manifest ? folder_of(path) : text_of(path);
    return file_on_disk(is_manifest && folder.length == 0 ? "." : text_copy(arena, folder));
}

const Pack *pack_read(Arena *arena, FileRef top, Report *report) {
    Text path = text_of(top.path);
    const char *slash = text_strip_suffix(&path, "/") ? "" : "/";
    Pack *pack = ARENA_NEW(arena, Pack, 1);
    *pack = (Pack){top.path, .folder = {arena_printf(arena, "%s%s", top.path, slash), top.bundle}};
    if (!read_folder(arena, pack, report)) {
        return NULL;
    }
    pack->is_named = pack->name.length > 0;
    pack->name = pack->is_named ? pack->name : name_of_folder(arena, pack->folder);
    return pack;
}

const Pack *pack_open(Arena *arena, const char *path, Report *report) {
    const FileRef top = pack_find_top(arena, path, report);
    return top.path ? pack_read(arena, top, report) : NULL;
}

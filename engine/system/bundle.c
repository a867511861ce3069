#include "engine/system/bundle.h"

#include "engine/text/buffer.h"

static bool is_slash(char byte) {
    return byte == '/' || byte == '\\';
}

static Text take_part(Text *rest) {
    int length = 0;
    while (length < rest->length && !is_slash(rest->chars[length])) {
        length++;
    }
    const Text part = text_prefix(*rest, length);
    *rest = text_skip(*rest, length < rest->length ? length + 1 : length);
    return part;
}

static bool is_absolute(Text path) {
    return (path.length > 0 && is_slash(path.chars[0])) ||
           (path.length > 1 && path.chars[1] == ':' && unicode_is_letter((uint8_t)path.chars[0]));
}

const char *bundle_name(Arena *arena, Text path) {
    if (is_absolute(path)) {
        return NULL;
    }
    ARRAY(Text) parts = {0};
    while (path.length > 0) {
        const Text part = take_part(&path);
        if (text_is(part, "..")) {
            if (parts.count-- == 0) {
                return NULL;
            }
        } else if (part.length > 0 && !text_is(part, ".")) {
            ARRAY_PUSH(arena, &parts, part);
        }
    }
    Buffer name = {.arena = arena};
    for (int i = 0; i < parts.count; i++) {
        buffer_append(&name, text_of(i > 0 ? "/" : ""));
        buffer_append(&name, parts.items[i]);
    }
    return buffer_text(&name).chars;
}

bool bundle_names_match(Text name, Text other) {
    return name.length == other.length ? text_compare(name, other) == 0
                                       : text_differs_by_composition(name, other);
}

static int compare_files(const void *left, const void *right) {
    return text_compare_bytes(((const BundledFile *)left)->name,
                              ((const BundledFile *)right)->name);
}

const BundledFile *bundle_finish(Bundle *bundle) {
    ARRAY_SORT(&bundle->files, compare_files);
    for (int i = 1; i < bundle->files.count; i++) {
        if (text_equal(bundle->files.items[i - 1].name, bundle->files.items[i].name)) {
            return &bundle->files.items[i];
        }
    }
    return NULL;
}

const BundledFile *bundle_find(const Bundle *bundle, Text name) {
    int index = bundle->files.count > 0
                    ? ARRAY_FIND(&bundle->files, &(BundledFile){.name = name}, compare_files)
                    : -1;
    for (int i = 0; i < bundle->files.count && index < 0; i++) {
        index = bundle_names_match(bundle->files.items[i].name, name) ? i : -1;
    }
    return index < 0 ? NULL : &bundle->files.items[index];
}

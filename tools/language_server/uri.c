#include "tools/language_server/uri.h"

#include "engine/text/number.h"
#include "game/language/workspace.h"

#include <string.h>

// The byte that the `%XX` at the start stands for, or 0.
static char escaped_byte(Text text) {
    const bool is_escape = text.length >= 3 && text.chars[0] == '%' &&
                           number_hex_digit(text.chars[1]) >= 0 &&
                           number_hex_digit(text.chars[2]) >= 0;
    return (char)(is_escape ? number_hex_digit(text.chars[1]) * 16 + number_hex_digit(text.chars[2])
                            : 0);
}

const char *uri_to_path(Arena *arena, const char *uri) {
    Text rest = text_of(uri);
    const bool is_file = text_strip_prefix(&rest, "file://localhost") ||
                         text_strip_prefix(&rest, "file://") || text_strip_prefix(&rest, "file:");
    if (!is_file || rest.chars[0] != '/') {
        return path_tidy(arena, uri);
    }
    Buffer path = {.arena = arena};
    while (rest.length > 0) {
        const char byte = escaped_byte(rest);
        buffer_append(&path, (Text){byte != 0 ? &byte : rest.chars, 1});
        rest = text_skip(rest, byte != 0 ? 3 : 1);
    }
    return path_tidy(arena, buffer_text(&path).chars);
}

const char *uri_from_path(Arena *arena, const char *path) {
    Buffer uri = {.arena = arena};
    buffer_printf(&uri, "file://");
    for (; *path != '\0'; path++) {
        const unsigned char byte = (unsigned char)*path;
        const bool is_plain =
            byte < 0x80 && (unicode_is_letter(byte) || strchr("0123456789-._~/", byte));
        buffer_printf(&uri, is_plain ? "%c" : "%%%02X", byte);
    }
    return buffer_text(&uri).chars;
}

#include "tools/language_server/hover_text.h"

static void begin_paragraph(Buffer *out) {
    buffer_append(out, text_of(out->length > 0 ? "\n\n" : ""));
}

// Only a line that starts with a fence can close one, and a statement starts with its keyword.
static void write_fenced(Text code, Buffer *out) {
    buffer_append(out, text_of("```text\n"));
    buffer_append_printable(out, code);
    buffer_append(out, text_of("\n```"));
}

static void write_escaped(Text prose, Buffer *out) {
    for (int i = 0; i < prose.length; i++) {
        const bool is_markup = text_find(text_of("\\`*_[]<>&#|~$"), prose.chars[i]) >= 0;
        buffer_append(out, text_of(is_markup ? "\\" : ""));
        buffer_append(out, (Text){&prose.chars[i], 1});
    }
}

typedef void Writer(Text text, Buffer *out);

static Text lay_out(Arena *arena, Description description, Writer *write_code,
                    Writer *write_prose) {
    Buffer out = {.arena = arena};
    if (description.code.length > 0) {
        write_code(description.code, &out);
    }
    while (description.prose.length > 0) {
        begin_paragraph(&out);
        write_prose(text_take_line(&description.prose), &out);
    }
    return buffer_text(&out);
}

Text hover_markdown(Arena *arena, Description description) {
    return lay_out(arena, description, write_fenced, write_escaped);
}

static void write_plain(Text text, Buffer *out) {
    buffer_append_printable(out, text);
}

Text hover_plain(Arena *arena, Description description) {
    return lay_out(arena, description, write_plain, write_plain);
}

#include "engine/text/json.h"

#include <assert.h>
#include <inttypes.h>

static void append_quoted(Buffer *out, Text text) {
    buffer_append_char(out, '"');
    while (text.length > 0) {
        const Codepoint codepoint = text_take_char(&text);
        if (codepoint == '"' || codepoint == '\\') {
            buffer_printf(out, "\\%c", (char)codepoint);
        } else if (unicode_is_control(codepoint)) {
            buffer_printf(out, "\\u%04x", (unsigned)codepoint);
        } else {
            buffer_append_char(out, codepoint);
        }
    }
    buffer_append_char(out, '"');
}

static bool is_inside(const Json *json, JsonNest nest) {
    return json->depth > 0 && json->open[json->depth - 1] == nest;
}

Buffer *json_slot(Json *json, const char *key) {
    assert((key != NULL) == is_inside(json, JSON_OBJECT) && "only an object's values have keys");
    if (is_inside(json, JSON_ROWS)) {
        buffer_append(json->out, text_of(json->has_value ? ",\n  " : "\n  "));
    } else if (json->has_value) {
        buffer_append(json->out, text_of(", "));
    }
    if (key) {
        append_quoted(json->out, text_of(key));
        buffer_append(json->out, text_of(": "));
    }
    json->has_value = true;
    return json->out;
}

static void begin(Json *json, const char *key, JsonNest nest) {
    assert(json->depth < JSON_MOST_DEPTH && "raise JSON_MOST_DEPTH");
    buffer_append_char(json_slot(json, key), nest == JSON_OBJECT ? '{' : '[');
    json->open[json->depth++] = nest;
    json->has_value = false;
}

void json_object(Json *json, const char *key) {
    begin(json, key, JSON_OBJECT);
}

void json_array(Json *json, const char *key) {
    begin(json, key, JSON_ARRAY);
}

void json_rows(Json *json, const char *key) {
    begin(json, key, JSON_ROWS);
}

void json_end(Json *json) {
    assert(json->depth > 0 && "nothing is open");
    if (is_inside(json, JSON_ROWS) && json->has_value) {
        buffer_append_char(json->out, '\n');
    }
    buffer_append_char(json->out, is_inside(json, JSON_OBJECT) ? '}' : ']');
    json->depth--;
    json->has_value = true;
}

void json_null(Json *json, const char *key) {
    buffer_append(json_slot(json, key), text_of("null"));
}

void json_bool(Json *json, const char *key, bool value) {
    buffer_append(json_slot(json, key), text_of(value ? "true" : "false"));
}

void json_int(Json *json, const char *key, int64_t value) {
    buffer_printf(json_slot(json, key), "%" PRId64, value);
}

void json_number(Json *json, const char *key, NumberText number) {
    buffer_append(json_slot(json, key), text_of(number.chars));
}

void json_point(Json *json, const char *key, Point point) {
    json_array(json, key);
    json_number(json, NULL, number_format(point.x, 3));
    json_number(json, NULL, number_format(point.y, 3));
    json_end(json);
}

void json_text(Json *json, const char *key, Text text) {
    append_quoted(json_slot(json, key), text);
}

void json_string(Json *json, const char *key, const char *string) {
    json_text(json, key, text_of(string));
}

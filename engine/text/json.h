// Writes JSON into a buffer, and sees to its commas, brackets and escapes.
//
// Start from `(Json){.out = ...}`. Each function adds one value. `key` names it inside an object,
// and is NULL anywhere else. The buffer may be printed and cleared between values.
#pragma once

#include "engine/text/buffer.h"
#include "engine/text/number.h"

enum { JSON_MOST_DEPTH = 8 };

typedef enum JsonNest { JSON_OBJECT, JSON_ARRAY, JSON_ROWS } JsonNest;

typedef struct Json {
    Buffer *out;
    JsonNest open[JSON_MOST_DEPTH]; // outermost first
    int depth;
    bool has_value; // the innermost that is open
} Json;

// These stay open until json_end. Rows are an array with a line for each element.
void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_rows(Json *json, const char *key);
void json_end(Json *json);

void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_int(Json *json, const char *key, int64_t value);

// A decimal with exactly the digits that it was formatted with.
void json_number(Json *json, const char *key, NumberText number);

// [x, y], to three decimals.
void json_point(Json *json, const char *key, Point point);

// Control characters are escaped, and bytes that are not UTF-8 become U+FFFD.
void json_text(Json *json, const char *key, Text text);
void json_string(Json *json, const char *key, const char *string);

// Makes way for a value from another Json, and returns the buffer to append it to.
Buffer *json_slot(Json *json, const char *key);

#include "tools/language_server/rpc_internal.h"

#include "engine/base/out_of_memory.h"
#include "tools/language_server/framing.h"

#include <string.h>

enum { ESCAPE_LENGTH = 6 };

// The code unit of the `\uXXXX` that some JSON starts with, or -1.
static int escaped_unit(Text json) {
    int unit = json.length >= ESCAPE_LENGTH && text_strip_prefix(&json, "\\u") ? 0 : -1;
    for (int i = 0; i < 4 && unit >= 0; i++) {
        const int digit = number_hex_digit(json.chars[i]);
        unit = digit < 0 ? -1 : unit * 16 + digit;
    }
    return unit;
}

// cJSON would cut a string short at a NUL, and refuse half of a surrogate pair. An editor's buffer
// can hold either, and the server's copy would be out of step from then on. U+FFFD is as wide.
static const char *with_escapes_mended(Arena *arena, Text json) {
    Buffer mended = {.arena = arena};
    for (int start; (start = text_find(json, '\\')) >= 0;) {
        buffer_append(&mended, text_prefix(json, start));
        json = text_skip(json, start);
        const int unit = escaped_unit(json);
        const bool is_pair = unit / 0x400 == 0xD800 / 0x400 &&
                             escaped_unit(text_skip(json, ESCAPE_LENGTH)) / 0x400 == 0xDC00 / 0x400;
        const bool is_lost = unit == 0 || (unit >= 0xD800 && unit <= 0xDFFF && !is_pair);
        const int length = unit < 0 ? int_min(2, json.length) : ESCAPE_LENGTH * (1 + is_pair);
        buffer_append(&mended, is_lost ? text_of("\\ufffd") : text_prefix(json, length));
        json = text_skip(json, length);
    }
    buffer_append(&mended, json);
    return buffer_text(&mended).chars;
}

RpcError rpc_parse(Arena *arena, Text body, RpcMessage *message) {
    cJSON *root = text_find(body, '\0') < 0
                      ? cJSON_ParseWithOpts(with_escapes_mended(arena, body), NULL, true)
                      : NULL;
    const cJSON *id = rpc_member(root, "id");
    const bool is_good_id = cJSON_IsString(id) || cJSON_IsNumber(id);
    *message = (RpcMessage){root, is_good_id ? id : NULL, rpc_string(root, "method"),
                            rpc_member(root, "params")};
    if (!root) {
        return (RpcError){RPC_PARSE_ERROR, "this message is not JSON"};
    }
    const char *version = rpc_string(root, "jsonrpc");
    const bool is_reply =
        !message->method && id && (rpc_member(root, "result") || rpc_member(root, "error"));
    if (!is_reply &&
        (!version || strcmp(version, "2.0") != 0 || !message->method || (id && !is_good_id))) {
        return (RpcError){RPC_INVALID_REQUEST,
                          "a message is an object with \"jsonrpc\": \"2.0\" and a method; any id "
                          "is a number or a string"};
    }
    return (RpcError){0};
}

const cJSON *rpc_member(const cJSON *object, const char *path) {
    const char *dot = strchr(path, '.');
    const Text key = dot ? (Text){path, (int)(dot - path)} : text_of(path);
    const cJSON *member = object && cJSON_IsObject(object) ? object->child : NULL;
    while (member && !text_equal(text_of(member->string), key)) {
        member = member->next;
    }
    return dot ? rpc_member(member, dot + 1) : member;
}

const char *rpc_string(const cJSON *object, const char *path) {
    return cJSON_GetStringValue(rpc_member(object, path));
}

bool rpc_int(const cJSON *object, const char *path, int *value) {
    const cJSON *number = rpc_member(object, path);
    // cJSON clamps it to the range of an int.
    *value = cJSON_IsNumber(number) ? number->valueint : 0;
    return cJSON_IsNumber(number);
}

static Json begin(Buffer *body) {
    Json json = {.out = body};
    json_object(&json, NULL);
    json_string(&json, "jsonrpc", "2.0");
    return json;
}

static void finish(Json *json, Buffer *out) {
    json_end(json);
    frame_write(buffer_text(json->out), out);
    arena_free(json->out->arena);
}

static void write_id(Json *json, const cJSON *id) {
    if (!id) {
        json_null(json, "id");
    } else if (cJSON_IsString(id)) {
        json_string(json, "id", id->valuestring);
    } else {
        char *number = memory_or_stop(cJSON_PrintUnformatted(id));
        buffer_append(json_slot(json, "id"), text_of(number));
        cJSON_free(number);
    }
}

void rpc_reply(Buffer *out, const cJSON *id, Text result) {
    Json json = begin(&(Buffer){.arena = &(Arena){0}});
    write_id(&json, id);
    buffer_append(json_slot(&json, "result"), result);
    finish(&json, out);
}

void rpc_refuse(Buffer *out, const cJSON *id, RpcError error) {
    Json json = begin(&(Buffer){.arena = &(Arena){0}});
    write_id(&json, id);
    json_object(&json, "error");
    json_int(&json, "code", error.code);
    json_string(&json, "message", error.message);
    json_end(&json);
    finish(&json, out);
}

void rpc_notify(Buffer *out, const char *method, Text params) {
    Json json = begin(&(Buffer){.arena = &(Arena){0}});
    json_string(&json, "method", method);
    buffer_append(json_slot(&json, "params"), params);
    finish(&json, out);
}

void rpc_warn_user(Buffer *out, const char *message) {
    enum { WARNING = 2 };
    Json json = begin(&(Buffer){.arena = &(Arena){0}});
    json_string(&json, "method", "window/showMessage");
    json_object(&json, "params");
    json_int(&json, "type", WARNING);
    json_string(&json, "message", message);
    json_end(&json);
    finish(&json, out);
}

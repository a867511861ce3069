// JSON-RPC 2.0: reading a message with cJSON, and writing replies and notifications.
#pragma once

#include "engine/text/json.h"

#include <cjson/cJSON.h>

typedef enum RpcCode {
    RPC_OK = 0,
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_SERVER_NOT_INITIALIZED = -32002,
    RPC_REQUEST_FAILED = -32803,
} RpcCode;

// A zeroed one is success.
typedef struct RpcError {
    RpcCode code;
    const char *message;
} RpcError;

typedef struct RpcMessage {
    cJSON *root;         // for the caller to delete
    const cJSON *id;     // or NULL if it is a notification
    const char *method;  // or NULL if it is a reply
    const cJSON *params; // or NULL
} RpcMessage;

// After an error, the message has its id if that could be told.
RpcError rpc_parse(Arena *arena, Text body, RpcMessage *message);

// These go down through objects by keys with dots between, such as "textDocument.uri". They give
// NULL, or false, for what is missing or of another type.
const cJSON *rpc_member(const cJSON *object, const char *path);
const char *rpc_string(const cJSON *object, const char *path);
bool rpc_int(const cJSON *object, const char *path, int *value);

// Each adds a framed message to `out`. `result` and `params` are JSON, and `id` may be NULL.
void rpc_reply(Buffer *out, const cJSON *id, Text result);
void rpc_refuse(Buffer *out, const cJSON *id, RpcError error);
void rpc_notify(Buffer *out, const char *method, Text params);

// Has the editor show a warning.
void rpc_warn_user(Buffer *out, const char *message);

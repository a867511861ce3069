// The server's life, from `initialize` to `exit`, and which function each method goes to.
#include "tools/language_server/server_internal.h"
#include "tools/language_server/uri.h"

#include <string.h>

static void add_folder(Server *server, const char *uri) {
    const char *path = uri ? uri_to_path(server->arena, uri) : "";
    if (path_is_on_disk(path)) {
        ARRAY_PUSH(server->arena, &server->workspace.folders, path);
    }
}

static void learn_of_editor(Server *server, const cJSON *params) {
    const cJSON *item = NULL;
    const cJSON *folders = rpc_member(params, "workspaceFolders");
    cJSON_ArrayForEach(item, folders) {
        add_folder(server, rpc_string(item, "uri"));
    }
    add_folder(server, rpc_string(params, "rootUri"));
    const cJSON *abilities = rpc_member(params, "capabilities.textDocument");
    const cJSON *formats = rpc_member(abilities, "hover.contentFormat");
    cJSON_ArrayForEach(item, formats) {
        server->shows_markdown |=
            cJSON_IsString(item) && strcmp(item->valuestring, "markdown") == 0;
    }
    server->shows_related =
        cJSON_IsTrue(rpc_member(abilities, "publishDiagnostics.relatedInformation"));
}

// A `change` of 2 is by ranges.
static const char CAPABILITIES[] =
    "{\"positionEncoding\": \"utf-16\", "
    "\"textDocumentSync\": {\"openClose\": true, \"change\": 2, \"save\": {\"includeText\": "
    "false}}, "
    "\"completionProvider\": {\"triggerCharacters\": [\":\", \"/\", \"{\"]}, "
    "\"hoverProvider\": true, "
    "\"definitionProvider\": true, "
    "\"referencesProvider\": true, "
    "\"documentSymbolProvider\": true, "
    "\"renameProvider\": %s, "
    "\"documentFormattingProvider\": true}";

static RpcError initialize(const RpcCall *call) {
    if (call->server->state != SERVER_NEW) {
        return (RpcError){RPC_INVALID_REQUEST, "the server is already initialized"};
    }
    call->server->state = SERVER_RUNNING;
    learn_of_editor(call->server, call->params);
    // The protocol allows the second form only to an editor that asks for it.
    const bool prepares =
        cJSON_IsTrue(rpc_member(call->params, "capabilities.textDocument.rename.prepareSupport"));
    json_object(call->result, NULL);
    buffer_printf(json_slot(call->result, "capabilities"), CAPABILITIES,
                  prepares ? "{\"prepareProvider\": true}" : "true");
    json_object(call->result, "serverInfo");
    json_string(call->result, "name", "nightjar");
    json_string(call->result, "version", NIGHTJAR_VERSION);
    json_end(call->result);
    json_end(call->result);
    return (RpcError){0};
}

static RpcError shut_down(const RpcCall *call) {
    call->server->state = SERVER_SHUT_DOWN;
    return (RpcError){0};
}

// What a request's params must name.
typedef enum Subject { SUBJECT_NONE, SUBJECT_FILE, SUBJECT_POSITION } Subject;

typedef struct Method {
    const char *name;
    Handler *handle;
    Subject subject;
} Method;

static const Method REQUESTS[] = {
    {"initialize", initialize, SUBJECT_NONE},
    {"shutdown", shut_down, SUBJECT_NONE},
    {"textDocument/completion", answer_completion, SUBJECT_POSITION},
    {"textDocument/hover", answer_hover, SUBJECT_POSITION},
    {"textDocument/definition", answer_definition, SUBJECT_POSITION},
    {"textDocument/references", answer_references, SUBJECT_POSITION},
    {"textDocument/documentSymbol", answer_symbols, SUBJECT_FILE},
    {"textDocument/prepareRename", answer_prepare_rename, SUBJECT_POSITION},
    {"textDocument/rename", answer_rename, SUBJECT_POSITION},
    {"textDocument/formatting", answer_formatting, SUBJECT_FILE},
};

static const Method NOTIFICATIONS[] = {
    {"textDocument/didOpen", note_open, SUBJECT_NONE},
    {"textDocument/didChange", note_change, SUBJECT_NONE},
    {"textDocument/didSave", note_save, SUBJECT_NONE},
    {"textDocument/didClose", note_close, SUBJECT_NONE},
};

static const Method *find_method(const Method *methods, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (strcmp(methods[i].name, name) == 0) {
            return &methods[i];
        }
    }
    return NULL;
}

static RpcError answer_about_file(RpcCall call, const Method *method) {
    const char *uri = rpc_string(call.params, "textDocument.uri");
    Position position = {0, 0};
    if (!uri) {
        return (RpcError){RPC_INVALID_PARAMS, "this request needs a textDocument with a uri"};
    }
    if (method->subject == SUBJECT_POSITION &&
        !read_position(rpc_member(call.params, "position"), &position)) {
        return (RpcError){RPC_INVALID_PARAMS,
                          "this request needs a position, with a line and a character from 0"};
    }
    call.snapshot = snapshot_new(call.arena, &call.server->workspace);
    const TextFile *file = snapshot_file(call.snapshot, uri_to_path(call.arena, uri));
    if (!file) {
        return (RpcError){RPC_INVALID_PARAMS, "this document is not open, and cannot be read"};
    }
    call.map = position_map_of(call.arena, file);
    call.at = source_place(&call.map, position);
    return method->handle(&call);
}

static RpcError answer(const RpcCall *call, const char *name) {
    const Method *method = find_method(REQUESTS, COUNT_OF(REQUESTS), name);
    if (call->server->state == SERVER_NEW && !(method && method->handle == initialize)) {
        return (RpcError){RPC_SERVER_NOT_INITIALIZED, "the first request must be 'initialize'"};
    }
    if (call->server->state == SERVER_SHUT_DOWN) {
        return (RpcError){RPC_INVALID_REQUEST, "the server has shut down, and awaits 'exit'"};
    }
    if (!method) {
        return (RpcError){
            RPC_METHOD_NOT_FOUND,
            arena_printf(call->arena, "there is no method '%.*s'", TEXT_ARG(text_of(name)))};
    }
    return method->subject == SUBJECT_NONE ? method->handle(call)
                                           : answer_about_file(*call, method);
}

// A notification has no reply, so the user is told of one that fails.
static void take_note(const RpcCall *call, const char *name) {
    Server *server = call->server;
    const Method *method = find_method(NOTIFICATIONS, COUNT_OF(NOTIFICATIONS), name);
    if (strcmp(name, "exit") == 0) {
        server->state = server->state == SERVER_SHUT_DOWN ? SERVER_EXITED : SERVER_EXITED_EARLY;
    } else if (method && server->state == SERVER_RUNNING) {
        const RpcError error = method->handle(call);
        if (error.code != RPC_OK) {
            rpc_warn_user(server->out, arena_printf(call->arena, "%s: %s", name, error.message));
        }
    }
}

// A run of changes is diagnosed once, but always before whatever comes next.
static void diagnose_edits(Server *server) {
    for (int i = 0; i < server->workspace.open.count && server->state == SERVER_RUNNING; i++) {
        if (open_document_at(server, i)->is_edited) {
            publisher_diagnose(server, open_document_at(server, i));
        }
    }
}

void server_receive(Server *server, Frame frame) {
    Arena arena = {0};
    RpcMessage message = {0};
    RpcError error = frame.failure ? (RpcError){RPC_PARSE_ERROR, frame.failure}
                                   : rpc_parse(&arena, frame.body, &message);
    Buffer result = {.arena = &arena};
    const RpcCall call = {server, &arena, message.params, .result = &(Json){.out = &result}};
    if (error.code == RPC_OK && message.method) {
        if (strcmp(message.method, "textDocument/didChange") != 0) {
            diagnose_edits(server);
        }
        if (message.id) {
            error = answer(&call, message.method);
        } else {
            take_note(&call, message.method);
        }
    }
    if (error.code != RPC_OK) {
        rpc_refuse(server->out, message.id, error);
    } else if (message.id && message.method) {
        rpc_reply(server->out, message.id,
                  result.length > 0 ? buffer_text(&result) : text_of("null"));
    }
    cJSON_Delete(message.root);
    arena_free(&arena);
}

bool server_work(Server *server) {
    diagnose_edits(server);
    return server->state == SERVER_RUNNING && publisher_work(server);
}

Server *server_open(Arena *arena, Workers *workers, const char *assets, Buffer *out) {
    Server *server = ARENA_NEW(arena, Server, 1);
    *server = (Server){arena, workers, out, .workspace.assets = assets};
    return server;
}

void server_close(Server *server) {
    for (int i = 0; i < server->workspace.open.count; i++) {
        open_document_free(server, open_document_at(server, i));
    }
    publisher_close(server);
}

ServerState server_state(const Server *server) {
    return server->state;
}

// Keeps a copy of each file that the editor has open, in step with its edits.
#include "engine/base/out_of_memory.h"
#include "tools/language_server/server_internal.h"
#include "tools/language_server/uri.h"

#include <string.h>

static const RpcError NOT_OPEN = {RPC_INVALID_PARAMS, "this document is not open"};

static OpenDocument *find_document(const RpcCall *call) {
    const char *uri = rpc_string(call->params, "textDocument.uri");
    return uri ? (OpenDocument *)workspace_named(&call->server->workspace,
                                                 uri_to_path(call->arena, uri))
               : NULL;
}

void open_document_free(Server *server, OpenDocument *document) {
    publisher_abandon(server, document);
    arena_free(&document->arena);
    arena_free(&document->text_arena);
    free(document);
}

static void remove_document(Server *server, OpenDocument *document) {
    Workspace *workspace = &server->workspace;
    int kept = 0;
    for (int i = 0; i < workspace->open.count; i++) {
        if (open_document_at(server, i) != document) {
            workspace->open.items[kept++] = workspace->open.items[i];
        }
    }
    workspace->open.count = kept;
    workspace->revision++;
    open_document_free(server, document);
}

// `old` is a slice of its text.
static void replace(Server *server, OpenDocument *document, Text old, Text replacement) {
    const Text text = document->file.text;
    const int start = (int)(old.chars - text.chars);
    Arena arena = {0};
    Buffer changed = {.arena = &arena};
    buffer_append(&changed, text_prefix(text, start));
    buffer_append(&changed, replacement);
    buffer_append(&changed, text_skip(text, start + old.length));
    arena_free(&document->text_arena);
    document->text_arena = arena;
    document->file.text = buffer_text(&changed);
    document->file.revision = ++server->workspace.revision;
    document->is_edited = true;
}

RpcError note_open(const RpcCall *call) {
    Server *server = call->server;
    const char *uri = rpc_string(call->params, "textDocument.uri");
    const char *text = rpc_string(call->params, "textDocument.text");
    const char *language = rpc_string(call->params, "textDocument.languageId");
    if (!uri || !text) {
        return (RpcError){RPC_INVALID_PARAMS, "a document needs a uri and a text"};
    }
    OpenDocument *earlier = find_document(call);
    if (earlier) {
        remove_document(server, earlier);
    }
    OpenDocument *document = memory_calloc(1, sizeof(OpenDocument));
    Text name = text_of(uri);
    document->uri = text_copy(&document->arena, name);
    document->file = (OpenFile){uri_to_path(&document->arena, uri), text_of(""),
                                .is_replay = text_strip_suffix(&name, ".replay") ||
                                             (language && strstr(language, "replay"))};
    rpc_int(call->params, "textDocument.version", &document->version);
    replace(server, document, document->file.text, text_of(text));
    ARRAY_PUSH(server->arena, &server->workspace.open, &document->file);
    publisher_diagnose(server, document);
    return (RpcError){0};
}

bool read_position(const cJSON *object, Position *position) {
    return rpc_int(object, "line", &position->line) && position->line >= 0 &&
           rpc_int(object, "character", &position->character) && position->character >= 0;
}

// With no range it is all of the text. Returns false if the range is not one.
static bool find_range(Text text, const cJSON *range, Text *slice) {
    Position start;
    Position end;
    *slice = text;
    if (!range || cJSON_IsNull(range)) {
        return true;
    }
    if (!read_position(rpc_member(range, "start"), &start) ||
        !read_position(rpc_member(range, "end"), &end)) {
        return false;
    }
    Arena scratch = {0};
    const Lines lines = lines_of(&scratch, text);
    slice->chars = lines_place(&lines, start);
    slice->length = (int)(lines_place(&lines, end) - slice->chars);
    arena_free(&scratch);
    return slice->length >= 0;
}

RpcError note_change(const RpcCall *call) {
    Server *server = call->server;
    OpenDocument *document = find_document(call);
    if (!document) {
        return NOT_OPEN;
    }
    rpc_int(call->params, "textDocument.version", &document->version);
    const cJSON *changes = rpc_member(call->params, "contentChanges");
    const cJSON *change = NULL;
    cJSON_ArrayForEach(change, changes) {
        const char *text = rpc_string(change, "text");
        Text old = {0};
        if (!text || !find_range(document->file.text, rpc_member(change, "range"), &old)) {
            return (RpcError){
                RPC_INVALID_PARAMS,
                "a change has no text, or a bad range; if answers seem wrong, open the file again"};
        }
        replace(server, document, old, text_of(text));
        if (document->file.text.length > SOURCE_LIMIT_BYTES) {
            publisher_clear(server, document);
            remove_document(server, document);
            return (RpcError){RPC_REQUEST_FAILED, "this file is past the limit of 64 MiB"};
        }
    }
    return (RpcError){0};
}

// Its text is no different, but the pictures beside it may be.
RpcError note_save(const RpcCall *call) {
    OpenDocument *document = find_document(call);
    if (!document) {
        return NOT_OPEN;
    }
    publisher_diagnose(call->server, document);
    return (RpcError){0};
}

RpcError note_close(const RpcCall *call) {
    OpenDocument *document = find_document(call);
    if (!document) {
        return NOT_OPEN;
    }
    publisher_clear(call->server, document);
    remove_document(call->server, document);
    return (RpcError){0};
}

const char *uri_of_file(Arena *arena, const Server *server, const TextFile *file) {
    const OpenDocument *open =
        (const OpenDocument *)workspace_named(&server->workspace, file->source.path);
    return open ? open->uri : uri_from_path(arena, file->source.path);
}

void json_location(Json *json, const char *key, const char *uri, const PositionMap *map,
                   Text slice) {
    json_object(json, key);
    json_string(json, "uri", uri);
    json_source_range(json, "range", map, slice);
    json_end(json);
}

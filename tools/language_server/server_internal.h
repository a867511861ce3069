// Shared by the files that make up the server.
#pragma once

#include "tools/language_server/positions.h"
#include "tools/language_server/rpc_internal.h"
#include "tools/language_server/server.h"

typedef struct Check Check;

// An open file. Each of the workspace's is one of these.
typedef struct OpenDocument {
    OpenFile file;
    Arena arena; // for all but its text
    Arena text_arena;
    const char *uri; // as the editor spells it
    int version;
    Check *check;   // the latest, or NULL
    bool is_edited; // since that began
    bool is_stale;  // or something else that it depends on has changed
} OpenDocument;

struct Server {
    Arena *arena;
    Workers *workers;
    Buffer *out;
    ServerState state;
    bool shows_markdown, shows_related; // as the editor says of itself
    Workspace workspace;
    ARRAY(Check *) abandoned; // that a worker may still be running
    uint64_t swept_revision;  // when documents were last looked at for being stale
    int64_t swept_milliseconds;
};

// One message in hand. A request's handler writes one value to `result`, or none for null.
typedef struct RpcCall {
    Server *server;
    Arena *arena; // lasts until it is answered
    const cJSON *params;
    Json *result;
    // For a request about a file, or a position in one.
    Snapshot *snapshot;
    PositionMap map;
    const char *at;
} RpcCall;

typedef RpcError Handler(const RpcCall *call);

// documents.c

Handler note_open, note_change, note_save, note_close;

static inline OpenDocument *open_document_at(const Server *server, int index) {
    return (OpenDocument *)server->workspace.open.items[index];
}

void open_document_free(Server *server, OpenDocument *document);

bool read_position(const cJSON *object, Position *position);

// The editor's own for a file that it has open.
const char *uri_of_file(Arena *arena, const Server *server, const TextFile *file);

void json_location(Json *json, const char *key, const char *uri, const PositionMap *map,
                   Text slice);

// publisher.c

// Publishes what can be told at once, and starts a job for the rest.
void publisher_diagnose(Server *server, OpenDocument *document);

// Gives up a document's check, without waiting for it.
void publisher_abandon(Server *server, OpenDocument *document);

// Takes back all that was published for it.
void publisher_clear(Server *server, const OpenDocument *document);

// As server_work.
bool publisher_work(Server *server);

// Waits for those that were given up.
void publisher_close(Server *server);

// requests.c

Handler answer_hover, answer_completion;
Handler answer_definition, answer_references, answer_symbols;
Handler answer_prepare_rename, answer_rename, answer_formatting;

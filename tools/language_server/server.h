// A language server for levels and replays, which speaks the Language Server Protocol 3.17.
//
// It does no input or output. Its owner hands it each message, lets it work in between, and sends
// on all that it writes. game/language has the answers, and this folder puts them in the protocol.
#pragma once

#include "engine/base/jobs.h"
#include "tools/language_server/framing.h"

typedef struct Server Server;

// It writes framed messages to `out`. Checking a level and running a replay are jobs for `workers`,
// which may be NULL. `assets` is the game's folder of them.
Server *server_open(Arena *arena, Workers *workers, const char *assets, Buffer *out);
void server_close(Server *server);

void server_receive(Server *server, Frame frame);

// Call it whenever no message is waiting. It does a little to bring the diagnostics up to date,
// and returns false if they already are.
bool server_work(Server *server);

typedef enum ServerState {
    SERVER_NEW,
    SERVER_RUNNING,
    SERVER_SHUT_DOWN,
    SERVER_EXITED,       // as it should, after `shutdown`
    SERVER_EXITED_EARLY, // with none
} ServerState;

ServerState server_state(const Server *server);

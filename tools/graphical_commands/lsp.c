#include "engine/platform/workers.h"
#include "tools/cli_support/command.h"
#include "tools/graphical_commands/resources.h"
#include "tools/language_server/server.h"

#include <stdio.h>

// How long it waits for a message before it lets the server work again.
enum { BUSY_MILLISECONDS = 1, IDLE_MILLISECONDS = 500 };

static bool send(Buffer *out) {
    command_print(out);
    return fflush(stdout) == 0;
}

static void serve(Arena *arena, Server *server, Buffer *out) {
    Framer framer = {.input.arena = arena};
    bool is_connected = true;
    int wait = 0;
    while (is_connected && server_state(server) < SERVER_EXITED) {
        Frame frame;
        if (framer_next(&framer, &frame)) {
            server_receive(server, frame);
            wait = 0;
        } else if (system_await_input(wait)) {
            is_connected = system_read_input(&framer.input);
        } else {
            wait = server_work(server) ? BUSY_MILLISECONDS : IDLE_MILLISECONDS;
        }
        is_connected &= send(out);
    }
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    Buffer out = {.arena = arena};
    Workers *workers = workers_open_background(arena, true);
    Server *server = server_open(arena, workers, resources_data_path(arena, "assets"), &out);
    serve(arena, server, &out);
    const ServerState state = server_state(server);
    server_close(server);
    workers_close(workers);
    return state == SERVER_SHUT_DOWN || state == SERVER_EXITED ? STATUS_OK : STATUS_FAILED;
}

const Subcommand LSP_COMMAND = {
    .name = "lsp",
    .operands = "",
    .summary = "serve an editor, by the Language Server Protocol",
    .details = "An editor starts this, and speaks to it on standard input and output. It gives\n"
               "diagnostics, completion, hover, definitions, references, renaming and formatting\n"
               "for levels and replays. Exits with 1 if the editor did not shut it down first.",
    .options = {{"--stdio", NULL, "has no effect; many editors pass it"}},
    .run = run,
};

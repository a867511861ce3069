#include "tools/bench/language.h"

#include "engine/platform/workers.h"
#include "engine/text/json.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"
#include "tools/language_server/server.h"

#include <SDL.h>
#include <string.h>

// It need not exist, since both files are open.
static const char FOLDER[] = "file:///nightjar-bench";

// They go just below the header, so that the positions below hold.
static const char ADDED_LINES[] = "//\n"
                                  "place meeting 24,16\n"
                                  "hint meeting Wait here.\n"
                                  "prop rug meeting\n";

static const char REPLAY[] = "nightjar replay 1\n"
                             "level usual.level\n"
                             "expect not at meeting\n"
                             "crouch 60s\n";

#define AT(key, line, character) "\"" key "\": {\"line\": " #line ", \"character\": " #character "}"

static const struct {
    const char *method, *file, *params;
    const char *sign; // in a right answer
} ASKS[LANGUAGE_ANSWER_COUNT] = {
    {"didChange", "usual.level",
     "\"contentChanges\": [{\"text\": \"x\", \"range\": {" AT("start", 1, 2) ", " AT("end", 1,
                                                                                     2) "}}]",
     "publishDiagnostics"},
    {"completion", "usual.level", AT("position", 4, 5), "haystack"},
    {"hover", "usual.level", AT("position", 3, 5), "24,16"},
    {"definition", "usual.replay", AT("position", 2, 14), "usual.level"},
    {"rename", "usual.level", AT("position", 3, 5) ", \"newName\": \"tryst\"", "usual.replay"},
    {"formatting", "usual.level", "\"options\": {}", "newText"},
};

typedef struct LanguageBench {
    Arena arena;
    Server *server;
    Buffer out;
    const char *failure;
    Samples readings, answers[LANGUAGE_ANSWER_COUNT], settlings;
} LanguageBench;

static void open_file(LanguageBench *bench, const char *name, Text text) {
    Json json = {.out = &(Buffer){.arena = &bench->arena}};
    json_object(&json, NULL);
    json_string(&json, "jsonrpc", "2.0");
    json_string(&json, "method", "textDocument/didOpen");
    json_object(&json, "params");
    json_object(&json, "textDocument");
    json_string(&json, "uri", arena_printf(&bench->arena, "%s/%s", FOLDER, name));
    json_text(&json, "text", text);
    while (json.depth > 0) {
        json_end(&json);
    }
    server_receive(bench->server, (Frame){.body = buffer_text(json.out)});
}

static void time_answer(LanguageBench *bench, LanguageAnswer answer) {
    const bool is_request = answer != ANSWER_DIAGNOSTICS;
    const char *message = arena_printf(
        &bench->arena,
        "{\"jsonrpc\": \"2.0\", %s\"method\": \"textDocument/%s\", \"params\": {\"textDocument\": "
        "{\"uri\": \"%s/%s\"}, %s}}",
        is_request ? "\"id\": 1, " : "", ASKS[answer].method, FOLDER, ASKS[answer].file,
        ASKS[answer].params);
    buffer_clear(&bench->out);
    const double start = window_clock();
    server_receive(bench->server, (Frame){.body = text_of(message)});
    if (!is_request) {
        server_work(bench->server);
    }
    ARRAY_PUSH(&bench->arena, &bench->answers[answer], window_clock() - start);
    if (!strstr(buffer_text(&bench->out).chars, ASKS[answer].sign)) {
        bench->failure = ASKS[answer].method;
    }
}

static void time_keystroke(LanguageBench *bench, Text level) {
    Arena scratch = {0};
    double start = window_clock();
    woodland_read(&scratch, level);
    ARRAY_PUSH(&bench->arena, &bench->readings, window_clock() - start);
    arena_free(&scratch);

    start = window_clock();
    for (LanguageAnswer answer = 0; answer < LANGUAGE_ANSWER_COUNT; answer++) {
        time_answer(bench, answer);
    }
    while (server_work(bench->server)) {
        SDL_Delay(1);
    }
    ARRAY_PUSH(&bench->arena, &bench->settlings, window_clock() - start);
}

static LanguageTimes sum_up(const LanguageBench *bench, int percent) {
    LanguageTimes times = {
        .reading = samples_percentile(bench->readings.items, bench->readings.count, percent),
        .settled = samples_percentile(bench->settlings.items, bench->settlings.count, percent)};
    for (LanguageAnswer answer = 0; answer < LANGUAGE_ANSWER_COUNT; answer++) {
        const Samples *samples = &bench->answers[answer];
        times.answers[answer] = samples_percentile(samples->items, samples->count, percent);
        times.slowest = SDL_max(times.slowest, times.answers[answer]);
    }
    return times;
}

LanguageFigures language_measure(const char *assets, int keystrokes) {
    LanguageBench bench = {.out.arena = &bench.arena};
    Workers *workers = workers_open_background(&bench.arena, true);
    bench.server = server_open(&bench.arena, workers, assets, &bench.out);

    Text rest = woodland_mixed_text(&bench.arena);
    const Text header = text_take_line(&rest);
    const Text level = text_of(arena_printf(&bench.arena, "%.*s\n%s%s", header.length, header.chars,
                                            ADDED_LINES, rest.chars));
    const Text greeting = text_of("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"initialize\"}");
    server_receive(bench.server, (Frame){.body = greeting});
    open_file(&bench, "usual.level", level);
    open_file(&bench, "usual.replay", text_of(REPLAY));
    for (int i = 0; i < keystrokes; i++) {
        time_keystroke(&bench, level);
    }
    const LanguageFigures figures = {bench.failure, sum_up(&bench, 50), sum_up(&bench, 100)};
    server_close(bench.server);
    workers_close(workers);
    arena_free(&bench.arena);
    return figures;
}

// Keeps each document's diagnostics up to date, without ever holding up a request.
//
// The reader's are published at once. The rest come from a job, which reads only its own snapshot.
// Any change to a file in that snapshot gives the job up, so its result is never stale.
#include "engine/base/out_of_memory.h"
#include "game/art/art_check.h"
#include "game/language/findings.h"
#include "tools/language_server/server_internal.h"

// A small level is checked on the spot, for up to about 10 ms, so that its warnings do not flicker.
enum { SMALL_LEVEL_BYTES = 4096, MOST_WORK_ON_THE_SPOT = 100000 };

// How often it looks for changes to files that are not open.
enum { SWEEP_MILLISECONDS = 500 };

struct Check {
    Job job;
    Arena arena;
    const char *assets;
    Diagnosis diagnosis;
    Report reading;
    Report running;  // the job's own, until it is done
    bool is_running; // or is done, and has yet to be published
    Text published;  // the latest list, as JSON
};

static void run_check(Job *job) {
    Check *check = (Check *)job;
    const Diagnosis *diagnosis = &check->diagnosis;
    JobBudget budget = job_budget(job, diagnosis_most_work(diagnosis));
    if (job_yield(job)) {
        diagnosis_run(diagnosis, &budget.budget, &check->running);
    }
    if (job_yield(job) && !diagnosis->run) {
        art_check(check->assets, diagnosis->level, &check->running);
    }
}

static void free_check(Check *check) {
    report_free(&check->reading);
    report_free(&check->running);
    arena_free(&check->arena);
    free(check);
}

static void write_findings(const Server *server, const TextFile *file, const Findings *findings,
                           Buffer *out) {
    enum { ERROR = 1, WARNING = 2 };
    Arena *arena = out->arena;
    const PositionMap map = position_map_of(arena, file);
    PositionMap other = {0};
    Json json = {.out = out};
    json_array(&json, NULL);
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const Span cause = finding->cause;
        json_object(&json, NULL);
        json_source_range(&json, "range", &map, finding->where);
        json_int(&json, "severity", finding->severity == SEVERITY_ERROR ? ERROR : WARNING);
        json_string(&json, "source", "nightjar");
        json_string(&json, "message", finding->message);
        if (cause.file && server->shows_related) {
            other = other.file == cause.file ? other : position_map_of(arena, cause.file);
            json_array(&json, "relatedInformation");
            json_object(&json, NULL);
            json_location(&json, "location", uri_of_file(arena, server, cause.file), &other,
                          cause.text);
            json_string(&json, "message", "the fault is here");
            json_end(&json);
            json_end(&json);
        }
        json_end(&json);
    }
    json_end(&json);
}

static void send(Server *server, const OpenDocument *document, Text diagnostics) {
    Arena arena = {0};
    Json json = {.out = &(Buffer){.arena = &arena}};
    json_object(&json, NULL);
    json_string(&json, "uri", document->uri);
    json_int(&json, "version", document->version);
    buffer_append(json_slot(&json, "diagnostics"), diagnostics);
    json_end(&json);
    rpc_notify(server->out, "textDocument/publishDiagnostics", buffer_text(json.out));
    arena_free(&arena);
}

// The reader's, and then those of `run`; unless this check has published just the same.
static void publish(Server *server, const OpenDocument *document, const Report *run) {
    Check *check = document->check;
    Arena arena = {0};
    Findings findings = {0};
    findings_add(&arena, &findings, &check->diagnosis, &check->reading);
    findings_add(&arena, &findings, &check->diagnosis, run);
    Buffer list = {.arena = &arena};
    write_findings(server, check->diagnosis.file, &findings, &list);
    if (!text_equal(buffer_text(&list), check->published)) {
        check->published = text_of(text_copy(&check->arena, buffer_text(&list)));
        send(server, document, check->published);
    }
    arena_free(&arena);
}

static void publish_at_once(Server *server, const OpenDocument *document) {
    const Diagnosis *diagnosis = &document->check->diagnosis;
    Report run = {0};
    Budget budget = {.most_work = MOST_WORK_ON_THE_SPOT};
    if (diagnosis->level && diagnosis->level->text.length <= SMALL_LEVEL_BYTES) {
        diagnosis_run(diagnosis, &budget, &run);
    }
    publish(server, document, budget.is_spent ? &(Report){0} : &run);
    report_free(&run);
}

void publisher_diagnose(Server *server, OpenDocument *document) {
    const bool is_unchanged =
        document->check && !snapshot_is_stale(document->check->diagnosis.snapshot);
    publisher_abandon(server, document);
    Check *check = memory_calloc(1, sizeof(Check));
    Snapshot *snapshot = snapshot_new(&check->arena, &server->workspace);
    check->job.run = run_check;
    check->assets = server->workspace.assets;
    check->diagnosis =
        diagnosis_read(snapshot, snapshot_file(snapshot, document->file.path), &check->reading);
    check->is_running = check->diagnosis.level != NULL;
    document->check = check;
    document->is_edited = document->is_stale = false;
    // What the editor shows is then still true, and may be more than could be told at once.
    if (!(is_unchanged && check->is_running)) {
        publish_at_once(server, document);
    }
    if (check->is_running) {
        job_start(server->workers, &check->job);
    }
}

void publisher_abandon(Server *server, OpenDocument *document) {
    Check *check = document->check;
    document->check = NULL;
    if (check && check->is_running && !job_is_done(&check->job)) {
        job_give_up(&check->job);
        ARRAY_PUSH(server->arena, &server->abandoned, check);
    } else if (check) {
        free_check(check);
    }
}

void publisher_clear(Server *server, const OpenDocument *document) {
    send(server, document, text_of("[]"));
}

static void free_abandoned(Server *server) {
    int kept = 0;
    for (int i = 0; i < server->abandoned.count; i++) {
        Check *check = server->abandoned.items[i];
        if (job_is_done(&check->job)) {
            free_check(check);
        } else {
            server->abandoned.items[kept++] = check;
        }
    }
    server->abandoned.count = kept;
}

static void sweep(Server *server) {
    const int64_t now = system_milliseconds();
    if (server->swept_revision == server->workspace.revision &&
        now < server->swept_milliseconds + SWEEP_MILLISECONDS) {
        return;
    }
    server->swept_revision = server->workspace.revision;
    server->swept_milliseconds = now;
    for (int i = 0; i < server->workspace.open.count; i++) {
        OpenDocument *document = open_document_at(server, i);
        document->is_stale = snapshot_is_stale(document->check->diagnosis.snapshot);
    }
}

bool publisher_work(Server *server) {
    workers_give_time(server->workers, SHORT_SLICE_MILLISECONDS);
    free_abandoned(server);
    sweep(server);
    bool is_busy = server->abandoned.count > 0;
    for (int i = 0; i < server->workspace.open.count; i++) {
        OpenDocument *document = open_document_at(server, i);
        Check *check = document->check;
        if (document->is_stale) {
            // One at a time, so that a message need not wait for them all.
            publisher_diagnose(server, document);
            return true;
        }
        if (check->is_running && job_is_done(&check->job)) {
            check->is_running = false;
            publish(server, document, &check->running);
        }
        is_busy |= check->is_running;
    }
    return is_busy;
}

void publisher_close(Server *server) {
    for (int i = 0; i < server->abandoned.count; i++) {
        job_finish(server->workers, &server->abandoned.items[i]->job);
    }
    free_abandoned(server);
}

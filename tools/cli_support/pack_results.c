#include "tools/cli_support/pack_results.h"

PackResults pack_results_open(Arena *arena, const char *path) {
    PackResults results = {.path = path, .status = STATUS_UNUSABLE};
    results.pack = pack_open(arena, path, &results.report);
    if (results.pack) {
        results.status = results.report.error_count > 0 ? STATUS_FAILED : STATUS_OK;
        results.level_count = results.pack->levels.count;
    }
    command_print_report(&results.report);
    return results;
}

void pack_results_count(PackResults *results, Status status) {
    results->passed += status == STATUS_OK;
    results->status = status_worst(results->status, status);
}

void pack_results_write_text(const PackResults *results, const char *verb, Buffer *out) {
    const Pack *pack = results->pack;
    if (!pack) {
        command_write_headline(out, results->path, "cannot be read as a pack");
        return;
    }
    for (int i = 0; i < pack->inner_packs.count; i++) {
        command_write_headline(out, pack->inner_packs.items[i].path,
                               "skipped, since it is a pack of its own");
    }
    Buffer line = {.arena = out->arena};
    buffer_printf(&line, "%s: %d of %d level%s %s in '%.*s'", results->path, results->passed,
                  results->level_count, plural(results->level_count), verb, TEXT_ARG(pack->name));
    if (pack->author.length > 0) {
        buffer_printf(&line, ", by %.*s", TEXT_ARG(pack->author));
    }
    const int errors = results->report.error_count;
    const int faults = errors > 0 ? errors : results->report.warning_count;
    if (faults > 0) {
        buffer_printf(&line, "; the pack itself has %d %s%s", faults,
                      errors > 0 ? "error" : "warning", plural(faults));
    }
    buffer_append_printable(out, buffer_text(&line));
    buffer_append_char(out, '\n');
}

static void write_contents(const Pack *pack, Json *json) {
    json_text(json, "name", pack->name);
    json_text(json, "author", pack->author);
    json_rows(json, "order");
    for (int i = 0; i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        json_object(json, NULL);
        json_string(json, "file", level->file.path);
        if (level->act != NO_ACT) {
            json_text(json, "act", pack->acts.items[level->act]);
        }
        json_end(json);
    }
    json_end(json);
    json_array(json, "skipped");
    for (int i = 0; i < pack->inner_packs.count; i++) {
        json_string(json, NULL, pack->inner_packs.items[i].path);
    }
    json_end(json);
}

void pack_results_write_json(const PackResults *results, Json *json) {
    json_string(json, "file", results->path);
    json_bool(json, "ok", results->status == STATUS_OK);
    if (results->pack) {
        write_contents(results->pack, json);
    }
    report_write_json(&results->report, json_slot(json, "diagnostics"));
}

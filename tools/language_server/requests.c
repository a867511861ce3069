// Puts each request to game/language, and its answer in the protocol's form.
#include "game/language/completion.h"
#include "game/language/definition.h"
#include "game/language/formatting.h"
#include "game/language/references.h"
#include "game/language/rename.h"
#include "tools/language_server/hover_text.h"
#include "tools/language_server/server_internal.h"

static void write_locations(const RpcCall *call, const Spans *spans) {
    PositionMap map = {0};
    json_array(call->result, NULL);
    for (int i = 0; i < spans->count; i++) {
        const Span span = spans->items[i];
        map = map.file == span.file ? map : position_map_of(call->arena, span.file);
        json_location(call->result, NULL, uri_of_file(call->arena, call->server, span.file), &map,
                      span.text);
    }
    json_end(call->result);
}

RpcError answer_hover(const RpcCall *call) {
    const ParsedFile *parsed = parse_file(call->snapshot, call->map.file);
    const Token token = parsed_token_at(call->arena, parsed, call->at);
    const Description description = describe_token(call->arena, parsed, &token);
    const bool is_markdown = call->server->shows_markdown;
    Json *json = call->result;
    if (!description_is_empty(description)) {
        json_object(json, NULL);
        json_object(json, "contents");
        json_string(json, "kind", is_markdown ? "markdown" : "plaintext");
        json_text(json, "value",
                  (is_markdown ? hover_markdown : hover_plain)(call->arena, description));
        json_end(json);
        json_source_range(json, "range", &call->map, token.text);
        json_end(json);
    }
    return (RpcError){0};
}

static void write_completion(const RpcCall *call, const Completion *completion, Text typed) {
    // The protocol's Keyword, Variable, File and Folder.
    static const int KINDS[] = {[COMPLETION_KEYWORD] = 14,
                                [COMPLETION_NAME] = 6,
                                [COMPLETION_FILE] = 17,
                                [COMPLETION_FOLDER] = 19};
    const Description *description = &completion->description;
    Json *json = call->result;
    json_object(json, NULL);
    json_text(json, "label", completion->word);
    json_int(json, "kind", KINDS[completion->kind]);
    if (description->code.length > 0) {
        json_text(json, "detail", description->code);
    }
    if (description->prose.length > 0) {
        json_text(json, "documentation",
                  hover_plain(call->arena, (Description){.prose = description->prose}));
    }
    json_object(json, "textEdit");
    json_source_range(json, "range", &call->map, typed);
    json_text(json, "newText", completion->word);
    json_end(json);
    json_end(json);
}

RpcError answer_completion(const RpcCall *call) {
    const Completions completions = completions_at(call->snapshot, call->map.file, call->at);
    json_object(call->result, NULL);
    json_bool(call->result, "isIncomplete", completions.is_partial);
    json_array(call->result, "items");
    for (int i = 0; i < completions.list.count; i++) {
        write_completion(call, &completions.list.items[i], completions.typed);
    }
    json_end(call->result);
    json_end(call->result);
    return (RpcError){0};
}

RpcError answer_definition(const RpcCall *call) {
    Span span = definition_at(call->snapshot, parse_file(call->snapshot, call->map.file), call->at);
    if (span.file) {
        write_locations(call, &(Spans){&span, 1, 1});
    }
    return (RpcError){0};
}

RpcError answer_references(const RpcCall *call) {
    const ParsedFile *parsed = parse_file(call->snapshot, call->map.file);
    const Symbol *symbol = parsed_token_at(call->arena, parsed, call->at).mention.symbol;
    if (!symbol) {
        return (RpcError){0};
    }
    const bool wants_definition =
        cJSON_IsTrue(rpc_member(call->params, "context.includeDeclaration"));
    const Referrers referrers = referrers_find(call->snapshot, parsed);
    Spans spans = references_to(call->arena, &referrers, symbol);
    int kept = 0;
    for (int i = 0; i < spans.count; i++) {
        if (wants_definition || spans.items[i].text.chars != symbol->name.chars) {
            spans.items[kept++] = spans.items[i];
        }
    }
    spans.count = kept;
    write_locations(call, &spans);
    return (RpcError){0};
}

static int compare_places(const void *left, const void *right) {
    return COMPARE(((const Symbol *)left)->name.chars, ((const Symbol *)right)->name.chars);
}

RpcError answer_symbols(const RpcCall *call) {
    // The protocol's Constant, Variable, Namespace, Function, Object and Class.
    static const int KINDS[] = {[SYMBOL_MARK] = 14,  [SYMBOL_PLACE] = 13, [SYMBOL_ROOM] = 3,
                                [SYMBOL_GUARD] = 12, [SYMBOL_THING] = 19, [SYMBOL_PROP_KIND] = 5};
    const TextFile *file = call->map.file;
    const ParsedFile *parsed = parse_file(call->snapshot, file);
    const char *uri = uri_of_file(call->arena, call->server, file);
    Symbols symbols = {0};
    if (parsed->level && parsed->level->source == &file->source) {
        ARRAY_COPY(call->arena, &symbols, &parsed->symbols);
        ARRAY_SORT(&symbols, compare_places);
    }
    Json *json = call->result;
    json_array(json, NULL);
    for (int i = 0; i < symbols.count; i++) {
        const Symbol *symbol = &symbols.items[i];
        json_object(json, NULL);
        json_text(json, "name", symbol->name);
        json_int(json, "kind", KINDS[symbol->kind]);
        json_string(json, "containerName", symbol_noun(symbol));
        json_location(json, "location", uri, &call->map, symbol->name);
        json_end(json);
    }
    json_end(json);
    return (RpcError){0};
}

RpcError answer_prepare_rename(const RpcCall *call) {
    const ParsedFile *parsed = parse_file(call->snapshot, call->map.file);
    const Token token = parsed_token_at(call->arena, parsed, call->at);
    if (token.mention.name.length == 0) {
        return (RpcError){0};
    }
    const char *refusal = rename_refusal(call->arena, parsed, &token);
    if (refusal) {
        return (RpcError){RPC_REQUEST_FAILED, refusal};
    }
    json_object(call->result, NULL);
    json_source_range(call->result, "range", &call->map, token.mention.name);
    json_text(call->result, "placeholder", token.mention.name);
    json_end(call->result);
    return (RpcError){0};
}

static void write_changes(const RpcCall *call, const Spans *spans, const char *name) {
    Json *json = call->result;
    json_object(json, "changes");
    for (int i = 0; i < spans->count;) {
        const PositionMap map = position_map_of(call->arena, spans->items[i].file);
        json_array(json, uri_of_file(call->arena, call->server, map.file));
        for (; i < spans->count && spans->items[i].file == map.file; i++) {
            json_object(json, NULL);
            json_source_range(json, "range", &map, spans->items[i].text);
            json_string(json, "newText", name);
            json_end(json);
        }
        json_end(json);
    }
    json_end(json);
}

RpcError answer_rename(const RpcCall *call) {
    const char *name = rpc_string(call->params, "newName");
    if (!name) {
        return (RpcError){RPC_INVALID_PARAMS, "a rename needs a newName"};
    }
    const ParsedFile *parsed = parse_file(call->snapshot, call->map.file);
    const Token token = parsed_token_at(call->arena, parsed, call->at);
    const Rename plan = rename_plan(call->snapshot, parsed, &token, text_of(name));
    if (plan.refusal) {
        return (RpcError){RPC_REQUEST_FAILED, plan.refusal};
    }
    if (plan.caveat) {
        rpc_warn_user(call->server->out, plan.caveat);
    }
    json_object(call->result, NULL);
    write_changes(call, &plan.spans, name);
    json_end(call->result);
    return (RpcError){0};
}

RpcError answer_formatting(const RpcCall *call) {
    const Reformat edit = reformat_file(call->arena, call->map.file);
    const Lines *lines = &call->map.lines;
    Json *json = call->result;
    json_array(json, NULL);
    if (edit.old.length > 0 || edit.replacement.length > 0) {
        json_object(json, NULL);
        json_range(json, "range", lines_position(lines, edit.old.chars),
                   lines_position(lines, edit.old.chars + edit.old.length));
        json_text(json, "newText", edit.replacement);
        json_end(json);
    }
    json_end(json);
    return (RpcError){0};
}

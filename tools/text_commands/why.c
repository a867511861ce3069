#include "game/replay/recorder.h"
#include "game/why/causes.h"
#include "game/why/explanation.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/replay_progress.h"

#include <assert.h>

enum { OPTION_LEVEL, OPTION_OUTPUT, OPTION_FORCE, OPTION_JSON };

static const char WRITER[] = "nightjar why";

static bool is_remedy(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static OutputFile output_of(const Arguments *arguments) {
    static const OutputKind REMEDY = {"remedy", is_remedy};
    return (OutputFile){arguments->values[OPTION_OUTPUT], &REMEDY,
                        arguments->values[OPTION_FORCE] != NULL};
}

static void write_text(const Explanation *explanation, Buffer *out) {
    buffer_append_printable(out, text_of(explanation->title));
    buffer_printf(out, ". ");
    buffer_append_printable(out, text_of(explanation->reason));
    buffer_append_char(out, '\n');
    for (int i = 0; i < explanation->facts.count; i++) {
        buffer_printf(out, "  %-9s %s\n", explanation->facts.items[i].label,
                      explanation->facts.items[i].words);
    }
    buffer_printf(out, "%s%s\n", explanation->advice_heading,
                  explanation->advice.count > 0 ? ":" : ".");
    for (int i = 0; i < explanation->advice.count; i++) {
        buffer_printf(out, "  %s\n", explanation->advice.items[i]);
    }
}

static void write_light(const Level *level, const Glimpse *glimpse, Json *json) {
    if (!glimpse->is_lit) {
        json_null(json, "lit_by");
        return;
    }
    const Light *light = &glimpse->light;
    json_object(json, "lit_by");
    if (light->bearer == NO_GUARD) {
        json_string(json, "kind", THING_TYPES[light->kind].keyword);
        json_null(json, "guard");
    } else {
        json_string(json, "kind", "lantern");
        json_text(json, "guard", level->guards.items[light->bearer].name);
    }
    json_point(json, "place", light->position);
    json_end(json);
}

static void write_glimpse(const Level *level, const Glimpse *glimpse, Json *json) {
    static const char *const ZONES[] = {
        [ZONE_NONE] = "none", [ZONE_STRIPED] = "striped", [ZONE_SOLID] = "solid"};
    static const char *const REASONS[] = {[REASON_GRASS] = "grass",
                                          [REASON_LOW_COVER] = "low-cover",
                                          [REASON_NEARNESS] = "near",
                                          [REASON_LAMPLIGHT] = "lamplight",
                                          [REASON_SHADOW] = "shadow"};
    static_assert(COUNT_OF(REASONS) == REASON_COUNT, "each reason needs a name");
    static const char *const SENSES[SENSE_COUNT] = {
        [SENSE_TOUCH] = "touch", [SENSE_SMELL] = "smell", [SENSE_RUMMAGE] = "rummage"};
    const Sense sense = glimpse_sense(glimpse);
    const Visibility *visibility = &glimpse->visibility;
    json_int(json, "tick", glimpse->tick);
    json_point(json, "from", glimpse->eye);
    json_point(json, "to", glimpse->target);
    json_number(json, "distance", number_format(point_distance(glimpse->eye, glimpse->target), 3));
    json_string(json, "gait", GAIT_NAMES[glimpse->gait]);
    json_string(json, "zone", ZONES[visibility->zone]);
    json_string(json, "decided_by",
                sense == SENSE_SIGHT ? REASONS[visibility->reason] : SENSES[sense]);
    json_bool(json, "lit", glimpse->is_lit);
    json_bool(json, "in_grass", visibility->in_grass);
    json_bool(json, "behind_cover", visibility->behind_cover);
    json_bool(json, "wary", glimpse->wary);
    write_light(level, glimpse, json);
}

static int line_of_trigger(const Level *level, int trigger) {
    return source_locate(level->source, level->triggers.items[trigger].written).line;
}

static void write_stimulus(const Level *level, const char *key, const Stimulus *stimulus,
                           Json *json) {
    if (stimulus->kind == STIMULUS_NONE) {
        json_null(json, key);
        return;
    }
    json_object(json, key);
    json_int(json, "tick", stimulus->tick);
    json_string(json, "by", stimulus_name(stimulus));
    json_point(json, "place", stimulus->place);
    const bool names_guard = stimulus->kind == STIMULUS_BODY ||
                             stimulus->kind == STIMULUS_CAME_TO || stimulus->kind == STIMULUS_BELL;
    if (names_guard && stimulus->other != NO_GUARD) {
        json_text(json, "guard", level->guards.items[stimulus->other].name);
    } else if (stimulus->kind == STIMULUS_SENT) {
        json_int(json, "line", line_of_trigger(level, stimulus->other));
    }
    json_end(json);
}

static void write_finding(const Level *level, const Hideout *hideout, Json *json) {
    static const char *const GIVEAWAYS[] = {
        [GIVEAWAY_SEARCH] = "search", [GIVEAWAY_WATCHED] = "watched", [GIVEAWAY_SCENT] = "scent"};
    const Prop *prop = &level->props.list.items[hideout->prop];
    json_object(json, "found");
    json_int(json, "tick", hideout->found_tick);
    json_text(json, "guard", level->guards.items[hideout->finder].name);
    json_string(json, "by", GIVEAWAYS[hideout->giveaway]);
    json_string(json, "prop", prop->kind->name);
    json_point(json, "place", prop->position);
    json_end(json);
}

// Each is there only where it applies.
static void write_particulars(const Level *level, const Explanation *explanation, Json *json) {
    const LeadUp *lead_up = &explanation->lead_up;
    const Sequel *sequel = &explanation->sequel;
    const GuardKind kind = level->guards.items[lead_up->guard].kind;
    if (kind != GUARD_WATCHMAN) {
        json_string(json, "guard_kind", GUARD_TYPES[kind].keyword);
    }
    if (lead_up->woken_by.kind != STIMULUS_NONE) {
        write_stimulus(level, "woken", &lead_up->woken_by, json);
    }
    if (lead_up->sent_by != NO_TRIGGER) {
        json_int(json, "sent_by_line", line_of_trigger(level, lead_up->sent_by));
    }
    if (lead_up->smoke_tick > 0) {
        json_int(json, "smoke_until_tick", lead_up->smoke_tick);
    }
    if (glimpse_sense(&lead_up->last) == SENSE_RUMMAGE) {
        write_finding(level, &lead_up->hideout, json);
    } else if (sequel->hideout.found_tick > 0) {
        write_finding(level, &sequel->hideout, json);
    }
    if (sequel->summons != SUMMONS_NONE) {
        json_object(json, "summons");
        json_int(json, "tick", sequel->summons_tick);
        json_string(json, "by", SUMMONS_NAMES[sequel->summons]);
        json_point(json, "place", sequel->summons_place);
        json_int(json, "called", sequel->called_count);
        json_end(json);
    }
}

static void write_remedy(Arena *arena, const Remedy *remedy, const char *advice, Json *json) {
    Buffer steps = {.arena = arena};
    command_log_write(&remedy->command_log, 1, remedy->command_log.length, &steps);
    json_object(json, NULL);
    json_string(json, "kind", REMEDY_NAMES[remedy->kind]);
    json_int(json, "from_tick", remedy->start);
    json_int(json, "unseen_to_tick", remedy_end(remedy));
    json_bool(json, "wins", remedy->wins);
    json_string(json, "text", advice);
    json_text(json, "steps", buffer_text(&steps));
    json_end(json);
}

static void write_json(Arena *arena, const Explanation *explanation, const Level *level,
                       Json *json) {
    const LeadUp *lead_up = &explanation->lead_up;
    json_object(json, NULL);
    json_text(json, "guard", level->guards.items[lead_up->guard].name);
    write_glimpse(level, &lead_up->last, json);
    json_string(json, "reason", explanation->reason);
    json_int(json, "ticks_in_view", lead_up->ticks_in_view);
    json_object(json, "first_glimpse");
    write_glimpse(level, &lead_up->first, json);
    json_end(json);
    write_stimulus(level, "alerted", &lead_up->stimulus, json);
    write_particulars(level, explanation, json);
    json_bool(json, "gave_up", explanation->gave_up);
    json_array(json, "remedies");
    for (int i = 0; i < explanation->remedies.count; i++) {
        write_remedy(arena, &explanation->remedies.items[i], explanation->advice.items[i], json);
    }
    json_end(json);
    json_end(json);
}

// Records the run as it would have been.
static Status save_remedy(Arena *arena, const Playback *playback, const CommandLog *run,
                          const Remedy *remedy, OutputFile file) {
    Sim *sim = sim_new(arena, playback->sim->stage);
    playback_place_player(playback->replay, sim);
    Recorder *recorder = recorder_new(arena, sim);
    for (Ticks tick = 1; tick <= remedy_end(remedy); tick++) {
        recorder_step(recorder, tick <= remedy->start ? command_log_command(run, tick)
                                                      : command_log_command(&remedy->command_log,
                                                                            tick - remedy->start));
    }
    Recording recording = recorder_recording(recorder);
    recording.has_own_start = replay_has_own_start(playback->replay);
    recording.start = playback->replay->start;
    Buffer text = {.arena = arena};
    recording_write(&recording, &text);
    output_sign(&text, WRITER);
    return command_write_output(file, buffer_text(&text));
}

// Prints an explanation of each sighting, in words if `json` is NULL.
static Status explain(const Arguments *arguments, Timeline *timeline, const Playback *playback,
                      Json *json) {
    Sim *sim = playback->sim;
    const char *unsaved = arguments->values[OPTION_OUTPUT];
    const MarkerList *markers = timeline_markers(timeline);
    Buffer out = {.arena = arguments->arena};
    Status status = STATUS_OK;
    int count = 0;
    bool gave_up = false;
    for (int i = 0; i < markers->count; i++) {
        if (markers->items[i].kind != MARKER_SEEN) {
            continue;
        }
        Arena arena = {0};
        const Explanation explanation = explanation_make(&arena, timeline, sim, markers->items[i]);
        if (json) {
            write_json(&arena, &explanation, sim->stage->level, json);
        } else {
            buffer_printf(&out, "%s", count > 0 ? "\n" : "");
            write_text(&explanation, &out);
        }
        command_print(json ? json->out : &out);
        if (unsaved && explanation.remedies.count > 0) {
            status = save_remedy(&arena, playback, timeline_command_log(timeline),
                                 explanation.remedies.items, output_of(arguments));
            unsaved = NULL;
        }
        count++;
        gave_up |= explanation.gave_up;
        arena_free(&arena);
    }
    if (count == 0 && !json) {
        buffer_printf(&out, "The player was never seen, up to tick %d.\n",
                      timeline_length(timeline));
    }
    command_print(&out);
    if (gave_up) {
        command_error("the search for remedies gave up unfinished: there was too much to simulate");
        status = status_worst(status, STATUS_FAILED);
    }
    if (unsaved) {
        command_error("no remedy was found, so %s was not written", unsaved);
        return STATUS_FAILED;
    }
    return status;
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    const char *output = arguments->values[OPTION_OUTPUT];
    Report report = {0};
    Playback playback = {0};
    Timeline *timeline = NULL;
    Status status = load_playback_on(arguments->arena, path, arguments->values[OPTION_LEVEL],
                                     &report, &playback);
    const bool is_undamaged = report.error_count == 0;
    if (status == STATUS_OK && output && load_would_overwrite(&playback, output)) {
        status = command_error("the remedy would overwrite the replay or its level, %s", output);
    }
    if (status == STATUS_OK && output) {
        status = command_check_output(output_of(arguments));
    }
    if (status == STATUS_OK) {
        timeline = timeline_new(arguments->arena, playback.sim, TIMELINE_BYTES);
        replay_progress_run(&(ReplayProgress){0}, &playback, timeline);
        // A false `expect` is often the very reason for asking, so only a run that is not the one
        // in the file is a failure.
        status = is_undamaged && !playback.mismatched ? STATUS_OK : STATUS_FAILED;
    }
    command_print_report(&report);
    Json document = {.out = &(Buffer){.arena = arguments->arena}};
    Json *json = arguments->values[OPTION_JSON] ? &document : NULL;
    if (json) {
        json_object(json, NULL);
        json_string(json, "file", path);
        report_write_json(&report, json_slot(json, "diagnostics"));
        json_rows(json, "sightings");
    }
    if (timeline) {
        status = status_worst(status, explain(arguments, timeline, &playback, json));
    }
    if (json) {
        json_end(json);
        json_bool(json, "ok", status == STATUS_OK);
        command_print_json(json);
    }
    report_free(&report);
    return status;
}

const Subcommand WHY_COMMAND = {
    .name = "why",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "explain each time that the player was seen",
    .details =
        "Names the guard and the facts that decided it. It also says what would have saved the\n"
        "player, but only where running the changed replay shows that it would.\n"
        "Exits with 1 if the replay is damaged, or if that search gives up unfinished.",
    .options = {[OPTION_LEVEL] = LEVEL_OPTION,
                [OPTION_OUTPUT] = {"-o", "REPLAY", "write the run as the first remedy changes it"},
                [OPTION_FORCE] = FORCE_OPTION,
                [OPTION_JSON] = {"--json", NULL, "print the sightings as JSON"}},
    .run = run,
};

#include "game/replay/recorder.h"
#include "game/why/account.h"
#include "tools/cli/load.h"
#include "tools/cli/odometer.h"

#include <assert.h>

enum { OPTION_OUTPUT, OPTION_FORCE, OPTION_JSON };

static const char WRITER[] = "nightjar why";

static bool is_remedy(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static OutputFile output_of(const Arguments *arguments) {
    static const OutputKind REMEDY = {"remedy", is_remedy};
    return (OutputFile){arguments->values[OPTION_OUTPUT], &REMEDY,
                        arguments->values[OPTION_FORCE] != NULL};
}

static void write_text(const Account *account, Buffer *out) {
    buffer_append_printable(out, text_of(account->title));
    buffer_printf(out, ". ");
    buffer_append_printable(out, text_of(account->reason));
    buffer_append_char(out, '\n');
    for (int i = 0; i < account->facts.count; i++) {
        buffer_printf(out, "  %-9s %s\n", account->facts.items[i].label,
                      account->facts.items[i].words);
    }
    buffer_printf(out, "%s%s\n", account->advice_heading, account->advice.count > 0 ? ":" : ".");
    for (int i = 0; i < account->advice.count; i++) {
        buffer_printf(out, "  %s\n", account->advice.items[i]);
    }
}

static void write_glimpse(const Glimpse *glimpse, Buffer *out) {
    static const char *const ZONES[] = {
        [ZONE_NONE] = "none", [ZONE_STRIPED] = "striped", [ZONE_SOLID] = "solid"};
    static const char *const DECIDERS[] = {[DECIDER_GRASS] = "grass",
                                           [DECIDER_LOW_COVER] = "low-cover",
                                           [DECIDER_NEARNESS] = "near",
                                           [DECIDER_LAMPLIGHT] = "lamplight",
                                           [DECIDER_SHADOW] = "shadow"};
    static_assert(COUNT_OF(DECIDERS) == DECIDER_COUNT, "each decider needs a name");
    const Look *look = &glimpse->look;
    buffer_printf(out, "\"tick\": %d, ", glimpse->tick);
    command_write_point("from", glimpse->eye, out);
    buffer_printf(out, ", ");
    command_write_point("to", glimpse->target, out);
    buffer_printf(out,
                  ", \"distance\": %s, \"gait\": \"%s\", \"zone\": \"%s\", \"decided_by\": \"%s\", "
                  "\"lit\": %s, \"in_grass\": %s, \"behind_cover\": %s, \"wary\": %s",
                  number_format(point_distance(glimpse->eye, glimpse->target), 3).chars,
                  GAIT_NAMES[glimpse->gait], ZONES[look->zone],
                  glimpse->by_touch ? "touch" : DECIDERS[look->decider],
                  json_bool(glimpse->lamp != NO_LAMP), json_bool(look->in_grass),
                  json_bool(look->behind_cover), json_bool(glimpse->wary));
}

static void write_lead(const Lead *lead, Buffer *out) {
    static const char *const NAMES[] = {
        [LEAD_FOOTSTEPS] = "footsteps", [LEAD_RUNNING] = "running", [LEAD_DROP] = "drop",
        [LEAD_STONE] = "stone",         [LEAD_SHOUT] = "shout",     [LEAD_GLIMPSE] = "glimpse",
        [LEAD_CHASE] = "chase",         [LEAD_LAMP] = "lamp",       [LEAD_LOOT] = "loot"};
    static_assert(COUNT_OF(NAMES) == LEAD_KIND_COUNT, "each lead needs a name");
    if (lead->kind == LEAD_NONE) {
        buffer_printf(out, "null");
        return;
    }
    buffer_printf(out, "{\"tick\": %d, \"by\": \"%s\", ", lead->tick, NAMES[lead->kind]);
    command_write_point("place", lead->place, out);
    buffer_append_char(out, '}');
}

static void write_json(Arena *arena, const Account *account, const Level *level, Buffer *out) {
    const Inquiry *inquiry = &account->inquiry;
    buffer_printf(out, "\n  {\"guard\": ");
    buffer_append_json(out, level->rounds.items[inquiry->guard].guard_name);
    buffer_printf(out, ", ");
    write_glimpse(&inquiry->last, out);
    buffer_printf(out, ", \"reason\": ");
    buffer_append_json(out, text_of(account->reason));
    buffer_printf(out, ", \"ticks_in_view\": %d, \"first_glimpse\": {", inquiry->ticks_in_view);
    write_glimpse(&inquiry->first, out);
    buffer_printf(out, "}, \"alerted\": ");
    write_lead(&inquiry->lead, out);
    buffer_printf(out, ", \"gave_up\": %s, \"remedies\": [", json_bool(account->gave_up));
    for (int i = 0; i < account->remedies.count; i++) {
        const Remedy *remedy = &account->remedies.items[i];
        Buffer steps = {.arena = arena};
        tape_write(&remedy->tape, 1, remedy->tape.length, &steps);
        buffer_printf(out,
                      "%s{\"kind\": \"%s\", \"from_tick\": %d, \"unseen_to_tick\": %d, \"wins\": "
                      "%s, \"text\": ",
                      i > 0 ? ", " : "", REMEDY_NAMES[remedy->kind], remedy->start,
                      remedy_end(remedy), json_bool(remedy->wins));
        buffer_append_json(out, text_of(account->advice.items[i]));
        buffer_printf(out, ", \"steps\": ");
        buffer_append_json(out, buffer_text(&steps));
        buffer_append_char(out, '}');
    }
    buffer_printf(out, "]}");
}

// Records the run as it would have been.
static Status save_remedy(Arena *arena, const Stage *stage, const Tape *run, const Remedy *remedy,
                          OutputFile file) {
    Recorder *recorder = recorder_new(arena, sim_new(arena, stage));
    for (Ticks tick = 1; tick <= remedy_end(remedy); tick++) {
        recorder_step(recorder, tick <= remedy->start
                                    ? tape_command(run, tick)
                                    : tape_command(&remedy->tape, tick - remedy->start));
    }
    const Recording recording = recorder_recording(recorder);
    Buffer text = {.arena = arena};
    recording_write(&recording, &text);
    output_sign(&text, WRITER);
    return command_write_output(file, buffer_text(&text));
}

// Prints an account of each sighting.
static Status explain(const Arguments *arguments, Timeline *timeline, Sim *sim) {
    const bool json = arguments->values[OPTION_JSON] != NULL;
    const char *unsaved = arguments->values[OPTION_OUTPUT];
    const LandmarkList *landmarks = timeline_landmarks(timeline);
    Buffer out = {.arena = arguments->arena};
    Status status = STATUS_OK;
    int count = 0;
    bool gave_up = false;
    for (int i = 0; i < landmarks->count; i++) {
        if (landmarks->items[i].kind != LANDMARK_SEEN) {
            continue;
        }
        Arena arena = {0};
        const Account account = account_make(&arena, timeline, sim, landmarks->items[i]);
        if (json) {
            buffer_printf(&out, "%s", count > 0 ? "," : "");
            write_json(&arena, &account, sim->stage->level, &out);
        } else {
            buffer_printf(&out, "%s", count > 0 ? "\n" : "");
            write_text(&account, &out);
        }
        command_print(&out);
        if (unsaved && account.remedies.count > 0) {
            status = save_remedy(&arena, sim->stage, timeline_tape(timeline),
                                 account.remedies.items, output_of(arguments));
            unsaved = NULL;
        }
        count++;
        gave_up |= account.gave_up;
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
    Status status = load_playback(arguments->arena, path, NULL, &report, &playback);
    if (status == STATUS_OK && output && load_would_overwrite(&playback, output)) {
        status = command_error("the remedy would overwrite the replay or its level, %s", output);
    }
    if (status == STATUS_OK && output) {
        status = command_check_output(output_of(arguments));
    }
    if (status == STATUS_OK) {
        timeline = timeline_new(arguments->arena, playback.sim, TIMELINE_BYTES);
        odometer_run(&(Odometer){0}, &playback, timeline);
        // A false `expect` is often the very reason for asking, so only a run that is not the one
        // in the file is a failure.
        const Wholeness wholeness = playback.replay->wholeness;
        const bool sound = wholeness == WHOLENESS_TYPED || wholeness == WHOLENESS_SEALED;
        status = sound && !playback.mismatched ? STATUS_OK : STATUS_FAILED;
    }
    command_print_report(&report);
    const bool json = arguments->values[OPTION_JSON] != NULL;
    Buffer out = {.arena = arguments->arena};
    if (json) {
        buffer_printf(&out, "{\"file\": ");
        buffer_append_json(&out, text_of(path));
        buffer_printf(&out, ", \"diagnostics\": ");
        report_write_json(&report, &out);
        buffer_printf(&out, ", \"sightings\": [");
        command_print(&out);
    }
    status =
        status_worst(status, timeline ? explain(arguments, timeline, playback.sim) : STATUS_OK);
    if (json) {
        buffer_printf(&out, "\n], \"ok\": %s}\n", json_bool(status == STATUS_OK));
    }
    command_print(&out);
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
    .options = {[OPTION_OUTPUT] = {"-o", "REPLAY", "write the run as the first remedy changes it"},
                [OPTION_FORCE] = FORCE_OPTION,
                [OPTION_JSON] = {"--json", NULL, "print the sightings as JSON"}},
    .run = run,
};

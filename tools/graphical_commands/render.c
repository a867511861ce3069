#include "engine/platform/png_file.h"
#include "game/level_text/read.h"
#include "game/overview/still.h"
#include "tools/cli_support/load.h"
#include "tools/graphical_commands/resources.h"

enum {
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_SIZE,
    OPTION_AT,
    OPTION_TILT,
    OPTION_EXPOSURE,
    OPTION_LEVEL
};

enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192, MOST_PIXELS = 4096 * 4096, MOST_TILT = 80 };

enum { NO_TIME = -1 };

typedef struct Request {
    const char *path;
    OutputFile output;
    int width, height;
    Ticks at; // or NO_TIME
    StillKind kind;
    double tilt;
    const char *level_path; // or NULL
} Request;

static Status parse_size(const char *written, Request *request) {
    int64_t width = 0;
    int64_t height = 0;
    if (!command_parse_size(written, &width, &height)) {
        return command_error("--size takes a width and height such as 1280x720, not '%s'", written);
    }
    if (width < SMALLEST_SIDE || height < SMALLEST_SIDE || width > LARGEST_SIDE ||
        height > LARGEST_SIDE || width * height > MOST_PIXELS) {
        return command_error("--size %s is past the limits: %d to %d a side, and 4096x4096 in all",
                             written, SMALLEST_SIDE, LARGEST_SIDE);
    }
    request->width = (int)width;
    request->height = (int)height;
    return STATUS_OK;
}

static Status parse_time(Arena *arena, const char *written, Ticks *ticks) {
    Report report = {0};
    const Source source = source_decode(arena, "--at", text_of(written));
    Scanner scanner = scanner_start(&source, source.text, &report);
    const bool read =
        scanner_next_statement(&scanner) && scan_time(&scanner, ticks) && scan_end(&scanner);
    report_free(&report);
    return read
               ? STATUS_OK
               : command_error("--at takes a time of up to 24 hours, such as 1.5s or 90t, not '%s'",
                               written);
}

static Status parse_tilt(const char *written, double *degrees) {
    const Text number = quantity_number(text_of(written), UNIT_DEGREES);
    int64_t tilt = 0;
    if (!number_parse(number, FIXED_ONE, &tilt) || tilt < 0 ||
        tilt > (int64_t)MOST_TILT * FIXED_ONE) {
        return command_error("--tilt takes degrees from 0 to %d, not '%s'", MOST_TILT, written);
    }
    *degrees = real_of((Fixed)tilt);
    return STATUS_OK;
}

static Status parse(const Arguments *arguments, Request *request) {
    const char *const *values = arguments->values;
    static const OutputKind PICTURE = {"picture", picture_is_marked};
    const OutputFile output = {values[OPTION_OUTPUT], &PICTURE, values[OPTION_FORCE] != NULL};
    *request = (Request){arguments->operands.items[0],      output, 1280, 720, .at = NO_TIME,
                         .level_path = values[OPTION_LEVEL]};
    if (system_is_same_file(output.path, request->path)) {
        return command_error("the picture would overwrite %s", request->path);
    }
    if (values[OPTION_TILT] && values[OPTION_EXPOSURE]) {
        return command_error("an exposure map is seen from straight above, so it takes no --tilt");
    }
    request->kind = values[OPTION_EXPOSURE] ? STILL_EXPOSURE : STILL_TOP_DOWN;
    request->kind = values[OPTION_TILT] ? STILL_DIORAMA : request->kind;
    if ((values[OPTION_SIZE] && parse_size(values[OPTION_SIZE], request) != STATUS_OK) ||
        (values[OPTION_AT] &&
         parse_time(arguments->arena, values[OPTION_AT], &request->at) != STATUS_OK) ||
        (values[OPTION_TILT] && parse_tilt(values[OPTION_TILT], &request->tilt) != STATUS_OK)) {
        return STATUS_UNUSABLE;
    }
    return STATUS_OK;
}

// Runs the replay as far as the picture. One that fails on the way is still worth a look.
static Status find_moment(Playback *playback, Request *request) {
    const State *state = playback->sim->state;
    while (state->tick != request->at && playback_tick(playback)) {
    }
    if (state->tick < request->at) {
        command_flush_report(playback->report);
        return command_error("--at %s is past the end of the replay, which is at %s",
                             format_time(request->at).chars, format_time(state->tick).chars);
    }
    request->at = state->tick;
    return STATUS_OK;
}

// `playback->replay` stays NULL for a level.
static Status load(Arena *arena, Request *request, Report *report, Playback *playback) {
    const Source *source = source_load(arena, request->path, report);
    if (source && load_is_replay(source)) {
        const Level *other = NULL;
        return load_other_level(arena, request->level_path, report, &other) == STATUS_OK &&
                       load_playback_from(arena, source, other, report, playback) == STATUS_OK
                   ? find_moment(playback, request)
                   : STATUS_UNUSABLE;
    }
    if (source && request->level_path) {
        command_error("--level is for a replay, and %s is not one", request->path);
        return STATUS_UNUSABLE;
    }
    const Level *level = source ? level_read(arena, source, source->text, report) : NULL;
    if (!level) {
        return STATUS_UNUSABLE;
    }
    playback->sim = sim_new(arena, stage_build(arena, level, &level->rules));
    sim_pass_time(playback->sim, int_max(request->at, 0));
    return STATUS_OK;
}

static Status draw(Arena *arena, const Request *request, ViewResources resources,
                   const Playback *playback) {
    const char *failure = NULL;
    Window *window =
        window_open(arena, RENDERER_OFFSCREEN, "", request->width, request->height, &failure);
    if (!window) {
        return command_error("cannot draw the picture: %s", failure);
    }
    if (playback->replay && request->kind == STILL_TOP_DOWN) {
        Report already_made = {0};
        sim_restart(playback->sim);
        Playback again =
            playback_start(playback->replay, playback->sim, playback->checkpoints, &already_made);
        still_draw_replay(window, resources, &again, request->at);
        report_free(&already_made);
    } else {
        still_draw_level(window, resources, playback->sim, request->kind, request->tilt);
    }
    const Image picture = window_picture(window);
    const Text file = picture_encode(arena, &picture);
    window_close(window);
    return command_write_output(request->output, picture_mark(arena, file));
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    Request request;
    Report report = {0};
    Playback playback = {0};
    ViewResources resources = {0};
    Status status = parse(arguments, &request);
    status = status == STATUS_OK ? load(arena, &request, &report, &playback) : status;
    if (status == STATUS_OK && playback.replay &&
        load_would_overwrite(&playback, request.output.path)) {
        status = command_error("the picture would overwrite %s", request.output.path);
    }
    status = status == STATUS_OK ? command_check_output(request.output) : status;
    const bool replay_failed = report.error_count > 0;
    if (status == STATUS_OK) {
        status = resources_open(arena, playback.sim->stage->level, &report, &resources);
    }
    command_flush_report(&report);
    if (status == STATUS_OK) {
        status = draw(arena, &request, resources, &playback);
    }
    resources_close(&resources);
    command_flush_report(&report);
    return status_worst(status, replay_failed ? STATUS_FAILED : STATUS_OK);
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "draw a level, or a moment of a replay, as a PNG",
    .details = "Draws a level whole and lit, or a replay's frame as the player saw it.\n"
               "It needs no display, and gives the same pixels every time.",
    .options = {[OPTION_OUTPUT] = {"-o", "OUT.png", "the file to write"},
                [OPTION_FORCE] = FORCE_OPTION,
                [OPTION_SIZE] = {"--size", "WxH", "in pixels; 1280x720 if absent"},
                [OPTION_AT] = {"--at", "TIME",
                               "such as 12s; a level's start or a replay's end if absent"},
                [OPTION_TILT] = {"--tilt", "DEGREES", "draw the diorama, from 0 (above) to 80"},
                [OPTION_EXPOSURE] = {"--exposure", NULL,
                                     "show how much each spot is watched, and a route that wins"},
                [OPTION_LEVEL] = LEVEL_OPTION},
    .required_options = 1,
    .run = run,
};

#include "engine/sight/fan.h"
#include "engine/sight/poly_file.h"
#include "game/level_text/read.h"
#include "game/sim/stage.h"
#include "tools/cli_support/load.h"

enum { OPTION_FROM, OPTION_RANGE, OPTION_METHOD, OPTION_OUTLINE };

typedef struct SightJob {
    double range;
    bool plain, outline;
    const Walls *walls;
    const Map *map; // NULL for a `.poly`, which is flat
    const Source *points_source;
    PointList points;
} SightJob;

static Status read_options(const Arguments *arguments, SightJob *job) {
    const char *range = arguments->values[OPTION_RANGE];
    const char *method = arguments->values[OPTION_METHOD];
    job->range = RANGE_UNLIMITED;
    job->plain = method && text_is(text_of(method), "plain");
    job->outline = arguments->values[OPTION_OUTLINE] != NULL;
    if (range && (!poly_parse_number(text_of(range), &job->range) || job->range <= 0 ||
                  job->range > RANGE_UNLIMITED)) {
        return command_error("--range must be a number above 0 and at most %d, not '%s'",
                             (int)RANGE_UNLIMITED, range);
    }
    if (method && !job->plain && !text_is(text_of(method), "fast")) {
        return command_error("--method must be fast or plain, not '%s'", method);
    }
    return STATUS_OK;
}

static void read_map(Arena *arena, const char *path, Report *report, SightJob *job) {
    const Source *source = source_load(arena, path, report);
    if (source && poly_is_meant(source)) {
        WallList list = {0};
        Walls *walls = ARENA_NEW(arena, Walls, 1);
        poly_read(arena, source, report, &list);
        *walls = walls_index(arena, list);
        job->walls = walls;
        return;
    }
    const Level *level = source ? level_read(arena, source, source->text, report) : NULL;
    if (level) {
        job->walls = &stage_build(arena, level, &level->rules)->walls;
        job->map = &level->map;
    }
}

static void write_fan(const SightJob *job, const NotedPoint *eye, const Fan *fan, Buffer *out) {
    buffer_printf(out, "%.*s %.*s %#.12g", eye->x.length, eye->x.chars, eye->y.length, eye->y.chars,
                  fan_area(fan));
    for (int i = 0; job->outline && i < fan->count; i++) {
        buffer_printf(out, " %.9f %.9f", fan->points[i].x, fan->points[i].y);
    }
    buffer_append_char(out, '\n');
}

// An eye on the wall round a closed map could be taken to be outside it, so other sides are tried.
static void cast(const SightJob *job, const SightIndex *index, FanQuery query, Fan *fan) {
    enum { SIDES_TO_TRY = 16 };
    const Vec eye = query.eye;
    const Point point = vec_to_point(eye);
    const bool may_retry = query.range == RANGE_UNLIMITED &&
                           !walls_sweep_clear(job->walls, query.filter, point, point, 2);
    for (int tried = 0; tried == 0 || (may_retry && fan->unbounded && tried <= SIDES_TO_TRY);
         tried++) {
        query.eye =
            vec_add(eye, vec_polar(tried * FULL_CIRCLE / SIDES_TO_TRY, tried > 0 ? 1e-4 : 0));
        if (index) {
            fan_cast(fan, index, query);
        } else {
            fan_cast_plain(fan, job->walls, query);
        }
    }
}

static void cast_all(const Arguments *arguments, const SightJob *job, Report *report) {
    const SightIndex *index = job->plain ? NULL : sight_index_build(arguments->arena, job->walls);
    Fan *fan = fan_new(arguments->arena, job->walls->list.count);
    Buffer line = {.arena = arguments->arena};
    for (int i = 0; i < job->points.count && report->error_count == 0; i++) {
        const NotedPoint *eye = &job->points.items[i];
        const int ground = job->map ? map_height_at(job->map, vec_to_point(eye->position)) : 0;
        const FanQuery query = {
            eye->position, job->range, 0, FULL_CIRCLE, {sight_layer(ground, SIGHT_OPEN), NULL}};
        cast(job, index, query, fan);
        const Text where = text_span(eye->x, eye->y);
        if (fan->incomplete) {
            report_add(
                report, SEVERITY_ERROR, job->points_source, where,
                "the walls near this point cross too often: its fan is past the limit of %d rays",
                fan->capacity);
        } else if (fan->unbounded && !arguments->values[OPTION_RANGE]) {
            report_add(report, SEVERITY_ERROR, job->points_source, where,
                       "the map %s is open: from this point, sight goes on for ever",
                       arguments->operands.items[0]);
            report_suggest(report, "give --range, or use a map that is closed round the point");
        } else {
            write_fan(job, eye, fan, &line);
            command_print(&line);
        }
    }
}

static Status run(const Arguments *arguments) {
    SightJob job = {0};
    if (read_options(arguments, &job) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    Report report = {0};
    read_map(arguments->arena, arguments->operands.items[0], &report, &job);
    job.points_source = source_load(arguments->arena, arguments->values[OPTION_FROM], &report);
    if (job.points_source) {
        poly_read_points(arguments->arena, job.points_source, &report, &job.points);
    }
    if (job.walls && report.error_count == 0) {
        cast_all(arguments, &job, &report);
    }
    const Status status = report.error_count == 0 ? STATUS_OK : STATUS_UNUSABLE;
    command_flush_report(&report);
    return status;
}

const Subcommand SIGHT_COMMAND = {
    .name = "sight",
    .operands = "MAP",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "measure what can be seen from points",
    .details = "For each 'x y' line of POINTS, prints 'x y area'. MAP is a level or a .poly file.\n"
               "Without --range, the map must be closed round each point.",
    .options =
        {
            [OPTION_FROM] = {"--from", "POINTS", "the file of points"},
            [OPTION_RANGE] = {"--range", "R", "see no further than this"},
            [OPTION_METHOD] = {"--method", "fast|plain",
                               "how to cast the fan; the default is fast"},
            [OPTION_OUTLINE] = {"--outline", NULL, "add the fan's points to each line"},
        },
    .required_options = 1,
    .run = run,
};

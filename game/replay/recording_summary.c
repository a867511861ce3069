#include "game/replay/recording_summary.h"

#include "game/replay/recording.h"

typedef struct SummaryReader {
    Arena *arena;
    const Replay *replay;
    RecordingSummary summary;
    Buffer trail;
    Buffer expectations; // a line for each
    Buffer usual;        // what the game would write at the point in hand
} SummaryReader;

// The game writes `// 0:10` and `// 0:09.6, tick 579: seen by Odo`. Returns false for any other.
static bool read_comment(SummaryReader *reader, Text comment) {
    RecordingSummary *summary = &reader->summary;
    buffer_clear(&reader->usual);
    recording_write_clock(summary->ticks, &reader->usual);
    if (text_equal(comment, buffer_text(&reader->usual))) {
        return true;
    }
    buffer_clear(&reader->usual);
    recording_write_marker_time(summary->ticks, &reader->usual);
    Marker marker = {summary->ticks, .guard = NO_GUARD};
    Text rest = {0};
    if (!text_strip_prefix(&comment, buffer_text(&reader->usual).chars) ||
        !marker_read(comment, &marker.kind, &rest)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &summary->markers, marker);
    const Text guard = text_take_word(&rest);
    summary->times_seen += marker.kind == MARKER_SEEN;
    if (marker.kind == MARKER_WON) {
        summary->outcome = OUTCOME_WON;
    } else if (marker.kind == MARKER_CAUGHT) {
        summary->outcome = OUTCOME_CAUGHT;
        summary->captor = guard;
    }
    return rest.length == 0;
}

static void read_expectation(SummaryReader *reader, Text subject) {
    RecordingSummary *summary = &reader->summary;
    buffer_printf(&reader->expectations, "expect %.*s\n", subject.length, subject.chars);
    int64_t loot = 0;
    if (text_strip_prefix(&subject, "loot ") && number_parse_whole(subject, &loot)) {
        summary->expected_loot = loot <= INT32_MAX && loot >= 0 ? (int)loot : 0;
    }
    // The comments say what happened, and an expectation may be only what somebody wishes. So it
    // counts only where they have been deleted.
    const int outcome = keywords_find(KEYWORDS(OUTCOME_NAMES), subject);
    if (summary->markers.count == 0 && outcome >= 0 && outcome != OUTCOME_PLAYING) {
        summary->outcome = (Outcome)outcome;
        summary->has_notes = true;
    }
}

static bool is_act(Text keyword) {
    bool is_tool = false;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        is_tool |= text_is(keyword, TOOL_TYPES[tool].step);
    }
    return is_tool || text_is(keyword, "use");
}

// The seal vouches for the statements, so they need no checking.
static void read_statement(SummaryReader *reader, Text statement) {
    RecordingSummary *summary = &reader->summary;
    const Text keyword = text_take_word(&statement);
    if (text_is(keyword, "expect")) {
        read_expectation(reader, statement);
        return;
    }
    summary->has_notes |= reader->expectations.length > 0;
    Text last = {0};
    int count = 0;
    for (; statement.length > 0; count++) {
        last = text_take_word(&statement);
    }
    if (text_is(keyword, "checkpoint")) {
        buffer_append(&reader->trail, last);
    } else if (is_act(keyword)) {
        summary->has_action = true;
    } else if (!text_is(keyword, "set") && !text_is(keyword, "start")) {
        Report ignored = {0};
        Scanner scanner = scanner_start(reader->replay->source, last, &ignored);
        Ticks ticks = 0;
        if (scanner_next_statement(&scanner) && scan_time(&scanner, &ticks)) {
            summary->ticks = int_min(summary->ticks + ticks, TICKS_LIMIT);
        }
        summary->has_action |= count > 1;
        report_free(&ignored);
    }
}

static bool has_comment(Text text) {
    while (text.length > 0) {
        const Text line = text_take_line(&text);
        if (scanner_without_comment(line).length < line.length) {
            return true;
        }
    }
    return false;
}

// A level brings its own comments with it, and the game indents every line of it.
static bool has_notes_before_steps(const Replay *replay) {
    const Text all = replay->source->text;
    const Text level = replay->level_text;
    const char *level_end = level.chars + level.length;
    for (Text lines = level; lines.length > 0;) {
        const Text line = text_take_line(&lines);
        if (line.length > 0 && line.chars[0] != ' ' && has_comment(line)) {
            return true;
        }
    }
    return has_comment(text_prefix(all, (int)(level.chars - all.chars))) ||
           has_comment((Text){level_end, (int)(replay->body.chars - level_end)});
}

RecordingSummary recording_summarise(Arena *arena, const Replay *replay) {
    const Buffer empty = {.arena = arena};
    SummaryReader reader = {arena, replay, .trail = empty, .expectations = empty, .usual = empty};
    RecordingSummary *summary = &reader.summary;
    summary->has_notes = has_notes_before_steps(replay);
    bool is_past_seal = false;
    for (Text lines = replay->body; lines.length > 0;) {
        const Text line = text_trim(text_take_line(&lines));
        const Text statement = text_trim(scanner_without_comment(line));
        Text words = statement;
        if (is_past_seal) {
            summary->has_notes |= line.length > 0;
        } else if (statement.length > 0) {
            summary->has_notes |= statement.length < line.length;
            is_past_seal = text_is(text_take_word(&words), "recording");
            if (!is_past_seal) {
                read_statement(&reader, statement);
            }
        } else if (line.length > 0 && !read_comment(&reader, line)) {
            summary->has_notes = true;
        }
    }
    summary->trail = buffer_text(&reader.trail);
    const RunResult result = {summary->outcome, .loot_taken = summary->expected_loot,
                              .times_seen = summary->times_seen};
    buffer_clear(&reader.usual);
    recording_write_expectations(result, &reader.usual);
    summary->has_notes |=
        summary->trail.length != summary->ticks ||
        !text_equal(buffer_text(&reader.expectations), buffer_text(&reader.usual));
    return *summary;
}

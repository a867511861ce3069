#include "game/screens/watch/scrubber.h"

#include "game/screens/watch/marker_icons.h"

#include <stdio.h>

// In units, down from the top of the bar and in from its sides.
#define MARKS_Y 14.0
#define TRACK_Y 28.0
#define STATUS_Y 52.0
#define KEYS_Y 74.0
#define SIDE 24.0
// Marks that would be closer than this make way for the most important.
#define MARK_WIDTH 9.0

// A fault's message stays for this long.
enum { FAULT_TICKS = 4 * TICKS_PER_SECOND };

static double y_of(const Overlay *overlay, double units) {
    return overlay->size.y - (SCRUBBER_HEIGHT - units) * overlay->unit;
}

static double track_width(const Overlay *overlay) {
    return real_max(overlay->size.x - 2 * SIDE * overlay->unit, 1);
}

// A replay that is still being run is expected to be as long as its steps say.
static Ticks span_of(const Playhead *playhead) {
    const Ticks expected = playhead->loaded ? 1 : (Ticks)playhead->playback->replay->least_ticks;
    return int_max(timeline_length(playhead->timeline), int_max(expected, 1));
}

static double x_of(const Overlay *overlay, const Playhead *playhead, Ticks tick) {
    return SIDE * overlay->unit + track_width(overlay) * tick / span_of(playhead);
}

bool scrubber_contains(const Overlay *overlay, Vec point) {
    return point.y >= y_of(overlay, 0) && point.y <= y_of(overlay, TRACK_Y + 12);
}

// Takes the markers that share the next place on the bar, and gives the one that is shown.
static const Marker *take_mark(const Overlay *overlay, const Playhead *playhead, int *next) {
    const MarkerList *markers = timeline_markers(playhead->timeline);
    if (*next == markers->count) {
        return NULL;
    }
    const Marker *shown = &markers->items[(*next)++];
    const double end = x_of(overlay, playhead, shown->tick) + MARK_WIDTH * overlay->unit;
    for (; *next < markers->count && x_of(overlay, playhead, markers->items[*next].tick) < end;
         (*next)++) {
        shown = markers->items[*next].kind > shown->kind ? &markers->items[*next] : shown;
    }
    return shown;
}

static const Marker *mark_at(const Overlay *overlay, const Playhead *playhead, Vec point) {
    const Marker *nearest = NULL;
    double reach = MARK_WIDTH * overlay->unit;
    int next = 0;
    for (const Marker *mark; (mark = take_mark(overlay, playhead, &next));) {
        const double distance =
            vec_distance(point, (Vec){x_of(overlay, playhead, mark->tick), y_of(overlay, MARKS_Y)});
        nearest = distance < reach ? mark : nearest;
        reach = real_min(reach, distance);
    }
    return nearest;
}

Ticks scrubber_tick_at(const Overlay *overlay, const Playhead *playhead, Vec point) {
    const Marker *mark = mark_at(overlay, playhead, point);
    const double share = real_clamp((point.x - SIDE * overlay->unit) / track_width(overlay), 0, 1);
    return mark ? mark->tick : real_floor(share * span_of(playhead) + 0.5);
}

static void draw_span(const Overlay *overlay, double from, double to, double height, Ink ink) {
    draw_panel(overlay->window, (Vec){from, y_of(overlay, TRACK_Y - height / 2)},
               (Vec){real_max(to - from, 1), height * overlay->unit}, 0, ink);
}

static void draw_track(const Overlay *overlay, const Playhead *playhead) {
    const double unit = overlay->unit;
    const double start = x_of(overlay, playhead, 0);
    const double now = x_of(overlay, playhead, playhead->sim->state->tick);
    draw_span(overlay, start, start + track_width(overlay), 2, (Ink){40, 46, 70, 255});
    draw_span(overlay, start, x_of(overlay, playhead, timeline_length(playhead->timeline)), 6,
              INK_RAISED);
    draw_span(overlay, start, now, 6, INK_QUIET);
    int next = 0;
    for (const Marker *mark; (mark = take_mark(overlay, playhead, &next));) {
        marker_icon_draw(overlay, mark->kind,
                         (Vec){x_of(overlay, playhead, mark->tick), y_of(overlay, MARKS_Y)});
    }
    for (int i = 0; i < playhead->faults.count; i++) {
        const double x = x_of(overlay, playhead, playhead->faults.items[i].tick);
        draw_span(overlay, x - 1.5 * unit, x + 1.5 * unit, 22, INK_ALARM);
    }
    draw_disc(overlay->window, (Vec){now, y_of(overlay, TRACK_Y)}, 7 * unit, INK_TITLE);
}

static void draw_status(const Overlay *overlay, const Playhead *playhead, const char *viewpoint) {
    const State *state = playhead->sim->state;
    const TextStyle style = overlay_text_style(overlay, 15, INK_TEXT);
    const double baseline = y_of(overlay, STATUS_Y + 2);
    const char *speed = playhead->paused ? "Paused" : "Playing";
    char words[120];
    snprintf(words, sizeof words, "%s of %s    tick %d", format_clock_tenths(state->tick).chars,
             format_clock_tenths(span_of(playhead)).chars, state->tick);
    font_draw(overlay->window, style, (Vec){SIDE * overlay->unit, baseline}, text_of(words));
    snprintf(words, sizeof words, "%s    %s at %s×", viewpoint, speed,
             number_format_exact((Fixed)(playhead_speed(playhead) * FIXED_ONE)).chars);
    const double right = overlay->size.x - SIDE * overlay->unit;
    font_draw(overlay->window, style, (Vec){right - font_width(style, text_of(words)), baseline},
              text_of(words));
}

static void draw_caption(const Overlay *overlay, const Playhead *playhead, const Marker *mark) {
    Arena arena = {0};
    Buffer words = {.arena = &arena};
    buffer_printf(&words, "%s  ", format_clock_tenths(mark->tick).chars);
    // One thing often sets off another, and they share a mark.
    const MarkerList *markers = timeline_markers(playhead->timeline);
    const int first = markers_until(markers, mark->tick - 1);
    for (int i = first; i < markers->count && markers->items[i].tick == mark->tick; i++) {
        buffer_printf(&words, "%s", i > first ? ", " : "");
        marker_write(&markers->items[i], playhead->sim->stage->level, &words);
    }
    overlay_caption(overlay, buffer_text(&words),
                    (Vec){x_of(overlay, playhead, mark->tick), y_of(overlay, -6)}, INK_TEXT, 1);
    arena_free(&arena);
}

void scrubber_draw(const Overlay *overlay, const Playhead *playhead, const char *viewpoint) {
    draw_track(overlay, playhead);
    draw_status(overlay, playhead, viewpoint);
}

void scrubber_draw_caption(const Overlay *overlay, const Playhead *playhead, Vec pointer) {
    const Ticks now = playhead->sim->state->tick;
    const Fault *fault = NULL;
    for (int i = 0; i < playhead->faults.count && playhead->faults.items[i].tick <= now; i++) {
        fault =
            now < playhead->faults.items[i].tick + FAULT_TICKS ? &playhead->faults.items[i] : NULL;
    }
    // The mark under the pointer is named, or else a fault, or the mark that the playhead has
    // stopped on.
    const MarkerList *markers = timeline_markers(playhead->timeline);
    const int passed = playhead->paused ? markers_until(markers, now) : 0;
    const Marker *mark = mark_at(overlay, playhead, pointer);
    if (!mark && !fault && passed > 0 && markers->items[passed - 1].tick == now) {
        mark = &markers->items[passed - 1];
    }
    if (mark) {
        draw_caption(overlay, playhead, mark);
    } else if (fault) {
        overlay_caption(overlay, text_of(fault->message),
                        (Vec){overlay->size.x / 2, y_of(overlay, -6)}, INK_ALARM, 1);
    }
}

void scrubber_draw_keys(const Overlay *overlay, const Prompt *prompts, int count) {
    overlay_prompts(overlay, prompts,
                    overlay_prompts_that_fit(overlay, prompts, count, track_width(overlay)),
                    (Vec){overlay->size.x / 2, y_of(overlay, KEYS_Y)}, 0.85);
}

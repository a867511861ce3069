// What the design screen says over the map: the level's errors and warnings, and passing notices.
#include "game/screens/design/designer_internal.h"

// An editor may empty a file before it writes it, so an error must last this long to be shown.
#define ERROR_DELAY_SECONDS 0.06

// In units.
#define WIDEST_CARD 620.0
#define PADDING 10.0

enum { MOST_CARDS = 3 };

// The line, with the fault underlined. It loses its start if the fault would not fit.
static void draw_excerpt(const Overlay *overlay, const Diagnostic *diagnostic, Vec origin,
                         double width, Ink ink) {
    const TextStyle style = overlay_text_style(overlay, 14, INK_TEXT);
    Text rest = text_of(diagnostic->excerpt);
    Text before = text_take_chars(&rest, diagnostic->caret_start);
    const Text fault = text_take_chars(&rest, diagnostic->caret_length);
    while (font_width(style, before) > width / 2) {
        text_take_char(&before);
    }
    Text line = {before.chars, before.length + fault.length + rest.length};
    while (font_width(style, line) > width) {
        line = text_clip(line, line.length - 1);
    }
    const double start = font_width(style, before);
    font_draw(overlay->window, style, origin, line);
    draw_panel(overlay->window, vec_add(origin, (Vec){start, 3 * overlay->unit}),
               (Vec){real_clamp(font_width(style, fault), 6 * overlay->unit, width - start),
                     2 * overlay->unit},
               0, ink);
}

// Returns how tall it is. A warning is kept short, since the level is still being looked at.
// It gives way to the pointer, which may have work to do under it.
static double draw_card(const Overlay *overlay, const Diagnostic *diagnostic, Vec corner,
                        Vec pointer) {
    const double unit = overlay->unit;
    const bool is_error = diagnostic->severity == SEVERITY_ERROR;
    const Ink ink = is_error ? INK_ALARM : INK_TITLE;
    const double width = real_min(WIDEST_CARD * unit, overlay->size.x - corner.x -
                                                          (INSPECTOR_WIDTH + 3 * PADDING) * unit);
    Arena arena = {0};
    Buffer words = {.arena = &arena};
    buffer_printf(&words, "%s", is_error ? "Error" : "Warning");
    buffer_printf(&words, "%s: ",
                  diagnostic->line > 0 ? arena_printf(&arena, ", line %d", diagnostic->line) : "");
    buffer_append_printable(&words, text_of(diagnostic->message));
    Buffer advice = {.arena = &arena};
    buffer_append_printable(&advice, text_of(diagnostic->suggestion ? diagnostic->suggestion : ""));
    const Paragraph message = {overlay_text_style(overlay, 14, ink), buffer_text(&words), width, 3};
    const Paragraph help = {overlay_text_style(overlay, 13, INK_QUIET), buffer_text(&advice), width,
                            2};
    const Vec message_size = paragraph_size(message);
    const Vec help_size = paragraph_size(help);
    const double excerpt = is_error && diagnostic->line > 0 ? 24 * unit : 0;
    const Vec top = vec_along(corner, (Vec){PADDING, PADDING / 2}, unit);
    const Vec size = {excerpt > 0 ? width : real_max(message_size.x, help_size.x),
                      message_size.y + excerpt + help_size.y};
    const Pane card = {corner, vec_along(size, (Vec){2 * PADDING, PADDING}, unit)};
    const Vec below = {top.x, top.y + message_size.y};
    if (!pane_holds(card, pointer)) {
        overlay_panel(overlay, card, 6, INK_CARD);
        paragraph_draw(overlay, message, top, 0);
        if (excerpt > 0) {
            draw_excerpt(overlay, diagnostic, (Vec){below.x, below.y + 16 * unit}, width, ink);
        }
        paragraph_draw(overlay, help, (Vec){below.x, below.y + excerpt}, 0);
    }
    arena_free(&arena);
    return size.y + (PADDING + 4) * unit;
}

// Errors come first.
static void draw_reports(const Overlay *overlay, Vec pointer, const Report *const *reports,
                         int count) {
    Vec corner =
        vec_scale((Vec){TOOL_LIST_WIDTH + PADDING, HEADER_HEIGHT + PADDING}, overlay->unit);
    int drawn = 0;
    for (int severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < reports[i]->diagnostics.count && drawn < MOST_CARDS; j++) {
                const Diagnostic *diagnostic = &reports[i]->diagnostics.items[j];
                if (diagnostic->severity == (Severity)severity) {
                    corner.y += draw_card(overlay, diagnostic, corner, pointer);
                    drawn++;
                }
            }
        }
    }
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += reports[i]->error_count + reports[i]->warning_count;
    }
    if (total > drawn) {
        Arena arena = {0};
        const char *words =
            arena_printf(&arena, "and %d more, which 'nightjar check' lists", total - drawn);
        const TextStyle style = overlay_text_style(overlay, 13, INK_QUIET);
        draw_panel(overlay->window, corner,
                   (Vec){font_width(style, text_of(words)) + 2 * PADDING * overlay->unit,
                         24 * overlay->unit},
                   6 * overlay->unit, INK_CARD);
        font_draw(overlay->window, style, vec_along(corner, (Vec){PADDING, 17}, overlay->unit),
                  text_of(words));
        arena_free(&arena);
    }
}

// It stays until the next action or save, since the designer is in the editor when it happens.
static void draw_conflicts(const Designer *designer, const Overlay *overlay, Vec place) {
    const Conflicts conflicts = designer->document->conflicts;
    Arena arena = {0};
    Buffer words = {.arena = &arena};
    if (conflicts.lost_cells > 0) {
        buffer_printf(&words,
                      "The file changed %d cell%s that you had painted, and its edit stands. ",
                      conflicts.lost_cells, plural(conflicts.lost_cells));
    }
    if (conflicts.lost_statements > 0) {
        buffer_printf(&words, "The file's edit stands over %d of yours%s",
                      conflicts.lost_statements, conflicts.example[0] != '\0' ? ", such as: " : "");
        buffer_append_printable(&words, text_of(conflicts.example));
        buffer_printf(&words, ". %s ", designer->rescue_note);
    }
    if (conflicts.doubtful > 0) {
        buffer_printf(&words, "The map changed size, so your unsaved edits may be out of place.");
    }
    overlay_caption(overlay, text_trim(buffer_text(&words)), place, INK_TITLE, words.length > 0);
    arena_free(&arena);
}

void diagnostics_draw(const Designer *designer, const Overlay *overlay) {
    if (designer->error_seconds >= ERROR_DELAY_SECONDS) {
        draw_reports(overlay, designer->pointer, (const Report *[]){&designer->document->errors},
                     1);
    } else {
        draw_reports(
            overlay, designer->pointer,
            (const Report *[]){&designer_analysis(designer)->faults, &designer->ground_errors}, 2);
    }
    const Vec place = {(overlay->size.x + (TOOL_LIST_WIDTH - INSPECTOR_WIDTH) * overlay->unit) / 2,
                       overlay->size.y - (FOOTER_HEIGHT + PADDING) * overlay->unit};
    if (designer->is_leaving) {
        const Prompt choices[] = {{{"Ctrl+S"}, "Save your edits"},
                                  {designer_input_label(OPERATION_QUIT, 0), "Quit without them"},
                                  {{"Esc"}, "Stay"}};
        overlay_prompt_bar(overlay, choices, COUNT_OF(choices),
                           (Vec){place.x, place.y - 20 * overlay->unit}, 1);
    } else if (designer->notice_seconds <= 0) {
        draw_conflicts(designer, overlay, place);
    } else {
        overlay_caption(overlay, text_of(designer->notice), place, INK_TEXT,
                        designer->notice_seconds * 4);
    }
}

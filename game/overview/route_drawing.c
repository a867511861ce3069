#include "game/overview/route_drawing.h"

#include "game/solve/summary.h"

#define COLOUR_TRAIL                                                                               \
    { 170, 246, 255 }

static const Pen GAIT_PENS[GAIT_COUNT] = {
    [GAIT_CROUCH] = {COLOUR_TRAIL, 3.4, 0, 7},
    [GAIT_WALK] = {COLOUR_TRAIL, 2.2, 0, 0},
    [GAIT_RUN] = {COLOUR_TRAIL, 4.5, 9, 9},
};
static const Pen THROW_PEN = {{255, 255, 255}, 1.3, 3, 6};
static const Colour TROUBLE = {255, 112, 98};

// A shorter wait has a dot but no label.
enum { LABELLED_TICKS = TICKS_PER_SECOND / 2 };

static void paint_step(const MapPicture *sheet, const PlanStep *step, Point end) {
    const bool is_thrown = plan_step_uses_tool(step) && TOOL_TYPES[tool_of_act(step->act)].is_aimed;
    const Vec line[] = {vec_of(step->from), vec_of(is_thrown ? step->place : end)};
    if (is_thrown) {
        pen_draw(sheet, THROW_PEN, line, 2);
        pen_dot(sheet, THROW_PEN.colour, line[1], 2.5);
    } else if (!point_equal(step->from, end)) {
        pen_draw(sheet, GAIT_PENS[step->moving ? step->gait : GAIT_WALK], line, 2);
        pen_arrow(sheet, (Colour)COLOUR_TRAIL, line[0], line[1]);
    }
}

const Mishap *route_tightest_moment(const Solution *solution) {
    const Tolerance *tightest = slack_tightest(&solution->slack);
    const Margin *margin = &solution->margin;
    if (margin_is_narrow(margin) && (margin->distance < FAIR_MARGIN || !tightest)) {
        return &margin->mishap;
    }
    return tightest ? &tightest->mishap : NULL;
}

// That moment, or where the search for a route stuck.
static const char *find_trouble(const Solution *solution, Vec *place) {
    const Mishap *mishap = route_tightest_moment(solution);
    if (solution->result == SOLVE_NONE_YET) {
        *place = vec_of(solution->furthest.place);
        return "stuck here";
    }
    if (!mishap) {
        return NULL;
    }
    *place = vec_of(mishap->place);
    return mishap == &solution->margin.mishap ? "narrowest" : "tightest";
}

void route_paint(const MapPicture *sheet, const Solution *solution) {
    const Plan *plan = &solution->plan;
    for (int i = 0; i < plan->count; i++) {
        const PlanStep *step = &plan->items[i];
        const Point last = step->moving ? step->place : step->from;
        paint_step(sheet, step, i + 1 < plan->count ? step[1].from : last);
    }
    for (int i = 0; i < plan->count; i++) {
        if (!plan->items[i].moving) {
            pen_dot(sheet, COLOUR_WHITE, vec_of(plan->items[i].from), 4);
        }
    }
    Vec place = {0, 0};
    if (find_trouble(solution, &place)) {
        pen_dot(sheet, TROUBLE, place, 5);
    }
}

static void write_pause(const PlanStep *step, Buffer *words) {
    const char *verb =
        plan_step_uses_tool(step) ? TOOL_TYPES[tool_of_act(step->act)].step : use_verb(&step->use);
    const char *comma = words->length > 0 ? ", " : "";
    if (verb) {
        buffer_append(words, text_of(comma));
        buffer_append_folded(words, text_of(verb));
    } else if (step->ticks >= LABELLED_TICKS) {
        buffer_printf(words, "%s%.1f s", comma, step->ticks / (double)TICKS_PER_SECOND);
    }
}

void route_draw_labels(const Overlay *overlay, const MapPicture *sheet, const Solution *solution) {
    const Plan *plan = &solution->plan;
    Arena arena = {0};
    Buffer words = {.arena = &arena};
    // Pauses whose labels would overlap share one.
    for (int i = 0; i < plan->count;) {
        const Vec place = vec_of(plan->items[i].from);
        const double reach = plan->items[i].moving ? 0 : 30 * sheet->unit / sheet->scale;
        buffer_clear(&words);
        do {
            if (!plan->items[i].moving) {
                write_pause(&plan->items[i], &words);
            }
        } while (++i < plan->count && vec_distance(place, vec_of(plan->items[i].from)) < reach);
        if (words.length > 0) {
            pen_label(overlay, sheet, place, LABEL_BELOW, buffer_text(&words),
                      ink_of((Colour)COLOUR_TRAIL));
        }
    }
    Vec place = {0, 0};
    const char *trouble = find_trouble(solution, &place);
    if (trouble) {
        pen_label(overlay, sheet, place, LABEL_ABOVE, text_of(trouble), INK_ALARM);
    }
    arena_free(&arena);
}

double route_draw_legend(const Overlay *overlay, Vec origin) {
    static const Gait ORDER[] = {GAIT_CROUCH, GAIT_WALK, GAIT_RUN};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        origin.x = pen_draw_legend(overlay, origin, GAIT_PENS[ORDER[i]], GAIT_NAMES[ORDER[i]]);
    }
    return origin.x;
}

const char *route_verdict(Arena *arena, const Level *level, const Solution *solution) {
    if (solution->result == SOLVE_UNREACHABLE) {
        return "Cannot be won: something cannot be reached";
    }
    if (solution->result == SOLVE_RULED_OUT) {
        return "No way keeps to the marks, even with no guards";
    }
    if (solution->result == SOLVE_DOUBTFUL) {
        return "Cannot tell whether it can be won: no way is sure";
    }
    if (solution->result == SOLVE_NONE_YET) {
        return arena_printf(arena, "No unseen route found; stuck at %s",
                            summary_of_furthest(arena, level, &solution->furthest));
    }
    return arena_printf(arena, "Won unseen in %s; slack %s, margin %s%s",
                        format_clock_tenths(plan_length(&solution->plan)).chars,
                        summary_of_slack(arena, &solution->slack),
                        summary_of_margin(arena, &solution->margin),
                        solution_unfair_moment(solution) ? ": too tight for a person" : "");
}

// The column right of the map: the settings of the tool in hand, or else of what is selected.
#include "game/screens/design/designer_internal.h"

// In units.
#define MARGIN 10.0
#define SCROLL_STEP (2 * (SWATCH_SIZE + 3))

#define ADDS(kind) (DESIGN_FIRST_OBJECT + OBJECT_##kind)

static const char *const TOOL_NOTES[DESIGN_TOOL_COUNT] = {
    [DESIGN_PAINT] = "Drag to paint.",
    [ADDS(WALL)] = "Drag, or click each corner and then the last again.",
    [ADDS(DOOR)] = "Click a wall.",
    [ADDS(WINDOW)] = "Click a wall.",
    [ADDS(GAP)] = "Click a wall.",
    [ADDS(PROP)] = "Click, or drag to turn it. Near a wall, it backs onto that.",
    [ADDS(LAMP)] = "Click the ground, or a low prop.",
    [ADDS(LOOT)] = "Click the ground, or a low prop. Select it to have a guard carry it.",
    [ADDS(KEY)] = ("Click to place it. Then select a door to lock that, or the key to have a guard "
                   "carry it."),
    [ADDS(BELL)] = "Click to place it. A servant runs to ring it.",
    [ADDS(LEVER)] = "Click to place it. Then give it an event.",
    [ADDS(GUARD)] =
        ("Click each stop; drag from one to wait there, facing that way. Click the first "
         "stop again for a loop, or the last to go there and back."),
    [ADDS(START)] = "Click to move the start.",
    [ADDS(EXIT)] = "Click to add an exit.",
    [ADDS(EVENT)] =
        ("Click the cause: loot, a lever, a room or a bell. Then click the door, lamp, bell "
         "or guard that it changes. For a guard who is awake, lay the new round."),
    [DESIGN_ROUTE] = "Click where the route must pass, in order. Click a mark to take it away.",
};

static const struct {
    const char *name, *note;
} SHAPES[SHAPE_COUNT] = {{"rectangle", "Drag from corner to corner."},
                         {"round", "Drag out from the middle."},
                         {"corners", "Click each corner, and then the first again."}};

static Pane inspector_pane(const Overlay *overlay) {
    Pane pane = {.size = overlay->size};
    pane_take_top(&pane, HEADER_HEIGHT * overlay->unit);
    pane_take_bottom(&pane, (FOOTER_HEIGHT - 2 * MARGIN) * overlay->unit);
    return pane_take_right(&pane, INSPECTOR_WIDTH * overlay->unit);
}

bool inspector_contains(const Overlay *overlay, Vec point) {
    return pane_holds(inspector_pane(overlay), point);
}

static void add_chip(Panel *panel, const char *text, Click click, int index, bool is_chosen) {
    panel_add(panel, CONTROL_CHIP,
              (Control){text_of(text), .click = click, .index = index, .is_chosen = is_chosen});
}

static const Image *swatch(Designer *designer, const Panel *panel, SwatchSet set, int index) {
    const int size =
        int_max((int)(SWATCH_SIZE * panel->overlay->unit / designer->map_camera.stretch), 1);
    // Painting a set takes a few frames, which a drag cannot spare.
    if (drag_is_on_map(designer->mouse.drag) && designer->swatches.sets[set].count == 0) {
        return NULL;
    }
    return swatches_get(&designer->swatches, designer->resources, size, set, index);
}

// Such as "barrel: low, a hiding place".
static Text describe_prop(Arena *arena, int row) {
    static const char *const CLASSES[] = {"flat", "low", "tall"};
    const PropKind *kind = &PROP_KINDS[row];
    return text_of(arena_printf(arena, "%s: %s%s", kind->name, CLASSES[kind->play],
                                kind->is_hiding_place ? ", a hiding place" : ""));
}

static void add_choices(Designer *designer, Panel *panel, Property property, Text value) {
    const TextList choices =
        property_choices(panel->arena, designer->draft.objects.level, property, value);
    const SwatchSet set = swatches_for(property);
    if (choices.count < 2) {
        return;
    }
    panel_say(panel, CONTROL_HEADING, "%s%s%.*s", PROPERTY_TYPES[property].label,
              set != SWATCHES_NONE ? ": " : "", set != SWATCHES_NONE ? value.length : 0,
              value.chars);
    for (int i = 0; i < choices.count; i++) {
        const Text choice = choices.items[i];
        const Image *picture = set != SWATCHES_NONE ? swatch(designer, panel, set, i) : NULL;
        panel_add(panel, set != SWATCHES_NONE ? CONTROL_SWATCH : CONTROL_CHIP,
                  (Control){choice.length > 0 ? choice : text_of("–"),
                            picture && set == SWATCHES_PROPS ? describe_prop(panel->arena, i)
                                                             : text_of(""),
                            CLICK_PROPERTY, (int)property, choice, picture,
                            .is_chosen = text_compare(choice, value) == 0});
    }
}

static void add_stepper(Panel *panel, Property property, Text value) {
    static const char *const SIGNS[] = {"−", "+"};
    panel_say(panel, CONTROL_HEADING, "%s: %.*s", PROPERTY_TYPES[property].label, TEXT_ARG(value));
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        panel_add(panel, CONTROL_CHIP,
                  (Control){text_of(SIGNS[i]), .click = CLICK_PROPERTY, .index = (int)property,
                            .value = property_stepped(panel->arena, property, value, 2 * i - 1)});
    }
}

static void add_property(Designer *designer, Panel *panel, Property property,
                         const PropertyValues *values) {
    const PropertyType *type = &PROPERTY_TYPES[property];
    const Text value = property_value(values, property);
    if (type->form == FORM_NUMBER) {
        add_stepper(panel, property, value);
    } else if (type->form != FORM_FLAG) {
        add_choices(designer, panel, property, value);
    } else {
        panel_add(panel, CONTROL_SWITCH,
                  (Control){text_of(type->label), .click = CLICK_PROPERTY, .index = (int)property,
                            .value = text_of(value.length > 0 ? "" : type->keyword),
                            .is_chosen = value.length > 0});
    }
}

static void add_brushes(Designer *designer, Panel *panel) {
    const Toolbox *toolbox = &designer->toolbox;
    panel_say(panel, CONTROL_HEADING, "Terrain%s%s", toolbox->brush < TERRAIN_COUNT ? ": " : "",
              toolbox->brush < TERRAIN_COUNT ? TERRAIN_TYPES[toolbox->brush].name : "");
    for (int i = 0; i < TERRAIN_COUNT; i++) {
        panel_add(panel, CONTROL_SWATCH,
                  (Control){text_of(TERRAIN_TYPES[i].name), .click = CLICK_BRUSH, .index = i,
                            .picture = swatch(designer, panel, SWATCHES_TERRAIN, i),
                            .is_chosen = toolbox->brush == i});
    }
    panel_say(panel, CONTROL_HEADING, "Height");
    add_chip(panel, "raise", CLICK_BRUSH, PAINT_RAISE, toolbox->brush == PAINT_RAISE);
    add_chip(panel, "lower", CLICK_BRUSH, PAINT_LOWER, toolbox->brush == PAINT_LOWER);
    panel_end_line(panel);
    for (int height = 0; height <= MAP_HEIGHT_LIMIT; height++) {
        add_chip(panel, arena_printf(panel->arena, "%d", height), CLICK_HEIGHT, height,
                 toolbox->brush == PAINT_HEIGHT && toolbox->height == height);
    }
    panel_say(panel, CONTROL_HEADING, "Size");
    for (int radius = 0; radius <= WIDEST_BRUSH_RADIUS; radius++) {
        const int cells = 1 + 3 * radius * (radius + 1);
        add_chip(panel, arena_printf(panel->arena, "%d cell%s", cells, plural(cells)),
                 CLICK_BRUSH_SIZE, radius, toolbox->brush_radius == radius);
    }
}

static void add_constraints(const Designer *designer, Panel *panel) {
    const Constraint constraint = designer->toolbox.constraint;
    add_chip(panel, "via here", CLICK_CONSTRAINT, CONSTRAINT_VIA, constraint == CONSTRAINT_VIA);
    add_chip(panel, "not near here", CLICK_CONSTRAINT, CONSTRAINT_AVOID,
             constraint == CONSTRAINT_AVOID);
    level_panel_add_route(designer, panel);
}

static void add_tool(Designer *designer, Panel *panel) {
    const Toolbox *toolbox = &designer->toolbox;
    const DesignTool tool = toolbox->tool;
    panel_say(panel, CONTROL_TITLE, "%s%s",
              tool_adds_object(tool) && tool != ADDS(START) ? "New " : "", tool_name(tool));
    for (int i = 0; tool == ADDS(ROOM) && i < SHAPE_COUNT; i++) {
        add_chip(panel, SHAPES[i].name, CLICK_SHAPE, i, i == (int)toolbox->shape);
    }
    panel_say(panel, tool == ADDS(ROOM) ? CONTROL_QUOTE : CONTROL_NOTE, "%s",
              tool == ADDS(ROOM) ? SHAPES[toolbox->shape].note : TOOL_NOTES[tool]);
    for (Property property = 0; tool_adds_object(tool) && property < PROPERTY_COUNT; property++) {
        if (property_applies_to_new(property, tool_object(tool))) {
            add_property(designer, panel, property, &toolbox->values);
        }
    }
    if (tool == DESIGN_PAINT) {
        add_brushes(designer, panel);
    } else if (tool == DESIGN_ROUTE) {
        add_constraints(designer, panel);
    }
}

static void add_title(const Designer *designer, Panel *panel, const Object *object) {
    Buffer line = {.arena = panel->arena};
    if (object->mark == NO_WORD) {
        buffer_printf(
            &line, "Line %d: ",
            source_locate(designer->draft.objects.level->source, object->statement->text).line);
        buffer_append_printable(&line, text_clip(object->statement->text, 400));
    } else {
        buffer_printf(&line, "A mark on the map, at %s", format_cell(object->position).chars);
    }
    panel_say(panel, CONTROL_TITLE, "%s %.*s",
              object->trigger ? "event" : OBJECT_KEYWORDS[object->kind],
              text_clip(object->name, TEXT_ARG_BYTES).length,
              object->name.length > 0 ? object->name.chars : "");
    panel_add(panel, CONTROL_QUOTE, (Control){.text = buffer_text(&line)});
}

// Several objects of one kind are changed together, and show the values of the first.
static void add_selection(Designer *designer, Panel *panel) {
    const LevelObjects *draft = &designer->draft;
    const PropertyOwner owner = {&draft->objects.list.items[draft->selection.items[0]],
                                 designer->handle};
    const PropertyValues values = properties_of(owner);
    bool is_one_kind = true;
    for (int i = 1; i < draft->selection.count; i++) {
        is_one_kind &=
            draft->objects.list.items[draft->selection.items[i]].kind == owner.object->kind;
    }
    if (draft->selection.count == 1) {
        add_title(designer, panel, owner.object);
    } else {
        panel_say(panel, CONTROL_TITLE, "%d selected", draft->selection.count);
    }
    if (!owner.object->trigger) {
        add_chip(panel, "Turn", CLICK_TURN, 0, false);
        add_chip(panel, "Copy", CLICK_DUPLICATE, 0, false);
    }
    add_chip(panel, "Delete", CLICK_DELETE, 0, false);
    for (Property property = 0; is_one_kind && property < PROPERTY_COUNT; property++) {
        if (property_applies(property, owner)) {
            add_property(designer, panel, property, &values);
        }
    }
    if (draft->selection.count == 1 && owner.object->kind == OBJECT_GUARD) {
        level_panel_add_round(designer, owner.object, panel);
    } else if (designer->fired) {
        panel_say(panel, CONTROL_NOTE,
                  "The map shows the level just after this. Space runs the guards on from there.");
    }
}

Panel inspector_lay_out(Designer *designer, const Overlay *overlay, Arena *arena) {
    Panel panel = {arena, overlay, pane_inset(inspector_pane(overlay), MARGIN * overlay->unit, 0),
                   .scroll = designer->scroll};
    if (designer->toolbox.tool != DESIGN_SELECT) {
        add_tool(designer, &panel);
    } else if (designer->draft.selection.count > 0) {
        add_selection(designer, &panel);
    } else {
        level_panel_add(designer, &panel);
    }
    if (designer->scroll > panel_overflow(&panel)) {
        designer->scroll = panel_overflow(&panel);
        panel_scroll_to(&panel, designer->scroll);
    }
    return panel;
}

static void obey(Designer *designer, const Control *control) {
    Toolbox *toolbox = &designer->toolbox;
    switch (control->click) {
    case CLICK_PROPERTY:
        commands_set_property(designer, (Property)control->index, control->value);
        break;
    case CLICK_SHAPE:
        toolbox->shape = (RoomShape)control->index;
        designer->mouse.corner_count = 0;
        break;
    case CLICK_BRUSH:
        toolbox->brush = control->index;
        break;
    case CLICK_BRUSH_SIZE:
        toolbox->brush_radius = control->index;
        break;
    case CLICK_HEIGHT:
        toolbox->brush = PAINT_HEIGHT;
        toolbox->height = control->index;
        break;
    case CLICK_CONSTRAINT:
        toolbox->constraint = (Constraint)control->index;
        break;
    case CLICK_CLEAR_CONSTRAINTS:
        route_tool_clear(designer);
        break;
    case CLICK_SELECT:
        editing_select(designer, control->index);
        break;
    case CLICK_MATCH:
        commands_match_round(designer, control->index);
        break;
    case CLICK_SEEK:
        designer->seconds = control->index * TICK_SECONDS;
        designer->is_running = false;
        break;
    case CLICK_SAVE_PROOF:
        route_tool_save_proof(designer);
        break;
    case CLICK_TURN:
        commands_turn(designer, designer_input_is_free(designer));
        break;
    case CLICK_DUPLICATE:
        commands_paste(designer, &designer->draft);
        break;
    case CLICK_DELETE:
        commands_delete(designer);
        break;
    case CLICK_NOTHING:
        break;
    }
}

void inspector_click(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    Arena arena = {0};
    const Panel panel = inspector_lay_out(designer, &overlay, &arena);
    const Control *control = panel_control_at(&panel, designer->pointer);
    if (control) {
        obey(designer, control);
    }
    arena_free(&arena);
}

void inspector_scroll(Designer *designer, int direction) {
    designer->scroll =
        real_max(designer->scroll + direction * SCROLL_STEP * designer_overlay(designer).unit, 0);
}

void inspector_step(Designer *designer, int direction) {
    const Overlay overlay = designer_overlay(designer);
    Arena arena = {0};
    const Panel panel = inspector_lay_out(designer, &overlay, &arena);
    const Control *controls = panel.controls.items;
    int first = 0;
    while (first < panel.controls.count && controls[first].kind != CONTROL_SWATCH) {
        first++;
    }
    int count = 0;
    int chosen = 0;
    for (; first + count < panel.controls.count && controls[first + count].kind == CONTROL_SWATCH;
         count++) {
        chosen = controls[first + count].is_chosen ? count : chosen;
    }
    if (count > 0) {
        obey(designer, &controls[first + int_wrap(chosen + direction, count)]);
    }
    arena_free(&arena);
}

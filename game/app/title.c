#include "game/app/title.h"

#include "game/app/controls.h"
#include "game/view/overlay.h"
#include "game/view/tableau.h"

static const Framing FRAMING = {.tilt = 52, .zoom = 1.28, .shift = 0.02, .is_quick = true};

// The diorama takes a while to paint, so it waits until a window that is being resized is still.
#define SETTLE_SECONDS 0.3

struct Title {
    Window *window;
    Studio studio;
    const Sim *sim;
    Controls controls;
    Arena arena; // for the picture
    Image picture;
    Vec size;
    double size_since;
};

Title *title_open(Arena *arena, Window *window, Studio studio, const Sim *sim) {
    Title *title = ARENA_NEW(arena, Title, 1);
    *title = (Title){window, studio, .sim = sim};
    return title;
}

void title_close(Title *title) {
    arena_free(&title->arena);
}

// Night closes in toward the edges, and most where the words are.
static void darken_edges(const Image *picture) {
    for (int y = 0; y < picture->height; y++) {
        const double down = (y + 0.5) / picture->height;
        const double clear = real_ease(0.1, 0.42, down) * real_ease(0.85, 0.66, down);
        Pixel *row = image_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            const double across = fabs((x + 0.5) / picture->width - 0.5);
            const Shade shade = {0.95 * clear * real_ease(0.66, 0.2, across), 1,
                                 colour_scale(COLOUR_WHITE, 0.75 + 0.25 * clear)};
            row[x] = pixel_of(colour_shade(colour_of(row[x]), shade));
        }
    }
}

static void paint_picture(Title *title, int width, int height) {
    arena_free(&title->arena);
    title->picture = image_new(&title->arena, width, height);
    Arena scratch = {0};
    Scene *scene = scene_open(&scratch, title->sim->stage, title->studio);
    tableau_paint(scene, title->sim->state, &title->picture, FRAMING);
    scene_close(scene);
    arena_free(&scratch);
    darken_edges(&title->picture);
}

static void draw_picture(Title *title, const Image *canvas) {
    const Image *picture = &title->picture;
    // The first frame has only the words, so that the window is never blank.
    const bool is_first = title->size.x == 0;
    if (canvas->width != title->size.x || canvas->height != title->size.y) {
        title->size = (Vec){canvas->width, canvas->height};
        title->size_since = window_clock();
    }
    const bool fits = canvas->width == picture->width && canvas->height == picture->height;
    if (is_first) {
        image_fill(canvas, ink_pixel(INK_CARD));
        return;
    }
    if (!picture->pixels || (!fits && window_clock() > title->size_since + SETTLE_SECONDS)) {
        paint_picture(title, canvas->width, canvas->height);
    } else if (!fits) {
        image_fill(canvas, picture->pixels[0]);
    }
    image_copy(canvas, picture, (canvas->width - picture->width) / 2,
               (canvas->height - picture->height) / 2);
}

static void draw_words(const Title *title) {
    const Level *level = title->sim->stage->level;
    const Overlay overlay = overlay_begin(title->window, title->studio.art);
    const double unit = overlay.unit;
    const double middle = overlay.size.x / 2;
    const double width = real_min(760 * unit, overlay.size.x - 40 * unit);
    const Paragraph game = {overlay_title_style(&overlay, 92, INK_TITLE), text_of("Nightjar"),
                            width, 1};
    const Paragraph name = {overlay_title_style(&overlay, 30, INK_TITLE), level->name, width, 1};
    const Paragraph brief = {overlay_text_style(&overlay, 17, INK_TEXT), level->brief, width, 3};
    const Prompt prompts[] = {{controls_label(ACTION_CONFIRM), "Begin"},
                              {controls_label(ACTION_QUIT), "Quit"}};
    const double brief_top = overlay.size.y - 74 * unit - paragraph_size(brief).y;
    paragraph_draw(&overlay, game, (Vec){middle, 14 * unit}, 0.5);
    paragraph_draw(&overlay, name, (Vec){middle, brief_top - paragraph_size(name).y}, 0.5);
    paragraph_draw(&overlay, brief, (Vec){middle, brief_top}, 0.5);
    overlay_prompts(&overlay, prompts, COUNT_OF(prompts), (Vec){middle, overlay.size.y - 40 * unit},
                    1);
}

TitleChoice title_frame(Title *title) {
    for (Input input; window_poll(title->window, &input);) {
        const Action action = controls_handle(&title->controls, input);
        if (input.kind == INPUT_CLOSE || action == ACTION_QUIT) {
            return TITLE_QUIT;
        }
        if (action == ACTION_CONFIRM) {
            return TITLE_PLAY;
        }
    }
    const Image canvas = window_begin_canvas(title->window);
    if (canvas.pixels) {
        draw_picture(title, &canvas);
        window_end_canvas(title->window);
        draw_words(title);
        window_present(title->window);
    }
    return TITLE_UNDECIDED;
}

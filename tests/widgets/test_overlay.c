#include "tests/support.h"

#include "engine/raster/brightness.h"
#include "game/hud/goal_signs.h"
#include "game/widgets/hint.h"

#define LONG_WORDS                                                                                                         \
    "Дозорный никогда не спит, ο φρουρός ποτέ δεν κοιμάται, and never shall, " \
    "Llanfairpwllgwyngyllgogerychwyrndrobwll"

static Overlay blank(Window *window, const Art *art) {
    const Overlay overlay = overlay_begin(window, art);
    overlay_panel(&overlay, (Pane){.size = overlay.size}, 0, (Ink){0, 0, 0, 255});
    return overlay;
}

// The box round all that is not black.
static Rect inked(Window *window) {
    window_present(window);
    const Image picture = window_picture(window);
    Rect box = {picture.width, picture.height, 0, 0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (image_row(&picture, y)[x] & 0xFFFFFFU) {
                box = (Rect){int_min(box.left, x), int_min(box.top, y), int_max(box.right, x + 1),
                             int_max(box.bottom, y + 1)};
            }
        }
    }
    return box;
}

TEST(a_label_or_a_paragraph_of_any_length_stays_inside_its_pane) {
    Window *window = window_of(arena, 800, 600);
    const Art *art = resources_of(arena, &(Level){0}).art;
    for (int width = 90; width < 700; width += 130) {
        const Pane pane = {{50, 50}, {width, 60}};
        for (int lines = 1; lines <= 2; lines++) {
            const Overlay overlay = blank(window, art);
            const TextStyle style = overlay_text_style(&overlay, 25, INK_TEXT);
            if (lines == 1) {
                overlay_label(&overlay, style, text_of(LONG_WORDS), pane, 0.5);
            } else {
                paragraph_draw(&overlay, (Paragraph){style, text_of(LONG_WORDS), width, lines},
                               pane.corner, 0);
            }
            const Rect box = inked(window);
            assert_true(box.left >= 49 && box.right <= 51 + width && box.top >= 50 &&
                        box.bottom <= 110);
            assert_true(box.right - box.left > width / 2);
        }
    }
    window_close(window);
}

TEST(a_hint_shows_the_key_in_place_of_its_name_and_stays_in_the_window) {
    Window *window = window_of(arena, 800, 600);
    const Art *art = resources_of(arena, &(Level){0}).art;
    static const char *const HINTS[] = {"Press {Use}.", "Press {lob}.", "Press {nothing}.",
                                        "{{use}{" LONG_WORDS LONG_WORDS "}"};
    const HintKeys keys = {{{{"E"}, "use"}, {{"Middle mouse button"}, "lob"}}, 2};
    int widths[COUNT_OF(HINTS)];
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        const Overlay overlay = blank(window, art);
        const HintLayout layout = hint_lay_out(&overlay, text_of(HINTS[i]), &keys, (Vec){400, 500});
        hint_draw(&overlay, &layout, &keys, 1);
        const Rect box = inked(window);
        widths[i] = box.right - box.left;
        assert_true(layout.panel.corner.x > 0 &&
                    pane_holds(layout.panel, (Vec){box.left, box.top}) &&
                    pane_holds(layout.panel, (Vec){box.right, box.bottom}));
    }
    assert_true(widths[0] + 20 < widths[2] && widths[2] + 40 < widths[1]);
    window_close(window);
}

// Where in the world the tip is of the sign that points to loot in the far east.
static Vec goal_sign_with(Arena *arena, Window *window, ViewResources resources,
                          const char *statement, Pane brief) {
    const Sim *sim = sim_of(
        arena,
        arena_printf(arena, "map\n.@ .> . . . . . . . . . . . . . . . . . . . . . . .$\nend\n%s",
                     statement));
    Scene *scene = scene_open(arena, sim->stage, resources);
    scene_advance(scene, 800, 600, (TickBlend){sim->state, sim->state, 0}, 0);
    const Overlay overlay = blank(window, resources.art);
    goal_signs_draw(&overlay, scene, &brief, 1);
    const Rect box = inked(window);
    const Vec tip = camera_to_world(&scene->camera, (Vec){box.right, (box.top + box.bottom) / 2.0});
    scene_close(scene);
    return tip;
}

TEST(the_sign_for_the_loot_steps_off_a_door_and_the_brief_but_not_off_a_wall) {
    Window *window = window_of(arena, 800, 600);
    const ViewResources resources = resources_of(arena, &(Level){0});
    const Pane none = {0};
    const double x = goal_sign_with(arena, window, resources, "", none).x;
    const char *ends = arena_printf(arena, "(%.2f -1) (%.2f 1)", x - 0.5, x - 0.5);
    assert_near(
        goal_sign_with(arena, window, resources, arena_printf(arena, "wall %s", ends), none).x, x,
        0);
    assert_near(
        goal_sign_with(arena, window, resources, arena_printf(arena, "door %s", ends), none).x,
        x - 0.7, 0.1);
    const Pane brief = {{500, 200}, {300, 200}};
    assert_true(goal_sign_with(arena, window, resources, "", brief).y >
                goal_sign_with(arena, window, resources, "", none).y + 1);
    window_close(window);
}

TEST(brightness_keeps_black_and_white_and_the_order_of_tones) {
    static const double FACTORS[] = {0.7, 1, 1.6};
    for (int i = 0; i < COUNT_OF(FACTORS); i++) {
        const Image ramp = image_new(arena, 256, 1);
        for (int x = 0; x < 256; x++) {
            ramp.pixels[x] = pixel_of((Colour){(float)x, 0, 255});
        }
        image_brighten(&ramp, FACTORS[i]);
        for (int x = 1; x < 256; x++) {
            assert_true(ramp.pixels[x] >= ramp.pixels[x - 1] && (ramp.pixels[x] & 0xFFFFU) == 0xFF);
        }
        assert_near(colour_of(ramp.pixels[20]).r, 20 * FACTORS[i], 2);
    }
}

SUITE(CASE(a_label_or_a_paragraph_of_any_length_stays_inside_its_pane),
      CASE(a_hint_shows_the_key_in_place_of_its_name_and_stays_in_the_window),
      CASE(the_sign_for_the_loot_steps_off_a_door_and_the_brief_but_not_off_a_wall),
      CASE(brightness_keeps_black_and_white_and_the_order_of_tones))

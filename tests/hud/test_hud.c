#include "tests/support.h"

#include "game/hud/hud.h"
#include "game/input/controls.h"
#include "game/screens/play/key_bar.h"
#include "game/sim/talk.h"
#include "game/view/figure.h"

enum { WIDTH = 800, HEIGHT = 480, ADA = 0, BO = 1 };

// The loot is out of view, a locked door is in reach, and the brief and a hint are showing.
#define ROW ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n"
#define ROWS ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW
#define FIELD                                                                                      \
    "name The Open Field\nbrief Cross the field, take the chest, and come back the same way.\n"    \
    "map\n" ROWS ". . . . . . . . . . . . .@ . . . . . . . . . . . . . . . . . . . . . . . . . "   \
    ".> .$\n" ROWS "end\nkey brass 14,12\ndoor 12,10:ne 12,10:se locked brass\n"                   \
    "guard Ada at 8,10 face w\nguard Bo at 9,8 face w\n"

typedef struct Screen {
    Window *window;
    Sim *sim;
    Scene *scene;
    Hud hud;
    HintKeys keys;
} Screen;

static Screen screen_of_sim(Arena *arena, Sim *sim) {
    Scene *scene = scene_open(arena, sim->stage, resources_of(arena, sim->stage->level));
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, 0);
    Screen screen = {window_of(arena, WIDTH, HEIGHT), sim, scene,
                     .keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD)};
    screen.hud.prompt = (UsePrompt){.is_wanted = true, .use_key = {"E"}};
    hud_advance(&screen.hud, scene, 0);
    hud_advance(&screen.hud, scene, 1);
    return screen;
}

static Screen screen_of(Arena *arena, const char *hint) {
    return screen_of_sim(arena, sim_of(arena, arena_printf(arena, FIELD "hint @ %s\n", hint)));
}

static void screen_close(const Screen *screen) {
    scene_close(screen->scene);
    window_close(screen->window);
}

// All that is written over play, on white.
static Image draw(Screen *screen) {
    const Overlay plain = overlay_begin(screen->window, screen->scene->resources.art);
    const Overlay overlay = overlay_over(&plain, screen->scene);
    overlay_panel(&overlay, (Pane){.size = overlay.size}, 0, (Ink){255, 255, 255, 255});
    hud_draw(&screen->hud, &overlay, screen->scene, &screen->keys);
    overlay_prompt_bar(&overlay, screen->keys.prompts, 3, (Vec){600, HEIGHT - 28}, 5);
    key_bar_draw_buttons(&overlay, 5);
    window_present(screen->window);
    return window_picture(screen->window);
}

// From 0 where nothing is drawn, to about 0.8 on a panel.
static double darkness(const Image *picture, Rect box) {
    double sum = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            sum += 1 - colour_of(image_row(picture, y)[x]).b / 255.0;
        }
    }
    return sum / ((box.right - box.left) * (box.bottom - box.top));
}

// Gives the box round the guard's body.
static Rect put_guard(const Screen *screen, int guard, Vec feet) {
    const Camera *camera = &screen->scene->camera;
    screen->scene->guards[guard].position = camera_to_world(camera, feet);
    const int half_width = camera->scale / 6;
    return (Rect){(int)feet.x - half_width, (int)(feet.y - FIGURE_HEIGHT * camera->scale),
                  (int)feet.x + half_width, (int)feet.y};
}

static void rouse(Screen *screen, int guard) {
    screen->sim->state->guards[guard].mood = MOOD_SEARCHING;
    barks_say(&screen->hud.barks, guard, "Where did you go?");
}

TEST(nothing_written_over_play_hides_a_guard_in_sight_wherever_it_stands) {
    Screen screen = screen_of(arena, "Press {use} at a door, and {crouch} to hide in the grass.");
    hud_notify(&screen.hud, "That is all of it. Now get out.");
    rouse(&screen, ADA);
    rouse(&screen, BO);
    assert_near(screen.scene->guards[ADA].in_sight, 1, 0);
    Actor *ada = &screen.scene->guards[ADA];
    const Vec post = ada->position;
    ada->position = (Vec){-99, -99};
    screen.sim->state->guards[ADA].mood = MOOD_CALM;
    const Image drawn = draw(&screen);
    const Image unyielding = image_new(arena, WIDTH, HEIGHT);
    image_copy(&unyielding, &drawn, 0, 0);
    ada->position = post;
    rouse(&screen, ADA);
    int covered = 0;
    for (int y = 36; y < HEIGHT; y += 22) {
        for (int x = 28; x < WIDTH - 10; x += 31) {
            const Rect body = put_guard(&screen, ADA, (Vec){x, y});
            if (darkness(&unyielding, body) > 0.3) {
                const Image picture = draw(&screen);
                assert_near(darkness(&picture, body), 0, 0.3);
                covered++;
            }
        }
    }
    assert_true(covered > 50);
    screen_close(&screen);
}

TEST(a_guard_at_the_top_of_the_window_is_not_hidden_by_its_own_sign_or_words) {
    Screen screen = screen_of(arena, "Go on.");
    rouse(&screen, ADA);
    for (int y = 36; y < 130; y += 4) {
        const Rect body = put_guard(&screen, ADA, (Vec){480, y});
        const Image picture = draw(&screen);
        assert_near(darkness(&picture, body), 0, 0.02);
        assert_true(darkness(&picture, (Rect){420, 0, 540, y + 60}) > 0.05);
    }
    screen_close(&screen);
}

static const Rect HINT_AT_FOOT = {330, HEIGHT - 80, 470, HEIGHT - 60};
static const Rect HINT_AT_TOP = {330, 126, 470, 140};

#define WIDE_HINT                                                                                  \
    "Keep low and keep to the shadows, for the guard by the gate never looks behind her."

TEST(a_hint_fades_from_a_guard_who_walks_behind_it_and_is_read_elsewhere) {
    Screen screen = screen_of(arena, WIDE_HINT);
    screen.hud.prompt.is_wanted = false; // or it would dodge her too, and take the hint's new place
    put_guard(&screen, ADA, (Vec){400, HEIGHT - 140});
    put_guard(&screen, BO, (Vec){-99, -99});
    Image picture = draw(&screen);
    double last = darkness(&picture, HINT_AT_FOOT);
    assert_true(last > 0.5 && darkness(&picture, HINT_AT_TOP) == 0);
    for (int y = HEIGHT - 140; y < HEIGHT - 60; y++) {
        put_guard(&screen, ADA, (Vec){400, y});
        hud_advance(&screen.hud, screen.scene, TICK_SECONDS);
        picture = draw(&screen);
        assert_near(darkness(&picture, HINT_AT_FOOT), last, 0.08);
        last = darkness(&picture, HINT_AT_FOOT);
    }
    assert_true(last == 0 && darkness(&picture, HINT_AT_TOP) > 0.5);
    screen_close(&screen);
}

TEST(nothing_gives_way_to_a_guard_who_is_just_past_the_edge_of_the_window) {
    Screen screen = screen_of(arena, "Go on.");
    const Rect stance = {20, HEIGHT - 40, 120, HEIGHT - 20};
    put_guard(&screen, ADA, (Vec){-99, -99});
    Image picture = draw(&screen);
    const double usual = darkness(&picture, stance);
    put_guard(&screen, ADA, (Vec){60, HEIGHT + FIGURE_HEIGHT * screen.scene->camera.scale + 1});
    picture = draw(&screen);
    assert_near(darkness(&picture, stance), usual, 0);
    put_guard(&screen, ADA, (Vec){60, HEIGHT - 10});
    picture = draw(&screen);
    assert_true(darkness(&picture, stance) < usual / 2);
    screen_close(&screen);
}

TEST(a_hidden_guard_is_not_given_away) {
    Screen screen = screen_of(arena, WIDE_HINT);
    screen.scene->guards[ADA].in_sight = screen.scene->guards[ADA].presence = 0;
    Image picture = draw(&screen);
    const Image before = image_new(arena, WIDTH, HEIGHT);
    image_copy(&before, &picture, 0, 0);
    put_guard(&screen, ADA, (Vec){400, HEIGHT - 60});
    hud_advance(&screen.hud, screen.scene, 1);
    picture = draw(&screen);
    assert_same_pixels(&before, &picture);
    screen_close(&screen);
}

static Rect rect_of(Pane pane) {
    const Vec far = pane_point(pane, 1, 1);
    return (Rect){(int)pane.corner.x, (int)pane.corner.y, (int)far.x, (int)far.y};
}

TEST(the_prompt_steps_aside_once_for_a_guard_who_walks_by) {
    Screen screen = screen_of(arena, "Go on.");
    put_guard(&screen, BO, (Vec){-99, -99});
    draw(&screen);
    const Pane first = screen.hud.prompt.pane;
    Pane last = first;
    int moves = 0;
    for (int x = -150; x < 150; x += 5) {
        hud_advance(&screen.hud, screen.scene, 0.1);
        put_guard(&screen, ADA, vec_add(pane_point(first, 0.5, 1), (Vec){x, 0}));
        const Image picture = draw(&screen);
        moves += vec_distance(last.corner, screen.hud.prompt.pane.corner) > 0;
        last = screen.hud.prompt.pane;
        assert_true(darkness(&picture, rect_of(last)) > 0.6);
    }
    assert_int_equal(moves, 1);
    screen_close(&screen);
}

TEST(a_prompt_that_is_hounded_can_still_be_read_and_does_not_flicker) {
    Screen screen = screen_of(arena, "Go on.");
    draw(&screen);
    int moves = 0;
    for (int frame = 0; frame < 20; frame++) {
        const Pane last = screen.hud.prompt.pane;
        hud_advance(&screen.hud, screen.scene, 0.1);
        put_guard(&screen, ADA, pane_point(last, 0.5, 1));
        const Image picture = draw(&screen);
        moves += vec_distance(last.corner, screen.hud.prompt.pane.corner) > 0;
        const Vec key_cap = vec_add(pane_point(screen.hud.prompt.pane, 0, 0.5), (Vec){10, -5});
        assert_true(darkness(&picture, rect_of((Pane){key_cap, {3, 10}})) > 0.4);
    }
    assert_in_range(moves, 2, 4);
    screen_close(&screen);
}

// The inside of a panel, which is all that it hides.
static Image copy_of(Arena *arena, const Image *picture, Pane pane) {
    const Rect box = rect_of(pane_inset(pane, 4, 4));
    const Image copy = image_new(arena, box.right - box.left, box.bottom - box.top);
    image_copy(&copy, picture, -box.left, -box.top);
    return copy;
}

TEST(talk_and_barks_keep_off_the_prompt_and_a_notice) {
    Screen screen = screen_of_sim(
        arena, sim_of_file(arena, "nightjar level 2\n" FIELD
                                  "talk Ada Touch those dies and the gate comes down.\n"));
    put_guard(&screen, BO, (Vec){-99, -99});
    hud_notify(&screen.hud, "That is all of it. Now get out.");
    State *state = screen.sim->state;
    const Overheard silence = state->overheard;
    while (!talk_in_progress(screen.sim->stage, state)) {
        assert_true(state->tick < TICKS_PER_SECOND);
        sim_step(screen.sim, (Command){0});
    }
    const Overheard talk = state->overheard;
    const Hud quiet = screen.hud;
    for (int i = 0; i < 3 * 24; i++) {
        const int row = i / 3;
        put_guard(&screen, ADA, (Vec){280 + 120 * (i % 3), 150 + 10 * row});
        screen.hud = quiet;
        state->overheard = silence;
        Image picture = draw(&screen);
        const Pane panes[] = {screen.hud.prompt.pane, screen.hud.messages.notice_pane};
        const Image alone[] = {copy_of(arena, &picture, panes[0]),
                               copy_of(arena, &picture, panes[1])};
        state->overheard = talk;
        barks_say(&screen.hud.barks, ADA, "Where did you go?");
        picture = draw(&screen);
        for (int pane = 0; pane < COUNT_OF(panes); pane++) {
            const Image now = copy_of(arena, &picture, panes[pane]);
            assert_same_pixels(&alone[pane], &now);
        }
    }
    screen_close(&screen);
}

static const char *numbered_sentences(Arena *arena, const char *before, const char *after) {
    Buffer words = {.arena = arena};
    for (int i = 0; i < 70; i++) {
        buffer_printf(&words, "%s%d%s", before, i, after);
    }
    return text_copy(arena, text_trim(buffer_text(&words)));
}

TEST(a_long_hint_is_shown_whole_a_page_at_a_time_and_then_again) {
    const char *const hints[] = {numbered_sentences(arena, "Press {follow} at gate ", ". "),
                                 numbered_sentences(arena, "門の前で{crouch}を押して", "秒待つ。"),
                                 numbered_sentences(arena, "Llanfairpwllgwyngyll", "")};
    for (int i = 0; i < COUNT_OF(hints); i++) {
        Screen screen = screen_of(arena, hints[i]);
        const Messages *messages = &screen.hud.messages;
        const Overlay overlay = overlay_begin(screen.window, screen.scene->resources.art);
        Text unread = text_of(hints[i]);
        int pages = 0;
        for (; unread.length > 0; pages++) {
            const Text page = messages->page.text;
            assert_true(page.length > 0 && text_equal(page, text_prefix(unread, page.length)));
            assert_in_range(hint_lay_out(&overlay, page, &screen.keys, (Vec){0}).panel.size.y, 30,
                            HEIGHT / 2);
            unread = text_trim(text_skip(unread, page.length));
            hud_advance(&screen.hud, screen.scene, 1);
            assert_ptr_equal(messages->page.text.chars, page.chars);
            hud_advance(&screen.hud, screen.scene, 30);
        }
        assert_true(pages > 2);
        assert_ptr_equal(messages->page.text.chars, messages->hint->text.chars);
        screen_close(&screen);
    }
}

TEST(a_hint_takes_as_many_lines_as_it_needs) {
    Screen screen =
        screen_of(arena, WIDE_HINT " " WIDE_HINT " " WIDE_HINT " " WIDE_HINT " " WIDE_HINT);
    const Overlay overlay = overlay_begin(screen.window, screen.scene->resources.art);
    const Messages *messages = &screen.hud.messages;
    assert_int_equal(messages->unread.length, 0);
    const HintLayout layout = hint_lay_out(&overlay, messages->page.text, &screen.keys, (Vec){0});
    assert_true(layout.panel.size.y > 5 * 26 * overlay.unit);
    screen_close(&screen);
}

// How dark the picture is where the tag of an inner door's lock would be.
static double tag_on_inner_lock(Arena *arena, const char *start) {
    Sim *sim = sim_of_file(
        arena,
        arena_printf(arena,
                     "nightjar level 2\nmap\n" ROWS "end\nstart %s\nexit 0,0\nkey brass 30,1\n"
                     "room hall (6 1) (13 7)\nroom safe (9 3) (12 6)\ndoor (9 4.5) locked brass\n",
                     start));
    Scene *scene = scene_open(arena, sim->stage, resources_of(arena, sim->stage->level));
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, 0);
    const Image world = image_new(arena, WIDTH, HEIGHT);
    scene_paint(scene, &world);
    Screen screen = {window_of(arena, WIDTH, HEIGHT), sim, scene,
                     .keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD)};
    screen.hud.prompt.is_wanted = true;
    const Image picture = draw(&screen);
    const Vec tag = camera_to_pixels(&scene->camera, (Vec){9, 3.75});
    const double dark = darkness(&picture, rect_around(&tag, 1, 5));
    screen_close(&screen);
    return dark;
}

TEST(a_lock_has_no_tag_while_a_roof_hides_it) {
    assert_near(tag_on_inner_lock(arena, "(5.5 4.5)"), 0, 0.01);
    assert_true(tag_on_inner_lock(arena, "(6.5 4.5)") > 0.3);
}

TEST(whatever_cannot_be_done_is_refused_in_plain_words) {
    static const struct {
        const char *statements;
        Act acts[2];
        const char *words;
    } CASES[] = {
        {"", {ACT_NONE, ACT_SMOKE}, "You have no smoke."},
        {"whistle", {ACT_WHISTLE, ACT_WHISTLE}, "Get your breath back"},
        {"coshes 1", {ACT_NONE, ACT_COSH}, "Nobody is in reach"},
        {"coshes 1\nguard Ada at (0.6 0) face w", {ACT_NONE, ACT_COSH}, "Only from behind"},
        {"smoke 1\nprop barrel (0.8 0)", {ACT_USE, ACT_SMOKE}, "Come out first"},
        {"door (0.5 -0.3) (0.5 0.3) barred", {ACT_NONE, ACT_USE}, "Barred"},
        {"door (0.5 -0.3) (0.5 0.3) locked iron\nguard Ada at 3,0 face e\nkey iron on Ada",
         {ACT_NONE, ACT_USE},
         "iron key, which hangs on a guard's belt"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim =
            sim_of_file(arena, arena_printf(arena, "nightjar level 2\nmap\n.@ . . . .>\nend\n%s\n",
                                            CASES[i].statements));
        Hud hud = {0};
        for (int tick = 0; tick < COUNT_OF(CASES[i].acts); tick++) {
            assert_string_equal(hud.messages.notice, "");
            sim_step(sim, (Command){.act = CASES[i].acts[tick]});
            hud_hear(&hud, sim);
        }
        assert_contains(hud.messages.notice, CASES[i].words);
    }
}

SUITE(CASE(whatever_cannot_be_done_is_refused_in_plain_words),
      CASE(a_lock_has_no_tag_while_a_roof_hides_it),
      CASE(nothing_written_over_play_hides_a_guard_in_sight_wherever_it_stands),
      CASE(a_guard_at_the_top_of_the_window_is_not_hidden_by_its_own_sign_or_words),
      CASE(a_hint_fades_from_a_guard_who_walks_behind_it_and_is_read_elsewhere),
      CASE(nothing_gives_way_to_a_guard_who_is_just_past_the_edge_of_the_window),
      CASE(the_prompt_steps_aside_once_for_a_guard_who_walks_by),
      CASE(a_prompt_that_is_hounded_can_still_be_read_and_does_not_flicker),
      CASE(talk_and_barks_keep_off_the_prompt_and_a_notice), CASE(a_hidden_guard_is_not_given_away),
      CASE(a_long_hint_is_shown_whole_a_page_at_a_time_and_then_again),
      CASE(a_hint_takes_as_many_lines_as_it_needs))

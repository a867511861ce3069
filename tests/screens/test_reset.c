// Every screen, when the graphics device is lost and comes back with its textures gone.
#include "tests/support.h"

#include "game/screens/app_internal.h"
#include "game/screens/design/designer.h"
#include "game/screens/play/play_internal.h"
#include "game/screens/watch/watch.h"

#include <SDL.h>

#define LEVEL "nightjar level 1\nmap\n.@ . . . .>\nend\nguard Ada at 3,0 face w\n"

// SDL's software renderer never loses a texture, so the linker puts the next two functions in front
// of SDL's. One that was made before the latest loss draws nothing.
static struct {
    const SDL_Texture *items[16];
    int count;
} live_textures;

SDL_Texture *sdl_create(SDL_Renderer *renderer, Uint32 format, int access, int width,
                        int height) __asm__("__real_SDL_CreateTexture");
SDL_Texture *create(SDL_Renderer *renderer, Uint32 format, int access, int width,
                    int height) __asm__("__wrap_SDL_CreateTexture");
int sdl_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
             const SDL_Rect *to) __asm__("__real_SDL_RenderCopy");
int copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
         const SDL_Rect *to) __asm__("__wrap_SDL_RenderCopy");

SDL_Texture *create(SDL_Renderer *renderer, Uint32 format, int access, int width, int height) {
    SDL_Texture *texture = sdl_create(renderer, format, access, width, height);
    assert_true(live_textures.count < COUNT_OF(live_textures.items));
    live_textures.items[live_textures.count++] = texture;
    return texture;
}

int copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_Rect *to) {
    for (int i = 0; i < live_textures.count; i++) {
        if (live_textures.items[i] == texture) {
            return sdl_copy(renderer, texture, from, to);
        }
    }
    return -1;
}

// It shows one of the three.
typedef struct Fixture {
    Arena *arena;
    Window *window;
    App *app;
    Watch *watch;
    Designer *designer;
    double clock;
} Fixture;

static Fixture start(Arena *arena) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    return (Fixture){arena, .window = window_of(arena, 240, 160)};
}

static void pass(Fixture *fixture, int frames) {
    for (; frames > 0; frames--) {
        fixture->clock += 1;
        if (fixture->app) {
            do {
                assert_true(app_frame(fixture->app, fixture->clock));
            } while (fixture->app->opening != OPENING_NONE ||
                     previews_is_busy(fixture->app->previews));
        } else if (fixture->watch) {
            assert_true(watch_frame(fixture->watch, fixture->clock));
        } else {
            assert_true(designer_frame(fixture->designer, fixture->clock));
        }
    }
}

static void press(KeyCode key) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = (SDL_Scancode)key}}});
}

// With no input, the very next frame is the picture that it was before.
static void assert_comes_back(Fixture *fixture) {
    static const Uint32 RESETS[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    pass(fixture, 6);
    const Image picture = window_picture(fixture->window);
    const Image before = image_new(fixture->arena, picture.width, picture.height);
    image_copy(&before, &picture, 0, 0);
    for (int i = 0; i < COUNT_OF(RESETS); i++) {
        live_textures.count = RESETS[i] == SDL_RENDER_DEVICE_RESET ? 0 : live_textures.count;
        image_fill(&picture, 0);
        assert_int_equal(SDL_PushEvent(&(SDL_Event){RESETS[i]}), 1);
        pass(fixture, 1);
        const Image after = window_picture(fixture->window);
        assert_same_pixels(&before, &after);
    }
}

TEST(every_screen_of_the_game_comes_back) {
    Fixture fixture = start(arena);
    const char *folder = empty_folder(arena, "reset");
    write_file(arena_printf(arena, "%sonly.level", folder), LEVEL);
    App *app = fixture.app = app_open(arena, fixture.window, resources_of(arena, &(Level){0}),
                                      (Paths){.campaign_folder = folder});
    app->profile->settings.values[SETTING_REDUCED_MOTION] = true;
    app_brief(app, app->catalogue->campaign->levels.items[0]);
    for (Screen screen = 0; screen < SCREEN_PLAY; screen++) {
        app_go(app, screen);
        assert_comes_back(&fixture);
    }
    assert_true(app_open_when_ready(app, NULL));
    pass(&fixture, 20);
    assert_int_equal(app->session.run.sim->state->outcome, OUTCOME_CAUGHT);
    assert_comes_back(&fixture);
    press(KEY_TAB);
    do {
        pass(&fixture, 1);
    } while (why_panel_is_busy(&app->session.play->why_panel));
    assert_comes_back(&fixture);
    press(KEY_R);
    press(KEY_ESCAPE);
    assert_comes_back(&fixture);
    app_close(app);
    window_close(fixture.window);
}

TEST(the_viewer_comes_back) {
    Fixture fixture = start(arena);
    Report report = {0};
    Playback playback = playback_of(
        arena, "nightjar replay 1\nlevel begin\n" LEVEL "level end\nwait 1s\n", &report);
    Playhead playhead = playhead_start(arena, &playback);
    fixture.watch = watch_open(arena, fixture.window, resources_of(arena, &(Level){0}), &playhead);
    press(KEY_SPACE);
    assert_comes_back(&fixture);
    watch_close(fixture.watch);
    window_close(fixture.window);
}

TEST(the_design_view_comes_back) {
    Fixture fixture = start(arena);
    Document document = {.path = arena_printf(arena, "%sonly.level", empty_folder(arena, "reset"))};
    write_file(document.path, LEVEL);
    fixture.designer = designer_open(arena, fixture.window, resources_of(arena, &(Level){0}), NULL,
                                     &document, &DEFAULT_SETTINGS);
    do {
        pass(&fixture, 1);
    } while (!designer_is_settled(fixture.designer));
    assert_comes_back(&fixture);
    designer_close(fixture.designer);
    document_free(&document);
    window_close(fixture.window);
}

SUITE(CASE(every_screen_of_the_game_comes_back), CASE(the_viewer_comes_back),
      CASE(the_design_view_comes_back))

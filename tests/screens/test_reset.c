// Every screen, when the graphics device is lost and comes back with its textures gone.
#include "tests/support.h"

#include "game/screens/app_internal.h"
#include "game/screens/design/designer.h"
#include "game/screens/watch/watch.h"

#include <SDL.h>

#define LEVEL "nightjar level 1\nmap\n.@ . . . .>\nend\nguard Ada at 3,0 face w\n"

// SDL's software renderer never loses a texture, so the linker puts the next two functions in front
// of SDL's. One that was made before the latest loss draws nothing.
static struct {
    const SDL_Texture *items[16];
    int count;
} sound_textures;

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
    assert_true(sound_textures.count < COUNT_OF(sound_textures.items));
    sound_textures.items[sound_textures.count++] = texture;
    return texture;
}

int copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_Rect *to) {
    for (int i = 0; i < sound_textures.count; i++) {
        if (sound_textures.items[i] == texture) {
            return sdl_copy(renderer, texture, from, to);
        }
    }
    return -1;
}

// It shows one of the three.
typedef struct Showing {
    Arena *arena;
    Window *window;
    App *app;
    Watch *watch;
    Designer *designer;
    double clock;
} Showing;

static Showing start(Arena *arena) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    return (Showing){arena, .window = window_of(arena, 240, 160)};
}

static void pass(Showing *showing, int frames) {
    for (; frames > 0; frames--) {
        showing->clock += 1;
        if (showing->app) {
            assert_true(app_frame(showing->app, showing->clock));
        } else if (showing->watch) {
            assert_true(watch_frame(showing->watch, showing->clock));
        } else {
            assert_true(designer_frame(showing->designer, showing->clock));
        }
    }
}

static void press(KeyCode key) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = (SDL_Scancode)key}}});
}

// With no input, the very next frame is the picture that it was before.
static void assert_comes_back(Showing *showing) {
    static const Uint32 RESETS[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    pass(showing, 6);
    const Image picture = window_picture(showing->window);
    const Image before = image_new(showing->arena, picture.width, picture.height);
    image_copy(&before, &picture, 0, 0);
    for (int i = 0; i < COUNT_OF(RESETS); i++) {
        sound_textures.count = RESETS[i] == SDL_RENDER_DEVICE_RESET ? 0 : sound_textures.count;
        image_fill(&picture, 0);
        assert_int_equal(SDL_PushEvent(&(SDL_Event){RESETS[i]}), 1);
        pass(showing, 1);
        const Image after = window_picture(showing->window);
        assert_same_pixels(&before, &after);
    }
}

TEST(every_screen_of_the_game_comes_back) {
    Showing showing = start(arena);
    const char *folder = empty_folder(arena, "reset");
    write_file(arena_printf(arena, "%sonly.level", folder), LEVEL);
    App *app = showing.app = app_open(arena, showing.window, resources_of(arena, &(Level){0}),
                                      (Paths){.campaign_folder = folder});
    app->profile->settings.values[SETTING_REDUCED_MOTION] = true;
    app_brief(app, app->catalogue->campaign.items[0]);
    for (Screen screen = 0; screen < SCREEN_PLAY; screen++) {
        app_go(app, screen);
        assert_comes_back(&showing);
    }
    assert_true(app_begin(app));
    pass(&showing, 20);
    assert_int_equal(app->session.run.sim->state->outcome, OUTCOME_CAUGHT);
    assert_comes_back(&showing);
    press(KEY_TAB);
    assert_comes_back(&showing);
    press(KEY_R);
    press(KEY_ESCAPE);
    assert_comes_back(&showing);
    app_close(app);
    window_close(showing.window);
}

TEST(the_viewer_comes_back) {
    Showing showing = start(arena);
    Report report = {0};
    Playback playback = playback_of(
        arena, "nightjar replay 1\nlevel begin\n" LEVEL "level end\nwait 1s\n", &report);
    Playhead playhead = playhead_start(arena, &playback);
    showing.watch = watch_open(arena, showing.window, resources_of(arena, &(Level){0}), &playhead);
    press(KEY_SPACE);
    assert_comes_back(&showing);
    watch_close(showing.watch);
    window_close(showing.window);
}

TEST(the_design_view_comes_back) {
    Showing showing = start(arena);
    Document document = {.path = arena_printf(arena, "%sonly.level", empty_folder(arena, "reset"))};
    write_file(document.path, LEVEL);
    showing.designer = designer_open(arena, showing.window, resources_of(arena, &(Level){0}), NULL,
                                     &document, &DEFAULT_SETTINGS);
    do {
        pass(&showing, 1);
    } while (!designer_is_settled(showing.designer));
    assert_comes_back(&showing);
    designer_close(showing.designer);
    document_free(&document);
    window_close(showing.window);
}

SUITE(CASE(every_screen_of_the_game_comes_back), CASE(the_viewer_comes_back),
      CASE(the_design_view_comes_back))

// What becomes of a level, a folder or a zip that is dropped on the window.
#include "game/catalogue/install.h"
#include "game/screens/app_internal.h"

static bool is_among_own_levels(const App *app, const char *path) {
    const char *own = app->catalogue->own_folder;
    return own && system_is_folder(path) && system_is_within(path, own);
}

// One that is refused does not interrupt play.
static void take_pack(App *app, const char *path) {
    Arena scratch = {0};
    Buffer news = {.arena = &scratch};
    PackEntry *pack = install_pack(app->catalogue, path, &news);
    if (pack) {
        app_leave_play(app);
        levels_open_pack(app, pack);
    }
    if (news.length > 0) {
        app_notify(app, buffer_text(&news).chars, "");
    }
    arena_free(&scratch);
}

void drop_take(App *app, const char *path) {
    if (!pack_is_meant(path)) {
        app_leave_play(app);
        app_brief(app, catalogue_add(app->catalogue, file_on_disk(path)));
    } else if (is_among_own_levels(app, path)) {
        app_leave_play(app);
        levels_open_own(app, NULL);
    } else {
        take_pack(app, path);
    }
}

#include "tests/screens/design_fixture.h"

#include "engine/platform/workers.h"

void pass_frame(Fixture *fixture) {
    fixture->clock += 0.05;
    designer_show(fixture->designer, fixture->clock);
}

void settle(Fixture *fixture) {
    do {
        pass_frame(fixture);
    } while (!designer_is_settled(fixture->designer));
}

Fixture *open_design(Arena *arena, const char *path, const char *text, int width, int height) {
    write_file(path, text);
    Fixture *fixture = ARENA_NEW(arena, Fixture, 1);
    *fixture = (Fixture){window_of(arena, width, height), workers_open_fiber(arena),
                         .document = {.path = path}};
    fixture->designer = designer_open(arena, fixture->window, resources_of(arena, &(Level){0}),
                                      fixture->workers, &fixture->document, &DEFAULT_SETTINGS);
    settle(fixture);
    return fixture;
}

void close_fixture(Fixture *fixture) {
    designer_close(fixture->designer);
    workers_close(fixture->workers);
    document_free(&fixture->document);
    window_close(fixture->window);
}

bool tap(const Fixture *fixture, KeyCode key, char shortcut) {
    return designer_handle(fixture->designer, (Input){INPUT_KEY_DOWN, key, .shortcut = shortcut}) &&
           designer_handle(fixture->designer, (Input){INPUT_KEY_UP, .key = key});
}

void point_at_place(const Fixture *fixture, Vec place) {
    designer_handle(fixture->designer, (Input){INPUT_POINTER, .pointer = designer_pointer_at(
                                                                  fixture->designer, place)});
}

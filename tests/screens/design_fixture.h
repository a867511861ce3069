// The design screen in a window that needs no display, on a file of the test's own.
#pragma once

#include "tests/support.h"

#include "game/screens/design/designer_internal.h"

typedef struct Fixture {
    Window *window;
    Workers *workers;
    Document document;
    Designer *designer;
    double clock;
} Fixture;

Fixture *open_design(Arena *arena, const char *path, const char *text, int width, int height);
void close_fixture(Fixture *fixture);

void pass_frame(Fixture *fixture);
void settle(Fixture *fixture);

// Returns false if that made the designer leave.
bool tap(const Fixture *fixture, KeyCode key, char shortcut);

// In hexes.
void point_at_place(const Fixture *fixture, Vec place);

#include "game/document/revision.h"

#include "game/level_text/read.h"

struct RevisionMemory {
    Arena arena; // which holds this struct too
    int references;
};

Revision revision_read(const char *path, Text bytes, Report *report) {
    Arena first = {0};
    RevisionMemory *memory = ARENA_NEW(&first, RevisionMemory, 1);
    *memory = (RevisionMemory){first, 1};
    Arena *arena = &memory->arena;
    Source *source = ARENA_NEW(arena, Source, 1);
    Revision revision = {memory, .bytes = {text_copy(arena, bytes), bytes.length}};
    *source = source_decode(arena, path, revision.bytes);
    revision.level = level_read(arena, source, source->text, report);
    if (!revision.level) {
        revision_release(revision);
        return (Revision){0};
    }
    return revision;
}

Revision revision_read_quietly(const char *path, Text bytes) {
    Report none = {0};
    const Revision revision = revision_read(path, bytes, &none);
    report_free(&none);
    return revision;
}

Revision revision_share(Revision revision) {
    if (revision.memory) {
        revision.memory->references++;
    }
    return revision;
}

void revision_release(Revision revision) {
    if (revision.memory && --revision.memory->references == 0) {
        Arena arena = revision.memory->arena;
        arena_free(&arena);
    }
}

void revision_replace(Revision *held, Revision other) {
    revision_release(*held);
    *held = other;
}

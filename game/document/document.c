#include "game/document/document.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/level_text/read.h"
#include "game/level_text/repaint.h"

struct RevisionMemory {
    Arena arena; // which holds this struct too
    int references;
};

static Revision new_revision(void) {
    Arena arena = {0};
    RevisionMemory *memory = ARENA_NEW(&arena, RevisionMemory, 1);
    *memory = (RevisionMemory){arena, 1};
    return (Revision){.memory = memory};
}

void revision_release(Revision revision) {
    if (revision.memory && --revision.memory->references == 0) {
        Arena arena = revision.memory->arena;
        arena_free(&arena);
    }
}

void document_free(Document *document) {
    map_edits_free(&document->edits);
    revision_release(document->good);
    report_free(&document->errors);
}

static void read_level(Revision *revision, const char *path, Report *report) {
    Source *source = ARENA_NEW(&revision->memory->arena, Source, 1);
    *source = source_decode(&revision->memory->arena, path, revision->bytes);
    revision->level = level_read(&revision->memory->arena, source, source->text, report);
}

static void adopt(Document *document, Revision revision) {
    const PaintConflicts conflicts = map_edits_rebase(&document->edits, revision.level);
    document->conflicts.lost += conflicts.lost;
    document->conflicts.doubtful = int_max(document->conflicts.doubtful, conflicts.doubtful);
    revision_release(document->good);
    document->good = revision;
}

bool document_is_behind(const Document *document) {
    return system_file_stamp(document->path) != document->stamp;
}

DocumentNews document_poll(Document *document) {
    const uint64_t stamp = system_file_stamp(document->path);
    DocumentNews news = {0};
    if (stamp == document->stamp && document->is_settled) {
        return news;
    }
    // The system's clock is coarse, so a write just after this reading may not change the stamp.
    document->is_settled = stamp == document->stamp;
    document->stamp = stamp;

    Revision revision = new_revision();
    const char *failure = system_read_ordinary_file(&revision.memory->arena, document->path,
                                                    SOURCE_LIMIT_BYTES, &revision.bytes);
    news.errors_changed = document->errors.error_count > 0;
    report_free(&document->errors);
    if (failure) {
        report_file_error(&document->errors, document->path, "cannot read this file: %s", failure);
    } else if (!document->good.level || !text_equal(revision.bytes, document->good.bytes)) {
        read_level(&revision, document->path, &document->errors);
    }
    news.errors_changed |= document->errors.error_count > 0;
    if (revision.level) {
        news.has_new_level = true;
        adopt(document, revision);
    } else {
        revision_release(revision);
    }
    return news;
}

static Text painted_bytes(Arena *arena, const Document *document) {
    return level_repaint(arena, document->good.level, document->good.bytes, &document->edits.map);
}

Revision document_revision(const Document *document) {
    if (document->edits.unsaved == 0) {
        document->good.memory->references++;
        return document->good;
    }
    Revision revision = new_revision();
    Report none = {0};
    revision.bytes = painted_bytes(&revision.memory->arena, document);
    read_level(&revision, document->path, &none);
    report_free(&none);
    return revision;
}

const char *document_save(Document *document) {
    if (document->errors.error_count > 0) {
        return "it has an error; mend that first";
    }
    Revision revision = document_revision(document);
    const char *failure = source_save_over(document->path, document->good.bytes, revision.bytes);
    if (failure) {
        revision_release(revision);
    } else {
        adopt(document, revision);
    }
    return failure;
}

const char *document_rescue(Arena *arena, const Document *document, const char **path) {
    Text stem = text_of(document->path);
    text_strip_suffix(&stem, ".level");
    int number = 1;
    do {
        *path = arena_printf(arena, "%.*s.painted-%d.level", stem.length, stem.chars, number++);
    } while (system_exists(*path));
    const Text bytes = painted_bytes(arena, document);
    if (!system_create_file(*path, bytes)) {
        return NULL;
    }
    *path = system_temporary_path(arena, "painted.level");
    return system_create_file(*path, bytes);
}

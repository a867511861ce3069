#include "game/design/draft.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/level/repaint.h"

struct Backing {
    Arena arena; // which holds the backing too
    int holders;
};

static Edition new_edition(void) {
    Arena arena = {0};
    Backing *backing = ARENA_NEW(&arena, Backing, 1);
    *backing = (Backing){arena, 1};
    return (Edition){.backing = backing};
}

void edition_release(Edition edition) {
    if (edition.backing && --edition.backing->holders == 0) {
        Arena arena = edition.backing->arena;
        arena_free(&arena);
    }
}

void draft_free(Draft *draft) {
    paintwork_free(&draft->paintwork);
    edition_release(draft->good);
    report_free(&draft->errors);
}

static void read_level(Edition *edition, const char *path, Report *report) {
    Source *source = ARENA_NEW(&edition->backing->arena, Source, 1);
    *source = source_decode(&edition->backing->arena, path, edition->bytes);
    edition->level = level_read(&edition->backing->arena, source, source->text, report);
}

static void adopt(Draft *draft, Edition edition) {
    const Disturbance disturbance = paintwork_rebase(&draft->paintwork, edition.level);
    draft->disturbance.lost += disturbance.lost;
    draft->disturbance.doubtful = int_max(draft->disturbance.doubtful, disturbance.doubtful);
    edition_release(draft->good);
    draft->good = edition;
}

bool draft_is_behind(const Draft *draft) {
    return system_file_stamp(draft->path) != draft->stamp;
}

DraftNews draft_poll(Draft *draft) {
    const uint64_t stamp = system_file_stamp(draft->path);
    DraftNews news = {0};
    if (stamp == draft->stamp && draft->is_settled) {
        return news;
    }
    // The system's clock is coarse, so a write just after this reading may not change the stamp.
    draft->is_settled = stamp == draft->stamp;
    draft->stamp = stamp;

    Edition edition = new_edition();
    const char *failure = system_read_ordinary_file(&edition.backing->arena, draft->path,
                                                    SOURCE_LIMIT_BYTES, &edition.bytes);
    news.errors_changed = draft->errors.error_count > 0;
    report_free(&draft->errors);
    if (failure) {
        report_file_error(&draft->errors, draft->path, "cannot read this file: %s", failure);
    } else if (!draft->good.level || !text_equal(edition.bytes, draft->good.bytes)) {
        read_level(&edition, draft->path, &draft->errors);
    }
    news.errors_changed |= draft->errors.error_count > 0;
    if (edition.level) {
        news.has_new_level = true;
        adopt(draft, edition);
    } else {
        edition_release(edition);
    }
    return news;
}

static Text painted_bytes(Arena *arena, const Draft *draft) {
    return level_repaint(arena, draft->good.level, draft->good.bytes, &draft->paintwork.map);
}

Edition draft_edition(const Draft *draft) {
    if (draft->paintwork.unsaved == 0) {
        draft->good.backing->holders++;
        return draft->good;
    }
    Edition edition = new_edition();
    Report none = {0};
    edition.bytes = painted_bytes(&edition.backing->arena, draft);
    read_level(&edition, draft->path, &none);
    report_free(&none);
    return edition;
}

const char *draft_save(Draft *draft) {
    if (draft->errors.error_count > 0) {
        return "it has an error; mend that first";
    }
    Edition edition = draft_edition(draft);
    const char *failure = source_save_over(draft->path, draft->good.bytes, edition.bytes);
    if (failure) {
        edition_release(edition);
    } else {
        adopt(draft, edition);
    }
    return failure;
}

const char *draft_rescue(Arena *arena, const Draft *draft, const char **path) {
    Text stem = text_of(draft->path);
    text_strip_suffix(&stem, ".level");
    int number = 1;
    do {
        *path = arena_printf(arena, "%.*s.painted-%d.level", stem.length, stem.chars, number++);
    } while (system_exists(*path));
    const Text bytes = painted_bytes(arena, draft);
    if (!system_create_file(*path, bytes)) {
        return NULL;
    }
    *path = system_temporary_path(arena, "painted.level");
    return system_create_file(*path, bytes);
}

#include "game/document/document.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"

#include <assert.h>

void document_free(Document *document) {
    history_free(&document->history);
    revision_release(document->good);
    revision_release(document->draft);
    revision_release(document->before);
    revision_release(document->overruled);
    report_free(&document->errors);
}

static Revision merge_draft(Document *document, Revision file) {
    const Map *old = &document->good.level->map;
    const int lost_before = document->conflicts.lost_statements;
    const Revision merged =
        merge_changes(document->good, document->draft, file, &document->conflicts);
    if (document->conflicts.lost_statements > lost_before) {
        revision_replace(&document->overruled, revision_share(document->draft));
    }
    // Older actions would be undone in the wrong cells, so all that is unsaved becomes one.
    if (old->cols != file.level->map.cols || old->rows != file.level->map.rows) {
        history_free(&document->history);
        if (!text_equal(file.bytes, merged.bytes)) {
            history_add(&document->history, file.bytes, merged.bytes);
        }
    }
    return merged;
}

bool document_is_behind(const Document *document) {
    return system_file_stamp(document->path) != document->stamp;
}

DocumentNews document_poll(Document *document) {
    const uint64_t stamp = system_file_stamp(document->path);
    DocumentNews news = {0};
    if ((stamp == document->stamp && document->is_settled) || document->before.level) {
        return news;
    }
    // The system's clock is coarse, so a write just after this reading may not change the stamp.
    document->is_settled = stamp == document->stamp;
    document->stamp = stamp;

    Arena scratch = {0};
    Text bytes = {0};
    Revision file = {0};
    const char *failure =
        system_read_ordinary_file(&scratch, document->path, SOURCE_LIMIT_BYTES, &bytes);
    news.errors_changed = document->errors.error_count > 0;
    report_free(&document->errors);
    if (failure) {
        report_file_error(&document->errors, document->path, "cannot read this file: %s", failure);
    } else if (!document->good.level || !text_equal(bytes, document->good.bytes)) {
        file = revision_read(document->path, bytes, &document->errors);
    }
    arena_free(&scratch);
    news.errors_changed |= document->errors.error_count > 0;
    news.has_new_level = file.level != NULL;
    if (file.level) {
        revision_replace(&document->draft,
                         document->good.level ? merge_draft(document, file) : revision_share(file));
        revision_replace(&document->good, file);
    }
    return news;
}

bool document_is_unsaved(const Document *document) {
    return document->draft.level != document->good.level &&
           !text_equal(document->draft.bytes, document->good.bytes);
}

void document_begin(Document *document) {
    assert(document->draft.level && !document->before.level && "one action at a time");
    document->before = revision_share(document->draft);
}

bool document_propose(Document *document, Text bytes, Report *report) {
    if (text_equal(bytes, document->draft.bytes)) {
        return true;
    }
    const Revision revision = revision_read(document->path, bytes, report);
    if (revision.level) {
        revision_replace(&document->draft, revision);
    }
    return revision.level != NULL;
}

void document_commit(Document *document) {
    if (!text_equal(document->before.bytes, document->draft.bytes)) {
        history_add(&document->history, document->before.bytes, document->draft.bytes);
    }
    revision_replace(&document->before, (Revision){0});
}

void document_cancel(Document *document) {
    revision_replace(&document->draft, document->before);
    document->before = (Revision){0};
}

static void carry_over(Document *document, Text from_bytes, Text to_bytes, Conflicts *conflicts) {
    const Revision from = text_equal(from_bytes, document->draft.bytes)
                              ? revision_share(document->draft)
                              : revision_read_quietly(document->path, from_bytes);
    const Revision to = revision_read_quietly(document->path, to_bytes);
    revision_replace(&document->draft, merge_changes(from, to, document->draft, conflicts));
    revision_release(from);
    revision_release(to);
}

bool document_undo(Document *document, Conflicts *conflicts) {
    History *history = &document->history;
    if (history->done == 0) {
        return false;
    }
    const HistoryEntry *entry = &history->entries.items[--history->done];
    const int lost_before = conflicts->lost_statements;
    carry_over(document, entry->after, entry->before, conflicts);
    // What could not be undone would be there twice, if it were done again.
    if (conflicts->lost_statements > lost_before) {
        history_forget_undone(history);
    }
    return true;
}

bool document_redo(Document *document, Conflicts *conflicts) {
    History *history = &document->history;
    if (history->done == history->entries.count) {
        return false;
    }
    const HistoryEntry *entry = &history->entries.items[history->done++];
    carry_over(document, entry->before, entry->after, conflicts);
    return true;
}

const char *document_save(Document *document) {
    if (document->errors.error_count > 0) {
        return "it has an error; mend that first";
    }
    const char *failure =
        source_save_over(document->path, document->good.bytes, document->draft.bytes);
    if (!failure) {
        revision_replace(&document->good, revision_share(document->draft));
    }
    return failure;
}

const char *document_rescue(Arena *arena, const Document *document, Text bytes, const char **path) {
    Text stem = text_of(document->path);
    text_strip_suffix(&stem, ".level");
    int number = 1;
    do {
        *path = arena_printf(arena, "%.*s.painted-%d.level", stem.length, stem.chars, number++);
    } while (system_exists(*path));
    if (!system_create_file(*path, bytes)) {
        return NULL;
    }
    *path = system_temporary_path(arena, "painted.level");
    return system_create_file(*path, bytes);
}

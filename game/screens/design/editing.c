// Actions on the document, undoing and saving them, and keeping the selection through it all.
#include "engine/system/system.h"
#include "game/screens/design/designer_internal.h"

#include <stdio.h>

void level_objects_free(LevelObjects *held) {
    revision_release(held->revision);
    arena_free(&held->arena);
    *held = (LevelObjects){0};
}

static LevelObjects level_objects_of(Revision revision) {
    LevelObjects held = {.revision = revision_share(revision)};
    held.objects = objects_list(&held.arena, revision.level);
    return held;
}

void level_objects_copy(LevelObjects *to, const LevelObjects *from) {
    level_objects_free(to);
    *to = level_objects_of(from->revision);
    ARRAY_COPY(&to->arena, &to->selection, &from->selection);
}

// A tool may be set to a key or a kind of prop that the level no longer has.
static void forget_lost_choices(PropertyValues *values, const Level *level) {
    static const Property OWN[] = {PROPERTY_LOCKED, PROPERTY_PROP_KIND};
    Arena scratch = {0};
    for (int i = 0; i < COUNT_OF(OWN); i++) {
        Text *value = &values->of[OWN[i]];
        const TextList choices = property_choices(&scratch, level, OWN[i], *value);
        bool is_there = false;
        for (int j = 0; j < choices.count; j++) {
            is_there |= text_compare(choices.items[j], *value) == 0;
        }
        *value = is_there ? *value : (Text){0};
    }
    arena_free(&scratch);
}

static void follow_draft(Designer *designer) {
    const Revision draft = designer->document->draft;
    if (draft.level == designer->draft.revision.level) {
        return;
    }
    const LevelObjects *old =
        designer->before.revision.level ? &designer->before : &designer->draft;
    LevelObjects new = level_objects_of(draft);
    new.selection = selection_follow(&new.arena, &old->objects, &old->selection, &new.objects,
                                     old == &designer->before);
    level_objects_free(&designer->draft);
    designer->draft = new;
    const Object *only = level_objects_only(&new);
    designer->handle =
        only && designer->handle < only->handles.count ? designer->handle : NO_HANDLE;
    forget_lost_choices(&designer->toolbox.values, draft.level);
}

static void keep_overruled(Designer *designer) {
    Document *document = designer->document;
    Arena arena = {0};
    const char *path = NULL;
    const char *failure = document_rescue(&arena, document, document->overruled.bytes, &path);
    snprintf(designer->rescue_note, sizeof designer->rescue_note,
             failure ? "Your version could not be kept: %s." : "Your version is in %s.",
             failure ? failure : system_file_name(path).chars);
    revision_replace(&document->overruled, (Revision){0});
    arena_free(&arena);
}

void editing_follow_file(Designer *designer) {
    // A press remembers an object of the draft by its index.
    if (drag_is_on_map(designer->mouse.drag)) {
        return;
    }
    designer->must_draw |= document_poll(designer->document).errors_changed;
    if (designer->document->overruled.level) {
        keep_overruled(designer);
    }
    follow_draft(designer);
}

void editing_select(Designer *designer, int object) {
    designer->draft.selection.count = 0;
    designer->handle = NO_HANDLE;
    designer->scroll = designer->toolbox.tool == DESIGN_SELECT ? 0 : designer->scroll;
    if (object != NO_OBJECT) {
        ARRAY_PUSH(&designer->draft.arena, &designer->draft.selection, object);
    }
}

void editing_begin(Designer *designer) {
    Conflicts *conflicts = &designer->document->conflicts;
    *conflicts = (Conflicts){.doubtful = conflicts->doubtful};
    document_begin(designer->document);
    level_objects_copy(&designer->before, &designer->draft);
}

LevelEdit editing_new_edit(const Designer *designer, Arena *arena) {
    const Revision *before = &designer->before.revision;
    return (LevelEdit){arena, before->level, .bytes = before->bytes};
}

bool editing_propose_bytes(Designer *designer, Text bytes) {
    Report report = {0};
    const bool is_sound = document_propose(designer->document, bytes, &report);
    if (is_sound) {
        designer->notice_seconds = designer->is_refusing ? 0 : designer->notice_seconds;
        follow_draft(designer);
    } else {
        designer_notify(designer, "That cannot be: %s.", report_first_error(&report)->message);
    }
    designer->is_refusing = !is_sound;
    report_free(&report);
    return is_sound;
}

bool editing_propose(Designer *designer, LevelEdit *edit) {
    if (edit->refusal) {
        designer_notify(designer, "That cannot be: %s.", edit->refusal);
        designer->is_refusing = true;
        return false;
    }
    return editing_propose_bytes(designer, level_edit_finish(edit));
}

bool editing_propose_addition(Designer *designer, LevelEdit *edit) {
    LevelObjects *draft = &designer->draft;
    const bool is_sound = editing_propose(designer, edit);
    if (is_sound && draft->objects.list.count > designer->before.objects.list.count) {
        draft->selection =
            selection_of_new(&draft->arena, &designer->before.objects, &draft->objects);
        designer->handle = NO_HANDLE;
    }
    return is_sound;
}

void editing_commit(Designer *designer) {
    document_commit(designer->document);
    level_objects_free(&designer->before);
}

void editing_cancel(Designer *designer) {
    document_cancel(designer->document);
    follow_draft(designer);
    level_objects_free(&designer->before);
}

void editing_undo(Designer *designer, bool again) {
    Document *document = designer->document;
    Conflicts conflicts = {0};
    editing_follow_file(designer);
    if (!(again ? document_redo : document_undo)(document, &conflicts)) {
        designer_notify(designer, "There is nothing to %s.", again ? "redo" : "undo");
    } else if (conflicts.lost_cells + conflicts.lost_statements > 0) {
        designer_notify(designer, "The file has changed some of that since, and its edit stands.");
    }
    document->conflicts.doubtful = document_is_unsaved(document) ? document->conflicts.doubtful : 0;
    follow_draft(designer);
}

void editing_save(Designer *designer) {
    Document *document = designer->document;
    editing_follow_file(designer);
    const bool is_unsaved = document_is_unsaved(document);
    const bool is_doubtful = document->conflicts.doubtful > 0 && is_unsaved;
    document->conflicts = (Conflicts){0};
    if (is_doubtful) {
        designer_notify(designer,
                        "The map changed size under your edits. Check them, and save again.");
        return;
    }
    const char *failure = is_unsaved ? document_save(document) : NULL;
    if (failure) {
        designer_notify(designer, "The file was not saved: %s. Your edits are kept.", failure);
    } else {
        designer_notify(designer, "%s",
                        is_unsaved ? "Saved. Reload the file in your editor."
                                   : "There is nothing to save.");
    }
}

#include "game/catalogue/filing.h"

#include "engine/base/hash.h"
#include "game/catalogue/catalogue.h"
#include "game/catalogue/first_campaign.h"
#include "game/profile/play_hash.h"

// Of a file's name in its folder of runs, whose own name must still be a legal one.
enum { MOST_STEM_BYTES = 100, MOST_SLUG_BYTES = 32 };

Text filing_stem(const char *path) {
    Text name = system_file_name(path);
    text_strip_suffix(&name, ".level");
    return name;
}

Text filing_key(const char *path) {
    const Text stem = filing_stem(path);
    const int dash = text_find(stem, '-');
    int64_t number = 0;
    const bool is_numbered =
        dash > 0 && dash + 1 < stem.length && number_parse_whole(text_prefix(stem, dash), &number);
    // In `2-3` both numbers are its name.
    const Text rest = text_skip(stem, dash + 1);
    return is_numbered && !number_parse_whole(rest, &number) ? rest : stem;
}

const char *filing_slug(Arena *arena, Text title) {
    Buffer slug = {.arena = arena};
    for (bool is_apart = false; title.length > 0 && slug.length < MOST_SLUG_BYTES;) {
        const Codepoint next = unicode_fold(text_take_char(&title));
        const bool is_plain = (next >= 'a' && next <= 'z') || (next >= '0' && next <= '9');
        if (is_plain) {
            buffer_printf(&slug, "%s%c", is_apart && slug.length > 0 ? "-" : "", (char)next);
        }
        is_apart = !is_plain;
    }
    return slug.length > 0 ? buffer_text(&slug).chars : "untitled";
}

// Letter case and spacing mean nothing in a file, so they mean nothing here.
static uint32_t hash_words(uint32_t hash, Text words) {
    while (words.length > 0) {
        for (Text word = text_take_word(&words); word.length > 0;) {
            hash = hash_add(hash, unicode_fold(text_take_char(&word)));
        }
        hash = hash_add(hash, ' ');
    }
    return hash_add(hash, '\n');
}

const char *filing_pack_name(Arena *arena, const Pack *pack) {
    return arena_printf(arena, "pack-%s-%08x", filing_slug(arena, pack->name),
                        (unsigned)hash_words(hash_words(0, pack->name), pack->author));
}

static const char *name_in_pack(Arena *arena, const LevelEntry *entry) {
    return arena_printf(arena, "%s-%s-%08x", filing_pack_name(arena, entry->owner->pack),
                        filing_slug(arena, entry->key), (unsigned)hash_words(0, entry->key));
}

Text filing_record_name(Arena *arena, const LevelEntry *entry, const Level *level) {
    const PackEntry *owner = entry->owner;
    if (owner && !owner->is_campaign) {
        // Two people may each send a folder called `levels`, with a 1.level in it.
        const char *name = name_in_pack(arena, entry);
        return text_of(
            owner->pack->is_named || !level
                ? name
                : arena_printf(arena, "%s-%08x", name, (unsigned)level_play_hash(level)));
    }
    const Text key = filing_key(entry->file.path);
    if (first_campaign_has(entry)) {
        return text_of(arena_printf(arena, "%.*s-2", key.length, key.chars));
    }
    // A record's name is one word in a file of text, which a file's name need not be.
    Text words = key;
    if (owner && text_take_word(&words).length == key.length) {
        return key;
    }
    return level ? progress_name_by_play(arena, level) : text_of("");
}

Text filing_replay_name(Arena *arena, const Catalogue *catalogue, const LevelEntry *entry) {
    if (entry->is_generated) {
        return filing_generated_replay_name(arena, entry->file.path);
    }
    if (!entry->owner) {
        return filing_own_replay_name(arena, catalogue, entry->file.path);
    }
    return entry->owner->is_campaign ? filing_key(entry->file.path)
                                     : text_of(name_in_pack(arena, entry));
}

Text filing_own_replay_name(Arena *arena, const Catalogue *catalogue, const char *path) {
    // Seen from the player's own folder, a level stays where it is when the whole home moves.
    const char *place = NULL;
    if (catalogue->own_folder && !system_is_stream(path) &&
        !system_make_way_to(catalogue->own_folder)) {
        place = system_path_from(arena, catalogue->own_folder, path);
    }
    uint32_t hash = 0;
    for (const char *next = place ? place : path; *next != '\0'; next++) {
        hash = hash_add(hash, (unsigned char)*next);
    }
    const Text stem = text_clip(filing_stem(path), MOST_STEM_BYTES);
    return text_of(arena_printf(arena, "own-%.*s-%08x", stem.length, stem.chars, (unsigned)hash));
}

Text filing_generated_replay_name(Arena *arena, const char *path) {
    return text_of(arena_printf(arena, "heist-%.*s", TEXT_ARG(filing_stem(path))));
}

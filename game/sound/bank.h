// Every sound in assets/sounds. The generator writes from the same list.
#pragma once

#include "engine/mixer/clip.h"
#include "engine/text/report.h"
#include "game/level/guard_kinds.h"
#include "game/level/things.h"

typedef enum ClipId {
    CLIP_STEP_GRASS,
    CLIP_STEP_TALL_GRASS,
    CLIP_STEP_GRAVEL,
    CLIP_STEP_FLOOR,
    CLIP_STEP_WATER,
    CLIP_STEP_BRIDGE,
    CLIP_VAULT,
    CLIP_DROP,
    CLIP_CLAMBER,
    CLIP_THROW,
    CLIP_STONE_GRASS,
    CLIP_STONE_GRAVEL,
    CLIP_STONE_FLOOR,
    CLIP_STONE_WATER,
    CLIP_STONE_BRIDGE,
    CLIP_DOOR_LOCKED,
    CLIP_GUARD_QUERY,
    CLIP_GUARD_ALARM,
    CLIP_GUARD_ANSWER,
    CLIP_GUARD_GRUMBLE,
    CLIP_GUARD_SIGH,
    CLIP_GUARD_MURMUR,
    CLIP_GUARD_SNORE,
    CLIP_GUARD_WAKING,
    CLIP_GUARD_COUGH,
    CLIP_GUARD_GRUNT,
    CLIP_GUARD_GROAN,
    CLIP_SERVANT_CRY,
    CLIP_HOUND_PANT,
    CLIP_HOUND_SNIFF,
    CLIP_HOUND_GROWL,
    CLIP_HOUND_BARK,
    CLIP_HOUND_WHINE,
    CLIP_HORN,
    CLIP_WHISTLE,
    CLIP_SMOKE_THROW,
    CLIP_SMOKE_BURST,
    CLIP_SMOKE_HISS,
    CLIP_COSH,
    CLIP_FALL,
    CLIP_POCKET,
    CLIP_HIDE_IN,
    CLIP_HIDE_OUT,
    CLIP_HIDE_OPENED,
    CLIP_BELL,
    CLIP_ROPE_SLACK,
    CLIP_BAR,
    CLIP_STING,
    CLIP_METER,
    CLIP_CAUGHT,
    CLIP_WON,
    CLIP_REWIND,
    CLIP_MENU_MOVE,
    CLIP_MENU_CHOOSE,
    CLIP_MENU_BACK,
    CLIP_MENU_REFUSE,
    CLIP_WIND,
    CLIP_CRICKETS,
    CLIP_RAIN,
    CLIP_NIGHTJAR,
    CLIP_OWL,
    CLIP_MUSIC_THEME,
    CLIP_MUSIC_CALM,
    CLIP_MUSIC_SEARCH,
    CLIP_MUSIC_CHASE,
    // The rest are named in the tables: one for each state of a thing, and each guard's tread.
    CLIP_FIRST_THING,
    CLIP_FIRST_TREAD = CLIP_FIRST_THING + 2 * THING_KIND_COUNT,
    CLIP_COUNT = CLIP_FIRST_TREAD + GUARD_KIND_COUNT,
} ClipId;

enum { MOST_VARIANTS = 4 };

typedef struct ClipType {
    const char *name;
    int variants;
    bool seamless; // its end leads into its start
} ClipType;

// It has no variants if its table names no sound, or one that an earlier id has.
ClipType clip_type(ClipId id);

// CLIP_COUNT if there is none, or `name` is NULL.
ClipId clip_named(const char *name);

typedef struct Bank {
    Clip clips[CLIP_COUNT][MOST_VARIANTS];
} Bank;

const char *bank_path(Arena *arena, const char *assets_folder, ClipId id, int variant);

// A file that cannot be used gets a warning, and is silent.
const Bank *bank_load(Arena *arena, const char *assets_folder, Report *report);

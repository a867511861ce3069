#include "game/sound/bank.h"

#include "engine/audio/wav.h"
#include "engine/system/system.h"

static const ClipType FIXED_CLIPS[CLIP_FIRST_THING] = {
    [CLIP_STEP_GRASS] = {"step-grass", 4, false},
    [CLIP_STEP_TALL_GRASS] = {"step-tall-grass", 4, false},
    [CLIP_STEP_GRAVEL] = {"step-gravel", 4, false},
    [CLIP_STEP_FLOOR] = {"step-floor", 4, false},
    [CLIP_STEP_WATER] = {"step-water", 4, false},
    [CLIP_STEP_BRIDGE] = {"step-bridge", 4, false},
    [CLIP_VAULT] = {"vault", 1, false},
    [CLIP_DROP] = {"drop", 1, false},
    [CLIP_CLAMBER] = {"clamber", 1, false},
    [CLIP_THROW] = {"throw", 1, false},
    [CLIP_STONE_GRASS] = {"stone-grass", 1, false},
    [CLIP_STONE_GRAVEL] = {"stone-gravel", 1, false},
    [CLIP_STONE_FLOOR] = {"stone-floor", 1, false},
    [CLIP_STONE_WATER] = {"stone-water", 1, false},
    [CLIP_STONE_BRIDGE] = {"stone-bridge", 1, false},
    [CLIP_DOOR_LOCKED] = {"door-locked", 1, false},
    [CLIP_GUARD_QUERY] = {"guard-query", 2, false},
    [CLIP_GUARD_ALARM] = {"guard-alarm", 2, false},
    [CLIP_GUARD_ANSWER] = {"guard-answer", 1, false},
    [CLIP_GUARD_GRUMBLE] = {"guard-grumble", 1, false},
    [CLIP_GUARD_SIGH] = {"guard-sigh", 2, false},
    [CLIP_GUARD_MURMUR] = {"guard-murmur", 3, false},
    [CLIP_GUARD_SNORE] = {"guard-snore", 1, false},
    [CLIP_GUARD_WAKING] = {"guard-waking", 1, false},
    [CLIP_GUARD_COUGH] = {"guard-cough", 1, false},
    [CLIP_GUARD_GRUNT] = {"guard-grunt", 1, false},
    [CLIP_GUARD_GROAN] = {"guard-groan", 1, false},
    [CLIP_SERVANT_CRY] = {"servant-cry", 1, false},
    [CLIP_HOUND_PANT] = {"hound-pant", 1, false},
    [CLIP_HOUND_SNIFF] = {"hound-sniff", 1, false},
    [CLIP_HOUND_GROWL] = {"hound-growl", 1, false},
    [CLIP_HOUND_BARK] = {"hound-bark", 2, false},
    [CLIP_HOUND_WHINE] = {"hound-whine", 1, false},
    [CLIP_HORN] = {"horn", 1, false},
    [CLIP_WHISTLE] = {"whistle", 1, false},
    [CLIP_SMOKE_THROW] = {"smoke-throw", 1, false},
    [CLIP_SMOKE_BURST] = {"smoke-burst", 1, false},
    [CLIP_SMOKE_HISS] = {"smoke-hiss", 1, false},
    [CLIP_COSH] = {"cosh", 1, false},
    [CLIP_FALL] = {"fall", 1, false},
    [CLIP_POCKET] = {"pocket", 1, false},
    [CLIP_HIDE_IN] = {"hide-in", 1, false},
    [CLIP_HIDE_OUT] = {"hide-out", 1, false},
    [CLIP_HIDE_OPENED] = {"hide-opened", 1, false},
    [CLIP_BELL] = {"bell", 1, false},
    [CLIP_ROPE_SLACK] = {"rope-slack", 1, false},
    [CLIP_BAR] = {"bar", 1, false},
    [CLIP_STING] = {"sting", 1, false},
    [CLIP_METER] = {"meter", 1, true},
    [CLIP_CAUGHT] = {"caught", 1, false},
    [CLIP_WON] = {"won", 1, false},
    [CLIP_REWIND] = {"rewind", 1, true},
    [CLIP_MENU_MOVE] = {"menu-move", 1, false},
    [CLIP_MENU_CHOOSE] = {"menu-choose", 1, false},
    [CLIP_MENU_BACK] = {"menu-back", 1, false},
    [CLIP_MENU_REFUSE] = {"menu-refuse", 1, false},
    [CLIP_WIND] = {"wind", 1, true},
    [CLIP_CRICKETS] = {"crickets", 1, true},
    [CLIP_RAIN] = {"rain", 1, true},
    [CLIP_NIGHTJAR] = {"nightjar", 1, false},
    [CLIP_OWL] = {"owl", 1, false},
    [CLIP_MUSIC_THEME] = {"music-theme", 1, true},
    [CLIP_MUSIC_CALM] = {"music-calm", 1, true},
    [CLIP_MUSIC_SEARCH] = {"music-search", 1, true},
    [CLIP_MUSIC_CHASE] = {"music-chase", 1, true},
};

static const char *name_of(ClipId id) {
    if (id >= CLIP_FIRST_TREAD) {
        return GUARD_TYPES[id - CLIP_FIRST_TREAD].tread;
    }
    const int state = (int)id - CLIP_FIRST_THING;
    return state >= 0 ? THING_TYPES[state / 2].states[state % 2].sound : FIXED_CLIPS[id].name;
}

ClipId clip_named(const char *name) {
    for (ClipId id = 0; name && id < CLIP_COUNT; id++) {
        if (name_of(id) && text_is(text_of(name), name_of(id))) {
            return id;
        }
    }
    return CLIP_COUNT;
}

ClipType clip_type(ClipId id) {
    return id < CLIP_FIRST_THING ? FIXED_CLIPS[id]
                                 : (ClipType){name_of(id), clip_named(name_of(id)) == id, false};
}

const char *bank_path(Arena *arena, const char *assets_folder, ClipId id, int variant) {
    const ClipType type = clip_type(id);
    return type.variants > 1
               ? arena_printf(arena, "%s/sounds/%s-%d.wav", assets_folder, type.name, variant + 1)
               : arena_printf(arena, "%s/sounds/%s.wav", assets_folder, type.name);
}

const Bank *bank_load(Arena *arena, const char *assets_folder, Report *report) {
    Bank *bank = ARENA_NEW(arena, Bank, 1);
    const char *folder = arena_printf(arena, "%s/sounds", assets_folder);
    if (!system_is_folder(folder)) {
        report_file_warning(report, folder, "there is no such folder, so the game will be silent");
        return bank;
    }
    for (ClipId id = 0; id < CLIP_COUNT; id++) {
        for (int variant = 0; variant < clip_type(id).variants; variant++) {
            const char *path = bank_path(arena, assets_folder, id, variant);
            const char *failure = wav_load(arena, path, &bank->clips[id][variant]);
            if (failure) {
                report_file_warning(report, path, "this sound will be silent: %s", failure);
            }
        }
    }
    return bank;
}

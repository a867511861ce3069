#include "game/generate/story.h"

#include "game/generate/cast.h"

#include <string.h>

static const char *const STEMS[] = {"Alder",  "Ash",  "Barrow", "Black",  "Bram",  "Cold",  "Crow",
                                    "Elm",    "Fern", "Fox",    "Hazel",  "Heron", "Holly", "Kings",
                                    "Lark",   "Marl", "Mere",   "Oak",    "Otter", "Rook",  "Rush",
                                    "Sedge",  "Stan", "Teasel", "Wether", "Whin",  "Withy", "Wolf",
                                    "Yarrow", "Yew",  "Sallow"};
static const char *const ENDINGS[] = {"by",     "combe", "cote",  "den",  "ford", "ham",
                                      "holt",   "hope",  "hurst", "ley",  "low",  "stead",
                                      "thorpe", "ton",   "well",  "wick", "worth"};

enum { TITLES = 3 };
static const char *const TITLE_ENDS[SITE_KIND_COUNT][TITLES] = {
    [SITE_FARM] = {"Farm", "Grange", "Barton"},    [SITE_VILLAGE] = {"Green", "Cross", "Parva"},
    [SITE_ABBEY] = {"Abbey", "Priory", "Minster"}, [SITE_FORT] = {"Keep", "Fort", "Mount"},
    [SITE_PORT] = {"Quay", "Wharf", "Staithe"},    [SITE_MANOR] = {"Hall", "Manor", "Court"},
    [SITE_CAMP] = {"Camp", "Heath", "Field"}};

static const char *const SMALL_TALK[] = {
    "Nothing ever happens on my watch. I take some pride in that.",
    "They say the Nightjar was seen at market. By whom, they do not say.",
    "If I were a thief I would come tonight. It is a good thing I am not.",
    "Eleven years, and I have challenged one badger.",
    "A penny a night, less the candle.",
    "I could have been a thatcher. Indoors by dark, thatchers.",
    "The left boot lets in water. The right one keeps it.",
    "Mother thinks I am a captain. It seemed kinder.",
    "I counted the steps once. Now I cannot stop.",
    "It is not the dark I mind. It is what it might be hiding.",
    "Double the watch, he said. So I am to look twice.",
    "That bird again. It only sings when I have turned round.",
    "I am owed since Lammas. I guard it all the same.",
    "Somebody has had my cheese. That is how it starts.",
    "My feet went to sleep an hour ago. I envy them.",
    "We had a drill for thieves. Nobody found the drill.",
    "I do not hold with it, what goes on here. But it is dry work."};

// The words of a heist are drawn by their own numbers, so that asking changes nothing.
static int draw(const Heist *heist, int which, int count) {
    const uint32_t seed = hash_add(heist->seed.number, heist->seed.difficulty);
    return (int)(hash_add(seed, which) % (uint32_t)count);
}

const char *story_noun(Arena *arena, const char *name) {
    Buffer noun = {.arena = arena};
    for (const char *c = name; *c && !(c[0] == '-' && c[1] >= '0' && c[1] <= '9'); c++) {
        buffer_append_char(&noun, *c == '-' ? ' ' : (Codepoint)*c);
    }
    return buffer_text(&noun).chars;
}

static const char *area_noun(Arena *arena, const Heist *heist, int area) {
    return story_noun(arena, site_area(&heist->site, area)->name);
}

static const char *entrance_noun(Arena *arena, const Heist *heist, Entrance entrance) {
    const int doorway = heist->site.entrances[entrance];
    return doorway == NO_DOORWAY ? "jetty"
                                 : story_noun(arena, heist->site.doorways.items[doorway].name);
}

static const char *direction_of(const Heist *heist, Point place) {
    return direction_name(bearing_whole_degrees(bearing_between(heist->site.centre, place)));
}

const char *story_title(Arena *arena, const Heist *heist) {
    return arena_printf(arena, "%s%s %s", STEMS[draw(heist, 0, COUNT_OF(STEMS))],
                        ENDINGS[draw(heist, 1, COUNT_OF(ENDINGS))],
                        TITLE_ENDS[heist->kind][draw(heist, 2, TITLES)]);
}

// A sentence to follow one about the vault.
static const char *lock_sentence(Arena *arena, const Heist *heist) {
    if (heist->lock == LOCK_NONE) {
        return "";
    }
    const char *room =
        arena_printf(arena, "%s, to the %s", area_noun(arena, heist, heist->key.area),
                     direction_of(heist, site_area(&heist->site, heist->key.area)->axes.origin));
    const char *holder = heist->cast[heist->key_holder].name;
    return heist->lock == LOCK_LEVER
               ? arena_printf(arena, " Its bar is lifted by a lever in the %s.", room)
           : heist->lock == LOCK_KEY_ON_TABLE ? arena_printf(arena, " The key is in the %s.", room)
           : heist->lock == LOCK_KEY_ON_SLEEPER
               ? arena_printf(arena, " %s sleeps on the key in the %s.", holder, room)
               : arena_printf(arena, " %s wears the key in the %s.", holder, room);
}

const char *story_brief(Arena *arena, const Heist *heist) {
    const char *reason = heist->prize->reason;
    const char *place = strstr(reason, "%s");
    const char *way = heist->site.has_jetty ? "by boat from the jetty"
                                            : arena_printf(arena, "by the %s road",
                                                           direction_of(heist, heist->site.exit));
    return arena_printf(arena, "%.*s%s%s Take the %s from the %s.%s Leave %s.",
                        (int)(place - reason), reason, story_title(arena, heist), place + 2,
                        heist->prize->kind, area_noun(arena, heist, heist->vault.area),
                        lock_sentence(arena, heist), way);
}

const char *story_of_theft(Arena *arena, const Heist *heist) {
    static const char *const OPENINGS[] = {"A hidden wire jangles.", "The watch is changing.",
                                           "A board creaks, and the place stirs."};
    const char *far = entrance_noun(arena, heist, ENTRANCE_FAR);
    Buffer words = {.arena = arena};
    buffer_printf(&words, "%s", OPENINGS[draw(heist, 3, COUNT_OF(OPENINGS))]);
    if (heist->dark_lamps.count > 0) {
        buffer_printf(&words, " Lamps are lit outside.");
    }
    for (int i = 0; i < heist->duties.count; i++) {
        if (cast_has(heist, i) && heist->cast[i].is_woken) {
            buffer_printf(&words, " The hound wakes.");
        }
    }
    switch (heist->escape) {
    case ESCAPE_UNCHANGED:
        return heist->dark_lamps.count > 0 ? buffer_text(&words).chars : NULL;
    case ESCAPE_OPENED:
        buffer_printf(&words, " The front gate is barred, and the %s thrown open.", far);
        break;
    case ESCAPE_BY_WINCH:
        buffer_printf(&words, " The front gate is barred. A winch in the %s opens the %s.",
                      area_noun(arena, heist, heist->winch.area), far);
        break;
    case ESCAPE_SHUT:
        buffer_printf(&words, " The %s is barred, which leaves the long way round.", far);
        break;
    case ESCAPE_BY_BOAT:
        buffer_printf(&words, " The front gate is barred. Make for the boat.");
        break;
    }
    return buffer_text(&words).chars;
}

const char *story_of_duty(Arena *arena, const Heist *heist, const Duty *duty) {
    const char *area = area_noun(arena, heist, duty->area);
    const char *entrance = entrance_noun(arena, heist, duty->entrance);
    switch (duty->kind) {
    case DUTY_GATE:
        return arena_printf(arena, "keeps the %s", entrance);
    case DUTY_INNER_GATE:
        return arena_printf(arena, "watches the %s from within", entrance);
    case DUTY_ROAD:
        return arena_printf(arena, "walks the way to the %s", entrance);
    case DUTY_LOOKOUT:
        return "overlooks the road to the exit";
    case DUTY_CIRCUIT:
        return arena_printf(arena, "goes round the %s", area);
    case DUTY_DOORS:
        return "tries the doors";
    case DUTY_VAULT:
        return arena_printf(arena, "guards the %s", area_noun(arena, heist, heist->vault.area));
    case DUTY_WORK:
        return arena_printf(arena, "is busy in the %s", area);
    default:
        return arena_printf(arena, "sleeps in the %s", area);
    }
}

// What a guard knows by its duty, or NULL.
static const char *clue_of(Arena *arena, const Heist *heist, int index) {
    const Duty *duty = &heist->duties.items[index];
    const Site *site = &heist->site;
    const char *vault = area_noun(arena, heist, heist->vault.area);
    if (index == heist->key_holder) {
        return heist->lock == LOCK_KEY_ON_WORKER
                   ? arena_printf(arena, "The key to the %s never leaves my belt. Round the back.",
                                  vault)
               : heist->lock == LOCK_LEVER
                   ? arena_printf(arena, "Hang nothing on that lever. It opens the %s.", vault)
                   : arena_printf(arena, "Who left the key to the %s lying out? Well, I am here.",
                                  vault);
    }
    if (duty->kind == DUTY_GATE && duty->entrance == ENTRANCE_FRONT) {
        return arena_printf(
            arena, "Nobody gets by me. They use the %s, on the %s side.",
            entrance_noun(arena, heist, ENTRANCE_BACK),
            direction_of(heist, site->doorways.items[site->entrances[ENTRANCE_BACK]].place));
    }
    if (heist->cast[index].sent_to != NO_DUTY) {
        return "At the first sign of trouble I am to drop this and go out in the cold.";
    }
    if (duty->kind == DUTY_DOORS) {
        return arena_printf(arena, "All this for one %s, and no lock on the %s in the %s.",
                            heist->prize->kind, heist->extra->kind,
                            area_noun(arena, heist, heist->extra_loot.area));
    }
    if (duty->kind == DUTY_VAULT && heist->escape != ESCAPE_UNCHANGED) {
        return arena_printf(
            arena, "Let that %s stir an inch, and they bar the %s.", heist->prize->kind,
            entrance_noun(arena, heist,
                          heist->escape == ESCAPE_SHUT ? ENTRANCE_FAR : ENTRANCE_FRONT));
    }
    return NULL;
}

static bool can_talk(const Heist *heist, int duty) {
    const Duty *own = &heist->duties.items[duty];
    return cast_has(heist, duty) && own->kind != DUTY_SLEEP &&
           heist->cast[duty].kind != GUARD_HOUND;
}

const char *story_talk(Arena *arena, const Heist *heist, int duty) {
    enum { MOST_SMALL_TALK = 3 };
    if (!can_talk(heist, duty)) {
        return NULL;
    }
    const char *clue = clue_of(arena, heist, duty);
    int chatter = 0;
    for (int i = 0; i < duty; i++) {
        const char *earlier = can_talk(heist, i) ? clue_of(arena, heist, i) : "";
        clue = clue && earlier && strcmp(clue, earlier) == 0 ? "" : clue;
        chatter += !earlier;
    }
    if (clue) {
        return *clue ? clue : NULL;
    }
    const int count = COUNT_OF(SMALL_TALK);
    return chatter < MOST_SMALL_TALK && heist->cast[duty].kind != GUARD_SERVANT
               ? SMALL_TALK[(draw(heist, 4, count) + chatter * (1 + draw(heist, 5, count - 1))) %
                            count]
               : NULL;
}

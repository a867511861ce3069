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
    "I do not hold with it, what goes on here. But it is dry work.",
    "The last man on this post saw something. They let him go.",
    "Halt, who goes there. I have been practising.",
    "This helmet was my father's. He had a bigger head.",
    "Four hours to the bread. I can smell it already.",
    "If it moves, challenge it. If it does not, count it.",
    "I asked for a stool. They are considering it.",
    "My wife says I talk in my sleep. On duty, that is a worry.",
    "Somebody should be watching this place, I said. And here I am.",
    "There is a moth that does this round with me. Never misses.",
    "I was told there would be a dog.",
    "Whatever it is we are guarding, I hope it is grateful.",
    "Twice round, then a think. That is the system."};

enum {
    DRAW_STEM,
    DRAW_ENDING,
    DRAW_TITLE,
    DRAW_OPENING,
    DRAW_LIGHTING,
    DRAW_TALK,
    DRAW_TALK_STRIDE,
    DRAW_CLUES
};

// The words of a heist are drawn by their own numbers, so that asking changes nothing.
static int draw(const Heist *heist, int which, int count) {
    const uint32_t seed = hash_add(heist->seed.number, heist->seed.difficulty);
    return (int)(hash_add(seed, which) % (uint32_t)count);
}

// Puts words in the place of a line's %s.
static const char *fill_in(Arena *arena, const char *line, const char *words) {
    const char *blank = strstr(line, "%s");
    return arena_printf(arena, "%.*s%s%s", (int)(blank - line), line, words, blank + 2);
}

const char *story_noun(Arena *arena, const char *name) {
    Buffer noun = {.arena = arena};
    for (const char *c = name; *c && !(c[0] == '-' && c[1] >= '0' && c[1] <= '9'); c++) {
        buffer_append_char(&noun, *c == '-' ? ' ' : (Codepoint)*c);
    }
    return buffer_text(&noun).chars;
}

static const char *direction_of(const Heist *heist, Point place) {
    return direction_name(bearing_whole_degrees(bearing_between(heist->site.centre, place)));
}

static bool has_twin(const Site *site, int area) {
    for (int i = 0; i < site->areas.count; i++) {
        if (i != area && site_area(site, i)->purpose == site_area(site, area)->purpose) {
            return true;
        }
    }
    return false;
}

// Such as "kitchen", or "east tower" where there are several.
static const char *area_noun(Arena *arena, const Heist *heist, int index) {
    const SiteArea *area = site_area(&heist->site, index);
    const char *noun = story_noun(arena, area->name);
    return has_twin(&heist->site, index)
               ? arena_printf(arena, "%s %s", direction_of(heist, area->axes.origin), noun)
               : noun;
}

static const char *entrance_noun(Arena *arena, const Heist *heist, Entrance entrance) {
    const int doorway = heist->site.entrances[entrance];
    return doorway == NO_DOORWAY ? "jetty"
                                 : story_noun(arena, heist->site.doorways.items[doorway].name);
}

const char *story_title(Arena *arena, const Heist *heist) {
    return arena_printf(arena, "%s%s %s", STEMS[draw(heist, DRAW_STEM, COUNT_OF(STEMS))],
                        ENDINGS[draw(heist, DRAW_ENDING, COUNT_OF(ENDINGS))],
                        TITLE_ENDS[heist->kind][draw(heist, DRAW_TITLE, TITLES)]);
}

// A sentence to follow one about the vault.
static const char *lock_sentence(Arena *arena, const Heist *heist) {
    if (heist->lock == LOCK_NONE) {
        return "";
    }
    const int area = heist->key.area;
    const char *room = area_noun(arena, heist, area);
    if (!has_twin(&heist->site, area)) {
        room = arena_printf(arena, "%s, on the %s side", room,
                            direction_of(heist, site_area(&heist->site, area)->axes.origin));
    }
    const char *holder = heist->cast[heist->key_holder].name;
    return heist->lock == LOCK_LEVER
               ? arena_printf(arena, " Its bar is lifted by a lever in the %s.", room)
           : heist->lock == LOCK_KEY_ON_TABLE ? arena_printf(arena, " The key is in the %s.", room)
           : heist->lock == LOCK_KEY_ON_SLEEPER
               ? arena_printf(arena, " %s sleeps on the key in the %s.", holder, room)
               : arena_printf(arena, " %s wears the key in the %s.", holder, room);
}

const char *story_brief(Arena *arena, const Heist *heist) {
    const char *way = heist->site.has_jetty ? "by boat from the jetty"
                                            : arena_printf(arena, "by the %s road",
                                                           direction_of(heist, heist->site.exit));
    return arena_printf(arena, "%s Take the %s from the %s.%s Leave %s.",
                        fill_in(arena, heist->prize->reason, story_title(arena, heist)),
                        heist->prize->kind, area_noun(arena, heist, heist->vault.area),
                        lock_sentence(arena, heist), way);
}

const char *story_of_theft(Arena *arena, const Heist *heist) {
    static const char *const OPENINGS[] = {"A hidden wire jangles.",
                                           "The watch is changing.",
                                           "A board creaks, and the place stirs.",
                                           "Somewhere a small bell rings.",
                                           "A goose gives the alarm.",
                                           "A voice calls the hour."};
    static const char *const LIGHTINGS[] = {"Lamps are lit outside.", "Torches flare in the yard.",
                                            "The lamps go up, one by one."};
    const char *far = entrance_noun(arena, heist, ENTRANCE_FAR);
    Buffer words = {.arena = arena};
    buffer_printf(&words, "%s", OPENINGS[draw(heist, DRAW_OPENING, COUNT_OF(OPENINGS))]);
    if (heist->dark_lamps.count > 0) {
        buffer_printf(&words, " %s", LIGHTINGS[draw(heist, DRAW_LIGHTING, COUNT_OF(LIGHTINGS))]);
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
        buffer_printf(&words, " The %s is barred. That leaves the front gate, or the %s.", far,
                      entrance_noun(arena, heist, ENTRANCE_BACK));
        break;
    case ESCAPE_BY_BOAT:
        buffer_printf(&words, " The front gate is barred, and the watch makes for the jetty.");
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

typedef enum Clue {
    CLUE_POCKET,
    CLUE_LEVER,
    CLUE_TABLE,
    CLUE_BACK_WAY,

    CLUE_EXTRA,
    CLUE_BARRING,
    CLUE_COUNT
} Clue;

enum { WORDINGS = 4 };

static const char *const CLUES[CLUE_COUNT][WORDINGS] = {
    [CLUE_POCKET] = {"The key to the %s hangs behind me, where I cannot lose it.",
                     "One key to the %s, and I have it. I think. I cannot see my own belt.",
                     "When I am working I hear nothing. So they gave me the key to the %s.",
                     "That key to the %s has worn a hole in my back."},
    [CLUE_LEVER] = {"Hang nothing on that lever. It opens the %s.",
                    "No keyhole on the %s, so nobody can pick it. Just the lever, in here.",
                    "I leant on that lever once, and they had to count the whole %s.",
                    "A lever in here for a door on the %s. He paid a man for that."},
    [CLUE_TABLE] = {"Who left the key to the %s lying out? Well, I am here.",
                    "I shall put the key to the %s away when I have finished this.",
                    "The key to the %s is safest in plain sight, he says.",
                    "That is not a paperweight. That is the key to the %s."},
    [CLUE_BACK_WAY] = {"Nobody gets by me. They use the %s.",
                       "I have told them about the %s. It is on a list.",
                       "One man for the gate, and none to spare for the %s.",
                       "When I am late I come in by the %s. It is never noticed."},
    [CLUE_EXTRA] = {"All these doors to try, and never a lock on the %s.",
                    "There is something in the %s that is in no inventory.",
                    "If I were a thief I would look in the %s as well.",
                    "Not all that is worth having is under guard. Ask in the %s."},
    [CLUE_BARRING] = {"Let that thing stir an inch, and they bar the %s.",
                      "Anyone may come in. It is going out by the %s that we put a stop to.",
                      "They have oiled the bar on the %s. It drops in a moment now.",
                      "First thing we do is shut the %s. Then we panic."}};

static const char *clue_line(Arena *arena, const Heist *heist, Clue clue, const char *words) {
    return fill_in(arena, CLUES[clue][draw(heist, DRAW_CLUES + (int)clue, WORDINGS)], words);
}

// What a guard knows by its duty, or NULL.
static const char *clue_of(Arena *arena, const Heist *heist, int index) {
    const Duty *duty = &heist->duties.items[index];
    const Site *site = &heist->site;
    if (index == heist->key_holder) {
        const Clue clue = heist->lock == LOCK_KEY_ON_WORKER ? CLUE_POCKET
                          : heist->lock == LOCK_LEVER       ? CLUE_LEVER
                                                            : CLUE_TABLE;
        return clue_line(arena, heist, clue, area_noun(arena, heist, heist->vault.area));
    }
    if (duty->kind == DUTY_GATE && duty->entrance == ENTRANCE_FRONT) {
        const Point back = site->doorways.items[site->entrances[ENTRANCE_BACK]].place;
        return clue_line(arena, heist, CLUE_BACK_WAY,
                         arena_printf(arena, "%s on the %s side",
                                      entrance_noun(arena, heist, ENTRANCE_BACK),
                                      direction_of(heist, back)));
    }
    if (duty->kind == DUTY_DOORS) {
        return clue_line(arena, heist, CLUE_EXTRA, area_noun(arena, heist, heist->extra_loot.area));
    }
    if (duty->kind == DUTY_VAULT && heist->escape != ESCAPE_UNCHANGED) {
        return clue_line(arena, heist, CLUE_BARRING,
                         entrance_noun(arena, heist, heist_barred_entrance(heist)));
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
    // It is a prime, so no stride comes back to a line.
    const int count = COUNT_OF(SMALL_TALK);
    return chatter < MOST_SMALL_TALK && heist->cast[duty].kind != GUARD_SERVANT
               ? SMALL_TALK[(draw(heist, DRAW_TALK, count) +
                             chatter * (1 + draw(heist, DRAW_TALK_STRIDE, count - 1))) %
                            count]
               : NULL;
}

#include "game/language/glossary.h"

static const Gloss LEVEL_STATEMENTS[] = {
    {"nightjar level VERSION",
     "The header. The version chooses the statements that are allowed, and the rules.", NULL},
    {"map",
     "Starts the map. Up to 'end', each line is a row and each word a cell: a terrain, any height "
     "from 0 to 9, and any mark.",
     NULL},
    {"end", "Ends the map.", NULL},
    {"name TEXT", "The level's title.", NULL},
    {"brief TEXT", "The mission, which the player reads before play starts.", NULL},
    {"after TEXT", "What the player reads after a win.", NULL},
    {"seed N", "Varies the scenery, and never the play.", NULL},
    {"ground NAME", "The backdrop beyond the map: one of the game's, or NAME.png beside the level.",
     NULL},
    {"season NAME", "The season of the scenery; summer if absent.", NULL},
    {"sky NAME", "The colour of the night; moon if absent.", NULL},
    {"weather NAME", "What drifts through the air; clear if absent. It never changes play.", NULL},
    {"place NAME PLACE", "Names a place: a cell as 3,2, a corner as 3,2:ne, or a point as (3.5 2).",
     NULL},
    {"start PLACE", "Where the player starts, as the mark @ does.", NULL},
    {"exit PLACE", "A way out, as the mark > is.", NULL},
    {"loot NAME PLACE [as KIND] [optional] [called TEXT]",
     "Something to steal, as the mark $ is. With 'on GUARD' for its place, it hangs on a belt.",
     NULL},
    {"key NAME PLACE",
     "Opens the doors that are locked with it. With 'on GUARD' for its place, it hangs on a belt.",
     NULL},
    {"room NAME PLACE PLACE... [walls MATERIAL] [floor MATERIAL] [roof MATERIAL]",
     "Closed walls through the places, with a floor and a roof. Two places are opposite corners of "
     "a rectangle. Its name is then a place, its middle.",
     NULL},
    {"wall [low] PLACE PLACE... [of MATERIAL]", "A wall through the places.", NULL},
    {"door PLACE [width W] [locked KEY] [open] [barred] [name NAME]",
     "A door in the nearest wall; or, with two places, between those. It starts shut.", NULL},
    {"window PLACE [width W]",
     "Stops bodies, stones and noise, but lets sight and light through. It goes in the nearest "
     "wall, or between two places.",
     NULL},
    {"gap PLACE [width W]", "A hole in the nearest wall, or between two places.", NULL},
    {"prop KIND PLACE [face DIRECTION]",
     "Furniture, a cart or the like. It faces south unless told.", NULL},
    {"kind NAME CLASS WIDTH [DEPTH]",
     "A kind of prop of the level's own, drawn with NAME.png from beside it. It is round unless it "
     "has a depth.",
     NULL},
    {"lamp PLACE [radius R] [as KIND] [dark] [name NAME]",
     "A light, in which a crouch no longer hides the player from a far guard. The player can douse "
     "it.",
     NULL},
    {"bell PLACE [name NAME]",
     "A servant runs to ring it, and then every guard searches. The player can cut its rope.",
     NULL},
    {"lever NAME PLACE", "The player can pull it once, for a 'when pulled'.", NULL},
    {"guard NAME [as KIND] at|loop|pace STOP... [asleep] [delay TIME]",
     "A guard and its round. A stop is PLACE [wait TIME] [face DIRECTION].", NULL},
    {"when EVENT then ACTION",
     "Acts on an event, once in a run. Repeat the event for a second action.", NULL},
    {"talk GUARD TEXT", "A line that the player overhears once, near the guard while it is calm.",
     NULL},
    {"hint PLACE TEXT",
     "Shown within about two hexes of the place. An action in braces, such as {crouch}, becomes "
     "the player's key.",
     NULL},
    {"challenge KIND", "Offers a harder way to win.", NULL},
    {"par TIME", "The time to beat.", NULL},
    {"set NAME VALUE [for GUARD]", "Changes a tuning number, for the level or for one guard.",
     NULL},
    {"stones N", "How many stones the player has to throw.", NULL},
    {"smoke N", "How many pots of smoke the player has.", NULL},
    {"coshes N", "How many guards the player can lay out.", NULL},
    {"whistle", "Lets the player whistle, to draw a guard.", NULL},
};

static const Gloss LEVEL_KEYWORDS[] = {
    {"low", "It is low cover, which the player can vault.", "wall"},
    {"of MATERIAL", "What the wall looks to be made of; stone if absent.", NULL},
    {"round PLACE radius R", "The room is a circle about the place.", NULL},
    {"radius R", "In hexes.", NULL},
    {"walls MATERIAL", "What the walls look to be made of, which also picks a floor and a roof.",
     NULL},
    {"floor MATERIAL",
     "It covers tall grass, gravel and water. With 'none' the room keeps the map's ground.", NULL},
    {"roof MATERIAL", "A roof is only drawn, and never changes what is seen.", NULL},
    {"width W", "In hexes; 1.2 if absent.", NULL},
    {"locked KEY", "The player needs this key to open it.", NULL},
    {"open", "The door starts open.", "door"},
    {"barred", "Only an event opens it.", NULL},
    {"name NAME", "What events and replays call it.", NULL},
    {"dark", "It starts out, and only an event lights it.", NULL},
    {"as KIND", "The kind of guard; a watchman if absent.", "guard"},
    {"as KIND", "What it looks like, which never changes play.", NULL},
    {"optional", "A win does not need it.", NULL},
    {"called TEXT", "What the player is told they have taken. It takes the rest of the line.",
     NULL},
    {"on GUARD", "It hangs on this guard's belt, until the player picks the pocket.", NULL},
    {"at PLACE face DIRECTION", "Stands sentry.", NULL},
    {"loop STOP...", "Walks from stop to stop, and from the last to the first.", NULL},
    {"pace STOP...", "Walks to the last stop, and back the same way.", NULL},
    {"wait TIME", "How long the guard stays at this stop, once it has turned.", NULL},
    {"face DIRECTION", "Which way it looks: a point of the compass, or a bearing such as 120deg.",
     NULL},
    {"asleep", "Wakes at a noise, and later dozes off again at its first stop.", NULL},
    {"delay TIME", "Holds the guard at its first stop for so long, once.", NULL},
    {"for GUARD", "Changes the number for this guard alone.", NULL},
    {"taken LOOT", "Fires when the player takes it.", NULL},
    {"entered ROOM", "Fires when the player is inside it.", NULL},
    {"pulled LEVER", "Fires when the player pulls it.", NULL},
    {"alarm", "Fires when any bell rings.", NULL},
    {"then ACTION", "What the event does.", NULL},
    {"open DOOR", "Opens it, even if it is locked or barred.", NULL},
    {"shut DOOR", "Shuts and bars it, once the doorway is clear.", NULL},
    {"light LAMP", "Lights it.", NULL},
    {"douse LAMP", "Puts it out, and no guard relights it.", NULL},
    {"wake GUARD", "Wakes a sleeper for good.", NULL},
    {"send GUARD at|loop|pace STOP...", "Wakes the guard, and gives it a new round.", NULL},
    {"ring BELL", "Rings it, unless its rope is cut.", NULL},
    {"say TEXT", "Shows the line.", NULL},
};

static const Gloss LEVEL_CHOICES[] = {
    {"watchman", "The usual guard, with the level's own numbers.", "guard"},
    {"lantern", "Carries a light, which is lamplight to every guard.", "guard"},
    {"hound", "Smells the player and follows the trail. It opens no door, and runs after a stone.",
     "guard"},
    {"lookout", "Sees far, never leaves its round, ignores lures, and sounds a horn.", "guard"},
    {"servant", "Catches nobody, and runs for the nearest bell or guard.", "guard"},
    {"lord", "Slow, with a wide cone. Catches nobody, but shouts and makes for a bell or guard.",
     "guard"},
    {"flat", "It is only drawn.", "kind"},
    {"low", "Stops bodies, and is low cover.", "kind"},
    {"tall", "Stops bodies, sight, light and stones.", "kind"},
    {"hide", "It is tall, and the player can hide in it.", "kind"},
};

static const Gloss REPLAY_STATEMENTS[] = {
    {"nightjar replay 1", "The header.", NULL},
    {"level PATH",
     "The level to play, relative to this file. Or write its text between 'level begin' and 'level "
     "end'.",
     NULL},
    {"rules N", "The version of the rules; the level's if absent.", NULL},
    {"rewinds N", "How often the player rewound.", NULL},
    {"set NAME VALUE [for GUARD]",
     "Changes a tuning number for this run. It comes before the steps.", NULL},
    {"start at PLACE",
     "The player starts here. It comes before any step, and such a run is never a proof.", NULL},
    {"include PATH", "Runs another replay's steps as if they stood here.", NULL},
    {"walk DIRECTION TIME | to PLACE", "Moves at a walk.", NULL},
    {"run DIRECTION TIME | to PLACE", "Moves at a run, which guards hear from afar.", NULL},
    {"crouch DIRECTION TIME | to PLACE | TIME | until EXPECTATION",
     "Moves or keeps still, crouched.", NULL},
    {"wait TIME | until EXPECTATION", "Keeps still, standing.", NULL},
    {"use", "Acts on the nearest thing in reach, on the first tick of the next movement or wait.",
     NULL},
    {"throw PLACE", "Throws a stone. It is timed like 'use'.", NULL},
    {"smoke PLACE", "Throws a pot of smoke. It is timed like 'use'.", NULL},
    {"whistle", "Whistles. It is timed like 'use'.", NULL},
    {"cosh", "Lays out the nearest guard, from behind. It is timed like 'use'.", NULL},
    {"expect EXPECTATION", "The replay fails unless this holds.", NULL},
    {"checkpoint HASH HASH HASH [TRAIL]",
     "Hashes of the player, the guards and the world, which the run must match.", NULL},
    {"recording begin|end",
     "The game wrote all between these two lines, and the seal shows any change to it.", NULL},
};

static const Gloss REPLAY_KEYWORDS[] = {
    {"to PLACE", "Heads straight there, and fails if it comes no nearer for a second.", NULL},
    {"until EXPECTATION [within TIME]", "Keeps still until this holds.", NULL},
    {"within TIME", "How long to wait before failing; 60s if absent.", NULL},
    {"for GUARD", "Changes the number for this guard alone.", NULL},
    {"not EXPECTATION", "That does not hold.", NULL},
    {"won", "The player has left with the loot.", NULL},
    {"caught", "A guard has caught the player.", NULL},
    {"playing", "The run has not ended.", NULL},
    {"seen [by GUARD]", "Some guard's meter has been full.", NULL},
    {"by GUARD", "It was this guard's.", NULL},
    {"unseen", "No guard's meter has been full.", NULL},
    {"at PLACE", "Where the player starts.", "start"},
    {"at PLACE", "The player, or the guard, is within half a hex of it.", NULL},
    {"hidden", "The player is in a hiding place.", NULL},
    {"loot N", "So many pieces have been taken.", NULL},
    {"key KEY", "The player holds it.", NULL},
    {"stones N", "So many are left.", NULL},
    {"smoke N", "So many pots are left.", NULL},
    {"coshes N", "So many blows are left.", NULL},
    {"guard GUARD calm|suspicious|searching|chasing|asleep|at PLACE|facing DIRECTION",
     "What the guard is doing.", NULL},
    {"facing DIRECTION", "The guard looks within 22.5 degrees of that way.", NULL},
    {"asleep", "The guard is asleep or laid out.", NULL},
    {"door DOOR open|shut|barred", "Its state. A place near it may stand for its name.", NULL},
    {"lamp LAMP lit|dark", "Its state. A place near it may stand for its name.", NULL},
    {"bell BELL whole|cut", "The state of its rope. A place near it may stand for its name.", NULL},
    {"lever LEVER up|pulled", "Its state.", NULL},
    {"alarm", "A bell has rung.", NULL},
    {"time under TIME", "Less time than that has passed.", NULL},
    {"challenge KIND", "The run is a win that meets this challenge.", NULL},
};

typedef struct Glosses {
    const Gloss *rows;
    int count;
} Glosses;

#define GLOSSES(rows) ((Glosses){(rows), COUNT_OF(rows)})

// With an empty `opening`, any statement will do.
static const Gloss *find(Glosses glosses, Text opening, Text word) {
    for (int i = 0; i < glosses.count; i++) {
        const Gloss *gloss = &glosses.rows[i];
        Text usage = text_of(gloss->usage);
        if (text_compare(text_take_word(&usage), word) == 0 &&
            (!gloss->within || opening.length == 0 || text_is(opening, gloss->within))) {
            return gloss;
        }
    }
    return NULL;
}

const Gloss *glossary_find(Language language, Text statement, Text word) {
    const bool is_opening = word.chars == statement.chars;
    const Text opening = text_take_word(&statement);
    if (language == LANGUAGE_REPLAY) {
        return find(is_opening ? GLOSSES(REPLAY_STATEMENTS) : GLOSSES(REPLAY_KEYWORDS), opening,
                    word);
    }
    const Gloss *gloss =
        find(is_opening ? GLOSSES(LEVEL_STATEMENTS) : GLOSSES(LEVEL_KEYWORDS), opening, word);
    return gloss || is_opening ? gloss : find(GLOSSES(LEVEL_CHOICES), opening, word);
}

bool glossary_has_level_keyword(Text word) {
    return find(GLOSSES(LEVEL_STATEMENTS), (Text){0}, word) ||
           find(GLOSSES(LEVEL_KEYWORDS), (Text){0}, word);
}

#include "game/level/actions.h"

const ActionType ACTION_TYPES[ACTION_COUNT] = {
    [ACTION_NORTH] = {"up", "Move up"},
    [ACTION_WEST] = {"left", "Move left"},
    [ACTION_SOUTH] = {"down", "Move down"},
    [ACTION_EAST] = {"right", "Move right"},
    [ACTION_FOLLOW] = {"follow", "Move to the pointer"},
    [ACTION_RUN] = {"run", "Run"},
    [ACTION_CROUCH] = {"crouch", "Crouch"},
    [ACTION_USE] = {"use", "Use"},
    [ACTION_THROW] = {"throw", "Throw"},
    [ACTION_LOB] = {"lob", "Throw, aiming by keys"},
    [ACTION_CANCEL] = {"cancel", "Cancel a throw"},
    [ACTION_REWIND] = {"rewind", "Rewind"},
    [ACTION_RETRY] = {"retry", "Start again"},
    [ACTION_WHY] = {"why", "Why was I seen?"},
    [ACTION_GHOST] = {"best-run", "Show the best run"},
    [ACTION_PAUSE] = {"pause", "Pause"},
    [ACTION_QUIT] = {"leave", "Leave, when paused"},
    [ACTION_DEBUG] = {"rays", "Show sight's rays"},
};

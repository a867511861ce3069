// The keys and loot that hang on a guard's belt, until the thief takes them.
#pragma once

#include "game/view/puppet.h"

// Adds those of the puppet's actor, in front of all else, so that they show from every side.
void belt_add(Puppet *puppet);

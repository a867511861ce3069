#include "tools/bench/sight/peer.h"

const PeerLibrary *const PEER = NULL;

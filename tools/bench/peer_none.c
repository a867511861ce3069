#include "tools/bench/peer.h"

const PeerLibrary *const PEER = NULL;

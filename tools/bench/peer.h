// CGAL's exact triangular expansion, which the sight benchmark measures beside the fan.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Peer Peer;

typedef struct PeerPoint {
    double x, y;
} PeerPoint;

// `ends` holds two points for each wall.
Peer *peer_build(const PeerPoint *ends, size_t wall_count);
void peer_free(Peer *peer);

// Finds the face that an eye is in, which is left out of CGAL's time. Returns the eye's number, or
// -1 if it is on a wall or outside the map.
int peer_add_eye(Peer *peer, PeerPoint eye);

void peer_cast(Peer *peer, int eye);

// Of the latest cast.
double peer_area(const Peer *peer);

#ifdef __cplusplus
}
#endif

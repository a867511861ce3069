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

typedef struct PeerLibrary {
    // `ends` holds two points for each wall.
    Peer *(*build)(const PeerPoint *ends, size_t wall_count);
    void (*release)(Peer *peer);
    // Finds the face that an eye is in, which is left out of CGAL's time. Returns the eye's number,
    // or -1 if it is on a wall or outside the map.
    int (*add_eye)(Peer *peer, PeerPoint eye);
    void (*cast)(Peer *peer, int eye);
    double (*area)(const Peer *peer); // of the latest cast
} PeerLibrary;

// NULL in a build without CGAL.
extern const PeerLibrary *const PEER;

#ifdef __cplusplus
}
#endif

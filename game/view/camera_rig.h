// Where the camera goes while it follows the thief. It slides where the player looks, and keeps in
// the picture every guard whose cone or smell is near the thief.
//
// A change of scale has all the ground baked again, so the camera pans where it can. A level whose
// guards see far is shown wider throughout, and the view draws back only between two guards who
// will not both fit.
#pragma once

#include "game/sim/state.h"
#include "game/view/camera.h"

typedef enum ViewEdge { VIEW_WEST, VIEW_EAST, VIEW_NORTH, VIEW_SOUTH, VIEW_EDGE_COUNT } ViewEdge;

// A need that is remembered for a while, so that the camera does not sway with a guard's head.
typedef struct Lingering {
    double hexes;
    double seconds_left;
} Lingering;

// A zeroed CameraRig is ready.
typedef struct CameraRig {
    Vec look; // which way the player is looking, at most 1 long. It is for the caller to set
    double look_seconds;             // left of coming back from a look
    Vec shift;                       // of the camera, from where it would be if it only followed
    Lingering room[VIEW_EDGE_COUNT]; // that guards need, from the thief to each edge
    Lingering span;                  // the same from edge to edge
} CameraRig;

typedef struct CameraSubject {
    const Stage *stage;
    const State *state;
    Vec position; // of the thief, as drawn
    Vec lead;     // from there to the middle of the picture, all else aside
    bool is_calm; // a look is then a cut, and the camera rests for longer
} CameraSubject;

// The hexes that a picture must span each way, to hold the thief and any one guard who is near.
double camera_rig_least_span(const Stage *stage);

// Whether a guard's cone or smell comes within a hex of the thief.
bool camera_rig_guard_is_near(const Stage *stage, const State *state, int guard);

// Moves a camera on by `seconds`, and may change its scale. INFINITY jumps.
void camera_rig_follow(CameraRig *rig, Camera *camera, CameraSubject subject, double seconds);

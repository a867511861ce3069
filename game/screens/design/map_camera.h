// A camera that is panned and zoomed by hand.
#pragma once

#include "game/view/camera.h"

// A zeroed MapCamera fits the map once it is placed.
typedef struct MapCamera {
    Camera camera;
    Vec corner;     // of its picture, in the window's pixels
    double stretch; // window pixels to one of the picture's
    bool is_moved;  // by hand, so a new size does not fit the map again
} MapCamera;

// `area` is of the canvas.
void map_camera_place(MapCamera *map_camera, const Map *map, Rect area, double stretch);

void map_camera_fit(MapCamera *map_camera, const Map *map);

// Positions and offsets are in the window's pixels.
void map_camera_pan(MapCamera *map_camera, const Map *map, Vec offset);
// One step in (1) or out (-1), keeping what is at `anchor` there.
void map_camera_zoom(MapCamera *map_camera, const Map *map, int direction, Vec anchor);
Vec map_camera_to_world(const MapCamera *map_camera, Vec position);
bool map_camera_contains(const MapCamera *map_camera, Vec position);
Vec map_camera_middle(const MapCamera *map_camera);

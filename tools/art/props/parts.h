// Small models that several props share. Each stands on the point that it is given.
#pragma once

#include "tools/art/props/solids.h"

// A top of this size on four legs, with its surface `size.z` high.
void part_table(Solids *s, Finish top, Finish legs, Vec3 size);

// A raised border on an upright face: a door's panel, or a crate's battens. Its size is in x and z.
void part_frame(Solids *s, Finish finish, Vec3 base, Vec size, double width);

// Four sides and a floor.
void part_tray(Solids *s, Finish finish, Vec3 base, Vec3 size, double thickness);

// Its head is left open.
void part_staves(Solids *s, double radius, double height);

// Lying with its head to the front.
void part_cask(Solids *s, Vec3 centre, double radius, double length);

// Lying level, round the origin.
void part_wheel(Solids *s, Finish wood, double radius, double rim, int spokes);

void part_crate(Solids *s, Vec3 base, Vec3 size, double degrees);
void part_sack(Solids *s, Finish finish, Vec3 base, double radius, double height);
void part_log(Solids *s, Vec3 from, Vec3 to, double radius);
void part_basket(Solids *s, Finish fruit, Vec3 base, double radius, double height);
void part_heap(Solids *s, Finish fruit, Vec3 base, double radius, double fruit_radius);
void part_bucket(Solids *s, Vec3 base);
void part_mug(Solids *s, Vec3 base);
void part_jug(Solids *s, Finish finish, Vec3 base, double height);
void part_bottle(Solids *s, Vec3 base);
void part_plate(Solids *s, Finish finish, Vec3 base, double radius);
void part_loaf(Solids *s, Vec3 base, double degrees);
void part_fish(Solids *s, Vec3 base, double degrees);
void part_open_book(Solids *s, Vec3 base, double width);

// A heater shield, upright and facing the front.
void part_shield(Solids *s, Finish field, Vec3 centre, double width);

// Loose stalks that lie about a point.
void part_wisps(Solids *s, Vec3 centre, double from_radius, double to_radius, int count);

extern const Finish APPLE, CABBAGE, PUMPKIN, CHEESE, MEAT;

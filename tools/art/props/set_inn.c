// The furniture of an inn.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static void bar(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(1.21, 0.44, 0.26));
    solids_box(s, OAK, XYZ(0, 0, 0.26), XYZ(1.25, 0.5, 0.04));
    for (int side = -1; side <= 1; side += 2) {
        for (int i = -1; i <= 1; i++) {
            part_frame(s, OAK, XYZ(i * 0.4, side * 0.22, 0.02), (Vec){0.37, 0.22}, 0.03);
        }
    }
    part_mug(s, XYZ(-0.48, 0.1, 0.3));
    part_mug(s, XYZ(-0.3, 0.14, 0.3));
    part_bottle(s, XYZ(-0.36, -0.08, 0.3));
    part_mug(s, XYZ(0.2, 0.13, 0.3));
    solids_enter(s, XYZ(0.42, -0.03, 0.38), XYZ(0, 0, 90));
    part_cask(s, XYZ(0, 0, 0), 0.1, 0.27);
    solids_leave(s);
}

static void round_table(Solids *s) {
    for (int i = 0; i < 4; i++) {
        solids_rod(s, WALNUT, vec3_round((i + 0.5) / 4, 0.39, 0),
                   vec3_round((i + 0.5) / 4, 0.28, 0.22), 0.036);
    }
    solids_ring(s, WALNUT, XYZ(0, 0, 0.06), 0.345, 0.014);
    solids_drum(s, WALNUT, XYZ(0, 0, 0.21), 0.4, 0.045);
    solids_drum(s, OAK_BOARDS, XYZ(0, 0, 0.21), 0.38, 0.05);
    part_mug(s, XYZ(-0.22, 0.1, 0.26));
    part_mug(s, XYZ(0.2, -0.1, 0.26));
    part_plate(s, PEWTER, XYZ(0.13, 0.21, 0.26), 0.09);
    solids_drum(s, CHEESE, XYZ(0.13, 0.21, 0.26), 0.048, 0.035);
}

// Its lid is pushed aside.
static void barrel(Solids *s) {
    part_staves(s, 0.28, 0.36);
    solids_drum(s, HOLLOW, XYZ(0, 0, 0.3), 0.205, 0.04);
    solids_enter(s, XYZ(0.15, -0.12, 0.385), XYZ(-8, -8, 30));
    solids_drum(s, DEAL_BOARDS, XYZ(0, 0, 0), 0.185, 0.025);
    solids_box(s, OAK, XYZ(0, 0, 0.025), XYZ(0.05, 0.3, 0.02));
    solids_leave(s);
}

static void casks(Solids *s) {
    static const Vec PLACES[] = {
        {-0.38, 0.23}, {0, 0.23}, {0.38, 0.23}, {-0.19, 0.55}, {0.19, 0.55}};
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(0, side * 0.24, 0), XYZ(1.15, 0.1, 0.09));
    }
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const Vec3 centre = {PLACES[i].x, 0, PLACES[i].y};
        part_cask(s, centre, 0.195, 0.62);
        for (int side = -1; side <= 1; side += 2) {
            solids_rod(s, IRON, XYZ(centre.x, side * 0.29, centre.z - 0.04),
                       XYZ(centre.x, side * 0.35, centre.z - 0.05), 0.022);
        }
    }
}

const PropModel INN_MODELS[] = {
    {"bar", bar, .symmetry = HALF_TURN},
    {"round-table", round_table, .symmetry = EVERY_WAY},
    {"barrel", barrel, .symmetry = EVERY_WAY},
    {"casks", casks, .symmetry = HALF_TURN},
    {.name = NULL},
};

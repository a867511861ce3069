#include "tools/bench/sight/peer.h"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <utility>
#include <vector>

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
using Face = Arrangement::Face_const_handle;

struct Peer {
    Arrangement walls;
    // Not regularising the result is CGAL's faster setting.
    CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> visibility;
    std::vector<std::pair<Kernel::Point_2, Face>> eyes;
    Arrangement seen;
    Arrangement::Face_handle seen_face;
};

static Peer *peer_build(const PeerPoint *ends, size_t wall_count) {
    std::vector<Kernel::Segment_2> segments;
    for (const PeerPoint *end = ends; end < ends + 2 * wall_count; end += 2) {
        segments.emplace_back(Kernel::Point_2(end[0].x, end[0].y),
                              Kernel::Point_2(end[1].x, end[1].y));
    }
    Peer *peer = new Peer;
    CGAL::insert(peer->walls, segments.begin(), segments.end());
    peer->visibility.attach(peer->walls);
    return peer;
}

static void peer_free(Peer *peer) {
    delete peer;
}

static int peer_add_eye(Peer *peer, PeerPoint eye) {
    const Kernel::Point_2 point(eye.x, eye.y);
    const CGAL::Arr_walk_along_line_point_location<Arrangement> locator(peer->walls);
    Face face;
    if (!CGAL::assign(face, CGAL::Object(locator.locate(point))) || face->is_unbounded()) {
        return -1;
    }
    peer->eyes.emplace_back(point, face);
    return static_cast<int>(peer->eyes.size()) - 1;
}

static void peer_cast(Peer *peer, int eye) {
    const auto &[point, face] = peer->eyes[static_cast<size_t>(eye)];
    peer->seen_face = peer->visibility.compute_visibility(point, face, peer->seen);
}

static double peer_area(const Peer *peer) {
    Kernel::FT twice_area = 0;
    const auto first = peer->seen_face->outer_ccb();
    auto edge = first;
    do {
        twice_area += CGAL::determinant(edge->source()->point() - CGAL::ORIGIN,
                                        edge->target()->point() - CGAL::ORIGIN);
    } while (++edge != first);
    return CGAL::to_double(twice_area) / 2;
}

static const PeerLibrary LIBRARY = {peer_build, peer_free, peer_add_eye, peer_cast, peer_area};

const PeerLibrary *const PEER = &LIBRARY;

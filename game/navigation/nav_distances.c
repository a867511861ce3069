#include "game/navigation/nav_distances.h"

#include "engine/base/heap.h"

void nav_distances_clear(NavDistances *distances) {
    const int count = nav_node_count(distances->nav);
    for (NodeId node = 0; node < count; node++) {
        distances->of_node[node] = INFINITE_COST;
    }
    distances->queue.count = 0;
    budget_spend(distances->budget, count / 256);
}

void nav_distances_add_source(NavDistances *distances, NodeId node, int32_t cost) {
    if (cost < distances->of_node[node]) {
        distances->of_node[node] = cost;
        ARRAY_RESERVE(distances->arena, &distances->queue, distances->queue.count + 1);
        heap_push(&(Heap){distances->queue.items, distances->queue.count++},
                  (uint64_t)cost << 32 | (uint64_t)node);
    }
}

static void relax(NavDistances *distances, NodeId node, NodeId next, const Passage *passage) {
    const int32_t so_far = distances->of_node[node];
    if (distances->of_node[next] <= so_far) {
        return;
    }
    const int32_t step = distances->direction == NAV_FROM_SOURCES
                             ? distances->step_cost(distances, node, next, passage)
                             : distances->step_cost(distances, next, node, passage);
    if (step < INFINITE_COST - so_far) {
        nav_distances_add_source(distances, next, so_far + step);
    }
}

void nav_distances_spread(NavDistances *distances) {
    NavGraph *nav = distances->nav;
    const bool is_outward = distances->direction == NAV_FROM_SOURCES;
    while (distances->queue.count > 0 && budget_spend(distances->budget, 4)) {
        const uint64_t key = heap_pop(&(Heap){distances->queue.items, distances->queue.count--});
        const NodeId node = (NodeId)(key & INT32_MAX);
        if ((int32_t)(key >> 32) != distances->of_node[node]) {
            continue;
        }
        NodeId links[MOST_LINKS + SIDE_COUNT];
        int count = nav_links(nav, node, links);
        count += distances->has_diagonals ? nav_diagonals(nav, node, links + count) : 0;
        for (int i = count - 1; i >= 0; i--) {
            relax(distances, node, links[i], NULL);
        }
        for (PassageRange range = is_outward ? nav_passages_from(nav, node)
                                             : nav_passages_to(nav, node);
             range.first != range.end; range.first++) {
            relax(distances, node, is_outward ? range.first->to : range.first->from, range.first);
        }
    }
}

#include "solver/algorithms/hub/corner_graph.hpp"

#include "solver/algorithms/hub/labels.hpp"
#include "solver/algorithms/hub/ordering.hpp"

namespace gridpath {

CornerGraph::CornerGraph(Description description, ThreadPool& threads, std::size_t most_bytes)
    : points_(std::move(description.points)), bends_(std::move(description.bends)), ceiling_(description.ceiling),
      unit_cost_(description.cost_of({1, 0})), first_edge_(points_.size() + 2) {
    if (size() > LabelWord::tag_mask || size() * ordering_bytes_per_node > most_bytes) {
        throw IndexTooLarge{};
    }
    const std::size_t most_edges = (most_bytes - size() * ordering_bytes_per_node) / (2 * sizeof(Edge));
    constexpr Node chunk = 512;
    std::vector<std::vector<Node>> neighbours((size() + chunk - 1) / chunk);
    std::vector<std::size_t> ends(size());
    std::atomic<std::size_t> total = 0;
    threads.for_each(neighbours.size(), [&](std::size_t index, int /*worker*/) {
        std::vector<Node> found;
        const auto first = static_cast<Node>(index * chunk);
        for (Node node = first; node < std::min(first + chunk, size()); ++node) {
            description.find_neighbours(node, found);
            ends[node] = found.size();
        }
        if ((total += 2 * found.size()) > most_edges) {
            throw IndexTooLarge{};
        }
        neighbours[index] = std::move(found);
    });

    const auto for_each_pair = [&](auto visit) {
        for (Node node = 0; node < size(); ++node) {
            for (std::size_t index = node % chunk == 0 ? 0 : ends[node - 1]; index < ends[node]; ++index) {
                visit(node, neighbours[node / chunk][index]);
            }
        }
    };
    // Counted two places up, so that filling leaves each entry at its own node's first edge.
    for_each_pair([&](Node one, Node other) {
        ++first_edge_[one + 2];
        ++first_edge_[other + 2];
    });
    std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
    edges_.resize(total);
    for_each_pair([&](Node one, Node other) {
        const Cost cost = description.cost_of(points_[other] - points_[one]);
        edges_[first_edge_[one + 1]++] = {cost, other};
        edges_[first_edge_[other + 1]++] = {cost, one};
    });
    put_upward_edges_first();
}

void CornerGraph::put_upward_edges_first() {
    for (Node node = 0; node < bends_.size(); ++node) {
        Edge* const first = edges_.data() + first_edge_[node];
        const Edge* const end = std::partition(first, edges_.data() + first_edge_[node + 1], [&](const Edge& edge) {
            return !bends_[node].heads_down(points_[edge.to] - points_[node]);
        });
        upward_edges_.push_back(static_cast<std::uint32_t>(end - first));
    }
}

} // namespace gridpath

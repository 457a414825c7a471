#pragma once

#include "solver/algorithms/hub/corner_graph.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {

/// A node of a shortest-path tree. A tree is a list of these in depth-first order, largest subtree first, so
/// that a subtree is a range and the way to the root runs mostly through adjacent memory.
struct Branch {
    Node node;
    /// A place in the list; a root's own.
    std::uint32_t parent;
    /// How many branches its subtree has, itself included.
    std::uint32_t size;
    Cost cost;
};

using Tree = std::vector<Branch>;

/// One thread's scratch memory for growing shortest-path trees.
class TreeGrower {
public:
    explicit TreeGrower(const CornerGraph& graph)
        : graph_(graph), records_(graph.size(), graph.ceiling()), frontier_(graph.unit_cost() / 4),
          parents_(graph.size()) {}

    /// Grows a tree from `root` over the nodes for which `belongs(node, cost)` holds.
    template <class Belongs> Tree grow(Node root, Belongs belongs) {
        settled_.clear();
        Search search(records_, frontier_, [&](Node node, auto& running) {
            const Cost cost = running.records().cost(node);
            if (!belongs(node, cost)) {
                return;
            }
            const auto place = static_cast<std::uint32_t>(settled_.size());
            settled_.push_back({node, parents_[node], 1, cost});
            graph_.for_each_onward_edge(node, settled_[parents_[node]].node, [&](const CornerGraph::Edge& edge) {
                if (running.reach(edge.to, cost + edge.cost)) {
                    parents_[edge.to] = place;
                }
            });
        });
        parents_[root] = 0;
        search.open(root, 0, nowhere);
        search.exhaust();
        return depth_first();
    }

private:
    Tree depth_first();

    const CornerGraph& graph_;
    Records records_;
    BucketFrontier frontier_;
    /// By node: its parent's place in `settled_`.
    std::vector<std::uint32_t> parents_;
    /// In order of cost.
    Tree settled_;

    struct Placing {
        std::uint32_t largest_child = 0;
        std::uint32_t place = 0;
        std::uint32_t next_child_place = 0;
    };
    std::vector<Placing> placings_;
};

} // namespace gridpath

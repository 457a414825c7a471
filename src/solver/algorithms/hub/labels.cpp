#include "solver/algorithms/hub/labels.hpp"

#include "base/thread_pool.hpp"
#include "solver/algorithms/hub/ordering.hpp"
#include "solver/algorithms/hub/tree.hpp"

#include <atomic>

namespace gridpath {
namespace {

using GrowingLabels = std::vector<std::vector<std::uint64_t>>;

/// One thread's part in pruned landmark labelling.
class Labeller {
public:
    explicit Labeller(const CornerGraph& graph) : grower_(graph), from_root_(graph.size(), LabelWord::unreached) {}

    /// The corners that need `root` as a hub: those that no hub of a higher rank joins to it as cheaply.
    Tree tree_of(Node root, const GrowingLabels& labels, const std::vector<std::uint32_t>& ranks) {
        for (const std::uint64_t word : labels[root]) {
            from_root_[LabelWord::tag(word)] = word & ~LabelWord::tag_mask;
        }
        Tree tree = grower_.grow(root, [&](Node node, Cost cost) {
            if (cost > LabelWord::most_cost) {
                throw IndexTooLarge{};
            }
            const std::uint64_t to_beat = LabelWord::make(cost + 1, 0);
            return ranks[node] >= ranks[root] &&
                   std::none_of(labels[node].rbegin(), labels[node].rend(),
                                [&](std::uint64_t word) { return word + from_root_[LabelWord::tag(word)] < to_beat; });
        });
        for (const std::uint64_t word : labels[root]) {
            from_root_[LabelWord::tag(word)] = LabelWord::unreached;
        }
        return tree;
    }

private:
    TreeGrower grower_;
    std::vector<std::uint64_t> from_root_;
};

/// Each hub's tree, by rank. Hubs go in rounds whose members do not see each other's labels. That adds a few
/// needless entries, and lets them grow side by side with the same result on any number of threads.
std::vector<Tree> grow_trees(const CornerGraph& graph, ThreadPool& threads, std::size_t most_entries) {
    const std::vector<Node> order = order_by_importance(graph, threads);
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
        ranks[order[rank]] = rank;
    }
    std::vector<Tree> trees(order.size());
    GrowingLabels labels(order.size());
    std::vector<std::unique_ptr<Labeller>> labellers(threads.size());
    std::atomic<std::size_t> entries = 0;
    for (std::size_t first = 0; first < order.size();) {
        const std::size_t count = std::min(2 + first / 8 * 2, order.size() - first);
        threads.for_each(count, [&](std::size_t index, int worker) {
            if (!labellers[worker]) {
                labellers[worker] = std::make_unique<Labeller>(graph);
            }
            trees[first + index] = labellers[worker]->tree_of(order[first + index], labels, ranks);
            if ((entries += trees[first + index].size()) > most_entries) {
                throw IndexTooLarge{};
            }
        });
        for (const std::size_t end = first + count; first < end; ++first) {
            for (const Branch& branch : trees[first]) {
                labels[branch.node].push_back(LabelWord::make(branch.cost, first));
            }
        }
    }
    return trees;
}

} // namespace

std::size_t Labels::most_entries(const Problem& problem, const CornerGraph& graph) {
    return (problem.memory_budget - graph.edge_count() * sizeof(CornerGraph::Edge)) / bytes_per_entry;
}

Labels::Labels(const CornerGraph& graph, ThreadPool& threads, std::size_t most_entries)
    : first_word_(graph.size() + 2) {
    const std::vector<Tree> trees =
        grow_trees(graph, threads, std::min<std::size_t>(most_entries, std::numeric_limits<std::uint32_t>::max()));
    for (const Tree& tree : trees) {
        for (const Branch& branch : tree) {
            ++first_word_[branch.node + 2];
        }
    }
    std::partial_sum(first_word_.begin(), first_word_.end(), first_word_.begin());
    words_.resize(first_word_.back());
    places_.resize(words_.size());
    links_.reserve(words_.size());
    for (std::size_t hub = 0; hub < trees.size(); ++hub) {
        const auto base = static_cast<std::uint32_t>(links_.size());
        for (const Branch& branch : trees[hub]) {
            const std::uint32_t entry = first_word_[branch.node + 1]++;
            words_[entry] = LabelWord::make(branch.cost, hub);
            places_[entry] = static_cast<std::uint32_t>(links_.size());
            links_.push_back({branch.node, base + branch.parent});
        }
    }
}

} // namespace gridpath

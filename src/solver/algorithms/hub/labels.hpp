#pragma once

#include "solver/algorithms/hub/corner_graph.hpp"

namespace gridpath {

/// A hub, by its rank, and the cost of getting there. The cost is in the high bits, so that words can be added
/// and compared whole, while the low bits carry a tag along.
struct LabelWord {
    static constexpr int tag_bits = 22;
    static constexpr std::uint64_t tag_mask = (std::uint64_t{1} << tag_bits) - 1;
    /// The most that a word may hold, leaving room to add up the four parts of a route.
    static constexpr Cost most_cost = (Cost{1} << (63 - tag_bits)) / 4 - 1;
    /// Above any route, and still safe to add two words to.
    static constexpr std::uint64_t unreached = std::uint64_t{1} << 63;

    static std::uint64_t make(Cost cost, std::uint64_t tag) {
        return static_cast<std::uint64_t>(cost) << tag_bits | tag;
    }
    static Cost cost(std::uint64_t word) { return static_cast<Cost>(word >> tag_bits); }
    static std::uint32_t tag(std::uint64_t word) { return static_cast<std::uint32_t>(word & tag_mask); }
};

/// For each corner, a few hubs, such that any two corners share a hub on a shortest path between them.
class Labels {
public:
    /// Throws IndexTooLarge past `most_entries`. The result does not depend on the number of threads.
    Labels(const CornerGraph& graph, ThreadPool& threads, std::size_t most_entries);

    /// How many entries fit in the problem's memory budget beside `graph`.
    static std::size_t most_entries(const Problem& problem, const CornerGraph& graph);

    /// What each entry takes at the peak of building, at most.
    static constexpr std::size_t bytes_per_entry = 64;

    static constexpr std::size_t kept_bytes_per_entry = sizeof(std::uint64_t) + 3 * sizeof(std::uint32_t);

    [[nodiscard]] std::size_t bytes() const { return words_.size() * kept_bytes_per_entry; }

    /// LabelWords in order of hub.
    [[nodiscard]] std::span<const std::uint64_t> of(Node corner) const {
        return {words_.data() + first_word_[corner], words_.data() + first_word_[corner + 1]};
    }

    /// Visits each corner from `corner` to a hub in its label, both included.
    template <class Visit> void walk(Node corner, std::uint32_t hub, Visit visit) const {
        const std::span<const std::uint64_t> label = of(corner);
        std::uint32_t place = places_[&*std::ranges::lower_bound(label, hub, {}, LabelWord::tag) - words_.data()];
        for (visit(links_[place].corner); links_[place].next != place; visit(links_[place].corner)) {
            place = links_[place].next;
        }
    }

private:
    struct Link {
        Node corner;
        std::uint32_t next;
    };

    std::vector<std::uint32_t> first_word_;
    BigVector<std::uint64_t> words_;
    /// For each word, its corner's place in `links_`.
    BigVector<std::uint32_t> places_;
    /// The hubs' trees, one after another.
    BigVector<Link> links_;
};

} // namespace gridpath

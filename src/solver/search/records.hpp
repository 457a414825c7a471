#pragma once

#include "base/big_vector.hpp"
#include "grid/prices.hpp"

#include <algorithm>
#include <limits>

namespace gridpath {

/// The number of what a search moves between: a Cell, a subgoal, a graph's node, or a cell with a heading.
using Node = std::uint32_t;

/// What a search knows of each node, in eight bytes: its cost, how it was reached, and whether it is closed.
///
/// A word holds `origin - cost`, so a larger word is a cheaper one. Each search raises the origin past all
/// that earlier ones wrote, which makes old words, and the zeros of fresh memory, read as unreached.
class Records {
public:
    /// A view for one search, small enough to live in registers.
    class View {
    public:
        [[nodiscard]] bool reached(Node node) const { return words_[node] >= floor_; }
        [[nodiscard]] bool closed(Node node) const { return (words_[node] & closed_bit) != 0 && reached(node); }
        [[nodiscard]] bool improves(Node node, Cost cost) const { return words_[node] < word_for(cost); }

        /// The next three need a reached node.
        [[nodiscard]] Cost cost(Node node) const { return origin_ - static_cast<Cost>(words_[node] >> cost_shift); }
        [[nodiscard]] Direction link(Node node) const { return static_cast<Direction>(words_[node] & link_mask); }
        /// False if it was closed already.
        [[nodiscard]] bool close(Node node) const {
            const std::uint64_t word = words_[node];
            words_[node] = word | closed_bit;
            return (word & closed_bit) == 0;
        }

        [[gnu::always_inline]] void prefetch(Node node) const { __builtin_prefetch(words_ + node); }

        void open(Node node, Cost cost, Direction link) const { words_[node] = word_for(cost) | link; }

        /// Opens the node if `is_legal` and this improves it, without a branch, and says whether it did.
        [[nodiscard]] bool improve_if(bool is_legal, Node node, Cost cost, Direction link) const {
            const std::uint64_t old = words_[node];
            const std::uint64_t offered = word_for(cost) & -static_cast<std::uint64_t>(is_legal);
            const bool is_better = old < offered;
            words_[node] = old ^ ((old ^ (offered | link)) & -static_cast<std::uint64_t>(is_better));
            return is_better;
        }

    private:
        friend Records;

        [[nodiscard]] std::uint64_t word_for(Cost cost) const {
            return static_cast<std::uint64_t>(origin_ - cost) << cost_shift;
        }

        std::uint64_t* words_ = nullptr;
        Cost origin_ = 0;
        std::uint64_t floor_ = 0;
    };

    /// No cost may pass `ceiling`.
    Records(std::size_t nodes, Cost ceiling) : words_(nodes), ceiling_(ceiling) {}

    /// Forgets the last search.
    View fresh() {
        constexpr auto highest_origin = static_cast<Cost>(std::numeric_limits<std::uint64_t>::max() >> cost_shift);
        if (view_.origin_ >= highest_origin - ceiling_) {
            std::ranges::fill(words_, 0);
            view_.origin_ = 0;
        }
        view_.words_ = words_.data();
        view_.origin_ += ceiling_ + 1;
        view_.floor_ = view_.word_for(ceiling_);
        return view_;
    }

    /// The latest search.
    [[nodiscard]] const View& view() const { return view_; }

private:
    static constexpr std::uint64_t link_mask = 0b01111;
    static constexpr std::uint64_t closed_bit = 0b10000;
    static constexpr int cost_shift = 5;

    BigVector<std::uint64_t> words_;
    Cost ceiling_;
    View view_;
};

} // namespace gridpath

#pragma once

#include "grid/bit_rows.hpp"
#include "grid/topology.hpp"
#include "solver/search/records.hpp"

#include <unordered_map>

namespace gridpath {

/// Numbers, in reading order, the open cells at the convex corners of walls: diagonally off the corner or, where
/// corners may be cut, beside it. A cheapest route needs to bend around a wall nowhere else.
///
/// After an edit each keeps its number, even if it is no subgoal any more, and new ones get spare numbers.
class SubgoalIndex {
public:
    SubgoalIndex(const BitRows& open, const SquareRule& rule);

    /// The cells of `word` at which a unit going along the row, forward or back, can first turn around a wall in
    /// the word `side`, which is in the row above or below.
    template <bool Forward>
    static std::uint64_t turning_points(const BitRows& open, std::size_t word, std::size_t side,
                                        const SquareRule& rule) {
        const auto ahead = [&](std::size_t index) { return Forward ? open.after(index) : open.before(index); };
        const auto behind = [&](std::size_t index) { return Forward ? open.before(index) : open.after(index); };
        if (!rule.may_cut_corners()) {
            return open.word(word) & behind(word) & open.word(side) & ~behind(side);
        }
        return open.word(word) & ~open.word(side) & ahead(side) &
               (rule.joins_diagonally() ? ~std::uint64_t{0} : ahead(word));
    }

    /// Numbers the new subgoals in these words. False if the spare numbers have run out.
    bool follow_edit(const BitRows& open, const SquareRule& rule, std::pair<std::size_t, std::size_t> words);

    /// Above every number, the spare ones included.
    [[nodiscard]] Node capacity() const { return count() + spare_numbers; }
    /// The next four know nothing of edits.
    [[nodiscard]] Node count() const { return before_word_.back(); }
    [[nodiscard]] const BitRows& bits() const { return bits_; }
    [[nodiscard]] std::vector<Point> points() const;

    [[nodiscard]] bool has(Point point) const { return bits_.test(position_of(point)); }

    /// `point` must be a corner.
    [[nodiscard]] Node number_of(Point point) const {
        const auto position = static_cast<std::size_t>(position_of(point));
        if (!added_.empty() && !has(point)) [[unlikely]] {
            return added_.at(position);
        }
        const std::size_t word = position / BitRows::word_bits;
        return before_word_[word] +
               count_bits(bits_.word(word) & ((std::uint64_t{1} << position % BitRows::word_bits) - 1));
    }

private:
    static constexpr Node spare_numbers = 1024;

    static std::uint64_t subgoals_in(const BitRows& open, std::size_t word, const SquareRule& rule);

    [[nodiscard]] std::int64_t position_of(Point point) const { return (point.y + 1) * bits_.pitch() + point.x + 1; }

    BitRows bits_;
    std::vector<Node> before_word_;
    /// By position.
    std::unordered_map<std::size_t, Node> added_;
};

} // namespace gridpath

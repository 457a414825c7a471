#pragma once

#include "grid/bit_rows.hpp"
#include "solver/records.hpp"

namespace gridpath {

/// Numbers, in reading order, the open cells that lie diagonally off a convex corner of a wall.
/// A cheapest route needs to bend around a wall nowhere else.
class CornerIndex {
public:
    explicit CornerIndex(const BitRows& open);

    [[nodiscard]] Node count() const { return before_word_.back(); }
    [[nodiscard]] const BitRows& bits() const { return bits_; }
    [[nodiscard]] std::vector<Point> points() const;

    /// `point` must be a corner.
    [[nodiscard]] Node number_of(Point point) const {
        const auto position = static_cast<std::size_t>((point.y + 1) * bits_.pitch() + point.x + 1);
        const std::size_t word = position / BitRows::word_bits;
        return before_word_[word] +
               count_bits(bits_.word(word) & ((std::uint64_t{1} << position % BitRows::word_bits) - 1));
    }

private:
    /// Without an instruction for it, which not every x86-64 has, std::popcount is a library call.
    static Node count_bits(std::uint64_t word) {
        word -= word >> 1 & 0x5555'5555'5555'5555;
        word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
        return static_cast<Node>(((word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
    }

    BitRows bits_;
    std::vector<Node> before_word_;
};

} // namespace gridpath

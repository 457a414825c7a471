#pragma once

#include "grid/grid.hpp"

#include <bit>

namespace gridpath {

static_assert(std::endian::native == std::endian::little, "bits are packed a byte at a time and read by words");

/// A rectangle of bits, each row a whole number of words. A bit's position is `row * pitch() + column`.
class BitRows {
public:
    static constexpr int word_bits = 64;

    BitRows(std::size_t columns, std::size_t rows)
        : row_words_((columns + word_bits - 1) / word_bits), rows_(rows), words_(row_words_ * rows + 1) {}

    /// The open cells of `grid` with its border: Point (0, 0) is row 1, column 1.
    explicit BitRows(const Grid& grid);

    /// Rows become columns. Only the first `columns` are kept as rows.
    [[nodiscard]] BitRows transposed(std::size_t columns) const;
    /// Turned half way round: the last position becomes the first.
    [[nodiscard]] BitRows reversed() const;

    /// Bits of the same shape, each word outside the first and last row being `word_at(index)`.
    template <class WordAt> [[nodiscard]] BitRows derive(WordAt word_at) const {
        BitRows result(row_words_ * word_bits, rows_);
        for (std::size_t index = row_words_; index < word_count() - row_words_; ++index) {
            result.words_[index] = word_at(index);
        }
        return result;
    }

    [[nodiscard]] std::int64_t pitch() const { return static_cast<std::int64_t>(row_words_ * word_bits); }
    [[nodiscard]] std::size_t row_words() const { return row_words_; }
    [[nodiscard]] std::size_t word_count() const { return words_.size() - 1; }

    [[nodiscard]] std::uint64_t word(std::size_t index) const { return words_[index]; }
    /// For each bit of word `index`, the bit one position before it, and one after it.
    [[nodiscard]] std::uint64_t before(std::size_t index) const {
        return words_[index] << 1 | (index == 0 ? 0 : words_[index - 1] >> (word_bits - 1));
    }
    [[nodiscard]] std::uint64_t after(std::size_t index) const {
        return words_[index] >> 1 | words_[index + 1] << (word_bits - 1);
    }

    [[nodiscard]] bool test(std::int64_t position) const {
        return ((words_[position >> 6] >> (position & 63)) & 1) != 0;
    }

    void set(std::int64_t position, bool value) {
        const std::uint64_t bit = std::uint64_t{1} << (position & 63);
        words_[position >> 6] = value ? words_[position >> 6] | bit : words_[position >> 6] & ~bit;
    }

    /// The first word and the end of the rows next to `position` and its own, without the first and the last row.
    [[nodiscard]] std::pair<std::size_t, std::size_t> words_around(std::int64_t position) const {
        const auto row = static_cast<std::size_t>(position / pitch());
        return {std::max<std::size_t>(row - 1, 1) * row_words_, std::min(row + 2, rows_ - 1) * row_words_};
    }

private:
    std::size_t row_words_;
    std::size_t rows_;
    /// One spare word at the end lets after() read past the last one.
    BigVector<std::uint64_t> words_;
};

/// Without an instruction for it, which not every x86-64 has, std::popcount is a library call.
inline std::uint32_t count_bits(std::uint64_t word) {
    word -= word >> 1 & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
    return static_cast<std::uint32_t>(((word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
}

/// Calls `visit` with the index of each set bit, lowest first.
template <class Bits, class Visit> [[gnu::always_inline]] inline void for_each_bit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= static_cast<Bits>(bits - 1)) {
        visit(std::countr_zero(bits));
    }
}

} // namespace gridpath

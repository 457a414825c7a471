#include "grid/bit_rows.hpp"

#include <cstring>

namespace gridpath {
namespace {

using Block = std::array<std::uint64_t, BitRows::word_bits>;

/// Swaps ever smaller off-diagonal squares.
void transpose(Block& block) {
    std::uint64_t low_halves = 0x0000'0000'FFFF'FFFF;
#pragma GCC unroll 6
    for (std::size_t size = 32; size != 0; size /= 2) {
        for (std::size_t top = 0; top < block.size(); top += 2 * size) {
            for (std::size_t row = top; row < top + size; ++row) {
                const std::uint64_t differing = ((block[row] >> size) ^ block[row + size]) & low_halves;
                block[row] ^= differing << size;
                block[row + size] ^= differing;
            }
        }
        low_halves ^= low_halves << (size / 2);
    }
}

std::uint64_t reverse_bits(std::uint64_t word) {
    const auto swap = [&](int size, std::uint64_t low) { word = (word >> size & low) | (word & low) << size; };
    swap(1, 0x5555'5555'5555'5555);
    swap(2, 0x3333'3333'3333'3333);
    swap(4, 0x0F0F'0F0F'0F0F'0F0F);
    return __builtin_bswap64(word);
}

/// Up to eight bytes that are each 0 or 1, as bits.
std::uint8_t pack(const std::uint8_t* flags, std::size_t count) {
    constexpr std::uint64_t gather_into_top_byte = 0x0102'0408'1020'4080;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, flags, count);
    return static_cast<std::uint8_t>((bytes * gather_into_top_byte) >> 56);
}

} // namespace

BitRows::BitRows(const Grid& grid) : BitRows(grid.stride(), grid.height() + 2) {
    const auto columns = static_cast<std::size_t>(grid.stride());
    for (std::size_t row = 1; row + 1 < rows_; ++row) {
        const std::uint8_t* flags = &grid.open_flags()[row * columns];
        auto* packed = reinterpret_cast<std::uint8_t*>(&words_[row * row_words_]);
        for (std::size_t byte = 0; byte < columns / 8; ++byte) {
            packed[byte] = pack(flags + 8 * byte, 8);
        }
        if (columns % 8 != 0) {
            packed[columns / 8] = pack(flags + columns / 8 * 8, columns % 8);
        }
    }
}

BitRows BitRows::transposed(std::size_t columns) const {
    BitRows result(rows_, columns);
    for (std::size_t top = 0; top < rows_; top += word_bits) {
        for (std::size_t left = 0; left < columns; left += word_bits) {
            Block block{};
            for (std::size_t row = top; row < std::min(top + word_bits, rows_); ++row) {
                block[row - top] = words_[row * row_words_ + left / word_bits];
            }
            transpose(block);
            for (std::size_t column = left; column < std::min(left + word_bits, columns); ++column) {
                result.words_[column * result.row_words_ + top / word_bits] = block[column - left];
            }
        }
    }
    return result;
}

BitRows BitRows::reversed() const {
    return derive([&](std::size_t index) { return reverse_bits(words_[word_count() - 1 - index]); });
}

} // namespace gridpath

#pragma once

#include "grid/bit_rows.hpp"

namespace gridpath {

/// A map's bits laid out four times over, so that walking in any straight direction is reading forward.
using LaneBits = std::array<BitRows, straight_directions.size()>;

/// `rows` has the shape of BitRows(grid), and nothing set on the border.
LaneBits lay_out_lanes(BitRows rows, const Layout& layout);

/// Where a ray ended: twice the number of steps, plus one if that was on a mark rather than in a wall.
/// A ray that starts in a wall ends there; a mark under its start does not stop it.
struct RayEnd {
    static constexpr std::int64_t facing_wall = 2;

    std::int64_t code;

    [[nodiscard]] int steps() const { return static_cast<int>(code >> 1); }
    [[nodiscard]] bool is_mark() const { return (code & 1) != 0; }
    [[nodiscard]] bool began_in_wall() const { return code == 0; }
};

/// Casts rays in one straight direction, up to a wall or a marked cell, in constant time.
class Lane {
public:
    /// 64 cells of a row.
    struct Word {
        std::uint64_t open;
        /// Walls and marks.
        std::uint64_t stops;
        /// The RayEnd, counted from this word's first cell, of a ray that meets no stop within it.
        std::int64_t beyond;
    };

    Lane() = default;
    /// Both are laid out for `direction`.
    Lane(Direction direction, const BitRows& open, const BitRows& marks);

    /// Sets the words from `first` up to `end`, which are whole rows, from `open` and `marks_in(word)`.
    template <class MarksIn> void set_words(const BitRows& open, std::size_t first, std::size_t end, MarksIn marks_in) {
        std::int64_t from_next_word = 0;
        for (std::size_t index = end; index-- > first;) {
            Word& word = words_[index];
            word = {open.word(index), marks_in(index) | ~open.word(index), from_next_word + 2 * BitRows::word_bits};
            const int steps = std::countr_zero(word.stops);
            from_next_word =
                word.stops == 0 ? word.beyond : 2 * steps + static_cast<std::int64_t>((word.open >> steps) & 1);
        }
    }

    [[nodiscard]] std::int64_t shift(Point offset) const { return offset.x * per_x_ + offset.y * per_y_; }
    [[nodiscard]] std::int64_t position(Point point) const { return origin_ + shift(point); }
    [[nodiscard]] const Word* words() const { return words_.data(); }

    [[nodiscard]] bool is_open(std::int64_t position) const {
        return ((words_[position >> 6].open >> (position & 63)) & 1) != 0;
    }
    [[nodiscard]] bool is_stop(std::int64_t position) const {
        return ((words_[position >> 6].stops >> (position & 63)) & 1) != 0;
    }
    /// The steps from an open cell to the first wall, through any marks.
    [[nodiscard]] int steps_to_wall(Point from) const;

    [[nodiscard]] RayEnd cast(Point from) const { return cast(words(), position(from)); }

    [[gnu::always_inline]] static RayEnd cast(const Word* words, std::int64_t position) {
        const Word& word = words[position >> 6];
        const std::int64_t bit = position & 63;
        const std::uint64_t open = word.open >> bit;
        const std::uint64_t stops = (word.stops >> bit) & ~(open & 1);
        if (stops == 0) {
            return {word.beyond - 2 * bit};
        }
        const std::int64_t steps = std::countr_zero(stops);
        return {2 * steps + static_cast<std::int64_t>((open >> steps) & 1)};
    }

private:
    std::int64_t per_x_ = 0;
    std::int64_t per_y_ = 0;
    std::int64_t origin_ = 0;
    BigVector<Word> words_;
};

using Lanes = std::array<Lane, straight_directions.size()>;

} // namespace gridpath

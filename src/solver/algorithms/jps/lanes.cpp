#include "solver/algorithms/jps/lanes.hpp"

namespace gridpath {

LaneBits lay_out_lanes(BitRows rows, const Layout& layout) {
    BitRows columns = rows.transposed(layout.stride());
    BitRows westward = rows.reversed();
    BitRows northward = columns.reversed();
    return {std::move(rows), std::move(columns), std::move(westward), std::move(northward)};
}

Lane::Lane(Direction direction, const BitRows& open, const BitRows& marks) : words_(open.word_count()) {
    const bool along_rows = offset_of(direction).y == 0;
    const std::int64_t forward = offset_of(direction).x + offset_of(direction).y;
    per_x_ = forward * (along_rows ? 1 : open.pitch());
    per_y_ = forward * (along_rows ? open.pitch() : 1);
    const auto last = static_cast<std::int64_t>(words_.size()) * BitRows::word_bits - 1;
    origin_ = (forward > 0 ? 0 : last) + per_x_ + per_y_;

    set_words(open, 0, words_.size(), [&](std::size_t word) { return marks.word(word); });
}

int Lane::steps_to_wall(Point from) const {
    const std::int64_t first = position(from);
    std::int64_t index = first >> 6;
    std::uint64_t walls = ~words_[index].open >> (first & 63) << (first & 63);
    while (walls == 0) {
        walls = ~words_[++index].open;
    }
    return static_cast<int>(index * BitRows::word_bits + std::countr_zero(walls) - first);
}

} // namespace gridpath

#pragma once

#include "grid/bit_rows.hpp"

namespace gridpath {

/// A map's bits laid out four times over, so that walking in any straight direction is reading forward.
using LaneBits = std::array<BitRows, straight_directions.size()>;

/// `rows` has the shape of BitRows(grid), and nothing set on the border.
inline LaneBits lay_out_lanes(BitRows rows, const Layout& layout) {
    BitRows columns = rows.transposed(layout.stride());
    BitRows westward = rows.reversed();
    BitRows northward = columns.reversed();
    return {std::move(rows), std::move(columns), std::move(westward), std::move(northward)};
}

/// Where each Point lies in one of the LaneBits.
class Lane {
public:
    Lane() = default;

    Lane(const BitRows& bits, Direction direction) {
        const bool along_rows = offset_of(direction).y == 0;
        const std::int64_t forward = offset_of(direction).x + offset_of(direction).y;
        per_x_ = forward * (along_rows ? 1 : bits.pitch());
        per_y_ = forward * (along_rows ? bits.pitch() : 1);
        const auto last = static_cast<std::int64_t>(bits.word_count()) * BitRows::word_bits - 1;
        origin_ = (forward > 0 ? 0 : last) + per_x_ + per_y_;
    }

    [[nodiscard]] std::int64_t shift(Point offset) const { return offset.x * per_x_ + offset.y * per_y_; }
    [[nodiscard]] std::int64_t position(Point point) const { return origin_ + shift(point); }

private:
    std::int64_t per_x_ = 0;
    std::int64_t per_y_ = 0;
    std::int64_t origin_ = 0;
};

} // namespace gridpath

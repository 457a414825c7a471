#include "grid/footprint.hpp"

#include <cmath>

namespace gridpath {
namespace {

BigVector<std::uint8_t> walkable_for_square(const Grid& grid, int size) {
    BigVector<std::uint8_t> open(grid.array_size());
    std::vector<int> open_below(grid.width());
    for (int y = grid.height() - 1; y >= 0; --y) {
        int tall_columns = 0;
        for (int x = grid.width() - 1; x >= 0; --x) {
            const Cell cell = grid.cell({x, y});
            open_below[x] = (open_below[x] + 1) * grid.open_flags()[cell];
            tall_columns = (tall_columns + 1) * static_cast<int>(open_below[x] >= size);
            open[cell] = static_cast<std::uint8_t>(tall_columns >= size);
        }
    }
    return open;
}

/// Entry `n` is how many cells, counting its own column, a wall `n` rows away blocks to each side.
std::vector<int> shadow_widths(double radius, int rows) {
    // A disc that only touches a wall fits, even if metres did not divide into cells exactly.
    const double reach = radius * (1 - 1e-9);
    std::vector<int> widths(rows + 1);
    for (int row = 0; row <= rows && row - 0.5 < reach; ++row) {
        const double gap = std::max(row - 0.5, 0.0);
        widths[row] = static_cast<int>(std::ceil(std::min(std::sqrt(reach * reach - gap * gap), 1e9) + 0.5));
    }
    return widths;
}

/// Two sweeps: one closes the cells too near a wall in their own row or above it, the other below it.
BigVector<std::uint8_t> walkable_for_disc(const Grid& grid, double radius) {
    BigVector<std::uint8_t> open = grid.open_flags();
    const std::vector<int> widths = shadow_widths(radius, grid.height());
    for (const bool downward : {true, false}) {
        std::vector<int> rows_from_wall(grid.stride());
        for (int row = 0; row < grid.height(); ++row) {
            const Cell left = grid.cell({-1, downward ? row : grid.height() - 1 - row});
            int shadow = 0;
            const auto cast = [&](int column) {
                shadow = std::max(shadow - 1, widths[rows_from_wall[column]]);
                open[left + column] &= static_cast<std::uint8_t>(shadow == 0);
            };
            for (int column = 0; column < grid.stride(); ++column) {
                rows_from_wall[column] = (rows_from_wall[column] + 1) * grid.open_flags()[left + column];
                cast(column);
            }
            for (int column = grid.stride() - 1; column >= 0; --column) {
                cast(column);
            }
        }
    }
    return open;
}

} // namespace

Grid walkable_cells(const Grid& grid, const Footprint& footprint) {
    return grid.narrowed_to(footprint.radius > 0 ? walkable_for_disc(grid, footprint.radius)
                                                 : walkable_for_square(grid, footprint.size));
}

} // namespace gridpath

#include "grid/clearance.hpp"

#include "grid/footprint.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// By Cell: how many rows away the nearest wall of its column is.
BigVector<std::uint32_t> rows_to_wall(const Grid& grid) {
    BigVector<std::uint32_t> rows(grid.array_size());
    const std::size_t stride = grid.stride();
    for (std::size_t cell = stride; cell < rows.size(); ++cell) {
        rows[cell] = (rows[cell - stride] + 1) * grid.open_flags()[cell];
    }
    for (std::size_t cell = rows.size() - stride; cell-- > 0;) {
        rows[cell] = std::min(rows[cell], rows[cell + stride] + 1);
    }
    return rows;
}

/// The nearest point of a wall is straight above or below a centre, or on a line between two columns. Each such line
/// gives a parabola, and their lower envelope is found as Felzenszwalb and Huttenlocher do.
class RowDistances {
public:
    /// `rows` begins on the border.
    void measure(std::span<const std::uint32_t> rows) {
        rows_ = rows;
        envelope_.clear();
        for (std::size_t column = 0; column + 1 < rows.size(); ++column) {
            Parabola next{static_cast<double>(column) + 0.5, squared_gap(std::min(rows[column], rows[column + 1])),
                          -HUGE_VAL};
            for (; !envelope_.empty(); envelope_.pop_back()) {
                const Parabola& last = envelope_.back();
                next.from = ((next.height - last.height) / (next.x - last.x) + next.x + last.x) / 2;
                if (next.from > last.from) {
                    break;
                }
            }
            envelope_.push_back(next);
        }
        current_ = 0;
    }

    /// For one cell after another, from the left.
    double of(int x) {
        const double column = x + 1;
        while (current_ + 1 < envelope_.size() && envelope_[current_ + 1].from < column) {
            ++current_;
        }
        const Parabola& nearest = envelope_[current_];
        return std::sqrt(
            std::min(squared_gap(rows_[x + 1]), nearest.height + (column - nearest.x) * (column - nearest.x)));
    }

private:
    struct Parabola {
        double x;
        double height;
        /// Where it becomes the lowest.
        double from;
    };

    static double squared_gap(std::uint32_t rows) { return rows == 0 ? 0 : (rows - 0.5) * (rows - 0.5); }

    std::span<const std::uint32_t> rows_;
    std::vector<Parabola> envelope_;
    std::size_t current_ = 0;
};

} // namespace

Weights weights_with(const Grid& grid, const Footprint& unit, Clearance clearance) {
    const BigVector<std::uint32_t> rows = rows_to_wall(unit.size > 1 ? walkable_cells(grid, unit) : grid);
    RowDistances distances;
    // Both passes go in reading order.
    const auto weight_at = [&](Point point) {
        if (point.x == 0) {
            distances.measure({&rows[grid.cell({-1, point.y})], static_cast<std::size_t>(grid.stride())});
        }
        const double share = std::clamp((distances.of(point.x) - unit.radius) / clearance.distance, 0.0, 1.0);
        return grid.weight(point) * (1 + (clearance.weight - 1) * (1 - share));
    };
    WeightSurvey survey;
    grid.for_each_point([&](Point point) {
        if (const double weight = weight_at(point); grid.is_open(point)) {
            survey.add(weight, 1);
        }
    });
    Weights weights(survey);
    if (!weights.is_uniform()) {
        weights.fill(grid, [&](Point point) {
            const double weight = weight_at(point);
            return grid.is_open(point) ? weights.scaled(weight) : Weight{};
        });
    }
    return weights;
}

} // namespace gridpath

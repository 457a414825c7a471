#include "parser/tiled/fences.hpp"

namespace gridpath::tiled {

std::int64_t Fences::add(const Projection& projection, Outline outline, bool is_line, Point low, Point high) {
    std::int64_t tests = 0;
    const auto for_each_cell_near = [&](const Bounds& bounds, auto visit) {
        const Point first = Projection::rounded_down(bounds.low) - Point{2, 2};
        const Point last = Projection::rounded_down(bounds.high) + Point{2, 2};
        for (int y = std::max(first.y, low.y); y <= std::min(last.y, high.y); ++y) {
            for (int x = std::max(first.x, low.x); x <= std::min(last.x, high.x); ++x, ++tests) {
                visit(Point{x, y});
            }
        }
    };
    if (!is_line) {
        // A shape that fills its tile only touches the diagonals that pass the tile's corners.
        const PlanePoint middle = bounds_of(outline).middle();
        for_each_cell_near(bounds_of(outline), [&](Point cell) {
            if (is_inside(projection.centre_of(cell), outline)) {
                cells.push_back(cell);
            }
        });
        std::ranges::transform(outline, outline.begin(),
                               [&](PlanePoint point) { return middle + (point - middle) * (1 - 1e-6); });
        outline.push_back(outline.front());
    }
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const PlanePoint from = outline[index - 1];
        const PlanePoint to = outline[index];
        for_each_cell_near(bounds_of(std::array{from, to}), [&](Point cell) {
            const PlanePoint centre = projection.centre_of(cell);
            if (segments_meet(from, to, centre, centre)) {
                cells.push_back(cell);
            }
            for (const Direction step : {east, south, south_east, south_west}) {
                const bool is_step = projection.hex() == Hex::none || touches(projection.hex(), cell, step);
                if (is_step && segments_meet(from, to, centre, projection.centre_of(cell + offset_of(step)))) {
                    steps.emplace_back(cell, step);
                }
            }
        });
    }
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    std::erase_if(steps, [&](const std::pair<Point, Direction>& step) {
        return std::ranges::count(cells, step.first) + std::ranges::count(cells, step.first + offset_of(step.second)) >
               0;
    });
    return tests;
}

void Fences::add(const Fences& other, Point shift) {
    for (const Point cell : other.cells) {
        cells.push_back(cell + shift);
    }
    for (const auto& [cell, step] : other.steps) {
        steps.emplace_back(cell + shift, step);
    }
}

void Fences::build(Grid& grid, Passages& passages, Point origin) const {
    const auto is_open = [&](Point point) { return grid.contains(point) && grid.is_open(point); };
    for (const Point cell : cells) {
        if (is_open(cell - origin)) {
            grid.set_open(cell - origin, false);
        }
    }
    for (const auto& [cell, step] : steps) {
        if (grid.contains(cell - origin) || grid.contains(cell - origin + offset_of(step))) {
            passages.add_thin_wall(cell - origin, step);
        }
    }
}

} // namespace gridpath::tiled

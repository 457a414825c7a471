#pragma once

#include "grid/grid.hpp"
#include "grid/polyline.hpp"
#include "printer/ink.hpp"
#include "printer/search_log.hpp"
#include "solver/questions/cost_field.hpp"

namespace gridpath {

struct Mark {
    Point point;
    Ink ink;
};

/// A map with things to show on it. The pointers may be null.
struct Scene {
    const Grid& grid;
    /// The cells that the unit fits on.
    const Grid& walkable;
    const SearchLog* log = nullptr;
    const CostField* field = nullptr;
    Polyline route{};
    Polyline old_route{};
    /// Later ones cover earlier ones.
    std::vector<Mark> marks{};
    /// More points to keep in view.
    std::vector<Point> focus{};

    Hex hex = Hex::none;

    /// In order. For a line that runs along the edges of cells, they are on its open side.
    [[nodiscard]] std::vector<Point> cells_under(const Polyline& line) const;

    void mark(std::span<const Point> points, Ink ink);
    void mark_ends(const Query& query);

    /// Is there a thin wall on this side of an open cell?
    [[nodiscard]] bool has_thin_wall(Point point, Direction side) const {
        return (grid.passages().bars(point).thin_walls & only(side)) != 0;
    }
    /// What lies under the routes and marks.
    [[nodiscard]] Ink ground(Point point) const;
    /// Are the terrain shades the weights 2 to 9 themselves, rather than a scale from lightest to heaviest?
    [[nodiscard]] bool shades_are_weights() const;
};

/// The part of a map that is shown, in square blocks of `scale` cells.
struct Window {
    Point corner;
    int columns = 0;
    int rows = 0;
    int scale = 1;

    /// All of `grid` in at most so many blocks.
    static Window whole(const Grid& grid, int columns, int rows);
    /// The routes and marks, with as much around them as fits.
    static Window around(const Scene& scene, int columns, int rows);

    [[nodiscard]] bool covers(const Grid& grid) const {
        return columns * scale >= grid.width() && rows * scale >= grid.height();
    }
};

/// One Ink for each block of a Window.
class Canvas {
public:
    Canvas(int columns, int rows, Ink fill)
        : columns_(columns), rows_(rows), inks_(static_cast<std::size_t>(columns) * rows, fill) {}

    /// The ground and what is fixed to it. A block is wall if most of its cells are.
    Canvas(const Scene& scene, const Window& window);

    void draw_routes_and_marks(const Scene& scene, const Window& window);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] const std::vector<Ink>& inks() const { return inks_; }
    [[nodiscard]] Ink at(int column, int row) const { return inks_[static_cast<std::size_t>(row) * columns_ + column]; }

    /// Does nothing outside the canvas.
    void set(int column, int row, Ink ink) {
        if (column >= 0 && row >= 0 && column < columns_ && row < rows_) {
            inks_[static_cast<std::size_t>(row) * columns_ + column] = ink;
        }
    }

private:
    void draw_fixtures(const Scene& scene, const Window& window);
    void set_block(const Window& window, Point point, Ink ink);

    int columns_;
    int rows_;
    std::vector<Ink> inks_;
};

struct LegendEntry {
    /// A scale runs from `first` to `last`.
    Ink first;
    Ink last;
    std::string label;
};

/// For the inks of `ground`, and the scene's routes and marks.
std::vector<LegendEntry> legend_of(const Scene& scene, const Canvas& ground);

} // namespace gridpath

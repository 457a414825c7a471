#pragma once

#include "grid/topology.hpp"
#include "solver/algorithms/hub/corner_graph.hpp"

namespace gridpath {

/// The open cells as rectangles, each a stack of equal runs, and the *portals* where one lies on another. Every convex
/// corner of a wall is an end of a portal. All places are in halves: twice their coordinates, so that corners are odd.
class Portals {
public:
    using Rectangle = std::uint32_t;

    /// Consecutive portals.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    struct End {
        int x = 0;
        Node corner = no_corner;
        /// Of the corner's wall: x times y. 0 where the wall runs straight on.
        int slant = 0;
    };

    /// Each pair is for going up and for going down, or for the left and the right.
    struct Portal {
        int y = 0;
        std::array<End, 2> ends{};
        std::array<Range, 2> beyond{};
        std::array<Rectangle, 2> leads_to{};
    };

    static constexpr Node no_corner = std::numeric_limits<Node>::max();

    /// `topology` must be plain.
    explicit Portals(const Topology& topology);

    [[nodiscard]] const std::vector<Point>& corners() const { return corners_; }
    [[nodiscard]] const std::vector<Bend>& bends() const { return bends_; }
    [[nodiscard]] const Portal* portals() const { return portals_.data(); }
    [[nodiscard]] const Portal& portal_of(Node corner) const { return portals_[portal_of_[corner]]; }
    [[nodiscard]] Range side_of(Rectangle rectangle, bool is_bottom) const {
        return sides_[rectangle][is_bottom ? 1 : 0];
    }

    /// `cell` is open, and in whole coordinates.
    [[nodiscard]] Rectangle rectangle_of(Point cell) const;
    /// The next corner in sight along the same line between two rows, or no_corner.
    [[nodiscard]] Node next_along_row(Node corner, bool is_rightward) const;

private:
    /// Open cells from column `first` up to `end`.
    struct Run {
        int first;
        int end;
        Rectangle rectangle;
    };

    void join_with_row_above(int y, bool squeezes);
    void add_portal(int y, const Run& upper, const Run& lower);

    BigVector<Run> runs_;
    std::vector<std::size_t> row_starts_;
    /// In reading order, as the corners are.
    BigVector<Portal> portals_;
    /// By rectangle: the portals of its top and of its bottom.
    std::vector<std::array<Range, 2>> sides_;
    std::vector<Point> corners_;
    std::vector<Bend> bends_;
    std::vector<std::uint32_t> portal_of_;
};

} // namespace gridpath

#pragma once

#include "solver/algorithms/any_angle/portals.hpp"

namespace gridpath {

/// Finds the corners at which a line from some place could bend, by narrowing cones of sight from portal to portal.
/// A ray ends at the first corner that it touches, since a route can go on from there. All is in whole numbers.
class Sweep {
public:
    /// A cell's centre, in halves, and its rectangle.
    struct Centre {
        Point point;
        Portals::Rectangle rectangle;
    };

    explicit Sweep(const Portals& portals) : portals_(portals) {}

    /// Adds all that a centre sees. True if it also sees `other`, by a line that touches no corner.
    bool from_centre(Centre centre, Centre other, std::vector<Node>& found);
    /// Adds those in one of the two quadrants of a corner's tangents, but not along its row.
    void from_corner(Node corner, bool is_down, std::vector<Node>& found);

private:
    /// The rays strictly between two, whose y counts away from the origin, and the portals that they meet next.
    struct Cone {
        Point left;
        Point right;
        Portals::Range portals;

        [[nodiscard]] bool is_right_of_left(Point ray) const { return cross(ray, left) > 0; }
        [[nodiscard]] bool is_left_of_right(Point ray) const { return cross(ray, right) < 0; }
        [[nodiscard]] bool holds(Point ray) const { return is_right_of_left(ray) && is_left_of_right(ray); }
    };

    template <bool IsDown> bool run(Point origin, Cone cone, Centre other, std::vector<Node>& found);

    const Portals& portals_;
    std::vector<Cone> cones_;
};

} // namespace gridpath

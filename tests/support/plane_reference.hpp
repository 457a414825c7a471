#pragma once

#include "support/reference.hpp"

/// The judge of routes at any angle. Every Spot here is twice its coordinates, so that corners are odd.
namespace reference {

/// Does the segment stay out of walls, and keep from between two that meet at a corner unless the world squeezes?
bool line_is_free(const World& world, Spot from, Spot to);
/// Do two walls, and no more, meet diagonally at this spot?
bool is_pinch(const World& world, Spot spot);

/// A visibility graph over every corner of every cell.
class Plane {
public:
    explicit Plane(const World& world);

    /// In cells. Infinite if there is no route.
    [[nodiscard]] double distance(Spot from, Spot to) const;

private:
    [[nodiscard]] double sight(Spot from, Spot to) const;

    const World& world_;
    std::vector<Spot> corners_;
    std::vector<std::vector<double>> distances_;
};

} // namespace reference

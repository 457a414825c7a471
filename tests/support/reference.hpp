#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// The judge of every algorithm: slow, plain, and sharing no code with the product.
namespace reference {

using Spot = std::pair<int, int>;

struct World {
    /// `#` is a wall, `.` weighs 1, `h` weighs a half, and a digit weighs itself.
    std::vector<std::string> rows;
    bool diagonals = true;
    /// How many of the two cells beside a diagonal must be open.
    int open_sides = 2;
    double straight = 10;
    double diagonal = 14;
    double turn = 0;

    [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] bool is_open(int x, int y) const;
    [[nodiscard]] std::vector<Spot> open_spots() const;
    /// Empty if the step is illegal.
    [[nodiscard]] std::optional<double> step_cost(Spot from, Spot to) const;
};

/// The least cost from `start`, through `via` in order, to each spot that can be reached.
std::map<Spot, double> costs_from(const World& world, Spot start, const std::vector<Spot>& via = {});

/// Empty if any step is illegal.
std::optional<double> path_cost(const World& world, const std::vector<Spot>& path);

/// Does the segment between two centres stay out of walls and keep the corner rule? Exact, by testing every cell.
bool segment_is_free(const World& world, Spot from, Spot to);

} // namespace reference

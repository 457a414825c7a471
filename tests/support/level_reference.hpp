#pragma once

#include "support/reference.hpp"

#include <set>

namespace reference {

struct Jump {
    Spot from;
    Spot to;
    std::optional<double> cost;
};

/// A World with all that a level adds. It has no turn cost.
struct Level {
    World world;
    bool wraps_x = false;
    bool wraps_y = false;
    /// `odd-r`, `even-r`, `odd-q`, `even-q` or empty.
    std::string hex;
    /// The one step, as an offset, that enters and leaves each.
    std::map<Spot, Spot> one_way;
    /// Each is listed both ways.
    std::set<std::pair<Spot, Spot>> thin_walls;
    std::map<Spot, int> heights;
    int max_climb = 100;
    int max_drop = 100;
    std::vector<Jump> jumps;
    /// One bit for each name.
    std::map<Spot, int> keys;
    std::map<Spot, int> doors;

    /// Each spot that a unit with `held` keys can go to next, with the cost.
    [[nodiscard]] std::vector<std::pair<Spot, double>> moves(Spot from, int held) const;
    [[nodiscard]] int keys_after(int held, Spot spot) const {
        return keys.contains(spot) ? held | keys.at(spot) : held;
    }
};

/// The least cost from `start`, through `via` in order and all of `visits`, to each spot that can be reached.
std::map<Spot, double> costs_from(const Level& level, Spot start, const std::vector<Spot>& via,
                                  const std::vector<Spot>& visits, int held = 0);

/// Empty if any step is illegal.
std::optional<double> path_cost(const Level& level, const std::vector<Spot>& path);

/// Can a player get to where no goal can be reached?
bool has_trap(const Level& level, Spot start, const std::vector<Spot>& goals);

} // namespace reference

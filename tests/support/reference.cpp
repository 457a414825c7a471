#include "support/reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

namespace reference {

bool World::is_open(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height() && rows[y][x] != '#'; }

std::vector<Spot> World::open_spots() const {
    std::vector<Spot> spots;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            if (is_open(x, y)) {
                spots.emplace_back(x, y);
            }
        }
    }
    return spots;
}

std::optional<double> World::step_cost(Spot from, Spot to) const {
    const int across = std::abs(to.first - from.first);
    const int down = std::abs(to.second - from.second);
    if (std::max(across, down) != 1 || !is_open(from.first, from.second) || !is_open(to.first, to.second)) {
        return std::nullopt;
    }
    const int sides = (is_open(from.first, to.second) ? 1 : 0) + (is_open(to.first, from.second) ? 1 : 0);
    if (across == down && (!diagonals || sides < open_sides)) {
        return std::nullopt;
    }
    const char symbol = rows[to.second][to.first];
    const double weight = symbol == '.' ? 1 : symbol == 'h' ? 0.5 : symbol - '0';
    return weight * (across == down ? diagonal : straight);
}

std::map<Spot, double> costs_from(const World& world, Spot start, const std::vector<Spot>& via) {
    using State = std::tuple<Spot, Spot, std::size_t>; // place, last step, via points passed
    std::set<std::pair<double, State>> waiting{{0.0, {start, {0, 0}, 0}}};
    std::set<State> done;
    std::map<Spot, double> costs;
    while (!waiting.empty()) {
        auto [cost, state] = waiting.extract(waiting.begin()).value();
        auto& [spot, heading, passed] = state;
        while (passed < via.size() && via[passed] == spot) {
            ++passed;
        }
        if (!done.insert(state).second) {
            continue;
        }
        if (passed == via.size()) {
            costs.emplace(spot, cost);
        }
        for (int index = 0; index < 9; ++index) {
            const Spot step{index % 3 - 1, index / 3 - 1};
            const Spot next{spot.first + step.first, spot.second + step.second};
            if (const std::optional<double> price = world.step_cost(spot, next)) {
                const double turn = heading != Spot{0, 0} && heading != step ? world.turn : 0;
                waiting.insert({cost + *price + turn, {next, world.turn > 0 ? step : Spot{0, 0}, passed}});
            }
        }
    }
    return costs;
}

std::optional<double> path_cost(const World& world, const std::vector<Spot>& path) {
    double total = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const std::optional<double> price = world.step_cost(path[index - 1], path[index]);
        if (!price) {
            return std::nullopt;
        }
        const bool turns = index > 1 && (path[index].first + path[index - 2].first != 2 * path[index - 1].first ||
                                         path[index].second + path[index - 2].second != 2 * path[index - 1].second);
        total += *price + (turns ? world.turn : 0);
    }
    return total;
}

bool segment_is_free(const World& world, Spot from, Spot to) {
    const int across = to.first - from.first;
    const int down = to.second - from.second;
    // Which side of the line a corner lies on. Doubled coordinates keep corners whole.
    const auto side = [&](int x, int y) { return (x - 2 * from.first) * down - (y - 2 * from.second) * across; };
    for (int y = std::min(from.second, to.second); y <= std::max(from.second, to.second); ++y) {
        for (int x = std::min(from.first, to.first); x <= std::max(from.first, to.first); ++x) {
            const auto [least, most] = std::minmax({side(2 * x - 1, 2 * y - 1), side(2 * x + 1, 2 * y - 1),
                                                    side(2 * x - 1, 2 * y + 1), side(2 * x + 1, 2 * y + 1)});
            if (least < 0 && most > 0 && !world.is_open(x, y)) {
                return false;
            }
            if (x < std::max(from.first, to.first) && y < std::max(from.second, to.second) &&
                side(2 * x + 1, 2 * y + 1) == 0) {
                const int flip = across * down > 0 ? 1 : 0;
                if ((world.is_open(x + flip, y) ? 1 : 0) + (world.is_open(x + 1 - flip, y + 1) ? 1 : 0) <
                    world.open_sides) {
                    return false;
                }
            }
        }
    }
    return true;
}

} // namespace reference

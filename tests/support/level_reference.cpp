#include "support/level_reference.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace reference {
namespace {

Spot moved(const Level& level, Spot from, int dx, int dy) {
    const int width = level.world.width();
    const int height = level.world.height();
    return {level.wraps_x ? (from.first + dx + width) % width : from.first + dx,
            level.wraps_y ? (from.second + dy + height) % height : from.second + dy};
}

bool is_floor(const Level& level, Spot spot) { return level.world.is_open(spot.first, spot.second); }

bool is_passable(const Level& level, Spot spot, int held) {
    return is_floor(level, spot) && (!level.doors.contains(spot) || (level.doors.at(spot) & held) != 0);
}

double weight_at(const Level& level, Spot spot) {
    const char symbol = level.world.rows[spot.second][spot.first];
    return symbol == '.' ? 1 : symbol - '0';
}

bool is_barred(const Level& level, Spot from, int dx, int dy) {
    const Spot to = moved(level, from, dx, dy);
    for (const Spot spot : {from, to}) {
        if (level.one_way.contains(spot) && level.one_way.at(spot) != Spot{dx, dy}) {
            return true;
        }
    }
    if (!level.heights.empty() && is_floor(level, from) && is_floor(level, to)) {
        const int rise = level.heights.at(to) - level.heights.at(from);
        if (rise > level.max_climb || -rise > level.max_drop) {
            return true;
        }
    }
    return level.thin_walls.contains({from, to});
}

/// Hexagons touch if their centres are one apart.
bool hexagons_touch(const std::string& hex, Spot from, int dx, int dy) {
    const auto centre = [&](int x, int y) {
        if (hex.ends_with('q')) {
            std::swap(x, y);
        }
        const bool is_pushed = (y % 2 != 0) == hex.starts_with("odd");
        return std::pair(x + (is_pushed ? 0.5 : 0), y * std::sqrt(0.75));
    };
    const auto one = centre(from.first, from.second);
    const auto other = centre(from.first + dx, from.second + dy);
    return std::hypot(one.first - other.first, one.second - other.second) < 1.01;
}

bool can_step(const Level& level, Spot from, int dx, int dy, int held) {
    if (!is_passable(level, moved(level, from, dx, dy), held) || is_barred(level, from, dx, dy)) {
        return false;
    }
    if (!level.hex.empty()) {
        return hexagons_touch(level.hex, from, dx, dy);
    }
    if (dx == 0 || dy == 0) {
        return true;
    }
    const Spot across = moved(level, from, dx, 0);
    const Spot down = moved(level, from, 0, dy);
    const int open_sides = (is_passable(level, across, held) ? 1 : 0) + (is_passable(level, down, held) ? 1 : 0);
    return level.world.diagonals && open_sides >= level.world.open_sides && !is_barred(level, from, dx, 0) &&
           !is_barred(level, across, 0, dy) && !is_barred(level, from, 0, dy) && !is_barred(level, down, dx, 0);
}

} // namespace

std::vector<std::pair<Spot, double>> Level::moves(Spot from, int held) const {
    std::vector<std::pair<Spot, double>> found;
    for (int index = 0; index < 9; ++index) {
        const int dx = index % 3 - 1;
        const int dy = index / 3 - 1;
        if (index != 4 && can_step(*this, from, dx, dy, held)) {
            const Spot to = moved(*this, from, dx, dy);
            const double price = dx != 0 && dy != 0 && hex.empty() ? world.diagonal : world.straight;
            found.emplace_back(to, price * weight_at(*this, to));
        }
    }
    for (const Jump& jump : jumps) {
        if (jump.from == from && is_passable(*this, jump.to, held)) {
            found.emplace_back(jump.to, jump.cost.value_or(world.straight * weight_at(*this, jump.to)));
        }
    }
    return found;
}

std::map<Spot, double> costs_from(const Level& level, Spot start, const std::vector<Spot>& via,
                                  const std::vector<Spot>& visits, int held) {
    using State = std::tuple<Spot, int, std::size_t, std::set<Spot>>;
    std::set<std::pair<double, State>> waiting{{0, {start, held, 0, {visits.begin(), visits.end()}}}};
    std::set<State> done;
    std::map<Spot, double> costs;
    while (!waiting.empty()) {
        const auto [cost, state] = waiting.extract(waiting.begin()).value();
        auto [spot, keys, passed, unvisited] = state;
        keys = level.keys_after(keys, spot);
        unvisited.erase(spot);
        while (passed < via.size() && via[passed] == spot) {
            ++passed;
        }
        if (!done.emplace(spot, keys, passed, unvisited).second) {
            continue;
        }
        if (passed == via.size() && unvisited.empty()) {
            costs.emplace(spot, cost);
        }
        for (const auto& [to, step] : level.moves(spot, keys)) {
            waiting.emplace(cost + step, State{to, keys, passed, unvisited});
        }
    }
    return costs;
}

std::optional<double> path_cost(const Level& level, const std::vector<Spot>& path) {
    double cost = 0;
    int held = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        held = level.keys_after(held, path[index - 1]);
        double least = HUGE_VAL;
        for (const auto& [to, step] : level.moves(path[index - 1], held)) {
            least = to == path[index] ? std::min(least, step) : least;
        }
        cost += least;
    }
    return std::isinf(cost) ? std::nullopt : std::optional(cost);
}

bool has_trap(const Level& level, Spot start, const std::vector<Spot>& goals) {
    using State = std::pair<Spot, int>;
    std::map<State, std::vector<State>> sources{{{start, level.keys_after(0, start)}, {}}};
    std::vector<State> safe;
    for (std::vector<State> waiting{sources.begin()->first}; !waiting.empty();) {
        const State state = waiting.back();
        waiting.pop_back();
        if (std::ranges::count(goals, state.first) > 0) {
            safe.push_back(state);
        }
        for (const auto& [to, step] : level.moves(state.first, state.second)) {
            const State next{to, level.keys_after(state.second, to)};
            if (!sources.contains(next)) {
                waiting.push_back(next);
            }
            sources[next].push_back(state);
        }
    }
    while (!safe.empty()) {
        const auto entry = sources.extract(safe.back());
        safe.pop_back();
        if (!entry.empty()) {
            safe.insert(safe.end(), entry.mapped().begin(), entry.mapped().end());
        }
    }
    return !sources.empty();
}

} // namespace reference

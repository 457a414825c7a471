#include "support/worlds.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"

#include <cmath>
#include <numbers>

namespace gridpath::test {

World random_world(Random& random, int width, int height, std::string_view floor) {
    World world{std::vector(height, std::string(width, '.'))};
    for (std::string& row : world.rows) {
        std::ranges::generate(row, [&] { return floor[random.below(static_cast<int>(floor.size()))]; });
    }
    const int largest = random.between(1, 4);
    for (int blocks = random.below(width * height / (2 * largest * largest) + 2); blocks > 0; --blocks) {
        const Point corner{random.below(width), random.below(height)};
        const Point size{random.between(1, largest), random.between(1, largest)};
        for (int y = corner.y; y < std::min(corner.y + size.y, height); ++y) {
            std::fill_n(&world.rows[y][corner.x], std::min(size.x, width - corner.x), '#');
        }
    }
    const int row = random.below(height);
    world.rows[row][random.below(width)] = '.';
    return world;
}

std::vector<World> under_every_rule(const World& world) {
    std::vector<World> worlds;
    for (const auto& [straight, diagonal] :
         {std::pair{10.0, 14.0}, {1, std::numbers::sqrt2}, {1, 1}, {10, 30}, {1, 2}, {2.5, 1.5}}) {
        worlds.push_back({world.rows, false, 2, straight, diagonal, world.turn});
        for (int open_sides = 0; open_sides <= 2; ++open_sides) {
            worlds.push_back({world.rows, true, open_sides, straight, diagonal, world.turn});
        }
    }
    return worlds;
}

Spot random_open_spot(Random& random, const World& world) {
    const std::vector<Spot> spots = world.open_spots();
    return spots[random.below(static_cast<int>(spots.size()))];
}

Grid grid_of(const World& world) {
    return read(join(world.rows, "\n"), {"legend=ascii", "cell=h=0.5", "spacing=packed"}).map.grid;
}

Rules rules_of(const World& world) {
    return {world.diagonals ? Moves::eight : Moves::four, static_cast<CornerRule>(2 - world.open_sides),
            world.diagonal == std::numbers::sqrt2 ? std::nullopt
                                                  : std::optional(StepCosts{world.straight, world.diagonal}),
            world.turn};
}

std::string describe(const World& world) {
    return fmt::format("diagonals {}, open sides {}, costs {},{}, turn {}\n{}", world.diagonals, world.open_sides,
                       world.straight, world.diagonal, world.turn, join(world.rows, "\n"));
}

Map map_of(const World& world) { return Map({grid_of(world)}); }

Options options_of(const World& world, AlgorithmId algorithm) {
    return {.rules = rules_of(world), .algorithm = algorithm, .threads = 1};
}

std::vector<Spot> spots_of(std::span<const Point> points) {
    std::vector<Spot> spots(points.size());
    std::ranges::transform(points, spots.begin(), spot_of);
    return spots;
}

bool same_cost(double one, double other) { return std::abs(one - other) <= 1e-9 * (1 + one); }

std::string flaw(const World& world, const Query& query, const Route& result, std::optional<double> least,
                 double factor) {
    if (!least || !result.exists()) {
        return least.has_value() == result.exists() ? "" : "wrong status";
    }
    const std::vector<Spot> cells = spots_of(result.path);
    std::size_t passed = 0;
    for (const Spot& cell : cells) {
        while (passed < query.via.size() && query.via[passed] == point_of(cell)) {
            ++passed;
        }
    }
    if (point_of(cells.front()) != query.start || std::ranges::count(query.goals, point_of(cells.back())) == 0 ||
        passed < query.via.size()) {
        return "wrong ends";
    }
    const std::optional<double> walked = reference::path_cost(world, cells);
    if (!walked || !same_cost(*walked, result.cost) ||
        !std::ranges::all_of(cells, [&](Spot cell) { return world.is_open(cell.first, cell.second); })) {
        return "the route is illegal, or does not cost what is claimed";
    }
    return result.cost <= *least * factor + 1e-8 ? "" : fmt::format("cost {} against {}", result.cost, *least);
}

std::optional<double> least_cost(const std::map<Spot, double>& costs, std::span<const Point> goals) {
    std::optional<double> least;
    for (const Point goal : goals) {
        if (const auto found = costs.find(spot_of(goal)); found != costs.end()) {
            least = std::min(least.value_or(found->second), found->second);
        }
    }
    return least;
}

Layer layer_of(const std::vector<std::string>& options) {
    Layer layer;
    for (const std::string& option : options) {
        layer.push_back({find_setting(option.substr(0, option.find('='))), option.substr(option.find('=') + 1)});
    }
    return layer;
}

MapFile read(std::string_view bytes, const std::vector<std::string>& options) {
    const Layer layer = layer_of(options);
    return read_map(Source("map", bytes), {&layer, 1});
}

std::string refusal(std::string_view bytes, const std::vector<std::string>& options) {
    try {
        read(bytes, options);
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

std::string sketch(const MapData& map) {
    std::string text;
    map.grid.for_each_point([&](Point point) {
        if (std::ranges::count(map.starts, point) + std::ranges::count(map.goals, point) > 0) {
            text += std::ranges::count(map.starts, point) > 0 ? 'S' : 'G';
        } else if (!map.grid.is_open(point) || map.grid.weight(point) == 1) {
            text += map.grid.is_open(point) ? '.' : '#';
        } else {
            text += fmt::format("[{}]", decimal(map.grid.weight(point)));
        }
        text += point.x + 1 == map.grid.width() ? "/" : "";
    });
    return text;
}

} // namespace gridpath::test

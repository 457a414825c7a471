#include "base/random.hpp"
#include "grid/map_data.hpp"
#include "gridpath/gridpath.hpp"
#include "support/level_reference.hpp"

#include <doctest/doctest.h>

namespace gridpath::test {
namespace {

using reference::Spot;

Spot spot_at(Point point) { return {point.x, point.y}; }

std::vector<Spot> spots_at(const std::vector<Point>& points) {
    std::vector<Spot> spots(points.size());
    std::ranges::transform(points, spots.begin(), spot_at);
    return spots;
}

/// One seeded level, both as the product has it and as the reference does. Each rule is in some of them.
class RandomLevel {
public:
    explicit RandomLevel(int seed)
        : random_(seed), layout_(2 * std::int64_t{random_.between(2, 5)}, 2 * std::int64_t{random_.between(2, 4)}),
          passages_(layout_) {
        choose_rules();
        lay_ground();
        add_barriers();
        add_links();
        for (int count = some(4); count > 0; --count) {
            const int name = random_.below(3);
            if (const Point door = open_point(); level.doors.emplace(spot_at(door), 1 << name).second) {
                passages_.add_door(door, std::to_string(name));
            }
            const Point key = open_point();
            level.keys[spot_at(key)] |= 1 << name;
            passages_.add_key(key, std::to_string(name));
        }
    }

    [[nodiscard]] Map map() const {
        MapData data = Map::from_weights(layout_.width(), layout_.height(), weights_).data();
        data.grid.set_passages(passages_);
        return Map(std::move(data));
    }

    Query query() {
        Query query{open_point(), {open_point()}};
        while (level.doors.contains(spot_at(query.start))) {
            query.start = open_point();
        }
        std::generate_n(std::back_inserter(query.goals), some(1), [&] { return open_point(); });
        std::generate_n(std::back_inserter(query.via), some(2), [&] { return open_point(); });
        std::generate_n(std::back_inserter(query.visits), some(3), [&] { return open_point(); });
        if (!query.visits.empty() && random_.chance(0.3)) {
            query.goals.clear();
        }
        return query;
    }

    reference::Level level;
    Options options{.threads = 1};

private:
    int some(int most) { return random_.chance(0.5) ? 0 : random_.between(1, most); }

    Point open_point() {
        Point point{-1, -1};
        while (!level.world.is_open(point.x, point.y)) {
            point = {random_.below(layout_.width()), random_.below(layout_.height())};
        }
        return point;
    }

    void choose_rules() {
        Rules& rules = options.rules;
        rules.moves = random_.chance(0.3) ? Moves::four : Moves::eight;
        rules.corners = static_cast<CornerRule>(random_.below(3));
        rules.costs = {10, std::array{14.0, 14.0, 7.0, 25.0}[random_.below(4)]};
        rules.wrap = static_cast<Wrap>(some(3));
        rules.hex = static_cast<Hex>(random_.chance(0.5) ? some(4) : 0);
        options.algorithm =
            std::array{AlgorithmId::astar, AlgorithmId::dijkstra, AlgorithmId::automatic}[random_.below(3)];
        level.world.diagonals = rules.moves == Moves::eight;
        level.world.open_sides = 2 - static_cast<int>(rules.corners);
        level.world.diagonal = rules.costs->diagonal;
        level.wraps_x = rules.wrap == Wrap::x || rules.wrap == Wrap::xy;
        level.wraps_y = rules.wrap == Wrap::y || rules.wrap == Wrap::xy;
        level.hex = rules.hex == Hex::none ? "" : hex_names[static_cast<std::size_t>(rules.hex)];
    }

    void lay_ground() {
        const int heaviest = 1 + some(5);
        const bool has_heights = random_.chance(0.25);
        level.world.rows.resize(layout_.height());
        layout_.for_each_point([&](Point point) {
            const int weight = random_.chance(0.25) && point.y > 0 ? 0 : random_.between(1, heaviest);
            weights_.push_back(weight == 0 ? HUGE_VAL : weight);
            level.world.rows[point.y] += "#.23456"[weight];
            if (has_heights) {
                passages_.set_height(point, level.heights[spot_at(point)] = random_.below(4));
            }
        });
        options.rules.max_climb = level.max_climb = random_.between(1, 2);
        options.rules.max_drop = level.max_drop = random_.between(1, 3);
    }

    void add_barriers() {
        for (int count = some(5); count > 0; --count) {
            const Point point = open_point();
            const Direction way = straight_directions[random_.below(4)];
            if (level.one_way.emplace(spot_at(point), spot_at(offset_of(way))).second) {
                passages_.bar(point, Passages::one_way(way));
            }
        }
        for (int count = some(10); count > 0; --count) {
            const Point point = open_point();
            const Direction side = straight_directions[random_.below(4)];
            if (const Point other = point + offset_of(side); layout_.contains(other)) {
                level.thin_walls.insert({{spot_at(point), spot_at(other)}, {spot_at(other), spot_at(point)}});
                passages_.add_thin_wall(point, side);
            }
        }
    }

    void add_links() {
        for (int count = some(random_.chance(0.2) ? 40 : 3); count > 0; --count) {
            const Link link{open_point(), open_point(),
                            random_.chance(0.5) ? std::optional(random_.below(80) / 2.0) : std::nullopt};
            level.jumps.push_back({spot_at(link.from), spot_at(link.to), link.cost});
            passages_.add_link(link);
        }
    }

    Random random_;
    Layout layout_;
    Passages passages_;
    std::vector<double> weights_;
};

/// Infinite if none of `goals` is in `costs`. With no goals, any spot will do.
double least_of(const std::map<Spot, double>& costs, const std::vector<Spot>& goals) {
    double least = HUGE_VAL;
    for (const auto& [spot, cost] : costs) {
        least = goals.empty() || std::ranges::count(goals, spot) > 0 ? std::min(least, cost) : least;
    }
    return least;
}

void check_route(Pathfinder& finder, const reference::Level& level, const Query& query) {
    const double least = least_of(costs_from(level, spot_at(query.start), spots_at(query.via), spots_at(query.visits)),
                                  spots_at(query.goals));
    const Route route = finder.solve(query);
    REQUIRE((route.exists() ? route.cost : HUGE_VAL) == least);
    REQUIRE(finder.diagnose(query).has_value() != route.exists());
    if (route.exists()) {
        REQUIRE(path_cost(level, spots_at(route.path)) == least);
        const Audit audit = finder.audit(query, route.path);
        REQUIRE((!audit.fault && audit.route.cost == least));
    }
}

void check_field(Pathfinder& finder, const reference::Level& level, Point start) {
    const std::map<Spot, double> costs = costs_from(level, spot_at(start), {}, {});
    const Field field = finder.field({&start, 1});
    for (const Spot& spot : level.world.open_spots()) {
        REQUIRE(field.cost({spot.first, spot.second}) == least_of(costs, {spot}));
    }
}

void check_nearest(Pathfinder& finder, const reference::Level& level, Query query) {
    query.goals.resize(1, query.start);
    query.nearest = true;
    std::pair<double, double> best{HUGE_VAL, HUGE_VAL};
    for (const auto& [spot, cost] :
         costs_from(level, spot_at(query.start), spots_at(query.via), spots_at(query.visits))) {
        best = std::min(best,
                        {static_cast<double>(squared_length(Point{spot.first, spot.second} - query.goals[0])), cost});
    }
    const Route route = finder.solve(query);
    REQUIRE((route.exists() ? route.cost : HUGE_VAL) == best.second);
}

Map open_map(int width, int height) {
    return Map::from_walls(width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height));
}

} // namespace

TEST_CASE("on seeded levels that mix every rule, each question agrees with the reference") {
    for (int seed = 0; seed < 1200; ++seed) {
        CAPTURE(seed);
        RandomLevel made(seed);
        Pathfinder finder(made.map(), made.options);
        const Query query = made.query();
        check_route(finder, made.level, query);
        check_field(finder, made.level, query.start);
        check_nearest(finder, made.level, query);
        CHECK(finder.find_trap(query.start, query.goals).has_value() ==
              has_trap(made.level, spot_at(query.start), spots_at(query.goals)));
        if (made.level.doors.empty()) {
            const Point far = query.some_end();
            CHECK(finder.field({&query.start, 1}, {.inward = true}).cost(far) ==
                  least_of(costs_from(made.level, spot_at(far), {}, {}), {spot_at(query.start)}));
        }
        const Point edited = made.query().some_end();
        if (query.visits.empty() && query.via.empty() && edited != query.start &&
            std::ranges::count(query.goals, edited) == 0) {
            finder.set_wall(edited, true);
            made.level.world.rows[edited.y][edited.x] = '#';
            check_route(finder, made.level, query);
        }
    }
}

TEST_CASE("above twenty visits the order is good, and is not called optimal") {
    Pathfinder finder(open_map(40, 2));
    Query query{{0, 0}, {}};
    for (int index = 1; index <= 20; ++index) {
        query.visits.push_back({index * 7 % 23, 0});
    }
    CHECK(finder.solve(query).optimal);
    query.visits.push_back({30, 0});
    const Route route = finder.solve(query);
    CHECK_FALSE(route.optimal);
    CHECK(route.cost == 300);
    CHECK_FALSE(finder.audit(query, route.path).fault);
}

TEST_CASE("26 keys that lie about one hall open a row of 26 doors") {
    MapData data = open_map(60, 1).data();
    Passages passages(data.grid);
    for (int index = 0; index < 26; ++index) {
        passages.add_key({index, 0}, std::to_string(index));
        passages.add_door({30 + index, 0}, std::to_string(index));
    }
    passages.add_link({{3, 0}, {5, 0}, 100});
    data.grid.set_passages(passages);
    Pathfinder finder{Map(data)};
    const Point goal{59, 0};
    CHECK(finder.solve({13, 0}, goal).cost == 130 + 590);
    CHECK_FALSE(finder.find_trap({13, 0}, {&goal, 1}));
}

TEST_CASE("between floors, A* expands far fewer cells than Dijkstra") {
    std::vector<std::uint8_t> walls(std::size_t{201} * 100);
    for (std::size_t y = 0; y < 100; ++y) {
        walls[y * 201 + 100] = 1;
    }
    MapData data = Map::from_walls(201, 100, walls).data();
    Passages passages(data.grid);
    passages.add_portal(std::array<Point, 2>{{{5, 5}, {195, 95}}});
    data.grid.set_passages(passages);
    const auto solve = [&](AlgorithmId id) {
        return Pathfinder(Map(data), {.algorithm = id}).solve({95, 50}, {105, 50});
    };
    CHECK(solve(AlgorithmId::astar).cost == solve(AlgorithmId::dijkstra).cost);
    CHECK(20 * solve(AlgorithmId::astar).expanded < solve(AlgorithmId::dijkstra).expanded);
}

} // namespace gridpath::test

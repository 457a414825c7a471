#include "solver/levels/obstacles.hpp"

#include "base/sorted.hpp"

#include "grid/hexagons.hpp"
#include "grid/regions.hpp"
#include "solver/levels/reach.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/heuristic.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// A level's maker meant a door to be passed, may have drawn a ledge the wrong way, and seldom wants a wall removed.
Cost weight_of(FaultKind kind) {
    switch (kind) {
    case FaultKind::door:
        return 1;
    case FaultKind::thin_wall:
        return 50;
    case FaultKind::wall:
        return 100;
    default:
        return 10;
    }
}

/// Calls `visit(to, obstacle)` for each step and link from `from`, legal or not, but no diagonal that is illegal.
template <class Visit>
void for_each_attempt(const Topology& topology, std::span<const Link> links, Point from, KeySet keys, Visit visit) {
    const Hex hex = topology.rules().hex;
    for (const Direction step : all_directions) {
        if (const Point to = topology.neighbour(from, step); topology.grid().contains(to)) {
            const std::optional<FaultKind> kind = topology.objection(from, step, keys);
            if (!kind || (hex == Hex::none ? !is_diagonal(step) : touches(hex, from, step))) {
                visit(to, kind);
            }
        }
    }
    for (const Link& link : items_with(links, from, &Link::from)) {
        if (link.step == nowhere) {
            visit(link.to, topology.admits(link.to, keys) ? std::nullopt : std::optional(FaultKind::door));
        }
    }
}

/// On the way from `start` to any of `targets`. There must be one of those.
std::vector<Obstacle> fewest_obstacles(const Topology& topology, KeySet keys, Point start,
                                       std::span<const Point> targets) {
    const Grid& grid = topology.grid();
    const std::vector<Link> links = topology.links();
    BigVector<Cell> parents(grid.array_size());
    BigVector<std::uint8_t> kinds(grid.array_size());
    Records records(grid.array_size(), max_cost);
    BucketFrontier frontier(1);
    Search search(records, frontier, [&](Node node, auto& running) {
        for_each_attempt(topology, links, grid.point(Cell{node}), keys, [&](Point to, std::optional<FaultKind> kind) {
            if (running.reach(grid.cell(to), running.records().cost(node) + (kind ? weight_of(*kind) : 0))) {
                parents[grid.cell(to)] = Cell{node};
                kinds[grid.cell(to)] = static_cast<std::uint8_t>(kind.value_or(FaultKind::wrong_start));
            }
        });
    });
    search.open(grid.cell(start), 0, nowhere);
    const Goals goals(grid, targets);
    const Cell last{search.run([&](Node node) { return goals.contains(Cell{node}); }).value()};
    std::vector<Obstacle> obstacles;
    for (Cell cell = last; cell != grid.cell(start); cell = parents[cell]) {
        if (search.records().cost(cell) != search.records().cost(parents[cell])) {
            obstacles.push_back({static_cast<FaultKind>(kinds[cell]), grid.point(parents[cell]), grid.point(cell)});
        }
    }
    std::ranges::reverse(obstacles);
    return obstacles;
}

/// For each door among `obstacles`, and among those that this adds: the last thing in the way of its key.
void add_what_keeps_keys(const Topology& topology, KeySet held, Point start, std::vector<Obstacle>& obstacles) {
    const Passages& passages = topology.passages();
    KeySet explained = held;
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        const KeySet missing = passages.needed_at(obstacles[index].to) & ~explained;
        explained |= missing;
        for (const std::string& name : passages.names_of(missing)) {
            std::vector<Point> places;
            for (const auto& [point, key_name] : passages.keys()) {
                if (key_name == name) {
                    places.push_back(point);
                }
            }
            if (!places.empty()) {
                obstacles.push_back(fewest_obstacles(topology, held, start, places).at(0));
                obstacles.back().before_key = name;
            }
        }
    }
}

} // namespace

Diagnosis diagnose_level(const Topology& topology, const Query& query) {
    const Grid& grid = topology.grid();
    const Reach reach(Walkways(topology), query.start);
    const auto is_reached = [&](Point point) { return reach.cells[grid.cell(point)]; };
    std::vector<Point> stops = query.via;
    stops.insert(stops.end(), query.visits.begin(), query.visits.end());
    std::vector<Point> targets;
    std::ranges::copy_if(query.goals, std::back_inserter(targets), [&](Point goal) { return grid.is_open(goal); });
    if (const auto missed = std::ranges::find_if_not(stops, is_reached); missed != stops.end() || targets.empty()) {
        targets = {missed != stops.end() ? *missed : stops.back()};
    }

    const Regions regions(topology);
    const auto side = [&](Point point) {
        return Diagnosis::Side{point, regions.id_of(point) + std::size_t{1}, regions.all()[regions.id_of(point)].cells};
    };
    Diagnosis diagnosis{side(query.start), side(targets.front())};
    diagnosis.lacks_an_order = std::ranges::any_of(targets, is_reached);
    if (!diagnosis.lacks_an_order) {
        diagnosis.obstacles = fewest_obstacles(topology, reach.keys, query.start, targets);
        add_what_keeps_keys(topology, reach.keys, query.start, diagnosis.obstacles);
    }
    return diagnosis;
}

} // namespace gridpath

#include "solver/questions/diagnosis.hpp"

#include "grid/footprint.hpp"
#include "grid/regions.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// Do the query's start, via points and one of its goals share a region? None may be closed, save other goals.
bool passes(const Grid& walkable, const Rules& rules, const Query& query) {
    const Regions regions({walkable, rules});
    const auto is_joined = [&](Point point) { return walkable.is_open(point) && regions.joined(query.start, point); };
    return std::ranges::all_of(query.via, is_joined) && std::ranges::any_of(query.goals, is_joined);
}

/// A unit of one cell must pass, and `footprint` must not.
Footprint largest_that_passes(const Grid& grid, const Footprint& footprint, const Rules& rules, const Query& query) {
    constexpr double radius_step = 0.25;
    const auto unit = [&](int measure) {
        return footprint.radius > 0 ? Footprint{.radius = measure * radius_step} : Footprint{.size = measure};
    };
    int passing = 1;
    int stuck = footprint.radius > 0 ? static_cast<int>(std::ceil(footprint.radius / radius_step)) : footprint.size;
    while (stuck - passing > 1) {
        const int middle = std::midpoint(passing, stuck);
        if (passes(walkable_cells(grid, unit(middle)), rules, query)) {
            passing = middle;
        } else {
            stuck = middle;
        }
    }
    return unit(passing);
}

/// A search in which a wall costs 1 and an open cell nothing.
std::vector<Point> fewest_walls(const Grid& grid, const Rules& rules, Point start, const Goals& goals) {
    const std::span<const Direction> steps(all_directions.data(), SquareRule(rules).joins_diagonally() ? 8 : 4);
    Records records(grid.array_size(), max_cells);
    BucketFrontier frontier(1);
    Search search(records, frontier, [&](Node cell, auto& running) {
        const Point point = grid.point(Cell{cell});
        for (const Direction step : steps) {
            if (const Point next = point + offset_of(step); grid.contains(next)) {
                running.reach(grid.cell(next), running.records().cost(cell) + (grid.is_open(next) ? 0 : 1), step);
            }
        }
    });
    search.open(grid.cell(start), 0, nowhere);
    std::vector<Point> walls;
    const Cell last{search.run([&](Node next) { return goals.contains(Cell{next}); }).value()};
    for (Cell cell = last; cell != grid.cell(start); cell = shifted(cell, -grid.shift(search.records().link(cell)))) {
        if (!grid.is_open(cell)) {
            walls.push_back(grid.point(cell));
        }
    }
    std::reverse(walls.begin(), walls.end());
    return walls;
}

/// Fills in the two sides, and returns the points that the first of them fails to reach: none if there is a route.
std::vector<Point> find_sides(const Grid& walkable, const Rules& rules, const Query& query, Diagnosis& diagnosis) {
    const Regions regions({walkable, rules});
    const auto side = [&](Point point) {
        const Regions::Id id = regions.id_of(point);
        return Diagnosis::Side{point, id + std::size_t{1}, regions.all()[id].cells};
    };
    std::vector<Point> targets;
    std::ranges::copy_if(query.goals, std::back_inserter(targets), [&](Point goal) { return walkable.is_open(goal); });
    diagnosis.from = side(query.start);
    for (const Point via : query.via) {
        if (!regions.joined(query.start, via)) {
            targets = {via};
            break;
        }
        diagnosis.from = side(via);
    }
    diagnosis.to = side(targets.front());
    if (std::ranges::any_of(targets, [&](Point target) { return regions.joined(query.start, target); })) {
        targets.clear();
    }
    return targets;
}

} // namespace

std::optional<Diagnosis> diagnose(const Grid& grid, const Footprint& footprint, const Problem& problem, Query query) {
    // On a plain map the order of the stops makes no difference to whether there is a route.
    query.via.insert(query.via.end(), query.visits.begin(), query.visits.end());
    if (query.goals.empty()) {
        query.goals = {query.via.back()};
    }
    const Grid& walkable = problem.grid;
    const Rules& rules = problem.rules;
    const auto is_inside = [&](Point point) { return grid.contains(point); };
    const auto is_open = [&](Point point) { return grid.contains(point) && walkable.is_open(point); };
    if (!is_open(query.start) || !std::ranges::all_of(query.via, is_open) ||
        !std::ranges::all_of(query.goals, is_inside) || std::ranges::none_of(query.goals, is_open)) {
        return std::nullopt;
    }
    Diagnosis diagnosis;
    const std::vector<Point> targets = find_sides(walkable, rules, query, diagnosis);
    if (targets.empty()) {
        return std::nullopt;
    }
    diagnosis.squeeze_would_pass =
        !problem.topology.square_rule().joins_diagonally() && passes(walkable, {.corners = CornerRule::squeeze}, query);
    if (!footprint.fits_one_cell() && passes(grid, rules, query)) {
        diagnosis.smaller_unit = largest_that_passes(grid, footprint, rules, query);
    } else {
        diagnosis.walls_to_remove = fewest_walls(grid, rules, diagnosis.from.point, Goals(grid, targets));
    }
    return diagnosis;
}

} // namespace gridpath

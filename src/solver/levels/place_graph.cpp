#include "solver/levels/place_graph.hpp"

#include "base/error.hpp"
#include "solver/search/bucket_frontier.hpp"

namespace gridpath {

PlaceGraph::Place PlaceGraph::add(Point point) {
    constexpr Place most_places = 4096;
    const auto [entry, is_new] = places_.try_emplace(point, count());
    if (is_new) {
        if (count() == most_places) {
            throw InputError("the keys, visits and cells at doors are more than the limit of {}", most_places);
        }
        points_.push_back(point);
        keys_.push_back(gates_.topology.passages().given_at(point));
        gates_from_.emplace_back();
    }
    return entry->second;
}

PlaceGraph::PlaceGraph(const Gates& gates, const Query& query) : gates_(gates) {
    const Grid& grid = gates.topology.grid();
    add(query.start);
    for (const std::vector<Point>* points : {&query.via, &query.visits}) {
        for (const Point point : *points) {
            add(point);
        }
    }
    for (const auto& [point, name] : grid.passages().keys()) {
        if (grid.is_open(point) && grid.passages().given_at(point) != 0) {
            add(point);
        }
    }
    for (const Link& link : gates.gates) {
        const Place from = add(link.from);
        const Place to = add(link.to);
        gates_from_[from].push_back({&link, to, gates.shut.prices.of(link, grid)});
    }
    measure_walks(query);
}

void PlaceGraph::measure_walks(const Query& query) {
    const Problem& shut = gates_.shut;
    const Grid& grid = shut.grid;
    constexpr std::uint8_t place_bit = 1;
    constexpr std::uint8_t goal_bit = 2;
    BigVector<std::uint8_t> marks(grid.array_size());
    for (const Point point : points_) {
        marks[grid.cell(point)] |= place_bit;
    }
    for (const Point point : query.goals) {
        marks[grid.cell(point)] |= goal_bit;
    }
    const auto open_places = std::ranges::count_if(points_, [&](Point point) { return grid.is_open(point); });

    walks_.assign(std::size_t{count()} * (count() + 1), never);
    Records records(grid.array_size(), shut.prices.ceiling);
    BucketFrontier frontier(step_bucket_width(shut.prices));
    LinkOrigins origins;
    const LinkedSteps steps({grid, shut.prices, gates_.moves}, gates_.links, origins);
    for (Place from = 0; from < count(); ++from) {
        Cost* const row = &walks_[std::size_t{from} * (count() + 1)];
        row[from] = 0;
        row[goal()] = query.goals.empty() || (marks[grid.cell(points_[from])] & goal_bit) != 0 ? 0 : never;
        if (!grid.is_open(points_[from])) {
            continue;
        }
        Search search(records, frontier, steps);
        search.open(grid.cell(points_[from]), 0, nowhere);
        auto places_left = open_places;
        search.run([&](Cell cell) {
            if (marks[cell] == 0) {
                return false;
            }
            if ((marks[cell] & goal_bit) != 0) {
                row[goal()] = std::min(row[goal()], search.records().cost(cell));
            }
            if ((marks[cell] & place_bit) != 0) {
                row[place(grid.point(cell))] = search.records().cost(cell);
                --places_left;
            }
            return places_left == 0 && row[goal()] != never;
        });
        counts_ += search.counts();
    }
}

std::vector<Cost> PlaceGraph::bounds_to(Place to) const {
    std::vector<Cost> bounds(count());
    for (Place from = 0; from < count(); ++from) {
        bounds[from] = walk(from, to);
    }
    // Walks are shortest already, so only a gate can better a bound, and then those of all that walk to the gate.
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Place entrance = 0; entrance < count(); ++entrance) {
            for (const Gate& gate : gates_from(entrance)) {
                if (const Cost through = plus(gate.cost, bounds[gate.to]); through < bounds[entrance]) {
                    has_changed = true;
                    for (Place from = 0; from < count(); ++from) {
                        bounds[from] = std::min(bounds[from], plus(walk(from, entrance), through));
                    }
                }
            }
        }
    }
    return bounds;
}

std::vector<bool> PlaceGraph::in_reach(KeySet withheld) const {
    std::vector<bool> reached(count() + 1);
    KeySet keys = 0;
    const auto spread_from = [&](Place from) {
        for (Place to = 0; to <= count(); ++to) {
            if (walk(from, to) != never) {
                reached[to] = true;
                keys |= to == goal() ? 0 : keys_at(to) & ~withheld;
            }
        }
    };
    spread_from(start);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (Place from = 0; from < count(); ++from) {
            for (const Gate& gate : gates_from(from)) {
                if (reached[from] && !reached[gate.to] && opens(gate, keys)) {
                    spread_from(gate.to);
                    has_grown = true;
                }
            }
        }
    }
    return reached;
}

} // namespace gridpath

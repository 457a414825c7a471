#include "solver/levels/tour.hpp"

#include "base/error.hpp"
#include "solver/levels/stages.hpp"
#include "solver/levels/visit_order.hpp"
#include "solver/search/bucket_frontier.hpp"

#include <set>

namespace gridpath {
namespace {

using Place = PlaceGraph::Place;

std::vector<Place> places_of(const PlaceGraph& graph, std::span<const Point> points) {
    std::vector<Place> places(points.size());
    std::ranges::transform(points, places.begin(), [&](Point point) { return graph.place(point); });
    return places;
}

std::vector<Place> distinct_visits(const PlaceGraph& graph, const Query& query) {
    const std::vector<Place> all = places_of(graph, query.visits);
    const std::set<Place> distinct(all.begin(), all.end());
    return {distinct.begin(), distinct.end()};
}

/// A search whose nodes are a stage and a place, or a stage and the goal.
class TourSearch {
public:
    TourSearch(const Gates& gates, const PlaceGraph& graph, Stages& stages)
        : gates_(gates), graph_(graph), stages_(stages), stride_(graph.count() + 1),
          capacity_(static_cast<Node>(std::min(
              {stages.most() * stride_, static_cast<double>(gates.shut.memory_budget) / bytes_per_node, 4e9}))),
          records_(capacity_, max_cost), parents_(capacity_) {}

    /// Calls `stop(stage, place, cost)` in order of the estimated total, until it holds.
    template <class Stop> std::optional<Node> run(Stop stop) {
        BucketFrontier frontier(16 * step_bucket_width(gates_.shut.prices));
        const auto estimate = [&](Node node) {
            return place_of(node) == graph_.goal() ? 0 : stages_.bound(node / stride_, place_of(node));
        };
        Search search(
            records_, frontier, [&](Node node, auto& running) { expand(node, running); }, estimate);
        first_ = node_of(stages_.after(0, PlaceGraph::start), PlaceGraph::start);
        search.open(first_, 0, nowhere);
        const std::optional<Node> last =
            search.run([&](Node node) { return stop(node / stride_, place_of(node), cost_of(node)); });
        counts_ = search.counts();
        return last;
    }

    [[nodiscard]] Cost cost_of(Node node) const { return records_.view().cost(node); }
    [[nodiscard]] SearchCounts counts() const { return counts_; }

    /// Finds the cells between the places, up to the node at the goal.
    Polyline route_to(Node last, const Query& query) {
        std::vector<Node> nodes{last};
        while (nodes.back() != first_) {
            nodes.push_back(parents_[nodes.back()]);
        }
        std::ranges::reverse(nodes);
        const std::unique_ptr<Solver> legs = gates_.legs->make_solver();
        Polyline route;
        route.extend_to(query.start);
        for (std::size_t index = 1; index < nodes.size(); ++index) {
            const Place from = place_of(nodes[index - 1]);
            const Place to = place_of(nodes[index]);
            const Cost cost = cost_of(nodes[index]) - cost_of(nodes[index - 1]);
            if (graph_.walk(from, to) != cost) {
                pass_gate(route, nodes[index - 1], to, cost);
            } else if (const std::vector<Point> goals = leg_goals(from, to, query); !goals.empty()) {
                const Result leg =
                    legs->solve({.start = graph_.point(from), .goals = goals, .observer = query.observer});
                route.append(leg.route);
            }
        }
        return route;
    }

private:
    /// For its record, its parent, and its share of the frontier and the stages.
    static constexpr double bytes_per_node = 40;

    [[nodiscard]] Place place_of(Node node) const { return node % stride_; }

    [[nodiscard]] Node node_of(Stages::Id stage, Place place) const {
        if ((std::size_t{stage} + 1) * stride_ > capacity_) {
            throw Error(
                Error::Cause::memory_budget, {},
                fmt::format("these keys and visits can be collected in too many ways for the memory budget of {} MiB",
                            gates_.shut.memory_budget >> 20));
        }
        return stage * stride_ + place;
    }

    template <class Search> void expand(Node node, Search& search) {
        const Stages::Id stage = node / stride_;
        const Place from = place_of(node);
        if (from == graph_.goal()) {
            return;
        }
        const auto offer = [&](Stages::Id next_stage, Place to, Cost step) {
            const Cost cost = cost_of(node) + step;
            if (cost >= max_cost) {
                refuse_cost_overflow();
            }
            const Node next = node_of(next_stage, to);
            if (search.wants(next, cost) &&
                (to == graph_.goal() || stages_.bound(next_stage, to) != PlaceGraph::never)) {
                search.open(next, cost, nowhere);
                parents_[next] = node;
            }
        };
        for (const PlaceGraph::Gate& gate : graph_.gates_from(from)) {
            if (graph_.opens(gate, stages_.keys(stage))) {
                offer(stages_.after(stage, gate.to), gate.to, gate.cost);
            }
        }
        for (Place to = 0; to < graph_.count(); ++to) {
            if (graph_.walk(from, to) != PlaceGraph::never) {
                if (const Stages::Id next = stages_.after(stage, to); next != stage || !graph_.gates_from(to).empty()) {
                    offer(next, to, graph_.walk(from, to));
                }
            }
        }
        if (stages_.is_complete(stage) && graph_.walk(from, graph_.goal()) != PlaceGraph::never) {
            offer(stage, graph_.goal(), graph_.walk(from, graph_.goal()));
        }
    }

    /// Empty if the route is at its end already.
    [[nodiscard]] std::vector<Point> leg_goals(Place from, Place to, const Query& query) const {
        if (to != graph_.goal()) {
            return {graph_.point(to)};
        }
        std::vector<Point> goals;
        if (std::ranges::count(query.goals, graph_.point(from)) == 0) {
            std::ranges::copy_if(query.goals, std::back_inserter(goals),
                                 [&](Point goal) { return gates_.shut.grid.is_open(goal); });
        }
        return goals;
    }

    void pass_gate(Polyline& route, Node from, Place to, Cost cost) const {
        const Link& link =
            *std::ranges::find_if(graph_.gates_from(place_of(from)), [&](const PlaceGraph::Gate& gate) {
                 return gate.to == to && gate.cost == cost && graph_.opens(gate, stages_.keys(from / stride_));
             })->link;
        if (link.to == link.from + offset_of(link.step)) {
            route.extend_to(link.to);
        } else {
            route.jump_to(link.to);
        }
    }

    const Gates& gates_;
    const PlaceGraph& graph_;
    Stages& stages_;
    Node stride_;
    Node capacity_;
    Records records_;
    BigVector<Node> parents_;
    Node first_ = 0;
    SearchCounts counts_;
};

/// Where a route that has passed the query's via points and visits can be, and at what least cost.
void add_places_in_reach(const Gates& gates, Query query, std::vector<CostField::Seed>& seeds) {
    query.goals.clear();
    const PlaceGraph graph(gates, query);
    const std::vector<Place> visits = distinct_visits(graph, query);
    if (visits.size() > most_exact_visits) {
        throw InputError("the nearest cell cannot be sought with more than {} visits", most_exact_visits);
    }
    Stages stages(graph, places_of(graph, query.via), visits, false);
    std::vector<bool> is_seeded(graph.count());
    TourSearch(gates, graph, stages).run([&](Stages::Id stage, Place place, Cost cost) {
        if (place != graph.goal() && stages.is_complete(stage) && !is_seeded[place]) {
            is_seeded[place] = true;
            seeds.push_back({graph.point(place), cost});
        }
        return false;
    });
}

} // namespace

Result solve_tour(const Gates& gates, const Query& query) {
    const PlaceGraph graph(gates, query);
    std::vector<Place> visits = distinct_visits(graph, query);
    std::vector<Place> in_order = places_of(graph, query.via);
    Result result{.counts = graph.counts(), .is_approximate = visits.size() > most_exact_visits};
    if (result.is_approximate) {
        const std::vector<Place> order = good_order(graph, std::exchange(visits, {}));
        in_order.insert(in_order.begin(), order.begin(), order.end());
    }
    Stages stages(graph, std::move(in_order), visits, true);
    if (!stages.may_succeed()) {
        return {.counts = result.counts};
    }
    TourSearch search(gates, graph, stages);
    const std::optional<Node> last =
        search.run([&](Stages::Id /*stage*/, Place place, Cost /*cost*/) { return place == graph.goal(); });
    result.counts += search.counts();
    if (last) {
        result.status = Status::found;
        result.cost = gates.shut.prices.shown(search.cost_of(*last));
        result.route = query.wants_path() ? search.route_to(*last, query) : Polyline();
    } else if (result.is_approximate && (!gates.gates.empty() || !query.via.empty())) {
        throw InputError("no order was found for these visits, and above {} of them, with one-way steps and doors or "
                         "via points, that does not prove that there is none",
                         most_exact_visits);
    }
    return result;
}

CostField field_on_level(const Gates& gates, std::span<const Query> queries, std::optional<double> limit) {
    std::vector<CostField::Seed> seeds;
    for (const Query& query : queries) {
        add_places_in_reach(gates, query, seeds);
    }
    CostField field(gates.shut, gates.moves, seeds, SearchDirection::forward, limit);
    field.has_ways_back = false;
    return field;
}

} // namespace gridpath

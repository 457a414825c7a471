#include "solver/algorithms/turning.hpp"

#include "base/error.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/grid_steps.hpp"
#include "solver/search/search.hpp"
#include "solver/search/step_setup.hpp"

namespace gridpath {
namespace {

/// The expander whose nodes are a cell, the heading on it, and how many via points lie behind. The legs cannot be
/// searched apart, since the heading at a via point carries over. A node's link is the heading before it.
class TurningSteps {
public:
    struct State {
        std::size_t leg;
        Cell cell;
        Direction heading;
    };

    TurningSteps(const Problem& problem, const MoveTable& moves, const Query& query)
        : grid_(problem.grid), steps_(problem.grid, problem.prices, moves), turn_(problem.prices.turn),
          checks_room_(!problem.prices.all_routes_fit), via_(query.via),
          turns_freely_at_start_(query.heading == nowhere) {}

    [[nodiscard]] std::size_t node_count() const { return (via_.size() + 1) * grid_.array_size() * headings; }

    /// The node for stepping onto `state.cell`, which completes the legs that end there.
    [[nodiscard]] Node arrive(State state) const {
        while (state.leg < via_.size() && grid_.cell(via_[state.leg]) == state.cell) {
            ++state.leg;
        }
        return node_of(state);
    }

    [[nodiscard]] State state_of(Node node) const {
        const auto cells = static_cast<Node>(grid_.array_size());
        return {node / headings / cells, Cell{node / headings % cells}, static_cast<Direction>(node % headings)};
    }

    [[nodiscard]] Point point_of(Node node) const { return grid_.point(state_of(node).cell); }

    template <class Search> void operator()(Node node, Search& search) const {
        const State state = state_of(node);
        const Cost cost = search.records().cost(node);
        if (checks_room_) {
            steps_.require_room_after(cost);
        }
        unsigned steps = steps_.steps_from(state.cell);
        // Another heading that came here for no more has made every turn that this one could.
        for (Node other = node - state.heading; other < node - state.heading + headings; ++other) {
            if (other != node && search.records().closed(other) && search.records().cost(other) <= cost) {
                steps &= search.records().cost(other) + turn_ > cost ? only(state.heading) : 0;
            }
        }
        const bool turns_freely = turns_freely_at_start_ && search.records().link(node) == nowhere;
        for_each_bit(steps, [&](int step) {
            search.reach(arrive({state.leg, steps_.neighbour(state.cell, step), static_cast<Direction>(step)}),
                         cost + steps_.cost_of(state.cell, step) + (turns_freely || step == state.heading ? 0 : turn_),
                         state.heading);
        });
    }

    [[nodiscard]] Polyline route_to(Node node, const Records::View& records) const {
        Polyline route;
        for (route.extend_to(point_of(node)); records.link(node) != nowhere; route.extend_to(point_of(node))) {
            State state = state_of(node);
            while (state.leg > 0 && grid_.cell(via_[state.leg - 1]) == state.cell) {
                --state.leg;
            }
            node = node_of({state.leg, steps_.neighbour(state.cell, opposite(state.heading)), records.link(node)});
        }
        route.reverse();
        return route;
    }

private:
    static constexpr Node headings = all_directions.size();

    [[nodiscard]] Node node_of(State state) const {
        return static_cast<Node>((state.leg * grid_.array_size() + state.cell) * headings + state.heading);
    }

    const Grid& grid_;
    GridSteps steps_;
    Cost turn_;
    bool checks_room_;
    std::span<const Point> via_;
    bool turns_freely_at_start_;
};

template <class Frontier> class TurningSolver final : public Solver {
public:
    TurningSolver(const Problem& problem, const StepSetup<Frontier>& setup)
        : problem_(problem), moves_(setup.moves), heuristic_(setup.heuristic, problem.rules, problem.prices),
          frontier_(setup.frontier) {}

    Result solve(const Query& query) override {
        const TurningSteps steps(problem_, moves_, query);
        const std::size_t last_leg = query.via.size();
        make_room(steps.node_count(), last_leg + 1);

        const Goals goals(problem_.grid, query.goals);
        std::vector<Cost> after_via(last_leg);
        const auto remaining = [&](std::size_t leg, Point from) {
            return leg == last_leg ? goals.estimate(from, heuristic_)
                                   : heuristic_(query.via[leg] - from) + after_via[leg];
        };
        for (std::size_t leg = last_leg; leg-- > 0;) {
            after_via[leg] = remaining(leg + 1, query.via[leg]);
        }

        Search search(records_, frontier_, steps,
                      [&](Node node) { return remaining(steps.state_of(node).leg, steps.point_of(node)); });
        search.report_to(query.observer, problem_.prices.shown(1));
        search.open(steps.arrive({0, problem_.grid.cell(query.start), query.heading == nowhere ? east : query.heading}),
                    0, nowhere);
        const std::optional<Node> goal = search.run([&](Node node) {
            const TurningSteps::State state = steps.state_of(node);
            return state.leg == last_leg && goals.contains(state.cell);
        });
        if (!goal) {
            return {.counts = search.counts()};
        }
        return {Status::found, problem_.prices.shown(search.records().cost(*goal)),
                query.wants_path() ? steps.route_to(*goal, search.records()) : Polyline(), search.counts()};
    }

private:
    void make_room(std::size_t nodes, std::size_t legs) {
        if (nodes >= std::numeric_limits<Node>::max() ||
            problem_.prices.ceiling > 2 * max_cost / static_cast<Cost>(legs)) {
            throw InputError("a turn cost cannot be combined with {} via points on a map of this size", legs - 1);
        }
        if (nodes > room_) {
            records_ = Records(nodes, problem_.prices.ceiling * static_cast<Cost>(legs));
            room_ = nodes;
        }
    }

    const Problem& problem_;
    const MoveTable& moves_;
    Heuristic heuristic_;
    Frontier frontier_;
    Records records_{0, 0};
    std::size_t room_ = 0;
};

template <class Frontier>
std::shared_ptr<Index> prepare_with(const Problem& problem, HeuristicKind heuristic, Frontier frontier) {
    return make_index<TurningSolver<Frontier>>(
        problem, std::make_shared<StepSetup<Frontier>>(
                     StepSetup<Frontier>{{problem, MoveTable::Pruning::none}, heuristic, std::move(frontier)}));
}

} // namespace

std::shared_ptr<Index> prepare_turning(const Problem& problem, HeuristicKind heuristic, std::optional<double> weight) {
    return weight ? prepare_with(problem, heuristic, HeapFrontier(1, *weight))
                  : prepare_with(problem, heuristic, BucketFrontier(step_bucket_width(problem.prices)));
}

} // namespace gridpath

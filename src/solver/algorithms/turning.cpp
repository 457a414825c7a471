#include "solver/algorithms/turning.hpp"

#include "base/error.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/grid_steps.hpp"
#include "solver/search/step_setup.hpp"

namespace gridpath {
namespace {

/// A cell, and how many via points lie behind. The legs cannot be searched apart, since the heading carries over.
struct Stage {
    std::uint32_t leg;
    Cell cell;
};

/// A way to a stage that waits in the frontier.
struct Arrival {
    Cost cost;
    Stage stage;
    Direction heading;
};

/// A* in which a stage may be expanded once for each heading. Only its cheapest arrival can gain by turning; another
/// goes straight on, and only if it is less than a turn behind. So a stage needs one record, not eight, and the costs
/// of the others wait in the frontier, which is why this is no expander of the one search loop.
template <class Frontier> class TurningSolver final : public Solver {
public:
    TurningSolver(const Problem& problem, const StepSetup<Frontier>& setup)
        : problem_(problem), grid_(problem.grid), steps_(problem.grid, problem.prices, setup.moves),
          turn_(problem.prices.turn), heuristic_(setup.heuristic, problem.rules, problem.prices),
          frontier_(setup.frontier) {}

    Result solve(const Query& query) override {
        begin(query);
        offer({0, arrive({0, grid_.cell(query.start)}), query.heading});
        while (!frontier_.empty()) {
            const Node slot = frontier_.pop();
            const Arrival arrival = arrivals_[slot];
            free_slots_.push_back(slot);
            if (!view_.closed(node_of(arrival.stage)) && arrival.stage.leg == via_.size() &&
                goals_->contains(arrival.stage.cell)) {
                return {Status::found, problem_.prices.shown(arrival.cost),
                        query.wants_path() ? route_to(arrival) : Polyline(), counts_};
            }
            expand(arrival);
        }
        return {.counts = counts_};
    }

private:
    void begin(const Query& query) {
        const std::size_t legs = query.via.size() + 1;
        const std::size_t nodes = legs * grid_.array_size();
        if (nodes >= std::numeric_limits<Node>::max() ||
            problem_.prices.ceiling > 2 * max_cost / static_cast<Cost>(legs)) {
            throw InputError("a turn cost cannot be combined with {} via points on a map of this size", legs - 1);
        }
        if (nodes > headings_done_.size()) {
            records_ = Records(nodes, problem_.prices.ceiling * static_cast<Cost>(legs));
            headings_done_ = BigVector<DirectionSet>(nodes);
        }
        view_ = records_.fresh();
        frontier_.clear();
        arrivals_.clear();
        free_slots_.clear();
        counts_ = {};
        observer_ = query.observer;
        via_ = query.via;
        goals_.emplace(grid_, query.goals);
        after_via_.resize(via_.size());
        for (std::size_t leg = via_.size(); leg-- > 0;) {
            after_via_[leg] = estimate({static_cast<std::uint32_t>(leg + 1), grid_.cell(via_[leg])});
        }
    }

    [[nodiscard]] Node node_of(Stage stage) const {
        return static_cast<Node>(stage.leg * grid_.array_size() + stage.cell);
    }

    /// Stepping onto a cell completes the legs that end there.
    [[nodiscard]] Stage arrive(Stage stage) const {
        while (stage.leg < via_.size() && grid_.cell(via_[stage.leg]) == stage.cell) {
            ++stage.leg;
        }
        return stage;
    }

    [[nodiscard]] Stage step_back(Stage stage, Direction heading) const {
        while (stage.leg > 0 && grid_.cell(via_[stage.leg - 1]) == stage.cell) {
            --stage.leg;
        }
        return {stage.leg, steps_.neighbour(stage.cell, opposite(heading))};
    }

    [[nodiscard]] Cost estimate(Stage stage) const {
        const Point from = grid_.point(stage.cell);
        return stage.leg == via_.size() ? goals_->estimate(from, heuristic_)
                                        : heuristic_(via_[stage.leg] - from) + after_via_[stage.leg];
    }

    /// A unit that has no heading yet turns for nothing.
    [[nodiscard]] Cost turn_between(Direction heading, int step) const {
        return heading == step || heading == nowhere ? 0 : turn_;
    }

    [[nodiscard]] bool is_within_a_turn(Node node, Cost cost) const {
        return !view_.reached(node) || cost < view_.cost(node) + turn_;
    }

    void note(CellState state, const Arrival& arrival) const {
        if (observer_ != nullptr) [[unlikely]] {
            observer_->note({state, grid_.point(arrival.stage.cell), problem_.prices.shown(arrival.cost),
                             problem_.prices.shown(estimate(arrival.stage))});
        }
    }

    [[gnu::always_inline]] void offer(const Arrival& arrival) {
        const Node node = node_of(arrival.stage);
        if (view_.improves(node, arrival.cost) && !view_.closed(node)) {
            view_.open(node, arrival.cost, arrival.heading);
        }
        if (free_slots_.empty()) {
            free_slots_.push_back(static_cast<Node>(arrivals_.size()));
            arrivals_.emplace_back();
        }
        arrivals_[free_slots_.back()] = arrival;
        frontier_.push(free_slots_.back(), arrival.cost, estimate(arrival.stage));
        free_slots_.pop_back();
        ++counts_.generated;
        note(CellState::open, arrival);
    }

    [[gnu::always_inline]] void expand(const Arrival& arrival) {
        const Node node = node_of(arrival.stage);
        unsigned steps = steps_.steps_from(arrival.stage.cell);
        if (!view_.closed(node)) {
            view_.open(node, arrival.cost, arrival.heading);
            static_cast<void>(view_.close(node));
            headings_done_[node] = 0;
        } else if ((headings_done_[node] & only(arrival.heading)) == 0 && is_within_a_turn(node, arrival.cost)) {
            steps &= only(arrival.heading);
        } else {
            return;
        }
        headings_done_[node] |= only(arrival.heading);
        if (!problem_.prices.all_routes_fit) {
            steps_.require_room_after(arrival.cost);
        }
        counts_.count_expansion();
        note(CellState::closed, arrival);
        for_each_bit(steps, [&](int step) {
            const Stage next = arrive({arrival.stage.leg, steps_.neighbour(arrival.stage.cell, step)});
            const Cost cost =
                arrival.cost + steps_.cost_of(arrival.stage.cell, step) + turn_between(arrival.heading, step);
            if (is_within_a_turn(node_of(next), cost)) {
                offer({cost, next, static_cast<Direction>(step)});
            }
        });
    }

    /// Each straight run began on a stage whose own cost accounts for the rest.
    [[nodiscard]] Polyline route_to(Arrival here) const {
        Polyline route;
        for (route.extend_to(grid_.point(here.stage.cell)); here.cost > 0;
             route.extend_to(grid_.point(here.stage.cell))) {
            here.stage = step_back(here.stage, here.heading);
            here.cost -= steps_.cost_of(here.stage.cell, here.heading);
            const Node node = node_of(here.stage);
            if (view_.closed(node) && view_.cost(node) + turn_between(view_.link(node), here.heading) == here.cost) {
                here = {view_.cost(node), here.stage, view_.link(node)};
            }
        }
        route.reverse();
        return route;
    }

    const Problem& problem_;
    Layout grid_;
    GridSteps steps_;
    Cost turn_;
    Heuristic heuristic_;
    /// Its nodes are places in `arrivals_`.
    Frontier frontier_;
    std::vector<Arrival> arrivals_;
    std::vector<Node> free_slots_;
    /// A stage's link is the heading of its cheapest arrival.
    Records records_{0, 0};
    Records::View view_;
    /// For a closed stage.
    BigVector<DirectionSet> headings_done_;

    SearchCounts counts_;
    SearchObserver* observer_ = nullptr;
    std::span<const Point> via_;
    std::optional<Goals> goals_;
    std::vector<Cost> after_via_;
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

#include "solver/jps/jps.hpp"

#include "solver/bucket_frontier.hpp"
#include "solver/search.hpp"

namespace gridpath {
namespace {

/// Nodes are the corners by their numbers, and one more for the start.
class JpsSolver final : public Solver {
public:
    JpsSolver(const Problem& problem, const JumpMap& map)
        : prices_(problem.prices), map_(map), distance_(problem.tight_heuristic()), start_node_(map.corners().count()),
          records_(start_node_ + 1, 2 * problem.prices.ceiling), visits_(start_node_ + 1), jumps_(map.most_jumps()),
          frontier_(problem.prices.straight / 4) {}

    Result solve(const Query& query) override {
        return goal_by_goal(query, [&](Point start, Point goal) { return between(query, start, goal); });
    }

private:
    struct Visit {
        Point point;
        Node parent;
    };

    struct Expander {
        JpsSolver& solver;

        [[nodiscard]] Point point_of(Node node) const { return solver.visits_[node].point; }
        template <class Search> void operator()(Node node, Search& search) const { solver.expand(node, search); }
    };

    template <class Search> void expand(Node node, Search& search) {
        const Point from = visits_[node].point;
        const Cost cost = search.records().cost(node);
        const Point* end = map_.jumps_from(from, search.records().link(node), jumps_.data(), steps_swept_);
        for (const Point* jump = jumps_.data(); jump != end; ++jump) {
            const Node next = map_.corners().number_of(*jump);
            const Cost next_cost = cost + distance_.along_grid(*jump - from);
            if (search.wants(next, next_cost)) {
                visits_[next] = {*jump, node};
                search.open(next, next_cost, map_.arrival_by(*jump - from));
            }
        }
    }

    Result between(const Query& query, Point start, Point goal) {
        const auto estimate = [&](Node node) { return distance_.along_grid(goal - visits_[node].point); };
        Search search(records_, frontier_, Expander{*this}, estimate);
        search.log_to(query.log, prices_.shown(1));
        steps_swept_ = 0;
        visits_[start_node_].point = start;
        search.open(start_node_, 0, nowhere);
        const Approach approach(map_, goal);
        // From a node in direct reach of the goal the estimate is exact, and no other node promises less.
        const std::optional<Node> last =
            search.run([&](Node node) { return approach.is_direct_from(visits_[node].point); });
        Result result{.effort = search.effort()};
        result.effort.scanned = steps_swept_;
        if (last) {
            result.status = Status::found;
            result.cost = prices_.shown(search.records().cost(*last) + estimate(*last));
            if (query.wants_route) {
                result.route = route_through(*last, goal);
            }
        }
        return result;
    }

    [[nodiscard]] Route route_through(Node last, Point goal) const {
        Route route;
        route.extend_to(goal);
        for (Node node = last;; node = visits_[node].parent) {
            map_.retrace(route, route.corners().back(), visits_[node].point);
            if (node == start_node_) {
                route.reverse();
                return route;
            }
        }
    }

    const Prices& prices_;
    const JumpMap& map_;
    Heuristic distance_;
    Node start_node_;
    Records records_;
    BigVector<Visit> visits_;
    BigVector<Point> jumps_;
    BucketFrontier frontier_;
    std::uint64_t steps_swept_ = 0;
};

} // namespace

std::string_view obstacle_to_jumping(const Problem& problem) {
    const Prices& prices = problem.prices;
    if (problem.grid.is_weighted()) {
        return "a map with weights";
    }
    if (problem.rules.moves == Moves::four) {
        return {};
    }
    const bool ordinary = prices.straight <= prices.diagonal && prices.diagonal < 2 * prices.straight;
    return ordinary ? "" : "--costs where a diagonal is cheaper than one straight step, or as dear as two";
}

Prepared prepare_jps(const Problem& problem, std::shared_ptr<const JumpMap> map) {
    return sharing<JpsSolver>(problem, std::move(map));
}

} // namespace gridpath

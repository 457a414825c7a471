#include "solver/algorithms/jps/jps.hpp"

#include "solver/algorithms/jps/hops.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// The more corners there are, the more nodes wait within one step's cost of each other.
Cost jump_bucket_width(const Problem& problem, const JumpMap& map) {
    const auto cells_per_corner = static_cast<Cost>(problem.grid.open_count() / (map.subgoals().count() + 1));
    return problem.prices.straight * std::clamp<Cost>(cells_per_corner, 1, 128) / 256;
}

struct Jumps {
    HopFinder& finder;
    Node* parents;

    [[nodiscard]] Point point_of(Node node) const { return finder.point_of(node); }

    template <class Search> [[gnu::always_inline]] void operator()(Node node, Search& search) const {
        const Cost cost = search.records().cost(node);
        for (const Hop& hop : finder.hops_from(node, search.records().link(node))) {
            if (search.reach(hop.to, cost + hop.cost, hop.arrival)) {
                parents[hop.to] = node;
            }
        }
    }
};

class JpsSolver final : public Solver {
public:
    JpsSolver(const Problem& problem, const JumpMap& map)
        : prices_(problem.prices), map_(map), distance_(problem.tight_heuristic()), finder_(map, problem),
          records_(finder_.start_node() + 1, 2 * problem.prices.ceiling), parents_(finder_.start_node() + 1),
          frontier_(jump_bucket_width(problem, map)) {}

    Result solve(const Query& query) override {
        if (query.goals.size() == 1) {
            return between(query, {&query.start, 1}, query.goals.front());
        }
        // A route costs the same both ways, so many goals are one search that sets out from all of them.
        Result result = between(query, query.goals, query.start);
        result.route.reverse();
        return result;
    }

    void forget() override { finder_.forget_queries(); }
    void follow_edit(Point point) override { finder_.forget_around(point); }

private:
    Result between(const Query& query, std::span<const Point> starts, Point goal) {
        const auto nodes = static_cast<Node>(finder_.start_node() + starts.size());
        if (nodes > parents_.size()) {
            records_ = Records(nodes, 2 * prices_.ceiling);
            parents_.resize(nodes);
        }
        const auto estimate = [&](Node node) { return distance_.along_grid(goal - finder_.point_of(node)); };
        Search search(records_, frontier_, Jumps{finder_, parents_.data()}, estimate);
        search.report_to(query.observer, prices_.shown(1));
        finder_.begin_query(starts);
        for (Node node = finder_.start_node(); node < nodes; ++node) {
            search.open(node, 0, nowhere);
        }
        const Approach approach(map_, goal);
        // From a node in direct reach of the goal the estimate is exact, and no other node promises less.
        const std::optional<Node> last =
            search.run([&](Node node) { return approach.is_direct_from(finder_.point_of(node)); });
        Result result{.counts = search.counts()};

        if (last) {
            result.status = Status::found;
            result.cost = prices_.shown(search.records().cost(*last) + estimate(*last));
            if (query.wants_path()) {
                result.route = route_through(*last, goal);
            }
        }
        return result;
    }

    [[nodiscard]] Polyline route_through(Node last, Point goal) {
        waypoints_ = {goal, finder_.point_of(last)};
        for (Node node = last; node < finder_.start_node();) {
            node = parents_[node];
            waypoints_.push_back(finder_.point_of(node));
        }
        return map_.route_back_along(waypoints_);
    }

    const Prices& prices_;
    const JumpMap& map_;
    Heuristic distance_;
    HopFinder finder_;
    Records records_;
    BigVector<Node> parents_;
    BucketFrontier frontier_;
    std::vector<Point> waypoints_;
};

} // namespace

std::shared_ptr<Index> prepare_jps(const Problem& problem, std::shared_ptr<JumpMap> map) {
    return make_index<JpsSolver>(problem, std::move(map));
}

} // namespace gridpath

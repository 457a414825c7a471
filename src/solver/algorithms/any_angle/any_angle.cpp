#include "solver/algorithms/any_angle/any_angle.hpp"

#include "solver/algorithms/any_angle/corner_search.hpp"
#include "solver/algorithms/any_angle/lengths.hpp"
#include "solver/algorithms/auto/choice.hpp"
#include "solver/algorithms/auto/probe.hpp"

namespace gridpath {
namespace {

/// docs/algorithms.md shows why the routes tried here include a shortest one.
class AnyAngleSolver final : public Solver {
public:
    /// `labels` may be null.
    AnyAngleSolver(const Problem& problem, const Portals& portals, const Labels* labels)
        : problem_(problem), portals_(portals), sweep_(portals) {
        if (labels != nullptr) {
            join_.emplace(*labels, portals.corners().size());
        }
    }

    Result solve(const Query& query) override {
        const Sweep::Centre start = centre_of(query.start);
        Cost shortest = max_cost;
        route_.clear();
        starts_.clear();
        goals_.clear();
        owners_.clear();
        for (const Point goal : query.goals) {
            if (const Cost length = leg_length(goal * 2 - start.point);
                length < shortest && look_from(centre_of(goal), start, goals_)) {
                shortest = length;
                route_ = {goal * 2};
            }
            owners_.resize(goals_.size(), goal * 2);
        }
        Result result;
        if (route_.empty() || query.goals.size() > 1) {
            look_from(start, start, starts_);
            bend_around_walls(query, shortest, result.counts);
        }
        if (route_.empty()) {
            return result;
        }
        route_.push_back(start.point);
        std::ranges::reverse(route_);
        Polyline line = Polyline::through_halves(route_);
        result.status = Status::found;
        result.cost = line.length() * problem_.prices.shown(problem_.prices.straight);
        result.route = query.wants_path() ? std::move(line) : Polyline();
        return result;
    }

    void forget() override {
        if (search_) {
            search_->forget_sweeps();
        }
    }

private:
    [[nodiscard]] Sweep::Centre centre_of(Point cell) const { return {cell * 2, portals_.rectangle_of(cell)}; }

    /// Adds the entrances of `end`. True if it sees `other`.
    bool look_from(Sweep::Centre end, Sweep::Centre other, std::vector<Entrance>& entrances) {
        found_.clear();
        const bool sees_other = sweep_.from_centre(end, other, found_);
        for (const Node corner : found_) {
            const Point point = portals_.corners()[corner];
            const Cost cost = leg_length(point - end.point);
            entrances.push_back({corner, cost, cost + least_length(other.point - point)});
        }
        return sees_other;
    }

    /// Replaces `route_` if a way over corners is shorter than `to_beat`.
    void bend_around_walls(const Query& query, Cost to_beat, SearchCounts& counts) {
        if (join_ && query.observer == nullptr) {
            const LabelJoin::Meeting meeting =
                join_->meet(starts_, goals_, {.cost = std::min(to_beat, LabelJoin::Meeting{}.cost)});
            counts.generated = starts_.size() + goals_.size();
            if (meeting.from_goal != nullptr) {
                route_ = {owners_[meeting.from_goal - goals_.data()]};
                join_->trace_back(meeting, portals_.corners(), route_);
            }
            return;
        }
        if (!search_) {
            search_.emplace(problem_, portals_);
        }
        if (const Entrance* exit = search_->run(query, starts_, goals_, to_beat, counts)) {
            route_ = {owners_[exit - goals_.data()]};
            search_->trace_back(exit->corner, route_);
        }
    }

    const Problem& problem_;
    const Portals& portals_;
    Sweep sweep_;
    std::optional<CornerSearch> search_;
    std::optional<LabelJoin> join_;
    std::vector<Node> found_;
    std::vector<Entrance> starts_;
    std::vector<Entrance> goals_;
    /// For each of `goals_`, its goal.
    std::vector<Point> owners_;
    /// In halves, from the goal back.
    std::vector<Point> route_;
};

class AnyAngleIndex final : public Index {
public:
    explicit AnyAngleIndex(const Problem& problem) : problem_(problem), portals_(problem.topology) {}

    [[nodiscard]] std::size_t bytes() const override { return labels_ ? labels_->bytes() : 0; }
    [[nodiscard]] std::unique_ptr<Solver> make_solver() const override {
        return std::make_unique<AnyAngleSolver>(problem_, portals_, labels_ ? &*labels_ : nullptr);
    }
    bool follow_edit(Point /*point*/) override { return false; }

    void expect(std::size_t count, std::span<const Ends> sample) override {
        if (labels_ || !can_label_ || count < fewest_queries_worth_planning) {
            return;
        }
        const std::size_t worth = corner_label_entries_worth(
            static_cast<double>(count), static_cast<double>(portals_.corners().size()), probe(*this, count, sample));
        try {
            if (worth > 0) {
                const CornerGraph graph = visibility_graph();
                labels_.emplace(graph, *problem_.threads, std::min(worth, Labels::most_entries(problem_, graph)));
            }
        } catch (const IndexTooLarge&) {
            can_label_ = false;
        }
    }

private:
    [[nodiscard]] CornerGraph visibility_graph() const {
        if (leg_length(Point{problem_.grid.width(), problem_.grid.height()} * 2) > LabelWord::most_cost) {
            throw IndexTooLarge{};
        }
        const auto find_neighbours = [&](Node corner, std::vector<Node>& found) {
            Sweep(portals_).from_corner(corner, true, found);
            if (const Node next = portals_.next_along_row(corner, true); next != Portals::no_corner) {
                found.push_back(next);
            }
        };
        return {{portals_.corners(), portals_.bends(), find_neighbours, leg_length, longest_line(problem_.grid)},
                *problem_.threads,
                problem_.memory_budget};
    }

    Problem problem_;
    Portals portals_;
    std::optional<Labels> labels_;
    bool can_label_ = true;
};

} // namespace

std::shared_ptr<Index> prepare_any_angle(const Problem& problem) { return std::make_shared<AnyAngleIndex>(problem); }

} // namespace gridpath

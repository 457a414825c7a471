#include "solver/algorithms/dissection/dissection.hpp"

#include "solver/algorithms/dissection/unpacker.hpp"
#include "solver/algorithms/lookup_solver.hpp"

namespace gridpath {
namespace {

/// docs/algorithms.md shows why the least sum of two labels is the cost of a cheapest route.
template <class Entry> class DissectionSolver final : public LookupSolver {
public:
    DissectionSolver(const Problem& problem, const DissectionTables<Entry>& tables)
        : LookupSolver(problem), prices_(problem.prices), plan_(tables.plan()),
          start_(problem, tables, SearchDirection::forward), goal_(problem, tables, SearchDirection::backward),
          unpacker_(problem.grid, tables, start_, goal_) {}

    std::vector<double> cost_matrix(std::span<const Point> places) override {
        std::vector<Boxes::Id> tiles;
        BigVector<Entry> labels(places.size() * plan_.longest_label);
        for (const Point place : places) {
            std::ranges::copy(whole_label(goal_, place), labels.data() + tiles.size() * plan_.longest_label);
            tiles.push_back(goal_.tile());
        }
        std::vector<double> matrix;
        matrix.reserve(places.size() * places.size());
        for (const Point place : places) {
            const std::span<const Entry> label = whole_label(start_, place);
            for (std::size_t other = 0; other < places.size(); ++other) {
                Entry cost = cost_within_tile(places[other], tiles[other]);
                kernels_.lower_by_rows({&cost, 1},
                                       label.first(plan_.places[box_shared_with(tiles[other])].end_in_label()),
                                       labels.data() + other * plan_.longest_label);
                matrix.push_back(cost == min_plus::infinity<Entry> ? HUGE_VAL : shown(cost));
            }
        }
        return matrix;
    }

private:
    static constexpr std::size_t block_size = DissectionPlan::block_size;

    /// The cheapest route so far, and where the labels of its ends meet, if that is in a labelled box.
    struct Meeting {
        Entry cost;
        std::optional<std::size_t> hub{};
    };

    [[nodiscard]] double shown(Entry cost) const { return prices_.shown(static_cast<Cost>(cost) * plan_.unit); }

    /// These two are from the start.
    [[nodiscard]] Boxes::Id box_shared_with(Boxes::Id tile) const {
        return tile >> std::bit_width(start_.tile() ^ tile);
    }
    [[nodiscard]] Entry cost_within_tile(Point goal, Boxes::Id tile) const {
        return start_.tile() == tile ? start_.flood().cost(goal) : min_plus::infinity<Entry>;
    }

    std::span<const Entry> whole_label(QueryEnd<Entry>& end, Point place) const {
        end.climb(place);
        end.summarize(0);
        end.fold(0, plan_.places[end.top()].in_label);
        return {end.label(), plan_.places[end.tile()].in_label};
    }

    Result between(Point start, Point goal, bool wants_route) override {
        start_.climb(start);
        goal_.climb(goal);
        const Boxes::Id shared = box_shared_with(goal_.tile());
        const std::size_t size = plan_.places[shared].end_in_label();
        const std::size_t labelled = std::min<std::size_t>(size, plan_.places[start_.top()].in_label);
        Meeting best{cost_within_tile(goal, goal_.tile())};
        kernels_.lower_by_rows({&best.cost, 1}, {start_.label() + labelled, size - labelled}, goal_.label() + labelled);
        if (labelled > 0) {
            meet_in_labels(labelled, best);
        }
        if (best.cost == min_plus::infinity<Entry>) {
            return {};
        }
        return {Status::found, shown(best.cost), wants_route ? route_of(best, shared) : Polyline()};
    }

    /// The summaries bound each block from below. The most promising goes first, and then rules out most others.
    void meet_in_labels(std::size_t size, Meeting& best) {
        start_.summarize(size);
        goal_.summarize(size);
        bounds_.resize(size / block_size);
        for (std::size_t block = 0; block < bounds_.size(); ++block) {
            bounds_[block] = static_cast<Entry>(start_.summary()[block] + goal_.summary()[block]);
        }
        const auto is_promising = [&](std::size_t block) {
            return block < bounds_.size() && bounds_[block] < best.cost;
        };
        const auto meet_in = [&](std::size_t first, std::size_t end) {
            std::fill(&bounds_[first], bounds_.data() + end, min_plus::infinity<Entry>);
            meet_in_entries(first * block_size, end * block_size, best);
        };
        if (const std::size_t lowest = std::ranges::min_element(bounds_) - bounds_.begin(); is_promising(lowest)) {
            meet_in(lowest, lowest + 1);
        }
        for (std::size_t first = 0; first < bounds_.size(); ++first) {
            std::size_t end = first;
            while (is_promising(end)) {
                ++end;
            }
            if (end > first) {
                meet_in(first, end);
            }
        }
    }

    void meet_in_entries(std::size_t first, std::size_t end, Meeting& best) {
        start_.fold(first, end);
        goal_.fold(first, end);
        for (std::size_t hub = first; hub < end; ++hub) {
            if (const auto cost = static_cast<Entry>(start_.label()[hub] + goal_.label()[hub]); cost < best.cost) {
                best = {cost, hub};
            }
        }
    }

    Polyline route_of(const Meeting& meeting, Boxes::Id shared) {
        unpacker_.begin();
        if (!meeting.hub) {
            unpacker_.go_to(goal_.point(), meeting.cost, start_.top());
            return unpacker_.finish();
        }
        while (plan_.places[shared].in_label > *meeting.hub) {
            shared /= 2;
        }
        const auto [exit, before] = start_.exit_toward(*meeting.hub);
        const auto [entrance, after] = goal_.exit_toward(*meeting.hub);
        unpacker_.go_to(exit, before, start_.top());
        unpacker_.go_to(entrance, static_cast<Entry>(meeting.cost - before - after), shared);
        unpacker_.go_to(goal_.point(), after, goal_.top());
        return unpacker_.finish();
    }

    const Prices& prices_;
    const DissectionPlan& plan_;
    min_plus::Kernels<Entry> kernels_ = min_plus::kernels<Entry>();
    QueryEnd<Entry> start_;
    QueryEnd<Entry> goal_;
    Unpacker<Entry> unpacker_;
    std::vector<Entry> bounds_;
};

template <class Entry> std::shared_ptr<Index> prepare_with(const Problem& problem, DissectionPlan&& plan) {
    return make_index<DissectionSolver<Entry>>(problem,
                                               std::make_shared<DissectionTables<Entry>>(problem, std::move(plan)));
}

} // namespace

std::shared_ptr<Index> prepare_dissection(const Problem& problem, DissectionPlan plan) {
    switch (plan.entry_bytes) {
    case sizeof(std::uint16_t):
        return prepare_with<std::uint16_t>(problem, std::move(plan));
    case sizeof(std::uint32_t):
        return prepare_with<std::uint32_t>(problem, std::move(plan));
    default:
        return prepare_with<std::uint64_t>(problem, std::move(plan));
    }
}

} // namespace gridpath

#pragma once

#include "solver/search/linked_steps.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// The least cost between some starts and every cell.
class CostField {
public:
    /// An open cell where the search begins, and what it has cost to get there.
    struct Seed {
        Point point;
        Cost cost;
    };

    /// Searches out from `seeds`, as far as costs stay within `limit`, which is in the user's units. The problem has no
    /// doors.
    CostField(const Problem& problem, const MoveTable& moves, std::span<const Seed> seeds, SearchDirection heading,
              std::optional<double> limit = {});
    CostField(const Problem& problem, const MoveTable& moves, std::span<const Point> starts, SearchDirection heading,
              std::optional<double> limit = {})
        : CostField(problem, moves, free_seeds(starts), heading, limit) {}

    [[nodiscard]] bool reaches(Point point) const { return records().reached(cell(point)) && cost(point) <= limit_; }
    /// In the user's units, for a point that the field reaches.
    [[nodiscard]] double cost(Point point) const { return prices_.shown(records().cost(cell(point))); }
    /// The first step of the way back from a point that the field reaches; nowhere on a start, and where that is a
    /// jump.
    [[nodiscard]] Direction toward_start(Point point) const {
        const Direction link = records().link(cell(point));
        return link == nowhere ? nowhere : opposite(link);
    }

    /// Where that step or jump leads.
    [[nodiscard]] std::optional<Point> previous(Point point) const;

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::size_t cells_reached() const { return cells_reached_; }
    [[nodiscard]] double highest_cost() const { return prices_.shown(highest_cost_); }
    [[nodiscard]] Cost highest_whole_cost() const { return highest_cost_; }
    [[nodiscard]] const Records::View& records() const { return records_.view(); }

    /// False if the ways back end on seeds that are no starts.
    bool has_ways_back = true;

private:
    static std::vector<Seed> free_seeds(std::span<const Point> starts);
    template <class Steps> void spread(const Steps& steps, std::span<const Seed> seeds);
    [[nodiscard]] Cell cell(Point point) const { return layout_.cell(point); }

    Layout layout_;
    Prices prices_;
    double limit_;
    Records records_;
    LinkOrigins origins_;
    std::size_t cells_reached_ = 0;
    Cost highest_cost_ = 0;
};

} // namespace gridpath

#pragma once

#include "solver/problem.hpp"
#include "solver/result.hpp"

#include <memory>

namespace gridpath {

/// One thread's scratch memory for answering queries.
class Solver {
public:
    Solver() = default;
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    virtual ~Solver() = default;

    /// Every point of the query is open, and there is a goal. It has via points only if there is a turn cost.
    virtual Result solve(const Query& query) = 0;
    /// The cost from each of some open places to each, row after row and infinite for no route. Empty if it knows no
    /// quicker way than a query for each pair.
    virtual std::vector<double> cost_matrix(std::span<const Point> /*places*/) { return {}; }
    /// Forgets all that it remembers of earlier queries, and keeps its memory.
    virtual void forget() {}
    /// Forgets whatever it remembers that an edit at `point` has made stale.
    virtual void follow_edit(Point /*point*/) {}
};

/// Thrown when an index would pass its memory budget, or what its builder may spend.
struct IndexTooLarge {};

/// An index that can store less stays within this, whatever the memory budget.
inline constexpr std::size_t most_index_bytes_per_cell = 1000;

/// An algorithm made ready for a Problem. Queries only read it, so threads share it.
class Index {
public:
    Index() = default;
    Index(const Index&) = delete;
    Index& operator=(const Index&) = delete;
    virtual ~Index() = default;

    /// What it holds beyond the few bytes a cell that any search needs. The memory budget bounds this.
    [[nodiscard]] virtual std::size_t bytes() const { return 0; }
    /// The index must outlive the solver.
    [[nodiscard]] virtual std::unique_ptr<Solver> make_solver() const = 0;
    /// Learns that `count` queries are coming, like those of `sample`, whose ends are open. It has no solvers then.
    virtual void expect(std::size_t /*count*/, std::span<const Ends> /*sample*/) {}
    /// Catches up with an edit of the grid at `point`. False if it cannot, and is now stale.
    virtual bool follow_edit(Point point) = 0;
};

/// An Index whose solvers are each `Kind(problem, tables)`.
template <class Kind, class Tables> class IndexOf final : public Index {
public:
    IndexOf(Problem problem, std::shared_ptr<Tables> tables)
        : problem_(std::move(problem)), tables_(std::move(tables)) {}

    [[nodiscard]] std::size_t bytes() const override {
        if constexpr (requires { tables_->bytes(); }) {
            return tables_->bytes();
        }
        return 0;
    }

    [[nodiscard]] std::unique_ptr<Solver> make_solver() const override {
        return std::make_unique<Kind>(problem_, *tables_);
    }

    bool follow_edit(Point point) override {
        if constexpr (requires { tables_->follow_edit(problem_.grid, point); }) {
            return tables_->follow_edit(problem_.grid, point);
        }
        return false;
    }

private:
    Problem problem_;
    std::shared_ptr<Tables> tables_;
};

template <class Kind, class Tables>
std::shared_ptr<Index> make_index(const Problem& problem, std::shared_ptr<Tables> tables) {
    return std::make_shared<IndexOf<Kind, Tables>>(problem, std::move(tables));
}

} // namespace gridpath

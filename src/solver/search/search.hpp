#pragma once

#include "solver/result.hpp"
#include "solver/search/frontiers.hpp"

#include <optional>

namespace gridpath {

/// The estimate of a search that has no goal in view.
struct NoEstimate {
    Cost operator()(Node /*node*/) const { return 0; }
};

/// What an expander's nodes are. One that has `using Vertex = Cell` is given cells, and so are its estimate and stop.
template <class Expander> struct VertexOf { using Type = Node; };
template <class Expander>
requires requires { typename Expander::Vertex; }
struct VertexOf<Expander> {
    using Type = typename Expander::Vertex;
};

/// The one search loop.
///
/// The Frontier decides which node is next. `expander(node, search)` offers that node's successors through
/// reach(). `estimate(node)` guesses the cost that remains. An expander with `point_of(node)` can be observed.
template <class Frontier, class Expander, class Estimate = NoEstimate> class Search {
public:
    using Vertex = typename VertexOf<Expander>::Type;

    Search(Records& records, Frontier& frontier, Expander expander, Estimate estimate = {})
        : records_(records.fresh()), frontier_(frontier), expander_(expander), estimate_(estimate) {
        frontier_.clear();
    }

    /// Expands nodes until `stop(node)` holds for the next one, which is returned, or none is left.
    template <class Stop> [[gnu::always_inline]] std::optional<Vertex> run(Stop stop) {
        while (!frontier_.empty()) {
            const auto node = static_cast<Vertex>(frontier_.pop());
            if (!records_.close(node)) {
                continue; // a better entry for this node came out earlier
            }
            if (stop(node)) {
                return node;
            }
            expand(node);
        }
        return std::nullopt;
    }

    [[gnu::always_inline]] void exhaust() {
        run([](Node /*node*/) { return false; });
    }

    [[gnu::always_inline]] void expand(Vertex node) {
        counts_.count_expansion();
        note(CellState::closed, node);
        expander_(node, *this);
    }

    /// Would reach() take `node` at this cost?
    [[nodiscard, gnu::always_inline]] bool wants(Vertex node, Cost cost) const {
        switch (Frontier::revisit) {
        case Revisit::keep_first:
            return !records_.reached(node);
        case Revisit::take_latest:
            return !records_.closed(node);
        case Revisit::take_cheaper:
            return records_.improves(node, cost) && !records_.closed(node);
        default:
            return records_.improves(node, cost);
        }
    }

    /// Puts a wanted node in the frontier.
    [[gnu::always_inline]] void open(Vertex node, Cost cost, Direction link) {
        records_.open(node, cost, link);
        frontier_.push(node, cost, estimate_(node));
        ++counts_.generated;
        note(CellState::open, node);
    }

    /// Offers a way to `node`, and says whether it was taken.
    [[gnu::always_inline]] bool reach(Vertex node, Cost cost, Direction link = nowhere) {
        const bool wanted = wants(node, cost);
        if (wanted) {
            open(node, cost, link);
        }
        return wanted;
    }

    /// As reach(), if `is_legal`, and without a branch if the frontier can. There must be no observer or estimate.
    [[gnu::always_inline]] void reach_if(bool is_legal, Vertex node, Cost cost, Direction link) {
        const bool wanted = records_.improve_if(is_legal, node, cost, link);
        if constexpr (requires { frontier_.push_if(wanted, node, cost); }) {
            frontier_.push_if(wanted, node, cost);
        } else if (wanted) {
            frontier_.push(node, cost, 0);
        }
        counts_.generated += static_cast<int>(wanted);
    }

    [[nodiscard]] const Frontier& frontier() const { return frontier_; }

    /// `observer` may be null. `unit` is what it is told for a Cost of 1.
    void report_to(SearchObserver* observer, double unit) {
        observer_ = observer;
        unit_ = unit;
    }

    [[nodiscard]] const Records::View& records() const { return records_; }
    [[nodiscard]] SearchCounts counts() const { return counts_; }

private:
    [[gnu::always_inline]] void note(CellState state, Vertex node) const {
        if constexpr (requires { expander_.point_of(node); }) {
            if (observer_ != nullptr) [[unlikely]] {
                observer_->note({state, expander_.point_of(node), static_cast<double>(records_.cost(node)) * unit_,
                                 static_cast<double>(estimate_(node)) * unit_});
            }
        }
    }

    Records::View records_;
    Frontier& frontier_;
    Expander expander_;
    Estimate estimate_;
    SearchCounts counts_;
    SearchObserver* observer_ = nullptr;
    double unit_ = 1;
};

} // namespace gridpath

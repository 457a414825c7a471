#include "solver/levels/visit_order.hpp"

namespace gridpath {
namespace {

using Place = PlaceGraph::Place;

class VisitOrder {
public:
    VisitOrder(const PlaceGraph& graph, std::span<const Place> visits) : bounds_to_(graph.count() + 1) {
        bounds_to_[graph.goal()] = graph.bounds_to(graph.goal());
        for (const Place visit : visits) {
            bounds_to_[visit] = graph.bounds_to(visit);
        }
        take_nearest_first({visits.begin(), visits.end()});
        order_.push_back(graph.goal());
    }

    std::vector<Place> improved() {
        constexpr int most_rounds = 50;
        for (int round = 0; round < most_rounds; ++round) {
            const bool has_turned = turn_stretches();
            if (!move_visits() && !has_turned) {
                break;
            }
        }
        return {order_.begin() + 1, order_.end() - 1};
    }

private:
    /// From the place at one index of the order to that at another.
    [[nodiscard]] Cost leg(std::size_t from, std::size_t to) const { return bounds_to_[order_[to]][order_[from]]; }

    /// A visit that leads on to more of the others comes first, since there may be no way back to it.
    void take_nearest_first(std::vector<Place> left) {
        std::vector<std::ptrdiff_t> out_of_reach(bounds_to_.size());
        for (const Place from : left) {
            out_of_reach[from] =
                std::ranges::count_if(left, [&](Place to) { return bounds_to_[to][from] == PlaceGraph::never; });
        }
        while (!left.empty()) {
            const auto next = std::ranges::min_element(
                left, {}, [&](Place to) { return std::pair(out_of_reach[to], bounds_to_[to][order_.back()]); });
            order_.push_back(*next);
            left.erase(next);
        }
    }

    /// 2-opt, where a leg may cost more one way than the other.
    bool turn_stretches() {
        bool has_changed = false;
        for (std::size_t first = 1; first + 2 < order_.size(); ++first) {
            Cost forward = 0;
            Cost backward = 0;
            for (std::size_t last = first + 1; last + 1 < order_.size(); ++last) {
                forward = plus(forward, leg(last - 1, last));
                backward = plus(backward, leg(last, last - 1));
                const Cost turned = plus(leg(first - 1, last) + leg(first, last + 1), backward);
                if (turned < plus(leg(first - 1, first) + leg(last, last + 1), forward)) {
                    std::ranges::reverse(std::span(order_).subspan(first, last + 1 - first));
                    std::swap(forward, backward);
                    has_changed = true;
                }
            }
        }
        return has_changed;
    }

    bool move_visits() {
        bool has_changed = false;
        for (std::size_t moved = 1; moved + 1 < order_.size(); ++moved) {
            const Cost saving = leg(moved - 1, moved) + leg(moved, moved + 1) - leg(moved - 1, moved + 1);
            for (std::size_t after = 0; after + 1 < order_.size(); ++after) {
                if (after != moved && after + 1 != moved &&
                    leg(after, moved) + leg(moved, after + 1) - leg(after, after + 1) < saving) {
                    const Place visit = order_[moved];
                    order_.erase(order_.begin() + static_cast<std::ptrdiff_t>(moved));
                    order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(after < moved ? after + 1 : after),
                                  visit);
                    has_changed = true;
                    break;
                }
            }
        }
        return has_changed;
    }

    std::vector<std::vector<Cost>> bounds_to_;
    /// From the start to the goal.
    std::vector<Place> order_{PlaceGraph::start};
};

} // namespace

std::vector<Place> good_order(const PlaceGraph& graph, std::span<const Place> visits) {
    return VisitOrder(graph, visits).improved();
}

} // namespace gridpath

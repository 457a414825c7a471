#include "solver/algorithms/jps/hops.hpp"

namespace gridpath {

HopFinder::HopFinder(const JumpMap& map, const Problem& problem)
    : map_(map), distance_(problem.tight_heuristic()),
      arrivals_(problem.rules.may_cut_corners() ? all_directions.size() : straight_directions.size()),
      most_bytes_(std::min<std::size_t>(problem.resources.memory_budget / 32, 32 << 20)), points_(start_node() + 1),
      jumps_(map.most_jumps()) {}

void HopFinder::begin_query(std::span<const Point> starts) {
    points_.resize(start_node() + starts.size());
    std::ranges::copy(starts, points_.begin() + start_node());

    if (++queries_ == 2 && start_node() * arrivals_ * sizeof(Range) <= most_bytes_) {
        known_.resize(start_node() * arrivals_);
    }
}

std::span<const Hop> HopFinder::scan(Node node, Direction arrival, Range* remembered) {
    const Point from = points_[node];
    const std::size_t count = map_.jumps_from(from, arrival, jumps_.data()) - jumps_.data();
    if (hops_.size() < remembered_ + count) {
        hops_.resize(2 * (remembered_ + count));
    }
    const std::span hops(hops_.data() + remembered_, count);
    for (std::size_t index = 0; index < count; ++index) {
        const Point to = jumps_[index];
        hops[index] = {distance_.along_grid(to - from), map_.subgoals().number_of(to), map_.arrival_by(to - from)};
        points_[hops[index].to] = to;
    }
    if (remembered != nullptr && 2 * (remembered_ + count) * sizeof(Hop) <= most_bytes_) {
        *remembered = {static_cast<std::uint32_t>(remembered_), static_cast<std::uint32_t>(count)};
        remembered_ += count;
    }
    return hops;
}

} // namespace gridpath

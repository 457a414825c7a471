#include "solver/algorithms/jps/hops.hpp"

namespace gridpath {

HopFinder::HopFinder(const JumpMap& map, const Problem& problem)
    : map_(map), distance_(problem.tight_heuristic()),
      arrivals_(problem.topology.square_rule().may_cut_corners() ? all_directions.size() : straight_directions.size()),
      most_bytes_(std::min<std::size_t>(problem.memory_budget / 32, 32 << 20)), points_(start_node() + 1),
      jumps_(map.most_jumps()),
      districts_(problem.grid.width() / district_side + 1, problem.grid.height() / district_side + 1) {}

void HopFinder::forget_all() {
    std::ranges::fill(known_, Range{});
    remembered_ = 1;
    reaches_.assign(start_node() * arrivals_, std::nullopt);
    watchers_.assign(districts_.array_size(), {});
    watcher_count_ = 0;
}

void HopFinder::forget_queries() {
    known_ = BigVector<Range>();
    remembered_ = 1;
    queries_ = 0;
    watchers_.clear();
}

void HopFinder::forget_around(Point point) {
    // What was forgotten still takes memory, until all is.
    const bool is_full = 2 * remembered_ * sizeof(Hop) + watcher_count_ * sizeof(Node) > most_bytes_ / 8 * 7;
    if (watchers_.empty() || is_full) {
        forget_all();
    }
    const Point district{point.x / district_side, point.y / district_side};
    watcher_count_ -= std::erase_if(watchers_[districts_.cell(district)], [&](std::uint32_t range) {
        std::optional<std::pair<Point, Point>>& reach = reaches_[range];
        if (reach && point.x >= reach->first.x && point.y >= reach->first.y && point.x <= reach->second.x &&
            point.y <= reach->second.y) {
            known_[range] = {};
            reach.reset();
        }
        return !reach;
    });
}

void HopFinder::watch(Node node, Direction arrival) {
    const auto range = static_cast<std::uint32_t>(node * arrivals_ + arrival);
    const auto [low, high] = reaches_[range].emplace(map_.reach_of(points_[node], arrival));
    for (int y = low.y / district_side; y <= high.y / district_side; ++y) {
        for (int x = low.x / district_side; x <= high.x / district_side; ++x) {
            watchers_[districts_.cell({x, y})].push_back(range);
            ++watcher_count_;
        }
    }
}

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
        if (!reaches_.empty()) {
            watch(node, arrival);
        }
    }
    return hops;
}

} // namespace gridpath

#include "solver/algorithms/any_angle/portals.hpp"

#include "grid/bit_rows.hpp"

namespace gridpath {

Portals::Portals(const Topology& topology) : row_starts_{0} {
    const BitRows open(topology.grid());
    for (int y = 0; y < topology.grid().height(); ++y) {
        for (std::size_t index = 0; index < open.row_words(); ++index) {
            const std::size_t word = (y + 1) * open.row_words() + index;
            for_each_bit(open.word(word) ^ open.before(word), [&](int bit) {
                const int x = static_cast<int>(index) * BitRows::word_bits + bit - 1;
                if ((open.word(word) >> bit & 1) != 0) {
                    runs_.push_back({x, x, no_corner});
                } else {
                    runs_.back().end = x;
                }
            });
        }
        row_starts_.push_back(runs_.size());
    }
    portals_.reserve(2 * runs_.size()); // untouched memory costs nothing
    for (int y = 0; y < topology.grid().height(); ++y) {
        join_with_row_above(y, topology.square_rule().joins_diagonally());
    }
    for (Portal& portal : portals_) {
        portal.beyond = {sides_[portal.leads_to[0]][0], sides_[portal.leads_to[1]][1]};
    }
}

void Portals::join_with_row_above(int y, bool squeezes) {
    const int least_overlap = squeezes ? 0 : 1;
    std::size_t first_above = row_starts_[std::max(y - 1, 0)];
    for (std::size_t index = row_starts_[y]; index < row_starts_[y + 1]; ++index) {
        Run& run = runs_[index];
        while (first_above < row_starts_[y] && runs_[first_above].end - run.first < least_overlap) {
            ++first_above;
        }
        if (const Run& above = runs_[first_above];
            first_above < row_starts_[y] && above.first == run.first && above.end == run.end) {
            run.rectangle = above.rectangle;
            continue;
        }
        run.rectangle = static_cast<Rectangle>(sides_.size());
        sides_.emplace_back();
        for (std::size_t above = first_above; above < row_starts_[y] && run.end - runs_[above].first >= least_overlap;
             ++above) {
            add_portal(y, runs_[above], run);
        }
    }
}

void Portals::add_portal(int y, const Run& upper, const Run& lower) {
    const auto index = static_cast<std::uint32_t>(portals_.size());
    const int left = std::max(upper.first, lower.first);
    const int right = std::min(upper.end, lower.end);
    Portal portal{
        .y = 2 * y - 1, .ends = {{{2 * left - 1}, {2 * right - 1}}}, .leads_to = {upper.rectangle, lower.rectangle}};
    const auto add_corner = [&](End& end, Point wall) {
        end = {end.x, static_cast<Node>(corners_.size()), wall.x * wall.y};
        corners_.push_back({end.x, portal.y});
        bends_.push_back({wall, left == right});
        portal_of_.push_back(index);
    };
    if (upper.first != lower.first) {
        add_corner(portal.ends[0], {-1, sign(lower.first - upper.first)});
    }
    if (upper.end != lower.end && left != right) {
        add_corner(portal.ends[1], {1, sign(upper.end - lower.end)});
    }
    portals_.push_back(portal);
    for (Range* side : {&sides_[upper.rectangle].back(), &sides_[lower.rectangle].front()}) {
        *side = {side->end == 0 ? index : side->first, index + 1};
    }
}

Portals::Rectangle Portals::rectangle_of(Point cell) const {
    const Run* const row = runs_.data() + row_starts_[cell.y];
    const auto ends_before = [&](const Run& run) { return run.end <= cell.x; };
    return std::partition_point(row, runs_.data() + row_starts_[cell.y + 1], ends_before)->rectangle;
}

Node Portals::next_along_row(Node corner, bool is_rightward) const {
    const Node next = is_rightward ? corner + 1 : corner - 1;
    if (next >= corners_.size()) {
        return no_corner;
    }
    const Portal& one = portal_of(corner);
    const Portal& other = portal_of(next);
    const bool shares_rectangle = one.leads_to[0] == other.leads_to[0] || one.leads_to[1] == other.leads_to[1];
    return shares_rectangle ? next : no_corner;
}

} // namespace gridpath

#include "grid/topology.hpp"

#include "base/error.hpp"
#include "grid/hexagons.hpp"

namespace gridpath {

Rules rules_on(const Grid& grid, Rules rules) {
    if (const Hex own = grid.passages().hex; own != Hex::none) {
        if (rules.hex != Hex::none && rules.hex != own) {
            throw InputError("the map's own hexagons are {}, not {}", name_of(own, hex_names),
                             name_of(rules.hex, hex_names));
        }
        rules.hex = own;
    }
    if (rules.hex == Hex::none) {
        return rules;
    }
    const bool by_columns = pushes_columns(rules.hex);
    const bool wraps = by_columns ? wraps_in_x(rules.wrap) : wraps_in_y(rules.wrap);
    if (wraps && (by_columns ? grid.width() : grid.height()) % 2 != 0) {
        throw InputError("these hexagons can wrap only with an even number of {}", by_columns ? "columns" : "rows");
    }
    const double price = rules.costs ? rules.costs->straight : 1;
    rules.moves = Moves::eight;
    rules.costs = {price, price};
    return rules;
}

Topology::Topology(Grid grid, const Rules& rules)
    : grid_(std::move(grid)), rules_(rules_on(grid_, rules)), square_rule_(rules_),
      has_barriers_(passages().has_bars() || (passages().has_heights() && (rules_.max_climb || rules_.max_drop))),
      is_plain_(!has_own_exits() && !has_links() && !has_doors()) {}

Point Topology::neighbour(Point from, Direction step) const {
    Point to = from + offset_of(step);
    if (grid_.contains(to)) {
        return to;
    }
    if (wraps_in_x(rules_.wrap)) {
        to.x = (to.x + grid_.width()) % grid_.width();
    }
    if (wraps_in_y(rules_.wrap)) {
        to.y = (to.y + grid_.height()) % grid_.height();
    }
    return to;
}

bool Topology::admits(Point point, KeySet keys) const {
    return grid_.is_open(point) && (keys == all_keys || (passages().needed_at(point) & ~keys) == 0);
}

std::optional<FaultKind> Topology::barrier(Point from, Direction step, Point to) const {
    if (!has_barriers_) {
        return std::nullopt;
    }
    const Passages::Bars here = passages().bars(from);
    const Passages::Bars there = passages().bars(to);
    if ((here.thin_walls & only(step)) != 0 || (there.thin_walls & only(opposite(step))) != 0) {
        return FaultKind::thin_wall;
    }
    if (((here.leaving | there.entering) & only(step)) != 0) {
        return FaultKind::one_way;
    }
    if (!passages().has_heights() || !grid_.is_open(from) || !grid_.is_open(to)) {
        return std::nullopt;
    }
    // Heights such as 0.8 and 0.7 differ by a hair more than 0.1.
    const double rise = (passages().height(to) - passages().height(from)) * (1 - 1e-9);
    if (rules_.max_climb && rise > *rules_.max_climb) {
        return FaultKind::climb;
    }
    return rules_.max_drop && -rise > *rules_.max_drop ? std::optional(FaultKind::drop) : std::nullopt;
}

// A diagonal never does what straight steps could not. The corner rule may forgive a wall, but no barrier.
std::optional<FaultKind> Topology::objection_beside(Point from, Direction step, KeySet keys) const {
    const Direction across = direction_of({offset_of(step).x, 0});
    const Direction down = direction_of({0, offset_of(step).y});
    const Point one_side = neighbour(from, across);
    const Point other_side = neighbour(from, down);
    if (!square_rule_.allows_diagonal(admits(one_side, keys), admits(other_side, keys))) {
        return FaultKind::corner;
    }
    if (!has_barriers()) {
        return std::nullopt;
    }
    const Point to = neighbour(from, step);
    for (const std::optional<FaultKind> kind : {barrier(from, across, one_side), barrier(one_side, down, to),
                                                barrier(from, down, other_side), barrier(other_side, across, to)}) {
        if (kind) {
            return kind;
        }
    }
    return std::nullopt;
}

std::optional<FaultKind> Topology::objection(Point from, Direction step, KeySet keys) const {
    if (is_diagonal(step) && !square_rule_.has_diagonals()) {
        return FaultKind::diagonal;
    }
    if (rules_.hex != Hex::none && !touches(rules_.hex, from, step)) {
        return FaultKind::not_adjacent;
    }
    const Point to = neighbour(from, step);
    if (!admits(to, keys)) {
        return grid_.is_open(to) ? FaultKind::door : FaultKind::wall;
    }
    if (const std::optional<FaultKind> kind = barrier(from, step, to)) {
        return kind;
    }
    return is_diagonal(step) && rules_.hex == Hex::none ? objection_beside(from, step, keys) : std::nullopt;
}

bool Topology::allows(const Link& link, KeySet keys) const {
    return admits(link.from, keys) &&
           (link.step == nowhere ? admits(link.to, keys) : !objection(link.from, link.step, keys));
}

// Tables ask this of every cell.
[[gnu::flatten]] DirectionSet Topology::exits(Point from, KeySet keys) const {
    DirectionSet legal = 0;
    if (admits(from, keys)) {
#pragma GCC unroll 8
        for (const Direction step : all_directions) {
            if (grid_.is_open(from + offset_of(step)) && !objection(from, step, keys)) {
                legal |= only(step);
            }
        }
    }
    return legal;
}

std::optional<Point> Topology::closest_admitted(Point point) const {
    std::optional<Point> closest;
    const auto rank = [&](Point cell) { return std::tuple(squared_length(cell - point), cell.y, cell.x); };
    const int farthest = grid_.contains(point) ? std::max(grid_.width(), grid_.height()) : 0;
    // Square rings, until one lies wholly beyond the best so far.
    for (int ring = 0; ring < farthest && (!closest || squared_length({ring, 0}) <= squared_length(*closest - point));
         ++ring) {
        for (int y = std::max(point.y - ring, 0); y <= std::min(point.y + ring, grid_.height() - 1); ++y) {
            const bool is_whole_row = std::abs(y - point.y) == ring;
            for (int x = is_whole_row ? std::max(point.x - ring, 0) : point.x - ring;
                 x <= std::min(point.x + ring, grid_.width() - 1); x += is_whole_row ? 1 : 2 * ring) {
                if (x >= 0 && admits({x, y}, 0) && (!closest || rank({x, y}) < rank(*closest))) {
                    closest = {x, y};
                }
            }
        }
    }
    return closest;
}

std::vector<Link> Topology::links() const {
    std::vector<Link> all = passages().links();
    for (int y = 0; y < grid_.height() && rules_.wrap != Wrap::none; ++y) {
        const int stride = y == 0 || y + 1 == grid_.height() ? 1 : std::max(grid_.width() - 1, 1);
        for (Point from{0, y}; from.x < grid_.width(); from.x += stride) {
            for (const Direction step : all_directions) {
                if (const Point to = neighbour(from, step); to != from + offset_of(step)) {
                    all.push_back({from, to, std::nullopt, step});
                }
            }
        }
    }
    std::erase_if(all, [&](const Link& link) { return link.from == link.to || !allows(link, all_keys); });
    std::ranges::stable_sort(all, {}, &Link::from);
    return all;
}

std::vector<Point> Topology::walls_against(Point from, Direction step) const {
    const Point to = from + offset_of(step);
    const Point one_side{from.x, to.y};
    const Point other_side{to.x, from.y};
    std::vector<Point> walls{to};
    if (is_diagonal(step) && !square_rule_.allows_diagonal(grid_.is_open(one_side), grid_.is_open(other_side))) {
        walls.insert(walls.begin(), {one_side, other_side});
    }
    std::erase_if(walls, [&](Point point) { return !grid_.contains(point) || grid_.is_open(point); });
    return walls;
}

} // namespace gridpath

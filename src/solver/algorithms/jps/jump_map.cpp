#include "solver/algorithms/jps/jump_map.hpp"

namespace gridpath {
namespace {

std::uint64_t jump_points_in(const BitRows& open, std::size_t word, const SquareRule& rule) {
    return SubgoalIndex::turning_points<true>(open, word, word - open.row_words(), rule) |
           SubgoalIndex::turning_points<true>(open, word, word + open.row_words(), rule);
}

/// A Point as one number, so that moving it is one addition. Sums that are places on the map convert back.
std::int64_t packed(Point point) { return point.x + point.y * (std::int64_t{1} << 32); }

/// Writes always and keeps only a hit, because whether a ray hits is too hard for the processor to guess.
[[gnu::always_inline]] inline Point* keep_if_hit(RayEnd end, std::int64_t from, std::int64_t heading, Point* out) {
    *out = std::bit_cast<Point>(from + heading * (end.code >> 1));
    return out + (end.code & 1);
}

} // namespace

JumpMap::JumpMap(const Topology& topology)
    : rule_(topology.square_rule()), most_jumps_(4 * static_cast<std::size_t>(topology.grid().width()) + 16),
      open_(lay_out_lanes(BitRows(topology.grid()), topology.grid())), subgoals_(open_[east], rule_) {
    for (const Direction direction : straight_directions) {
        const BitRows& open = open_[direction];
        lanes_[direction] =
            Lane(direction, open, open.derive([&](std::size_t word) { return jump_points_in(open, word, rule_); }));
    }
}

bool JumpMap::follow_edit(const Grid& grid, Point point) {
    is_edited_ = true;
    for (const Direction direction : straight_directions) {
        BitRows& open = open_[direction];
        const std::int64_t position = lanes_[direction].position(point);
        open.set(position, grid.is_open(point));
        const auto [first, end] = open.words_around(position);
        lanes_[direction].set_words(open, first, end,
                                    [&](std::size_t word) { return jump_points_in(open, word, rule_); });
    }
    return subgoals_.follow_edit(open_[east], rule_, open_[east].words_around(lanes_[east].position(point)));
}

bool JumpMap::is_noise(const Grid& grid) const {
    constexpr std::int64_t most_cells_per_island = 32;
    constexpr std::int64_t few_islands = 64;
    return islands() > std::max(few_islands, static_cast<std::int64_t>(grid.open_count()) / most_cells_per_island);
}

// By Euler's formula, that is the steps between open cells, less those cells and their squares of four.
int JumpMap::islands() const {
    const BitRows& open = open_[east];
    std::int64_t islands = 0;
    for (std::size_t word = 0; word + open.row_words() < open.word_count(); ++word) {
        const std::size_t below = word + open.row_words();
        islands += count_bits(open.word(word) & open.word(below) & ~(open.after(word) & open.after(below)));
        islands -= count_bits(open.word(word) & ~open.after(word));
    }
    return static_cast<int>(islands);
}

// Every sweep that the arrival could make is followed as far as a wall, whatever the corners on the way.
std::pair<Point, Point> JumpMap::reach_of(Point from, Direction arrival) const {
    Point low = from;
    Point high = from;
    const auto include_ray = [&](Point start, Direction heading) {
        const Point end = start + offset_of(heading) * lanes_[heading].cast(start).steps();
        low = {std::min(low.x, end.x), std::min(low.y, end.y)};
        high = {std::max(high.x, end.x), std::max(high.y, end.y)};
    };
    const bool turns_only_after_walls = rule_.has_diagonals() && !rule_.may_cut_corners();
    if (turns_only_after_walls) {
        include_ray(from, arrival);
    }
    for (const Direction one : straight_directions) {
        const Direction other = right_of(one);
        const Point diagonal = offset_of(one) + offset_of(other);
        if (turns_only_after_walls) {
            const bool is_ahead = one == arrival || other == arrival;
            if (!is_ahead || is_open(from + diagonal - offset_of(arrival) * 2)) {
                continue;
            }
        }
        include_ray(from, one);
        include_ray(from, other);
        const Point step = rule_.has_diagonals() ? diagonal : Point{diagonal.x, 0};
        for (Point point = from + step; is_open(point); point = point + step) {
            include_ray(point, one);
            include_ray(point, other);
        }
    }
    return {low - Point{2, 2}, high + Point{2, 2}};
}

inline Point* JumpMap::cast(Point from, Direction heading, Point* out) const {
    return keep_if_hit(lanes_[heading].cast(from), packed(from), packed(offset_of(heading)), out);
}

/// The cells beside the first step must allow it. Its own cell may be a wall.
template <JumpMap::Sweep Kind>
[[gnu::noinline]] Point* JumpMap::sweep(Point from, Point step, Direction one, Direction other, Point* out) const {
    const Lane::Word* const one_words = lanes_[one].words();
    const Lane::Word* const other_words = lanes_[other].words();
    const std::int64_t one_shift = lanes_[one].shift(step);
    const std::int64_t other_shift = lanes_[other].shift(step);
    const std::int64_t one_heading = packed(offset_of(one));
    const std::int64_t other_heading = packed(offset_of(other));
    std::int64_t in_one = lanes_[one].position(from);
    std::int64_t in_other = lanes_[other].position(from);
    std::int64_t here = packed(from);
    for (bool may_step = true; may_step;) {
        here += packed(step);
        const RayEnd one_end = Lane::cast(one_words, in_one += one_shift);
        const RayEnd other_end = Lane::cast(other_words, in_other += other_shift);
        if (Kind == Sweep::loose && (lanes_[one].is_stop(in_one) || lanes_[other].is_stop(in_other))) {
            *out = std::bit_cast<Point>(here); // a sweep that may cut corners can meet a jump point itself
            out += one_end.began_in_wall() ? 0 : 1;
            break;
        }
        out = keep_if_hit(other_end, here, other_heading, keep_if_hit(one_end, here, one_heading, out));
        const auto [shorter, longer] = std::minmax(one_end.code, other_end.code);
        may_step = Kind == Sweep::along_row ? !one_end.began_in_wall()
                   : Kind == Sweep::strict  ? shorter > RayEnd::facing_wall
                                            : longer > RayEnd::facing_wall || rule_.joins_diagonally();
    }
    return out;
}

Point* JumpMap::sweep_between(Point from, Direction one, Direction other, Point* out) const {
    const Point step = offset_of(one) + offset_of(other);
    if (!can_step(from, step)) {
        return out;
    }
    return rule_.may_cut_corners() ? sweep<Sweep::loose>(from, step, one, other, out)
                                   : sweep<Sweep::strict>(from, step, one, other, out);
}

Point* JumpMap::jumps_from_start(Point from, Point* out) const {
    for (const Direction heading : straight_directions) {
        if (rule_.has_diagonals()) {
            out = sweep_between(from, heading, right_of(heading), cast(from, heading, out));
        } else {
            out = offset_of(heading).x == 0 ? cast(from, heading, out)
                                            : sweep<Sweep::along_row>(from, offset_of(heading), south, north, out);
        }
    }
    return out;
}

/// Straight on, and into the space that opens where a wall has ended.
inline Point* JumpMap::jumps_after_wall(Point from, Direction arrival, Point* out) const {
    const Lane& lane = lanes_[arrival];
    const std::int64_t here = lane.position(from);
    const RayEnd ahead = Lane::cast(lane.words(), here);
    out = keep_if_hit(ahead, packed(from), packed(offset_of(arrival)), out);
    const std::int64_t to_right = lane.shift(offset_of(right_of(arrival)));
    const auto wall_ends = [&](std::int64_t side) {
        return static_cast<unsigned>(lane.is_open(side)) & static_cast<unsigned>(!lane.is_open(side - 1));
    };
    for_each_bit(wall_ends(here - to_right) << left_of(arrival) | wall_ends(here + to_right) << right_of(arrival),
                 [&](int index) {
                     const auto side = static_cast<Direction>(index);
                     if (!rule_.has_diagonals()) {
                         out = sweep<Sweep::along_row>(from, offset_of(side), south, north, out);
                         return;
                     }
                     out = cast(from, side, out);
                     if (ahead.code != RayEnd::facing_wall) {
                         out = sweep<Sweep::strict>(from, offset_of(arrival) + offset_of(side), arrival, side, out);
                     }
                 });
    return out;
}

/// Onward as before, and diagonally across the corner of a wall that stands beside the way.
Point* JumpMap::jumps_around_wall(Point from, Direction arrival, Point* out) const {
    const auto cut_across = [&](Direction heading, Direction side) {
        out = is_open(from + offset_of(side)) ? out : sweep_between(from, heading, side, out);
    };
    if (!is_diagonal(arrival)) {
        cut_across(arrival, left_of(arrival));
        cut_across(arrival, right_of(arrival));
        return cast(from, arrival, out);
    }
    const auto one = static_cast<Direction>(arrival - south_east);
    const Direction other = right_of(one);
    cut_across(one, opposite(other));
    cut_across(other, opposite(one));
    return sweep_between(from, one, other, cast(from, other, cast(from, one, out)));
}

bool JumpMap::can_sweep(Point from, Point to) const {
    const Lane& lane = lanes_[east];
    const Point step = sign(to - from);
    const std::int64_t down = lane.shift({0, step.y});
    const std::int64_t shift = lane.shift(step);
    // Most lines that fail pass through a wall, and a few samples find that sooner than a walk does.
    constexpr int sample_gap = 12;
    for (int steps = std::abs(to.x - from.x) - sample_gap; steps > 0; steps -= sample_gap) {
        if (!lane.is_open(lane.position(from) + steps * shift)) {
            return false;
        }
    }
    const int sides_needed = step.y == 0 ? 0 : rule_.open_sides_needed();
    for (std::int64_t here = lane.position(from), end = lane.position(to); here != end; here += shift) {
        if (!lane.is_open(here + shift) ||
            static_cast<int>(lane.is_open(here + step.x)) + static_cast<int>(lane.is_open(here + down)) <
                sides_needed) {
            return false;
        }
    }
    return true;
}

Polyline JumpMap::route_back_along(std::span<const Point> waypoints) const {
    TurningPoints route(waypoints.back(), 2 * waypoints.size());
    for (std::size_t index = waypoints.size() - 1; index-- > 0;) {
        route.go_to(elbow(route.here(), waypoints[index]));
        route.go_to(waypoints[index]);
    }
    return std::move(route).finish();
}

Point* JumpMap::jumps_from(Point from, Direction arrival, Point* out) const {
    if (arrival == nowhere) {
        return jumps_from_start(from, out);
    }
    return rule_.may_cut_corners() ? jumps_around_wall(from, arrival, out) : jumps_after_wall(from, arrival, out);
}

} // namespace gridpath

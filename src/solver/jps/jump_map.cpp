#include "solver/jps/jump_map.hpp"

namespace gridpath {
namespace {

BitRows stops_along(const BitRows& open) {
    return open.derive([&](std::size_t word) {
        const auto wall_ends = [&](std::size_t side) { return open.word(side) & ~open.before(side); };
        return ~open.word(word) | wall_ends(word - open.row_words()) | wall_ends(word + open.row_words());
    });
}

} // namespace

JumpMap::JumpMap(const Grid& grid, Moves moves)
    : moves_(moves), most_jumps_(4 * static_cast<std::size_t>(grid.width()) + 8),
      open_(lay_out_lanes(BitRows(grid), grid)), stops_{stops_along(open_[0]), stops_along(open_[1]),
                                                        stops_along(open_[2]), stops_along(open_[3])},
      corners_(open_[east]) {
    for (const Direction direction : straight_directions) {
        lanes_[direction] = Lane(open_[direction], direction);
    }
}

// Writes always and keeps only a hit, because whether a ray hits is too hard for the processor to guess.
[[gnu::always_inline]] inline Jump* JumpMap::cast(Point from, std::int64_t position, Direction heading,
                                                  Jump* out) const {
    const int distance = stops_[heading].distance_to_set(position);
    *out = {from + offset_of(heading) * distance, heading};
    return out + static_cast<int>(open_[heading].test(position + distance));
}

[[gnu::always_inline]] inline Jump* JumpMap::sweep(Point from, Point step, Direction one, Direction other, Jump* out,
                                                   std::uint64_t& rays) const {
    const BitRows& open = open_[one];
    const std::int64_t one_shift = lanes_[one].shift(step);
    const std::int64_t other_shift = lanes_[other].shift(step);
    const std::int64_t one_side = lanes_[one].shift({step.x, 0});
    const std::int64_t other_side = one_shift - one_side;
    std::int64_t in_one = lanes_[one].position(from);
    std::int64_t in_other = lanes_[other].position(from);
    std::uint64_t steps = 0;
    for (;
         (open.window(in_one + one_shift) & open.window(in_one + one_side) & open.window(in_one + other_side) & 1) != 0;
         ++steps) {
        from = from + step;
        in_one += one_shift;
        in_other += other_shift;
        out = cast(from, in_other, other, cast(from, in_one, one, out));
    }
    rays += 2 * steps;
    return out;
}

Jump* JumpMap::jumps_from(Point from, Direction arrival, Jump* out, std::uint64_t& rays) const {
    const auto cast_from_here = [&](Direction heading) {
        out = cast(from, lanes_[heading].position(from), heading, out);
    };
    const auto branch_off = [&](Direction heading, Direction side) {
        if (moves_ == Moves::eight) {
            cast_from_here(side);
            out = sweep(from, offset_of(heading) + offset_of(side), heading, side, out, rays);
        } else {
            out = sweep(from, offset_of(side), south, north, out, rays);
        }
    };
    if (arrival == nowhere) {
        for (const Direction heading : straight_directions) {
            if (moves_ == Moves::eight) {
                branch_off(heading, right_of(heading));
            } else if (offset_of(heading).x == 0) {
                cast_from_here(heading);
                branch_off(heading, right_of(heading));
            }
        }
        return out;
    }
    cast_from_here(arrival);
    const std::int64_t behind = lanes_[arrival].position(from) - 1;
    const auto wall_ends = [&](Direction side) {
        return static_cast<unsigned>((open_[arrival].window(behind + lanes_[arrival].shift(offset_of(side))) & 3) == 2)
               << side;
    };
    for_each_bit(wall_ends(left_of(arrival)) | wall_ends(right_of(arrival)),
                 [&](int side) { branch_off(arrival, static_cast<Direction>(side)); });
    return out;
}

bool JumpMap::is_clear(Point from, Point to) const {
    const auto heading = static_cast<Direction>(direction_of(to - from) % 4); // any lane serves a length of 0
    const std::int64_t last = lanes_[heading].position(to);
    std::int64_t position = lanes_[heading].position(from);
    for (; position <= last; position += BitRows::window_bits) {
        const int run = std::countr_one(open_[heading].window(position));
        if (run < BitRows::window_bits) {
            return position + run > last;
        }
    }
    return true;
}

bool JumpMap::is_direct(Point from, Point to) const {
    const Point bend = elbow(from, to);
    if (!is_clear(to, bend)) {
        return false;
    }
    const Point step = sign(bend - from);
    while (from != bend && can_step(from, step)) {
        from = from + step;
    }
    return from == bend;
}

} // namespace gridpath

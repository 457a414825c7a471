#pragma once

#include "gridpath/route.hpp"

#include <string>

namespace gridpath {

enum class FaultKind : std::uint8_t {
    wrong_start,
    wrong_goal,
    missed_via,
    missed_visit,
    outside,
    wall,
    corner,
    diagonal,
    odd_angle,
    thin_wall,
    one_way,
    climb,
    drop,
    door,
    not_adjacent
};
inline constexpr std::array<std::string_view, 15> fault_kind_names{
    "wrong_start", "wrong_goal", "missed_via", "missed_visit", "outside", "wall", "corner",      "diagonal",
    "odd_angle",   "thin_wall",  "one_way",    "climb",        "drop",    "door", "not_adjacent"};

/// A step that cannot be taken.
struct Obstacle {
    FaultKind kind;
    Point from;
    Point to;
    /// If set, it stands on the way to the key of this name, and else on the way to the query's own points.
    std::string before_key{};
};

/// A step after which no goal can be reached.
struct Trap {
    Point from;
    Point to;
    /// The names of the keys in hand by then.
    std::vector<std::string> keys{};
};

/// Why two cells have no route between them, and what would give them one.
struct Diagnosis {
    struct Side {
        Point point;
        /// Counted from 1, in reading order.
        std::size_t region = 0;
        std::size_t cells = 0;
    };

    /// The first two points of the query that are not joined.
    Side from;
    Side to;
    bool squeeze_would_pass = false;
    /// The largest smaller unit that would pass.
    std::optional<Footprint> smaller_unit{};
    /// The fewest walls whose removal would let a unit of one cell pass. Empty if it passes already.
    std::vector<Point> walls_to_remove{};
    /// In place of the last three on a level: the fewest things in the way, then what keeps each door's key out of
    /// reach.
    std::vector<Obstacle> obstacles{};
    /// Each point can be reached, but steps that cannot be taken back keep them from lying on one route.
    bool lacks_an_order = false;
};

/// The first thing wrong with a route.
struct Fault {
    FaultKind kind;
    /// Counted in cells from 1; 0 is the first cell itself.
    std::size_t step;
    Point from;
    Point to;
};

/// What it is like to walk a route that came from elsewhere.
struct Audit {
    /// Empty if the route is legal, and answers the query.
    std::optional<Fault> fault{};
    /// Its turning points as far as it is legal, and if all of it is, its cost.
    Route route{};
};

} // namespace gridpath

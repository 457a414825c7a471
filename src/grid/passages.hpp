#pragma once

#include "base/big_vector.hpp"
#include "grid/layout.hpp"
#include "gridpath/options.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace gridpath {

/// One bit for each of Passages::key_names.
using KeySet = std::uint64_t;
inline constexpr KeySet all_keys = ~KeySet{0};

/// A one-way jump.
struct Link {
    Point from;
    Point to;
    /// In the user's units. Without it, the link costs what `step` into `to` does.
    std::optional<double> cost{};
    /// For a step across an edge that wraps. `nowhere` is priced as a straight step.
    Direction step = nowhere;
};

/// What a level has besides walls and weights.
class Passages {
public:
    /// The directions of travel in which a cell cannot be left, or entered, and in which a thin wall is met.
    struct Bars {
        DirectionSet leaving = 0;
        DirectionSet entering = 0;
        DirectionSet thin_walls = 0;
    };

    /// The only step that a one-way cell allows.
    static constexpr Bars one_way(Direction direction) {
        const auto others = static_cast<DirectionSet>(~only(direction));
        return {others, others};
    }

    explicit Passages(const Layout& layout) : layout_(layout) {}

    void bar(Point point, Bars bars);
    /// Between `point` and its neighbour, both ways. Either may be just outside the map.
    void add_thin_wall(Point point, Direction side);
    void set_height(Point point, double height);
    /// These throw past a limit.
    void add_link(const Link& link);
    void add_portal(std::span<const Point> cells);
    void add_door(Point point, const std::string& name);
    void add_key(Point point, const std::string& name) { keys_.emplace(point, name); }
    void remove_door(Point point) { doors_.erase(point); }
    void remove_doors() { doors_.clear(); }

    [[nodiscard]] bool has_bars() const { return !bars_.empty(); }
    [[nodiscard]] bool has_heights() const { return !heights_.empty(); }
    [[nodiscard]] Bars bars(Point point) const { return has_bars() ? bars_[layout_.cell(point)] : Bars{}; }
    [[nodiscard]] double height(Point point) const { return heights_[layout_.cell(point)]; }
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }

    /// The names that doors have. A key of another name opens nothing.
    [[nodiscard]] const std::vector<std::string>& key_names() const { return key_names_; }
    [[nodiscard]] std::vector<std::string> names_of(KeySet keys) const;
    /// The keys that each door needs.
    [[nodiscard]] const std::map<Point, KeySet>& doors() const { return doors_; }
    [[nodiscard]] const std::multimap<Point, std::string>& keys() const { return keys_; }
    [[nodiscard]] KeySet needed_at(Point point) const;
    [[nodiscard]] KeySet given_at(Point point) const;

    /// As the map's file has it.
    Hex hex = Hex::none;

private:
    Layout layout_;
    BigVector<Bars> bars_;
    BigVector<double> heights_;
    std::vector<Link> links_;
    std::vector<std::string> key_names_;
    std::map<Point, KeySet> doors_;
    std::multimap<Point, std::string> keys_;
};

} // namespace gridpath

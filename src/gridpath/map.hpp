#pragma once

#include "gridpath/route.hpp"

#include <memory>
#include <span>
#include <string>

namespace gridpath {

struct MapData;

/// A grid of walls and weighted cells, with all else that its file says. It never changes, copies share its memory,
/// and any number of threads may read it.
class Map {
public:
    /// These copy `width * height` cells, row after row from the top, and throw if there is another number of them.
    /// Anything but 0 is a wall.
    static Map from_walls(int width, int height, std::span<const std::uint8_t> walls);
    static Map from_walls(int width, int height, std::span<const bool> walls);
    /// A weight is above 0 and at most 1,000,000. Infinity and NaN are walls, and anything else throws.
    static Map from_weights(int width, int height, std::span<const double> weights);
    static Map from_weights(int width, int height, std::span<const float> weights);

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// All that is outside the map is a wall too.
    [[nodiscard]] bool is_wall(Point point) const;
    /// Infinite for a wall.
    [[nodiscard]] double weight(Point point) const;

    /// From the map's markers and its own settings. Throws unless they give one start and a goal.
    [[nodiscard]] Query query() const;
    /// The cell of a named object, in any letter case. Throws unless there is exactly one.
    [[nodiscard]] Point place(std::string_view name) const;
    /// What the map's editor calls the cell that is (0, 0) here.
    [[nodiscard]] Point origin() const;
    /// The defaults, with the map's own settings over them.
    [[nodiscard]] const Options& options() const;
    /// Sentences on what was skipped, assumed or not used in reading it. Show them to whoever made the file.
    [[nodiscard]] const std::vector<std::string>& notes() const;

    /// For gridpath's own readers and printers.
    explicit Map(MapData data);
    [[nodiscard]] const MapData& data() const { return *data_; }

private:
    std::shared_ptr<const MapData> data_;
};

} // namespace gridpath

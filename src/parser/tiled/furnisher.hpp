#pragma once

#include "parser/tiled/fences.hpp"
#include "parser/tiled/painter.hpp"

namespace gridpath::tiled {

/// Adds to a painted map what its tiles and objects say besides walls and costs: fences, collision shapes, closed
/// sides, links, keys and doors.
class Furnisher {
public:
    /// All arguments must outlive this.
    Furnisher(const Level& level, const Projection& projection, const WallRule& walls, const ReadOptions& options,
              Painter& painter, MapData& map);

    /// Can be called once.
    void furnish();

private:
    /// What the properties of a tile or an object make of its cells.
    struct Fixture {
        Passages::Bars bars{};
        std::vector<std::string> keys{};
        std::vector<std::string> locks{};

        [[nodiscard]] bool closes_sides() const { return (bars.leaving | bars.entering | bars.thin_walls) != 0; }
    };

    [[nodiscard]] Fixture fixture_of(const Layer& layer, Properties properties) const;
    [[nodiscard]] bool uses_shapes(const Layer& layer, std::uint32_t id, const std::string& class_name,
                                   const Properties& properties) const;
    [[nodiscard]] bool has_special_tiles(const Layer& layer) const;
    void add_outline(Fences& fences, const Outline& outline, bool is_line, Point low, Point high);
    void add_outline(const Outline& outline, bool is_line);
    void place(const Fixture& fixture, Point cell, bool gives_keys);
    void furnish_tiles(const Layer& layer);
    void furnish_object(const Layer& layer, const Object& object);
    void note_idle_links(const Properties& properties);
    void add_links(const Object& object, std::span<const Point> cells);

    const Level& level_;
    const Projection& projection_;
    const WallRule& walls_;
    const ReadOptions& options_;
    Painter& painter_;
    MapData& map_;
    Passages passages_;
    Fences fences_;
    /// By object id.
    std::map<std::string, Point, std::less<>> cells_of_objects_;
    std::set<std::string> notes_;
};

} // namespace gridpath::tiled

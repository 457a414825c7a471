#pragma once

#include "parser/sheet.hpp"
#include "parser/tiled/conventions.hpp"
#include "parser/tiled/projection.hpp"

namespace gridpath::tiled {

/// Paints a level's layers, from the bottom up, onto a Sheet of walls, floor and costs. Nothing covers a wall.
class Painter {
public:
    /// All arguments must outlive this.
    Painter(const Level& level, const Projection& projection, const WallRule& walls, const ReadOptions& options);

    /// Can be called once.
    Sheet paint();
    /// Of a code of that Sheet which is not a cost.
    [[nodiscard]] Meaning meaning_of(Code code) const { return meanings_.at(code); }

    /// The top-left cell, as Tiled counts.
    [[nodiscard]] Point origin() const { return origin_; }
    /// The cell of the Sheet under the middle of an object.
    [[nodiscard]] Point cell_of(const Layer& layer, const Object& object) const;

    /// The walls that are lines, which paint() has left out.
    [[nodiscard]] const std::vector<Outline>& fences() const { return fences_; }

    /// Calls `visit(cell, id)` for each tile of `chunk` that lands on the Sheet. The id has its flip bits.
    template <class Visit> void for_each_tile(const Layer& layer, const Chunk& chunk, Visit visit) {
        const Tiles tiles = decode(layer, chunk);
        const Point shift = whole_shift(layer) - origin_;
        const Hex stagger = projection_.stagger();
        const std::uint32_t* tile = tiles.data();
        Layout(chunk.width, chunk.height).for_each_point([&](Point inner) {
            const Point stored = inner + Point{static_cast<int>(chunk.x), static_cast<int>(chunk.y)};
            if (const Point cell = (stagger == Hex::none ? stored : from_staggered(stagger, stored)) + shift;
                is_on_sheet(cell)) {
                visit(cell, *tile);
            }
            ++tile;
        });
    }

    /// The cells of the Sheet that `outline` overlaps.
    void for_each_cell(const Outline& outline, const std::function<void(Point)>& visit);
    /// Throws once the work of all layers together passes a limit.
    void spend(std::int64_t work);

private:
    /// Leaves a cell as it is.
    static constexpr Code clear = 0;
    static constexpr Code wall_code = '#';
    static constexpr Code floor_code = '.';

    /// For a tile or an object. `id` is its tile's in the map, or 0.
    Code code_for(const Layer& layer, std::uint32_t id, const std::string& class_name, const Properties& properties);
    std::optional<Code> code_named_by_user(const std::string& symbol, std::string_view kind);
    Code code_of_tile(const Layer& layer, std::uint32_t id);
    void paint(const Layer& layer, const Chunk& chunk);
    void paint(const Layer& layer, const Object& object);
    void put(Point cell, Code code);
    Tiles decode(const Layer& layer, const Chunk& chunk);
    /// Tiles land on the cell that they cover most of.
    [[nodiscard]] Point whole_shift(const Layer& layer) const {
        return Projection::rounded_down(projection_.shift_of(layer) + PlanePoint{0.5, 0.5});
    }
    /// In cells as the file counts them.
    [[nodiscard]] std::vector<Bounds> rooms() const;
    [[nodiscard]] bool is_on_sheet(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < sheet_.width && cell.y < sheet_.height;
    }

    const Level& level_;
    const Projection& projection_;
    const WallRule& walls_;
    const ReadOptions& options_;
    Point origin_;
    Sheet sheet_;
    std::map<Code, Meaning> meanings_{{wall_code, {Role::wall}}, {floor_code, {Role::open}}};
    /// For the layer being painted, by tile id.
    std::unordered_map<std::uint32_t, Code> tile_codes_;
    std::vector<Outline> fences_;
    std::set<std::string> notes_;
    std::int64_t work_ = 0;
};

} // namespace gridpath::tiled

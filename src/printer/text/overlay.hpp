#pragma once

#include "grid/frame.hpp"
#include "printer/scene.hpp"
#include "printer/text/screen.hpp"

namespace gridpath {

/// A scene as lines of text, cropped or scaled to fit the screen.
class Overlay {
public:
    /// With `flow`, each cell of the scene's field shows its way to the start.
    Overlay(const Scene& scene, const Screen& screen, bool flow = false);

    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    /// The lines, then a legend and, if anything is left out, a note.
    [[nodiscard]] std::string text(const Frame& frame) const;
    [[nodiscard]] std::string caption(const Frame& frame) const;

private:
    /// By row and column, each one column wide.
    using Glyphs = std::vector<std::vector<std::string>>;

    void draw_cells(const Scene& scene, const Canvas& canvas, bool flow);
    void arrange_hexagons(Hex hex, const Glyphs& cells);
    void arrange_between_walls(const Scene& scene, const Glyphs& cells);
    void draw_half_blocks(const Canvas& canvas);

    Screen screen_;
    Window window_;
    Point last_cell_;
    bool is_whole_;
    bool has_thin_walls_ = false;
    std::vector<LegendEntry> legend_;
    std::vector<std::string> lines_;
};

/// Blocks of lines next to one another, as many as fit across, each under its title.
std::string side_by_side(const std::vector<std::string>& titles, const std::vector<Overlay>& overlays,
                         const Screen& screen);

} // namespace gridpath

#pragma once

#include "grid/map_data.hpp"
#include "printer/picture/typeface.hpp"
#include "printer/text/answer.hpp"

namespace gridpath {

/// Shapes in pixels, drawn in the order of these members.
struct Picture {
    struct Raster {
        Point corner;
        /// The side of each of its blocks.
        int block;
        Canvas canvas;
    };

    /// Convex, with its corners clockwise.
    struct Polygon {
        std::vector<Point> corners;
        Ink ink;
    };

    /// With round ends, so that a single point is a disc.
    struct Stroke {
        std::vector<Point> points;
        int width;
        Ink ink;
        /// Then each point is a disc, and they are not joined.
        bool is_dotted = false;
    };

    struct Label {
        /// The top left of a capital letter at its beginning.
        Point corner;
        std::string text;
    };

    int width = 0;
    int height = 0;
    std::vector<Raster> rasters;
    std::vector<Polygon> polygons;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
};

/// Lays out scenes of one map as titled panels over one legend.
class PictureBuilder {
public:
    PictureBuilder(const MapData& map, std::size_t panels);

    /// Keeps nothing that `scene` points to. With `flow`, cells that are large enough point to the field's start.
    void add(const Scene& scene, std::string_view title, bool flow = false);
    Picture finish();

private:
    /// As dots, which leave the ground under them in view.
    void add_explored(const Scene& scene, Point corner);
    /// Returns its width.
    int add_scale_bar(Point corner, double metres_per_cell);
    void add_flow(const CostField& field, Point corner);
    /// In pixels, from the middle of a cell to that of its neighbour.
    [[nodiscard]] Point toward(Point cell, Direction step) const;
    void add_arrow(Point middle, Point step, int width);
    void add_hexagons(const Canvas& canvas, Point corner);
    void add_thin_walls(const Scene& scene, Point corner);
    void add_route(const Polyline& route, Point corner);
    /// Draws the arrows of one-way cells, and gives each key and its doors a letter.
    void add_fixtures(const Scene& scene, const Canvas& canvas, Point corner);
    [[nodiscard]] Point middle_of(Point cell, Point corner) const;

    std::optional<World> world_;
    int across_;
    Window window_;
    int block_;
    Point panel_size_;
    /// None where the cells are too small to show it.
    Hex hex_ = Hex::none;
    int added_ = 0;
    bool has_dots_ = false;
    std::vector<LegendEntry> legend_;
    Picture picture_;
};

Picture picture_of(const Answer& answer, bool shows_explored);

/// The greatest of 1, 2 or 5 times a power of ten that is at most `value`.
double round_number_below(double value);

std::string to_svg(const Picture& picture);
std::string to_png(const Picture& picture);
std::string to_png(const Canvas& canvas);

} // namespace gridpath

#pragma once

#include "printer/scene.hpp"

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
    };

    struct Label {
        /// Its top left.
        Point corner;
        std::string text;
    };

    static constexpr int letter_width = 12;
    static constexpr int letter_height = 14;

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
    PictureBuilder(const Grid& grid, std::size_t panels);

    /// Keeps nothing that `scene` points to. With `flow`, cells that are large enough point to the field's start.
    void add(const Scene& scene, std::string_view title, bool flow = false);
    Picture finish();

private:
    void add_flow(const CostField& field, Point corner);
    void add_arrow(Point middle, Direction direction, int width);
    void add_hexagons(const Canvas& canvas, Point corner);
    void add_thin_walls(const Scene& scene, Point corner);
    void add_route(const Polyline& route, Point corner);
    /// Draws the arrows of one-way cells, and gives each key and its doors a letter.
    void add_fixtures(const Scene& scene, const Canvas& canvas, Point corner);
    [[nodiscard]] Point middle_of(Point cell, Point corner) const;

    int across_;
    Window window_;
    int block_;
    Point panel_size_;
    /// None where the cells are too small to show it.
    Hex hex_ = Hex::none;
    int added_ = 0;
    std::vector<LegendEntry> legend_;
    Picture picture_;
};

std::string to_svg(const Picture& picture);
std::string to_png(const Picture& picture);
std::string to_png(const Canvas& canvas);

} // namespace gridpath

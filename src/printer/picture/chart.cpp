#include "printer/picture/chart.hpp"

#include "base/decimal.hpp"
#include "base/error.hpp"
#include "printer/escape.hpp"
#include "printer/text/screen.hpp"

namespace gridpath {
namespace {

/// The corners of the plot, in pixels.
constexpr Point plot_low{92, 48};
constexpr Point plot_high{692, 448};
constexpr int tick_length = 5;

class ChartDrawer {
public:
    explicit ChartDrawer(const Chart& chart) {
        double most_x = 1;
        for (const Chart::Line& line : chart.lines) {
            for (const auto& [x, y] : line.points) {
                most_x = std::max(most_x, x);
                least_power_ = std::min(least_power_, static_cast<int>(std::floor(std::log10(y))));
                most_power_ = std::max(most_power_, static_cast<int>(std::floor(std::log10(y))) + 1);
            }
        }
        if (least_power_ > most_power_) {
            throw InputError("--plot: there is nothing to draw, since no query has a route and a value above 0");
        }
        x_step_ = round_number_below(most_x / 3.5);
        x_ticks_ = static_cast<int>(std::ceil(most_x / x_step_));
        picture_.width = plot_high.x + 32;
        picture_.height = plot_high.y + 70;
        draw_axes(chart);
        for (std::size_t index = 0; index < chart.lines.size(); ++index) {
            draw_line(chart.lines[index], static_cast<int>(index));
        }
    }

    Picture finish() { return std::move(picture_); }

private:
    [[nodiscard]] Point pixel(double x, double y) const {
        const double up = (std::log10(y) - least_power_) / (most_power_ - least_power_);
        return {plot_low.x + static_cast<int>(std::lround(x / x_step_ / x_ticks_ * (plot_high.x - plot_low.x))),
                plot_high.y - static_cast<int>(std::lround(up * (plot_high.y - plot_low.y)))};
    }

    static std::string number(double value) { return value < 1e4 ? decimal(value) : grouped(std::llround(value)); }

    void draw_axes(const Chart& chart) {
        const auto rule = [&](Point from, Point to, Ink ink) { picture_.strokes.push_back({{from, to}, 1, ink}); };
        const auto label = [&](Point at, const std::string& text, int halves_left) {
            picture_.labels.push_back({at - Point{typeface::lay_out(text).width * halves_left / 2, 0}, text});
        };
        for (int power = least_power_; power <= most_power_; ++power) {
            const double value = std::pow(10, power);
            const Point at = pixel(0, value);
            picture_.rasters.push_back(
                {at, 1, Canvas(plot_high.x - at.x, 1, Ink::floor)}); // so that it lies under all else
            rule(at - Point{tick_length, 0}, at, Ink::text);
            label(at - Point{2 * tick_length, typeface::capital_height / 2}, number(value), 2);
            for (int times = 2; times < 10 && power < most_power_; ++times) {
                rule(pixel(0, value * times) - Point{tick_length / 2, 0}, pixel(0, value * times), Ink::text);
            }
        }
        for (int tick = 0; tick <= x_ticks_; ++tick) {
            const Point at = pixel(tick * x_step_, std::pow(10, least_power_));
            rule(at, at + Point{0, tick_length}, Ink::text);
            label(at + Point{0, 12}, number(tick * x_step_), 1);
        }
        picture_.strokes.push_back({{plot_low, {plot_low.x, plot_high.y}, plot_high}, 1, Ink::text});
        label({(plot_low.x + plot_high.x) / 2, plot_high.y + 40}, chart.x_title, 1);
        label({16, 16}, chart.y_title, 0);
    }

    /// Each line has a shape as well as a colour, for print in grey.
    void draw_marker(Point at, int index, Ink ink) {
        const std::array<std::vector<Point>, 5> shapes{{{{0, 0}},
                                                        {{-4, -4}, {4, -4}, {4, 4}, {-4, 4}},
                                                        {{0, -6}, {6, 4}, {-6, 4}},
                                                        {{0, -6}, {6, 0}, {0, 6}, {-6, 0}},
                                                        {{-6, -4}, {6, -4}, {0, 6}}}};
        std::vector<Point> corners = shapes.at(index % shapes.size());
        std::ranges::transform(corners, corners.begin(), [&](Point corner) { return at + corner; });
        if (corners.size() == 1) {
            picture_.strokes.push_back({corners, 9, ink});
        } else {
            picture_.polygons.push_back({corners, ink});
        }
    }

    void draw_line(const Chart::Line& line, int index) {
        const Ink ink = shade(Ink::line, index % line_inks);
        Picture::Stroke stroke{{}, 2, ink};
        for (const auto& [x, y] : line.points) {
            draw_marker(stroke.points.emplace_back(pixel(x, y)), index, ink);
        }
        picture_.strokes.push_back(std::move(stroke));

        const Point key{plot_high.x + 28, plot_low.y + 8 + 26 * index};
        const std::string name = printable(line.name);
        picture_.strokes.push_back({{key, key + Point{28, 0}}, 2, ink});
        draw_marker(key + Point{14, 0}, index, ink);
        picture_.labels.push_back({key + Point{38, -typeface::capital_height / 2}, name});
        picture_.width = std::max(picture_.width, key.x + 54 + typeface::lay_out(name).width);
        picture_.height = std::max(picture_.height, key.y + 24);
    }

    int least_power_ = std::numeric_limits<int>::max();
    int most_power_ = std::numeric_limits<int>::min();
    double x_step_ = 1;
    int x_ticks_ = 1;
    Picture picture_;
};

} // namespace

Picture draw_chart(const Chart& chart) { return ChartDrawer(chart).finish(); }

} // namespace gridpath

#include "printer/scene.hpp"

#include "base/decimal.hpp"

#include <fmt/format.h>

#include <bit>
#include <bitset>

namespace gridpath {
namespace {

int divide_up(int total, int part) { return (total + part - 1) / part; }

/// `plain` for the lightest ground, or else a shade from `first`.
Ink terrain_ink(const Scene& scene, Point point, Ink plain, Ink first) {
    if (!scene.grid.is_weighted()) {
        return plain;
    }
    const Weights& weights = scene.grid.weights();
    const std::int64_t weight = weights.of(scene.grid.cell(point));
    const auto level =
        static_cast<int>(scene.shades_are_weights() ? weight - 1
                                                    : (weight - weights.lightest()) * (terrain_shades + 1) /
                                                          (weights.heaviest() - weights.lightest() + 1));
    return level == 0 ? plain : shade(first, level - 1);
}

/// The way that a cell with barred sides leads: the only straight step out of it or into it, or else the way back from
/// one that is barred.
std::optional<Direction> way_through(Passages::Bars bars) {
    constexpr unsigned straight = 0b1111;
    for (const unsigned barred : {bars.leaving & straight, bars.entering & straight}) {
        if (std::popcount(barred) == 3) {
            return static_cast<Direction>(std::countr_one(barred));
        }
    }
    const unsigned barred = (bars.leaving | bars.entering) & straight;
    return barred == 0 ? std::nullopt : std::optional(opposite(static_cast<Direction>(std::countr_zero(barred))));
}

} // namespace

std::vector<Point> Scene::cells_under(const Polyline& line) const {
    std::vector<Point> cells;
    const std::vector<Point>& halves = line.halves();
    if (halves.size() < 2) {
        line.for_each_cell([&](Point point) { cells.push_back(point); });
    }
    for (std::size_t leg = 1; leg < halves.size(); ++leg) {
        const Point from = halves[leg - 1];
        const Point offset = halves[leg] - from;
        const bool is_wide = std::abs(offset.x) >= std::abs(offset.y);
        const int length = std::max(std::abs(offset.x), std::abs(offset.y));
        // Where it crosses the middle of each column, or of each row if it is steep.
        for (int along = (is_wide ? from.x : from.y) & 1; along <= length; along += 2) {
            const double x = (from.x + static_cast<double>(offset.x) * along / length) / 2;
            const double y = (from.y + static_cast<double>(offset.y) * along / length) / 2;
            const Point later{static_cast<int>(std::floor(x + 0.5)), static_cast<int>(std::floor(y + 0.5))};
            const Point earlier{static_cast<int>(std::ceil(x - 0.5)), static_cast<int>(std::ceil(y - 0.5))};
            cells.push_back(walkable.contains(later) && walkable.is_open(later) ? later : earlier);
        }
    }
    return cells;
}

void Scene::mark(std::span<const Point> points, Ink ink) {
    for (const Point point : points) {
        marks.push_back({point, ink});
    }
}

void Scene::mark_ends(const Query& query) {
    mark(query.visits, Ink::visit);
    mark(query.via, Ink::via);
    mark(query.goals, Ink::goal);
    marks.push_back({query.start, Ink::start});
}

bool Scene::shades_are_weights() const {
    return grid.weights().scale() == 1 && grid.weights().heaviest() <= terrain_shades + 1;
}

Ink Scene::ground(Point point) const {
    if (!walkable.is_open(point)) {
        return grid.is_open(point) ? Ink::too_tight : Ink::wall;
    }
    if (field != nullptr) {
        return field->reaches(point)
                   ? shade(Ink::heat, static_cast<int>(field->cost(point) / std::max(field->highest_cost(), 1e-12) *
                                                       (heat_shades - 0.001)))
                   : Ink::floor;
    }
    if (log != nullptr && log->state(point) != CellState::unseen) {
        return log->state(point) == CellState::open ? Ink::open
                                                    : terrain_ink(*this, point, Ink::closed, Ink::closed_terrain);
    }
    return terrain_ink(*this, point, Ink::floor, Ink::terrain);
}

Window Window::whole(const Grid& grid, int columns, int rows) {
    const int scale = std::max(divide_up(grid.width(), columns), divide_up(grid.height(), rows));
    return {{}, divide_up(grid.width(), scale), divide_up(grid.height(), scale), scale};
}

Window Window::around(const Scene& scene, int columns, int rows) {
    const Point size{scene.grid.width(), scene.grid.height()};
    Point low = size;
    Point high{-1, -1};
    const auto include = [&](Point point) {
        constexpr int margin = 2;
        low = {std::clamp(point.x - margin, 0, low.x), std::clamp(point.y - margin, 0, low.y)};
        high = {std::clamp(point.x + margin, high.x, size.x - 1), std::clamp(point.y + margin, high.y, size.y - 1)};
    };
    std::ranges::for_each(scene.route.waypoints(), include);
    std::ranges::for_each(scene.old_route.waypoints(), include);
    std::ranges::for_each(scene.marks, include, &Mark::point);
    std::ranges::for_each(scene.focus, include);
    if (high.x < low.x || high.y < low.y || scene.field != nullptr) {
        return whole(scene.grid, columns, rows);
    }
    const int scale = std::max(divide_up(high.x - low.x + 1, columns), divide_up(high.y - low.y + 1, rows));
    columns = std::min(columns, divide_up(size.x, scale));
    rows = std::min(rows, divide_up(size.y, scale));
    const auto centred = [&](int first, int last, int blocks, int extent) {
        return std::clamp((first + last + 1 - blocks * scale) / 2, 0, std::max(0, extent - blocks * scale));
    };
    return {{centred(low.x, high.x, columns, size.x), centred(low.y, high.y, rows, size.y)}, columns, rows, scale};
}

Canvas::Canvas(const Scene& scene, const Window& window) : Canvas(window.columns, window.rows, Ink::wall) {
    // In a large block, a few dozen cells tell as much as all of them.
    const int stride = window.scale <= 8 ? 1 : (window.scale / 8) | 1;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            const Point first = window.corner + Point{column, row} * window.scale;
            int balance = 0;
            Point open;
            for (int y = first.y; y < std::min(first.y + window.scale, scene.grid.height()); y += stride) {
                for (int x = first.x; x < std::min(first.x + window.scale, scene.grid.width()); x += stride) {
                    const bool is_open = scene.grid.is_open(Point{x, y});
                    balance += is_open ? 1 : -1;
                    open = is_open ? Point{x, y} : open;
                }
            }
            if (balance > 0) {
                set(column, row, scene.ground(open));
            }
        }
    }
    draw_fixtures(scene, window);
}

void Canvas::set_block(const Window& window, Point point, Ink ink) {
    if (const Point offset = point - window.corner; offset.x >= 0 && offset.y >= 0) {
        set(offset.x / window.scale, offset.y / window.scale, ink);
    }
}

void Canvas::draw_fixtures(const Scene& scene, const Window& window) {
    const Passages& passages = scene.grid.passages();
    const auto draw = [&](Point point, Ink ink) {
        if (scene.grid.is_open(point)) {
            set_block(window, point, ink);
        }
    };
    if (passages.has_bars() && window.scale == 1) {
        scene.grid.for_each_point([&](Point point) {
            if (const std::optional<Direction> way = way_through(passages.bars(point))) {
                draw(point, shade(Ink::one_way, *way));
            }
        });
    }
    for (const Link& link : passages.links()) {
        draw(link.from, Ink::portal);
        draw(link.to, Ink::portal);
    }
    for (const auto& [point, name] : passages.keys()) {
        if (passages.given_at(point) != 0) {
            draw(point, Ink::key);
        }
    }
    for (const auto& [point, keys] : passages.doors()) {
        draw(point, Ink::door);
    }
}

void Canvas::draw_routes_and_marks(const Scene& scene, const Window& window) {
    const auto draw = [&](Point point, Ink ink) { set_block(window, point, ink); };
    for (const Point point : scene.cells_under(scene.old_route)) {
        draw(point, Ink::old_route);
    }
    for (const Point point : scene.cells_under(scene.route)) {
        draw(point, Ink::route);
    }
    draw_fixtures(scene, window);
    for (const Mark& mark : scene.marks) {
        draw(mark.point, mark.ink);
    }
}

std::vector<LegendEntry> legend_of(const Scene& scene, const Canvas& ground) {
    std::bitset<static_cast<std::size_t>(Ink::end)> used;
    const auto use = [&](Ink ink, bool shown = true) { used[static_cast<std::size_t>(ink)] = shown; };
    for (const Ink ink : ground.inks()) {
        use(ink >= Ink::closed_terrain && ink < Ink::heat ? Ink::closed : ink);
    }
    std::ranges::for_each(scene.marks, use, &Mark::ink);
    use(Ink::route, !scene.route.empty());
    use(Ink::old_route, !scene.old_route.empty());

    std::vector<LegendEntry> entries;
    for (auto index = static_cast<std::size_t>(Ink::terrain); index-- > 0;) {
        if (const auto ink = static_cast<Ink>(index); used[index] && !name_of(ink).empty()) {
            entries.push_back({ink, ink, std::string(name_of(ink))});
        }
    }
    if (scene.field != nullptr) {
        entries.push_back({Ink::heat, shade(Ink::heat, heat_shades - 1),
                           "cost 0 to " + decimal(std::round(scene.field->highest_cost() * 100) / 100)});
    } else if (const Weights& weights = scene.grid.weights(); scene.grid.is_weighted()) {
        const auto shown = [&](Weight weight) { return fmt::format("{:.4g}", weights.unscaled(weight)); };
        entries.push_back({Ink::terrain, shade(Ink::terrain, terrain_shades - 1),
                           scene.shades_are_weights() ? "weight"
                                                      : "shades for weights from " + shown(weights.lightest()) +
                                                            " to " + shown(weights.heaviest())});
    }
    return entries;
}

} // namespace gridpath

#include "compare/panels.hpp"

namespace gridpath {

Panels::Panels(const Workload& workload, std::size_t count, Style style)
    : workload_(workload), style_(style), picture_(workload.loaded.data(), count) {
    const Grid& grid = workload.loaded.walkable();
    if (style.screen && (grid.width() > std::min(style.screen->columns / 2, 60) || grid.height() > 40)) {
        style_.screen.reset();
    }
}

void Panels::add(Entrant& entrant) {
    if (!style_.screen && !style_.has_picture) {
        return;
    }
    const LoadedMap& loaded = workload_.loaded;
    SearchLog log(loaded.walkable(), false);
    Query query = workload_.queries.front();
    query.observer = style_.shows_explored ? &log : nullptr;
    const Route route = entrant.finder.solve(query);
    Scene scene{loaded.data().grid, loaded.walkable(), &log, nullptr, Polyline(route)};
    scene.hex = loaded.map().options().rules.hex;
    scene.mark_ends(query);
    const std::string title = entrant.performance.contender.title();
    if (const std::optional<Screen>& screen = style_.screen) {
        titles_.push_back(fmt::format("{}: {}", title, route.exists() ? short_decimal(route.cost) : "no route"));
        overlays_.emplace_back(scene, Screen{screen->columns, screen->rows, screen->colour, true});
    }
    if (style_.has_picture) {
        picture_.add(scene, fmt::format("{}: {}, {} expanded", title,
                                        route.exists() ? "cost " + short_decimal(route.cost) : "no route",
                                        grouped(route.expanded)));
    }
}

std::string Panels::text() const {
    if (!style_.screen || overlays_.empty()) {
        return {};
    }
    return side_by_side(titles_, overlays_, *style_.screen) + overlays_.front().caption(workload_.loaded.frame()) +
           '\n';
}

} // namespace gridpath

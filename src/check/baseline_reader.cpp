#include "check/baseline_reader.hpp"

#include "grid/layout.hpp"
#include "parser/input/json.hpp"

#include <cmath>

namespace gridpath {
namespace {

double coordinate(const Json& value) {
    const auto number = value.get<double>();
    if (std::abs(number) > 1.5 * max_cells) {
        throw InputError("{} is no cell's coordinate", number);
    }
    return number;
}

/// Only a route of `anyangle` has fractions.
Polyline route_of(const Json& points) {
    std::vector<Position> positions;
    std::vector<Point> cells;
    bool is_whole = true;
    for (const Json& point : points) {
        const Position position = positions.emplace_back(Position{coordinate(point.at(0)), coordinate(point.at(1))});
        cells.push_back({static_cast<int>(position.x), static_cast<int>(position.y)});
        is_whole = is_whole && cells.back().x == position.x && cells.back().y == position.y;
    }
    return is_whole ? Polyline::with_waypoints(std::move(cells)) : Polyline::through_halves(halves_of(positions));
}

} // namespace

Baseline read_baseline(const Source& source) {
    return with_location({source.name()}, [&] {
        const Json document = parse_json(source);
        return reading_json("a gridpath baseline", [&] {
            if (const auto version = document.at("version").get<double>(); version != baseline_version) {
                throw InputError(
                    "this baseline has format version {}, and this gridpath reads version {}; use a newer gridpath",
                    version, baseline_version);
            }
            Baseline baseline;
            for (const Json& entry : document.at("results").get_ref<const Json::array_t&>()) {
                Recorded recorded{entry.at("status").get<std::string>(), std::nullopt, {}};
                if (!entry.at("cost").is_null()) {
                    recorded.cost = entry.at("cost").get<double>();
                }
                recorded.route = route_of(entry.at("route"));
                const BaselineKey key{entry.at("file").get<std::string>(), entry.value("check", "")};
                if (!baseline.emplace(key, std::move(recorded)).second) {
                    throw InputError("'{}' is recorded twice; delete one of its lines",
                                     key.check.empty() ? key.file : key.check);
                }
            }
            return baseline;
        });
    });
}

} // namespace gridpath

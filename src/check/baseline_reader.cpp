#include "check/baseline_reader.hpp"

#include "grid/layout.hpp"
#include "parser/input/json.hpp"

#include <cmath>

namespace gridpath {
namespace {

int coordinate(const Json& value) {
    const auto number = value.get<double>();
    if (std::abs(number) > 2.0 * max_cells) {
        throw InputError("{} is no cell's coordinate", number);
    }
    return static_cast<int>(number);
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
                std::vector<Point> waypoints;
                for (const Json& point : entry.at("route")) {
                    waypoints.push_back({coordinate(point.at(0)), coordinate(point.at(1))});
                }
                recorded.route = Polyline::with_waypoints(std::move(waypoints));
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

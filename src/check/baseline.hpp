#pragma once

#include "grid/polyline.hpp"

#include <map>
#include <optional>
#include <string>

namespace gridpath {

/// The newest format that this release writes. It reads that and all earlier ones.
inline constexpr int baseline_version = 1;

struct BaselineKey {
    /// The map, suite or scenario, relative to the baseline's folder.
    std::string file;
    /// Empty for a map.
    std::string check;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
    friend auto operator<=>(const BaselineKey&, const BaselineKey&) = default;
};

struct Recorded {
    std::string status;
    std::optional<double> cost;
    /// In the map's own x,y, whatever `--coords` was.
    Polyline route;
};

using Baseline = std::map<BaselineKey, Recorded>;

} // namespace gridpath

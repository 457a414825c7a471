#pragma once

#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

struct Expectation {
    std::optional<double> cost{};
    std::optional<double> min_cost{};
    std::optional<double> max_cost{};
    std::optional<double> min_length_m{};
    std::optional<double> max_length_m{};
    std::optional<bool> reachable{};
    std::optional<bool> connected{};
    std::optional<bool> traps{};
    /// How far the actual cost may be from `cost`.
    double tolerance = 0;

    [[nodiscard]] bool concerns_whole_map() const { return connected || traps; }
    [[nodiscard]] bool concerns_length() const { return min_length_m || max_length_m; }
    [[nodiscard]] bool concerns_route() const { return cost || min_cost || max_cost || reachable || concerns_length(); }
};

struct SuiteCheck {
    /// Unique within its suite.
    std::string name;
    Location where;
    fs::path map;
    /// The suite's defaults, then the check's own settings.
    std::vector<Layer> layers;
    Expectation expectation;
};

/// Throws at an unknown key, or if there are no checks.
std::vector<SuiteCheck> read_suite(const Source& source);

} // namespace gridpath

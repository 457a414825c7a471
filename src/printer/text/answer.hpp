#pragma once

#include "printer/scene.hpp"
#include "printer/text/description.hpp"
#include "solver/questions/diagnosis.hpp"

namespace gridpath {

/// One query with all that is known of its result.
struct Answer {
    const MapContext& context;
    const Query& query;
    const Result& result;
    std::string_view algorithm;
    /// Empty if the algorithm takes none.
    std::string_view heuristic{};
    double weight = 1;
    /// Why the route may not be the cheapest; empty if it is.
    std::string_view why_not_optimal{};
    std::optional<Diagnosis> diagnosis{};
    /// What the user may have meant, when an end is blocked.
    std::vector<std::string> hints{};
    std::optional<std::int64_t> nanos{};
    bool shows_explored = false;
    bool shows_trace = false;

    [[nodiscard]] bool is_any_angle() const { return algorithm == "theta"; }
    [[nodiscard]] Scene scene() const;
    /// `cost 100`, or why there is none.
    [[nodiscard]] std::string headline() const;
    /// One sentence each on why there is no route and what would give one.
    [[nodiscard]] std::vector<std::string> explanations() const;
};

std::string answer_text(const Answer& answer, const Screen& screen);
std::string answer_json(const Answer& answer);

/// At most `most` places, each as its own part, then how many more there are.
std::vector<std::string> list_places(std::span<const Point> points, const Frame& frame, std::size_t most);

} // namespace gridpath

#pragma once

#include "gridpath/algorithm.hpp"
#include "gridpath/diagnosis.hpp"
#include "printer/scene.hpp"
#include "printer/text/description.hpp"

namespace gridpath {

/// One query with all that is known of its result.
struct Answer {
    MapContext context;
    const Query& query;
    const Route& route;
    Polyline line{route};
    /// The one that answered. These four are needed only to print the answer whole.
    const Algorithm* algorithm = nullptr;
    std::optional<HeuristicKind> heuristic{};
    double weight = 1;
    std::optional<Caveat> caveat{};
    /// Null unless the search was watched.
    const SearchLog* log = nullptr;
    std::optional<Diagnosis> diagnosis{};
    /// What the user may have meant, when an end is blocked.
    std::vector<std::string> hints{};

    bool shows_explored = false;
    bool shows_trace = false;

    [[nodiscard]] bool is_any_angle() const { return algorithm->is_any_angle; }
    [[nodiscard]] Scene scene() const;
    /// The changes of direction, which on hexagons are not those of the coordinates.
    [[nodiscard]] std::size_t turns() const;
    /// `cost 100`, or why there is none.
    [[nodiscard]] std::string headline() const;
    /// One sentence each on why there is no route and what would give one.
    [[nodiscard]] std::vector<std::string> explanations() const;
};

/// Such as "greedy ignores the cost so far".
std::string_view describe(Caveat caveat);

std::string answer_text(const Answer& answer, const Screen& screen);
std::string answer_json(const Answer& answer);

/// At most `most` places, each as its own part, then how many more there are.
std::vector<std::string> list_places(std::span<const Point> points, const Frame& frame, std::size_t most);

} // namespace gridpath

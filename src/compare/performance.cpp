#include "compare/performance.hpp"

namespace gridpath {
namespace {

std::string outcome(const Performance& performance, std::size_t index) {
    const std::optional<double> cost = performance.trials[index].cost;
    return fmt::format("{} gives {}", performance.contender.title(),
                       cost ? "cost " + short_decimal(*cost) : "no route");
}

} // namespace

std::string Contender::title() const {
    return name + (heuristic ? fmt::format(" {}", name_of(*heuristic, heuristic_names)) : "") +
           (weight ? " x " + short_decimal(*weight) : "");
}

std::optional<std::string> disagreement(std::span<const Performance> performances, std::span<const Query> queries,
                                        const Frame& frame) {
    for (const Performance& other : performances) {
        const auto first = std::ranges::find_if(performances, [&](const Performance& one) {
            return one.optimal == true && one.contender.is_any_angle() == other.contender.is_any_angle();
        });
        for (std::size_t index = 0; other.optimal == true && index < queries.size(); ++index) {
            const double one = first->trials[index].cost.value_or(-1);
            if (std::abs(one - other.trials[index].cost.value_or(-1)) > 1e-12 * std::abs(one)) {
                return fmt::format("two optimal algorithms disagree from {} to {}: {}, but {}",
                                   frame.text(queries[index].start), frame.text(queries[index].some_end()),
                                   outcome(*first, index), outcome(other, index));
            }
        }
    }
    return std::nullopt;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
    const double lower = values[std::max<std::size_t>(rank, 1) - 1];
    return share == 0.5 ? (lower + values[values.size() / 2]) / 2 : lower;
}

} // namespace gridpath

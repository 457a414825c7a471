#include "solver/algorithms/auto/probe.hpp"

namespace gridpath {

Probe probe(const Index& index, std::size_t count, std::span<const Ends> sample) {
    const std::unique_ptr<Solver> solver = index.make_solver();
    const std::size_t size = std::min(probe_size(count), sample.size());
    const double share = 1 / static_cast<double>(size);
    Probe mean;
    for (std::size_t taken = 0; taken < size; ++taken) {
        const Ends ends = sample[(2 * taken + 1) * sample.size() / (2 * size)];
        const Result result = solver->solve({.start = ends.start, .goals = {ends.goal}, .path = PathDetail::none});
        if (result.has_route()) {
            mean.expanded += static_cast<double>(result.counts.expanded) * share;
            mean.generated += static_cast<double>(result.counts.generated) * share;
            mean.distance += std::sqrt(static_cast<double>(squared_length(ends.goal - ends.start))) * share;
        }
    }
    return mean;
}

} // namespace gridpath

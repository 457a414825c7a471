#include "grid/random_queries.hpp"

#include "base/error.hpp"
#include "base/random.hpp"

namespace gridpath {

std::vector<Query> random_queries(const Topology& topology, std::size_t count, std::uint64_t seed) {
    if (topology.grid().open_count() == 0) {
        throw InputError("the map has no open cell to draw queries from");
    }
    const Regions regions(topology);
    const Regions::Id largest = regions.largest();
    std::vector<int> cells_before;
    std::vector<Point> run_starts;
    int cells = 0;
    regions.for_each_run([&](int y, const Regions::Run& run) {
        if (run.region == largest) {
            cells_before.push_back(cells);
            run_starts.push_back({run.first, y});
            cells += run.end - run.first;
        }
    });
    Random random(seed);
    const auto draw = [&] {
        const int cell = random.below(cells);
        const auto run = std::ranges::upper_bound(cells_before, cell) - cells_before.begin() - 1;
        return run_starts[run] + Point{cell - cells_before[run], 0};
    };
    std::vector<Query> queries(count);
    for (Query& query : queries) {
        query = {draw(), {draw()}};
    }
    return queries;
}

} // namespace gridpath

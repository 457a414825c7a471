#include "grid/random_ends.hpp"

#include "base/error.hpp"
#include "base/random.hpp"

namespace gridpath {

std::vector<Ends> random_ends(const Grid& grid, const Rules& rules, std::size_t count, std::uint64_t seed) {
    if (grid.open_count() == 0) {
        throw Error("the map has no open cell to draw queries from");
    }
    const Regions regions(grid, rules);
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
    std::vector<Ends> ends(count);
    for (Ends& pair : ends) {
        pair = {draw(), draw()};
    }
    return ends;
}

} // namespace gridpath

#include "solver/levels/reach.hpp"

namespace gridpath {

Reach::Reach(const Walkways& ways, Point start) : cells(ways.grid().array_size()) {
    const Grid& grid = ways.grid();
    std::vector<Cell> found;
    const auto add = [&](Cell cell) {
        if (!cells[cell]) {
            cells[cell] = true;
            found.push_back(cell);
        }
    };
    add(grid.cell(start));
    for (bool has_new_key = true; has_new_key;) {
        for (std::size_t done = 0; done != found.size();) {
            ways.for_each_next(found[done++], keys, add);
        }
        const KeySet before = keys;
        for (const auto& [point, name] : grid.passages().keys()) {
            keys |= cells[grid.cell(point)] ? grid.passages().given_at(point) : 0;
        }
        has_new_key = keys != before;
    }
}

} // namespace gridpath

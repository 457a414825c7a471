#include "grid/regions.hpp"

#include "grid/bit_rows.hpp"
#include "grid/walkways.hpp"

#include <limits>
#include <unordered_map>

namespace gridpath {

namespace {

/// The open cells, each after all that a depth-first search finds from it.
std::vector<Cell> in_finishing_order(const Walkways& ways) {
    const Grid& grid = ways.grid();
    std::vector<Cell> order;
    BigVector<std::uint8_t> is_seen(grid.array_size());
    std::vector<Cell> trail;
    const auto enter = [&](Cell cell) {
        is_seen[cell] = 1;
        trail.push_back(cell);
    };
    grid.for_each_point([&](Point root) {
        if (grid.is_open(root) && is_seen[grid.cell(root)] == 0) {
            enter(grid.cell(root));
        }
        while (!trail.empty()) {
            std::optional<Cell> unseen;
            ways.for_each_next(trail.back(), all_keys, [&](Cell next) { unseen = is_seen[next] == 0 ? next : unseen; });
            if (unseen) {
                enter(*unseen);
            } else {
                order.push_back(trail.back());
                trail.pop_back();
            }
        }
    });
    return order;
}

/// Kosaraju's strongly connected components: for each open cell, one cell of its own.
BigVector<Cell> component_leaders(const Walkways& ways) {
    BigVector<Cell> leaders(ways.grid().array_size());
    std::vector<Cell> order = in_finishing_order(ways);
    std::ranges::reverse(order);
    std::vector<Cell> waiting;
    for (const Cell leader : order) {
        const auto claim = [&](Cell cell) {
            if (leaders[cell] == 0) {
                leaders[cell] = leader;
                waiting.push_back(cell);
            }
        };
        for (claim(leader); !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            ways.for_each_previous(cell, all_keys, claim);
        }
    }
    return leaders;
}

} // namespace

// Until the last loop of the constructor, `Run::region` is the index of an earlier run in the same region, or its own.
Regions::Regions(const Topology& topology) {
    const Grid& grid = topology.grid();
    if (topology.is_plain()) {
        find_runs(grid);
        for (int y = 1; y < grid.height(); ++y) {
            join_with_row_above(y, topology.square_rule().joins_diagonally() ? 1 : 0);
        }
    } else {
        find_runs_on_level(topology);
    }
    for (int y = 0; y < grid.height(); ++y) {
        for (Id index = row_starts_[y]; index < row_starts_[y + 1]; ++index) {
            Run& run = runs_[index];
            if (run.region == index) {
                run.region = static_cast<Id>(all_.size());
                all_.push_back({.first_cell = {run.first, y}});
            } else {
                run.region = runs_[run.region].region;
            }
            all_[run.region].cells += run.end - run.first;
        }
    }
}

void Regions::find_runs_on_level(const Topology& topology) {
    const Grid& grid = topology.grid();
    const BigVector<Cell> leaders = component_leaders(Walkways(topology));
    std::unordered_map<Cell, Id> first_runs;
    for (int y = 0; y < grid.height(); ++y) {
        row_starts_.push_back(static_cast<Id>(runs_.size()));
        for (int x = 0; x < grid.width(); ++x) {
            const Cell leader = leaders[grid.cell({x, y})];
            if (leader != 0 && leader == leaders[grid.cell({x - 1, y})]) {
                ++runs_.back().end;
            } else if (leader != 0) {
                runs_.push_back({x, x + 1, first_runs.try_emplace(leader, runs_.size()).first->second});
            }
        }
    }
    row_starts_.push_back(static_cast<Id>(runs_.size()));
}

void Regions::find_runs(const Grid& grid) {
    const BitRows open(grid);
    std::size_t count = 0;
    for (std::size_t index = 0; index < open.word_count(); ++index) {
        for_each_bit(open.word(index) & ~open.before(index), [&](int /*bit*/) { ++count; });
    }
    runs_.resize(count);
    Id begun = 0;
    Id ended = 0;
    for (int y = 0; y < grid.height(); ++y) {
        row_starts_.push_back(begun);
        for (std::size_t word = 0; word < open.row_words(); ++word) {
            const std::size_t index = (y + 1) * open.row_words() + word;
            const int left = static_cast<int>(word) * BitRows::word_bits - 1;
            for_each_bit(open.word(index) & ~open.before(index), [&](int bit) {
                runs_[begun] = {.first = left + bit, .end = 0, .region = begun};
                ++begun;
            });
            for_each_bit(~open.word(index) & open.before(index), [&](int bit) { runs_[ended++].end = left + bit; });
        }
    }
    row_starts_.push_back(begun);
}

void Regions::join_with_row_above(int y, int slack) {
    Id above = row_starts_[y - 1];
    Id below = row_starts_[y];
    while (above < row_starts_[y] && below < row_starts_[y + 1]) {
        if (runs_[above].first < runs_[below].end + slack && runs_[below].first < runs_[above].end + slack) {
            const Id one = root_of(above);
            const Id other = root_of(below);
            runs_[std::max(one, other)].region = std::min(one, other);
        }
        const bool above_ends_first = runs_[above].end < runs_[below].end;
        above += static_cast<Id>(above_ends_first);
        below += static_cast<Id>(!above_ends_first);
    }
}

Regions::Id Regions::root_of(Id run) {
    while (runs_[run].region != run) {
        runs_[run].region = runs_[runs_[run].region].region;
        run = runs_[run].region;
    }
    return run;
}

Regions::Id Regions::id_of(Point point) const {
    const std::span<const Run> runs = row(point.y);
    return std::ranges::upper_bound(runs, point.x, {}, &Run::end)->region;
}

Regions::Id Regions::largest() const {
    return static_cast<Id>(std::ranges::max_element(all_, {}, &Region::cells) - all_.begin());
}

std::vector<Point> Regions::closest_cells(Id region, std::span<const Point> targets) const {
    // The region's own runs, so that a row can be searched by halves. Its rows are consecutive.
    const int top = all_[region].first_cell.y;
    std::vector<std::vector<Run>> rows;
    int left = std::numeric_limits<int>::max();
    int right = 0;
    for_each_run([&](int y, const Run& run) {
        if (run.region == region) {
            rows.resize(y - top + 1);
            rows.back().push_back(run);
            left = std::min(left, run.first);
            right = std::max(right, run.end - 1);
        }
    });
    const int bottom = top + static_cast<int>(rows.size()) - 1;

    std::vector<Point> closest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](Point target, int y, const Run& run) {
        const Point candidate{std::clamp(target.x, run.first, run.end - 1), y};
        const std::int64_t distance = squared_length(candidate - target);
        if (distance < least) {
            least = distance;
            closest.clear();
        }
        if (distance == least) {
            closest.push_back(candidate);
        }
    };
    for (const Point target : targets) {
        const Point in_bounds{std::clamp(target.x, left, right), std::clamp(target.y, top, bottom)};
        // Rows go outward from the target, until all their cells are too far.
        for (const int step : {-1, 1}) {
            for (int y = in_bounds.y + std::max(step, 0);
                 y >= top && y <= bottom && squared_length(Point{in_bounds.x, y} - target) <= least; y += step) {
                const std::vector<Run>& runs = rows[y - top];
                const auto next = std::ranges::upper_bound(runs, target.x, {}, &Run::end);
                if (next != runs.begin()) {
                    consider(target, y, *std::prev(next));
                }
                if (next != runs.end()) {
                    consider(target, y, *next);
                }
            }
        }
    }
    return closest;
}

} // namespace gridpath

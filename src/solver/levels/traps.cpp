#include "solver/levels/traps.hpp"

#include "base/error.hpp"
#include "grid/regions.hpp"
#include "solver/levels/gates.hpp"
#include "solver/levels/reach.hpp"

namespace gridpath {
namespace {

/// Floods the map once for each set of keys that a player can hold: forward from the start, then back from the goals.
/// A player cannot pass over a key and leave it, so this goes by cells and not by places.
class TrapSearch {
public:
    TrapSearch(const Walkways& ways, std::size_t memory_budget)
        : ways_(ways), grid_(ways.grid()), has_key_(grid_.array_size()),
          bytes_left_(static_cast<std::int64_t>(memory_budget)) {
        for (const auto& [point, name] : grid_.passages().keys()) {
            has_key_[grid_.cell(point)] = true;
        }
    }

    std::optional<Trap> run(Point start, std::span<const Point> goals) {
        const KeySet first_keys = keys_after(0, grid_.cell(start));
        enter(layer_of(first_keys), grid_.cell(start));
        // Keys are only gained, so each layer leads only to later ones.
        for (auto& [keys, layer] : layers_) {
            spread_forward(keys, layer);
        }
        std::for_each(layers_.rbegin(), layers_.rend(),
                      [&](auto& entry) { spread_back(entry.first, entry.second, goals); });
        if (!is_safe(first_keys, grid_.cell(start))) {
            return Trap{start, start};
        }
        for (const auto& [keys, layer] : layers_) {
            if (std::optional<Trap> trap = first_fatal_step(keys, layer)) {
                return trap;
            }
        }
        return std::nullopt;
    }

private:
    struct Layer {
        /// By Cell. A safe cell has a way to a goal.
        std::vector<bool> is_reached;
        std::vector<bool> is_safe;
        std::vector<Cell> in_order{};
        /// The steps onto a new key.
        std::vector<std::pair<Cell, Cell>> ways_out{};
    };

    [[nodiscard]] KeySet keys_after(KeySet keys, Cell cell) const {
        return has_key_[cell] ? keys | grid_.passages().given_at(grid_.point(cell)) : keys;
    }
    [[nodiscard]] bool is_safe(KeySet keys, Cell cell) const {
        return layers_.at(keys_after(keys, cell)).is_safe[cell];
    }

    void spend(std::size_t bytes) {
        bytes_left_ -= static_cast<std::int64_t>(bytes);
        if (bytes_left_ < 0) {
            throw Error(Error::Cause::memory_budget, {},
                        "a player can hold too many different sets of keys to seek traps within the memory budget");
        }
    }

    Layer& layer_of(KeySet keys) {
        if (!layers_.contains(keys)) {
            spend(grid_.array_size() / 4 + 512);
            layers_[keys] = {std::vector<bool>(grid_.array_size()), std::vector<bool>(grid_.array_size())};
        }
        return layers_[keys];
    }

    static void enter(Layer& layer, Cell cell) {
        if (!layer.is_reached[cell]) {
            layer.is_reached[cell] = true;
            layer.in_order.push_back(cell);
        }
    }

    void spread_forward(KeySet keys, Layer& layer) {
        for (std::size_t done = 0; done != layer.in_order.size();) {
            const Cell from = layer.in_order[done++];
            ways_.for_each_next(from, keys, [&](Cell to) {
                if (const KeySet more = keys_after(keys, to); more != keys) {
                    layer.ways_out.emplace_back(from, to);
                    enter(layer_of(more), to);
                } else {
                    enter(layer, to);
                }
            });
        }
        spend((layer.in_order.capacity() + 2 * layer.ways_out.capacity()) * sizeof(Cell));
    }

    void spread_back(KeySet keys, Layer& layer, std::span<const Point> goals) const {
        std::vector<Cell> waiting;
        const auto mark_safe = [&](Cell cell) {
            if (layer.is_reached[cell] && !layer.is_safe[cell]) {
                layer.is_safe[cell] = true;
                waiting.push_back(cell);
            }
        };
        for (const Point goal : goals) {
            mark_safe(grid_.cell(goal));
        }
        for (const auto& [from, to] : layer.ways_out) {
            if (is_safe(keys, to)) {
                mark_safe(from);
            }
        }
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            ways_.for_each_previous(cell, keys, mark_safe);
        }
    }

    [[nodiscard]] std::optional<Trap> first_fatal_step(KeySet keys, const Layer& layer) const {
        std::optional<Trap> trap;
        for (const Cell from : layer.in_order) {
            ways_.for_each_next(from, keys, [&](Cell to) {
                if (!trap && layer.is_safe[from] && !layer.is_safe[to] && !is_safe(keys, to)) {
                    trap = {grid_.point(from), grid_.point(to), grid_.passages().names_of(keys_after(keys, to))};
                }
            });
        }
        return trap;
    }

    const Walkways& ways_;
    const Grid& grid_;
    std::vector<bool> has_key_;
    std::int64_t bytes_left_;
    std::map<KeySet, Layer> layers_;
};

/// Is there a way back from every step and link, which needs no more keys than it did?
bool can_always_go_back(const Problem& problem, const Walkways& ways) {
    const std::vector<Ends> moves = ways.one_way_moves();
    if (moves.empty()) {
        return true;
    }
    const Problem shut = with_doors_shut(problem);
    const Regions regions(shut.topology);
    return std::ranges::all_of(moves, [&](const Ends& move) {
        return shut.grid.is_open(move.start) && shut.grid.is_open(move.goal) && regions.joined(move.start, move.goal);
    });
}

} // namespace

std::optional<Trap> find_trap(const Problem& problem, Point start, std::span<const Point> goals) {
    const Walkways ways(problem.topology);
    if (!can_always_go_back(problem, ways)) {
        return TrapSearch(ways, problem.memory_budget).run(start, goals);
    }
    // A player can always go back to the start, and be no worse off than at first.
    const Reach reach(ways, start);
    const bool has_route = std::ranges::any_of(goals, [&](Point goal) { return reach.cells[ways.grid().cell(goal)]; });
    return has_route ? std::nullopt : std::optional(Trap{start, start});
}

} // namespace gridpath

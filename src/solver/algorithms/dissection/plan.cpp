#include "solver/algorithms/dissection/plan.hpp"

#include "grid/regions.hpp"

#include "solver/questions/cost_field.hpp"

namespace gridpath {
namespace {

/// Refuses a hopeless map before any work that grows with it.
const Grid& worth_measuring(const Problem& problem) {
    constexpr std::size_t least_bytes_per_open_cell = 32;
    constexpr std::size_t least_bytes_per_cell = 2;
    if (problem.grid.open_count() * least_bytes_per_open_cell + problem.grid.area() * least_bytes_per_cell >
        problem.memory_budget) {
        throw IndexTooLarge{};
    }
    return problem.grid;
}

/// No cheapest route costs more. Within a region, that is the way to some middle cell and on from there.
Cost longest_route(const Problem& problem) {
    const Regions regions(problem.topology);
    if (regions.all().empty()) {
        return 0;
    }
    if (problem.topology.has_barriers() && regions.all().size() > 1) { // a route may pass through several
        if (!problem.prices.all_routes_fit) {
            refuse_cost_overflow();
        }
        return problem.prices.ceiling;
    }
    std::vector<Point> middles;
    for (const Regions::Region& region : regions.all()) {
        middles.push_back(region.first_cell);
    }
    const Point centre{problem.grid.width() / 2, problem.grid.height() / 2};
    middles[regions.largest()] = regions.closest_cells(regions.largest(), {&centre, 1}).front();
    std::array<Cost, 2> farthest{};
    problem.threads->for_each(farthest.size(), [&](std::size_t index, int /*worker*/) {
        const auto direction = static_cast<SearchDirection>(index);
        const MoveTable moves(problem, MoveTable::Pruning::detours, direction);
        farthest[index] = CostField(problem, moves, middles, direction).highest_whole_cost();
    });
    return farthest[0] + farthest[1];
}

DissectionPlan::Stored store(std::size_t& total, std::size_t size) {
    return {std::exchange(total, total + 2 * size), static_cast<std::uint32_t>(size)};
}

std::size_t bytes_to_hold(Cost cost) {
    if (cost < min_plus::infinity<std::uint16_t>) {
        return sizeof(std::uint16_t);
    }
    return cost < min_plus::infinity<std::uint32_t> ? sizeof(std::uint32_t) : sizeof(std::uint64_t);
}

} // namespace

DissectionPlan::DissectionPlan(const Problem& problem)
    : boxes(worth_measuring(problem)), prices(problem.prices),
      unit(problem.rules.moves == Moves::four ? prices.straight : std::gcd(prices.straight, prices.diagonal)),
      places(boxes.end()), labels(boxes.number_count()) {
    prices.straight /= unit;
    prices.diagonal /= unit;
    // The narrowest entries are tried first, since finding the right ones takes two searches.
    for (const bool is_measured : {false, true}) {
        entry_bytes = bytes_to_hold(is_measured ? longest_route(problem) / unit : 0);
        place_boxes();
        if (bytes() + 2 * ring_entries * entry_bytes > problem.memory_budget) {
            throw IndexTooLarge{};
        }
    }
    const std::size_t most_bytes = std::min(problem.memory_budget, most_index_bytes_per_cell * problem.grid.area());
    while (label_depth < boxes.tile_depth() && place_labels(most_bytes)) {
        ++label_depth;
    }
}

void DissectionPlan::place_boxes() {
    const std::size_t lanes = min_plus::vector_bytes / entry_bytes;
    tree_bytes = row_entries = ring_entries = longest_label = 0;
    std::size_t rings_at_depth = 0;
    for (Boxes::Id id = Boxes::root; id < boxes.end(); ++id) {
        const Box& box = boxes[id];
        Place& place = places[id];
        place.row_size = static_cast<std::uint32_t>(min_plus::rounded_up(box.separator.size, lanes));
        place.in_label = places[id / 2].end_in_label();
        if (boxes.is_tile(id)) {
            place.first = tree_bytes;
            tree_bytes += box.ring_size * tree_size(box);
        } else {
            place.first = row_entries;
            row_entries += std::size_t{2} * box.front_size() * place.row_size;
        }
        rings_at_depth = (std::has_single_bit(id) ? 0 : rings_at_depth) + std::size_t{box.ring_size} * box.ring_size;
        ring_entries = std::max(ring_entries, rings_at_depth);
        longest_label = std::max<std::size_t>(longest_label, place.end_in_label());
    }
}

bool DissectionPlan::place_labels(std::size_t most_bytes) {
    std::size_t added = 0;
    for (Boxes::Id id = Boxes::first_at(label_depth); id < Boxes::first_at(label_depth + 1); ++id) {
        const std::size_t size = places[id].end_in_label();
        added += 2 * (size + summary_size(size)) * boxes[id].separator.size;
    }
    if (bytes() + added * entry_bytes > most_bytes) {
        return false;
    }
    for (Boxes::Id id = Boxes::first_at(label_depth); id < Boxes::first_at(label_depth + 1); ++id) {
        for (const Point point : boxes.points(boxes[id].separator)) {
            const std::size_t size = places[id].end_in_label();
            labels[boxes.number_of(point)] = {store(label_entries, size), store(summary_entries, summary_size(size))};
        }
    }
    return true;
}

std::size_t DissectionPlan::bytes() const {
    return boxes.bytes() + places.size() * sizeof(Place) + labels.size() * sizeof(LabelPlace) + tree_bytes +
           (row_entries + label_entries + summary_entries) * entry_bytes;
}

double DissectionPlan::bytes_folded_to_build() const {
    double entries = 0;
    for (Boxes::Id id = Boxes::root; !boxes.is_tile(id); ++id) {
        const double separator = boxes[id].separator.size;
        const double ring = boxes[id].ring_size;
        const double label = id < Boxes::first_at(label_depth) ? places[id].in_label : 0;
        entries += separator * ((separator + 2 * ring) * places[id].row_size + ring * (ring + 2 * label));
    }
    return entries * static_cast<double>(entry_bytes);
}

double DissectionPlan::bytes_folded_per_query() const {
    constexpr double share_folded =
        8; // one entry in so many lies in a shared box, and in a block that is not ruled out
    double entries = 0;
    double weight = 0;
    for (Boxes::Id id = Boxes::first_at(boxes.tile_depth()); id < boxes.end(); ++id) {
        const Boxes::Id top = id >> (boxes.tile_depth() - label_depth);
        double own = static_cast<double>(boxes[top].ring_size) * places[top].in_label / share_folded;
        for (Boxes::Id above = id / 2; above >= top; above /= 2) {
            own += static_cast<double>(boxes[above].front_size()) * places[above].row_size;
        }
        entries += 2 * own * boxes[id].ring_size;
        weight += boxes[id].ring_size;
    }
    return entries * static_cast<double>(entry_bytes) / std::max(weight, 1.0);
}

} // namespace gridpath

#include "solver/algorithms/dissection/tables.hpp"

#include "solver/algorithms/dissection/front_matrix.hpp"
#include "solver/algorithms/dissection/tile_search.hpp"

namespace gridpath {

/// For each box at one depth, the least cost through it from each cell of its ring to each other.
template <class Entry> class RingMatrices {
public:
    explicit RingMatrices(std::size_t most_entries) : entries_(most_entries) {}

    void lay_out(const Boxes& boxes, int depth) {
        first_box_ = Boxes::first_at(depth);
        starts_ = {0};
        for (Boxes::Id id = first_box_; id < 2 * first_box_; ++id) {
            starts_.push_back(starts_.back() + std::size_t{boxes[id].ring_size} * boxes[id].ring_size);
        }
    }

    Entry* of(Boxes::Id id) { return entries_.data() + starts_[id - first_box_]; }

private:
    BigVector<Entry> entries_;
    Boxes::Id first_box_ = 0;
    std::vector<std::size_t> starts_;
};

namespace {

template <class Entry> void summarize(std::span<const Entry> label, std::span<Entry> summary) {
    static constexpr std::array<Entry, DissectionPlan::block_size> zeros{};
    std::ranges::fill(summary, min_plus::infinity<Entry>);
    min_plus::kernels<Entry>().lower_by_rows(summary.first(label.size() / zeros.size()), zeros, label.data());
}

/// Calls `task(id, worker)` for each box at `depth`. Neighbours go together, since their memory does.
template <class Task> void for_each_box_at(int depth, ThreadPool& threads, Task task) {
    const Boxes::Id count = Boxes::first_at(depth);
    const Boxes::Id parts = std::min<Boxes::Id>(count, 32);
    threads.for_each(parts, [&](std::size_t part, int worker) {
        for (Boxes::Id index = 0; index < count / parts; ++index) {
            task(count + static_cast<Boxes::Id>(part) * (count / parts) + index, worker);
        }
    });
}

} // namespace

template <class Entry>
DissectionTables<Entry>::DissectionTables(const Problem& problem, DissectionPlan plan)
    : grid_(problem.grid),
      plan_(std::move(plan)), moves_{MoveTable(problem, MoveTable::Pruning::none, SearchDirection::forward),
                                     MoveTable(problem, MoveTable::Pruning::none, SearchDirection::backward)},
      trees_(plan_.tree_bytes), rows_(plan_.row_entries) {
    fill_rows(*problem.threads);
    labels_.resize(plan_.label_entries);
    summaries_.resize(plan_.summary_entries);
    for (int depth = 0; depth < plan_.label_depth; ++depth) {
        for_each_box_at(depth, *problem.threads, [&](Boxes::Id id, int /*worker*/) {
            fill_labels(id, SearchDirection::forward);
            fill_labels(id, SearchDirection::backward);
        });
    }
}

template <class Entry> void DissectionTables<Entry>::fill_rows(ThreadPool& threads) {
    const Boxes& boxes = plan_.boxes;
    RingMatrices<Entry> current(plan_.ring_entries);
    RingMatrices<Entry> halves(plan_.ring_entries);

    std::vector searches(threads.size(), TileSearch<Entry>(grid_, boxes, steps(SearchDirection::forward)));
    current.lay_out(boxes, boxes.tile_depth());
    for_each_box_at(boxes.tile_depth(), threads, [&](Boxes::Id id, int worker) {
        searches[worker].run(boxes[id], current.of(id), trees_.data() + plan_.places[id].first);
    });

    std::vector fronts(threads.size(), FrontMatrix<Entry>(boxes));
    for (int depth = boxes.tile_depth(); depth-- > 0;) {
        std::swap(current, halves);
        current.lay_out(boxes, depth);
        for_each_box_at(depth, threads, [&](Boxes::Id id, int worker) {
            FrontMatrix<Entry>& front = fronts[worker];
            front.reset(boxes[id], plan_.places[id].row_size);
            front.add(boxes[2 * id], halves.of(2 * id));
            front.add(boxes[2 * id + 1], halves.of(2 * id + 1));
            front.eliminate(rows_.data() + place_of_row(id, SearchDirection::forward, 0),
                            rows_.data() + place_of_row(id, SearchDirection::backward, 0), current.of(id));
        });
    }
}

// A way from a separator to that of a larger box first leaves its own box, at a cell whose label is known already.
template <class Entry> void DissectionTables<Entry>::fill_labels(Boxes::Id id, SearchDirection direction) {
    const Box& box = plan_.boxes[id];
    const DissectionPlan::Place& place = plan_.places[id];
    const Entry* ring_rows = row(id, reversed(direction), box.separator.size);
    min_plus::RaggedTerms<Entry> exits;
    for (std::uint32_t own = 0; own < box.separator.size; ++own) {
        exits.clear();
        plan_.boxes.for_each_on_ring(box, [&](std::size_t index, Point exit) {
            if (const Entry cost = ring_rows[index * place.row_size + own]; cost < min_plus::infinity<Entry>) {
                exits.add(cost, label(exit, direction));
            }
        });
        const auto [whole, brief] = plan_.labels[plan_.boxes.number_of(plan_.boxes.points(box.separator)[own])];
        const std::span out(&labels_[whole.first_for(direction)], whole.size);
        std::ranges::fill(out, min_plus::infinity<Entry>);
        exits.fold_into(out);
        std::copy_n(row(id, direction, own), place.row_size, &out[place.in_label]);
        summarize<Entry>(out, {&summaries_[brief.first_for(direction)], brief.size});
    }
}

template class DissectionTables<std::uint16_t>;
template class DissectionTables<std::uint32_t>;
template class DissectionTables<std::uint64_t>;

} // namespace gridpath

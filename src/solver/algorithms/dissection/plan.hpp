#pragma once

#include "solver/algorithms/dissection/boxes.hpp"
#include "solver/algorithms/dissection/min_plus.hpp"
#include "solver/search/move_table.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// What an index by nested dissection will store, and where: known before any of it is built.
///
/// A box has, for each direction of search, a row for each cell of its front, with the least cost within the box
/// between that cell and each cell of the separator. A cell's *label* is such a row for each box that it lies inside,
/// largest first. Labels are stored for the separators above some depth, which is as deep as memory allows.
/// A label's *summary* is the least entry in each of its blocks.
class DissectionPlan {
public:
    static constexpr std::uint32_t block_size = 16;

    /// Where the parts of one box begin. Rows are counted in entries, and trees in bytes.
    struct Place {
        /// For a tile its trees, and for any other box its rows.
        std::size_t first = 0;
        /// The size of a row: that of the separator, rounded up to whole vectors.
        std::uint32_t row_size = 0;
        /// Where this box's row lies in a label.
        std::uint32_t in_label = 0;

        [[nodiscard]] std::uint32_t end_in_label() const {
            return in_label + static_cast<std::uint32_t>(min_plus::rounded_up(row_size, block_size));
        }
    };

    /// The labels or summaries of a cell for both directions, one after the other.
    struct Stored {
        std::size_t first = 0;
        std::uint32_t size = 0;

        [[nodiscard]] std::size_t first_for(SearchDirection direction) const {
            return first + static_cast<std::size_t>(direction) * size;
        }
    };
    struct LabelPlace {
        Stored label;
        Stored summary;
    };

    /// Throws IndexTooLarge if even an index without labels would pass the memory budget.
    explicit DissectionPlan(const Problem& problem);

    Boxes boxes;
    /// The problem's, in the largest unit of which they are multiples.
    Prices prices;
    Cost unit = 1;
    /// The fewest that hold the cost of any cheapest route.
    std::size_t entry_bytes = 0;
    /// By box.
    std::vector<Place> places;
    /// Boxes at this depth and below have no labels.
    int label_depth = 0;
    /// By Boxes::number_of().
    std::vector<LabelPlace> labels;

    std::size_t tree_bytes = 0;
    std::size_t row_entries = 0;
    std::size_t label_entries = 0;
    std::size_t summary_entries = 0;
    /// The most that the matrices between the ring cells of all boxes at one depth take.
    std::size_t ring_entries = 0;
    std::size_t longest_label = 0;

    [[nodiscard]] std::size_t summary_size(std::size_t label_size) const {
        return min_plus::rounded_up(label_size / block_size, min_plus::vector_bytes / entry_bytes);
    }

    /// Once it is built.
    [[nodiscard]] std::size_t bytes() const;
    /// Roughly how many bytes the building, and a query, read in rows.
    [[nodiscard]] double bytes_folded_to_build() const;
    [[nodiscard]] double bytes_folded_per_query() const;

private:
    void place_boxes();
    /// Adds those of one more depth, unless that would pass `most_bytes`.
    bool place_labels(std::size_t most_bytes);
};

/// A tile's tree has a step for each cell of the tile and its ring.
inline std::size_t tree_size(const Box& tile) {
    return static_cast<std::size_t>(tile.high.x - tile.low.x + 1) * (tile.high.y - tile.low.y + 1);
}
inline std::size_t index_in_tree(const Box& tile, Point point) {
    return static_cast<std::size_t>(point.y - tile.low.y) * (tile.high.x - tile.low.x + 1) + point.x - tile.low.x;
}

} // namespace gridpath

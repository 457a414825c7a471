#pragma once

#include "solver/algorithms/dissection/boxes.hpp"
#include "solver/algorithms/dissection/min_plus.hpp"

namespace gridpath {

/// The least costs between the cells of one box's front, as a multifrontal solver would assemble and eliminate them.
template <class Entry> class FrontMatrix {
public:
    explicit FrontMatrix(const Boxes& boxes) : boxes_(&boxes) {}

    /// Begins on a box whose rows have `row_size` entries.
    void reset(const Box& box, std::size_t row_size) {

        box_ = &box;
        row_size_ = row_size;
        stride_ = row_size + min_plus::rounded_up(box.ring_size, min_plus::lanes<Entry>);
        entries_.assign(box.front_size() * stride_, min_plus::infinity<Entry>);
    }

    /// Takes in the costs between the ring cells of one half.
    void add(const Box& half, const Entry* ring_matrix) {
        rows_.clear();
        columns_.clear();
        boxes_->for_each_on_ring(half, [&](std::uint32_t /*index*/, Point point) {
            const std::size_t index = boxes_->index_on_front(*box_, point);
            rows_.push_back(index);
            columns_.push_back(index < box_->separator.size ? index : index - box_->separator.size + row_size_);
        });
        for (const std::size_t row : rows_) {
            Entry* const out = row_at(row);
            for (const std::size_t column : columns_) {
                out[column] = std::min(out[column], *ring_matrix++);
            }
        }
    }

    /// Writes the box's rows for both directions, and the costs between its ring cells.
    void eliminate(Entry* forward, Entry* backward, Entry* ring_matrix) {
        const std::size_t separator = box_->separator.size;
        const std::size_t ring = box_->ring_size;
        close_separator();
        std::fill_n(forward, box_->front_size() * row_size_, min_plus::infinity<Entry>);
        std::fill_n(backward, box_->front_size() * row_size_, min_plus::infinity<Entry>);
        for (std::size_t from = 0; from < separator; ++from) {
            for (std::size_t to = 0; to < separator; ++to) {
                forward[from * row_size_ + to] = backward[to * row_size_ + from] = row_at(from)[to];
            }
        }
        for (std::size_t index = 0; index < ring; ++index) {
            Entry* const own = row_at(separator + index);
            const std::span to_separator(forward + (separator + index) * row_size_, row_size_);
            const std::span from_separator(backward + (separator + index) * row_size_, row_size_);
            multiply(own, 1, forward, row_size_, to_separator);
            multiply(row_at(0) + row_size_ + index, stride_, backward, row_size_, from_separator);
            multiply(to_separator.data(), 1, row_at(0) + row_size_, stride_, {own + row_size_, stride_ - row_size_});
            std::copy_n(own + row_size_, ring, ring_matrix + index * ring);
        }
    }

private:
    Entry* row_at(std::size_t index) { return entries_.data() + index * stride_; }

    /// Lowers `out` by a vector times a matrix, which have an entry and a row for each cell of the separator.
    void multiply(const Entry* vector, std::size_t vector_stride, const Entry* matrix, std::size_t matrix_stride,
                  std::span<Entry> out) {
        for (std::size_t index = 0; index < box_->separator.size; ++index) {
            folder_.add(vector[index * vector_stride], matrix + index * matrix_stride);
        }
        folder_.fold_into(out);
    }

    /// Floyd and Warshall's algorithm.
    void close_separator() {
        for (std::size_t middle = 0; middle < box_->separator.size; ++middle) {
            for (std::size_t from = 0; from < box_->separator.size; ++from) {
                folder_.add(row_at(from)[middle], row_at(middle));
                folder_.fold_into({row_at(from), row_size_});
            }
        }
    }

    const Boxes* boxes_;
    const Box* box_ = nullptr;
    /// A row for each cell of the front. The columns of the separator and of the ring each fill whole vectors.
    std::vector<Entry> entries_;
    std::size_t row_size_ = 0;
    std::size_t stride_ = 0;
    std::vector<std::size_t> rows_;
    std::vector<std::size_t> columns_;
    min_plus::Folder<Entry> folder_;
};

} // namespace gridpath

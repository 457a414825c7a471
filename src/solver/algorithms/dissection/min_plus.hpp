#pragma once

#include "grid/prices.hpp"

#include <array>
#include <bit>
#include <span>

/// Arithmetic on rows of costs, in which the least takes the place of a sum and a sum that of a product. `Entry` is an
/// unsigned type, and the size of every row is a multiple of `lanes`.
namespace gridpath::min_plus {

inline constexpr std::size_t vector_bytes = 32;

template <class Entry> inline constexpr std::size_t lanes = vector_bytes / sizeof(Entry);
/// No way at all. No entry is higher, so that two can be added.
template <class Entry>
inline constexpr auto infinity = static_cast<Entry>(std::min<std::uint64_t>(std::numeric_limits<Entry>::max() / 2,
                                                                            4 * max_cost));

constexpr std::size_t rounded_up(std::size_t size, std::size_t multiple) {
    return (size + multiple - 1) / multiple * multiple;
}

template <class Entry> Entry saturated(Cost cost) {
    return static_cast<Entry>(std::min<std::uint64_t>(cost, infinity<Entry>));
}

/// A row, and what to add to each of its entries.
template <class Entry> struct Term {
    const Entry* row;
    Entry cost;
};

/// From each place of a row, a way to the place that lies `shift` further on.
template <class Entry> struct Move {
    const Entry* costs;
    int shift;
};

template <class Entry> struct Kernels {
    /// Writes the least of staying in `row` and of making one of `moves`. True if a move was better anywhere.
    bool (*relax)(std::span<Entry> out, const Entry* row, std::span<const Move<Entry>, 8> moves);
    /// Lowers each entry of `out`, from `first` on, to the least that any term gives for it.
    void (*fold)(std::span<Entry> out, std::span<const Term<Entry>> terms, std::size_t first);
    /// Lowers each entry of `out` to the least sum of an entry of `row` and the same of the next row of `matrix`.
    void (*lower_by_rows)(std::span<Entry> out, std::span<const Entry> row, const Entry* matrix);
    /// The first place where two rows add up to `sum` and neither is 0, or else their size.
    std::size_t (*find_middle)(std::span<const Entry> one, const Entry* other, Entry sum);
};

/// These two are for 16, 32 and 64 bits. The first runs on every processor of the architecture.
template <class Entry> Kernels<Entry> baseline_kernels();
/// The quickest that this processor can run.
template <class Entry> const Kernels<Entry>& kernels();

/// Gathers terms for Kernels::fold, leaving out those that lead nowhere.
template <class Entry> class Folder {
public:
    void add(Entry cost, const Entry* row) {
        if (count_ == terms_.size()) {
            terms_.resize(2 * count_ + 64);
        }
        terms_[count_] = {row, cost};
        count_ += cost < infinity<Entry> ? 1 : 0;
    }

    /// Uses up the terms.
    void fold_into(std::span<Entry> out) {
        if (count_ > 0) {
            kernels_.fold(out, {terms_.data(), count_}, 0);
        }
        count_ = 0;
    }

private:
    Kernels<Entry> kernels_ = kernels<Entry>();
    std::vector<Term<Entry>> terms_;
    std::size_t count_ = 0;
};

/// Terms whose rows differ in size, to be folded a part at a time.
template <class Entry> class RaggedTerms {
public:
    void clear() {
        terms_.clear();
        runs_.clear();
    }

    void add(Entry cost, std::span<const Entry> row) {
        if (runs_.empty() || runs_.back().row_size != row.size()) {
            runs_.push_back({terms_.size(), 0, row.size()});
        }
        terms_.push_back({row.data(), cost});
        ++runs_.back().count;
    }

    /// Lowers the entries of `out` from `first` on.
    void fold_into(std::span<Entry> out, std::size_t first = 0) const {
        for (const Run& run : runs_) {
            if (run.row_size > first) {
                kernels_.fold(out.first(std::min(out.size(), run.row_size)), {&terms_[run.first], run.count}, first);
            }
        }
    }

    /// The first term that gives `cost` at `place`. There must be one.
    [[nodiscard]] std::size_t source_of(Entry cost, std::size_t place) const {
        for (const Run& run : runs_) {
            for (std::size_t index = run.first; run.row_size > place && index < run.first + run.count; ++index) {
                if (terms_[index].cost + terms_[index].row[place] == cost) {
                    return index;
                }
            }
        }
        return terms_.size();
    }

private:
    struct Run {
        std::size_t first;
        std::size_t count;
        std::size_t row_size;
    };

    Kernels<Entry> kernels_ = kernels<Entry>();
    std::vector<Term<Entry>> terms_;
    std::vector<Run> runs_;
};

} // namespace gridpath::min_plus

#include "solver/algorithms/dissection/min_plus.hpp"

#include <cstring>

namespace gridpath::min_plus {
namespace {

/// The loops, on vectors of `Bytes`. They take on the instruction set of the function that they are inlined into.
template <class Entry, std::size_t Bytes> struct Loops {
    using Vector [[gnu::vector_size(Bytes)]] = Entry;
    static constexpr std::size_t width = Bytes / sizeof(Entry);

    using Words = std::array<std::uint64_t, Bytes / sizeof(std::uint64_t)>;

    [[gnu::always_inline]] static bool has_any(const Words& words) {
        return std::accumulate(words.begin(), words.end(), std::uint64_t{0}, std::bit_or{}) != 0;
    }

    [[gnu::always_inline]] static void load(Vector& vector, const Entry* entries) {
        std::memcpy(&vector, entries, Bytes);
    }

    [[gnu::always_inline]] static void lower(Vector& least, const Entry* entries, const Vector& added) {
        Vector sum;
        load(sum, entries);
        sum += added;
        const Vector old = least;
        least = sum < old ? sum : old;
    }

    /// Folds `Count` vectors at a time in registers, from `first` on, and returns where too few were left.
    template <std::size_t Count>
    [[gnu::always_inline]] static std::size_t fold_blocks(std::span<Entry> out, std::span<const Term<Entry>> terms,
                                                          std::size_t first) {
        for (; first + Count * width <= out.size(); first += Count * width) {
            Vector least[Count]; // NOLINT(modernize-avoid-c-arrays): a template argument would lose its vector size
#pragma GCC unroll 8
            for (std::size_t index = 0; index < Count; ++index) {
                load(least[index], &out[first + index * width]);
            }
            for (const Term<Entry>& term : terms) {
                const Vector cost = Vector{} + term.cost;
#pragma GCC unroll 8
                for (std::size_t index = 0; index < Count; ++index) {
                    lower(least[index], term.row + first + index * width, cost);
                }
            }
#pragma GCC unroll 8
            for (std::size_t index = 0; index < Count; ++index) {
                const Vector result = least[index];
                std::memcpy(&out[first + index * width], &result, Bytes);
            }
        }
        return first;
    }

    [[gnu::always_inline]] static void fold(std::span<Entry> out, std::span<const Term<Entry>> terms,
                                            std::size_t first) {
        first = fold_blocks<4>(out, terms, fold_blocks<8>(out, terms, first));
        fold_blocks<1>(out, terms, fold_blocks<2>(out, terms, first));
    }

    [[gnu::always_inline]] static bool relax(std::span<Entry> out, const Entry* row,
                                             std::span<const Move<Entry>, 8> moves) {
        Vector changes{};
        for (std::size_t first = 0; first < out.size(); first += width) {
            Vector old;
            load(old, row + first);
            Vector least = old;
#pragma GCC unroll 8
            for (const Move<Entry>& move : moves) {
                Vector cost;
                load(cost, move.costs + first - move.shift);
                lower(least, row + first - move.shift, cost);
            }
            changes |= least ^ old;
            std::memcpy(&out[first], &least, Bytes);
        }
        return has_any(__builtin_bit_cast(Words, changes));
    }

    [[gnu::always_inline]] static void lower_by_rows(std::span<Entry> out, std::span<const Entry> row,
                                                     const Entry* matrix) {
        for (Entry& result : out) {
            Vector least = Vector{} + result;
            for (std::size_t first = 0; first < row.size(); first += width, matrix += width) {
                Vector added;
                load(added, &row[first]);
                lower(least, matrix, added);
            }
            const auto entries = __builtin_bit_cast(std::array<Entry, width>, least);
            Entry lowest = entries[0];
#pragma GCC unroll 1
            for (const Entry entry : entries) {
                lowest = entry < lowest ? entry : lowest;
            }
            result = lowest;
        }
    }

    [[gnu::always_inline]] static std::size_t find_middle(std::span<const Entry> one, const Entry* other, Entry sum) {
        for (std::size_t first = 0; first < one.size(); first += width) {
            Vector left;
            Vector right;
            load(left, &one[first]);
            load(right, other + first);
            const auto hits = (left + right == sum) & (left != 0) & (right != 0);
            if (const auto words = __builtin_bit_cast(Words, hits); has_any(words)) {
                std::size_t bits = 0;
                for (std::size_t index = words.size(); index-- > 0;) {
                    bits = words[index] == 0 ? bits : 64 * index + std::countr_zero(words[index]);
                }
                return first + bits / (8 * sizeof(Entry));
            }
        }
        return one.size();
    }
};

#ifdef __x86_64__
template <auto Loop, class... Arguments> [[gnu::target("avx2")]] auto with_avx2(Arguments... arguments) {
    return Loop(arguments...);
}

template <class Entry> Kernels<Entry> quickest() {
    using Wide = Loops<Entry, vector_bytes>;
    if (__builtin_cpu_supports("avx2")) {
        return {with_avx2<Wide::relax>, with_avx2<Wide::fold>, with_avx2<Wide::lower_by_rows>,
                with_avx2<Wide::find_middle>};
    }
    return baseline_kernels<Entry>();
}
#else
template <class Entry> Kernels<Entry> quickest() { return baseline_kernels<Entry>(); }
#endif

} // namespace

template <class Entry> Kernels<Entry> baseline_kernels() {
    using Narrow = Loops<Entry, 16>;
    return {[](auto... arguments) { return Narrow::relax(arguments...); },
            [](auto... arguments) { Narrow::fold(arguments...); },
            [](auto... arguments) { Narrow::lower_by_rows(arguments...); },
            [](auto... arguments) { return Narrow::find_middle(arguments...); }};
}

template <class Entry> const Kernels<Entry>& kernels() {
    static const Kernels<Entry> chosen = quickest<Entry>();
    return chosen;
}

template Kernels<std::uint16_t> baseline_kernels();
template Kernels<std::uint32_t> baseline_kernels();
template Kernels<std::uint64_t> baseline_kernels();
template const Kernels<std::uint16_t>& kernels();
template const Kernels<std::uint32_t>& kernels();
template const Kernels<std::uint64_t>& kernels();

} // namespace gridpath::min_plus

#pragma once

#include "solver/search/frontiers.hpp"

namespace gridpath {

/// Least g + h first and the latest among equals, for searches in which g + h never falls.
///
/// Priorities are cut into buckets. The lowest is a sorted stack, the next few thousand are unsorted lists in
/// a ring, and all beyond wait in a heap. Buckets are narrow enough that sorting one is next to no work.
class BucketFrontier {
public:
    static constexpr Revisit revisit = Revisit::take_cheaper_in_order;

    /// The order is exact for any `bucket_width`. Only the speed depends on it.
    explicit BucketFrontier(Cost bucket_width);

    void clear();
    [[nodiscard]] bool empty() const { return size_ == 0; }

    [[gnu::always_inline]] void push(Node node, Cost g, Cost h) {
        const Cost key = g + h;
        const Cost bucket = key >> shift_;
        ++size_;
        if (bucket <= current_bucket_) {
            push_current(key, node);
        } else if (bucket < current_bucket_ + ring_size) {
            push_ring(key, node);
        } else {
            push_far(key, node);
        }
    }

    [[nodiscard]] Cost least() {
        if (depth_ == 0) {
            advance();
        }
        return current_[depth_ - 1].key;
    }

    [[gnu::always_inline]] Node pop() {
        if (depth_ == 0) {
            advance();
        }
        --size_;
        return current_[--depth_].node;
    }

    /// A node that is soon to be popped, or any that was ever pushed.
    [[nodiscard]] Node upcoming() const { return current_[depth_ - std::min<std::size_t>(depth_, 4)].node; }

private:
    using Index = std::uint32_t;

    struct Entry {
        Cost key;
        Node node;
        /// The next entry of its list in `pool_`; 0 ends a list.
        Index next;
    };

    static constexpr Cost ring_size = 4096;
    static constexpr std::size_t word_bits = 64;

    [[gnu::always_inline]] void push_current(Cost key, Node node) {
        std::size_t place = depth_++;
        for (; place != 0 && current_[place - 1].key < key; --place) {
            current_[place] = current_[place - 1];
        }
        current_[place].key = key;
        current_[place].node = node;
        if (depth_ == current_.size()) {
            grow_current();
        }
    }

    [[gnu::always_inline]] void push_ring(Cost key, Node node) {
        if (free_ == 0) {
            grow_pool();
        }
        const auto slot = static_cast<std::size_t>(key >> shift_) % ring_size;
        const Index index = free_;
        free_ = pool_[index].next;
        pool_[index] = {key, node, heads_[slot]};
        heads_[slot] = index;
        used_slots_[slot / word_bits] |= std::uint64_t{1} << (slot % word_bits);
        used_words_ |= std::uint64_t{1} << (slot / word_bits);
    }

    void push_far(Cost key, Node node);
    void grow_pool();
    void grow_current();
    /// Makes the lowest bucket with entries the current one.
    void advance();
    [[nodiscard]] std::size_t next_used_slot(std::size_t from) const;
    /// Moves a list onto `current_`, oldest entry first.
    void unload(std::size_t slot);

    int shift_;
    std::size_t size_ = 0;
    Cost current_bucket_ = 0;
    std::vector<Entry> current_;
    std::size_t depth_ = 0;
    std::vector<Entry> pool_;
    Index free_ = 0;
    std::uint64_t used_words_ = 0;
    std::array<std::uint64_t, ring_size / word_bits> used_slots_{};
    std::array<Index, ring_size> heads_{};
    std::vector<std::pair<Cost, Node>> far_;
};

} // namespace gridpath
